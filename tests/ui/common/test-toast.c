#include "of-toast-area.h"
#include "of-toast.h"
#include "windows.h"

#include <adwaita.h>

typedef struct
{
  GtkWindow *window;
  GtkWidget *overlay;
  GtkWidget *page;
  int undone;
} Fixture;

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer fixture)
{
  ((Fixture *) fixture)->undone++;
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  static const GActionEntry entries[] = { { "undo", undo } };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  fixture->page = adw_bin_new ();
  fixture->window = window_open (g_object_new (OF_TYPE_TOAST_AREA, "child", fixture->page, NULL));
  fixture->overlay = of_toast_area_find_overlay (fixture->page);
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, 1, fixture);
  gtk_widget_insert_action_group (fixture->page, "page", G_ACTION_GROUP (actions));
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  gtk_window_destroy (fixture->window);
}

static GtkWidget *
newest_toast (Fixture *fixture)
{
  return gtk_widget_get_last_child (fixture->overlay);
}

static const char *
newest_text (Fixture *fixture)
{
  return gtk_label_get_text (GTK_LABEL (widget_find (newest_toast (fixture), "GtkLabel")));
}

/* As keys and screen readers do, whether or not the pointer could. */
static void
press_undo (Fixture *fixture)
{
  g_signal_emit_by_name (widget_find (newest_toast (fixture), "GtkButton"), "clicked");
}

static void
press_close (Fixture *fixture)
{
  g_signal_emit_by_name (gtk_widget_get_last_child (newest_toast (fixture)), "clicked");
}

static void
withdraw (Fixture *fixture)
{
  of_toast_withdraw_undo (fixture->page, "page.undo");
}

/* A toast that replaces another takes longer to slide in than to fade. */
static void
test_dismissed_while_sliding (Fixture *fixture, gconstpointer data)
{
  void (*const ways[]) (Fixture *) = { press_undo, press_close, withdraw };

  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      of_toast_offer_undo (fixture->page, "First", "page.undo");
      window_run_frames (fixture->window, 600);
      of_toast_offer_undo (fixture->page, "Second", "page.undo");
      g_assert_cmpstr (newest_text (fixture), ==, "Second");
      ways[i](fixture);
      while (newest_toast (fixture) != NULL)
        g_main_context_iteration (NULL, TRUE);
    }
  window_run_frames (fixture->window, 300);
  g_assert_cmpint (fixture->undone, ==, 1);
}

static void
test_undoes_once (Fixture *fixture, gconstpointer data)
{
  of_toast_offer_undo (fixture->page, "Deleted", "page.undo");
  press_undo (fixture);
  while (newest_toast (fixture) != NULL)
    {
      press_undo (fixture);
      window_run_frames (fixture->window, 50);
    }
  g_assert_cmpint (fixture->undone, ==, 1);
}

static void
test_only_the_latest_undo_is_offered (Fixture *fixture, gconstpointer data)
{
  of_toast_offer_undo (fixture->page, "First", "page.undo");
  of_toast_offer_undo (fixture->page, "Second", "page.undo");
  of_toast_offer_undo (fixture->page, "<b>Third</b> & last", "page.undo");
  while (g_str_equal (newest_text (fixture), "First"))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpstr (newest_text (fixture), ==, "<b>Third</b> & last");

  /* The window closes while a dismissal is held back and another toast waits. */
  of_toast_warn (fixture->page, "Waiting");
  withdraw (fixture);
}

static void
await_text (Fixture *fixture, const char *text)
{
  while (newest_toast (fixture) == NULL || !g_str_equal (newest_text (fixture), text))
    window_run_frames (fixture->window, 200);
}

/* If either of the first two held its place, the wait would never end. */
static void
test_none_holds_up_the_rest (Fixture *fixture, gconstpointer data)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  of_toast_leave (fixture->page, "Deepened");
  of_toast_warn (fixture->page, "Not saved");
  for (int i = 0; i < 3; i++)
    of_toast_show (fixture->page, "Copied");
  g_assert_cmpstr (newest_text (fixture), ==, "Not saved");
  await_text (fixture, "Copied");
  press_close (fixture);
  g_assert_null (newest_toast (fixture));
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-enable-animations");
}

static void
assert_all_shows (Fixture *fixture, int width)
{
  GtkWidget *label = widget_find (newest_toast (fixture), "GtkLabel");
  graphene_rect_t room;
  PangoRectangle text;

  /* A window cannot be resized on every desktop, but its content can be. */
  gtk_widget_set_margin_end (gtk_widget_get_parent (fixture->page),
                             gtk_widget_get_width (GTK_WIDGET (fixture->window)) - width);
  window_run_frames (fixture->window, 50);
  g_assert_false (pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (label))));
  pango_layout_get_pixel_extents (gtk_label_get_layout (GTK_LABEL (label)), NULL, &text);
  g_assert_true (gtk_widget_compute_bounds (label, fixture->overlay, &room));
  g_assert_cmpint (room.origin.x + text.width, <=, width);
  g_assert_cmpint (text.height, <=, room.size.height);
  g_assert_cmpint (room.origin.y + text.height, <=, gtk_widget_get_height (fixture->overlay));
}

static void
test_long_text_is_whole (Fixture *fixture, gconstpointer data)
{
  const char *text =
      "Could not read /home/ann/Documents/Tournaments/Championship/Round-eleven.sgf: "
      "the disk is not there any more";

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  of_toast_warn (fixture->page, text);
  assert_all_shows (fixture, 400);
  assert_all_shows (fixture, 300);
  press_close (fixture);
  of_toast_offer_undo (fixture->page, text, "page.undo");
  assert_all_shows (fixture, 300);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-enable-animations");
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();
  g_test_add ("/toast/dismissed-while-sliding", Fixture, NULL, set_up, test_dismissed_while_sliding,
              tear_down);
  g_test_add ("/toast/undoes-once", Fixture, NULL, set_up, test_undoes_once, tear_down);
  g_test_add ("/toast/only-the-latest-undo-is-offered", Fixture, NULL, set_up,
              test_only_the_latest_undo_is_offered, tear_down);
  g_test_add ("/toast/none-holds-up-the-rest", Fixture, NULL, set_up, test_none_holds_up_the_rest,
              tear_down);
  g_test_add ("/toast/long-text-is-whole", Fixture, NULL, set_up, test_long_text_is_whole,
              tear_down);
  return g_test_run ();
}
