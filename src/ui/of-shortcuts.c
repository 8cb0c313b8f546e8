#include "of-shortcuts.h"

#include "of-dialogs.h"
#include "of-widgets.h"
#include "of-window.h"

#include <glib/gi18n.h>

#define PAGE_PREFIX "page."

typedef struct
{
  const char *title;
  const char *accelerator; /* NULL in a heading */
  const char *action;      /* NULL if a widget handles the key */
  const char *caption;     /* instead of the accelerator's own, for a range of keys */
} Shortcut;

/* A "page." action goes to the visible page, if it has one of that name. */
// clang-format off
static const Shortcut shortcuts[] = {
  { N_ ("Board") },
  { N_ ("Move the cursor"), "Left", NULL, "← ↑ ↓ →" },
  { N_ ("Go to a column"), "a", NULL, "A … H" },
  { N_ ("Go to a row"), "1", NULL, "1 … 8" },
  { N_ ("Play at the cursor, or pass"), "Return" },
  { N_ ("Next legal move"), "n" },
  { N_ ("Previous legal move"), "<Shift>n" },

  { N_ ("Game") },
  { N_ ("New game"), "<Control>n", "page.new" },
  { N_ ("Choose the players"), "<Control><Shift>n", "play.choose-game" },
  { N_ ("Levels and record"), "<Control>l", "play.ladder" },
  { N_ ("Daily Opening"), "<Control><Shift>d", "play.daily" },
  { N_ ("Undo"), "<Control>z", "page.undo" },
  { N_ ("Redo"), "<Control><Shift>z", "page.redo" },
  { N_ ("Hint"), "<Control>h", "page.hint" },
  { N_ ("Make the computer move now"), "<Control>m", "page.move-now" },
  { N_ ("Pause the clock, or resume"), "<Control>p", "page.pause" },
  { N_ ("Resign"), "<Control>g", "page.resign" },

  { N_ ("Moves") },
  { N_ ("Step back"), "<Alt>Left", "page.go-back" },
  { N_ ("Step forward"), "<Alt>Right", "page.go-forward" },
  { N_ ("Go to the start"), "<Alt>Home", "page.go-to-start" },
  { N_ ("Go to the end"), "<Alt>End", "page.go-to-end" },

  { N_ ("Questions") },
  { N_ ("Say the score"), "s", "page.say-score" },
  { N_ ("Say the time left"), "k", "page.say-time" },
  { N_ ("Say the last move"), "l", "page.say-last-move" },
  { N_ ("Say which discs it flipped"), "<Shift>l", "page.say-flips" },
  { N_ ("Say the legal moves"), "m", "page.say-legal-moves" },
  { N_ ("Say the lines from the cursor"), "r", "page.say-lines" },
  { N_ ("Say the best values"), "v", "page.say-values" },

  { N_ ("Study") },
  { N_ ("Open a game"), "<Control>o", "win.open" },
  { N_ ("Paste a game"), "<Control>v", "win.paste" },
  { N_ ("Export the game to a file"), "<Control>s", "page.save" },
  { N_ ("Print"), "<Control><Shift>p", "page.print" },
  { N_ ("Copy the moves"), "<Control>c", "page.copy" },
  { N_ ("Copy the position"), "<Control><Shift>c", "page.copy-position" },
  { N_ ("Previous variation"), "<Alt>Up", "page.previous-variation" },
  { N_ ("Next variation"), "<Alt>Down", "page.next-variation" },
  { N_ ("Make this the main line"), "<Control>Up", "page.promote" },
  { N_ ("Delete the variation"), "<Control>Delete", "page.delete-variation" },
  { N_ ("Comment on the move"), "<Control>k", "page.comment" },
  { N_ ("Mark the square at the cursor"), "<Control><Shift>k", "page.mark" },
  { N_ ("Game details"), "<Control>i", "page.details" },
  { N_ ("Rotate the board"), "<Control>bracketright", "page.rotate" },
  { N_ ("Mirror the board"), "<Control>bracketleft", "page.mirror" },

  { N_ ("Review") },
  { N_ ("Review the game"), "<Control>r", "page.review" },
  { N_ ("Totals and every move"), "<Control><Shift>r", "page.report" },
  { N_ ("Next turning point"), "t", "page.next-turning-point" },
  { N_ ("Explain the move"), "w", "page.why" },
  { N_ ("Ask “Why not here?” at the cursor"), "y", "page.why-not" },
  { N_ ("Back along the coach’s line"), "comma", "page.line-back" },
  { N_ ("On along the coach’s line"), "period", "page.line-on" },
  { N_ ("Show the other of the two moves"), "<Shift>w", "page.compare" },
  { N_ ("Try the move again"), "<Control>t", "page.try-again" },
  { N_ ("Back to the game"), "Escape", "page.stop-showing" },

  { N_ ("Setting Up a Position") },
  { N_ ("Set up a position"), "<Control>e", "page.edit-position" },
  { N_ ("Put a black disc"), "x", "page.put-black" },
  { N_ ("Put a white disc"), "o", "page.put-white" },
  { N_ ("Empty the square"), "Delete", "page.put-nothing" },
  { N_ ("Finish"), "<Control>d", "page.finish-editing" },

  { N_ ("Training") },
  { N_ ("Take back a wrong move"), "Return" },
  { N_ ("Skip, or go on to the next exercise"), "<Control>n" },
  { N_ ("Back to the list"), "Escape", "page.back" },

  { N_ ("Library") },
  { N_ ("Show or hide the openings"), "F8", "page.explorer" },
  { N_ ("Back from a game to your study"), "<Control>b", "page.leave-game" },
  { N_ ("Drill a study or an opening"), "<Control><Shift>t", "page.drill" },
  { N_ ("Save the study to the library"), "<Control><Shift>s", "page.save-to-library" },
  { N_ ("Import games"), "<Control><Shift>o", "win.import" },
  { N_ ("Search the games"), "<Control>f", "page.search" },
  { N_ ("Show a game’s menu"), "Menu" },
  { N_ ("Delete a game"), "Delete" },

  { N_ ("Repertoire and Book") },
  { N_ ("Add the move to your repertoire, or remove it"), "p", "page.choose" },
  { N_ ("Write a note on that move"), "<Shift>p", "page.note" },
  { N_ ("Add the line to your book"), "<Control><Shift>b", "page.book-add-line" },
  { N_ ("Add pasted lines to your book"), "<Control><Shift>v", "page.book-add-pasted" },
  { N_ ("Deepen the book from here"), "<Control>j", "page.book-deepen" },
  { N_ ("List the book’s holes"), "<Control><Shift>h", "page.book-holes" },

  { N_ ("General") },
  { N_ ("Show or hide the analysis"), "F9", "page.analysis" },
  { N_ ("Show or hide the side pane"), "<Shift>F9", "page.side-pane" },
  { N_ ("How to play"), "F1", "win.help" },
  { N_ ("Main menu"), "F10" },
  { N_ ("Preferences"), "<Control>comma", "win.preferences" },
  { N_ ("Keyboard shortcuts"), "<Control>question", "win.shortcuts" },
  { N_ ("Close the window"), "<Control>w", "window.close" },
  { N_ ("Quit"), "<Control>q" },
};
// clang-format on

