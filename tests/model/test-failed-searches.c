/* With too little memory for a searcher, whatever asks for one says so, stops waiting, and works
 * once there is memory again. */

#include "exercising.h"
#include "of-analysis.h"
#include "of-desk.h"
#include "of-puzzle-exercise.h"
#include "of-retry.h"
#include "reviewing.h"
#include "studying.h"

#include <sys/resource.h>
#include <unistd.h>

#define CAUSE "The engine could not start: Cannot allocate memory"

enum
{
  HEADROOM = 12 << 20, /* less than the two smallest hash tables */
};

static void
set_memory_short (gboolean on)
{
  g_autofree char *pages = NULL;
  struct rlimit limit;

  g_assert_true (g_file_get_contents ("/proc/self/statm", &pages, NULL, NULL));
  g_assert_no_errno (getrlimit (RLIMIT_AS, &limit));
  limit.rlim_cur = on ? (g_ascii_strtoull (pages, NULL, 10) * sysconf (_SC_PAGESIZE)) + HEADROOM
                      : limit.rlim_max;
  g_assert_no_errno (setrlimit (RLIMIT_AS, &limit));
}

static void
ignore_move (OfSquare move, const GError *error, gpointer done)
{
  *(gboolean *) done = TRUE;
}

/* One without a searcher, whose thread has taken the memory that it needs itself. */
static OfWorker *
new_worker (void)
{
  OfWorker *worker = of_worker_new ();
  gboolean done = FALSE;
  g_autoptr (OfJob) job =
      of_worker_choose_move (worker, of_level_nth (0), of_position_start ().board, OF_SCORING_DISCS,
                             (OfRandom){ 1 }, ignore_move, &done);

  RUN_UNTIL (done);
  return worker;
}

/* Ends the shortage. */
static void
await_cause (GPtrArray *heard)
{
  RUN_UNTIL (heard->len > 0 && g_str_has_prefix (last_heard (heard), CAUSE));
  set_memory_short (FALSE);
}

static void
check_computer (OfPlaySetup setup, int plies)
{
  g_autoptr (OfWorker) worker = new_worker ();
  g_autoptr (OfGame) game = game_of ("");

  set_memory_short (TRUE);

  g_autoptr (OfPlay) play = of_play_new (worker, &setup, game, of_game_get_root (game));
  g_autoptr (GPtrArray) heard = listen_to (play);

  of_play_set_pause (play, 0);
  g_assert_cmpstr (scene_of (play).status, ==, "Thinking…");
  await_cause (heard);
  g_assert_null (scene_of (play).status);
  g_assert_true (flag_of (play, "can-proceed"));
  activate_all (play, "a1");
  RUN_UNTIL (flag_of (play, "playable"));
  g_assert_cmpint (of_node_ply (scene_of (play).node), ==, plies);
}

static void
test_computer (void)
{
  check_computer ((OfPlaySetup){ of_level_find ("expert"), OF_WHITE }, 1);
  check_computer ((OfPlaySetup){ .start = OF_START_BALANCED }, 8);
}

static void
test_hint (void)
{
  g_autoptr (OfWorker) worker = new_worker ();
  g_autoptr (OfGame) game = game_of ("e6f4e3f6g5d6e7f5");
  g_autoptr (OfPlay) play = of_play_new (worker, &(OfPlaySetup){ 0 }, game, of_game_get_end (game));
  g_autoptr (GPtrArray) heard = listen_to (play);

  set_memory_short (TRUE);
  run_command (play, HINT);
  await_cause (heard);
  g_assert_cmpint (scene_of (play).hint, ==, OF_NO_SQUARE);
  g_ptr_array_set_size (heard, 0);
  run_command (play, HINT);
  RUN_UNTIL (heard->len > 0);
  run_command (play, HINT);
  g_assert_cmpint (scene_of (play).hint, !=, OF_NO_SQUARE);
}

static void
test_analysis (void)
{
  for (int brief = FALSE; brief <= TRUE; brief++)
    {
      g_autoptr (OfWorker) worker = new_worker ();
      g_autoptr (OfAnalysis) analysis =
          brief ? of_analysis_new_brief (worker, 0.01) : of_analysis_new (worker);

      set_memory_short (TRUE);
      of_analysis_set_active (analysis, TRUE);
      RUN_UNTIL (of_analysis_get_state (analysis) == OF_ANALYSIS_RESTING);
      set_memory_short (FALSE);
      g_assert_cmpstr (of_analysis_get_error (analysis)->message, ==, CAUSE);
      g_assert_null (of_analysis_get_report (analysis));

      of_analysis_set_position (analysis, position_after ("f5"), OF_SCORING_DISCS);
      RUN_UNTIL (brief ? of_analysis_get_state (analysis) == OF_ANALYSIS_RESTING
                       : of_analysis_get_report (analysis) != NULL);
      g_assert_null (of_analysis_get_error (analysis));
      g_assert_cmpint (of_analysis_get_report (analysis)->move_count, ==, 3);
    }
}

