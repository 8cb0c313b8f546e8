#include "of-growing.h"

#include <glib/gi18n.h>

#define TICK_MS 250

/* An analysis can be long, so it may keep a step waiting only this long. */
#define PATIENCE_TICKS 12

struct _OfGrowing
{
  GObject parent_instance;

  OfGrowth growth;
  gint64 began;
  OfBookOutcome outcome;

  OfGrower **grower; /* a box that the transactions share */
  OfWorker *worker;
  OfDatabase *planner;
  OfDatabase *writer;

  OfGrowStep step;
  OfJob *job;
  int job_ticks;
  guint tick;
  GCancellable *planning; /* cancelled once it is ending */
  GCancellable *writing;
};

G_DEFINE_FINAL_TYPE (OfGrowing, of_growing, G_TYPE_OBJECT)

static guint stepped_signal;
static guint ended_signal;

/* What a transaction carries in and out. */
typedef struct
{
  OfGrower **grower;
  OfGrowth remaining;
  gboolean has_step;
  OfGrowStep step;
  OfBookOutcome gains;
} Errand;

static void plan (OfGrowing *self);

static void
clear_grower (gpointer box)
{
  of_grower_free (*(OfGrower **) box);
}

static void
free_errand (gpointer data)
{
  Errand *errand = data;

  g_atomic_rc_box_release_full (errand->grower, clear_grower);
  g_free (errand);
}

static double
seconds_left (OfGrowing *self)
{
  return self->growth.seconds - (double) (g_get_monotonic_time () - self->began) / G_USEC_PER_SEC;
}

/* `step` may be NULL. */
static void
run (OfGrowing *self, OfAccess access, OfTransactionFunc body, const OfGrowStep *step,
     OfTransactionDoneFunc done)
{
  gboolean writes = access == OF_ACCESS_WRITE;
  Errand errand = { g_atomic_rc_box_acquire (self->grower), self->growth, step != NULL };

  errand.remaining.seconds = seconds_left (self);
  if (step != NULL)
    errand.step = *step;
  of_database_run (writes ? self->writer : self->planner, access, body,
                   g_memdup2 (&errand, sizeof errand), free_errand,
                   writes ? self->writing : self->planning, done, self);
}

static void
on_forgotten (gpointer errand, const GError *error, gpointer self)
{
  g_signal_emit (self, ended_signal, 0);
}

static void
halt (OfGrowing *self)
{
  g_cancellable_cancel (self->planning);
  g_clear_pointer (&self->job, of_job_free);
  g_clear_handle_id (&self->tick, g_source_remove);
}

void
of_growing_stop (OfGrowing *self)
{
  if (g_cancellable_is_cancelled (self->planning))
    return;
  halt (self);
  run (self, OF_ACCESS_WRITE, of_growth_forget, NULL, on_forgotten);
}

/* The growth is left to be resumed. */
static void
fail (OfGrowing *self, const GError *error)
{
  halt (self);
  g_cancellable_cancel (self->writing);
  self->outcome.error = g_error_copy (error);
  g_signal_emit (self, ended_signal, 0);
}

static void
store_step (OfSql *sql, gpointer data)
{
  Errand *errand = data;

  if (errand->has_step)
    of_grower_store (*errand->grower, sql, &errand->step, &errand->gains);
  of_growth_save (sql, &errand->remaining);
}

static void
on_stored (gpointer data, const GError *error, gpointer user_data)
{
  const Errand *errand = data;
  OfGrowing *self = user_data;

  if (error != NULL)
    {
      fail (self, error);
      return;
    }
  self->outcome.added += errand->gains.added;
  self->outcome.deepened += errand->gains.deepened;
  plan (self);
  g_signal_emit (self, stepped_signal, 0);
}

static void
search_step (OfSearcher *searcher, const atomic_bool *stop, gpointer step)
{
  of_grow_step_search (step, searcher, (OfSearchRequest){ .stop = stop });
}

static void
on_searched (gpointer step, const GError *error, gpointer user_data)
{
  OfGrowing *self = user_data;

  if (error != NULL)
    {
      fail (self, error);
      return;
    }
  run (self, OF_ACCESS_WRITE, store_step, step, on_stored);
  g_clear_pointer (&self->job, of_job_free);
}

