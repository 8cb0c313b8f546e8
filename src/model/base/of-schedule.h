/* When something that is practised comes back: a mistake, or a position in a drill. Days are
 * counted as by of_day_today(). */

#pragma once

#include "of-exercise.h"
#include "of-sql.h"

enum
{
  OF_LEARNED = 0, /* in place of the day on which it is due */
};

typedef struct
{
  int step; /* how many times in a row it has been solved */
  int due;
} OfSchedule;

/* From `column` and the next, where NULL is OF_LEARNED. */
OfSchedule of_schedule_read (OfRows *rows, int column);

gboolean of_schedule_is_due (OfSchedule schedule, int today);

/* After a try `today`. */
OfSchedule of_schedule_advance (OfSchedule schedule, OfGrade grade, int today);

typedef struct
{
  int due;
  int waiting; /* for a later day */
  int learned;
  int days_to_next; /* until the first of those waiting */
} OfDueCounts;

void of_due_counts_add (OfDueCounts *counts, OfSchedule schedule, int today);

/* "3 to try today", or when the next comes back. NULL if nothing will. */
char *of_due_counts_describe (OfDueCounts counts);
