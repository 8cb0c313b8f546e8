#include "launching.h"
#include "of-backup-file.h"
#include "of-puzzle-exercise.h"
#include "of-write.h"
#include "reviewing.h"

#include <glib/gstdio.h>

#define WIPE_OUT "e6f4e3f6g5d6e7f5c5"
#define OTHER_WIPE_OUT "d3c3b3d2e1d6d7e3f4"

static OfGame *
game_between (const char *moves, const char *black, const char *white)
{
  OfGame *game = game_of (moves);

  of_game_set_detail (game, OF_DETAIL_BLACK, black);
  of_game_set_detail (game, OF_DETAIL_WHITE, white);
  of_game_set_detail (game, OF_DETAIL_DATE, "2019");
  return game;
}

/* A search goes from one database to the other, and back to the main context after each. */
static void
settle (void)
{
  for (int i = 0; i < 3; i++)
    {
      of_database_flush (of_library_get_database (test_library (), 1));
      of_database_flush (test_database ());
      while (g_main_context_iteration (NULL, FALSE))
        ;
    }
}

static void
on_found (const OfFindings *findings, const GError *error, gpointer count)
{
  g_assert_no_error (error);
  *(int *) count = (int) findings->games->len;
}

static int
count_games (OfShelves shelves, OfWantedResult result)
{
  int count = -1;

  settle ();
  of_library_find (test_library (), &(OfQuery){ shelves, .result = result }, NULL, on_found,
                   &count);
  while (count < 0)
    g_main_context_iteration (NULL, TRUE);
  return count;
}

#define count_mine() count_games (OF_SHELF_MINE, OF_WANT_ANY_RESULT)
#define test_claims() of_context_get_claims (test_context ())

static void
import (OfGame *const *games, guint count)
{
  g_autofree char *path = g_build_filename (g_get_user_cache_dir (), "club.sgf", NULL);

  g_mkdir_with_parents (g_get_user_cache_dir (), 0700);
  g_assert_true (of_write_file (path, games, count, OF_FORMAT_SGF, NULL));
  of_library_import (test_library (), (const char *[]){ path, NULL });
  while (of_library_is_importing (test_library ()))
    g_main_context_iteration (NULL, TRUE);
}

static void
test_names (void)
{
  g_autoptr (OfGame) won = game_between (WIPE_OUT, "Durand Zoé", "Bob");
  g_autoptr (OfGame) lost = game_between (OTHER_WIPE_OUT, "Bob", "Durand Zoé");
  g_autoptr (OfGame) namesake = game_between (WIPE_OUT, "Durandal Zoé", "Bob");

  g_settings_reset (test_settings (), "my-names");
  import ((OfGame *[]){ won, namesake }, 2);
  g_assert_cmpint (count_mine (), ==, 0);
  of_claims_add_name (test_claims (), "zoe, DURAND");
  g_assert_cmpint (count_mine (), ==, 1);
  import (&lost, 1);
  g_assert_cmpint (count_games (OF_SHELF_MINE, OF_WANT_YOUR_WIN), ==, 1);
  g_assert_cmpint (count_games (OF_SHELF_MINE, OF_WANT_YOUR_LOSS), ==, 1);
  of_claims_mark (test_claims (), namesake, OF_WHITE);
  g_assert_cmpint (count_mine (), ==, 3);
  g_assert_cmpint (count_games (OF_SHELF_MINE | OF_SHELF_IMPORTED, OF_WANT_ANY_RESULT), ==, 3);

  of_claims_take_back (test_claims (), won);
  of_claims_gather (test_claims ());
  g_assert_cmpint (count_mine (), ==, 2);
  g_settings_reset (test_settings (), "my-names");
  g_assert_cmpint (count_mine (), ==, 1);
  quit ();
  g_assert_cmpint (count_games (OF_SHELF_MINE, OF_WANT_YOUR_LOSS), ==, 1);
}

static void
test_studies (void)
{
  g_autoptr (OfGame) whole = game_between (WIPE_OUT, "為則英司", "Bob");
  g_autoptr (OfGame) begun = game_between ("f5d6", "為則英司", "Bob");

  of_claims_add_name (test_claims (), "為則英司");
  of_library_save (test_library (), &(OfRecord){ whole, .seed = 1, .kind = OF_RECORD_STUDY });
  of_library_save (test_library (), &(OfRecord){ begun, .seed = 2, .kind = OF_RECORD_STUDY });
  g_assert_cmpint (count_mine (), ==, 1);
  of_library_move_study (test_library (), 1, OF_RECORD_STUDY, TRUE);
  g_assert_cmpint (count_mine (), ==, 0);
  g_settings_reset (test_settings (), "my-names");
}

static void
on_surveyed (const OfOverview *overview, const GError *error, gpointer count)
{
  *(int *) count = (int) overview->losses->len;
}

/* The last ten moves of a random game, in which Black let a win slip. */
static OfGame *
spoilt_endgame (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  while (TRUE)
    {
      g_autoptr (OfGame) start = random_game (rand, of_position_start (), 10);
      g_autoptr (OfGame) game = random_game (rand, of_game_get_end (start)->position, 0);
      g_autoptr (OfReview) review = review_game (game, SMALL_EFFORT);
      const OfVerdict *first = of_review_get_verdict (review, 0);

      if (first->position.side == OF_BLACK && first->best.value > 0 && first->loss > 0)
        return g_steal_pointer (&game);
    }
}

