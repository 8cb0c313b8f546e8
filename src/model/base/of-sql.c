#include "of-sql-private.h"

#include "of-sql-functions.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sqlite3.h>

#define BUSY_TIMEOUT_MS 60000
#define HURRIED_TIMEOUT_MS 250
#define BUSY_PAUSE_MS 5
#define STEPS_BETWEEN_CANCEL_CHECKS 2000

struct OfSql
{
  sqlite3 *connection;
  char *name;             /* for messages */
  GHashTable *statements; /* text → OfRows that is not in use */
  GCancellable *cancellable;
  GCancellable *hurry;
  GError *error;
};

struct OfRows
{
  OfSql *sql;
  sqlite3_stmt *statement; /* NULL after a failure */
};

/* clang-format off */
G_DEFINE_QUARK (of-database-error-quark, of_database_error)
/* clang-format on */

void
of_sql_fail (OfSql *sql, GError *error)
{
  if (sql->error == NULL)
    sql->error = error;
  else
    g_error_free (error);
}

gboolean
of_sql_failed (const OfSql *sql)
{
  return sql->error != NULL;
}

gboolean
of_sql_is_book (OfSql *sql)
{
  return g_str_has_suffix (sql->name, "/book.db");
}

void
of_sql_fail_as_damaged (OfSql *sql)
{
  of_sql_fail (sql,
               g_error_new (OF_DATABASE_ERROR, OF_DATABASE_ERROR_DAMAGED,
                            of_sql_is_book (sql)
                                ? _ ("The opening book is damaged. “%s” has been left as it is.")
                                : _ ("The library is damaged. “%s” has been left as it is."),
                            sql->name));
}

static gboolean
is_in_read_only_folder (OfSql *sql)
{
  g_autofree char *folder = g_path_get_dirname (sql->name);

  return faccessat (AT_FDCWD, folder, W_OK, AT_EACCESS) != 0 && (errno == EACCES || errno == EROFS);
}

static void
check (OfSql *sql, int status)
{
  if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE || of_sql_failed (sql))
    return;
  if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB)
    of_sql_fail_as_damaged (sql);
  else if (status == SQLITE_FULL)
    sql->error = g_error_new_literal (
        OF_DATABASE_ERROR, OF_DATABASE_ERROR_FAILED,
        of_sql_is_book (sql) ? _ ("The opening book could not be changed: the disk is full.")
                             : _ ("The library could not be changed: the disk is full."));
  else if (status == SQLITE_READONLY || (status == SQLITE_CANTOPEN && is_in_read_only_folder (sql)))
    sql->error = g_error_new (OF_DATABASE_ERROR, OF_DATABASE_ERROR_FAILED,
                              of_sql_is_book (sql)
                                  ? _ ("The opening book could not be changed: “%s” is read-only.")
                                  : _ ("The library could not be changed: “%s” is read-only."),
                              sql->name);
  else if (!g_cancellable_set_error_if_cancelled (sql->cancellable, &sql->error))
    sql->error =
        g_error_new (OF_DATABASE_ERROR, OF_DATABASE_ERROR_FAILED,
                     of_sql_is_book (sql) ? _ ("Could not use the opening book: %s (“%s”).")
                                          : _ ("Could not use the library: %s (“%s”)."),
                     sqlite3_errmsg (sql->connection), sql->name);
}

static int
is_cancelled (void *data)
{
  const OfSql *sql = data;

  return g_cancellable_is_cancelled (sql->cancellable);
}

/* Unlike SQLite's own time-out, this can be cancelled. */
static int
wait_for_lock (void *data, int attempts)
{
  OfSql *sql = data;
  int timeout = g_cancellable_is_cancelled (sql->hurry) ? HURRIED_TIMEOUT_MS : BUSY_TIMEOUT_MS;

  if (is_cancelled (sql) || attempts >= timeout / BUSY_PAUSE_MS)
    return FALSE;
  sqlite3_sleep (BUSY_PAUSE_MS);
  return TRUE;
}

static void
finalize_rows (gpointer data)
{
  OfRows *rows = data;

  sqlite3_finalize (rows->statement);
  g_free (rows);
}

static OfSql *
connect_to (const char *location, int flags, const char *name)
{
  OfSql *sql = g_new0 (OfSql, 1);

  sql->name = g_filename_display_name (name);
  sql->statements = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, finalize_rows);
  check (sql, sqlite3_open_v2 (location, &sql->connection, flags | SQLITE_OPEN_NOMUTEX, NULL));
  if (of_sql_failed (sql))
    return sql;
  of_sql_functions_add (sql->connection);
  sqlite3_busy_handler (sql->connection, wait_for_lock, sql);
  sqlite3_progress_handler (sql->connection, STEPS_BETWEEN_CANCEL_CHECKS, is_cancelled, sql);
  return sql;
}

OfSql *
of_sql_open (const char *path)
{
  return connect_to (path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, path);
}

