#include "of-worker.h"

#include "of-fair-search.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <sys/resource.h>
#include <unistd.h>

#define NICENESS 10
#define PLAYING_HASH_MB 8
#define PROGRESS_INTERVAL (80 * G_TIME_SPAN_MILLISECOND)

struct OfJob
{
  OfUrgency urgency;
  gboolean is_move;
  gboolean needs_searcher;
  OfWorkFunc work;
  OfDoneFunc progressed;
  OfDoneFunc done;
  gpointer data;
  GDestroyNotify free_data;
  gpointer user_data;
  GSource *reply; /* made ready by the worker's thread */

  atomic_bool stop;
  atomic_bool cancelled;
  atomic_bool hurried;
  atomic_bool finished;
  atomic_int failure; /* the errno of making the searcher */
};

struct _OfWorker
{
  GObject parent_instance;

  GThread *thread;
  OfValues *values;

  GMutex lock; /* guards the rest */
  GCond wake;
  GQueue waiting; /* most urgent first */
  OfJob *running;
  gboolean giving_way;
  gboolean quitting;
};

G_DEFINE_FINAL_TYPE (OfWorker, of_worker, G_TYPE_OBJECT)

static void
clear_job (gpointer data)
{
  OfJob *job = data;

  g_source_unref (job->reply);
  if (job->free_data != NULL)
    job->free_data (job->data);
}

static void
release_job (gpointer job)
{
  g_atomic_rc_box_release_full (job, clear_job);
}

void
of_job_free (OfJob *job)
{
  job->cancelled = true;
  job->stop = true;
  g_source_destroy (job->reply);
  release_job (job);
}

void
of_job_hurry (OfJob *job)
{
  job->hurried = true;
  job->stop = true;
}

static gboolean
dispatch_reply (GSource *source, GSourceFunc callback, gpointer data)
{
  OfJob *job = g_atomic_rc_box_acquire (data);

  g_source_set_ready_time (source, -1);

  gboolean finished = job->finished;
  g_autoptr (GError) error = NULL;

  if (finished && job->failure != 0)
    g_set_error (&error, G_IO_ERROR, g_io_error_from_errno (job->failure),
                 _ ("The engine could not start: %s"), g_strerror (job->failure));
  (finished ? job->done : job->progressed) (job->data, error, job->user_data);
  release_job (job);
  return !finished;
}

/* The worker's thread. */

static int
compare_urgency (gconstpointer queued, gconstpointer job, gpointer ahead_of_equals)
{
  int order = (int) ((const OfJob *) queued)->urgency - (int) ((const OfJob *) job)->urgency;

  if (order != 0)
    return order;
  return ahead_of_equals != NULL ? 1 : -1;
}

/* NULL when it is time to quit. */
static OfJob *
take_job (OfWorker *self)
{
  g_mutex_lock (&self->lock);
  while (!self->quitting && g_queue_is_empty (&self->waiting))
    g_cond_wait (&self->wake, &self->lock);

  OfJob *job = self->quitting ? NULL : g_queue_pop_head (&self->waiting);
  if (job != NULL)
    {
      /* In this order, so that a request to stop that comes meanwhile is not lost. */
      job->stop = false;
      if (job->cancelled || job->hurried)
        job->stop = true;
    }
  self->running = job;
  self->giving_way = FALSE;
  g_mutex_unlock (&self->lock);
  return job;
}

static void
put_job_down (OfWorker *self, OfJob *job)
{
  g_mutex_lock (&self->lock);
  gboolean interrupted = self->quitting || (self->giving_way && !job->hurried);
  if (interrupted)
    g_queue_insert_sorted (&self->waiting, job, compare_urgency, job);
  self->running = NULL;
  g_mutex_unlock (&self->lock);

  if (interrupted)
    return;
  job->finished = true;
  g_source_set_ready_time (job->reply, 0);
  release_job (job);
}

typedef struct
{
  OfSearcher *searcher;
  int moves_since_study;
} Desk;

