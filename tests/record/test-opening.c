#include "games.h"
#include "of-opening.h"
#include "of-symmetry.h"

static void
assert_name (const char *moves, const char *expected)
{
  g_autoptr (OfGame) game = read_one (moves);
  const OfOpening *opening = of_opening_for_node (of_game_get_end (game));

  g_assert_cmpstr (opening != NULL ? opening->name : NULL, ==, expected);
}

static void
test_names (void)
{
  assert_name ("f5", NULL);
  assert_name ("f5d6c3", "Perpendicular");
  assert_name (TIGER "f4c5", "Tiger");
  assert_name ("c4e3f6e6f5", "Tiger");
  assert_name ("f5d6c4d3c3", "Tiger");
  assert_name ("c4c3d3c5d6", "Cow");
  assert_name ("d3e3", "Parallel");
}

static void
test_table (void)
{
  for (int i = 0; i < of_opening_count (); i++)
    {
      const OfOpening *opening = of_opening_nth (i);
      g_autoptr (OfGame) game = read_one (opening->moves);
      OfNode *end = of_game_get_end (game);
      const OfOpening *parent = of_opening_for_node (end->parent);

      g_assert_true (of_opening_play (opening, of_game_get_root (game)) == end);
      g_assert_true (parent == NULL || parent < opening);
      for (OfSymmetry symmetry = 0; symmetry < OF_SYMMETRY_COUNT; symmetry++)
        g_assert_true (of_opening_find (of_board_transform (end->position.board, symmetry)) ==
                       opening);
      for (int other = 0; other < i; other++)
        g_assert_cmpstr (of_opening_nth (other)->name, !=, opening->name);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/opening/names", test_names);
  g_test_add_func ("/opening/table", test_table);
  return g_test_run ();
}
