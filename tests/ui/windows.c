#include "windows.h"

GtkWindow *
window_open (GtkWidget *child)
{
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", child, "default-width", 600, NULL);

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  gtk_window_present (window);
  gtk_test_widget_wait_for_draw (GTK_WIDGET (window));
  return window;
}

GtkWidget *
widget_find (gpointer root, const char *type_name)
{
  GtkWidget *found = g_str_equal (G_OBJECT_TYPE_NAME (root), type_name) ? root : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (root); found == NULL && child != NULL;
       child = gtk_widget_get_next_sibling (child))
    found = widget_find (child, type_name);
  return found;
}

void
window_run_frames (GtkWindow *window, int milliseconds)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  gint64 end = gdk_frame_clock_get_frame_time (clock) + (milliseconds * G_TIME_SPAN_MILLISECOND);

  while (gdk_frame_clock_get_frame_time (clock) < end)
    gtk_test_widget_wait_for_draw (GTK_WIDGET (window));
}
