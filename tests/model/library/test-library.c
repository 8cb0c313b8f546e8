#include "of-drill.h"
#include "of-review-task.h"
#include "of-trainer.h"
#include "of-write.h"
#include "playing.h"

#include <glib/gstdio.h>

/* White to move, with four squares left. */
#define LATE "XXXXXXX-XOOOOOX-XOXXOXXOXOXOXOXOXOOXOXXOXOXOOOXO-OOXXXO--OOOOOOX O"

static void
keep_games (const OfFindings *findings, const GError *error, gpointer games)
{
  g_assert_null (error);
  *(GArray **) games = g_array_ref (findings->games);
}

static GArray *
find (OfLibrary *library, OfQuery query)
{
  GArray *games = NULL;

  of_library_find (library, &query, NULL, keep_games, &games);
  RUN_UNTIL (games != NULL);
  return games;
}

static guint
count (OfLibrary *library, OfQuery query)
{
  g_autoptr (GArray) games = find (library, query);

  return games->len;
}

static OfGameId
latest (OfLibrary *library, OfShelves shelf)
{
  g_autoptr (GArray) games = find (library, (OfQuery){ shelf });

  return g_array_index (games, OfGameId, 0);
}

static OfGame *
parse (const char *text)
{
  g_autoptr (OfReading) reading = of_read_text (text, NULL, NULL);

  return of_game_ref (reading->games->pdata[0]);
}

static OfPlaySession *
launch_watched (void)
{
  OfPlaySession *session = of_context_get_session (test_context ());

  g_assert_true (of_play_session_resume (session, NULL));
  return session;
}

static void
test_keeping (void)
{
  g_autoptr (GSettings) settings = fresh_settings (TRUE);
  OfLibrary *library = test_library ();
  OfPlaySession *session = launch_watched ();
  OfQuery mine = { OF_SHELF_MINE };
  OfGameId id;

  of_play_session_new_game (session);
  g_assert_cmpuint (count (library, mine), ==, 0);
  activate_all (of_play_session_get_play (session), "e6f4e3");
  of_play_session_new_game (session);
  g_assert_cmpuint (count (library, (OfQuery){ OF_SHELF_MINE, .result = OF_WANT_UNFINISHED }), ==,
                    1);

  of_play_session_restore (session);
  activate_all (of_play_session_get_play (session), &WIPE_OUT[6]);
  of_play_undo (of_play_session_get_play (session));
  of_play_redo (of_play_session_get_play (session));
  g_assert_cmpuint (count (library, mine), ==, 1);
  g_assert_cmpuint (count (library, (OfQuery){ OF_SHELF_MINE, .result = OF_WANT_BLACK_WIN }), ==,
                    1);

  id = latest (library, OF_SHELF_MINE);
  of_library_set_deleted (library, id, TRUE);
  quit ();
  library = test_library ();
  session = launch_watched ();
  g_assert_cmpint (of_play_get_state (of_play_session_get_play (session)), ==, OF_PLAY_OVER);
  g_assert_cmpuint (count (library, mine), ==, 0);
  of_library_set_deleted (library, id, FALSE);
  g_assert_cmpuint (count (library, mine), ==, 1);
}

static void
save_game (OfLibrary *library, const char *text, OfRecord record)
{
  g_autoptr (OfGame) game = parse (text);

  record.game = game;
  of_library_save (library, &record);
}

static void
check_progress (const OfOverview *overview, const GError *error, gpointer reviewed)
{
  g_assert_cmpuint (overview->losses->len + overview->unreviewed->len, ==, 1);
  *(int *) reviewed = (int) overview->losses->len;
  if (overview->losses->len > 0)
    g_assert_cmpfloat (g_array_index (overview->losses, OfGameLosses, 0).by_phase[OF_PHASE_OPENING],
                       >, 20);
}

static void
test_progress (void)
{
  OfLibrary *library = test_library ();
  g_autoptr (OfGame) game = parse (WIPE_OUT);
  g_autoptr (OfReviewTask) task = of_review_task_new (test_worker ());

  save_game (library, WIPE_OUT, (OfRecord){ .has_you = TRUE, OF_WHITE, 1, "easy", TRUE });
  save_game (library, WIPE_OUT, (OfRecord){ .has_you = TRUE, OF_BLACK, 2, "easy", FALSE });
  g_assert_cmpuint (count (library, (OfQuery){ OF_SHELF_MINE, .result = OF_WANT_YOUR_LOSS }), ==,
                    1);
  of_review_task_set_effort (task, (OfEffort){ .depth = 2 });
  of_review_task_start (task, of_game_get_end (game), of_game_get_scoring (game));
  RUN_UNTIL (!of_review_task_is_running (task));
  for (int expected = 0; expected <= 1; expected++)
    {
      int reviewed = -1;

      of_library_survey (library, NULL, check_progress, &reviewed);
      RUN_UNTIL (reviewed >= 0);
      g_assert_cmpint (reviewed, ==, expected);
      of_library_save_review (library, game, of_review_task_get_review (task));
    }
}

