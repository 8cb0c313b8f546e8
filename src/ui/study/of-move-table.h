/* The table of Study's Openings: each move's name, games, results, value and marks. A row's star
 * activates study.choose-move.
 *
 * Signal:
 *   move-activated (int square)
 */

#pragma once

#include "of-move-rows.h"
#include "of-ranking.h"

#include <adwaita.h>

#define OF_TYPE_MOVE_TABLE (of_move_table_get_type ())
G_DECLARE_FINAL_TYPE (OfMoveTable, of_move_table, OF, MOVE_TABLE, GtkBox)

/* Takes `rows`, of OfMoveRow. While the position stays the same, the focus stays on its move. */
void of_move_table_show (OfMoveTable *self, OfPosition position, GArray *rows);

gboolean of_move_table_is_about (OfMoveTable *self, OfPosition position);
void of_move_table_set_values (OfMoveTable *self, const OfRanking *ranking);

/* These two are FALSE and OF_NO_SQUARE if there is no such row. */
gboolean of_move_table_focus_first (OfMoveTable *self);
OfSquare of_move_table_get_focused_move (OfMoveTable *self);
