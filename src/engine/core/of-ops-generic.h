/* The primitive operations in plain C. The other versions must agree with these bit for bit. */

#pragma once

#include "of-tables.h"

static inline OfSquareSet
of_ops_moves (OfBoard board)
{
  return of_board_moves (board);
}

static inline OfSquareSet
of_ops_flips (const OfTables *tables, OfBoard board, OfSquare square)
{
  const OfSquareSet *rays = tables->rays[square];
  OfSquareSet flips = 0;

  /* Along each ray, find the nearest square without an opposing disc and see if it is ours. */
  for (int i = 0; i < 4; i++)
    {
      OfSquareSet stops = rays[i] & ~board.opponent;
      OfSquareSet end = stops & -stops & board.own;

      flips |= (end - (end != 0)) & rays[i];

      stops = rays[i + 4] & ~board.opponent;
      end = (UINT64_C (1) << (63 - __builtin_clzll (stops | 1))) & stops & board.own;
      flips |= (-end << 1) & rays[i + 4];
    }
  return flips;
}

/* The first layer's activations, in the order of of_wide_unit(). */
static inline void
of_ops_wide_layer (const OfWeights *weights, const OfRowPlaces *places, int empties,
                   uint8_t *activations)
{
  uint16_t sums[OF_ROTATIONS][OF_WIDE] = { { 0 } };

  for (int rotation = 0; rotation < OF_ROTATIONS; rotation++)
#pragma GCC unroll 32
    for (int pattern = 0; pattern < OF_PATTERNS; pattern++)
      {
        const uint8_t *row = of_weights_row (weights, places, pattern, rotation);

        for (int unit = 0; unit < OF_WIDE; unit++)
          sums[rotation][unit] += row[unit];
      }

  /* The local quarters come first in memory too. */
  for (int rotation = 0; rotation < OF_ROTATIONS; rotation++)
    for (int unit = 0; unit < OF_LOCAL_QUARTERS * OF_QUARTER; unit++)
      sums[rotation][unit] = of_max (sums[rotation][unit], OF_LOCAL_ZERO);

  for (int quarter = 0; quarter < OF_ROTATIONS; quarter++)
    for (int lane = 0; lane < OF_QUARTER; lane++)
      {
        int sum = weights->bias[empties][quarter][lane];

        for (int rotation = 0; rotation < OF_ROTATIONS; rotation++)
          sum += sums[rotation][of_wide_unit ((quarter + rotation) % OF_ROTATIONS, lane)];
        activations[of_wide_unit (quarter, lane)] = of_clamp (sum >> OF_WIDE_SHIFT, 0, OF_WIDE_MAX);
      }
}

/* The second layer and the output's sum. */
static inline int
of_ops_narrow_layer (const OfPhaseWeights *phase, const uint8_t *activations)
{
  int32_t products[OF_NARROW][4] = { { 0 } };
  int output = 0;

  for (int group = 0; group < OF_WIDE / 4; group++)
    for (int unit = 0; unit < OF_NARROW; unit++)
      for (int i = 0; i < 4; i++)
        products[unit][i] += (int16_t) (phase->narrow[group][unit][i] * activations[4 * group + i]);

  for (int unit = 0; unit < OF_NARROW; unit++)
    {
      const int32_t *parts = products[unit];
      int sum = phase->narrow_bias[unit] + parts[0] + parts[1] + parts[2] + parts[3];

      output += of_clamp (sum >> OF_NARROW_SHIFT, 0, OF_NARROW_MAX) * phase->output[unit];
    }
  return output;
}

static inline int
of_ops_guide (const OfGuide *guide, const unsigned *rows)
{
  int16_t sums[OF_GUIDE_UNITS] = { 0 };
  int output = 0;

  for (int i = 0; i < OF_GUIDE_INPUTS; i++)
    for (int unit = 0; unit < OF_GUIDE_UNITS; unit++)
      sums[unit] += guide->rows[rows[i]][unit];
  for (int unit = 0; unit < OF_GUIDE_UNITS; unit++)
    output += of_max (sums[unit], 0) * guide->output[unit];
  return output;
}
