/* The eight ways to turn and mirror the board. */

#pragma once

#include "of-board.h"

/* Three steps, each optional, taken in the order of their bits. */
typedef enum
{
  OF_SYMMETRY_IDENTITY = 0,
  OF_SYMMETRY_MIRROR_COLUMNS = 1, /* a1 goes to h1 */
  OF_SYMMETRY_MIRROR_ROWS = 2,    /* a1 goes to a8 */
  OF_SYMMETRY_HALF_TURN = 3,
  OF_SYMMETRY_TRANSPOSE = 4, /* h1 goes to a8 */
  OF_SYMMETRY_ANTICLOCKWISE = 5,
  OF_SYMMETRY_CLOCKWISE = 6,
  OF_SYMMETRY_ANTITRANSPOSE = 7, /* a1 goes to h8 */
  OF_SYMMETRY_COUNT = 8,
} OfSymmetry;

OfSymmetry of_symmetry_inverse (OfSymmetry symmetry);

/* The symmetry that does `first` and then `second`. */
OfSymmetry of_symmetry_compose (OfSymmetry first, OfSymmetry second);

/* Leaves OF_PASS and OF_NO_SQUARE as they are. */
OfSquare of_square_transform (OfSquare square, OfSymmetry symmetry);

OfSquareSet of_set_transform (OfSquareSet set, OfSymmetry symmetry);

OfBoard of_board_transform (OfBoard board, OfSymmetry symmetry);

/* The one board that stands for all eight images of `board`. `symmetry`, unless NULL, receives
 * the way there. */
OfBoard of_board_canonical (OfBoard board, OfSymmetry *symmetry);
