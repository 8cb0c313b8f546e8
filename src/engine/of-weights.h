/* Everything that training produces, laid out as it is in a weights file (little-endian).
 *
 * The first layer is a sum of rows, one for each pattern and rotation, and a bias for the number of
 * empty squares. It has four quarters, and a row is turned by one quarter for each rotation, so the
 * rotations share their weights while the layer still knows which is which. The first quarters of a
 * row are local: each rotation's sum of them is kept from going below zero before it joins the
 * others, which makes a hidden layer for one side of the board at almost no cost. The second layer
 * and the output have their own weights for each phase of the game. */

#pragma once

#include "of-guide.h"
#include "of-patterns.h"
#include "of-value.h"

#include <stddef.h>

enum
{
  OF_WEIGHTS_VERSION = 2,

  OF_WIDE = 64, /* units in the first layer */
  OF_QUARTER = OF_WIDE / OF_ROTATIONS,
  OF_LOCAL_QUARTERS = 2,
  OF_NARROW = 16, /* units in the second */
  OF_PHASES = 13,

  /* Fixed point. A row holds weights plus OF_ROW_OFFSET, which the bias takes off again. */
  OF_ROW_OFFSET = 128,
  OF_LOCAL_ZERO = OF_PATTERNS * OF_ROW_OFFSET,
  OF_WIDE_SHIFT = 2,     /* from sums of rows to activations */
  OF_WIDE_MAX = 127,     /* the largest activation */
  OF_NARROW_SHIFT = 3,   /* from the second layer's sums to its activations */
  OF_NARROW_MAX = 32767, /* the largest of those */
  OF_OUTPUT_SHIFT = 10,  /* from the last sum to a value */

  OF_MAX_PROBE_DEPTH = 15,
};

/* The order of the first layer's units in memory. A vector of 16-bit lanes then holds one whole
 * quarter in its low bytes and the next in its high bytes. */
static inline int
of_wide_unit (int quarter, int lane)
{
  return (quarter / 2) * 2 * OF_QUARTER + 2 * lane + quarter % 2;
}

/* The quarter of the first layer that a row's `quarter` is added to. */
static inline int
of_turned_quarter (int quarter, int rotation)
{
  return (quarter + OF_ROTATIONS - rotation) % OF_ROTATIONS;
}

static inline int
of_phase (int empties)
{
  return of_min (empties / 4, OF_PHASES - 1);
}

typedef struct
{
  _Alignas(64) int8_t narrow[OF_WIDE / 4][OF_NARROW][4]; /* four inputs at a time */
  int32_t narrow_bias[OF_NARROW];
  int32_t output[OF_NARROW]; /* each fits in 12 bits */
  int32_t output_bias;
} OfPhaseWeights;

/* Standard deviations, as values, of a deep result around a shallow one. By empty squares. */
typedef struct
{
  /* By depth; of the evaluation, then of the probe. */
  int16_t midgame[OF_SQUARE_COUNT + 1][OF_DRAFT_SELECTIVE][2];
  /* By the depth of the probe. */
  int16_t endgame[OF_SQUARE_COUNT + 1][OF_MAX_PROBE_DEPTH + 1];
} OfSpreads;

typedef struct
{
  char magic[12];
  uint32_t version;
  uint64_t checksum; /* of everything after the header */

  _Alignas(64) uint8_t rows[OF_ROWS][OF_WIDE];
  int16_t bias[OF_SQUARE_COUNT + 1][OF_ROTATIONS][OF_QUARTER];
  OfPhaseWeights phases[OF_PHASES];
  OfSpreads spreads;
  OfGuide guide;

  /* Added to the output, by empty squares. Without it a search favours whoever moves last in it,
   * as the best of several estimates is more often too high than too low. */
  int16_t tempo[OF_SQUARE_COUNT + 1];
} OfWeights;

/* Where each feature's row lies among its pattern's, in bytes. */
typedef struct
{
  _Alignas(32) uint32_t offsets[OF_FEATURES];
} OfRowPlaces;

static inline __attribute__ ((always_inline)) const uint8_t *
of_weights_row (const OfWeights *weights, const OfRowPlaces *places, int pattern, int rotation)
{
  return (const uint8_t *) &weights->rows + places->offsets[pattern * OF_ROTATIONS + rotation] +
         (size_t) of_pattern_first_row (pattern) * OF_WIDE;
}

/* The weights file that is linked into the program, not yet checked. */
const void *of_weights_built_in (size_t *size);

/* Whether `data` is a whole and undamaged weights file of this version. */
bool of_weights_check (const void *data, size_t size);

/* Fills in the header after a change. */
void of_weights_seal (OfWeights *weights);
