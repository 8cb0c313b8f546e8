/* The guide: a second, tiny network that orders moves in the solver.
 *
 * The move to try first is not the best one but the one that is likely to be good enough and leaves
 * the smallest tree to prove it. The guide learns that from what moves really cost. It sums a row
 * for each of a few patterns and counts, and has one hidden layer. */

#pragma once

#include "of-patterns.h"
#include "of-value.h"

enum
{
  OF_GUIDE_UNITS = 16,
  OF_GUIDE_ROW_SCALE = 64,
  OF_GUIDE_OUTPUT_SCALE = 64,
  OF_GUIDE_MAX_EMPTIES = 15,
  OF_GUIDE_MAX_REPLIES = 15,

  /* Where each input's rows begin. */
  OF_GUIDE_ALPHA = (OF_GUIDE_PATTERNS - 1) * OF_ROWS_OF_8 + OF_ROWS_OF_9,
  OF_GUIDE_DISCS = OF_GUIDE_ALPHA + OF_MAX_SCORE + 1,
  OF_GUIDE_REPLIES = OF_GUIDE_DISCS + OF_SQUARE_COUNT + 1,
  OF_GUIDE_MOVE = OF_GUIDE_REPLIES + (OF_GUIDE_MAX_EMPTIES + 1) * (OF_GUIDE_MAX_REPLIES + 1),
  OF_GUIDE_REPLY_KINDS = OF_GUIDE_MOVE + 2 * OF_SQUARE_COUNT,
  OF_GUIDE_THREATS = OF_GUIDE_REPLY_KINDS + 5 * 5 * 8,
  OF_GUIDE_ROWS = OF_GUIDE_THREATS + 16 * 5 * 4,

  OF_GUIDE_INPUTS = OF_GUIDE_FEATURES + 6,
};

typedef struct
{
  _Alignas(64) int16_t output[OF_GUIDE_UNITS];
  int8_t rows[OF_GUIDE_ROWS][OF_GUIDE_UNITS];
} OfGuide;

/* The empty squares in the quarters of the board that have an odd number of them. Whoever moves
 * there first can expect the last move there too. */
static inline OfSquareSet
of_odd_quarters (OfSquareSet empties)
{
  OfSquareSet parity = empties ^ (empties >> 1);

  parity ^= parity >> 2;
  parity ^= parity >> 8;
  parity ^= parity >> 16;
  return ((parity & UINT64_C (0x0000001100000011)) * 0x0f0f0f0f) & empties;
}

/* A move, and what is known of the board after it. */
typedef struct
{
  OfBoard board;
  OfSquareSet replies;
  OfSquare move;
  int priority;
} OfChild;

/* The rows to sum for a move that has to score above `alpha`. `threats` are the moves that its
 * maker would have next if the opponent passed. */
static inline __attribute__ ((always_inline)) void
of_guide_inputs (const OfFeatureTable *table, const OfChild *child, OfSquareSet threats, int alpha,
                 unsigned *rows)
{
  OfSquareSet empties = of_board_empties (child->board);
  OfSquareSet odd = of_odd_quarters (empties);
  OfSquareSet replies = child->replies;
  OfGuideFeatures own = { 0 };
  OfGuideFeatures opponent = { 0 };

#pragma GCC unroll 8
  for (int rank = 0; rank < OF_BOARD_SIZE; rank++)
    {
      own += table->guide_by_rank[rank][of_set_rank (child->board.own, rank)];
      opponent += table->guide_by_rank[rank][of_set_rank (child->board.opponent, rank)];
    }

  const uint16_t second = OF_ROWS_OF_8, third = 2 * OF_ROWS_OF_8, fourth = 3 * OF_ROWS_OF_8;
  const OfGuideFeatures first_rows = {
    0,     0,     0,     0,     second, second, second, second,
    third, third, third, third, fourth, fourth, fourth, fourth,
  };
  OfGuideFeatures features = own + opponent + opponent + first_rows;

  for (int i = 0; i < OF_GUIDE_FEATURES; i++)
    *rows++ = features[i];

  *rows++ = OF_GUIDE_ALPHA + (unsigned) (alpha + OF_MAX_SCORE) / 2;
  *rows++ = OF_GUIDE_DISCS + of_set_count (child->board.own);
  *rows++ = OF_GUIDE_REPLIES +
            of_min (of_set_count (empties), OF_GUIDE_MAX_EMPTIES) * (OF_GUIDE_MAX_REPLIES + 1) +
            of_min (of_set_count (replies), OF_GUIDE_MAX_REPLIES);
  *rows++ = OF_GUIDE_MOVE + 2 * child->move +
            ((of_odd_quarters (empties | of_set_of (child->move)) >> child->move) & 1);
  *rows++ = OF_GUIDE_REPLY_KINDS +
            (of_set_count (replies & OF_CORNERS) * 5 + of_set_count (replies & OF_X_SQUARES)) * 8 +
            of_min (of_set_count (replies & odd), 7);
  *rows = OF_GUIDE_THREATS +
          (of_min (of_set_count (threats), 15) * 5 + of_set_count (threats & OF_CORNERS)) * 4 +
          of_min (of_set_count (threats & ~replies), 3);
}
