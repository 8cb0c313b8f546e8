#include "of-move-list.h"

#include "of-opening.h"
#include "of-properties.h"
#include "of-study-phrases.h"
#include "of-widgets.h"

#include <glib/gi18n.h>

static const struct
{
  const char *action;
  guint keys[2];
  int plies;
} steps[] = {
  { "go-back", { GDK_KEY_Left, GDK_KEY_Up }, -1 },
  { "go-forward", { GDK_KEY_Right, GDK_KEY_Down }, 1 },
  { "go-to-start", { GDK_KEY_Home, GDK_KEY_KP_Home }, -OF_MAX_PLIES },
  { "go-to-end", { GDK_KEY_End, GDK_KEY_KP_End }, OF_MAX_PLIES },
};

enum
{
  ROWS_PER_TURN = 3, /* the two moves, then the alternatives to each */
  PREVIEW_PLIES = 8,
};

/* One for each ply, made when the line first grows that long. */
typedef struct
{
  GtkWidget *button;
  GtkLabel *number;
  GtkWidget *disc;
  GtkLabel *move;
  GtkLabel *value;
  GtkLabel *mark;
  GtkWidget *comment_sign;
  GtkWidget *alternatives; /* a box of buttons, made when the ply first has any */
  OfNode *node;
} Entry;

struct _OfMoveList
{
  AdwBin parent_instance;

  GtkGrid *grid;
  GtkAdjustment *scroll;
  GtkWidget *start_button;
  GtkWidget *placeholder;
  GtkLabel *opening;

  OfReview *review;
  OfValues *values;
  OfScoring scoring;
  Entry entries[OF_MAX_PLIES + 1];
  int last_ply;
  int current_ply;
  guint scroll_tick;
  GSimpleAction *step_actions[G_N_ELEMENTS (steps)];
};

G_DEFINE_FINAL_TYPE (OfMoveList, of_move_list, ADW_TYPE_BIN)

static guint node_chosen_signal;

static void
choose_ply (OfMoveList *self, int ply)
{
  OfNode *node = self->entries[CLAMP (ply, 0, self->last_ply)].node;

  if (node != NULL)
    g_signal_emit (self, node_chosen_signal, 0, node);
}

static void
on_clicked (OfMoveList *self, GtkWidget *button)
{
  for (int ply = 0; ply <= self->last_ply; ply++)
    if (self->entries[ply].button == button)
      {
        choose_ply (self, ply);
        return;
      }
}

static void
make_entry (OfMoveList *self, Entry *entry)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 7));

  entry->number = g_object_new (GTK_TYPE_LABEL, "width-chars", 2, "xalign", 1.0, "css-classes",
                                (const char *[]){ "dim-label", "numeric", NULL }, NULL);
  entry->disc = g_object_new (ADW_TYPE_BIN, "valign", GTK_ALIGN_CENTER, NULL);
  entry->move = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_box_append (box, GTK_WIDGET (entry->number));
  gtk_box_append (box, entry->disc);
  gtk_box_append (box, GTK_WIDGET (entry->move));
  entry->mark = GTK_LABEL (gtk_label_new (NULL));
  of_label_keep_order (entry->mark);
  entry->comment_sign =
      g_object_new (GTK_TYPE_IMAGE, "icon-name", "document-edit-symbolic", "pixel-size", 12, NULL);
  gtk_box_append (box, GTK_WIDGET (entry->mark));
  gtk_box_append (box, entry->comment_sign);

  /* Below the move, as the column has no room beside it. */
  GtkBox *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                GTK_ALIGN_CENTER, NULL);
  entry->value = g_object_new (GTK_TYPE_LABEL, "halign", GTK_ALIGN_START, "margin-start", 24,
                               "css-classes", (const char *[]){ "caption", "numeric", NULL }, NULL);
  of_label_keep_order (entry->value);
  gtk_box_append (lines, GTK_WIDGET (box));
  gtk_box_append (lines, GTK_WIDGET (entry->value));

  entry->button = g_object_new (GTK_TYPE_BUTTON, "child", lines, "has-frame", FALSE,
                                "focus-on-click", FALSE, NULL);
  g_signal_connect_swapped (entry->button, "clicked", G_CALLBACK (on_clicked), self);
  gtk_grid_attach (self->grid, entry->button, 0, 0, 1, 1);
}

static void
place (OfMoveList *self, GtkWidget *child, int column, int row)
{
  GtkGridLayoutChild *cell = GTK_GRID_LAYOUT_CHILD (gtk_layout_manager_get_layout_child (
      gtk_widget_get_layout_manager (GTK_WIDGET (self->grid)), child));

  gtk_grid_layout_child_set_column (cell, column);
  gtk_grid_layout_child_set_row (cell, row);
}

