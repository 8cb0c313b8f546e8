#include "of-study-page.h"

#include "of-announcer.h"
#include "of-button-row.h"
#include "of-coach-bar.h"
#include "of-comment-box.h"
#include "of-departure-box.h"
#include "of-dialogs.h"
#include "of-export.h"
#include "of-mark-menu.h"
#include "of-move-list.h"
#include "of-review-pane.h"
#include "of-study-actions.h"
#include "of-study-library.h"
#include "of-study-phrases.h"
#include "of-toast.h"
#include "of-tool-tabs.h"
#include "of-view-actions.h"
#include "of-widgets.h"

#include <glib/gi18n.h>

struct _OfStudyPage
{
  OfPage parent_instance;

  OfGameView *view;
  OfCoachBar *coach_bar;
  GtkWidget *editor_bar;
  GtkWidget *side_button;
  GtkWidget *side_disc;
  GtkWidget *drill_bar;
  GtkWidget *again_button;
  GtkProgressBar *review_progress; /* while the review pane is out of sight */
  OfToolTabs *tabs;
  GtkWidget *open_button;
  GtkWidget *sections;
  GtkWidget *moves_column;
  GtkWidget *tool_column;
  GtkWidget *move_button;
  AdwStatusPage *interlude; /* in place of the sections, while they would mislead or give away */
  OfReviewPane *review_pane;
  OfDepartureBox *departures;
  OfMoveList *move_list;
  GtkWidget *variation_bar;
  GtkLabel *rules;
  OfCommentBox *comment_box;

  OfDesk *desk;
  OfStudy *study; /* the desk's */
  guint greeting; /* waits to see whether the page was shown only to be given a game */
};

G_DEFINE_FINAL_TYPE (OfStudyPage, of_study_page, OF_TYPE_PAGE)

/* Showing the study. */

static const OfNode *
get_node (OfPage *page)
{
  return of_activity_get_scene (OF_ACTIVITY (OF_STUDY_PAGE (page)->desk)).node;
}

