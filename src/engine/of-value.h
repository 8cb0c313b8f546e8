/* The scales that the searches share. */

#pragma once

#include "of-board.h"

/* A value is a disc margin in units of 1/OF_DISC. The solver works in whole discs: "scores". */
enum
{
  OF_DISC = 64,
  OF_MAX_SCORE = OF_SQUARE_COUNT,
  OF_MAX_VALUE = OF_MAX_SCORE * OF_DISC,
  OF_INFINITE = OF_MAX_VALUE + OF_DISC,
};

/* A draft says how far a result can be trusted. Below OF_DRAFT_SELECTIVE it is the depth of a
 * midgame search; from there on it is a search to the end of the game that prunes less and less. */
enum
{
  OF_DRAFT_SELECTIVE = 64,
  OF_SELECTIVE_LEVELS = 4,
  OF_DRAFT_EXACT = OF_DRAFT_SELECTIVE + OF_SELECTIVE_LEVELS,
};

/* Reports blend the values of deeper searches than this with those of the passes before. */
enum
{
  OF_MAX_RAW_DEPTH = 10,
};

static inline int
of_min (int a, int b)
{
  return a < b ? a : b;
}

static inline int
of_max (int a, int b)
{
  return a > b ? a : b;
}

static inline int
of_clamp (int value, int low, int high)
{
  return of_min (of_max (value, low), high);
}
