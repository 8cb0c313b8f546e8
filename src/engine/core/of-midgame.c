/* Principal variation search to a fixed depth. Passes do not use up depth.
 *
 * The network takes most of the time, so moves are first put in order without it: a move that
 * flips the same discs changes the evaluation by much the same amount all over the tree, and each
 * thread remembers those gains. */

#include "of-core.h"
#include "of-prune.h"

enum
{
  MIN_SHARED_DEPTH = 6,

  /* The network does not see a wipe-out coming, so nothing is pruned while a side has this few...
   */
  ENDANGERED_DISCS = 3,
  OUTNUMBERED_DISCS = 7, /* ...or, near the horizon, this few and under half of the other's */
  MAX_WARY_DEPTH = 5,

  /* For ordering. */
  MIN_PENALIZED_DEPTH = 3,
  REPLY_PENALTY = 5 * OF_DISC / 8,
  USUAL_REPLIES = 8,
  GAIN_INERTIA = 4, /* a remembered gain moves by this part of its error */
};

/* A move is evaluated before another is searched, unless its gain puts it this far behind. */
#define BENEFIT_OF_DOUBT(depth) ((depth) * (depth) *4)

static inline int16_t *
gain_of (OfThread *thread, OfBoard board, OfBoard next)
{
  /* The move and its flips, and in effect which side makes it. */
  uint64_t change = (board.own ^ next.opponent) + (of_board_empty_count (board) & 1);

  return &thread->gains[(change * UINT64_C (0x9e3779b97f4a7c15)) >> (64 - OF_GAIN_BITS)];
}

/* The value of the move that leads to `next`, from a board whose evaluation is `before`. */
static inline int
evaluate_move (OfThread *thread, OfBoard next, int16_t *gain, int before)
{
  int value = -of_evaluate (thread, next);

  thread->nodes++;
  *gain = (int16_t) (*gain + (value - before - *gain) / GAIN_INERTIA);
  return value;
}

static int
search_last_ply (OfThread *thread, OfBoard board, OfSquareSet moves, int evaluation, int beta)
{
  OfBoard boards[OF_SQUARE_COUNT];
  int ranks[OF_SQUARE_COUNT]; /* gains, with the index in their low bits */
  int count = 0;
  int top = INT_MIN;
  int best = -OF_INFINITE;

  for (; moves != 0; moves &= moves - 1, count++)
    {
      boards[count] = of_core_play (thread, board, of_set_first (moves));
      ranks[count] = *gain_of (thread, board, boards[count]) * OF_SQUARE_COUNT + count;
      top = of_max (top, ranks[count]);
    }

  while (top != INT_MIN && best < beta)
    {
      OfBoard next = boards[(unsigned) top % OF_SQUARE_COUNT];
      int tried = top;

      top = INT_MIN;
      for (int i = 0; i < count; i++)
        top = of_max (top, ranks[i] < tried ? ranks[i] : INT_MIN);
      best = of_max (best, evaluate_move (thread, next, gain_of (thread, board, next), evaluation));
    }
  return best;
}

static inline bool
risks_wipe_out (OfBoard board, int depth)
{
  int fewer = of_min (of_set_count (board.own), of_set_count (board.opponent));

  return fewer <= ENDANGERED_DISCS || (fewer <= OUTNUMBERED_DISCS && depth <= MAX_WARY_DEPTH &&
                                       3 * fewer < of_set_count (board.own | board.opponent));
}

static inline int
forecast (OfThread *thread, OfBoard board, int depth, int alpha, int evaluation, int guess)
{
  const int16_t *spreads =
      thread->tables->weights.spreads.midgame[of_board_empty_count (board)][depth];
  int probe_depth = of_midgame_probe_depth (depth);

  if (risks_wipe_out (board, depth))
    return OF_UNSURE;

  /* The evaluation has to be surer where the alternative is cheap. */
  int caution = probe_depth > 0 || depth == 1 ? OF_PLAIN_CAUTION : 1;

  return of_forecast (thread, board, alpha,
                      (OfProbe){ .evaluation = evaluation,
                                 .plain_margin = caution * spreads[0] * OF_PLAIN_MARGIN / OF_SIGMA,
                                 .guess = guess,
                                 .depth = probe_depth,
                                 .margin = spreads[1] * OF_PROBE_MARGIN / OF_SIGMA });
}

static int
list_children (OfThread *thread, OfBoard board, OfSquareSet moves, int hope, OfChild *children)
{
  int count = 0;

  for (; moves != 0; moves &= moves - 1)
    {
      OfChild *child = &children[count++];

      child->move = of_set_first (moves);
      child->board = of_core_play (thread, board, child->move);
      child->priority = hope + *gain_of (thread, board, child->board);
    }
  return count;
}

