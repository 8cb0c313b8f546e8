#include "of-user-book.h"

#include "of-book-moves.h"
#include "of-book-tasks.h"
#include "of-growing.h"
#include "of-properties.h"
#include "of-write.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define PROGRESS_MS 200

/* A task other than growing, on a thread of its own. */
typedef struct
{
  OfBookWork work;
  OfBookTask kind;
  GPtrArray *games;
  GArray *records;
  char *path;
  OfBoard board;
  GArray *changes; /* of OfBookChange: to be filled by a removal, or else put back */
  OfDatabase *personal;
  OfDatabase *imported;

  GThread *thread;
  GSource *reply; /* the thread attaches it when it is done */
  guint tick;
} Task;

struct _OfUserBook
{
  GObject parent_instance;

  char *folder;
  char *waiting; /* the file of lines that were still being added at a quit */
  OfWorker *worker;
  OfDatabase *personal;
  OfDatabase *imported;

  OfDatabase *reader;
  OfDatabase *planner; /* for long reads */
  OfDatabase *writer;
  GFileMonitor *monitor; /* NULL until the book is first read */
  GCancellable *closing;
  int revision;

  GArray *removal; /* the changes of the latest, or NULL */

  Task *task;
  OfGrowing *growing;
  guint steps_shown;
};

G_DEFINE_FINAL_TYPE (OfUserBook, of_user_book, G_TYPE_OBJECT)

static guint finished_signal;
static guint failed_signal;

void
of_user_book_note_change (OfUserBook *self)
{
  of_publish_number (self, "revision", ++self->revision);
}

static void
on_file_changed (OfUserBook *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event == G_FILE_MONITOR_EVENT_ATTRIBUTE_CHANGED)
    of_user_book_note_change (self);
}

OfDatabase *
of_user_book_get_reader (OfUserBook *self)
{
  if (self->monitor == NULL && !g_cancellable_is_cancelled (self->closing))
    {
      g_autoptr (GFile) file = g_file_new_for_path (of_database_get_path (self->reader));

      self->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
      if (self->monitor != NULL)
        of_follow (self, self->monitor, "changed", on_file_changed);
    }
  return self->reader;
}

OfDatabase *
of_user_book_get_writer (OfUserBook *self)
{
  return self->writer;
}

/* Questions. */

typedef struct
{
  GCancellable *closing;
  OfPosition position;
  OfScoring scoring;
  OfSurvey *survey;

  OfBookMovesFunc found_moves;
  OfBookHolesFunc found_holes;
  OfGrowthFunc found_growth;

  OfBookMoves moves;
  GArray *holes;
  OfGrowth growth;
} Question;

static void
free_question (gpointer data)
{
  Question *question = data;

  g_object_unref (question->closing);
  g_clear_pointer (&question->survey, of_survey_free);
  g_clear_pointer (&question->holes, g_array_unref);
  g_free (question);
}

static void
read_answer (OfSql *sql, gpointer data)
{
  Question *question = data;

  if (question->found_moves != NULL)
    of_book_read_moves (sql, question->position.board, question->scoring, &question->moves);
  else if (question->found_holes != NULL)
    of_survey_find_holes (question->survey, sql, question->position, question->holes);
  else
    of_growth_load (sql, &question->growth);
}

static void
deliver_answer (gpointer data, const GError *error, gpointer user_data)
{
  Question *question = data;

  if (g_cancellable_is_cancelled (question->closing))
    return;
  if (question->found_moves != NULL)
    question->found_moves (error == NULL ? &question->moves : &(OfBookMoves){ 0 }, user_data);
  else if (question->found_holes != NULL)
    question->found_holes (
        g_array_set_size (question->holes, error == NULL ? question->holes->len : 0), user_data);
  else
    question->found_growth (question->growth.seconds > 0 ? &question->growth : NULL, user_data);
}

static void
ask (OfUserBook *self, OfDatabase *database, Question *question, GCancellable *cancellable,
     gpointer user_data)
{
  question = g_memdup2 (question, sizeof *question);
  question->closing = g_object_ref (self->closing);
  if (g_cancellable_is_cancelled (self->closing))
    free_question (question);
  else
    of_database_run (database, OF_ACCESS_READ, read_answer, question, free_question, cancellable,
                     deliver_answer, user_data);
}

