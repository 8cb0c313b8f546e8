/* The book's part of a backup: the positions that were added or searched here, and the values of
 * the imported positions next to them. Call these on any thread. */

#pragma once

#include "of-database.h"

/* Adds tables to `backup`. `left_out` may get a sentence. */
void of_book_back_up (OfDatabase *book, OfSql *backup, char **left_out);

/* Merges them into the book, if `backup` has any. Fails as damaged only for the book's file. */
gboolean of_book_restore (OfDatabase *book, OfSql *backup, GError **error);
