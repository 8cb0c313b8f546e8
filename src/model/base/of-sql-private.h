/* What OfDatabase needs of a connection. None of these returns NULL: a failure sticks as any other
 * does. */

#pragma once

#include "of-sql.h"

OfSql *of_sql_open (const char *path);

/* Reads a file beside which nothing can be written, and so takes no locks. One that is not there is
 * empty. */
OfSql *of_sql_open_frozen (const char *path);

/* The same data in memory, where changes harm nothing. */
OfSql *of_sql_copy (OfSql *source);

/* A database in memory as the bytes of a file, and back. The first gives NULL after a failure. */
GBytes *of_sql_to_bytes (OfSql *sql);
OfSql *of_sql_from_bytes (GBytes *bytes, const char *name);

/* Runs `statement` on `sql` with each of `rows`, from another connection, as its parameters. */
void of_sql_run_for_rows (OfSql *sql, const char *statement, OfRows *rows);

/* Reads the whole file, and fails if it is damaged. */
void of_sql_check_pages (OfSql *sql);

/* Unless the file is `sound`, its log is not folded into it. */
void of_sql_close (OfSql *sql, gboolean sound);

void of_sql_run_script (OfSql *sql, const char *script);

/* With a log, readers need not wait for a writer. Without, the one file is always whole. */
void of_sql_use_log (OfSql *sql, gboolean log);

/* Once `hurry` is cancelled, a lock that another program holds is waited for only briefly. */
void of_sql_set_hurry (OfSql *sql, GCancellable *hurry);

/* Statements fail once `cancellable` is cancelled, until the transaction is over. */
void of_sql_begin (OfSql *sql, gboolean write, GCancellable *cancellable);

/* Commits, or rolls back and hands over the failure. */
gboolean of_sql_end (OfSql *sql, GError **error);

void of_sql_fail_as_damaged (OfSql *sql);

/* The file's, for messages. */
const char *of_sql_get_name (OfSql *sql);
gboolean of_sql_is_book (OfSql *sql);
