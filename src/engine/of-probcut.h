/* Michael Buro's Multi-ProbCut (1997): a shallow search, the probe, predicts a deep one. When its
 * result lies far enough outside the window the deep search is left out. OfSpreads says how far is
 * far enough. */

#pragma once

#include "of-weights.h"

enum
{
  OF_SIGMA = 16, /* one standard deviation, in the units of margins */

  /* In the midgame. A probe half as deep costs little and is seldom far out, so a narrow margin
   * buys more depth than it loses in accuracy. */
  OF_PROBE_MARGIN = 13,
  OF_PLAIN_MARGIN = 20, /* for the evaluation alone */
  OF_PLAIN_CAUTION = 2, /* times the margin, to do without a probe that could be had */

  OF_MIN_PROBED_DEPTH = 4,
  OF_UNPROBED_EMPTIES = 6, /* an endgame's probe goes half way to this */
};

static inline int
of_midgame_probe_depth (int depth)
{
  return depth < OF_MIN_PROBED_DEPTH ? 0 : of_min (depth / 2, OF_MAX_PROBE_DEPTH);
}

static inline int
of_endgame_probe_depth (int empties)
{
  return of_clamp ((empties - OF_UNPROBED_EMPTIES) / 2, 0, OF_MAX_PROBE_DEPTH);
}

static inline int
of_selective_margin (int draft)
{
  static const int margins[OF_SELECTIVE_LEVELS] = { 16, 24, 32, 46 };

  return margins[draft - OF_DRAFT_SELECTIVE];
}

/* The share of a normal distribution, in percent, that lies within the margin of a draft. */
static inline int
of_draft_certainty (int draft)
{
  static const int percent[OF_SELECTIVE_LEVELS + 1] = { 68, 87, 95, 99, 100 };

  return draft < OF_DRAFT_SELECTIVE ? 0 : percent[draft - OF_DRAFT_SELECTIVE];
}
