#include "of-announcer.h"

enum
{
  /* For a screen reader to notice that a window has come up. */
  OPENING_MS = 500,
};

/* What a window has yet to say. */
typedef struct
{
  GQueue texts;
  gboolean greeting; /* the one text came before the window opened */
  guint timeout;
} Backlog;

#if GTK_CHECK_VERSION(4, 14, 0)

static GtkWindow *
find_speaker (GtkWindow *window)
{
  return window;
}

/* Without an accessibility bus GTK 4.22 uses its test backend, where announcing crashes. Only its
 * name tells it from a real one. */
static gboolean
can_announce (gpointer accessible)
{
  g_autoptr (GtkATContext) context = gtk_accessible_get_at_context (accessible);

  return context != NULL && !g_str_equal (G_OBJECT_TYPE_NAME (context), "GtkTestATContext");
}

static void
speak (GtkWindow *window, const char *text)
{
  if (can_announce (window))
    gtk_accessible_announce (GTK_ACCESSIBLE (window), text,
                             GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

void
of_widget_let_announce (GtkWidget *widget)
{
  if (!can_announce (widget))
    return;
  /* A change of this state puts a widget on the bus. */
  for (int i = 0; i < 2; i++)
    gtk_widget_set_focusable (widget, !gtk_widget_get_focusable (widget));
}

#else

/* Older GTK has no announcements, but screen readers speak the focused widget's description when
 * it changes. */

static GtkWindow *
find_speaker (GtkWindow *window)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *other = windows; other != NULL; other = other->next)
    if (gtk_window_is_active (other->data) && gtk_widget_get_visible (other->data))
      {
        /* A dialog is about to take the keys from its parent, whose speech would be cut off. */
        gboolean is_leaving =
            gtk_window_get_modal (window) && other->data == gtk_window_get_transient_for (window);

        return is_leaving ? NULL : other->data;
      }
  return NULL;
}

/* The first window can get the keys before GTK has joined the accessibility bus. Orca then knows of
 * no focus, and says nothing until that moves. In a menu, a text or a dialog it has moved. */
static void
repeat_first_focus (GtkWindow *window, GtkWidget *focus)
{
  static gboolean done;
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *other = windows; other != NULL; other = other->next)
    done |= other->data != window && gtk_widget_get_visible (other->data);
  if (!done && focus != NULL && !GTK_IS_TEXT (focus) && !GTK_IS_TEXT_VIEW (focus) &&
      gtk_widget_get_native (focus) == GTK_NATIVE (window))
    {
      gtk_window_set_focus (window, NULL);
      gtk_window_set_focus (window, focus);
    }
  done = TRUE;
}

static void
speak (GtkWindow *window, const char *text)
{
  gpointer focus = gtk_window_get_focus (window);
  GtkAccessible *carrier = focus != NULL ? focus : window;

  repeat_first_focus (window, focus);
  /* The text inside an entry has the focus, but a screen reader sees only the entry. */
  if (GTK_IS_TEXT (focus))
    carrier = GTK_ACCESSIBLE (gtk_widget_get_parent (focus));
  gtk_accessible_update_property (carrier, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
  /* The event carries the text. Left here, it would be read again with the widget's name. */
  gtk_accessible_reset_property (carrier, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

#endif

static Backlog *
backlog_of (gpointer window)
{
  return g_object_get_data (window, "of-backlog");
}

static void
backlog_free (gpointer backlog)
{
  g_clear_handle_id (&((Backlog *) backlog)->timeout, g_source_remove);
  g_queue_clear_full (&((Backlog *) backlog)->texts, g_free);
  g_free (backlog);
}

static gboolean
speak_backlog (gpointer window)
{
  Backlog *backlog = backlog_of (window);
  GtkWindow *speaker = gtk_widget_get_mapped (window) ? find_speaker (window) : NULL;

  backlog->timeout = 0;
  while (speaker != NULL && !g_queue_is_empty (&backlog->texts))
    {
      g_autofree char *text = g_queue_pop_head (&backlog->texts);

      speak (speaker, text);
    }
  return G_SOURCE_REMOVE;
}

/* Never at once, so that a move of the focus in the same step does not cut the speech short. */
static void
schedule (GtkWidget *window, guint delay)
{
  Backlog *backlog = backlog_of (window);

  if (backlog->timeout != 0 || g_queue_is_empty (&backlog->texts) ||
      !gtk_widget_get_mapped (window))
    return;
  /* With no reference: GTK uses freed memory if a closed dialog outlives its parent. */
  backlog->timeout = g_timeout_add_full (G_PRIORITY_HIGH, delay, speak_backlog, window, NULL);
}

static void
on_window_came_up (GtkWidget *window)
{
  schedule (window, OPENING_MS);
}

void
of_announce (GtkWidget *widget, const char *text)
{
  GtkWidget *window = gtk_widget_get_ancestor (widget, GTK_TYPE_WINDOW);

  if (window == NULL)
    return;
  if (backlog_of (window) == NULL)
    {
      g_object_set_data_full (G_OBJECT (window), "of-backlog", g_new0 (Backlog, 1), backlog_free);
      g_signal_connect (window, "map", G_CALLBACK (on_window_came_up), NULL);
      g_signal_connect (window, "notify::is-active", G_CALLBACK (on_window_came_up), NULL);
    }

  Backlog *backlog = backlog_of (window);

  if (backlog->greeting)
    g_queue_clear_full (&backlog->texts, g_free);
  backlog->greeting = !gtk_widget_get_mapped (window);
  g_queue_push_tail (&backlog->texts, g_strdup (text));
  schedule (window, 0);
}
