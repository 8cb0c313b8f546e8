/* What is known of a position's value, and which of two claims to believe. */

#pragma once

#include "of-searcher.h"

#include <glib.h>

/* All zero is a value that nobody knows. */
typedef struct
{
  double discs;  /* the final margin of the side to move */
  int depth;     /* in moves, passes not counted */
  int certainty; /* as in OfRankedMove */
  bool exact;
} OfValue;

/* Greater for a value that is more to be trusted; 0 for one that is not known. */
static inline int
of_value_trust (OfValue value)
{
  return value.exact ? G_MAXINT : 1000 * value.depth + value.certainty;
}

typedef enum
{
  OF_ORIGIN_SEARCH,
  OF_ORIGIN_REVIEW, /* a stored review, which does not say how deep it looked */
  OF_ORIGIN_BUILT_IN_BOOK,
  OF_ORIGIN_USER_BOOK,
} OfOrigin;

/* All that searches have found out about one position. */
typedef struct
{
  OfBoard board; /* canonical */
  OfScoring scoring;

  OfValue value;
  OfOrigin origin; /* of `value` */
  OfLine line;     /* best play, as far as it is known */
  double seconds;  /* that went into `value` */

  /* The position is worth at least this: a search found that the move to it was not the best. */
  OfValue floor;
} OfKnown;

/* A move's value by the user's book. */
typedef struct
{
  OfSquare move;
  OfValue value;      /* for the side that makes the move */
  bool bounds_others; /* no move that the book leaves out is better */
  const char *source; /* interned: the name of an imported book, or NULL */
} OfBookClaim;
