#include "of-book-batch.h"

#include "of-book-file.h"
#include "of-book-finder.h"
#include "of-book-handover.h"

#include <glib/gi18n.h>

#define LAYERS (OF_SQUARE_COUNT + 1)

/* Finding a position's parents and children costs about as much as passing over this many rows. */
#define ROWS_PER_ENTRY 25

/* More flags. */
#define HAS_OTHER_RULE (1 << 7) /* not the batch's */
#define IS_IMPORTED (1 << 6)
#define IS_NODE (1 << 5)
#define SEES_FURTHER (1 << 4) /* by a new search, on a line that has been the best */

/* Packed, as an import holds millions. */
typedef struct __attribute__ ((packed))
{
  OfBookKey key;
  union
  {
    OfSquareSet covered;
    OfWorth stated; /* if it IS_IMPORTED */
    guint node;     /* an index, if it IS_NODE */
  };
  OfWorth searched;
  gint8 move;
  guint8 flags;
} Entry;

struct OfBookBatch
{
  OfScoring scoring;
  GArray *layers[LAYERS]; /* of Entry, by empty squares */
  guint sorted[LAYERS];   /* their lengths when they were last sorted */
  guint count;
  GArray *nodes;        /* of OfBookNode */
  OfSearcher *searcher; /* for an OfBookFinder */
};

static GArray *
new_layer (void)
{
  return g_array_new (FALSE, FALSE, sizeof (Entry));
}

OfBookBatch *
of_book_batch_new (OfScoring scoring)
{
  OfBookBatch *batch = g_new0 (OfBookBatch, 1);

  batch->scoring = scoring;
  batch->nodes = g_array_new (FALSE, FALSE, sizeof (OfBookNode));
  for (int i = 0; i < LAYERS; i++)
    batch->layers[i] = new_layer ();
  return batch;
}

void
of_book_batch_free (OfBookBatch *batch)
{
  for (int i = 0; i < LAYERS; i++)
    g_array_unref (batch->layers[i]);
  g_array_unref (batch->nodes);
  g_clear_pointer (&batch->searcher, of_searcher_free);
  g_free (batch);
}

static gboolean
says_more (const Entry *entry, const Entry *other)
{
  int order = (entry->flags & (IS_IMPORTED | IS_NODE)) - (other->flags & (IS_IMPORTED | IS_NODE));

  return (order != 0 ? order : of_worth_compare (entry->searched, other->searched)) > 0;
}

/* Leaves one entry for each position, with its most trusted search. */
static void
sort_layer (OfBookBatch *batch, int empties)
{
  GArray *layer = batch->layers[empties];
  Entry *entries = (Entry *) layer->data;
  guint count = 0;

  g_array_sort (layer, of_book_key_compare);
  for (guint i = 0; i < layer->len; i++)
    if (count == 0 || !of_book_key_equal (&entries[count - 1], &entries[i]))
      entries[count++] = entries[i];
    else
      {
        Entry *kept = &entries[count - 1];
        guint8 flags = (kept->flags | entries[i].flags) & ~(IS_IMPORTED | IS_NODE);

        if (says_more (&entries[i], kept))
          *kept = entries[i];
        kept->flags |= flags;
      }
  batch->count -= layer->len - count;
  g_array_set_size (layer, batch->sorted[empties] = count);
}

static void
append (OfBookBatch *batch, Entry entry)
{
  g_array_append_val (batch->layers[of_book_key_empties (entry.key)], entry);
  batch->count++;
}

static Entry
make_entry (OfBoard board, OfBookSearch search, int flags)
{
  OfSymmetry way;
  OfBookKey key = of_book_key (board, &way);

  search.worth.depth = MIN (search.worth.depth, of_board_empty_count (board));
  return (Entry){ key,
                  { of_set_transform (search.covered, way) },
                  search.worth,
                  (gint8) of_square_transform (search.move, way),
                  flags };
}

void
of_book_batch_add (OfBookBatch *batch, OfBoard board, OfSquareSet covered, OfSquare move,
                   OfWorth searched, OfBookEntryFlags flags)
{
  append (batch, make_entry (board, (OfBookSearch){ covered, move, searched }, flags));
}

void
of_book_batch_add_imported (OfBookBatch *batch, OfBoard board, OfSquare move, OfWorth searched,
                            OfWorth stated)
{
  Entry entry =
      make_entry (board, (OfBookSearch){ 0, move, searched }, OF_ENTRY_ADDS | IS_IMPORTED);

  stated.depth = MIN (stated.depth, of_board_empty_count (board));
  entry.stated = stated;
  append (batch, entry);
}

