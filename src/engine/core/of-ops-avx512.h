/* The operations of of-ops-generic.h, for AVX-512 (VL, BW and CD). Move generation is that of
 * AVX2, whose pairs of logic operations the compiler turns into single ternary ones. */

#pragma once

#include "of-ops-x86.h"

#include <string.h>

static inline OfSquareSet
of_ops_flips (const OfTables *tables, OfBoard board, OfSquare square)
{
  __m256i own = of_vector_of (board.own);
  __m256i opponent = of_vector_of (board.opponent);
  __m256i rays = of_vector_load (&tables->rays[square][4]);

  /* Going down, the nearest square without an opposing disc is the highest. */
  __m256i zeros = _mm256_lzcnt_epi64 (_mm256_andnot_si256 (opponent, rays));
  __m256i end = _mm256_srlv_epi64 (of_vector_of (of_set_of (63)), zeros) & own;
  __m256i down = _mm256_slli_epi64 (_mm256_sub_epi64 (_mm256_setzero_si256 (), end), 1) & rays;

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
      __m512i words = _mm512_setzero_si512 ();
      __m512i high = words;

#pragma GCC unroll 32
      for (int i = 0; i < OF_PATTERNS; i++)
        {
          __m512i bytes =
              _mm512_load_si512 ((const __m512i *) of_weights_row (weights, places, i, rotation));

          words = _mm512_add_epi16 (words, bytes);
          high = _mm512_add_epi16 (high, _mm512_srli_epi16 (bytes, 8));
        }
      of_vector_add_half (quarters, 0, rotation, _mm512_castsi512_si256 (words),
                          _mm512_castsi512_si256 (high));
      of_vector_add_half (quarters, 1, rotation, _mm512_extracti64x4_epi64 (words, 1),
                          _mm512_extracti64x4_epi64 (high, 1));
    }
  of_vector_store_activations (quarters, activations);
}

static inline int
of_ops_narrow_layer (const OfPhaseWeights *phase, const uint8_t *activations)
{
  __m256i output = _mm256_setzero_si256 ();

  for (int unit = 0; unit < OF_NARROW; unit += 16)
    {
      __m512i sums = _mm512_load_si512 ((const __m512i *) &phase->narrow_bias[unit]);

      for (int group = 0; group < OF_WIDE / 4; group++)
        {
          int32_t inputs;

          memcpy (&inputs, activations + 4 * group, sizeof inputs);

          __m512i pairs = _mm512_maddubs_epi16 (
              _mm512_set1_epi32 (inputs),
              _mm512_load_si512 ((const __m512i *) phase->narrow[group][unit]));
          sums = _mm512_add_epi32 (sums, _mm512_madd_epi16 (pairs, _mm512_set1_epi16 (1)));
        }
      output = of_vector_add_outputs (output, phase, unit, _mm512_castsi512_si256 (sums));
      output = of_vector_add_outputs (output, phase, unit + 8, _mm512_extracti64x4_epi64 (sums, 1));
    }
  return of_vector_sum (output);
}
