#include "of-review-task.h"

#include "of-review-values.h"

struct _OfReviewTask
{
  GObject parent_instance;

  OfWorker *worker;
  OfEffort effort;
  OfReview *review;
  OfReviewer *reviewer; /* while it is running */
  OfJob *job;
  OfSearchRequest request; /* of the reviewer */
  gboolean following;
};

G_DEFINE_FINAL_TYPE (OfReviewTask, of_review_task, G_TYPE_OBJECT)

static guint failed_signal;
static guint finished_signal;

static void
stop (OfReviewTask *self)
{
  g_clear_pointer (&self->job, of_job_free);
  g_clear_pointer (&self->reviewer, of_reviewer_free);
}

static void
publish (OfReviewTask *self)
{
  of_publish_flag (self, "running", self->reviewer != NULL);
  of_publish_content (self, "review", self->review);
}

static gboolean
take_up_values (OfReviewTask *self)
{
  return self->review != NULL && (self->following || self->reviewer != NULL) &&
         of_review_take_values (self->review, of_worker_get_values (self->worker));
}

static void
on_values_changed (OfReviewTask *self)
{
  if (take_up_values (self))
    publish (self);
}

static gboolean
recall (OfReviewTask *self, OfRanking *known)
{
  of_values_recall (of_worker_get_values (self->worker), &self->request, known);
  return of_ranking_answers (known, &self->request);
}

static void take_report (const OfSearchReport *report, const GError *error, gpointer user_data);

static void
go_on (OfReviewTask *self)
{
  g_autoptr (OfReviewTask) kept = g_object_ref (self);
  g_autoptr (OfReview) review = of_review_ref (self->review);
  OfRanking known;

  take_up_values (self);

  gboolean more = of_reviewer_next (self->reviewer, &self->request);
  OfSearchRequest request = self->request;

  /* A token search, so that every step ends in the same way and none holds up the main loop. */
  if (more && recall (self, &known))
    request.depth = 1;
  g_clear_pointer (&self->job, of_job_free);
  if (more)
    self->job =
        of_worker_search (self->worker, OF_URGENCY_BATCH, &request, NULL, take_report, self);
  else
    stop (self);

  /* A handler may drop the task, or give it another review. */
  publish (kept);
  if (!more && kept->review == review)
    g_signal_emit (kept, finished_signal, 0);
}

static void
take_report (const OfSearchReport *report, const GError *error, gpointer user_data)
{
  OfReviewTask *self = user_data;

  if (error != NULL)
    {
      of_review_task_cancel (self);
      g_signal_emit (self, failed_signal, 0, error->message);
      return;
    }

  OfRanking known;

  of_values_enter (of_worker_get_values (self->worker), &self->request, report, OF_BASIS_SEARCH);
  if (recall (self, &known))
    {
      /* A move that is proven need not be proven the best. */
      known.report.moves[0].exact = known.best.proofs != 0;
      known.report.moves[0].depth = known.best.depth;
      known.report.seconds = report->seconds;
      report = &known.report;
    }
  of_reviewer_take (self->reviewer, report);
  go_on (self);
}

OfReviewTask *
of_review_task_new (OfWorker *worker)
{
  OfReviewTask *self = g_object_new (OF_TYPE_REVIEW_TASK, NULL);

  self->worker = g_object_ref (worker);
  of_follow (self, of_worker_get_values (worker), "changed", on_values_changed);
  return self;
}

void
of_review_task_set_effort (OfReviewTask *self, OfEffort effort)
{
  g_return_if_fail (OF_IS_REVIEW_TASK (self));

  self->effort = effort;
}

void
of_review_task_set_following (OfReviewTask *self, gboolean following)
{
  g_return_if_fail (OF_IS_REVIEW_TASK (self));

  if (self->following == following)
    return;
  self->following = following;
  on_values_changed (self);
}

void
of_review_task_start (OfReviewTask *self, const OfNode *end, OfScoring scoring)
{
  g_return_if_fail (OF_IS_REVIEW_TASK (self));

  g_autoptr (OfReview) review = of_review_new (end, scoring);

  of_review_task_set_review (self, review);
}

void
of_review_task_cancel (OfReviewTask *self)
{
  g_return_if_fail (OF_IS_REVIEW_TASK (self));

  if (self->reviewer == NULL)
    return;
  stop (self);
  publish (self);
}

void
of_review_task_set_review (OfReviewTask *self, OfReview *review)
{
  g_return_if_fail (OF_IS_REVIEW_TASK (self));

  g_autoptr (OfReview) former = self->review;

  stop (self);
  self->review = review != NULL ? of_review_ref (review) : NULL;
  if (review != NULL)
    of_review_offer_values (review, of_worker_get_values (self->worker));
  if (review != NULL && !of_review_is_complete (review))
    {
      self->reviewer = of_reviewer_new (review, self->effort);
      go_on (self);
    }
  else if (former != NULL || review != NULL)
    {
      take_up_values (self);
      publish (self);
    }
}

OfReview *
of_review_task_get_review (OfReviewTask *self)
{
  g_return_val_if_fail (OF_IS_REVIEW_TASK (self), NULL);

  return self->review;
}

const char *
of_review_task_find_source (OfReviewTask *self, int ply)
{
  g_return_val_if_fail (OF_IS_REVIEW_TASK (self) && self->review != NULL, NULL);

  return of_review_find_source (self->review, ply, of_worker_get_values (self->worker));
}

gboolean
of_review_task_is_running (OfReviewTask *self)
{
  g_return_val_if_fail (OF_IS_REVIEW_TASK (self), FALSE);

  return self->reviewer != NULL;
}

double
of_review_task_get_progress (OfReviewTask *self)
{
  g_return_val_if_fail (OF_IS_REVIEW_TASK (self), 0);

  return self->reviewer != NULL ? of_reviewer_get_progress (self->reviewer) : 1;
}

static void
of_review_task_dispose (GObject *object)
{
  OfReviewTask *self = OF_REVIEW_TASK (object);

  stop (self);
  g_clear_pointer (&self->review, of_review_unref);
  g_clear_object (&self->worker);
  G_OBJECT_CLASS (of_review_task_parent_class)->dispose (object);
}

static void
of_review_task_class_init (OfReviewTaskClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = of_review_task_dispose;
  of_class_add_properties (klass, G_TYPE_BOOLEAN, "running", NULL);
  of_class_add_properties (klass, G_TYPE_POINTER, "review", NULL);
  failed_signal = g_signal_new ("failed", OF_TYPE_REVIEW_TASK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  finished_signal = g_signal_new ("finished", OF_TYPE_REVIEW_TASK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
of_review_task_init (OfReviewTask *self)
{
  self->effort = OF_EFFORT_DEFAULT;
}
