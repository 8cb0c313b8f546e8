/* Null-window search to the end of the game, exact or selective. Scores are whole discs. */

#include "of-core.h"
#include "of-ordering.h"
#include "of-prune.h"
#include "of-stability.h"

enum
{
  MIN_LOOKAHEAD_EMPTIES = 12, /* to look for the children in the hash table */
  MIN_SHARED_EMPTIES = 13,
  TRUSTED_SHORTFALL = 8 * OF_DISC, /* a remembered move that was this near to alpha goes first */

  /* A board that seems this far below its threshold is taken to fail. */
  DOUBT = 6 * OF_DISC,
  LARGE_TREE_DOUBT = 12 * OF_DISC,
  MIN_LARGE_TREE_EMPTIES = 18,
};

typedef struct
{
  OfBoard board;
  OfHashKey key;
  int empties;
  int draft;
  int alpha;
  bool hopeful;  /* a score above alpha is expected */
  int threshold; /* the value midway between the scores that fail and those that succeed */

  int best;
  OfSquare best_move;
  bool guessed; /* `best` rests on a pruned search */
} Node;

static int search (OfThread *thread, OfBoard board, OfSquareSet moves, int draft, int alpha,
                   bool hopeful);

/* Half the distance between possible scores: under the tournament rule all are even. */
static int
half_step (const OfThread *thread)
{
  return thread->scoring == OF_SCORING_WINNER ? OF_DISC : OF_DISC / 2;
}

static int
threshold (const OfThread *thread, int alpha)
{
  return (thread->scoring == OF_SCORING_WINNER ? alpha & ~1 : alpha) * OF_DISC + half_step (thread);
}

/* The bound with which `known` settles a search, or OF_INFINITE. */
static int
settle (OfThread *thread, OfHashEntry known, int draft, int alpha)
{
  if (known.draft < draft || (known.lower <= alpha * OF_DISC && known.upper > alpha * OF_DISC))
    return OF_INFINITE;

  thread->guesses += known.draft != OF_DRAFT_EXACT;
  return (known.lower > alpha * OF_DISC ? known.lower : known.upper) / OF_DISC;
}

/* Where every move will fail their order does not matter, but a wrong guess costs more the larger
 * the tree. */
static bool
has_hope (OfThread *thread, const Node *node)
{
  int doubt = node->empties >= MIN_LARGE_TREE_EMPTIES ? LARGE_TREE_DOUBT : DOUBT;

  return of_evaluate_at_rest (thread, node->board) > node->threshold - doubt;
}

/* A likely bound on the score that settles the node, or OF_UNSURE. */
static int
forecast (OfThread *thread, const Node *node, OfHashEntry known)
{
  const int16_t *spreads = thread->tables->weights.spreads.endgame[node->empties];
  int evaluation = of_evaluate_at_rest (thread, node->board);
  int depth = of_endgame_probe_depth (node->empties);
  int margin = of_selective_margin (node->draft);
  int bound =
      of_forecast (thread, node->board, node->threshold,
                   (OfProbe){ .evaluation = evaluation,
                              .plain_margin = OF_PLAIN_CAUTION * spreads[0] * margin / OF_SIGMA,
                              .guess = of_clamp (evaluation, known.lower, known.upper),
                              .depth = depth,
                              .margin = spreads[depth] * margin / OF_SIGMA });

  if (bound == OF_UNSURE)
    return OF_UNSURE;
  return (node->threshold + (bound > node->threshold ? 1 : -1) * half_step (thread)) / OF_DISC;
}

static void
take_score (OfThread *thread, Node *node, OfSquare move, int score, uint64_t guesses_before)
{
  bool guessed = thread->guesses != guesses_before;

  /* A cut-off depends on its own move alone. */
  node->guessed = guessed || (node->guessed && score <= node->alpha);
  if (score > node->best)
    {
      node->best = score;
      node->best_move = move;
    }
}

static void
search_child (OfThread *thread, Node *node, const OfChild *child)
{
  uint64_t guesses = thread->guesses;
  int score =
      -search (thread, child->board, child->replies, node->draft, -node->alpha - 1, !node->hopeful);

  take_score (thread, node, child->move, score, guesses);
}

static OfChild
make_child (OfThread *thread, OfBoard board, OfSquare move)
{
  OfBoard next = of_core_play (thread, board, move);

  thread->nodes++;
  if (of_board_empty_count (next) > OF_MAX_LEAF_EMPTIES)
    of_hash_prefetch (&thread->hash, of_hash_key (next, thread->scoring));
  else
    __builtin_prefetch (of_leaf_entry (&thread->leaves, next));
  return (OfChild){ next, of_ops_moves (next), move };
}

/* Takes the scores of the children that the table knows, and returns how many others remain. */
static int
drop_known_children (OfThread *thread, Node *node, OfChild *children, int count)
{
  for (int i = count - 1; i >= 0 && node->best <= node->alpha; i--)
    {
      OfHashEntry known =
          of_hash_probe (&thread->hash, of_hash_key (children[i].board, thread->scoring));
      uint64_t guesses = thread->guesses;
      int score = settle (thread, known, node->draft, -node->alpha - 1);

      if (score != OF_INFINITE)
        {
          take_score (thread, node, children[i].move, -score, guesses);
          children[i] = children[--count];
        }
    }
  return count;
}

