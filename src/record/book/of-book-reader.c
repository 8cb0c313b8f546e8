#include "of-book-layout.h"
#include "of-read.h"
#include "of-replace.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>
#include <sys/stat.h>

struct OfBookReader
{
  FILE *stream;
  OfBookFormat format;
  const OfBookLayout *layout;
  guint record_count;
  guint records_read;
  gboolean has_passer;
  OfFilePosition passer; /* the position that passes to the last one */

  /* Of the whole file. */
  gboolean is_checked;
  guint count;
  guint illegal_leaves;
};

static gboolean
refuse_as_cut (const OfBookReader *self, GError **error)
{
  if (ferror (self->stream))
    return of_fail_with_errno (error);
  g_set_error (error, OF_READ_ERROR, OF_READ_ERROR_DAMAGED,
               /* Translators: %s is a program, Edax or Egaroucid. */
               _ ("This %s book is cut short. Copy or download it again."), self->layout->program);
  return FALSE;
}

static gboolean
read_header (OfBookReader *self, GError **error)
{
  guint8 header[OF_BOOK_MAX_HEADER];
  gsize size = fread (header, 1, sizeof header, self->stream);
  struct stat status;

  if (ferror (self->stream) || fstat (fileno (self->stream), &status) != 0)
    {
      of_fail_with_errno (error);
      return FALSE;
    }
  self->format = of_book_format_of_data (header, size);
  if (self->format == OF_BOOK_FORMAT_NONE)
    {
      g_set_error_literal (error, OF_READ_ERROR, OF_READ_ERROR_UNSUPPORTED,
                           _ ("This is not an opening book of Edax or Egaroucid."));
      return FALSE;
    }

  const OfBookLayout *layout = self->layout = of_book_layout (self->format);
  if (size < layout->header_size)
    return refuse_as_cut (self, error);

  int version = header[strlen (layout->magic)];
  if (version != layout->version)
    {
      g_set_error (error, OF_READ_ERROR, OF_READ_ERROR_UNSUPPORTED,
                   /* Translators: %s is a program, Edax or Egaroucid. */
                   _ ("This %s book has version %d of the format. Outflank reads version %d."),
                   layout->program, version, layout->version);
      return FALSE;
    }

  self->record_count = of_load_number (header + layout->header_size - 4, 4);
  if ((guint64) status.st_size <
      layout->header_size + (guint64) self->record_count * layout->record_size)
    return refuse_as_cut (self, error);
  if (self->record_count > OF_MAX_BOOK_POSITIONS)
    {
      g_set_error (
          error, OF_READ_ERROR, OF_READ_ERROR_TOO_LARGE,
          _ ("This book has more than %d million positions, the most that Outflank reads."),
          OF_MAX_BOOK_POSITIONS / 1000 / 1000);
      return FALSE;
    }
  return TRUE;
}

static gboolean
has_sound_links (const OfFilePosition *position)
{
  OfSquareSet left = of_board_moves (position->board);

  if (left == 0 && position->link_count == 1)
    return of_position_is_legal ((OfPosition){ position->board }, position->links[0].move);
  for (int i = 0; i < position->link_count; i++)
    {
      if (!of_set_has (left, position->links[i].move))
        return FALSE;
      left ^= of_set_of (position->links[i].move);
    }
  return TRUE;
}

static gboolean
is_possible (OfBoard board)
{
  return (board.own & board.opponent) == 0 && (of_board_empties (board) & OF_CENTER) == 0;
}

static void
follow_the_rules (OfBookReader *self, OfFilePosition *position)
{
  OfBoard board = position->board;

  if (of_board_is_finished (board))
    {
      position->value =
          (OfFileValue){ TRUE, TRUE, 100 * of_board_final_margin (board, OF_SCORING_WINNER),
                         of_board_empty_count (board) };
      position->leaf_value = (OfFileValue){ 0 };
    }

  /* Both programs put up with such a leaf, and search for another when asked. */
  if (position->leaf_value.is_known &&
      !of_position_is_legal ((OfPosition){ board }, position->leaf))
    {
      self->illegal_leaves += !self->is_checked;
      position->leaf_value = (OfFileValue){ 0 };
    }
  if (!position->leaf_value.is_known)
    position->leaf = OF_NO_SQUARE;
}