static void
evaluate_child (OfThread *thread, OfBoard board, OfChild *child, int depth, int evaluation)
{
  if (depth > 2)
    of_hash_prefetch (&thread->hash, of_hash_key (child->board, thread->scoring));
  child->priority =
      evaluate_move (thread, child->board, gain_of (thread, board, child->board), evaluation);
  if (depth >= MIN_PENALIZED_DEPTH)
    child->priority -= REPLY_PENALTY * (of_set_count (of_ops_moves (child->board)) - USUAL_REPLIES);
}

static int
search_node (OfThread *thread, OfBoard board, OfHashKey key, OfSquareSet moves, int depth,
             int alpha, int beta)
{
  uint64_t nodes_before = thread->nodes;
  OfHashEntry known = of_hash_probe (&thread->hash, key);

  /* 1. An earlier search may have the answer. */
  if (known.draft >= depth && (known.lower >= beta || known.lower == known.upper))
    return known.lower;
  if (known.draft >= depth && known.upper <= alpha)
    return known.upper;

  /* 2. Off the principal variation, a shallow search may make it all but certain. */
  int evaluation = of_evaluate_at_rest (thread, board);

  if (beta == alpha + 1)
    {
      int guess = of_clamp (evaluation, known.lower, known.upper);
      int bound = forecast (thread, board, depth, alpha, evaluation, guess);

      if (bound != OF_UNSURE)
        return bound;
    }

  /* 3. The move that was best before often spares ordering the others. */
  int best = -OF_INFINITE;
  OfSquare best_move = known.move;

  if (of_set_has (moves, best_move))
    {
      thread->nodes++;
      best = -of_midgame_search (thread, of_core_play (thread, board, best_move), depth - 1, -beta,
                                 -alpha);
      moves ^= of_set_of (best_move);
    }

  /* 4. The others only have to be shown no better, which a null window does quickly. */
  OfChild children[OF_SQUARE_COUNT];
  OfSquareSet unevaluated = moves;
  int hope = evaluation + BENEFIT_OF_DOUBT (depth);
  int count = best < beta ? list_children (thread, board, moves, hope, children) : 0;

  for (OfChild *child = children; count > 0 && best < beta; child++, count--)
    {
      bool first = best == -OF_INFINITE;
      int floor = of_max (alpha, best);

      if (of_thread_must_return (thread))
        return 0;
      for (of_children_pick (child, count); of_set_has (unevaluated, child->move);
           of_children_pick (child, count))
        {
          unevaluated ^= of_set_of (child->move);
          evaluate_child (thread, board, child, depth, evaluation);
        }
      if (!first && depth > MIN_SHARED_DEPTH && thread->mate_count > 1)
        of_children_pick_free (thread, child, count, depth - 1, -floor - 1);

      int value =
          -of_midgame_search (thread, child->board, depth - 1, first ? -beta : -floor - 1, -floor);
      if (!first && value > floor && value < beta)
        value = -of_midgame_search (thread, child->board, depth - 1, -beta, -floor);
      if (value > best)
        {
          best = value;
          best_move = child->move;
        }
    }

  if (of_thread_is_recalled (thread))
    return 0;
  of_hash_store (&thread->hash, key,
                 of_hash_entry (best, alpha, beta, best_move, depth, thread->nodes - nodes_before));
  return best;
}

int
of_midgame_search (OfThread *thread, OfBoard board, int depth, int alpha, int beta)
{
  if (depth == 0)
    return of_evaluate (thread, board);

  OfSquareSet moves = of_ops_moves (board);
  if (moves == 0)
    {
      if (of_ops_moves (of_board_pass (board)) == 0)
        return of_board_final_margin (board, thread->scoring) * OF_DISC;
      thread->nodes++;
      return -of_midgame_search (thread, of_board_pass (board), depth, -beta, -alpha);
    }
  if (depth == 1)
    {
      int evaluation = of_evaluate_at_rest (thread, board);
      int bound = beta == alpha + 1 ? forecast (thread, board, 1, alpha, evaluation, evaluation)
                                    : OF_UNSURE;

      return bound != OF_UNSURE ? bound : search_last_ply (thread, board, moves, evaluation, beta);
    }

  OfHashKey key = of_hash_key (board, thread->scoring);
  if (depth < MIN_SHARED_DEPTH || thread->mate_count == 1)
    return search_node (thread, board, key, moves, depth, alpha, beta);

  int value;
  of_thread_enter (thread, of_node_id (key, depth, alpha));
  do
    value = search_node (thread, board, key, moves, depth, alpha, beta);
  while (!of_thread_leave (thread));
  return value;
}
