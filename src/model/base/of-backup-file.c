#include "of-backup-file.h"

#include "of-replace.h"
#include "of-schema.h"
#include "of-sql-private.h"

#include <glib/gi18n.h>
#include <sys/stat.h>

#define KIND "personal"
#define MAX_BYTES (1000 * 1000 * 1000) /* unpacked */

/* The tables in which a row that is here already may yet gain from the backup's. */
static const struct
{
  const char *table;
  const char *change;
} gains[] = {
  { "records", "deleted = excluded.deleted WHERE excluded.deleted IS NULL" },
  { "claims", "(name, declined, decided) = (excluded.name, excluded.declined, excluded.decided) "
              "WHERE excluded.decided > decided" },
  { "theme_records", "solved = max(solved, excluded.solved)" },
  { "daily_tries",
    "moves = excluded.moves, score = excluded.score WHERE instr(excluded.moves, moves) = 1" },
  { "puzzle_record",
    "(seed, seen, solved, streak, skill) = (excluded.seed, excluded.seen, "
    "excluded.solved, excluded.streak, excluded.skill) WHERE excluded.seen > seen" },
};

static gpointer
refuse_size (GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                       _ ("A backup may hold up to 1000 MB."));
  return NULL;
}

/* NULL on a failure, or past MAX_BYTES. Takes `converter`. */
static GBytes *
convert (GInputStream *source, gpointer converter, GError **error)
{
  g_autoptr (GInputStream) stream = g_converter_input_stream_new (source, converter);
  g_autoptr (GByteArray) all = g_byte_array_new ();
  guint8 piece[65536];
  gssize count;

  g_object_unref (converter);
  while ((count = g_input_stream_read (stream, piece, sizeof piece, NULL, error)) > 0)
    if (g_byte_array_append (all, piece, count)->len > MAX_BYTES)
      return refuse_size (error);
  return count == 0 ? g_byte_array_free_to_bytes (g_steal_pointer (&all)) : NULL;
}

static void
take_copy (OfSql *sql, gpointer copy)
{
  *(OfSql **) copy = of_sql_copy (sql);
}

static GBytes *
pack (OfDatabase *database, GVariant *settings, OfBackupAnnex *annex, GError **error)
{
  g_autofree char *text = g_variant_print (settings, TRUE);
  OfSql *copy = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (of_database_run_sync (database, OF_ACCESS_READ, take_copy, &copy, NULL, error))
    {
      of_sql_run (copy, "CREATE TABLE backup (settings TEXT NOT NULL)", "");
      of_sql_run (copy, "INSERT INTO backup VALUES (?)", "t", text);
      of_sql_begin (copy, TRUE, NULL);
      if (annex != NULL)
        {
          g_clear_pointer (&annex->left_out, g_free);
          annex->back_up (annex->database, copy, &annex->left_out);
        }
      of_sql_run_script (copy, "COMMIT");
      bytes = of_sql_to_bytes (copy);
      of_sql_begin (copy, FALSE, NULL);
      of_sql_end (copy, error);
    }
  if (copy != NULL)
    of_sql_close (copy, TRUE);
  if (bytes == NULL)
    return NULL;
  if (g_bytes_get_size (bytes) > MAX_BYTES) /* it could not be restored */
    return refuse_size (error);

  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  return convert (stream, g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1), error);
}

static gboolean
is_beside (OfDatabase *database, const char *path, const char *name)
{
  g_autofree char *folder = g_path_get_dirname (of_database_get_path (database));
  g_autofree char *own = g_build_filename (folder, name, NULL);
  struct stat first, second;

  return stat (own, &first) == 0 && stat (path, &second) == 0 && first.st_dev == second.st_dev &&
         first.st_ino == second.st_ino;
}

