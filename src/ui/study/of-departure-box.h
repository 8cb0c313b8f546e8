/* The line in a game's review that says where it left the repertoire, and leads there. It is empty
 * for someone who has none. */

#pragma once

#include "of-context.h"

#include <adwaita.h>

#define OF_TYPE_DEPARTURE_BOX (of_departure_box_get_type ())
G_DECLARE_FINAL_TYPE (OfDepartureBox, of_departure_box, OF, DEPARTURE_BOX, GtkBox)

void of_departure_box_set_up (OfDepartureBox *self, OfContext *context);