static void
on_alternative_clicked (OfMoveList *self, GObject *button)
{
  g_signal_emit (self, node_chosen_signal, 0, g_object_get_data (button, "node"));
}

/* Both are NULL for a move whose value is not shown. */
typedef struct
{
  char *figure;
  char *words;
} ValueText;

static void
clear_value_text (ValueText *text)
{
  g_free (text->figure);
  g_free (text->words);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ValueText, clear_value_text)

/* A main-line move has its value shown where there is a variation to compare it with. */
static gboolean
shows_value (OfMoveList *self, const OfNode *node)
{
  return self->values != NULL && node->move != OF_PASS &&
         (node->next_sibling != NULL || !of_node_is_on_main_line (node));
}

static ValueText
describe_value (OfMoveList *self, const OfNode *node)
{
  OfRanking known;
  int rank = -1;

  if (shows_value (self, node))
    {
      /* The position after it first, as what is known there goes into the move's value. */
      of_values_rank (self->values, node->position.board, self->scoring, &known);
      of_values_rank (self->values, node->parent->position.board, self->scoring, &known);
      rank = of_ranking_find (&known, node->move);
    }
  if (rank < 0)
    return (ValueText){ NULL };
  return (ValueText){ of_note_value_to_text (&known.notes[rank], &known.report.moves[rank]),
                      of_note_describe_value (&known.notes[rank], &known.report.moves[rank]) };
}

static void
fill_alternative (OfMoveList *self, GtkWidget *button, OfNode *node)
{
  g_auto (ValueText) value = describe_value (self, node);
  g_autoptr (GString) line = g_string_new (NULL);
  g_autofree char *name =
      of_phrase_numbered_move (of_node_move_number (node), of_node_mover (node), node->move);
  g_autofree char *title = g_strdup_printf (
      of_node_is_on_main_line (node) ? _ ("Main line: %s") : _ ("Variation: %s"), name);
  g_autofree char *label = of_phrase_list ((const char *[]){ title, value.words }, 2);
  const OfNode *next = node;

  g_string_printf (line, "↳ %d", of_node_move_number (node));
  for (int i = 0; i < PREVIEW_PLIES && next != NULL; i++, next = next->first_child)
    {
      g_string_append_printf (line, " %s", of_move_title (next->move));
      if (i == 0 && value.figure != NULL)
        g_string_append_printf (line, " (%s)", value.figure);
    }
  gtk_label_set_label (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), line->str);
  of_widget_set_css_class (button, "main", of_node_is_on_main_line (node));
  of_widget_set_label (button, label);
  g_object_set_data (G_OBJECT (button), "node", node);
  gtk_widget_show (button);
}

static GtkWidget *
add_alternative (OfMoveList *self, GtkWidget *box)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "max-width-chars", 1, "ellipsize",
                                   PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", label, "has-frame", FALSE, "focusable", FALSE, NULL);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_alternative_clicked), self);
  gtk_box_append (GTK_BOX (box), button);
  return button;
}

/* Returns how many moves the position before has. */
static int
fill_alternatives (OfMoveList *self, Entry *entry, int row)
{
  OfNode *first = entry->node->parent->first_child;
  int count = 0;

  if (entry->alternatives == NULL && first->next_sibling == NULL)
    return 1;
  if (entry->alternatives == NULL)
    {
      entry->alternatives = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
      gtk_widget_add_css_class (entry->alternatives, "alternatives");
      gtk_grid_attach (self->grid, entry->alternatives, 0, row, 2, 1);
    }

  GtkWidget *button = gtk_widget_get_first_child (entry->alternatives);
  for (OfNode *node = first; node != NULL; node = node->next_sibling, count++)
    if (node != entry->node)
      {
        if (button == NULL)
          button = add_alternative (self, entry->alternatives);
        fill_alternative (self, button, node);
        button = gtk_widget_get_next_sibling (button);
      }
  for (; button != NULL; button = gtk_widget_get_next_sibling (button))
    gtk_widget_hide (button);
  place (self, entry->alternatives, 0, row);
  gtk_widget_set_visible (entry->alternatives, count > 1);
  return count;
}

/* A screen reader skips the signs themselves. */
static const char *
describe_glyph (OfGlyph glyph)
{
  const char *words[OF_GLYPH_COUNT] = {
    [OF_GLYPH_GOOD] = _ ("annotated as good"),
    [OF_GLYPH_BAD] = _ ("annotated as bad"),
    [OF_GLYPH_VERY_GOOD] = _ ("annotated as very good"),
    [OF_GLYPH_VERY_BAD] = _ ("annotated as very bad"),
    [OF_GLYPH_INTERESTING] = _ ("annotated as interesting"),
    [OF_GLYPH_DOUBTFUL] = _ ("annotated as doubtful"),
  };

  return words[glyph];
}

