#include "of-replace.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

const char *
of_describe_write_error (const GError *error)
{
  if (error->code == G_FILE_ERROR_NOSPC)
    return _ ("The disk is full.");
  if (error->code == G_FILE_ERROR_ACCES || error->code == G_FILE_ERROR_ROFS)
    return _ ("The folder is read-only.");
  return error->message;
}

gboolean
of_fail_with_errno (GError **error)
{
  int code = errno;

  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));
  return FALSE;
}

static gboolean
fail_to_write (GError **error)
{
  g_autoptr (GError) failure = NULL;

  of_fail_with_errno (&failure);
  g_set_error_literal (error, G_FILE_ERROR, failure->code, of_describe_write_error (failure));
  return FALSE;
}

/* So that the new name outlasts a power cut. Not every file system can. */
static void
sync_folder (const char *folder)
{
  int descriptor = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  if (descriptor >= 0)
    {
      fsync (descriptor);
      close (descriptor);
    }
}

struct OfReplacement
{
  char *target;
  char *temporary; /* NULL once it has the target's name */
  FILE *stream;
};

OfReplacement *
of_replacement_new (const char *path, GError **error)
{
  if (path == NULL)
    {
      g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                           _ ("Choose a folder on this computer."));
      return NULL;
    }

  g_autofree char *resolved = realpath (path, NULL);
  const char *target = resolved != NULL ? resolved : path;
  g_autofree char *temporary = g_strconcat (target, ".XXXXXX", NULL);
  struct stat status;
  gboolean exists = stat (target, &status) == 0;
  int mode = exists ? (int) status.st_mode & 0777 : 0666;
  int descriptor = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, mode);

  if (descriptor < 0)
    {
      fail_to_write (error);
      return NULL;
    }

  /* It was created under the umask. */
  if (exists)
    fchmod (descriptor, mode);

  OfReplacement *self = g_new (OfReplacement, 1);
  *self =
      (OfReplacement){ g_strdup (target), g_steal_pointer (&temporary), fdopen (descriptor, "wb") };
  if (self->stream == NULL)
    {
      fail_to_write (error);
      close (descriptor);
      g_clear_pointer (&self, of_replacement_free);
    }
  return self;
}

void
of_replacement_free (OfReplacement *self)
{
  g_clear_pointer (&self->stream, fclose);
  if (self->temporary != NULL)
    unlink (self->temporary);
  g_free (self->temporary);
  g_free (self->target);
  g_free (self);
}

gboolean
of_replacement_write (OfReplacement *self, const void *data, gsize size, GError **error)
{
  return size == 0 || fwrite (data, size, 1, self->stream) == 1 || fail_to_write (error);
}

gboolean
of_replacement_rewind (OfReplacement *self, GError **error)
{
  return fseek (self->stream, 0, SEEK_SET) == 0 || fail_to_write (error);
}

gboolean
of_replacement_commit (OfReplacement *self, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (self->target);

  if (fflush (self->stream) != 0 || fsync (fileno (self->stream)) != 0 ||
      fclose (g_steal_pointer (&self->stream)) != 0 || rename (self->temporary, self->target) != 0)
    return fail_to_write (error);
  g_clear_pointer (&self->temporary, g_free);
  sync_folder (folder);
  return TRUE;
}

gboolean
of_replace_file (const char *path, const char *contents, gssize length, GError **error)
{
  g_autoptr (OfReplacement) file = of_replacement_new (path, error);

  return file != NULL &&
         of_replacement_write (file, contents, length < 0 ? strlen (contents) : (gsize) length,
                               error) &&
         of_replacement_commit (file, error);
}

gboolean
of_replace_file_in_pieces (const char *path, OfNextPieceFunc next, gpointer user_data,
                           GError **error)
{
  g_autoptr (OfReplacement) file = of_replacement_new (path, error);
  GError *failure = NULL;

  if (file == NULL)
    return FALSE;
  for (GBytes *owned; (owned = next (user_data, &failure)) != NULL;)
    {
      g_autoptr (GBytes) piece = owned;

      if (!of_replacement_write (file, g_bytes_get_data (piece, NULL), g_bytes_get_size (piece),
                                 error))
        return FALSE;
    }
  if (failure == NULL)
    return of_replacement_commit (file, error);
  g_propagate_error (error, failure);
  return FALSE;
}
