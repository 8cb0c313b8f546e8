/* Nearly all of the network is rows, of which a sample touches 64. They learn from each sample at
 * once, while they are still in the cache, and in 16 bits: the eight that are stored, and a
 * fraction that collects small steps. Steps are rounded at random, so that the smallest still add
 * up, and are smaller for common rows. The rest is small and dense, and learns by Adam, a batch at
 * a time.
 *
 * Each sample changes the rows that the next one meets, so threads cannot share them and still give
 * the same result twice. Two copies of the network learn side by side instead, and meet halfway
 * after every few batches. */

#include "of-learner-private.h"
#include "of-symmetry.h"

#define HUBER_DISCS 5.0f /* larger errors pull no harder, so lopsided games do not dominate */
#define ROW_RATE 320.0f  /* a rare row's step, in units of its fraction */
#define MAX_DECAY 0.03
#define DENSE_RATE 3e-3f
#define MOMENTUM_GAIN 0.1f
#define VARIANCE_GAIN 0.005f
#define WARM_UP_BATCHES 100.0 /* until the variances can be trusted */
#define MAX_STEP 24000.0f

/* For the sums that the compiler would not keep in registers by itself. */
typedef float Lanes __attribute__ ((vector_size (__BIGGEST_ALIGNMENT__)));

enum
{
  WIDE_VECTORS = OF_WIDE * sizeof (float) / sizeof (Lanes),
  NARROW_VECTORS = OF_NARROW * sizeof (float) / sizeof (Lanes),

  MAX_BATCH = 8192,
  MIN_BATCHES = 500,  /* a short training needs its steps more than it needs them steady */
  DENSE_THINNING = 2, /* the second layer learns enough from one sample in this many */
  COPIES = 2,
  BATCHES_PER_MEETING = 16, /* of each copy */

  STEP_BITS = 4,    /* a step's own fraction, before it is rounded */
  PACES = 8,        /* each half of the one before, for rows that are four times as common */
  CENSUS = 1 << 19, /* samples drawn to see how common rows are... */
  RARE = 48,        /* ...and how often those at the full pace turn up in them */
};

typedef struct
{
  int rows[OF_PATTERNS][OF_ROTATIONS];
  int empties;
} Input;

typedef struct
{
  Quarter firing[OF_ROTATIONS][OF_LOCAL_QUARTERS]; /* masks */
  _Alignas(Lanes) float wide[OF_WIDE];
  float narrow[OF_NARROW];
} Activations;

typedef struct
{
  Dense gradient;
  float step_scales[OF_WIDE]; /* from a unit's gradient to its step */
  float squares[OF_WIDE];     /* of those gradients, summed */
  OfSample drawn[MAX_BATCH];
  OfSample samples[MAX_BATCH];
  int size;
} Batch;

typedef struct
{
  OfLearner *copies[COPIES];
  Batch *batches[COPIES];
  double error_sums[COPIES];
  const OfSamples *samples;
  uint64_t end; /* the progress at which to stop */
  uint64_t total;
  double rate;
  int decay;  /* of the rows at this meeting, out of 65536 */
  int chance; /* for rounding that */
} Lesson;

static float
clampf (float value, float low, float high)
{
  return fminf (fmaxf (value, low), high);
}

static inline void
find_input (const OfLearner *self, OfBoard board, Input *input)
{
  OfFeatures features;

  of_features_find (&self->features, board, of_board_moves (board),
                    of_board_moves (of_board_pass (board)), &features);
#pragma GCC unroll 16
  for (int pattern = 0; pattern < OF_PATTERNS; pattern++)
    for (int rotation = 0; rotation < OF_ROTATIONS; rotation++)
      input->rows[pattern][rotation] =
          of_pattern_first_row (pattern) + features.index[pattern * OF_ROTATIONS + rotation];
  input->empties = of_board_empty_count (board);
}

/* The next sample's rows are asked for a few at a time, so that the wait is hidden behind work. */
static inline __attribute__ ((always_inline)) void
prefetch_row (const OfLearner *self, const Input *input, int index)
{
  const Row *row = &self->rows[input->rows[index / OF_ROTATIONS][index % OF_ROTATIONS]];

  __builtin_prefetch (&row->units[0]);
  __builtin_prefetch (&row->units[OF_WIDE / 2]);
}

