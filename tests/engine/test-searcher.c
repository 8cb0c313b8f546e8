#include "of-searcher-autoptr.h"
#include "of-weights.h"
#include "reference.h"

#include <errno.h>
#include <math.h>

static OfSearcher *
searcher_new (int threads)
{
  return of_searcher_new ((OfSearcherOptions){ .threads = threads, .hash_mb = 2 });
}

/* The line is legal, and an exact one ends the game with its value. */
static void
check_line (OfBoard board, OfScoring scoring, const OfRankedMove *ranked)
{
  OfPosition position = { board, OF_BLACK };

  g_assert_cmpint (ranked->line.moves[0], ==, ranked->move);
  for (int i = 0; i < ranked->line.length; i++)
    {
      g_assert_true (of_position_is_legal (position, ranked->line.moves[i]));
      position = of_position_play (position, ranked->line.moves[i]);
    }
  if (!ranked->exact)
    return;
  g_assert_true (of_board_is_finished (position.board));
  g_assert_cmpint (of_board_final_margin (of_position_board_for (position, OF_BLACK), scoring), ==,
                   ranked->value);
}

static void
check_solution (OfSearcher *searcher, OfBoard board, OfScoring scoring, int ranked)
{
  OfSearchReport report;

  of_searcher_search (searcher, &(OfSearchRequest){ board, scoring, ranked }, &report);
  g_assert_true (report.exact);
  g_assert_cmpfloat (report.value, ==, reference_solve (board, scoring));
  for (int i = 0; i < report.move_count; i++)
    {
      const OfRankedMove *move = &report.moves[i];

      g_assert_true (move->exact);
      g_assert_cmpfloat (move->value, ==,
                         -reference_solve (of_board_play (board, move->move), scoring));
      g_assert_cmpfloat (move->value, <=, report.moves[MAX (i - 1, 0)].value);
      check_line (board, scoring, move);
    }
}

/* One searcher serves both rules in turn, so its tables are warm with the other's results. */
static void
test_solves_like_the_reference (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  g_autoptr (OfSearcher) searcher = searcher_new (1);

  for (int i = 0; i < 260; i++)
    {
      OfBoard board = random_position (rand, 1 + i % 13).board;
      int ranked = i % 13 > 10 ? 1 : i % 3 == 0 ? OF_SQUARE_COUNT : i % 3;

      check_solution (searcher, board, OF_SCORING_WINNER, ranked);
      check_solution (searcher, board, OF_SCORING_DISCS, ranked);
    }
}

/* Lopsided boards are full of passes, wipe-outs and stable discs. */
static void
test_solves_lopsided_boards (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  g_autoptr (OfSearcher) searcher = searcher_new (1);

  for (int i = 0; i < 400; i++)
    {
      OfBoard board = random_position (rand, 4 + i % 9).board;
      OfSquareSet turned = board.own;

      OF_FOR_EACH_SQUARE (square, turned)
        if (g_rand_int_range (rand, 0, 10) < 6 + i % 4)
          board = (OfBoard){ board.own ^ of_set_of (square), board.opponent | of_set_of (square) };
      check_solution (searcher, i % 5 < 2 ? board : of_board_pass (board), i % 2, 1);
    }
}

/* Whether the mover can take every disc with one of its next `moves` moves. */
static bool
can_wipe_out (OfBoard board, int moves)
{
  OfSquareSet choices = moves > 0 ? of_board_moves (board) : 0;

  OF_FOR_EACH_SQUARE (move, choices)
    {
      OfBoard next = of_board_play (board, move);
      OfSquareSet replies = of_board_moves (next);
      bool forced = next.own == 0 || replies != 0;

      OF_FOR_EACH_SQUARE (reply, replies)
        forced = forced && can_wipe_out (of_board_play (next, reply), moves - 1);
      if (forced)
        return true;
    }
  return false;
}

/* In each, the move that the network likes loses every disc within the search's depth. */
static void
test_pruning_hides_no_wipe_out (void)
{
  static const char *const positions[] = {
    "--------------------O----OXOO-O---XXOO---OXOOO----OO-------O---- X",
    "-----------O-O----OOOO---OOOOO-----OXO-----XOOO----------------- X",
    "------------------OOOO----XXOO-----OXO-----OOO------------------ X",
    "----------O--O----O-OO----OOOO----OXXO---O-OOO-------O---------- X",
  };
  g_autoptr (OfSearcher) searcher = searcher_new (1);

  for (gsize i = 0; i < G_N_ELEMENTS (positions); i++)
    {
      OfBoard board = position_of (positions[i]).board;
      OfSearchReport report;

      of_searcher_search (searcher, &(OfSearchRequest){ board, OF_SCORING_DISCS, .depth = 5 },
                          &report);
      g_assert_false (can_wipe_out (of_board_play (board, report.moves[0].move), 2));
    }
}

