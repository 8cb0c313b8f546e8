/* Reviews a game off the main thread: a quick pass over every move, then ever better values.
 *
 * Properties:
 *   running
 *   review   Notified also when the progress or the state is new.
 *
 * Signals:
 *   finished ()                   The review is complete. Not for one that was so when it was set.
 *   failed (const char *message)  It has stopped, as if it had been cancelled.
 */

#pragma once

#include "of-properties.h"
#include "of-reviewer.h"
#include "of-worker.h"

#define OF_TYPE_REVIEW_TASK (of_review_task_get_type ())
G_DECLARE_FINAL_TYPE (OfReviewTask, of_review_task, OF, REVIEW_TASK, GObject)

/* Idle, with no review and OF_EFFORT_DEFAULT. */
OfReviewTask *of_review_task_new (OfWorker *worker);

/* For the reviews started from now on. */
void of_review_task_set_effort (OfReviewTask *self, OfEffort effort);

/* A review under way takes up whatever else is found out about its positions. While the task is
 * `following`, so does one that has stopped. */
void of_review_task_set_following (OfReviewTask *self, gboolean following);

/* Replaces the review with a new one of the line from the root to `end`. The game may change or go
 * away meanwhile. */
void of_review_task_start (OfReviewTask *self, const OfNode *end, OfScoring scoring);

/* Stops, and keeps what is known so far. */
void of_review_task_cancel (OfReviewTask *self);

/* Stops, and holds a stored review instead, or none for NULL. It carries on with one that is not
 * complete. */
void of_review_task_set_review (OfReviewTask *self, OfReview *review);

/* NULL if there is none. It changes only on the main thread, just before it is notified. */
OfReview *of_review_task_get_review (OfReviewTask *self);

/* of_note_title() for the review's value after `ply` plies, if that is a book's; or NULL. */
const char *of_review_task_find_source (OfReviewTask *self, int ply);

gboolean of_review_task_is_running (OfReviewTask *self);

/* From 0 to 1, while it is running. */
double of_review_task_get_progress (OfReviewTask *self);
