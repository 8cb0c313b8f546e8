#include "of-training-list.h"

#include "of-day.h"
#include "of-page.h"
#include "of-puzzle.h"
#include "of-trainer.h"
#include "of-training-row.h"
#include "of-widgets.h"

#include <glib/gi18n.h>

enum
{
  /* Mistakes fall due at midnight, perhaps while the list is on show. */
  REFRESH_SECONDS = 60,
};

struct _OfTrainingList
{
  AdwBin parent_instance;

  GtkLabel *warning;
  AdwActionRow *next_row;
  AdwActionRow *course_row;
  AdwActionRow *daily_row;
  AdwActionRow *themes_row;
  AdwActionRow *puzzles_row;
  AdwActionRow *mistakes_row;
  GtkWidget *mistakes_arrow;
  AdwActionRow *black_row;
  AdwActionRow *white_row;

  OfContext *context; /* the page's */
  OfTrainer *trainer;
  guint refresh_source;
};

G_DEFINE_FINAL_TYPE (OfTrainingList, of_training_list, ADW_TYPE_BIN)

static void
show_course (OfTrainingList *self, OfProgress *progress)
{
  int next = of_progress_next_lesson (progress);
  int count = of_lesson_count ();
  int finished = of_progress_count_finished (progress, (OfLessonRange){ 0, count });

  gtk_widget_set_visible (GTK_WIDGET (self->next_row), next >= 0);
  if (next >= 0)
    {
      const OfLesson *lesson = of_lesson_nth (next);
      const char *facts[] = { _ (of_unit_get (lesson->unit)->title),
                              _ (of_lesson_goal (lesson)->title) };

      adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->next_row),
                                     finished == 0 ? _ ("Start the Course") : _ ("Next Lesson"));
      gtk_actionable_set_action_target (GTK_ACTIONABLE (self->next_row), "i", next);
      of_training_row_describe (self->next_row, of_phrase_facts (facts, G_N_ELEMENTS (facts)));
    }
  of_training_row_describe (
      self->course_row,
      g_strdup_printf (ngettext ("%d of %d lesson finished", "%d of %d lessons finished", count),
                       finished, count));
}

static char *
describe_puzzles (OfPuzzleRecord record)
{
  if (record.seen == 0)
    return g_strdup (_ ("Find the winning moves. They get harder as you get better."));
  return g_strdup_printf (
      ngettext ("Level %d of %d · %d solved", "Level %d of %d · %d solved", record.solved),
      of_puzzle_record_level (record), OF_PUZZLE_MAX_EMPTIES - OF_PUZZLE_MIN_EMPTIES + 1,
      record.solved);
}

static char *
describe_mistakes (OfDueCounts counts)
{
  if (counts.due > 0 || counts.waiting > 0)
    return of_due_counts_describe (counts);
  if (counts.learned > 0)
    return g_strdup_printf (ngettext ("%d learned. Review a game to find more.",
                                      "%d learned. Review a game to find more.", counts.learned),
                            counts.learned);
  return g_strdup (_ ("Play the computer, and the moves that cost you most come back here."));
}

/* Only for someone who has one. */
static void
show_repertoire (OfTrainingList *self, AdwActionRow *row, OfColor color)
{
  OfDueCounts counts =
      of_repertoire_count (of_context_get_repertoire (self->context), color, (int) of_day_today ());
  char *text = of_due_counts_describe (counts);

  gtk_widget_set_visible (GTK_WIDGET (row), text != NULL || counts.learned > 0);
  of_training_row_describe (row, text != NULL ? text : g_strdup (_ ("All of it is learned.")));
}

static void
show_progress (OfTrainingList *self)
{
  /* So that the database is not opened until someone looks. */
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  OfProgress *progress = of_trainer_get_progress (self->trainer);
  OfDueCounts mistakes = of_trainer_count_mistakes (self->trainer);
  const GError *error = of_progress_get_error (progress);

  gtk_widget_set_visible (GTK_WIDGET (self->warning), error != NULL);
  if (error != NULL)
    {
      g_autofree char *text =
          g_strdup_printf (_ ("Your progress is not being saved. %s"), error->message);

      gtk_label_set_label (self->warning, text);
    }

  of_training_row_describe (self->puzzles_row,
                            describe_puzzles (of_progress_get_puzzles (progress)));
  of_training_row_describe (self->mistakes_row, describe_mistakes (mistakes));
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (self->mistakes_row), mistakes.due > 0);
  gtk_widget_set_visible (self->mistakes_arrow, mistakes.due > 0);

  show_repertoire (self, self->black_row, OF_BLACK);
  show_repertoire (self, self->white_row, OF_WHITE);
  show_course (self, progress);
}

