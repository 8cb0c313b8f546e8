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

static int search (OfWorker *worker, OfBoard board, OfSquareSet moves, int draft, int alpha,
                   bool hopeful);

/* Half the distance between possible scores: under the tournament rule all are even. */
static int
half_step (const OfWorker *worker)
{
  return worker->scoring == OF_SCORING_WINNER ? OF_DISC : OF_DISC / 2;
}

static int
threshold (const OfWorker *worker, int alpha)
{
  return (worker->scoring == OF_SCORING_WINNER ? alpha & ~1 : alpha) * OF_DISC + half_step (worker);
}

/* The bound with which `known` settles a search, or OF_INFINITE. */
static int
settle (OfWorker *worker, OfHashEntry known, int draft, int alpha)
{
  if (known.draft < draft || (known.lower <= alpha * OF_DISC && known.upper > alpha * OF_DISC))
    return OF_INFINITE;

  worker->guesses += known.draft != OF_DRAFT_EXACT;
  return (known.lower > alpha * OF_DISC ? known.lower : known.upper) / OF_DISC;
}

/* Where every move will fail their order does not matter, but a wrong guess costs more the larger
 * the tree. */
static bool
has_hope (OfWorker *worker, const Node *node)
{
  int doubt = (node->empties >= 18 ? 12 : 6) * OF_DISC;

  return of_evaluate_at_rest (worker, node->board) > node->threshold - doubt;
}

static OfForecast
forecast (OfWorker *worker, const Node *node)
{
  const int16_t *spreads = worker->tables->weights.spreads.endgame[node->empties];
  int probe_depth = of_endgame_probe_depth (node->empties);
  int margin = of_selective_margin (node->draft);

  return of_forecast (worker, node->board, node->threshold, spreads[0] * margin / 16, probe_depth,
                      spreads[probe_depth] * margin / 16);
}

static void
take_score (OfWorker *worker, Node *node, OfSquare move, int score, uint64_t guesses_before)
{
  bool guessed = worker->guesses != guesses_before;

  /* A cut-off depends on its own move alone. */
  node->guessed = guessed || (node->guessed && score <= node->alpha);
  if (score > node->best)
    {
      node->best = score;
      node->best_move = move;
    }
}

static void
search_child (OfWorker *worker, Node *node, const OfChild *child)
{
  uint64_t guesses = worker->guesses;
  int score =
      -search (worker, child->board, child->replies, node->draft, -node->alpha - 1, !node->hopeful);

  take_score (worker, node, child->move, score, guesses);
}

static OfChild
make_child (OfWorker *worker, OfBoard board, OfSquare move)
{
  OfBoard next = of_core_play (worker, board, move);

  worker->nodes++;
  if (of_board_empty_count (next) > OF_MAX_LEAF_EMPTIES)
    of_hash_prefetch (&worker->hash, of_hash_key (next, worker->scoring));
  return (OfChild){ next, of_ops_moves (next), move };
}

/* Takes the scores of the children that the table knows, and returns how many others remain. */
static int
drop_known_children (OfWorker *worker, Node *node, OfChild *children, int count)
{
  for (int i = count - 1; i >= 0 && node->best <= node->alpha; i--)
    {
      OfHashEntry known =
          of_hash_probe (&worker->hash, of_hash_key (children[i].board, worker->scoring));
      uint64_t guesses = worker->guesses;
      int score = settle (worker, known, node->draft, -node->alpha - 1);

      if (score != OF_INFINITE)
        {
          take_score (worker, node, children[i].move, -score, guesses);
          children[i] = children[--count];
        }
    }
  return count;
}

static void
search_children (OfWorker *worker, Node *node, OfSquareSet moves)
{
  bool shared = worker->mate_count > 1 && node->empties > MIN_SHARED_EMPTIES;
  OfChild children[OF_SQUARE_COUNT];
  int count = 0;

  for (; moves != 0; moves &= moves - 1)
    children[count++] = make_child (worker, node->board, of_set_first (moves));

  /* The guide goes first, as it gives the table's lines time to arrive. */
  if (count > 1)
    of_order_by_guide (worker, children, count, node->alpha, node->hopeful);
  if (node->empties >= MIN_LOOKAHEAD_EMPTIES)
    count = drop_known_children (worker, node, children, count);
  if (count > 1 && node->best <= node->alpha && node->hopeful &&
      node->empties >= OF_MIN_EVALUATED_EMPTIES)
    of_order_by_network (worker, children, count, node->threshold);

  for (OfChild *child = children; count > 0 && node->best <= node->alpha; child++, count--)
    {
      if (of_worker_must_return (worker))
        return;
      if (shared && node->best_move != OF_NO_SQUARE)
        of_children_pick_free (worker, child, count, node->draft, -node->alpha - 1);
      else
        of_children_pick (child, count);
      search_child (worker, node, child);
    }
}

