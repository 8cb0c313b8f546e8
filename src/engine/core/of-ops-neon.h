/* The operations of of-ops-generic.h, for the NEON that every 64-bit ARM processor has. */

#pragma once

#include "of-tables.h"

#include <arm_neon.h>
#include <string.h>

/* ARM shifts an operand for nothing, so vectors of two bitboards would save no instructions. */
static inline OfSquareSet
of_ops_moves (OfBoard board)
{
  return of_board_moves (board);
}

/* The board turned half way round. */
static inline uint64x1_t
of_vector_reverse (uint64x1_t set)
{
  return vreinterpret_u64_u8 (vrev64_u8 (vrbit_u8 (vreinterpret_u8_u64 (set))));
}

static inline uint64x2_t
of_vector_both_ways (OfSquareSet set)
{
  return vcombine_u64 (vcreate_u64 (set), of_vector_reverse (vcreate_u64 (set)));
}

/* The second lane holds the board turned round, so that all eight rays lead to higher squares. */
static inline OfSquareSet
of_ops_flips (const OfTables *tables, OfBoard board, OfSquare square)
{
  uint64x2_t own = of_vector_both_ways (board.own);
  uint64x2_t opponent = of_vector_both_ways (board.opponent);
  uint64x2_t one = vdupq_n_u64 (1);
  uint64x2_t flips = vdupq_n_u64 (0);

  for (int i = 0; i < 4; i++)
    {
      uint64x2_t rays = vcombine_u64 (vld1_u64 (&tables->rays[square][i]),
                                      vld1_u64 (&tables->rays[OF_SQUARE_COUNT - 1 - square][i]));
      uint64x2_t end = vaddq_u64 (vornq_u64 (opponent, rays), one) & rays & own;

      flips |= vqsubq_u64 (end, one) & rays;
    }
  return vget_lane_u64 (vget_low_u64 (flips) | of_vector_reverse (vget_high_u64 (flips)), 0);
}

static inline uint16x8_t
of_vector_activate (int16x8_t sums)
{
  return vreinterpretq_u16_s16 (vminq_s16 (
      vmaxq_s16 (vshrq_n_s16 (sums, OF_WIDE_SHIFT), vdupq_n_s16 (0)), vdupq_n_s16 (OF_WIDE_MAX)));
}

static inline void
of_ops_wide_layer (const OfWeights *weights, const OfRowPlaces *places, int empties,
                   uint8_t *activations)
{
  int16x8_t quarters[OF_ROTATIONS][2];

  memcpy (quarters, weights->bias[empties], sizeof quarters);
#pragma GCC unroll 4
  for (int rotation = 0; rotation < OF_ROTATIONS; rotation++)
    {
      /* Rows are summed as 16-bit lanes, and so are their high bytes, which leaves the low. */
      uint16x8_t words[4] = { 0 };
      uint16x8_t high[4] = { 0 };

#pragma GCC unroll 32
      for (int pattern = 0; pattern < OF_PATTERNS; pattern++)
        for (int i = 0; i < 4; i++)
          {
            uint16x8_t bytes = vreinterpretq_u16_u8 (
                vld1q_u8 (of_weights_row (weights, places, pattern, rotation) + 16 * i));

            words[i] = vaddq_u16 (words[i], bytes);
            high[i] = vsraq_n_u16 (high[i], bytes, 8);
          }
#pragma GCC unroll 8
      for (int i = 0; i < 8; i++)
        {
          int quarter = i / 2;
          int vector = quarter / 2 * 2 + i % 2;
          int16x8_t *total = &quarters[of_turned_quarter (quarter, rotation)][i % 2];
          uint16x8_t sums = quarter % 2 == 0
                                ? vsubq_u16 (words[vector], vshlq_n_u16 (high[vector], 8))
                                : high[vector];

          if (quarter < OF_LOCAL_QUARTERS)
            sums = vmaxq_u16 (sums, vdupq_n_u16 (OF_LOCAL_ZERO));
          *total = vaddq_s16 (*total, vreinterpretq_s16_u16 (sums));
        }
    }
  for (int i = 0; i < 4; i++)
    vst1q_u8 (activations + 16 * i,
              vreinterpretq_u8_u16 (
                  of_vector_activate (quarters[i / 2 * 2][i % 2]) |
                  vshlq_n_u16 (of_vector_activate (quarters[i / 2 * 2 + 1][i % 2]), 8)));
}

static inline int8x16_t
of_vector_of_group (const uint8_t *activations, int group)
{
  int32_t inputs;

  memcpy (&inputs, activations + 4 * group, sizeof inputs);
  return vreinterpretq_s8_s32 (vdupq_n_s32 (inputs));
}

static inline int
of_ops_narrow_layer (const OfPhaseWeights *phase, const uint8_t *activations)
{
  int32x4_t pairs[OF_NARROW / 4][2] = { 0 }; /* each unit's sum, in two parts */
  int32x4_t output = vdupq_n_s32 (0);

  /* Two products fit in 16 bits. */
  for (int group = 0; group < OF_WIDE / 4; group += 2)
    {
      int8x16_t inputs = of_vector_of_group (activations, group);
      int8x16_t next_inputs = of_vector_of_group (activations, group + 1);

      for (int i = 0; i < OF_NARROW / 4; i++)
        {
          int8x16_t factors = vld1q_s8 ((const int8_t *) phase->narrow[group] + 16 * i);
          int8x16_t next_factors = vld1q_s8 ((const int8_t *) phase->narrow[group + 1] + 16 * i);

          pairs[i][0] = vpadalq_s16 (
              pairs[i][0], vmlal_s8 (vmull_s8 (vget_low_s8 (inputs), vget_low_s8 (factors)),
                                     vget_low_s8 (next_inputs), vget_low_s8 (next_factors)));
          pairs[i][1] = vpadalq_s16 (pairs[i][1], vmlal_high_s8 (vmull_high_s8 (inputs, factors),
                                                                 next_inputs, next_factors));
        }
    }

  for (int i = 0; i < OF_NARROW / 4; i++)
    {
      int32x4_t sums =
          vaddq_s32 (vpaddq_s32 (pairs[i][0], pairs[i][1]), vld1q_s32 (&phase->narrow_bias[4 * i]));
      int32x4_t active = vmaxq_s32 (vshrq_n_s32 (sums, OF_NARROW_SHIFT), vdupq_n_s32 (0));

      output = vmlaq_s32 (output, vminq_s32 (active, vdupq_n_s32 (OF_NARROW_MAX)),
                          vld1q_s32 (&phase->output[4 * i]));
    }
  return vaddvq_s32 (output);
}

static inline __attribute__ ((always_inline)) int
of_ops_guide (const OfGuide *guide, const unsigned *rows)
{
  int16x8_t sums[2] = { 0 };
  int32x4_t output = vdupq_n_s32 (0);

#pragma GCC unroll 32
  for (int i = 0; i < OF_GUIDE_INPUTS; i++)
    {
      int8x16_t row = vld1q_s8 (guide->rows[rows[i]]);

      sums[0] = vaddw_s8 (sums[0], vget_low_s8 (row));
      sums[1] = vaddw_high_s8 (sums[1], row);
    }
  for (int half = 0; half < 2; half++)
    {
      int16x8_t active = vmaxq_s16 (sums[half], vdupq_n_s16 (0));
      int16x8_t factors = vld1q_s16 (&guide->output[8 * half]);

      output = vmlal_high_s16 (vmlal_s16 (output, vget_low_s16 (active), vget_low_s16 (factors)),
                               active, factors);
    }
  return vaddvq_s32 (output);
}
