/* A thread's own bounds on boards near the end of the game, where the shared table is too slow to
 * be worth it. It never mistakes one board for another. */

#pragma once

#include "of-value.h"

enum
{
  OF_LEAF_CACHE_BITS = 13,

  /* The low bits of a tag. */
  OF_LEAF_IS_LOWER = 1 << 8, /* below this is the score */
  OF_LEAF_SCORING = 1 << 9,
  OF_LEAF_TAG_SHIFT = 10,
};

/* The mover's discs and their mix with the opponent's tell the whole board. The mix's top bits are
 * the entry's index, which leaves the tag room for the result. */
typedef struct
{
  _Alignas(16) OfSquareSet own;
  uint64_t tag;
} OfLeafEntry;

typedef struct
{
  OfLeafEntry entries[1 << OF_LEAF_CACHE_BITS];
} OfLeafCache;

_Static_assert(OF_LEAF_TAG_SHIFT <= OF_LEAF_CACHE_BITS, "the index holds what the tag loses");

static inline uint64_t
of_leaf_mix (OfBoard board)
{
  return board.own * UINT64_C (0x9e3779b97f4a7c15) + board.opponent * UINT64_C (0xbf58476d1ce4e5b9);
}

static inline OfLeafEntry *
of_leaf_entry (OfLeafCache *cache, OfBoard board)
{
  return &cache->entries[of_leaf_mix (board) >> (64 - OF_LEAF_CACHE_BITS)];
}

static inline uint64_t
of_leaf_tag (OfBoard board, OfScoring scoring)
{
  return of_leaf_mix (board) << OF_LEAF_TAG_SHIFT | (uint64_t) scoring * OF_LEAF_SCORING;
}

/* Whether a known bound says if the score is above `alpha`. */
static inline bool
of_leaf_cache_settles (OfLeafCache *cache, OfBoard board, OfScoring scoring, int alpha, int *bound)
{
  const OfLeafEntry *entry = of_leaf_entry (cache, board);

  *bound = (int) (int8_t) entry->tag;
  return entry->own == board.own && (entry->tag ^ of_leaf_tag (board, scoring)) < OF_LEAF_SCORING &&
         (*bound > alpha) == ((entry->tag & OF_LEAF_IS_LOWER) != 0);
}

static inline void
of_leaf_cache_store (OfLeafCache *cache, OfBoard board, OfScoring scoring, int alpha, int bound)
{
  *of_leaf_entry (cache, board) =
      (OfLeafEntry){ board.own, of_leaf_tag (board, scoring) |
                                    (bound > alpha ? OF_LEAF_IS_LOWER : 0) | (uint8_t) bound };
}
