/* These files are put together byte by byte from docs/reference/formats.md, not by the writer. */

#include "games.h"
#include "of-book-file.h"
#include "of-symmetry.h"
#include "of-write.h"

#include <glib/gstdio.h>
#include <unistd.h>

static char *folder;
static char *path;

static OfBoard
after (const char *moves)
{
  OfBoard board = of_position_start ().board;

  for (; *moves != '\0'; moves += 2)
    board = of_board_play (board, *moves == '-' ? OF_PASS : of_square_parse (moves));
  return board;
}

static OfBoard
with_empties (int empties)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (OfGame) game = of_game_new (of_position_start ());
  OfBoard board = play_randomly (of_game_get_root (game), 60 - empties, random)->position.board;

  g_assert_cmpint (of_board_empty_count (board), ==, empties);
  g_assert_cmpuint (of_board_moves (board), !=, 0);
  return of_board_canonical (board, NULL);
}

static void
put (GString *file, int size, guint64 number)
{
  for (int i = 0; i < size; i++)
    g_string_append_c (file, (char) (i < 8 ? number >> 8 * i : 0));
}

static GString *
begin_edax (guint count)
{
  GString *file = g_string_new ("XADEKOOB\4\4");

  put (file, 28, 0);
  put (file, 4, count);
  return file;
}

typedef struct
{
  int value, error, level;
  OfSquare leaf;
  int leaf_value;
  const char *link;
} EdaxEntry;

static void
put_edax (GString *file, OfBoard board, EdaxEntry entry)
{
  put (file, 8, board.own);
  put (file, 8, board.opponent);
  put (file, 16, 0);
  put (file, 2, entry.value);
  put (file, 2, entry.value - entry.error);
  put (file, 2, entry.value + entry.error);
  put (file, 1, entry.link != NULL);
  put (file, 1, entry.level);
  if (entry.link != NULL)
    put (file, 2, of_square_parse (entry.link) << 8 | (guint8) entry.value);
  put (file, 2, entry.leaf << 8 | (guint8) entry.leaf_value);
}

static GString *
edax_with (OfBoard board, EdaxEntry entry)
{
  GString *file = begin_edax (1);

  put_edax (file, board, entry);
  return file;
}

static GString *
egaroucid_with (OfBoard board, int value, int level, OfSquare leaf, int leaf_value, int leaf_level)
{
  GString *file = g_string_new ("DICUORAGE\3");

  put (file, 4, 1);
  put (file, 8, board.own);
  put (file, 8, board.opponent);
  put (file, 2, (guint8) level << 8 | (guint8) value);
  put (file, 4, 1);
  put (file, 3, (guint8) leaf_level << 16 | leaf << 8 | (guint8) leaf_value);
  return file;
}

