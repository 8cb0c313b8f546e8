#include "of-result-card.h"

#include "of-message-line.h"
#include "of-widgets.h"

#include <glib/gi18n.h>

struct _OfResultCard
{
  GtkBox parent_instance;

  GtkWidget *banner;
  GtkLabel *outcome;
  GtkLabel *score;
  GtkLabel *remark;
  GtkLabel *heading;
  OfMessageLine *moment;
  GtkButton *review_button;
  GtkButton *next_button;

  OfGameView *view; /* an ancestor, or about to be */
  gboolean on_show;
};

G_DEFINE_FINAL_TYPE (OfResultCard, of_result_card, GTK_TYPE_BOX)

static gboolean
has_text (const char *text)
{
  return text != NULL && *text != '\0';
}

static void
show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_label (label, has_text (text) ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), has_text (text));
}

static void
add_line (GString *lines, const char *text)
{
  if (has_text (text))
    g_string_append_printf (lines, "%s%s", lines->len > 0 ? "\n" : "", text);
}

/* Below the board it leaves out what the score bar tells, and all but the outcome can scroll. */
static void
fill (OfResultCard *self, const OfResultWords *words, gboolean compact)
{
  OfScene scene = of_activity_get_scene (of_game_view_get_activity (self->view));
  g_autoptr (GString) lines = g_string_new (NULL);
  g_autofree char *review =
      of_phrase_list ((const char *[]){ _ ("Review"), words->heading, words->moment },
                      has_text (words->heading) ? 3 : 1);

  show_text (self->outcome, words->outcome);
  show_text (self->score, compact ? NULL : words->score);
  show_text (self->remark, compact ? NULL : words->remark);
  show_text (self->heading, compact ? NULL : words->heading);
  add_line (lines, compact && scene.turn == OF_TURN_FORFEIT ? words->score : NULL);
  add_line (lines, compact ? words->remark : NULL);
  add_line (lines, words->moment);
  of_message_line_show (self->moment, lines->str, OF_MESSAGE_EVENT);
  of_message_line_set_whole (self->moment, !compact);

  /* The moment comes too late to be spoken with the result, so Tab finds it here. */
  of_button_set_text (self->review_button, _ ("Review"), review);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->review_button), words->review_action);
  of_button_offer (self->next_button, words->step, words->step_action, TRUE,
                   GTK_WIDGET (self->review_button));
  gtk_widget_set_css_classes (self->banner, (const char *[]){ "banner", words->tint, NULL });
  of_widget_set_css_class (GTK_WIDGET (self), "compact", compact);
  of_widget_set_css_class (GTK_WIDGET (self), "large-text",
                           of_widget_has_large_text (GTK_WIDGET (self->view)));
}

/* The card tells the result, which the message has spoken. */
static void
make_way (OfResultCard *self)
{
  if (self->on_show)
    of_game_view_withdraw_message (self->view, !of_game_view_has_pane_beside (self->view));
}

static gboolean
is_aimed_at (GtkWidget *widget, GdkEvent *event)
{
  GtkNative *native = gtk_widget_get_native (widget);
  double x, y, left, top;

  gtk_native_get_surface_transform (native, &left, &top);
  if (gdk_event_get_surface (event) != gtk_native_get_surface (native) ||
      !gdk_event_get_position (event, &x, &y))
    return FALSE;

  GtkWidget *target = gtk_widget_pick (GTK_WIDGET (native), x - left, y - top, GTK_PICK_DEFAULT);
  return target != NULL && (target == widget || gtk_widget_is_ancestor (target, widget));
}

/* Any key, click or touch skips the count, and still does what it always does. But on the board,
 * Enter or a click would only have the result spoken again. */
static gboolean
on_event (OfBoardView *board, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  guint key = type == GDK_KEY_PRESS ? gdk_key_event_get_keyval (event) : 0;

  if (type != GDK_KEY_PRESS && type != GDK_BUTTON_PRESS && type != GDK_TOUCH_BEGIN)
    return GDK_EVENT_PROPAGATE;
  if (!of_board_view_set_gathering (board, FALSE))
    return GDK_EVENT_PROPAGATE;
  if (type != GDK_KEY_PRESS)
    return is_aimed_at (GTK_WIDGET (board), event);
  return (gtk_widget_get_state_flags (GTK_WIDGET (board)) & GTK_STATE_FLAG_FOCUS_WITHIN) &&
         (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space);
}

static OfResultCard *
make_card (OfGameView *view)
{
  OfResultCard *self = g_object_ref_sink (g_object_new (OF_TYPE_RESULT_CARD, NULL));
  GtkEventController *events = gtk_event_controller_legacy_new ();

  self->view = view;
  of_follow (self, of_game_view_get_activity (view), "message", make_way);
  of_follow (of_game_view_get_board (view), events, "event", on_event);
  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (view))), events);
  return self;
}

void
of_stage_bind (GtkWidgetClass *page_class, gssize offset)
{
  gtk_widget_class_bind_template_child_full (page_class, "view", FALSE,
                                             offset + G_STRUCT_OFFSET (OfStage, view));
  gtk_widget_class_bind_template_child_full (page_class, "card_beside", FALSE,
                                             offset + G_STRUCT_OFFSET (OfStage, beside));
  gtk_widget_class_bind_template_child_full (page_class, "card_below", FALSE,
                                             offset + G_STRUCT_OFFSET (OfStage, below));
}

void
of_stage_show (OfStage *stage, const OfResultWords *words)
{
  gboolean beside = of_game_view_has_pane_beside (stage->view);

  gtk_widget_set_visible (GTK_WIDGET (stage->beside), words != NULL && beside);
  gtk_widget_set_visible (GTK_WIDGET (stage->below), words != NULL && !beside);
  if (stage->card == NULL && words != NULL)
    stage->card = make_card (stage->view);
  if (stage->card != NULL)
    stage->card->on_show = words != NULL;
  if (words == NULL)
    return;
  adw_bin_set_child (beside ? stage->below : stage->beside, NULL);
  adw_bin_set_child (beside ? stage->beside : stage->below, GTK_WIDGET (stage->card));
  fill (stage->card, words, !beside);
  make_way (stage->card);
}

void
of_stage_count (OfStage *stage)
{
  if (of_activity_get_scene (of_game_view_get_activity (stage->view)).turn != OF_TURN_FORFEIT)
    of_board_view_set_gathering (of_game_view_get_board (stage->view), TRUE);
}

static void
of_result_card_class_init (OfResultCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (OF_TYPE_MESSAGE_LINE);
  gtk_widget_class_set_css_name (widget_class, "resultcard");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/outflank/Outflank/of-result-card.ui");
  gtk_widget_class_bind_template_child (widget_class, OfResultCard, banner);
  gtk_widget_class_bind_template_child (widget_class, OfResultCard, outcome);
  gtk_widget_class_bind_template_child (widget_class, OfResultCard, score);
  gtk_widget_class_bind_template_child (widget_class, OfResultCard, remark);
  gtk_widget_class_bind_template_child (widget_class, OfResultCard, heading);
  gtk_widget_class_bind_template_child (widget_class, OfResultCard, moment);
}

static void
of_result_card_init (OfResultCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->review_button = g_object_new (GTK_TYPE_BUTTON, "focus-on-click", FALSE, NULL);
  self->next_button = g_object_new (GTK_TYPE_BUTTON, "focus-on-click", FALSE, NULL);
  of_message_line_add_button (self->moment, GTK_WIDGET (self->review_button));
  of_message_line_add_button (self->moment, GTK_WIDGET (self->next_button));
}
