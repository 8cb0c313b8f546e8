/* Growing in the background. Its searches give way to play and reviews, and share with analysis.
 * Call everything on the main thread.
 *
 * Signals:
 *   stepped ()  The book, the counts or the time has moved on.
 *   ended ()    The time is up, all is proven, it was stopped, or it has failed.
 */

#pragma once

#include "of-grower.h"
#include "of-worker.h"

#define OF_TYPE_GROWING (of_growing_get_type ())
G_DECLARE_FINAL_TYPE (OfGrowing, of_growing, OF, GROWING, GObject)

/* Takes `survey`. `planner` and `writer` are connections to the book. Disposing of it before its
 * end leaves the growth to be resumed. */
OfGrowing *of_growing_new (const OfGrowth *growth, OfSurvey *survey, OfWorker *worker,
                           OfDatabase *planner, OfDatabase *writer);

/* It ends once the step that is being stored is in the book. */
void of_growing_stop (OfGrowing *self);

int of_growing_get_percent (OfGrowing *self);
const OfBookOutcome *of_growing_get_outcome (OfGrowing *self);
