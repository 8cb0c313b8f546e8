/* A position's moves in the order of their known values, and where each value comes from. */

#pragma once

#include "of-known.h"

typedef struct
{
  OfBasis basis;
  const char *source; /* as in OfBookClaim */
  bool at_most;       /* a deeper search found the move no better than this, its value's limit */
} OfNote;

/* A word or two for the screen; NULL for a plain search. */
const char *of_note_title (const OfNote *note);

/* "≤+1.5", or as of_value_to_text(). */
char *of_note_value_to_text (const OfNote *note, const OfRankedMove *ranked);

/* "about +1.5, Your book" */
char *of_note_describe_value (const OfNote *note, const OfRankedMove *ranked);

typedef struct
{
  OfSearchReport report; /* of the moves that have a value, to a tenth of a disc */
  OfNote notes[OF_SQUARE_COUNT];
  bool is_whole; /* every move has a value */
  bool has_best; /* no move that lacks one can be better than the first */
  OfWorth best;  /* as sure as the least that is known of any move */

  /* The least time that went into a move that is not proven, and the time for the first. */
  double least_seconds;
  double best_seconds;
} OfRanking;

/* What is known of one move, for the side that makes it. */
typedef struct
{
  OfWorth worth;
  OfLine line; /* starts with the move, even without a value */
  OfNote note;
  double seconds;
  OfWorth limit;      /* it is worth no more than this, by a search... */
  OfWorth book_limit; /* ...and by the book, which may be the lower though less deep */
} OfKnownMove;

/* Lets the book's claim have its say on `candidate`, which need not be the claim's move. */
void of_known_move_take_claim (OfKnownMove *candidate, const OfBookClaim *claim);

/* Lowers each of `candidates` to its limit where that is better known, and ranks them. */
void of_ranking_make (OfRanking *ranking, OfKnownMove *candidates, int count);

/* Whether a search for the best move by `request` would find out nothing more. */
gboolean of_ranking_answers (const OfRanking *ranking, const OfSearchRequest *request);

/* The rank of `move`, or -1. */
int of_ranking_find (const OfRanking *ranking, OfSquare move);
