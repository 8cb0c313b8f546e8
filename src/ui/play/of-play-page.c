#include "of-play-page.h"

#include "of-announcer.h"
#include "of-export.h"
#include "of-finale.h"
#include "of-invitation.h"
#include "of-ladder-window.h"
#include "of-move-list.h"
#include "of-new-button.h"
#include "of-new-game-window.h"
#include "of-result-card.h"
#include "of-tally-line.h"
#include "of-toast.h"
#include "of-widgets.h"

#include <glib/gi18n.h>

/* The target of the action "opponent" that is not a level's name. */
#define TWO_PLAYERS "two-players"

struct _OfPlayPage
{
  OfPage parent_instance;

  OfStage stage;
  OfInvitation *invitation;
  GtkBox *analysis_place;
  OfMoveList *move_list;
  OfTallyLine *tally;
  GtkWidget *new_button;
  GtkButton *next_button;
  GMenuModel *new_menu;
  GMenu *level_menu;

  gboolean moves_wanted; /* in place of the invitation */

  GSettings *settings;
  OfPlaySession *session;
  OfFinale *finale;
};

G_DEFINE_FINAL_TYPE (OfPlayPage, of_play_page, OF_TYPE_PAGE)

static OfPlay *
play_of (gpointer page)
{
  return of_play_session_get_play (OF_PLAY_PAGE (page)->session);
}

/* Showing the game. */

static void
offer_button (OfPlayPage *self, const char *label, const char *action, gboolean suggested)
{
  of_button_offer (self->next_button, label, action, suggested, GTK_WIDGET (self->stage.view));
}

static const OfLevel *
suggested_level (OfPlayPage *self)
{
  return of_ladder_suggest (of_play_session_get_ladder (self->session), play_of (self));
}

static gboolean
is_untouched (OfPlay *play)
{
  return !of_play_is_under_way (play) && !of_play_can_undo (play) && !of_play_can_redo (play) &&
         of_play_get_state (play) != OF_PLAY_OVER;
}

/* Without the side pane, a newcomer still gets the first of its invitations. */
static void
offer_lesson (OfPlayPage *self, OfPlay *play)
{
  gboolean has_played;

  g_object_get (self->session, "has-tally", &has_played, NULL);
  offer_button (self,
                is_untouched (play) && !has_played &&
                        !of_game_view_has_pane_beside (self->stage.view)
                    ? _ ("Learn")
                    : NULL,
                "play.learn", FALSE);
}

static void
offer_next_step (OfPlayPage *self, OfPlay *play)
{
  const OfLevel *level = of_play_get_setup (play)->level;
  gboolean searching = level != NULL && of_level_is_full_strength (level) &&
                       of_board_moves (of_play_get_node (play)->position.board) != 0;

  switch (of_play_get_state (play))
    {
    case OF_PLAY_YOUR_MOVE:
      offer_lesson (self, play);
      break;
    case OF_PLAY_OVER:
      offer_button (self, NULL, NULL, FALSE);
      break;
    case OF_PLAY_YOUR_PASS:
      offer_button (self, _ ("Pass"), "play.proceed", TRUE);
      break;
    case OF_PLAY_THINKING:
      offer_button (self, searching ? _ ("Move Now") : NULL, "play.move-now", FALSE);
      break;
    case OF_PLAY_PAUSED:
      offer_button (self, of_play_is_paused (play) ? _ ("Resume") : _ ("Play from Here"),
                    "play.proceed", of_play_is_paused (play));
      break;
    }
}

static void
update_actions (OfPlayPage *self, OfPlay *play)
{
  GActionMap *actions = of_page_get_actions (OF_PAGE (self));
  const OfLevel *level = of_play_get_setup (play)->level;

  of_action_set_enabled (actions, "climb", suggested_level (self) != NULL);
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (actions, "opponent")),
      g_variant_new_string (level != NULL ? of_level_name (level) : TWO_PLAYERS));
  of_page_rescue_focus (OF_PAGE (self));
}

