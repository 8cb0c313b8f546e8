/* A position with a task: a lesson, a puzzle, or a mistake to try again. Nothing that it hands out
 * gives the answer away before the player finds it or asks for hints.
 *
 * Hints are the idea, then the square, then the line, and begin again in each new position.
 * Proceeding acknowledges a pass, takes back a wrong move, or starts again after a failure.
 *
 * Signal:
 *   graded (OfGrade grade)  Once: at the first slip, or else at the end.
 */

#pragma once

#include "of-activity.h"

typedef enum
{
  OF_EXERCISE_PREPARING, /* there is no position yet */
  OF_EXERCISE_FAILED,    /* nor could one be made */
  OF_EXERCISE_ASKING,
  OF_EXERCISE_WAITING, /* for the judgement of a move, or the reply to it */
  OF_EXERCISE_PASSING, /* the player must acknowledge a pass */
  OF_EXERCISE_MISSED,  /* a wrong move is on the board, with its refutation */
  OF_EXERCISE_DONE,
} OfExerciseState;

typedef enum
{
  OF_GRADE_MISSED, /* a wrong move, or a hint that showed the square */
  OF_GRADE_HELPED, /* with hints that gave only the idea */
  OF_GRADE_CLEAN,
} OfGrade;

/* The three steps of a hint. */
typedef struct
{
  char *idea;
  OfLine line;  /* starts with the move */
  char *sequel; /* what comes of the line, or NULL */
} OfAdvice;

#define OF_TYPE_EXERCISE (of_exercise_get_type ())
G_DECLARE_DERIVABLE_TYPE (OfExercise, of_exercise, OF, EXERCISE, OfActivity)

/* The kinds of exercise fill these in, and answer through of-exercise-private.h. */
struct _OfExerciseClass
{
  OfActivityClass parent_class;

  void (*start) (OfExercise *self);

  /* `move` is legal in the position on show, and may be a pass. */
  void (*judge) (OfExercise *self, OfSquare move);

  OfAdvice (*advise) (OfExercise *self);

  /* By default, through the line that follows a wrong move or the last one. */
  gboolean (*can_step) (OfExercise *self, int direction);
  void (*step) (OfExercise *self, int direction);
};

/* Before it starts: its position comes from `move` in `before`, which is then the last move. */
void of_exercise_lead_in (OfExercise *self, OfPosition before, OfSquare move);

/* Call it once, after connecting to the signals. The task comes with an OF_MESSAGE_TASK. */
void of_exercise_start (OfExercise *self);

OfExerciseState of_exercise_get_state (OfExercise *self);

/* These mean something once it is no longer being prepared. */
const OfNode *of_exercise_get_node (OfExercise *self);
OfPlayers of_exercise_get_players (OfExercise *self);
const char *of_exercise_get_task (OfExercise *self);

/* Goes back to the last question, and says `text`, which it takes. */
void of_exercise_take_back (OfExercise *self, OfMessageKind kind, char *text);

/* Steps through the line that follows a wrong move, or the last one. `direction` is 1 or -1. */
gboolean of_exercise_can_step (OfExercise *self, int direction);
void of_exercise_step (OfExercise *self, int direction);
