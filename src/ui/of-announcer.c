#include "of-announcer.h"

#define WAITING_TEXT "of-waiting-announcement"

enum
{
  /* For a screen reader to notice a new window. */
  OPENING_MS = 500,
};

#if GTK_CHECK_VERSION(4, 14, 0)

static void
speak (GtkWindow *window, const char *text)
{
  g_autoptr (GtkATContext) context = gtk_accessible_get_at_context (GTK_ACCESSIBLE (window));

  /* Without an accessibility bus GTK 4.22 uses its test backend, where announcing crashes. */
  if (context == NULL || g_str_equal (G_OBJECT_TYPE_NAME (context), "GtkTestATContext"))
    return;
  gtk_accessible_announce (GTK_ACCESSIBLE (window), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

#else

/* Older GTK has no announcements, but screen readers speak the focused widget's description when
 * it changes. So that widget carries the text, for as long as it keeps the focus. */

#define CARRIED_TEXT "of-announcement"

/* The text inside an entry has the focus, but a screen reader sees only the entry. While the entry
 * is being destroyed, the text has already left it. */
static GtkAccessible *
accessible_of (GtkWidget *carrier)
{
  GtkWidget *parent = gtk_widget_get_parent (carrier);

  return GTK_ACCESSIBLE (GTK_IS_TEXT (carrier) && parent != NULL ? parent : carrier);
}

static void
on_carrier_focus_changed (GtkWidget *carrier)
{
  if (gtk_widget_is_focus (carrier))
    return;
  g_signal_handlers_disconnect_by_func (carrier, on_carrier_focus_changed, NULL);
  g_object_set_data (G_OBJECT (carrier), CARRIED_TEXT, NULL);
  gtk_accessible_reset_property (accessible_of (carrier), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

static GtkWidget *
find_carrier (GtkWindow *window)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *other = windows; other != NULL; other = other->next)
    if (gtk_window_is_active (other->data) && gtk_widget_get_visible (other->data))
      window = other->data;
  return gtk_window_get_focus (window) != NULL ? gtk_window_get_focus (window)
                                               : GTK_WIDGET (window);
}

static void
speak (GtkWindow *window, const char *text)
{
  GtkWidget *carrier = find_carrier (window);
  const char *carried = g_object_get_data (G_OBJECT (carrier), CARRIED_TEXT);
  /* The same text again would be no change. */
  char *description = g_strconcat (text, g_strcmp0 (carried, text) == 0 ? " " : "", NULL);

  if (carried == NULL)
    g_signal_connect (carrier, "notify::has-focus", G_CALLBACK (on_carrier_focus_changed), NULL);
  g_object_set_data_full (G_OBJECT (carrier), CARRIED_TEXT, description, g_free);
  gtk_accessible_update_property (accessible_of (carrier), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

#endif

static gboolean
speak_waiting_text (gpointer window)
{
  const char *text = g_object_get_data (window, WAITING_TEXT);

  if (text != NULL && gtk_widget_get_mapped (window))
    of_announce (window, text);
  return G_SOURCE_REMOVE;
}

static void
on_window_mapped (GtkWindow *window)
{
  g_signal_handlers_disconnect_by_func (window, on_window_mapped, NULL);
  g_timeout_add_full (G_PRIORITY_LOW, OPENING_MS, speak_waiting_text, g_object_ref (window),
                      g_object_unref);
}

void
of_announce (GtkWidget *widget, const char *text)
{
  GtkWidget *window = gtk_widget_get_ancestor (widget, GTK_TYPE_WINDOW);

  if (window == NULL)
    return;

  gboolean open = gtk_widget_get_mapped (window);
  if (open)
    speak (GTK_WINDOW (window), text);
  else if (g_object_get_data (G_OBJECT (window), WAITING_TEXT) == NULL)
    g_signal_connect (window, "map", G_CALLBACK (on_window_mapped), NULL);
  g_object_set_data_full (G_OBJECT (window), WAITING_TEXT, open ? NULL : g_strdup (text), g_free);
}
