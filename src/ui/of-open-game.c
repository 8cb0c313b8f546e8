#include "of-open-game.h"

#include "of-daily-game.h"
#include "of-dialogs.h"
#include "of-game-chooser.h"
#include "of-load.h"
#include "of-sheet-window.h"

#include <glib/gi18n.h>

enum
{
  NOTICES_IN_BODY = 3, /* of an alert; more go in a list */
};

typedef struct
{
  OfWindow *window; /* valid unless the request was cancelled */
  GCancellable *cancellable;
  char *heading;   /* for a failure */
  gboolean pasted; /* or dropped as text, so that no file has it */
} Request;

static void
free_request (Request *request)
{
  g_object_unref (request->cancellable);
  g_free (request->heading);
  g_free (request);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Request, free_request)

static void
cancel_and_unref (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  g_object_unref (cancellable);
}

/* Takes `heading`, and cancels the request before it, as does the end of the window. */
static Request *
begin_request (OfWindow *window, char *heading)
{
  Request request = { window, g_cancellable_new (), heading };

  g_object_set_data_full (G_OBJECT (window), "of-open-game", g_object_ref (request.cancellable),
                          cancel_and_unref);
  g_signal_connect_object (window, "unrealize", G_CALLBACK (g_cancellable_cancel),
                           request.cancellable, G_CONNECT_SWAPPED);
  return g_memdup2 (&request, sizeof request);
}

static gboolean
is_annotated (const OfGame *game)
{
  for (const OfNode *node = of_game_get_root (game); node != NULL; node = of_node_next (node))
    {
      guint marks;

      of_node_get_marks (node, &marks);
      if (node->comment != NULL || node->glyph != OF_GLYPH_NONE || marks > 0 ||
          node->next_sibling != NULL)
        return TRUE;
    }
  return FALSE;
}

/* A dialog that leads to a game remembers where that came from. */
static void
set_pasted (gpointer dialog, gboolean pasted)
{
  g_object_set_data (dialog, "of-pasted", pasted ? dialog : NULL);
}

static gboolean
was_pasted (gpointer dialog)
{
  return g_object_get_data (dialog, "of-pasted") != NULL;
}

static void
open_game (OfWindow *window, OfGame *game, gboolean pasted, const char *remark)
{
  of_study_open_game (of_page_switch_to_study (of_window_get_page (window, "study")),
                      &(OfStudyState){ game, .unsaved = pasted && is_annotated (game) }, remark);
}

/* The response is the label of an offer. */
static void
on_notices_answered (OfWindow *window, const char *response, GObject *alert)
{
  OfGame *other = g_object_get_data (alert, response);

  if (other != NULL)
    open_game (window, other, was_pasted (alert), NULL);
}

static void
add_offer (GObject *alert, const OfNotice *notice)
{
  if (notice->other == NULL || g_object_get_data (alert, notice->other_label) != NULL)
    return;
  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (alert), notice->other_label,
                                   notice->other_label);
  g_object_set_data_full (alert, notice->other_label, of_game_ref (notice->other),
                          (GDestroyNotify) of_game_unref);
}

/* Opens a game of `reading` with the notices about it, or with all if it is the only one. A single
 * notice that leaves nothing to choose is said with the game's name; others interrupt. */
