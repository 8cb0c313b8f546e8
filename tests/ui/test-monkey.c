/* Does random things to the real window, and checks what it shows after each.
 *
 * For a long run, set OUTFLANK_MONKEY_STEPS and OUTFLANK_MONKEY_SEED; --verbose lists the steps,
 * and at the end the actions that were never reached.
 * The engine's replies take their own time, so a seed does not quite decide the run. */

#include "monkey-data.h"
#include "monkey.h"
#include "of-application.h"
#include "of-game-view.h"
#include "of-study-page.h"
#include "windows.h"

#define MAX_GROWING_STEPS 12

typedef gboolean (*WidgetFilter) (GtkWidget *widget);

const char *const page_names[] = { "play", "study", "train", "games", NULL };

static const char *const texts[] = {
  "",
  "<b>&amp; 'é\" %s",
  "e6f4e3f6g5d6e7f5c5", /* over */
  "d3c3b3b2f5a3a1c1",   /* Black must pass */
  "f5d6c3d3c4f4f6f3e6e7",
  "f5f5",
  "1",
  "2",
  "Ben",
  "(;GM[2];B[fe](;W[df]C[One])(;W[fd];B[ec]))",
  "---------------------------OX------XO--------------------------- O",
};

/* File choosers and printing are GTK's own, and About leads to a web browser. */
gboolean
leaves_the_app (const char *action)
{
  return action != NULL &&
         g_regex_match_simple ("\\.(save|save-as|save-reviewed|print|.*diagram|"
                               "save-picture|back-up|restore-backup|import.*|export-.*)$|"
                               "^win.(open|about)|^app.quit",
                               action, 0, 0);
}

static void
collect (GtkWidget *widget, WidgetFilter wanted, GPtrArray *found)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget) ||
      !gtk_widget_get_can_target (widget) || GTK_IS_WINDOW_CONTROLS (widget))
    return;
  if (wanted (widget))
    g_ptr_array_add (found, widget);
  if (OF_IS_BOARD_VIEW (widget) || GTK_IS_DROP_DOWN (widget) || GTK_IS_MENU_BUTTON (widget))
    return;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect (child, wanted, found);
}

/* A new reference to any such widget that is on show, or NULL. */
static GtkWidget *
pick (Monkey *monkey, gpointer window, WidgetFilter wanted)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new ();

  collect (window, wanted, found);
  return found->len > 0 ? g_object_ref (found->pdata[below (monkey, found->len)]) : NULL;
}

static gboolean
is_game_view (GtkWidget *widget)
{
  return OF_IS_GAME_VIEW (widget);
}

static gboolean
is_control (GtkWidget *widget)
{
  if (GTK_IS_LINK_BUTTON (widget))
    return FALSE; /* it would start a web browser */
  if (GTK_IS_ACTIONABLE (widget) &&
      leaves_the_app (gtk_actionable_get_action_name (GTK_ACTIONABLE (widget))))
    return FALSE;
  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_SWITCH (widget) ||
         GTK_IS_DROP_DOWN (widget) || GTK_IS_LIST_VIEW (widget) || GTK_IS_TEXT (widget) ||
         GTK_IS_TEXT_VIEW (widget) || GTK_IS_LIST_BOX_ROW (widget);
}

static const char *
title_of (GtkWidget *widget)
{
  if (ADW_IS_PREFERENCES_ROW (widget))
    return adw_preferences_row_get_title (ADW_PREFERENCES_ROW (widget));

  const char *label = GTK_IS_BUTTON (widget) ? gtk_button_get_label (GTK_BUTTON (widget)) : NULL;
  return label != NULL ? label : "";
}