static void
show_card (OfPlayPage *self)
{
  OfPlay *play = play_of (self);

  if (play == NULL || of_play_get_state (play) != OF_PLAY_OVER)
    {
      of_stage_show (&self->stage, NULL);
      return;
    }

  const OfPlaySetup *setup = of_play_get_setup (play);
  const OfLevel *next = suggested_level (self);
  int lead = of_play_get_outcome (play, setup->you);
  /* Translators: %s is a level. */
  g_autofree char *climb =
      next != NULL ? g_strdup_printf (_ ("Play %s"), of_level_title (next)) : NULL;
  g_autofree char *outcome = NULL;
  g_autofree char *step = NULL;
  g_autofree char *score = NULL;
  g_autofree char *remark = NULL;
  g_autofree char *heading = NULL;
  g_autofree char *moment = NULL;

  g_object_get (self->session, "outcome", &outcome, "next-step", &step, NULL);
  g_object_get (self->finale, "score", &score, "remark", &remark, "heading", &heading, "moment",
                &moment, NULL);
  of_stage_show (&self->stage,
                 &(OfResultWords){
                     outcome,
                     score,
                     remark,
                     heading,
                     moment,
                     .tint = lead > 0 || (lead < 0 && setup->level == NULL) ? "won" : NULL,
                     .review_action = "play.review",
                     .step = next != NULL ? climb : step,
                     .step_action = next != NULL ? "play.climb" : "play.rematch",
                 });
}

static void
count_discs (OfPlayPage *self)
{
  of_stage_count (&self->stage);
}

/* Until a person moves, the pane invites. */
static void
show_side_pane (OfPlayPage *self)
{
  OfPlay *play = play_of (self);
  gboolean inviting =
      is_untouched (play) && !self->moves_wanted && !of_game_view_is_analyzing (self->stage.view);
  GtkWidget *focus = of_widget_get_window_focus (GTK_WIDGET (self));

  of_invitation_set_two_players (self->invitation, of_play_get_setup (play)->level == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->invitation), inviting);
  gtk_widget_set_visible (GTK_WIDGET (self->analysis_place), !inviting);
  gtk_widget_set_visible (GTK_WIDGET (self->move_list), !inviting);
  if (focus != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)) && !gtk_widget_is_visible (focus))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
show_moves (OfPlayPage *self)
{
  self->moves_wanted = TRUE;
  show_side_pane (self);
}

static void
on_changed (OfPlayPage *self)
{
  OfPlay *play = play_of (self);

  of_move_list_show (self->move_list, of_play_get_node (play));
  show_card (self);
  show_side_pane (self);
  update_actions (self, play);
  offer_next_step (self, play);
  of_new_button_list_levels (self->level_menu, of_play_get_setup (play)->level);
  if (!of_play_session_can_restore (self->session))
    of_toast_withdraw_undo (GTK_WIDGET (self), "play.restore");
}

static void
show_again (OfPlayPage *self)
{
  if (self->session != NULL && play_of (self) != NULL)
    on_changed (self);
}

static void
follow_endings (OfPlayPage *self, OfContext *context)
{
  self->finale = of_finale_new (self->session, of_context_get_worker (context));
  of_follow (self, self->finale, "reached", count_discs);
  of_follow (self, self->finale, "notify", show_card);
  of_follow (self, self->stage.view, "notify::pane-beside", show_again);
}

static void
resume (OfPlayPage *self)
{
  g_autoptr (GError) error = NULL;

  if (!of_play_session_resume (self->session, &error))
    {
      g_autofree char *text = of_phrase_join (
          g_strdup (error->message), g_strdup (_ ("It was set aside, and this is a new game.")));

      of_toast_warn (GTK_WIDGET (self), error->message); /* the next move replaces the message */
      of_game_view_say (self->stage.view, text, OF_MESSAGE_NOTICE);
    }
  else if (of_play_get_state (play_of (self)) == OF_PLAY_THINKING &&
           of_play_is_under_way (play_of (self)))
    of_toast_show (GTK_WIDGET (self), _ ("Game resumed"));
}

/* Commands. */

static void
on_node_chosen (OfPlayPage *self, OfNode *node)
{
  of_play_go_to (play_of (self), node);
}

static void
start_game (OfPlayPage *self, void (*start) (OfPlaySession *))
{
  gboolean under_way = of_play_is_under_way (play_of (self));

  start (self->session);
  if (under_way)
    of_toast_offer_undo (GTK_WIDGET (self), _ ("Earlier game set aside"), "play.restore");
}

