#include "of-replace.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <sys/stat.h>

/* For the usual causes. GLib's own message is about its temporary file and a system call. */
static const char *
describe_cause (GFileError cause)
{
  if (cause == G_FILE_ERROR_NOSPC)
    return _ ("The disk is full.");
  if (cause == G_FILE_ERROR_ACCES || cause == G_FILE_ERROR_ROFS)
    return _ ("The folder is read-only.");
  return NULL;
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
      const char *cause = describe_cause (failure->code);

      g_set_error_literal (error, failure->domain, failure->code,
                           cause != NULL ? cause : failure->message);
      return FALSE;
    }

  /* The new file was created under the umask. */
  if (exists)
    chmod (target, status.st_mode & 0777);
  return TRUE;
}
