/* The rows of the first layer are touched seldom and few at a time, so each sample updates its own
 * at once, at a rate that is higher for rarer rows. The rest is small and dense, and learns by Adam
 * in batches. Rows are stored quarter after quarter here. */

#include "of-learner.h"

#include "of-memory.h"
#include "of-symmetry.h"

#include <math.h>

#define BATCH 1024
#define HUBER_DISCS 5.0f   /* larger errors pull no harder, so lopsided games do not dominate */
#define OUTPUT_DISCS 16.0f /* discs per unit of output */
#define ROW_RATE 1.5e-3f
#define DENSE_RATE 2e-3f
#define RARE_ROW 1e-4f /* rows that are rarer than this learn no faster */
#define CENSUS 1000000 /* samples counted to find how rare rows are */

/* What one unit is in fixed point, and how large a weight then fits. */
#define ROW_SCALE ((float) (OF_WIDE_MAX << OF_WIDE_SHIFT))
#define NARROW_SCALE 64.0f
#define NARROW_SUM_SCALE (NARROW_SCALE * OF_WIDE_MAX)
#define OUTPUT_SUM_SCALE (OUTPUT_DISCS * OF_DISC * (1 << OF_OUTPUT_SHIFT))
#define OUTPUT_SCALE (OUTPUT_SUM_SCALE * (1 << OF_NARROW_SHIFT) / NARROW_SUM_SCALE)
#define MAX_ROW (127 / ROW_SCALE)
#define MAX_DENSE 1.9f

/* For the sums that the compiler would not keep in registers by itself. */
typedef float Lanes __attribute__ ((vector_size (32)));

enum
{
  WIDE_VECTORS = OF_WIDE * sizeof (float) / sizeof (Lanes),
  NARROW_VECTORS = OF_NARROW * sizeof (float) / sizeof (Lanes),
};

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
  float all[(OF_SQUARE_COUNT + 1) * OF_WIDE + OF_PHASES * sizeof (Phase) / sizeof (float)];
} Dense;

struct OfLearner
{
  _Alignas(64) float rows[OF_ROWS][OF_WIDE];
  Dense dense;
  Dense gradient;
  Dense momentum;
  Dense variance;
  float narrow_by_input[OF_PHASES][OF_WIDE][OF_NARROW]; /* a copy that is quicker to run forwards */
  float row_rates[OF_ROWS];
  float row_gradient_variance;

  OfFeatureTable features;
  OfRandom random;
  uint64_t progress;
};

typedef struct
{
  int rows[OF_ROWS_SUMMED];
  int empties;
  float target;
} Input;

typedef struct
{
  _Alignas(Lanes) float wide[OF_WIDE];
  float narrow[OF_NARROW];
} Activations;

static float
clampf (float value, float low, float high)
{
  return fminf (fmaxf (value, low), high);
}

static void
find_input (const OfLearner *self, OfBoard board, Input *input)
{
  OfSquareSet moves = of_board_moves (board);
  OfSquareSet replies = of_board_moves (of_board_pass (board));
  OfFeatures features;

  of_features_find (&self->features, board, &features);
  for (int rotation = 0, i = 0; rotation < OF_ROTATIONS; rotation++)
    for (int pattern = 0; pattern < OF_PATTERNS; pattern++, i++)
      input->rows[i] = of_pattern_first_row (pattern) + features.index[i];
  for (int line = 0; line < OF_MOVE_ROWS_SUMMED; line++)
    input->rows[OF_FEATURES + line] = of_move_row (line, moves, replies);
  input->empties = of_board_empty_count (board);
}

/* Rows come in groups: one for each rotation, then the moves, which are not turned. */
static int
group_end (int group)
{
  return group < OF_ROTATIONS ? (group + 1) * OF_PATTERNS : OF_ROWS_SUMMED;
}

