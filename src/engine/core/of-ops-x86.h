/* What the AVX2 and AVX-512 operations share. A vector holds a bitboard for each of the four
 * lines through a square. */

#pragma once

#include "of-tables.h"

#include <immintrin.h>

static inline __m256i
of_vector_load (const void *aligned)
{
  return _mm256_load_si256 (aligned);
}

static inline __m256i
of_vector_of (OfSquareSet set)
{
  return _mm256_set1_epi64x ((long long) set);
}

/* In the order of OfTables.rays. */
static inline __m256i
of_vector_steps (void)
{
  return _mm256_setr_epi64x (1, 8, 9, 7);
}

static inline OfSquareSet
of_vector_union (__m256i sets)
{
  __m128i pair = _mm256_castsi256_si128 (sets) | _mm256_extracti128_si256 (sets, 1);

  return _mm_cvtsi128_si64 (pair | _mm_unpackhi_epi64 (pair, pair));
}

static inline OfSquareSet
of_ops_moves (OfBoard board)
{
  const long long inner = 0x7e7e7e7e7e7e7e7e;
  __m256i step = of_vector_steps ();
  __m256i leap = _mm256_add_epi64 (step, step);
  __m256i own = of_vector_of (board.own);
  __m256i through = of_vector_of (board.opponent) & _mm256_setr_epi64x (inner, -1, inner, inner);
  __m256i pairs_up = through & _mm256_sllv_epi64 (through, step);
  __m256i pairs_down = _mm256_srlv_epi64 (pairs_up, step);
  __m256i up = through & _mm256_sllv_epi64 (own, step);
  __m256i down = through & _mm256_srlv_epi64 (own, step);

  up |= through & _mm256_sllv_epi64 (up, step);
  down |= through & _mm256_srlv_epi64 (down, step);
  for (int i = 0; i < 2; i++)
    {
      up |= pairs_up & _mm256_sllv_epi64 (up, leap);
      down |= pairs_down & _mm256_srlv_epi64 (down, leap);
    }
  return of_vector_union (_mm256_sllv_epi64 (up, step) | _mm256_srlv_epi64 (down, step)) &
         of_board_empties (board);
}

/* The flips along four rays towards higher squares. */
static inline __m256i
of_vector_flips_up (__m256i own, __m256i opponent, __m256i rays)
{
  __m256i stops = _mm256_andnot_si256 (opponent, rays);
  __m256i to_stop = (stops ^ _mm256_add_epi64 (stops, _mm256_set1_epi64x (-1))) & rays;
  __m256i open = _mm256_cmpeq_epi64 (to_stop & own, _mm256_setzero_si256 ());

  return _mm256_andnot_si256 (open, to_stop & opponent);
}

/* Two neighbouring quarters of the first layer, from their sums to one vector of bytes. */
static inline __m256i
of_vector_activate (__m256i even, __m256i odd)
{
  __m256i zero = _mm256_setzero_si256 ();
  __m256i most = _mm256_set1_epi16 (OF_WIDE_MAX);

  even = _mm256_min_epi16 (_mm256_max_epi16 (_mm256_srai_epi16 (even, OF_WIDE_SHIFT), zero), most);
  odd = _mm256_min_epi16 (_mm256_max_epi16 (_mm256_srai_epi16 (odd, OF_WIDE_SHIFT), zero), most);
  return even | _mm256_slli_epi16 (odd, 8);
}

static inline void
of_vector_store_activations (const __m256i *quarters, uint8_t *activations)
{
  _mm256_store_si256 ((__m256i *) activations, of_vector_activate (quarters[0], quarters[1]));
  _mm256_store_si256 ((__m256i *) activations + 1, of_vector_activate (quarters[2], quarters[3]));
}

static inline void
of_vector_load_bias (const OfWeights *weights, int empties, __m256i *quarters)
{
  for (int quarter = 0; quarter < OF_ROTATIONS; quarter++)
    quarters[quarter] = of_vector_load (weights->bias[empties][quarter]);
}

/* Adds one half of a rotation's rows to the two quarters that it lands on. `words` is their sum as
 * 16-bit lanes and `high` that of their high bytes, which leaves the sum of the low bytes. */
static inline void
of_vector_add_half (__m256i *quarters, int half, int rotation, __m256i words, __m256i high)
{
  __m256i sums[2] = { _mm256_sub_epi16 (words, _mm256_slli_epi16 (high, 8)), high };

#pragma GCC unroll 2
  for (int i = 0; i < 2; i++)
    {
      __m256i *quarter = &quarters[of_turned_quarter (2 * half + i, rotation)];

      if (2 * half + i < OF_LOCAL_QUARTERS)
        sums[i] = _mm256_max_epi16 (sums[i], _mm256_set1_epi16 (OF_LOCAL_ZERO));
      *quarter = _mm256_add_epi16 (*quarter, sums[i]);
    }
}

/* Activates eight units of the second layer from their `sums`, and adds what they contribute. */
static inline __m256i
of_vector_add_outputs (__m256i output, const OfPhaseWeights *phase, int unit, __m256i sums)
{
  __m256i active =
      _mm256_max_epi32 (_mm256_srai_epi32 (sums, OF_NARROW_SHIFT), _mm256_setzero_si256 ());

  active = _mm256_min_epi32 (active, _mm256_set1_epi32 (OF_NARROW_MAX));
  return _mm256_add_epi32 (output,
                           _mm256_madd_epi16 (active, of_vector_load (&phase->output[unit])));
}

static inline int
of_vector_sum (__m256i lanes)
{
  __m128i sum = _mm_add_epi32 (_mm256_castsi256_si128 (lanes), _mm256_extracti128_si256 (lanes, 1));

  sum = _mm_add_epi32 (sum, _mm_unpackhi_epi64 (sum, sum));
  return _mm_cvtsi128_si32 (_mm_add_epi32 (sum, _mm_srli_epi64 (sum, 32)));
}

static inline __attribute__ ((always_inline)) int
of_ops_guide (const OfGuide *guide, const unsigned *rows)
{
  __m256i zero = _mm256_setzero_si256 ();
  __m256i sums = zero;

#pragma GCC unroll 32
  for (int i = 0; i < OF_GUIDE_INPUTS; i++)
    sums = _mm256_add_epi16 (
        sums, _mm256_cvtepi8_epi16 (_mm_load_si128 ((const __m128i *) guide->rows[rows[i]])));
  return of_vector_sum (
      _mm256_madd_epi16 (_mm256_max_epi16 (sums, zero), of_vector_load (guide->output)));
}
