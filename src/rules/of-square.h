/* Squares and sets of squares. a1 is the top left square and has index 0; h1 is 7 and h8 is 63. */

#pragma once

#include <stdbool.h>
#include <stdint.h>

/* A square's index, or one of the two values below. */
typedef int OfSquare;

enum
{
  OF_BOARD_SIZE = 8,
  OF_SQUARE_COUNT = 64,
  OF_PASS = 64,
  OF_NO_SQUARE = 65,
};

/* Bit N stands for square N. */
typedef uint64_t OfSquareSet;

#define OF_CORNERS UINT64_C (0x8100000000000081)
#define OF_X_SQUARES UINT64_C (0x0042000000004200) /* diagonally beside the corners */
#define OF_CENTER UINT64_C (0x0000001818000000)    /* filled at the start */
#define OF_EDGES UINT64_C (0xff818181818181ff)
#define OF_COLUMN_A UINT64_C (0x0101010101010101)
#define OF_COLUMN_H UINT64_C (0x8080808080808080)

/* Declares `square` and runs the next statement for each member of `set`, from a1 to h8.
 * `set` is evaluated on every round, so pass a variable that the loop leaves alone. */
// NOLINTBEGIN(bugprone-macro-parentheses): `square` is a declared name
#define OF_FOR_EACH_SQUARE(square, set)                                                            \
  for (OfSquare square = of_set_next ((set), -1); square != OF_NO_SQUARE;                          \
       square = of_set_next ((set), square))
// NOLINTEND(bugprone-macro-parentheses)

static inline OfSquare
of_square_at (int column, int row)
{
  return row * OF_BOARD_SIZE + column;
}

static inline int
of_square_column (OfSquare square)
{
  return square % OF_BOARD_SIZE;
}

static inline int
of_square_row (OfSquare square)
{
  return square / OF_BOARD_SIZE;
}

static inline bool
of_square_is_on_board (OfSquare square)
{
  return square >= 0 && square < OF_SQUARE_COUNT;
}

/* "a1" to "h8", or "pass" (untranslated). */
const char *of_square_name (OfSquare square);

/* The square named by the first two characters of `text`, in either case, or OF_NO_SQUARE. */
OfSquare of_square_parse (const char *text);

static inline OfSquareSet
of_set_of (OfSquare square)
{
  return UINT64_C (1) << (square & 63);
}

/* False for OF_PASS and OF_NO_SQUARE. */
static inline bool
of_set_has (OfSquareSet set, OfSquare square)
{
  return of_square_is_on_board (square) && (set & of_set_of (square)) != 0;
}

static inline int
of_set_count (OfSquareSet set)
{
  return __builtin_popcountll (set);
}

/* `set` must not be empty. */
static inline OfSquare
of_set_first (OfSquareSet set)
{
  return __builtin_ctzll (set);
}

/* The first member after `square`, which may be -1, or OF_NO_SQUARE. */
static inline OfSquare
of_set_next (OfSquareSet set, OfSquare square)
{
  // NOLINTNEXTLINE(clang-analyzer-core.BitwiseShift): no square is below -1
  OfSquareSet rest = square >= 63 ? 0 : set & (UINT64_MAX << (square + 1));

  return rest != 0 ? of_set_first (rest) : OF_NO_SQUARE;
}

/* The member with `index` members before it. */
static inline OfSquare
of_set_nth (OfSquareSet set, int index)
{
  for (; index > 0; index--)
    set &= set - 1;
  return of_set_first (set);
}

/* Every square that touches a member of `set`, diagonals included. */
static inline OfSquareSet
of_set_neighbors (OfSquareSet set)
{
  OfSquareSet beside = ((set & ~OF_COLUMN_H) << 1) | ((set & ~OF_COLUMN_A) >> 1);
  OfSquareSet row = set | beside;

  return beside | (row << 8) | (row >> 8);
}

/* Clockwise from straight up. */
typedef enum
{
  OF_NORTH,
  OF_NORTH_EAST,
  OF_EAST,
  OF_SOUTH_EAST,
  OF_SOUTH,
  OF_SOUTH_WEST,
  OF_WEST,
  OF_NORTH_WEST,
  OF_DIRECTION_COUNT,
} OfDirection;

/* The next square in `direction`, or OF_NO_SQUARE past the edge. */
OfSquare of_square_step (OfSquare square, OfDirection direction);