static void
use_control (Monkey *monkey, gpointer window)
{
  g_autoptr (GtkWidget) widget = pick (monkey, window, is_control);
  const char *text = texts[below (monkey, G_N_ELEMENTS (texts))];
  g_autoptr (GListModel) items = NULL;

  if (widget == NULL)
    return;
  g_test_message ("use %s %s", G_OBJECT_TYPE_NAME (widget), title_of (widget));
  if (ADW_IS_COMBO_ROW (widget) || GTK_IS_DROP_DOWN (widget) || GTK_IS_LIST_VIEW (widget))
    {
      g_object_get (widget, "model", &items, NULL);
      guint count = items != NULL ? g_list_model_get_n_items (items) : 0;

      if (count > 0 && GTK_IS_LIST_VIEW (widget))
        g_signal_emit_by_name (widget, "activate", below (monkey, count));
      else if (count > 0)
        g_object_set (widget, "selected", below (monkey, count), NULL);
    }
  else if (GTK_IS_TEXT (widget))
    gtk_editable_set_text (GTK_EDITABLE (widget), text);
  else if (GTK_IS_TEXT_VIEW (widget))
    gtk_text_buffer_insert_at_cursor (gtk_text_view_get_buffer (GTK_TEXT_VIEW (widget)), text, -1);
  else if (GTK_IS_BUTTON (widget))
    g_signal_emit_by_name (widget, "clicked");
  else
    gtk_widget_activate (widget);
}

static OfSquareSet
legal_moves (OfPosition position)
{
  return of_board_moves (position.board);
}

static void
activate_square (Monkey *monkey)
{
  g_autoptr (GtkWidget) view = pick (monkey, monkey->window, is_game_view);

  if (view == NULL)
    {
      use_control (monkey, monkey->window);
      return;
    }

  OfBoardView *board = of_game_view_get_board (OF_GAME_VIEW (view));
  OfSquareSet legal = legal_moves (of_board_view_get_position (board));
  gboolean careful = legal != 0 && below (monkey, 10) > 0;
  OfSquare square;

  do
    square = below (monkey, OF_SQUARE_COUNT);
  while (careful && !(legal & of_set_of (square)));
  g_test_message ("square %s", of_square_name (square));
  g_signal_emit_by_name (board, "square-activated", square);
}

static gboolean
is_menu_button (GtkWidget *widget)
{
  return GTK_IS_MENU_BUTTON (widget);
}

static void
use_any_menu (Monkey *monkey)
{
  g_autoptr (GtkWidget) button = pick (monkey, monkey->window, is_menu_button);

  if (button != NULL)
    use_menu (monkey, button);
}

static GtkWindow *
find_dialog (Monkey *monkey)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (link->data != monkey->window && gtk_widget_get_visible (link->data))
      return link->data;
  return NULL;
}

static void
forget_window (gpointer windows, GObject *window)
{
  g_hash_table_remove (windows, window);
}

static void
watch_window (Monkey *monkey, gpointer window)
{
  if (window != NULL && g_hash_table_add (monkey->windows, window))
    g_object_weak_ref (window, forget_window, monkey->windows);
}

static void
act (Monkey *monkey)
{
  GtkWidget *window = GTK_WIDGET (monkey->window);
  GtkWindow *dialog = find_dialog (monkey);
  GtkWidget *player = widget_find (window, "OfPlayerView");
  int roll = below (monkey, 100);

  watch_window (monkey, dialog);
  if (dialog != NULL && (roll < 20 || GTK_IS_FILE_CHOOSER (dialog)))
    gtk_window_close (dialog);
  else if (dialog != NULL)
    use_control (monkey, dialog);
  else if (player != NULL && gtk_widget_get_mapped (player) && below (monkey, 10) > 0)
    use_control (monkey, player); /* any other step is likely to leave it */
  else if (roll < 32)
    activate_square (monkey);
  else if (roll < 61)
    activate_action (monkey);
  else if (roll < 68)
    use_any_menu (monkey);
  else if (roll < 86)
    use_control (monkey, window);
  else if (roll < 87)
    g_test_message ("%s", monkey_data_use_file (monkey->context, monkey->rand));
  else if (roll < 93)
    of_window_show_page (monkey->window, page_names[below (monkey, G_N_ELEMENTS (page_names) - 1)]);
  else if (roll < 95)
    {
      gdk_clipboard_set_text (gtk_widget_get_clipboard (window),
                              texts[below (monkey, G_N_ELEMENTS (texts))]);
      gtk_widget_activate_action (window, "win.paste", NULL);
    }
  else if (roll < 96)
    gtk_window_set_default_size (GTK_WINDOW (window), 360 + below (monkey, 700), 600);
  else
    g_usleep (100 * G_TIME_SPAN_MILLISECOND); /* so that the engine gets a word in */
}

