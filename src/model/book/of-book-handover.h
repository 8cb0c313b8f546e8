/* What passes between a position's search and the book below it. A move inside the book has the
 * value of its position, so a search of such a move is handed down to there. The other way, what is
 * found further ahead can refute the search. All of this runs inside a transaction. */

#pragma once

#include "of-book-batch.h"

typedef struct
{
  OfBookKey key;
  OfSquare move;
  OfWorth worth; /* of the move */
} OfBookHandover;

/* Adds the value to `batch` for each of the book's positions on the search's own line, as far as
 * that line is known. No other move is given it. */
void of_book_hand_over (OfSql *sql, OfBookHandover handover, OfBookBatch *batch);

/* Whether the node has a thorough search of more than `depth` moves. */
gboolean of_book_can_refute (const OfBookNode *node, int depth);

/* Takes from the node's wider search the moves that the book has since found it wrong about. */
void of_book_drop_refuted (OfSql *sql, OfBookNode *node, const OfBookReplies *replies);
