#include "of-reviewer.h"

#include "of-fair-search.h"
#include "of-review-private.h"

enum
{
  QUICK_DEPTH = 6,
  EARLY_END = 2,     /* a game that ends with empty squares has up to this many more proven */
  PROOF_REACH = 8,   /* how far beyond the sure ones a proof is worth trying */
  LATE_EMPTIES = 30, /* from here a search may get to the end of the game */
  SECOND_LOOKS = 6,
  SECOND_LOOK_PARTS = 3, /* each has this part of the time that is left */
};

/* The shares of the effort's seconds by which each stage should be over. */
#define PROOF_SHARE 0.45
#define COUNT_SHARE 0.55
#define DEEPEN_SHARE 0.8

/* The least and the most of them for one search that proves nothing. */
#define LEAST_SHARE 0.002
#define MOST_SHARE 0.1

/* A pass that is cut short is wasted. So a search begins none after the first of these parts of
 * its time, and may take the second to finish one. */
#define ENOUGH_PART 0.7
#define OVERTIME_PART 2.0

/* A rival that seems this many discs worse than the move played gets half the time. */
#define DOUBTFUL_GAP 3.0

/* How much longer a proof takes with one more empty square. */
#define PROOF_GROWTH 2.0

/* Each but the last goes through the game backwards, so that the hash table helps. */
typedef enum
{
  STAGE_QUICK,
  STAGE_PROVE,
  STAGE_COUNT_ONLY_MOVES,
  STAGE_DEEPEN,
  STAGE_SECOND_LOOK, /* at the greatest losses that are not proven */
  STAGE_DONE,
} Stage;

struct OfReviewer
{
  OfReview *review;
  OfEffort effort;
  Stage stage;
  int ply;
  double spent;
  double last_seconds;
  double progress;
  int reach[OF_MAX_PLIES + 1]; /* of the search behind each answer */
  OfSquareSet found;           /* the only moves so far, at `ply` */
  bool looked_again[OF_MAX_PLIES];
  int second_looks;
};

OfReviewer *
of_reviewer_new (OfReview *review, OfEffort effort)
{
  g_return_val_if_fail (effort.depth > 0 || effort.seconds > 0, NULL);

  OfReviewer *reviewer = g_new0 (OfReviewer, 1);

  reviewer->review = of_review_ref (review);
  reviewer->effort = effort;
  reviewer->ply = review->length;
  if (of_board_is_finished (review->end.board))
    reviewer->effort.exact_empties += MIN (of_board_empty_count (review->end.board), EARLY_END);
  return reviewer;
}

void
of_reviewer_free (OfReviewer *reviewer)
{
  of_review_unref (reviewer->review);
  g_free (reviewer);
}

static double
seconds_left (const OfReviewer *reviewer, double share)
{
  return share * reviewer->effort.seconds - reviewer->spent;
}

/* FALSE if there is nothing to ask at `ply`, or the answer is proven. */
static gboolean
open_question (const OfReviewer *reviewer, int ply, OfSearchRequest *request)
{
  const OfChoice *answer = of_review_get_answer (reviewer->review, ply);

  return of_review_get_question (reviewer->review, ply, request) &&
         (answer == NULL || !answer->exact);
}

static void
limit_estimate (const OfReviewer *reviewer, double seconds, OfSearchRequest *request)
{
  double total = reviewer->effort.seconds;

  request->use_book = true;
  request->depth = reviewer->effort.depth;
  request->enough_seconds = MAX (ENOUGH_PART * seconds, LEAST_SHARE * total);
  request->seconds = CLAMP (OVERTIME_PART * seconds, LEAST_SHARE * total, MOST_SHARE * total);
}

static gboolean
plan_quick (const OfReviewer *reviewer, OfSearchRequest *request)
{
  int depth = reviewer->effort.depth;

  if (of_review_get_answer (reviewer->review, reviewer->ply) != NULL ||
      !open_question (reviewer, reviewer->ply, request))
    return FALSE;
  request->use_book = true;
  request->depth = depth > 0 ? MIN (depth, QUICK_DEPTH) : QUICK_DEPTH;
  return TRUE;
}

