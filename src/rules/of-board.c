#include "of-board.h"

/* A run of discs that is trapped sideways or diagonally cannot include column a or h. Masking
 * them out also keeps shifts from wrapping round to the next row. */
#define INNER_COLUMNS (~(OF_COLUMN_A | OF_COLUMN_H))

/* The unbroken runs of `through` that start next to `from`, towards higher squares. */
static inline OfSquareSet
runs_up (OfSquareSet from, OfSquareSet through, int step)
{
  OfSquareSet pairs = through & (through << step);
  OfSquareSet runs = through & (from << step);

  runs |= through & (runs << step);
  runs |= pairs & (runs << 2 * step);
  return runs | (pairs & (runs << 2 * step));
}

static inline OfSquareSet
runs_down (OfSquareSet from, OfSquareSet through, int step)
{
  OfSquareSet pairs = through & (through >> step);
  OfSquareSet runs = through & (from >> step);

  runs |= through & (runs >> step);
  runs |= pairs & (runs >> 2 * step);
  return runs | (pairs & (runs >> 2 * step));
}

static inline OfSquareSet
run_ends (OfSquareSet own, OfSquareSet through, int step)
{
  return (runs_up (own, through, step) << step) | (runs_down (own, through, step) >> step);
}

OfSquareSet
of_board_moves (OfBoard board)
{
  OfSquareSet inner = board.opponent & INNER_COLUMNS;
  OfSquareSet ends = run_ends (board.own, inner, 1) | run_ends (board.own, inner, 7) |
                     run_ends (board.own, board.opponent, 8) | run_ends (board.own, inner, 9);

  return ends & of_board_empties (board);
}

static inline OfSquareSet
trapped_runs (OfSquareSet move, OfSquareSet own, OfSquareSet through, int step)
{
  OfSquareSet up = runs_up (move, through, step);
  OfSquareSet down = runs_down (move, through, step);

  return (((up << step) & own) != 0 ? up : 0) | (((down >> step) & own) != 0 ? down : 0);
}

OfSquareSet
of_board_flips (OfBoard board, OfSquare square)
{
  OfSquareSet move = of_set_of (square);
  OfSquareSet inner = board.opponent & INNER_COLUMNS;

  return trapped_runs (move, board.own, inner, 1) | trapped_runs (move, board.own, inner, 7) |
         trapped_runs (move, board.own, board.opponent, 8) |
         trapped_runs (move, board.own, inner, 9);
}

OfBoard
of_board_play (OfBoard board, OfSquare move)
{
  if (move == OF_PASS)
    return of_board_pass (board);
  return of_board_apply (board, move, of_board_flips (board, move));
}

bool
of_board_is_finished (OfBoard board)
{
  return of_board_moves (board) == 0 && of_board_moves (of_board_pass (board)) == 0;
}

uint64_t
of_board_perft (OfBoard board, int depth)
{
  if (depth == 0)
    return 1;

  OfSquareSet moves = of_board_moves (board);
  if (moves == 0)
    return of_board_is_finished (board) ? 1 : of_board_perft (of_board_pass (board), depth - 1);
  if (depth == 1)
    return of_set_count (moves);

  uint64_t leaves = 0;
  OF_FOR_EACH_SQUARE (move, moves)
    leaves += of_board_perft (of_board_play (board, move), depth - 1);
  return leaves;
}
