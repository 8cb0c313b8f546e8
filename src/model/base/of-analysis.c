#include "of-analysis.h"

/* The first look goes ahead of all other work, even the computer's move, so it must be short. */
#define GLANCE_SECONDS 0.03
#define SECONDS_BEFORE_REST 60.0

/* A search would spend most of its time on getting back to where one this long had got. */
#define ENOUGH_SECONDS 15.0
#define ENOUGH_OF_BRIEF 0.5

struct _OfAnalysis
{
  GObject parent_instance;

  OfWorker *worker;
  OfJob *job;
  double brief_seconds; /* or 0 */
  GError *error;
  OfPosition position;
  OfScoring scoring;
  gboolean active;
  gboolean goes_on; /* whatever is known */
  gboolean has_report;
  OfRanking ranking;

  OfSearchRequest request;
  struct
  {
    int depth;
    uint64_t nodes;
    double seconds;
  } searched; /* the most, on this visit to the position */
};

G_DEFINE_FINAL_TYPE (OfAnalysis, of_analysis, G_TYPE_OBJECT)

static gboolean
is_proven (OfAnalysis *self)
{
  return self->has_report && self->ranking.report.exact;
}

static OfSquareSet
proven_moves (OfAnalysis *self)
{
  const OfSearchReport *report = &self->ranking.report;
  OfSquareSet moves = 0;

  for (int i = 0; i < report->move_count; i++)
    if (report->moves[i].exact && report->moves[i].move != OF_PASS)
      moves |= of_set_of (report->moves[i].move);
  return moves;
}

static gboolean
is_worth_searching (OfAnalysis *self)
{
  if (!self->has_report || is_proven (self))
    return !self->has_report;

  int open = self->ranking.report.move_count - of_set_count (proven_moves (self));
  double earlier = self->ranking.least_seconds * open;
  double enough = self->brief_seconds > 0 ? ENOUGH_OF_BRIEF * self->brief_seconds : ENOUGH_SECONDS;

  return self->goes_on || earlier < MAX (enough, 2 * self->searched.seconds);
}

/* What the store has may come at any time, and put an end to the search. */
static void
recall (OfAnalysis *self)
{
  if (!self->active)
    return;
  of_values_rank (of_worker_get_values (self->worker), self->position.board, self->scoring,
                  &self->ranking);
  self->has_report = self->ranking.is_whole;
  self->ranking.report.nodes = self->searched.nodes;
  self->ranking.report.seconds = self->searched.seconds;
  if (!is_worth_searching (self))
    g_clear_pointer (&self->job, of_job_free);
}

static void
publish (OfAnalysis *self)
{
  of_publish_number (self, "state", of_analysis_get_state (self));
  of_publish_content (self, "report", of_analysis_get_report (self));
}

static void
take_report (OfAnalysis *self, const OfSearchReport *report, const GError *error)
{
  if (error != NULL)
    {
      self->error = g_error_copy (error);
      return;
    }
  self->searched.depth = MAX (self->searched.depth, report->depth);
  self->searched.nodes = MAX (self->searched.nodes, report->nodes);
  self->searched.seconds = MAX (self->searched.seconds, report->seconds);
  of_values_enter (of_worker_get_values (self->worker), &self->request, report, OF_BASIS_SEARCH);
  recall (self);
}

static void
on_progress (const OfSearchReport *report, const GError *error, gpointer user_data)
{
  take_report (user_data, report, error);
  publish (user_data);
}

static void
start_search (OfAnalysis *self, OfUrgency urgency, double seconds, OfReportFunc done)
{
  g_clear_pointer (&self->job, of_job_free);
  g_clear_error (&self->error);
  recall (self);
  if (!self->active || !is_worth_searching (self))
    return;

  self->request = (OfSearchRequest){
    .board = self->position.board,
    .scoring = self->scoring,
    .ranked = OF_SQUARE_COUNT,
    .only_moves = ~proven_moves (self),
    .use_book = true,
    .seconds = seconds,
  };
  self->job = of_worker_search (self->worker, urgency, &self->request, on_progress, done, self);
}

static void
on_done (const OfSearchReport *report, const GError *error, gpointer user_data)
{
  g_clear_pointer (&OF_ANALYSIS (user_data)->job, of_job_free);
  on_progress (report, error, user_data);
}

static void
on_glance (const OfSearchReport *report, const GError *error, gpointer user_data)
{
  g_clear_pointer (&OF_ANALYSIS (user_data)->job, of_job_free);
  take_report (user_data, report, error);
  if (error == NULL)
    start_search (user_data, OF_URGENCY_OPEN_ENDED, SECONDS_BEFORE_REST, on_done);
  publish (user_data);
}

