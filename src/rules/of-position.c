#include "of-position.h"

#include <assert.h>
#include <string.h>

OfPosition
of_position_start (void)
{
  return of_position_from_discs (UINT64_C (0x0000000810000000), UINT64_C (0x0000001008000000),
                                 OF_BLACK);
}

OfPosition
of_position_from_discs (OfSquareSet black, OfSquareSet white, OfColor side)
{
  OfBoard board = { black, white };

  assert ((black & white) == 0);
  return (OfPosition){ side == OF_BLACK ? board : of_board_pass (board), side };
}

bool
of_position_equal (OfPosition a, OfPosition b)
{
  return a.side == b.side && of_board_equal (a.board, b.board);
}

bool
of_position_must_pass (OfPosition position)
{
  return of_board_moves (position.board) == 0 && !of_board_is_finished (position.board);
}

bool
of_position_is_legal (OfPosition position, OfSquare move)
{
  if (move == OF_PASS)
    return of_position_must_pass (position);
  return of_set_has (of_board_moves (position.board), move);
}

OfPosition
of_position_play (OfPosition position, OfSquare move)
{
  assert (of_position_is_legal (position, move));
  return (OfPosition){ of_board_play (position.board, move), of_color_other (position.side) };
}

OfScore
of_position_score (OfPosition position, OfScoring scoring)
{
  OfBoard board = of_position_board_for (position, OF_BLACK);

  if (scoring == OF_SCORING_DISCS)
    return (OfScore){ { of_set_count (board.own), of_set_count (board.opponent) } };

  int black = (OF_SQUARE_COUNT + of_board_final_margin (board, scoring)) / 2;
  return (OfScore){ { black, OF_SQUARE_COUNT - black } };
}

OfPositionText
of_position_to_text (OfPosition position)
{
  OfBoard board = of_position_board_for (position, OF_BLACK);
  OfPositionText result = { { 0 } };

  memset (result.text, '-', OF_SQUARE_COUNT);
  OF_FOR_EACH_SQUARE (square, board.own)
    result.text[square] = 'X';
  OF_FOR_EACH_SQUARE (square, board.opponent)
    result.text[square] = 'O';
  result.text[OF_SQUARE_COUNT] = ' ';
  result.text[OF_SQUARE_COUNT + 1] = position.side == OF_BLACK ? 'X' : 'O';
  return result;
}

bool
of_position_from_text (const char *text, OfPosition *position)
{
  OfSquareSet black = 0;
  OfSquareSet white = 0;

  if (strspn (text, "XO-") != OF_SQUARE_COUNT || text[OF_SQUARE_COUNT] != ' ')
    return false;

  char side = text[OF_SQUARE_COUNT + 1];
  if (side != 'X' && side != 'O')
    return false;

  for (OfSquare square = 0; square < OF_SQUARE_COUNT; square++)
    {
      black |= text[square] == 'X' ? of_set_of (square) : 0;
      white |= text[square] == 'O' ? of_set_of (square) : 0;
    }
  *position = of_position_from_discs (black, white, side == 'X' ? OF_BLACK : OF_WHITE);
  return true;
}