void
of_book_batch_add_node (OfBookBatch *batch, const OfBookNode *node)
{
  append (batch, (Entry){ node->key, .node = batch->nodes->len,
                          .flags = IS_NODE | OF_ENTRY_ADDS | (node->mine ? OF_ENTRY_MINE : 0) });
  g_array_append_vals (batch->nodes, node, 1);
}

void
of_book_batch_add_board (OfBookBatch *batch, OfBoard board, OfScoring scoring,
                         OfBookEntryFlags flags)
{
  int empties = of_board_empty_count (board);

  append (batch, (Entry){ of_book_key_past_pass (board, NULL), .move = OF_NO_SQUARE,
                          .flags = flags | (scoring != batch->scoring ? HAS_OTHER_RULE : 0) });
  /* Games share most of their early positions. */
  if (batch->layers[empties]->len > 2 * batch->sorted[empties] + 1024)
    sort_layer (batch, empties);
}

void
of_book_batch_add_game (OfBookBatch *batch, const OfGame *game, int moves)
{
  const OfNode *root = of_game_get_root (game);
  int least = moves > 0 ? of_board_empty_count (root->position.board) - moves : 0;

  for (const OfNode *node = root; node != NULL; node = of_node_next (node))
    if (of_board_empty_count (node->position.board) >= least)
      of_book_batch_add_board (batch, node->position.board, of_game_get_scoring (game),
                               OF_ENTRY_ADDS | OF_ENTRY_MINE);
}

gboolean
of_book_batch_check_size (const OfBookBatch *batch, GError **error)
{
  if (batch->count <= OF_MAX_BOOK_POSITIONS)
    return TRUE;
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
               _ ("Up to %d million positions can be added to the book at once."),
               OF_MAX_BOOK_POSITIONS / 1000000);
  return FALSE;
}

/* The values of one whole layer, for a sweep. */

typedef struct
{
  OfBookKey key;
  OfWorth worth;
} Valued;

typedef struct
{
  GArray *values;
  guint32 *slots; /* an index into `values` plus one, or 0 */
  guint mask;
} Index;

static void
fill_index (Index *index, GArray *values)
{
  g_clear_pointer (&index->values, g_array_unref);
  g_free (index->slots);
  index->values = values;
  index->mask = (1u << g_bit_storage (2 * values->len)) - 1;
  index->slots = g_new0 (guint32, index->mask + 1);
  for (guint i = 0; i < values->len; i++)
    {
      guint slot = of_book_key_hash (&g_array_index (values, Valued, i));

      while (index->slots[slot & index->mask] != 0)
        slot++;
      index->slots[slot & index->mask] = i + 1;
    }
}

static OfWorth
find_in_index (OfBookKey key, gpointer data)
{
  const Index *index = data;

  for (guint slot = of_book_key_hash (&key); index->slots[slot & index->mask] != 0; slot++)
    {
      const Valued *found =
          &g_array_index (index->values, Valued, index->slots[slot & index->mask] - 1);

      if (found->key.own == key.own && found->key.occupied == key.occupied)
        return found->worth;
    }
  return (OfWorth){ 0 };
}

/* A small batch visits its own positions, and the parents of those that change. A large one sweeps
 * through the whole book. */
typedef struct
{
  OfBookBatch *batch;
  OfSql *sql;
  OfBookOutcome *outcome;
  OfBookFinder finder;
  GArray *entries_below;
  GArray *handovers; /* of OfBookHandover */
  OfBookSize growth;
  gboolean changed;

  OfBookScan *scan; /* NULL unless it sweeps */
  const OfBookNode *row;
  Index below;
  GArray *values;

  atomic_int *percent;
  int first_percent;
  gint64 visited;
  gint64 expected;
} Merge;

static gboolean
is_listed_below (const Merge *merge, OfBoard board, OfSquare move)
{
  OfBookKey key = of_book_key_after (board, move, NULL);
  const Entry *entry = merge->entries_below->len == 0
                           ? NULL
                           : bsearch (&key, merge->entries_below->data, merge->entries_below->len,
                                      sizeof (Entry), of_book_key_compare);

  return entry != NULL && (entry->flags & OF_ENTRY_ADDS) != 0;
}

/* The moves inside the book whose positions come with this batch. */
static OfSquareSet
find_listed (const Merge *merge, OfBookKey key, const OfBookReplies *replies)
{
  OfSquareSet listed = 0;

  OF_FOR_EACH_SQUARE (move, replies->inside)
    if (is_listed_below (merge, of_book_key_board (key), move))
      listed |= of_set_of (move);
  return listed;
}

static gboolean
is_same_worth (OfWorth a, OfWorth b)
{
  return memcmp (&a, &b, sizeof a) == 0;
}

static gboolean
has_led_to (Merge *merge, OfBookKey parent, OfBookKey key)
{
  OfBookNode node;

  return of_book_node_load (merge->sql, parent, &node) &&
         of_book_find_alike (of_book_key_board (parent), node.leaders, key) != 0;
}

