#include "of-analysis.h"
#include "of-symmetry.h"
#include "playing.h"

#define RULE OF_SCORING_DISCS

/* After which c4, c5, c6, c7 and c3 are open. */
#define OPENING "f5d6"

static OfSquare
square (const char *name)
{
  return (name[1] - '1') * 8 + name[0] - 'a';
}

/* As from a search of `board` that ranked only `move`, among `rivals` or else alone. */
static void
enter (OfValues *values, OfBoard board, OfSquare move, double value, int depth, OfSquareSet rivals)
{
  OfSearchRequest request = { board, RULE, .only_moves = rivals | of_set_of (move) };
  OfSearchReport report = {
    { { move, value, depth == 0, .depth = depth, .line = { 1, { move } } } }, 1
  };

  of_values_enter (values, &request, &report, OF_BASIS_SEARCH);
}

static double
value_of (OfValues *values, OfBoard board, OfSquare move)
{
  OfRanking known;

  of_values_rank (values, board, RULE, &known);
  g_assert_cmpint (of_ranking_find (&known, move), >=, 0);
  return known.report.moves[of_ranking_find (&known, move)].value;
}

static void
test_deeper_stays (void)
{
  g_autoptr (OfValues) values = of_values_new ();
  OfBoard board = position_after (OPENING).board;
  OfSquare move = square ("c5");
  OfRanking known;

  enter (values, board, move, 1.5, 32, 0);
  enter (values, board, move, -3, 17, 0);
  g_assert_cmpfloat (value_of (values, board, move), ==, 1.5);
  enter (values, board, move, 0.5, 33, 0);
  g_assert_cmpfloat (value_of (values, board, move), ==, 0.5);
  enter (values, board, move, 2, 0, 0);
  enter (values, board, move, 7, 58, 0);
  g_assert_cmpfloat (value_of (values, board, move), ==, 2);

  g_assert_false (of_values_rank (values, board, OF_SCORING_WINNER, &known));
  g_assert_cmpint (known.report.move_count, ==, 0);
}

static void
test_transposition (void)
{
  g_autoptr (OfValues) values = of_values_new ();

  enter (values, position_after ("d3c3").board, square ("c4"), 2.5, 20, 0);
  g_assert_cmpfloat (value_of (values, position_after ("c4c3").board, square ("d3")), ==, 2.5);
}

static void
test_deep_best_move_limits_the_rest (void)
{
  g_autoptr (OfValues) values = of_values_new ();
  OfBoard board = position_after (OPENING).board;
  OfRanking known;

  enter (values, board, square ("c5"), 1, 30, of_board_moves (board));
  enter (values, board, square ("c3"), 4, 10, 0);
  g_assert_true (of_values_rank (values, board, RULE, &known));
  g_assert_cmpint (known.report.moves[0].move, ==, square ("c5"));
  g_assert_cmpint (known.best.depth, ==, 30);

  g_autofree char *text = of_note_value_to_text (&known.notes[1], &known.report.moves[1]);
  g_assert_cmpstr (text, ==, "≤+1.0");

  enter (values, board, square ("c3"), 4, 31, 0);
  g_assert_cmpfloat (value_of (values, board, square ("c3")), ==, 4);
}

static void
test_book_claims (void)
{
  g_autoptr (OfValues) values = of_values_new ();
  g_autoptr (GArray) claims = g_array_new (FALSE, FALSE, sizeof (OfBookClaim));
  g_autoptr (GArray) none = g_array_new (FALSE, FALSE, sizeof (OfBookClaim));
  OfBoard board = position_after (OPENING).board;
  OfSquare move = square ("c5");
  OfSymmetry symmetry;
  OfPlace place = { of_board_canonical (board, &symmetry), RULE };
  OfBookClaim claim = { of_square_transform (move, symmetry),
                        of_worth_of_move (&(OfRankedMove){ .value = -6, .depth = 20 }, RULE),
                        .source = "Edax" };
  OfRanking known;

  g_array_append_val (claims, claim);
  enter (values, board, move, 1, 20, 0);
  of_values_supply_book (values, place, claims);
  of_values_rank (values, board, RULE, &known);
  g_assert_cmpfloat (known.report.moves[0].value, ==, -6);
  g_assert_cmpstr (of_note_title (&known.notes[0]), ==, "Edax");

  of_values_supply_book (values, place, none);
  g_assert_cmpfloat (value_of (values, board, move), ==, 1);

  of_values_supply_book (values, place, claims);
  enter (values, board, move, 2, 21, 0);
  of_values_rank (values, board, RULE, &known);
  g_assert_cmpfloat (known.report.moves[0].value, ==, 2);
  g_assert_null (of_note_title (&known.notes[0]));
}

