/* Discs that can never be turned put a ceiling on the other side's score. */

#pragma once

#include "of-core.h"

static inline OfSquareSet
of_byte_to_file (uint8_t byte)
{
  /* The first and last bits would collide in the product; the ranks supply the corners. */
  return ((byte & 0x7e) * UINT64_C (0x0002040810204081)) & OF_COLUMN_A;
}

static inline OfSquareSet
of_stable_edges (const OfTables *tables, OfBoard board)
{
  const uint8_t (*edge)[256] = tables->stable_edge;

  return edge[of_set_rank (board.own, 0)][of_set_rank (board.opponent, 0)] |
         (OfSquareSet) edge[of_set_rank (board.own, 7)][of_set_rank (board.opponent, 7)] << 56 |
         of_byte_to_file (edge[of_file_to_byte (board.own)][of_file_to_byte (board.opponent)]) |
         of_byte_to_file (
             edge[of_file_to_byte (board.own >> 7)][of_file_to_byte (board.opponent >> 7)])
             << 7;
}

/* The squares whose line in the direction of `step` is full. The masks hold the squares that stay
 * on the board when moved one step up and one step down. */
static inline OfSquareSet
of_full_lines (OfSquareSet empties, int step, OfSquareSet can_rise, OfSquareSet can_fall)
{
  OfSquareSet up = empties;
  OfSquareSet down = empties;

  for (int i = 0; i < 3; i++, step *= 2)
    {
      up |= (up & can_rise) << step;
      down |= (down & can_fall) >> step;
      can_rise &= can_rise >> step;
      can_fall &= can_fall << step;
    }
  return ~(up | down);
}

static inline int
of_stability_count_ceiling (const OfTables *tables, OfBoard board, int alpha)
{
  OfSquareSet empties = of_board_empties (board);
  OfSquareSet stable = of_stable_edges (tables, board) & board.opponent;
  OfSquareSet inner = board.opponent & ~OF_EDGES;

  if (OF_MAX_SCORE - 2 * of_set_count (stable | inner) > alpha)
    return OF_MAX_SCORE;

  OfSquareSet ranks = of_full_lines (empties, 1, ~OF_COLUMN_H, ~OF_COLUMN_A);
  OfSquareSet files = of_full_lines (empties, 8, UINT64_MAX, UINT64_MAX);
  OfSquareSet falling = of_full_lines (empties, 9, ~OF_COLUMN_H, ~OF_COLUMN_A);
  OfSquareSet rising = of_full_lines (empties, 7, ~OF_COLUMN_A, ~OF_COLUMN_H);
  OfSquareSet previous;

  stable |= inner & ranks & files & falling & rising;
  do
    {
      previous = stable;
      stable |= inner & (ranks | stable << 1 | stable >> 1) & (files | stable << 8 | stable >> 8) &
                (falling | stable << 9 | stable >> 9) & (rising | stable << 7 | stable >> 7);
    }
  while (stable != previous);

  int ceiling = OF_MAX_SCORE - 2 * of_set_count (stable);
  return ceiling <= alpha ? ceiling : OF_MAX_SCORE;
}

/* The most that the side to move can score, if that is `alpha` or less; otherwise OF_MAX_SCORE.
 * It looks only when the opponent has enough discs to give it a fair chance. */
static inline int
of_stability_ceiling (const OfTables *tables, OfBoard board, int alpha, int empties)
{
  if (alpha < OF_MAX_SCORE - 2 * of_set_count (board.opponent) + 3 * empties)
    return OF_MAX_SCORE;
  return of_stability_count_ceiling (tables, board, alpha);
}
