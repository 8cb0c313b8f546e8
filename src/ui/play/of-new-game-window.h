/* Asks who is to play, and how. The answers reach the settings only if the game is started.
 *
 * Signal:
 *   chosen ()  The settings describe the game to start.
 */

#pragma once

#include "of-play-session.h"

#include <adwaita.h>

#define OF_TYPE_NEW_GAME_WINDOW (of_new_game_window_get_type ())
G_DECLARE_FINAL_TYPE (OfNewGameWindow, of_new_game_window, OF, NEW_GAME_WINDOW, AdwWindow)

/* The caller presents it. */
GtkWindow *of_new_game_window_new (GtkWindow *parent, GSettings *settings, OfPlaySession *session);

/* Before it is presented: chooses the kind of game, and starts at "handicap", "clock" or "match".
 */
void of_new_game_window_turn_to (OfNewGameWindow *self, gboolean two_players, const char *part);
