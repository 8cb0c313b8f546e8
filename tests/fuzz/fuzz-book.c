/* The books of Edax and Egaroucid. What is read keeps its value when it is written again. */

#include "fuzz.h"
#include "of-book-file.h"

static void
check_position (const OfFilePosition *position)
{
  OfPosition place = { position->board };

  g_assert_cmpuint (place.board.own & place.board.opponent, ==, 0);
  g_assert_cmpint (ABS (position->value.centidiscs), <=, 100 * OF_SQUARE_COUNT);
  g_assert_cmpint (position->value.depth, <=, of_board_empty_count (place.board));
  g_assert_true (!position->leaf_value.is_known || of_position_is_legal (place, position->leaf));
  for (int i = 0; i < position->link_count; i++)
    g_assert_true (of_position_is_legal (place, position->links[i].move));
}

static void
check_saving (const OfFilePosition *position, OfBookFormat format)
{
  g_autofree char *path = scratch_path ("written");
  g_autoptr (OfBookWriter) writer = of_book_writer_new (path, format, NULL);
  gboolean is_found = FALSE;
  OfFilePosition back;

  g_assert_true (of_book_writer_add (writer, position, NULL));
  g_assert_true (of_book_writer_finish (writer, NULL));

  g_autoptr (OfBookReader) reader = of_book_reader_new (path, NULL);
  g_assert_nonnull (reader);
  while (!is_found && of_book_reader_next (reader, &back, NULL))
    is_found = of_board_equal (back.board, position->board);
  if (!position->value.is_known || of_board_moves (position->board) == 0)
    return;
  g_assert_true (is_found);
  g_assert_cmpint (back.value.centidiscs, ==, position->value.centidiscs);
  g_assert_cmpint (back.value.is_exact, <=, position->value.is_exact);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *path = scratch_save ("book", data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (OfBookReader) reader = of_book_reader_new (path, &error);
  OfFilePosition position;
  guint count = 0;

  g_assert_true ((reader == NULL) == (error != NULL));
  if (reader == NULL)
    return 0;
  for (; of_book_reader_next (reader, &position, &error); count++)
    {
      check_position (&position);
      check_saving (&position, OF_BOOK_FORMAT_EDAX);
      check_saving (&position, OF_BOOK_FORMAT_EGAROUCID);
    }
  g_assert_no_error (error);
  g_assert_cmpuint (count, ==, of_book_reader_get_count (reader));
  return 0;
}
