/* What the network sees of a board.
 *
 * A pattern is a fixed list of squares, laid on the board in each of four rotations. The contents
 * of its squares, read as a number in base 3, pick one row of weights. */

#pragma once

#include "of-board.h"

enum
{
  OF_ROTATIONS = 4,
  OF_PATTERNS = 12,
  OF_FEATURES = OF_ROTATIONS * OF_PATTERNS,
  OF_ROWS_OF_8 = 6561,
  OF_ROWS_OF_9 = 3 * OF_ROWS_OF_8,
  OF_LARGE_PATTERNS = 2, /* the last ones have nine squares, the others eight */
  OF_PATTERN_ROWS =
      (OF_PATTERNS - OF_LARGE_PATTERNS) * OF_ROWS_OF_8 + OF_LARGE_PATTERNS * OF_ROWS_OF_9,

  OF_GUIDE_PATTERNS = 4, /* for of-guide.h; the last has nine squares */
  OF_GUIDE_FEATURES = OF_ROTATIONS * OF_GUIDE_PATTERNS,
};

/* Each pattern's number, at [rotation * OF_PATTERNS + pattern]. */
typedef struct
{
  _Alignas(32) uint16_t index[OF_FEATURES];
} OfFeatures;

typedef uint16_t OfGuideFeatures __attribute__ ((vector_size (2 * OF_GUIDE_FEATURES)));

/* What the discs of one side on one rank add to every feature. Own discs count once and the
 * opponent's twice. */
typedef struct
{
  OfFeatures by_rank[OF_BOARD_SIZE][256];
  OfGuideFeatures guide_by_rank[OF_BOARD_SIZE][256];
} OfFeatureTable;

void of_feature_table_init (OfFeatureTable *table);

static inline int
of_pattern_first_row (int pattern)
{
  int large_before = pattern - (OF_PATTERNS - OF_LARGE_PATTERNS);

  return pattern * OF_ROWS_OF_8 +
         (large_before > 0 ? large_before * (OF_ROWS_OF_9 - OF_ROWS_OF_8) : 0);
}

static inline uint8_t
of_set_rank (OfSquareSet set, int rank)
{
  return (uint8_t) (set >> (OF_BOARD_SIZE * rank));
}

/* Written so that the compiler makes vector code of it for every instruction set. */
static inline void
of_features_find (const OfFeatureTable *table, OfBoard board, OfFeatures *features)
{
  for (int i = 0; i < OF_FEATURES; i++)
    {
      uint16_t own = 0;
      uint16_t opponent = 0;

#pragma GCC unroll 8
      for (int rank = 0; rank < OF_BOARD_SIZE; rank++)
        {
          own += table->by_rank[rank][of_set_rank (board.own, rank)].index[i];
          opponent += table->by_rank[rank][of_set_rank (board.opponent, rank)].index[i];
        }
      features->index[i] = own + 2 * opponent;
    }
}
