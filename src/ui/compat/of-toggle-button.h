/* A toggle button whose state a screen reader is told. Before 4.10 GTK has no role for one, so
 * there it is a check box. Give it the accessible-role radio if it is one of a set. */

#pragma once

#include <gtk/gtk.h>

#define OF_TYPE_TOGGLE_BUTTON (of_toggle_button_get_type ())
G_DECLARE_FINAL_TYPE (OfToggleButton, of_toggle_button, OF, TOGGLE_BUTTON, GtkToggleButton)
