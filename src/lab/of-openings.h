/* The openings that the lab's games start from. */

#pragma once

#include "of-balanced.h"

#include <glib.h>

/* `count` of OfBalancedOpening, no two of which lead to the same position. A NULL `weights` is for
 * the built-in ones. */
GArray *of_lab_find_openings (const char *weights, int count, int seed, GError **error);
