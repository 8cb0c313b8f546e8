#include "of-departure-box.h"

#include "of-departure.h"
#include "of-widgets.h"

struct _OfDepartureBox
{
  GtkBox parent_instance;

  GtkButton *buttons[2]; /* by the repertoire's colour */
  OfStudy *study;
  OfRepertoire *repertoire;
};

G_DEFINE_FINAL_TYPE (OfDepartureBox, of_departure_box, GTK_TYPE_BOX)

/* In the user's own game only their colour matters. */
static OfNode *
find_departure (OfDepartureBox *self, OfColor color)
{
  OfStudyState state = of_study_get_state (self->study);

  if (of_study_get_review (self->study) == NULL || (state.has_learner && state.learner != color))
    return NULL;
  return of_departure_find (self->repertoire, state.game, color);
}

static void
refresh (OfDepartureBox *self)
{
  for (OfColor color = OF_BLACK; color <= OF_WHITE; color++)
    {
      const OfNode *node = find_departure (self, color);
      GtkButton *button = self->buttons[color];

      gtk_widget_set_visible (GTK_WIDGET (button), node != NULL);
      if (node == NULL)
        continue;

      g_autofree char *text = of_departure_describe (self->repertoire, node, color);

      gtk_label_set_label (GTK_LABEL (gtk_button_get_child (button)), text);
      of_widget_set_label (GTK_WIDGET (button), text);
    }
}

/* To the position in which the user has to choose. */
static void
on_clicked (OfDepartureBox *self, GtkButton *button)
{
  OfColor color = button == self->buttons[OF_BLACK] ? OF_BLACK : OF_WHITE;
  OfNode *node = find_departure (self, color);

  if (node != NULL)
    of_study_go_to (self->study, of_node_mover (node) == color ? node->parent : node);
}

void
of_departure_box_set_up (OfDepartureBox *self, OfContext *context)
{
  self->study = g_object_ref (of_context_get_study (context));
  self->repertoire = g_object_ref (of_context_get_repertoire (context));
  of_follow (self, self->study, "notify::scene", refresh);
  of_follow (self, of_study_get_review_task (self->study), "notify::review", refresh);
  of_follow (self, self->repertoire, "notify::moves", refresh);
  refresh (self);
}

static void
of_departure_box_finalize (GObject *object)
{
  g_clear_object (&OF_DEPARTURE_BOX (object)->study);
  g_clear_object (&OF_DEPARTURE_BOX (object)->repertoire);
  G_OBJECT_CLASS (of_departure_box_parent_class)->finalize (object);
}

static void
of_departure_box_class_init (OfDepartureBoxClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = of_departure_box_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "departurebox");
}

static void
of_departure_box_init (OfDepartureBox *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  for (OfColor color = OF_BLACK; color <= OF_WHITE; color++)
    {
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, NULL);

      self->buttons[color] = g_object_new (GTK_TYPE_BUTTON, "child", label, "has-frame", FALSE,
                                           "focus-on-click", FALSE, "visible", FALSE, NULL);
      of_follow (self, self->buttons[color], "clicked", on_clicked);
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->buttons[color]));
    }
}
