#include "of-game-view.h"

#include "of-analysis-pane.h"
#include "of-announcer.h"
#include "of-board-frame.h"
#include "of-message-line.h"
#include "of-move-list.h"
#include "of-queries.h"
#include "of-score-bar.h"
#include "of-sound.h"
#include "of-toast-area.h"
#include "of-toggle-button.h"
#include "of-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  PREVIEW_PLIES = 10, /* more ghosts than this bury the position */
};

struct _OfGameView
{
  AdwBin parent_instance;

  AdwFlap *flap;
  OfScoreBar *score_bar;
  OfBoardView *board;
  OfMessageLine *message;
  GtkBox *footer;
  OfSidePane *side_pane;
  GtkBox *side;
  GtkWidget *analysis_section;
  OfAnalysisPane *analysis_pane;

  GSettings *settings;
  OfAnalysis *analysis;
  OfActivity *activity;
  gboolean hushed;
  gboolean line_shown; /* the activity's, rather than one that is pointed at */
  gboolean analyzing;
  gboolean analysis_allowed;
  gboolean pane_beside;
  guint folding; /* waits for the end of the layout in which the pane folded or unfolded */
};

static void of_game_view_buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (OfGameView, of_game_view, ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                      of_game_view_buildable_init))

enum
{
  PROP_ANALYZING = 1,
  PROP_ANALYSIS_ALLOWED,
  PROP_PANE_BESIDE,
};

static GtkBuildableIface *parent_buildable;

static void
show_values (OfGameView *self)
{
  const OfRanking *ranking = of_analysis_get_ranking (self->analysis);
  OfSquareValues values = { 0 };

  for (int i = 0; ranking != NULL && i < ranking->report.move_count; i++)
    {
      const OfRankedMove *ranked = &ranking->report.moves[i];

      if (ranked->move == OF_PASS)
        continue;
      values.known |= of_set_of (ranked->move);
      values.exact |= ranked->exact ? of_set_of (ranked->move) : 0;
      values.limits |= ranking->notes[i].at_most ? of_set_of (ranked->move) : 0;
      values.discs[ranked->move] = (int8_t) lround (ranked->value);
    }
  of_board_view_set_values (self->board, &values);
}

static GdkSurface *
surface_of (GtkWidget *widget)
{
  return gtk_native_get_surface (gtk_widget_get_native (widget));
}

static gboolean
is_on_screen (GtkWidget *widget)
{
  return gtk_widget_get_mapped (widget) &&
         !(gdk_toplevel_get_state (GDK_TOPLEVEL (surface_of (widget))) &
           GDK_TOPLEVEL_STATE_MINIMIZED);
}

static void
update_analysis (OfGameView *self)
{
  gboolean wanted = self->analyzing && self->analysis_allowed;

  gtk_widget_set_visible (GTK_WIDGET (self->analysis_pane), wanted);
  if (self->analysis != NULL) /* a template can set a property before that */
    of_analysis_set_active (self->analysis, wanted && is_on_screen (GTK_WIDGET (self)));
}

/* Only for a disc that is added to the position on show. */
static void
sound_move (OfGameView *self, const OfNode *node)
{
  if (node->parent != NULL && node->move != OF_PASS &&
      of_position_equal (node->parent->position, of_board_view_get_position (self->board)) &&
      gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      g_settings_get_boolean (self->settings, "sounds"))
    of_sound_play (GTK_WIDGET (self),
                   of_board_is_finished (node->position.board) ? OF_SOUND_END : OF_SOUND_DISC);
}

static void
show_message (OfGameView *self, const char *text, OfMessageKind kind)
{
  of_message_line_show (self->message, text, kind);
  gtk_widget_show (GTK_WIDGET (self->message));
}

void
of_game_view_withdraw_message (OfGameView *self, gboolean with_its_room)
{
  of_message_line_show (self->message, "", OF_MESSAGE_EVENT);
  gtk_widget_set_visible (GTK_WIDGET (self->message), !with_its_room);
}

static void
show_line (OfGameView *self, const OfLine *line, int plies)
{
  OfSquare moves[OF_MAX_LINE] = { 0 };

  for (int i = 0; i < plies; i++)
    moves[i] = line->moves[i];
  of_board_view_set_line (self->board, moves, plies);
}

