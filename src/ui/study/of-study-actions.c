#include "of-study-actions.h"

#include "of-book-actions.h"
#include "of-claim-dialog.h"
#include "of-day.h"
#include "of-details-window.h"
#include "of-dialogs.h"
#include "of-opening-drop-down.h"
#include "of-repertoire-actions.h"
#include "of-report-window.h"
#include "of-sheet-actions.h"
#include "of-toast.h"
#include "of-widgets.h"

#include <glib/gi18n.h>

#define DRILL_RULE N_ ("The computer plays the other side, and stops you where you leave the line.")

static GtkWindow *
window_of (OfStudyPage *page)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (page)));
}

static void
report (OfStudyPage *page)
{
  gtk_window_present (of_report_window_new (window_of (page), of_study_page_get_study (page)));
}

static void
details (OfStudyPage *page)
{
  gtk_window_present (
      of_details_window_new (window_of (page), of_study_page_get_study (page), FALSE));
}

static void
rules (OfStudyPage *page)
{
  gtk_window_present (
      of_details_window_new (window_of (page), of_study_page_get_study (page), TRUE));
}

static void
on_level_chosen (OfStudyPage *page, const char *response, AdwMessageDialog *dialog)
{
  OfPlaySession *session = of_context_get_session (of_page_get_context (OF_PAGE (page)));
  OfStudy *study = of_study_page_get_study (page);

  of_page_switch (page, "play");
  of_play_session_play_from (session, of_level_nth ((int) of_question_get_choice (dialog)),
                             of_study_get_node (study),
                             of_game_get_scoring (of_study_get_game (study)));
  if (of_play_session_can_restore (session))
    of_toast_offer_undo (GTK_WIDGET (page), _ ("Earlier game set aside"), "play.restore");
}

static void
play_from_here (OfStudyPage *page)
{
  GSettings *settings = of_context_get_settings (of_page_get_context (OF_PAGE (page)));
  g_autofree char *name = g_settings_get_string (settings, "level");
  const OfLevel *level = of_level_find (name);
  GtkStringList *titles = gtk_string_list_new (NULL);
  AdwMessageDialog *dialog =
      of_question_new (GTK_WIDGET (page), _ ("Play the Computer from Here"),
                       _ ("You have the move. The game is left out of the tally."));

  for (int i = 0; i < of_level_count (); i++)
    gtk_string_list_append (titles, of_level_title (of_level_nth (i)));
  of_question_add_choice (dialog, titles, level != NULL ? of_level_index (level) : 0, _ ("Level"),
                          _ ("_Play"));
  of_follow (page, dialog, "response::accept", on_level_chosen);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
claim (OfStudyPage *page)
{
  of_claim_dialog_show (OF_PAGE (page), of_study_get_game (of_study_page_get_study (page)));
}

static OfDueCounts
count_repertoire (OfStudyPage *page, OfColor color)
{
  return of_repertoire_count (of_context_get_repertoire (of_page_get_context (OF_PAGE (page))),
                              color, (int) of_day_today ());
}

static gboolean
has_repertoire (OfStudyPage *page, OfColor color)
{
  OfDueCounts counts = count_repertoire (page, color);

  return counts.due + counts.waiting + counts.learned > 0;
}

/* It is the first choice, for someone who has one. */
static gboolean
is_repertoire_chosen (OfStudyPage *page, GtkDropDown *lines)
{
  return gtk_drop_down_get_selected (lines) == 0 &&
         (has_repertoire (page, OF_BLACK) || has_repertoire (page, OF_WHITE));
}

static void
on_drill_chosen (OfStudyPage *page, const char *response, AdwMessageDialog *dialog)
{
  GtkDropDown *lines = GTK_DROP_DOWN (adw_message_dialog_get_extra_child (dialog));

  if (g_str_equal (response, "close"))
    return;
  if (is_repertoire_chosen (page, lines))
    gtk_widget_activate_action (GTK_WIDGET (page), "study.drill-repertoire", "s", response);
  else
    of_desk_drill (of_study_page_get_desk (page), of_drop_down_get_opening (lines),
                   g_str_equal (response, "black") ? OF_BLACK : OF_WHITE);
  of_study_page_return_to_board (page);
}

static void
on_lines_chosen (OfStudyPage *page, GParamSpec *property, GtkDropDown *lines)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (gtk_widget_get_root (GTK_WIDGET (lines)));

  if (dialog == NULL) /* it is being taken apart */
    return;

  gboolean own = is_repertoire_chosen (page, lines);
  int black = count_repertoire (page, OF_BLACK).due;
  int white = count_repertoire (page, OF_WHITE).due;
  /* Translators: both are numbers of positions. */
  g_autofree char *due = g_strdup_printf (_ ("Due as Black: %d. Due as White: %d."), black, white);

  adw_message_dialog_set_body (dialog, own ? due : _ (DRILL_RULE));
  adw_message_dialog_set_response_enabled (dialog, "black",
                                           !own || has_repertoire (page, OF_BLACK));
  adw_message_dialog_set_response_enabled (dialog, "white",
                                           !own || has_repertoire (page, OF_WHITE));
  adw_message_dialog_set_default_response (
      dialog, own && (white > black || !has_repertoire (page, OF_BLACK)) ? "white" : "black");
}

