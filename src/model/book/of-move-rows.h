/* The rows of Study's Openings: all that is known of the moves of one position, but their values.
 */

#pragma once

#include "of-book-types.h"
#include "of-opening.h"
#include "of-query.h"
#include "of-repertoire.h"

/* Of moves that are alike, one stands for all. */
typedef struct
{
  OfSquare move;
  const OfOpening *opening; /* that it reaches, or NULL */
  OfCounts counts;
  gboolean in_book;
  gboolean chosen;   /* in the mover's repertoire */
  gboolean answered; /* by the other colour's */
  char *note;
} OfMoveRow;

/* Of OfMoveRow: each move that is in the games, the book, a repertoire, a named opening or the tree
 * below `node`. The most played come first, and then the book's best. */
GArray *of_move_rows_new (const OfNode *node, const OfContinuation *played, int played_count,
                          const OfBookMoves *book, OfRepertoire *repertoire);

/* All of it, for a screen reader. `value` may be NULL. */
char *of_move_row_describe (const OfMoveRow *row, const char *value);