gboolean
of_backup_file_write (OfDatabase *database, GVariant *settings, OfBackupAnnex *annex,
                      const char *path, GError **error)
{
  g_autoptr (GBytes) packed = pack (database, settings, annex, error);

  if (packed != NULL && path != NULL &&
      (is_beside (database, path, "personal.db") || is_beside (database, path, "imported.db") ||
       is_beside (database, path, "book.db")))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                           _ ("That file is the library itself. Choose another name."));
      return FALSE;
    }
  return packed != NULL && of_replace_file (path, g_bytes_get_data (packed, NULL),
                                            (gssize) g_bytes_get_size (packed), error);
}

static gpointer
refuse (GError **error, gboolean newer)
{
  g_set_error_literal (error, G_IO_ERROR,
                       newer ? G_IO_ERROR_NOT_SUPPORTED : G_IO_ERROR_INVALID_DATA,
                       newer ? _ ("The backup is from a newer version of Outflank.")
                             : _ ("The file is damaged, or is not a backup of Outflank."));
  return NULL;
}

/* A copy in memory. What is not gzip is taken for a plain copy of the database. */
static OfSql *
unpack (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GInputStream) stream = (GInputStream *) g_file_read (file, NULL, error);
  g_autoptr (GError) failure = NULL;

  if (stream == NULL)
    return NULL;

  g_autoptr (GBytes) bytes =
      convert (stream, g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP), &failure);

  if (bytes != NULL)
    return of_sql_from_bytes (bytes, path);
  if (g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE))
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return NULL;
    }

  OfSql *plain = of_sql_open_frozen (path);
  OfSql *copy = of_sql_copy (plain);

  of_sql_close (plain, FALSE);
  return copy;
}

/* Brings `backup` to today's version, and returns its settings. */
static GVariant *
prepare (OfSql *backup, GError **error)
{
  g_autoptr (GVariant) settings = NULL;
  g_autoptr (GError) failure = NULL;

  of_sql_begin (backup, TRUE, NULL);
  of_sql_check_pages (backup);
  if (of_schema_read_version (backup, KIND) == 0)
    of_sql_fail_as_damaged (backup);
  for (int version = of_schema_read_version (backup, KIND);
       version < of_schema_latest_version (KIND) && !of_sql_failed (backup); version++)
    of_schema_migrate (backup, KIND, version);
  /* Its studies in progress are no running program's, not even that of the one that made it. */
  of_sql_run (backup, "UPDATE study_parts SET run = ~run, place = 0", "");
  of_sql_run (backup, "CREATE TABLE IF NOT EXISTS backup AS SELECT '{}' AS settings", "");

  OfRows *rows = of_sql_query (backup, "SELECT ifnull(settings, '') FROM backup", "");

  if (of_rows_next (rows))
    settings = g_variant_parse (G_VARIANT_TYPE_VARDICT, of_rows_text (rows, 0), NULL, NULL, NULL);
  of_rows_free (rows);
  if (!of_sql_end (backup, &failure) || settings == NULL)
    return refuse (error, g_error_matches (failure, OF_DATABASE_ERROR, OF_DATABASE_ERROR_NEWER));
  return g_steal_pointer (&settings);
}

static void
add_table (OfSql *sql, OfSql *backup, const char *table)
{
  g_autoptr (OfRows) columns = of_sql_query (
      sql,
      "SELECT group_concat('[' || name || ']'), group_concat('?') FROM pragma_table_info(?1) WHERE "
      "name != 'id' OR NOT EXISTS (SELECT 1 FROM pragma_index_list(?1) WHERE [unique] AND "
      "origin != 'pk')",
      "t", table);
  const char *change = NULL;

  if (!of_rows_next (columns))
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (gains); i++)
    if (g_str_equal (gains[i].table, table))
      change = gains[i].change;

  g_autofree char *select =
      g_strdup_printf ("SELECT %s FROM [%s] NOT INDEXED", of_rows_text (columns, 0), table);
  g_autofree char *insert =
      g_strdup_printf ("INSERT INTO [%s] (%s) VALUES (%s) ON CONFLICT DO %s %s", table,
                       of_rows_text (columns, 0), of_rows_text (columns, 1),
                       change != NULL ? "UPDATE SET" : "NOTHING", change != NULL ? change : "");
  g_autoptr (OfRows) rows = of_sql_query (backup, select, "");

  of_sql_run_for_rows (sql, insert, rows);
}

