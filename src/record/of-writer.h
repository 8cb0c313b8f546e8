/* The writer of each format; not for other layers. */

#pragma once

#include "of-game.h"

void of_write_ggf (GString *out, const OfGame *game);
void of_write_sgf (GString *out, const OfGame *game);
void of_write_pgn (GString *out, const OfGame *game);

/* Appends `separator`, or a line break if the line is getting long. */
void of_writer_separate (GString *out, const char *separator);

/* Black's margin, or FALSE if the result does not give one. */
gboolean of_result_get_margin (OfResult result, int *margin);
