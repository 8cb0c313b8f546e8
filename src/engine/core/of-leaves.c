/* The exact solver for the last ten or so moves, where a node must cost less than the network does.
 * Nothing here is shared between threads or can be interrupted. */

#include "of-core.h"
#include "of-last-moves.h"
#include "of-stability.h"

#define MIN_CACHED_EMPTIES 6
#define MIN_GUIDED_EMPTIES 10
#define MIN_ALWAYS_SORTED_EMPTIES 6

/* Odd quarters first, and in them corners. */
OF_ALWAYS_INLINE OfSquare
likeliest_move (OfSquareSet moves, OfSquareSet odd)
{
  OfSquareSet choice = (moves & odd) != 0 ? moves & odd : moves;

  return of_set_first ((choice & OF_CORNERS) != 0 ? choice & OF_CORNERS : choice);
}

/* Four or five empty squares. */
static int
solve_small (OfWorker *worker, OfBoard board, OfSquareSet moves, int alpha, int empties)
{
  if (moves == 0)
    {
      OfBoard passed = of_board_pass (board);
      OfSquareSet replies = of_ops_moves (passed);

      return of_after_pass (
          worker, board,
          replies != 0 ? solve_small (worker, passed, replies, -alpha - 1, empties) : OF_NO_SCORE);
    }

  int ceiling = of_stability_ceiling (worker->tables, board, alpha, empties);
  if (ceiling <= alpha)
    return ceiling;

  OfSquareSet odd = of_odd_quarters (of_board_empties (board));
  int best = OF_NO_SCORE;
  do
    {
      OfSquare move = likeliest_move (moves, odd);
      OfBoard next = of_core_play (worker, board, move);

      worker->nodes++;
      if (empties == 4)
        best = of_max (best, -of_solve_3 (worker, next, -alpha - 1));
      else
        best = of_max (best,
                       -solve_small (worker, next, of_ops_moves (next), -alpha - 1, empties - 1));
      moves ^= of_set_of (move);
    }
  while (moves != 0 && best <= alpha);
  return best;
}

typedef struct
{
  int score;
  OfSquare move;
} Best;

static int solve (OfWorker *worker, OfBoard board, OfSquareSet moves, int alpha, int empties,
                  bool hopeful);

/* Fastest first: the fewer replies a move leaves, the smaller the tree that proves it. */
OF_ALWAYS_INLINE int
plain_priority (const OfChild *child, OfSquareSet odd)
{
  OfSquareSet square = of_set_of (child->move);

  return -16 * of_set_count (child->replies) - 16 * of_set_count (child->replies & OF_CORNERS) +
         12 * ((square & odd) != 0) + 12 * ((square & OF_CORNERS) != 0);
}

OF_ALWAYS_INLINE Best
try_sorted (OfWorker *worker, OfBoard board, OfSquareSet moves, OfSquare known_move, int alpha,
            int empties, bool hopeful)
{
  /* A rank is a priority with the child's index in its low bits, so that the largest names it. */
  enum
  {
    SLOTS = 16,
    POSITIVE = 1 << 24
  };
  bool guided = hopeful && empties >= MIN_GUIDED_EMPTIES;
  OfSquareSet odd = of_odd_quarters (of_board_empties (board));
  OfChild children[SLOTS];
  int ranks[SLOTS];
  int count = 0;
  int top = 0;

  for (; moves != 0; moves &= moves - 1, count++)
    {
      OfChild *child = &children[count];

      child->move = of_set_first (moves);
      child->board = of_core_play (worker, board, child->move);
      child->replies = of_ops_moves (child->board);

      int priority = guided ? of_core_guide (worker, child, alpha) : plain_priority (child, odd);
      ranks[count] = (priority + (POSITIVE << (child->move == known_move))) * SLOTS + count;
      top = of_max (top, ranks[count]);
    }
  worker->nodes += count;

  for (int best = OF_NO_SCORE, untried = count - 1;; untried--)
    {
      const OfChild *child = &children[top % SLOTS];

      ranks[top % SLOTS] = 0;
      best = of_max (
          best, -solve (worker, child->board, child->replies, -alpha - 1, empties - 1, !hopeful));
      if (best > alpha || untried == 0)
        return (Best){ best, child->move };

      top = 0;
      for (int i = 0; i < count; i++)
        top = of_max (top, ranks[i]);
    }
}

OF_ALWAYS_INLINE Best
try_unsorted (OfWorker *worker, OfBoard board, OfSquareSet moves, int alpha, int empties,
              bool hopeful)
{
  OfSquareSet odd = of_odd_quarters (of_board_empties (board));
  Best best = { OF_NO_SCORE };

  do
    {
      best.move = likeliest_move (moves, odd);

      OfBoard next = of_core_play (worker, board, best.move);
      worker->nodes++;
      best.score = of_max (best.score, -solve (worker, next, of_ops_moves (next), -alpha - 1,
                                               empties - 1, !hopeful));
      moves ^= of_set_of (best.move);
    }
  while (moves != 0 && best.score <= alpha);
  return best;
}

static OfLeafEntry *
cache_slot (OfWorker *worker, OfBoard board)
{
  uint64_t mixed =
      board.own * UINT64_C (0x9e3779b97f4a7c15) + board.opponent * UINT64_C (0xbf58476d1ce4e5b9);

  return &worker->leaves[mixed >> (64 - OF_LEAF_CACHE_BITS)];
}

static int
solve_cached (OfWorker *worker, OfBoard board, OfSquareSet moves, int alpha, int empties,
              bool hopeful)
{
  OfLeafEntry *cached = cache_slot (worker, board);
  OfSquare known_move = OF_NO_SQUARE;

  if (moves == 0)
    {
      OfBoard passed = of_board_pass (board);
      OfSquareSet replies = of_ops_moves (passed);

      return of_after_pass (
          worker, board,
          replies != 0 ? solve_cached (worker, passed, replies, -alpha - 1, empties, !hopeful)
                       : OF_NO_SCORE);
    }

  int ceiling = of_stability_ceiling (worker->tables, board, alpha, empties);
  if (ceiling <= alpha)
    return ceiling;

  if (of_board_equal (cached->board, board) && cached->scoring == worker->scoring)
    {
      if (cached->lower > alpha)
        return cached->lower;
      if (cached->upper <= alpha)
        return cached->upper;
      known_move = cached->move;
    }

  bool sorted = (hopeful || empties >= MIN_ALWAYS_SORTED_EMPTIES) && (moves & (moves - 1)) != 0;
  Best best = sorted ? try_sorted (worker, board, moves, known_move, alpha, empties, hopeful)
                     : try_unsorted (worker, board, moves, alpha, empties, hopeful);

  if (best.score > alpha)
    *cached = (OfLeafEntry){ board, best.score, OF_MAX_SCORE, best.move, worker->scoring };
  else
    *cached = (OfLeafEntry){ board, -OF_MAX_SCORE, best.score, known_move, worker->scoring };
  return best.score;
}

static inline int
solve (OfWorker *worker, OfBoard board, OfSquareSet moves, int alpha, int empties, bool hopeful)
{
  if (empties >= MIN_CACHED_EMPTIES)
    return solve_cached (worker, board, moves, alpha, empties, hopeful);
  return solve_small (worker, board, moves, alpha, empties);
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
of_leaves_solve (OfWorker *worker, OfBoard board, OfSquareSet moves, int alpha, bool hopeful)
{
  int empties = of_board_empty_count (board);

  return empties < 4 ? solve_plainly (worker, board, false)
                     : solve (worker, board, moves, alpha, empties, hopeful);
}
