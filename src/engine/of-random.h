/* Seeded random numbers (SplitMix64), the same on every machine and in every release. */

#pragma once

#include "of-square.h"

/* Any state is a good seed. */
typedef struct
{
  uint64_t state;
} OfRandom;

static inline uint64_t
of_random_next (OfRandom *random)
{
  uint64_t bits = random->state += UINT64_C (0x9e3779b97f4a7c15);

  bits = (bits ^ (bits >> 30)) * UINT64_C (0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * UINT64_C (0x94d049bb133111eb);
  return bits ^ (bits >> 31);
}

/* From 0 to `limit` - 1. */
static inline uint32_t
of_random_below (OfRandom *random, uint32_t limit)
{
  return (uint32_t) (((of_random_next (random) >> 32) * limit) >> 32);
}

/* From 0 up to, but not including, 1. */
static inline double
of_random_fraction (OfRandom *random)
{
  return (double) (of_random_next (random) >> 11) * 0x1p-53;
}

/* `set` must not be empty. */
static inline OfSquare
of_random_square (OfRandom *random, OfSquareSet set)
{
  return of_set_nth (set, (int) of_random_below (random, of_set_count (set)));
}
