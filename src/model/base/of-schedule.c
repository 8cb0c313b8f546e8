#include "of-schedule.h"

#include <glib/gi18n.h>

/* The days until it comes back, after it has been solved once, twice and so on in a row. */
static const int intervals[] = { 1, 3, 7, 21, 60 };

OfSchedule
of_schedule_read (OfRows *rows, int column)
{
  gint64 step = of_rows_int (rows, column);
  gint64 due = of_rows_int (rows, column + 1);

  return (OfSchedule){ (int) CLAMP (step, 0, (int) G_N_ELEMENTS (intervals)),
                       (int) CLAMP (due, 0, G_MAXINT) };
}

gboolean
of_schedule_is_due (OfSchedule schedule, int today)
{
  return schedule.due != OF_LEARNED && schedule.due <= today;
}

OfSchedule
of_schedule_advance (OfSchedule schedule, OfGrade grade, int today)
{
  if (grade != OF_GRADE_HELPED)
    schedule.step = grade == OF_GRADE_CLEAN ? schedule.step + 1 : 0;
  if (schedule.step > (int) G_N_ELEMENTS (intervals))
    schedule.due = OF_LEARNED;
  else
    schedule.due = today + intervals[MAX (schedule.step - 1, 0)];
  return schedule;
}

void
of_due_counts_add (OfDueCounts *counts, OfSchedule schedule, int today)
{
  if (schedule.due == OF_LEARNED)
    counts->learned++;
  else if (schedule.due <= today)
    counts->due++;
  else if (counts->waiting++ == 0 || schedule.due - today < counts->days_to_next)
    counts->days_to_next = schedule.due - today;
}

char *
of_due_counts_describe (OfDueCounts counts)
{
  if (counts.due > 0)
    return g_strdup_printf (ngettext ("%d to try today", "%d to try today", counts.due),
                            counts.due);
  if (counts.days_to_next == 1)
    return g_strdup (_ ("Done for today. The next comes back tomorrow."));
  if (counts.waiting > 0)
    return g_strdup_printf (ngettext ("Done for today. The next comes back in %d day.",
                                      "Done for today. The next comes back in %d days.",
                                      counts.days_to_next),
                            counts.days_to_next);
  return NULL;
}