static inline void
run_wide_layer (const OfLearner *self, const Input *input, Activations *restrict active)
{
  Row total = { 0 };

#pragma GCC unroll 4
  for (int rotation = 0; rotation < OF_ROTATIONS; rotation++)
    {
      Quarter sums[OF_ROTATIONS] = { 0 };

#pragma GCC unroll 4
      for (int pattern = 0; pattern < OF_PATTERNS; pattern++)
        for (int quarter = 0; quarter < OF_ROTATIONS; quarter++)
          sums[quarter] +=
              self->rows[input->rows[pattern][rotation]].quarters[quarter] >> FRACTION_BITS;
      for (int quarter = 0; quarter < OF_LOCAL_QUARTERS; quarter++)
        {
          active->firing[rotation][quarter] = sums[quarter] > 0;
          sums[quarter] &= active->firing[rotation][quarter];
        }
      for (int quarter = 0; quarter < OF_ROTATIONS; quarter++)
        total.quarters[of_turned_quarter (quarter, rotation)] += sums[quarter];
    }
  for (int unit = 0; unit < OF_WIDE; unit++)
    active->wide[unit] = clampf (
        self->dense.bias[input->empties][unit] + (float) total.units[unit] / ROW_SCALE, 0, 1);
}

static inline float
forward (const OfLearner *self, const Input *input, const Input *next, Activations *restrict active)
{
  const Phase *phase = &self->dense.phases[of_phase (input->empties)];
  const Lanes *by_input = (const Lanes *) self->narrow_by_input[of_phase (input->empties)];
  Lanes narrow[2][NARROW_VECTORS] = { 0 }; /* two sums, so that neither waits for itself */
  float output = phase->output_bias[0];

  run_wide_layer (self, input, active);
#pragma GCC unroll 32
  for (int i = 0; i < OF_WIDE; i += 2)
    {
      prefetch_row (self, next, i / 2);
      for (int k = 0; k < 2; k++)
        for (int v = 0; v < NARROW_VECTORS; v++)
          narrow[k][v] += active->wide[i + k] * by_input[(i + k) * NARROW_VECTORS + v];
    }
  for (int v = 0; v < NARROW_VECTORS; v++)
    narrow[0][v] += narrow[1][v];
  memcpy (active->narrow, narrow[0], sizeof active->narrow);
  for (int unit = 0; unit < OF_NARROW; unit++)
    {
      active->narrow[unit] = fmaxf (active->narrow[unit] + phase->narrow_bias[unit], 0);
      output += active->narrow[unit] * phase->output[unit];
    }
  return output * OUTPUT_DISCS;
}

static inline void
add_phase_gradient (const Phase *restrict phase, const Activations *active, unsigned firing,
                    float pull, Phase *restrict gradient)
{
  gradient->output_bias[0] += pull;
  for (int unit = 0; unit < OF_NARROW; unit++)
    gradient->output[unit] += pull * active->narrow[unit];
  for (; firing != 0; firing &= firing - 1)
    {
      int unit = __builtin_ctz (firing);
      float share = pull * phase->output[unit];

      gradient->narrow_bias[unit] += share;
      for (int i = 0; i < OF_WIDE; i++)
        gradient->narrow[unit][i] += share * active->wide[i];
    }
}

/* Adds to the batch's gradient, and finds the `step` for the rarest rows. */
static inline void
backward (const OfLearner *self, const Input *input, const Activations *active, float pull,
          bool thorough, Batch *restrict batch, Row *restrict step)
{
  const Phase *phase = &self->dense.phases[of_phase (input->empties)];
  Lanes sums[WIDE_VECTORS] = { 0 };
  float units[OF_WIDE];
  unsigned firing = 0;

  for (int unit = 0; unit < OF_NARROW; unit++)
    firing |= (unsigned) (active->narrow[unit] > 0) << unit;
  if (thorough)
    add_phase_gradient (phase, active, firing, pull,
                        &batch->gradient.phases[of_phase (input->empties)]);
  for (; firing != 0; firing &= firing - 1)
    {
      int unit = __builtin_ctz (firing);

      for (int v = 0; v < WIDE_VECTORS; v++)
        sums[v] += phase->output[unit] * ((const Lanes *) phase->narrow[unit])[v];
    }
  memcpy (units, sums, sizeof units);
  for (int i = 0; i < OF_WIDE; i++)
    {
      float gradient = ((active->wide[i] > 0) & (active->wide[i] < 1)) ? pull * units[i] : 0;

      batch->gradient.bias[input->empties][i] += gradient;
      batch->squares[i] += gradient * gradient;
      step->units[i] =
          (int16_t) (int) clampf (gradient * batch->step_scales[i], -MAX_STEP, MAX_STEP);
    }
}

