/* The exact solver for the last ten moves, where a node must cost far less than the network does.
 * Nothing here is shared between threads or can be interrupted. */

#include "of-core.h"
#include "of-last-moves.h"
#include "of-stability.h"

enum
{
  MIN_SORTED_EMPTIES = 6,
  MIN_LOOKAHEAD_EMPTIES = 8, /* to look for the children in the cache */
  MIN_GUIDED_EMPTIES = 10,

  /* For ordering without the guide. A reply in a corner counts twice. */
  PARITY_BONUS = 3,
  CORNER_BONUS = 3,
  REPLY_PENALTY = 4,

  /* A rank is a priority made positive, with the child's index in its low bits. */
  RANK_SLOTS = 16,
  RANK_BASE = 1 << 24,
};

_Static_assert((int) OF_MAX_LEAF_EMPTIES <= RANK_SLOTS, "every move needs a slot");

/* Each number of empty squares has a function of its own. Its thresholds are then constants, and
 * the processor learns its branches apart from the others'. */
typedef int Solver (OfThread *thread, OfBoard board, OfSquareSet moves, int alpha, bool hopeful);

static Solver solve_4, solve_5, solve_6, solve_7, solve_8, solve_9, solve_10;

static Solver *const solvers[OF_MAX_LEAF_EMPTIES + 1] = {
  [4] = solve_4, solve_5, solve_6, solve_7, solve_8, solve_9, solve_10,
};

/* All bits while `best` is not above `alpha`, and then none. A loop can so end on one branch. */
OF_ALWAYS_INLINE int64_t
while_failing (int best, int alpha)
{
  return (best - alpha - 1) >> 31;
}

/* The score of a board whose mover has no move. */
static int
solve_pass (OfThread *thread, OfBoard board, int alpha, bool hopeful)
{
  OfBoard passed = of_board_pass (board);
  OfSquareSet replies = of_ops_moves (passed);

  return of_after_pass (
      thread, board,
      replies != 0 ? of_leaves_solve (thread, passed, replies, -alpha - 1, !hopeful) : OF_NO_SCORE);
}

/* Those of `moves` that are `preferred`, or all if none is. */
OF_ALWAYS_INLINE OfSquareSet
prefer (OfSquareSet moves, OfSquareSet preferred)
{
  return moves & (preferred | -(OfSquareSet) ((moves & preferred) == 0));
}

/* Odd quarters first, and in them corners. */
OF_ALWAYS_INLINE int
try_by_square (OfThread *thread, OfBoard board, OfSquareSet moves, int alpha, int empties)
{
  OfSquareSet odd = of_odd_quarters (of_board_empties (board));
  int best = OF_NO_SCORE;

  do
    {
      OfSquare move = of_set_first (prefer (prefer (moves, odd), OF_CORNERS));
      OfBoard next = of_core_play (thread, board, move);
      int reply = empties == 4
                      ? of_solve_3 (thread, next, -alpha - 1)
                      : solvers[empties - 1](thread, next, of_ops_moves (next), -alpha - 1, true);

      thread->nodes++;
      best = of_max (best, -reply);
      moves ^= of_set_of (move);
    }
  while ((moves & while_failing (best, alpha)) != 0);
  return best;
}

/* Fastest first: the fewer replies a move leaves, the smaller the tree that proves it. */
OF_ALWAYS_INLINE int
plain_priority (const OfChild *child, OfSquareSet odd)
{
  int replies = of_set_count (child->replies) + of_set_count (child->replies & OF_CORNERS);
  OfSquareSet square = of_set_of (child->move);

  return PARITY_BONUS * ((square & odd) != 0) + CORNER_BONUS * ((square & OF_CORNERS) != 0) -
         REPLY_PENALTY * replies;
}

