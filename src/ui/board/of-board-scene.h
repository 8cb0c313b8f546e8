/* Everything that a picture of the board shows, as a plain value. A scene that is zero but for its
 * position is the bare green board. Squares are the game's own, whatever the symmetry. */

#pragma once

#include "of-game.h"
#include "of-symmetry.h"

#include <glib-object.h>

typedef enum
{
  OF_BOARD_THEME_GREEN,
  OF_BOARD_THEME_BLUE,
  OF_BOARD_THEME_WOOD,
  OF_BOARD_THEME_SLATE,
} OfBoardTheme;

GType of_board_theme_get_type (void);

typedef struct
{
  OfBoardTheme theme;
  bool dark;
  bool high_contrast;
  bool coordinates;
  OfSymmetry symmetry; /* takes a square to the place where it is seen */
} OfBoardStyle;

/* Facts that are worked out from the position and drawn over it. */
typedef enum
{
  OF_OVERLAY_NONE = 0,
  OF_OVERLAY_STABLE = 1 << 0,
  OF_OVERLAY_FRONTIER = 1 << 1,
  OF_OVERLAY_PARITY = 1 << 2, /* the empty regions, odd or even */
} OfOverlays;

/* What moves are worth to the side to move, in discs. The highest value is shown as the best. */
typedef struct
{
  OfSquareSet known;
  OfSquareSet exact;  /* the known values that are proven */
  OfSquareSet limits; /* those of which the move is only known to be worth no more */
  int8_t discs[OF_SQUARE_COUNT];
} OfSquareValues;

/* A move number for each square, or 0. */
typedef struct
{
  uint8_t at[OF_SQUARE_COUNT];
} OfMoveNumbers;

/* Moves yet to be played, shown as faint numbered discs. */
typedef struct
{
  OfSquareSet discs[2]; /* by OfColor */
  OfMoveNumbers numbers;
  OfPosition end; /* where the line leads */
} OfGhostLine;

/* What an annotator drew on a square. */
typedef struct
{
  OfShape shape;
  char label[60]; /* a longer one ends in an ellipsis */
} OfSign;

typedef struct
{
  OfSign at[OF_SQUARE_COUNT];
} OfSigns;

typedef struct
{
  OfPosition position;
  bool hidden; /* the position is empty only to hide the real one */
  OfBoardStyle style;
  OfOverlays overlays;
  OfSquareSet dots;
  OfSquareSet last_move;
  OfSquareSet hint;
  OfSquareSet highlights;
  bool warns; /* they show what is wrong with a move */
  OfSquareSet cursor;
  OfSquareSet preview; /* a legal move, shown with the discs that it would turn */
  OfSquareValues values;
  OfMoveNumbers numbers; /* on the discs */
  OfGhostLine line;
  OfSigns signs;
} OfBoardScene;

/* The marks of `node`. */
OfSigns of_signs_of (const OfNode *node);

/* The squares that share the highest value. */
OfSquareSet of_square_values_best (const OfSquareValues *values);

/* Numbers `moves` from 1, as played from `position`. Passes, written or not, take no number, and
 * the line ends before an illegal move. */
OfGhostLine of_ghost_line_from_moves (OfPosition position, const OfSquare *moves, int count);
