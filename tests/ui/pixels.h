/* Pictures of scenes, to compare. */

#pragma once

#include "of-board-scene.h"

#include <glib.h>

/* `size` rows of `size` pixels, as CAIRO_FORMAT_ARGB32 has them. */
GBytes *pixels_of_scene (const OfBoardScene *scene, int size);

uint32_t pixel_at (GBytes *pixels, int size, int x, int y);

/* How many pixels differ by more than `tolerance` in some channel. */
int pixels_count_different (GBytes *a, GBytes *b, int tolerance);