static inline void
move_rows (OfLearner *self, const Input *input, const Input *next, const Activations *active,
           const Row *step)
{
  uint16_t chance = (uint16_t) of_random_next (&self->random);
  Quarter steps[PACES][OF_ROTATIONS];

  for (int pace = 0; pace < PACES; pace++)
    for (int quarter = 0; quarter < OF_ROTATIONS; quarter++)
      steps[pace][quarter] =
          (step->quarters[quarter] + (int16_t) (chance >> (16 - STEP_BITS - pace))) >>
          (STEP_BITS + pace);

#pragma GCC unroll 4
  for (int rotation = 0; rotation < OF_ROTATIONS; rotation++)
    {
      Quarter firing[OF_LOCAL_QUARTERS];

      memcpy (firing, active->firing[rotation], sizeof firing);
#pragma GCC unroll 16
      for (int pattern = 0; pattern < OF_PATTERNS; pattern++)
        {
          int row = input->rows[pattern][rotation];
          const Quarter *paced = steps[self->paces[row]];
          Quarter *quarters = self->rows[row].quarters;

          if (pattern % 2 == 0)
            prefetch_row (self, next, (OF_FEATURES + rotation * OF_PATTERNS + pattern) / 2);
          for (int quarter = 0; quarter < OF_ROTATIONS; quarter++)
            {
              Quarter change = paced[of_turned_quarter (quarter, rotation)];

              quarters[quarter] -= quarter < OF_LOCAL_QUARTERS ? change & firing[quarter] : change;
            }
        }
    }
}

static OfSample
draw (OfLearner *self, const OfSamples *samples)
{
  return samples->items[of_random_below (&self->random, samples->count)];
}

/* In order of phase, so that one phase's weights at a time stay in the cache. */
static void
draw_batch (OfLearner *self, const OfSamples *samples, Batch *batch)
{
  uint64_t symmetry = of_random_next (&self->random);
  int places[OF_PHASES + 1] = { 0 };

  for (int i = 0; i < batch->size; i++)
    batch->drawn[i] = draw (self, samples);
  for (int i = 0; i < batch->size; i++)
    places[of_phase (of_board_empty_count (batch->drawn[i].board)) + 1]++;
  for (int phase = 0; phase < OF_PHASES; phase++)
    places[phase + 1] += places[phase];
  for (int i = 0; i < batch->size; i++)
    {
      OfSample sample = batch->drawn[i];

      sample.board = of_board_transform (sample.board, (symmetry + i) % OF_SYMMETRY_COUNT);
      batch->samples[places[of_phase (of_board_empty_count (sample.board))]++] = sample;
    }
}

/* Returns the sum of the errors. */
static double
learn_batch (OfLearner *self, Batch *batch)
{
  Input inputs[4];
  double error_sum = 0;

  find_input (self, batch->samples[0].board, &inputs[0]);
  find_input (self, batch->samples[1].board, &inputs[1]);
  for (int i = 0; i < batch->size; i++)
    {
      const Input *input = &inputs[i % 4];
      const Input *next = &inputs[(i + 1) % 4];
      Activations active;
      Row step;

      find_input (self, batch->samples[MIN (i + 2, batch->size - 1)].board, &inputs[(i + 2) % 4]);

      float error =
          forward (self, input, next, &active) - (float) batch->samples[i].value / OF_DISC;

      backward (self, input, &active, clampf (error, -HUBER_DISCS, HUBER_DISCS),
                i % DENSE_THINNING == 0, batch, &step);
      move_rows (self, input, next, &active, &step);
      error_sum += fabsf (error);
    }
  return error_sum;
}

static void
move_dense (OfLearner *self, Batch *batch, float rate)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->dense.all); i++)
    {
      /* The constant keeps an idle weight's variance from decaying into slow denormals. */
      float gradient = batch->gradient.all[i] + 1e-12f;
      float momentum = self->momentum.all[i] += (gradient - self->momentum.all[i]) * MOMENTUM_GAIN;
      float variance = self->variance.all[i] +=
          (gradient * gradient - self->variance.all[i]) * VARIANCE_GAIN;
      float step = rate * DENSE_RATE * momentum / sqrtf (variance + 1e-6f);

      self->dense.all[i] = clampf (self->dense.all[i] - step, -MAX_DENSE, MAX_DENSE);
      batch->gradient.all[i] = 0;
    }
  copy_narrow (self);
}

/* Makes steps as large in one unit as in another, whatever the second layer makes of them. */
static void
scale_steps (OfLearner *self, Batch *batch, float rate, float gain)
{
  for (int i = 0; i < OF_WIDE; i++)
    {
      self->unit_variances[i] +=
          (batch->squares[i] / (float) batch->size - self->unit_variances[i]) * gain;
      batch->squares[i] = 0;
      batch->step_scales[i] =
          rate * ROW_RATE * (1 << STEP_BITS) / sqrtf (self->unit_variances[i] + 1e-3f);
    }
}

static float
rate_at (const Lesson *lesson, const OfLearner *copy)
{
  double batches = (double) copy->progress / (COPIES * lesson->batches[0]->size) + 1;

  return (float) (lesson->rate * MIN (1, batches / WARM_UP_BATCHES) *
                  MAX (0, 1 - (double) copy->progress / (double) lesson->total));
}

