/* An SQLite file in the user's data folder. It is opened, and made if need be, by the first
 * transaction. Other programs may use it at the same time. A file that is damaged, or was written
 * by a newer Outflank, fails every transaction and is left as it is.
 *
 * Where the file cannot be written, on a full disk or in a read-only folder, it can still be read,
 * even if it is of an older version. of-schema.h has the tables.
 *
 * Signal:
 *   failed (const char *message)  A background transaction failed. The window shows this, so
 *                                 others need not. A file that cannot be used is reported once.
 */

#pragma once

#include "of-sql.h"

/* Imported games have a file to themselves, so that no import can hold up or harm the rest. */
typedef enum
{
  OF_DATABASE_PERSONAL, /* the player's games, studies and progress */
  OF_DATABASE_IMPORTED,
  OF_DATABASE_BOOK,
  OF_DATABASE_KIND_COUNT,
} OfDatabaseKind;

typedef enum
{
  OF_ACCESS_READ,
  OF_ACCESS_WRITE,
} OfAccess;

#define OF_TYPE_DATABASE (of_database_get_type ())
G_DECLARE_FINAL_TYPE (OfDatabase, of_database, OF, DATABASE, GObject)

/* `folder` is NULL for the usual one. */
OfDatabase *of_database_new (OfDatabaseKind kind, const char *folder);

const char *of_database_get_path (OfDatabase *self);

/* The body of a transaction. `data` carries its arguments in and its results out. */
typedef void (*OfTransactionFunc) (OfSql *sql, gpointer data);

/* `error` is NULL on success. */
typedef void (*OfTransactionDoneFunc) (gpointer data, const GError *error, gpointer user_data);

/* Runs `body` on the database's thread, after those that were asked for before it, and then `done`,
 * which may be NULL, in this thread's main context. Once `cancellable` is cancelled `done` is not
 * called and a read stops short; a write is carried out all the same.
 *
 * A write without a `body` only stores the backlog, and its failure is told to nobody but `done`.
 */
void of_database_run (OfDatabase *self, OfAccess access, OfTransactionFunc body, gpointer data,
                      GDestroyNotify free_data, GCancellable *cancellable,
                      OfTransactionDoneFunc done, gpointer user_data);

/* Runs `body` on this thread, after those that are waiting: for the command line, tests and threads
 * of one's own. Here cancelling rolls a write back. */
gboolean of_database_run_sync (OfDatabase *self, OfAccess access, OfTransactionFunc body,
                               gpointer data, GCancellable *cancellable, GError **error);

/* Waits for the transactions that have been asked for. Dropping the last reference does too. */
void of_database_flush (OfDatabase *self);

/* From now on a transaction fails, rather than wait long for another program. For quitting. */
void of_database_hurry (OfDatabase *self);

/* Every write begins with `catch_up`. After a write has failed, reads see what that would add. */
void of_database_set_backlog (OfDatabase *self, OfTransactionFunc catch_up, gpointer backlog);

/* Flushes, and lets go of the file until the next transaction, which judges it afresh. */
void of_database_close (OfDatabase *self);

/* Renames a damaged file to `path`, with its logs, so that the next transaction makes a new one. */
gboolean of_database_set_aside (OfDatabase *self, const char *path, GError **error);
