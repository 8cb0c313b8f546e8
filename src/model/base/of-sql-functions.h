/* What statements, and above all migrations, can call besides SQLite's own functions.
 *
 *   date_year (text)              of_date_year()
 *   line_key (transcript)         of_line_key()
 *   game_field (record, name)     Of a stored game: 'date', 'title', 'line', 'particulars' or
 *                                 'given'. One that cannot be read counts as empty.
 *   review_line (review)          Of a stored review: its start and its moves, or NULL.
 *   little_endian (n, size, ...)  Aggregate: a blob of each row's numbers, each in `size` bytes.
 */

#pragma once

#include <sqlite3.h>

void of_sql_functions_add (sqlite3 *connection);
