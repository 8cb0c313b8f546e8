#include "of-toast.h"

#include "of-old-adwaita.h"
#include "of-toast-area.h"

#include <glib/gi18n.h>

#define UNDO_ACTION "of-undo-action"
#define READING_MS 5000
#define LETTERS_A_SECOND 12

/* libadwaita shows one toast at a time, so these are what a new one could be left waiting for. */
typedef struct
{
  GtkWidget *overlay;
  AdwToast *latest;   /* NULL once it is dismissed */
  AdwToast *standing; /* the same, for the one without a time-out */
  gint64 stood_at_ms;
  gboolean awaits_return;
  guint timer; /* dismisses `standing` */
} Queue;

static void
free_queue (gpointer data)
{
  Queue *queue = data;

  g_clear_handle_id (&queue->timer, g_source_remove);
  g_clear_object (&queue->latest);
  g_clear_object (&queue->standing);
  g_free (queue);
}

static void
dismiss_standing (gpointer data)
{
  Queue *queue = data;
  g_autoptr (AdwToast) toast = g_steal_pointer (&queue->standing);

  g_clear_handle_id (&queue->timer, g_source_remove);
  if (toast != NULL && gtk_widget_get_root (queue->overlay) != NULL)
    adw_toast_dismiss (toast);
}

static void
end_standing_in (Queue *queue, gint64 milliseconds)
{
  g_clear_handle_id (&queue->timer, g_source_remove);
  queue->awaits_return = FALSE;
  if (queue->standing != NULL)
    queue->timer = g_timeout_add_once ((guint) MAX (milliseconds, 0), dismiss_standing, queue);
}

static Queue *queue_of (GtkWidget *overlay);

static gboolean
on_event (GtkWidget *overlay, GdkEvent *event)
{
  GdkEventType type = event != NULL ? gdk_event_get_event_type (event) : GDK_DELETE;

  if (queue_of (overlay)->awaits_return &&
      (type == GDK_KEY_PRESS || type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN))
    end_standing_in (queue_of (overlay), READING_MS);
  return GDK_EVENT_PROPAGATE;
}

static Queue *
queue_of (GtkWidget *overlay)
{
  Queue *queue = g_object_get_data (G_OBJECT (overlay), "of-queue");

  if (queue == NULL)
    {
      GtkEventController *input = gtk_event_controller_legacy_new ();

      queue = g_new0 (Queue, 1);
      queue->overlay = overlay;
      g_object_set_data_full (G_OBJECT (overlay), "of-queue", queue, free_queue);
      gtk_event_controller_set_propagation_phase (input, GTK_PHASE_CAPTURE);
      g_signal_connect_object (input, "event", G_CALLBACK (on_event), overlay, G_CONNECT_SWAPPED);
      gtk_widget_add_controller (gtk_widget_get_parent (overlay), input);
    }
  return queue;
}

static void
on_dismissed (AdwToast *toast, GtkWidget *overlay)
{
  Queue *queue = queue_of (overlay);

  if (queue->latest == toast)
    g_clear_object (&queue->latest);
  if (queue->standing == toast)
    g_clear_object (&queue->standing);
}

static Queue *
add (GtkWidget *widget, AdwToast *toast, const char *text)
{
  GtkWidget *overlay = of_toast_area_find_overlay (widget);
  Queue *queue = queue_of (overlay);
  g_autoptr (AdwToast) before = g_steal_pointer (&queue->latest);
  gint64 now_ms = g_get_monotonic_time () / G_TIME_SPAN_MILLISECOND;

  /* A command that is repeated would fill the queue. */
  if (before != NULL && g_str_equal (adw_toast_get_title (before), adw_toast_get_title (toast)))
    adw_toast_dismiss (before);
  end_standing_in (queue, queue->stood_at_ms + READING_MS - now_ms);
  if (adw_toast_get_timeout (toast) == 0)
    {
      dismiss_standing (queue);
      queue->standing = g_object_ref (toast);
      queue->stood_at_ms = now_ms;
    }
  else
    adw_toast_set_timeout (
        toast, MAX (READING_MS / 1000, (guint) g_utf8_strlen (text, -1) / LETTERS_A_SECOND));
  queue->latest = g_object_ref (toast);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_dismissed), overlay, 0);
  of_toast_overlay_add (ADW_TOAST_OVERLAY (overlay), toast, text);
  return queue;
}

void
of_toast_show (GtkWidget *widget, const char *text)
{
  add (widget, of_plain_toast_new (text), text);
}

static Queue *
add_standing (GtkWidget *widget, const char *text)
{
  AdwToast *toast = of_plain_toast_new (text);

  adw_toast_set_timeout (toast, 0);
  return add (widget, toast, text);
}

void
of_toast_warn (GtkWidget *widget, const char *text)
{
  add_standing (widget, text);
}

void
of_toast_leave (GtkWidget *widget, const char *text)
{
  add_standing (widget, text)->awaits_return = TRUE;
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
