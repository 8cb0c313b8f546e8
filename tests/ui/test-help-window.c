#include "of-help-topics.h"
#include "of-help-window.h"

static GtkWindow *
open_window (void)
{
  GtkWindow *window = of_help_window_new (NULL);

  gtk_window_set_default_size (window, 360, 600);
  gtk_window_present (window);
  gtk_test_widget_wait_for_draw (GTK_WIDGET (window));
  /* Newer GTK moves the focus within a flow box only in the active window. */
  while (!gtk_window_is_active (window))
    g_main_context_iteration (NULL, TRUE);
  gtk_window_set_focus (window, NULL);
  return window;
}

static void
test_every_topic_is_reached_by_tab (void)
{
  GtkWindow *window = open_window ();
  OfTopic next = 0;

  for (int i = 0; i < 2 * OF_TOPIC_COUNT && next < OF_TOPIC_COUNT; i++)
    {
      GtkWidget *focus;
      GtkWidget *diagram;

      gtk_widget_child_focus (GTK_WIDGET (window), GTK_DIR_TAB_FORWARD);
      focus = gtk_window_get_focus (window);
      if (!GTK_IS_FLOW_BOX_CHILD (focus))
        continue;

      diagram = gtk_widget_get_first_child (gtk_widget_get_first_child (focus));
      gtk_test_accessible_assert_property (focus, GTK_ACCESSIBLE_PROPERTY_LABEL,
                                           of_help_topic_get (next).title);
      gtk_test_accessible_assert_role (diagram, GTK_ACCESSIBLE_ROLE_IMG);
      gtk_test_accessible_assert_property (diagram, GTK_ACCESSIBLE_PROPERTY_LABEL,
                                           of_help_topic_get (next).description);
      next++;
    }
  g_assert_cmpint (next, ==, OF_TOPIC_COUNT);
  gtk_window_destroy (window);
}

/* Holds Down or Up, and checks where that ends. */
static void
assert_arrow_ends_on (GtkWindow *window, int step, OfTopic topic)
{
  for (int i = 0; i < OF_TOPIC_COUNT; i++)
    {
      gboolean moved;

      g_signal_emit_by_name (gtk_widget_get_parent (gtk_window_get_focus (window)), "move-cursor",
                             GTK_MOVEMENT_DISPLAY_LINES, step, FALSE, FALSE, &moved);
    }
  gtk_test_accessible_assert_property (gtk_window_get_focus (window), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       of_help_topic_get (topic).title);
}

static void
test_arrows_cross_between_rules_and_tips (void)
{
  GtkWindow *window = open_window ();

  gtk_widget_child_focus (GTK_WIDGET (window), GTK_DIR_TAB_FORWARD);
  assert_arrow_ends_on (window, 1, OF_TOPIC_COUNT - 1);
  assert_arrow_ends_on (window, -1, OF_TOPIC_START);
  gtk_window_destroy (window);
}

static void
test_fits_a_phone_with_large_text (void)
{
  GtkWindow *window;
  int width;

  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", 192 * 1024, NULL);
  window = open_window ();
  gtk_widget_measure (adw_window_get_content (ADW_WINDOW (window)), GTK_ORIENTATION_HORIZONTAL, -1,
                      &width, NULL, NULL, NULL);
  g_assert_cmpint (width, <=, 360);
  gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();
  g_test_add_func ("/help-window/every-topic-is-reached-by-tab",
                   test_every_topic_is_reached_by_tab);
  g_test_add_func ("/help-window/arrows-cross", test_arrows_cross_between_rules_and_tips);
  g_test_add_func ("/help-window/fits-a-phone-with-large-text", test_fits_a_phone_with_large_text);
  return g_test_run ();
}
