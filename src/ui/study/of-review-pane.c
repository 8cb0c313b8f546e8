#include "of-review-pane.h"

#include "of-story-box.h"
#include "of-study-phrases.h"
#include "of-value-graph.h"
#include "of-widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWidget *row;
  GtkWidget *explain;
  GtkWidget *disc;
  GtkLabel *move;
  GtkLabel *title;
  GtkLabel *mark; /* in place of a title that does not fit */
  GtkLabel *loss;
  GtkWidget *retry;
} Point;

struct _OfReviewPane
{
  AdwBin parent_instance;

  GtkWidget *start_button;
  GtkWidget *stop_button;
  GtkWidget *details_button;
  GtkWidget *report_button;
  OfStoryBox *story_box;
  GtkLabel *standing;
  OfValueGraph *graph;
  GtkProgressBar *progress;
  GtkBox *point_box;
  GtkWidget *no_points;

  OfStudy *study;
  OfTutor *tutor;
  Point points[OF_MAX_TURNING_POINTS];
};

G_DEFINE_FINAL_TYPE (OfReviewPane, of_review_pane, ADW_TYPE_BIN)

static void
fill_point (Point *point, const OfVerdict *verdict, gboolean current)
{
  const char *square = of_square_name (verdict->played.move);
  g_autofree char *loss = of_verdict_loss_to_text (verdict);
  g_autofree char *move = g_strdup_printf ("%d %s", verdict->number, square);
  g_autofree char *figure = g_strconcat ("−", loss, NULL);
  const char *classes[] = { "verdict", of_label_name (verdict->label), NULL };
  g_autofree char *name =
      of_phrase_numbered_move (verdict->number, verdict->position.side, verdict->played.move);
  g_autofree char *judgement = of_verdict_title (verdict);
  /* Translators: for example "Turning point 23, Black, c4: Blunder, discs lost 14". */
  g_autofree char *label =
      g_strdup_printf (_ ("Turning point %s: %s, discs lost %s"), name, judgement, loss);
  g_autofree char *retry = g_strdup_printf (_ ("Try Move %d Again"), verdict->number);

  gtk_label_set_label (point->move, move);
  gtk_label_set_label (point->title, of_label_title (verdict->label));
  gtk_label_set_label (point->mark, of_verdict_mark (verdict));
  gtk_label_set_label (point->loss, figure);
  gtk_widget_set_css_classes (GTK_WIDGET (point->title), classes);
  gtk_widget_set_css_classes (GTK_WIDGET (point->mark), classes);
  of_disc_set_color (point->disc, verdict->position.side);
  of_widget_set_css_class (point->explain, "current", current);
  of_widget_set_tooltip (point->explain, judgement);
  of_widget_set_label (point->explain, label);
  of_widget_set_tooltip (point->retry, retry);
  of_widget_set_label (point->retry, retry);
}

static void
refresh (OfReviewPane *self)
{
  OfReviewTask *task = of_study_get_review_task (self->study);
  gboolean brief = of_tutor_is_brief (self->tutor);
  gboolean has_review = of_study_get_review (self->study) != NULL;
  OfReview *review = brief ? NULL : of_study_get_review (self->study); /* for its numbers */
  OfTurningPoints points =
      brief ? (OfTurningPoints){ 0 } : of_study_get_turning_points (self->study);
  OfNode *node = of_study_get_node (self->study);
  gboolean running = of_review_task_is_running (task);
  int ply = of_study_get_reviewed_ply (self->study);
  double value;
  gboolean exact;
  g_autofree char *standing = review != NULL && ply == of_node_ply (node) &&
                                      of_review_get_value (review, ply, &value, &exact)
                                  ? of_phrase_standing (value, exact)
                                  : NULL;
  const char *facts[] = { standing,
                          standing != NULL ? of_review_task_find_source (task, ply) : NULL };
  g_autofree char *caption = of_phrase_facts (facts, G_N_ELEMENTS (facts));

  gtk_label_set_label (self->standing, caption);
  gtk_widget_set_visible (GTK_WIDGET (self->standing), standing != NULL);
  gtk_widget_set_visible (self->start_button,
                          !running && (!has_review || of_study_can_review (self->study)));
  gtk_widget_set_visible (self->stop_button, running);
  gtk_widget_set_visible (self->details_button, has_review && of_tutor_has_story (self->tutor));
  gtk_widget_set_visible (self->report_button, review != NULL && !running);
  gtk_widget_set_visible (GTK_WIDGET (self->graph), review != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), running);
  gtk_widget_set_visible (self->no_points,
                          review != NULL && of_review_is_complete (review) && points.count == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->point_box), points.count > 0);
  gtk_progress_bar_set_fraction (self->progress, of_review_task_get_progress (task));
  of_value_graph_show (self->graph, review, ply);

  for (int i = 0; i < OF_MAX_TURNING_POINTS; i++)
    {
      gtk_widget_set_visible (self->points[i].row, i < points.count);
      if (i < points.count)
        fill_point (&self->points[i], of_review_get_verdict (review, points.plies[i]),
                    of_study_get_reviewed_node (self->study, points.plies[i] + 1) == node);
    }
}

