/* Fits the guide of of-guide.h to trials: records of what each move at a node cost the solver. */

#pragma once

#include "of-guide.h"
#include "of-random.h"

#include <glib.h>

typedef struct
{
  OfBoard board;
  int alpha;                             /* some move scores above it */
  uint16_t successes;                    /* bit N: the Nth legal move does */
  float costs[OF_GUIDE_MAX_EMPTIES + 1]; /* of each legal move, in nodes */
} OfTrial;

/* Improves `guide` on `draws` trials drawn from `trials`, and prints its progress. A guide that is
 * all zero starts from random weights. */
void of_guide_learn (OfGuide *guide, const GArray *trials, uint64_t draws, OfRandom *random);
