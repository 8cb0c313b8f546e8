/* Back Up and Restore: all personal data in one file. Both are safe while other programs run.
 *
 * A restore only adds to the library, the book and the progress, and a tally only rises.
 * Preferences and the game in progress become the backup's, and the game that makes way goes to the
 * library. */

#pragma once

#include "of-backup-file.h"
#include "of-context.h"

/* Either ends with of_backup_finish(). A NULL `path`, which is what a remote GFile has, fails. */
void of_backup_write_async (OfContext *context, const char *path, GAsyncReadyCallback callback,
                            gpointer user_data);
void of_backup_restore_async (OfContext *context, const char *path, GAsyncReadyCallback callback,
                              gpointer user_data);

/* After a restore `kept`, which may be NULL, gets the path of a backup of what was there before. */
gboolean of_backup_finish (GAsyncResult *result, char **kept, GError **error);

/* After a backup: sentences on what the user has and the file has not, or NULL. */
const char *of_backup_get_left_out (GAsyncResult *result);

/* For the context: makes it show every restore, whichever program does it. */
void of_backup_follow_restores (OfContext *context);
