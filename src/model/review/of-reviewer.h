/* Decides which searches a review needs, one at a time, and enters their results. It runs none
 * itself, so the command line and OfReviewTask share it. */

#pragma once

#include "of-review.h"

typedef struct
{
  int exact_empties; /* moves with this many empty squares or fewer are proven, come what may */
  int depth;         /* of the estimates; 0 for as deep as `seconds` allows */
  double seconds;    /* of search in all, to prove more and look deeper; 0 to do neither */
} OfEffort;

#define OF_EFFORT_DEFAULT ((OfEffort){ .exact_empties = 20, .seconds = 3 })

typedef struct OfReviewer OfReviewer;

/* Keeps a reference to `review`, and builds on what that already knows. */
OfReviewer *of_reviewer_new (OfReview *review, OfEffort effort);
void of_reviewer_free (OfReviewer *reviewer);

/* The next search, for of_fair_search(), or FALSE when the review is complete. */
gboolean of_reviewer_next (OfReviewer *reviewer, OfSearchRequest *request);

/* Enters the result of that search. */
void of_reviewer_take (OfReviewer *reviewer, const OfSearchReport *report);

/* Runs the next search on this thread and enters it. FALSE when the review is complete. */
gboolean of_reviewer_step (OfReviewer *reviewer, OfSearcher *searcher);

/* From 0 to 1. It never falls. */
double of_reviewer_get_progress (const OfReviewer *reviewer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OfReviewer, of_reviewer_free)