static void
test_endgame (void)
{
  g_autoptr (OfGame) game = spoilt_endgame ();
  int charted = -1;
  guint results;

  of_claims_mark (test_claims (), game, OF_BLACK);
  while (of_trainer_count_mistakes (test_trainer ()).due == 0)
    g_main_context_iteration (NULL, TRUE);
  of_library_survey (test_library (), NULL, on_surveyed, &charted);
  while (charted < 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (charted, ==, 1);
  g_object_get (of_play_session_get_ladder (of_context_get_session (test_context ())), "games",
                &results, NULL);
  g_assert_cmpuint (results, ==, 0);

  gboolean played_out = FALSE;
  for (gboolean more = of_trainer_start_mistakes (test_trainer ()); more;
       more = of_trainer_next (test_trainer ()))
    {
      OfExercise *exercise = of_trainer_get_exercise (test_trainer ());

      while (of_exercise_get_state (exercise) == OF_EXERCISE_PREPARING)
        g_main_context_iteration (NULL, TRUE);
      if (of_position_equal (of_activity_get_scene (OF_ACTIVITY (exercise)).node->position,
                             of_game_get_root (game)->position))
        played_out = g_str_has_prefix (of_exercise_get_task (exercise), "Play Black and win by");
    }
  g_assert_true (played_out);

  of_claims_take_back (test_claims (), game);
  g_assert_cmpint (count_mine (), ==, 0);

  OfDueCounts left = of_trainer_count_mistakes (test_trainer ());
  g_assert_cmpint (left.due + left.waiting, ==, 0);
}

static void
back_up_or_restore (const char *name, gboolean restores)
{
  g_autoptr (GVariant) settings = g_variant_ref_sink (g_variant_new_parsed ("@a{sv} {}"));
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), name, NULL);
  g_autofree char *kept = NULL;

  settle ();
  if (restores)
    g_variant_unref (of_backup_file_restore (test_database (), settings, NULL, path, &kept, NULL));
  else
    g_assert_true (of_backup_file_write (test_database (), settings, NULL, path, NULL));
  of_context_reload (test_context ());
}

#define back_up(name) back_up_or_restore (name, FALSE)
#define restore(name) back_up_or_restore (name, TRUE)

static void
mark_and_review (const OfGame *game, OfColor color)
{
  of_claims_mark (test_claims (), game, color);
  while (of_trainer_count_mistakes (test_trainer ()).due == 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_second_review (void)
{
  g_autoptr (OfGame) game = spoilt_endgame ();
  g_autoptr (OfReview) other = review_game (game, (OfEffort){ .exact_empties = 2, .depth = 1 });

  mark_and_review (game, OF_BLACK);
  settle ();
  of_library_save_review (test_library (), game, other);
  settle ();
  of_claims_take_back (test_claims (), game);
  g_assert_cmpint (count_mine (), ==, 0);
  g_assert_cmpint (of_trainer_count_mistakes (test_trainer ()).due, ==, 0);
}

/* The player's last word stands. */
static void
test_backup (void)
{
  g_autoptr (OfGame) game = spoilt_endgame ();

  mark_and_review (game, OF_BLACK);
  back_up ("mine");
  of_claims_take_back (test_claims (), game);
  back_up ("not-mine");
  restore ("mine");
  g_assert_cmpint (count_mine (), ==, 0);
  g_assert_cmpint (of_trainer_count_mistakes (test_trainer ()).due, ==, 0);

  of_claims_mark (test_claims (), game, OF_BLACK);
  restore ("not-mine");
  g_assert_cmpint (count_mine (), ==, 1);

  g_autofree char *database = g_strdup (of_database_get_path (test_database ()));
  quit ();
  g_assert_cmpint (g_remove (database), ==, 0);
  restore ("mine");
  g_assert_cmpint (count_mine (), ==, 1);
  restore ("not-mine");
  g_assert_cmpint (count_mine (), ==, 0);
}

static void
test_source_of_a_mistake (void)
{
  g_autoptr (OfGame) game = spoilt_endgame ();
  g_autofree char *heading = NULL;

  of_game_set_detail (game, OF_DETAIL_WHITE, "Bob");
  of_game_set_detail (game, OF_DETAIL_DATE, "2019");
  of_game_set_detail (game, OF_DETAIL_EVENT, "Town Open");
  mark_and_review (game, OF_BLACK);
  quit ();
  g_assert_true (of_trainer_start_mistakes (test_trainer ()));
  g_object_get (test_trainer (), "heading", &heading, NULL);
  g_assert_cmpstr (strchr (heading, '\n'), ==, "\nYou – Bob · 2019 · Town Open");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/claims/names", test_names);
  g_test_add_func ("/claims/studies", test_studies);
  g_test_add_func ("/claims/endgame", test_endgame);
  g_test_add_func ("/claims/second-review", test_second_review);
  g_test_add_func ("/claims/backup", test_backup);
  g_test_add_func ("/claims/source-of-a-mistake", test_source_of_a_mistake);
  return g_test_run ();
}
