/* Boards drawn as eight lines of text. Both scanners take the start of a line, and on success step
 * to the start of the line after the eighth row. */

#pragma once

#include "of-notation.h"

/* Rows of discs, with or without labels, bars and remarks. */
gboolean of_diagram_scan (const char **text, OfCells *cells);

/* Rows that give the number of the move played on each square, or 0. */
gboolean of_grid_scan (const char **text, int numbers[OF_SQUARE_COUNT]);

/* Looks between `start` and `end` for "O to move", "Next move: Black" or a line that is just
 * "White". */
gboolean of_diagram_find_side (const char *start, const char *end, OfColor *side);
