#include "of-core.h"

/* Keeps GCC from holding the offsets in registers, which costs more than loading them. */
#define LEAVE_IN_MEMORY(places) __asm__("" : "+m"(*(places)))

/* Most of an evaluation is waiting for rows. Asked for together, they arrive together. */
static inline void
fetch_rows (const OfWeights *weights, const OfFeatures *features, OfRowPlaces *restrict places)
{
  for (int i = 0; i < OF_FEATURES; i++)
    places->offsets[i] = (uint32_t) features->index[i] * OF_WIDE;
  LEAVE_IN_MEMORY (places);
#pragma GCC unroll 64
  for (int i = 0; i < OF_FEATURES; i++)
    __builtin_prefetch (of_weights_row (weights, places, i / OF_ROTATIONS, i % OF_ROTATIONS));
  LEAVE_IN_MEMORY (places);
}

static int
run_network (const OfTables *tables, OfBoard board, OfSquareSet moves, OfSquareSet replies)
{
  int empties = of_board_empty_count (board);
  const OfPhaseWeights *phase = &tables->weights.phases[of_phase (empties)];
  _Alignas(64) uint8_t activations[OF_WIDE];
  OfFeatures features;
  OfRowPlaces places;

  of_features_find (&tables->features, board, moves, replies, &features);
  fetch_rows (&tables->weights, &features, &places);
  of_ops_wide_layer (&tables->weights, &places, empties, activations);

  int value = (of_ops_narrow_layer (phase, activations) + phase->output_bias) >> OF_OUTPUT_SHIFT;
  return of_clamp (value + tables->weights.tempo[empties], -OF_MAX_VALUE + 1, OF_MAX_VALUE - 1);
}

int
of_evaluate (OfThread *thread, OfBoard board)
{
  /* Deepening, probing and ordering meet the same boards again and again. A cached word is the
   * board's check with the value in its low 16 bits. */
  OfHashKey key = of_hash_key (board, OF_SCORING_DISCS);
  uint64_t *cached = &thread->evaluations[key.index >> (64 - OF_EVALUATION_CACHE_BITS)];

  if ((*cached ^ key.check) >> 16 == 0)
    return (int16_t) *cached;

  OfSquareSet moves = of_ops_moves (board);
  OfSquareSet replies = of_ops_moves (of_board_pass (board));

  if (moves == 0 && replies == 0)
    return of_board_final_margin (board, thread->scoring) * OF_DISC;

  /* The network knows only boards with a move to make. */
  int value = moves != 0 ? run_network (thread->tables, board, moves, replies)
                         : -run_network (thread->tables, of_board_pass (board), replies, moves);

  *cached = (key.check & ~UINT64_C (0xffff)) | (uint16_t) value;
  return value;
}