static void
test_threads_agree (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);
  g_autoptr (OfSearcher) alone = searcher_new (1);
  g_autoptr (OfSearcher) team = searcher_new (4);

  for (int i = 0; i < 12; i++)
    {
      OfSearchRequest request = { random_position (rand, 16 + i % 4).board, i % 2, 2 };
      OfSearchReport expected;
      OfSearchReport report;

      of_searcher_search (alone, &request, &expected);
      of_searcher_search (team, &request, &report);
      g_assert_true (report.exact);
      g_assert_cmpint (report.move_count, ==, expected.move_count);
      for (int j = 0; j < report.move_count; j++)
        {
          g_assert_cmpfloat (report.moves[j].value, ==, expected.moves[j].value);
          check_line (request.board, request.scoring, &report.moves[j]);
        }
    }
}

/* Threads share out the moves at the root. Pruning makes their values differ a little from those of
 * one thread, and a move that was overlooked would make them differ a lot. */
static void
test_threads_agree_in_the_midgame (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (14);
  g_autoptr (OfSearcher) alone = searcher_new (1);
  g_autoptr (OfSearcher) team = searcher_new (5);
  double difference = 0;

  for (int i = 0; i < 40; i++)
    {
      OfSearchRequest request = { random_position (rand, 30 + i % 16).board, .ranked = 2,
                                  .depth = 10 };
      OfSearchReport expected;
      OfSearchReport report;

      of_searcher_search (alone, &request, &expected);
      of_searcher_search (team, &request, &report);
      g_assert_cmpint (report.depth, ==, 10);
      g_assert_cmpint (report.move_count, ==, expected.move_count);
      g_assert_true (report.move_count == 1 || report.moves[0].move != report.moves[1].move);
      difference += fabs (report.value - expected.value) / 40;
    }
  g_assert_cmpfloat (difference, <, 0.4);
}

static void
note_value (const OfSearchReport *report, void *by_depth)
{
  ((double *) by_depth)[report->depth] = report->value;
}

static void
test_deep_values_are_steadied (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (15);
  g_autoptr (OfSearcher) searcher = searcher_new (1);
  double raw_swing = 0;
  double steadied_swing = 0;

  for (int i = 0; i < 30; i++)
    {
      double values[13];
      OfSearchReport report;

      of_searcher_search (searcher,
                          &(OfSearchRequest){ random_position (rand, 44).board, .depth = 12,
                                              .progress = note_value, .user_data = values },
                          &report);
      g_assert_cmpfloat (report.value, ==, values[12]);
      raw_swing += fabs (values[10] - values[9]);
      steadied_swing += fabs (values[12] - values[11]);
    }
  g_assert_cmpfloat (steadied_swing, <, 0.7 * raw_swing);
}

static void
test_depth_limit (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (9);
  g_autoptr (OfSearcher) searcher = searcher_new (3);

  for (int depth = 1; depth <= 9; depth++)
    {
      OfBoard board = random_position (rand, 10 + 4 * depth).board;
      OfSearchReport report;

      of_searcher_search (searcher,
                          &(OfSearchRequest){ board, .ranked = OF_SQUARE_COUNT, .depth = depth },
                          &report);
      g_assert_cmpint (report.depth, ==, depth);
      g_assert_false (report.exact);
      g_assert_cmpint (report.move_count, ==, MAX (1, of_set_count (of_board_moves (board))));
      for (int i = 0; i < report.move_count; i++)
        check_line (board, OF_SCORING_DISCS, &report.moves[i]);
    }
}

