#include "games.h"

#define WHITE_TO_MOVE AFTER_F5 " O; "

static void
test_board_strings (void)
{
  static const char *const texts[] = {
    AFTER_F5 " O",
    AFTER_F5 "O",
    "\"" AFTER_F5 "\",White,12",
    AFTER_F5 "\r\nWhite\r\nProblem A1\r\n"
             "0000000000000000000000000000100000011100000000000000000000000000",
    "% a comment\n" AFTER_F5 " O; D6:+0; F6:+0; --:-127; % f4 loses",
    "...........................wb......bbb.......................... w",
    "-------- -------- -------- ---O*--- ---***-- -------- -------- -------- O",
    "---------------------------10------000-------------------------- 1",
    "8/8/8/3ppp2/3Pp3/8/8/8 w - - 0 1",
    "8/8/8/3pP3/3PPP2/8/8/8[PPpp] b 0 1",
    ("https://example.org/?start_color=white&start_board=" AFTER_F5),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_reads (texts[i], WHITE_TO_MOVE);

  assert_reads (AFTER_F5 " O;D6C3\n" AFTER_F5 " O f6\ne6",
                WHITE_TO_MOVE "d6c3 " WHITE_TO_MOVE "f6e6");
  assert_problem (AFTER_F5 " O; a1", OF_PROBLEM_ILLEGAL_MOVE, "Move 1, a1,", WHITE_TO_MOVE);
  assert_problem (AFTER_F5 "- O", OF_PROBLEM_DAMAGED, "This one has 65", NULL);
  assert_problem (AFTER_F5 "X O", OF_PROBLEM_DAMAGED, "This one has 65", NULL);
  assert_problem (&WHITE_TO_MOVE[1], OF_PROBLEM_DAMAGED, "This one has 63", NULL);
  assert_problem ("---------------------------0X------XXX-------------------------- O",
                  OF_PROBLEM_DAMAGED, "a digit", NULL);
}

static void
test_missing_side (void)
{
  g_autoptr (OfReading) guessed = read_ok (AFTER_F5);
  g_autoptr (OfReading) told = read_ok (AFTER_F5 " c3");
  g_autofree char *games = list_games (guessed);

  g_assert_cmpstr (games, ==, WHITE_TO_MOVE);
  g_assert_cmpuint (guessed->guessed_count, ==, 1);
  g_assert_cmpint (of_game_get_root (told->games->pdata[0])->position.side, ==, OF_BLACK);
  g_assert_cmpuint (told->guessed_count, ==, 0);
}

/* The position after f5, drawn with `glyphs` for X, O and the empty squares. */
static char *
draw (const char *above, const char *const glyphs[3], const char *row_end, const char *below)
{
  GString *text = g_string_new (above);

  for (OfSquare square = 0; square < OF_SQUARE_COUNT; square++)
    {
      if (of_square_column (square) == 0 && above[0] != '\0')
        g_string_append_printf (text, "%d ", of_square_row (square) + 1);
      g_string_append (text, glyphs[AFTER_F5[square] == '-' ? 2 : AFTER_F5[square] == 'O']);
      if (of_square_column (square) == OF_BOARD_SIZE - 1)
        g_string_append (text, row_end);
    }
  return g_string_free (g_string_append (text, below), FALSE);
}

static void
test_diagrams (void)
{
  /* Black is to move, which the number of discs would not suggest. */
  static const struct
  {
    const char *above, *glyphs[3], *row_end, *below;
  } styles[] = {
    { "", { "X", "O", "-" }, "\n", "X\n" },
    { "  A B C D E F G H\n", { "* ", "O ", ". " }, "* to move\n", "  A B C D E F G H\n" },
    { "Next move: Black\n  A B C D E F G H\n", { "X ", "O ", ". " }, "\n", "" },
    { "ａｂｃｄｅｆｇｈ\n", { "●", "○", "・" }, "\n", "\nBlack to play" },
    { "\v\nBlack to move\n", { "| X ", "| O ", "|   " }, "|\n  +---+---+\n", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (styles); i++)
    {
      g_autofree char *text =
          draw (styles[i].above, styles[i].glyphs, styles[i].row_end, styles[i].below);
      g_autofree char *twice = g_strconcat (text, "\n", text, NULL);

      assert_reads (text, AFTER_F5 " X; ");
      assert_reads (twice, AFTER_F5 " X;  " AFTER_F5 " X; ");
    }

  g_autofree char *wider = draw ("", styles[2].glyphs, ". .\n", "");
  assert_refused (wider, -1, OF_READ_ERROR_NO_GAME, "No game");
}

#define NOTHING ".. .. .. .. .. .. .. ..\n"
#define GRID(row_3)                                                                                \
  NOTHING NOTHING row_3 "\n.. .. 05 () ## .. .. ..\n.. .. .. ## () 01 .. ..\n"                     \
                        ".. .. .. 02 .. .. .. ..\n" NOTHING NOTHING

static void
test_grids (void)
{
  assert_reads (GRID (".. .. 03 04 .. .. .. .."), TIGER);
  assert_reads (GRID ("3 |  |  | 3| 4|  |  |  |  |"), TIGER);
  assert_reads (GRID ("<PARAM name=\"Line3\" value=\"00 00 03 04 00 00 00 00\">"), TIGER);
  assert_problem (GRID (".. .. 03 .. .. .. .. .."), OF_PROBLEM_DAMAGED, "Move 4 is missing",
                  "f5d6c3");
  assert_problem (GRID (".. .. 03 04 04 .. .. .."), OF_PROBLEM_DAMAGED, "more than once", "f5d6c3");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/diagram/board-strings", test_board_strings);
  g_test_add_func ("/diagram/missing-side", test_missing_side);
  g_test_add_func ("/diagram/diagrams", test_diagrams);
  g_test_add_func ("/diagram/grids", test_grids);
  return g_test_run ();
}
