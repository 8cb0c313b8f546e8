/* Picks one of the games of a reading, with a search.
 *
 * Signals:
 *   chosen (OfGame *game)
 *   repair (const OfProblem *problem)  It has a sheet.
 */

#pragma once

#include "of-read.h"

#include <adwaita.h>

#define OF_TYPE_GAME_CHOOSER (of_game_chooser_get_type ())
G_DECLARE_FINAL_TYPE (OfGameChooser, of_game_chooser, OF, GAME_CHOOSER, AdwWindow)

/* Takes `reading`. The caller presents it. */
GtkWindow *of_game_chooser_new (GtkWindow *parent, OfReading *reading);

const OfReading *of_game_chooser_get_reading (OfGameChooser *self);
