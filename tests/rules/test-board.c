#include "reference.h"

static void
test_perft (void)
{
  static const uint64_t leaves[] = { 1, 4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288 };

  for (guint depth = 0; depth < G_N_ELEMENTS (leaves); depth++)
    g_assert_cmpuint (of_board_perft (of_position_start ().board, depth), ==, leaves[depth]);
}

static void
test_random_games_follow_the_reference (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int passes = 0;

  for (int game = 0; game < 500; game++)
    for (OfPosition position = of_position_start (); !of_board_is_finished (position.board);)
      {
        OfBoard board = position.board;
        OfSquareSet empties = of_board_empties (board);
        OfSquare move = random_move (rand, board);

        g_assert_cmphex (of_board_moves (board), ==, reference_moves (board));
        OF_FOR_EACH_SQUARE (square, empties)
          g_assert_cmphex (of_board_flips (board, square), ==, reference_flips (board, square));
        g_assert_true (of_position_is_legal (position, OF_PASS) == (move == OF_PASS));
        g_assert_true (
            of_position_equal (position_of (of_position_to_text (position).text), position));

        passes += move == OF_PASS;
        position = of_position_play (position, move);
      }
  g_assert_cmpint (passes, >, 50);
}

static void
test_start (void)
{
  g_assert_cmpstr (of_position_to_text (of_position_start ()).text, ==,
                   "---------------------------OX------XO--------------------------- X");
}

static void
test_wipe_out (void)
{
  OfPosition position = position_after ("e6f4e3f6g5d6e7f5c5");

  g_assert_true (of_board_is_finished (position.board));
  g_assert_false (of_position_is_legal (position, OF_PASS));
  g_assert_cmpint (of_position_score (position, OF_SCORING_DISCS).discs[OF_BLACK], ==, 13);
  g_assert_cmpint (of_position_score (position, OF_SCORING_WINNER).discs[OF_BLACK], ==, 64);
  g_assert_cmpint (of_position_score (position, OF_SCORING_WINNER).discs[OF_WHITE], ==, 0);
  g_assert_cmpint (of_board_final_margin (position.board, OF_SCORING_DISCS), ==, -13);
}

static void
test_draw_shares_empties (void)
{
  OfPosition position = of_position_from_discs (of_set_of (0), of_set_of (63), OF_BLACK);

  g_assert_cmpint (of_position_score (position, OF_SCORING_WINNER).discs[OF_BLACK], ==, 32);
  g_assert_cmpint (of_board_final_margin (position.board, OF_SCORING_WINNER), ==, 0);
}

static void
test_square_names (void)
{
  for (OfSquare square = 0; square < OF_SQUARE_COUNT; square++)
    g_assert_cmpint (of_square_parse (of_square_name (square)), ==, square);
  g_assert_cmpint (of_square_parse ("F5"), ==, 37);
  g_assert_cmpint (of_square_parse ("i1"), ==, OF_NO_SQUARE);
  g_assert_cmpint (of_square_parse ("a9"), ==, OF_NO_SQUARE);
  g_assert_cmpint (of_square_parse (""), ==, OF_NO_SQUARE);
  g_assert_cmpint (of_square_step (7, OF_EAST), ==, OF_NO_SQUARE);
  g_assert_cmpint (of_square_step (7, OF_SOUTH_WEST), ==, 14);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/board/perft", test_perft);
  g_test_add_func ("/board/random-games", test_random_games_follow_the_reference);
  g_test_add_func ("/board/start", test_start);
  g_test_add_func ("/board/wipe-out", test_wipe_out);
  g_test_add_func ("/board/draw-shares-empties", test_draw_shares_empties);
  g_test_add_func ("/board/square-names", test_square_names);
  return g_test_run ();
}
