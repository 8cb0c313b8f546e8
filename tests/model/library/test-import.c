#include "of-importer.h"
#include "of-position-index.h"
#include "of-query.h"
#include "of-write.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gstdio.h>

#define TIGER "f5d6c3d3c4"

static char *
put_file (const char *name, const void *data, gssize size)
{
  char *path = g_build_filename (g_get_home_dir (), name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, data, size, NULL));
  return path;
}

static OfImportReport *
import_path (const char *path)
{
  g_autoptr (OfDatabase) database = of_database_new (OF_DATABASE_IMPORTED, NULL);

  return of_import_paths (database, (const char *[]){ path, NULL }, NULL, NULL, NULL);
}

static void
assert_imports (const char *name, const void *data, gssize size, guint added, guint known)
{
  g_autofree char *path = put_file (name, data, size);
  g_autoptr (OfImportReport) report = import_path (path);

  g_assert_no_error (report->error);
  g_assert_cmpuint (report->problems->len, ==, 0);
  g_assert_cmpuint (report->counts.added, ==, added);
  g_assert_cmpuint (report->counts.known, ==, known);
  g_remove (path);
}

static OfFindings *
find (OfQuery query)
{
  g_autoptr (OfDatabase) database = of_database_new (OF_DATABASE_IMPORTED, NULL);
  g_autoptr (OfInquiry) inquiry = of_inquiry_new (&query);

  g_assert_true (of_database_run_sync (database, OF_ACCESS_READ, of_inquiry_search_imported,
                                       inquiry, NULL, NULL));
  return of_inquiry_conclude (inquiry);
}

static guint
count (OfQuery query)
{
  g_autoptr (OfFindings) findings = find (query);

  g_assert_cmpuint (findings->games->len, ==, findings->total.games);
  return findings->total.games;
}

/* Each game is f5 d6 c3, between the players 0 and 1 or 1 and 0, as `blacks` says. */
static void
assert_imports_wthor (const char *blacks, guint added, guint known)
{
  guint8 data[16 + 8 * 68] = { 20, 24, 1, 1, strlen (blacks), [10] = 2024 & 0xff, 2024 >> 8 };

  for (gsize i = 0; blacks[i] != '\0'; i++)
    memcpy (data + 16 + 68 * i,
            (guint8[]){ 0, 0, blacks[i] == '1', 0, blacks[i] == '0', 0, 40, 40, 56, 64, 33 }, 11);
  assert_imports ("WTH_2024.wtb", data, 16 + 68 * strlen (blacks), added, known);
}

static void
test_editions_and_names (void)
{
  guint8 players[16 + 2 * 20] = { 20,  24,  1,          1,    [8] = 2, [16] = 'A',
                                  'n', 'n', [36] = 'R', 0xe9, 'm',     'i' };

  assert_imports_wthor ("010", 3, 0);
  assert_imports_wthor ("010", 0, 3);
  assert_imports_wthor ("10010", 2, 3);
  g_assert_cmpuint (count ((OfQuery){ .player = "remi" }), ==, 0);
  assert_imports ("WTHOR.JOU", players, sizeof players, 0, 0);
  g_assert_cmpuint (count ((OfQuery){ .player = "remi", .result = OF_WANT_BLACK_WIN }), ==, 5);
}

static void
test_search (void)
{
  static const char games[] =
      "(;GM[2]CA[UTF-8]PB[Zoë O'Neil]PW[Ben]EV[Open 100%]DT[2001]RE[B+4];B[fe];W[df];B[cc];W[dc];"
      "B[cd];W[fd];B[ef])(;GM[2]PB[Ben]PW[Cy]EV[Cup]DT[2020-05-01]RE[W+2];B[fe];W[ff])";

  assert_imports ("club.sgf", games, -1, 2, 0);
  g_assert_cmpuint (count ((OfQuery){ .words = "BEN" }), ==, 2);
  g_assert_cmpuint (count ((OfQuery){ .words = "tiger zoe 2001" }), ==, 1);
  g_assert_cmpuint (count ((OfQuery){ .words = "tiger cy" }), ==, 0);
  g_assert_cmpuint (count ((OfQuery){ .player = "o’neil zoe" }), ==, 1);
  g_assert_cmpuint (count ((OfQuery){ .player = "ben cy" }), ==, 0);
  g_assert_cmpuint (count ((OfQuery){ .player = "cup" }), ==, 0);
  g_assert_cmpuint (count ((OfQuery){ .event = "cup", .result = OF_WANT_WHITE_WIN }), ==, 1);
  g_assert_cmpuint (count ((OfQuery){ .first_year = 2002 }), ==, 1);
  g_assert_cmpuint (count ((OfQuery){ .last_year = 2000 }), ==, 0);
}

/* Against a plain count over the games, each of which is turned its own way. */
static void
test_positions (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func ((GDestroyNotify) of_game_unref);
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < 300; i++)
    {
      OfGame *game = of_game_new (of_position_start ());
      OfNode *node = of_game_get_root (game);
      g_autofree char *line = NULL;

      for (int ply = 0; ply < 7; ply++)
        {
          OfSquareSet moves = of_board_moves (node->position.board);

          node = of_node_play (
              node, of_set_nth (moves, g_rand_int_range (random, 0, of_set_count (moves))));
        }
      line = of_write_game (game, OF_FORMAT_TRANSCRIPT);
      g_string_append (text, line);
      g_ptr_array_add (games, game);
    }
  assert_imports ("random.txt", text->str, -1, games->len, 0);

  for (guint i = 0; i < 10; i++)
    for (OfNode *at = of_game_get_root (games->pdata[i]); at->first_child != NULL;
         at = at->first_child)
      {
        g_autoptr (OfFindings) found =
            find ((OfQuery){ .has_position = TRUE, .position = at->position });
        OfBoard here = of_board_canonical (at->position.board, NULL);
        OfBoard next = of_board_canonical (
            of_board_play (at->position.board, found->continuations[0].move), NULL);
        guint reached = 0;
        guint followed = 0;

        for (guint other = 0; other < games->len; other++)
          for (OfNode *node = of_game_get_root (games->pdata[other]); node->first_child != NULL;
               node = node->first_child)
            if (of_board_equal (of_board_canonical (node->position.board, NULL), here))
              {
                reached++;
                followed += of_board_equal (
                    of_board_canonical (node->first_child->position.board, NULL), next);
              }
        g_assert_cmpuint (found->total.games, ==, reached);
        g_assert_cmpuint (found->continuations[0].counts.games, ==, followed);
      }
}

