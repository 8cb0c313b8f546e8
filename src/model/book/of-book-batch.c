#include "of-book-batch.h"

#include "of-book-file.h"
#include "of-book-handover.h"
#include "of-book-rival.h"

#include <errno.h>
#include <glib/gi18n.h>

#define LAYERS (OF_SQUARE_COUNT + 1)

/* Finding a position's parents and children costs about as much as passing over this many rows. */
#define ROWS_PER_ENTRY 25

/* More flags. */
#define HAS_OTHER_RULE (1 << 7) /* not the batch's */
#define IS_IMPORTED (1 << 6)

/* Packed, as an import holds millions. */
typedef struct __attribute__ ((packed))
{
  OfBookKey key;
  union
  {
    OfSquareSet covered;
    int stated; /* if it IS_IMPORTED */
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
  OfSearcher *searcher; /* NULL until it is needed */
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
  for (int i = 0; i < LAYERS; i++)
    batch->layers[i] = new_layer ();
  return batch;
}

void
of_book_batch_free (OfBookBatch *batch)
{
  for (int i = 0; i < LAYERS; i++)
    g_array_unref (batch->layers[i]);
  g_clear_pointer (&batch->searcher, of_searcher_free);
  g_free (batch);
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
        guint8 flags = kept->flags | entries[i].flags;

        if (of_worth_compare (entries[i].searched, kept->searched) > 0)
          *kept = entries[i];
        kept->flags = flags;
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

void
of_book_batch_add (OfBookBatch *batch, OfBoard board, OfSquareSet covered, OfSquare move,
                   OfWorth searched, OfBookEntryFlags flags)
{
  OfSymmetry way;
  OfBookKey key = of_book_key (board, &way);

  searched.depth = MIN (searched.depth, of_board_empty_count (board));
  append (batch, (Entry){ key,
                          { of_set_transform (covered, way) },
                          searched,
                          (gint8) of_square_transform (move, way),
                          flags });
}

void
of_book_batch_add_imported (OfBookBatch *batch, OfBoard board, OfSquare move, OfWorth searched,
                            int stated)
{
  GArray *layer = batch->layers[of_board_empty_count (board)];

  of_book_batch_add (batch, board, 0, move, searched, OF_ENTRY_ADDS | IS_IMPORTED);
  g_array_index (layer, Entry, layer->len - 1).stated = stated;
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
  int quick_depth;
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

static int
quick_depth (guint positions)
{
  int depth = 10;

  for (; positions > 300 && depth > 2; positions /= 6)
    depth -= 2;
  return depth;
}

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

static OfSquareSet
find_covered (const Merge *merge, const Entry *entry, const OfBookReplies *replies)
{
  OfSquareSet covered = replies->legal;

  if ((entry->flags & IS_IMPORTED) == 0)
    return covered & (entry->covered | ~replies->inside);
  OF_FOR_EACH_SQUARE (move, replies->inside)
    if (is_listed_below (merge, of_book_key_board (entry->key), move))
      covered ^= of_set_of (move);
  return covered;
}

/* The best of `moves`, or none if the engine cannot start. */
static OfWorth
search_quickly (Merge *merge, OfBoard board, OfSquareSet moves, OfScoring scoring, OfSquare *best)
{
  OfBookBatch *batch = merge->batch;
  OfSearchRequest request = { board, scoring, .only_moves = moves, .use_book = true,
                              .depth = merge->quick_depth };
  OfWorth kept = of_book_recall (merge->sql, board, scoring, moves, request.depth, best);
  OfSearchReport report;

  if (kept.origin != 0)
    return kept;
  if (batch->searcher == NULL)
    batch->searcher =
        of_searcher_new ((OfSearcherOptions){ .threads = 1, .hash_mb = 2, .play_hash_mb = 1 });
  if (batch->searcher == NULL)
    {
      of_sql_fail (merge->sql,
                   g_error_new (G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The engine could not start: %s"),
                                g_strerror (errno)));
      return (OfWorth){ 0 };
    }
  of_searcher_search (batch->searcher, &request, &report);
  *best = report.moves[0].move;
  return of_worth_of_move (&report.moves[0], scoring);
}

static void
search_outside (Merge *merge, OfBookNode *node, const OfBookReplies *replies, OfScoring scoring)
{
  OfBoard board = of_book_key_board (node->key);
  OfSquareSet outside = of_book_replies_outside (replies);
  OfSquare best;

  if (replies->legal == 0)
    node->searched = of_book_final_worth (board, scoring);
  if (outside == 0)
    return;

  OfWorth worth = search_quickly (merge, board, outside, scoring, &best);

  of_book_node_offer (node, replies, outside, best, worth);
}

/* Takes what analysis has found of single moves outside the book. Returns whether it did. */
static gboolean
recall_outside (Merge *merge, OfBookNode *node, const OfBookReplies *replies)
{
  OfBoard board = of_book_key_board (node->key);
  OfSquareSet rest = of_book_replies_outside (replies);
  OfWorth parts[OF_SQUARE_COUNT];
  OfSquare moves[OF_SQUARE_COUNT];
  int count = 0, best = 0;

  OF_FOR_EACH_SQUARE (move, of_book_replies_outside (replies))
    {
      OfWorth discs = of_book_rival_find (merge->sql, board, move, OF_SCORING_DISCS).worth;
      OfWorth winner = of_book_rival_find (merge->sql, board, move, OF_SCORING_WINNER).worth;

      moves[count] = move;
      parts[count] = of_worth_compare (discs, winner) > 0 ? discs : winner;
      if (of_worth_compare (parts[count], node->searched) <= 0)
        continue;
      if (of_book_prefers (parts[count], parts[best]))
        best = count;
      rest ^= of_set_of (move);
      count++;
    }
  /* The search still stands for the rest. */
  if (count == 0 || (rest != 0 && parts[best].value < node->searched.value &&
                     (node->move == OF_NO_SQUARE || of_set_has (rest, node->move))))
    return FALSE;
  parts[count] = node->searched;
  if (rest != 0 && parts[best].value < node->searched.value)
    {
      parts[count] = search_quickly (merge, board, rest, merge->batch->scoring, &moves[count]);
      if (parts[count].proofs == 0)
        parts[count].value = MIN (parts[count].value, node->searched.value);
      if (parts[count].value > parts[best].value)
        best = count;
    }
  node->covered = of_book_replies_outside (replies);
  node->move = moves[best];
  node->searched = of_book_best_of (parts, count + (rest != 0), of_book_key_empties (node->key));
  return TRUE;
}

static gboolean
is_same_worth (OfWorth a, OfWorth b)
{
  return memcmp (&a, &b, sizeof a) == 0;
}

static void
touch_parents (Merge *merge, OfBookKey key)
{
  g_autoptr (GArray) parents = g_array_new (FALSE, FALSE, sizeof (OfBookKey));

  of_book_find_parents (merge->sql, key, parents);
  for (guint i = 0; i < parents->len; i++)
    append (merge->batch, (Entry){ g_array_index (parents, OfBookKey, i), .move = OF_NO_SQUARE });
}

/* `row` is NULL for a position that is new. */
static void
visit (Merge *merge, const OfBookNode *row, Entry entry)
{
  OfBookNode old = row != NULL ? *row : (OfBookNode){ entry.key, .move = OF_NO_SQUARE };
  OfBookNode node = old;
  gboolean adds = (entry.flags & OF_ENTRY_ADDS) != 0;
  gboolean taken = FALSE;
  OfBookReplies replies;

  if (row == NULL && !adds)
    return;
  if (merge->scan != NULL)
    of_book_replies_find (&replies, node.key, merge->below.values->len > 0 ? G_MAXUINT64 : 0,
                          find_in_index, &merge->below);
  else
    of_book_replies_find (&replies, node.key, G_MAXUINT64, of_book_find_worth, merge->sql);

  if (of_set_has (replies.inside & ~old.inside, old.move))
    g_array_append_val (merge->handovers,
                        ((OfBookHandover){ old.key, old.move, old.searched, TRUE }));
  if (entry.searched.origin != 0)
    {
      OfSquareSet covered = find_covered (merge, &entry, &replies);

      if ((entry.flags & IS_IMPORTED) != 0 && covered == replies.legal)
        entry.searched.value = (gint16) entry.stated;
      if (of_set_has (replies.inside, entry.move))
        g_array_append_val (merge->handovers,
                            ((OfBookHandover){ node.key, entry.move, entry.searched }));
      taken = of_book_node_offer (&node, &replies, covered, entry.move, entry.searched);
    }
  if (of_book_node_needs_search (&node, &replies))
    search_outside (merge, &node, &replies,
                    merge->batch->scoring ^ ((entry.flags & HAS_OTHER_RULE) != 0));
  if ((entry.flags & OF_ENTRY_RECALLS) != 0)
    taken |= recall_outside (merge, &node, &replies);
  node.mine |= (adds || taken) && (entry.flags & OF_ENTRY_MINE) != 0;
  of_book_node_minimax (&node, &replies);

  merge->outcome->added += row == NULL;
  merge->outcome->deepened +=
      taken && (!adds || (row != NULL && (entry.searched.origin & OF_ORIGIN_IMPORTED) != 0 &&
                          !is_same_worth (node.searched, old.searched)));
  merge->outcome->known += row != NULL && adds;
  merge->growth.positions += row == NULL;
  merge->growth.mine += node.mine - old.mine;

  gboolean shows = !is_same_worth (node.minimaxed, old.minimaxed);

  if (shows || node.mine != old.mine || node.inside != old.inside || node.move != old.move ||
      node.covered != old.covered || !is_same_worth (node.searched, old.searched))
    {
      of_book_node_save (merge->sql, &node);
      merge->changed = TRUE;
    }
  if (merge->scan != NULL)
    g_array_append_val (merge->values, ((Valued){ node.key, node.minimaxed }));
  else if (shows)
    touch_parents (merge, node.key);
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
                  quick_depth (batch->count),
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
  /* These name no move inside the book, so they hand nothing on. */
  if (batch->count > 0)
    merge.changed |= of_book_batch_merge (batch, sql, &(OfBookOutcome){ 0 }, NULL);
  return merge.changed;
}
