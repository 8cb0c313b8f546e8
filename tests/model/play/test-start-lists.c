#include "of-backup.h"
#include "of-starts.h"
#include "of-write.h"
#include "playing.h"

#define FIRST "f5d6c4d3c2b3b4b5"
#define SECOND "f5f4g3g6f3g4e3e2"

#define test_session() of_context_get_session (test_context ())
#define test_lists() of_play_session_get_start_lists (test_session ())

static void
keep_result (GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **) slot = g_object_ref (result);
}

static char *
path_of (const char *name)
{
  g_mkdir_with_parents (g_get_home_dir (), 0700);
  return g_build_filename (g_get_home_dir (), name, NULL);
}

/* `said` gets the error and the remarks, a line each. */
static OfStartList *
load (const char *text, char **said)
{
  g_autofree char *path = path_of ("openings.txt");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) remarks = NULL;

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  of_start_list_load_async (file, NULL, keep_result, &result);
  RUN_UNTIL (result != NULL);

  OfStartList *list = of_start_list_load_finish (result, &remarks, &error);
  g_autofree char *joined = g_strjoinv ("\n", remarks);

  *said = g_strconcat (error != NULL ? error->message : "", "\n", joined, NULL);
  return list;
}

static OfStartList *
import (const char *text)
{
  g_autofree char *said = NULL;
  OfStartList *list = load (text, &said);

  g_assert_cmpstr (said, ==, "\n");
  of_start_lists_add (test_lists (), list);
  g_settings_set_boolean (test_settings (), "two-players", TRUE);
  g_settings_set_string (test_settings (), "start", "listed");
  g_settings_set_string (test_settings (), "start-list", list->digest);
  return list;
}

static guint
count_lists (void)
{
  OfStartLists *lists = test_lists ();

  do
    of_database_flush (test_database ());
  while (g_main_context_iteration (NULL, FALSE));
  return of_start_lists_get_all (lists)->len;
}

static char *
start_game (const char *description)
{
  of_play_session_new_game (test_session ());

  OfPlay *play = of_play_session_get_play (test_session ());
  g_autofree char *said = of_play_describe_start (play);

  g_assert_cmpstr (said, ==, description);
  g_assert_false (of_play_can_undo (play));
  g_assert_false (of_play_is_under_way (play));
  return of_write_line (of_play_get_node (play));
}

static void
test_bad_lines_are_named (void)
{
  g_autofree char *said = NULL;
  g_autoptr (OfStartList) list =
      load (FIRST "\r\nf5d6c3d3c4a1b3b4\r\n" WIPE_OUT "\r\n\r\nF5F4G3G6F3G4E3E2", &said);

  g_assert_cmpstr (list->name, ==, "openings");
  g_assert_cmpstr (list->starts, ==, FIRST "\n" SECOND "\n");
  g_assert_nonnull (strstr (said, "2 starts were left out."));
  g_assert_nonnull (strstr (said, "line 2: Move 6, a1, is not legal"));
  g_assert_nonnull (strstr (said, "“" WIPE_OUT "” leaves no move to play."));
}

static void
test_refused (void)
{
  g_autoptr (GString) many = g_string_new (NULL);
  g_autofree char *none = NULL;
  g_autofree char *too_many = NULL;

  g_assert_null (load ("f5d6a1\n", &none));
  g_assert_nonnull (strstr (none, "no start that a game can be played from"));
  g_assert_nonnull (strstr (none, "Line 1: Move 3, a1"));

  for (int i = 0; i <= OF_MAX_STARTS; i++)
    g_string_append (many, "f5d6\n");
  g_assert_null (load (many->str, &too_many));
  g_assert_nonnull (strstr (too_many, "up to 50000 starts"));
}

static void
test_every_start_is_played (void)
{
  g_autoptr (OfStartList) list = import (FIRST "\n" SECOND "\n");
  int firsts = 0;

  for (int i = 0; i < 40; i++)
    {
      g_autofree char *line = start_game ("8 moves from your list have been played.");

      firsts += g_str_equal (line, FIRST);
      g_assert_true (g_str_equal (line, FIRST) || g_str_equal (line, SECOND));
    }
  g_assert_cmpint (firsts % 40, !=, 0);
}

static void
test_other_starts (void)
{
  const char *board = "X--------------------------OX------XO--------------------------- O";
  g_autoptr (OfStartList) position = import (board);
  g_autofree char *line = start_game ("The position is from your list.");
  g_autoptr (OfStartList) passing = import (BLACK_STUCK);
  g_autofree char *stuck = start_game ("8 moves from your list have been played.");
  g_autoptr (OfStartList) tree = import ("(;GM[2]SZ[8];B[fe](;W[df])(;W[ff];B[ef]))");

  g_assert_true (g_str_has_prefix (line, board));
  g_assert_cmpstr (stuck, ==, BLACK_STUCK);
  g_assert_cmpstr (tree->starts, ==, "f5d6\nf5f6e6\n");
}

static void
test_kept_and_backed_up (void)
{
  g_autoptr (OfStartList) list = import (FIRST);
  g_autoptr (OfStartList) same = import (FIRST "\r\n");
  g_autofree char *path = path_of ("backup");
  g_autoptr (GAsyncResult) written = NULL;
  g_autoptr (GAsyncResult) restored = NULL;

  quit ();
  g_assert_cmpuint (count_lists (), ==, 1);
  of_backup_write_async (test_context (), path, keep_result, &written);
  RUN_UNTIL (written != NULL);
  g_assert_true (of_backup_finish (written, NULL, NULL));

  of_start_lists_remove (test_lists (), list);
  quit ();
  g_assert_cmpuint (count_lists (), ==, 0);
  g_free (start_game ("No list gave any first moves, so this is the usual start."));

  of_backup_restore_async (test_context (), path, keep_result, &restored);
  RUN_UNTIL (restored != NULL);
  g_assert_true (of_backup_finish (restored, NULL, NULL));
  g_assert_cmpuint (count_lists (), ==, 1);

  g_autofree char *line = start_game ("8 moves from your list have been played.");
  g_assert_cmpstr (line, ==, FIRST);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/start-lists/bad-lines-are-named", test_bad_lines_are_named);
  g_test_add_func ("/start-lists/refused", test_refused);
  g_test_add_func ("/start-lists/every-start-is-played", test_every_start_is_played);
  g_test_add_func ("/start-lists/other-starts", test_other_starts);
  g_test_add_func ("/start-lists/kept-and-backed-up", test_kept_and_backed_up);
  return g_test_run ();
}
