#include "of-symmetry.h"
#include "reference.h"

static void
test_names (void)
{
  static const char *const images[] = { "b1", "g1", "b8", "g8", "a2", "a7", "h2", "h7" };

  for (OfSymmetry symmetry = 0; symmetry < OF_SYMMETRY_COUNT; symmetry++)
    g_assert_cmpstr (of_square_name (of_square_transform (1, symmetry)), ==, images[symmetry]);
}

static void
test_group (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  OfBoard board = random_position (rand, 30).board;

  for (OfSymmetry first = 0; first < OF_SYMMETRY_COUNT; first++)
    {
      OfBoard image = of_board_transform (board, first);
      OfSymmetry way;
      OfBoard canonical = of_board_canonical (image, &way);

      g_assert_cmphex (of_board_moves (image), ==,
                       of_set_transform (of_board_moves (board), first));
      g_assert_true (
          of_board_equal (of_board_transform (image, of_symmetry_inverse (first)), board));
      g_assert_true (of_board_equal (canonical, of_board_canonical (board, NULL)));
      g_assert_true (of_board_equal (canonical, of_board_transform (image, way)));
      for (OfSymmetry second = 0; second < OF_SYMMETRY_COUNT; second++)
        g_assert_true (
            of_board_equal (of_board_transform (image, second),
                            of_board_transform (board, of_symmetry_compose (first, second))));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/symmetry/names", test_names);
  g_test_add_func ("/symmetry/group", test_group);
  return g_test_run ();
}
