/* How to Play: the rules and some tips, with diagrams. */

#pragma once

#include <adwaita.h>

#define OF_TYPE_HELP_WINDOW (of_help_window_get_type ())
G_DECLARE_FINAL_TYPE (OfHelpWindow, of_help_window, OF, HELP_WINDOW, AdwWindow)

/* The caller presents it. Escape closes it. */
GtkWindow *of_help_window_new (GtkWindow *parent);