/* It would take every core for the rest of the run. */
static void
limit_growing (Monkey *monkey)
{
  OfUserBook *book = of_context_get_book (monkey->context);

  if (of_user_book_get_task (book) == OF_BOOK_TASK_GROW &&
      ++monkey->growing_steps % MAX_GROWING_STEPS == 0)
    of_user_book_stop (book);
}

static void
assert_legal_line (const OfNode *node)
{
  for (; node->parent != NULL; node = node->parent)
    {
      g_assert_true (of_position_is_legal (node->parent->position, node->move));
      g_assert_true (of_position_equal (node->position,
                                        of_position_play (node->parent->position, node->move)));
    }
}

/* The menu's tick is on a move of the repertoire, and on no other. */
static void
check_repertoire (Monkey *monkey, const OfNode *node)
{
  g_autoptr (GVariant) ticked = g_action_get_state (find_action (monkey, "study.choose"));
  OfRepertoire *repertoire = of_context_get_repertoire (monkey->context);

  g_assert_cmphex (
      of_repertoire_get_moves (repertoire, node->position) & ~legal_moves (node->position), ==, 0);
  g_assert_cmpint (
      g_variant_get_boolean (ticked), ==,
      node->parent != NULL && node->move != OF_PASS &&
          of_set_has (of_repertoire_get_moves (repertoire, node->parent->position), node->move));
}

static void
check (Monkey *monkey)
{
  OfPage *play_page = of_window_get_page (monkey->window, "play");
  OfPage *study_page = of_window_get_page (monkey->window, "study");
  const OfNode *played =
      of_play_get_node (of_play_session_get_play (of_context_get_session (monkey->context)));
  const OfNode *studied = of_study_get_node (of_study_page_get_study (OF_STUDY_PAGE (study_page)));
  g_autoptr (GtkWidget) view = pick (monkey, monkey->window, is_game_view);

  g_assert_false (gtk_widget_get_visible (widget_find (monkey->window, "OfBanner")));
  assert_legal_line (played);
  assert_legal_line (studied);
  check_repertoire (monkey, studied);
  if (view == NULL)
    return;

  const OfBoardScene *scene =
      of_board_view_get_scene (of_game_view_get_board (OF_GAME_VIEW (view)));
  OfAnalysis *analysis = of_game_view_get_analysis (OF_GAME_VIEW (view));
  OfSquareSet legal = legal_moves (scene->position);

  g_assert_cmphex (scene->position.board.own & scene->position.board.opponent, ==, 0);
  g_assert_cmphex ((scene->dots | scene->hint) & ~legal, ==, 0);
  if (gtk_widget_is_ancestor (view, GTK_WIDGET (play_page)))
    g_assert_true (of_position_equal (scene->position, played->position));
  if (scene->values.known != 0)
    {
      monkey->values_seen++;
      g_assert_true (of_position_equal (scene->position, of_analysis_get_position (analysis)));
      g_assert_cmphex (scene->values.known & ~legal, ==, 0);
    }
}

static void
catch_up (void)
{
  /* Not to the end, which an animation would put off. */
  gint64 end = g_get_monotonic_time () + 10 * G_TIME_SPAN_MILLISECOND;

  while (g_main_context_iteration (NULL, FALSE) && g_get_monotonic_time () < end)
    continue;
}