static void
add_tables (OfSql *sql, gpointer backup)
{
  g_autoptr (OfRows) tables =
      of_sql_query (sql,
                    "SELECT name FROM sqlite_master WHERE type = 'table' AND "
                    "name NOT LIKE 'sqlite%' AND name != 'journal_marks'",
                    "");

  while (of_rows_next (tables))
    add_table (sql, backup, of_rows_text (tables, 0));
  /* A game may have been found not to be the player's. */
  of_sql_run (sql,
              "DELETE FROM mistakes WHERE review_line(review) IN "
              "(SELECT review_line(review) FROM records JOIN claims USING (seed) WHERE declined)",
              "");
  of_sql_run (sql, "DELETE FROM records WHERE seed IN (SELECT seed FROM claims WHERE declined)",
              "");
  /* A game may have been played on since. */
  of_sql_run (sql,
              "DELETE FROM records WHERE outcome = 0 AND kind IN ('level', 'two-players') AND "
              "EXISTS (SELECT 1 FROM records AS later WHERE later.seed = records.seed AND "
              "later.id != records.id AND later.deleted IS NULL AND "
              "instr(later.line, records.line) = 1)",
              "");
}

/* A path beside the database that is not in use. */
static char *
name_copy (OfDatabase *database, const char *stem, const char *extension)
{
  g_autofree char *folder = g_path_get_dirname (of_database_get_path (database));
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *stamp = g_date_time_format (now, "%F-%H%M%S-%f");

  return g_strdup_printf ("%s/%s-%s%s", folder, stem, stamp, extension);
}

static gboolean
keep_what_is_there (OfDatabase *database, GVariant *settings, OfBackupAnnex *annex,
                    const char *path, GError **error)
{
  g_autofree char *aside = name_copy (database, "personal-damaged", ".db");
  g_autoptr (GError) failure = NULL;

  /* The file may have been damaged since it was opened. */
  of_database_close (database);
  if (of_backup_file_write (database, settings, annex, path, &failure))
    return TRUE;
  if (g_error_matches (failure, OF_DATABASE_ERROR, OF_DATABASE_ERROR_DAMAGED))
    return of_database_set_aside (database, aside, error) &&
           of_backup_file_write (database, settings, annex, path, error);
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

static gboolean
restore_annex (OfBackupAnnex *annex, OfSql *backup, GError **error)
{
  g_autoptr (GError) failure = NULL;

  if (annex == NULL || annex->restore (annex->database, backup, &failure))
    return TRUE;
  if (!g_error_matches (failure, OF_DATABASE_ERROR, OF_DATABASE_ERROR_DAMAGED))
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }

  g_autofree char *aside = name_copy (annex->database, "book-damaged", ".db");

  return of_database_set_aside (annex->database, aside, error) &&
         annex->restore (annex->database, backup, error);
}

GVariant *
of_backup_file_restore (OfDatabase *database, GVariant *settings, OfBackupAnnex *annex,
                        const char *path, char **kept, GError **error)
{
  OfSql *backup = unpack (path, error);

  if (backup == NULL)
    return NULL;

  GVariant *restored = prepare (backup, error);

  *kept = name_copy (database, "before-restore", OF_BACKUP_EXTENSION);
  if (restored != NULL &&
      (!keep_what_is_there (database, settings, annex, *kept, error) ||
       !restore_annex (annex, backup, error) ||
       !of_database_run_sync (database, OF_ACCESS_WRITE, add_tables, backup, NULL, error)))
    g_clear_pointer (&restored, g_variant_unref);
  of_sql_close (backup, TRUE);
  return restored;
}