/* The moves stand between the board and the tool if there is room, and otherwise below the tool. */
static void
arrange_sections (OfStudyPage *self)
{
  GtkBox *box = GTK_BOX (self->sections);
  gboolean roomy = of_side_pane_is_roomy (of_game_view_get_side_pane (self->view));
  GtkWidget *first = roomy ? self->moves_column : self->tool_column;
  GtkWidget *last = roomy ? self->tool_column : self->moves_column;
  OfTool tool = of_tool_tabs_get_tool (self->tabs);

  if (gtk_widget_get_first_child (self->sections) != first)
    {
      gtk_box_reorder_child_after (box, first, NULL);
      gtk_box_reorder_child_after (box, last, gtk_widget_get_last_child (self->sections));
    }
  gtk_orientable_set_orientation (GTK_ORIENTABLE (box),
                                  roomy ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  of_widget_set_css_class (GTK_WIDGET (self->view), "roomy", roomy);
  gtk_widget_set_visible (GTK_WIDGET (self->review_pane), tool == OF_TOOL_REVIEW);
  gtk_widget_set_visible (GTK_WIDGET (self->departures), tool == OF_TOOL_REVIEW);
  gtk_widget_set_visible (self->moves_column, roomy || tool != OF_TOOL_OPENINGS);
}

static void
show_review_progress (OfStudyPage *self)
{
  OfReviewTask *task = of_study_get_review_task (self->study);
  gboolean in_pane = of_game_view_has_pane_beside (self->view) &&
                     of_tool_tabs_get_tool (self->tabs) == OF_TOOL_REVIEW;

  gtk_progress_bar_set_fraction (self->review_progress, of_review_task_get_progress (task));
  gtk_widget_set_visible (GTK_WIDGET (self->review_progress),
                          of_review_task_is_running (task) && !in_pane);
}

static void
show_side_pane (OfStudyPage *self)
{
  static const struct
  {
    const char *title, *description;
  } interludes[] = {
    [OF_DESK_RETRYING] = { N_ ("Try Again"),
                           N_ ("Values are hidden until you are done. Any move as "
                               "good as the best will do.") },
    [OF_DESK_EDITING] = { N_ ("Set Up a Position"),
                          N_ ("Each click changes a square. At the cursor, "
                              "X puts a black disc, O a white one, "
                              "and Delete empties the square.") },
    [OF_DESK_DRILLING] = { N_ ("Drill"), N_ ("Values and moves are hidden until you are done.") },
  };
  OfWorker *worker = of_context_get_worker (of_page_get_context (OF_PAGE (self)));
  OfDeskMode mode = of_desk_get_mode (self->desk);
  gboolean studying = mode == OF_DESK_STUDYING;
  gboolean answered = of_tutor_get_state (of_desk_get_tutor (self->desk)) == OF_TUTOR_ANSWERED;
  gboolean marked = studying && !of_tutor_is_brief (of_desk_get_tutor (self->desk));
  g_autofree char *rules = of_phrase_game_rules (of_study_get_game (self->study));

  gtk_label_set_label (self->rules, rules);
  of_move_list_set_review (self->move_list, marked ? of_study_get_review (self->study) : NULL);
  of_move_list_set_values (self->move_list, marked ? of_worker_get_values (worker) : NULL,
                           of_game_get_scoring (of_study_get_game (self->study)));
  of_move_list_show (self->move_list, of_study_get_node (self->study));
  gtk_widget_set_visible (self->variation_bar, of_study_get_branch (self->study) != NULL);
  gtk_widget_set_visible (self->sections, studying);
  arrange_sections (self);
  show_review_progress (self);
  gtk_widget_set_visible (GTK_WIDGET (self->interlude), !studying);
  if (!studying)
    g_object_set (self->interlude, "title", _ (interludes[mode].title), "description",
                  answered ? _ ("Go back to the game to see the values.")
                           : _ (interludes[mode].description),
                  NULL);

  GtkWidget *focus = of_widget_get_window_focus (GTK_WIDGET (self));
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      (focus == NULL || !gtk_widget_is_visible (focus) || !gtk_widget_is_sensitive (focus)))
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
refresh (OfStudyPage *self)
{
  OfScene scene = of_activity_get_scene (OF_ACTIVITY (self->desk));
  OfDrill *drill = of_desk_get_drill (self->desk);
  OfTutorState tutor = of_tutor_get_state (of_desk_get_tutor (self->desk));

  gtk_widget_set_visible (GTK_WIDGET (self->coach_bar), !scene.editing && drill == NULL);
  of_widget_set_css_class (self->again_button, "suggested-action",
                           drill != NULL && of_drill_get_state (drill) == OF_DRILL_COMPLETE);
  if (scene.editing)
    {
      of_disc_set_color (self->side_disc, scene.node->position.side);
      of_widget_set_label (self->side_button, scene.status);
    }
  show_side_pane (self);

  /* A pane that covers the board makes way for what the coach shows there. */
  if (tutor != OF_TUTOR_IDLE)
    of_game_view_uncover_board (self->view);
  if (tutor == OF_TUTOR_ASKING)
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
on_study_changed (OfStudyPage *self)
{
  g_clear_handle_id (&self->greeting, g_source_remove);
  of_toast_withdraw_undo (GTK_WIDGET (self), "study.undo");
}

static void
tell_of_review_again (OfStudyPage *self)
{
  g_autofree char *text = of_desk_describe_review (self->desk);

  if (text != NULL)
    of_announce (GTK_WIDGET (self), text);
}

static void
tell_of_review (OfStudyPage *self)
{
  g_autofree char *text = of_desk_describe_review (self->desk);
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  gpointer root = gtk_widget_get_root (GTK_WIDGET (self));

  if (text == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)) || of_desk_is_showing (self->desk))
    return;
  of_game_view_say (self->view, text, OF_MESSAGE_NOTICE);
  /* A screen reader that is busy with a dialog may drop it. */
  for (GList *window = windows; window != NULL; window = window->next)
    if (gtk_window_get_transient_for (window->data) == root && gtk_widget_get_mapped (window->data))
      of_follow (self, window->data, "unmap", tell_of_review_again);
}

static void
on_review_finished (OfStudyPage *self)
{
  if (!of_tutor_is_brief (of_desk_get_tutor (self->desk)))
    tell_of_review (self);
}

static void
on_story_changed (OfStudyPage *self)
{
  if (of_tutor_get_story (of_desk_get_tutor (self->desk)) != NULL)
    tell_of_review (self);
}

