#include "of-sheet-actions.h"

#include "of-dialogs.h"
#include "of-sheet-window.h"
#include "of-study-correction.h"
#include "of-widgets.h"

#include <glib/gi18n.h>

static void
enter_sheet (OfPage *page)
{
  of_sheet_window_show (page, of_context_get_sheet (of_page_get_context (page)));
}

static void
check_sheet (OfStudyPage *page)
{
  const OfGame *game = of_study_get_game (of_study_page_get_study (page));
  OfScoreSheet sheet = of_score_sheet_from_line (of_game_get_end (game));

  of_sheet_window_repair (OF_PAGE (page), &sheet, game, NULL);
}

typedef struct
{
  OfCorrectionKind kind;
  OfCorrections list;
  char *text; /* of the study that they are for */
} Question;

static void
free_question (gpointer data)
{
  g_ref_string_release (((Question *) data)->text);
  g_free (data);
}

static void
on_move_chosen (OfStudyPage *page, const char *response, AdwMessageDialog *dialog)
{
  const Question *question = g_object_get_data (G_OBJECT (dialog), "question");
  OfStudy *study = of_study_page_get_study (page);

  /* Another program may have handed the window a game meanwhile. */
  if (question->text == of_study_get_text (study))
    of_study_correct (study, question->kind,
                      question->list.choices[of_question_get_choice (dialog)].move);
  of_study_page_return_to_board (page);
}

static GtkStringList *
list_moves (const OfCorrections *list)
{
  GtkStringList *titles = gtk_string_list_new (NULL);

  for (int i = 0; i < list->count; i++)
    {
      const char *square = of_square_name (list->choices[i].move);

      gtk_string_list_take (
          titles, list->later == 0
                      ? g_strdup (square)
                      /* Translators: a square, and how many of the later moves stay legal. */
                      : g_strdup_printf (_ ("%s: keeps %d of %d"), square, list->choices[i].kept,
                                         list->later));
    }
  return titles;
}

static void
choose_move (OfStudyPage *page, OfCorrectionKind kind)
{
  OfStudy *study = of_study_page_get_study (page);
  Question question = { kind, of_study_list_corrections (study, kind) };
  gboolean inserts = kind == OF_CORRECTION_INSERT;

  if (question.list.count == 0)
    {
      of_activity_say (OF_ACTIVITY (study), OF_MESSAGE_NOTICE,
                       g_strdup (_ ("No other move is legal there.")));
      return;
    }

  g_autofree char *heading = g_strdup_printf (
      inserts ? _ ("Insert Move %d") : _ ("Replace Move %d"), question.list.number);
  AdwMessageDialog *dialog = of_question_new (GTK_WIDGET (page), heading,
                                              _ ("The later moves are kept as far as they stay "
                                                 "legal. If some do not, the old line stays as "
                                                 "a variation."));

  question.text = g_ref_string_acquire (of_study_get_text (study));
  g_object_set_data_full (G_OBJECT (dialog), "question", g_memdup2 (&question, sizeof question),
                          free_question);
  of_question_add_choice (dialog, list_moves (&question.list), 0, _ ("New Move"),
                          inserts ? _ ("_Insert") : _ ("_Replace"));
  of_follow (page, dialog, "response::accept", on_move_chosen);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
replace_move (OfStudyPage *page)
{
  choose_move (page, OF_CORRECTION_REPLACE);
}

static void
insert_move (OfStudyPage *page)
{
  choose_move (page, OF_CORRECTION_INSERT);
}

void
of_sheet_actions_add (OfStudyPage *page)
{
  static const OfAction actions[] = {
    { "score-sheet", G_CALLBACK (enter_sheet) },
    { "check-sheet", G_CALLBACK (check_sheet), "has-move" },
    { "replace-move", G_CALLBACK (replace_move), "has-move" },
    { "insert-move", G_CALLBACK (insert_move), "has-next" },
    { NULL },
  };

  of_actions_add (of_page_get_actions (OF_PAGE (page)), actions, page,
                  of_study_page_get_desk (page));
}
