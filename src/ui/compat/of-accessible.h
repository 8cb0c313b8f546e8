/* Mends what GTK leaves out for those who use a screen reader or only the keyboard. From GTK 4.12
 * that is only the names of status pages, and of the items in menus and drop-down lists. See
 * of-old-gtk.h for the rest.
 */

#pragma once

#include <gtk/gtk.h>

/* Call it once, before any window is made. */
void of_accessible_mend_widgets (void);

/* The rest is for this folder. */

/* These do nothing for any other widget. */
void of_accessible_name_menu_item (GtkWidget *widget);
void of_accessible_name_status_page (GtkWidget *widget);

/* The first label with any text in or below `widget`, or NULL. */
GtkWidget *of_widget_find_text (GtkWidget *widget);

/* Calls `tell (widget)` now, and at each `signal`. Asking twice does no harm. */
void of_widget_follow (gpointer widget, const char *signal, GCallback tell);