static void
take_opening_loss (const OfOverview *overview, const GError *error, gpointer loss)
{
  g_assert_cmpuint (overview->losses->len, ==, 1);
  *(double *) loss = g_array_index (overview->losses, OfGameLosses, 0).by_phase[OF_PHASE_OPENING];
}

/* The game in which test_progress() finds more than 20 discs lost. */
static void
test_progress_leaves_out_given_moves (void)
{
  OfLibrary *library = test_library ();
  g_autoptr (OfGame) game = parse (WIPE_OUT);
  g_autoptr (OfReviewTask) task = of_review_task_new (test_worker ());
  double loss = -1;

  save_game (library, "[Given \"8\"]" WIPE_OUT,
             (OfRecord){ .has_you = TRUE, OF_WHITE, 1, "easy", TRUE });
  of_review_task_set_effort (task, (OfEffort){ .depth = 2 });
  of_review_task_start (task, of_game_get_end (game), of_game_get_scoring (game));
  RUN_UNTIL (!of_review_task_is_running (task));
  of_library_save_review (library, game, of_review_task_get_review (task));
  of_library_survey (library, NULL, take_opening_loss, &loss);
  RUN_UNTIL (loss >= 0);
  g_assert_cmpfloat (loss, ==, 0);
}

/* `level` is NULL for a Daily. */
static void
test_unasked_review_feeds_training (gconstpointer level)
{
  OfLibrary *library = test_library ();
  OfTrainer *trainer = test_trainer ();

  save_game (library, LATE "; h2",
             (OfRecord){ .has_you = TRUE,
                         OF_WHITE,
                         1,
                         level,
                         level != NULL,
                         level != NULL ? OF_RECORD_LEVEL : OF_RECORD_DAILY });
  g_assert_cmpint (of_trainer_count_mistakes (trainer).due, ==, 0);
  of_context_catch_up (test_context ());
  RUN_UNTIL (of_trainer_count_mistakes (trainer).due == 1);
}

static void
note_export (const char *left_out, const GError *error, gpointer ended)
{
  g_assert_null (left_out);
  g_assert_null (error);
  *(gboolean *) ended = TRUE;
}

static void
test_studies (void)
{
  OfLibrary *library = test_library ();
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "out.sgf", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GArray) studies = NULL;
  g_autofree char *text = NULL;
  gboolean ended = FALSE;

  save_game (library, "(;GM[2];B[fe](;W[df])(;W[ff]C[Sharp]))",
             (OfRecord){ .title = "Mine'); --", .kind = OF_RECORD_STUDY });
  g_assert_cmpuint (count (library, (OfQuery){ OF_SHELF_MINE }), ==, 0);
  studies = find (library, (OfQuery){ OF_SHELF_STUDIES, .words = "mine perpendicular" });
  g_assert_cmpuint (studies->len, ==, 1);
  of_library_export (library, studies, file, NULL, note_export, &ended);
  RUN_UNTIL (ended);
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_nonnull (strstr (text, "Sharp"));
  g_assert_nonnull (strstr (text, "GN[Mine'); --]"));
}

/* `line`, `times` over. */
static void
start_import (OfLibrary *library, const char *name, const char *line, int times)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), name, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  while (times-- > 0)
    g_string_append_printf (text, "%s\n", line);
  g_mkdir_with_parents (g_get_user_data_dir (), 0700);
  g_assert_true (g_file_set_contents (path, text->str, -1, NULL));
  of_library_import (library, (const char *[]){ path, NULL });
}

static void
import_games (OfLibrary *library, const char *name, const char *line, int times)
{
  start_import (library, name, line, times);
  RUN_UNTIL (!of_library_is_importing (library));
}

static void
test_use_during_an_import (void)
{
  OfLibrary *library = of_library_new (test_journal ());
  guint games = 0;

  start_import (library, "a.txt", "f5d6", 1000);
  while (of_library_is_importing (library))
    {
      guint earlier = games;

      of_library_get_import_progress (library, &games);
      g_assert_cmpuint (games, >=, earlier);
      g_assert_cmpuint (count (library, (OfQuery){ OF_SHELF_IMPORTED }) % 1000, ==, 0);
    }
  g_assert_cmpuint (count (library, (OfQuery){ OF_SHELF_IMPORTED }), ==, 1000);

  start_import (library, "b.txt", "f5f6", 1000);
  g_assert_finalize_object (library);
}

