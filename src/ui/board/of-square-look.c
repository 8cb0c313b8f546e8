#include "of-square-look.h"

#include "of-facts.h"

#include <string.h>

static void
mark (OfBoardLook *look, OfSquareSet squares, OfMarks marks)
{
  OF_FOR_EACH_SQUARE (square, squares)
    look->at[square].marks |= marks;
}

static void
place (OfBoardLook *look, OfSquareSet squares, OfMarks marks, OfColor color)
{
  mark (look, squares, marks);
  OF_FOR_EACH_SQUARE (square, squares)
    look->at[square].color = color;
}

static void
mark_regions (OfBoardLook *look, OfBoard board)
{
  for (OfSquareSet left = of_board_empties (board); left != 0;)
    {
      OfSquareSet region = of_board_region (board, of_set_first (left));

      OF_FOR_EACH_SQUARE (square, region)
        look->at[square].region_size = of_set_count (region);
      mark (look, of_set_of (of_set_first (region)), OF_MARK_REGION_LABEL);
      left &= ~region;
    }
}

/* What the side to move could do next. */
static void
mark_choices (OfBoardLook *look, const OfBoardScene *scene)
{
  OfBoard board = scene->position.board;
  OfSquareSet preview = scene->preview & of_board_moves (board);
  OfSquareSet valued = scene->values.known & of_board_empties (board);

  place (look, scene->dots & of_board_empties (board) & ~(preview | valued | scene->hint),
         OF_MARK_DOT, scene->position.side);
  place (look, preview, OF_MARK_GHOST, scene->position.side);
  OF_FOR_EACH_SQUARE (square, preview)
    mark (look, of_board_flips (board, square), OF_MARK_WOULD_TURN);

  mark (look, scene->hint, OF_MARK_HINT);
  mark (look, valued, OF_MARK_VALUE);
  mark (look, valued & scene->values.exact, OF_MARK_EXACT);
  mark (look, valued & scene->values.limits, OF_MARK_LIMIT);
  mark (look, valued & of_square_values_best (&scene->values), OF_MARK_BEST);
  OF_FOR_EACH_SQUARE (square, valued)
    look->at[square].value = (int) scene->values.discs[square];
}

void
of_board_look_init (OfBoardLook *look, const OfBoardScene *scene)
{
  OfSquareSet empties = of_board_empties (scene->position.board);

  *look = (OfBoardLook){ 0 };

  for (OfColor color = OF_BLACK; color <= OF_WHITE; color++)
    {
      OfBoard board = of_position_board_for (scene->position, color);
      OfSquareSet ghosts = scene->line.discs[color] & empties;

      place (look, board.own, OF_MARK_DISC, color);
      OF_FOR_EACH_SQUARE (square, board.own)
        look->at[square].number = scene->numbers.at[square];

      place (look, ghosts, OF_MARK_GHOST, color);
      OF_FOR_EACH_SQUARE (square, ghosts)
        look->at[square].number = scene->line.numbers.at[square];

      if (scene->overlays & OF_OVERLAY_STABLE)
        mark (look, of_board_stable (board), OF_MARK_STABLE);
      if (scene->overlays & OF_OVERLAY_FRONTIER)
        mark (look, of_board_frontier (board), OF_MARK_FRONTIER);
    }

  /* A line is hard to follow among dots and values. */
  if ((scene->line.discs[OF_BLACK] | scene->line.discs[OF_WHITE]) == 0)
    mark_choices (look, scene);
  for (OfSquare square = 0; square < OF_SQUARE_COUNT; square++)
    if (scene->signs.at[square].shape != OF_SHAPE_NONE || scene->signs.at[square].label[0] != '\0')
      {
        look->at[square].marks |= OF_MARK_SIGN;
        look->at[square].sign = scene->signs.at[square];
      }
  if (scene->overlays & OF_OVERLAY_PARITY)
    mark_regions (look, scene->position.board);
  mark (look, scene->last_move & ~empties, OF_MARK_LAST_MOVE);
  mark (look, scene->highlights, OF_MARK_HIGHLIGHT | (scene->warns ? OF_MARK_WARNING : 0));
  mark (look, scene->hidden ? empties : 0, OF_MARK_HIDDEN);
  mark (look, scene->cursor, OF_MARK_CURSOR);
}

bool
of_square_look_equal (const OfSquareLook *a, const OfSquareLook *b)
{
  return memcmp (a, b, sizeof *a) == 0;
}
