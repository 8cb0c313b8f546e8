#include "of-book-actions.h"

#include "of-dialogs.h"
#include "of-holes-window.h"
#include "of-line-game.h"
#include "of-load.h"
#include "of-toast.h"
#include "of-widgets.h"

#include <glib/gi18n.h>

#define LINK_KEY "of-book-actions"
#define UNDO_ACTION "study.book-undo-removal"

static const struct
{
  const char *title;
  int minutes;
} spells[] = {
  { N_ ("1 minute"), 1 }, { N_ ("5 minutes"), 5 },    { N_ ("15 minutes"), 15 },
  { N_ ("1 hour"), 60 },  { N_ ("3 hours"), 3 * 60 }, { N_ ("Overnight (8 hours)"), 8 * 60 },
};

static const char *const writing_actions[] = {
  "book-add-line", "book-add-study", "book-add-pasted", "book-remove",
  "book-deepen",   "import-book",    "export-book",
};

typedef struct
{
  GCancellable *cancellable;
  guint spell;       /* the last that was chosen */
  gboolean adds_way; /* the task only adds the line to where the book is deepened */
  guint inhibition;  /* of suspending, or 0 */
  OfBoard to_remove;
} Link;

static void
free_link (gpointer link)
{
  of_cancellable_drop (&((Link *) link)->cancellable);
  g_free (link);
}

static Link *
link_of (gpointer page)
{
  return g_object_get_data (page, LINK_KEY);
}

static OfUserBook *
book_of (gpointer page)
{
  return of_context_get_book (of_page_get_context (page));
}

static const OfNode *
node_of (OfStudyPage *page)
{
  return of_study_get_node (of_study_page_get_study (page));
}

static OfScoring
scoring_of (OfStudyPage *page)
{
  return of_game_get_scoring (of_study_get_game (of_study_page_get_study (page)));
}

/* Adding and removing. */

static void
add_game (OfStudyPage *page, OfGame *game)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new ();

  g_ptr_array_add (games, game);
  of_user_book_add_games (book_of (page), games);
}

static void
add_study (OfStudyPage *page)
{
  add_game (page, of_study_get_game (of_study_page_get_study (page)));
}

static void
add_line (OfStudyPage *page)
{
  g_autoptr (OfGame) line = of_game_new_for_line (node_of (page));

  of_game_set_scoring (line, scoring_of (page));
  add_game (page, line);
}

/* What could not be read is named, and the rest is added. */
static void
on_lines_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (OfReading) reading = of_load_finish (result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (reading == NULL)
    {
      of_alert_show (data, _ ("Could Not Add the Lines"), error->message);
      return;
    }

  g_autoptr (GPtrArray) faults = g_ptr_array_new_with_free_func (g_free);
  g_auto (GStrv) notices = of_reading_describe_notices (reading);
  g_autofree char *skipped = of_reading_summarize (reading);

  for (guint i = 0; i < reading->problems->len; i++)
    g_ptr_array_add (faults, of_problem_describe (reading->problems->pdata[i]));
  for (char **notice = notices; *notice != NULL; notice++)
    g_ptr_array_add (faults, g_strdup (*notice));
  if (reading->games->len > 0)
    of_user_book_add_games (book_of (data), reading->games);
  if (faults->len > 0)
    of_alert_set_list (
        of_alert_offer (
            data, _ ("Check the Lines"),
            skipped != NULL ? skipped : _ ("Parts of the text were left out or had to be guessed."),
            NULL),
        (const char *const *) faults->pdata, faults->len);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer page)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text =
      gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, &error);

  if (text != NULL)
    of_load_text_async (text, link_of (page)->cancellable, on_lines_read, page);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    of_toast_show (page, _ ("First copy some lines of moves"));
}

static void
add_pasted (OfStudyPage *page)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (page)),
                                 of_cancellable_renew (&link_of (page)->cancellable), on_pasted,
                                 page);
}

static void
on_removal_confirmed (OfStudyPage *page)
{
  of_user_book_remove (book_of (page), link_of (page)->to_remove, TRUE);
}

