#include "launch.h"

#include "fuzz.h"
#include "of-daily-history.h"
#include "of-library-phrases.h"

char *
launch_folder (void)
{
  g_autofree char *home = scratch_path ("data");

  g_setenv ("XDG_DATA_HOME", home, TRUE);
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_setenv ("GSETTINGS_SCHEMA_DIR", SCHEMAS, TRUE);
  g_assert_cmpstr (g_get_user_data_dir (), ==, home);
  return g_build_filename (home, "outflank", NULL);
}

OfContext *
launch (void)
{
  /* A leak check that comes while a pool's thread is ending would report GLib's data for it. */
  g_thread_pool_set_max_unused_threads (-1);
  g_thread_pool_set_max_idle_time (0);
  g_free (launch_folder ());
  return of_context_new ();
}

static void
read_shelf (OfSql *sql, OfShelves shelf)
{
  g_autoptr (OfInquiry) inquiry = of_inquiry_new (&(OfQuery){ shelf });

  of_inquiry_search_personal (sql, inquiry);

  g_autoptr (OfFindings) findings = of_inquiry_conclude (inquiry);
  for (guint i = 0; i < findings->games->len; i++)
    {
      OfGameId id = g_array_index (findings->games, OfGameId, i);
      g_autoptr (OfSummary) summary = of_summary_load (sql, id);

      g_clear_pointer (&(OfRecord *){ of_record_load (sql, id) }, of_record_free);
      if (summary != NULL)
        g_free (of_summary_title (summary));
    }
}

static void
read_all (OfSql *sql, gpointer unused)
{
  OfDailyHistory *history = of_daily_history_new ();

  of_daily_history_read (sql, history);
  of_daily_history_get_stats (history, of_day_today ());
  of_daily_history_free (history);
  read_shelf (sql, OF_SHELF_MINE);
  read_shelf (sql, OF_SHELF_STUDIES);
}

static void
settle (OfContext *context)
{
  do
    of_database_flush (of_journal_get_database (of_context_get_journal (context)));
  while (g_main_context_iteration (NULL, FALSE));
}

static void
forget_settings (void)
{
  g_autoptr (GSettings) settings = g_settings_new (OF_APP_ID);
  g_autoptr (GSettingsSchema) schema =
      g_settings_schema_source_lookup (g_settings_schema_source_get_default (), OF_APP_ID, TRUE);
  g_auto (GStrv) keys = g_settings_schema_list_keys (schema);

  for (char **key = keys; *key != NULL; key++)
    g_settings_reset (settings, *key);
}

void
use_and_forget (OfContext *context)
{
  g_autofree char *folder = launch_folder ();
  OfPlaySession *session = of_context_get_session (context);
  OfProgress *progress = of_trainer_get_progress (of_context_get_trainer (context));
  OfVerdict mistake;

  of_context_get_study (context);
  of_play_session_resume (session, NULL);
  settle (context);
  of_play_session_new_game (session);
  of_database_run_sync (of_journal_get_database (of_context_get_journal (context)), OF_ACCESS_READ,
                        read_all, NULL, NULL, NULL);
  of_progress_count_mistakes (progress, (int) of_day_today ());
  if (of_progress_find_due_mistake (progress, (int) of_day_today (), &mistake))
    of_progress_grade_mistake (progress, mistake.position.board, 0, (int) of_day_today ());
  of_progress_next_lesson (progress);
  of_progress_grade_puzzle (progress, 0);
  settle (context);

  of_context_close (context);
  g_object_unref (context);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  forget_settings ();
  scratch_remove (folder);
}