/* Takes `file`. */
static void
save (GString *file)
{
  g_remove (path); /* GLib 2.74 would leave the end of a longer file */
  g_assert_true (g_file_set_contents_full (path, file->str, (gssize) file->len,
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  g_string_free (file, TRUE);
}

/* The book has `count` positions, and this one among them. */
static OfFilePosition
find (OfBoard board, guint count)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (OfBookReader) reader = of_book_reader_new (path, &error);
  OfFilePosition position;

  g_assert_no_error (error);
  g_assert_cmpuint (of_book_reader_get_count (reader), ==, count);
  do
    g_assert_true (of_book_reader_next (reader, &position, NULL));
  while (!of_board_equal (position.board, of_board_canonical (board, NULL)));
  return position;
}

static void
assert_value (OfFileValue value, int discs, int depth, gboolean is_exact)
{
  g_assert_true (value.is_known);
  g_assert_cmpint (value.centidiscs, ==, 100 * discs);
  g_assert_cmpint (value.depth, ==, depth);
  g_assert_cmpint (value.is_exact, ==, is_exact);
}

static void
assert_leads_to (const OfFilePosition *position, OfSquare move, const char *moves)
{
  g_assert_true (of_board_equal (of_board_canonical (of_board_play (position->board, move), NULL),
                                 of_board_canonical (after (moves), NULL)));
}

static void
test_any_image (void)
{
  for (OfSymmetry way = 0; way < OF_SYMMETRY_COUNT; way++)
    {
      OfBoard board = of_board_transform (after ("f5d6"), way);
      OfSquare leaf = of_square_transform (of_square_parse ("c5"), way);
      const char *link = of_square_name (of_square_transform (of_square_parse ("c3"), way));

      save (edax_with (board, (EdaxEntry){ -1, 2, 21, leaf, -3, link }));

      OfFilePosition position = find (board, 1);
      assert_value (position.value, -1, 21, FALSE);
      assert_value (position.leaf_value, -3, 21, FALSE);
      assert_leads_to (&position, position.leaf, "f5d6c5");
      g_assert_cmpint (position.link_count, ==, 1);
      assert_leads_to (&position, position.links[0].move, "f5d6c3");

      save (egaroucid_with (board, -1, 27, leaf, -3, 5));
      position = find (board, 1);
      assert_value (position.value, -1, 27, FALSE);
      assert_value (position.leaf_value, -3, 5, FALSE);
      assert_leads_to (&position, position.leaf, "f5d6c5");
    }
}

static void
test_proofs (void)
{
  static const struct
  {
    int empties, level, value, error, depth;
    gboolean is_exact;
  } cases[] = {
    { 24, 21, 6, 0, 24, TRUE },  { 25, 21, 6, 0, 21, FALSE },  { 20, 10, 6, 0, 20, TRUE },
    { 21, 10, 6, 0, 10, FALSE }, { 20, 21, 6, 58, 20, FALSE }, { 20, 21, 5, 0, 20, FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      OfBoard board = with_empties (cases[i].empties);
      OfSquare move = of_set_first (of_board_moves (board));

      save (edax_with (board, (EdaxEntry){ cases[i].value, cases[i].error, cases[i].level, move,
                                           cases[i].value }));
      assert_value (find (board, 1).value, cases[i].value, cases[i].depth, cases[i].is_exact);
      assert_value (find (board, 1).leaf_value, cases[i].value, cases[i].depth, cases[i].is_exact);
    }
  save (egaroucid_with (with_empties (10), 6, 60, 125, -126, -1));
  assert_value (find (with_empties (10), 1).value, 6, 10, FALSE);
}

static void
test_sentinels (void)
{
  OfBoard board = after (TIGER);

  save (edax_with (board, (EdaxEntry){ -127, 0, 21, OF_NO_SQUARE, -127 }));
  g_assert_false (find (board, 1).value.is_known);
  g_assert_false (find (board, 1).leaf_value.is_known);

  /* Level 70 is a value that a person typed. */
  save (egaroucid_with (board, 4, 70, 125, -126, -1));
  assert_value (find (board, 1).value, 4, 0, FALSE);
  g_assert_cmpint (find (board, 1).leaf, ==, OF_NO_SQUARE);

  save (egaroucid_with (board, 4, 21, of_square_parse ("a1"), 2, 21));
  g_assert_false (find (board, 1).leaf_value.is_known);

  g_autoptr (OfBookReader) reader = of_book_reader_new (path, NULL);
  g_autofree char *notice = of_book_reader_describe_notice (reader);
  g_assert_nonnull (strstr (notice, "In 1 position the best move outside the book is not legal"));
}

static void
test_passes_and_ends (void)
{
  save (egaroucid_with (after (BEFORE_PASS "--"), 30, 21, 125, -126, -1));

  OfFilePosition passer = find (after (BEFORE_PASS), 2);
  assert_value (passer.value, -30, 21, FALSE);
  g_assert_cmpint (passer.links[0].move, ==, OF_PASS);

  save (egaroucid_with (of_board_pass (after (WIPE_OUT)), 13, 1, 125, -126, -1));
  assert_value (find (after (WIPE_OUT), 2).value, -64, 51, TRUE);
}

/* Returns the notice. */
static char *
write_one (OfBookFormat format, OfFilePosition position)
{
  g_autoptr (OfBookWriter) writer = of_book_writer_new (path, format, NULL);

  g_assert_true (of_book_writer_add (writer, &position, NULL));
  g_assert_true (of_book_writer_finish (writer, NULL));
  return of_book_writer_describe_notice (writer);
}

/* Takes `expected`. */
static void
assert_written_from (gsize start, GString *expected)
{
  g_autofree char *contents = NULL;
  gsize size;

  g_assert_true (g_file_get_contents (path, &contents, &size, NULL));
  g_assert_cmpmem (contents, 10, expected->str, 10);
  g_assert_cmpmem (contents + start, size - start, expected->str + start, expected->len - start);
  g_string_free (expected, TRUE);
}

static void
test_written_bytes (void)
{
  OfSymmetry way;
  OfBoard canonical = of_board_canonical (after ("f5d6"), &way);
  OfSquare leaf = of_square_transform (of_square_parse ("c5"), way);
  const char *link = of_square_name (of_square_transform (of_square_parse ("c3"), way));
  OfFileValue value = { TRUE, FALSE, -149, 18 };
  OfFilePosition position = { after ("f5d6"),
                              value,
                              of_square_parse ("c5"),
                              { TRUE, FALSE, -250, 12 },
                              1,
                              { { of_square_parse ("c3"), value } } };

  g_assert_null (write_one (OF_BOOK_FORMAT_EDAX, position));
  assert_written_from (38, edax_with (canonical, (EdaxEntry){ -1, 2, 12, leaf, -3, link }));
  g_assert_null (write_one (OF_BOOK_FORMAT_EGAROUCID, position));
  assert_written_from (10, egaroucid_with (canonical, -1, 18, leaf, -3, 12));

  /* Edax would work out -127 for a position with neither links nor a leaf's value. */
  g_autofree char *notice = write_one (OF_BOOK_FORMAT_EDAX, (OfFilePosition){ canonical, value });
  assert_written_from (38, edax_with (canonical, (EdaxEntry){ -1, 2, 18, OF_NO_SQUARE, -1 }));
  g_assert_nonnull (strstr (notice, "no best move outside"));

  /* A quick leaf must not pass for as deep as the search that gave the value. */
  position.value.centidiscs = 500;
  g_free (write_one (OF_BOOK_FORMAT_EDAX, position));
  g_autofree char *written = NULL;
  g_assert_true (g_file_get_contents (path, &written, NULL, NULL));
  g_assert_cmpint (written[42 + 39], ==, 18);
  g_assert_cmpint (written[42 + 43], ==, OF_NO_SQUARE);
}

static void
test_written_proofs (void)
{
  OfBoard board = with_empties (20);
  OfSquare move = of_set_first (of_board_moves (board));
  OfFileValue estimate = { TRUE, FALSE, 600, 18 };
  OfFileValue proof = { TRUE, TRUE, 600, 20 };

  /* Level 10 and all above it solve 20 empty squares. */
  g_assert_null (
      write_one (OF_BOOK_FORMAT_EDAX, (OfFilePosition){ board, estimate, move, estimate }));
  assert_written_from (38, edax_with (board, (EdaxEntry){ 6, 2, 9, move, 6 }));
  g_assert_null (write_one (OF_BOOK_FORMAT_EDAX, (OfFilePosition){ board, proof, move, proof }));
  assert_written_from (38, edax_with (board, (EdaxEntry){ 6, 0, 10, move, 6 }));
}

static void
test_written_passes (void)
{
  OfFileValue value = { TRUE, FALSE, 3000, 8 };
  OfFilePosition position = { after (BEFORE_PASS "--"), value, of_square_parse ("e3"), value };

  g_assert_null (write_one (OF_BOOK_FORMAT_EDAX, position));
  assert_value (find (after (BEFORE_PASS), 2).value, -30, 8, FALSE);
  g_assert_cmpint (find (after (BEFORE_PASS), 2).links[0].move, ==, OF_PASS);

  g_assert_null (
      write_one (OF_BOOK_FORMAT_EGAROUCID, (OfFilePosition){ after (BEFORE_PASS), value }));
  assert_value (find (position.board, 2).value, -30, 8, FALSE);
}

static void
test_abandoned (void)
{
  g_autofree char *contents = NULL;

  save (g_string_new ("before"));
  of_book_writer_free (of_book_writer_new (path, OF_BOOK_FORMAT_EDAX, NULL));
  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  g_assert_cmpstr (contents, ==, "before");
  g_assert_cmpint (g_remove (path), ==, 0);

  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  g_assert_null (g_dir_read_name (files));
}

static void
assert_book_refused (OfReadError code, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (of_book_reader_new (path, &error));
  g_assert_error (error, OF_READ_ERROR, (int) code);
  g_assert_nonnull (strstr (error->message, message));
}

static void
test_damage (void)
{
  OfBoard board = after ("f5");
  EdaxEntry sound = { 0, 2, 21, of_square_parse ("f6"), 0, "d6" };
  const EdaxEntry faults[] = { { 0, 2, 61, OF_NO_SQUARE },
                               { 300, 2, 21, OF_NO_SQUARE },
                               { 0, 2, 21, OF_NO_SQUARE, 0, "a1" } };

  for (gsize size = strlen ("XADEKOOB"); size < 42 + 44; size++)
    {
      save (g_string_truncate (edax_with (board, sound), size));
      assert_book_refused (OF_READ_ERROR_DAMAGED, "This Edax book is cut short");
    }
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      GString *file = begin_edax (2);

      put_edax (file, board, sound);
      put_edax (file, board, faults[i]);
      save (file);
      assert_book_refused (OF_READ_ERROR_DAMAGED, "position 2 of 2");
    }
  save (g_string_append (edax_with (board, sound), "?"));
  assert_book_refused (OF_READ_ERROR_DAMAGED, "goes on after its last position");
  save (egaroucid_with ((OfBoard){ OF_CENTER, OF_CENTER }, 0, 1, 125, -126, -1));
  assert_book_refused (OF_READ_ERROR_DAMAGED, "This Egaroucid book is damaged");
  save (g_string_overwrite (egaroucid_with (board, 0, 1, 125, -126, -1), 9, "\2"));
  assert_book_refused (OF_READ_ERROR_UNSUPPORTED, "version 2");
  save (g_string_new (TIGER));
  assert_book_refused (OF_READ_ERROR_UNSUPPORTED, "not an opening book");
}

static void
test_too_large (void)
{
  g_autoptr (GError) error = NULL;

  save (begin_edax (OF_MAX_BOOK_POSITIONS + 1));
  g_assert_cmpint (truncate (path, (off_t) 43 * OF_MAX_BOOK_POSITIONS), ==, 0);
  assert_book_refused (OF_READ_ERROR_TOO_LARGE, "more than 50 million positions");

  /* Opened as games, it is named for what it is and not for its size. */
  g_assert_null (of_read_file (path, NULL, &error));
  g_assert_error (error, OF_READ_ERROR, OF_READ_ERROR_BOOK);
  assert_refused ("DICUORAGE\3\0\0\0\0", 14, OF_READ_ERROR_BOOK, "an opening book of Egaroucid");
}

/* The book of the positions on some lines. A move is worth as many discs as are empty after it. */
static int
get_links (OfBoard board, OfFileLink links[OF_SQUARE_COUNT], gpointer lines, GError **error)
{
  int count = 0;

  for (OfSquare move = 0; move <= OF_PASS; move++)
    {
      gboolean is_in_book = FALSE;

      if (!of_position_is_legal ((OfPosition){ board }, move))
        continue;

      OfBoard next = of_board_canonical (of_board_play (board, move), NULL);
      for (const char **line = lines; *line != NULL; line++)
        for (gsize length = 2; length <= strlen (*line); length += 2)
          {
            g_autofree char *start = g_strndup (*line, length);

            is_in_book |= of_board_equal (next, of_board_canonical (after (start), NULL));
          }
      if (is_in_book)
        links[count++] = (OfFileLink){ move, { TRUE, FALSE, -of_board_empty_count (next) } };
    }
  return count;
}

static char *
write_lines (gboolean is_sgf, const char *const *lines)
{
  char *contents = NULL;

  g_assert_true (of_write_book_lines (path, is_sgf, get_links, (gpointer) lines, NULL));
  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  return contents;
}

static void
test_lines (void)
{
  /* The first two meet after five moves. */
  const char *const lines[] = { "f5d6c3d3c4f4", "f5d6c4d3c3", "d3c3", NULL };
  g_autofree char *text = write_lines (FALSE, lines);
  g_autofree char *sgf = write_lines (TRUE, lines);
  g_autofree char *nothing = write_lines (FALSE, (const char *[]){ NULL });
  g_autofree char *passing = write_lines (TRUE, (const char *[]){ BEFORE_PASS "--e3", NULL });
  g_autoptr (OfGame) tree = read_one (sgf);
  g_autoptr (OfGame) game = read_one (passing);
  const OfNode *f5 = of_game_get_root (tree)->first_child;

  g_assert_cmpstr (text, ==, "f5d6c3d3c4f4\nf5d6c4d3c3\nf5f6\n");
  g_assert_cmpstr (nothing, ==, "");
  g_assert_null (f5->next_sibling);
  g_assert_cmpstr (f5->comment, ==, "-0.59");
  g_assert_cmpstr (of_node_line_end (f5->first_child->first_child->next_sibling)->comment, ==,
                   "-0.55 =");
  g_assert_cmpint (of_game_get_end (game)->parent->move, ==, OF_PASS);
  g_assert_true (of_board_equal (of_board_canonical (of_game_get_end (game)->position.board, NULL),
                                 of_board_canonical (after (BEFORE_PASS "--e3"), NULL)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  folder = g_dir_make_tmp ("outflank-book-XXXXXX", NULL);
  path = g_build_filename (folder, "book", NULL);
  g_test_add_func ("/book-file/any-image", test_any_image);
  g_test_add_func ("/book-file/proofs", test_proofs);
  g_test_add_func ("/book-file/sentinels", test_sentinels);
  g_test_add_func ("/book-file/passes-and-ends", test_passes_and_ends);
  g_test_add_func ("/book-file/written-bytes", test_written_bytes);
  g_test_add_func ("/book-file/written-proofs", test_written_proofs);
  g_test_add_func ("/book-file/written-passes", test_written_passes);
  g_test_add_func ("/book-file/abandoned", test_abandoned);
  g_test_add_func ("/book-file/damage", test_damage);
  g_test_add_func ("/book-file/too-large", test_too_large);
  g_test_add_func ("/book-file/lines", test_lines);

  int status = g_test_run ();
  remove_folder (folder);
  return status;
}
