#include "of-exercise-private.h"

#include <glib/gi18n.h>

typedef enum
{
  HINT_NONE,
  HINT_IDEA,
  HINT_SQUARE,
  HINT_LINE,
} HintStep;

typedef struct
{
  OfExerciseState state;
  OfGame *game;
  OfColor player;
  OfNode *question; /* where the player was last asked for a move */
  OfNode *node;     /* on show */
  char *task;
  OfSquareSet marked;

  HintStep hint_step;
  OfLine hint_line;

  /* What follows a miss or the end, and how much of it is on the board. */
  OfLine sequel;
  int sequel_shown;
  int sequel_played; /* by the player, and not to be stepped back */
  OfSquareSet sequel_squares;

  gboolean helped;
  gboolean graded;
} OfExercisePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (OfExercise, of_exercise, OF_TYPE_ACTIVITY)

static guint graded_signal;

static OfExercisePrivate *
private_of (OfExercise *self)
{
  return of_exercise_get_instance_private (self);
}

static void
grade (OfExercise *self, OfGrade result)
{
  if (private_of (self)->graded)
    return;
  private_of (self)->graded = TRUE;
  g_signal_emit (self, graded_signal, 0, result);
}

static void
enter (OfExercise *self, OfExerciseState state)
{
  private_of (self)->state = state;
  of_activity_changed (OF_ACTIVITY (self));
}

static void
ask (OfExercise *self)
{
  OfExercisePrivate *priv = private_of (self);

  if (priv->node != priv->question)
    priv->hint_step = HINT_NONE;
  priv->question = priv->node;
  priv->sequel.length = 0;
  enter (self,
         of_position_must_pass (priv->node->position) ? OF_EXERCISE_PASSING : OF_EXERCISE_ASKING);
}

static char *
describe_last_move (OfExercise *self)
{
  OfPlayers players = of_exercise_get_players (self);

  return of_phrase_move (private_of (self)->node, &players);
}

void
of_exercise_lead_in (OfExercise *self, OfPosition before, OfSquare move)
{
  OfExercisePrivate *priv = private_of (self);

  of_game_set_start (priv->game, before);
  priv->node = of_node_play (priv->node, move);
}

/* For the kinds of exercise. */

void
of_exercise_set (OfExercise *self, OfPosition position, OfScoring scoring, OfSquareSet marked,
                 char *task, char *text)
{
  OfExercisePrivate *priv = private_of (self);

  if (priv->node->parent == NULL)
    of_game_set_start (priv->game, position);
  priv->player = position.side;
  of_game_set_scoring (priv->game, scoring);
  priv->marked = marked;
  priv->task = task;
  ask (self);
  of_activity_say (OF_ACTIVITY (self), OF_MESSAGE_TASK, text != NULL ? text : g_strdup (""));
}

void
of_exercise_go_on (OfExercise *self, OfSquare move, char *text)
{
  private_of (self)->node = of_node_play (private_of (self)->node, move);
  enter (self, OF_EXERCISE_WAITING);
  of_activity_say (OF_ACTIVITY (self), OF_MESSAGE_EVENT,
                   of_phrase_join (text, describe_last_move (self)));
}

void
of_exercise_reply (OfExercise *self, OfSquare move)
{
  OfExercisePrivate *priv = private_of (self);
  OfPlayers players = of_exercise_get_players (self);

  priv->node = of_node_play (priv->node, move);
  ask (self);
  of_activity_say (OF_ACTIVITY (self),
                   move == OF_PASS || priv->state == OF_EXERCISE_PASSING ? OF_MESSAGE_NOTICE
                                                                         : OF_MESSAGE_EVENT,
                   of_phrase_join (describe_last_move (self),
                                   of_phrase_turn (priv->node->position,
                                                   of_game_get_scoring (priv->game), &players)));
}

void
of_exercise_wait (OfExercise *self, char *text)
{
  enter (self, OF_EXERCISE_WAITING);
  of_activity_say (OF_ACTIVITY (self), OF_MESSAGE_EVENT, text);
}

static void
conclude (OfExercise *self, OfExerciseState state, const OfLine *line, OfSquareSet squares,
          char *text)
{
  OfExercisePrivate *priv = private_of (self);

  priv->node = of_node_play (priv->node, line->moves[0]);
  priv->sequel = *line;
  priv->sequel_shown = priv->sequel_played = 1;
  priv->sequel_squares = squares;
  enter (self, state);
  of_activity_say (OF_ACTIVITY (self), OF_MESSAGE_NOTICE, text);
}

