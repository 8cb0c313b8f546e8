/* The thread that owns the searcher. It runs one job at a time, the most urgent first. A job that
 * gives way to a more urgent one starts again afterwards, so split long work into short jobs.
 * Call everything here on the main thread, where the replies arrive too.
 *
 * Unless it is cancelled, a job ends with one call of its `done` function. That gets an `error`,
 * and no result, if the searcher could not be made. The next job tries to make it again. */

#pragma once

#include "of-level.h"
#include "of-values.h"

#include <gio/gio.h>

typedef enum
{
  OF_URGENCY_GLANCE,     /* a few milliseconds' work for something on screen */
  OF_URGENCY_AWAITED,    /* someone is waiting: the computer's move, a hint */
  OF_URGENCY_BATCH,      /* one step of a long task */
  OF_URGENCY_OVERDUE,    /* a step of background work that has waited long enough */
  OF_URGENCY_OPEN_ENDED, /* may go on for as long as there is nothing else to do */
  OF_URGENCY_BACKGROUND, /* a step of work that nobody is watching */
} OfUrgency;

/* The caller's handle on a job, to be freed whether or not the job has finished. */
typedef struct OfJob OfJob;

/* Cancels the job: none of its callbacks runs after this. It may be called from one of them. */
void of_job_free (OfJob *job);

/* Makes the job finish now with what it has. */
void of_job_hurry (OfJob *job);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OfJob, of_job_free)

#define OF_TYPE_WORKER (of_worker_get_type ())
G_DECLARE_FINAL_TYPE (OfWorker, of_worker, OF, WORKER, GObject)

/* Its thread stops when the last reference is dropped. */
OfWorker *of_worker_new (void);

/* For the calling thread and those that it starts. A search takes every core, and the window must
 * not wait for one. */
void of_worker_lower_priority (void);

/* What the searches for analysis, reviews and hints have found. No job reads it by itself. */
OfValues *of_worker_get_values (OfWorker *self);

/* Whether no job is running or waiting. */
gboolean of_worker_is_idle (OfWorker *self);

typedef void (*OfReportFunc) (const OfSearchReport *report, const GError *error,
                              gpointer user_data);

/* Calls `progressed` a few times a second. If that is NULL, the search is of_fair_search(). The
 * request's `stop`, `progress` and `user_data` are ignored. */
OfJob *of_worker_search (OfWorker *self, OfUrgency urgency, const OfSearchRequest *request,
                         OfReportFunc progressed, OfReportFunc done, gpointer user_data);

typedef void (*OfMoveFunc) (OfSquare move, const GError *error, gpointer user_data);

OfJob *of_worker_choose_move (OfWorker *self, const OfLevel *level, OfBoard board,
                              OfScoring scoring, OfRandom random, OfMoveFunc done,
                              gpointer user_data);

/* Runs on the worker's thread, perhaps more than once, and returns soon after `stop` is set. */
typedef void (*OfWorkFunc) (OfSearcher *searcher, const atomic_bool *stop, gpointer data);
typedef void (*OfDoneFunc) (gpointer data, const GError *error, gpointer user_data);

/* Any other work with the searcher. The job owns `data`, and frees it on either thread. */
OfJob *of_worker_run (OfWorker *self, OfUrgency urgency, OfWorkFunc work, gpointer data,
                      GDestroyNotify free_data, OfDoneFunc done, gpointer user_data);
