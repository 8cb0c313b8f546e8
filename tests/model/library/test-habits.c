#include "of-drill.h"
#include "of-write.h"
#include "playing.h"

#include <glib/gstdio.h>

static void
import_text (const char *text)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "games.sgf", NULL);

  g_mkdir_with_parents (g_get_user_data_dir (), 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  of_library_import (test_library (), (const char *[]){ path, NULL });
  RUN_UNTIL (!of_library_is_importing (test_library ()));
}

static OfGame *
new_game (const char *black, const char *white, const char *date, const char *moves)
{
  OfGame *game = moves != NULL ? of_read_stored (moves, NULL) : of_game_new (of_position_start ());

  of_game_set_detail (game, OF_DETAIL_BLACK, black);
  of_game_set_detail (game, OF_DETAIL_WHITE, white);
  of_game_set_detail (game, OF_DETAIL_DATE, date);
  return game;
}

/* Takes `game`. */
static void
write_game (GString *text, OfGame *game, int times)
{
  g_autofree char *sgf = of_write_game (game, OF_FORMAT_SGF);

  while (times-- > 0)
    g_string_append (text, sgf);
  of_game_unref (game);
}

static OfHabits *
open_dossier (const char *name, int first_year)
{
  OfDossier *dossier = of_context_get_dossier (test_context ());

  of_dossier_open (dossier, name, first_year);
  RUN_UNTIL (of_dossier_get_habits (dossier) != NULL);
  g_assert_null (of_dossier_get_error (dossier));
  return of_dossier_get_habits (dossier);
}

static OfChoices
choices_after (OfHabits *habits, const char *moves)
{
  g_autoptr (OfGame) game = of_read_stored (moves, NULL);

  return of_habits_count_choices (habits, of_game_get_end (game)->position);
}

static void
count_found (const OfFindings *findings, const GError *error, gpointer count)
{
  *(int *) count = (int) findings->total.games;
}

static void
test_counts (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (OfGame) own = new_game ("Me", "BEN", "2021", "f5f4e3");
  g_autoptr (OfGame) own_xot = new_game ("Me", "Ben", "2021", "f5f4e3f6");
  g_autoptr (OfGame) first = of_read_stored ("f5", NULL);
  OfGame *xot = new_game ("Ann", "Ben", "2021", "f5d6c5f4e3c6d3f6e6d7");
  int found = -1;

  of_game_set_detail (xot, OF_DETAIL_EVENT, "XOT Open");
  write_game (text, xot, 1);
  write_game (text, new_game ("Ann", "Ben", "2001", WIPE_OUT), 2);
  write_game (text, new_game ("Ben", "Ann", "2020", WIPE_OUT), 1);
  write_game (text, new_game ("Ann", "Benny", "2020", "f5f6"), 1);
  import_text (text->str);
  of_game_set_given (own_xot, 2);
  of_library_save (test_library (), &(OfRecord){ own, .seed = 1 });
  of_library_save (test_library (), &(OfRecord){ own_xot, .seed = 2 });
  of_library_find (test_library (),
                   &(OfQuery){ OF_SHELF_MINE, .has_position = TRUE,
                               .position = of_game_get_end (first)->position },
                   NULL, count_found, &found);
  RUN_UNTIL (found >= 0);
  g_assert_cmpint (found, ==, 1);

  OfHabits *habits = open_dossier ("Ben", 0);
  const GArray *years = of_habits_get_years (habits);
  const OfUsualOpening *usual = (OfUsualOpening *) of_habits_get_openings (habits, OF_WHITE)->data;

  g_assert_cmpuint (of_habits_get_results (habits, OF_WHITE).games, ==, 5);
  g_assert_cmpuint (of_habits_get_results (habits, OF_WHITE).wins[OF_BLACK], ==, 2);
  g_assert_cmpuint (of_habits_get_results (habits, OF_BLACK).wins[OF_BLACK], ==, 1);
  g_assert_cmpuint (years->len, ==, 3);
  g_assert_cmpint (g_array_index (years, OfYearResults, 0).year, ==, 2021);
  g_assert_cmpuint (g_array_index (years, OfYearResults, 2).counts[OF_WHITE].games, ==, 2);
  g_assert_cmpuint (of_habits_get_openings (habits, OF_WHITE)->len, ==, 2);
  g_assert_cmpuint (usual[0].counts.games, ==, 2);
  g_assert_cmpstr (usual[1].opening->name, ==, "Parallel");
  g_assert_cmpuint (choices_after (habits, "f5").total, ==, 3);
  g_assert_cmpuint (choices_after (habits, "f5").games[of_square_parse ("d6")], ==, 2);
  g_assert_cmpuint (choices_after (habits, "f5d6c5f4e3c6d3f6e6").total, ==, 1);
  g_assert_cmpuint (choices_after (open_dossier ("Ben", 2020), "f5").total, ==, 1);
}

