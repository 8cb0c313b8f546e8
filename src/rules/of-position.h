/* A board with its colours: a small value, copied freely. */

#pragma once

#include "of-board.h"

typedef enum
{
  OF_BLACK,
  OF_WHITE,
} OfColor;

typedef struct
{
  OfBoard board;
  OfColor side; /* to move, and so the colour of board.own */
} OfPosition;

/* Final disc counts, by OfColor. */
typedef struct
{
  int discs[2];
} OfScore;

/* "CELLS SIDE": 64 of X (black), O (white) and - from a1 to h8, a space, then X or O. */
typedef struct
{
  char text[OF_SQUARE_COUNT + 3];
} OfPositionText;

static inline OfColor
of_color_other (OfColor color)
{
  return color == OF_BLACK ? OF_WHITE : OF_BLACK;
}

OfPosition of_position_start (void);

/* The sets must not overlap. */
OfPosition of_position_from_discs (OfSquareSet black, OfSquareSet white, OfColor side);

bool of_position_equal (OfPosition a, OfPosition b);

/* The board as it would be with `color` to move. */
static inline OfBoard
of_position_board_for (OfPosition position, OfColor color)
{
  return color == position.side ? position.board : of_board_pass (position.board);
}

static inline OfSquareSet
of_position_discs (OfPosition position, OfColor color)
{
  return of_position_board_for (position, color).own;
}

/* Whether the side to move has no move while the game goes on. */
bool of_position_must_pass (OfPosition position);

/* Takes any value. OF_PASS is legal only when it is forced. */
bool of_position_is_legal (OfPosition position, OfSquare move);

/* `move` must be legal. A forced pass that follows is left for the caller to play. */
OfPosition of_position_play (OfPosition position, OfSquare move);

/* The score if the game ended here. */
OfScore of_position_score (OfPosition position, OfScoring scoring);

OfPositionText of_position_to_text (OfPosition position);

/* Reads exactly what of_position_to_text() writes, and ignores anything after it. */
bool of_position_from_text (const char *text, OfPosition *position);
