/* A move inside the book has the value of its position, so a search of such a move is kept there.
 */

#pragma once

#include "of-book-batch.h"

typedef struct
{
  OfBookKey key;
  OfSquare move;
  OfWorth worth;   /* of the move */
  gboolean is_new; /* the move has only now come into the book */
} OfBookHandover;

/* Adds the value to `batch`, for the position that is to keep it, unless the book knows better. A
 * proof is always kept. An estimate is kept where the book has nothing below, or else at the end of
 * a new move's best line if nothing on the way looks as far. */
void of_book_hand_over (OfSql *sql, OfBookHandover handover, OfBookBatch *batch);
