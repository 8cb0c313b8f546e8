/* What searches have found out about one position. */

#pragma once

#include "of-worth.h"

#include <math.h>

/* Values are kept as they are shown, so that what is shown adds up. Adding zero turns -0 into 0. */
static inline double
of_to_tenths (double value)
{
  return round (value * 10) / 10 + 0.0;
}

static inline bool
of_worth_is_known (OfWorth worth)
{
  return worth.origin != 0;
}

/* To a tenth. */
static inline double
of_worth_discs (OfWorth worth)
{
  return of_to_tenths ((double) worth.value / OF_DISC);
}

typedef enum
{
  OF_BASIS_SEARCH,
  OF_BASIS_REVIEW, /* a stored review, which does not say how deep it looked */
  OF_BASIS_BUILT_IN_BOOK,
  OF_BASIS_USER_BOOK,
} OfBasis;

typedef struct
{
  OfBoard board; /* canonical */
  OfScoring scoring;
} OfPlace;

/* Its worths are for the side to move, and have no proof under another rule than the place's. */
typedef struct
{
  OfPlace place;

  OfWorth worth;
  OfBasis basis;  /* of `worth` */
  OfLine line;    /* best play, as far as it is known */
  double seconds; /* the longest search that got no further than `worth` */

  /* The position is worth at least this: a search found that the move to it was not the best. */
  OfWorth floor;
} OfKnown;

/* Takes the parts of `offer` that are more to be trusted, and its time if that is longer. Returns
 * whether a worth changed. */
static inline bool
of_known_merge (OfKnown *known, const OfKnown *offer)
{
  bool deeper = of_worth_compare (offer->worth, known->worth) > 0;
  int floor_lead = of_worth_compare (offer->floor, known->floor);
  bool firmer = floor_lead > 0 || (floor_lead == 0 && offer->floor.value > known->floor.value);

  if (deeper)
    {
      known->worth = offer->worth;
      known->basis = offer->basis;
      known->line = offer->line;
    }
  if (firmer)
    known->floor = offer->floor;
  known->seconds = MAX (known->seconds, offer->seconds);
  return deeper || firmer;
}

/* A move's value by the user's book. */
typedef struct
{
  OfSquare move;
  OfWorth worth;      /* for the side that makes the move */
  bool bounds_others; /* no move that the book leaves out is better */
  bool at_most;       /* as in OfNote */
  const char *source; /* interned: the name of an imported book, or NULL */
  OfWorth overtaken;  /* a search's, whose line the book has followed further and found wrong */
} OfBookClaim;
