/* Before 4.12, GTK names a widget without a label after its class and an icon button after its
 * image, leaves out a combo row's value, and does not scroll to the focus. Any widget may be at
 * fault, libadwaita's own included, so each is mended as it is shown. */

#pragma once

#include <glib.h>

/* Returns FALSE, and does nothing, with GTK 4.12 or later. */
gboolean of_old_gtk_mend_widgets (void);
