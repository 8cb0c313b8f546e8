/* The ever deeper values of every move in one position. It shows what OfValues has, and
 * searches to add to that.
 *
 * Properties:
 *   state   An OfAnalysisState.
 *   report  Notified also when the position or the state is new.
 */

#pragma once

#include "of-position.h"
#include "of-properties.h"
#include "of-worker.h"

#define OF_TYPE_ANALYSIS (of_analysis_get_type ())
G_DECLARE_FINAL_TYPE (OfAnalysis, of_analysis, OF, ANALYSIS, GObject)

typedef enum
{
  OF_ANALYSIS_OFF,
  OF_ANALYSIS_SEARCHING,
  OF_ANALYSIS_RESTING, /* failed, or has had its time, now or on an earlier visit */
  OF_ANALYSIS_PROVEN,
} OfAnalysisState;

/* Inactive, on the usual start. */
OfAnalysis *of_analysis_new (OfWorker *worker);

/* For values that someone is waiting for: it comes to rest after `seconds`. */
OfAnalysis *of_analysis_new_brief (OfWorker *worker, double seconds);

/* The values of another position are dropped at once. */
void of_analysis_set_position (OfAnalysis *self, OfPosition position, OfScoring scoring);

OfPosition of_analysis_get_position (OfAnalysis *self);

/* Nothing is searched while it is inactive. */
void of_analysis_set_active (OfAnalysis *self, gboolean active);

/* Ends a rest, and searches until the values are proven. */
void of_analysis_go_on (OfAnalysis *self);

OfAnalysisState of_analysis_get_state (OfAnalysis *self);

/* NULL while it is inactive, and until the first values come. */
const OfSearchReport *of_analysis_get_report (OfAnalysis *self);

/* The same, with where each value comes from. */
const OfRanking *of_analysis_get_ranking (OfAnalysis *self);

/* Whether the values are from an earlier search, which this one has not caught up with. */
gboolean of_analysis_is_kept (OfAnalysis *self);

/* Why it rests, if the search failed; otherwise NULL. */
const GError *of_analysis_get_error (OfAnalysis *self);
