#include "of-learner-private.h"
#include "of-memory.h"

static int
stored_unit (int unit)
{
  return of_wide_unit (unit / OF_QUARTER, unit % OF_QUARTER);
}

/* Takes off the offsets of the rows, and rounds the shift that follows. */
#define BIAS_OFFSET (OF_FEATURES * OF_ROW_OFFSET - (1 << (OF_WIDE_SHIFT - 1)))

void
of_learner_export (const OfLearner *learner, OfWeights *weights)
{
  for (int row = 0; row < OF_ROWS; row++)
    for (int i = 0; i < OF_WIDE; i++)
      weights->rows[row][stored_unit (i)] =
          (CLAMP (learner->rows[row].units[i], -MAX_ROW, MAX_ROW) >> FRACTION_BITS) + OF_ROW_OFFSET;
  for (int empties = 0; empties <= OF_SQUARE_COUNT; empties++)
    for (int i = 0; i < OF_WIDE; i++)
      weights->bias[empties][i / OF_QUARTER][i % OF_QUARTER] =
          lrintf (learner->dense.bias[empties][i] * ROW_SCALE) - BIAS_OFFSET;

  for (int index = 0; index < OF_PHASES; index++)
    {
      const Phase *phase = &learner->dense.phases[index];
      OfPhaseWeights *stored = &weights->phases[index];

      for (int unit = 0; unit < OF_NARROW; unit++)
        {
          for (int i = 0; i < OF_WIDE; i++)
            stored->narrow[stored_unit (i) / 4][unit][stored_unit (i) % 4] =
                lrintf (phase->narrow[unit][i] * NARROW_SCALE);
          stored->narrow_bias[unit] = lrintf (phase->narrow_bias[unit] * NARROW_SUM_SCALE);
          stored->output[unit] = lrintf (phase->output[unit] * OUTPUT_SCALE);
        }
      stored->output_bias = lrintf (phase->output_bias[0] * OUTPUT_SUM_SCALE);
    }
}

/* The middle of all that is stored as `stored`. */
static int16_t
row_weight (float stored)
{
  return (int16_t) ((stored + 0.5f) * (1 << FRACTION_BITS));
}

static void
import (OfLearner *self, const OfWeights *weights)
{
  for (int row = 0; row < OF_ROWS; row++)
    for (int i = 0; i < OF_WIDE; i++)
      self->rows[row].units[i] = row_weight (weights->rows[row][stored_unit (i)] - OF_ROW_OFFSET);
  for (int empties = 0; empties <= OF_SQUARE_COUNT; empties++)
    for (int quarter = 0; quarter < OF_ROTATIONS; quarter++)
      for (int lane = 0; lane < OF_QUARTER; lane++)
        self->dense.bias[empties][quarter * OF_QUARTER + lane] =
            (float) (weights->bias[empties][quarter][lane] + BIAS_OFFSET) / ROW_SCALE;

  for (int index = 0; index < OF_PHASES; index++)
    {
      Phase *phase = &self->dense.phases[index];
      const OfPhaseWeights *stored = &weights->phases[index];

      for (int unit = 0; unit < OF_NARROW; unit++)
        {
          for (int i = 0; i < OF_WIDE; i++)
            {
              const int8_t *group = stored->narrow[stored_unit (i) / 4][unit];

              phase->narrow[unit][i] = (float) group[stored_unit (i) % 4] / NARROW_SCALE;
            }
          phase->narrow_bias[unit] = (float) stored->narrow_bias[unit] / NARROW_SUM_SCALE;
          phase->output[unit] = (float) stored->output[unit] / OUTPUT_SCALE;
        }
      phase->output_bias[0] = (float) stored->output_bias / OUTPUT_SUM_SCALE;
    }
}

static float
noise (OfLearner *self, double size)
{
  return (float) ((2 * of_random_fraction (&self->random) - 1) * size);
}

/* The phases start alike, so that the rows can mean the same to all of them. */
static void
randomize (OfLearner *self)
{
  Phase *first = &self->dense.phases[0];

  for (int row = 0; row < OF_ROWS; row++)
    for (int i = 0; i < OF_WIDE; i++)
      self->rows[row].units[i] = row_weight (noise (self, 1));
  for (int empties = 0; empties <= OF_SQUARE_COUNT; empties++)
    for (int i = 0; i < OF_WIDE; i++)
      self->dense.bias[empties][i] = 0.1f;
  for (int unit = 0; unit < OF_NARROW; unit++)
    {
      for (int i = 0; i < OF_WIDE; i++)
        first->narrow[unit][i] = noise (self, 0.3);
      first->narrow_bias[unit] = 0.1f;
      first->output[unit] = unit % 2 == 0 ? 0.2f : -0.2f;
    }
  for (int phase = 1; phase < OF_PHASES; phase++)
    self->dense.phases[phase] = *first;
}

OfLearner *
of_learner_new (const OfWeights *weights, uint64_t seed)
{
  OfLearner *learner = of_table_alloc (sizeof *learner);

  if (learner == NULL)
    g_error ("out of memory");

  learner->random.state = seed;
  of_feature_table_init (&learner->features);
  if (weights != NULL)
    import (learner, weights);
  else
    randomize (learner);
  copy_narrow (learner);
  return learner;
}

void
of_learner_free (OfLearner *learner)
{
  of_table_free (learner, sizeof *learner);
}

gsize
of_learner_size (void)
{
  return sizeof (OfLearner);
}

uint64_t
of_learner_progress (const OfLearner *learner)
{
  return learner->progress;
}
