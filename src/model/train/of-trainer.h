/* Chooses each exercise, which is its guest, and enters the result in the player's progress.
 *
 * Properties:
 *   heading    Where the exercise stands in its course: "Corners · 2 of 12 · Take Corners".
 *   task
 *   can-leave  It is done, or there is another to skip to.
 *   can-step-back, can-step-forward
 *
 * Signal:
 *   char *name-game (const char *line, int you)  Asks who played a mistake's game, where and when.
 */

#pragma once

#include "of-progress.h"
#include "of-worker.h"

#define OF_TYPE_TRAINER (of_trainer_get_type ())
G_DECLARE_FINAL_TYPE (OfTrainer, of_trainer, OF, TRAINER, OfActivity)

typedef enum
{
  OF_COURSE_LESSONS,
  OF_COURSE_THEME,
  OF_COURSE_PUZZLES,
  OF_COURSE_MISTAKES,
} OfCourse;

OfTrainer *of_trainer_new (OfWorker *worker, OfJournal *journal, GSettings *settings);

OfProgress *of_trainer_get_progress (OfTrainer *self);

/* Takes up the mistakes of `color`, if `review` is a complete one of the game's main line.
 * `with_endgame` adds of_progress_add_endgame(). */
void of_trainer_collect (OfTrainer *self, const OfGame *game, OfColor color, gboolean with_endgame,
                         const OfReview *review);

OfDueCounts of_trainer_count_mistakes (OfTrainer *self);

void of_trainer_start_lesson (OfTrainer *self, int index);

/* The opponent in the game that the lesson on show asks for, or NULL if none is asked for. */
const OfLevel *of_trainer_get_opponent (OfTrainer *self);

/* What to try in that game. */
const char *of_trainer_get_mission (OfTrainer *self);

/* A game against `level` has been played to its end. That finishes the lesson on show, or else
 * the next one, if it asks for such a game. */
void of_trainer_note_game (OfTrainer *self, const OfLevel *level);

/* At the level that the key "puzzle-level" names. */
void of_trainer_start_theme (OfTrainer *self, const OfTheme *theme);

/* Sets the same puzzle until it has been graded or skipped. */
void of_trainer_start_puzzles (OfTrainer *self);

/* FALSE if none is due. */
gboolean of_trainer_start_mistakes (OfTrainer *self);

/* Leaves the exercise, finished or not, for the next of its course. A mistake that is skipped
 * counts as missed. FALSE if there is none. */
gboolean of_trainer_has_next (OfTrainer *self);
gboolean of_trainer_next (OfTrainer *self);

/* NULL before the first. */
OfExercise *of_trainer_get_exercise (OfTrainer *self);

OfCourse of_trainer_get_course (OfTrainer *self);