/* Only analysis and review need a large hash table. It is given back when play goes on without. */
static void
prepare_searcher (Desk *desk, const OfJob *job)
{
  gboolean studying = job->urgency != OF_URGENCY_AWAITED;
  int wanted = studying ? of_default_hash_mb (0) : PLAYING_HASH_MB;

  desk->moves_since_study = studying ? 0 : desk->moves_since_study + job->is_move;
  if (desk->searcher != NULL && of_searcher_hash_mb (desk->searcher) != wanted &&
      (studying || desk->moves_since_study >= 2))
    g_clear_pointer (&desk->searcher, of_searcher_free);
  if (desk->searcher == NULL && job->needs_searcher)
    desk->searcher = of_searcher_new ((OfSearcherOptions){ .hash_mb = wanted });
}

void
of_worker_lower_priority (void)
{
  setpriority (PRIO_PROCESS, gettid (), getpriority (PRIO_PROCESS, 0) + NICENESS);
}

static gpointer
run_jobs (gpointer data)
{
  OfWorker *self = data;
  Desk desk = { 0 };

  of_worker_lower_priority ();

  for (OfJob *job = take_job (self); job != NULL; job = take_job (self))
    {
      if (!job->cancelled)
        prepare_searcher (&desk, job);
      job->failure = job->needs_searcher && desk.searcher == NULL ? MAX (errno, 1) : 0;
      if (job->failure == 0 && !job->cancelled)
        job->work (desk.searcher, &job->stop, job->data);
      put_job_down (self, job);
    }
  g_clear_pointer (&desk.searcher, of_searcher_free);
  return NULL;
}

/* The main thread. */

static OfJob *
new_job (OfUrgency urgency, OfWorkFunc work, gpointer data, GDestroyNotify free_data,
         OfDoneFunc done, gpointer user_data)
{
  static GSourceFuncs reply_funcs = { .dispatch = dispatch_reply };
  OfJob *job = g_atomic_rc_box_new0 (OfJob);

  job->urgency = urgency;
  job->needs_searcher = TRUE;
  job->work = work;
  job->data = data;
  job->free_data = free_data;
  job->done = done;
  job->user_data = user_data;
  job->reply = g_source_new (&reply_funcs, sizeof (GSource));
  g_source_set_callback (job->reply, NULL, job, NULL);
  g_source_attach (job->reply, NULL);
  return job;
}

static OfJob *
submit (OfWorker *self, OfJob *job)
{
  g_mutex_lock (&self->lock);
  g_queue_insert_sorted (&self->waiting, g_atomic_rc_box_acquire (job), compare_urgency, NULL);
  if (self->running != NULL && self->running->urgency > job->urgency)
    {
      self->giving_way = TRUE;
      self->running->stop = true;
    }
  g_cond_signal (&self->wake);
  g_mutex_unlock (&self->lock);
  return job;
}

OfJob *
of_worker_run (OfWorker *self, OfUrgency urgency, OfWorkFunc work, gpointer data,
               GDestroyNotify free_data, OfDoneFunc done, gpointer user_data)
{
  g_return_val_if_fail (OF_IS_WORKER (self), NULL);

  return submit (self, new_job (urgency, work, data, free_data, done, user_data));
}

typedef struct
{
  OfSearchRequest request;
  OfReportFunc progressed;
  OfReportFunc done;
  GSource *reply;
  gint64 next_progress;
  GMutex lock; /* guards `latest` */
  OfSearchReport latest;
} Search;

static void
free_search (gpointer data)
{
  Search *search = data;

  g_mutex_clear (&search->lock);
  g_free (search);
}

static void
keep_report (Search *search, const OfSearchReport *report)
{
  g_mutex_lock (&search->lock);
  search->latest = *report;
  g_mutex_unlock (&search->lock);
}

static void
post_progress (const OfSearchReport *report, void *data)
{
  Search *search = data;
  gint64 now = g_get_monotonic_time ();

  keep_report (search, report);
  if (search->next_progress <= now)
    search->next_progress = MAX (now, search->next_progress + PROGRESS_INTERVAL);
  g_source_set_ready_time (search->reply, search->next_progress);
}

