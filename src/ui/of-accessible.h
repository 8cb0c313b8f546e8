/* Mends what GTK and libadwaita tell screen readers, for every widget as it is shown:
 *
 * - Older GTK names a widget without a label after its class, and an icon button after its image.
 * - A toggle button has no role whose state is spoken there. Give it the accessible-role checkbox
 *   or radio, and its state follows.
 * - In libadwaita 1.2 a combo row does not tell its value, nor its list the items' names.
 */

#pragma once

/* Call it once, before any widget is shown. */
void of_accessible_mend_widgets (void);