static void
confirm_removal (OfStudyPage *page)
{
  AdwMessageDialog *alert =
      of_question_new (GTK_WIDGET (page), _ ("Remove from the Book?"),
                       _ ("This position will leave your book, with all that only it leads to. "
                          "That is too much to be undone. Your repertoire is not touched."));

  adw_message_dialog_add_response (alert, "remove", _ ("_Remove"));
  adw_message_dialog_set_response_appearance (alert, "remove", ADW_RESPONSE_DESTRUCTIVE);
  of_follow (page, alert, "response::remove", on_removal_confirmed);
  gtk_window_present (GTK_WINDOW (alert));
}

static void
remove_position (OfStudyPage *page)
{
  link_of (page)->to_remove = node_of (page)->position.board;
  of_user_book_remove (book_of (page), link_of (page)->to_remove, FALSE);
}

static void
undo_removal (OfStudyPage *page)
{
  of_user_book_undo_removal (book_of (page));
}

/* Deepening. */

static void
on_spell_chosen (OfStudyPage *page, const char *response, AdwMessageDialog *dialog)
{
  Link *link = link_of (page);

  link->spell = of_question_get_choice (dialog);
  gtk_widget_activate_action (GTK_WIDGET (page), "study.show-openings", NULL);
  of_user_book_grow (book_of (page), &(OfGrowth){ node_of (page)->position, scoring_of (page),
                                                  60.0 * spells[link->spell].minutes });
  link->adds_way = TRUE;
  add_line (page);
}

static void
deepen (OfStudyPage *page)
{
  GtkStringList *titles = gtk_string_list_new (NULL);
  AdwMessageDialog *dialog = of_question_new (
      GTK_WIDGET (page), _ ("Deepen from Here"),
      _ ("Your book gets this line, and grows from its end where that matters most. You can play "
         "meanwhile, and stop or quit without losing anything."));

  for (gsize i = 0; i < G_N_ELEMENTS (spells); i++)
    gtk_string_list_append (titles, _ (spells[i].title));
  of_question_add_choice (dialog, titles, link_of (page)->spell, _ ("For How Long"), _ ("_Deepen"));
  of_follow (page, dialog, "response::accept", on_spell_chosen);
  gtk_window_present (GTK_WINDOW (dialog));
}

/* Files. */

static void
use_file (GtkWidget *page, GFile *file, void (*use) (OfUserBook *, const char *))
{
  if (g_file_peek_path (file) != NULL)
    use (book_of (page), g_file_peek_path (file));
  else
    of_alert_show (page, _ ("Could Not Use the File"),
                   _ ("The file must be on this computer, or mounted on it."));
}

static void
on_import_chosen (GtkWidget *page, GFile *file)
{
  use_file (page, file, of_user_book_import);
}

static void
on_export_chosen (GtkWidget *page, GFile *file)
{
  use_file (page, file, of_user_book_export);
}

static void
import (GtkWidget *page)
{
  of_choose_file_to_open (page, _ ("Import into the Book"), on_import_chosen);
}

static void export(GSimpleAction *action, GVariant *extension, gpointer page)
{
  /* Translators: the name of a file, before its extension. */
  g_autofree char *name =
      g_strconcat (C_ ("file name", "book"), ".", g_variant_get_string (extension, NULL), NULL);

  of_choose_file_to_save (page, _ ("Export the Book"), name, on_export_chosen);
}

/* The task under way. */

