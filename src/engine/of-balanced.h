/* Random openings that leave neither side ahead. */

#pragma once

#include "of-random.h"
#include "of-searcher.h"

enum
{
  OF_BALANCED_LENGTH = 8,
};

typedef struct
{
  OfSquare moves[OF_BALANCED_LENGTH]; /* from the usual start; none is a pass */
  OfBoard end;
} OfBalancedOpening;

/* Draws one line and says whether the engine finds it level. It takes some milliseconds, and
 * depends on what the searcher remembers. */
bool of_balanced_try (OfSearcher *searcher, OfRandom *random, OfBalancedOpening *opening);
