#include "of-board-scene.h"

G_DEFINE_ENUM_TYPE (OfBoardTheme, of_board_theme,
                    G_DEFINE_ENUM_VALUE (OF_BOARD_THEME_GREEN, "green"),
                    G_DEFINE_ENUM_VALUE (OF_BOARD_THEME_BLUE, "blue"),
                    G_DEFINE_ENUM_VALUE (OF_BOARD_THEME_WOOD, "wood"),
                    G_DEFINE_ENUM_VALUE (OF_BOARD_THEME_SLATE, "slate"))

static void
set_label (OfSign *sign, const char *label)
{
  const char *ellipsis = "…";
  gsize room = sizeof sign->label - strlen (ellipsis) - 1;
  const char *end;

  g_utf8_validate (label, MIN (strlen (label), room), &end);
  g_snprintf (sign->label, sizeof sign->label, "%.*s%s", (int) (end - label), label,
              *end != '\0' ? ellipsis : "");
  g_strdelimit (sign->label, "\n\t", ' ');
}

OfSigns
of_signs_of (const OfNode *node)
{
  OfSigns signs = { 0 };
  guint count;
  const OfMark *marks = of_node_get_marks (node, &count);

  for (guint i = 0; i < count; i++)
    {
      signs.at[marks[i].square].shape = marks[i].shape;
      if (marks[i].label != NULL)
        set_label (&signs.at[marks[i].square], marks[i].label);
    }
  return signs;
}

OfSquareSet
of_square_values_best (const OfSquareValues *values)
{
  OfSquareSet best = 0;
  int highest = INT8_MIN;

  OF_FOR_EACH_SQUARE (square, values->known)
    {
      if (values->discs[square] > highest)
        {
          highest = (int) values->discs[square];
          best = 0;
        }
      if (values->discs[square] == highest)
        best |= of_set_of (square);
    }
  return best & ~values->limits;
}

OfGhostLine
of_ghost_line_from_moves (OfPosition position, const OfSquare *moves, int count)
{
  OfGhostLine line = { 0 };
  int number = 0;

  for (int i = 0; i < count; i++)
    {
      if (moves[i] != OF_PASS && of_position_must_pass (position))
        position = of_position_play (position, OF_PASS);
      if (!of_position_is_legal (position, moves[i]))
        break;
      if (moves[i] != OF_PASS)
        {
          line.discs[position.side] |= of_set_of (moves[i]);
          line.numbers.at[moves[i]] = ++number;
        }
      position = of_position_play (position, moves[i]);
    }
  line.end = position;
  return line;
}