static char *
describe_entry (const OfNode *node, const char *value, const char *judgement, int choices)
{
  g_autofree char *name =
      of_phrase_numbered_move (of_node_move_number (node), of_node_mover (node), node->move);
  g_autofree char *line = g_strdup_printf (_ ("line %d of %d"), of_node_index (node) + 1, choices);
  const char *parts[] = { name, describe_glyph (node->glyph), judgement, choices > 1 ? line : NULL,
                          value };

  return of_phrase_list (parts, G_N_ELEMENTS (parts));
}

static void
fill_entry (OfMoveList *self, int ply, OfNode *node, gboolean quietly)
{
  Entry *entry = &self->entries[ply];
  OfColor mover = of_node_mover (node);
  int number = of_node_move_number (node);
  int row = (ply - (int) mover + 1) / 2 * ROWS_PER_TURN;
  const OfVerdict *verdict =
      self->review != NULL ? of_review_find_verdict (self->review, node) : NULL;
  g_autofree char *judgement = verdict != NULL ? of_verdict_title (verdict) : NULL;
  g_autofree char *digits = number > 0 ? g_strdup_printf ("%d", number) : NULL;
  g_autofree char *title =
      g_strconcat (of_move_title (node->move), of_glyph_text (node->glyph), NULL);
  g_auto (ValueText) value = describe_value (self, node);

  if (entry->button == NULL)
    make_entry (self, entry);
  entry->node = node;
  gtk_label_set_label (entry->number, digits != NULL ? digits : "");
  gtk_label_set_label (entry->move, title);
  gtk_label_set_label (entry->value, value.figure != NULL ? value.figure : "");
  gtk_widget_set_visible (GTK_WIDGET (entry->value), value.figure != NULL);
  of_widget_set_tooltip (GTK_WIDGET (entry->value), value.words);
  of_disc_set_color (entry->disc, mover);
  of_widget_set_css_class (entry->button, "pass", node->move == OF_PASS);
  of_widget_set_css_class (entry->button, "variation", !of_node_is_on_main_line (node));
  gtk_widget_set_visible (entry->comment_sign, node->comment != NULL);
  gtk_widget_set_visible (GTK_WIDGET (entry->mark), judgement != NULL);
  if (judgement != NULL)
    {
      gtk_label_set_label (entry->mark, of_verdict_mark (verdict));
      of_widget_set_tooltip (GTK_WIDGET (entry->mark), judgement);
      gtk_widget_set_css_classes (GTK_WIDGET (entry->mark),
                                  (const char *[]){ "verdict", of_label_name (verdict->label),
                                                    verdict->changed_result ? "decisive" : NULL,
                                                    NULL });
    }

  g_autofree char *label = describe_entry (node, value.words, judgement,
                                           fill_alternatives (self, entry, row + 1 + (int) mover));
  if (!quietly)
    of_widget_set_label (entry->button, label);
  place (self, entry->button, mover, row);
  gtk_widget_show (entry->button);
}

static void
hide_entry (Entry *entry)
{
  gtk_widget_hide (entry->button);
  if (entry->alternatives != NULL)
    gtk_widget_hide (entry->alternatives);
}

void
of_move_list_set_review (OfMoveList *self, OfReview *review)
{
  g_return_if_fail (OF_IS_MOVE_LIST (self));

  g_autoptr (OfReview) former = self->review;

  self->review = review != NULL ? of_review_ref (review) : NULL;
}

/* A screen reader would say the focused move again at each new depth. */
static void
show_new_values (OfMoveList *self)
{
  for (int ply = self->last_ply; ply > 0; ply--)
    if (shows_value (self, self->entries[ply].node))
      fill_entry (self, ply, self->entries[ply].node,
                  gtk_widget_is_focus (self->entries[ply].button));
}

void
of_move_list_set_values (OfMoveList *self, OfValues *values, OfScoring scoring)
{
  g_return_if_fail (OF_IS_MOVE_LIST (self));

  self->scoring = scoring;
  if (self->values == values)
    return;
  if (self->values != NULL)
    g_signal_handlers_disconnect_by_data (self->values, self);
  g_set_object (&self->values, values);
  if (values != NULL)
    of_follow (self, values, "changed", show_new_values);
}

static gboolean
scroll_to_current (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  OfMoveList *self = OF_MOVE_LIST (widget);
  GtkWidget *button = self->entries[MAX (self->current_ply, MIN (1, self->last_ply))].button;
  GtkAllocation area;

  /* A new entry has no place until the frame after the one in which it is laid out. */
  if (gtk_widget_get_mapped (button) && gtk_widget_get_height (button) == 0)
    return G_SOURCE_CONTINUE;
  gtk_widget_get_allocation (button, &area);
  gtk_adjustment_clamp_page (self->scroll, area.y - area.height, area.y + 2 * area.height);
  self->scroll_tick = 0;
  return G_SOURCE_REMOVE;
}

