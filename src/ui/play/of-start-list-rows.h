/* The part of New Game that chooses a list of starts, and imports and removes them. */

#pragma once

#include "of-start-lists.h"

#include <adwaita.h>

#define OF_TYPE_START_LIST_ROWS (of_start_list_rows_get_type ())
G_DECLARE_FINAL_TYPE (OfStartListRows, of_start_list_rows, OF, START_LIST_ROWS, GtkBox)

/* Keeps the key "start-list" of `choices` at the list on show. */
void of_start_list_rows_set_up (OfStartListRows *self, OfStartLists *lists, GSettings *choices);
