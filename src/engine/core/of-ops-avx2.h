/* The operations of of-ops-generic.h, for AVX2. */

#pragma once

#include "of-ops-x86.h"

#include <string.h>

static inline OfSquareSet
of_ops_flips (const OfTables *tables, OfBoard board, OfSquare square)
{
  __m256i own = of_vector_of (board.own);
  __m256i opponent = of_vector_of (board.opponent);
  __m256i rays = of_vector_load (&tables->rays[square][4]);
  __m256i step = of_vector_steps ();

  /* There is no vector instruction for the highest bit. Instead, smear our discs down each ray:
   * what is left lies before the nearest of them, and flips if it is all the opponent's. */
  __m256i beyond = own & rays;
  __m256i none = _mm256_cmpeq_epi64 (beyond, _mm256_setzero_si256 ());
  beyond |= _mm256_srlv_epi64 (beyond, step);
  beyond |= _mm256_srlv_epi64 (beyond, _mm256_slli_epi64 (step, 1));
  beyond |= _mm256_srlv_epi64 (beyond, _mm256_slli_epi64 (step, 2));

  __m256i before = _mm256_andnot_si256 (beyond | none, rays);
  __m256i down = before & _mm256_cmpeq_epi64 (before & opponent, before);

  return of_vector_union (
      down | of_vector_flips_up (own, opponent, of_vector_load (tables->rays[square])));
}

static inline void
of_ops_wide_layer (const OfWeights *weights, const OfRowPlaces *places, int empties,
                   uint8_t *activations)
{
  __m256i quarters[OF_ROTATIONS];

  of_vector_load_bias (weights, empties, quarters);
#pragma GCC unroll 4
  for (int rotation = 0; rotation < OF_ROTATIONS; rotation++)
    {
      __m256i words[2] = { 0 };
      __m256i high[2] = { 0 };

#pragma GCC unroll 32
      for (int i = 0; i < OF_PATTERNS; i++)
        {
          const uint8_t *row = of_weights_row (weights, places, i, rotation);

          for (int half = 0; half < 2; half++)
            {
              __m256i bytes = of_vector_load (row + 32 * half);

              words[half] = _mm256_add_epi16 (words[half], bytes);
              high[half] = _mm256_add_epi16 (high[half], _mm256_srli_epi16 (bytes, 8));
            }
        }
      for (int half = 0; half < 2; half++)
        of_vector_add_half (quarters, half, rotation, words[half], high[half]);
    }
  of_vector_store_activations (quarters, activations);
}

static inline int
of_ops_narrow_layer (const OfPhaseWeights *phase, const uint8_t *activations)
{
  enum
  {
    VECTORS = OF_NARROW / 8
  };
  __m256i sums[VECTORS];
  __m256i output = _mm256_setzero_si256 ();

  for (int i = 0; i < VECTORS; i++)
    sums[i] = of_vector_load (&phase->narrow_bias[8 * i]);

  for (int group = 0; group < OF_WIDE / 4; group++)
    {
      int32_t inputs;

      memcpy (&inputs, activations + 4 * group, sizeof inputs);
      for (int i = 0; i < VECTORS; i++)
        {
          __m256i pairs = _mm256_maddubs_epi16 (_mm256_set1_epi32 (inputs),
                                                of_vector_load (phase->narrow[group][8 * i]));

          sums[i] = _mm256_add_epi32 (sums[i], _mm256_madd_epi16 (pairs, _mm256_set1_epi16 (1)));
        }
    }

  for (int i = 0; i < VECTORS; i++)
    output = of_vector_add_outputs (output, phase, 8 * i, sums[i]);
  return of_vector_sum (output);
}
