#include "of-facts.h"

/* One of the four lines through a square. `first` and `last` are where such lines end. */
typedef struct
{
  int step;
  OfSquareSet first;
  OfSquareSet last;
} Axis;

#define ROW_1 UINT64_C (0x00000000000000ff)
#define ROW_8 UINT64_C (0xff00000000000000)

static const Axis axes[] = {
  { 1, OF_COLUMN_A, OF_COLUMN_H },
  { 7, ROW_1 | OF_COLUMN_H, ROW_8 | OF_COLUMN_A },
  { 8, ROW_1, ROW_8 },
  { 9, ROW_1 | OF_COLUMN_A, ROW_8 | OF_COLUMN_H },
};

enum
{
  AXIS_COUNT = sizeof axes / sizeof axes[0],
};

static OfSquareSet
beside (OfSquareSet set, const Axis *axis)
{
  return ((set & ~axis->last) << axis->step) | ((set & ~axis->first) >> axis->step);
}

static OfSquareSet
full_lines (OfBoard board, const Axis *axis)
{
  OfSquareSet open = of_board_empties (board);

  for (int i = 1; i < OF_BOARD_SIZE; i++)
    open |= beside (open, axis);
  return ~open;
}

OfSquareSet
of_board_stable (OfBoard board)
{
  OfSquareSet safe[AXIS_COUNT];
  OfSquareSet stable = 0;
  OfSquareSet previous;

  for (int i = 0; i < AXIS_COUNT; i++)
    safe[i] = axes[i].first | axes[i].last | full_lines (board, &axes[i]);

  /* Along each line a disc is also safe next to a stable disc of its own colour, or between any
   * two stable discs. */
  do
    {
      previous = stable;
      stable = ~of_board_empties (board);
      for (int i = 0; i < AXIS_COUNT; i++)
        stable &= safe[i] | (board.own & beside (previous & board.own, &axes[i])) |
                  (board.opponent & beside (previous & board.opponent, &axes[i])) |
                  ((previous << axes[i].step) & (previous >> axes[i].step));
    }
  while (stable != previous);

  return stable & board.own;
}

OfSquareSet
of_board_region (OfBoard board, OfSquare square)
{
  OfSquareSet region = of_set_of (square);
  OfSquareSet previous;

  do
    {
      previous = region;
      region |= of_set_neighbors (region) & of_board_empties (board);
    }
  while (region != previous);

  return region;
}
