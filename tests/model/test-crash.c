/* Kills a program that plays and saves as fast as it can, and sees what the next one finds.
 * OUTFLANK_KILLS sets the number of rounds. */

#include "of-library.h"
#include "of-read.h"
#include "of-saved-game.h"
#include "of-study-store.h"
#include "of-write.h"
#include "playing.h"

#include <stdio.h>

#define MOVES_PER_ROUND 30
#define LINE_LENGTH 24
#define DAY 740000

/* What a victim has told the test, which the next one must find. */
typedef struct
{
  char *shown;  /* the moves of the game on show */
  char *coming; /* the same, after the move that was being made */
  char *edited; /* the last round that has changed the repertoire, and the study's event */
  char *saved;  /* how many studies have been confirmed as saved */
} Promises;

static const char *this_program;

static void
tell (const char *what, const char *value)
{
  printf ("%s %s\n", what, value);
  g_assert_cmpint (fflush (stdout), ==, 0);
}

static char *
line_of (OfPlaySession *session)
{
  return of_saved_moves_write (of_play_get_game (of_play_session_get_play (session)));
}

static void
show (OfPlaySession *session)
{
  g_autofree char *line = line_of (session);

  tell ("shown", line);
}

static void
play_a_move (OfPlaySession *session)
{
  OfPlay *play = of_play_session_get_play (session);
  OfSquareSet moves = of_board_moves (of_play_get_node (play)->position.board);
  g_autofree char *line = line_of (session);
  OfSquare move;

  if (of_play_get_state (play) == OF_PLAY_YOUR_PASS)
    {
      g_autofree char *passed = g_strconcat (line, "--", NULL);

      tell ("coming", passed);
      of_play_proceed (play);
      return;
    }
  if (moves == 0)
    {
      tell ("coming", "");
      of_play_session_new_game (session);
      return;
    }
  do
    move = g_random_int_range (0, OF_SQUARE_COUNT);
  while (!(moves & of_set_of (move)));

  g_autofree char *coming = g_strconcat (line, of_square_name (move), NULL);
  tell ("coming", coming);
  of_play_activate (play, move);
}

static void
count_studies (const OfOverview *overview, const GError *error, gpointer count)
{
  g_assert_null (error);
  *(int *) count = (int) overview->studies->len;
}

static void
count_games (const OfFindings *findings, const GError *error, gpointer count)
{
  g_assert_null (error);
  *(int *) count =
      (int) (findings->total.wins[0] + findings->total.wins[1] + findings->total.draws);
}

static void
assert_every_result_has_its_game (OfContext *context)
{
  OfTally tally = of_play_session_get_tally (of_context_get_session (context));
  int games = -1;

  of_library_find (of_context_get_library (context), &(OfQuery){ OF_SHELF_MINE }, NULL, count_games,
                   &games);
  RUN_UNTIL (games >= 0);
  g_assert_cmpint (games, ==, tally.wins[0] + tally.wins[1] + tally.draws);
}

static int
number_in (const char *text)
{
  return text != NULL ? (int) g_ascii_strtoll (text, NULL, 10) : 0;
}

static int
event_of (const OfGame *game)
{
  return number_in (of_game_get_detail (game, OF_DETAIL_EVENT));
}

static void
assert_file_has (const char *path, int round)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

  g_autoptr (OfReading) reading = of_read_text (text, NULL, NULL);
  g_assert_nonnull (reading);
  g_assert_cmpint (event_of (reading->games->pdata[0]), >=, round);
}

/* Its second half is no other round's. Black makes the last move but one. */
static OfGame *
new_line (int round)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (round);
  OfGame *game = of_game_new (of_position_start ());
  OfNode *node = of_game_get_root (game);

  for (int i = 0; i < LINE_LENGTH; i++)
    {
      OfSquare move = random_move (rand, node->position.board);

      if (move == OF_PASS)
        {
          of_game_unref (game);
          return new_line (round + 1000000);
        }
      node = of_node_play (node, move);
    }
  return game;
}

static void
change_repertoire (OfRepertoire *repertoire, int round, const char *title)
{
  g_autoptr (OfGame) line = new_line (round);
  const OfNode *white = of_game_get_end (line);
  const OfNode *black = white->parent;

  of_repertoire_add_game (repertoire, line, OF_BLACK);
  of_repertoire_set_note (repertoire, black->parent->position, black->move, title);
  of_repertoire_grade (repertoire, black->parent->position, OF_GRADE_MISSED, DAY);
  of_repertoire_add_game (repertoire, line, OF_WHITE);
  of_repertoire_remove (repertoire, black->position, white->move);
}

static gboolean
is_chosen (OfRepertoire *repertoire, const OfNode *node)
{
  return of_set_has (of_repertoire_get_moves (repertoire, node->parent->position), node->move);
}

/* Of the moves of Black in the second half of that round's line. */
static int
count_chosen (OfRepertoire *repertoire, int round)
{
  g_autoptr (OfGame) line = new_line (round);
  int count = 0;

  for (const OfNode *node = of_game_get_end (line)->parent; of_node_ply (node) > LINE_LENGTH / 2;
       node = node->parent->parent)
    count += is_chosen (repertoire, node);
  return count;
}

