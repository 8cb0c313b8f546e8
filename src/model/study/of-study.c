#include "of-study.h"

#include "of-study-history.h"
#include "of-study-notes.h"
#include "of-study-phrases.h"
#include "of-write.h"

#include <glib/gi18n.h>

struct _OfStudy
{
  OfActivity parent_instance;

  OfStudyState state; /* its review is in the task instead */
  OfReviewTask *task;
  gboolean brief;
  char *text;  /* of the game; NULL until it is asked for */
  GQueue undo; /* of OfStudyStep */
  GQueue redo;
  gconstpointer typing; /* the node or game whose text the last change was to */
};

G_DEFINE_FINAL_TYPE (OfStudy, of_study, OF_TYPE_ACTIVITY)

enum
{
  DISCARDING,
  OPENED,
  REPLACED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

void
of_study_state_clear (OfStudyState *state)
{
  g_clear_pointer (&state->game, of_game_unref);
  g_clear_pointer (&state->review, of_review_unref);
}

OfStudyState
of_study_state_copy (const OfStudyState *state)
{
  OfStudyState copy = *state;

  copy.game = of_game_copy (state->game);
  copy.node = state->node != NULL ? of_game_find_node (copy.game, state->node)
                                  : of_game_get_end (copy.game);
  copy.review = state->review != NULL ? of_review_ref (state->review) : NULL;
  return copy;
}

char *
of_study_get_text (OfStudy *self)
{
  if (self->text == NULL)
    {
      g_autofree char *sgf = of_write_game (self->state.game, OF_FORMAT_SGF);

      self->text = g_ref_string_new (sgf);
    }
  return self->text;
}

OfStudyState
of_study_get_state (OfStudy *self)
{
  OfStudyState state = self->state;
  OfReview *review = of_study_get_review (self);

  if (review != NULL && (of_review_is_complete (review) || of_review_task_is_running (self->task)))
    state.review = review;
  return state;
}

OfGame *
of_study_get_game (OfStudy *self)
{
  return self->state.game;
}

OfNode *
of_study_get_node (OfStudy *self)
{
  return self->state.node;
}

OfPlayers
of_study_get_players (OfStudy *self)
{
  OfPlayers players = { .names = { of_game_get_detail (self->state.game, OF_DETAIL_BLACK),
                                   of_game_get_detail (self->state.game, OF_DETAIL_WHITE) } };

  players.is_you[self->state.learner] = self->state.has_learner;
  return players;
}

/* The review. */

OfReviewTask *
of_study_get_review_task (OfStudy *self)
{
  return self->task;
}

OfReview *
of_study_get_review (OfStudy *self)
{
  return of_review_task_get_review (self->task);
}

/* NULL if the game does not have that much of the reviewed line. */
static OfNode *
follow_review (OfGame *game, const OfReview *review, int plies)
{
  OfNode *node = of_game_get_root (game);

  for (int ply = 0; ply < plies && node != NULL; ply++)
    node = of_node_find_child (node, of_review_get_verdict (review, ply)->played.move);
  return node;
}

static gboolean
review_fits (OfGame *game, const OfReview *review)
{
  OfNode *end = review != NULL ? follow_review (game, review, of_review_get_length (review)) : NULL;

  return end != NULL && of_review_matches (review, end, of_game_get_scoring (game));
}

OfNode *
of_study_get_reviewed_node (OfStudy *self, int ply)
{
  return follow_review (self->state.game, of_study_get_review (self), ply);
}

void
of_study_set_brief (OfStudy *self, gboolean brief)
{
  self->brief = brief;
  of_review_task_set_following (self->task, !brief); /* a story that was told must stay true */
}

/* Changes. */

/* Says `opening`, which may be NULL, and where the study now is. */
static void
report (OfStudy *self, const char *opening, OfMessageKind kind)
{
  OfPlayers players = of_study_get_players (self);
  OfNode *node = self->state.node;
  char *place = of_phrase_study_place (node, of_game_get_scoring (self->state.game), &players,
                                       self->brief ? NULL : of_study_find_verdict (self, node));

  of_activity_changed (OF_ACTIVITY (self));
  of_activity_say (OF_ACTIVITY (self), kind, of_phrase_join (g_strdup (opening), place));
}

static void
push_step (OfStudy *self, GQueue *steps, gboolean other_study)
{
  OfStudyState state = of_study_get_state (self);

  of_study_steps_push (steps, &state, of_study_get_text (self), other_study);
}

static gboolean
may_leave (OfStudy *self)
{
  gboolean refused = FALSE;

  if (self->state.unsaved)
    g_signal_emit (self, signals[DISCARDING], 0, &refused);
  return !refused;
}

/* The scene is not to be notified between this and the edit. */
void
of_study_begin_edit (OfStudy *self, gconstpointer typing)
{
  if (typing == NULL || typing != self->typing)
    push_step (self, &self->undo, FALSE);
  of_study_steps_clear (&self->redo);
  g_clear_pointer (&self->text, g_ref_string_release);
  self->typing = typing;
  self->state.unsaved = TRUE;
}

/* A review, even one under way, outlasts an edit that leaves its line alone. Listeners of the task
 * never meet a review of another game. */
static void
take_up (OfStudy *self, const OfStudyState *state, gboolean other_study)
{
  g_auto (OfStudyState) former = self->state;

  if (other_study || !review_fits (state->game, of_study_get_review (self)))
    of_review_task_set_review (self->task, NULL);
  self->state = of_study_state_copy (state);
  g_clear_pointer (&self->text, g_ref_string_release);
  self->typing = NULL;

  g_autoptr (OfReview) review = g_steal_pointer (&self->state.review);
  if (of_study_get_review (self) == NULL && review_fits (self->state.game, review))
    of_review_task_set_review (self->task, review);
  of_activity_changed (OF_ACTIVITY (self));
}

void
of_study_resume (OfStudy *self, const OfStudyState *state)
{
  g_return_if_fail (OF_IS_STUDY (self));

  take_up (self, state, TRUE);
  if (of_review_task_is_running (self->task))
    g_signal_emit (self, signals[OPENED], 0);
}

/* Going back to an untouched board would look like the loss of the game that was opened. */
static gboolean
is_worth_going_back_to (OfStudy *self)
{
  const OfNode *root = of_game_get_root (self->state.game);
  const OfStudyStep *step = g_queue_peek_head (&self->undo);

  return self->state.unsaved || self->state.identity != 0 || root->first_child != NULL ||
         root->comment != NULL || !of_position_equal (root->position, of_position_start ()) ||
         (step != NULL && !step->other_study);
}

gboolean
of_study_open (OfStudy *self, const OfStudyState *state)
{
  g_return_val_if_fail (OF_IS_STUDY (self), FALSE);

  if (!may_leave (self))
    return FALSE;
  if (is_worth_going_back_to (self))
    push_step (self, &self->undo, TRUE);
  of_study_steps_clear (&self->redo);
  take_up (self, state, TRUE);
  g_signal_emit (self, signals[OPENED], 0);
  return TRUE;
}

gboolean
of_study_replace (OfStudy *self, const OfStudyState *state, const char *message)
{
  gboolean unsaved = self->state.unsaved;

  if (!of_study_open (self, state))
    return FALSE;
  g_signal_emit (self, signals[REPLACED], 0, message, unsaved);
  return TRUE;
}

/* What was saved is no longer what any earlier or later state of this study was. */
static void
outdate (GQueue *steps, guint64 identity)
{
  for (GList *link = steps->head; link != NULL; link = link->next)
    {
      OfStudyStep *step = link->data;

      if (step->other_study)
        break;
      step->state.unsaved = TRUE;
      step->state.identity = identity;
    }
}

void
of_study_set_identity (OfStudy *self, guint64 identity, gboolean unsaved)
{
  outdate (&self->undo, identity);
  outdate (&self->redo, identity);
  self->state.identity = identity;
  self->state.unsaved = unsaved;
  of_activity_changed (OF_ACTIVITY (self));
}

void
of_study_mark_saved (OfStudy *self)
{
  of_study_set_identity (self, self->state.identity, FALSE);
}

void
of_study_go_to (OfStudy *self, OfNode *node)
{
  g_return_if_fail (OF_IS_STUDY (self) && node != NULL);

  self->state.node = node;
  self->typing = NULL;
  report (self, NULL, OF_MESSAGE_PLACE);
}

void
of_study_go_quietly_to (OfStudy *self, OfNode *node)
{
  self->state.node = node;
  self->typing = NULL;
  of_activity_changed (OF_ACTIVITY (self));
}

void
of_study_activate (OfStudy *self, OfSquare square)
{
  g_return_if_fail (OF_IS_STUDY (self));

  OfNode *node = self->state.node;
  OfSquare move = of_position_must_pass (node->position) ? OF_PASS : square;
  OfPlayers players = of_study_get_players (self);

  if (!of_position_is_legal (node->position, move))
    {
      of_activity_say (
          OF_ACTIVITY (self), OF_MESSAGE_NOTICE,
          of_board_is_finished (node->position.board)
              ? of_phrase_turn (node->position, of_game_get_scoring (self->state.game), &players)
              : of_phrase_illegal (node->position, square));
      return;
    }

  gboolean is_new = of_node_find_child (node, move) == NULL;
  gboolean branches = is_new && node->first_child != NULL;

  self->typing = NULL;
  if (is_new)
    of_study_begin_edit (self, NULL);
  self->state.node = of_node_play (node, move);
  report (self, branches ? _ ("New variation.") : NULL, OF_MESSAGE_EVENT);
}

OfNode *
of_study_get_branch (OfStudy *self)
{
  OfNode *node = self->state.node;

  while (node != NULL && of_node_index (node) == 0)
    node = node->parent;
  return node;
}

OfNode *
of_study_find_alternative (OfStudy *self, int direction)
{
  OfNode *node = self->state.node;

  while (node->parent != NULL && node->parent->first_child->next_sibling == NULL)
    node = node->parent;
  if (node->parent == NULL)
    return NULL;

  OfNode *other = node->parent->first_child;
  if (direction > 0)
    return node->next_sibling != NULL ? node->next_sibling : other;
  while (other->next_sibling != NULL && other->next_sibling != node)
    other = other->next_sibling;
  return other;
}

void
of_study_promote (OfStudy *self)
{
  g_return_if_fail (of_study_get_branch (self) != NULL);

  of_study_begin_edit (self, NULL);
  of_node_promote (self->state.node);
  report (self, _ ("This is now the main line."), OF_MESSAGE_EVENT);
}

void
of_study_delete (OfStudy *self, OfNode *node)
{
  g_return_if_fail (node->parent != NULL && of_node_contains (node, self->state.node));

  OfReview *review = of_study_get_review (self);
  g_autoptr (OfNode) deleted = node;

  of_study_begin_edit (self, NULL);
  if (review != NULL &&
      of_node_contains (node, of_study_get_reviewed_node (self, of_review_get_length (review))))
    of_review_task_set_review (self->task, NULL);
  self->state.node = node->parent;
  of_node_detach (deleted);
  report (self, _ ("Deleted."), OF_MESSAGE_EVENT);
}

static gboolean
is_same_text (const char *stored, const char *text)
{
  return g_str_equal (stored != NULL ? stored : "", text);
}

void
of_study_set_comment (OfStudy *self, const char *comment)
{
  if (is_same_text (self->state.node->comment, comment))
    return;
  of_study_begin_edit (self, self->state.node);
  of_node_set_comment (self->state.node, comment);
  of_activity_changed (OF_ACTIVITY (self));
}

void
of_study_set_detail (OfStudy *self, OfDetail detail, const char *value)
{
  if (is_same_text (of_game_get_detail (self->state.game, detail), value))
    return;
  of_study_begin_edit (self, self->state.game);
  of_game_set_detail (self->state.game, detail, value);
  of_activity_changed (OF_ACTIVITY (self));
}

gboolean
of_study_can_undo (OfStudy *self)
{
  return self->undo.length > 0;
}

gboolean
of_study_can_redo (OfStudy *self)
{
  return self->redo.length > 0;
}

static void
travel (OfStudy *self, GQueue *from, GQueue *to, const char *text)
{
  gboolean other_study = ((OfStudyStep *) g_queue_peek_head (from))->other_study;

  if (other_study && !may_leave (self))
    return;

  g_auto (OfStudyState) state = of_study_steps_pop (from);

  if (state.game == NULL) /* it had grown past what can be read */
    {
      of_study_steps_clear (from);
      report (self, _ ("That step is too large to take back."), OF_MESSAGE_NOTICE);
      return;
    }

  g_autofree char *title = of_phrase_game_title (self->state.game);
  /* Translators: %s is the title of a game. */
  g_autofree char *way_back =
      g_strdup_printf (_ ("Undone: this is the study from before. Redo returns to “%s”."), title);
  gboolean leaves = other_study && from == &self->undo;

  push_step (self, to, other_study);
  take_up (self, &state, other_study);
  report (self, leaves ? way_back : text, OF_MESSAGE_EVENT);
}

void
of_study_undo (OfStudy *self)
{
  g_return_if_fail (of_study_can_undo (self));

  travel (self, &self->undo, &self->redo, _ ("Undone."));
}

void
of_study_redo (OfStudy *self)
{
  g_return_if_fail (of_study_can_redo (self));

  travel (self, &self->redo, &self->undo, _ ("Redone."));
}

static void
of_study_pass (OfActivity *activity)
{
  of_study_activate (OF_STUDY (activity), OF_PASS);
}

static void
of_study_describe (OfActivity *activity, OfScene *scene)
{
  OfStudy *self = OF_STUDY (activity);

  scene->node = self->state.node;
  scene->scoring = of_game_get_scoring (self->state.game);
  scene->players = of_study_get_players (self);
  scene->aside = scene->node->comment;
  if (scene->node == of_game_get_end (self->state.game))
    of_scene_end_with (scene, of_game_get_stated_result (self->state.game));
  scene->playable = TRUE;
  scene->can[OF_COMMAND_UNDO] = of_study_can_undo (self);
  scene->can[OF_COMMAND_REDO] = of_study_can_redo (self);
  scene->can[OF_COMMAND_PROCEED] = of_position_must_pass (scene->node->position);
}

static void
of_study_finalize (GObject *object)
{
  OfStudy *self = OF_STUDY (object);

  g_clear_object (&self->task);
  of_study_state_clear (&self->state);
  g_clear_pointer (&self->text, g_ref_string_release);
  of_study_steps_clear (&self->undo);
  of_study_steps_clear (&self->redo);
  G_OBJECT_CLASS (of_study_parent_class)->finalize (object);
}

static void
of_study_class_init (OfStudyClass *klass)
{
  OfActivityClass *activity_class = OF_ACTIVITY_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = of_study_finalize;
  activity_class->describe = of_study_describe;
  activity_class->activate = (OfActivateFunc) of_study_activate;
  activity_class->run[OF_COMMAND_UNDO] = (OfActivityFunc) of_study_undo;
  activity_class->run[OF_COMMAND_REDO] = (OfActivityFunc) of_study_redo;
  activity_class->run[OF_COMMAND_PROCEED] = of_study_pass;
  signals[OPENED] = g_signal_new ("opened", OF_TYPE_STUDY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
  signals[REPLACED] = g_signal_new ("replaced", OF_TYPE_STUDY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_BOOLEAN);
  signals[DISCARDING] =
      g_signal_new ("discarding", OF_TYPE_STUDY, G_SIGNAL_RUN_LAST, 0,
                    g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 0);
}

static void
of_study_init (OfStudy *self)
{
  self->state.game = of_game_new (of_position_start ());
  self->state.node = of_game_get_root (self->state.game);
}

OfStudy *
of_study_new (OfWorker *worker)
{
  OfStudy *self = g_object_new (OF_TYPE_STUDY, NULL);

  self->task = of_review_task_new (worker);
  of_study_follow_given (self);
  of_study_set_brief (self, FALSE);
  return self;
}
