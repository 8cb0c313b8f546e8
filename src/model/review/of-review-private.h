/* The inside of a review, for the code that fills it in or stores it. */

#pragma once

#include "of-review.h"

struct OfReview
{
  OfScoring scoring;
  OfPosition end;
  OfChoice sequel; /* the best play from `end`: no move if the game is over */
  bool sequel_known;
  bool complete;
  bool rival_known[OF_MAX_PLIES];
  bool overruled[OF_MAX_PLIES]; /* see of_review_set_played() */
  int length;
  OfVerdict verdicts[];
};

/* `moves` must be legal, with passes written. */
OfReview *of_review_new_from_line (OfPosition start, const OfLine *moves, OfScoring scoring);

/* What the engine is asked after `ply` plies, from 0 to the length: the moves that were not
 * played, or at the end any move. FALSE if there is nothing to ask. */
gboolean of_review_get_question (const OfReview *review, int ply, OfSearchRequest *request);

/* The answer so far, or NULL. */
const OfChoice *of_review_get_answer (const OfReview *review, int ply);

/* Enters an answer, and works out again every verdict that depends on it. */
void of_review_set_answer (OfReview *review, int ply, const OfChoice *answer);

/* Gives the move played a value of its own, which only a proof after it displaces; or for NULL
 * that of the next position again. */
void of_review_set_played (OfReview *review, int ply, const OfChoice *played);

/* `move`, and the moves that lead to a mirror image of the same board. */
OfSquareSet of_equivalent_moves (OfBoard board, OfSquare move);

/* Whether `moves` are few enough, among the legal ones, to be called the only ones. */
bool of_moves_are_few (OfBoard board, OfSquareSet moves);

/* Whether the move played ends the game with a win. */
bool of_verdict_wins_at_once (const OfVerdict *verdict);

/* How much hung on the choice between the move and its rival, from 0 to 2: discs count for more in
 * a close game than in a rout. */
double of_verdict_stakes (const OfVerdict *verdict);

/* 1 for a win, 0 for a draw, -1 for a loss. */
static inline int
of_value_sign (double value)
{
  return (value > 0) - (value < 0);
}
