#include "of-samples.h"

#include "of-memory.h"

#include <gio/gio.h>

static gboolean
holds_samples (GMappedFile *file)
{
  const OfSample *items = (const OfSample *) g_mapped_file_get_contents (file);
  gsize size = g_mapped_file_get_length (file);

  for (gsize i = 0; i < size / sizeof (OfSample); i++)
    if ((items[i].board.own & items[i].board.opponent) != 0 || ABS (items[i].value) > OF_MAX_VALUE)
      return FALSE;
  return size > 0 && size % sizeof (OfSample) == 0;
}

gboolean
of_samples_load (OfSamples *samples, char **paths, GError **error)
{
  g_autoptr (GPtrArray) files =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_mapped_file_unref);
  gsize size = 0;

  for (char **path = paths; *path != NULL; path++)
    {
      GMappedFile *file = g_mapped_file_new (*path, FALSE, error);

      if (file == NULL)
        return FALSE;
      g_ptr_array_add (files, file);
      if (!holds_samples (file))
        {
          g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "%s: not a samples file", *path);
          return FALSE;
        }
      size += g_mapped_file_get_length (file);
    }

  *samples = (OfSamples){ of_table_alloc (size), size / sizeof (OfSample) };
  if (samples->items == NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, "too many samples for memory");
      return FALSE;
    }

  char *end = (char *) samples->items;
  for (guint i = 0; i < files->len; i++)
    end = mempcpy (end, g_mapped_file_get_contents (files->pdata[i]),
                   g_mapped_file_get_length (files->pdata[i]));
  return TRUE;
}

void
of_samples_clear (OfSamples *samples)
{
  of_table_free (samples->items, samples->count * sizeof (OfSample));
  *samples = (OfSamples){ 0 };
}