/* Those in which White faced a move in any image of `board`, and then reached one of `next`. */
static guint
count_plainly (const GPtrArray *games, OfBoard board, const OfBoard *next)
{
  guint count = 0;

  for (guint i = 0; i < games->len; i++)
    for (const OfNode *node = of_game_get_root (games->pdata[i]); node->first_child != NULL;
         node = node->first_child)
      count += node->position.side == OF_WHITE &&
               of_board_equal (of_board_canonical (node->position.board, NULL),
                               of_board_canonical (board, NULL)) &&
               (next == NULL ||
                of_board_equal (of_board_canonical (node->first_child->position.board, NULL),
                                of_board_canonical (*next, NULL)));
  return count;
}

static void
test_haunts (void)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func ((GDestroyNotify) of_game_unref);
  g_autoptr (GString) text = g_string_new (NULL);
  OfRandom random = { 1 };

  for (int i = 0; i < 150; i++)
    {
      OfGame *game = new_game ("Ann", "Ben", NULL, i < 3 ? BLACK_STUCK "pa" : NULL);
      OfNode *node = of_game_get_end (game);

      for (int ply = 0; ply < 8 && of_board_moves (node->position.board) != 0; ply++)
        node =
            of_node_play (node, of_random_square (&random, of_board_moves (node->position.board)));
      g_ptr_array_add (games, game);
      write_game (text, of_game_ref (game), 1);
    }
  import_text (text->str);

  OfHabits *habits = open_dossier ("Ben", 0);
  const GArray *haunts = of_habits_get_haunts (habits, OF_WHITE);
  gboolean after_pass = FALSE;

  g_assert_cmpuint (haunts->len, >, 15);
  g_assert_cmpuint (g_array_index (haunts, OfHaunt, 0).choices.total, ==, games->len);
  for (guint i = 0; i < haunts->len; i++)
    {
      const OfHaunt *haunt = &g_array_index (haunts, OfHaunt, i);
      const OfNode *end = of_game_get_end (haunt->game);
      OfChoices counted = of_habits_count_choices (habits, end->position);

      after_pass |= end->move == OF_PASS;
      g_assert_cmpmem (&counted, sizeof counted, &haunt->choices, sizeof counted);
      g_assert_cmpuint (counted.total, ==, count_plainly (games, end->position.board, NULL));
      for (OfSquare move = 0; move < OF_SQUARE_COUNT; move++)
        if (counted.games[move] > 0)
          {
            OfBoard next = of_board_play (end->position.board, move);

            g_assert_cmpuint (counted.games[move], ==,
                              count_plainly (games, end->position.board, &next));
          }
    }
  g_assert_true (after_pass);
}

/* Ben plays the sound Diagonal three times, and the poor Parallel as often as `parallels` says. */
static OfHabits *
meet_ben (int parallels)
{
  g_autoptr (GString) text = g_string_new (NULL);

  write_game (text, new_game ("Ann", "Ben", NULL, "f5f6"), 3);
  write_game (text, new_game ("Ann", "Ben", NULL, "f5f4"), parallels);
  import_text (text->str);
  of_dossier_set_color (of_context_get_dossier (test_context ()), OF_WHITE);
  return open_dossier ("Ben", 0);
}

static void
test_weaknesses (gconstpointer parallels)
{
  OfDossier *dossier = of_context_get_dossier (test_context ());
  g_autoptr (GPtrArray) found = g_ptr_array_new ();

  meet_ben (GPOINTER_TO_INT (parallels));
  g_signal_connect_swapped (dossier, "found", G_CALLBACK (g_ptr_array_add), found);
  g_assert_cmpuint (of_dossier_get_unchecked (dossier), ==, 1);
  of_dossier_set_watched (dossier, TRUE);
  RUN_UNTIL (of_dossier_get_unchecked (dossier) == 0);
  g_assert_cmpuint (found->len, ==, GPOINTER_TO_INT (parallels) > 1);
  if (found->len > 0)
    g_assert_cmpstr (of_square_name (((OfWeakness *) found->pdata[0])->move), ==, "f4");
}

static void
test_frequencies (void)
{
  OfHabits *habits = meet_ben (1);
  g_autoptr (OfGame) game = of_read_stored ("f5", NULL);
  OfRandom random = { 1 };
  int parallels = 0;

  for (int i = 0; i < 1000; i++)
    {
      g_autofree char *remark = NULL;

      parallels += of_habits_choose (habits, of_game_get_end (game)->position, &random, &remark) ==
                   of_square_parse ("f4");
    }
  g_assert_cmpint (ABS (parallels - 250), <, 50);
}

