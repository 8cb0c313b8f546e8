#include "of-daily.h"
#include "of-saved-game.h"
#include "playing.h"

/* A code as the first release wrote it: every later one must read this. */
#define CODE "OF1-20261230-PNB11GD5AVHS46DKX75T18H21DQV1-225D5F"
#define CODE_DAY 739980
#define CODE_MOVES                                                                                 \
  "c4c5c6b5e6f5d6c3c2d7e7f7d3c1a5d2b4e3c7a4a3c8b6a6g5h5b7a8a7b3f6a2"                               \
  "d8e8g7h8f4g4h7h6b2f8b8a1g8--f3g6h4h3b1f2g3e2f1e1d1g1g2h2h1"

static void
assert_refused (const char *text, const char *message)
{
  g_autoptr (GError) error = NULL;
  OfDay day;

  g_assert_null (of_daily_code_read (text, &day, &error));
  g_assert_nonnull (strstr (error->message, message));
}

static void
test_reads_codes_as_they_arrive (void)
{
  g_autofree char *lower = g_ascii_strdown (CODE, -1);
  g_autofree char *wrapped = g_strdup_printf ("Look, 28!\r\n%.20s\r\n %.9s\u200b%s. Beat that \xff",
                                              CODE, &CODE[20], &CODE[29]);
  const char *texts[] = { CODE, lower, wrapped };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      OfDay day;
      g_autoptr (OfGame) game = of_daily_code_read (texts[i], &day, NULL);
      g_autofree char *moves = of_saved_moves_write (game);
      g_autofree char *code = of_daily_code_write (day, game);

      g_assert_cmpuint (day, ==, CODE_DAY);
      g_assert_cmpstr (moves, ==, CODE_MOVES);
      g_assert_cmpstr (code, ==, CODE);
    }
}

static void
test_refuses_damaged_codes (void)
{
  for (gsize i = 0; i < strlen (CODE); i++)
    {
      char changed[] = CODE;
      g_autofree char *cut = g_strndup (CODE, i);

      changed[i] = changed[i] == '7' ? '8' : '7';
      assert_refused (changed, "code");
      assert_refused (cut, "code");
    }
  assert_refused ("OF2-20261230-WHATEVER", "newer version");
}

/* White leaves the opponent's moves at `turn`, or never if that is past the end. */
static OfGame *
random_game (OfDay day, int turn, gboolean *honest)
{
  OfGame *game = of_daily_game_new (day);
  OfRandom random = { day };

  *honest = TRUE;
  for (OfNode *node = of_game_get_end (game); !of_board_is_finished (node->position.board);)
    {
      OfSquareSet moves = of_board_moves (node->position.board);
      OfSquare move = moves != 0 ? of_random_square (&random, moves) : OF_PASS;
      OfSquare reply = of_daily_reply (day, node->position.board);

      if (node->position.side == OF_WHITE && of_node_ply (node) != turn)
        move = reply;
      *honest &= node->position.side == OF_BLACK || move == reply;
      node = of_node_play (node, move);
    }
  return game;
}

static void
test_checks_every_reply (void)
{
  int forged = 0;

  for (int turn = 5; turn < 80; turn += 2)
    {
      gboolean honest;
      OfDay day = CODE_DAY + turn;
      g_autoptr (OfGame) game = random_game (day, turn, &honest);
      g_autofree char *code = of_daily_code_write (day, game);
      g_autoptr (OfGame) read = of_daily_code_read (code, &day, NULL);

      if (honest)
        g_assert_true (
            of_position_equal (of_game_get_end (read)->position, of_game_get_end (game)->position));
      else
        assert_refused (code, "not played against");
      forged += !honest;
    }
  g_assert_cmpint (forged, >, 15);
}

static OfDaily *
open_on (OfDay today)
{
  OfDaily *daily = of_daily_new (test_worker (), test_journal (), today);

  RUN_UNTIL (of_daily_get_play (daily) != NULL);
  return daily;
}

/* Plays until the game has this many plies or is over. */
static void
play_to (OfDaily *daily, int plies)
{
  OfPlay *play = of_daily_get_play (daily);

  of_play_set_pause (play, 0);
  while (of_play_get_state (play) != OF_PLAY_OVER && of_node_ply (of_play_get_node (play)) < plies)
    {
      OfSquareSet moves = of_board_moves (of_play_get_node (play)->position.board);

      of_play_activate (play, moves != 0 ? of_set_first (moves) : 0);
      RUN_UNTIL (of_play_get_state (play) != OF_PLAY_THINKING);
    }
}

