/* A backup is a copy of the personal database, with the settings in one more table, compressed with
 * gzip, whose checksum shows any damage. Call these on any thread.
 *
 * Restoring adds the rows that are missing, from every table. So a new table needs no code here if
 * a unique key tells its rows apart on any computer, and if other tables refer to it by that key:
 * an `id` beside such a key is taken to be local, and is left behind. */

#pragma once

#include "of-database.h"

#define OF_BACKUP_EXTENSION ".outflank-backup"

/* Personal data in another database, which has tables of its own in a backup. */
typedef struct
{
  OfDatabase *database;
  void (*back_up) (OfDatabase *database, OfSql *backup, char **left_out);
  gboolean (*restore) (OfDatabase *database, OfSql *backup, GError **error);
  char *left_out; /* of the backup that was written: a sentence, or NULL */
} OfBackupAnnex;

/* `settings` is an a{sv}. `annex` may be NULL, here and below. */
gboolean of_backup_file_write (OfDatabase *database, GVariant *settings, OfBackupAnnex *annex,
                               const char *path, GError **error);

/* Adds the backup at `path` to the database and returns its settings, or changes nothing. What was
 * there is first backed up beside the database, with the present `settings`, and `kept` gets that
 * file's path. A database that is damaged is kept too, and replaced. The annex is restored
 * first, and keeps its gains if the rest fails. */
GVariant *of_backup_file_restore (OfDatabase *database, GVariant *settings, OfBackupAnnex *annex,
                                  const char *path, char **kept, GError **error);
