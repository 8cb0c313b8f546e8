#include "of-book-store.h"

#include "of-book-types.h"
#include "of-kept.h"

#define COLUMNS OF_BOOK_NODE_COLUMNS ", inside, minimaxed"
#define AT_KEY "WHERE empties = ? AND occupied = ? AND own = ?"
#define KEY_VALUES(key) of_book_key_empties (key), (gint64) (key).occupied, (gint64) (key).own
#define SCAN_ROWS 1024

static OfSquare
read_move (OfRows *rows, int column)
{
  gint64 move = of_rows_int (rows, column);

  return move >= 0 && move < OF_SQUARE_COUNT ? (OfSquare) move : OF_NO_SQUARE;
}

OfBookNode
of_book_node_read (OfRows *rows)
{
  OfBookKey key = { of_rows_int (rows, 0), of_rows_int (rows, 1) & of_rows_int (rows, 0) };

  return (OfBookNode){
    .key = key,
    .mine = of_rows_int (rows, 2) != 0,
    .move = read_move (rows, 3),
    .searched = of_worth_unpack (of_rows_int (rows, 4)),
    .wider = { of_rows_int (rows, 5), read_move (rows, 6),
               of_worth_unpack (of_rows_int (rows, 7)) },
    .leaders = of_rows_int (rows, 8),
  };
}

static OfBookNode
read_node (OfRows *rows)
{
  OfBookNode node = of_book_node_read (rows);

  node.inside = of_rows_int (rows, 9);
  node.minimaxed = of_worth_unpack (of_rows_int (rows, 10));
  return node;
}

gboolean
of_book_node_load (OfSql *sql, OfBookKey key, OfBookNode *node)
{
  g_autoptr (OfRows) rows =
      of_sql_query (sql, "SELECT " COLUMNS " FROM book_positions " AT_KEY, "ill", KEY_VALUES (key));

  if (!of_rows_next (rows))
    return FALSE;
  *node = read_node (rows);
  return TRUE;
}

void
of_book_node_save (OfSql *sql, const OfBookNode *node)
{
  of_sql_run (sql, "REPLACE INTO book_positions VALUES (?,?,?,?,?,?,?,?,?,?,?,?)", "illiillillll",
              KEY_VALUES (node->key), node->mine, node->move, of_worth_pack (node->searched),
              (gint64) node->wider.covered, node->wider.move, of_worth_pack (node->wider.worth),
              (gint64) node->leaders, (gint64) node->inside, of_worth_pack (node->minimaxed));
}

void
of_book_node_delete (OfSql *sql, OfBookKey key)
{
  of_sql_run (sql, "DELETE FROM book_positions " AT_KEY, "ill", KEY_VALUES (key));
}

OfWorth
of_book_find_worth (OfBookKey key, gpointer sql)
{
  return of_worth_unpack (
      of_sql_int (sql, "SELECT minimaxed FROM book_positions " AT_KEY, "ill", KEY_VALUES (key)));
}

void
of_book_node_load_replies (OfSql *sql, const OfBookNode *node, OfBookReplies *replies)
{
  of_book_replies_find (replies, node->key, node->inside, of_book_find_worth, sql);
}

/* Those where a move on `square` gives `after`, as it is turned. */
static void
find_parents_by (OfSql *sql, OfBoard after, OfSquare square, GArray *parents)
{
  OfBookKey key = { (after.own | after.opponent) ^ of_set_of (square) };
  g_autoptr (OfRows) rows = of_sql_query (
      sql, "SELECT own FROM book_positions WHERE empties = ? AND occupied = ? AND own & ? = 0",
      "ill", of_book_key_empties (key), (gint64) key.occupied, (gint64) after.own);

  while (of_rows_next (rows))
    {
      key.own = of_rows_int (rows, 0);

      OfBoard board = of_book_key_board (key);
      OfSquareSet flips = of_board_flips (board, square);

      if (flips != 0 && of_board_equal (of_board_apply (board, square, flips), after))
        g_array_append_val (parents, key);
    }
}

static void
find_parents_of (OfSql *sql, OfBoard after, GArray *parents)
{
  OF_FOR_EACH_SQUARE (square, after.opponent & of_set_neighbors (after.opponent))
    {
      OfSquareSet before = (after.own | after.opponent) ^ of_set_of (square);
      OfSquareSet least = of_book_key ((OfBoard){ before, 0 }, NULL).occupied;

      for (OfSymmetry way = 0; way < OF_SYMMETRY_COUNT; way++)
        if (of_set_transform (before, way) == least)
          find_parents_by (sql, of_board_transform (after, way), of_square_transform (square, way),
                           parents);
    }
}

