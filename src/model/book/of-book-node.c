#include "of-book-node.h"

#define EITHER_RULE (1 << OF_SCORING_DISCS | 1 << OF_SCORING_WINNER)
#define CERTAIN 100

/* A move that is a disc worse than the best may be searched this much less deeply. */
#define MOVES_PER_DISC 2

OfBookKey
of_book_key (OfBoard board, OfSymmetry *way)
{
  OfBoard image = of_board_canonical ((OfBoard){ board.own | board.opponent, board.own }, way);

  return (OfBookKey){ image.own, image.opponent };
}

OfBookKey
of_book_key_past_pass (OfBoard board, gboolean *passed)
{
  gboolean passes = of_board_moves (board) == 0 && of_board_moves (of_board_pass (board)) != 0;

  if (passed != NULL)
    *passed = passes;
  return of_book_key (passes ? of_board_pass (board) : board, NULL);
}

OfSquareSet
of_book_find_alike (OfBoard board, OfSquareSet moves, OfBookKey target)
{
  OfSquareSet alike = 0;

  OF_FOR_EACH_SQUARE (move, moves)
    {
      OfBookKey key = of_book_key_after (board, move, NULL);

      if (of_book_key_equal (&key, &target))
        alike |= of_set_of (move);
    }
  return alike;
}

int
of_book_key_compare (const void *a, const void *b)
{
  gint64 first[2], second[2]; /* SQLite's integers have a sign */

  memcpy (first, a, sizeof first);
  memcpy (second, b, sizeof second);

  int part = first[0] == second[0];
  return (first[part] > second[part]) - (first[part] < second[part]);
}

guint
of_book_key_hash (gconstpointer data)
{
  const OfBookKey *key = data;
  guint64 mixed = key->occupied * UINT64_C (0x9e3779b97f4a7c15) + key->own;

  return (guint) ((mixed ^ mixed >> 32) * UINT64_C (0xd6e8feb86659fd93) >> 32);
}

gboolean
of_book_key_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (OfBookKey)) == 0;
}

void
of_book_keys_sort (GArray *keys)
{
  OfBookKey *all = (OfBookKey *) keys->data;
  guint count = 0;

  g_array_sort (keys, of_book_key_compare);
  for (guint i = 0; i < keys->len; i++)
    if (count == 0 || !of_book_key_equal (&all[count - 1], &all[i]))
      all[count++] = all[i];
  g_array_set_size (keys, count);
}

void
of_book_replies_find (OfBookReplies *replies, OfBookKey key, OfSquareSet candidates,
                      OfFindWorthFunc find, gpointer data)
{
  OfBoard board = of_book_key_board (key);

  replies->legal = of_board_moves (board);
  replies->inside = 0;
  OF_FOR_EACH_SQUARE (move, replies->legal & candidates)
    {
      gboolean passed;
      OfWorth worth = find (of_book_key_after (board, move, &passed), data);

      if (worth.origin == 0)
        continue;
      if (!passed)
        worth.value = (gint16) -worth.value;
      worth.depth = MIN (worth.depth + 1, of_book_key_empties (key));
      replies->worths[move] = worth;
      replies->inside |= of_set_of (move);
    }
}

OfSquare
of_book_replies_best (const OfBookReplies *replies)
{
  OfSquare best = OF_NO_SQUARE;

  OF_FOR_EACH_SQUARE (move, replies->inside)
    if (best == OF_NO_SQUARE || of_book_prefers (replies->worths[move], replies->worths[best]))
      best = move;
  return best;
}

/* Whether the search is above the book's moves, with no move to show for it. */
static gboolean
is_unfounded (const OfBookNode *node, const OfBookReplies *replies)
{
  return replies->inside != 0 && !of_book_node_names_move (node, replies) &&
         node->searched.value > replies->worths[of_book_replies_best (replies)].value;
}

gboolean
of_book_node_needs_search (const OfBookNode *node, const OfBookReplies *replies)
{
  return node->searched.origin == 0 ||
         (node->searched.proofs == 0 &&
          (of_set_has (replies->inside, node->move) || is_unfounded (node, replies)));
}

gboolean
of_book_prefers (OfWorth worth, OfWorth other)
{
  return worth.value != other.value ? worth.value > other.value
                                    : of_worth_compare (worth, other) > 0;
}

static void
keep_better (OfWorth *best, OfWorth worth)
{
  if (best->origin == 0 || of_book_prefers (worth, *best))
    *best = worth;
}

