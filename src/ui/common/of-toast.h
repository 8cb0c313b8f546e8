/* Toasts in the window of `widget`. Their text is never cut or read as markup, and a screen reader
 * speaks it once, so do not announce it as well. */

#pragma once

#include <gtk/gtk.h>

void of_toast_show (GtkWidget *widget, const char *text);

/* Stays until it is closed, or a later toast needs its place. */
void of_toast_warn (GtkWidget *widget, const char *text);

/* For news that may come while nobody is there: a warning that goes soon after a key or a click. */
void of_toast_leave (GtkWidget *widget, const char *text);

/* Has an Undo button for `action`, and replaces an earlier toast that has. */
void of_toast_offer_undo (GtkWidget *widget, const char *text, const char *action);

/* Takes away the toast that offers `action`, if there is one. */
void of_toast_withdraw_undo (GtkWidget *widget, const char *action);