/* However early a search is cut short, nothing that it calls exact may be wrong. */
static void
test_interrupted_searches_claim_only_the_truth (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (10);
  g_autoptr (OfSearcher) searcher = searcher_new (2);
  int unfinished = 0;

  for (int i = 0; i < 8; i++)
    {
      OfSearchRequest request = { random_position (rand, 16).board, OF_SCORING_WINNER };
      OfSearchReport truth;
      OfSearchReport report = { 0 };

      of_searcher_search (searcher, &request, &truth);
      of_searcher_forget (searcher);
      for (request.nodes = 500; !report.exact; request.nodes += request.nodes / 2)
        {
          of_searcher_search (searcher, &request, &report);
          check_line (request.board, request.scoring, &report.moves[0]);
          g_assert_true (report.moves[0].exact == report.exact);
          unfinished += !report.exact;
        }
      g_assert_cmpfloat (report.value, ==, truth.value);
    }
  g_assert_cmpint (unfinished, >, 8);
}

static void
stop_at_depth_8 (const OfSearchReport *report, void *stop)
{
  if (report->depth == 8)
    atomic_store ((atomic_bool *) stop, true);
}

static void
test_stop (void)
{
  g_autoptr (OfSearcher) searcher = searcher_new (2);
  atomic_bool stop = false;
  OfSearchRequest request = { position_after ("f5d6c3d3c4").board, .stop = &stop,
                              .progress = stop_at_depth_8, .user_data = &stop };
  OfSearchReport report;

  of_searcher_search (searcher, &request, &report);
  g_assert_cmpint (report.depth, >=, 8);
  g_assert_cmpint (report.depth, <=, 9);

  /* Stopped from the start, it still has a move. */
  of_searcher_search (searcher, &request, &report);
  g_assert_cmpint (report.depth, ==, 1);
  check_line (request.board, request.scoring, &report.moves[0]);
}

/* Neither search would end by itself. */
static void
test_time_and_node_limits (void)
{
  g_autoptr (OfSearcher) alone = searcher_new (1);
  g_autoptr (OfSearcher) team = searcher_new (2);
  OfBoard board = position_after ("f5d6c3d3c4").board;
  OfSearchReport report;

  of_searcher_search (team, &(OfSearchRequest){ board, .seconds = 0.05 }, &report);
  check_line (board, OF_SCORING_DISCS, &report.moves[0]);

  of_searcher_search (team, &(OfSearchRequest){ board, .enough_seconds = 1e-9 }, &report);
  g_assert_cmpint (report.depth, ==, 1);

  /* The clock is read with the count of nodes, so this is also how late a time limit is seen. */
  of_searcher_search (alone, &(OfSearchRequest){ board, .nodes = 100000 }, &report);
  g_assert_cmpuint (report.nodes, >=, 100000);
  g_assert_cmpuint (report.nodes, <, 105000);
}

static uint64_t
nodes_to_solve (OfSearcher *searcher, OfBoard board, OfRecall recall)
{
  OfSearchReport report;

  of_searcher_search (searcher, &(OfSearchRequest){ board, .recall = recall }, &report);
  return report.nodes;
}

static void
test_play_does_not_draw_on_analysis (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (13);
  g_autoptr (OfSearcher) searcher = searcher_new (1);
  OfBoard board = random_position (rand, 15).board;
  uint64_t cold = nodes_to_solve (searcher, board, OF_RECALL_PLAY);

  g_assert_cmpuint (nodes_to_solve (searcher, board, OF_RECALL_PLAY), <, cold);
  g_assert_cmpuint (nodes_to_solve (searcher, board, OF_RECALL_NOTHING), ==, cold);

  of_searcher_forget (searcher);
  nodes_to_solve (searcher, board, OF_RECALL_ANALYSIS);
  g_assert_cmpuint (nodes_to_solve (searcher, board, OF_RECALL_PLAY), ==, cold);
}

static void
test_only_moves (void)
{
  g_autoptr (OfSearcher) searcher = searcher_new (1);
  OfSquare move = of_square_parse ("f4");
  OfSearchRequest request = { position_after ("f5").board, .ranked = 3,
                              .only_moves = of_set_of (move), .depth = 3 };
  OfSearchReport report;

  of_searcher_search (searcher, &request, &report);
  g_assert_cmpint (report.move_count, ==, 1);
  g_assert_cmpint (report.moves[0].move, ==, move);
}

/* Guards against weights that load but were not trained, or do not fit the code. */
static void
test_evaluation_predicts_exact_scores (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (11);
  g_autoptr (OfSearcher) searcher = searcher_new (1);
  double error = 0;

  for (int i = 0; i < 200; i++)
    {
      OfBoard board = random_position (rand, 12).board;
      OfSearchReport report;

      of_searcher_search (searcher, &(OfSearchRequest){ board, OF_SCORING_WINNER }, &report);
      error += fabs (of_searcher_evaluate (searcher, board) - report.value) / 200;
    }
  g_assert_cmpfloat (error, <, 6);
}