void
of_user_book_look_up (OfUserBook *self, OfBoard board, OfScoring scoring, GCancellable *cancellable,
                      OfBookMovesFunc found, gpointer user_data)
{
  ask (self, of_user_book_get_reader (self),
       &(Question){ .position = { board }, .scoring = scoring, .found_moves = found }, cancellable,
       user_data);
}

void
of_user_book_find_holes (OfUserBook *self, OfPosition position, GCancellable *cancellable,
                         OfBookHolesFunc found, gpointer user_data)
{
  ask (self, self->planner,
       &(Question){ .position = position,
                    .survey = of_survey_new (self->personal, self->imported),
                    .found_holes = found,
                    .holes = g_array_new (FALSE, FALSE, sizeof (OfBookHole)) },
       cancellable, user_data);
}

void
of_user_book_find_unfinished (OfUserBook *self, GCancellable *cancellable, OfGrowthFunc found,
                              gpointer user_data)
{
  ask (self, of_user_book_get_reader (self), &(Question){ .found_growth = found }, cancellable,
       user_data);
}

/* Tasks. */

OfBookTask
of_user_book_get_task (OfUserBook *self)
{
  if (self->task != NULL)
    return self->task->kind;
  return self->growing != NULL ? OF_BOOK_TASK_GROW : OF_BOOK_TASK_NONE;
}

static gboolean
publish_progress (gpointer data)
{
  OfUserBook *self = data;
  OfBookOutcome grown = { 0 };
  int percent = 0;

  if (self->growing != NULL)
    {
      grown = *of_growing_get_outcome (self->growing);
      percent = of_growing_get_percent (self->growing);
    }
  g_object_freeze_notify (data);
  if (grown.added + grown.deepened > self->steps_shown)
    of_user_book_note_change (self);
  self->steps_shown = grown.added + grown.deepened;
  of_publish_number (self, "added", (int) grown.added);
  of_publish_number (self, "deepened", (int) grown.deepened);
  of_publish_number (self, "percent", self->task != NULL ? self->task->work.percent : percent);
  of_publish_number (self, "task", of_user_book_get_task (self));
  g_object_thaw_notify (data);
  return G_SOURCE_CONTINUE;
}

static void
free_task (Task *task)
{
  of_book_outcome_clear (&task->work.outcome);
  g_clear_object (&task->work.database);
  g_clear_object (&task->work.cancellable);
  g_clear_pointer (&task->games, g_ptr_array_unref);
  g_clear_pointer (&task->records, g_array_unref);
  g_clear_pointer (&task->changes, g_array_unref);
  g_free (task->path);
  g_free (task);
}

static gpointer
run_task (gpointer data)
{
  Task *task = data;

  of_worker_lower_priority ();
  if (task->games != NULL)
    of_book_add_games (&task->work, task->games);
  else if (task->records != NULL)
    of_book_add_records (&task->work, task->records, task->personal, task->imported);
  else if (task->kind == OF_BOOK_TASK_IMPORT)
    of_book_import (&task->work, task->path);
  else if (task->kind == OF_BOOK_TASK_EXPORT)
    of_book_export (&task->work, task->path);
  else if (task->kind == OF_BOOK_TASK_REMOVE)
    of_book_remove_position (&task->work, task->board, task->changes);
  else
    of_book_undo_removal (&task->work, task->changes);
  g_source_attach (task->reply, NULL);
  return NULL;
}

static Task *
join_task (OfUserBook *self)
{
  Task *task = g_steal_pointer (&self->task);

  g_thread_join (task->thread);
  g_source_destroy (task->reply);
  g_source_unref (task->reply);
  g_source_remove (task->tick);
  if (g_strcmp0 (task->path, self->waiting) == 0 && task->work.outcome.error == NULL)
    g_unlink (self->waiting);
  return task;
}

static gboolean
end_task (gpointer data)
{
  g_autoptr (OfUserBook) self = g_object_ref (data);
  Task *task = join_task (self);
  const OfBookOutcome *outcome = &task->work.outcome;

  if (outcome->removed > 0 || (task->changes == self->removal && outcome->error == NULL))
    g_clear_pointer (&self->removal, g_array_unref);
  if (outcome->removed > 0)
    self->removal = g_steal_pointer (&task->changes);
  if (task->kind != OF_BOOK_TASK_EXPORT && task->work.outcome.error == NULL)
    of_user_book_note_change (self);
  publish_progress (self);
  g_signal_emit (self, finished_signal, 0, &task->work.outcome);
  free_task (task);
  return G_SOURCE_REMOVE;
}