OfWorth
of_book_best_of (const OfWorth *parts, int count, int empties)
{
  OfWorth best = { 0 };
  OfWorth best_estimate = { 0 };
  guint proofs = EITHER_RULE;

  for (int i = 0; i < count; i++)
    {
      keep_better (&best, parts[i]);
      if (parts[i].proofs == 0)
        keep_better (&best_estimate, parts[i]);
      proofs &= parts[i].proofs;
    }

  /* A proven move is the best only as surely as its nearest rival is known. */
  if (proofs == 0 && best.proofs != 0)
    {
      gint16 value = best.value;

      if (best_estimate.origin != 0)
        best = best_estimate;
      best.value = value;
      best.depth = empties;
      best.certainty = MIN (best.certainty, CERTAIN - 1);
    }
  /* A long line of quick searches is no deep search: its near rivals have not been looked into. */
  for (int i = 0; i < count; i++)
    {
      int depth = parts[i].depth + MOVES_PER_DISC * (best.value - parts[i].value) / OF_DISC;

      if (parts[i].proofs == 0 && depth < best.depth)
        {
          best.depth = depth;
          best.certainty = 0;
        }
    }
  best.proofs = proofs;
  return best;
}

/* Of the `moves` inside the book, and of `search` unless that is NULL. */
static OfWorth
best_among (const OfBookNode *node, const OfBookReplies *replies, OfSquareSet moves,
            const OfWorth *search)
{
  OfWorth parts[OF_SQUARE_COUNT];
  int count = 0;

  OF_FOR_EACH_SQUARE (move, moves)
    parts[count++] = replies->worths[move];
  if (search != NULL)
    parts[count++] = *search;
  return of_book_best_of (parts, count, of_book_key_empties (node->key));
}

void
of_book_node_minimax (OfBookNode *node, const OfBookReplies *replies)
{
  OfWorth outside = node->searched;
  gboolean is_full = replies->inside != 0 && replies->inside == replies->legal;

  if (is_unfounded (node, replies))
    outside = (OfWorth){ replies->worths[of_book_replies_best (replies)].value,
                         .origin = outside.origin };
  node->inside = replies->inside;
  node->minimaxed = best_among (node, replies, replies->inside, is_full ? NULL : &outside);
  if ((node->searched.proofs & ~node->minimaxed.proofs) == 0)
    return;

  OfWorth proof = best_among (node, replies, replies->inside & ~node->covered, &node->searched);

  if (proof.proofs != 0)
    node->minimaxed = proof;
}

/* Positive if `rival`, which is `node` with another search, gains a proof. Negative if it loses
 * one.
 */
static int
compare_proofs (OfBookNode rival, OfBookNode node, const OfBookReplies *replies)
{
  of_book_node_minimax (&node, replies);
  of_book_node_minimax (&rival, replies);
  if ((node.searched.proofs & ~rival.searched.proofs) != 0 ||
      (node.minimaxed.proofs & ~rival.minimaxed.proofs) != 0)
    return -1;
  return rival.minimaxed.proofs != node.minimaxed.proofs;
}

/* Makes of `rival` what is to be kept of both searches. FALSE if it adds nothing to the node's. */
static gboolean
reconcile (OfBookNode *rival, const OfBookNode *node, const OfBookReplies *replies)
{
  int proofs = compare_proofs (*rival, *node, replies);
  int order = of_worth_compare (rival->searched, node->searched);
  gboolean was_named = of_book_node_names_move (node, replies);

  if (proofs != 0)
    return proofs > 0;
  if (was_named == of_book_node_names_move (rival, replies))
    return order > 0;

  /* One of them has the move, and the other a value without one. */
  const OfBookNode *named = was_named ? node : rival;
  const OfBookNode *nameless = was_named ? rival : node;
  gboolean is_deeper = was_named ? order > 0 : order < 0;
  OfBookNode both = *named;

  if (is_deeper && replies->inside == 0)
    both.searched = nameless->searched;
  else if (is_deeper && (nameless->covered == replies->legal || nameless->move != OF_NO_SQUARE))
    both.searched.value = MIN (named->searched.value, nameless->searched.value);
  *rival = both;
  return !was_named || of_worth_pack (both.searched) != of_worth_pack (node->searched);
}

gboolean
of_book_node_offer (OfBookNode *node, const OfBookReplies *replies, OfSquareSet covered,
                    OfSquare move, OfWorth searched)
{
  OfBookNode rival = *node;

  rival.covered = covered;
  rival.move = of_set_has (replies->legal, move) ? move : OF_NO_SQUARE;
  rival.searched = searched;
  if (node->searched.origin != 0 && !reconcile (&rival, node, replies))
    return FALSE;
  *node = rival;
  return TRUE;
}

OfWorth
of_book_final_worth (OfBoard board, OfScoring scoring)
{
  gboolean rules_agree = of_board_final_margin (board, OF_SCORING_DISCS) ==
                         of_board_final_margin (board, OF_SCORING_WINNER);

  return (OfWorth){ .value = (gint16) (of_board_final_margin (board, scoring) * OF_DISC),
                    .depth = of_board_empty_count (board),
                    .proofs = rules_agree ? EITHER_RULE : 1 << scoring,
                    .certainty = CERTAIN,
                    .origin = of_origin_of_engine () };
}
