#include "reference.h"

static bool
holds (OfSquareSet set, int column, int row)
{
  return column >= 0 && column < 8 && row >= 0 && row < 8 && (set >> (8 * row + column)) % 2 == 1;
}

OfSquareSet
reference_flips (OfBoard board, OfSquare square)
{
  OfSquareSet flips = 0;

  for (int across = -1; across <= 1; across++)
    for (int down = -1; down <= 1; down++)
      {
        OfSquareSet run = 0;
        int column = square % 8 + across;
        int row = square / 8 + down;

        for (; holds (board.opponent, column, row); column += across, row += down)
          run |= of_set_of (8 * row + column);
        if (holds (board.own, column, row))
          flips |= run;
      }
  return flips;
}

OfSquareSet
reference_moves (OfBoard board)
{
  OfSquareSet moves = 0;

  for (OfSquare square = 0; square < 64; square++)
    if (of_set_has (of_board_empties (board), square) && reference_flips (board, square) != 0)
      moves |= of_set_of (square);
  return moves;
}

static int
alpha_beta (OfBoard board, OfScoring scoring, int alpha, int beta)
{
  OfSquareSet moves = of_board_moves (board);

  if (moves == 0 && of_board_is_finished (board))
    return of_board_final_margin (board, scoring);
  if (moves == 0)
    return -alpha_beta (of_board_pass (board), scoring, -beta, -alpha);

  for (; moves != 0 && alpha < beta; moves &= moves - 1)
    {
      int value = -alpha_beta (of_board_play (board, of_set_first (moves)), scoring, -beta, -alpha);

      alpha = MAX (alpha, value);
    }
  return alpha;
}

int
reference_solve (OfBoard board, OfScoring scoring)
{
  return alpha_beta (board, scoring, -65, 65);
}

OfSquare
random_move (GRand *rand, OfBoard board)
{
  OfSquareSet moves = of_board_moves (board);

  if (moves == 0)
    return OF_PASS;
  return of_set_nth (moves, g_rand_int_range (rand, 0, of_set_count (moves)));
}

OfPosition
random_position (GRand *rand, int empties)
{
  OfPosition position = of_position_start ();

  while (of_board_empty_count (position.board) > empties)
    {
      position = of_position_play (position, random_move (rand, position.board));
      if (of_board_is_finished (position.board))
        position = of_position_start ();
    }
  return position;
}

OfPosition
position_after (const char *moves)
{
  OfPosition position = of_position_start ();

  for (; *moves != '\0'; moves += 2)
    {
      if (of_position_must_pass (position))
        position = of_position_play (position, OF_PASS);
      position = of_position_play (position, of_square_parse (moves));
    }
  return position;
}

OfPosition
position_of (const char *text)
{
  OfPosition position = { 0 };

  g_assert_true (of_position_from_text (text, &position));
  return position;
}