static const char *
find_obstacle (OfUserBook *self, const Task *task)
{
  if (self->task != NULL || g_cancellable_is_cancelled (self->closing))
    return _ ("The book is busy. Try again when it has finished.");
  if ((task->kind == OF_BOOK_TASK_IMPORT || task->kind == OF_BOOK_TASK_EXPORT) &&
      task->path == NULL)
    return _ ("Choose a file on this computer.");
  return NULL;
}

static void
begin_task (OfUserBook *self, const Task *request)
{
  Task *task = g_memdup2 (request, sizeof *request);
  const char *obstacle = find_obstacle (self, task);

  if (obstacle != NULL)
    {
      task->work.outcome.task = task->kind;
      task->work.outcome.error = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_FAILED, obstacle);
      g_signal_emit (self, finished_signal, 0, &task->work.outcome);
      free_task (task);
      return;
    }
  task->work.database = task->kind == OF_BOOK_TASK_EXPORT
                            ? of_database_new (OF_DATABASE_BOOK, self->folder)
                            : g_object_ref (self->writer);
  task->work.cancellable = g_cancellable_new ();
  task->personal = self->personal;
  task->imported = self->imported;
  task->reply = g_idle_source_new ();
  g_source_set_priority (task->reply, G_PRIORITY_DEFAULT);
  g_source_set_callback (task->reply, end_task, self, NULL);
  task->tick = g_timeout_add (PROGRESS_MS, publish_progress, self);
  task->thread = g_thread_new ("of-book", run_task, task);
  self->task = task;
  publish_progress (self);
}

void
of_user_book_add_games (OfUserBook *self, const GPtrArray *games)
{
  GPtrArray *copies = g_ptr_array_new_with_free_func ((GDestroyNotify) of_game_unref);

  for (guint i = 0; i < games->len; i++)
    g_ptr_array_add (copies, of_game_copy (games->pdata[i]));
  begin_task (self, &(Task){ .kind = OF_BOOK_TASK_ADD, .games = copies });
}

void
of_user_book_add_from_library (OfUserBook *self, const GArray *games, int moves)
{
  begin_task (self, &(Task){ .work.moves = moves,
                             .kind = OF_BOOK_TASK_ADD,
                             .records = g_array_copy ((GArray *) games) });
}

void
of_user_book_import (OfUserBook *self, const char *path)
{
  begin_task (self, &(Task){ .kind = OF_BOOK_TASK_IMPORT, .path = g_strdup (path) });
}

void
of_user_book_export (OfUserBook *self, const char *path)
{
  begin_task (self, &(Task){ .kind = OF_BOOK_TASK_EXPORT, .path = g_strdup (path) });
}

void
of_user_book_remove (OfUserBook *self, OfBoard board, gboolean for_good)
{
  GArray *changes = for_good ? NULL : g_array_new (FALSE, FALSE, sizeof (OfBookChange));

  begin_task (self, &(Task){ .kind = OF_BOOK_TASK_REMOVE, .board = board, .changes = changes });
}

gboolean
of_user_book_can_undo_removal (OfUserBook *self)
{
  return self->removal != NULL;
}

void
of_user_book_undo_removal (OfUserBook *self)
{
  g_return_if_fail (self->removal != NULL);

  begin_task (self, &(Task){ .kind = OF_BOOK_TASK_ADD, .changes = g_array_ref (self->removal) });
}

static void
on_growing_ended (OfUserBook *self)
{
  g_autoptr (OfGrowing) growing = g_steal_pointer (&self->growing);

  publish_progress (self);
  g_signal_emit (self, finished_signal, 0, of_growing_get_outcome (growing));
}

void
of_user_book_grow (OfUserBook *self, const OfGrowth *growth)
{
  g_return_if_fail (growth->seconds > 0);

  if (g_cancellable_is_cancelled (self->closing))
    return;
  g_clear_object (&self->growing);
  self->growing = of_growing_new (growth, of_survey_new (self->personal, self->imported),
                                  self->worker, self->planner, self->writer);
  of_follow (self, self->growing, "stepped", publish_progress);
  of_follow (self, self->growing, "ended", on_growing_ended);
  publish_progress (self);
}