OfSql *
of_sql_open_frozen (const char *path)
{
  if (g_access (path, F_OK) != 0 && errno != EACCES)
    return connect_to (":memory:", SQLITE_OPEN_READWRITE, path);

  g_autofree char *log = g_strconcat (path, "-wal", NULL);
  g_autofree char *escaped = g_uri_escape_string (path, "/", FALSE);
  /* "immutable" would overlook a log, and anything else would want to make one. */
  g_autofree char *uri = g_strconcat (
      "file:", escaped, g_access (log, F_OK) == 0 ? "?vfs=unix-none" : "?immutable=1", NULL);
  OfSql *sql = connect_to (uri, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, path);

  /* This keeps the log's index in memory, rather than in another file. */
  of_sql_run_script (sql, "PRAGMA locking_mode = EXCLUSIVE");
  return sql;
}

OfSql *
of_sql_copy (OfSql *source)
{
  OfSql *copy = connect_to (":memory:", SQLITE_OPEN_READWRITE, source->name);
  sqlite3_backup *backup = NULL;

  if (of_sql_failed (source))
    of_sql_fail (copy, g_error_copy (source->error));
  if (!of_sql_failed (copy))
    backup = sqlite3_backup_init (copy->connection, "main", source->connection, "main");
  if (backup != NULL)
    check (copy, sqlite3_backup_step (backup, -1));
  check (copy, backup != NULL ? sqlite3_backup_finish (backup) : SQLITE_ERROR);
  return copy;
}

GBytes *
of_sql_to_bytes (OfSql *sql)
{
  sqlite3_int64 size = 0;
  guchar *data = of_sql_failed (sql) ? NULL : sqlite3_serialize (sql->connection, "main", &size, 0);

  if (data == NULL)
    {
      check (sql, SQLITE_NOMEM);
      return NULL;
    }
  /* These say that there is a log, in the copy of a file that had one. */
  data[18] = data[19] = 1;
  return g_bytes_new_with_free_func (data, size, sqlite3_free, data);
}

OfSql *
of_sql_from_bytes (GBytes *bytes, const char *name)
{
  OfSql *sql = connect_to (":memory:", SQLITE_OPEN_READWRITE, name);
  sqlite3_int64 size = (sqlite3_int64) g_bytes_get_size (bytes);
  guchar *data = of_sql_failed (sql) ? NULL : sqlite3_malloc64 (size);

  if (data == NULL)
    check (sql, SQLITE_NOMEM);
  else
    check (sql, sqlite3_deserialize (
                    sql->connection, "main", memcpy (data, g_bytes_get_data (bytes, NULL), size),
                    size, size, SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE));
  return sql;
}

void
of_sql_check_pages (OfSql *sql)
{
  g_autoptr (OfRows) rows = of_sql_query (sql, "PRAGMA quick_check(1)", "");

  if (of_rows_next (rows) && g_strcmp0 (of_rows_text (rows, 0), "ok") != 0)
    of_sql_fail_as_damaged (sql);
}

void
of_sql_run_for_rows (OfSql *sql, const char *statement, OfRows *rows)
{
  while (!of_sql_failed (sql) && of_rows_next (rows))
    {
      g_autoptr (OfRows) run = of_sql_query (sql, statement, "");

      for (int i = 0; i < sqlite3_column_count (rows->statement) && !of_sql_failed (sql); i++)
        check (sql, sqlite3_bind_value (run->statement, i + 1,
                                        sqlite3_column_value (rows->statement, i)));
      of_rows_next (run);
    }
  if (of_sql_failed (rows->sql))
    of_sql_fail (sql, g_error_copy (rows->sql->error));
}

const char *
of_sql_get_name (OfSql *sql)
{
  return sql->name;
}

