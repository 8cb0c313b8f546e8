/* The ProbCut test, for both searches. */

#pragma once

#include "of-core.h"
#include "of-probcut.h"

typedef enum
{
  OF_SURELY_BELOW = -1,
  OF_UNSURE = 0,
  OF_SURELY_ABOVE = 1,
} OfForecast;

/* Whether a search to `probe_depth` puts the board's value `margin` or more from `threshold`.
 * The plain evaluation says on which side that is worth trying. It settles the matter alone when
 * it is `plain_margin` away, or twice that if there is a probe to be had. */
static inline OfForecast
of_forecast (OfThread *thread, OfBoard board, int threshold, int plain_margin, int probe_depth,
             int margin)
{
  int lead = of_evaluate_at_rest (thread, board) - threshold;
  int high = threshold + margin;
  int low = threshold - margin;

  if (probe_depth > 0)
    plain_margin *= 2;
  if (lead >= plain_margin)
    return OF_SURELY_ABOVE;
  if (lead <= -plain_margin)
    return OF_SURELY_BELOW;
  if (probe_depth == 0)
    return OF_UNSURE;

  int gate = margin / 4;
  if (lead >= gate && high < OF_MAX_VALUE &&
      of_midgame_search (thread, board, probe_depth, high - 1, high) >= high)
    return OF_SURELY_ABOVE;
  if (lead <= -gate && low > -OF_MAX_VALUE &&
      of_midgame_search (thread, board, probe_depth, low, low + 1) <= low)
    return OF_SURELY_BELOW;
  return OF_UNSURE;
}
