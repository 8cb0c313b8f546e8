#include "of-ripple.h"
#include "of-square-label.h"
#include "reference.h"
#include "squares.h"

static OfSquareSet
marked (const OfBoardScene *scene, OfMarks marks)
{
  OfSquareSet set = 0;
  OfBoardLook look;

  of_board_look_init (&look, scene);
  for (OfSquare square = 0; square < OF_SQUARE_COUNT; square++)
    if (look.at[square].marks & marks)
      set |= of_set_of (square);
  return set;
}

static void
assert_label (const OfBoardScene *scene, const char *name, int flips, const char *expected)
{
  g_autofree char *label = NULL;
  OfBoardLook look;

  of_board_look_init (&look, scene);
  label = of_square_label (at (name), &look.at[at (name)], flips);
  g_assert_cmpstr (label, ==, expected);
}

static void
test_marks_are_named (void)
{
  g_autoptr (OfNode) node = of_node_new (of_position_start ());
  OfBoardScene scene = { .position = node->position };

  of_node_set_mark (node, (OfMark){ at ("d4"), OF_SHAPE_TRIANGLE });
  of_node_set_mark (node, (OfMark){ at ("f5"), OF_SHAPE_CIRCLE, "A" });
  of_node_set_mark (
      node, (OfMark){ at ("a1"), .label = "ここは隅で、とても大切な場所ですから、忘れないで" });
  scene.signs = of_signs_of (node);

  assert_label (&scene, "d4", 0, "d4, white, triangle mark");
  assert_label (&scene, "f5", 1, "f5, empty, legal, flips 1, circle mark, label A");
  assert_label (&scene, "a1", 0, "a1, empty, label ここは隅で、とても大切な場所ですから…");
  assert_label (&scene, "b1", 0, "b1, empty");
}

static void
test_preview_follows_the_rules (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int empties = 1; empties <= 60; empties++)
    {
      OfBoardScene scene = { .position = random_position (rand, empties) };
      OfBoard board = scene.position.board;

      for (OfSquare square = 0; square < OF_SQUARE_COUNT; square++)
        {
          scene.preview = of_set_of (square);
          g_assert_cmphex (marked (&scene, OF_MARK_GHOST), ==,
                           scene.preview & reference_moves (board));
          g_assert_cmphex (marked (&scene, OF_MARK_WOULD_TURN), ==,
                           marked (&scene, OF_MARK_GHOST) ? reference_flips (board, square) : 0);
        }
    }
}

static void
test_values (void)
{
  OfBoardScene scene = { .position = of_position_start (), .dots = squares ("d3c4f5e6") };

  scene.values.known = squares ("d3c4f5");
  scene.values.exact = squares ("c4");
  scene.values.discs[at ("d3")] = scene.values.discs[at ("c4")] = -2;
  scene.values.discs[at ("f5")] = -64;
  g_assert_cmphex (marked (&scene, OF_MARK_BEST), ==, squares ("d3c4"));
  g_assert_cmphex (marked (&scene, OF_MARK_DOT), ==, squares ("e6"));
  assert_label (&scene, "c4", 1, "c4, empty, legal, flips 1, exactly -2, best");

  scene.values.discs[at ("f5")] = 3;
  assert_label (&scene, "f5", 0, "f5, empty, about +3, best");
  assert_label (&scene, "d3", 0, "d3, empty, about -2");

  scene.values.limits = squares ("d3");
  scene.values.discs[at ("d3")] = 3;
  assert_label (&scene, "d3", 0, "d3, empty, at most +3");
}