static void
run_search (OfSearcher *searcher, const atomic_bool *stop, gpointer data)
{
  Search *search = data;
  OfSearchReport report;

  search->request.stop = stop;
  search->request.progress = post_progress;
  search->request.user_data = search;
  if (search->progressed != NULL)
    of_searcher_search (searcher, &search->request, &report);
  else
    of_fair_search (searcher, search->request, &report);
  keep_report (search, &report);
}

static void
deliver_progress (gpointer data, const GError *error, gpointer user_data)
{
  Search *search = data;

  g_mutex_lock (&search->lock);
  OfSearchReport report = search->latest;
  g_mutex_unlock (&search->lock);
  search->progressed (&report, NULL, user_data);
}

static void
deliver_report (gpointer data, const GError *error, gpointer user_data)
{
  Search *search = data;

  search->done (error == NULL ? &search->latest : NULL, error, user_data);
}

OfJob *
of_worker_search (OfWorker *self, OfUrgency urgency, const OfSearchRequest *request,
                  OfReportFunc progressed, OfReportFunc done, gpointer user_data)
{
  g_return_val_if_fail (OF_IS_WORKER (self), NULL);

  Search *search = g_new0 (Search, 1);
  OfJob *job = new_job (urgency, run_search, search, free_search, deliver_report, user_data);

  g_mutex_init (&search->lock);
  search->request = *request;
  search->progressed = progressed;
  search->done = done;
  search->reply = job->reply;
  job->progressed = deliver_progress;
  return submit (self, job);
}

typedef struct
{
  const OfLevel *level;
  OfBoard board;
  OfScoring scoring;
  OfRandom random;
  OfMoveFunc done;
  OfSquare move;
} Choice;

static void
run_choice (OfSearcher *searcher, const atomic_bool *stop, gpointer data)
{
  Choice *choice = data;
  OfRandom random = choice->random; /* a copy, so that starting again changes nothing */
  OfLevelRequest request = { choice->board, choice->scoring, &random, stop, searcher };

  choice->move = of_level_choose (choice->level, &request);
}

static void
deliver_choice (gpointer data, const GError *error, gpointer user_data)
{
  Choice *choice = data;

  choice->done (choice->move, error, user_data);
}

OfJob *
of_worker_choose_move (OfWorker *self, const OfLevel *level, OfBoard board, OfScoring scoring,
                       OfRandom random, OfMoveFunc done, gpointer user_data)
{
  g_return_val_if_fail (OF_IS_WORKER (self), NULL);

  Choice choice = { level, board, scoring, random, done, OF_NO_SQUARE };
  OfJob *job = new_job (OF_URGENCY_AWAITED, run_choice, g_memdup2 (&choice, sizeof choice), g_free,
                        deliver_choice, user_data);

  job->is_move = TRUE;
  job->needs_searcher = of_level_uses_searcher (level);
  return submit (self, job);
}

OfValues *
of_worker_get_values (OfWorker *self)
{
  return self->values;
}

gboolean
of_worker_is_idle (OfWorker *self)
{
  g_return_val_if_fail (OF_IS_WORKER (self), FALSE);

  g_mutex_lock (&self->lock);
  gboolean idle = self->running == NULL && g_queue_is_empty (&self->waiting);
  g_mutex_unlock (&self->lock);
  return idle;
}

static void
of_worker_finalize (GObject *object)
{
  OfWorker *self = OF_WORKER (object);

  g_mutex_lock (&self->lock);
  self->quitting = TRUE;
  if (self->running != NULL)
    self->running->stop = true;
  g_cond_signal (&self->wake);
  g_mutex_unlock (&self->lock);
  g_thread_join (self->thread);

  g_queue_clear_full (&self->waiting, release_job);
  g_object_unref (self->values);
  g_cond_clear (&self->wake);
  g_mutex_clear (&self->lock);
  G_OBJECT_CLASS (of_worker_parent_class)->finalize (object);
}

static void
of_worker_class_init (OfWorkerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = of_worker_finalize;
}

static void
of_worker_init (OfWorker *self)
{
  g_mutex_init (&self->lock);
  g_cond_init (&self->wake);
  self->values = of_values_new ();
  self->thread = g_thread_new ("of-worker", run_jobs, self);
}

OfWorker *
of_worker_new (void)
{
  return g_object_new (OF_TYPE_WORKER, NULL);
}