OF_ALWAYS_INLINE int
try_in_order (OfThread *thread, OfBoard board, OfSquareSet moves, int alpha, int empties,
              bool hopeful)
{
  bool guided = empties >= MIN_GUIDED_EMPTIES && hopeful && (moves & (moves - 1)) != 0;
  OfSquareSet odd = of_odd_quarters (of_board_empties (board));
  OfChild children[RANK_SLOTS];
  int ranks[RANK_SLOTS] = { 0 };
  int count = 0;
  int top = 0;
  int bound;

  do
    {
      OfChild *child = &children[count];

      child->move = of_set_first (moves);
      child->board = of_core_play (thread, board, child->move);
      child->replies = of_ops_moves (child->board);
      if (empties > MIN_SORTED_EMPTIES)
        __builtin_prefetch (of_leaf_entry (&thread->leaves, child->board));

      int priority = guided ? of_core_guide (thread, child, alpha) : plain_priority (child, odd);
      ranks[count] = (priority + RANK_BASE) * RANK_SLOTS + count;
      top = of_max (top, ranks[count++]);
      moves &= moves - 1;
    }
  while (moves != 0);
  thread->nodes += count;

  for (int i = 0; i < count && empties >= MIN_LOOKAHEAD_EMPTIES; i++)
    if (of_leaf_cache_settles (&thread->leaves, children[i].board, thread->scoring, -alpha - 1,
                               &bound) &&
        -bound > alpha)
      return -bound;

  int best = OF_NO_SCORE;
  do
    {
      const OfChild *child = &children[(unsigned) top % RANK_SLOTS];
      int tried = top;

      /* A fixed number of slots makes this a few vector instructions. */
      top = 0;
      for (int i = 0; i < (empties <= RANK_SLOTS / 2 ? RANK_SLOTS / 2 : RANK_SLOTS); i++)
        top = of_max (top, ranks[i] < tried ? ranks[i] : 0);
      best = of_max (
          best, -solvers[empties - 1](thread, child->board, child->replies, -alpha - 1, !hopeful));
    }
  while ((top & while_failing (best, alpha)) != 0);
  return best;
}

OF_ALWAYS_INLINE int
solve (OfThread *thread, OfBoard board, OfSquareSet moves, int alpha, int empties, bool hopeful)
{
  if (moves == 0)
    return solve_pass (thread, board, alpha, hopeful);

  int bound = of_stability_ceiling (thread->tables, board, alpha, empties);
  if (bound <= alpha)
    return bound;
  if (empties < MIN_SORTED_EMPTIES)
    return try_by_square (thread, board, moves, alpha, empties);
  if (of_leaf_cache_settles (&thread->leaves, board, thread->scoring, alpha, &bound))
    return bound;

  bound = try_in_order (thread, board, moves, alpha, empties, hopeful);
  of_leaf_cache_store (&thread->leaves, board, thread->scoring, alpha, bound);
  return bound;
}

#define DEFINE_SOLVER(empties)                                                                     \
  static __attribute__ ((noinline)) int solve_##empties (                                          \
      OfThread *thread, OfBoard board, OfSquareSet moves, int alpha, bool hopeful)                 \
  {                                                                                                \
    return solve (thread, board, moves, alpha, empties, hopeful);                                  \
  }

DEFINE_SOLVER (4)
DEFINE_SOLVER (5)
DEFINE_SOLVER (6)
DEFINE_SOLVER (7)
DEFINE_SOLVER (8)
DEFINE_SOLVER (9)
DEFINE_SOLVER (10)

int
of_leaves_solve (OfThread *thread, OfBoard board, OfSquareSet moves, int alpha, bool hopeful)
{
  int empties = of_board_empty_count (board);

  if (empties >= 4)
    return solvers[empties](thread, board, moves, alpha, hopeful);

  /* Only a search that starts this late comes here. */
  int best = moves == 0 ? solve_pass (thread, board, alpha, hopeful) : OF_NO_SCORE;
  OF_FOR_EACH_SQUARE (move, moves)
    {
      OfBoard next = of_core_play (thread, board, move);

      thread->nodes++;
      best =
          of_max (best, -of_leaves_solve (thread, next, of_ops_moves (next), -alpha - 1, !hopeful));
    }
  return best;
}
