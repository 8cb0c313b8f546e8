#include "of-facts.h"
#include "reference.h"

static void
test_stable_discs_never_turn (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int game = 0; game < 2000; game++)
    {
      OfSquareSet stable = 0;

      for (OfBoard board = of_position_start ().board; !of_board_is_finished (board);)
        {
          OfSquareSet moves = of_board_moves (board);

          stable |= of_board_stable (board) | of_board_stable (of_board_pass (board));
          OF_FOR_EACH_SQUARE (move, moves)
            g_assert_cmphex (of_board_flips (board, move) & stable, ==, 0);
          board = of_board_play (board, random_move (rand, board));
        }
    }
}

static void
test_corner_facts (void)
{
  OfBoard board =
      position_of ("XXXO-X--XX------X--------------------------------------------OO- X").board;

  g_assert_cmphex (of_board_stable (board), ==, 0x010307);
  g_assert_cmphex (of_board_stable (of_board_pass (board)), ==, 0);
  g_assert_cmphex (of_board_frontier (board), ==, board.own & ~of_set_of (0));
  g_assert_cmpint (of_board_mobility (board), ==, 1);
}

static void
test_regions (void)
{
  OfBoard board = { ~(OfSquareSet) 0x0000000000008201, 0 };

  g_assert_cmphex (of_board_region (board, 0), ==, 0x0201);
  g_assert_cmphex (of_board_region (board, 15), ==, 0x8000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/facts/stable-discs-never-turn", test_stable_discs_never_turn);
  g_test_add_func ("/facts/corner", test_corner_facts);
  g_test_add_func ("/facts/regions", test_regions);
  return g_test_run ();
}
