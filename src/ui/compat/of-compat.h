/* Small ways round what older GTK and libadwaita get wrong. */

#pragma once

#include <adwaita.h>

/* The name that a screen reader speaks, in place of a row's title and subtitle, or a button's
 * text. With newer GTK those win over a name in a template. */
void of_widget_set_label (GtkWidget *widget, const char *label);

/* Waits until the window has the keys: a screen reader is not told of a focus that moves sooner. */
void of_window_focus_when_shown (GtkWindow *window, GtkWidget *widget);

/* Call it when `flap` is told to open or close. Before its first layout it has no distance to
 * slide, and libadwaita 1.2 divides by that. */
void of_flap_skip_early_slide (AdwFlap *flap);

/* For a bin with wrapping text. A box would ask how wide the text must be to fit on few lines, and
 * then keep the window that wide, or complain that the answers disagree. */
void of_bin_keep_narrow (AdwBin *bin);
