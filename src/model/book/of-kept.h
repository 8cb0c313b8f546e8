/* The table that keeps deep values from one launch to the next. It lies beside the book's, and what
 * it drops is never the book's. All of this runs inside a transaction. */

#pragma once

#include "of-known.h"
#include "of-sql.h"

/* Leaves out estimates by weights that have since been replaced, and whatever makes no sense. */
OfKnown of_kept_read (OfSql *sql, OfPlace place);

/* Takes the parts of `known` that are trusted as far as the table's, or further. */
void of_kept_write (OfSql *sql, const OfKnown *known);

/* Drops positions until `limit` are left: the outdated, then those that were quickest to search. */
void of_kept_trim (OfSql *sql, int limit);
