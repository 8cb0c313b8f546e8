#include "of-repertoire-actions.h"

#include "of-announcer.h"
#include "of-dialogs.h"
#include "of-move-table.h"
#include "of-toast.h"
#include "of-widgets.h"

#include <glib/gi18n.h>

#define UNDO_ACTION "study.undo-choice"

typedef struct
{
  const OfNode *node; /* from which it is made */
  OfSquare square;    /* OF_NO_SQUARE if there is no move to choose */
} Move;

static OfRepertoire *
repertoire_of (OfStudyPage *page)
{
  return of_context_get_repertoire (of_page_get_context (OF_PAGE (page)));
}

static Move
move_on_show (OfStudyPage *page)
{
  const OfNode *node = of_study_get_node (of_study_page_get_study (page));

  return (Move){ node->parent, node->move == OF_PASS ? OF_NO_SQUARE : node->move };
}

/* The table may be a moment behind the board. */
static Move
move_in_table (OfStudyPage *page, OfSquare square)
{
  const OfNode *node = of_study_get_node (of_study_page_get_study (page));

  return (Move){ node, square != OF_PASS && of_position_is_legal (node->position, square)
                           ? square
                           : OF_NO_SQUARE };
}

static Move
this_move (OfStudyPage *page)
{
  GtkWidget *focus = of_widget_get_window_focus (GTK_WIDGET (page));
  GtkWidget *table = focus != NULL ? gtk_widget_get_ancestor (focus, OF_TYPE_MOVE_TABLE) : NULL;

  if (table == NULL)
    return move_on_show (page);
  return move_in_table (page, of_move_table_get_focused_move (OF_MOVE_TABLE (table)));
}

static gboolean
is_chosen (OfStudyPage *page, Move move)
{
  return move.square != OF_NO_SQUARE &&
         of_set_has (of_repertoire_get_moves (repertoire_of (page), move.node->position),
                     move.square);
}

/* Says so if it does not. */
static gboolean
study_fits (OfStudyPage *page)
{
  if (of_repertoire_can_hold (of_study_get_game (of_study_page_get_study (page))))
    return TRUE;
  of_toast_show (GTK_WIDGET (page), _ ("A repertoire needs the usual start, and no given moves"));
  return FALSE;
}

/* Frees `text`. */
static void
offer_undo (OfStudyPage *page, char *text)
{
  of_toast_offer_undo (GTK_WIDGET (page), text, UNDO_ACTION);
  g_free (text);
}

static void
tell_of_addition (OfStudyPage *page, guint count, OfColor color)
{
  if (count == 0)
    of_toast_show (GTK_WIDGET (page), _ ("No move is new to your repertoire"));
  else
    offer_undo (page,
                g_strdup_printf (
                    color == OF_BLACK
                        ? ngettext ("%u move added as Black", "%u moves added as Black", count)
                        : ngettext ("%u move added as White", "%u moves added as White", count),
                    count));
}

static gboolean
add (OfStudyPage *page, Move move)
{
  if (move.square == OF_NO_SQUARE)
    of_toast_show (GTK_WIDGET (page), _ ("First go to a move"));
  if (move.square == OF_NO_SQUARE || !study_fits (page))
    return FALSE;
  tell_of_addition (page, of_repertoire_add_move (repertoire_of (page), move.node, move.square),
                    move.node->position.side);
  return TRUE;
}

static void
toggle (OfStudyPage *page, Move move)
{
  if (!is_chosen (page, move))
    {
      add (page, move);
      return;
    }

  guint resting = of_repertoire_remove (repertoire_of (page), move.node->position, move.square);
  const char *square = of_square_name (move.square);

  offer_undo (page,
              resting == 0
                  ? g_strdup_printf (_ ("%s removed"), square)
                  : g_strdup_printf (
                        ngettext ("%s removed; %u later position is no longer drilled",
                                  "%s removed; %u later positions are no longer drilled", resting),
                        square, resting));
}

static void
choose_move (GSimpleAction *action, GVariant *square, gpointer page)
{
  toggle (page, move_in_table (page, g_variant_get_int32 (square)));
}

static void
choose_this_move (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  toggle (page, this_move (page));
}

static void
undo (OfStudyPage *page)
{
  of_repertoire_undo (repertoire_of (page));
  of_announce (GTK_WIDGET (page), _ ("Restored"));
}

typedef struct
{
  OfPosition position;
  OfSquare square;
} Subject;