static gboolean
of_study_page_excuse (OfPage *page, const char *action)
{
  static const char *const of_review[] = { "review", "report", "next-turning-point", NULL };
  OfStudyPage *self = OF_STUDY_PAGE (page);
  g_autofree char *text = NULL;

  if (of_desk_get_mode (self->desk) != OF_DESK_STUDYING)
    return FALSE;
  if (g_strv_contains (of_review, action))
    text = of_desk_excuse_review (self->desk);
  else if (g_str_equal (action, "try-again"))
    text = g_strdup (_ ("There is no known mistake here to try again."));
  else if (g_str_equal (action, "why") && !of_desk_is_showing (self->desk))
    text = g_strdup (_ ("There is no chosen move here to explain."));
  else
    return FALSE;

  /* What the coach has written stays. */
  if (of_desk_is_showing (self->desk))
    of_announce (GTK_WIDGET (self), text);
  else
    of_game_view_say (self->view, text, OF_MESSAGE_NOTICE);
  return TRUE;
}

static void
on_details_toggled (OfStudyPage *self, const char *key, GSettings *settings)
{
  of_tutor_set_detailed (of_desk_get_tutor (self->desk),
                         g_settings_get_boolean (settings, "review-details"));
}

/* Replacing the study. */

static void
greet (gpointer page)
{
  OfStudyPage *self = page;
  gboolean has_moves = of_game_get_root (of_study_get_game (self->study))->first_child != NULL;
  const char *invitation = _ ("Paste or open a game, or play moves for both sides.");

  self->greeting = 0;
  of_game_view_say (self->view, has_moves ? _ ("Resumed your last study.") : invitation,
                    OF_MESSAGE_EVENT);
}

/* The toast goes with the next change, after which Undo would mean something else. */
static void
offer_undo (OfStudyPage *self, const char *text)
{
  of_toast_offer_undo (GTK_WIDGET (self), text, "study.undo");
}

static void
on_replaced (OfStudyPage *self, const char *message, gboolean was_unsaved)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  of_game_view_say (self->view, message, OF_MESSAGE_EVENT);
  if (was_unsaved)
    offer_undo (self, _ ("Unsaved study set aside in Games"));
}

OfStudy *
of_study_page_get_study (OfStudyPage *self)
{
  return self->study;
}

OfDesk *
of_study_page_get_desk (OfStudyPage *self)
{
  return self->desk;
}

/* What the widgets ask for. */

static void
on_node_chosen (OfStudyPage *self, OfNode *node)
{
  of_desk_go_to (self->desk, node);
}

void
of_study_page_return_to_board (OfStudyPage *self)
{
  of_game_view_uncover_board (self->view);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

/* Commands. */

static void
review (OfStudyPage *self)
{
  of_game_view_say (self->view, _ ("Reviewing…"), OF_MESSAGE_EVENT);
  of_study_review (self->study);
}

static void
stop_review (OfStudyPage *self)
{
  of_review_task_cancel (of_study_get_review_task (self->study));
  of_game_view_say (self->view, _ ("The review was stopped."), OF_MESSAGE_EVENT);
}

static void
delete_variation (OfStudyPage *self)
{
  of_study_delete (self->study, of_study_get_branch (self->study));
  offer_undo (self, _ ("Variation deleted"));
}

static void
delete_move (OfStudyPage *self)
{
  of_study_delete (self->study, of_study_get_node (self->study));
  offer_undo (self, _ ("Moves deleted"));
}

static void
comment (OfStudyPage *self)
{
  of_game_view_reveal_side_pane (self->view);
  if (!gtk_widget_get_visible (self->moves_column))
    of_tool_tabs_choose (self->tabs, OF_TOOL_REVIEW);
  gtk_widget_grab_focus (GTK_WIDGET (self->comment_box));
}

static void
why_not (OfStudyPage *self)
{
  of_tutor_ask_about (of_desk_get_tutor (self->desk),
                      of_board_view_get_cursor_square (of_game_view_get_board (self->view)));
}

static void
edit_position (OfStudyPage *self)
{
  of_desk_edit (self->desk);
  of_study_page_return_to_board (self);
}

static void
put_at_cursor (OfStudyPage *self, const OfColor *color)
{
  of_editor_put (of_desk_get_editor (self->desk),
                 of_board_view_get_cursor_square (of_game_view_get_board (self->view)), color);
}

static void
put_black (OfStudyPage *self)
{
  put_at_cursor (self, &(OfColor){ OF_BLACK });
}

static void
put_white (OfStudyPage *self)
{
  put_at_cursor (self, &(OfColor){ OF_WHITE });
}

static void
put_nothing (OfStudyPage *self)
{
  put_at_cursor (self, NULL);
}

static OfGame *
dup_game (OfPage *page)
{
  return of_game_ref (of_study_get_game (OF_STUDY_PAGE (page)->study));
}

static void
on_saved (OfPage *page)
{
  of_study_mark_saved (OF_STUDY_PAGE (page)->study);
}

static gboolean
of_study_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (OF_STUDY_PAGE (widget)->view));
}

