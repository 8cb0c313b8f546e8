#include "of-analysis.h"
#include "of-idea.h"
#include "of-review-task.h"
#include "playing.h"
#include "reviewing.h"

#define RULE OF_SCORING_WINNER

static void
settle (void)
{
  while (g_main_context_iteration (NULL, FALSE))
    ;
}

static OfReviewTask *
review_on (OfWorker *worker, const OfGame *game, OfEffort effort)
{
  OfReviewTask *task = of_review_task_new (worker);

  of_review_task_set_effort (task, effort);
  of_review_task_set_following (task, TRUE);
  of_review_task_start (task, of_game_get_end (game), RULE);
  RUN_UNTIL (!of_review_task_is_running (task));
  return task;
}

/* Analyses positions in any order and to any depth, and reads both tools after each. */
static void
compare_tools (GRand *rand, OfWorker *worker, const OfReview *review)
{
  OfSearcher *searcher = of_searcher_new ((OfSearcherOptions){ .threads = 1, .hash_mb = 1 });
  OfValues *values = of_worker_get_values (worker);
  int length = of_review_get_length (review);
  int ply = 0;

  for (int step = 0; step < 60; step++)
    {
      ply = step % 4 == 0 ? g_rand_int_range (rand, 0, length)
                          : (ply + length + g_rand_int_range (rand, -1, 2)) % length;

      const OfVerdict *verdict = of_review_get_verdict (review, ply);
      OfSearchRequest request = { verdict->position.board, RULE, OF_SQUARE_COUNT, .use_book = true,
                                  .depth = g_rand_int_range (rand, 1, 7) };
      OfSearchReport report;
      OfRanking known;

      of_searcher_search (searcher, &request, &report);
      /* Some pass for deeper than a stored review. */
      for (int i = 0; step % 3 == 0 && i < report.move_count; i++)
        if (!report.exact && of_board_empty_count (request.board) > 20)
          report.moves[i].depth += 12;
      of_values_enter (values, &request, &report, OF_BASIS_SEARCH);
      settle ();

      g_assert_true (of_values_rank (values, request.board, RULE, &known) && known.is_whole);
      g_assert_cmpfloat (verdict->best.value, ==, known.report.value);
      g_assert_cmpfloat (verdict->played.value, ==,
                         known.report.moves[of_ranking_find (&known, verdict->played.move)].value);
    }
  of_searcher_free (searcher);
}

static void
test_one_value (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int round = 0; round < 4; round++)
    {
      g_autoptr (OfWorker) worker = of_worker_new ();
      g_autoptr (OfGame) game = random_game (rand, of_position_start (), round < 2 ? 0 : 25);
      g_autoptr (OfReviewTask) task = NULL;

      if (round % 2 == 0)
        task = review_on (worker, game, SMALL_EFFORT);
      else
        {
          g_autoptr (OfReview) stored = review_game (game, SMALL_EFFORT);

          task = of_review_task_new (worker);
          of_review_task_set_following (task, TRUE);
          of_review_task_set_review (task, stored);
        }
      compare_tools (rand, worker, of_review_task_get_review (task));
    }
}

static void
test_stored_review_opens_unchanged (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int round = 0; round < 5; round++)
    {
      g_autoptr (OfWorker) worker = of_worker_new ();
      g_autoptr (OfReviewTask) task = of_review_task_new (worker);
      g_autoptr (OfGame) game = random_game (rand, of_position_start (), 4 * round);
      g_autoptr (OfReview) stored = review_game (game, SMALL_EFFORT);
      g_autoptr (OfReview) opened = of_review_copy (stored);

      of_review_task_set_following (task, TRUE);
      of_review_task_set_review (task, opened);
      settle ();
      for (int ply = 0; ply < of_review_get_length (stored); ply++)
        {
          const OfVerdict *before = of_review_get_verdict (stored, ply);
          const OfVerdict *after = of_review_get_verdict (opened, ply);

          g_assert_cmpfloat (after->played.value, ==, before->played.value);
          g_assert_cmpfloat (after->loss, ==, before->loss);
          g_assert_cmpint (after->best.move, ==, before->best.move);
          g_assert_cmpint (after->exact, ==, before->exact);
        }
    }
}