static gboolean
plan_proof (const OfReviewer *reviewer, OfSearchRequest *request)
{
  gboolean follows_proof = TRUE;
  double value;

  if (!open_question (reviewer, reviewer->ply, request))
    return FALSE;

  int beyond = of_board_empty_count (request->board) - reviewer->effort.exact_empties;
  if (beyond <= 0)
    return TRUE;
  if (reviewer->ply < reviewer->review->length)
    of_review_get_value (reviewer->review, reviewer->ply + 1, &value, &follows_proof);
  request->seconds = seconds_left (reviewer, PROOF_SHARE);
  return follows_proof && beyond <= PROOF_REACH &&
         request->seconds > PROOF_GROWTH * reviewer->last_seconds;
}

/* Asks for the best of the moves that are not yet known to keep the result. */
static gboolean
plan_count (OfReviewer *reviewer, OfSearchRequest *request)
{
  if (reviewer->ply == reviewer->review->length)
    return FALSE;

  OfVerdict *verdict = &reviewer->review->verdicts[reviewer->ply];
  if (!verdict->exact || !verdict->changed_result)
    return FALSE;

  reviewer->found |= of_equivalent_moves (verdict->position.board, verdict->best.move);
  if (!of_moves_are_few (verdict->position.board, reviewer->found))
    return FALSE;

  of_review_get_question (reviewer->review, reviewer->ply, request);
  request->only_moves &= ~reviewer->found;
  if (request->only_moves == 0)
    {
      verdict->only_moves = reviewer->found;
      return FALSE;
    }
  if (reviewer->effort.seconds > 0)
    request->seconds =
        MAX (seconds_left (reviewer, COUNT_SHARE), LEAST_SHARE * reviewer->effort.seconds);
  return TRUE;
}

/* Time buys the most where the end of the game comes in sight, and the least in the opening. */
static double
stage_weight (OfBoard board)
{
  if (of_board_empty_count (board) <= LATE_EMPTIES)
    return 5;
  return of_phase_of (board) == OF_PHASE_OPENING ? 1 : 2;
}

/* A rival that is well behind the move played changes neither the verdict nor the graph. */
static double
time_weight (const OfReview *review, int ply)
{
  if (ply == review->length)
    return stage_weight (review->end.board);

  const OfVerdict *verdict = &review->verdicts[ply];
  double behind = MAX (verdict->played.value - verdict->rival.value, 0) / DOUBTFUL_GAP;

  return stage_weight (verdict->position.board) / (1 + behind * behind);
}

static gboolean
plan_deepening (const OfReviewer *reviewer, OfSearchRequest *request)
{
  if (!open_question (reviewer, reviewer->ply, request))
    return FALSE;

  double weight = time_weight (reviewer->review, reviewer->ply);
  double weights = weight;
  for (int ply = 0; ply < reviewer->ply; ply++)
    weights += time_weight (reviewer->review, ply);
  limit_estimate (reviewer, seconds_left (reviewer, DEEPEN_SHARE) * weight / weights, request);
  return TRUE;
}

/* The move played is valued with hindsight and its rival without, so a rival that the search
 * overrates looks like a missed chance. A deeper look clears the player where it can. */
static gboolean
plan_second_look (OfReviewer *reviewer, OfSearchRequest *request)
{
  const OfVerdict *verdicts = reviewer->review->verdicts;
  double seconds = seconds_left (reviewer, 1);
  int worst = -1;

  if (seconds <= 0 || reviewer->second_looks == SECOND_LOOKS)
    return FALSE;
  for (int ply = 0; ply < reviewer->review->length; ply++)
    if (verdicts[ply].label != OF_LABEL_NONE && !verdicts[ply].rival.exact &&
        !reviewer->looked_again[ply] && (worst < 0 || verdicts[ply].loss > verdicts[worst].loss))
      worst = ply;
  if (worst < 0)
    return FALSE;

  reviewer->ply = worst;
  of_review_get_question (reviewer->review, worst, request);
  limit_estimate (reviewer, seconds / SECOND_LOOK_PARTS, request);
  return TRUE;
}

