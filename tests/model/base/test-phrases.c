#include "playing.h"

static const OfPlayers colors = { 0 };

static void
assert_phrase (char *phrase, const char *expected)
{
  g_assert_cmpstr (phrase, ==, expected);
  g_free (phrase);
}

static void
test_every_level_has_a_title (void)
{
  for (int i = 0; i < of_level_count (); i++)
    g_assert_true (g_ascii_isupper (of_level_title (of_level_nth (i))[0]));
}

static void
test_values (void)
{
  OfRanking ranking = { { { { 19, 4, true }, { 26, -0.04 }, { 37, -2.26 }, { 44, -9 } }, 4 },
                        .notes[2].at_most = true };

  assert_phrase (of_phrase_values (of_position_start (), &ranking),
                 "Best for Black: d3 exactly +4, c4 0.0, f5 at most −2.3.");
}

static void
test_lists (void)
{
  const char *items[] = { NULL, "You – Hard", "", "Draw" };

  assert_phrase (of_phrase_list (items, G_N_ELEMENTS (items)), "You – Hard, Draw");
  assert_phrase (of_phrase_facts (items, G_N_ELEMENTS (items)), "You – Hard · Draw");
  assert_phrase (of_phrase_squares (OF_CORNERS), "a1, h1, a8, h8");
}

static void
test_results (void)
{
  OfPlayers players = { { NULL, "Hard" }, { TRUE, FALSE } };
  OfPosition draw = of_position_from_discs (1, UINT64_C (1) << 63, OF_BLACK);

  assert_phrase (of_phrase_turn (position_after (WIPE_OUT), OF_SCORING_DISCS, &players),
                 "Game over. You win, 13 to 0.");
  assert_phrase (of_phrase_turn (position_after (WIPE_OUT), OF_SCORING_WINNER, &colors),
                 "Game over. Black wins, 64 to 0.");
  assert_phrase (of_phrase_turn (draw, OF_SCORING_DISCS, &players),
                 "Game over. It is a draw, 1 each.");
  assert_phrase (of_phrase_status (draw, &players), "Draw");
}

static void
test_queries (void)
{
  OfPosition position = position_after ("f5");
  OfSquare d6 = of_square_parse ("d6");

  assert_phrase (of_phrase_score (position, OF_SCORING_WINNER, &colors),
                 "Black 4, White 1. White to move.");
  assert_phrase (of_phrase_legal_moves (position), "3 legal moves: d6, f4, f6.");
  assert_phrase (of_phrase_lines (position, d6, OF_SYMMETRY_IDENTITY),
                 "From d6. Up: 1 black, 1 white. Up right: 1 black.");
  assert_phrase (of_phrase_lines (position, d6, OF_SYMMETRY_HALF_TURN),
                 "From d6. Down: 1 black, 1 white. Down left: 1 black.");
  assert_phrase (of_phrase_lines (position, 0, OF_SYMMETRY_IDENTITY), "No disc touches a1.");
  assert_phrase (of_phrase_lines (of_position_from_discs (3, 0, OF_BLACK), 2, OF_SYMMETRY_IDENTITY),
                 "From c1. Left: 2 black, edge.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/phrases/every-level-has-a-title", test_every_level_has_a_title);
  g_test_add_func ("/phrases/values", test_values);
  g_test_add_func ("/phrases/lists", test_lists);
  g_test_add_func ("/phrases/results", test_results);
  g_test_add_func ("/phrases/queries", test_queries);
  return g_test_run ();
}
