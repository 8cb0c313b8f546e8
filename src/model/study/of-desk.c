#include "of-desk.h"

#include <glib/gi18n.h>

struct _OfDesk
{
  OfActivity parent_instance;

  OfLibrary *library;
  OfRepertoire *repertoire;
  OfStudy *study;
  OfTutor *tutor;
  OfEditor *editor;

  GCancellable *cancellable;
  OfStudyState home; /* without a game unless one is being visited */
};

G_DEFINE_FINAL_TYPE (OfDesk, of_desk, OF_TYPE_ACTIVITY)

static gpointer
guest_of (OfDesk *self)
{
  return of_activity_get_guest (OF_ACTIVITY (self));
}

OfStudy *
of_desk_get_study (OfDesk *self)
{
  return self->study;
}

OfTutor *
of_desk_get_tutor (OfDesk *self)
{
  return self->tutor;
}

OfEditor *
of_desk_get_editor (OfDesk *self)
{
  return self->editor;
}

OfDrill *
of_desk_get_drill (OfDesk *self)
{
  return OF_IS_DRILL (guest_of (self)) ? guest_of (self) : NULL;
}

OfDeskMode
of_desk_get_mode (OfDesk *self)
{
  if (guest_of (self) == self->editor)
    return OF_DESK_EDITING;
  if (of_desk_get_drill (self) != NULL)
    return OF_DESK_DRILLING;
  return of_tutor_hides_values (self->tutor) ? OF_DESK_RETRYING : OF_DESK_STUDYING;
}

gboolean
of_desk_is_showing (OfDesk *self)
{
  return guest_of (self) != self->study;
}

void
of_desk_stop (OfDesk *self)
{
  if (of_desk_is_showing (self))
    of_study_go_to (self->study, of_study_get_node (self->study));
}

void
of_desk_go_to (OfDesk *self, OfNode *node)
{
  if (of_desk_get_mode (self) != OF_DESK_EDITING)
    of_study_go_to (self->study, node);
}

void
of_desk_edit (OfDesk *self)
{
  of_desk_stop (self);
  of_activity_set_guest (OF_ACTIVITY (self), self->editor);
  of_editor_begin (self->editor, of_study_get_node (self->study)->position);
}

void
of_desk_finish_editing (OfDesk *self)
{
  OfPosition position = of_activity_get_scene (OF_ACTIVITY (self->editor)).node->position;
  g_autoptr (OfGame) game = of_game_new (position);

  if (of_board_is_finished (position.board))
    of_activity_say (OF_ACTIVITY (self), OF_MESSAGE_NOTICE,
                     g_strdup (_ ("Neither side has a move in this position.")));
  else
    of_study_replace (self->study, &(OfStudyState){ game, .unsaved = TRUE },
                      _ ("The position is set up."));
}

void
of_desk_drill (OfDesk *self, const OfOpening *opening, OfColor you)
{
  g_autoptr (OfDrill) drill =
      opening != NULL ? of_drill_new_for_opening (self->library, self->repertoire, opening, you)
                      : of_drill_new_for_study (self->library, self->repertoire,
                                                of_study_get_game (self->study), you);

  of_desk_start_drill (self, drill);
}

void
of_desk_start_drill (OfDesk *self, OfDrill *drill)
{
  of_desk_stop (self);
  of_activity_set_guest (OF_ACTIVITY (self), drill);
  of_drill_start (drill);
}

char *
of_desk_describe_review (OfDesk *self)
{
  const OfStory *story = of_tutor_get_story (self->tutor);
  int count = of_study_get_turning_points (self->study).count;

  if (of_tutor_is_brief (self->tutor))
    return story != NULL ? of_story_summarize (story) : NULL;
  if (of_study_get_review (self->study) == NULL ||
      of_review_task_is_running (of_study_get_review_task (self->study)))
    return NULL;
  if (count == 0)
    return g_strdup (_ ("The review found no turning points."));
  return g_strdup_printf (
      ngettext ("The review found %d turning point.", "The review found %d turning points.", count),
      count);
}

char *
of_desk_excuse_review (OfDesk *self)
{
  if (of_node_line_end (of_study_get_node (self->study))->parent == NULL)
    return g_strdup (_ ("There are no moves to review."));
  if (of_study_can_review (self->study))
    return g_strdup (_ ("This line has no full review yet. Ctrl+R makes one."));

  char *findings = of_desk_describe_review (self);
  return findings != NULL ? findings : g_strdup (_ ("The review is still running."));
}

/* Takes `home`. */
static void
set_home (OfDesk *self, OfStudyState home)
{
  of_study_state_clear (&self->home);
  self->home = home;
  of_activity_publish (OF_ACTIVITY (self));
}

static void
forget_home (OfDesk *self)
{
  set_home (self, (OfStudyState){ 0 });
}

static void
on_visited (const OfRecord *record, gpointer desk)
{
  OfDesk *self = desk;
  OfStudyState state = of_study_get_state (self->study);
  OfPosition position = state.node->position;
  g_auto (OfStudyState) home = of_study_state_copy (&state);

  g_signal_handlers_block_by_func (self->study, forget_home, self);

  gboolean opened = of_study_open_record (self->study, record, &position);

  g_signal_handlers_unblock_by_func (self->study, forget_home, self);
  if (opened && self->home.game == NULL)
    set_home (self, of_study_state_copy (&home));
}

void
of_desk_visit (OfDesk *self, OfGameId id)
{
  of_library_load (self->library, id, of_cancellable_renew (&self->cancellable), on_visited, self);
}