/* Otherwise values would swing as the analysis deepens, and a review would find false mistakes. */
static void
test_odd_depths_do_not_flatter_the_mover (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (12);
  g_autoptr (OfSearcher) searcher = searcher_new (1);
  double excess = 0;
  int count = 0;

  while (count < 400)
    {
      OfSearchRequest request = { random_position (rand, 54).board, OF_SCORING_WINNER };
      int last = g_rand_int_range (rand, 20, 44);

      while (of_board_empty_count (request.board) > last && !of_board_is_finished (request.board))
        {
          OfSearchReport odd;
          OfSearchReport even;

          request.depth = 3;
          of_searcher_search (searcher, &request, &odd);
          request.depth = 4;
          of_searcher_search (searcher, &request, &even);
          excess += odd.value - even.value;
          count++;

          /* Along the line the next search would only repeat this one, from the hash table. */
          of_searcher_forget (searcher);
          request.board = of_board_play (request.board, even.moves[0].move);
        }
    }
  g_assert_cmpfloat (fabs (excess / count), <, 1);
}

static void
test_damaged_weights_are_refused (void)
{
  size_t size;
  const void *built_in = of_weights_built_in (&size);
  g_autofree char *weights = g_memdup2 (built_in, size);
  const size_t places[] = { 0, offsetof (OfWeights, version), size / 2, size - 1 };

  g_assert_true (of_weights_check (weights, size));
  g_assert_false (of_weights_check (weights, size - 1));
  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    {
      weights[places[i]] ^= 4;
      g_assert_null (
          of_searcher_new ((OfSearcherOptions){ .weights = weights, .weights_size = size }));
      g_assert_cmpint (errno, ==, EBADMSG);
      weights[places[i]] ^= 4;
    }
}

/* The problems are "CELLS SIDE; MOVE:SCORE; ...", best first. */
static void
test_published_endgames (void)
{
  g_autofree char *path =
      g_build_filename (g_getenv ("OUTFLANK_TEST_DATA"), "endgames", "fforum-1-19.obf", NULL);
  g_autofree char *text = NULL;

  if (!g_file_get_contents (path, &text, NULL, NULL))
    {
      g_test_skip ("the FFO problems are not here");
      return;
    }

  g_autoptr (OfSearcher) searcher = searcher_new (2);
  g_auto (GStrv) lines = g_strsplit (g_strstrip (text), "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), ==, 19);
  for (char **line = lines; *line != NULL; line++)
    {
      OfSearchReport report;

      of_searcher_search (
          searcher, &(OfSearchRequest){ position_of (*line).board, OF_SCORING_WINNER }, &report);
      g_assert_cmpfloat (report.value, ==, g_ascii_strtod (strchr (*line, ':') + 1, NULL));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/searcher/solves-like-the-reference", test_solves_like_the_reference);
  g_test_add_func ("/searcher/solves-lopsided-boards", test_solves_lopsided_boards);
  g_test_add_func ("/searcher/threads-agree", test_threads_agree);
  g_test_add_func ("/searcher/threads-agree-in-the-midgame", test_threads_agree_in_the_midgame);
  g_test_add_func ("/searcher/steadied", test_deep_values_are_steadied);
  g_test_add_func ("/searcher/depth-limit", test_depth_limit);
  g_test_add_func ("/searcher/interrupted", test_interrupted_searches_claim_only_the_truth);
  g_test_add_func ("/searcher/stop", test_stop);
  g_test_add_func ("/searcher/time-and-node-limits", test_time_and_node_limits);
  g_test_add_func ("/searcher/play-apart", test_play_does_not_draw_on_analysis);
  g_test_add_func ("/searcher/only-moves", test_only_moves);
  g_test_add_func ("/searcher/evaluation", test_evaluation_predicts_exact_scores);
  g_test_add_func ("/searcher/odd-depths", test_odd_depths_do_not_flatter_the_mover);
  g_test_add_func ("/searcher/wipe-outs", test_pruning_hides_no_wipe_out);
  g_test_add_func ("/searcher/damaged-weights", test_damaged_weights_are_refused);
  g_test_add_func ("/searcher/published-endgames", test_published_endgames);
  return g_test_run ();
}
