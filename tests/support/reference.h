/* The rules written the slow, obvious way, and positions to try them on. */

#pragma once

#include "of-position.h"

#include <glib.h>

OfSquareSet reference_flips (OfBoard board, OfSquare square);

OfSquareSet reference_moves (OfBoard board);

/* The final margin under perfect play. Quick up to about ten empty squares. */
int reference_solve (OfBoard board, OfScoring scoring);

/* A random legal move, or OF_PASS when there is none. */
OfSquare random_move (GRand *rand, OfBoard board);

/* An unfinished position from a random game. The side to move may have to pass. */
OfPosition random_position (GRand *rand, int empties);

/* The position after moves such as "f5d6", with forced passes between them filled in. */
OfPosition position_after (const char *moves);

/* The position in "CELLS SIDE". */
OfPosition position_of (const char *text);