static void
test_line (void)
{
  /* White must pass after h3. */
  OfBoardScene scene = { .position = position_after ("c4e3f4c3d3g5f3c5g4h4h5g3") };
  const OfSquare written[] = { at ("h3"), OF_PASS, at ("b3"), at ("b3") };
  const OfSquare unwritten[] = { at ("h3"), at ("b3") };

  scene.dots = of_board_moves (scene.position.board);
  for (int i = 0; i < 2; i++)
    {
      scene.line = of_ghost_line_from_moves (scene.position, i ? written : unwritten, i ? 4 : 2);
      g_assert_cmphex (marked (&scene, OF_MARK_GHOST | OF_MARK_DOT), ==, squares ("h3b3"));
      assert_label (&scene, "h3", 0, "h3, empty, Black plays move 1 of the line");
      assert_label (&scene, "b3", 0, "b3, empty, Black plays move 2 of the line");
    }
}

static void
test_overlays (void)
{
  OfBoardScene scene = { .position = position_of ("-XXXXXXX"
                                                  "XXXXXXXX"
                                                  "XXXXXXXX"
                                                  "XXXXXXXX"
                                                  "OOOOOOOO"
                                                  "OOOOOOOO"
                                                  "OOOOOO-O"
                                                  "OOOOOOO- X") };

  assert_label (&scene, "h1", 0, "h1, black");
  scene.overlays = OF_OVERLAY_STABLE | OF_OVERLAY_FRONTIER | OF_OVERLAY_PARITY;
  scene.hint = scene.highlights = squares ("a1");
  scene.numbers.at[at ("f6")] = 12;
  assert_label (&scene, "h1", 0, "h1, black, stable");
  assert_label (&scene, "f6", 0, "f6, white, frontier, move 12");
  assert_label (&scene, "a1", 0, "a1, empty, hint, highlighted, odd region of 1");
  assert_label (&scene, "h8", 0, "h8, empty, even region of 2");
  g_assert_cmphex (marked (&scene, OF_MARK_REGION_LABEL), ==, squares ("a1g7"));
}

static OfBoardLook
look_during (OfRipple ripple, OfPosition position, double elapsed)
{
  OfBoardLook look;

  of_board_look_init (&look, &(OfBoardScene){ .position = position });
  of_ripple_apply (ripple, elapsed, OF_SYMMETRY_IDENTITY, &look);
  return look;
}

static void
test_ripple (void)
{
  OfPosition before = position_of ("-OOOOOOX"
                                   "O-------X-----------------------------------------------"
                                   " X");
  OfPosition after = of_position_play (before, at ("a1"));
  OfRipple ripple = of_ripple_between (before, after);
  OfBoardLook rest = look_during (of_ripple_between (after, after), after, 0);
  OfBoardLook look = look_during (ripple, after, 0);

  g_assert_cmphex (ripple.turned, ==, squares ("b1c1d1e1f1g1a2"));
  g_assert_cmpint (look.at[at ("a1")].shrink, >, 0);
  OF_FOR_EACH_SQUARE (square, ripple.turned)
    g_assert_cmpint (look.at[square].turn, ==, 180);

  look = look_during (ripple, after, of_ripple_duration (ripple) / 2.0);
  for (OfSquare square = at ("b1"); square < at ("g1"); square++)
    g_assert_cmpint (look.at[square].turn, <, look.at[square + 1].turn);
  g_assert_cmpint (look.at[at ("a2")].heading, ==, 90);

  look = look_during (ripple, after, of_ripple_duration (ripple));
  g_assert_cmpmem (&look, sizeof look, &rest, sizeof rest);

  /* Taking the move back turns the same discs, and a jump turns none. */
  g_assert_cmphex (of_ripple_between (after, before).turned, ==, ripple.turned);
  g_assert_cmpint (of_ripple_duration (of_ripple_between (after, of_position_start ())), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/square-look/marks", test_marks_are_named);
  g_test_add_func ("/square-look/preview-follows-the-rules", test_preview_follows_the_rules);
  g_test_add_func ("/square-look/values", test_values);
  g_test_add_func ("/square-look/line", test_line);
  g_test_add_func ("/square-look/overlays", test_overlays);
  g_test_add_func ("/square-look/ripple", test_ripple);
  return g_test_run ();
}
