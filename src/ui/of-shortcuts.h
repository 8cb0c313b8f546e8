/* The window's keys: one table both binds them and lists them. */

#pragma once

#include <adwaita.h>

/* For the main window. Unlike application accelerators, it leaves text fields their own keys. */
GtkEventController *of_shortcuts_controller_new (void);

/* The caller presents it. */
GtkWindow *of_shortcuts_window_new (GtkWindow *parent);
