/* Deep values from outside the book: those that analysis has kept, and the built-in book's.
 *
 * Such a value is that of the end of its line. Depth alone would let it stand against a book whose
 * first positions are shallow, even when the book has looked further down that very line and found
 * it wrong. It is then overtaken. All of this runs inside a transaction. */

#pragma once

#include "of-book-store.h"

typedef struct
{
  OfWorth worth; /* of the first move of the line, or none */
  OfLine line;
} OfBookRival;

/* The built-in book's best of `moves`, if it knows them all. */
OfBookRival of_book_rival_built_in (OfBoard board, OfSquareSet moves);

/* The most trusted value of `move`. */
OfBookRival of_book_rival_find (OfSql *sql, OfBoard board, OfSquare move, OfScoring scoring);

gboolean of_book_rival_is_overtaken (OfSql *sql, OfBoard board, const OfBookRival *rival);