static void
test_ignores_kept_values (void)
{
  g_autoptr (OfDaily) daily = open_on (CODE_DAY);
  OfPlay *play = of_daily_get_play (daily);
  OfValues *values = of_worker_get_values (test_worker ());
  OfBoard start = of_play_get_node (play)->position.board;
  OfBoard board = of_board_play (start, of_set_first (of_board_moves (start)));
  OfSquare reply = of_daily_reply (CODE_DAY, board);
  OfSquare planted = of_set_first (of_board_moves (board) ^ of_set_of (reply));
  OfSearchReport report = { { { planted, 40, true, .depth = 55, .line = { 1, { planted } } } }, 1 };
  OfRanking known;

  for (OfScoring scoring = 0; scoring < 2; scoring++)
    {
      of_values_enter (values, &(OfSearchRequest){ board, scoring }, &report, OF_BASIS_SEARCH);
      g_assert_true (of_values_rank (values, board, scoring, &known));
      g_assert_cmpint (known.report.moves[0].move, ==, planted);
    }
  play_to (daily, of_node_ply (of_play_get_node (play)) + 2);
  g_assert_true (
      of_board_equal (of_play_get_node (play)->position.board, of_board_play (board, reply)));
}

static void
test_only_the_first_try_counts (void)
{
  OfDaily *first = open_on (CODE_DAY);
  OfPlay *play = of_daily_get_play (first);

  play_to (first, 10);
  of_play_undo (play);
  of_play_go_to (play, of_play_get_node (play)->parent);
  of_daily_practice (first);
  g_assert_true (of_daily_get_play (first) == play);
  g_assert_cmpint (of_node_ply (of_play_get_node (play)), ==, 10);
  g_assert_false (can_run (play, HINT));
  g_assert_null (of_daily_write_share_text (first));
  of_daily_set_today (first, CODE_DAY + 1);
  g_assert_cmpuint (of_daily_get_day (first), ==, CODE_DAY);
  g_assert_finalize_object (first);

  g_autoptr (OfDaily) second = open_on (CODE_DAY + 1);
  g_assert_cmpuint (of_daily_get_day (second), ==, CODE_DAY);
  g_assert_cmpint (of_node_ply (of_play_get_node (of_daily_get_play (second))), ==, 10);
  play_to (second, OF_MAX_PLIES);

  int score = of_daily_game_score (of_play_get_game (of_daily_get_play (second)));
  g_autofree char *shared = of_daily_write_share_text (second);
  g_assert_cmpint (of_daily_get_score (second), ==, score);
  g_assert_true (of_play_can_undo (of_daily_get_play (second)));

  of_daily_practice (second);
  g_assert_cmpint (of_daily_get_mode (second), ==, OF_DAILY_PRACTICE);
  play_to (second, 8);

  g_autoptr (OfDaily) third = open_on (CODE_DAY);
  g_autofree char *again = of_daily_write_share_text (third);
  g_assert_cmpint (of_daily_get_mode (third), ==, OF_DAILY_RESULT);
  g_assert_cmpstr (again, ==, shared);

  g_autofree char *caption = NULL;
  of_play_undo (of_daily_get_play (third));
  g_object_get (third, "caption", &caption, NULL);
  g_assert_true (g_str_has_suffix (caption, "Practice"));
}

static void
test_recovers_moves_that_the_database_lacks (void)
{
  g_autoptr (OfDaily) first = open_on (CODE_DAY);
  g_autofree char *path =
      g_build_filename (of_journal_get_folder (test_journal ()), "daily.recovery", NULL);

  play_to (first, 8);

  g_autoptr (OfGame) game = of_game_copy (of_play_get_game (of_daily_get_play (first)));
  OfNode *end = of_game_get_end (game);

  of_node_play (end, of_set_first (of_board_moves (end->position.board)));

  g_autofree char *moves = of_saved_moves_write (game);
  g_autofree char *checksum = g_compute_checksum_for_string (G_CHECKSUM_MD5, moves, -1);
  g_autofree char *contents = g_strdup_printf ("1 %u %s\n%s", CODE_DAY, checksum, moves);

  quit ();
  g_assert_true (g_file_set_contents (path, contents, -1, NULL));

  g_autoptr (OfDaily) second = open_on (CODE_DAY);
  g_assert_cmpint (of_node_ply (of_play_get_node (of_daily_get_play (second))), ==, 9);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
}

static void
test_history (void)
{
  static const int played[] = { 0, 2, 3 };
  int best = 0;
  int sum = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (played); i++)
    {
      g_autoptr (OfDaily) daily = open_on (CODE_DAY + played[i]);

      play_to (daily, OF_MAX_PLIES);
      best = MAX (best, of_daily_get_score (daily));
      sum += of_daily_get_score (daily);
    }

  /* A missed day can be played, but not made up for. */
  g_autoptr (OfDaily) daily = open_on (CODE_DAY + 4);
  of_daily_show_day (daily, CODE_DAY + 1);
  play_to (daily, OF_MAX_PLIES);
  g_assert_false (of_daily_can_show_day (daily, CODE_DAY + 5));

  OfDailyStats stats = of_daily_history_get_stats (of_daily_get_history (daily), CODE_DAY + 4);
  g_assert_cmpint (stats.played, ==, 3);
  g_assert_cmpint (stats.streak, ==, 2);
  g_assert_cmpint (stats.best, ==, best);
  g_assert_cmpfloat_with_epsilon (stats.average, sum / 3.0, 1e-9);
  g_assert_cmpint (of_daily_history_get_stats (of_daily_get_history (daily), CODE_DAY + 5).streak,
                   ==, 0);
}