void
of_exercise_miss (OfExercise *self, const OfLine *line, OfSquareSet squares, char *text)
{
  grade (self, OF_GRADE_MISSED);
  conclude (self, OF_EXERCISE_MISSED, line, squares, text);
}

void
of_exercise_finish (OfExercise *self, const OfLine *line, OfSquareSet squares, char *text)
{
  grade (self, private_of (self)->helped ? OF_GRADE_HELPED : OF_GRADE_CLEAN);
  conclude (self, OF_EXERCISE_DONE, line, squares, text);
}

void
of_exercise_give_away (OfExercise *self, const OfLine *line, OfSquareSet squares, char *text)
{
  private_of (self)->node = private_of (self)->question;
  grade (self, OF_GRADE_MISSED);
  conclude (self, OF_EXERCISE_DONE, line, squares, text);
}

void
of_exercise_settle (OfExercise *self, const OfLine *line, char *text)
{
  OfExercisePrivate *priv = private_of (self);

  grade (self, priv->helped ? OF_GRADE_HELPED : OF_GRADE_CLEAN);
  if (line != NULL)
    priv->sequel = *line;
  priv->sequel_shown = priv->sequel_played = 0;
  enter (self, OF_EXERCISE_DONE);
  of_activity_say (OF_ACTIVITY (self), OF_MESSAGE_NOTICE, text);
}

void
of_exercise_mark_down (OfExercise *self, OfGrade best)
{
  private_of (self)->helped = TRUE;
  if (best == OF_GRADE_MISSED)
    grade (self, best);
}

void
of_exercise_take_back (OfExercise *self, OfMessageKind kind, char *text)
{
  private_of (self)->node = private_of (self)->question;
  ask (self);
  of_activity_say (OF_ACTIVITY (self), kind, text);
}

void
of_exercise_fail (OfExercise *self, const GError *error)
{
  if (private_of (self)->question != NULL)
    of_exercise_take_back (self, OF_MESSAGE_NOTICE, NULL);
  else
    enter (self, OF_EXERCISE_FAILED);
  of_activity_say (OF_ACTIVITY (self), OF_MESSAGE_NOTICE, g_strdup (error->message));
}

/* For the player. */

void
of_exercise_start (OfExercise *self)
{
  OF_EXERCISE_GET_CLASS (self)->start (self);
}

OfExerciseState
of_exercise_get_state (OfExercise *self)
{
  return private_of (self)->state;
}

const OfNode *
of_exercise_get_node (OfExercise *self)
{
  return private_of (self)->node;
}

OfPlayers
of_exercise_get_players (OfExercise *self)
{
  OfPlayers players = { 0 };

  players.is_you[private_of (self)->player] = TRUE;
  return players;
}

const char *
of_exercise_get_task (OfExercise *self)
{
  return private_of (self)->task;
}

static void
of_exercise_describe (OfActivity *activity, OfScene *scene)
{
  OfExercisePrivate *priv = private_of (OF_EXERCISE (activity));
  gboolean missed = priv->state == OF_EXERCISE_MISSED;

  scene->node = priv->question != NULL ? priv->node : NULL;
  scene->scoring = of_game_get_scoring (priv->game);
  scene->players = of_exercise_get_players (OF_EXERCISE (activity));
  scene->playable = priv->state == OF_EXERCISE_ASKING;
  scene->hides_values = TRUE;
  scene->can[OF_COMMAND_UNDO] = missed;
  scene->can[OF_COMMAND_HINT] = missed || scene->playable;
  scene->can[OF_COMMAND_PROCEED] =
      missed || priv->state == OF_EXERCISE_PASSING || priv->state == OF_EXERCISE_FAILED;

  if (priv->sequel.length > 0)
    {
      scene->warns = missed;
      scene->status = missed ? _ ("Not quite") : _ ("Well done!");
      for (int i = priv->sequel_shown; i < priv->sequel.length; i++)
        scene->line.moves[scene->line.length++] = priv->sequel.moves[i];
      if (scene->line.length == 0)
        scene->highlights = priv->sequel_squares;
    }
  else if (scene->playable)
    {
      scene->highlights = priv->marked;
      if (priv->hint_step >= HINT_SQUARE)
        scene->hint = priv->hint_line.moves[0];
      if (priv->hint_step == HINT_LINE)
        scene->line = priv->hint_line;
    }
}

static void
of_exercise_activate (OfActivity *activity, OfSquare square)
{
  OfExercise *self = OF_EXERCISE (activity);
  OfPosition position = private_of (self)->node->position;

  if (private_of (self)->state != OF_EXERCISE_ASKING)
    of_activity_run (activity, OF_COMMAND_PROCEED);
  else if (of_position_is_legal (position, square))
    OF_EXERCISE_GET_CLASS (self)->judge (self, square);
  else
    of_activity_say (OF_ACTIVITY (self), OF_MESSAGE_NOTICE, of_phrase_illegal (position, square));
}

