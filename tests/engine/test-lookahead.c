#include "of-lookahead.h"
#include "reference.h"

enum
{
  CORNER = 40,
};

static const OfRulesOfThumb weights = { .disc = 1, .corner = CORNER };

static int
worth (OfSquareSet discs)
{
  return of_set_count (discs) + CORNER * of_set_count (discs & OF_CORNERS);
}

/* What a player with those weights sees, in a game that is far from its end. */
static int
minimax (OfBoard board, int depth)
{
  OfSquareSet moves = of_board_moves (board);
  int best = G_MININT;

  g_assert_false (of_board_is_finished (board));
  if (depth == 0)
    return worth (board.own) - worth (board.opponent);
  if (moves == 0)
    return -minimax (of_board_pass (board), depth);
  OF_FOR_EACH_SQUARE (move, moves)
    {
      int value = -minimax (of_board_play (board, move), depth - 1);

      best = MAX (best, value);
    }
  return best;
}

static OfSquare
choose (OfLookahead player, OfBoard board, const atomic_bool *stop)
{
  return of_lookahead_choose (&player, board, OF_SCORING_DISCS, &(OfRandom){ board.own }, stop);
}

static void
test_errs_by_no_more_than_its_whim (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int errors = 0;

  for (int i = 0; i < 300; i++)
    {
      OfLookahead player = { weights, .depth = 1 + i % 3, .whim = i % 4 * 7 };
      OfBoard board = random_position (rand, 20 + i % 20).board;

      if (of_board_moves (board) == 0)
        continue;

      OfBoard after = of_board_play (board, choose (player, board, NULL));
      int loss = minimax (board, player.depth) + minimax (after, player.depth - 1);

      g_assert_cmpint (loss, <=, player.whim);
      errors += loss > 0;
    }
  g_assert_cmpint (errors, >, 30);
}

/* Neither search would end by itself. */
static void
test_keeps_to_its_limits (void)
{
  OfPosition position = position_after ("f5d6c3d3c4");
  OfLookahead counting = { weights, .depth = 50, .nodes = 10000 };
  OfLookahead solving = { weights, .perfect_empties = 60 };
  atomic_bool stop = true;

  g_assert_true (of_position_is_legal (position, choose (counting, position.board, NULL)));
  g_assert_true (of_position_is_legal (position, choose (solving, position.board, &stop)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lookahead/errs-within-its-whim", test_errs_by_no_more_than_its_whim);
  g_test_add_func ("/lookahead/keeps-to-its-limits", test_keeps_to_its_limits);
  return g_test_run ();
}
