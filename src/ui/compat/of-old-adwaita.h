/* Ways round the faults of libadwaita 1.2, and what it has yet to learn. */

#pragma once

#include <adwaita.h>

/* `text` is never read as markup. */
AdwToast *of_plain_toast_new (const char *text);

/* Shows `toast` in its turn, and has a screen reader speak `text` once. Takes the reference. */
void of_toast_overlay_add (AdwToastOverlay *overlay, AdwToast *toast, const char *text);

/* Wraps the text of the toasts on show to `width`. libadwaita would cut it after one line. */
void of_toast_overlay_wrap (AdwToastOverlay *overlay, int width);

/* Its body is spoken, and its default button keeps the focus. */
AdwMessageDialog *of_message_dialog_new (GtkWindow *parent, const char *heading, const char *body);