static void
search (OfGrowing *self, OfUrgency urgency)
{
  g_clear_pointer (&self->job, of_job_free);
  self->job = of_worker_run (self->worker, urgency, search_step,
                             g_memdup2 (&self->step, sizeof self->step), g_free, on_searched, self);
}

static void
plan_step (OfSql *sql, gpointer data)
{
  Errand *errand = data;

  errand->has_step = of_grower_plan (*errand->grower, sql, &errand->step);
}

static void
on_planned (gpointer data, const GError *error, gpointer user_data)
{
  const Errand *errand = data;
  OfGrowing *self = user_data;

  if (error != NULL)
    fail (self, error);
  else if (errand->has_step)
    {
      self->step = errand->step;
      self->job_ticks = 0;
      search (self, OF_URGENCY_BACKGROUND);
    }
  else
    {
      self->outcome.notice = g_strdup (_ ("There is nothing left to search from this position."));
      of_growing_stop (self);
    }
}

static void
plan (OfGrowing *self)
{
  if (!g_cancellable_is_cancelled (self->planning))
    run (self, OF_ACCESS_READ, plan_step, NULL, on_planned);
}

static gboolean
on_tick (gpointer data)
{
  OfGrowing *self = data;

  if (seconds_left (self) <= 0)
    of_growing_stop (self);
  else if (self->job != NULL && ++self->job_ticks == PATIENCE_TICKS)
    search (self, OF_URGENCY_OVERDUE);
  g_signal_emit (self, stepped_signal, 0);
  return G_SOURCE_CONTINUE;
}

int
of_growing_get_percent (OfGrowing *self)
{
  return (int) (100 - 100 * MAX (seconds_left (self), 0) / self->growth.seconds);
}

const OfBookOutcome *
of_growing_get_outcome (OfGrowing *self)
{
  return &self->outcome;
}

static void
of_growing_dispose (GObject *object)
{
  OfGrowing *self = OF_GROWING (object);

  halt (self);
  g_cancellable_cancel (self->writing);
  G_OBJECT_CLASS (of_growing_parent_class)->dispose (object);
}

static void
of_growing_finalize (GObject *object)
{
  OfGrowing *self = OF_GROWING (object);

  of_book_outcome_clear (&self->outcome);
  g_atomic_rc_box_release_full (self->grower, clear_grower);
  g_object_unref (self->worker);
  g_object_unref (self->planner);
  g_object_unref (self->writer);
  g_object_unref (self->planning);
  g_object_unref (self->writing);
  G_OBJECT_CLASS (of_growing_parent_class)->finalize (object);
}

static void
of_growing_class_init (OfGrowingClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = of_growing_dispose;
  G_OBJECT_CLASS (klass)->finalize = of_growing_finalize;
  stepped_signal = g_signal_new ("stepped", OF_TYPE_GROWING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  ended_signal = g_signal_new ("ended", OF_TYPE_GROWING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
of_growing_init (OfGrowing *self)
{
  self->outcome.task = OF_BOOK_TASK_GROW;
  self->began = g_get_monotonic_time ();
  self->planning = g_cancellable_new ();
  self->writing = g_cancellable_new ();
  self->tick = g_timeout_add (TICK_MS, on_tick, self);
}

OfGrowing *
of_growing_new (const OfGrowth *growth, OfSurvey *survey, OfWorker *worker, OfDatabase *planner,
                OfDatabase *writer)
{
  OfGrowing *self = g_object_new (OF_TYPE_GROWING, NULL);

  self->grower = g_atomic_rc_box_new (OfGrower *);
  *self->grower = of_grower_new (growth, survey);
  self->growth = *growth;
  self->growth.depth = of_grower_get_depth (*self->grower);
  self->worker = g_object_ref (worker);
  self->planner = g_object_ref (planner);
  self->writer = g_object_ref (writer);
  run (self, OF_ACCESS_WRITE, store_step, NULL, on_stored);
  return self;
}
