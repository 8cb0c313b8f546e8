/* Searches whose estimates can be compared with one another.
 *
 * A search to an odd depth gives the mover one more move than the opponent, and flatters the mover
 * by some discs. A review made of those finds a mistake at every other turn. These report the
 * deepest pass that was even, or reached the end of the game, and was the same for every move. */

#pragma once

#include "of-worker.h"

/* Like of_searcher_search(), without progress. */
void of_fair_search (OfSearcher *searcher, OfSearchRequest request, OfSearchReport *report);

typedef void (*OfFairReportFunc) (const OfSearchReport *report, gpointer user_data);

/* The same on the worker's thread. */
OfJob *of_fair_search_start (OfWorker *worker, OfUrgency urgency, const OfSearchRequest *request,
                             OfFairReportFunc reported, gpointer user_data);