gboolean
of_desk_go_home (OfDesk *self)
{
  g_return_val_if_fail (self->home.game != NULL, FALSE);

  if (!of_study_open (self->study, &self->home))
    return FALSE;
  forget_home (self);
  of_activity_say (OF_ACTIVITY (self), OF_MESSAGE_EVENT, g_strdup (_ ("Back in your study.")));
  return TRUE;
}

/* A new guest's change reaches its host after these two, so that the desk changes only once. */
static void
on_study_changed (OfDesk *self)
{
  of_activity_set_guest (OF_ACTIVITY (self), self->study);
}

static void
on_tutor_changed (OfDesk *self)
{
  if (!of_desk_is_showing (self) && of_tutor_get_state (self->tutor) != OF_TUTOR_IDLE)
    of_activity_set_guest (OF_ACTIVITY (self), self->tutor);
}

static void
on_review_failed (OfActivity *self, const char *message)
{
  of_activity_say (self, OF_MESSAGE_NOTICE, g_strdup (message));
}

/* An explanation does not keep the study from being edited. */
static OfActivity *
undoer_of (OfActivity *activity)
{
  OfDesk *self = OF_DESK (activity);

  return of_desk_get_mode (self) == OF_DESK_STUDYING ? OF_ACTIVITY (self->study) : guest_of (self);
}

static void
of_desk_undo (OfActivity *activity)
{
  of_activity_run (undoer_of (activity), OF_COMMAND_UNDO);
}

static void
of_desk_redo (OfActivity *activity)
{
  of_activity_run (undoer_of (activity), OF_COMMAND_REDO);
}

static void
of_desk_describe (OfActivity *activity, OfScene *scene)
{
  OfScene undoer = of_activity_get_scene (undoer_of (activity));

  scene->can[OF_COMMAND_UNDO] = undoer.can[OF_COMMAND_UNDO];
  scene->can[OF_COMMAND_REDO] = undoer.can[OF_COMMAND_REDO];
}

static void
of_desk_publish (OfActivity *activity)
{
  OfDesk *self = OF_DESK (activity);
  OfStudy *study = self->study;
  const OfNode *node = of_study_get_node (study);
  gboolean studying = of_desk_get_mode (self) == OF_DESK_STUDYING;
  gboolean running = of_review_task_is_running (of_study_get_review_task (study));

  of_publish_flag (self, "studying", studying);
  of_publish_flag (self, "drilling", of_desk_get_drill (self) != NULL);
  of_publish_flag (self, "showing", of_desk_is_showing (self));
  of_publish_flag (self, "visiting", self->home.game != NULL);
  of_publish_flag (self, "can-review", studying && of_study_can_review (study));
  of_publish_flag (self, "reviewing", studying && running);
  of_publish_flag (self, "reviewed", studying && !running && of_study_get_review (study) != NULL);
  of_publish_flag (self, "in-variation", studying && of_study_get_branch (study) != NULL);
  of_publish_flag (self, "has-move", studying && node->parent != NULL);
  of_publish_flag (self, "has-next", studying && node->first_child != NULL);
  of_publish_flag (self, "has-alternative",
                   studying && of_study_find_alternative (study, 1) != NULL);
  of_publish_flag (self, "can-play-on", studying && !of_board_is_finished (node->position.board));
}

static void
of_desk_finalize (GObject *object)
{
  OfDesk *self = OF_DESK (object);

  of_cancellable_drop (&self->cancellable);
  of_study_state_clear (&self->home);
  g_object_unref (self->editor);
  g_object_unref (self->tutor);
  g_object_unref (self->study);
  g_object_unref (self->repertoire);
  g_object_unref (self->library);
  G_OBJECT_CLASS (of_desk_parent_class)->finalize (object);
}

static void
of_desk_class_init (OfDeskClass *klass)
{
  OfActivityClass *activity_class = OF_ACTIVITY_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = of_desk_finalize;
  activity_class->describe = of_desk_describe;
  activity_class->publish = of_desk_publish;
  activity_class->run[OF_COMMAND_UNDO] = of_desk_undo;
  activity_class->run[OF_COMMAND_REDO] = of_desk_redo;
  of_class_add_properties (klass, G_TYPE_BOOLEAN, "studying", "drilling", "showing", "visiting",
                           "can-review", "reviewing", "reviewed", "in-variation", "has-next",
                           "has-move", "has-alternative", "can-play-on", NULL);
}

static void
of_desk_init (OfDesk *self)
{
  self->editor = of_editor_new ();
}

OfDesk *
of_desk_new (OfWorker *worker, OfLibrary *library, OfRepertoire *repertoire, OfStudy *study)
{
  OfDesk *self = g_object_new (OF_TYPE_DESK, NULL);

  self->library = g_object_ref (library);
  self->repertoire = g_object_ref (repertoire);
  self->study = g_object_ref (study);
  of_follow (self, study, "notify::scene", on_study_changed); /* before the tutor does */
  self->tutor = of_tutor_new (worker, study);
  of_follow (self, self->tutor, "notify::scene", on_tutor_changed);
  of_follow (self, study, "replaced", forget_home);
  of_follow (self, of_study_get_review_task (study), "notify::review", of_activity_publish);
  of_follow (self, of_study_get_review_task (study), "failed", on_review_failed);
  on_study_changed (self);
  of_activity_publish (OF_ACTIVITY (self));
  return self;
}