/* A leak checker misses a window that some handler or setting still points to. */
static void
assert_windows_are_freed (Monkey *monkey)
{
  gint64 deadline = g_get_monotonic_time () + (60 * G_TIME_SPAN_SECOND);

  while (g_hash_table_size (monkey->windows) > 0 && g_get_monotonic_time () < deadline)
    catch_up ();

  g_autoptr (GList) left = g_hash_table_get_keys (monkey->windows);
  g_assert_cmpstr (left != NULL ? G_OBJECT_TYPE_NAME (left->data) : NULL, ==, NULL);
}

static int
number_from_environment (const char *name, int fallback)
{
  const char *text = g_getenv (name);

  return text != NULL ? (int) g_ascii_strtoll (text, NULL, 10) : fallback;
}

static void
test_monkey (void)
{
  g_autoptr (GApplication) application = of_application_new ();
  g_autoptr (GSettings) settings = g_settings_new (OF_APP_ID);
  g_autoptr (GRand) rand =
      g_rand_new_with_seed (number_from_environment ("OUTFLANK_MONKEY_SEED", 1));
  int steps = number_from_environment ("OUTFLANK_MONKEY_STEPS", 200);
  g_autoptr (GHashTable) windows = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) uses = g_hash_table_new (g_str_hash, g_str_equal);
  Monkey monkey = { .rand = rand, .uses = uses, .windows = windows };

  g_settings_set_boolean (settings, "play-analysis", TRUE);
  g_settings_set_boolean (settings, "study-analysis", TRUE);
  g_application_set_flags (application, G_APPLICATION_NON_UNIQUE);
  g_assert_true (g_application_register (application, NULL, NULL));
  /* GTK 4.8 warns if a hidden entry's text is selected while its cursor blinks. */
  g_object_set (gtk_settings_get_default (), "gtk-cursor-blink", FALSE, NULL);
  /* It also leaks a GTask each time that an empty clipboard is read. */
  gdk_clipboard_set_text (gdk_display_get_clipboard (gdk_display_get_default ()), "f5d6c4");
  monkey.context = of_application_get_context (OF_APPLICATION (application));
  monkey_data_seed (monkey.context);
  g_application_activate (application);
  monkey.window = gtk_application_get_windows (GTK_APPLICATION (application))->data;
  watch_window (&monkey, monkey.window);

  guint activated = g_signal_lookup ("activate", G_TYPE_SIMPLE_ACTION);
  gulong hook = g_signal_add_emission_hook (activated, 0, on_any_action, &monkey, NULL);

  for (; monkey.values_seen == 0; check (&monkey))
    g_main_context_iteration (NULL, TRUE);
  for (int step = 0; step < steps; step++)
    {
      act (&monkey);
      limit_growing (&monkey);
      check (&monkey);
      catch_up ();
      check (&monkey);
    }
  g_test_message ("%d steps; values were on show at %d checks", steps, monkey.values_seen);
  g_signal_remove_emission_hook (activated, hook);
  list_unreached (&monkey);
  monkey_data_check (monkey.context);

  /* Not closed, for some would ask first. */
  for (GtkWindow *dialog; (dialog = find_dialog (&monkey)) != NULL; catch_up ())
    {
      watch_window (&monkey, dialog);
      gtk_window_destroy (dialog);
    }
  g_action_group_activate_action (G_ACTION_GROUP (application), "quit", NULL);
  catch_up ();
  assert_windows_are_freed (&monkey);
  of_context_close (monkey.context);
}

int
main (int argc, char **argv)
{
  /* The system's icons and schemas are needed, so only the user's data is set apart. */
  g_autofree char *home = g_dir_make_tmp ("outflank-monkey-XXXXXX", NULL);

  g_setenv ("XDG_DATA_HOME", home, TRUE);
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/monkey/window", test_monkey);

  int status = g_test_run ();
  g_spawn_sync (NULL, (char *[]){ "rm", "-r", home, NULL }, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                NULL, NULL, NULL, NULL);
  return status;
}