static void
search_children (OfThread *thread, Node *node, OfSquareSet moves)
{
  bool shared = thread->mate_count > 1 && node->empties > MIN_SHARED_EMPTIES;
  OfChild children[OF_SQUARE_COUNT];
  int count = 0;

  for (; moves != 0; moves &= moves - 1)
    children[count++] = make_child (thread, node->board, of_set_first (moves));

  /* The guide goes first, as it gives the table's lines time to arrive. */
  if (count > 1)
    of_order_by_guide (thread, children, count, node->alpha, node->hopeful);
  if (node->empties >= MIN_LOOKAHEAD_EMPTIES)
    count = drop_known_children (thread, node, children, count);
  if (count > 1 && node->best <= node->alpha && node->hopeful &&
      node->empties >= OF_MIN_EVALUATED_EMPTIES)
    of_order_by_network (thread, children, count, node->threshold);

  for (OfChild *child = children; count > 0 && node->best <= node->alpha; child++, count--)
    {
      if (of_thread_must_return (thread))
        return;
      if (shared && node->best_move != OF_NO_SQUARE)
        of_children_pick_free (thread, child, count, node->draft, -node->alpha - 1);
      else
        of_children_pick (child, count);
      search_child (thread, node, child);
    }
}

static int
search_node (OfThread *thread, Node node, OfSquareSet moves)
{
  uint64_t nodes_before = thread->nodes;
  uint64_t guesses_before = thread->guesses;
  int alpha = node.alpha;

  /* 1. Stable discs or an earlier search may have the answer. */
  int ceiling = of_stability_ceiling (thread->tables, node.board, alpha, node.empties);
  if (ceiling <= alpha)
    return ceiling;

  OfHashEntry known = of_hash_probe (&thread->hash, node.key);
  int score = settle (thread, known, node.draft, alpha);
  if (score != OF_INFINITE)
    return score;

  if (node.empties >= OF_MIN_EVALUATED_EMPTIES)
    node.hopeful = has_hope (thread, &node);

  /* 2. A selective pass trusts a shallow search that is far from alpha. */
  if (node.draft != OF_DRAFT_EXACT && (score = forecast (thread, &node, known)) != OF_UNSURE)
    {
      thread->guesses++;
      return score;
    }

  /* 3. The move that cut off before, then the others. */
  if (known.draft >= OF_DRAFT_SELECTIVE && of_set_has (moves, known.move) &&
      known.lower > alpha * OF_DISC - TRUSTED_SHORTFALL)
    {
      OfChild child = make_child (thread, node.board, known.move);

      search_child (thread, &node, &child);
      moves ^= of_set_of (known.move);
    }
  if (node.best <= alpha)
    search_children (thread, &node, moves);

  if (of_thread_is_recalled (thread))
    return 0;
  thread->guesses = guesses_before + node.guessed;
  of_hash_store (&thread->hash, node.key,
                 of_hash_entry (node.best * OF_DISC, alpha * OF_DISC, (alpha + 1) * OF_DISC,
                                node.best_move, node.guessed ? node.draft : OF_DRAFT_EXACT,
                                thread->nodes - nodes_before));
  return node.best;
}

static int
search (OfThread *thread, OfBoard board, OfSquareSet moves, int draft, int alpha, bool hopeful)
{
  int empties = of_board_empty_count (board);

  if (empties <= OF_MAX_LEAF_EMPTIES)
    return of_leaves_solve (thread, board, moves, alpha, hopeful);
  if (moves == 0)
    {
      OfSquareSet replies = of_ops_moves (of_board_pass (board));

      if (replies == 0)
        return of_board_final_margin (board, thread->scoring);
      thread->nodes++;
      return -search (thread, of_board_pass (board), replies, draft, -alpha - 1, !hopeful);
    }

  Node node = { .board = board,
                .key = of_hash_key (board, thread->scoring),
                .empties = empties,
                .draft = draft,
                .alpha = alpha,
                .hopeful = hopeful,
                .threshold = threshold (thread, alpha),
                .best = -OF_MAX_SCORE - 1,
                .best_move = OF_NO_SQUARE };
  if (empties < MIN_SHARED_EMPTIES || thread->mate_count == 1)
    return search_node (thread, node, moves);

  int score;
  of_thread_enter (thread, of_node_id (node.key, draft, alpha));
  do
    score = search_node (thread, node, moves);
  while (!of_thread_leave (thread));
  return score;
}

int
of_endgame_search (OfThread *thread, OfBoard board, int draft, int alpha)
{
  if (alpha >= OF_MAX_SCORE)
    return OF_MAX_SCORE;
  if (alpha < -OF_MAX_SCORE)
    return -OF_MAX_SCORE;
  return search (thread, board, of_ops_moves (board), draft, alpha, true);
}