/* A deep search that nobody would believe: the last legal move wins by 40. */
static OfSquare
plant (OfWorker *worker, OfBoard board)
{
  OfSquare move = 63 - __builtin_clzll (of_board_moves (board));
  OfSearchReport report = { { { move, 40, .depth = 50, .line = { 1, { move } } } },
                            1,
                            .seconds = 100 };

  of_values_enter (of_worker_get_values (worker), &(OfSearchRequest){ board, RULE }, &report,
                   OF_BASIS_SEARCH);
  return move;
}

static void
test_review_starts_from_known (void)
{
  g_autoptr (OfWorker) worker = of_worker_new ();
  g_autoptr (OfGame) game = game_of ("f5d6c3d3");
  OfSquare planted = plant (worker, position_after ("f5d6").board);
  g_autoptr (OfReviewTask) task = review_on (worker, game, SMALL_EFFORT);
  const OfVerdict *verdict = of_review_get_verdict (of_review_task_get_review (task), 2);

  g_assert_cmpint (verdict->best.move, ==, planted);
  g_assert_cmpfloat (verdict->best.value, ==, 40);
  g_assert_cmpint (verdict->label, ==, OF_LABEL_BLUNDER);
}

/* Deepening this far would take days. */
static void
test_review_does_not_search_again (void)
{
  g_autoptr (OfWorker) worker = of_worker_new ();
  g_autoptr (OfGame) game = game_of ("f5");

  plant (worker, position_after ("f5").board);
  g_object_unref (review_on (worker, game, (OfEffort){ .depth = 45 }));
}

static void
test_proven_move_is_not_proven_best (void)
{
  g_autoptr (OfWorker) worker = of_worker_new ();
  g_autoptr (OfGame) game = game_of ("f5");
  OfBoard board = position_after ("f5").board;
  OfSquare move = plant (worker, board);
  OfSearchReport proof = { { { move, 40, true, .depth = 59, .line = { 1, { move } } } }, 1 };
  gboolean exact;
  double value;

  of_values_enter (of_worker_get_values (worker),
                   &(OfSearchRequest){ board, RULE, .only_moves = of_set_of (move) }, &proof,
                   OF_BASIS_SEARCH);

  g_autoptr (OfReviewTask) task = review_on (worker, game, SMALL_EFFORT);
  g_assert_true (of_review_get_value (of_review_task_get_review (task), 1, &value, &exact));
  g_assert_cmpfloat (value, ==, -40);
  g_assert_false (exact);
}

static void
on_move (OfSquare move, const GError *error, gpointer found)
{
  *(OfSquare *) found = move;
}

static void
on_hint (OfSquare move, const char *idea, const GError *error, gpointer found)
{
  on_move (move, error, found);
}

static void
on_report (const OfSearchReport *report, const GError *error, gpointer found)
{
  on_move (report->moves[0].move, error, found);
}

/* The levels, the Daily Opening and training ask the worker for a move or a search. */
static void
test_only_hints_read_them (void)
{
  g_autoptr (OfWorker) worker = of_worker_new ();
  OfSearchRequest request = { position_after ("f5d6").board, RULE, .depth = 4 };
  OfSquare planted = plant (worker, request.board);
  OfSquare hinted = OF_NO_SQUARE;
  OfSquare chosen = OF_NO_SQUARE;
  OfSquare searched = OF_NO_SQUARE;
  g_autoptr (OfJob) hint = of_hint_start (worker, &request, on_hint, &hinted);
  g_autoptr (OfJob) choice = of_worker_choose_move (worker, of_level_find ("expert"), request.board,
                                                    RULE, (OfRandom){ 1 }, on_move, &chosen);
  g_autoptr (OfJob) search =
      of_worker_search (worker, OF_URGENCY_AWAITED, &request, NULL, on_report, &searched);

  RUN_UNTIL (searched != OF_NO_SQUARE && chosen != OF_NO_SQUARE && hinted != OF_NO_SQUARE);
  g_assert_cmpint (hinted, ==, planted);
  g_assert_cmpint (chosen, !=, planted);
  g_assert_cmpint (searched, !=, planted);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/review-values/one-value", test_one_value);
  g_test_add_func ("/review-values/stored-review-opens-unchanged",
                   test_stored_review_opens_unchanged);
  g_test_add_func ("/review-values/starts-from-known", test_review_starts_from_known);
  g_test_add_func ("/review-values/does-not-search-again", test_review_does_not_search_again);
  g_test_add_func ("/review-values/proven-move-is-not-proven-best",
                   test_proven_move_is_not_proven_best);
  g_test_add_func ("/review-values/only-hints-read-them", test_only_hints_read_them);
  return g_test_run ();
}
