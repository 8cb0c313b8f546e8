/* What one player's games show: results, openings, and what they choose in a position. Positions
 * count in any of their images and by any order of moves, and given moves are nobody's choice.
 *
 * It is filled in on a database's thread, and does not change after that. */

#pragma once

#include "of-career.h"
#include "of-opening.h"
#include "of-query.h"
#include "of-random.h"

/* The player's, with `wins` by OfColor as ever. */
typedef struct
{
  int year;           /* 0 for games without a date */
  OfCounts counts[2]; /* by the player's colour */
} OfYearResults;

typedef struct
{
  const OfOpening *opening; /* the last that those games reached */
  OfCounts counts;
} OfUsualOpening;

#define OF_TYPE_HABITS (of_habits_get_type ())
G_DECLARE_FINAL_TYPE (OfHabits, of_habits, OF, HABITS, GObject)

/* `name` is matched whole. Games before `first_year` are left out, unless that is 0. */
OfHabits *of_habits_new (const char *name, int first_year);

/* Bodies of transactions, in this order. */
void of_habits_read_personal (OfSql *sql, gpointer habits);
void of_habits_read_imported (OfSql *sql, gpointer habits);

const char *of_habits_get_name (OfHabits *self);
int of_habits_get_first_year (OfHabits *self);
OfCounts of_habits_get_results (OfHabits *self, OfColor color);

/* Of OfYearResults, the latest first. */
const GArray *of_habits_get_years (OfHabits *self);

/* Of OfUsualOpening and of OfHaunt, the most frequent first. */
const GArray *of_habits_get_openings (OfHabits *self, OfColor color);
const GArray *of_habits_get_haunts (OfHabits *self, OfColor color);

/* In any position where the player had the move. It goes through all their games. */
OfChoices of_habits_count_choices (OfHabits *self, OfPosition position);

/* One of their choices, as often as they made it, or OF_NO_SQUARE if they never had this position.
 * `remark` gets a sentence that says which it was. */
OfSquare of_habits_choose (OfHabits *self, OfPosition position, OfRandom *random, char **remark);
