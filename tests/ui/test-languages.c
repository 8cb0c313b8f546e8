/* The real window in the language that LANGUAGE names. */

#include "of-application.h"
#include "of-read.h"
#include "of-window.h"
#include "windows.h"

#include <glib/gi18n.h>

#define PHONE_WIDTH 360

/* Its name is among the longest. */
#define LIGHTNING_BOLT "f5d6c3d3c4f4f6f3e3"

static GApplication *application;

static gboolean
is_japanese (void)
{
  return g_strcmp0 (g_getenv ("LANGUAGE"), "ja") == 0;
}

static gboolean
is_translated (void)
{
  if (g_str_equal (_ ("Games"), "Games"))
    g_test_skip ("this C library does not translate in the locale C.UTF-8");
  return !g_test_failed ();
}

static gboolean
has_font (GtkWidget *window)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (window, _ ("Games"));

  if (pango_layout_get_unknown_glyphs_count (layout) > 0)
    g_test_skip ("no font has this language’s letters");
  return !g_test_failed ();
}

static void
keep_count (const OfFindings *findings, const GError *error, gpointer count)
{
  g_assert_no_error (error);
  *(int *) count = (int) findings->games->len;
}

static int
count_games (OfLibrary *library, const char *words)
{
  int count = -1;

  of_library_find (library, &(OfQuery){ OF_SHELF_MINE, .words = words }, NULL, keep_count, &count);
  while (count < 0)
    g_main_context_iteration (NULL, TRUE);
  return count;
}

static void
test_search (void)
{
  OfLibrary *library =
      of_context_get_library (of_application_get_context (OF_APPLICATION (application)));
  g_autoptr (OfReading) reading =
      of_read_text ("Black: Ann\nWhite: Bo\n" LIGHTNING_BOLT, NULL, NULL);

  if (!is_translated ())
    return;
  of_library_save (library, &(OfRecord){ reading->games->pdata[0] });
  g_assert_cmpint (count_games (library, "tiger"), ==, 1);
  g_assert_cmpint (count_games (library, is_japanese () ? "虎定石" : "tigre francaise"), ==, 1);
  g_assert_cmpint (count_games (library, is_japanese () ? "猫定石" : "chat"), ==, 0);
}

/* Checks every window that is open, and closes all but the main one. */
static void
check_windows (GtkWindow *main_window, const char *step)
{
  window_run_frames (main_window, 50);

  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (gtk_widget_get_visible (link->data))
      {
        int width;

        gtk_widget_measure (gtk_widget_get_first_child (link->data), GTK_ORIENTATION_HORIZONTAL, -1,
                            &width, NULL, NULL, NULL);
        /* What was too wide for a moment has widened the window for good. */
        width = MAX (width, gtk_widget_get_width (link->data));
        if (width > PHONE_WIDTH)
          g_test_fail_printf ("after %s, %s needs %d pixels", step, G_OBJECT_TYPE_NAME (link->data),
                              width);
        if (link->data != main_window)
          gtk_window_close (link->data);
      }
}

static void
test_widths (void)
{
  static const char *const steps[] = {
    "play.choose-game", "play.ladder",         "play.analysis",       "play.side-pane",
    "win.preferences",  "win.page::study",     "win.paste",           "study.analysis",
    "study.explorer",   "study.book-deepen",   "study.drill-opening", "study.score-sheet",
    "study.details",    "study.edit-position", "win.page::train",     "win.page::games",
    "win.player::Ann",
  };
  GtkWindow *window;

  g_application_activate (application);
  window = gtk_application_get_windows (GTK_APPLICATION (application))->data;
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), LIGHTNING_BOLT);
  if (!is_translated () || !has_font (GTK_WIDGET (window)))
    return;
  check_windows (window, "the start");
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      g_autofree char *action = NULL;
      g_autoptr (GVariant) target = NULL;

      g_assert_true (g_action_parse_detailed_name (steps[i], &action, &target, NULL));
      g_assert_true (gtk_widget_activate_action_variant (GTK_WIDGET (window), action, target));
      check_windows (window, steps[i]);
    }
}

static int
run_tests (void)
{
  g_autoptr (GSettings) settings = g_settings_new (OF_APP_ID);

  g_settings_set_int (settings, "window-width", PHONE_WIDTH);
  g_settings_set_int (settings, "window-height", 600);
  application = of_application_new ();
  g_application_set_flags (application, G_APPLICATION_NON_UNIQUE);
  g_assert_true (g_application_register (application, NULL, NULL));
  g_object_set (gtk_settings_get_default (), "gtk-font-name", "Cantarell 11",
                "gtk-enable-animations", FALSE, "gtk-decoration-layout", ":close", NULL);

  int status = g_test_run ();

  g_action_group_activate_action (G_ACTION_GROUP (application), "quit", NULL);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  of_context_close (of_application_get_context (OF_APPLICATION (application)));
  g_object_unref (application);
  return status;
}

int
main (int argc, char **argv)
{
  /* The system's icons and schemas are needed, so only the user's data is set apart. */
  g_autofree char *home = g_dir_make_tmp ("outflank-languages-XXXXXX", NULL);

  g_setenv ("XDG_DATA_HOME", home, TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/languages/search", test_search);
  g_test_add_func ("/languages/widths", test_widths);

  g_autofree char *catalogs = g_test_build_filename (G_TEST_BUILT, "..", "po", NULL);

  bindtextdomain (GETTEXT_PACKAGE, catalogs);
  textdomain (GETTEXT_PACKAGE);

  int status = run_tests ();
  g_spawn_sync (NULL, (char *[]){ "rm", "-r", home, NULL }, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                NULL, NULL, NULL, NULL);
  return status;
}