static gboolean
read_position (OfBookReader *self, OfFilePosition *position, GError **error)
{
  const OfBookLayout *layout = self->layout;
  guint8 record[OF_BOOK_MAX_RECORD];

  if (self->has_passer)
    {
      *position = self->passer;
      self->has_passer = FALSE;
      return TRUE;
    }
  if (self->records_read == self->record_count)
    return FALSE;
  if (fread (record, layout->record_size, 1, self->stream) != 1)
    return refuse_as_cut (self, error);

  gsize links = layout->link_count_at > 0 ? record[layout->link_count_at] : 0;
  if (fread (record + layout->record_size, 2, links, self->stream) != links)
    return refuse_as_cut (self, error);

  self->records_read++;
  position->board = (OfBoard){ of_load_number (record, 8), of_load_number (record + 8, 8) };
  if (!is_possible (position->board) || !layout->decode (record, position) ||
      !has_sound_links (position))
    {
      g_set_error (error, OF_READ_ERROR, OF_READ_ERROR_DAMAGED,
                   /* Translators: %s is a program, Edax or Egaroucid. */
                   _ ("This %s book is damaged: position %u of %u has a board, a move or a value "
                      "that cannot be."),
                   layout->program, self->records_read, self->record_count);
      return FALSE;
    }
  follow_the_rules (self, position);
  self->has_passer = layout->omits_passes && of_file_position_find_passer (position, &self->passer);
  return TRUE;
}

static gboolean
go_to_start (OfBookReader *self, GError **error)
{
  self->records_read = 0;
  return fseek (self->stream, (long) self->layout->header_size, SEEK_SET) == 0 ||
         of_fail_with_errno (error);
}

static gboolean
check_positions (OfBookReader *self, GError **error)
{
  OfFilePosition position;
  GError *failure = NULL;

  while (read_position (self, &position, &failure))
    self->count++;
  if (failure == NULL && fgetc (self->stream) != EOF)
    g_set_error (&failure, OF_READ_ERROR, OF_READ_ERROR_DAMAGED,
                 /* Translators: %s is a program, Edax or Egaroucid. */
                 _ ("This %s book is damaged: it goes on after its last position."),
                 self->layout->program);
  self->is_checked = failure == NULL;
  if (failure != NULL)
    g_propagate_error (error, failure);
  return self->is_checked;
}

OfBookReader *
of_book_reader_new (const char *path, GError **error)
{
  OfBookReader *self = g_new0 (OfBookReader, 1);

  self->stream = fopen (path, "rbe");
  if (self->stream == NULL)
    of_fail_with_errno (error);
  else if (read_header (self, error) && go_to_start (self, error) &&
           check_positions (self, error) && go_to_start (self, error))
    return self;
  of_book_reader_free (self);
  return NULL;
}

void
of_book_reader_free (OfBookReader *self)
{
  g_clear_pointer (&self->stream, fclose);
  g_free (self);
}

OfBookFormat
of_book_reader_get_format (const OfBookReader *self)
{
  return self->format;
}

guint
of_book_reader_get_count (const OfBookReader *self)
{
  return self->count;
}

char *
of_book_reader_describe_notice (const OfBookReader *self)
{
  if (self->illegal_leaves == 0)
    return NULL;
  return g_strdup_printf (
      ngettext ("In %u position the best move outside the book is not legal, and was left out.",
                "In %u positions the best move outside the book is not legal, and was left out.",
                self->illegal_leaves),
      self->illegal_leaves);
}

gboolean
of_book_reader_next (OfBookReader *self, OfFilePosition *position, GError **error)
{
  if (!read_position (self, position, error))
    return FALSE;
  of_file_position_canonicalize (position);
  return TRUE;
}