/* Keys are stored, so they must never change. */
static void
test_key (void)
{
  g_assert_cmphex (of_probe_new (of_position_start ()).key, ==,
                   G_GUINT64_CONSTANT (0xfdcda2f82c8a3380));
}

static void
test_folder (void)
{
  g_autofree char *games = put_file ("club/a/games.txt", TIGER "\nf5a1\n", -1);
  g_autofree char *notes = put_file ("club/notes.md", "Try f5f6 next", -1);
  g_autofree char *folder = g_path_get_dirname (notes);
  g_autoptr (OfImportReport) report = import_path (folder);

  g_assert_cmpuint (report->counts.added, ==, 1);
  g_assert_cmpuint (report->skipped[OF_PROBLEM_ILLEGAL_MOVE], ==, 1);
  g_assert_cmpuint (report->other_files, ==, 1);
  g_assert_true (g_str_has_prefix (report->problems->pdata[0], "games.txt: Game 2"));
}

static GBytes *
zip (const char *name, const void *data, gsize size)
{
  struct archive *archive = archive_write_new ();
  struct archive_entry *entry = archive_entry_new ();
  char buffer[4096];
  size_t used;

  archive_write_set_format_zip (archive);
  archive_write_set_bytes_in_last_block (archive, 1);
  archive_write_open_memory (archive, buffer, sizeof buffer, &used);
  archive_entry_set_pathname (entry, name);
  archive_entry_set_filetype (entry, AE_IFREG);
  archive_entry_set_size (entry, size);
  archive_write_header (archive, entry);
  archive_write_data (archive, data, size);
  archive_entry_free (entry);
  archive_write_free (archive);
  return g_bytes_new (buffer, used);
}

static GBytes *
zip_again (GBytes *inner)
{
  return zip ("inner.ZIP", g_bytes_get_data (inner, NULL), g_bytes_get_size (inner));
}

static void
assert_refuses (const void *data, gsize size, const char *message)
{
  g_autofree char *path = put_file ("bad.zip", data, size);
  g_autoptr (OfImportReport) report = import_path (path);

  g_assert_cmpuint (report->counts.added + report->counts.known, ==, 0);
  g_assert_cmpuint (report->failed_files, ==, 1);
  g_assert_nonnull (strstr (report->problems->pdata[0], message));
}

static void
test_archives (void)
{
  g_autoptr (GBytes) one = zip ("a/games.txt", TIGER, strlen (TIGER));
  g_autoptr (GBytes) two = zip_again (one);
  g_autoptr (GBytes) three = zip_again (two);
  gsize size = g_bytes_get_size (one);
  g_autofree guint8 *vast = g_memdup2 (g_bytes_get_data (one, NULL), size);
  guint8 *listing = memmem (vast, size, "PK\1\2", 4);

  assert_imports ("one.zip", vast, size, 1, 0);
  assert_imports ("two.zip", g_bytes_get_data (two, NULL), g_bytes_get_size (two), 0, 1);
  assert_refuses (g_bytes_get_data (three, NULL), g_bytes_get_size (three), "too deep");
  assert_refuses (vast, size / 2, "cannot be unpacked");
  vast[25] = listing[27] = 0x40; /* the top of the size, in both places that declare it */
  assert_refuses (vast, size, "An archive may hold up to");
}

static void
cancel_after_a_segment (double fraction, guint games, gpointer cancellable)
{
  if (games > OF_SEGMENT_GAMES + 1)
    g_cancellable_cancel (cancellable);
}

static void
test_cancel (void)
{
  g_autoptr (OfDatabase) database = of_database_new (OF_DATABASE_IMPORTED, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (OfImportReport) report = NULL;
  g_autofree char *path = NULL;

  for (int i = 0; i < OF_SEGMENT_GAMES + 10; i++)
    g_string_append (text, "f5d6\n");
  path = put_file ("many.txt", text->str, -1);
  report = of_import_paths (database, (const char *[]){ path, NULL }, cancel_after_a_segment,
                            cancellable, cancellable);
  g_assert_error (report->error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpuint (report->counts.added, ==, OF_SEGMENT_GAMES);
  assert_imports ("many.txt", text->str, -1, 10, OF_SEGMENT_GAMES);
  g_assert_cmpuint (count ((OfQuery){ .has_position = TRUE, .position = of_position_start () }), ==,
                    OF_SEGMENT_GAMES + 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/import/editions-and-names", test_editions_and_names);
  g_test_add_func ("/import/search", test_search);
  g_test_add_func ("/import/positions", test_positions);
  g_test_add_func ("/import/key", test_key);
  g_test_add_func ("/import/folder", test_folder);
  g_test_add_func ("/import/archives", test_archives);
  g_test_add_func ("/import/cancel", test_cancel);
  return g_test_run ();
}
