#include "of-book-layout.h"

#include "of-symmetry.h"

#include <stdio.h>

const OfBookLayout *
of_book_layout (OfBookFormat format)
{
  g_assert (format != OF_BOOK_FORMAT_NONE);

  return format == OF_BOOK_FORMAT_EDAX ? &of_edax_layout : &of_egaroucid_layout;
}

const char *
of_book_format_program (OfBookFormat format)
{
  return of_book_layout (format)->program;
}

OfBookFormat
of_book_format_of_data (const void *data, gsize size)
{
  for (OfBookFormat format = OF_BOOK_FORMAT_EDAX; format <= OF_BOOK_FORMAT_EGAROUCID; format++)
    {
      const char *magic = of_book_layout (format)->magic;

      if (size >= strlen (magic) && memcmp (data, magic, strlen (magic)) == 0)
        return format;
    }
  return OF_BOOK_FORMAT_NONE;
}

OfBookFormat
of_book_format_of_file (const char *path)
{
  /* A look into a pipe would use up its start. */
  FILE *stream = g_file_test (path, G_FILE_TEST_IS_REGULAR) ? fopen (path, "rbe") : NULL;
  guint8 header[OF_BOOK_MAX_HEADER];

  if (stream == NULL)
    return OF_BOOK_FORMAT_NONE;

  gsize size = fread (header, 1, sizeof header, stream);
  fclose (stream);
  return of_book_format_of_data (header, size);
}

OfBookFormat
of_book_format_for_path (const char *path)
{
  g_autofree char *lower = g_ascii_strdown (path, -1);

  for (OfBookFormat format = OF_BOOK_FORMAT_EDAX; format <= OF_BOOK_FORMAT_EGAROUCID; format++)
    if (g_str_has_suffix (lower, of_book_layout (format)->suffix))
      return format;
  return OF_BOOK_FORMAT_NONE;
}

void
of_file_position_canonicalize (OfFilePosition *position)
{
  OfSymmetry way;

  position->board = of_board_canonical (position->board, &way);
  position->leaf = of_square_transform (position->leaf, way);
  for (int i = 0; i < position->link_count; i++)
    position->links[i].move = of_square_transform (position->links[i].move, way);
}

gboolean
of_file_position_find_passer (const OfFilePosition *position, OfFilePosition *passer)
{
  OfBoard board = of_board_pass (position->board);

  if (of_board_moves (board) != 0)
    return FALSE;
  *passer = (OfFilePosition){ board, position->value, OF_NO_SQUARE };
  passer->value.centidiscs *= -1;
  if (!of_board_is_finished (board))
    passer->links[passer->link_count++] = (OfFileLink){ OF_PASS, passer->value };
  return TRUE;
}

/* In both programs level N looks at least N plies ahead. */
OfFileValue
of_file_value_new (OfBoard board, int discs, int level)
{
  if (ABS (discs) > OF_SQUARE_COUNT)
    return (OfFileValue){ 0 };
  return (OfFileValue){
    .is_known = TRUE,
    .centidiscs = 100 * discs,
    .depth = level < 0 || level > OF_BOOK_MAX_LEVEL ? 0 : MIN (level, of_board_empty_count (board)),
  };
}
