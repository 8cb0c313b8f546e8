/* The shallow search that plays and labels self-play games. At three or four plies the engine's own
 * search spends most of its time on reports, lines and its table. This one has none of them, and
 * its results stay the same when the engine's ordering and pruning are tuned. */

#pragma once

#include "of-tables.h"

#include <glib.h>

typedef struct OfScout OfScout;

/* `tables` must outlive it. */
OfScout *of_scout_new (const OfTables *tables);

void of_scout_free (OfScout *scout);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OfScout, of_scout_free)

int of_scout_evaluate (OfScout *scout, OfBoard board);

/* Fills `children` with the board's moves, best first, and returns how many there are. Each one's
 * priority is its value after one ply. */
int of_scout_list (OfScout *scout, OfBoard board, OfChild *children);

/* The best value among the listed `children`, `depth` plies from their parent, or `floor` if that
 * is more. Sets `best` to the index of a child above `floor`, and otherwise leaves it alone. */
int of_scout_choose (OfScout *scout, const OfChild *children, int count, int depth, int floor,
                     int *best);