/* A setter goes over the whole board, so those that would change nothing are left out. */
static void
show_marks (OfGameView *self, const OfScene *scene)
{
  const OfBoardScene *shown = of_board_view_get_scene (self->board);

  if (scene->hint != OF_NO_SQUARE || shown->hint != 0)
    of_board_view_set_hint (self->board, scene->hint);
  if (scene->highlights != shown->highlights || scene->warns != shown->warns)
    of_board_view_set_highlights (self->board, scene->highlights, scene->warns);
  /* An annotator's marks may give the answer away. */
  of_board_view_set_marks (self->board, scene->hides_values ? &(OfNode){ 0 } : scene->node);
  if (scene->line.length > 0 || self->line_shown)
    show_line (self, &scene->line, scene->line.length);
  self->line_shown = scene->line.length > 0;
}

static void
show_scene (OfGameView *self)
{
  OfScene scene = of_activity_get_scene (self->activity);
  const OfNode *node = scene.node;

  if (node == NULL ||
      (!scene.keeps_message &&
       !of_position_equal (node->position, of_board_view_get_position (self->board))))
    show_message (self, "", OF_MESSAGE_EVENT);
  if (node == NULL)
    return;

  const OfNode *last_disc = node->move == OF_PASS && node->parent != NULL ? node->parent : node;

  sound_move (self, node);
  if (scene.turn == OF_TURN_PAUSED)
    of_board_view_hide_discs (self->board);
  else
    of_board_view_set_position (self->board, node->position, last_disc->move);
  show_marks (self, &scene);
  of_score_bar_show (self->score_bar, &scene);
  of_analysis_set_position (self->analysis, node->position, scene.scoring);
}

static void
show_clocks (OfGameView *self)
{
  OfScene scene = of_activity_get_scene (self->activity);

  of_score_bar_show_clocks (self->score_bar, &scene);
}

static gboolean
is_in_move_list (GtkWidget *widget)
{
  return widget != NULL && gtk_widget_get_ancestor (widget, OF_TYPE_MOVE_LIST) != NULL;
}

void
of_game_view_say (OfGameView *self, const char *text, OfMessageKind kind)
{
  show_message (self, text, kind);
  of_announce (GTK_WIDGET (self), text);
}

/* The window has yet to draw its first frame. */
static gboolean
is_opening (GtkWidget *widget)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  GdkFrameClock *clock = window != NULL ? gtk_widget_get_frame_clock (window) : NULL;

  return clock == NULL || gdk_frame_clock_get_frame_counter (clock) <= 0;
}

static void
on_message (OfGameView *self, const char *text, OfMessageKind kind)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (kind != OF_MESSAGE_ASIDE)
    show_message (self, text, kind);
  if (kind == OF_MESSAGE_TASK || (self->hushed && !gtk_widget_get_mapped (widget)))
    return;

  /* In the move list the focus has moved to the entry, and that is spoken already. */
  gboolean said = kind == OF_MESSAGE_PLACE && is_in_move_list (of_widget_get_window_focus (widget));
  const char *aside =
      kind != OF_MESSAGE_NOTICE ? of_activity_get_scene (self->activity).aside : NULL;
  g_autofree char *speech = of_phrase_join (said ? NULL : g_strdup (text), g_strdup (aside));

  if (kind == OF_MESSAGE_EVENT && is_opening (widget))
    speech = of_phrase_join (g_steal_pointer (&speech), of_queries_introduce (self->settings));
  if (speech != NULL)
    of_announce (widget, speech);
}

void
of_game_view_hush (OfGameView *self)
{
  self->hushed = TRUE;
}

void
of_game_view_reveal_side_pane (OfGameView *self)
{
  adw_flap_set_reveal_flap (self->flap, TRUE);
}

void
of_game_view_uncover_board (OfGameView *self)
{
  if (adw_flap_get_folded (self->flap))
    adw_flap_set_reveal_flap (self->flap, FALSE);
}

gboolean
of_game_view_is_analyzing (OfGameView *self)
{
  return self->analyzing;
}

gboolean
of_game_view_has_pane_beside (OfGameView *self)
{
  return self->pane_beside;
}

OfSidePane *
of_game_view_get_side_pane (OfGameView *self)
{
  return self->side_pane;
}

GtkWidget *
of_game_view_move_analysis (OfGameView *self, GtkBox *box)
{
  g_autoptr (GtkWidget) section = g_object_ref (self->analysis_section);

  gtk_box_remove (self->side, section);
  gtk_box_append (box, section);
  return self->analysis_section;
}

OfActivity *
of_game_view_get_activity (OfGameView *self)
{
  return self->activity;
}

OfBoardView *
of_game_view_get_board (OfGameView *self)
{
  return self->board;
}

OfAnalysis *
of_game_view_get_analysis (OfGameView *self)
{
  return self->analysis;
}

