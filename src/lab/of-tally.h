/* The mean of a run of figures, and how far it can be trusted. */

#pragma once

#include <math.h>

typedef struct
{
  int count;
  double mean;
  double squares; /* of the distances from the mean */
} OfTally;

static inline void
of_tally_add (OfTally *tally, double figure)
{
  double distance = figure - tally->mean;

  tally->mean += distance / ++tally->count;
  tally->squares += distance * (figure - tally->mean);
}

/* Half the width of the mean's 95% interval. It takes the normal distribution, and so is too narrow
 * for less than a few dozen figures. */
static inline double
of_tally_error (OfTally tally)
{
  return tally.count < 2 ? INFINITY : 1.96 * sqrt (tally.squares / (tally.count - 1) / tally.count);
}