/* A search that leaves the value as it was may still refute one further up. */
static void
touch_parents (Merge *merge, OfBookKey key, gboolean has_changed, gboolean sees_further)
{
  g_autoptr (GArray) parents = g_array_new (FALSE, FALSE, sizeof (OfBookKey));

  of_book_find_parents (merge->sql, key, parents);
  for (guint i = 0; i < parents->len; i++)
    {
      OfBookKey parent = g_array_index (parents, OfBookKey, i);
      gboolean sees = sees_further && has_led_to (merge, parent, key);

      if (has_changed || sees)
        append (merge->batch,
                (Entry){ parent, .move = OF_NO_SQUARE, .flags = sees ? SEES_FURTHER : 0 });
    }
}

static gboolean
has_same_searches (const OfBookNode *a, const OfBookNode *b)
{
  return a->move == b->move && is_same_worth (a->searched, b->searched) &&
         a->wider.covered == b->wider.covered && a->wider.move == b->wider.move &&
         is_same_worth (a->wider.worth, b->wider.worth);
}

static void
hand_over_later (Merge *merge, const OfBookReplies *replies, OfBookHandover handover)
{
  if (of_set_has (replies->inside, handover.move) &&
      of_worth_compare (handover.worth, replies->worths[handover.move]) > 0)
    g_array_append_val (merge->handovers, handover);
}

/* Returns whether the entry has told the node anything. */
static gboolean
take_entry (Merge *merge, OfBookNode *node, const OfBookReplies *replies, Entry entry)
{
  OfScoring scoring = merge->batch->scoring ^ ((entry.flags & HAS_OTHER_RULE) != 0);
  OfBookSearch search = { 0, entry.move, entry.searched };
  gboolean recalls = (entry.flags & OF_ENTRY_RECALLS) != 0;
  gboolean taken = FALSE;

  if ((entry.flags & IS_NODE) != 0)
    {
      OfBookNode former = g_array_index (merge->batch->nodes, OfBookNode, entry.node);

      former.inside |= find_listed (merge, node->key, replies);
      hand_over_later (merge, replies, (OfBookHandover){ node->key, former.move, former.searched });
      taken = of_book_node_restore (node, replies, former);
    }
  else if ((entry.flags & IS_IMPORTED) != 0)
    search.covered = replies->legal & ~find_listed (merge, node->key, replies);
  else if (search.worth.origin != 0)
    search.covered = replies->legal & (entry.covered | ~replies->inside);
  else if ((entry.flags & OF_ENTRY_ADDS) != 0)
    {
      search = of_book_finder_recall (&merge->finder, node->key, scoring);
      recalls |= search.worth.origin != 0;
    }
  if (search.worth.origin != 0)
    {
      taken = of_book_node_offer (node, replies, search);
      if ((entry.flags & OF_ENTRY_IS_HANDED) == 0)
        hand_over_later (merge, replies, (OfBookHandover){ node->key, search.move, search.worth });
    }
  if ((entry.flags & IS_IMPORTED) != 0)
    taken |= of_book_node_offer_stated (node, replies, entry.stated);
  if (of_book_node_needs_search (node, replies))
    of_book_finder_search_outside (&merge->finder, node, replies, scoring);
  if (recalls)
    taken |= of_book_finder_recall_outside (&merge->finder, node, replies, scoring);
  return taken;
}

/* `row` is NULL for a position that is new. */
static void
visit (Merge *merge, const OfBookNode *row, Entry entry)
{
  OfBookNode old = row != NULL ? *row : of_book_node_blank (entry.key);
  OfBookNode node = old;
  gboolean adds = (entry.flags & OF_ENTRY_ADDS) != 0;
  OfBookReplies replies;

  if (row == NULL && !adds)
    return;
  if (merge->scan != NULL)
    of_book_replies_find (&replies, node.key, merge->below.values->len > 0 ? G_MAXUINT64 : 0,
                          find_in_index, &merge->below);
  else
    of_book_replies_find (&replies, node.key, G_MAXUINT64, of_book_find_worth, merge->sql);

  hand_over_later (merge, &replies, (OfBookHandover){ old.key, old.move, old.searched });
  of_book_node_admit (&node, &replies);

  gboolean taken = take_entry (merge, &node, &replies, entry);

  node.mine |= (adds || taken) && (entry.flags & OF_ENTRY_MINE) != 0;
  of_book_drop_refuted (merge->sql, &node, &replies);
  of_book_node_minimax (&node, &replies);

  merge->outcome->added += row == NULL;
  merge->outcome->deepened += taken && (!adds || (row != NULL && (entry.flags & IS_IMPORTED) != 0 &&
                                                  !has_same_searches (&node, &old)));
  merge->outcome->known += row != NULL && adds;
  merge->growth.positions += row == NULL;
  merge->growth.mine += node.mine - old.mine;

  gboolean shows = !is_same_worth (node.minimaxed, old.minimaxed);
  gboolean sees_further =
      (entry.flags & SEES_FURTHER) != 0 || (taken && of_book_can_refute (&node, 0));

  if (shows || node.mine != old.mine || node.inside != old.inside || node.leaders != old.leaders ||
      !has_same_searches (&node, &old))
    {
      of_book_node_save (merge->sql, &node);
      merge->changed = TRUE;
    }
  if (merge->scan != NULL)
    g_array_append_val (merge->values, ((Valued){ node.key, node.minimaxed }));
  else if (shows || sees_further)
    touch_parents (merge, node.key, shows, sees_further);
  if (merge->percent != NULL && ++merge->visited % 64 == 0)
    *merge->percent = (int) MIN (100, merge->first_percent + (100 - merge->first_percent) *
                                                                 merge->visited / merge->expected);
}

