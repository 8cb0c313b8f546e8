#include "of-book-layout.h"
#include "of-replace.h"

#include <glib/gi18n-lib.h>

struct OfBookWriter
{
  OfReplacement *file;
  const OfBookLayout *layout;
  OfBookTotals totals;
};

static gboolean
write_header (OfBookWriter *self, GError **error)
{
  const OfBookLayout *layout = self->layout;
  guint8 header[OF_BOOK_MAX_HEADER] = { 0 };
  gsize length = g_strlcpy ((char *) header, layout->magic, sizeof header);

  header[length] = layout->version;
  if (layout->encode_header != NULL)
    layout->encode_header (&self->totals, header);
  of_store_number (header + layout->header_size - 4, 4, self->totals.count);
  return of_replacement_write (self->file, header, layout->header_size, error);
}

OfBookWriter *
of_book_writer_new (const char *path, OfBookFormat format, GError **error)
{
  OfBookWriter *self = g_new0 (OfBookWriter, 1);

  self->layout = of_book_layout (format);
  self->file = of_replacement_new (path, error);
  if (self->file == NULL || !write_header (self, error))
    g_clear_pointer (&self, of_book_writer_free);
  return self;
}

void
of_book_writer_free (OfBookWriter *self)
{
  g_clear_pointer (&self->file, of_replacement_free);
  g_free (self);
}

static gboolean
write_position (OfBookWriter *self, const OfFilePosition *position, GError **error)
{
  OfFilePosition canonical = *position;
  guint8 record[OF_BOOK_MAX_RECORD] = { 0 };

  of_file_position_canonicalize (&canonical);

  gsize size = self->layout->encode (&canonical, record, &self->totals);
  self->totals.count += size > 0;
  return of_replacement_write (self->file, record, size, error);
}

gboolean
of_book_writer_add (OfBookWriter *self, const OfFilePosition *position, GError **error)
{
  OfFilePosition passer;

  /* It comes with the position that it passes to. */
  if (position->link_count > 0 && position->links[0].move == OF_PASS)
    return TRUE;
  if (!self->layout->omits_passes && of_file_position_find_passer (position, &passer) &&
      passer.link_count > 0 && !write_position (self, &passer, error))
    return FALSE;
  return write_position (self, position, error);
}

gboolean
of_book_writer_finish (OfBookWriter *self, GError **error)
{
  return of_replacement_rewind (self->file, error) && write_header (self, error) &&
         of_replacement_commit (self->file, error);
}

char *
of_book_writer_describe_notice (const OfBookWriter *self)
{
  guint count = self->totals.incomplete;

  if (count == 0)
    return NULL;
  if (self->layout == &of_edax_layout)
    return g_strdup_printf (ngettext ("%u position has no best move outside the book yet.",
                                      "%u positions have no best move outside the book yet.",
                                      count),
                            count);
  return g_strdup_printf (ngettext ("%u position has no value yet, and was left out.",
                                    "%u positions have no value yet, and were left out.", count),
                          count);
}
