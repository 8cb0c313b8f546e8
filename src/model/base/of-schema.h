/* The tables of a database, and the steps by which an older file comes to have them.
 *
 * The scripts in schema/KIND/N take a file from version N - 1 to version N, in the order of their
 * names, and a new file goes through all of them. A version that has been released never changes.
 */

#pragma once

#include "of-sql.h"

/* Call it before any thread uses the rest. GLib loads a resource at its first use, and meanwhile
 * gives other threads NULL. */
void of_schema_load (void);

int of_schema_latest_version (const char *kind);

/* 0 for a file without tables. Fails `sql` for one that is not Outflank's, or is too new. */
int of_schema_read_version (OfSql *sql, const char *kind);

/* Takes the next step from `version`. */
void of_schema_migrate (OfSql *sql, const char *kind, int version);

/* Copies the file at `path` to one beside it, such as personal-version-1.db, or fails `sql`. */
void of_schema_keep_copy (OfSql *sql, const char *path, int version);