static void
set_flag (gboolean *flag)
{
  *flag = TRUE;
}

static void
test_collections (void)
{
  OfLibrary *library = test_library ();
  OfQuery all = { OF_SHELF_MINE | OF_SHELF_IMPORTED, .has_position = TRUE,
                  .position = of_position_start () };
  gboolean changed = FALSE;

  import_games (library, "a.txt", "f5d6", 2);
  import_games (library, "b.txt", "f5f6", 3);
  save_game (library, WIPE_OUT, (OfRecord){ 0 });
  g_assert_cmpuint (count (library, all), ==, 6);
  g_signal_connect_swapped (library, "notify::revision", G_CALLBACK (set_flag), &changed);
  of_library_remove_collection (library, 1);
  RUN_UNTIL (changed);
  g_assert_cmpuint (count (library, all), ==, 4);
  import_games (library, "a.txt", "f5d6", 2);
  g_assert_cmpuint (count (library, all), ==, 6);
}

static void
play_in_drill (OfDrill *drill, const char *moves)
{
  RUN_UNTIL (of_drill_get_state (drill) != OF_DRILL_WAITING);
  for (; *moves != '\0'; moves += 2)
    {
      activate_square (drill, of_square_parse (moves));
      RUN_UNTIL (of_drill_get_state (drill) != OF_DRILL_WAITING);
    }
}

static void
assert_drilled (OfDrill *drill, const char *expected, OfDrillState state)
{
  g_autofree char *line = of_write_line (scene_of (drill).node);

  g_assert_cmpstr (line, ==, expected);
  g_assert_cmpint (of_drill_get_state (drill), ==, state);
}

static void
test_drill_study (void)
{
  g_autoptr (OfGame) study = parse ("f5d6c3d3c4");
  g_autoptr (OfDrill) drill =
      of_drill_new_for_study (test_library (), test_repertoire (), study, OF_BLACK);
  g_autoptr (GPtrArray) heard = listen_to (drill);

  of_drill_set_pause (drill, 0);
  of_drill_start (drill);
  play_in_drill (drill, "f5c5");
  assert_drilled (drill, "f5d6", OF_DRILL_YOUR_MOVE);
  g_assert_cmpstr (last_heard (heard), ==, "c5 leaves the line. The line goes on with c3.");
  play_in_drill (drill, "c3c4");
  assert_drilled (drill, "f5d6c3d3c4", OF_DRILL_COMPLETE);
  g_assert_true (
      g_str_has_suffix (last_heard (heard), "with 1 slip. 1 position is left to drill."));

  of_drill_start (drill);
  play_in_drill (drill, "c4f6f5");
  assert_drilled (drill, "c4e3f6e6f5", OF_DRILL_COMPLETE);
}

static void
test_drill_opening (void)
{
  OfLibrary *library = test_library ();
  g_autoptr (OfGame) parallel = parse ("f5f4");
  g_autoptr (OfDrill) drill =
      of_drill_new_for_opening (test_library (), test_repertoire (),
                                of_opening_for_node (of_game_get_end (parallel)), OF_WHITE);

  import_games (library, "common.txt", "f5f4e3f6", 40);
  import_games (library, "rare.txt", "f5f4e3d6\nf5f4g3", 1);
  of_drill_set_pause (drill, 0);
  of_drill_start (drill);
  play_in_drill (drill, "f4d6");
  assert_drilled (drill, "f5f4e3", OF_DRILL_YOUR_MOVE);
  play_in_drill (drill, "f6");
  assert_drilled (drill, "f5f4e3f6", OF_DRILL_COMPLETE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/library/keeping", test_keeping);
  g_test_add_func ("/library/progress", test_progress);
  g_test_add_func ("/library/progress-given", test_progress_leaves_out_given_moves);
  g_test_add_data_func ("/library/mistakes", "easy", test_unasked_review_feeds_training);
  g_test_add_data_func ("/library/daily-mistakes", NULL, test_unasked_review_feeds_training);
  g_test_add_func ("/library/studies", test_studies);
  g_test_add_func ("/library/collections", test_collections);
  g_test_add_func ("/library/during-an-import", test_use_during_an_import);
  g_test_add_func ("/drill/study", test_drill_study);
  g_test_add_func ("/drill/opening", test_drill_opening);
  return g_test_run ();
}