static void
open_with_notices (OfWindow *window, OfGame *game, gboolean pasted, const OfReading *reading)
{
  gboolean is_alone = reading->games->len == 1 && reading->problems->len == 0;
  g_auto (GStrv) all = of_reading_describe_notices (reading);
  g_autoptr (GPtrArray) told = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  g_autoptr (GPtrArray) offers = g_ptr_array_new ();
  g_autoptr (GString) choices = g_string_new (NULL);

  for (guint i = 0; all[i] != NULL; i++)
    {
      OfNotice *notice = i < reading->notices->len ? reading->notices->pdata[i] : NULL;

      if (!is_alone && (notice == NULL || notice->game_index < 0 ||
                        reading->games->pdata[notice->game_index] != game))
        continue;
      g_ptr_array_add (told, all[i]);
      if (notice != NULL && notice->other != NULL)
        {
          g_ptr_array_add (offers, notice);
          g_string_append_printf (choices, "%s%s", choices->len > 0 ? "\n" : "", all[i]);
        }
    }

  gboolean interrupts = told->len > 1 || offers->len > 0;
  open_game (window, game, pasted, told->len == 1 && !interrupts ? told->pdata[0] : NULL);
  if (!interrupts)
    return;

  gboolean is_long = told->len > NOTICES_IN_BODY;
  g_autofree char *lines = g_strjoinv ("\n", (char **) told->pdata);
  const char *body = !is_long ? lines
                     : offers->len > 0
                         ? choices->str
                         : _ ("Parts of the text were left out or had to be guessed.");
  AdwMessageDialog *question = of_question_new (GTK_WIDGET (window), _ ("Check the Game"), body);
  GObject *alert = G_OBJECT (question);

  set_pasted (alert, pasted);
  if (is_long)
    of_alert_set_list (alert, (const char *const *) told->pdata, told->len);
  adw_message_dialog_set_response_label (question, "close",
                                         offers->len > 0 ? _ ("_Keep as Read") : _ ("_Close"));
  for (guint i = 0; i < offers->len; i++)
    add_offer (alert, offers->pdata[i]);
  g_signal_connect_object (alert, "response", G_CALLBACK (on_notices_answered), window,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (alert));
}

static void
on_game_chosen (OfWindow *window, OfGame *game, OfGameChooser *chooser)
{
  open_with_notices (window, game, was_pasted (chooser), of_game_chooser_get_reading (chooser));
}

static void
on_partial_accepted (OfWindow *window, const char *response, GObject *alert)
{
  const OfProblem *problem = g_object_get_data (alert, "problem");

  open_game (window, problem->partial, was_pasted (alert), NULL);
}

static void
repair (OfWindow *window, const OfProblem *problem)
{
  of_sheet_window_repair (of_window_get_page (window, "study"), problem->sheet, problem->partial,
                          problem->written);
}

static void
on_repair_accepted (OfWindow *window, const char *response, GObject *alert)
{
  repair (window, g_object_get_data (alert, "problem"));
}

static guint
count_partial_games (const OfReading *reading)
{
  guint count = 0;

  for (guint i = 0; i < reading->problems->len; i++)
    count += ((OfProblem *) reading->problems->pdata[i])->partial != NULL;
  return count;
}

/* Takes `reading`, which has no whole game and at most one in part. */
static void
report_problems (const Request *request, OfReading *reading)
{
  OfProblem *problem = reading->problems->pdata[0];

  for (guint i = 0; i < reading->problems->len && problem->partial == NULL; i++)
    if (((OfProblem *) reading->problems->pdata[i])->partial != NULL)
      problem = reading->problems->pdata[i];

  g_autofree char *body =
      reading->problems->len > 1
          ? of_phrase_join (of_reading_summarize (reading), of_problem_describe (problem))
          : g_strdup (problem->message);

  if (problem->sheet != NULL &&
      (reading->format == OF_FORMAT_SGF || reading->format == OF_FORMAT_PGN))
    body = of_phrase_join (
        body, g_strdup (_ ("Comments and variations after the fault are kept only by a repair.")));

  g_auto (GStrv) notices = of_reading_describe_notices (reading);
  GObject *alert = of_alert_offer (GTK_WIDGET (request->window), request->heading, body,
                                   problem->partial != NULL ? _ ("_Open Up to There") : NULL);

  g_object_set_data_full (alert, "reading", reading, (GDestroyNotify) of_reading_free);
  g_object_set_data (alert, "problem", problem);
  if (notices[0] != NULL)
    of_alert_set_list (alert, (const char *const *) notices, g_strv_length (notices));
  if (problem->partial == NULL)
    return;
  set_pasted (alert, request->pasted);
  g_signal_connect_object (alert, "response::accept", G_CALLBACK (on_partial_accepted),
                           request->window, G_CONNECT_SWAPPED);
  if (problem->sheet == NULL)
    return;
  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (alert), "repair", _ ("_Repair…"));
  of_follow (request->window, alert, "response::repair", on_repair_accepted);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Request) request = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (OfReading) reading = of_load_finish (result, &error);

  if (g_cancellable_is_cancelled (request->cancellable))
    return;
  if (reading == NULL)
    of_alert_show (GTK_WIDGET (request->window), request->heading, error->message);
  else if (reading->games->len == 0 && count_partial_games (reading) <= 1)
    report_problems (request, g_steal_pointer (&reading));
  else if (reading->games->len == 1 && reading->problems->len == 0)
    open_with_notices (request->window, reading->games->pdata[0], request->pasted, reading);
  else
    {
      GtkWindow *chooser =
          of_game_chooser_new (GTK_WINDOW (request->window), g_steal_pointer (&reading));

      set_pasted (chooser, request->pasted);
      g_signal_connect_object (chooser, "chosen", G_CALLBACK (on_game_chosen), request->window,
                               G_CONNECT_SWAPPED);
      of_follow (request->window, chooser, "repair", repair);
      gtk_window_present (chooser);
    }
}