/* The repertoire is proposed only where `is_for_openings`, and while some of it is due. */
static void
choose_drill (OfStudyPage *page, gboolean is_for_openings)
{
  OfStudy *study = of_study_page_get_study (page);
  gboolean has_moves = of_game_get_root (of_study_get_game (study))->first_child != NULL;
  const OfOpening *opening = of_opening_for_node (of_study_get_node (study));
  gboolean is_due =
      count_repertoire (page, OF_BLACK).due + count_repertoire (page, OF_WHITE).due > 0;
  GtkDropDown *lines = GTK_DROP_DOWN (gtk_drop_down_new (NULL, NULL));
  AdwMessageDialog *dialog = of_question_new (GTK_WIDGET (page), _ ("Drill"), _ (DRILL_RULE));

  of_drop_down_fill_with_openings (lines, has_moves ? _ ("This study") : NULL);
  if (has_repertoire (page, OF_BLACK) || has_repertoire (page, OF_WHITE))
    {
      gtk_string_list_splice (GTK_STRING_LIST (gtk_drop_down_get_model (lines)), 0, 0,
                              (const char *[]){ _ ("Your repertoire"), NULL });
      gtk_drop_down_set_selected (lines, has_moves && !(is_for_openings && is_due) ? 1 : 0);
    }
  if (is_for_openings && !is_due && opening != NULL)
    of_drop_down_set_opening (lines, opening);
  of_widget_set_label (GTK_WIDGET (lines), _ ("Line to Drill"));
  adw_message_dialog_set_extra_child (dialog, GTK_WIDGET (lines));
  adw_message_dialog_add_responses (dialog, "white", _ ("Play _White"), "black", _ ("Play _Black"),
                                    NULL);
  on_lines_chosen (page, NULL, lines);
  of_follow (page, lines, "notify::selected", on_lines_chosen);
  of_follow (page, dialog, "response", on_drill_chosen);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
drill (OfStudyPage *page)
{
  choose_drill (page, FALSE);
}

static void
drill_opening (OfStudyPage *page)
{
  choose_drill (page, TRUE);
}

static void
drill_player (OfStudyPage *page)
{
  OfContext *context = of_page_get_context (OF_PAGE (page));
  OfDossier *dossier = of_context_get_dossier (context);

  if (of_dossier_get_habits (dossier) == NULL)
    return;

  g_autoptr (OfDrill) sparring =
      of_drill_new_for_player (of_context_get_worker (context), of_dossier_get_habits (dossier),
                               of_color_other (of_dossier_get_color (dossier)));
  of_desk_start_drill (of_study_page_get_desk (page), sparring);
  of_study_page_return_to_board (page);
}

static void
drill_again (OfStudyPage *page)
{
  of_drill_start (of_desk_get_drill (of_study_page_get_desk (page)));
}

static void
new_study (OfStudy *study)
{
  g_autoptr (OfGame) game = of_game_new (of_position_start ());

  of_study_replace (study, &(OfStudyState){ game }, _ ("New study."));
}

static void
main_line (OfStudy *study)
{
  OfNode *node = of_study_get_node (study);

  while (!of_node_is_on_main_line (node))
    node = node->parent;
  of_study_go_to (study, node->first_child);
}

static void
next_variation (OfStudy *study)
{
  of_study_go_to (study, of_study_find_alternative (study, 1));
}

static void
previous_variation (OfStudy *study)
{
  of_study_go_to (study, of_study_find_alternative (study, -1));
}

void
of_study_actions_add (OfStudyPage *page)
{
  static const OfAction for_page[] = {
    { "report", G_CALLBACK (report), "reviewed" },
    { "details", G_CALLBACK (details), "studying" },
    { "rules", G_CALLBACK (rules), "studying" },
    { "play-from-here", G_CALLBACK (play_from_here), "can-play-on" },
    { "claim", G_CALLBACK (claim), "studying" },
    { "drill", G_CALLBACK (drill), "studying" },
    { "drill-opening", G_CALLBACK (drill_opening), "studying" },
    { "drill-player", G_CALLBACK (drill_player) },
    { "drill-again", G_CALLBACK (drill_again), "drilling" },
    { NULL },
  };
  static const OfAction for_study[] = {
    { "new", G_CALLBACK (new_study) },
    { "promote", G_CALLBACK (of_study_promote), "in-variation" },
    { "main-line", G_CALLBACK (main_line), "in-variation" },
    { "next-variation", G_CALLBACK (next_variation), "has-alternative" },
    { "previous-variation", G_CALLBACK (previous_variation), "has-alternative" },
    { NULL },
  };
  static const OfAction for_desk[] = {
    { "stop-showing", G_CALLBACK (of_desk_stop), "showing" },
    { "finish-editing", G_CALLBACK (of_desk_finish_editing), "editing" },
    { NULL },
  };
  static const OfAction for_editor[] = {
    { "swap-side", G_CALLBACK (of_editor_swap_side), "editing" },
    { "clear-board", G_CALLBACK (of_editor_clear), "editing" },
    { "reset-board", G_CALLBACK (of_editor_reset), "editing" },
    { NULL },
  };
  GActionMap *actions = of_page_get_actions (OF_PAGE (page));
  OfDesk *desk = of_study_page_get_desk (page);

  of_sheet_actions_add (page);
  of_repertoire_actions_add (page);
  of_book_actions_add (page);
  of_actions_add (actions, for_page, page, desk);
  of_actions_add (actions, for_study, of_desk_get_study (desk), desk);
  of_actions_add (actions, for_desk, desk, desk);
  of_actions_add (actions, for_editor, of_desk_get_editor (desk), desk);
}
