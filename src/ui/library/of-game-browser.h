/* The games of one shelf or collection, with a search.
 *
 * Signal:
 *   changed ()  The games on show are new.
 */

#pragma once

#include "of-library.h"

#include <adwaita.h>

#define OF_TYPE_GAME_BROWSER (of_game_browser_get_type ())
G_DECLARE_FINAL_TYPE (OfGameBrowser, of_game_browser, OF, GAME_BROWSER, GtkBox)

/* Call it first. */
void of_game_browser_set_library (OfGameBrowser *self, OfLibrary *library);

/* With OF_SHELF_IMPORTED, a `collection` of 0 stands for an invitation to import one. */
void of_game_browser_show (OfGameBrowser *self, OfShelves shelf, gint64 collection);

/* Of OfGameId. */
GArray *of_game_browser_get_games (OfGameBrowser *self);

/* FALSE if there is nothing to search. */
gboolean of_game_browser_focus_search (OfGameBrowser *self);