static void
restart (OfAnalysis *self)
{
  self->goes_on = FALSE;
  self->searched = (typeof (self->searched)){ 0 };
  if (self->brief_seconds > 0)
    start_search (self, OF_URGENCY_AWAITED, self->brief_seconds, on_done);
  else
    start_search (self, OF_URGENCY_GLANCE, GLANCE_SECONDS, on_glance);
  publish (self);
}

static gboolean
show_the_same (const OfRanking *a, const OfRanking *b)
{
  gboolean same = a->report.move_count == b->report.move_count && a->best.proofs == b->best.proofs;

  for (int i = 0; same && i < a->report.move_count; i++)
    {
      const OfRankedMove *first = &a->report.moves[i];
      const OfRankedMove *second = &b->report.moves[i];

      same = first->move == second->move && first->value == second->value &&
             first->depth == second->depth && first->certainty == second->certainty &&
             a->notes[i].basis == b->notes[i].basis && a->notes[i].at_most == b->notes[i].at_most;
    }
  return same;
}

static void
on_values_changed (OfAnalysis *self)
{
  if (!self->active)
    return;

  OfRanking shown = self->ranking;
  OfAnalysisState state = of_analysis_get_state (self);

  recall (self);
  /* The book had values that it no longer has. */
  if (state != OF_ANALYSIS_SEARCHING && self->error == NULL &&
      (!self->has_report || (state == OF_ANALYSIS_PROVEN && !is_proven (self))))
    restart (self);
  else if (state != of_analysis_get_state (self) || !show_the_same (&shown, &self->ranking))
    publish (self);
}

void
of_analysis_set_position (OfAnalysis *self, OfPosition position, OfScoring scoring)
{
  g_return_if_fail (OF_IS_ANALYSIS (self));

  if (of_position_equal (self->position, position) && self->scoring == scoring)
    return;
  self->position = position;
  self->scoring = scoring;
  self->has_report = FALSE;
  restart (self);
}

OfPosition
of_analysis_get_position (OfAnalysis *self)
{
  return self->position;
}

void
of_analysis_set_active (OfAnalysis *self, gboolean active)
{
  g_return_if_fail (OF_IS_ANALYSIS (self));

  if (self->active == !!active)
    return;
  self->active = !!active;
  restart (self);
}

void
of_analysis_go_on (OfAnalysis *self)
{
  g_return_if_fail (OF_IS_ANALYSIS (self));

  self->goes_on = TRUE;
  start_search (self, OF_URGENCY_OPEN_ENDED, 0, on_done);
  publish (self);
}

OfAnalysisState
of_analysis_get_state (OfAnalysis *self)
{
  if (!self->active)
    return OF_ANALYSIS_OFF;
  if (is_proven (self))
    return OF_ANALYSIS_PROVEN;
  return self->job != NULL ? OF_ANALYSIS_SEARCHING : OF_ANALYSIS_RESTING;
}

const OfSearchReport *
of_analysis_get_report (OfAnalysis *self)
{
  return self->active && self->has_report ? &self->ranking.report : NULL;
}

const OfRanking *
of_analysis_get_ranking (OfAnalysis *self)
{
  return self->active && self->has_report ? &self->ranking : NULL;
}

gboolean
of_analysis_is_kept (OfAnalysis *self)
{
  return self->active && self->has_report && self->ranking.report.depth > self->searched.depth &&
         self->ranking.notes[0].basis == OF_BASIS_SEARCH;
}

const GError *
of_analysis_get_error (OfAnalysis *self)
{
  return self->error;
}

static void
of_analysis_dispose (GObject *object)
{
  OfAnalysis *self = OF_ANALYSIS (object);

  g_clear_pointer (&self->job, of_job_free);
  g_clear_error (&self->error);
  self->active = FALSE;
  g_clear_object (&self->worker);
  G_OBJECT_CLASS (of_analysis_parent_class)->dispose (object);
}

static void
of_analysis_class_init (OfAnalysisClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = of_analysis_dispose;
  of_class_add_properties (klass, G_TYPE_INT, "state", NULL);
  of_class_add_properties (klass, G_TYPE_POINTER, "report", NULL);
}

static void
of_analysis_init (OfAnalysis *self)
{
  self->position = of_position_start ();
}

OfAnalysis *
of_analysis_new_brief (OfWorker *worker, double seconds)
{
  OfAnalysis *self = g_object_new (OF_TYPE_ANALYSIS, NULL);

  self->worker = g_object_ref (worker);
  self->brief_seconds = seconds;
  of_follow (self, of_worker_get_values (worker), "changed", on_values_changed);
  return self;
}

OfAnalysis *
of_analysis_new (OfWorker *worker)
{
  return of_analysis_new_brief (worker, 0);
}