static float
forward (const OfLearner *self, const Input *input, Activations *restrict active)
{
  const Phase *phase = &self->dense.phases[of_phase (input->empties)];
  const Lanes *by_input = (const Lanes *) self->narrow_by_input[of_phase (input->empties)];
  Lanes wide[WIDE_VECTORS];
  Lanes narrow[NARROW_VECTORS];
  float output = phase->output_bias[0];

  memcpy (wide, self->dense.bias[input->empties], sizeof wide);
#pragma GCC unroll 5
  for (int group = 0; group <= OF_ROTATIONS; group++)
    for (int i = group * OF_PATTERNS; i < group_end (group); i++)
      {
        const Lanes *row = (const Lanes *) self->rows[input->rows[i]];

#pragma GCC unroll 16
        for (int v = 0; v < WIDE_VECTORS; v++)
          wide[v] += row[(v + group * WIDE_VECTORS / OF_ROTATIONS) % WIDE_VECTORS];
      }
  memcpy (active->wide, wide, sizeof wide);
  for (int i = 0; i < OF_WIDE; i++)
    active->wide[i] = clampf (active->wide[i], 0, 1);

  memcpy (narrow, phase->narrow_bias, sizeof narrow);
  for (int i = 0; i < OF_WIDE; i++)
    for (int v = 0; v < NARROW_VECTORS; v++)
      narrow[v] += active->wide[i] * by_input[i * NARROW_VECTORS + v];
  memcpy (active->narrow, narrow, sizeof narrow);
  for (int unit = 0; unit < OF_NARROW; unit++)
    {
      active->narrow[unit] = fmaxf (active->narrow[unit], 0);
      output += active->narrow[unit] * phase->output[unit];
    }
  return output * OUTPUT_DISCS;
}

/* Adds to the dense gradient, and finds that of the first layer's sums. */
static void
backward (OfLearner *self, const Input *input, const Activations *active, float pull,
          float *restrict wide_gradient)
{
  const Phase *restrict phase = &self->dense.phases[of_phase (input->empties)];
  Phase *restrict gradient = &self->gradient.phases[of_phase (input->empties)];
  float sums[OF_WIDE] = { 0 };
  OfSquareSet firing = 0;

  gradient->output_bias[0] += pull;
  for (int unit = 0; unit < OF_NARROW; unit++)
    {
      gradient->output[unit] += pull * active->narrow[unit];
      firing |= (OfSquareSet) (active->narrow[unit] > 0) << unit;
    }
  for (; firing != 0; firing &= firing - 1)
    {
      int unit = __builtin_ctzll (firing);
      float share = pull * phase->output[unit];

      gradient->narrow_bias[unit] += share;
      for (int i = 0; i < OF_WIDE; i++)
        {
          gradient->narrow[unit][i] += share * active->wide[i];
          sums[i] += share * phase->narrow[unit][i];
        }
    }
  for (int i = 0; i < OF_WIDE; i++)
    {
      wide_gradient[i] = (active->wide[i] > 0) & (active->wide[i] < 1) ? sums[i] : 0;
      self->gradient.bias[input->empties][i] += wide_gradient[i];
    }
}

/* Fetches the rows of `next` meanwhile: memory is the bottleneck. */
static void
update_rows (OfLearner *self, const Input *input, const float *gradient, float rate,
             const Input *next)
{
  float twice[2 * OF_WIDE];
  float variance = 0;

  for (int i = 0; i < OF_WIDE; i++)
    {
      twice[i] = twice[i + OF_WIDE] = gradient[i];
      variance += gradient[i] * gradient[i] / OF_WIDE;
    }
  self->row_gradient_variance += (variance - self->row_gradient_variance) * 1e-4f;
  rate /= sqrtf (self->row_gradient_variance + 1e-12f);

  for (int group = 0; group <= OF_ROTATIONS; group++)
    for (int i = group * OF_PATTERNS; i < group_end (group); i++)
      {
        const float *turned = twice + OF_WIDE - group * OF_QUARTER;
        float *restrict row = self->rows[input->rows[i]];
        float step = rate * self->row_rates[input->rows[i]];

        for (int unit = 0; unit < OF_WIDE; unit += 16)
          __builtin_prefetch (&self->rows[next->rows[i]][unit]);
        __builtin_prefetch (&self->row_rates[next->rows[i]]);
        for (int unit = 0; unit < OF_WIDE; unit++)
          row[unit] = clampf (row[unit] - step * turned[unit], -MAX_ROW, MAX_ROW);
      }
}

static void
copy_narrow (OfLearner *self)
{
  for (int phase = 0; phase < OF_PHASES; phase++)
    for (int unit = 0; unit < OF_NARROW; unit++)
      for (int i = 0; i < OF_WIDE; i++)
        self->narrow_by_input[phase][i][unit] = self->dense.phases[phase].narrow[unit][i];
}

