#include "of-book-backup.h"

#include "of-book-moves.h"
#include "of-book-tasks.h"
#include "of-phrases.h"

#include <glib/gi18n.h>

typedef struct
{
  OfSql *backup;
  char *left_out;
} Packing;

static void
pack_node (OfSql *backup, const OfBookNode *node)
{
  of_sql_run (backup, "INSERT OR IGNORE INTO backup_book VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
              "lliillill", (gint64) node->key.occupied, (gint64) node->key.own, node->mine,
              node->move, of_worth_pack (node->searched), (gint64) node->wider.covered,
              node->wider.move, of_worth_pack (node->wider.worth), (gint64) node->leaders);
}

/* Without their values, those of the player's own positions would come out differently. */
static void
pack_imported_children (OfSql *sql, OfSql *backup, const OfBookNode *node)
{
  g_autoptr (GArray) children = g_array_new (FALSE, FALSE, sizeof (OfBookKey));
  OfBookNode child;

  of_book_node_list_children (node, children);
  for (guint i = 0; i < children->len; i++)
    if (of_book_node_load (sql, g_array_index (children, OfBookKey, i), &child) && !child.mine)
      {
        OfBookMoves moves;

        of_book_read_moves (sql, of_book_key_board (child.key), OF_SCORING_WINNER, &moves);

        gboolean is_named = moves.count > 0 && moves.position.origin == 0 &&
                            moves.moves[0].worth.value == child.minimaxed.value &&
                            (child.minimaxed.proofs & ~moves.moves[0].worth.proofs) == 0;
        OfBookNode stub = of_book_node_blank (child.key);

        stub.wider = (OfBookSearch){ G_MAXUINT64, is_named ? moves.moves[0].move : OF_NO_SQUARE,
                                     child.minimaxed };
        stub.move = stub.wider.move;
        stub.searched = is_named ? child.minimaxed : (OfWorth){ 0 };
        pack_node (backup, &stub);
      }
}

static char *
describe_imported (const GPtrArray *names, guint count)
{
  g_autofree char *list = of_phrase_list ((const char *const *) names->pdata, names->len);

  return g_strdup_printf (
      ngettext ("%'u imported position of the opening book is left out. Keep its source: %s.",
                "%'u imported positions of the opening book are left out. Keep their source: %s.",
                count),
      count, list);
}

static void
pack (OfSql *sql, gpointer data)
{
  Packing *packing = data;
  OfBookSize size = of_book_get_size (sql);
  g_autoptr (OfBookScan) scan = of_book_scan_new (sql);
  g_autoptr (OfRows) sources =
      of_sql_query (sql, "SELECT name FROM book_sources ORDER BY name", "");
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  of_sql_run (packing->backup,
              "CREATE TABLE backup_book (" OF_BOOK_NODE_COLUMNS ", "
              "PRIMARY KEY (occupied, own)) WITHOUT ROWID",
              "");
  of_sql_run (packing->backup, "CREATE TABLE backup_book_sources (name)", "");
  while (of_rows_next (sources))
    {
      g_ptr_array_add (names, g_strdup (of_rows_text (sources, 0)));
      of_sql_run (packing->backup, "INSERT INTO backup_book_sources VALUES (?)", "t",
                  of_rows_text (sources, 0));
    }
  for (const OfBookNode *node; size.mine > 0 && (node = of_book_scan_next (scan)) != NULL;)
    if (node->mine)
      {
        pack_node (packing->backup, node);
        if (size.positions > size.mine)
          pack_imported_children (sql, packing->backup, node);
      }
  if (size.positions > size.mine)
    packing->left_out = describe_imported (names, size.positions - size.mine);
}

void
of_book_back_up (OfDatabase *book, OfSql *backup, char **left_out)
{
  Packing packing = { backup };
  g_autoptr (GError) error = NULL;

  if (!g_file_test (of_database_get_path (book), G_FILE_TEST_EXISTS))
    return;
  if (!of_database_run_sync (book, OF_ACCESS_READ, pack, &packing, NULL, &error))
    {
      /* A file that will never be readable must not keep the rest from being backed up. */
      if (g_error_matches (error, OF_DATABASE_ERROR, OF_DATABASE_ERROR_FAILED))
        of_sql_fail (backup, g_error_copy (error));
      of_sql_run (backup, "DROP TABLE IF EXISTS backup_book", "");
      g_free (packing.left_out);
      packing.left_out = g_strdup_printf (_ ("The opening book is left out. %s"), error->message);
    }
  *left_out = packing.left_out;
}

/* FALSE if one of them cannot be a position of the book. */
static gboolean
unpack_rows (OfSql *backup, OfBookBatch *batch)
{
  g_autoptr (OfRows) rows =
      of_sql_query (backup, "SELECT " OF_BOOK_NODE_COLUMNS " FROM backup_book", "");

  while (of_rows_next (rows))
    {
      OfBookNode node = of_book_node_read (rows);
      OfBookKey key = of_book_key_past_pass (of_book_key_board (node.key), NULL);

      if (!of_book_key_equal (&key, &node.key))
        return FALSE;
      of_book_batch_add_node (batch, &node);
    }
  return TRUE;
}

static void
unpack (OfSql *sql, gpointer backup)
{
  g_autoptr (OfBookBatch) batch = of_book_batch_new (OF_SCORING_WINNER);
  g_autoptr (OfRows) sources =
      of_sql_query (backup, "SELECT ifnull(name, '') FROM backup_book_sources", "");

  while (of_rows_next (sources))
    of_book_source_save (sql, of_rows_text (sources, 0));
  if (!unpack_rows (backup, batch) || of_sql_failed (backup))
    of_sql_fail (sql,
                 g_error_new_literal (G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                                      _ ("The file is damaged, or is not a backup of Outflank.")));
  else
    of_book_batch_merge (batch, sql, &(OfBookOutcome){ 0 }, NULL);
}

gboolean
of_book_restore (OfDatabase *book, OfSql *backup, GError **error)
{
  return of_sql_int (backup, "SELECT count(*) FROM sqlite_master WHERE name = 'backup_book'", "") ==
             0 ||
         of_database_run_sync (book, OF_ACCESS_WRITE, unpack, backup, NULL, error);
}