void
of_book_find_parents (OfSql *sql, OfBookKey key, GArray *parents)
{
  OfBoard board = of_book_key_board (key);

  find_parents_of (sql, board, parents);
  if (of_board_moves (board) != 0 && of_board_moves (of_board_pass (board)) == 0)
    find_parents_of (sql, of_board_pass (board), parents);
}

void
of_book_node_list_children (const OfBookNode *node, GArray *children)
{
  OfBoard board = of_book_key_board (node->key);

  OF_FOR_EACH_SQUARE (move, node->inside & of_board_moves (board))
    {
      OfBookKey child = of_book_key_after (board, move, NULL);

      g_array_append_val (children, child);
    }
}

OfWorth
of_book_recall (OfSql *sql, OfBoard board, OfScoring scoring, OfSquareSet moves, int depth,
                OfSquare *best)
{
  OfSymmetry way;
  OfKnown known = of_kept_read (sql, (OfPlace){ of_board_canonical (board, &way), scoring });
  gboolean suffices = known.worth.proofs != 0 ||
                      (known.worth.depth >= depth && depth < of_board_empty_count (board));

  *best = known.line.length > 0
              ? of_square_transform (known.line.moves[0], of_symmetry_inverse (way))
              : OF_NO_SQUARE;
  return suffices && of_set_has (moves, *best) ? known.worth : (OfWorth){ 0 };
}

struct OfBookScan
{
  OfSql *sql;
  int count; /* -1 at first */
  int next;
  OfBookNode nodes[SCAN_ROWS];
};

OfBookScan *
of_book_scan_new (OfSql *sql)
{
  OfBookScan *scan = g_new0 (OfBookScan, 1);

  scan->sql = sql;
  scan->count = -1;
  return scan;
}

void
of_book_scan_free (OfBookScan *scan)
{
  g_free (scan);
}

const OfBookNode *
of_book_scan_next (OfBookScan *scan)
{
  if (scan->count < 0 || scan->next == SCAN_ROWS)
    {
      OfBookKey last = scan->nodes[SCAN_ROWS - 1].key;
      g_autoptr (OfRows) rows = of_sql_query (
          scan->sql,
          "SELECT " COLUMNS " FROM book_positions WHERE (empties, occupied, own) > (?, ?, ?) "
          "ORDER BY empties, occupied, own",
          "ill", scan->count < 0 ? -1 : of_book_key_empties (last), (gint64) last.occupied,
          (gint64) last.own);

      scan->count = scan->next = 0;
      while (scan->count < SCAN_ROWS && of_rows_next (rows))
        scan->nodes[scan->count++] = read_node (rows);
    }
  return scan->next < scan->count ? &scan->nodes[scan->next++] : NULL;
}

OfBookSize
of_book_get_size (OfSql *sql)
{
  return (OfBookSize){ of_sql_int (sql, "SELECT positions FROM book_size", ""),
                       of_sql_int (sql, "SELECT mine FROM book_size", "") };
}

void
of_book_change_size (OfSql *sql, OfBookSize change)
{
  if (change.positions != 0 || change.mine != 0)
    of_sql_run (sql, "UPDATE book_size SET positions = positions + ?, mine = mine + ?", "ll",
                change.positions, change.mine);
}

guint32
of_book_source_origin (const char *name)
{
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, name, -1);

  digest[2 * sizeof (guint32)] = '\0';
  return (guint32) g_ascii_strtoull (digest, NULL, 16) | OF_ORIGIN_IMPORTED;
}

void
of_book_source_save (OfSql *sql, const char *name)
{
  of_sql_run (sql, "REPLACE INTO book_sources VALUES (?, ?)", "lt",
              (gint64) of_book_source_origin (name), name);
}

void
of_book_source_load (OfSql *sql, guint32 origin, char *name)
{
  const char *end;

  name[0] = '\0';
  if ((origin & OF_ORIGIN_IMPORTED) == 0)
    return;

  g_autoptr (OfRows) rows =
      of_sql_query (sql, "SELECT name FROM book_sources WHERE origin = ?", "l", (gint64) origin);

  if (of_rows_next (rows))
    g_strlcpy (name, of_rows_text (rows, 0), OF_MAX_SOURCE_BYTES);
  g_utf8_validate (name, -1, &end);
  name[end - name] = '\0';
}
