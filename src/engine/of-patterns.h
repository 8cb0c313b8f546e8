/* What the network sees of a board.
 *
 * A pattern is a fixed list of squares, laid on the board in each of four rotations. What is on its
 * squares, read as the digits of a number, picks one row of weights. */

#pragma once

#include "of-board.h"

/* Changing these lists makes all trained weights meaningless: raise OF_WEIGHTS_VERSION. */

/* A digit of these says whether a square is empty, the mover's or the opponent's. */
#define OF_EACH_DISC_PATTERN(PATTERN)                                                              \
  PATTERN ("a1b1c1d1e1f1g1h1") /* the edge, and the lines inside it */                             \
  PATTERN ("a2b2c2d2e2f2g2h2")                                                                     \
  PATTERN ("a3b3c3d3e3f3g3h3")                                                                     \
  PATTERN ("a4b4c4d4e4f4g4h4")                                                                     \
  PATTERN ("a1b2c3d4e5f6g7h8") /* diagonals */                                                     \
  PATTERN ("a1b1c2d3e4f5g6h7")                                                                     \
  PATTERN ("c1d2e3f4g5h6b1h7")                                                                     \
  PATTERN ("c1d1e1f1c2d2e2f2") /* the middle of the edge */                                        \
  PATTERN ("a1b1c1d1a2b2c2d2") /* beside the corner */                                             \
  PATTERN ("a1a2a3a4b1b2b3b4")                                                                     \
  PATTERN ("b2c2d2b3c3d3b4c4d4") /* the inner part of a quarter */                                 \
  PATTERN ("a1b1c1a2b2c2a3b3c3") /* the corner */

/* A digit of these says whether a square is taken, or else who can play there: neither side, the
 * mover, the opponent or both. */
#define OF_EACH_ACCESS_PATTERN(PATTERN)                                                            \
  PATTERN ("a1b1a2b2c1a3")                                                                         \
  PATTERN ("d1e1c2d2e2f2")                                                                         \
  PATTERN ("b1c1d1e1f1g1")                                                                         \
  PATTERN ("c3d3e3")

/* `base` to the power of the number of `squares`, as a constant. */
#define OF_PATTERN_SIZE(base, squares)                                                             \
  ((sizeof (squares) / 2 & 1 ? (base) : 1) * (sizeof (squares) / 2 & 2 ? (base) * (base) : 1) *    \
   (sizeof (squares) / 2 & 4 ? (base) * (base) * (base) * (base) : 1) *                            \
   (sizeof (squares) / 2 & 8 ? OF_ROWS_OF_8 : 1))

/* Terms of a sum. NOLINTBEGIN(bugprone-macro-parentheses) */
#define OF_PLUS_ONE(squares) +1
#define OF_PLUS_DISC_ROWS(squares) +(int) OF_PATTERN_SIZE (3, squares)
#define OF_PLUS_ACCESS_ROWS(squares) +(int) OF_PATTERN_SIZE (5, squares)
/* NOLINTEND(bugprone-macro-parentheses) */

enum
{
  OF_ROTATIONS = 4,
  OF_ROWS_OF_8 = 6561,
  OF_ROWS_OF_9 = 3 * OF_ROWS_OF_8,

  OF_DISC_PATTERNS = OF_EACH_DISC_PATTERN (OF_PLUS_ONE),
  OF_ACCESS_PATTERNS = OF_EACH_ACCESS_PATTERN (OF_PLUS_ONE),
  OF_PATTERNS = OF_DISC_PATTERNS + OF_ACCESS_PATTERNS,
  OF_DISC_FEATURES = OF_ROTATIONS * OF_DISC_PATTERNS,
  OF_ACCESS_FEATURES = OF_ROTATIONS * OF_ACCESS_PATTERNS,
  OF_FEATURES = OF_ROTATIONS * OF_PATTERNS,
  OF_DISC_ROWS = OF_EACH_DISC_PATTERN (OF_PLUS_DISC_ROWS),
  OF_ROWS = OF_DISC_ROWS OF_EACH_ACCESS_PATTERN (OF_PLUS_ACCESS_ROWS),