static void
keep_current_in_view (OfMoveList *self)
{
  if (self->scroll_tick == 0)
    self->scroll_tick =
        gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_current, NULL, NULL);
}

void
of_move_list_show (OfMoveList *self, OfNode *current)
{
  g_return_if_fail (OF_IS_MOVE_LIST (self));

  gboolean focused = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
  OfNode *node = of_node_line_end (current);
  const OfOpening *opening = of_opening_for_node (current);
  int listed = self->last_ply;
  int shown = self->current_ply;

  gtk_widget_remove_css_class (self->entries[self->current_ply].button, "current");
  self->current_ply = of_node_ply (current);
  self->last_ply = of_node_ply (node);

  /* From the start, so that screen readers meet the entries in the order of play. */
  OfNode *line[OF_MAX_PLIES + 1] = { NULL };
  for (int ply = self->last_ply; ply > 0; ply--, node = node->parent)
    line[ply] = node;
  self->entries[0].node = node;
  for (int ply = 1; ply <= self->last_ply; ply++)
    fill_entry (self, ply, line[ply], FALSE);

  gtk_widget_add_css_class (self->entries[self->current_ply].button, "current");
  if (focused)
    gtk_widget_grab_focus (self->entries[self->current_ply].button);
  for (int ply = self->last_ply + 1; ply <= listed; ply++)
    hide_entry (&self->entries[ply]);
  gtk_label_set_label (self->opening, opening != NULL ? of_opening_title (opening) : "");
  gtk_widget_set_visible (self->placeholder, self->last_ply == 0);
  if (shown != self->current_ply || listed != self->last_ply)
    keep_current_in_view (self);

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    g_simple_action_set_enabled (self->step_actions[i],
                                 self->current_ply != (steps[i].plies < 0 ? 0 : self->last_ply));
}

static gboolean
on_step_key (GtkWidget *widget, GVariant *plies, gpointer data)
{
  OfMoveList *self = OF_MOVE_LIST (widget);

  choose_ply (self, self->current_ply + g_variant_get_int32 (plies));
  return TRUE;
}

static void
on_step_action (OfMoveList *self, GVariant *parameter, GAction *action)
{
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    if (g_str_equal (steps[i].action, g_action_get_name (action)))
      choose_ply (self, self->current_ply + steps[i].plies);
}

void
of_move_list_add_actions (OfMoveList *self, GActionMap *actions)
{
  g_return_if_fail (OF_IS_MOVE_LIST (self));

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    g_action_map_add_action (actions, G_ACTION (self->step_actions[i]));
}

static gboolean
of_move_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  OfMoveList *self = OF_MOVE_LIST (widget);

  return gtk_widget_get_focus_child (widget) == NULL &&
         gtk_widget_grab_focus (self->entries[self->current_ply].button);
}

static void
of_move_list_finalize (GObject *object)
{
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    g_object_unref (OF_MOVE_LIST (object)->step_actions[i]);
  g_clear_pointer (&OF_MOVE_LIST (object)->review, of_review_unref);
  g_clear_object (&OF_MOVE_LIST (object)->values);
  G_OBJECT_CLASS (of_move_list_parent_class)->finalize (object);
}

static void
of_move_list_class_init (OfMoveListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = of_move_list_finalize;
  widget_class->focus = of_move_list_focus;
  node_chosen_signal = g_signal_new ("node-chosen", OF_TYPE_MOVE_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_css_name (widget_class, "movelist");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/outflank/Outflank/of-move-list.ui");
  gtk_widget_class_bind_template_child (widget_class, OfMoveList, grid);
  gtk_widget_class_bind_template_child (widget_class, OfMoveList, scroll);
  gtk_widget_class_bind_template_child (widget_class, OfMoveList, start_button);
  gtk_widget_class_bind_template_child (widget_class, OfMoveList, placeholder);
  gtk_widget_class_bind_template_child (widget_class, OfMoveList, opening);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
  gtk_widget_class_bind_template_callback (widget_class, keep_current_in_view);
}

static void
of_move_list_init (OfMoveList *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->entries[0].button = self->start_button;

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      self->step_actions[i] = g_simple_action_new (steps[i].action, NULL);
      g_signal_connect_object (self->step_actions[i], "activate", G_CALLBACK (on_step_action), self,
                               G_CONNECT_SWAPPED);
    }

  /* Ahead of the scrolled window, which has its own uses for these keys. */
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    for (gsize k = 0; k < G_N_ELEMENTS (steps[i].keys); k++)
      gtk_shortcut_controller_add_shortcut (
          GTK_SHORTCUT_CONTROLLER (keys),
          gtk_shortcut_new_with_arguments (
              gtk_keyval_trigger_new (of_key_mirror (steps[i].keys[k]), 0),
              gtk_callback_action_new (on_step_key, NULL, NULL), "i", steps[i].plies));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
