#include "of-trainer.h"

#include "of-count-exercise.h"
#include "of-counting.h"
#include "of-day.h"
#include "of-lesson-exercise.h"
#include "of-picture-exercise.h"
#include "of-puzzle-exercise.h"
#include "of-retry.h"
#include "of-theme-exercise.h"

#include <glib/gi18n.h>

struct _OfTrainer
{
  OfActivity parent_instance;

  OfWorker *worker;
  GSettings *settings;
  OfProgress *progress;

  OfCourse course;
  OfExercise *exercise; /* the guest */
  gboolean graded;
  int lesson;
  OfBoard mistake;

  OfThemeOrder order; /* of the latest themed puzzle */
  OfExercise *spare;  /* another like it, made while that is being solved; or NULL */
};

G_DEFINE_FINAL_TYPE (OfTrainer, of_trainer, OF_TYPE_ACTIVITY)

static guint name_game_signal;

static int
today (void)
{
  return (int) of_day_today ();
}

static gboolean
is_done (OfTrainer *self)
{
  return of_exercise_get_state (self->exercise) == OF_EXERCISE_DONE;
}

static void
of_trainer_guest_changed (OfActivity *activity)
{
  OfTrainer *self = OF_TRAINER (activity);

  if (self->course == OF_COURSE_LESSONS && is_done (self))
    of_progress_finish_lesson (self->progress, of_lesson_nth (self->lesson));
}

static void
of_trainer_publish (OfActivity *activity)
{
  OfTrainer *self = OF_TRAINER (activity);
  gboolean preparing = of_exercise_get_state (self->exercise) == OF_EXERCISE_PREPARING;

  of_publish_text (
      self, "task",
      g_strdup (preparing ? _ ("Setting up…") : of_exercise_get_task (self->exercise)));
  of_publish_flag (self, "can-leave", is_done (self) || of_trainer_has_next (self));
  of_publish_flag (self, "can-step-back", of_exercise_can_step (self->exercise, -1));
  of_publish_flag (self, "can-step-forward", of_exercise_can_step (self->exercise, 1));
}

static void
on_graded (OfTrainer *self, OfGrade grade)
{
  self->graded = TRUE;
  if (self->course == OF_COURSE_PUZZLES)
    of_progress_grade_puzzle (self->progress, grade);
  else if (self->course == OF_COURSE_THEME && grade != OF_GRADE_MISSED)
    of_progress_solve_theme (self->progress, self->order.theme);
  else if (self->course == OF_COURSE_MISTAKES)
    of_progress_grade_mistake (self->progress, self->mistake, grade, today ());
}

/* Takes `exercise` and `heading`. */
static void
begin (OfTrainer *self, OfCourse course, OfExercise *exercise, char *heading)
{
  of_activity_set_guest (OF_ACTIVITY (self), exercise);
  g_object_unref (exercise);
  self->course = course;
  self->exercise = exercise;
  self->graded = FALSE;

  of_follow (self, exercise, "graded", on_graded);
  of_publish_text (self, "heading", heading);
  of_activity_changed (OF_ACTIVITY (self));
  of_exercise_start (exercise);
}

void
of_trainer_start_lesson (OfTrainer *self, int index)
{
  g_return_if_fail (index >= 0 && index < of_lesson_count ());

  const OfLesson *lesson = of_lesson_nth (index);
  OfLessonRange unit = of_unit_lessons (lesson->unit);

  self->lesson = index;
  begin (self, OF_COURSE_LESSONS, of_lesson_exercise_new (self->worker, lesson),
         /* Translators: a unit's title, a lesson's place in it, and the lesson's title. */
         g_strdup_printf (_ ("%s · %d of %d · %s"), _ (of_unit_get (lesson->unit)->title),
                          index - unit.first + 1, unit.end - unit.first,
                          _ (of_lesson_goal (lesson)->title)));
}

static const OfLevel *
opponent_in (const OfLesson *lesson)
{
  return lesson->goal == OF_GOAL_GAME ? of_unit_level (of_unit_get (lesson->unit)) : NULL;
}

