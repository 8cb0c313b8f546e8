#include "of-game.h"

/* Plays "f5d6--c3", where "--" is a pass. */
static OfNode *
play (OfNode *node, const char *moves)
{
  for (; *moves != '\0'; moves += 2)
    node = of_node_play (node, *moves == '-' ? OF_PASS : of_square_parse (moves));
  return node;
}

static void
test_variations (void)
{
  g_autoptr (OfGame) game = of_game_new (of_position_start ());
  OfNode *root = of_game_get_root (game);
  OfNode *tiger = play (root, "f5d6c3d3c4");
  OfNode *diagonal = play (root, "f5f6e6");
  OfNode *cow = play (root, "f5f6e6d6");
  OfNode *heath = play (root, "f5f6e6f4");

  g_assert_true (play (root, "f5d6c3d3c4") == tiger);
  g_assert_true (of_game_get_end (game) == tiger);
  g_assert_cmpint (of_node_index (diagonal->parent), ==, 1);
  g_assert_false (of_node_is_on_main_line (cow));
  g_assert_true (of_node_contains (diagonal, heath));
  g_assert_false (of_node_contains (diagonal, tiger));

  of_node_promote (heath);
  g_assert_true (of_game_get_end (game) == heath);
  g_assert_true (of_node_is_on_main_line (diagonal));
  g_assert_true (heath->next_sibling == cow);
}

static void
test_passes_have_no_number (void)
{
  g_autoptr (OfGame) game = of_game_new (of_position_start ());
  OfNode *pass = play (of_game_get_root (game), "d3c3b3b2f5a3a1c1--");
  OfNode *next = play (pass, "e3");
  OfSquare moves[OF_MAX_PLIES];

  g_assert_cmpint (of_node_mover (pass), ==, OF_BLACK);
  g_assert_cmpint (of_node_move_number (pass), ==, 0);
  g_assert_cmpint (of_node_move_number (next), ==, 9);
  g_assert_cmpint (of_node_path (next, moves), ==, 10);
  g_assert_cmpint (moves[8], ==, OF_PASS);
}

static void
test_detach_and_attach (void)
{
  g_autoptr (OfGame) game = of_game_new (of_position_start ());
  OfNode *f5 = play (of_game_get_root (game), "f5");
  OfNode *d6 = play (f5, "d6");
  OfNode *f6 = play (f5, "f6e6")->parent;
  OfNode *f4 = play (f5, "f4");

  of_node_detach (f6);
  g_assert_true (d6->next_sibling == f4);
  g_assert_false (of_node_is_on_main_line (f6));
  g_assert_true (of_node_attach (f6, f5, 1));
  g_assert_cmpint (of_node_index (f4), ==, 2);
  g_assert_nonnull (f6->first_child);

  of_node_detach (f6);
  play (f5, "f6");
  g_assert_false (of_node_attach (f6, f5, 1));
  of_node_free (f6);
}

static void
test_copy (void)
{
  g_autoptr (OfGame) game = of_game_new (of_position_start ());
  guint count;

  play (of_game_get_root (game), "f5d6");
  OfNode *node = play (of_game_get_root (game), "f5f6");
  of_node_set_comment (node, "Diagonal");
  of_game_set_detail (game, OF_DETAIL_WHITE, "Ann");
  of_game_set_scoring (game, OF_SCORING_DISCS);
  of_game_add_tag (game, OF_FORMAT_PGN, "Termination", "normal");

  g_autoptr (OfGame) copy = of_game_copy (game);
  of_node_set_comment (node, "");
  g_assert_null (node->comment);
  g_assert_cmpstr (of_game_find_node (copy, node)->comment, ==, "Diagonal");
  g_assert_cmpint (of_node_index (of_game_find_node (copy, node)), ==, 1);
  g_assert_null (of_game_find_node (copy, play (node, "e6")));
  g_assert_cmpstr (of_game_get_detail (copy, OF_DETAIL_WHITE), ==, "Ann");
  g_assert_cmpint (of_game_get_scoring (copy), ==, OF_SCORING_DISCS);
  g_assert_cmpstr (of_game_get_tags (copy, &count)->value, ==, "normal");
  g_assert_cmpuint (count, ==, 1);
}

static void
test_result (void)
{
  g_autoptr (OfGame) game = of_game_new (of_position_start ());

  of_game_set_stated_result (game, of_result_from_margin (-2));
  g_assert_cmpint (of_game_get_result (game).outcome, ==, OF_OUTCOME_WHITE_WINS);

  play (of_game_get_root (game), "e6f4e3f6g5d6e7f5c5");
  g_assert_cmpint (of_game_get_result (game).outcome, ==, OF_OUTCOME_BLACK_WINS);
  g_assert_cmpint (of_game_get_result (game).margin, ==, 64);
  of_game_set_scoring (game, OF_SCORING_DISCS);
  g_assert_cmpint (of_game_get_result (game).margin, ==, 13);

  of_game_set_stated_result (game, (OfResult){ OF_OUTCOME_WHITE_WINS, 0, OF_ENDING_TIME });
  g_assert_cmpint (of_game_get_result (game).outcome, ==, OF_OUTCOME_WHITE_WINS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/variations", test_variations);
  g_test_add_func ("/game/passes-have-no-number", test_passes_have_no_number);
  g_test_add_func ("/game/detach-and-attach", test_detach_and_attach);
  g_test_add_func ("/game/copy", test_copy);
  g_test_add_func ("/game/result", test_result);
  return g_test_run ();
}