static void
learn_apart (int index, int member, gpointer data)
{
  Lesson *lesson = data;
  OfLearner *copy = lesson->copies[index];
  Batch *batch = lesson->batches[index];
  uint64_t stride = (uint64_t) COPIES * batch->size;

  for (int i = 0; i < BATCHES_PER_MEETING && copy->progress < lesson->end; i++)
    {
      uint64_t number = copy->progress / stride + 1;
      float rate = rate_at (lesson, copy);

      draw_batch (copy, lesson->samples, batch);
      lesson->error_sums[index] += learn_batch (copy, batch);
      move_dense (copy, batch, rate);
      scale_steps (copy, batch, rate, MAX (1.0f / (float) number, VARIANCE_GAIN));
      copy->progress += stride;
    }
}

/* Also lets them decay, and keeps them within what can be stored. */
static void
meet_rows (int part, int member, gpointer data)
{
  const Lesson *lesson = data;
  int decay = lesson->decay, chance = lesson->chance;

  for (int row = OF_ROWS * part / COPIES; row < OF_ROWS * (part + 1) / COPIES; row++)
    {
      Row *restrict first = &lesson->copies[0]->rows[row];
      Row *restrict second = &lesson->copies[1]->rows[row];

      for (int i = 0; i < OF_WIDE; i++)
        {
          int unit = (first->units[i] + second->units[i] + (chance & 1)) >> 1;

          first->units[i] = second->units[i] =
              (int16_t) CLAMP (unit - ((unit * decay + chance) >> 16), -MAX_ROW, MAX_ROW);
        }
    }
}

static void
meet_dense (OfLearner *first, OfLearner *second)
{
  for (gsize i = 0; i < G_N_ELEMENTS (first->dense.all); i++)
    first->dense.all[i] = second->dense.all[i] = (first->dense.all[i] + second->dense.all[i]) / 2;
  copy_narrow (first);
  copy_narrow (second);
}

static void
set_paces (OfLearner *self, const OfSamples *samples, uint64_t total)
{
  g_autofree int *counts = g_new0 (int, OF_ROWS);
  int census = (int) CLAMP (total / 16, 1, CENSUS);

  for (int i = 0; i < census; i++)
    {
      Input input;

      find_input (self, of_board_transform (draw (self, samples).board, i % OF_SYMMETRY_COUNT),
                  &input);
      for (int pattern = 0; pattern < OF_PATTERNS; pattern++)
        for (int rotation = 0; rotation < OF_ROTATIONS; rotation++)
          counts[input.rows[pattern][rotation]]++;
    }
  for (int row = 0; row < OF_ROWS; row++)
    self->paces[row] =
        MIN (PACES - 1, lrint (log2 (1 + (double) counts[row] / census * CENSUS / RARE) / 2));
}

double
of_learner_learn (OfLearner *learner, OfCrew *crew, const OfSamples *samples, uint64_t count,
                  uint64_t total, double rate)
{
  g_autoptr (OfLearner) twin = of_learner_new (NULL, 0);
  uint64_t start = learner->progress;
  int size = (int) CLAMP (total / COPIES / MIN_BATCHES, MAX_BATCH / 32, MAX_BATCH);
  Lesson lesson = { { learner, twin }, .samples = samples, start + count, total, rate };

  if (start == 0)
    set_paces (learner, samples, total);
  memcpy (twin, learner, sizeof *twin);
  twin->random.state = of_random_next (&learner->random);
  for (int i = 0; i < COPIES; i++)
    {
      lesson.batches[i] = g_aligned_alloc0 (1, sizeof (Batch), _Alignof(Batch));
      lesson.batches[i]->size = size;
    }

  /* At the full rate, what a row learned by chance fades in about one pass over the samples. */
  double decay =
      MIN ((double) COPIES * BATCHES_PER_MEETING * size / (double) samples->count, MAX_DECAY);

  while (learner->progress < lesson.end)
    {
      of_crew_run (crew, COPIES, learn_apart, &lesson);
      lesson.decay = (int) (rate_at (&lesson, learner) * decay * 65536);
      lesson.chance = (uint16_t) of_random_next (&learner->random);
      of_crew_run (crew, COPIES, meet_rows, &lesson);
      meet_dense (learner, twin);
    }
  for (int i = 0; i < COPIES; i++)
    g_aligned_free (lesson.batches[i]);
  return (lesson.error_sums[0] + lesson.error_sums[1]) / (double) (learner->progress - start);
}

double
of_learner_evaluate (const OfLearner *learner, OfBoard board)
{
  Input input;
  Activations active;

  find_input (learner, board, &input);
  return forward (learner, &input, &input, &active);
}
