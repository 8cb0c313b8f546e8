/* Ways to do an exercise from a test. */

#pragma once

#include "of-exercise.h"
#include "playing.h"

enum
{
  NOT_GRADED = -1,
};

typedef struct
{
  OfExercise *exercise;
  GPtrArray *heard;
  int grade; /* an OfGrade, or NOT_GRADED */
} Sitting;

/* Takes `exercise`, starts it without pauses, and waits for the task. */
Sitting *sit (OfExercise *exercise);
void sitting_free (Sitting *sitting);

OfBoard board_of (OfExercise *exercise);

/* Activates `move` and waits for what comes of it. */
OfExerciseState attempt (OfExercise *exercise, OfSquare move);

/* What `move` is worth, by the reference solver. */
int true_value (OfBoard board, OfSquare move, OfScoring scoring);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Sitting, sitting_free)