/* A search has left the other moves a higher limit than the book has, and a deeper one. */
static void
test_book_limits_the_rest (void)
{
  g_autoptr (OfValues) values = of_values_new ();
  g_autoptr (GArray) claims = g_array_new (FALSE, FALSE, sizeof (OfBookClaim));
  OfBoard board = position_after (OPENING).board;
  OfSymmetry symmetry;
  OfPlace place = { of_board_canonical (board, &symmetry), RULE };
  const OfBookClaim both[] = {
    { of_square_transform (square ("c5"), symmetry),
      of_worth_of_move (&(OfRankedMove){ .value = -2, .depth = 28 }, RULE) },
    { of_square_transform (square ("f6"), symmetry),
      of_worth_of_move (&(OfRankedMove){ .value = -9, .depth = 18 }, RULE), .bounds_others = true },
  };
  OfRanking known;

  g_array_append_vals (claims, both, G_N_ELEMENTS (both));
  enter (values, board, square ("c5"), 1, 20, of_board_moves (board));
  of_values_supply_book (values, place, claims);
  g_assert_true (of_values_rank (values, board, RULE, &known));
  g_assert_cmpfloat (known.report.value, ==, -2);
}

static void
assert_true_to_the_rules (const OfRanking *known, OfBoard board, OfScoring scoring)
{
  g_assert_true (known->has_best && known->best.proofs != 0);
  g_assert_cmpfloat (known->report.value, ==, reference_solve (board, scoring));
  for (const OfRankedMove *each = known->report.moves;
       each < known->report.moves + known->report.move_count; each++)
    {
      OfPosition end = { board, OF_BLACK };

      for (int i = 0; i < each->line.length; i++)
        {
          g_assert_true (of_position_is_legal (end, each->line.moves[i]));
          end = of_position_play (end, each->line.moves[i]);
        }
      g_assert_true (each->exact && of_board_is_finished (end.board));
      g_assert_cmpfloat (of_board_final_margin (of_position_board_for (end, OF_BLACK), scoring), ==,
                         each->value);
    }
}

/* One proof answers for every image of every position along its line, passes included. */
static void
test_proof_is_shared (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  OfSearcher *searcher = of_searcher_new ((OfSearcherOptions){ .threads = 1, .hash_mb = 1 });

  for (int round = 0; round < 100; round++)
    {
      g_autoptr (OfValues) values = of_values_new ();
      OfSearchRequest request = { random_position (rand, 7).board, round % 2,
                                  .ranked = round % 3 == 0 ? OF_SQUARE_COUNT : 1 };
      OfBoard board = request.board;
      OfSearchReport report;
      OfRanking known;

      of_searcher_search (searcher, &request, &report);
      of_values_enter (values, &request, &report, OF_BASIS_SEARCH);
      while (!of_board_is_finished (board))
        {
          board = of_board_transform (board, g_rand_int_range (rand, 0, OF_SYMMETRY_COUNT));
          of_values_rank (values, board, request.scoring, &known);
          assert_true_to_the_rules (&known, board, request.scoring);
          board = of_board_play (board, known.report.moves[0].move);
        }
    }
  of_searcher_free (searcher);
}

static void
test_long_analysis_is_not_repeated (void)
{
  g_autoptr (OfWorker) worker = of_worker_new ();
  g_autoptr (OfAnalysis) analysis = of_analysis_new (worker);
  OfPosition position = position_after (OPENING);
  OfSearchReport report = { .seconds = 25 };
  OfSquareSet moves = of_board_moves (position.board);

  OF_FOR_EACH_SQUARE (move, moves)
    report.moves[report.move_count++] =
        (OfRankedMove){ move, move == square ("c7"), .depth = 50, .line = { 1, { move } } };
  of_values_enter (of_worker_get_values (worker), &(OfSearchRequest){ position.board, RULE },
                   &report, OF_BASIS_SEARCH);

  of_analysis_set_position (analysis, position, RULE);
  of_analysis_set_active (analysis, TRUE);
  g_assert_true (of_worker_is_idle (worker));
  g_assert_cmpint (of_analysis_get_state (analysis), ==, OF_ANALYSIS_RESTING);

  of_analysis_go_on (analysis);
  RUN_UNTIL (of_analysis_get_report (analysis)->nodes > 0);
  g_assert_cmpint (of_analysis_get_state (analysis), ==, OF_ANALYSIS_SEARCHING);
  g_assert_true (of_analysis_is_kept (analysis));
  g_assert_cmpint (of_analysis_get_report (analysis)->moves[0].move, ==, square ("c7"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/values/deeper-stays", test_deeper_stays);
  g_test_add_func ("/values/transposition", test_transposition);
  g_test_add_func ("/values/deep-best-move-limits-the-rest", test_deep_best_move_limits_the_rest);
  g_test_add_func ("/values/book-claims", test_book_claims);
  g_test_add_func ("/values/book-limits-the-rest", test_book_limits_the_rest);
  g_test_add_func ("/values/proof-is-shared", test_proof_is_shared);
  g_test_add_func ("/values/long-analysis-is-not-repeated", test_long_analysis_is_not_repeated);
  return g_test_run ();
}