static void
of_exercise_proceed (OfActivity *activity)
{
  OfExercise *self = OF_EXERCISE (activity);

  if (private_of (self)->state == OF_EXERCISE_PASSING)
    OF_EXERCISE_GET_CLASS (self)->judge (self, OF_PASS);
  else if (private_of (self)->state == OF_EXERCISE_MISSED)
    of_exercise_take_back (self, OF_MESSAGE_EVENT,
                           g_strdup (_ ("That move is taken back. Try another.")));
  else
    {
      enter (self, OF_EXERCISE_PREPARING);
      of_exercise_start (self);
    }
}

static char *
describe_hint (HintStep step, const OfAdvice *advice)
{
  g_autofree char *line = of_line_to_text (&advice->line, 0);

  if (step == HINT_IDEA)
    return g_strdup (advice->idea);

  char *square = g_strdup_printf (_ ("Play %s."), of_square_name (advice->line.moves[0]));
  if (step == HINT_SQUARE)
    return square;
  if (advice->line.length > 1)
    square = of_phrase_join (square, g_strdup_printf (_ ("The line is %s."), line));
  return of_phrase_join (square, g_strdup (advice->sequel));
}

static void
of_exercise_hint (OfActivity *activity)
{
  OfExercise *self = OF_EXERCISE (activity);
  OfExercisePrivate *priv = private_of (self);

  priv->hint_step = MIN (priv->hint_step + 1, HINT_LINE);
  of_exercise_mark_down (self, priv->hint_step >= HINT_SQUARE ? OF_GRADE_MISSED : OF_GRADE_HELPED);

  OfAdvice advice = OF_EXERCISE_GET_CLASS (self)->advise (self);
  priv->hint_line = advice.line;
  of_exercise_take_back (self, OF_MESSAGE_NOTICE, describe_hint (priv->hint_step, &advice));
  g_free (advice.idea);
  g_free (advice.sequel);
}

gboolean
of_exercise_can_step (OfExercise *self, int direction)
{
  return OF_EXERCISE_GET_CLASS (self)->can_step (self, direction);
}

void
of_exercise_step (OfExercise *self, int direction)
{
  if (of_exercise_can_step (self, direction))
    OF_EXERCISE_GET_CLASS (self)->step (self, direction);
}

static gboolean
can_step_in_sequel (OfExercise *self, int direction)
{
  int shown = private_of (self)->sequel_shown + direction;

  return shown >= private_of (self)->sequel_played && shown <= private_of (self)->sequel.length &&
         private_of (self)->sequel.length > 0;
}

static void
step_in_sequel (OfExercise *self, int direction)
{
  OfExercisePrivate *priv = private_of (self);
  OfPlayers players = of_exercise_get_players (self);
  char *result = NULL;

  priv->node = direction > 0 ? of_node_play (priv->node, priv->sequel.moves[priv->sequel_shown])
                             : priv->node->parent;
  priv->sequel_shown += direction;
  enter (self, priv->state);

  if (of_board_is_finished (priv->node->position.board))
    result = of_phrase_turn (priv->node->position, of_game_get_scoring (priv->game), &players);
  of_activity_say (OF_ACTIVITY (self), OF_MESSAGE_PLACE,
                   of_phrase_join (describe_last_move (self), result));
}

static void
of_exercise_finalize (GObject *object)
{
  OfExercisePrivate *priv = private_of (OF_EXERCISE (object));

  of_game_unref (priv->game);
  g_free (priv->task);
  G_OBJECT_CLASS (of_exercise_parent_class)->finalize (object);
}

static void
of_exercise_class_init (OfExerciseClass *klass)
{
  OfActivityClass *activity_class = OF_ACTIVITY_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = of_exercise_finalize;
  activity_class->describe = of_exercise_describe;
  activity_class->activate = of_exercise_activate;
  activity_class->run[OF_COMMAND_UNDO] = of_exercise_proceed;
  activity_class->run[OF_COMMAND_HINT] = of_exercise_hint;
  activity_class->run[OF_COMMAND_PROCEED] = of_exercise_proceed;
  klass->can_step = can_step_in_sequel;
  klass->step = step_in_sequel;
  graded_signal = g_signal_new ("graded", OF_TYPE_EXERCISE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
of_exercise_init (OfExercise *self)
{
  OfExercisePrivate *priv = private_of (self);

  priv->game = of_game_new (of_position_start ());
  priv->node = of_game_get_root (priv->game);
}
