#pragma once

#include <gtk/gtk.h>

/* Has a screen reader speak `text` once, wherever the focus is in `widget`'s application. Before
 * the window has opened, the latest text waits for it. */
void of_announce (GtkWidget *widget, const char *text);