static void
of_study_page_dispose (GObject *object)
{
  OfStudyPage *self = OF_STUDY_PAGE (object);

  g_clear_handle_id (&self->greeting, g_source_remove);
  g_clear_object (&self->desk);
  G_OBJECT_CLASS (of_study_page_parent_class)->dispose (object);
}

static void
of_study_page_set_up (OfPage *page, OfContext *context)
{
  OfStudyPage *self = OF_STUDY_PAGE (page);
  static const OfAction entries[] = {
    { "review", G_CALLBACK (review), "can-review" },
    { "stop-review", G_CALLBACK (stop_review), "reviewing" },
    { "delete-variation", G_CALLBACK (delete_variation), "in-variation" },
    { "delete-move", G_CALLBACK (delete_move), "has-move" },
    { "comment", G_CALLBACK (comment), "studying" },
    { "why-not", G_CALLBACK (why_not), "studying" },
    { "edit-position", G_CALLBACK (edit_position), "studying" },
    { "put-black", G_CALLBACK (put_black), "editing" },
    { "put-white", G_CALLBACK (put_white), "editing" },
    { "put-nothing", G_CALLBACK (put_nothing), "editing" },
    { NULL },
  };
  GActionMap *actions = of_page_get_actions (page);
  GSettings *settings = of_context_get_settings (context);

  self->study = of_context_get_study (context);
  self->desk = of_desk_new (of_context_get_worker (context), of_context_get_library (context),
                            of_context_get_repertoire (context), self->study);
  of_widget_set_label (gtk_widget_get_first_child (self->open_button), _ ("Open a Game"));
  of_widget_set_label (gtk_widget_get_last_child (self->open_button), _ ("Other Ways to Start"));
  g_settings_bind (settings, "study-analysis", self->view, "analyzing", G_SETTINGS_BIND_DEFAULT);
  of_follow (self, settings, "changed::review-details", on_details_toggled);
  on_details_toggled (self, NULL, settings);

  of_action_take (actions, g_settings_create_action (settings, "review-details"));
  of_actions_add (actions, entries, self, self->desk);
  of_study_actions_add (self);
  of_game_view_set_up (self->view, context, OF_ACTIVITY (self->desk), actions);
  of_view_actions_add (self->view, actions);
  of_move_list_add_actions (self->move_list, actions);
  of_coach_bar_set_up (self->coach_bar, self->desk, actions);
  of_review_pane_set_study (self->review_pane, self->study, of_desk_get_tutor (self->desk));
  of_departure_box_set_up (self->departures, context);
  of_comment_box_set_study (self->comment_box, self->study);
  of_tool_tabs_set_up (self->tabs, self, self->view);
  of_study_library_set_up (self);
  of_mark_menu_set_up (page, of_game_view_get_board (self->view), self->study);
  of_export_set_up (
      page, &(OfExportSource){ dup_game, get_node, on_saved, of_game_view_get_board (self->view) });

  of_menu_button_give_focus_back (GTK_MENU_BUTTON (self->move_button), GTK_WIDGET (self));
  of_bind (self->desk, "editing", self->editor_bar, "visible");
  of_bind (self->desk, "drilling", self->drill_bar, "visible");
  of_bind (self->desk, "studying", g_action_map_lookup_action (actions, "save-to-library"),
           "enabled");
  of_bind (self->desk, "studying", g_action_map_lookup_action (actions, "mark"), "enabled");
  of_follow (self, of_game_view_get_side_pane (self->view), "notify::roomy", show_side_pane);
  of_follow (self, self->view, "notify::pane-beside", show_review_progress);
  of_follow (self, self->desk, "notify::scene", refresh);
  of_follow (self, self->study, "notify::scene", on_study_changed);
  of_follow (self, self->study, "replaced", on_replaced);
  of_follow (self, of_desk_get_tutor (self->desk), "notify::brief", show_side_pane);
  of_follow (self, of_desk_get_tutor (self->desk), "notify::story-ready", on_story_changed);
  of_follow (self, self->tabs, "toggled", show_side_pane);
  of_follow (self, of_study_get_review_task (self->study), "notify::review", show_side_pane);
  of_follow (self, of_study_get_review_task (self->study), "finished", on_review_finished);

  if (of_context_get_study_error (context) != NULL)
    of_alert_show (GTK_WIDGET (self), _ ("Could Not Resume the Study"),
                   of_context_get_study_error (context)->message);
  refresh (self);
  self->greeting = g_idle_add_once (greet, self);
}

