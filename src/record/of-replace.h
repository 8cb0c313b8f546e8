#pragma once

#include <glib.h>

/* Puts `contents` at `path` whole or not at all, keeping the permissions of a file that is there
 * and any symbolic link to it. `length` may be -1 for a string. A NULL `path`, which is what a
 * remote GFile has, is refused. Errors are G_FILE_ERROR.
 *
 * GIO's replacement is no substitute: it overwrites a linked file, or one in a read-only folder, in
 * place, and leaves the stump of a new one. */
gboolean of_replace_file (const char *path, const char *contents, gssize length, GError **error);

/* The next piece of a file. NULL after the last, and with an error to give up. */
typedef GBytes *(*OfNextPieceFunc) (gpointer user_data, GError **error);

/* The same for contents that need not be in memory all at once. */
gboolean of_replace_file_in_pieces (const char *path, OfNextPieceFunc next, gpointer user_data,
                                    GError **error);

/* The same again, for a writer that is handed its contents. Freed before it is committed, it leaves
 * nothing behind. */
typedef struct OfReplacement OfReplacement;

OfReplacement *of_replacement_new (const char *path, GError **error);
gboolean of_replacement_write (OfReplacement *self, const void *data, gsize size, GError **error);

/* To write over the start. */
gboolean of_replacement_rewind (OfReplacement *self, GError **error);
gboolean of_replacement_commit (OfReplacement *self, GError **error);
void of_replacement_free (OfReplacement *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OfReplacement, of_replacement_free)

/* Sets the G_FILE_ERROR for errno, and returns FALSE. */
gboolean of_fail_with_errno (GError **error);

/* Plain words for a G_FILE_ERROR with a usual cause, where GLib's are about its temporary file and
 * a system call. Otherwise the error's own message. */
const char *of_describe_write_error (const GError *error);
