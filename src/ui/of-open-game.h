/* The ways into Study: files, the clipboard and drops. Nothing changes until a game has been read
 * and, where there is a choice, chosen. */

#pragma once

#include "of-window.h"

/* Adds win.open and win.paste, and takes drops. */
void of_open_game_set_up (OfWindow *window);

void of_open_game_file (OfWindow *window, GFile *file);
