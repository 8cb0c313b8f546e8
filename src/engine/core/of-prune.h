/* The ProbCut test, for both searches. */

#pragma once

#include "of-core.h"
#include "of-probcut.h"

enum
{
  OF_GATE_DIVISOR = 4, /* a probe is tried when the guess leads by this part of its margin */
  OF_UNSURE = 2 * OF_INFINITE,
};

typedef struct
{
  int evaluation;   /* of the board at rest */
  int plain_margin; /* the lead with which that settles the matter alone */
  int guess;        /* at the value; it says on which side a probe is worth trying */
  int depth;        /* of the probe; 0 for none */
  int margin;       /* the lead with which the probe settles it */
} OfProbe;

/* A likely bound on the board's value: a lower one above `alpha`, or an upper one that is not.
 * OF_UNSURE if the value may well be on either side. */
static inline int
of_forecast (OfThread *thread, OfBoard board, int alpha, OfProbe probe)
{
  if (probe.evaluation - probe.plain_margin > alpha)
    return probe.evaluation - probe.plain_margin;
  if (probe.evaluation + probe.plain_margin <= alpha)
    return probe.evaluation + probe.plain_margin;

  int side = probe.guess > alpha ? 1 : -1;
  int bar = alpha + side * probe.margin;
  if (probe.depth == 0 || side * (probe.guess - alpha) < probe.margin / OF_GATE_DIVISOR ||
      side * bar >= OF_MAX_VALUE)
    return OF_UNSURE;

  int value = of_midgame_search (thread, board, probe.depth, bar, bar + 1);
  return (value > bar) == (side > 0) ? value - side * probe.margin : OF_UNSURE;
}
