/* What of-learner.c stores and of-descent.c changes. Rows are kept quarter after quarter here. */

#pragma once

#include "of-learner.h"

#include <math.h>

#define OUTPUT_DISCS 16.0f /* discs per unit of output */

/* What one unit is in fixed point, and how large a weight then fits. */
#define ROW_SCALE ((float) (OF_WIDE_MAX << OF_WIDE_SHIFT))
#define NARROW_SCALE 64.0f
#define NARROW_SUM_SCALE (NARROW_SCALE * OF_WIDE_MAX)
#define OUTPUT_SUM_SCALE (OUTPUT_DISCS * OF_DISC * (1 << OF_OUTPUT_SHIFT))
#define OUTPUT_SCALE (OUTPUT_SUM_SCALE * (1 << OF_NARROW_SHIFT) / NARROW_SUM_SCALE)
#define MAX_DENSE 1.9f

enum
{
  FRACTION_BITS = 7, /* of a row's weights, below those that are stored */
  MAX_ROW = (OF_ROW_OFFSET - 1) << FRACTION_BITS,
};

typedef int16_t Quarter __attribute__ ((vector_size (OF_QUARTER * sizeof (int16_t))));

typedef union
{
  Quarter quarters[OF_ROTATIONS];
  int16_t units[OF_WIDE];
} Row;

typedef struct
{
  float narrow[OF_NARROW][OF_WIDE];
  float narrow_bias[OF_NARROW];
  float output[OF_NARROW];
  float output_bias[16]; /* one, padded to a cache line */
} Phase;

typedef union
{
  struct
  {
    float bias[OF_SQUARE_COUNT + 1][OF_WIDE];
    Phase phases[OF_PHASES];
  };
  _Alignas(
      64) float all[(OF_SQUARE_COUNT + 1) * OF_WIDE + OF_PHASES * sizeof (Phase) / sizeof (float)];
} Dense;

struct OfLearner
{
  _Alignas(64) Row rows[OF_ROWS];
  Dense dense;
  Dense momentum;
  Dense variance;
  float narrow_by_input[OF_PHASES][OF_WIDE][OF_NARROW]; /* a copy that is quicker to run forwards */
  float unit_variances[OF_WIDE];
  uint8_t paces[OF_ROWS]; /* how many times each row's steps are halved */

  OfFeatureTable features;
  OfRandom random;
  uint64_t progress;
};

static inline void
copy_narrow (OfLearner *self)
{
  for (int phase = 0; phase < OF_PHASES; phase++)
    for (int unit = 0; unit < OF_NARROW; unit++)
      for (int i = 0; i < OF_WIDE; i++)
        self->narrow_by_input[phase][i][unit] = self->dense.phases[phase].narrow[unit][i];
}
