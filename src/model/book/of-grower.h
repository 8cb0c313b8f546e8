/* Grows the book, one step at a time: plan, search, store. A step is in the book as soon as it is
 * stored, and the next one follows from the book alone, so growing can end anywhere and go on
 * later. One thread at a time may use a grower. */

#pragma once

#include "of-book-survey.h"

typedef struct
{
  OfBoard board;
  OfSquareSet covered; /* none until the search is complete */
  OfSquare move;
  OfWorth worth;
} OfGrowSearch;

/* A value, to be copied to wherever the searcher is. */
typedef struct
{
  OfChore chore;
  OfScoring scoring;
  int depth;
  OfGrowSearch added;
  OfGrowSearch deepened;
} OfGrowStep;

/* `limits` has only `seconds` or `stop`. Returns whether the step is complete; if it is not, it may
 * be searched again. */
gboolean of_grow_step_search (OfGrowStep *step, OfSearcher *searcher, OfSearchRequest limits);

typedef struct OfGrower OfGrower;

/* Takes `survey`. */
OfGrower *of_grower_new (const OfGrowth *growth, OfSurvey *survey);
void of_grower_free (OfGrower *grower);

int of_grower_get_depth (const OfGrower *grower);

/* In a transaction that reads. FALSE if there is nothing left to do. */
gboolean of_grower_plan (OfGrower *grower, OfSql *sql, OfGrowStep *step);

/* In a transaction that writes, with a step that is complete. Adds to the counts of `outcome`. */
void of_grower_store (OfGrower *grower, OfSql *sql, const OfGrowStep *step, OfBookOutcome *outcome);

/* The growing that has not ended. */
void of_growth_save (OfSql *sql, const OfGrowth *growth);
void of_growth_forget (OfSql *sql, gpointer unused);
gboolean of_growth_load (OfSql *sql, OfGrowth *growth);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OfGrower, of_grower_free)
