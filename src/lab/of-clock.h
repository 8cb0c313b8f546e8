/* Time on the wall and on the processor. */

#pragma once

#include <glib.h>
#include <sys/resource.h>

/* In seconds. */
typedef struct
{
  double wall;
  double cpu;
} OfTimes;

/* `who` is RUSAGE_SELF, for all threads, or RUSAGE_CHILDREN, for the children that have ended. */
static inline OfTimes
of_clock_read (int who)
{
  struct rusage usage;

  getrusage (who, &usage);
  return (OfTimes){ (double) g_get_monotonic_time () / G_USEC_PER_SEC,
                    (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                        (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) /
                            G_USEC_PER_SEC };
}

static inline OfTimes
of_times_add (OfTimes a, OfTimes b)
{
  return (OfTimes){ a.wall + b.wall, a.cpu + b.cpu };
}

/* Never below zero. */
static inline OfTimes
of_times_subtract (OfTimes a, OfTimes b)
{
  return (OfTimes){ MAX (a.wall - b.wall, 0), MAX (a.cpu - b.cpu, 0) };
}
