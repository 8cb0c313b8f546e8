#include "run.h"

static void
test_perft (void)
{
  cli_assert_prints ("perft 0", NULL, "1\n");
  cli_assert_prints ("perft 6", NULL, "8200\n");
}

static void
test_levels (void)
{
  g_autoptr (CliResult) result = cli_run ("levels", NULL);

  g_assert_true (g_pattern_match_simple ("*easy\n*medium\n*hard\n*master\n", result->out));
}

static void
test_help (void)
{
  g_autoptr (CliResult) all = cli_run ("--help", NULL);
  g_autoptr (CliResult) one = cli_run ("perft --help", NULL);

  g_assert_cmpint (all->status, ==, 0);
  g_assert_nonnull (strstr (all->out, "\n  perft "));
  g_assert_cmpint (one->status, ==, 0);
  g_assert_nonnull (strstr (one->out, "outflank-cli perft [OPTION…] DEPTH"));
}

static void
test_bad_usage (void)
{
  cli_assert_fails ("", NULL, 2, "A command is missing");
  cli_assert_fails ("prefect", NULL, 2, "Unknown command “prefect”");
  cli_assert_fails ("perft", NULL, 2, "An argument is missing: DEPTH");
  cli_assert_fails ("perft 1 2", NULL, 2, "Unexpected argument “2”");
  cli_assert_fails ("perft 3x", NULL, 2, "from 0 to 20, not “3x”");
  cli_assert_fails ("levels --all", NULL, 2, "--all");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/command/perft", test_perft);
  g_test_add_func ("/command/levels", test_levels);
  g_test_add_func ("/command/help", test_help);
  g_test_add_func ("/command/bad-usage", test_bad_usage);
  return g_test_run ();
}
