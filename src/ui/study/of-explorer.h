/* Study's Openings tool: the moves from a study's position in the library's games, the book and the
 * repertoire, and which games they are.
 *
 * Signal:
 *   game-activated (gint64 id)
 */

#pragma once

#include "of-analysis.h"
#include "of-context.h"

#include <adwaita.h>

#define OF_TYPE_EXPLORER (of_explorer_get_type ())
G_DECLARE_FINAL_TYPE (OfExplorer, of_explorer, OF, EXPLORER, GtkBox)

/* It shows the values of `analysis` while that has any, and finds its own otherwise. */
OfExplorer *of_explorer_new (OfContext *context, OfAnalysis *analysis);