static GtkShortcutTrigger *
trigger_of (const Shortcut *shortcut)
{
  guint key;
  GdkModifierType modifiers;

  gtk_accelerator_parse (shortcut->accelerator, &key, &modifiers);
  return gtk_keyval_trigger_new (of_key_mirror (key), modifiers);
}

static gboolean
excuse (GtkWidget *window, GVariant *arguments, gpointer data)
{
  const Shortcut *shortcut = data;

  of_page_excuse (of_window_get_visible_page (OF_WINDOW (window)),
                  shortcut->action + strlen (PAGE_PREFIX), _ (shortcut->title));
  return FALSE;
}

/* Escape is pressed to make sure that nothing is open, and needs no answer then. */
static gboolean
needs_excuse (const Shortcut *shortcut)
{
  return shortcut->action != NULL && g_str_has_prefix (shortcut->action, PAGE_PREFIX) &&
         !g_str_equal (shortcut->accelerator, "Escape");
}

static void
add_key (GtkEventController *controller, const Shortcut *shortcut, GtkShortcutAction *action)
{
  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller),
                                        gtk_shortcut_new (trigger_of (shortcut), action));
}

GtkEventController *
of_shortcuts_controller_new (void)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    {
      if (shortcuts[i].action != NULL)
        add_key (controller, &shortcuts[i], gtk_named_action_new (shortcuts[i].action));
      if (needs_excuse (&shortcuts[i]))
        add_key (controller, &shortcuts[i],
                 gtk_callback_action_new (excuse, (gpointer) &shortcuts[i], NULL));
    }
  return controller;
}

static char *
caption_of (const Shortcut *shortcut)
{
  guint key;
  GdkModifierType modifiers;

  if (shortcut->caption != NULL)
    return g_strdup (shortcut->caption);
  gtk_accelerator_parse (shortcut->accelerator, &key, &modifiers);
  return gtk_accelerator_get_label (of_key_mirror (key), modifiers);
}

static GtkWidget *
new_row (const Shortcut *shortcut)
{
  g_autofree char *caption = caption_of (shortcut);
  /* Translators: a command and its keys. */
  g_autofree char *label = g_strdup_printf (_ ("%s: %s"), _ (shortcut->title), caption);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (shortcut->title), NULL);
  GtkWidget *keys =
      g_object_new (GTK_TYPE_LABEL, "label", caption, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (keys, "keys");
  of_label_keep_order (GTK_LABEL (keys));
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), keys);
  of_widget_set_label (row, label);
  return row;
}

static GtkWidget *
new_list (void)
{
  AdwPreferencesPage *page = g_object_new (ADW_TYPE_PREFERENCES_PAGE, "vexpand", TRUE, NULL);
  AdwPreferencesGroup *group = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].accelerator != NULL)
      adw_preferences_group_add (group, new_row (&shortcuts[i]));
    else
      {
        group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (shortcuts[i].title), NULL);
        adw_preferences_page_add (page, group);
      }
  return GTK_WIDGET (page);
}

GtkWindow *
of_shortcuts_window_new (GtkWindow *parent)
{
  return of_dialog_new (parent, _ ("Keyboard Shortcuts"), new_list (), 480, 600);
}
