/* Finds where the book most needs work below a position.
 *
 * A line costs a little for each move, and more for the discs that the move gives up, unless the
 * library's games often make it. The cheapest lines come first. */

#pragma once

#include "of-book-store.h"
#include "of-book-types.h"
#include "of-database.h"

/* It remembers what the library has said. One thread at a time may use it. */
typedef struct OfSurvey OfSurvey;

/* The library's two databases. */
OfSurvey *of_survey_new (OfDatabase *personal, OfDatabase *imported);
void of_survey_free (OfSurvey *survey);

typedef enum
{
  OF_CHORE_DEEPEN, /* search `moves` */
  OF_CHORE_WIDEN,  /* add the position after `move`, and then search `moves` if there are any */
  OF_CHORE_EXTEND, /* add the position after the best of `moves` */
  OF_CHORE_BEGIN,  /* add the position itself */
} OfChoreKind;

typedef struct
{
  OfChoreKind kind;
  OfBoard board; /* as its key has it */
  OfSquare move;
  OfSquareSet moves;
} OfChore;

/* The depth at which `board` is searched when others are at `depth`. Near the end it is solved. */
int of_chore_depth (OfBoard board, int depth);

/* Appends the most pressing OfChore for searches of `depth`: more of them if they were hard to
 * find, and none if all is proven. */
void of_survey_find_chores (OfSurvey *survey, OfSql *sql, OfPosition position, int depth,
                            GArray *chores);

/* A chore that gained nothing is not found again. */
void of_survey_rule_out (OfSurvey *survey, const OfChore *chore);

/* Appends up to OF_MAX_HOLES of OfBookHole. */
void of_survey_find_holes (OfSurvey *survey, OfSql *sql, OfPosition position, GArray *holes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OfSurvey, of_survey_free)
