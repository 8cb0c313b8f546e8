#include "of-replace.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <sys/stat.h>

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
of_replace_file (const char *path, const char *contents, gssize length, GError **error)
{
  if (path == NULL)
    {
      g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                           _ ("Choose a folder on this computer."));
      return FALSE;
    }

  g_autofree char *resolved = realpath (path, NULL);
  const char *target = resolved != NULL ? resolved : path;
  struct stat status;
  gboolean exists = stat (target, &status) == 0;
  g_autoptr (GError) failure = NULL;

  if (!g_file_set_contents_full (target, contents, length,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                 exists ? status.st_mode & 0777 : 0666, &failure))
    {
      g_set_error_literal (error, failure->domain, failure->code,
                           of_describe_write_error (failure));
      return FALSE;
    }

  /* The new file was created under the umask. */
  if (exists)
    chmod (target, status.st_mode & 0777);
  return TRUE;
}
