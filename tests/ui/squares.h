/* Squares by name, for short tests. */

#pragma once

#include "of-square.h"

static inline OfSquare
at (const char *name)
{
  return of_square_parse (name);
}

/* The set of a list such as "a1b2". */
static inline OfSquareSet
squares (const char *list)
{
  OfSquareSet set = 0;

  for (; *list != '\0'; list += 2)
    set |= of_set_of (at (list));
  return set;
}
