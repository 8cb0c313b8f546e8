#include "of-backup.h"

#include "of-book-backup.h"
#include "of-play-store.h"

#include <glib/gi18n.h>

#define RESTORED "restored"

typedef struct
{
  char *path;
  GVariant *settings;
  OfBackupAnnex book;
  char *left_out;
  char *kept;
  GVariant *restored;
} Job;

static void
free_job (gpointer data)
{
  Job *job = data;

  g_free (job->path);
  g_variant_unref (job->settings);
  g_object_unref (job->book.database);
  g_free (job->book.left_out);
  g_free (job->left_out);
  g_free (job->kept);
  g_clear_pointer (&job->restored, g_variant_unref);
  g_free (job);
}

static void
end_job (GTask *task, GError *error)
{
  if (error == NULL)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static OfDatabase *
database_of (OfContext *context)
{
  return of_journal_get_database (of_context_get_journal (context));
}

static void
count_collections (OfSql *sql, gpointer count)
{
  *(gint64 *) count = of_sql_int (sql, "SELECT count(*) FROM collections", "");
}

static char *
describe_left_out (OfContext *context, const char *of_book)
{
  OfDatabase *imported = of_library_get_database (of_context_get_library (context), 1);
  gint64 collections = 0;

  if (g_file_test (of_database_get_path (imported), G_FILE_TEST_EXISTS))
    of_database_run_sync (imported, OF_ACCESS_READ, count_collections, &collections, NULL, NULL);
  if (collections == 0)
    return g_strdup (of_book);
  return g_strjoin (" ", _ ("Imported collections are left out."), of_book, NULL);
}

static void
write_file (GTask *task, gpointer context, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;

  if (of_backup_file_write (database_of (context), job->settings, &job->book, job->path, &error))
    job->left_out = describe_left_out (context, job->book.left_out);
  end_job (task, error);
}

static void
restore_file (GTask *task, gpointer context, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;

  if (job->path == NULL)
    error = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                                 _ ("Copy the backup to this computer first."));
  else
    job->restored = of_backup_file_restore (database_of (context), job->settings, &job->book,
                                            job->path, &job->kept, &error);
  end_job (task, error);
}

static void
start_job (OfContext *context, const char *path, GTaskThreadFunc run, GAsyncReadyCallback callback,
           gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (context, NULL, callback, user_data);
  g_autoptr (GVariant) all = of_settings_store_gather (of_context_get_settings_store (context));
  g_auto (GVariantDict) settings = G_VARIANT_DICT_INIT (all);

  g_variant_dict_remove (&settings, RESTORED);

  Job job = { g_strdup (path),
              g_variant_ref_sink (g_variant_dict_end (&settings)),
              { of_database_new (OF_DATABASE_BOOK, NULL), of_book_back_up, of_book_restore } };

  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), free_job);
  g_task_run_in_thread (task, run);
}

void
of_backup_write_async (OfContext *context, const char *path, GAsyncReadyCallback callback,
                       gpointer user_data)
{
  start_job (context, path, write_file, callback, user_data);
}

void
of_backup_restore_async (OfContext *context, const char *path, GAsyncReadyCallback callback,
                         gpointer user_data)
{
  start_job (context, path, restore_file, callback, user_data);
}

gboolean
of_backup_finish (GAsyncResult *result, char **kept, GError **error)
{
  Job *job = g_task_get_task_data (G_TASK (result));
  OfContext *context = g_task_get_source_object (G_TASK (result));
  GSettings *settings = of_context_get_settings (context);
  const char *game;

  of_database_close (job->book.database);
  if (!g_task_propagate_boolean (G_TASK (result), error))
    return FALSE;
  /* A window's game may be ahead of the settings, which would leave a stale one to make way. */
  if (job->restored != NULL &&
      of_play_session_get_play (of_context_get_session (context)) == NULL &&
      g_variant_lookup (job->settings, "game", "&s", &game))
    g_settings_set_string (settings, "game", game);
  if (job->restored != NULL)
    g_settings_set (settings, RESTORED, "(x@a{sv})", g_get_real_time (), job->restored);
  if (kept != NULL)
    *kept = g_strdup (job->kept);
  return TRUE;
}

