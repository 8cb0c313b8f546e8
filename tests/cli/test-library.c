#include "run.h"

/* The commands that this test starts must not find the user's own library. */
static void
use_own_library (void)
{
  g_setenv ("XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
}

static void
test_import_and_explore (void)
{
  use_own_library ();
  cli_assert_prints ("import - --json", "f5d6c3\nc4e3f6\nf5f6\n",
                     "{\"added\":3,\"known\":0,\"skipped\":0,\"failed_files\":0}\n");
  cli_assert_prints (
      "explore d3c5 --json", NULL,
      "{\"move\":\"f6\",\"games\":2,\"black_wins\":0,\"draws\":0,\"white_wins\":0}\n");
  cli_assert_prints ("explore --json --from 2000", NULL, "");
}

static void
test_faults (void)
{
  use_own_library ();
  cli_assert_fails ("import", NULL, 2, "");
  cli_assert_fails ("import no-such-file.wtb", NULL, 1, "no-such-file.wtb");
  cli_assert_fails ("import -", "f5d6\nf5a1\n", 1, "1 game with an illegal move was skipped");
  cli_assert_fails ("explore f5a1", NULL, 1, "a1");
  cli_assert_fails ("explore --from soon", NULL, 2, "--from");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/library/import-and-explore", test_import_and_explore);
  g_test_add_func ("/library/faults", test_faults);
  return g_test_run ();
}
