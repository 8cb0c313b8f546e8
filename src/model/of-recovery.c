/* The first line is the format version, the revision and a checksum of the text, which follows. */

#include "of-recovery.h"

#include <glib/gstdio.h>

#define VERSION_PREFIX "1 "

static char *
header_for (guint64 revision, const char *text)
{
  g_autofree char *checksum = g_compute_checksum_for_string (G_CHECKSUM_MD5, text, -1);

  return g_strdup_printf (VERSION_PREFIX "%" G_GUINT64_FORMAT " %s\n", revision, checksum);
}

gboolean
of_recovery_write (const char *path, guint64 revision, const char *text)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *draft = g_strconcat (path, ".new", NULL);
  g_autofree char *header = header_for (revision, text);
  g_autofree char *contents = g_strconcat (header, text, NULL);

  /* GLib's own way of replacing a file waits for the disk, and this way does not truncate one. */
  g_mkdir_with_parents (folder, 0700);
  g_unlink (draft);
  return g_file_set_contents_full (draft, contents, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL) &&
         g_rename (draft, path) == 0;
}

char *
of_recovery_read (const char *path, guint64 *revision)
{
  g_autofree char *contents = NULL;

  if (!g_file_get_contents (path, &contents, NULL, NULL) ||
      !g_str_has_prefix (contents, VERSION_PREFIX) || strchr (contents, '\n') == NULL)
    return NULL;

  guint64 found = g_ascii_strtoull (contents + strlen (VERSION_PREFIX), NULL, 10);
  const char *text = strchr (contents, '\n') + 1;
  g_autofree char *header = header_for (found, text);

  if (found <= *revision || !g_str_has_prefix (contents, header))
    return NULL;
  *revision = found;
  return g_strdup (text);
}

void
of_recovery_retire (const char *path, guint64 stored)
{
  g_autofree char *newer = of_recovery_read (path, &stored);

  if (newer == NULL)
    g_unlink (path);
}