void
of_user_book_stop (OfUserBook *self)
{
  if (self->task != NULL)
    g_cancellable_cancel (self->task->work.cancellable);
  else if (self->growing != NULL)
    of_growing_stop (self->growing);
  else
    of_database_run (self->writer, OF_ACCESS_WRITE, of_growth_forget, NULL, NULL, NULL, NULL, NULL);
}

static void
close_files (OfUserBook *self)
{
  of_database_close (self->reader);
  of_database_close (self->planner);
  of_database_close (self->writer);
}

void
of_user_book_reload (OfUserBook *self)
{
  if (self->task == NULL) /* which would be waited for */
    close_files (self);
  of_user_book_note_change (self);
}

/* The next launch adds them. */
static gboolean
leave_waiting (OfUserBook *self, const GPtrArray *games)
{
  return !g_file_test (self->waiting, G_FILE_TEST_EXISTS) &&
         of_write_file (self->waiting, (OfGame *const *) games->pdata, games->len, OF_FORMAT_SGF,
                        NULL);
}

/* A task is cut short unless it holds the only copy of something. */
static void
abandon_task (OfUserBook *self)
{
  Task *task = self->task;
  gboolean can_go = task->games != NULL ? g_cancellable_is_cancelled (task->work.cancellable) ||
                                              leave_waiting (self, task->games)
                                        : task->changes == NULL || task->changes != self->removal;

  if (can_go)
    {
      g_cancellable_cancel (task->work.cancellable);
      of_database_hurry (self->writer);
    }
  free_task (join_task (self));
}

void
of_user_book_close (OfUserBook *self)
{
  g_cancellable_cancel (self->closing);
  g_clear_object (&self->growing);
  if (self->task != NULL)
    abandon_task (self);
  of_database_hurry (self->reader);
  of_database_hurry (self->planner);
  of_database_hurry (self->writer);
  if (self->monitor != NULL)
    g_file_monitor_cancel (self->monitor);
  g_clear_object (&self->monitor);
  close_files (self);
}

static void
of_user_book_finalize (GObject *object)
{
  OfUserBook *self = OF_USER_BOOK (object);

  of_user_book_close (self);
  g_object_unref (self->closing);
  g_object_unref (self->reader);
  g_object_unref (self->planner);
  g_object_unref (self->writer);
  g_object_unref (self->personal);
  g_object_unref (self->imported);
  g_object_unref (self->worker);
  g_clear_pointer (&self->removal, g_array_unref);
  g_free (self->waiting);
  g_free (self->folder);
  G_OBJECT_CLASS (of_user_book_parent_class)->finalize (object);
}

static void
of_user_book_class_init (OfUserBookClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = of_user_book_finalize;
  of_class_add_properties (klass, G_TYPE_INT, "revision", "task", "percent", "added", "deepened",
                           NULL);
  finished_signal = g_signal_new ("finished", OF_TYPE_USER_BOOK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  failed_signal = g_signal_new ("failed", OF_TYPE_USER_BOOK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
of_user_book_init (OfUserBook *self)
{
  self->closing = g_cancellable_new ();
}

static void
on_failed (OfUserBook *self, const char *message)
{
  g_signal_emit (self, failed_signal, 0, message);
}

OfUserBook *
of_user_book_new (const char *folder, OfWorker *worker, OfLibrary *library)
{
  OfUserBook *self = g_object_new (OF_TYPE_USER_BOOK, NULL);

  self->folder = g_strdup (folder);
  self->worker = g_object_ref (worker);
  self->personal = g_object_ref (of_library_get_database (library, -1));
  self->imported = g_object_ref (of_library_get_database (library, 1));
  self->reader = of_database_new (OF_DATABASE_BOOK, folder);
  self->planner = of_database_new (OF_DATABASE_BOOK, folder);
  self->writer = of_database_new (OF_DATABASE_BOOK, folder);
  of_follow (self, self->reader, "failed", on_failed);
  self->waiting = g_strconcat (of_database_get_path (self->writer), "-waiting.sgf", NULL);
  if (g_file_test (self->waiting, G_FILE_TEST_EXISTS))
    of_user_book_import (self, self->waiting);
  return self;
}
