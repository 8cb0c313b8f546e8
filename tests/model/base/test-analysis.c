#include "of-analysis.h"
#include "playing.h"

static void
assert_report_fits_position (OfAnalysis *analysis)
{
  const OfSearchReport *report = of_analysis_get_report (analysis);
  OfPosition position = of_analysis_get_position (analysis);

  if (report == NULL)
    return;
  g_assert_cmpint (
      report->move_count, ==,
      of_position_must_pass (position) ? 1 : of_set_count (of_board_moves (position.board)));
  for (int i = 0; i < report->move_count; i++)
    g_assert_true (of_position_is_legal (position, report->moves[i].move));
}

static void
test_no_stale_values (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  OfAnalysis *analysis = of_analysis_new (test_worker ());
  OfPosition position = of_position_start ();

  g_signal_connect (analysis, "notify::report", G_CALLBACK (assert_report_fits_position), NULL);
  of_analysis_set_active (analysis, TRUE);
  while (!of_board_is_finished (position.board))
    {
      position = of_position_play (position, random_move (rand, position.board));
      of_analysis_set_position (analysis, position, OF_SCORING_DISCS);
      assert_report_fits_position (analysis);
      if (g_rand_boolean (rand))
        RUN_UNTIL (of_analysis_get_report (analysis) != NULL);
    }
  g_assert_finalize_object (analysis);
}

static void
test_proves_and_stops (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  OfWorker *worker = test_worker ();
  g_autoptr (OfAnalysis) analysis = of_analysis_new (test_worker ());
  OfPosition position = random_position (rand, 9);

  of_analysis_set_active (analysis, TRUE);
  for (OfScoring scoring = OF_SCORING_DISCS; scoring <= OF_SCORING_WINNER; scoring++)
    {
      of_analysis_set_position (analysis, position, scoring);
      RUN_UNTIL (of_analysis_get_state (analysis) == OF_ANALYSIS_PROVEN);
      g_assert_cmpfloat (of_analysis_get_report (analysis)->value, ==,
                         reference_solve (position.board, scoring));
      RUN_UNTIL (of_worker_is_idle (worker));
    }
}

static void
test_inactive_does_no_work (void)
{
  OfWorker *worker = test_worker ();
  g_autoptr (OfAnalysis) analysis = of_analysis_new (test_worker ());

  of_analysis_set_position (analysis, position_after ("f5"), OF_SCORING_DISCS);
  g_assert_true (of_worker_is_idle (worker));

  of_analysis_set_active (analysis, TRUE);
  RUN_UNTIL (of_analysis_get_report (analysis) != NULL);
  of_analysis_go_on (analysis);
  g_assert_cmpint (of_analysis_get_state (analysis), ==, OF_ANALYSIS_SEARCHING);

  of_analysis_set_active (analysis, FALSE);
  g_assert_null (of_analysis_get_report (analysis));
  RUN_UNTIL (of_worker_is_idle (worker));
}

static void
test_computer_moves_during_analysis (void)
{
  g_autoptr (OfAnalysis) analysis = of_analysis_new (test_worker ());
  g_autoptr (OfPlay) play = play_after ("medium", OF_BLACK, "");

  of_analysis_set_active (analysis, TRUE);
  of_analysis_go_on (analysis);
  RUN_UNTIL (of_analysis_get_report (analysis) != NULL);
  activate_all (play, "f5");
  RUN_UNTIL (of_play_get_state (play) == OF_PLAY_YOUR_MOVE);
  g_assert_cmpint (of_analysis_get_state (analysis), ==, OF_ANALYSIS_SEARCHING);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/analysis/no-stale-values", test_no_stale_values);
  g_test_add_func ("/analysis/proves-and-stops", test_proves_and_stops);
  g_test_add_func ("/analysis/inactive-does-no-work", test_inactive_does_no_work);
  g_test_add_func ("/analysis/computer-moves-meanwhile", test_computer_moves_during_analysis);
  return g_test_run ();
}
