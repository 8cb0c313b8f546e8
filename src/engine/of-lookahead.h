/* A small alpha-beta player that judges boards by the rules of thumb that people use. It has no
 * clock, trained weights or floating point, so it plays the same on every machine. */

#pragma once

#include "of-board.h"
#include "of-random.h"

#include <stdatomic.h>

/* Points for each thing that a side has. Zero for what a player does not notice. */
typedef struct
{
  int disc;
  int corner;
  int x_square;      /* diagonally beside an empty corner */
  int c_square;      /* on the edge beside an empty corner */
  int edge;          /* any other edge disc */
  int anchored_edge; /* in an unbroken run from one's own corner */
  int mobility;
  int frontier;
} OfRulesOfThumb;

typedef struct
{
  OfRulesOfThumb weights;
  int depth;           /* in moves, passes not counted */
  uint64_t nodes;      /* gives up deepening after this many; 0 for no limit */
  int perfect_empties; /* plays perfectly once no more squares than this are empty */
  int whim;            /* each move gets a random bonus of up to this many points, below 100 */
} OfLookahead;

/* `board` must have a move. Setting `stop`, which may be NULL, gives the best move so far. */
OfSquare of_lookahead_choose (const OfLookahead *player, OfBoard board, OfScoring scoring,
                              OfRandom *random, const atomic_bool *stop);
