#include "of-help-window.h"

#include "of-board-renderer.h"
#include "of-help-topics.h"

enum
{
  DIAGRAM_SIZE = 220,
  TEXT_WIDTH_CHARS = 26,
};

struct _OfHelpWindow
{
  AdwWindow parent_instance;

  GtkFlowBox *rules;
  GtkFlowBox *tips;
};

G_DEFINE_FINAL_TYPE (OfHelpWindow, of_help_window, ADW_TYPE_WINDOW)

static void
draw_diagram (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();
  OfBoardScene *scene = data;

  scene->style.dark = adw_style_manager_get_dark (manager);
  scene->style.high_contrast = adw_style_manager_get_high_contrast (manager);
  of_board_render (cr, scene, MIN (width, height));
}

static GtkWidget *
create_diagram (const OfHelpTopic *topic)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                                  "content-width", DIAGRAM_SIZE, "content-height", DIAGRAM_SIZE,
                                  "halign", GTK_ALIGN_CENTER, "margin-bottom", 6, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_diagram,
                                  g_memdup2 (&topic->diagram, sizeof topic->diagram), g_free);
  gtk_accessible_update_property (GTK_ACCESSIBLE (area), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  topic->description, -1);
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), area, G_CONNECT_SWAPPED);
  return area;
}

static GtkWidget *
create_label (const char *text, const char *css_class)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "justify", GTK_JUSTIFY_CENTER, "max-width-chars", TEXT_WIDTH_CHARS, NULL);

  gtk_widget_add_css_class (label, css_class);
  return label;
}

/* A card takes the focus, so that the arrow keys have a screen reader read the topics in turn. */
static GtkWidget *
create_card (const OfHelpTopic *topic)
{
  GtkWidget *card = gtk_flow_box_child_new ();
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                              "margin-top", 15, "margin-bottom", 15, "margin-start", 15,
                              "margin-end", 15, NULL);
  g_autofree char *spoken = g_strjoin ("\n", topic->text, topic->description, NULL);

  gtk_box_append (box, create_diagram (topic));
  gtk_box_append (box, create_label (topic->title, "heading"));
  gtk_box_append (box, create_label (topic->text, "body"));
  gtk_flow_box_child_set_child (GTK_FLOW_BOX_CHILD (card), GTK_WIDGET (box));
  gtk_widget_add_css_class (card, "card");
  gtk_accessible_update_property (GTK_ACCESSIBLE (card), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  topic->title, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken, -1);
  return card;
}

/* Lets the arrow keys carry on from the rules into the tips, and back. It goes by the card
 * that has the focus, because GTK 4.8 reports a failed Up as Down. */
static gboolean
on_keynav_failed (OfHelpWindow *self, GtkDirectionType direction, GtkFlowBox *box)
{
  GtkWidget *focus = gtk_widget_get_focus_child (GTK_WIDGET (box));
  bool near_top = focus != NULL && gtk_flow_box_child_get_index (GTK_FLOW_BOX_CHILD (focus)) <
                                       (int) gtk_flow_box_get_max_children_per_line (box);
  GtkFlowBoxChild *card = NULL;

  if (box == self->rules && !near_top)
    card = gtk_flow_box_get_child_at_index (self->tips, 0);
  else if (box == self->tips && near_top)
    card = gtk_flow_box_get_child_at_index (self->rules, OF_TOPIC_FIRST_TIP - 1);
  return card != NULL && gtk_widget_child_focus (GTK_WIDGET (card), direction);
}

static void
of_help_window_class_init (OfHelpWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/outflank/Outflank/of-help-window.ui");
  gtk_widget_class_bind_template_child (widget_class, OfHelpWindow, rules);
  gtk_widget_class_bind_template_child (widget_class, OfHelpWindow, tips);
  gtk_widget_class_bind_template_callback (widget_class, on_keynav_failed);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
of_help_window_init (OfHelpWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (OfTopic id = 0; id < OF_TOPIC_COUNT; id++)
    {
      OfHelpTopic topic = of_help_topic_get (id);

      gtk_flow_box_append (id < OF_TOPIC_FIRST_TIP ? self->rules : self->tips,
                           create_card (&topic));
    }
}

GtkWindow *
of_help_window_new (GtkWindow *parent)
{
  return g_object_new (OF_TYPE_HELP_WINDOW, "transient-for", parent, NULL);
}
