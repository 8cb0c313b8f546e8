#include "of-book-moves.h"

#include "of-book-batch.h"

static void
list_move (OfSql *sql, OfBookMoves *moves, OfSquare square, OfWorth worth, OfScoring scoring,
           gboolean in_book, gboolean at_most)
{
  OfBookMove move = { square,
                      (double) worth.value / OF_DISC,
                      of_worth_is_exact (worth, scoring),
                      worth.depth,
                      in_book,
                      at_most,
                      worth };
  int place = moves->count++;

  of_book_source_load (sql, worth.origin, move.source);
  for (; place > 0 && of_book_prefers (worth, moves->moves[place - 1].worth); place--)
    moves->moves[place] = moves->moves[place - 1];
  moves->moves[place] = move;
}

static void
read_pass (OfSql *sql, OfBoard board, OfScoring scoring, OfBookMoves *moves)
{
  OfWorth worth = of_book_find_worth (of_book_key_past_pass (board, NULL), sql);

  moves->in_book = worth.origin != 0;
  worth.value = (gint16) -worth.value;
  if (moves->in_book && !of_board_is_finished (board))
    list_move (sql, moves, OF_PASS, worth, scoring, TRUE, FALSE);
}

void
of_book_read_moves (OfSql *sql, OfBoard board, OfScoring scoring, OfBookMoves *moves)
{
  OfSymmetry way;
  OfBookNode node = of_book_node_blank (of_book_key (board, &way));
  OfBoard image = of_book_key_board (node.key);
  OfBookReplies replies;
  OfBookChoices choices;
  OfSquareSet searched = 0; /* the moves whose value is the search's */

  moves->count = 0;
  moves->position = (OfWorth){ 0 };
  if (of_board_moves (board) == 0)
    {
      read_pass (sql, board, scoring, moves);
      return;
    }
  node.inside = G_MAXUINT64;
  moves->in_book = of_book_node_load (sql, node.key, &node);
  of_book_node_load_replies (sql, &node, &replies);
  of_book_node_weigh (&node, &replies, &choices);
  if (node.move != OF_NO_SQUARE)
    searched =
        of_book_find_alike (image, replies.legal, of_book_key_after (image, node.move, NULL));

  OF_FOR_EACH_SQUARE (move, of_board_moves (board))
    {
      OfSquare turned = of_square_transform (move, way);
      OfSquare choice = of_set_has (searched, turned) ? node.move : turned;

      if (of_set_has (choices.moves, choice))
        list_move (sql, moves, move, choices.worths[choice], scoring,
                   of_set_has (replies.inside, choice), of_set_has (choices.lowered, choice));
    }
  if (choices.are_outweighed ||
      (node.minimaxed.proofs != 0 && (moves->count == 0 || moves->moves[0].worth.proofs == 0)))
    moves->position = node.minimaxed;
}

static GArray *
new_keys (void)
{
  return g_array_new (FALSE, FALSE, sizeof (OfBookKey));
}

gboolean
of_book_offer (OfSql *sql, OfBoard board, OfWorth worth, OfSquare best)
{
  OfScoring scoring = worth.proofs == 1 << OF_SCORING_DISCS ? OF_SCORING_DISCS : OF_SCORING_WINNER;
  OfBookKey key = of_book_key_past_pass (board, NULL);
  gboolean is_inside = of_book_find_worth (key, sql).origin != 0;
  g_autoptr (GArray) parents = new_keys ();

  if (!is_inside)
    of_book_find_parents (sql, key, parents);
  if (is_inside ? of_board_moves (board) == 0 : parents->len == 0)
    return FALSE;

  g_autoptr (OfBookBatch) batch = of_book_batch_new (scoring);

  if (is_inside)
    of_book_batch_add (batch, board, of_board_moves (board), best, worth, OF_ENTRY_MINE);
  for (guint i = 0; i < parents->len; i++)
    of_book_batch_add_board (batch, of_book_key_board (g_array_index (parents, OfBookKey, i)),
                             scoring, OF_ENTRY_RECALLS | OF_ENTRY_MINE);
  return of_book_batch_merge (batch, sql, &(OfBookOutcome){ 0 }, NULL);
}

/* Goes down from `top` to each position once, and on below those for which `enter` is TRUE. */
static guint
walk (OfSql *sql, OfBookKey top, guint limit,
      gboolean (*enter) (OfSql *, const OfBookNode *, GArray *), GArray *changes)
{
  g_autoptr (GArray) layer = new_keys ();
  guint count = 0;

  g_array_append_val (layer, top);
  while (layer->len > 0)
    {
      g_autoptr (GArray) keys = g_steal_pointer (&layer);
      OfBookNode node;

      layer = new_keys ();
      of_book_keys_sort (keys);
      for (guint i = 0; i < keys->len && count < limit; i++)
        if (of_book_node_load (sql, g_array_index (keys, OfBookKey, i), &node) &&
            (enter == NULL || enter (sql, &node, changes)))
          {
            count++;
            of_book_node_list_children (&node, layer);
          }
    }
  return count;
}

