/* The names of common openings. */

#pragma once

#include "of-game.h"

typedef struct
{
  const char *name;  /* in English, for what is stored and what programs read */
  const char *moves; /* a transcript that starts with f5: "f5d6c3d3c4" */
} OfOpening;

/* Each opening comes after those that it continues. */
int of_opening_count (void);
const OfOpening *of_opening_nth (int index);

/* The opening with this `name`, or NULL. */
const OfOpening *of_opening_named (const char *name);

/* What people are shown: its name in the user's language. NULL for no opening. */
const char *of_opening_title (const OfOpening *opening);

/* Plays the opening's moves from `root`, which holds the usual start, and returns the last. */
OfNode *of_opening_play (const OfOpening *opening, OfNode *root);

/* The opening that ends on `board` or on one of its images, by any order of moves, or NULL. */
const OfOpening *of_opening_find (OfBoard board);

/* The last opening met on the way to `node`, or NULL. */
const OfOpening *of_opening_for_node (const OfNode *node);