/* The library starts threads, which would fail too. */
static void
let_library_settle (void)
{
  of_progress_get_error (of_trainer_get_progress (test_trainer ()));
}

static void
test_review_and_tutor (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (OfWorker) worker = new_worker ();
  g_autoptr (OfGame) game = random_game (rand, random_position (rand, 8), 4);
  g_autoptr (OfStudy) study = of_study_new (worker);
  g_autoptr (OfDesk) desk = of_desk_new (worker, test_library (), test_repertoire (), study);
  g_autoptr (GPtrArray) heard = listen_to (desk);

  let_library_settle ();
  of_study_open (study, &(OfStudyState){ game });
  set_memory_short (TRUE);
  of_tutor_explain (of_desk_get_tutor (desk));
  await_cause (heard);
  g_assert_false (flag_of (desk, "showing"));

  g_ptr_array_set_size (heard, 0);
  set_memory_short (TRUE);
  of_study_review (study);
  await_cause (heard);
  g_assert_true (!flag_of (desk, "reviewing") && flag_of (desk, "can-review"));
  review_study (study);
  g_assert_true (of_review_is_complete (of_study_get_review (study)));
}

static void
test_retry (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (OfWorker) worker = new_worker ();
  OfVerdict mistake;
  OfSquareSet others;

  do
    {
      OfPosition position = random_position (rand, 8);

      mistake = judge_move (position, random_move (rand, position.board), SMALL_EFFORT);
      others = of_board_moves (position.board) & ~of_set_of (mistake.played.move) &
               ~of_set_of (mistake.best.move);
    }
  while (mistake.loss <= 0 || others == 0);

  set_memory_short (TRUE);

  g_autoptr (Sitting) sitting = sit (OF_EXERCISE (of_retry_new (worker, &mistake, TRUE)));
  g_assert_cmpint (attempt (sitting->exercise, of_set_first (others)), ==, OF_EXERCISE_ASKING);
  await_cause (sitting->heard);
  g_assert_cmpint (sitting->grade, ==, NOT_GRADED);
  g_assert_cmpint (attempt (sitting->exercise, of_set_first (others)), !=, OF_EXERCISE_ASKING);
}

static void
test_puzzle (void)
{
  g_autoptr (OfWorker) worker = new_worker ();

  set_memory_short (TRUE);

  g_autoptr (Sitting) sitting =
      sit (of_puzzle_exercise_new (worker, (OfRandom){ 1 }, 6, OF_SCORING_DISCS));

  await_cause (sitting->heard);
  g_assert_cmpint (of_exercise_get_state (sitting->exercise), ==, OF_EXERCISE_FAILED);
  run_command (sitting->exercise, PROCEED);
  RUN_UNTIL (of_exercise_get_state (sitting->exercise) == OF_EXERCISE_ASKING);
}

static void
set_flag (gboolean *flag)
{
  *flag = TRUE;
}

static void
test_daily_table (void)
{
  g_autoptr (OfWorker) worker = new_worker ();
  g_autoptr (OfDailyTable) table = of_daily_table_new (worker, test_journal (), of_day_today ());
  gboolean loaded = FALSE;

  g_signal_connect_swapped (table, "notify::rivals", G_CALLBACK (set_flag), &loaded);
  RUN_UNTIL (loaded);
  set_memory_short (TRUE);
  of_daily_table_set_active (table, TRUE);
  RUN_UNTIL (of_daily_table_get_error (table) != NULL);
  set_memory_short (FALSE);
  g_assert_cmpstr (of_daily_table_get_error (table)->message, ==, CAUSE);

  of_daily_table_set_active (table, TRUE);
  g_assert_null (of_daily_table_get_error (table));
  RUN_UNTIL (of_daily_table_get_rivals (table)->len > 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/failed-searches/computer", test_computer);
  g_test_add_func ("/failed-searches/hint", test_hint);
  g_test_add_func ("/failed-searches/analysis", test_analysis);
  g_test_add_func ("/failed-searches/retry", test_retry);
  g_test_add_func ("/failed-searches/puzzle", test_puzzle);
  g_test_add_func ("/failed-searches/review-and-tutor", test_review_and_tutor);
  g_test_add_func ("/failed-searches/daily-table", test_daily_table);
  return g_test_run ();
}
