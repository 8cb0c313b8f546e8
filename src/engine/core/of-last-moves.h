/* The last three empty squares, where most nodes are. Moves are tried square by square, with no
 * move generation and no lists. Each function returns a bound, as of_endgame_search() does. */

#pragma once

#include "of-core.h"

enum
{
  OF_NO_SCORE = -OF_MAX_SCORE - 1,
};

#define OF_ALWAYS_INLINE static inline __attribute__ ((always_inline))

/* The discs that `own` would flip by taking the only empty square. */
OF_ALWAYS_INLINE int
of_count_last_flips (const OfTables *tables, OfSquareSet own, OfSquare square)
{
  const OfSquareSet *rays = tables->rays[square];
  unsigned column = (unsigned) square % OF_BOARD_SIZE;
  unsigned row = (unsigned) square / OF_BOARD_SIZE;
  const uint8_t *by_column = tables->last_flips[column];

  /* Multiplying gathers a line into the top byte. Squares beyond the end of a short diagonal read
   * as the opponent's, which traps nothing. */
  return by_column[of_set_rank (own, row)] +
         tables->last_flips[row][of_file_to_byte (own >> column)] +
         by_column[((own & (rays[2] | rays[6])) * OF_COLUMN_A) >> 56] +
         by_column[((own & (rays[3] | rays[7])) * OF_COLUMN_A) >> 56];
}

OF_ALWAYS_INLINE int
of_solve_1 (OfThread *thread, OfBoard board, int alpha, OfSquare square)
{
  int margin = 2 * of_set_count (board.own) - (OF_SQUARE_COUNT - 1);
  int flips = of_count_last_flips (thread->tables, board.own, square);

  if (flips != 0)
    return margin + 1 + 2 * flips;

  int unplayed = thread->scoring == OF_SCORING_DISCS ? margin : margin + (margin > 0 ? 1 : -1);
  if (unplayed <= alpha)
    return unplayed;

  flips = of_count_last_flips (thread->tables, board.opponent, square);
  return flips != 0 ? margin - 1 - 2 * flips : unplayed;
}

/* Each of_try_N() plays the first of its squares and solves the rest; OF_NO_SCORE if illegal. */

OF_ALWAYS_INLINE int
of_try_2 (OfThread *thread, OfBoard board, int alpha, OfSquare a, OfSquare b)
{
  OfSquareSet flips = of_ops_flips (thread->tables, board, a);

  if (flips == 0)
    return OF_NO_SCORE;
  thread->nodes++;
  return -of_solve_1 (thread, of_board_apply (board, a, flips), -alpha - 1, b);
}

OF_ALWAYS_INLINE int
of_best_2 (OfThread *thread, OfBoard board, int alpha, OfSquare a, OfSquare b)
{
  int best = of_try_2 (thread, board, alpha, a, b);

  return best > alpha ? best : of_max (best, of_try_2 (thread, board, alpha, b, a));
}

/* The score of a board whose mover is stuck, from the best that the opponent can do. */
OF_ALWAYS_INLINE int
of_after_pass (OfThread *thread, OfBoard board, int opponent_best)
{
  thread->nodes++;
  return opponent_best != OF_NO_SCORE ? -opponent_best
                                      : of_board_final_margin (board, thread->scoring);
}

OF_ALWAYS_INLINE int
of_try_3 (OfThread *thread, OfBoard board, int alpha, OfSquare a, OfSquare b, OfSquare c)
{
  OfSquareSet flips = of_ops_flips (thread->tables, board, a);

  if (flips == 0)
    return OF_NO_SCORE;
  thread->nodes++;

  OfBoard next = of_board_apply (board, a, flips);
  int best = of_best_2 (thread, next, -alpha - 1, b, c);
  if (best == OF_NO_SCORE)
    best = of_after_pass (thread, next, of_best_2 (thread, of_board_pass (next), alpha, b, c));
  return -best;
}

static int
of_best_3 (OfThread *thread, OfBoard board, int alpha, OfSquare a, OfSquare b, OfSquare c)
{
  int best = of_try_3 (thread, board, alpha, a, b, c);

  if (best <= alpha)
    best = of_max (best, of_try_3 (thread, board, alpha, b, a, c));
  if (best <= alpha)
    best = of_max (best, of_try_3 (thread, board, alpha, c, a, b));
  return best;
}

OF_ALWAYS_INLINE int
of_solve_3 (OfThread *thread, OfBoard board, int alpha)
{
  OfSquareSet empties = of_board_empties (board);
  OfSquare a = of_set_first (of_odd_quarters (empties));
  OfSquareSet rest = empties ^ of_set_of (a);
  OfSquare b = of_set_first (rest);
  OfSquare c = of_set_first (rest & (rest - 1));
  int best = of_best_3 (thread, board, alpha, a, b, c);

  if (best != OF_NO_SCORE)
    return best;
  return of_after_pass (thread, board,
                        of_best_3 (thread, of_board_pass (board), -alpha - 1, a, b, c));
}