const char *
of_backup_get_left_out (GAsyncResult *result)
{
  const Job *job = g_task_get_task_data (G_TASK (result));

  return job->left_out;
}

/* Both this program and one that was running already may do this, so twice is the same as once. */

static void
raise_tally (GSettings *settings, const char *key, GVariant *value)
{
  guint here[3], there[3];

  g_settings_get (settings, key, "(uuu)", &here[0], &here[1], &here[2]);
  g_variant_get (value, "(uuu)", &there[0], &there[1], &there[2]);
  g_settings_set (settings, key, "(uuu)", MAX (here[0], there[0]), MAX (here[1], there[1]),
                  MAX (here[2], there[2]));
}

static void
check_counted (OfSql *sql, gpointer data)
{
  OfPlaySetup *setup = data;

  setup->counted = of_record_has_counted (sql, setup->seed);
}

/* It may have been finished since, and then counts no more. */
static void
take_up_game (OfContext *context, const char *saved)
{
  g_autoptr (OfPlay) play = of_play_read_or_set_aside (
      of_context_get_worker (context), of_context_get_settings (context), saved, NULL);

  if (play == NULL)
    return;

  OfPlaySetup setup = *of_play_get_setup (play);

  of_database_run_sync (database_of (context), OF_ACCESS_READ, check_counted, &setup, NULL, NULL);
  if (setup.counted)
    of_play_mark_counted (play);
  of_play_session_take_up_restored (of_context_get_session (context), play);
}

static void
take_up_settings (OfContext *context, GVariant *values)
{
  GSettings *settings = of_context_get_settings (context);
  g_auto (GStrv) unreadable = g_settings_get_strv (settings, "unreadable-games");
  const char *game = "";
  GVariantIter iter;
  const char *key;
  GVariant *value;

  g_variant_iter_init (&iter, values);
  while (g_variant_iter_loop (&iter, "{&sv}", &key, &value))
    if (g_strv_contains ((const char *[]){ "computer-tally", "two-player-tally", NULL }, key))
      {
        if (g_variant_is_of_type (value, G_VARIANT_TYPE ("(uuu)")))
          raise_tally (settings, key, value);
      }
    else if (g_str_equal (key, "standings"))
      of_standings_merge (settings, value);
    else if (!g_strv_contains ((const char *[]){ "game", "revision", RESTORED, NULL }, key) &&
             !g_str_has_prefix (key, "window-") && /* its size suits the other screen */
             (unreadable[0] == NULL || !g_str_equal (key, "unreadable-games")))
      of_settings_store_try_set (of_context_get_settings_store (context), key, value);
  g_variant_lookup (values, "game", "&s", &game);
  take_up_game (context, game);
}

static void
on_restored (GSettings *settings, const char *key, OfContext *context)
{
  gint64 *latest = g_object_get_data (G_OBJECT (context), RESTORED);
  g_autoptr (GVariant) values = NULL;
  gint64 time;

  /* The key is also said to change when it reaches its store, and when that is reset. */
  g_settings_get (settings, RESTORED, "(x@a{sv})", &time, &values);
  if (time == *latest || time == 0)
    return;
  *latest = time;
  of_journal_reopen (of_context_get_journal (context));
  take_up_settings (context, values);
  of_context_reload (context);
}

void
of_backup_follow_restores (OfContext *context)
{
  GSettings *settings = of_context_get_settings (context);
  gint64 *latest = g_new (gint64, 1);

  g_signal_connect_object (settings, "changed::" RESTORED, G_CALLBACK (on_restored), context, 0);
  g_settings_get (settings, RESTORED, "(xa{sv})", latest, NULL);
  g_object_set_data_full (G_OBJECT (context), RESTORED, latest, g_free);
}