static void
update_dense (OfLearner *self, float rate)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->dense.all); i++)
    {
      /* The constant keeps the averages of idle weights from decaying into slow denormals. */
      float gradient = self->gradient.all[i] + 1e-12f;
      float momentum = self->momentum.all[i] += (gradient - self->momentum.all[i]) * 0.1f;
      float variance = self->variance.all[i] +=
          (gradient * gradient - self->variance.all[i]) * 0.005f;

      self->dense.all[i] = clampf (self->dense.all[i] - rate * momentum / sqrtf (variance + 1e-6f),
                                   -MAX_DENSE, MAX_DENSE);
      self->gradient.all[i] = 0;
    }
  copy_narrow (self);
}

static void
draw_batch (OfLearner *self, const OfSamples *samples, Input *inputs)
{
  OfSample drawn[BATCH];

  for (int i = 0; i < BATCH; i++)
    drawn[i] = samples->items[of_random_below (&self->random, samples->count)];
  for (int i = 0; i < BATCH; i++)
    {
      find_input (
          self,
          of_board_transform (drawn[i].board, of_random_below (&self->random, OF_SYMMETRY_COUNT)),
          &inputs[i]);
      inputs[i].target = (float) drawn[i].value / OF_DISC;
    }
}

static void
rate_rows (OfLearner *self, const OfSamples *samples, Input *inputs)
{
  gsize counted = 0;

  for (; counted < MIN (CENSUS, 8 * samples->count); counted += BATCH)
    {
      draw_batch (self, samples, inputs);
      for (int i = 0; i < BATCH; i++)
        for (int j = 0; j < OF_ROWS_SUMMED; j++)
          self->row_rates[inputs[i].rows[j]]++;
    }
  for (int row = 0; row < OF_ROWS; row++)
    self->row_rates[row] = sqrtf (RARE_ROW / (RARE_ROW + self->row_rates[row] / (float) counted));
}

double
of_learner_learn (OfLearner *learner, const OfSamples *samples, uint64_t count, uint64_t total,
                  double rate)
{
  Input inputs[BATCH];
  uint64_t start = learner->progress;
  double error_sum = 0;

  if (start == 0)
    rate_rows (learner, samples, inputs);

  for (; learner->progress < start + count; learner->progress += BATCH)
    {
      /* The running variances need a few hundred batches before they can be trusted. */
      double warmth = MIN (1, (double) learner->progress / (300 * BATCH));
      float now =
          (float) (rate * warmth * MAX (0, 1 - (double) learner->progress / (double) total));

      draw_batch (learner, samples, inputs);
      for (int i = 0; i < BATCH; i++)
        {
          Activations active;
          float gradient[OF_WIDE];
          float error = forward (learner, &inputs[i], &active) - inputs[i].target;

          error_sum += fabsf (error);
          backward (learner, &inputs[i], &active, clampf (error, -HUBER_DISCS, HUBER_DISCS),
                    gradient);
          update_rows (learner, &inputs[i], gradient, now * ROW_RATE, &inputs[(i + 1) % BATCH]);
        }
      update_dense (learner, now * DENSE_RATE);
    }
  return error_sum / (double) (learner->progress - start);
}

double
of_learner_evaluate (const OfLearner *learner, OfBoard board)
{
  Input input;
  Activations active;

  find_input (learner, board, &input);
  return forward (learner, &input, &active);
}

static int
stored_unit (int unit)
{
  return of_wide_unit (unit / OF_QUARTER, unit % OF_QUARTER);
}

/* Takes off the offsets of the rows, and rounds the shift that follows. */
#define BIAS_OFFSET (OF_ROWS_SUMMED * OF_ROW_OFFSET - (1 << (OF_WIDE_SHIFT - 1)))

void
of_learner_export (const OfLearner *learner, OfWeights *weights)
{
  for (int row = 0; row < OF_ROWS; row++)
    for (int i = 0; i < OF_WIDE; i++)
      weights->rows[row][stored_unit (i)] =
          lrintf (learner->rows[row][i] * ROW_SCALE) + OF_ROW_OFFSET;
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

static void
import (OfLearner *self, const OfWeights *weights)
{
  for (int row = 0; row < OF_ROWS; row++)
    for (int i = 0; i < OF_WIDE; i++)
      self->rows[row][i] =
          (float) (weights->rows[row][stored_unit (i)] - OF_ROW_OFFSET) / ROW_SCALE;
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
      self->rows[row][i] = noise (self, 0.002);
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