guint
of_book_count_below (OfSql *sql, OfBoard board, guint limit)
{
  return walk (sql, of_book_key_past_pass (board, NULL), limit, NULL, NULL);
}

static void
delete_node (OfSql *sql, const OfBookNode *node, GArray *changes)
{
  if (changes != NULL)
    g_array_append_val (changes, ((OfBookChange){ *node }));
  of_book_node_delete (sql, node->key);
  of_book_change_size (sql, (OfBookSize){ -1, -node->mine });
}

static gboolean
delete_if_orphan (OfSql *sql, const OfBookNode *node, GArray *changes)
{
  g_autoptr (GArray) parents = new_keys ();

  of_book_find_parents (sql, node->key, parents);
  if (parents->len == 0)
    delete_node (sql, node, changes);
  return parents->len == 0;
}

/* The move to `child` goes back among those outside the book, with the value that it had. */
static void
give_up_move (OfSql *sql, OfBookNode node, OfBookKey child)
{
  OfBookReplies replies;
  OfBookChoices choices;

  of_book_node_load_replies (sql, &node, &replies);

  OfSquareSet moves = of_book_find_alike (of_book_key_board (node.key), replies.inside, child);

  if (moves == 0)
    return;
  of_book_node_weigh (&node, &replies, &choices);

  OfSquare move = of_set_first (moves);
  OfWorth worth = choices.worths[move];
  OfWorth rest = of_book_node_get_outside (&node);

  /* A search that covered the move has already said that it is no better. */
  if (of_set_has (node.wider.covered, move) && node.move == node.wider.move &&
      worth.value <= rest.value)
    return;
  if (replies.inside == replies.legal || worth.value >= rest.value)
    node.move = move;
  if (replies.inside != replies.legal && (node.move != move || move != node.wider.move))
    {
      OfWorth weaker = of_worth_compare (worth, rest) < 0 ? worth : rest;

      weaker.proofs = worth.proofs & rest.proofs;
      weaker.value = MAX (worth.value, rest.value);
      worth = weaker;
    }
  if (node.move == OF_NO_SQUARE)
    return;
  node.searched = worth;
  node.inside &= ~moves;
  of_book_node_save (sql, &node);
}

guint
of_book_remove (OfSql *sql, OfBoard board, GArray *changes)
{
  g_autoptr (OfBookBatch) batch = of_book_batch_new (OF_SCORING_WINNER);
  g_autoptr (GArray) parents = new_keys ();
  g_autoptr (GArray) children = new_keys ();
  OfBookNode node, parent;
  guint removed = 1;

  if (!of_book_node_load (sql, of_book_key_past_pass (board, NULL), &node))
    return 0;
  of_book_find_parents (sql, node.key, parents);
  of_book_keys_sort (parents);
  for (guint i = 0; i < parents->len; i++)
    if (of_book_node_load (sql, g_array_index (parents, OfBookKey, i), &parent))
      {
        if (changes != NULL)
          g_array_append_val (changes, ((OfBookChange){ parent, .is_parent = TRUE }));
        give_up_move (sql, parent, node.key);
        of_book_batch_add_board (batch, of_book_key_board (parent.key), OF_SCORING_WINNER, 0);
      }
  delete_node (sql, &node, changes);
  of_book_node_list_children (&node, children);
  for (guint i = 0; i < children->len; i++)
    removed +=
        walk (sql, g_array_index (children, OfBookKey, i), G_MAXUINT, delete_if_orphan, changes);
  of_book_batch_merge (batch, sql, &(OfBookOutcome){ 0 }, NULL);
  for (guint i = 0; changes != NULL && i < changes->len; i++)
    {
      OfBookChange *change = &g_array_index (changes, OfBookChange, i);

      if (change->is_parent && of_book_node_load (sql, change->before.key, &parent))
        change->left = parent.searched;
    }
  return removed;
}

void
of_book_put_back (OfSql *sql, const GArray *changes, OfBookOutcome *outcome)
{
  g_autoptr (OfBookBatch) batch = of_book_batch_new (OF_SCORING_WINNER);

  for (guint i = 0; i < changes->len; i++)
    {
      const OfBookChange *change = &g_array_index (changes, OfBookChange, i);
      const OfBookNode *before = &change->before;
      OfBoard board = of_book_key_board (before->key);
      OfBookNode node;

      if (!change->is_parent)
        of_book_batch_add_node (batch, before);
      else if (of_book_node_load (sql, before->key, &node) &&
               of_worth_pack (node.searched) == of_worth_pack (change->left))
        {
          node.inside |= before->inside;
          node.move = before->move;
          node.searched = before->searched;
          of_book_node_save (sql, &node);
          of_book_batch_add_board (batch, board, OF_SCORING_WINNER, 0);
        }
    }
  of_book_batch_merge (batch, sql, outcome, NULL);
}
