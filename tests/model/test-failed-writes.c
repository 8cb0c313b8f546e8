/* A full disk or a read-only folder gives a message, and keeps what was stored. */

#define G_SETTINGS_ENABLE_BACKEND

#include "of-library.h"
#include "of-settings.h"
#include "of-study-store.h"
#include "of-write.h"
#include "playing.h"
#include "reviewing.h"
#include "studying.h"

#include <gio/gsettingsbackend.h>
#include <glib/gstdio.h>
#include <linux/capability.h>
#include <sys/resource.h>
#include <sys/syscall.h>

/* Starts or stops the failing of writes in `folder`. */
typedef void (*Fault) (const char *folder, gboolean on);

static void
limit_file_size (const char *folder, gboolean on)
{
  struct rlimit limit;

  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  limit.rlim_cur = on ? 10 : limit.rlim_max;
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

static void
make_read_only (const char *folder, gboolean on)
{
  g_assert_no_errno (g_chmod (folder, on ? 0500 : 0700));
}

/* So that permissions bind root too. */
static void
obey_permissions (void)
{
  struct __user_cap_header_struct header = { _LINUX_CAPABILITY_VERSION_3 };
  struct __user_cap_data_struct sets[_LINUX_CAPABILITY_U32S_3];

  g_assert_no_errno (syscall (SYS_capget, &header, sets));
  sets[0].effective &= ~CAP_TO_MASK (CAP_DAC_OVERRIDE);
  g_assert_no_errno (syscall (SYS_capset, &header, sets));
}

static char *
contents_of (const char *path)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static void
assert_unchanged (const char *path, const char *before)
{
  g_autofree char *after = contents_of (path);

  g_assert_cmpstr (after, ==, before);
}

static void
keep_message (char **kept, const char *message)
{
  g_assert_null (*kept);
  *kept = g_strdup (message);
}

static void
test_save_as (gconstpointer data)
{
  Fault fault = (Fault) data;
  const char *folder = g_get_user_data_dir ();
  g_autofree char *path = g_build_filename (folder, "game.sgf", NULL);
  g_autoptr (OfGame) game = game_of (WIPE_OUT);
  g_autoptr (GError) error = NULL;

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, "Earlier work", -1, NULL));
  fault (folder, TRUE);
  gboolean written = of_write_file (path, &game, 1, OF_FORMAT_SGF, &error);
  fault (folder, FALSE);

  g_assert_false (written);
  g_assert_nonnull (strstr (error->message, fault == make_read_only ? "read-only" : "too large"));
  assert_unchanged (path, "Earlier work");
}

static void
test_study (gconstpointer data)
{
  Fault fault = (Fault) data;
  const char *folder = g_get_user_data_dir ();
  g_autofree char *path = g_build_filename (folder, "study.ini", NULL);
  g_autoptr (OfStudy) study = study_after ("f5");
  g_autoptr (OfStudyStore) store = of_study_store_new (study, folder);
  g_autofree char *message = NULL;

  study_moves (study, "d6");
  g_clear_object (&store);

  g_autofree char *before = contents_of (path);
  store = of_study_store_new (study, folder);
  g_signal_connect_swapped (store, "failed", G_CALLBACK (keep_message), &message);
  fault (folder, TRUE);
  study_moves (study, "c3");
  RUN_UNTIL (message != NULL);
  fault (folder, FALSE);
  g_assert_true (g_str_has_prefix (message, "The study could not be kept"));
  assert_unchanged (path, before);

  of_study_set_comment (study, "Room again");
  g_clear_object (&store);

  g_autofree char *after = contents_of (path);
  g_assert_nonnull (strstr (after, "Room again"));
}

static void
save_study (OfSql *sql, gpointer title)
{
  g_autoptr (OfGame) game = game_of (WIPE_OUT);

  of_record_save (sql, &(OfRecord){ game, .title = title });
}

static void
test_library (gconstpointer data)
{
  Fault fault = (Fault) data;
  const char *folder = g_get_user_data_dir ();
  g_autoptr (OfDatabase) database = of_database_new (OF_DATABASE_PERSONAL, folder);
  OfOverview *overview = of_overview_new ();
  g_autofree char *message = NULL;

  g_assert_true (of_database_run_sync (database, OF_ACCESS_WRITE, save_study, "Old", NULL, NULL));
  g_object_unref (database);
  database = of_database_new (OF_DATABASE_PERSONAL, folder);
  g_signal_connect_swapped (database, "failed", G_CALLBACK (keep_message), &message);
  fault (folder, TRUE);
  of_database_run (database, OF_ACCESS_WRITE, save_study, "Refused", NULL, NULL, NULL, NULL);
  RUN_UNTIL (message != NULL);
  fault (folder, FALSE);
  g_assert_true (g_str_has_prefix (message, "Could not use the library"));

  g_assert_true (of_database_run_sync (database, OF_ACCESS_WRITE, save_study, "New", NULL, NULL));
  g_assert_true (of_database_run_sync (database, OF_ACCESS_READ, of_overview_read_personal,
                                       overview, NULL, NULL));
  g_assert_cmpuint (overview->study_titles->len, ==, 2);
  g_assert_true (
      g_ptr_array_find_with_equal_func (overview->study_titles, "Old", g_str_equal, NULL));
  of_overview_free (overview);
}

