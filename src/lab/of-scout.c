#include "of-scout.h"

#include "of-kernel.h"

/* A move that looks this far outside the window is taken at its word. */
#define MARGIN (3 * OF_DISC)

struct OfScout
{
  OfThread thread;
  const OfKernel *kernel;
};

OfScout *
of_scout_new (const OfTables *tables)
{
  OfScout *scout = g_aligned_alloc0 (1, sizeof *scout, _Alignof(OfScout));

  scout->thread.tables = tables;
  scout->thread.scoring = OF_SCORING_WINNER;
  scout->kernel = of_kernel_choose ();
  return scout;
}

void
of_scout_free (OfScout *scout)
{
  g_aligned_free (scout);
}

int
of_scout_evaluate (OfScout *scout, OfBoard board)
{
  return scout->kernel->evaluate (&scout->thread, board);
}

static OfChild
look_at (OfScout *self, OfBoard board, OfSquare move)
{
  OfBoard next =
      of_board_apply (board, move, self->kernel->flips (self->thread.tables, board, move));

  return (OfChild){ .board = next, .move = move, .priority = -of_scout_evaluate (self, next) };
}

/* Stops at the first move that is worth `enough`. */
static int
list_moves (OfScout *self, OfBoard board, OfSquareSet moves, int enough, OfChild *children)
{
  static const OfSquareSet tiers[] = { OF_CORNERS, ~(OF_CORNERS | OF_X_SQUARES), OF_X_SQUARES };
  int count = 0;

  for (gsize tier = 0; tier < G_N_ELEMENTS (tiers); tier++)
    OF_FOR_EACH_SQUARE (move, moves & tiers[tier])
      {
        OfChild child = look_at (self, board, move);
        int place = count++;

        for (; place > 0 && children[place - 1].priority < child.priority; place--)
          children[place] = children[place - 1];
        children[place] = child;
        if (child.priority >= enough)
          return count;
      }
  return count;
}

static int search (OfScout *self, OfBoard board, int depth, int alpha, int beta);

static int
search_children (OfScout *self, const OfChild *children, int count, int depth, int alpha, int beta,
                 int *best)
{
  for (int i = 0; i < count && alpha < beta && children[i].priority > alpha - MARGIN; i++)
    {
      int value = depth > 1 ? -search (self, children[i].board, depth - 1, -beta, -alpha)
                            : children[i].priority;

      if (value > alpha)
        {
          alpha = value;
          *best = i;
        }
    }
  return alpha;
}

static int
search (OfScout *self, OfBoard board, int depth, int alpha, int beta)
{
  OfSquareSet moves = self->kernel->moves (board);

  if (moves == 0)
    return of_board_is_finished (board)
               ? of_board_final_margin (board, OF_SCORING_WINNER) * OF_DISC
               : -search (self, of_board_pass (board), depth, -beta, -alpha);

  OfChild children[OF_SQUARE_COUNT];
  int enough = depth > 1 ? beta + MARGIN : beta;
  int count = list_moves (self, board, moves, enough, children);
  int best;

  return count > 0 && children[0].priority >= enough
             ? beta
             : search_children (self, children, count, depth, alpha, beta, &best);
}

int
of_scout_list (OfScout *scout, OfBoard board, OfChild *children)
{
  return list_moves (scout, board, scout->kernel->moves (board), OF_INFINITE, children);
}

int
of_scout_choose (OfScout *scout, const OfChild *children, int count, int depth, int floor,
                 int *best)
{
  return search_children (scout, children, count, depth, floor, OF_INFINITE, best);
}