  OF_GUIDE_PATTERNS = 4, /* for of-guide.h; the last has nine squares */
  OF_GUIDE_FEATURES = OF_ROTATIONS * OF_GUIDE_PATTERNS,
};

/* The numbers of four patterns, each in its four rotations. */
typedef uint16_t OfFeatureVector __attribute__ ((vector_size (32)));
typedef uint16_t OfGuideFeatures __attribute__ ((vector_size (2 * OF_GUIDE_FEATURES)));

enum
{
  OF_DISC_VECTORS = OF_DISC_FEATURES * sizeof (uint16_t) / sizeof (OfFeatureVector),
};

_Static_assert(OF_FEATURES * sizeof (uint16_t) == (OF_DISC_VECTORS + 1) * sizeof (OfFeatureVector),
               "the access patterns fill one vector");

typedef union
{
  OfFeatureVector vectors[OF_DISC_VECTORS + 1];
  uint16_t index[OF_FEATURES]; /* at [pattern * OF_ROTATIONS + rotation] */
} OfFeatures;

/* What a set of squares on one rank adds to every feature, if the digit of each is one. */
typedef struct
{
  _Alignas(64) OfFeatureVector discs_by_rank[OF_BOARD_SIZE][256][OF_DISC_VECTORS];
  OfFeatureVector access_by_rank[OF_BOARD_SIZE][256];
  OfGuideFeatures guide_by_rank[OF_BOARD_SIZE][256];
} OfFeatureTable;

void of_feature_table_init (OfFeatureTable *table);

/* For OF_PATTERNS, the end of the last pattern's rows. */
static inline __attribute__ ((always_inline)) int
of_pattern_first_row (int pattern)
{
  int row = 0;

#define OF_SKIP_DISC_ROWS(squares) row += pattern-- > 0 ? OF_PLUS_DISC_ROWS (squares) : 0;
#define OF_SKIP_ACCESS_ROWS(squares) row += pattern-- > 0 ? OF_PLUS_ACCESS_ROWS (squares) : 0;
  OF_EACH_DISC_PATTERN (OF_SKIP_DISC_ROWS)
  OF_EACH_ACCESS_PATTERN (OF_SKIP_ACCESS_ROWS)
  return row;
}

static inline uint8_t
of_set_rank (OfSquareSet set, int rank)
{
  return (uint8_t) (set >> (OF_BOARD_SIZE * rank));
}

static inline __attribute__ ((always_inline)) void
of_features_add_discs (const OfFeatureTable *table, OfSquareSet discs, OfFeatureVector *sums)
{
#pragma GCC unroll 8
  for (int rank = 0; rank < OF_BOARD_SIZE; rank++)
    for (int i = 0; i < OF_DISC_VECTORS; i++)
      sums[i] += table->discs_by_rank[rank][of_set_rank (discs, rank)][i];
}

static inline __attribute__ ((always_inline)) void
of_features_add_access (const OfFeatureTable *table, OfSquareSet squares, OfFeatureVector *sum)
{
#pragma GCC unroll 8
  for (int rank = 0; rank < OF_BOARD_SIZE; rank++)
    *sum += table->access_by_rank[rank][of_set_rank (squares, rank)];
}

/* The opponent's discs and moves count twice. */
static inline __attribute__ ((always_inline)) void
of_features_find (const OfFeatureTable *table, OfBoard board, OfSquareSet moves,
                  OfSquareSet replies, OfFeatures *restrict features)
{
  OfFeatureVector sums[OF_DISC_VECTORS + 1] = { 0 };

  of_features_add_discs (table, board.opponent, sums);
  of_features_add_access (table, replies, &sums[OF_DISC_VECTORS]);
  for (int i = 0; i <= OF_DISC_VECTORS; i++)
    sums[i] += sums[i];
  of_features_add_discs (table, board.own, sums);
  of_features_add_access (table, of_board_empties (board), &sums[OF_DISC_VECTORS]);
  of_features_add_access (table, moves, &sums[OF_DISC_VECTORS]);
  for (int i = 0; i <= OF_DISC_VECTORS; i++)
    features->vectors[i] = sums[i];
}