static void
new_game (gpointer page)
{
  gtk_widget_grab_focus (page);
  start_game (page, of_play_session_new_game);
}

static void
rematch (gpointer page)
{
  gtk_widget_grab_focus (page);
  start_game (page, of_play_session_rematch);
}

static void
choose_opponent (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  GSettings *settings = OF_PLAY_PAGE (page)->settings;
  const char *name = g_variant_get_string (parameter, NULL);

  g_settings_set_boolean (settings, "two-players", g_str_equal (name, TWO_PLAYERS));
  if (of_level_find (name) != NULL)
    g_settings_set_string (settings, "level", name);
  new_game (page);
}

static void
play_level (OfPlayPage *self, const char *name)
{
  of_page_switch (self, "play");
  gtk_widget_activate_action (GTK_WIDGET (self), "play.opponent", "s", name);
}

static void
climb (gpointer page)
{
  play_level (page, of_level_name (suggested_level (page)));
}

static void
show_ladder (gpointer page)
{
  GtkWindow *window =
      of_ladder_window_new (GTK_WINDOW (gtk_widget_get_root (page)),
                            of_play_session_get_ladder (OF_PLAY_PAGE (page)->session),
                            of_play_get_setup (play_of (page))->level);

  g_signal_connect_object (window, "chosen", G_CALLBACK (play_level), page, G_CONNECT_SWAPPED);
  gtk_window_present (window);
}

static void
open_daily (gpointer page)
{
  of_page_switch (page, "train");
  gtk_widget_activate_action (page, "train.open", "s", "daily");
}

static void
learn (gpointer page)
{
  of_page_switch (page, "train");
  gtk_widget_activate_action (page, "train.lesson", "i", 0);
}

static void
on_game_chosen (OfPlayPage *self)
{
  of_page_switch (self, "play");
  new_game (self);
}

static void
choose_game (gpointer page)
{
  GtkWindow *window =
      of_new_game_window_new (GTK_WINDOW (gtk_widget_get_root (page)),
                              OF_PLAY_PAGE (page)->settings, OF_PLAY_PAGE (page)->session);

  g_signal_connect_object (window, "chosen", G_CALLBACK (on_game_chosen), page, G_CONNECT_SWAPPED);
  gtk_window_present (window);
}

static void
restore (gpointer page)
{
  of_play_session_restore (OF_PLAY_PAGE (page)->session);
}

/* With the players' names, which a game against the computer does not store. */
static OfGame *
dup_game (OfPage *page)
{
  OfGame *game = of_game_copy (of_play_get_game (play_of (page)));
  OfPlayers players = of_play_get_players (play_of (page));

  for (OfColor color = OF_BLACK; color <= OF_WHITE; color++)
    of_game_set_detail (game, OF_DETAIL_BLACK + color,
                        players.is_you[color] ? NULL : players.names[color]);
  return game;
}

static const OfNode *
get_node (OfPage *page)
{
  return of_play_get_node (play_of (page));
}

static void
review (gpointer page)
{
  const OfPlaySetup *setup = of_play_get_setup (play_of (page));
  g_autoptr (OfGame) game = dup_game (page);
  OfStudyState state = { game, .has_learner = setup->level != NULL, .learner = setup->you };

  of_study_open_game (of_page_switch_to_study (page), &state, NULL);
}

static void
say_time (gpointer page)
{
  g_autofree char *text = of_play_describe_clocks (play_of (page));

  of_game_view_say (OF_PLAY_PAGE (page)->stage.view, text, OF_MESSAGE_NOTICE);
}

/* Nobody can move on a page that is out of sight, or behind a dialog. */
static void
hold_clock (OfPlayPage *self)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  gboolean held = !gtk_widget_get_mapped (GTK_WIDGET (self));

  for (GList *item = windows; item != NULL; item = item->next)
    held |= gtk_window_get_modal (item->data) && gtk_widget_get_visible (item->data);
  if (self->session != NULL)
    of_play_session_hold_clock (self->session, held);
}

static void
on_windows_changed (OfPlayPage *self, guint position, guint removed, guint added,
                    GListModel *windows)
{
  for (guint i = position; i < position + added; i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      of_follow (self, window, "notify::visible", hold_clock);
    }
  hold_clock (self);
}

