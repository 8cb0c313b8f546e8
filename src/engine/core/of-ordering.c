/* The move to try first is the one that is likely to succeed for the least work. Priorities here
 * are log2 (chance / work), in units of 1/BIT. The chance comes from a shallow search. The work
 * comes from the guide and, where the tree is large, from a sketch of its first levels. */

#include "of-ordering.h"

enum
{
  BIT = 256,
};

/* log2 (2^a + 2^b) */
static int
log_sum (int a, int b)
{
  /* A cubic that is within a twentieth of a bit of log2 (1 + 2^-gap). */
  int rest = of_max (0, BIT - (a > b ? a - b : b - a) / 6);

  return of_max (a, b) + rest * rest * rest / (BIT * BIT);
}

static int
log_count (OfSquareSet moves)
{
  static const int16_t logs[] = { 0,   256, 406, 512, 594, 662, 719,  768,
                                  812, 850, 886, 918, 947, 975, 1000, 1024 };

  return logs[of_min (of_set_count (moves), 15)];
}

/* -log2 of the chance that a move succeeds when it seems to lead by `lead`. */
static int
risk (int lead, int sharpness)
{
  return log_sum (0, -lead * sharpness / 16);
}

static int sketch_replies (OfWorker *worker, OfBoard board, OfSquareSet replies, int threshold,
                           int depth);

/* The work to show that the mover gets more than `threshold`. A larger lead makes it less. */
static int
sketch_answer (OfWorker *worker, OfBoard board, int threshold, int depth)
{
  OfSquareSet moves = of_ops_moves (board);
  int lead = of_evaluate (worker, board) - threshold;

  if (moves == 0 || depth == 0)
    return -of_min (lead, 40 * OF_DISC) * 9 / 16 +
           24 * log_count (of_ops_moves (of_board_pass (board))) / 16 - 4 * log_count (moves) / 16;

  OfChild children[OF_SQUARE_COUNT];
  int count = 0;
  for (; moves != 0; moves &= moves - 1, count++)
    {
      OfChild *child = &children[count];

      child->board = of_core_play (worker, board, of_set_first (moves));
      child->replies = of_ops_moves (child->board);
      lead = -of_evaluate (worker, child->board) - threshold;
      child->move = risk (lead, 32);
      child->priority = lead * 9 / 16 - child->move - 32 * log_count (child->replies) / 16;
    }
  worker->nodes += count;

  int least = INT_MAX;
  for (int i = 0; i < of_min (count, 1); i++)
    {
      of_children_pick (children + i, count - i);
      least = of_min (least, sketch_replies (worker, children[i].board, children[i].replies,
                                             -threshold, depth - 1));
    }
  return least - 3 * BIT;
}

/* The work to show that no reply gets more than `threshold`: the sum over all of them. */
static int
sketch_replies (OfWorker *worker, OfBoard board, OfSquareSet replies, int threshold, int depth)
{
  int work = -64 * BIT;

  if (replies == 0)
    return sketch_answer (worker, of_board_pass (board), -threshold, depth);
  for (; replies != 0; replies &= replies - 1)
    {
      worker->nodes++;
      work = log_sum (work,
                      sketch_answer (worker, of_core_play (worker, board, of_set_first (replies)),
                                     -threshold, depth));
    }
  return work;
}

static int
first_impression (const OfChild *child, int lead)
{
  return lead * 7 / 16 - risk (lead, 14) - 28 * log_count (child->replies) / 16;
}

void
of_order_by_guide (OfWorker *worker, OfChild *children, int count, int alpha, bool hopeful)
{
  bool guided = hopeful || of_board_empty_count (children[0].board) >= 12;

  for (OfChild *child = children; child < children + count; child++)
    child->priority =
        guided ? of_core_guide (worker, child, alpha) * 9 / 256
               : -of_set_count (child->replies) - of_set_count (child->replies & OF_CORNERS);
}

void
of_order_by_network (OfWorker *worker, OfChild *children, int count, int threshold)
{
  int empties = of_board_empty_count (children[0].board) + 1;
  int guidance[OF_SQUARE_COUNT];
  int leads[OF_SQUARE_COUNT];
  int top = INT_MIN;

  for (int i = 0; i < count; i++)
    {
      guidance[i] = children[i].priority;
      leads[i] = -of_evaluate (worker, children[i].board) - threshold;
      children[i].priority += first_impression (&children[i], leads[i]);
      top = of_max (top, children[i].priority);
    }
  if (empties < 15)
    return;

  /* Only the moves that are in the running get a closer look. */
  int reach = 4 * BIT / 4 + (empties - 16) * 48;
  int contenders = 0;
  for (int i = 0; i < count; i++)
    contenders += children[i].priority >= top - reach;
  if (contenders == 1)
    return;

  int depth = (empties - 13) * 5 / 16;
  int sketch_depth = of_max (0, (empties - 16) / 4);
  int low = of_max (threshold - 6 * OF_DISC, -OF_INFINITE);
  int high = of_min (threshold + 10 * OF_DISC, OF_INFINITE);

  for (int i = 0; i < count; i++)
    {
      OfChild *child = &children[i];

      if (child->priority < top - reach)
        {
          child->priority -= 256 * BIT;
          continue;
        }

      int lead = leads[i];
      if (threshold + lead < high + 4 * OF_DISC)
        lead = -of_midgame_search (worker, child->board, depth, -high, -low) - threshold;
      child->priority = guidance[i] * 8 / 16 - risk (lead, 22) + (lead - leads[i]) * 0 / 16 -
                        sketch_replies (worker, child->board, child->replies, -threshold,
                                        of_min (sketch_depth, 2));
    }
}