/* Visits the layer's rows that come before `entry`, or all for NULL. */
static void
sweep_up_to (Merge *merge, int empties, const Entry *entry)
{
  for (; merge->row != NULL && of_book_key_empties (merge->row->key) <= empties &&
         (entry == NULL || of_book_key_compare (merge->row, entry) < 0);
       merge->row = of_book_scan_next (merge->scan))
    visit (merge, merge->row, (Entry){ 0 });
}

static void
sweep_layer (Merge *merge, int empties, const GArray *entries)
{
  fill_index (&merge->below, merge->values);
  merge->values = g_array_new (FALSE, FALSE, sizeof (Valued));
  for (guint i = 0; i < entries->len && !of_sql_failed (merge->sql); i++)
    {
      const Entry *entry = &g_array_index (entries, Entry, i);

      sweep_up_to (merge, empties, entry);

      gboolean known = merge->row != NULL && of_book_key_equal (merge->row, entry);

      visit (merge, known ? merge->row : NULL, *entry);
      if (known)
        merge->row = of_book_scan_next (merge->scan);
    }
  sweep_up_to (merge, empties, NULL);
}

static void
visit_layer (Merge *merge, const GArray *entries)
{
  for (guint i = 0; i < entries->len && !of_sql_failed (merge->sql); i++)
    {
      Entry entry = g_array_index (entries, Entry, i);
      OfBookNode row;

      visit (merge, of_book_node_load (merge->sql, entry.key, &row) ? &row : NULL, entry);
    }
}

gboolean
of_book_batch_merge (OfBookBatch *batch, OfSql *sql, OfBookOutcome *outcome, atomic_int *percent)
{
  gint64 rows = of_book_get_size (sql).positions;
  Merge merge = { batch,
                  sql,
                  outcome,
                  { sql, of_book_quick_depth (batch->count), &batch->searcher },
                  new_layer (),
                  g_array_new (FALSE, FALSE, sizeof (OfBookHandover)),
                  .percent = percent,
                  .first_percent = percent != NULL ? *percent : 0,
                  .expected = MAX (batch->count, 1) };

  if ((gint64) batch->count * ROWS_PER_ENTRY > rows)
    {
      merge.scan = of_book_scan_new (sql);
      merge.row = of_book_scan_next (merge.scan);
      merge.values = g_array_new (FALSE, FALSE, sizeof (Valued));
      merge.expected += rows;
    }
  for (int empties = 0; empties < LAYERS; empties++)
    {
      sort_layer (batch, empties);

      GArray *entries = batch->layers[empties];

      batch->layers[empties] = new_layer ();
      batch->sorted[empties] = 0;
      if (merge.scan != NULL)
        sweep_layer (&merge, empties, entries);
      else
        visit_layer (&merge, entries);
      g_array_unref (merge.entries_below);
      merge.entries_below = entries;
    }
  batch->count = 0;
  of_book_change_size (sql, merge.growth);
  g_array_unref (merge.entries_below);
  g_clear_pointer (&merge.scan, of_book_scan_free);
  g_clear_pointer (&merge.values, g_array_unref);
  g_clear_pointer (&merge.below.values, g_array_unref);
  g_free (merge.below.slots);
  for (guint i = 0; i < merge.handovers->len; i++)
    of_book_hand_over (sql, g_array_index (merge.handovers, OfBookHandover, i), batch);
  g_array_unref (merge.handovers);
  g_array_set_size (batch->nodes, 0);
  /* This ends, as what has been handed down hands nothing on. */
  if (batch->count > 0)
    merge.changed |= of_book_batch_merge (batch, sql, &(OfBookOutcome){ 0 }, NULL);
  return merge.changed;
}