static gboolean
of_play_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (OF_PLAY_PAGE (widget)->stage.view));
}

static void
of_play_page_dispose (GObject *object)
{
  OfPlayPage *self = OF_PLAY_PAGE (object);

  g_clear_object (&self->stage.card);
  g_clear_object (&self->finale);
  g_clear_object (&self->session);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (of_play_page_parent_class)->dispose (object);
}

static void
of_play_page_set_up (OfPage *page, OfContext *context)
{
  OfPlayPage *self = OF_PLAY_PAGE (page);
  static const OfAction entries[] = {
    { "new", G_CALLBACK (new_game) },
    { "rematch", G_CALLBACK (rematch) },
    { "choose-game", G_CALLBACK (choose_game) },
    { "ladder", G_CALLBACK (show_ladder) },
    { "daily", G_CALLBACK (open_daily) },
    { "learn", G_CALLBACK (learn) },
    { "show-moves", G_CALLBACK (show_moves) },
    { "climb", G_CALLBACK (climb) },
    { "say-time", G_CALLBACK (say_time) },
    { "restore", G_CALLBACK (restore), "can-restore" },
    { "review", G_CALLBACK (review), "has-moves" },
    { NULL },
  };
  static const GActionEntry opponent = { "opponent", choose_opponent, "s", "''" };
  GActionMap *actions = of_page_get_actions (page);

  self->session = g_object_ref (of_context_get_session (context));
  of_actions_add (actions, entries, self, self->session);
  g_action_map_add_action_entries (actions, &opponent, 1, self);
  of_game_view_set_up (self->stage.view, context, OF_ACTIVITY (self->session), actions);
  of_game_view_move_analysis (self->stage.view, self->analysis_place);
  of_move_list_add_actions (self->move_list, actions);
  of_export_set_up (page, &(OfExportSource){ dup_game, get_node,
                                             .board = of_game_view_get_board (self->stage.view) });

  of_new_button_set_up (ADW_SPLIT_BUTTON (self->new_button), self->new_menu);

  self->settings = g_object_ref (of_context_get_settings (context));
  g_settings_bind (self->settings, "play-analysis", self->stage.view, "analyzing",
                   G_SETTINGS_BIND_DEFAULT);

  of_tally_line_set_up (self->tally, page);
  follow_endings (self, context);
  of_follow (self, self->session, "notify::scene", on_changed);
  hold_clock (self);
  g_signal_connect_after (self, "map", G_CALLBACK (hold_clock), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (hold_clock), NULL);
  of_follow (self, gtk_window_get_toplevels (), "items-changed", on_windows_changed);
  g_signal_connect_object (of_play_session_get_ladder (self->session), "notify::games",
                           G_CALLBACK (show_again), self, G_CONNECT_SWAPPED);
  resume (self);
  of_follow (self, self->stage.view, "notify::analyzing", show_moves);
}

static void
of_play_page_class_init (OfPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = of_play_page_dispose;
  OF_PAGE_CLASS (klass)->set_up = of_play_page_set_up;
  widget_class->grab_focus = of_play_page_grab_focus;

  g_type_ensure (OF_TYPE_GAME_VIEW);
  g_type_ensure (OF_TYPE_INVITATION);
  g_type_ensure (OF_TYPE_MOVE_LIST);
  g_type_ensure (OF_TYPE_TALLY_LINE);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/outflank/Outflank/of-play-page.ui");
  of_stage_bind (widget_class, G_STRUCT_OFFSET (OfPlayPage, stage));
  gtk_widget_class_bind_template_child (widget_class, OfPlayPage, invitation);
  gtk_widget_class_bind_template_child (widget_class, OfPlayPage, analysis_place);
  gtk_widget_class_bind_template_child (widget_class, OfPlayPage, move_list);
  gtk_widget_class_bind_template_child (widget_class, OfPlayPage, tally);
  gtk_widget_class_bind_template_child (widget_class, OfPlayPage, new_button);
  gtk_widget_class_bind_template_child (widget_class, OfPlayPage, next_button);
  gtk_widget_class_bind_template_child (widget_class, OfPlayPage, new_menu);
  gtk_widget_class_bind_template_child (widget_class, OfPlayPage, level_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_node_chosen);
}

static void
of_play_page_init (OfPlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
