#include "run.h"

#define CODE "OF1-20310714-CC35CTHKPP7G4FCGZJNT5MG7K-82305B"

static void
test_opening (void)
{
  cli_assert_prints ("daily --date 2028-02-29 --json", NULL,
                     "{\"date\":\"2028-02-29\",\"opening\":\"d3e3f2c2\"}\n");
  cli_assert_fails ("daily --date 2027-02-29", NULL, 2, "YYYY-MM-DD");
  cli_assert_fails ("daily --date tomorrow", NULL, 2, "YYYY-MM-DD");
}

static void
test_verify (void)
{
  cli_assert_prints (
      "daily --json --verify 'I got 46! " CODE "'", NULL,
      "{\"date\":\"2031-07-14\",\"opening\":\"e6d6c5b6\",\"score\":46,\"opponent\":18}\n");
  cli_assert_fails ("daily --date 2031-07-15 --verify " CODE, NULL, 1, "is for 2031-07-14");
  cli_assert_fails ("daily --verify OF1-20310714-CC35-82305B", NULL, 1, "damaged");
  cli_assert_fails ("daily --verify f5d6", NULL, 1, "no Daily Opening code");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/daily/opening", test_opening);
  g_test_add_func ("/cli/daily/verify", test_verify);
  return g_test_run ();
}