const OfLevel *
of_trainer_get_opponent (OfTrainer *self)
{
  if (self->exercise == NULL || self->course != OF_COURSE_LESSONS || is_done (self))
    return NULL;
  return opponent_in (of_lesson_nth (self->lesson));
}

const char *
of_trainer_get_mission (OfTrainer *self)
{
  g_return_val_if_fail (of_trainer_get_opponent (self) != NULL, NULL);

  return _ (of_unit_get (of_lesson_nth (self->lesson)->unit)->mission);
}

void
of_trainer_note_game (OfTrainer *self, const OfLevel *level)
{
  if (of_trainer_get_opponent (self) == level)
    {
      of_picture_exercise_end_game (OF_PICTURE_EXERCISE (self->exercise));
      return;
    }

  int next = of_progress_next_lesson (self->progress);
  if (next >= 0 && opponent_in (of_lesson_nth (next)) == level)
    of_progress_finish_lesson (self->progress, of_lesson_nth (next));
}

static OfScoring
chosen_scoring (OfTrainer *self)
{
  return g_settings_get_boolean (self->settings, "empties-to-winner") ? OF_SCORING_WINNER
                                                                      : OF_SCORING_DISCS;
}

static const struct
{
  const char *nick;
  const char *title;
} levels[OF_THEME_LEVELS] = {
  { "easy", NC_ ("puzzle level", "Easy") },
  { "medium", NC_ ("puzzle level", "Medium") },
  { "hard", NC_ ("puzzle level", "Hard") },
};

static int
chosen_level (OfTrainer *self)
{
  g_autofree char *nick = g_settings_get_string (self->settings, "puzzle-level");
  int level = OF_THEME_LEVELS;

  while (level > 1 && !g_str_equal (levels[level - 1].nick, nick))
    level--;
  return level;
}

static OfExercise *
new_themed_exercise (OfTrainer *self)
{
  OfThemeOrder order = self->order;

  order.random.state = (guint64) g_random_int () << 32 | g_random_int ();
  if (of_theme_is_counting (order.theme))
    return of_count_exercise_new (of_counting_generate (order.random, 2 * order.level));
  return of_theme_exercise_new (self->worker, order);
}

void
of_trainer_start_theme (OfTrainer *self, const OfTheme *theme)
{
  OfThemeOrder order = { theme, chosen_level (self), .scoring = chosen_scoring (self) };

  if (order.theme != self->order.theme || order.level != self->order.level ||
      order.scoring != self->order.scoring)
    g_clear_object (&self->spare);
  self->order = order;

  const char *facts[] = { _ (theme->title),
                          g_dpgettext2 (NULL, "puzzle level", levels[order.level - 1].title) };
  begin (self, OF_COURSE_THEME, self->spare != NULL ? self->spare : new_themed_exercise (self),
         of_phrase_facts (facts, G_N_ELEMENTS (facts)));
  self->spare = new_themed_exercise (self);
}

void
of_trainer_start_puzzles (OfTrainer *self)
{
  OfPuzzleRecord record = of_progress_get_puzzles (self->progress);
  int empties = of_puzzle_record_empties (record);
  OfScoring scoring = chosen_scoring (self);

  begin (self, OF_COURSE_PUZZLES,
         of_puzzle_exercise_new (self->worker, of_puzzle_record_random (record), empties, scoring),
         g_strdup_printf (
             ngettext ("Puzzle %d · %d empty square", "Puzzle %d · %d empty squares", empties),
             record.seen + 1, empties));
}

static char *
write_mistake_heading (OfTrainer *self, const OfVerdict *mistake)
{
  int due = of_trainer_count_mistakes (self).due;
  g_autofree char *line = of_progress_write_game (self->progress, mistake->position.board);
  g_autofree char *game = NULL;
  g_autofree char *place =
      g_strdup_printf (ngettext ("Move %d of one of your games · %d left today",
                                 "Move %d of one of your games · %d left today", due),
                       mistake->number, due);

  g_signal_emit (self, name_game_signal, 0, line, mistake->position.side, &game);
  return g_strjoin ("\n", place, game, NULL);
}

