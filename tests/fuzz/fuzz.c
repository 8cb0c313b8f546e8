#include "fuzz.h"

#include <glib/gstdio.h>

static char *scratch;

__attribute__ ((constructor)) static void
set_up (void)
{
  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  scratch = g_dir_make_tmp ("outflank-fuzz-XXXXXX", NULL);
  g_assert_nonnull (scratch);
}

__attribute__ ((destructor)) static void
tear_down (void)
{
  scratch_remove (scratch);
}

char *
scratch_path (const char *name)
{
  return g_build_filename (scratch, name, NULL);
}

void
scratch_remove (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      scratch_remove (child);
    }
  g_remove (path);
}

char *
scratch_save (const char *name, const uint8_t *data, size_t size)
{
  char *path = scratch_path (name);

  g_remove (path); /* GLib 2.74 would leave the end of a longer file */
  g_assert_true (g_file_set_contents_full (path, (const char *) data, (gssize) size,
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  return path;
}

char *
text_of (const uint8_t *data, size_t size)
{
  const char *text = size > 0 ? (const char *) data : "";

  return g_utf8_make_valid (text, (gssize) strnlen (text, size));
}