static void
on_finished (OfStudyPage *page, const OfBookOutcome *outcome)
{
  static const char *const failures[] = {
    [OF_BOOK_TASK_ADD] = N_ ("Could Not Add to the Book"),
    [OF_BOOK_TASK_IMPORT] = N_ ("Could Not Import"),
    [OF_BOOK_TASK_EXPORT] = N_ ("Could Not Export"),
    [OF_BOOK_TASK_REMOVE] = N_ ("Could Not Remove from the Book"),
    [OF_BOOK_TASK_GROW] = N_ ("Could Not Deepen the Book"),
  };
  GtkWidget *widget = GTK_WIDGET (page);
  g_autofree char *text = of_book_outcome_describe (outcome);
  gboolean is_news = outcome->task != OF_BOOK_TASK_ADD || !link_of (page)->adds_way;

  if (outcome->task == OF_BOOK_TASK_ADD)
    link_of (page)->adds_way = FALSE;
  if (gtk_widget_get_root (widget) == NULL)
    return;
  if (!of_user_book_can_undo_removal (book_of (page)))
    of_toast_withdraw_undo (widget, UNDO_ACTION);
  if (outcome->error != NULL && !g_error_matches (outcome->error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    of_alert_show (widget, _ (failures[outcome->task]), text);
  else if (outcome->notice != NULL)
    {
      g_autofree char *all = g_strjoin ("\n", text, outcome->notice, NULL);

      of_alert_show (widget,
                     outcome->task == OF_BOOK_TASK_EXPORT ? _ ("Export Finished")
                                                          : _ ("Import Finished"),
                     all);
    }
  else if (outcome->is_too_large && outcome->error == NULL)
    confirm_removal (page);
  else if (outcome->removed > 0 && of_user_book_can_undo_removal (book_of (page)))
    of_toast_offer_undo (widget, text, UNDO_ACTION);
  else if (outcome->task == OF_BOOK_TASK_GROW)
    of_toast_leave (widget, text);
  else if (is_news)
    of_toast_show (widget, text);
}

static void
enable_actions (OfStudyPage *page)
{
  GActionMap *actions = of_page_get_actions (OF_PAGE (page));
  OfBookTask task = of_user_book_get_task (book_of (page));
  gboolean studying = of_desk_get_mode (of_study_page_get_desk (page)) == OF_DESK_STUDYING;
  gboolean is_free = task == OF_BOOK_TASK_NONE || task == OF_BOOK_TASK_GROW;

  for (gsize i = 0; i < G_N_ELEMENTS (writing_actions); i++)
    of_action_set_enabled (actions, writing_actions[i], studying && is_free);
  of_action_set_enabled (actions, "book-undo-removal",
                         is_free && of_user_book_can_undo_removal (book_of (page)));
}

/* A computer that is left alone for the night would go to sleep. */
static void
on_task_changed (OfStudyPage *page)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (page));
  GtkApplication *application =
      window != NULL ? gtk_window_get_application (GTK_WINDOW (window)) : NULL;
  gboolean grows = of_user_book_get_task (book_of (page)) == OF_BOOK_TASK_GROW;
  Link *link = link_of (page);

  enable_actions (page);
  if (application != NULL && link->inhibition != 0)
    gtk_application_uninhibit (application, link->inhibition);
  link->inhibition = application != NULL && grows
                         ? gtk_application_inhibit (application, GTK_WINDOW (window),
                                                    GTK_APPLICATION_INHIBIT_SUSPEND,
                                                    _ ("Deepening the opening book"))
                         : 0;
}

static void
on_unrealized (OfStudyPage *page)
{
  of_cancellable_drop (&link_of (page)->cancellable);
}

void
of_book_actions_add (OfStudyPage *page)
{
  static const OfAction entries[] = {
    { "book-add-line", G_CALLBACK (add_line) },
    { "book-add-study", G_CALLBACK (add_study) },
    { "book-add-pasted", G_CALLBACK (add_pasted) },
    { "book-remove", G_CALLBACK (remove_position) },
    { "book-undo-removal", G_CALLBACK (undo_removal) },
    { "book-deepen", G_CALLBACK (deepen) },
    { "book-holes", G_CALLBACK (of_holes_window_show), "studying" },
    { "import-book", G_CALLBACK (import) },
    { NULL },
  };
  GActionMap *actions = of_page_get_actions (OF_PAGE (page));
  OfDesk *desk = of_study_page_get_desk (page);

  g_object_set_data_full (G_OBJECT (page), LINK_KEY, g_new0 (Link, 1), free_link);
  of_actions_add (actions, entries, page, desk);
  g_action_map_add_action_entries (actions, &(GActionEntry){ "export-book", export, "s" }, 1, page);
  of_follow (page, page, "unrealize", on_unrealized);
  of_follow (page, desk, "notify::studying", enable_actions);
  of_follow (page, book_of (page), "notify::task", on_task_changed);
  of_follow (page, book_of (page), "finished", on_finished);
  enable_actions (page);
}