void
of_open_game_file (OfWindow *window, GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);
  const char *path = g_file_peek_path (file);
  g_autofree char *name = g_filename_display_basename (path != NULL ? path : uri);
  Request *request = begin_request (window, g_strdup_printf (_ ("Could Not Open “%s”"), name));

  of_load_file_async (file, request->cancellable, on_loaded, request);
}

static Request *
begin_text_request (OfWindow *window)
{
  return begin_request (window, g_strdup (_ ("Could Not Read the Game")));
}

/* `value` holds a file or text. */
static gboolean
open_value (OfWindow *window, const GValue *value)
{
  if (G_VALUE_HOLDS (value, G_TYPE_FILE) && g_value_get_object (value) != NULL)
    of_open_game_file (window, g_value_get_object (value));
  else if (G_VALUE_HOLDS_STRING (value) && g_value_get_string (value) != NULL)
    {
      Request *request = begin_text_request (window);

      request->pasted = TRUE;
      of_load_text_async (g_value_get_string (value), request->cancellable, on_loaded, request);
    }
  else
    return FALSE;
  return TRUE;
}

static gboolean
holds_daily_code (const GValue *value)
{
  const char *text = G_VALUE_HOLDS_STRING (value) ? g_value_get_string (value) : NULL;
  g_autofree char *code = text != NULL ? of_daily_code_find (text) : NULL;

  return code != NULL;
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (Request) request = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (g_cancellable_is_cancelled (request->cancellable))
    return;
  if (value != NULL && holds_daily_code (value))
    {
      gtk_widget_activate_action (GTK_WIDGET (request->window), "play.daily", NULL);
      gtk_widget_activate_action (GTK_WIDGET (request->window), "train.add-friend", NULL);
    }
  else if (value == NULL || !open_value (request->window, value))
    of_alert_show (GTK_WIDGET (request->window), request->heading,
                   _ ("The clipboard holds no text. Copy the moves of a game, then paste again."));
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (window);
  Request *request = begin_text_request (window);
  gboolean has_file = gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard),
                                                             "text/uri-list");

  gdk_clipboard_read_value_async (clipboard, has_file ? G_TYPE_FILE : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, request->cancellable, on_pasted, request);
}

static void
on_file_chosen (GtkWidget *window, GFile *file)
{
  of_open_game_file (OF_WINDOW (window), file);
}

static void
choose_file (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  of_choose_file_to_open (window, _ ("Open a Game"), on_file_chosen);
}

void
of_open_game_set_up (OfWindow *window)
{
  static const GActionEntry entries[] = { { "open", choose_file }, { "paste", paste } };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
  gtk_drop_target_set_gtypes (target, (GType[]){ G_TYPE_FILE, G_TYPE_STRING }, 2);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (open_value), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}
