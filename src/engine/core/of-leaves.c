/* The exact solver for the last ten or so moves, where a node must cost less than the network does.
 * Nothing here is shared between threads or can be interrupted. */

#include "of-core.h"
#include "of-last-moves.h"
#include "of-stability.h"

#define MAX_UNSORTED_EMPTIES 5
#define MIN_CACHED_EMPTIES 7

/* Moves in odd quarters first, and otherwise as they come. */
static int
solve_unsorted (OfWorker *worker, OfBoard board, OfSquareSet moves, int alpha, int empties)
{
  int best = OF_NO_SCORE;

  if (moves == 0)
    {
      OfBoard passed = of_board_pass (board);
      OfSquareSet replies = of_ops_moves (passed);

      return of_after_pass (worker, board,
                            replies != 0
                                ? solve_unsorted (worker, passed, replies, -alpha - 1, empties)
                                : OF_NO_SCORE);
    }
  if (of_stability_is_promising (board, alpha, empties))
    {
      int ceiling = of_stability_ceiling (worker->tables, board, alpha);

      if (ceiling <= alpha)
        return ceiling;
    }

  OfSquareSet odd = of_odd_quarters (of_board_empties (board));
  do
    {
      OfSquareSet choice = (moves & odd) != 0 ? moves & odd : moves;
      OfSquare move = of_set_first ((choice & OF_CORNERS) != 0 ? choice & OF_CORNERS : choice);
      OfBoard next = of_core_play (worker, board, move);

      worker->nodes++;
      if (empties == 4)
        best = of_max (best, -of_solve_3 (worker, next, -alpha - 1));
      else
        best = of_max (
            best, -solve_unsorted (worker, next, of_ops_moves (next), -alpha - 1, empties - 1));
      moves ^= of_set_of (move);
    }
  while (moves != 0 && best <= alpha);
  return best;
}

static OfLeafEntry *
cache_slot (OfWorker *worker, OfBoard board)
{
  uint64_t mixed =
      board.own * UINT64_C (0x9e3779b97f4a7c15) + board.opponent * UINT64_C (0xbf58476d1ce4e5b9);

  return &worker->leaves[mixed >> (64 - OF_LEAF_CACHE_BITS)];
}

/* Fastest first: the fewer replies a move leaves, the smaller the tree that proves it. */
static int
solve_sorted (OfWorker *worker, OfBoard board, OfSquareSet moves, int alpha, int empties)
{
  if (empties <= MAX_UNSORTED_EMPTIES)
    return solve_unsorted (worker, board, moves, alpha, empties);
  if (moves == 0)
    {
      OfBoard passed = of_board_pass (board);
      OfSquareSet replies = of_ops_moves (passed);

      return of_after_pass (
          worker, board,
          replies != 0 ? solve_sorted (worker, passed, replies, -alpha - 1, empties) : OF_NO_SCORE);
    }

  OfLeafEntry *cached = empties >= MIN_CACHED_EMPTIES ? cache_slot (worker, board) : NULL;
  OfSquare known_move = OF_NO_SQUARE;
  if (cached != NULL && of_board_equal (cached->board, board) && cached->scoring == worker->scoring)
    {
      if (cached->lower > alpha)
        return cached->lower;
      if (cached->upper <= alpha)
        return cached->upper;
      known_move = cached->move;
    }
  if (of_stability_is_promising (board, alpha, empties))
    {
      int ceiling = of_stability_ceiling (worker->tables, board, alpha);

      if (ceiling <= alpha)
        return ceiling;
    }

  /* A rank is a priority with the child's index in its low bits, so that the largest names it. */
  OfSquareSet odd = of_odd_quarters (of_board_empties (board));
  OfChild children[16];
  int ranks[16];
  int count = 0;

  for (; moves != 0; moves &= moves - 1, count++)
    {
      OfChild *child = &children[count];
      OfSquareSet square = moves & -moves;

      child->move = of_set_first (moves);
      child->board = of_core_play (worker, board, child->move);
      child->replies = of_ops_moves (child->board);

      int priority = 4096 - 16 * of_set_count (child->replies) -
                     16 * of_set_count (child->replies & OF_CORNERS) + 12 * ((square & odd) != 0) +
                     12 * ((square & OF_CORNERS) != 0) + 1024 * (child->move == known_move);
      ranks[count] = priority * 16 + count;
    }
  worker->nodes += count;

  int best = OF_NO_SCORE;
  OfSquare best_move = OF_NO_SQUARE;
  for (int tried = 0; tried < count && best <= alpha; tried++)
    {
      int top = 0;

      for (int i = 0; i < count; i++)
        top = of_max (top, ranks[i]);
      ranks[top % 16] = 0;

      const OfChild *child = &children[top % 16];
      best = of_max (best,
                     -solve_sorted (worker, child->board, child->replies, -alpha - 1, empties - 1));
      best_move = child->move;
    }

  if (cached != NULL && best > alpha)
    *cached = (OfLeafEntry){ board, best, OF_MAX_SCORE, best_move, worker->scoring };
  else if (cached != NULL)
    *cached = (OfLeafEntry){ board, -OF_MAX_SCORE, best, known_move, worker->scoring };
  return best;
}

/* Only a search that starts this late comes here. */
static int
solve_plainly (OfWorker *worker, OfBoard board, bool passed)
{
  int best = OF_NO_SCORE;

  for (OfSquareSet moves = of_ops_moves (board); moves != 0; moves &= moves - 1)
    {
      worker->nodes++;
      best = of_max (
          best, -solve_plainly (worker, of_core_play (worker, board, of_set_first (moves)), false));
    }
  if (best != OF_NO_SCORE || passed)
    return best;
  return of_after_pass (worker, board, solve_plainly (worker, of_board_pass (board), true));
}

int
of_leaves_solve (OfWorker *worker, OfBoard board, OfSquareSet moves, int alpha)
{
  int empties = of_board_empty_count (board);

  return empties < 4 ? solve_plainly (worker, board, false)
                     : solve_sorted (worker, board, moves, alpha, empties);
}
