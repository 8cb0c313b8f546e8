#include "of-square.h"

#include <assert.h>

#define ROW_NAMES(row) "a" row, "b" row, "c" row, "d" row, "e" row, "f" row, "g" row, "h" row

const char *
of_square_name (OfSquare square)
{
  static const char *const names[] = {
    ROW_NAMES ("1"), ROW_NAMES ("2"), ROW_NAMES ("3"), ROW_NAMES ("4"), ROW_NAMES ("5"),
    ROW_NAMES ("6"), ROW_NAMES ("7"), ROW_NAMES ("8"), "pass",
  };

  assert (square >= 0 && square <= OF_PASS);
  return names[square];
}

OfSquare
of_square_parse (const char *text)
{
  int column = text[0] >= 'a' ? text[0] - 'a' : text[0] - 'A';

  if (column < 0 || column >= OF_BOARD_SIZE || text[1] < '1' || text[1] > '8')
    return OF_NO_SQUARE;
  return of_square_at (column, text[1] - '1');
}

OfSquare
of_square_step (OfSquare square, OfDirection direction)
{
  static const int across[] = { 0, 1, 1, 1, 0, -1, -1, -1 };
  static const int down[] = { -1, -1, 0, 1, 1, 1, 0, -1 };
  int column = of_square_column (square) + across[direction];
  int row = of_square_row (square) + down[direction];

  if (column < 0 || column >= OF_BOARD_SIZE || row < 0 || row >= OF_BOARD_SIZE)
    return OF_NO_SQUARE;
  return of_square_at (column, row);
}