static void
on_ply_chosen (OfReviewPane *self, int ply)
{
  of_study_go_to (self->study, of_study_get_reviewed_node (self->study, ply));
}

static void
on_point_clicked (OfReviewPane *self, GtkWidget *button)
{
  OfTurningPoints points = of_study_get_turning_points (self->study);

  for (int i = 0; i < points.count; i++)
    {
      if (button != self->points[i].retry && button != self->points[i].explain)
        continue;
      of_study_go_quietly_to (self->study,
                              of_study_get_reviewed_node (self->study, points.plies[i] + 1));
      (button == self->points[i].retry ? of_tutor_retry : of_tutor_explain) (self->tutor);
    }
}

static void
make_point (OfReviewPane *self, Point *point, GtkSizeGroup *moves, GtkSizeGroup *titles,
            GtkSizeGroup *losses)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  AdwSqueezer *verdict = g_object_new (ADW_TYPE_SQUEEZER, "hexpand", TRUE, NULL);

  point->disc = g_object_new (ADW_TYPE_BIN, "valign", GTK_ALIGN_CENTER, NULL);
  point->move = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "margin-end", 3, NULL);
  gtk_size_group_add_widget (moves, GTK_WIDGET (point->move));
  point->title = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL);
  gtk_size_group_add_widget (titles, GTK_WIDGET (point->title));
  point->mark = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL);
  of_label_keep_order (point->mark);
  adw_squeezer_add (verdict, GTK_WIDGET (point->title));
  adw_squeezer_add (verdict, GTK_WIDGET (point->mark));
  point->loss = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, NULL);
  gtk_size_group_add_widget (losses, GTK_WIDGET (point->loss));
  of_label_keep_order (point->loss);
  gtk_box_append (box, point->disc);
  gtk_box_append (box, GTK_WIDGET (point->move));
  gtk_box_append (box, GTK_WIDGET (verdict));
  gtk_box_append (box, GTK_WIDGET (point->loss));

  point->explain = g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, "hexpand", TRUE,
                                 "focus-on-click", FALSE, NULL);
  point->retry = g_object_new (GTK_TYPE_BUTTON, "icon-name", "view-refresh-symbolic", "has-frame",
                               FALSE, NULL);
  point->row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_box_append (GTK_BOX (point->row), point->explain);
  gtk_box_append (GTK_BOX (point->row), point->retry);
  gtk_box_append (self->point_box, point->row);
  g_signal_connect_swapped (point->explain, "clicked", G_CALLBACK (on_point_clicked), self);
  g_signal_connect_swapped (point->retry, "clicked", G_CALLBACK (on_point_clicked), self);
}

void
of_review_pane_set_study (OfReviewPane *self, OfStudy *study, OfTutor *tutor)
{
  g_return_if_fail (OF_IS_REVIEW_PANE (self) && self->study == NULL);

  self->study = g_object_ref (study);
  self->tutor = g_object_ref (tutor);
  of_story_box_set_up (self->story_box, study, tutor);
  of_follow (self, tutor, "notify::brief", refresh);
  of_follow (self, study, "notify::scene", refresh);
  of_follow (self, of_study_get_review_task (study), "notify::review", refresh);
  refresh (self);
}

static void
of_review_pane_finalize (GObject *object)
{
  g_clear_object (&OF_REVIEW_PANE (object)->study);
  g_clear_object (&OF_REVIEW_PANE (object)->tutor);
  G_OBJECT_CLASS (of_review_pane_parent_class)->finalize (object);
}

static void
of_review_pane_class_init (OfReviewPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = of_review_pane_finalize;
  g_type_ensure (OF_TYPE_STORY_BOX);
  g_type_ensure (OF_TYPE_VALUE_GRAPH);

  gtk_widget_class_set_css_name (widget_class, "reviewpane");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/outflank/Outflank/of-review-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, OfReviewPane, start_button);
  gtk_widget_class_bind_template_child (widget_class, OfReviewPane, stop_button);
  gtk_widget_class_bind_template_child (widget_class, OfReviewPane, details_button);
  gtk_widget_class_bind_template_child (widget_class, OfReviewPane, story_box);
  gtk_widget_class_bind_template_child (widget_class, OfReviewPane, report_button);
  gtk_widget_class_bind_template_child (widget_class, OfReviewPane, standing);
  gtk_widget_class_bind_template_child (widget_class, OfReviewPane, graph);
  gtk_widget_class_bind_template_child (widget_class, OfReviewPane, progress);
  gtk_widget_class_bind_template_child (widget_class, OfReviewPane, point_box);
  gtk_widget_class_bind_template_child (widget_class, OfReviewPane, no_points);
  gtk_widget_class_bind_template_callback (widget_class, on_ply_chosen);
}

static void
of_review_pane_init (OfReviewPane *self)
{
  g_autoptr (GtkSizeGroup) moves = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  g_autoptr (GtkSizeGroup) titles = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  g_autoptr (GtkSizeGroup) losses = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);

  gtk_widget_init_template (GTK_WIDGET (self));
  of_widget_set_label (self->start_button, _ ("Review This Line"));
  for (int i = 0; i < OF_MAX_TURNING_POINTS; i++)
    make_point (self, &self->points[i], moves, titles, losses);
}
