/* A full disk or a read-only folder gives a message, and keeps what was stored. */

#include "of-library.h"
#include "of-study-store.h"
#include "of-write.h"
#include "playing.h"
#include "reviewing.h"
#include "studying.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <linux/capability.h>
#include <sched.h>
#include <sys/mount.h>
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

/* For a small file system of the test's own. */
static void
fill_disk (const char *folder, gboolean on)
{
  g_autofree char *path = g_build_filename (folder, "filler", NULL);
  static const char block[4096];

  if (!on)
    {
      g_assert_no_errno (g_remove (path));
      return;
    }

  int file = g_creat (path, 0600);
  while (write (file, block, sizeof block) > 0)
    continue;
  g_assert_cmpint (errno, ==, ENOSPC);
  g_assert_true (g_close (file, NULL));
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

static void
test_game (gconstpointer data)
{
  Fault fault = (Fault) data;

  if (fault == fill_disk &&
      (unshare (CLONE_NEWNS) != 0 || mount (NULL, "/", NULL, MS_REC | MS_PRIVATE, NULL) != 0))
    {
      g_test_skip ("Only root can make a file system to fill");
      return;
    }
  /* The settings' backend stays with the first folder that it is given. */
  if (!g_test_subprocess ())
    {
      g_test_trap_subprocess (NULL, 0, 0);
      g_test_trap_assert_passed ();
      return;
    }

  g_autofree char *folder = g_build_filename (g_get_user_config_dir (), "glib-2.0/settings", NULL);
  g_autofree char *path = g_build_filename (folder, "keyfile", NULL);
  g_autofree char *message = NULL;

  g_mkdir_with_parents (folder, 0700);
  if (fault == fill_disk)
    g_assert_no_errno (mount ("tmpfs", g_get_user_config_dir (), "tmpfs", 0, "size=256k"));
  g_setenv ("GSETTINGS_BACKEND", "keyfile", TRUE);
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL); /* GLib warns of the failure */

  g_autoptr (GSettings) settings = fresh_settings (TRUE);
  g_autoptr (OfPlaySession) session = launch ();

  g_signal_connect_swapped (session, "failed", G_CALLBACK (keep_message), &message);
  activate_all (of_play_session_get_play (session), "f5");
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_assert_null (message);

  g_autofree char *before = contents_of (path);
  fault (folder, TRUE);
  activate_all (of_play_session_get_play (session), "d6c3");
  RUN_UNTIL (message != NULL);
  fault (folder, FALSE);
  g_assert_true (g_str_has_prefix (message, "The game could not be kept"));
  assert_unchanged (path, before);

  activate_all (of_play_session_get_play (session), "d3");

  g_autofree char *after = contents_of (path);
  g_assert_nonnull (strstr (after, "f5d6c3d3"));
  if (fault == fill_disk)
    g_assert_no_errno (umount2 (g_get_user_config_dir (), MNT_DETACH));
}

static void
add_tests (const char *name, Fault fill, GTestDataFunc test)
{
  g_autofree char *full = g_strconcat ("/failed-writes/full-disk/", name, NULL);
  g_autofree char *read_only = g_strconcat ("/failed-writes/read-only/", name, NULL);

  g_test_add_data_func (full, fill, test);
  g_test_add_data_func (read_only, make_read_only, test);
}

int
main (int argc, char **argv)
{
  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  obey_permissions ();
  add_tests ("save-as", limit_file_size, test_save_as);
  add_tests ("study", limit_file_size, test_study);
  add_tests ("library", limit_file_size, test_library);
  add_tests ("game", fill_disk, test_game);
  return g_test_run ();
}
