#include "of-toast.h"

#include "of-old-adwaita.h"
#include "of-toast-area.h"

#include <glib/gi18n.h>

#define UNDO_ACTION "of-undo-action"

static void
add (GtkWidget *widget, AdwToast *toast, const char *text)
{
  of_toast_overlay_add (ADW_TOAST_OVERLAY (of_toast_area_find_overlay (widget)), toast, text);
}

void
of_toast_show (GtkWidget *widget, const char *text)
{
  add (widget, of_plain_toast_new (text), text);
}

void
of_toast_warn (GtkWidget *widget, const char *text)
{
  AdwToast *toast = of_plain_toast_new (text);

  adw_toast_set_timeout (toast, 0);
  add (widget, toast, text);
}

/* With an action name, the button would work again until libadwaita came to dismiss the toast. */
static void
on_undo_clicked (GObject *toast, GtkWidget *widget)
{
  g_autofree char *action = g_object_steal_data (toast, UNDO_ACTION);

  if (action != NULL)
    gtk_widget_activate_action (widget, action, NULL);
}

/* Its button can still be pressed while it fades, and would undo something else. */
static void
on_offer_dismissed (GObject *toast)
{
  g_object_set_data (toast, UNDO_ACTION, NULL);
}

void
of_toast_offer_undo (GtkWidget *widget, const char *text, const char *action)
{
  AdwToast *toast = of_plain_toast_new (text);

  of_toast_withdraw_undo (widget, action);
  adw_toast_set_button_label (toast, _ ("_Undo"));
  g_object_set_data_full (G_OBJECT (toast), UNDO_ACTION, g_strdup (action), g_free);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (on_undo_clicked), widget, 0);
  g_signal_connect (toast, "dismissed", G_CALLBACK (on_offer_dismissed), NULL);
  /* The overlay keeps the latest offer of each action under its name. */
  g_object_set_data_full (G_OBJECT (of_toast_area_find_overlay (widget)), action,
                          g_object_ref (toast), g_object_unref);
  add (widget, toast, text);
}

void
of_toast_withdraw_undo (GtkWidget *widget, const char *action)
{
  GtkWidget *overlay = of_toast_area_find_overlay (widget);
  gpointer toast = overlay != NULL ? g_object_get_data (G_OBJECT (overlay), action) : NULL;

  if (toast != NULL && g_object_get_data (toast, UNDO_ACTION) != NULL)
    adw_toast_dismiss (toast);
}