static void
assert_repertoire_has (OfRepertoire *repertoire, int rounds)
{
  for (int round = 1; round <= rounds; round++)
    {
      g_autoptr (OfGame) line = new_line (round);
      const OfNode *black = of_game_get_end (line)->parent;
      OfPosition drilled = black->parent->position;

      g_assert_cmpint (count_chosen (repertoire, round), ==, LINE_LENGTH / 4);
      g_assert_cmpint (number_in (of_repertoire_get_note (repertoire, drilled, black->move)), ==,
                       round);
      g_assert_false (of_repertoire_is_due (repertoire, drilled, DAY - 1));
      g_assert_true (of_repertoire_is_due (repertoire, drilled, DAY));
      g_assert_true (is_chosen (repertoire, black->parent));
      g_assert_false (is_chosen (repertoire, black->first_child));
    }
  /* The line that was being added is there whole or not at all. */
  g_assert_cmpint (count_chosen (repertoire, rounds + 1) % (LINE_LENGTH / 4), ==, 0);
}

G_NORETURN static void
be_a_victim (Promises promises)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "saved.sgf", NULL);
  OfContext *context = of_context_new ();
  OfLibrary *library = of_context_get_library (context);
  OfStudy *study = of_context_get_study (context);
  OfPlaySession *session = of_context_get_session (context);
  int saved = -1;

  g_settings_set_boolean (of_context_get_settings (context), "two-players", TRUE);
  g_assert_true (of_play_session_resume (session, NULL));

  g_autofree char *resumed = line_of (session);

  if (!g_str_equal (resumed, promises.coming))
    g_assert_cmpstr (resumed, ==, promises.shown);
  g_assert_null (of_context_get_study_error (context));
  g_assert_cmpint (event_of (of_study_get_game (study)), >=, number_in (promises.edited));
  of_library_survey (library, NULL, count_studies, &saved);
  RUN_UNTIL (saved >= 0);
  g_assert_cmpint (saved, >=, number_in (promises.saved));
  assert_every_result_has_its_game (context);
  assert_repertoire_has (of_context_get_repertoire (context), number_in (promises.edited));
  if (saved > 0)
    assert_file_has (path, saved);

  show (session);
  g_signal_connect (session, "notify::scene", G_CALLBACK (show), NULL);
  tell ("ready", "");
  for (;;)
    {
      int round = saved + 1;
      g_autofree char *title = g_strdup_printf ("%d", round);

      for (int i = 0; i < MOVES_PER_ROUND; i++)
        play_a_move (session);
      if (round > number_in (promises.edited))
        change_repertoire (of_context_get_repertoire (context), round, title);
      of_study_set_detail (study, OF_DETAIL_EVENT, title);
      tell ("edited", title);

      OfGame *game = of_study_get_game (study);
      g_assert_true (of_write_file (path, &game, 1, OF_FORMAT_SGF, NULL));
      of_library_save (library,
                       &(OfRecord){ game, .title = title, .seed = round, .kind = OF_RECORD_STUDY });
      of_library_survey (library, NULL, count_studies, &saved);
      RUN_UNTIL (saved == round);
      tell ("saved", title);
    }
}

/* Returns whether the victim became ready, rather than ended. */
static gboolean
hear (GDataInputStream *victim, Promises *promises)
{
  for (;;)
    {
      g_autofree char *line = g_data_input_stream_read_line (victim, NULL, NULL, NULL);

      if (line == NULL || g_str_has_prefix (line, "ready"))
        return line != NULL;

      char **promise = g_str_has_prefix (line, "shown")    ? &promises->shown
                       : g_str_has_prefix (line, "coming") ? &promises->coming
                       : g_str_has_prefix (line, "edited") ? &promises->edited
                                                           : &promises->saved;
      g_free (*promise);
      *promise = g_strdup (strchr (line, ' ') + 1);
    }
}

static void
test_kills (void)
{
  int kills = MAX (number_in (g_getenv ("OUTFLANK_KILLS")), 20);
  g_autoptr (GRand) rand = g_rand_new_with_seed (9);
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  Promises promises = { g_strdup (""), g_strdup (""), g_strdup ("0"), g_strdup ("0") };

  g_subprocess_launcher_setenv (launcher, "GSETTINGS_BACKEND", "keyfile", TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_CONFIG_HOME", g_get_user_config_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
  g_mkdir_with_parents (g_get_user_data_dir (), 0700);

  /* One more, to check on the last; and on a slow disk, until there has been something to lose. */
  for (int i = 0; i <= kills || number_in (promises.saved) == 0; i++)
    {
      g_autoptr (GSubprocess) victim =
          g_subprocess_launcher_spawn (launcher, NULL, this_program, "--victim", promises.shown,
                                       promises.coming, promises.edited, promises.saved, NULL);
      g_autoptr (GDataInputStream) output =
          g_data_input_stream_new (g_subprocess_get_stdout_pipe (victim));

      g_assert_true (hear (output, &promises));
      g_usleep (g_rand_int_range (rand, 0, i <= kills ? 60000 : 2000000));
      g_subprocess_force_exit (victim);
      g_assert_false (hear (output, &promises));
      g_assert_true (g_subprocess_wait (victim, NULL, NULL));
      g_assert_cmpint (g_subprocess_get_term_sig (victim), ==, SIGKILL);
    }
  g_test_message ("%d kills, among %s moves and saves", kills, promises.saved);
  g_free (promises.shown);
  g_free (promises.coming);
  g_free (promises.edited);
  g_free (promises.saved);
}

int
main (int argc, char **argv)
{
  if (argc == 6 && g_str_equal (argv[1], "--victim"))
    be_a_victim ((Promises){ argv[2], argv[3], argv[4], argv[5] });

  this_program = argv[0];
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/crash/kills", test_kills);
  return g_test_run ();
}