void
of_sql_close (OfSql *sql, gboolean sound)
{
  g_hash_table_unref (sql->statements);
  if (!sound && sql->connection != NULL)
    sqlite3_db_config (sql->connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
  sqlite3_close (sql->connection);
  g_clear_error (&sql->error);
  g_free (sql->name);
  g_free (sql);
}

void
of_sql_run_script (OfSql *sql, const char *script)
{
  if (!of_sql_failed (sql))
    check (sql, sqlite3_exec (sql->connection, script, NULL, NULL, NULL));
}

/* SQLite does not wait for the lock here, which matters when two programs make the file at once. */
void
of_sql_use_log (OfSql *sql, gboolean log)
{
  const char *statement = log ? "PRAGMA journal_mode = WAL" : "PRAGMA journal_mode = DELETE";
  int attempts = 0;
  int status;

  if (of_sql_failed (sql))
    return;
  do
    status = sqlite3_exec (sql->connection, statement, NULL, NULL, NULL);
  while (status == SQLITE_BUSY && wait_for_lock (sql, attempts++));
  check (sql, status);
}

void
of_sql_set_hurry (OfSql *sql, GCancellable *hurry)
{
  sql->hurry = hurry;
}

void
of_sql_begin (OfSql *sql, gboolean write, GCancellable *cancellable)
{
  sql->cancellable = cancellable;
  of_sql_run_script (sql, write ? "BEGIN IMMEDIATE" : "BEGIN");
}

gboolean
of_sql_end (OfSql *sql, GError **error)
{
  sql->cancellable = NULL;
  of_sql_run_script (sql, "COMMIT");
  if (!of_sql_failed (sql))
    return TRUE;
  if (sql->connection != NULL && !sqlite3_get_autocommit (sql->connection))
    sqlite3_exec (sql->connection, "ROLLBACK", NULL, NULL, NULL);
  g_propagate_error (error, g_steal_pointer (&sql->error));
  return FALSE;
}

static int
bind_bytes (sqlite3_stmt *statement, int index, GBytes *bytes)
{
  if (bytes == NULL)
    return sqlite3_bind_null (statement, index);
  if (g_bytes_get_size (bytes) == 0)
    return sqlite3_bind_zeroblob (statement, index, 0);
  return sqlite3_bind_blob64 (statement, index, g_bytes_get_data (bytes, NULL),
                              g_bytes_get_size (bytes), SQLITE_TRANSIENT);
}

static OfRows *
start (OfSql *sql, const char *text, const char *types, va_list values)
{
  OfRows *rows = NULL;

  if (!g_hash_table_steal_extended (sql->statements, text, NULL, (gpointer *) &rows))
    {
      rows = g_new0 (OfRows, 1);
      rows->sql = sql;
      if (!of_sql_failed (sql))
        check (sql, sqlite3_prepare_v2 (sql->connection, text, -1, &rows->statement, NULL));
    }
  for (int index = 1; types[index - 1] != '\0' && !of_sql_failed (sql); index++)
    switch (types[index - 1])
      {
      case 'i':
        check (sql, sqlite3_bind_int (rows->statement, index, va_arg (values, int)));
        break;
      case 'l':
        check (sql, sqlite3_bind_int64 (rows->statement, index, va_arg (values, gint64)));
        break;
      case 'd':
        check (sql, sqlite3_bind_double (rows->statement, index, va_arg (values, double)));
        break;
      case 't':
        check (sql, sqlite3_bind_text (rows->statement, index, va_arg (values, const char *), -1,
                                       SQLITE_TRANSIENT));
        break;
      case 'b':
        check (sql, bind_bytes (rows->statement, index, va_arg (values, GBytes *)));
        break;
      default:
        g_assert_not_reached ();
      }
  return rows;
}

OfRows *
of_sql_query (OfSql *sql, const char *statement, const char *types, ...)
{
  va_list values;
  OfRows *rows;

  va_start (values, types);
  rows = start (sql, statement, types, values);
  va_end (values);
  return rows;
}

int
of_sql_run (OfSql *sql, const char *statement, const char *types, ...)
{
  va_list values;
  OfRows *rows;

  va_start (values, types);
  rows = start (sql, statement, types, values);
  va_end (values);
  of_rows_next (rows);
  of_rows_free (rows);
  return of_sql_failed (sql) ? 0 : sqlite3_changes (sql->connection);
}

gint64
of_sql_int (OfSql *sql, const char *statement, const char *types, ...)
{
  va_list values;
  OfRows *rows;
  gint64 result;

  va_start (values, types);
  rows = start (sql, statement, types, values);
  va_end (values);
  result = of_rows_next (rows) ? of_rows_int (rows, 0) : 0;
  of_rows_free (rows);
  return result;
}

gint64
of_sql_last_id (OfSql *sql)
{
  return sqlite3_last_insert_rowid (sql->connection);
}

gint64
of_identity_new (void)
{
  g_autoptr (GRand) random = g_rand_new (); /* the global one can be seeded */

  return (gint64) ((guint64) g_rand_int (random) << 32 | g_rand_int (random));
}

void
of_rows_free (OfRows *rows)
{
  if (rows->statement == NULL)
    {
      g_free (rows);
      return;
    }
  sqlite3_reset (rows->statement);
  sqlite3_clear_bindings (rows->statement);
  g_hash_table_replace (rows->sql->statements, (char *) sqlite3_sql (rows->statement), rows);
}

gboolean
of_rows_next (OfRows *rows)
{
  int status;

  if (of_sql_failed (rows->sql))
    return FALSE;
  status = sqlite3_step (rows->statement);
  check (rows->sql, status);
  return status == SQLITE_ROW;
}

gboolean
of_rows_is_null (OfRows *rows, int column)
{
  return sqlite3_column_type (rows->statement, column) == SQLITE_NULL;
}

gint64
of_rows_int (OfRows *rows, int column)
{
  return sqlite3_column_int64 (rows->statement, column);
}

const char *
of_rows_text (OfRows *rows, int column)
{
  return (const char *) sqlite3_column_text (rows->statement, column);
}

const void *
of_rows_blob (OfRows *rows, int column, gsize *size)
{
  const void *blob = sqlite3_column_blob (rows->statement, column);

  *size = sqlite3_column_bytes (rows->statement, column);
  return blob;
}

GBytes *
of_rows_bytes (OfRows *rows, int column)
{
  gsize size;
  const void *blob = of_rows_blob (rows, column, &size);

  return of_rows_is_null (rows, column) ? NULL : g_bytes_new (blob, size);
}