static void
of_study_page_class_init (OfStudyPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = of_study_page_dispose;
  OF_PAGE_CLASS (klass)->set_up = of_study_page_set_up;
  OF_PAGE_CLASS (klass)->excuse = of_study_page_excuse;
  widget_class->grab_focus = of_study_page_grab_focus;

  g_type_ensure (OF_TYPE_BUTTON_ROW);
  g_type_ensure (OF_TYPE_COACH_BAR);
  g_type_ensure (OF_TYPE_COMMENT_BOX);
  g_type_ensure (OF_TYPE_DEPARTURE_BOX);
  g_type_ensure (OF_TYPE_GAME_VIEW);
  g_type_ensure (OF_TYPE_MOVE_LIST);
  g_type_ensure (OF_TYPE_REVIEW_PANE);
  g_type_ensure (OF_TYPE_TOOL_TABS);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/outflank/Outflank/of-study-page.ui");
  gtk_widget_class_bind_template_child (widget_class, OfStudyPage, view);
  gtk_widget_class_bind_template_child (widget_class, OfStudyPage, coach_bar);
  gtk_widget_class_bind_template_child (widget_class, OfStudyPage, editor_bar);
  gtk_widget_class_bind_template_child (widget_class, OfStudyPage, side_button);
  gtk_widget_class_bind_template_child (widget_class, OfStudyPage, side_disc);
  gtk_widget_class_bind_template_child (widget_class, OfStudyPage, again_button);
  gtk_widget_class_bind_template_child (widget_class, OfStudyPage, drill_bar);
  gtk_widget_class_bind_template_child (widget_class, OfStudyPage, tabs);
  gtk_widget_class_bind_template_child (widget_class, OfStudyPage, open_button);
  gtk_widget_class_bind_template_child (widget_class, OfStudyPage, sections);
  gtk_widget_class_bind_template_child (widget_class, OfStudyPage, moves_column);
  gtk_widget_class_bind_template_child (widget_class, OfStudyPage, tool_column);
  gtk_widget_class_bind_template_child (widget_class, OfStudyPage, move_button);
  gtk_widget_class_bind_template_child (widget_class, OfStudyPage, review_progress);
  gtk_widget_class_bind_template_child (widget_class, OfStudyPage, interlude);
  gtk_widget_class_bind_template_child (widget_class, OfStudyPage, review_pane);
  gtk_widget_class_bind_template_child (widget_class, OfStudyPage, departures);
  gtk_widget_class_bind_template_child (widget_class, OfStudyPage, move_list);
  gtk_widget_class_bind_template_child (widget_class, OfStudyPage, variation_bar);
  gtk_widget_class_bind_template_child (widget_class, OfStudyPage, rules);
  gtk_widget_class_bind_template_child (widget_class, OfStudyPage, comment_box);
  gtk_widget_class_bind_template_callback (widget_class, on_node_chosen);
  gtk_widget_class_bind_template_callback (widget_class, of_study_page_return_to_board);
}

static void
of_study_page_init (OfStudyPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  of_bin_keep_narrow (ADW_BIN (self->tool_column));
  of_bin_keep_narrow (ADW_BIN (self->moves_column));
}