static GPtrArray *
rivals_of (OfDaily *daily)
{
  return of_daily_table_get_rivals (of_daily_get_table (daily));
}

static void
test_friends_and_levels (void)
{
  g_autoptr (OfDaily) early = open_on (CODE_DAY - 1);
  g_autofree char *message = of_daily_add_friend (early, CODE, " Bob'); <b> ", NULL);

  g_assert_cmpstr (message, ==, "Verified: Bob'); <b> scored 28 discs on Wednesday 30 December.");
  g_assert_cmpuint (rivals_of (early)->len, ==, 0);

  g_autoptr (OfDaily) daily = open_on (CODE_DAY);
  RUN_UNTIL (rivals_of (daily)->len == 1);
  g_free (of_daily_add_friend (daily, CODE, "Bob'); <b>", NULL));
  g_assert_cmpuint (rivals_of (daily)->len, ==, 1);

  const OfRival *friend = rivals_of (daily)->pdata[0];
  of_daily_show_rival (daily, friend);
  g_assert_cmpint (of_node_ply (of_game_get_end (of_play_get_game (of_daily_get_play (daily)))), ==,
                   4);
  play_to (daily, OF_MAX_PLIES);
  of_daily_show_rival (daily, friend);
  g_assert_cmpint (of_daily_game_score (of_play_get_game (of_daily_get_play (daily))), ==, 28);
  of_daily_table_remove_friend (of_daily_get_table (daily), friend);

  /* The levels' games are real ones, and are kept. */
  of_daily_set_active (daily, TRUE);
  RUN_UNTIL (rivals_of (daily)->len == 4);
  of_daily_set_active (daily, FALSE);

  g_autoptr (OfDaily) later = open_on (CODE_DAY);
  RUN_UNTIL (rivals_of (later)->len == 4);
  for (guint i = 0; i < 4; i++)
    {
      const OfRival *rival = rivals_of (later)->pdata[i];
      g_autoptr (OfGame) game = of_daily_game_new (CODE_DAY);
      OfDay day;

      g_assert_nonnull (rival->level);
      if (i > 0) /* however the day's games went */
        g_assert_cmpint (of_level_index (rival->level), <,
                         of_level_index (((OfRival *) rivals_of (later)->pdata[i - 1])->level));
      g_assert_true (of_saved_moves_read (game, rival->moves));
      g_autofree char *code = of_daily_code_write (CODE_DAY, game);
      g_autoptr (OfGame) verified = of_daily_code_read (code, &day, NULL);
      g_assert_cmpint (of_daily_game_score (verified), ==, rival->score);
    }
}

static void
test_the_result_is_a_medal (void)
{
  g_autoptr (OfDaily) daily = open_on (CODE_DAY);
  g_autoptr (GPtrArray) heard = listen_to (daily);

  play_to (daily, OF_MAX_PLIES);

  g_autofree char *discs = g_strdup_printf ("%d discs", of_daily_get_score (daily));
  g_assert_cmpint (of_daily_get_score (daily), <, 32);
  g_assert_true (g_str_has_suffix (scene_of (daily).status, discs));
  g_assert_nonnull (strstr (last_heard (heard), discs));
  g_assert_null (strstr (last_heard (heard), "wins"));
}

static void
test_a_resigned_try_is_over (void)
{
  g_autoptr (OfDaily) first = open_on (CODE_DAY);

  play_to (first, 8);
  of_play_resign (of_daily_get_play (first), OF_BLACK);

  g_autoptr (OfDaily) second = open_on (CODE_DAY);
  g_assert_true (of_daily_is_settled (second));
  g_assert_cmpint (of_daily_get_score (second), ==, 0);
  g_assert_cmpint (of_play_get_state (of_daily_get_play (second)), ==, OF_PLAY_OVER);
  g_assert_null (of_daily_write_share_text (second));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/daily/reads-codes-as-they-arrive", test_reads_codes_as_they_arrive);
  g_test_add_func ("/daily/refuses-damaged-codes", test_refuses_damaged_codes);
  g_test_add_func ("/daily/checks-every-reply", test_checks_every_reply);
  g_test_add_func ("/daily/only-the-first-try-counts", test_only_the_first_try_counts);
  g_test_add_func ("/daily/history", test_history);
  g_test_add_func ("/daily/the-result-is-a-medal", test_the_result_is_a_medal);
  g_test_add_func ("/daily/a-resigned-try-is-over", test_a_resigned_try_is_over);
  g_test_add_func ("/daily/ignores-kept-values", test_ignores_kept_values);
  g_test_add_func ("/daily/friends-and-levels", test_friends_and_levels);
  g_test_add_func ("/daily/recovers-moves", test_recovers_moves_that_the_database_lacks);
  return g_test_run ();
}
