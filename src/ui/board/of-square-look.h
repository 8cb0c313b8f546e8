/* What a scene shows on one square. The picture of a square depends on nothing else but the
 * palette, so only the squares whose look has changed need drawing again. */

#pragma once

#include "of-board-scene.h"

typedef enum
{
  OF_MARK_DISC = 1 << 0,
  OF_MARK_GHOST = 1 << 1,
  OF_MARK_DOT = 1 << 2,
  OF_MARK_LAST_MOVE = 1 << 3,
  OF_MARK_WOULD_TURN = 1 << 4,
  OF_MARK_HINT = 1 << 5,
  OF_MARK_HIGHLIGHT = 1 << 6,
  OF_MARK_CURSOR = 1 << 7,
  OF_MARK_VALUE = 1 << 8,
  OF_MARK_EXACT = 1 << 9,
  OF_MARK_BEST = 1 << 10,
  OF_MARK_STABLE = 1 << 11,
  OF_MARK_FRONTIER = 1 << 12,
  OF_MARK_REGION_LABEL = 1 << 13, /* the square that carries its region's size */
  OF_MARK_SIGN = 1 << 14,
  OF_MARK_WARNING = 1 << 15, /* goes with a highlight */
  OF_MARK_HIDDEN = 1 << 16,
  OF_MARK_LIMIT = 1 << 17, /* goes with a value */
} OfMarks;

typedef struct
{
  OfMarks marks;
  OfColor color; /* of the disc, the ghost or the dot */
  int number;    /* or 0 */
  int value;
  int region_size; /* 0 unless parity is shown */
  OfSign sign;

  /* A disc in motion; all are 0 at rest. */
  int shrink;  /* per cent */
  int turn;    /* degrees still to go, from 180 */
  int heading; /* the way it rolls, in degrees clockwise from east */
} OfSquareLook;

/* By square. */
typedef struct
{
  OfSquareLook at[OF_SQUARE_COUNT];
} OfBoardLook;

void of_board_look_init (OfBoardLook *look, const OfBoardScene *scene);

bool of_square_look_equal (const OfSquareLook *a, const OfSquareLook *b);
