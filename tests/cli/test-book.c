#include "of-database.h"
#include "of-kept.h"
#include "of-read.h"
#include "of-symmetry.h"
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

#define LATE                                                                                       \
  "c4c5c6b5e6f5d6c3c2d7e7f7d3c1a5d2b4e3c7a4a3c8b6a6g5h5b7a8a7b3f6a2"                               \
  "d8e8g7h8f4g4h7h6b2f8b8a1g8f3g6h4h3"
#define ENDGAME LATE "b1"

/* False proofs, that whoever is to move wins by 33, all along the game and one move off it. */
static void
plant_proofs (OfSql *sql, gpointer game)
{
  for (const OfNode *node = of_game_get_root (game); node != NULL; node = of_node_next (node))
    OF_FOR_EACH_SQUARE (move, of_board_moves (node->position.board))
      {
        OfBoard board = of_board_canonical (of_board_play (node->position.board, move), NULL);
        OfSquareSet replies = of_board_moves (board);
        OfKnown known = { { board, OF_SCORING_WINNER },
                          { 33 * OF_DISC, of_board_empty_count (board), 1 << OF_SCORING_WINNER, 100,
                            of_origin_of_engine () },
                          .line = { 1, { replies != 0 ? of_set_first (replies) : OF_PASS } } };

        of_kept_write (sql, &known);
      }
}

static char *
run_searches (void)
{
  static const char *const commands[] = { "solve", "analyze --depth 3",
                                          "review --depth 2 --exact 10" };
  GString *all = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autofree char *arguments =
          g_strconcat (commands[i], " - --json --threads 1 --hash 1", NULL);
      g_autoptr (GPtrArray) rows = cli_run_json (arguments, ENDGAME);

      g_assert_cmpuint (rows->len, >, 0);
      for (guint row = 0; row < rows->len; row++)
        {
          g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), rows->pdata[row]);

          json_object_remove_member (rows->pdata[row], "seconds");

          g_autofree char *text = json_to_string (node, FALSE);

          g_string_append (all, text);
        }
    }
  return g_string_free (all, FALSE);
}

static void
test_searches_ignore_kept_values (int *unused, gconstpointer data)
{
  g_autoptr (OfDatabase) database = of_database_new (OF_DATABASE_BOOK, NULL);
  g_autoptr (OfReading) reading = of_read_text (ENDGAME, NULL, NULL);
  g_autofree char *before = run_searches ();

  g_assert_true (of_database_run_sync (database, OF_ACCESS_WRITE, plant_proofs,
                                       reading->games->pdata[0], NULL, NULL));

  /* The book does read them. */
  g_autoptr (CliResult) added = cli_run ("book add -", ENDGAME);
  g_autoptr (GPtrArray) shown = cli_run_json ("book show " LATE " --json", NULL);
  g_autofree char *after = run_searches ();

  g_assert_cmpfloat (ABS (json_object_get_double_member (shown->pdata[0], "value")), ==, 33);
  g_assert_cmpstr (after, ==, before);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add ("/book/add-and-show", int, NULL, set_up, test_add_and_show, NULL);
  g_test_add ("/book/searches-ignore-kept-values", int, NULL, set_up,
              test_searches_ignore_kept_values, NULL);
  g_test_add ("/book/mistakes", int, NULL, set_up, test_mistakes, NULL);
  g_test_add ("/book/growing-is-killed", int, NULL, set_up, test_growing_is_killed, NULL);
  return g_test_run ();
}