void
of_game_view_drop_side_pane (OfGameView *self, GActionMap *actions)
{
  g_return_if_fail (OF_IS_GAME_VIEW (self));

  g_action_map_remove_action (actions, "analysis");
  g_action_map_remove_action (actions, "side-pane");
  adw_flap_set_locked (self->flap, TRUE);
  adw_flap_set_reveal_flap (self->flap, FALSE);
}

static void
on_square_activated (OfGameView *self, OfSquare square)
{
  of_activity_activate (self->activity, square);
}

static void
on_line_pointed (OfGameView *self, const OfLine *line)
{
  show_line (self, line, line != NULL ? MIN (line->length, PREVIEW_PLIES) : 0);
}

static void
note_pane (gpointer view)
{
  OfGameView *self = view;

  self->folding = 0;
  self->pane_beside = !adw_flap_get_folded (self->flap) && adw_flap_get_reveal_flap (self->flap);
  g_object_notify (view, "pane-beside");
}

static void
on_folded (OfGameView *self)
{
  if (self->folding == 0)
    self->folding = g_idle_add_once (note_pane, self);
}

static void
on_side_pane_toggled (OfGameView *self)
{
  GtkWidget *focus = of_widget_get_window_focus (GTK_WIDGET (self));
  GtkWidget *toasts = of_toast_area_find_overlay (GTK_WIDGET (self));

  if (toasts != NULL) /* the pane may cover their seat */
    gtk_widget_queue_resize (toasts);
  of_flap_skip_early_slide (self->flap);
  on_folded (self);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && !adw_flap_get_reveal_flap (self->flap) &&
      (focus == NULL || gtk_widget_is_ancestor (focus, GTK_WIDGET (self))))
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
of_game_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (of_game_view_parent_class)->map (widget);
  g_signal_connect_swapped (surface_of (widget), "notify::state", G_CALLBACK (update_analysis),
                            widget);
  update_analysis (OF_GAME_VIEW (widget));
}

static void
of_game_view_unmap (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_data (surface_of (widget), widget);
  GTK_WIDGET_CLASS (of_game_view_parent_class)->unmap (widget);
  update_analysis (OF_GAME_VIEW (widget));
}

static gboolean
of_game_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (OF_GAME_VIEW (widget)->board));
}

static void
of_game_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  OfGameView *self = OF_GAME_VIEW (object);

  if (id == PROP_PANE_BESIDE)
    g_value_set_boolean (value, self->pane_beside);
  else
    g_value_set_boolean (value, id == PROP_ANALYZING ? self->analyzing : self->analysis_allowed);
}

static void
of_game_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  OfGameView *self = OF_GAME_VIEW (object);
  gboolean *field = id == PROP_ANALYZING ? &self->analyzing : &self->analysis_allowed;

  if (*field == g_value_get_boolean (value))
    return;
  *field = g_value_get_boolean (value);
  update_analysis (self);
  g_object_notify_by_pspec (object, spec);

  if (id != PROP_ANALYZING || !self->analysis_allowed || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (self->analyzing && !adw_flap_get_folded (self->flap))
    adw_flap_set_reveal_flap (self->flap, TRUE);
  of_announce (GTK_WIDGET (self), self->analyzing ? _ ("Analysis on.") : _ ("Analysis off."));
}

static void
of_game_view_dispose (GObject *object)
{
  OfGameView *self = OF_GAME_VIEW (object);

  g_clear_handle_id (&self->folding, g_source_remove);
  g_clear_object (&self->activity);
  g_clear_object (&self->analysis);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (of_game_view_parent_class)->dispose (object);
}

static void
of_game_view_add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child,
                        const char *type)
{
  OfGameView *self = OF_GAME_VIEW (buildable);

  if (g_strcmp0 (type, "side") == 0)
    gtk_box_append (self->side, GTK_WIDGET (child));
  else if (g_strcmp0 (type, "button") == 0)
    of_message_line_add_button (self->message, GTK_WIDGET (child));
  else if (g_strcmp0 (type, "footer") == 0)
    gtk_box_append (self->footer, GTK_WIDGET (child));
  else
    parent_buildable->add_child (buildable, builder, child, type);
}

static void
of_game_view_buildable_init (GtkBuildableIface *iface)
{
  parent_buildable = g_type_interface_peek_parent (iface);
  iface->add_child = of_game_view_add_child;
}

