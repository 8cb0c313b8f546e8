#include "run.h"

#include <glib/gstdio.h>

#define ODD "f5f4e3d2e2f2" /* beyond the built-in book */

static void
set_up (int *unused, gconstpointer data)
{
  g_setenv ("XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
  g_mkdir_with_parents (g_get_home_dir (), 0700);
  g_assert_no_errno (g_chdir (g_get_home_dir ()));
}

static gint64
number_from (const char *arguments, const char *key)
{
  g_autoptr (GPtrArray) rows = cli_run_json (arguments, NULL);

  return rows->len > 0 ? json_object_get_int_member (rows->pdata[0], key) : 0;
}

static void
test_add_and_show (int *unused, gconstpointer data)
{
  cli_assert_prints ("book add - --json", "f5d6c3\nd3c3", "{\"added\":5,\"known\":0}\n");
  cli_assert_prints ("book add - --json --moves 3", "f5d6c5f4", "{\"added\":1,\"known\":3}\n");

  g_autoptr (GPtrArray) rows = cli_run_json ("book show f5 --json", NULL);

  g_assert_cmpuint (rows->len, ==, 2);
  for (guint i = 0; i < rows->len; i++)
    {
      JsonObject *row = rows->pdata[i];

      g_assert_cmpint (json_object_get_int_member (row, "positions"), ==,
                       g_str_equal (json_object_get_string_member (row, "move"), "d6") ? 3 : 1);
      g_assert_cmpfloat (ABS (json_object_get_double_member (row, "value")), <, 4);
      g_assert_cmpint (json_object_get_int_member (row, "depth"), >=, 10);
      g_assert_false (json_object_get_boolean_member (row, "exact"));
    }
  cli_assert_prints ("book export lines.txt --json", NULL, "{\"positions\":6}\n");
  cli_assert_prints ("book add lines.txt --json", NULL, "{\"added\":0,\"known\":6}\n");
}

static void
test_mistakes (int *unused, gconstpointer data)
{
  cli_assert_fails ("book export book.dat", NULL, 1, "The book is empty");
  cli_assert_fails ("book export book.xyz", NULL, 1, ".egbk3");
  cli_assert_fails ("book add", NULL, 2, "FILE");
  cli_assert_fails ("book grow", NULL, 2, "--time");
  cli_assert_fails ("book grow --time nan", NULL, 2, "--time");
  cli_assert_fails ("book prune", NULL, 2, "prune");
  cli_assert_fails ("book show f5f5", NULL, 1, "not legal");
  cli_assert_fails ("book add -", "f5d6\nf5a1", 1, "not legal");
  g_assert_cmpint (number_from ("book show --json", "positions"), ==, 2);
}

/* What could be seen before a kill is there afterwards, and in order: a copy that is minimaxed
 * afresh has the same value. */
static void
test_growing_is_killed (int *unused, gconstpointer data)
{
  gint64 seen = 10;

  for (int i = 0; i < 3; i++)
    {
      g_autoptr (GSubprocess) grower =
          cli_start ("book grow " ODD " --time 600 --depth 6 --threads 1 --hash 1");

      for (gint64 before = seen; seen < before + 5;)
        {
          g_assert_nonnull (g_subprocess_get_identifier (grower));
          seen = number_from ("book show --json", "positions");
        }
      g_subprocess_force_exit (grower);
      g_assert_true (g_subprocess_wait (grower, NULL, NULL));
      g_assert_true (g_subprocess_get_if_signaled (grower));
      g_assert_cmpint (number_from ("book show --json", "positions"), >=, seen);
    }

  g_autoptr (CliResult) shown = cli_run ("book show " ODD " --json", NULL);
  g_autoptr (CliResult) backup = cli_run ("backup all", NULL);

  g_setenv ("XDG_DATA_HOME", g_get_user_cache_dir (), TRUE);

  g_autoptr (CliResult) restore = cli_run ("restore all", NULL);

  g_assert_cmpstr (shown->out, !=, "");
  cli_assert_prints ("book show " ODD " --json", NULL, shown->out);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add ("/book/add-and-show", int, NULL, set_up, test_add_and_show, NULL);
  g_test_add ("/book/mistakes", int, NULL, set_up, test_mistakes, NULL);
  g_test_add ("/book/growing-is-killed", int, NULL, set_up, test_growing_is_killed, NULL);
  return g_test_run ();
}