static int
search_node (OfWorker *worker, Node node, OfSquareSet moves)
{
  uint64_t nodes_before = worker->nodes;
  uint64_t guesses_before = worker->guesses;
  int alpha = node.alpha;

  /* 1. Stable discs or an earlier search may have the answer. */
  int ceiling = of_stability_ceiling (worker->tables, node.board, alpha, node.empties);
  if (ceiling <= alpha)
    return ceiling;

  OfHashEntry known = of_hash_probe (&worker->hash, node.key);
  int score = settle (worker, known, node.draft, alpha);
  if (score != OF_INFINITE)
    return score;

  if (node.empties >= OF_MIN_EVALUATED_EMPTIES)
    node.hopeful = has_hope (worker, &node);

  /* 2. A selective pass trusts a shallow search that is far from alpha. */
  if (node.draft != OF_DRAFT_EXACT)
    {
      OfForecast outlook = forecast (worker, &node);

      if (outlook != OF_UNSURE)
        {
          worker->guesses++;
          return (node.threshold + outlook * half_step (worker)) / OF_DISC;
        }
    }

  /* 3. The move that cut off before, then the others. */
  if (known.draft >= OF_DRAFT_SELECTIVE && of_set_has (moves, known.move) &&
      known.lower > alpha * OF_DISC - TRUSTED_SHORTFALL)
    {
      OfChild child = make_child (worker, node.board, known.move);

      search_child (worker, &node, &child);
      moves ^= of_set_of (known.move);
    }
  if (node.best <= alpha)
    search_children (worker, &node, moves);

  if (of_worker_is_recalled (worker))
    return 0;
  worker->guesses = guesses_before + node.guessed;
  of_hash_store (&worker->hash, node.key,
                 of_hash_entry (node.best * OF_DISC, alpha * OF_DISC, (alpha + 1) * OF_DISC,
                                node.best_move, node.guessed ? node.draft : OF_DRAFT_EXACT,
                                worker->nodes - nodes_before));
  return node.best;
}

static int
search (OfWorker *worker, OfBoard board, OfSquareSet moves, int draft, int alpha, bool hopeful)
{
  int empties = of_board_empty_count (board);

  if (empties <= OF_MAX_LEAF_EMPTIES)
    return of_leaves_solve (worker, board, moves, alpha, hopeful);
  if (moves == 0)
    {
      OfSquareSet replies = of_ops_moves (of_board_pass (board));

      if (replies == 0)
        return of_board_final_margin (board, worker->scoring);
      worker->nodes++;
      return -search (worker, of_board_pass (board), replies, draft, -alpha - 1, !hopeful);
    }

  Node node = { .board = board,
                .key = of_hash_key (board, worker->scoring),
                .empties = empties,
                .draft = draft,
                .alpha = alpha,
                .hopeful = hopeful,
                .threshold = threshold (worker, alpha),
                .best = -OF_MAX_SCORE - 1,
                .best_move = OF_NO_SQUARE };
  if (empties < MIN_SHARED_EMPTIES || worker->mate_count == 1)
    return search_node (worker, node, moves);

  int score;
  of_worker_enter (worker, of_node_id (node.key, draft, alpha));
  do
    score = search_node (worker, node, moves);
  while (!of_worker_leave (worker));
  return score;
}

int
of_endgame_search (OfWorker *worker, OfBoard board, int draft, int alpha)
{
  if (alpha >= OF_MAX_SCORE)
    return OF_MAX_SCORE;
  if (alpha < -OF_MAX_SCORE)
    return -OF_MAX_SCORE;
  return search (worker, board, of_ops_moves (board), draft, alpha, true);
}
