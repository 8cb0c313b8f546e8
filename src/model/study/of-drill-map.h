/* The positions of a drill's lines, in any image, and those among them that are wanted: due, or
 * missed and not yet got right. */

#pragma once

#include "of-game.h"

typedef struct OfDrillMap OfDrillMap;

OfDrillMap *of_drill_map_new (const OfGame *lines);
void of_drill_map_free (OfDrillMap *self);

gboolean of_drill_map_has (const OfDrillMap *self, OfPosition position);

/* Does nothing for a position that is not on the lines. */
void of_drill_map_want (OfDrillMap *self, OfPosition position, gboolean wanted);
gboolean of_drill_map_is_wanted (const OfDrillMap *self, OfPosition position);
guint of_drill_map_count_wanted (const OfDrillMap *self);

/* The moves after which the lines lead to a wanted position. */
OfSquareSet of_drill_map_find_ways (const OfDrillMap *self, OfPosition position);
