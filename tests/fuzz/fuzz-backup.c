/* Restoring a backup. Checksums and SQLite would stop most changes to a file, so text describes a
 * sound one with odd values: its settings, and then lines of "TABLE COLUMN VALUE" to put in a
 * sample. Other input is the file itself. */

#include "fuzz.h"
#include "launch.h"
#include "of-backup.h"
#include "of-book-backup.h"
#include "of-book-batch.h"

static void
put_value (OfSql *sql, const char *line)
{
  g_auto (GStrv) words = g_strsplit (line, " ", 3);
  gint64 number;

  if (g_strv_length (words) < 3 ||
      !of_sql_int (sql,
                   "SELECT 1 FROM sqlite_master, pragma_table_info(?1) AS field "
                   "WHERE tbl_name = ?1 AND field.name = ?2 AND NOT field.pk",
                   "tt", words[0], words[1]))
    return;

  g_autofree char *update =
      g_strdup_printf ("UPDATE OR IGNORE [%s] SET [%s] = ?", words[0], words[1]);
  g_autofree char *text = g_strdelimit (g_strdup (words[2]), "\t", '\n');

  if (g_ascii_string_to_signed (text, 10, G_MININT64, G_MAXINT64, &number, NULL))
    of_sql_run (sql, update, "l", number);
  else
    of_sql_run (sql, update, "t", text);
}

static void
put_values (OfSql *sql, gpointer lines)
{
  of_sql_run (sql, "INSERT INTO start_lists VALUES ('list', 'Tiger', 'f5d6c3d3c4' || char(10))",
              "");
  for (char **line = lines; *line != NULL; line++)
    put_value (sql, *line);
}

/* Positions of the built-in book, so that nothing is searched. */
static void
put_book_values (OfSql *sql, gpointer lines)
{
  g_autoptr (OfBookBatch) batch = of_book_batch_new (OF_SCORING_WINNER);
  OfBoard board = of_position_start ().board;

  for (const char *move = "f5d6c3"; *move != '\0'; move += 2)
    {
      board = of_board_play (board, of_square_parse (move));
      of_book_batch_add_board (batch, board, OF_SCORING_WINNER, OF_ENTRY_ADDS | OF_ENTRY_MINE);
    }
  of_book_batch_merge (batch, sql, &(OfBookOutcome){ 0 }, NULL);
  for (char **line = lines; *line != NULL; line++)
    put_value (sql, *line);
}

static void
write_described (const char *path, GVariant *settings, char **lines)
{
  g_autoptr (GMappedFile) sample = g_mapped_file_new (SAMPLE, FALSE, NULL);
  g_autofree char *folder = scratch_path ("other");
  g_autoptr (OfDatabase) database = of_database_new (OF_DATABASE_PERSONAL, folder);
  g_autoptr (OfDatabase) book = of_database_new (OF_DATABASE_BOOK, folder);
  OfBackupAnnex annex = { book, of_book_back_up };

  g_mkdir_with_parents (folder, 0700);
  g_free (scratch_save ("other/personal.db", (const uint8_t *) g_mapped_file_get_contents (sample),
                        g_mapped_file_get_length (sample)));
  g_assert_true (of_database_run_sync (database, OF_ACCESS_WRITE, put_values, lines, NULL, NULL));
  g_assert_true (of_database_run_sync (book, OF_ACCESS_WRITE, put_book_values, lines, NULL, NULL));
  g_assert_true (of_backup_file_write (database, settings, &annex, path, NULL));
  g_free (annex.left_out);
  of_database_close (book);
  of_database_close (database);
  scratch_remove (folder);
}

static void
on_restored (GObject *context, GAsyncResult *result, gpointer is_done)
{
  g_autoptr (GError) error = NULL;

  if (!of_backup_finish (result, NULL, &error))
    g_assert_true (g_utf8_validate (error->message, -1, NULL));
  *(gboolean *) is_done = TRUE;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  OfContext *context = launch ();
  g_autofree char *path = scratch_save ("backup", data, size);
  g_autofree char *text = text_of (data, size);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (GVariant) settings =
      lines[0] != NULL ? g_variant_parse (G_VARIANT_TYPE_VARDICT, lines[0], NULL, NULL, NULL)
                       : NULL;
  gboolean is_done = FALSE;

  if (settings != NULL)
    write_described (path, settings, lines + 1);
  of_backup_restore_async (context, path, on_restored, &is_done);
  while (!is_done)
    g_main_context_iteration (NULL, TRUE);
  use_and_forget (context);
  return 0;
}