/* The settings' backend stays with the first folder that it is given, so this is TRUE only in a
 * process of the test's own. */
static gboolean
use_key_file (void)
{
  if (g_test_subprocess ())
    return g_setenv ("GSETTINGS_BACKEND", "keyfile", TRUE);
  g_test_trap_subprocess (NULL, 0, 0);
  g_test_trap_assert_passed ();
  return FALSE;
}

static char *
settings_folder (void)
{
  return g_build_filename (g_get_user_config_dir (), "glib-2.0", "settings", NULL);
}

static void
test_preferences (gconstpointer data)
{
  if (!use_key_file ())
    return;

  Fault fault = (Fault) data;
  g_autofree char *folder = settings_folder ();
  g_autofree char *path = g_build_filename (folder, "keyfile", NULL);
  g_autofree char *message = NULL;

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, "[another/program]\nits-key=1\n", -1, NULL));

  g_autoptr (GSettings) settings = fresh_settings (TRUE);
  g_autoptr (OfPlayStore) store = of_play_store_new ();

  g_signal_connect_swapped (store, "failed", G_CALLBACK (keep_message), &message);
  g_assert_true (of_settings_sync ());

  g_autofree char *before = contents_of (path);
  fault (folder, TRUE);
  g_settings_set_int (settings, "window-width", 777);
  RUN_UNTIL (message != NULL);
  fault (folder, FALSE);
  g_assert_true (g_str_has_prefix (message, "The preferences could not be kept"));
  assert_unchanged (path, before);

  g_assert_true (of_settings_sync ());

  /* GLib's own backend reads what was written. */
  g_autoptr (GSettingsBackend) backend = g_keyfile_settings_backend_new (path, "/", NULL);
  g_autoptr (GSettings) stored = g_settings_new_with_backend (OF_APP_ID, backend);
  g_autofree char *after = contents_of (path);
  g_assert_cmpint (g_settings_get_int (stored, "window-width"), ==, 777);
  g_assert_true (g_settings_get_boolean (stored, "two-players"));
  g_assert_nonnull (strstr (after, "its-key=1"));
}

static void
test_game (gconstpointer data)
{
  if (!use_key_file ())
    return;

  Fault fault = (Fault) data;
  g_autofree char *folder = settings_folder ();
  g_autofree char *path = g_build_filename (folder, "keyfile", NULL);
  g_autofree char *data_folder = g_build_filename (g_get_user_data_dir (), "outflank", NULL);
  g_autofree char *recovery = g_build_filename (data_folder, "game.recovery", NULL);
  g_autoptr (GSettings) settings = fresh_settings (TRUE);
  g_autoptr (OfPlaySession) session = launch ();
  g_autoptr (OfDatabase) database = of_database_dup_default ();
  g_autofree char *message = NULL;

  g_signal_connect_swapped (session, "failed", G_CALLBACK (keep_message), &message);
  activate_all (of_play_session_get_play (session), "f5");
  of_database_flush (database);
  g_assert_true (of_settings_sync ());
  g_assert_null (message);

  g_autofree char *before = contents_of (path);
  g_autofree char *recovery_before = contents_of (recovery);
  fault (folder, TRUE);
  fault (data_folder, TRUE);
  activate_all (of_play_session_get_play (session), "d6c3");
  of_play_store_close ();
  fault (folder, FALSE);
  fault (data_folder, FALSE);
  g_assert_true (g_str_has_prefix (message, "The game could not be kept"));
  assert_unchanged (path, before);
  assert_unchanged (recovery, recovery_before);

  activate_all (of_play_session_get_play (session), "d3");
  of_play_store_close ();

  g_autofree char *after = contents_of (path);
  g_assert_nonnull (strstr (after, "f5d6c3d3"));
  g_assert_false (g_file_test (recovery, G_FILE_TEST_EXISTS));
}

static void
add_tests (const char *name, GTestDataFunc test)
{
  g_autofree char *full = g_strconcat ("/failed-writes/full-disk/", name, NULL);
  g_autofree char *read_only = g_strconcat ("/failed-writes/read-only/", name, NULL);

  g_test_add_data_func (full, limit_file_size, test);
  g_test_add_data_func (read_only, make_read_only, test);
}

int
main (int argc, char **argv)
{
  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  obey_permissions ();
  add_tests ("save-as", test_save_as);
  add_tests ("study", test_study);
  add_tests ("library", test_library);
  add_tests ("preferences", test_preferences);
  add_tests ("game", test_game);
  return g_test_run ();
}
