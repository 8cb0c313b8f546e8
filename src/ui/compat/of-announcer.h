#pragma once

#include <gtk/gtk.h>

/* Has a screen reader speak `text` once, wherever the focus is in `widget`'s application. Of the
 * texts that come before the window opens, only the last is spoken. */
void of_announce (GtkWidget *widget, const char *text);

#if GTK_CHECK_VERSION(4, 14, 0)
/* For a widget that makes announcements of its own. GTK drops them until a screen reader has looked
 * at the widget, which it may never do. */
void of_widget_let_announce (GtkWidget *widget);
#endif
