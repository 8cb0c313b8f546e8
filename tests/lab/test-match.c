#include "lab.h"
#include "of-read.h"

#define ENGINE(protocol, arguments)                                                                \
  " \"" protocol ":'" PEER "' " arguments " --threads 1 --hash 1\""
#define EASY ENGINE ("gtp", "gtp --level easy --seed 1")
#define STRONG ENGINE ("nboard:2", "nboard --no-book")

static OfPosition
after_opening (const OfGame *game)
{
  const OfNode *node = of_game_get_root (game);

  for (int i = 0; i < 8; i++)
    node = node->first_child;
  return node->position;
}

/* Plays two pairs, checks the report against the games, and counts each player's passes. */
static void
check_match (const char *engines, int passes[2])
{
  g_autofree char *arguments = g_strconcat ("match --pairs 2 --games games.sgf", engines, NULL);
  g_autofree char *output = lab_run (arguments);
  g_autoptr (OfReading) reading = of_read_file ("games.sgf", NULL, NULL);
  OfGame **games = (OfGame **) reading->games->pdata;
  double percent = 0;
  double mean_margin = 0;

  g_assert_cmpuint (reading->games->len, ==, 4);
  for (int i = 0; i < 4; i++)
    {
      OfColor first = i % 2;
      const OfNode *end = of_game_get_end (games[i]);
      OfScore score = of_position_score (end->position, OF_SCORING_WINNER);
      int margin = score.discs[first] - score.discs[of_color_other (first)];

      g_assert_true (of_board_is_finished (end->position.board));
      g_assert_true (
          g_str_has_prefix (engines + 2, of_game_get_detail (games[i], OF_DETAIL_BLACK + first)));
      g_assert_cmpint (of_position_equal (after_opening (games[i]), after_opening (games[0])), ==,
                       i < 2);
      percent += 12.5 * (1 + (margin > 0) - (margin < 0));
      mean_margin += margin / 4.0;
      for (const OfNode *node = end; node->parent != NULL; node = node->parent)
        passes[of_node_mover (node) != first] += node->move == OF_PASS;
    }
  g_assert_cmpfloat (lab_figure (output, "score"), ==, percent);
  g_assert_cmpfloat (lab_figure (output, "margin"), ==, mean_margin);
  g_assert_cmpfloat (lab_figure (output, "CPU"), >, 0);
}

/* The weak side runs out of moves, so each protocol gets to pass and to see a pass. */
static void
test_nboard_against_gtp (void)
{
  int passes[2] = { 0 };

  check_match (STRONG EASY, passes);
  g_assert_cmpint (passes[1], >, 0);
}

static void
test_gtp_against_nboard (void)
{
  int passes[2] = { 0 };

  check_match (ENGINE ("gtp", "gtp --level hard --seed 1")
                   ENGINE ("nboard:1", "nboard --level easy --seed 1"),
               passes);
  g_assert_cmpint (passes[1], >, 0);
}

static void
check_fault (const char *engine, const char *script, const char *message)
{
  g_autofree char *arguments = g_strdup_printf ("match --pairs 1 '%s:sh faulty'%s", engine, EASY);
  g_autofree char *loop =
      g_strdup_printf ("while read -r command rest; do case $command in %s esac; done", script);

  lab_write ("faulty", loop);
  cli_assert_fails (arguments, NULL, 1, message);
}

static void
test_faults (void)
{
  check_fault ("nboard:1", "ping) echo pong 1;; go) echo === D4/1.00;;",
               "game 1: sh made an illegal move: “D4/1.00”");
  check_fault ("nboard:1", "ping) echo pong 1;; go) exit;;", "game 1: sh is gone");
  check_fault ("gtp", "genmove) echo = pass;; *) echo =;;", "game 1: sh made an illegal move");
  check_fault ("gtp", "play) echo '? no';; *) echo =;;", "game 1: sh refused a command: no");
  cli_assert_fails ("match gtp:true gtp:true", NULL, 1, "true is gone");
  cli_assert_fails ("match nboard:true gtp:true", NULL, 2, "neither");
}

static void
test_ladder (void)
{
  g_autofree char *output = lab_run ("ladder --pairs 10 --to casual");
  double score = lab_figure (output, "score");

  g_assert_cmpfloat (lab_figure (output, "+") + lab_figure (output, "=") / 2, ==, score / 5);
  g_assert_cmpfloat (score, >, 60);
  g_assert_nonnull (strstr (output, "casual    against easy"));
  cli_assert_fails ("ladder --from hard --to easy", NULL, 2, "the weaker first");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  lab_add_test ("/lab/match/nboard-against-gtp", test_nboard_against_gtp);
  lab_add_test ("/lab/match/gtp-against-nboard", test_gtp_against_nboard);
  lab_add_test ("/lab/match/faults", test_faults);
  lab_add_test ("/lab/match/ladder", test_ladder);
  return g_test_run ();
}
