#include "of-old-adwaita.h"

#include "of-accessible.h"
#include "of-announcer.h"

#define LONGEST_SLIDE (550 * G_TIME_SPAN_MILLISECOND)

/* Before 1.3, libadwaita uses freed memory if a toast is dismissed while it is still sliding in. So
 * every dismissal, whether by a button, a key, a time-out or us, is held back until that is over.
 */
typedef struct
{
  GQueue toasts;     /* the first is on show */
  gint64 settles_at; /* by the frame clock, or 0 once it has */
  gboolean held_back;
} Rack;

static void
rack_free (gpointer rack)
{
  g_queue_clear_full (&((Rack *) rack)->toasts, g_object_unref);
  g_free (rack);
}

static Rack *
rack_of (GtkWidget *overlay)
{
  if (g_object_get_data (G_OBJECT (overlay), "of-rack") == NULL)
    g_object_set_data_full (G_OBJECT (overlay), "of-rack", g_new0 (Rack, 1), rack_free);
  return g_object_get_data (G_OBJECT (overlay), "of-rack");
}

static gboolean
follow_slide (GtkWidget *overlay, GdkFrameClock *clock, gpointer data)
{
  Rack *rack = rack_of (overlay);

  if (gdk_frame_clock_get_frame_time (clock) < rack->settles_at)
    return G_SOURCE_CONTINUE;
  rack->settles_at = 0;
  /* adw_toast_dismiss() would do nothing the second time. */
  if (rack->held_back)
    g_signal_emit_by_name (g_queue_peek_head (&rack->toasts), "dismissed");
  return G_SOURCE_REMOVE;
}

static void
note_slide (GtkWidget *overlay)
{
  if (!gtk_widget_get_mapped (overlay) || !adw_get_enable_animations (overlay))
    return;
  rack_of (overlay)->settles_at =
      gdk_frame_clock_get_frame_time (gtk_widget_get_frame_clock (overlay)) + LONGEST_SLIDE;
  gtk_widget_add_tick_callback (overlay, follow_slide, NULL, NULL);
}

/* Runs before the overlay's own handler. */
static void
on_dismissed (AdwToast *toast, GtkWidget *overlay)
{
  Rack *rack = rack_of (overlay);
  gboolean on_show = toast == g_queue_peek_head (&rack->toasts);

  if (on_show)
    rack->held_back = rack->settles_at != 0 && gtk_widget_get_mapped (overlay);
  if (on_show && rack->held_back)
    {
      g_signal_stop_emission_by_name (toast, "dismissed");
      return;
    }
  g_queue_remove (&rack->toasts, toast);
  g_object_unref (toast);
  if (on_show && !g_queue_is_empty (&rack->toasts))
    note_slide (overlay);
}

AdwToast *
of_plain_toast_new (const char *text)
{
#if ADW_CHECK_VERSION(1, 4, 0)
  return g_object_new (ADW_TYPE_TOAST, "title", text, "use-markup", FALSE, NULL);
#else
  g_autofree char *markup = g_markup_escape_text (text, -1);

  return adw_toast_new (markup);
#endif
}

void
of_toast_overlay_add (AdwToastOverlay *overlay, AdwToast *toast, const char *text)
{
  GtkWidget *widget = GTK_WIDGET (overlay);

  if (adw_get_minor_version () < 3)
    {
      Rack *rack = rack_of (widget);

      g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_dismissed), overlay, 0);
      g_queue_push_tail (&rack->toasts, g_object_ref (toast));
      if (rack->toasts.length == 1)
        note_slide (widget);
    }

#if ADW_CHECK_VERSION(1, 6, 0)
  /* libadwaita announces toasts itself, which nobody hears before the window opens. */
  if (gtk_widget_get_mapped (widget))
    {
      /* It would speak the underscore of a button's mnemonic. */
      g_autofree char *label = g_strdup (adw_toast_get_button_label (toast));
      g_autoptr (GString) spoken = g_string_new (label);

      g_string_replace (spoken, "_", "", 1);
      adw_toast_set_button_label (toast, label != NULL ? spoken->str : NULL);
      of_widget_let_announce (widget);
      adw_toast_overlay_add_toast (overlay, toast);
      adw_toast_set_button_label (toast, label);
      return;
    }
#endif
  of_announce (widget, text);
  adw_toast_overlay_add_toast (overlay, toast);
}

/* A custom title could wrap by itself, but newer libadwaita announces such a toast without it. */
static void
wrap_toast (GtkWidget *toast, int width)
{
  GtkWidget *title = of_widget_find_text (toast);
  int least;
  int height;

  if (title == NULL || GPOINTER_TO_INT (g_object_get_data (G_OBJECT (toast), "of-width")) == width)
    return;
  g_object_set_data (G_OBJECT (toast), "of-width", GINT_TO_POINTER (width));
  g_object_set (title, "ellipsize", PANGO_ELLIPSIZE_NONE, "single-line-mode", FALSE, "wrap", TRUE,
                "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  /* The overlay narrows a toast without asking how tall that makes it. */
  gtk_widget_set_size_request (toast, -1, -1);
  gtk_widget_measure (toast, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  gtk_widget_measure (toast, GTK_ORIENTATION_VERTICAL, MAX (least, width), &height, NULL, NULL,
                      NULL);
  gtk_widget_set_size_request (toast, -1, height);
}

void
of_toast_overlay_wrap (AdwToastOverlay *overlay, int width)
{
  for (GtkWidget *toast = gtk_widget_get_first_child (GTK_WIDGET (overlay)); toast != NULL;
       toast = gtk_widget_get_next_sibling (toast))
    wrap_toast (toast, width);
}

/* libadwaita 1.2 has a second set of buttons for a narrow alert, and gives the focus to the first
 * of those, which may be the destructive one. */
static void
on_default_changed (GtkWindow *alert)
{
  GtkWidget *button = gtk_window_get_default_widget (alert);
  GtkWidget *focus = gtk_window_get_focus (alert);

  if (button != NULL && focus != NULL &&
      gtk_widget_get_parent (focus) == gtk_widget_get_parent (button))
    gtk_widget_grab_focus (button);
}

/* Older GTK tells of an alert's focus before it opens. After a file chooser the main window has the
 * keys for a moment in between, and a screen reader would stay there. */
static void
on_alert_activated (GtkWindow *alert)
{
  GtkWidget *focus = gtk_window_get_focus (alert);

  if (!gtk_window_is_active (alert) || !GTK_IS_BUTTON (focus))
    return;
  g_signal_handlers_disconnect_by_func (alert, on_alert_activated, NULL);
  gtk_window_set_focus (alert, NULL);
  gtk_window_set_focus (alert, focus);
}

AdwMessageDialog *
of_message_dialog_new (GtkWindow *parent, const char *heading, const char *body)
{
  GtkWidget *alert = adw_message_dialog_new (parent, heading, body);

  /* With older GTK, Orca reads only the heading and the button. */
  if (gtk_get_minor_version () < 12)
    of_announce (alert, body);
  else if (body != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (alert), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    body, -1);
  if (gtk_get_minor_version () < 12)
    g_signal_connect (alert, "notify::is-active", G_CALLBACK (on_alert_activated), NULL);
  if (adw_get_minor_version () < 3)
    g_signal_connect (alert, "notify::default-widget", G_CALLBACK (on_default_changed), NULL);
  return ADW_MESSAGE_DIALOG (alert);
}