gboolean
of_trainer_start_mistakes (OfTrainer *self)
{
  OfVerdict mistake;
  OfVerdict before;

  if (!of_progress_find_due_mistake (self->progress, today (), &mistake))
    return FALSE;

  OfExercise *exercise =
      of_mistake_is_played_out (&mistake)
          ? of_puzzle_exercise_new_at (self->worker, mistake.position, mistake.scoring)
          : OF_EXERCISE (of_retry_new (self->worker, &mistake, TRUE));

  self->mistake = mistake.position.board;
  if (of_progress_find_move_before (self->progress, self->mistake, &before))
    of_exercise_lead_in (exercise, before.position, before.played.move);
  begin (self, OF_COURSE_MISTAKES, exercise, write_mistake_heading (self, &mistake));
  return TRUE;
}

gboolean
of_trainer_has_next (OfTrainer *self)
{
  switch (self->course)
    {
    case OF_COURSE_LESSONS:
      return self->lesson + 1 < of_lesson_count ();
    case OF_COURSE_MISTAKES:
      return of_trainer_count_mistakes (self).due > (self->graded ? 0 : 1);
    default:
      return TRUE;
    }
}

gboolean
of_trainer_next (OfTrainer *self)
{
  g_return_val_if_fail (self->exercise != NULL, FALSE);

  if (!of_trainer_has_next (self))
    return FALSE;
  switch (self->course)
    {
    case OF_COURSE_LESSONS:
      of_trainer_start_lesson (self, self->lesson + 1);
      return TRUE;
    case OF_COURSE_THEME:
      of_trainer_start_theme (self, self->order.theme);
      return TRUE;
    case OF_COURSE_MISTAKES:
      if (!self->graded)
        on_graded (self, OF_GRADE_MISSED);
      return of_trainer_start_mistakes (self);
    default:
      if (!self->graded)
        of_progress_skip_puzzle (self->progress);
      of_trainer_start_puzzles (self);
      return TRUE;
    }
}

void
of_trainer_collect (OfTrainer *self, const OfGame *game, OfColor color, gboolean with_endgame,
                    const OfReview *review)
{
  if (review == NULL || !of_review_is_complete (review) ||
      !of_review_matches (review, of_game_get_end (game), of_game_get_scoring (game)))
    return;
  of_progress_add_mistakes (self->progress, review, color, of_game_get_given (game), today ());
  if (with_endgame)
    of_progress_add_endgame (self->progress, review, color, of_game_get_given (game), today ());
}

OfDueCounts
of_trainer_count_mistakes (OfTrainer *self)
{
  return of_progress_count_mistakes (self->progress, today ());
}

OfProgress *
of_trainer_get_progress (OfTrainer *self)
{
  return self->progress;
}

OfExercise *
of_trainer_get_exercise (OfTrainer *self)
{
  return self->exercise;
}

OfCourse
of_trainer_get_course (OfTrainer *self)
{
  return self->course;
}

OfTrainer *
of_trainer_new (OfWorker *worker, OfJournal *journal, GSettings *settings)
{
  OfTrainer *self = g_object_new (OF_TYPE_TRAINER, NULL);

  self->worker = g_object_ref (worker);
  self->settings = g_object_ref (settings);
  self->progress = of_progress_new (journal);
  return self;
}

static void
of_trainer_finalize (GObject *object)
{
  OfTrainer *self = OF_TRAINER (object);

  g_clear_object (&self->spare);
  g_object_unref (self->worker);
  g_object_unref (self->progress);
  g_object_unref (self->settings);
  G_OBJECT_CLASS (of_trainer_parent_class)->finalize (object);
}

static void
of_trainer_class_init (OfTrainerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = of_trainer_finalize;
  OF_ACTIVITY_CLASS (klass)->guest_changed = of_trainer_guest_changed;
  OF_ACTIVITY_CLASS (klass)->publish = of_trainer_publish;
  name_game_signal = g_signal_new ("name-game", OF_TYPE_TRAINER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_STRING, 2, G_TYPE_STRING, G_TYPE_INT);
  of_class_add_properties (klass, G_TYPE_STRING, "heading", "task", NULL);
  of_class_add_properties (klass, G_TYPE_BOOLEAN, "can-leave", "can-step-back", "can-step-forward",
                           NULL);
}

static void
of_trainer_init (OfTrainer *self)
{
}