static void
of_game_view_class_init (OfGameViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = of_game_view_get_property;
  object_class->set_property = of_game_view_set_property;
  object_class->dispose = of_game_view_dispose;
  widget_class->map = of_game_view_map;
  widget_class->unmap = of_game_view_unmap;
  widget_class->focus = of_container_focus;
  widget_class->grab_focus = of_game_view_grab_focus;

  g_object_class_install_property (object_class, PROP_ANALYZING,
                                   g_param_spec_boolean ("analyzing", NULL, NULL, FALSE, flags));
  g_object_class_install_property (
      object_class, PROP_ANALYSIS_ALLOWED,
      g_param_spec_boolean ("analysis-allowed", NULL, NULL, FALSE, flags));
  g_object_class_install_property (
      object_class, PROP_PANE_BESIDE,
      g_param_spec_boolean ("pane-beside", NULL, NULL, TRUE, flags & ~G_PARAM_WRITABLE));

  g_type_ensure (OF_TYPE_ANALYSIS_PANE);
  g_type_ensure (OF_TYPE_BOARD_FRAME);
  g_type_ensure (OF_TYPE_SIDE_PANE);
  g_type_ensure (OF_TYPE_BOARD_VIEW);
  g_type_ensure (OF_TYPE_MESSAGE_LINE);
  g_type_ensure (OF_TYPE_MOVE_LIST);
  g_type_ensure (OF_TYPE_SCORE_BAR);
  g_type_ensure (OF_TYPE_TOGGLE_BUTTON);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/outflank/Outflank/of-game-view.ui");
  gtk_widget_class_bind_template_child (widget_class, OfGameView, flap);
  gtk_widget_class_bind_template_child (widget_class, OfGameView, score_bar);
  gtk_widget_class_bind_template_child (widget_class, OfGameView, board);
  gtk_widget_class_bind_template_child (widget_class, OfGameView, message);
  gtk_widget_class_bind_template_child (widget_class, OfGameView, footer);
  gtk_widget_class_bind_template_child (widget_class, OfGameView, side_pane);
  gtk_widget_class_bind_template_child (widget_class, OfGameView, side);
  gtk_widget_class_bind_template_child (widget_class, OfGameView, analysis_section);
  gtk_widget_class_bind_template_child (widget_class, OfGameView, analysis_pane);
  gtk_widget_class_bind_template_callback (widget_class, on_square_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_line_pointed);
  gtk_widget_class_bind_template_callback (widget_class, on_side_pane_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_folded);
}

static void
of_game_view_init (OfGameView *self)
{
  self->pane_beside = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
run_command (OfActivity *activity, GVariant *parameter, GObject *action)
{
  of_activity_run (activity, GPOINTER_TO_INT (g_object_get_data (action, "command")));
}

static void
add_commands (OfActivity *activity, GActionMap *actions)
{
  for (OfActivityCommand command = 0; command < OF_N_COMMANDS; command++)
    {
      const char *property = of_command_properties[command];
      const char *name = property + strlen ("can-");

      of_actions_add (actions,
                      (OfAction[]){ { name, G_CALLBACK (run_command), property }, { NULL } },
                      activity, activity);
      g_object_set_data (G_OBJECT (g_action_map_lookup_action (actions, name)), "command",
                         GINT_TO_POINTER (command));
    }
}

void
of_game_view_set_up (OfGameView *self, OfContext *context, OfActivity *activity,
                     GActionMap *actions)
{
  self->activity = g_object_ref (activity);
  self->analysis = of_analysis_new (of_context_get_worker (context));
  of_follow (self, self->analysis, "notify::report", show_values);

  self->settings = g_object_ref (of_context_get_settings (context));
  of_analysis_pane_set_up (self->analysis_pane, self->analysis, self->settings);
  g_settings_bind (self->settings, "show-dots", self->board, "show-dots", G_SETTINGS_BIND_GET);
  g_settings_bind (self->settings, "show-coordinates", self->board, "show-coordinates",
                   G_SETTINGS_BIND_GET);
  g_settings_bind (self->settings, "board-theme", self->board, "theme", G_SETTINGS_BIND_GET);

  of_action_take (actions, g_property_action_new ("analysis", self, "analyzing"));
  of_action_take (actions, g_property_action_new ("side-pane", self->flap, "reveal-flap"));
  add_commands (activity, actions);
  of_queries_add (self, context, actions);

  of_bind (activity, "playable", self->board, "playable");
  of_bind (activity, "editing", self->board, "editing");
  of_bind (activity, "shows-values", self, "analysis-allowed");
  of_follow (self, activity, "notify::scene", show_scene);
  of_follow (self, activity, "notify::black-clock", show_clocks);
  of_follow (self, activity, "notify::white-clock", show_clocks);
  of_follow (self, activity, "message", on_message);
  show_scene (self);
  show_clocks (self);
}