/* Before the exercise starts, so that its task is announced on the board. */
static void
open_exercise (OfTrainingList *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "train.open", "s", "exercise");
}

static void
on_puzzles_activated (OfTrainingList *self)
{
  open_exercise (self);
  of_trainer_start_puzzles (self->trainer);
}

static void
on_mistakes_activated (OfTrainingList *self)
{
  open_exercise (self);
  if (!of_trainer_start_mistakes (self->trainer))
    gtk_widget_activate_action (GTK_WIDGET (self), "train.back", NULL);
}

static void
on_repertoire_activated (OfTrainingList *self, AdwActionRow *row)
{
  of_page_switch (self, "study");
  gtk_widget_activate_action (GTK_WIDGET (self), "study.drill-repertoire", "s",
                              row == self->black_row ? "black" : "white");
}

static gboolean
refresh (gpointer list)
{
  show_progress (list);
  return G_SOURCE_CONTINUE;
}

static void
of_training_list_map (GtkWidget *widget)
{
  OfTrainingList *self = OF_TRAINING_LIST (widget);

  GTK_WIDGET_CLASS (of_training_list_parent_class)->map (widget);
  of_context_catch_up (self->context); /* so that the latest games' mistakes are among those due */
  self->refresh_source = g_timeout_add_seconds (REFRESH_SECONDS, refresh, self);
  show_progress (self);
}

static void
of_training_list_unmap (GtkWidget *widget)
{
  g_clear_handle_id (&OF_TRAINING_LIST (widget)->refresh_source, g_source_remove);
  GTK_WIDGET_CLASS (of_training_list_parent_class)->unmap (widget);
}

static void
of_training_list_dispose (GObject *object)
{
  OfTrainingList *self = OF_TRAINING_LIST (object);

  g_clear_object (&self->trainer);

  G_OBJECT_CLASS (of_training_list_parent_class)->dispose (object);
}

static void
of_training_list_class_init (OfTrainingListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = of_training_list_dispose;
  widget_class->map = of_training_list_map;
  widget_class->unmap = of_training_list_unmap;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/outflank/Outflank/of-training-list.ui");
  gtk_widget_class_bind_template_child (widget_class, OfTrainingList, warning);
  gtk_widget_class_bind_template_child (widget_class, OfTrainingList, puzzles_row);
  gtk_widget_class_bind_template_child (widget_class, OfTrainingList, mistakes_row);
  gtk_widget_class_bind_template_child (widget_class, OfTrainingList, mistakes_arrow);
  gtk_widget_class_bind_template_child (widget_class, OfTrainingList, black_row);
  gtk_widget_class_bind_template_child (widget_class, OfTrainingList, white_row);
  gtk_widget_class_bind_template_child (widget_class, OfTrainingList, next_row);
  gtk_widget_class_bind_template_child (widget_class, OfTrainingList, course_row);
  gtk_widget_class_bind_template_child (widget_class, OfTrainingList, daily_row);
  gtk_widget_class_bind_template_child (widget_class, OfTrainingList, themes_row);
  gtk_widget_class_bind_template_callback (widget_class, on_puzzles_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_mistakes_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_repertoire_activated);
}

static void
of_training_list_init (OfTrainingList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  of_training_row_name (self->themes_row, adw_action_row_get_subtitle (self->themes_row));
}

void
of_training_list_set_up (OfTrainingList *self, OfContext *context)
{
  self->context = context;
  of_bind (of_context_get_daily (context), "summary", self->daily_row, "subtitle");
  self->trainer = g_object_ref (of_context_get_trainer (context));
  g_signal_connect_object (of_trainer_get_progress (self->trainer), "notify",
                           G_CALLBACK (show_progress), self, G_CONNECT_SWAPPED);
}
