/* The book at one position, in any image. All of this runs inside a transaction. */

#pragma once

#include "of-book-store.h"
#include "of-book-types.h"

/* A position that is not in the book may yet have moves that lead into it. */
void of_book_read_moves (OfSql *sql, OfBoard board, OfScoring scoring, OfBookMoves *moves);

/* What a search of all the moves found; `best` may be OF_NO_SQUARE. It is taken if the book has the
 * position, and knows less. One move outside the book, it is taken from the kept values. Returns
 * whether the book has changed. */
gboolean of_book_offer (OfSql *sql, OfBoard board, OfWorth worth, OfSquare best);

/* The different positions that the book has from `board` on, itself included, up to `limit`. */
guint of_book_count_below (OfSql *sql, OfBoard board, guint limit);

/* Removes the position with all that only it leads to, and returns how many went. `changes`, unless
 * NULL, gets an OfBookChange for each position that went or gave up a move. */
guint of_book_remove (OfSql *sql, OfBoard board, GArray *changes);

typedef struct
{
  OfBookNode before;
  OfWorth left; /* the search that a parent was left with */
  gboolean is_parent;
} OfBookChange;

/* Takes back a removal. What has been found since stays if it is more to be trusted. */
void of_book_put_back (OfSql *sql, const GArray *changes, OfBookOutcome *outcome);
