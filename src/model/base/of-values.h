/* The one value of each position, whichever tool shows it. Searches enter what they find, under
 * symmetry and transposition. A proof wins, and then whatever looked further ahead.
 *
 * It answers at once, from memory. A store can stand behind it by following `wanted` and `learned`.
 * Call everything on the main thread. The levels, the Daily Opening and training never ask it.
 *
 * Signals:
 *   changed ()                     Ask again. Comes from the main loop, before the next frame.
 *   wanted (const GArray *places)  Of OfPlace: supply these positions and those after their moves.
 *   learned (const GArray *known)  Of OfKnown: worth keeping.
 */

#pragma once

#include "of-ranking.h"

#include <glib-object.h>

#define OF_TYPE_VALUES (of_values_get_type ())
G_DECLARE_FINAL_TYPE (OfValues, of_values, OF, VALUES, GObject)

OfValues *of_values_new (void);

/* Ranks the moves that have a value. Returns `ranking->has_best`. */
gboolean of_values_rank (OfValues *self, OfBoard board, OfScoring scoring, OfRanking *ranking);

/* The same among the moves that `request` asks about. */
gboolean of_values_recall (OfValues *self, const OfSearchRequest *request, OfRanking *ranking);

/* Takes what a search found. The moves that `report` leaves out are no better than its last. */
void of_values_enter (OfValues *self, const OfSearchRequest *request, const OfSearchReport *report,
                      OfBasis basis);

/* For the store. */

void of_values_supply (OfValues *self, const OfKnown *known);

/* Takes the place of the book's earlier claims there. `claims` has OfBookClaim. */
void of_values_supply_book (OfValues *self, OfPlace place, GArray *claims);

/* The book has changed, so whatever is asked about is wanted again. */
void of_values_refresh (OfValues *self);

/* Emits `learned` now, and not within a second or two. */
void of_values_flush (OfValues *self);