static void
test_drill (void)
{
  g_autoptr (OfDrill) drill = of_drill_new_for_player (test_worker (), meet_ben (0), OF_BLACK);
  g_autoptr (GPtrArray) heard = listen_to (drill);
  static const char *const steps[][2] = {
    { "f5", "Ben chose that in 3 of 3 games" },
    { "c4", "c4 loses discs. Sound here: e6." },
    { "e6", "Ben has no game that goes on from here. That is the end of the line, with 1 slip." },
  };

  of_drill_set_pause (drill, 0);
  of_drill_start (drill);
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      RUN_UNTIL (of_drill_get_state (drill) == OF_DRILL_YOUR_MOVE);
      activate_square (drill, of_square_parse (steps[i][0]));
      RUN_UNTIL (of_drill_get_state (drill) != OF_DRILL_WAITING);
      g_assert_nonnull (strstr (last_heard (heard), steps[i][1]));
    }
}

static void
test_game (void)
{
  meet_ben (0);
  of_context_play_against_dossier (test_context (), of_level_find ("easy"));

  OfPlay *play = of_play_session_get_play (of_context_get_session (test_context ()));
  g_autoptr (GPtrArray) heard = listen_to (play);
  static const char *const remarks[] = { "f6", "Ben has no game", NULL };

  of_play_set_pause (play, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (remarks); i++)
    {
      OfSquareSet moves = of_board_moves (of_play_get_node (play)->position.board);

      activate_square (play, i == 0 ? of_square_parse ("f5") : of_set_first (moves));
      RUN_UNTIL (of_play_get_state (play) == OF_PLAY_YOUR_MOVE);
      g_assert_cmpint (strstr (last_heard (heard), "Ben") != NULL, ==, remarks[i] != NULL);
      g_assert_true (remarks[i] == NULL || strstr (last_heard (heard), remarks[i]) != NULL);
    }
}

static OfPlay *
relaunch (void)
{
  quit ();

  OfPlaySession *session = of_context_get_session (test_context ());

  g_assert_true (of_play_session_resume (session, NULL));
  of_play_set_pause (of_play_session_get_play (session), 0);
  return of_play_session_get_play (session);
}

static void
note_failure (GPtrArray *failures, const char *message)
{
  g_ptr_array_add (failures, g_strdup (message));
}

/* It is left at the computer's turn, which must wait for the player's games to be read. */
static void
test_game_is_resumed (gconstpointer games_are_gone)
{
  g_autoptr (GPtrArray) failures = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *games =
      g_strdup (of_database_get_path (of_library_get_database (test_library (), 1)));

  meet_ben (0);
  of_context_play_against_dossier (test_context (), of_level_find ("easy"));
  activate_square (of_play_session_get_play (of_context_get_session (test_context ())),
                   of_square_parse ("f5"));
  quit ();
  if (games_are_gone != NULL)
    g_assert_no_errno (g_remove (games));
  relaunch (); /* which saves it again, before it has read them */

  OfPlay *play = relaunch ();
  g_autoptr (GPtrArray) heard = listen_to (play);

  g_signal_connect_swapped (test_context (), "failed", G_CALLBACK (note_failure), failures);
  RUN_UNTIL (of_play_get_state (play) == OF_PLAY_YOUR_MOVE);
  g_assert_cmpuint (failures->len, ==, games_are_gone != NULL ? 1 : 0);
  if (games_are_gone != NULL)
    g_assert_cmpstr (last_heard (failures), ==,
                     "The games of Ben were not found, so Easy plays on.");
  else
    g_assert_nonnull (strstr (last_heard (heard), "Ben chose that in 3 of 3 games"));
  quit ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/habits/counts", test_counts);
  g_test_add_func ("/habits/haunts", test_haunts);
  g_test_add_data_func ("/habits/a-single-slip", GINT_TO_POINTER (1), test_weaknesses);
  g_test_add_data_func ("/habits/a-costly-habit", GINT_TO_POINTER (2), test_weaknesses);
  g_test_add_func ("/habits/frequencies", test_frequencies);
  g_test_add_func ("/habits/drill", test_drill);
  g_test_add_func ("/habits/game", test_game);
  g_test_add_data_func ("/habits/game-is-resumed", NULL, test_game_is_resumed);
  g_test_add_data_func ("/habits/games-are-gone", "", test_game_is_resumed);
  return g_test_run ();
}
