#include "of-move-list.h"

#include "of-phrases.h"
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

/* One for each ply, made when the line first grows that long. */
typedef struct
{
  GtkWidget *button;
  GtkLabel *number;
  GtkWidget *disc;
  GtkLabel *move;
  OfNode *node;
} Entry;

struct _OfMoveList
{
  AdwBin parent_instance;

  GtkGrid *grid;
  GtkAdjustment *scroll;
  GtkWidget *start_button;
  GtkWidget *placeholder;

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
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9));

  entry->number = g_object_new (GTK_TYPE_LABEL, "width-chars", 2, "xalign", 1.0, "css-classes",
                                (const char *[]){ "dim-label", "numeric", NULL }, NULL);
  entry->disc = g_object_new (ADW_TYPE_BIN, "valign", GTK_ALIGN_CENTER, NULL);
  entry->move = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_box_append (box, GTK_WIDGET (entry->number));
  gtk_box_append (box, entry->disc);
  gtk_box_append (box, GTK_WIDGET (entry->move));

  entry->button = g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, "focus-on-click",
                                FALSE, NULL);
  g_signal_connect_swapped (entry->button, "clicked", G_CALLBACK (on_clicked), self);
  gtk_grid_attach (self->grid, entry->button, 0, 0, 1, 1);
}

static void
fill_entry (OfMoveList *self, int ply, OfNode *node)
{
  Entry *entry = &self->entries[ply];
  OfColor mover = of_node_mover (node);
  int number = of_node_move_number (node);
  g_autofree char *digits = number > 0 ? g_strdup_printf ("%d", number) : NULL;
  g_autofree char *label =
      /* Translators: a move's number, its color and its square. */
      number > 0 ? g_strdup_printf (_("%d, %s, %s"), number, of_color_title (mover),
                                       of_square_name (node->move))
                 : g_strdup (mover == OF_BLACK ? _("Black passes") : _("White passes"));

  if (entry->button == NULL)
    make_entry (self, entry);
  entry->node = node;
  gtk_label_set_label (entry->number, digits != NULL ? digits : "");
  gtk_label_set_label (entry->move, of_move_title (node->move));
  gtk_widget_set_css_classes (
      entry->disc, (const char *[]){ "disc", mover == OF_BLACK ? "black" : "white", NULL });
  of_widget_set_css_class (entry->button, "pass", node->move == OF_PASS);
  of_widget_set_label (entry->button, label);

  GtkGridLayoutChild *cell = GTK_GRID_LAYOUT_CHILD (gtk_layout_manager_get_layout_child (
      gtk_widget_get_layout_manager (GTK_WIDGET (self->grid)), entry->button));
  gtk_grid_layout_child_set_column (cell, mover);
  gtk_grid_layout_child_set_row (cell, (ply - mover + 1) / 2);
  gtk_widget_show (entry->button);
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
  int listed = self->last_ply;

  gtk_widget_remove_css_class (self->entries[self->current_ply].button, "current");
  self->current_ply = of_node_ply (current);
  self->last_ply = of_node_ply (node);

  /* From the start, so that screen readers meet the entries in the order of play. */
  OfNode *line[OF_MAX_PLIES + 1] = { NULL };
  for (int ply = self->last_ply; ply > 0; ply--, node = node->parent)
    line[ply] = node;
  self->entries[0].node = node;
  for (int ply = 1; ply <= self->last_ply; ply++)
    fill_entry (self, ply, line[ply]);

  gtk_widget_add_css_class (self->entries[self->current_ply].button, "current");
  if (focused)
    gtk_widget_grab_focus (self->entries[self->current_ply].button);
  for (int ply = self->last_ply + 1; ply <= listed; ply++)
    gtk_widget_hide (self->entries[ply].button);
  gtk_widget_set_visible (self->placeholder, self->last_ply == 0);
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
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/outflank/Outflank/of-move-list.ui");
  gtk_widget_class_bind_template_child (widget_class, OfMoveList, grid);
  gtk_widget_class_bind_template_child (widget_class, OfMoveList, scroll);
  gtk_widget_class_bind_template_child (widget_class, OfMoveList, start_button);
  gtk_widget_class_bind_template_child (widget_class, OfMoveList, placeholder);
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
          gtk_shortcut_new_with_arguments (gtk_keyval_trigger_new (steps[i].keys[k], 0),
                                           gtk_callback_action_new (on_step_key, NULL, NULL), "i",
                                           steps[i].plies));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
