/* All that the searches only read: the weights, and tables worked out from the rules. */

#pragma once

#include "of-weights.h"

typedef struct
{
  OfWeights weights;
  OfFeatureTable features;

  /* From each square to the edge: four rays towards higher squares, then four towards lower. */
  _Alignas(64) OfSquareSet rays[OF_SQUARE_COUNT][8];

  /* By the place of a move on an otherwise full line, and the mover's discs: how many flip. */
  uint8_t last_flips[OF_BOARD_SIZE][256];

  /* By the two sides' discs on an edge: those of either that no moves along it can turn. */
  uint8_t stable_edge[256][256];
} OfTables;

/* `weights` is a weights file. NULL with errno set if it is damaged or memory runs out. */
OfTables *of_tables_new (const void *weights, size_t size);

void of_tables_free (OfTables *tables);