static void
on_note_confirmed (OfStudyPage *page, const char *response, AdwMessageDialog *dialog)
{
  const Subject *subject = g_object_get_data (G_OBJECT (dialog), "subject");
  GtkEditable *entry = GTK_EDITABLE (adw_message_dialog_get_extra_child (dialog));
  g_autofree char *note = g_strstrip (g_strdup (gtk_editable_get_text (entry)));

  of_repertoire_set_note (repertoire_of (page), subject->position, subject->square, note);
}

static void
ask_for_note (OfStudyPage *page)
{
  Move move = this_move (page);

  if (!is_chosen (page, move) && !add (page, move))
    return;

  Subject subject = { move.node->position, move.square };
  const char *note = of_repertoire_get_note (repertoire_of (page), subject.position, move.square);
  g_autofree char *heading = g_strdup_printf (_ ("Note on %s"), of_square_name (move.square));
  AdwMessageDialog *dialog = of_question_new (
      GTK_WIDGET (page), heading, _ ("It is shown in Openings, and after the move in a drill."));
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", note != NULL ? note : "", "max-length",
                                   OF_MAX_NOTE_LENGTH, "activates-default", TRUE, NULL);

  g_object_set_data_full (G_OBJECT (dialog), "subject", g_memdup2 (&subject, sizeof subject),
                          g_free);
  of_question_add_field (dialog, entry, heading, _ ("_Save"));
  of_follow (page, dialog, "response::accept", on_note_confirmed);
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (entry);
}

static OfColor
color_of (GVariant *name)
{
  return g_str_equal (g_variant_get_string (name, NULL), "white") ? OF_WHITE : OF_BLACK;
}

static void
choose_study (GSimpleAction *action, GVariant *color, gpointer page)
{
  const OfGame *game = of_study_get_game (of_study_page_get_study (page));

  if (study_fits (page))
    tell_of_addition (page, of_repertoire_add_game (repertoire_of (page), game, color_of (color)),
                      color_of (color));
}

static void
open_lines (GSimpleAction *action, GVariant *color, gpointer page)
{
  g_autoptr (OfGame) game =
      of_game_copy (of_repertoire_get_lines (repertoire_of (page), color_of (color)));
  const char *title =
      color_of (color) == OF_BLACK ? _ ("Repertoire as Black") : _ ("Repertoire as White");

  of_game_set_detail (game, OF_DETAIL_TITLE, title);
  if (of_game_get_root (game)->first_child == NULL)
    of_toast_show (page, _ ("You have chosen no moves for that color"));
  else
    of_study_replace (of_study_page_get_study (page),
                      &(OfStudyState){ game, of_game_get_root (game) }, title);
}

static void
drill (GSimpleAction *action, GVariant *color, gpointer page)
{
  OfLibrary *library = of_context_get_library (of_page_get_context (page));
  g_autoptr (OfDrill) lines =
      of_drill_new_for_repertoire (library, repertoire_of (page), color_of (color));

  of_desk_start_drill (of_study_page_get_desk (page), lines);
  of_study_page_return_to_board (page);
}

static void
show_state (OfStudyPage *page)
{
  GAction *action = g_action_map_lookup_action (of_page_get_actions (OF_PAGE (page)), "choose");

  g_simple_action_set_state (G_SIMPLE_ACTION (action),
                             g_variant_new_boolean (is_chosen (page, move_on_show (page))));
}

/* After that, Undo would mean something else. */
static void
on_moves_changed (OfStudyPage *page)
{
  of_toast_withdraw_undo (GTK_WIDGET (page), UNDO_ACTION);
  show_state (page);
}

void
of_repertoire_actions_add (OfStudyPage *page)
{
  static const GActionEntry entries[] = {
    { "choose", choose_this_move, NULL, "false" },
    { "choose-move", choose_move, "i" },
    { "choose-study", choose_study, "s" },
    { "open-repertoire", open_lines, "s" },
    { "drill-repertoire", drill, "s" },
  };
  static const OfAction plain[] = {
    { "note", G_CALLBACK (ask_for_note), "studying" },
    { "undo-choice", G_CALLBACK (undo) },
    { NULL },
  };
  GActionMap *actions = of_page_get_actions (OF_PAGE (page));
  OfDesk *desk = of_study_page_get_desk (page);

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), page);
  of_actions_add (actions, plain, page, desk);
  of_bind (desk, "studying", g_action_map_lookup_action (actions, "choose"), "enabled");
  of_follow (page, of_desk_get_study (desk), "notify::scene", show_state);
  of_follow (page, repertoire_of (page), "notify::moves", on_moves_changed);
  show_state (page);
}