static gboolean
plan (OfReviewer *reviewer, OfSearchRequest *request)
{
  switch (reviewer->stage)
    {
    case STAGE_QUICK:
      return plan_quick (reviewer, request);
    case STAGE_PROVE:
      return plan_proof (reviewer, request);
    case STAGE_COUNT_ONLY_MOVES:
      return plan_count (reviewer, request);
    case STAGE_DEEPEN:
      return plan_deepening (reviewer, request);
    default:
      return plan_second_look (reviewer, request);
    }
}

static void
advance (OfReviewer *reviewer)
{
  reviewer->found = 0;
  if (reviewer->stage != STAGE_SECOND_LOOK && reviewer->ply-- > 0)
    return;
  reviewer->stage++;
  reviewer->ply = reviewer->review->length;
  reviewer->last_seconds = 0;
}

gboolean
of_reviewer_next (OfReviewer *reviewer, OfSearchRequest *request)
{
  for (; reviewer->stage != STAGE_DONE; advance (reviewer))
    if (plan (reviewer, request))
      return TRUE;
  reviewer->review->complete = true;
  reviewer->progress = 1;
  return FALSE;
}

static void
take_count (OfReviewer *reviewer, const OfRankedMove *next_best)
{
  OfVerdict *verdict = &reviewer->review->verdicts[reviewer->ply];

  if (next_best->exact && of_value_sign (next_best->value) == of_value_sign (verdict->best.value))
    {
      reviewer->found |= of_equivalent_moves (verdict->position.board, next_best->move);
      return;
    }
  if (next_best->exact)
    verdict->only_moves = reviewer->found;
  advance (reviewer);
}

static void
take_answer (OfReviewer *reviewer, const OfRankedMove *best)
{
  int reach = best->exact ? G_MAXINT : 1000 * best->depth + best->certainty;

  /* A search that ran out of time may have got no further than an earlier one. */
  if (reach > reviewer->reach[reviewer->ply])
    {
      OfChoice answer = of_choice_from_ranked (best);

      reviewer->reach[reviewer->ply] = reach;
      of_review_set_answer (reviewer->review, reviewer->ply, &answer);
    }

  if (reviewer->stage != STAGE_SECOND_LOOK)
    {
      advance (reviewer);
      return;
    }
  reviewer->looked_again[reviewer->ply] = true;
  reviewer->second_looks++;
}

static double
estimate_progress (const OfReviewer *reviewer)
{
  double passed = 1 - (double) reviewer->ply / (reviewer->review->length + 1);
  double by_time = reviewer->effort.seconds > 0 ? reviewer->spent / reviewer->effort.seconds : 0;
  double by_stage = 0;

  if (reviewer->stage == STAGE_DEEPEN)
    by_stage = DEEPEN_SHARE * passed;
  else if (reviewer->stage > STAGE_DEEPEN)
    by_stage = DEEPEN_SHARE;
  return MIN (MAX (by_time, by_stage), 0.99);
}

void
of_reviewer_take (OfReviewer *reviewer, const OfSearchReport *report)
{
  g_return_if_fail (reviewer->stage != STAGE_DONE && report->move_count > 0);

  reviewer->spent += report->seconds;
  reviewer->last_seconds = report->seconds;
  if (reviewer->stage == STAGE_COUNT_ONLY_MOVES)
    take_count (reviewer, &report->moves[0]);
  else
    take_answer (reviewer, &report->moves[0]);
  reviewer->progress = MAX (reviewer->progress, estimate_progress (reviewer));
}

gboolean
of_reviewer_step (OfReviewer *reviewer, OfSearcher *searcher)
{
  OfSearchRequest request;
  OfSearchReport report;

  if (!of_reviewer_next (reviewer, &request))
    return FALSE;
  of_fair_search (searcher, request, &report);
  of_reviewer_take (reviewer, &report);
  return TRUE;
}

double
of_reviewer_get_progress (const OfReviewer *reviewer)
{
  return reviewer->progress;
}
