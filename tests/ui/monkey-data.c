#include "monkey-data.h"

#include "of-backup.h"
#include "of-book-store.h"
#include "of-read.h"
#include "of-write.h"
#include "reference.h"

static const char *const lines[] = { "f5d6c3d3c4f4", "f5d6c5f4e3", "f5f6e6f4e3", "f5f4e3d2" };

static char *
path_of (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), name, NULL);
}

static void
wait_for_book (OfUserBook *book)
{
  while (of_user_book_get_task (book) != OF_BOOK_TASK_NONE)
    g_main_context_iteration (NULL, TRUE);
}

static void
import_games (OfLibrary *library)
{
  g_autofree char *path = path_of ("games.sgf");
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func ((GDestroyNotify) of_game_unref);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 45; i++)
    {
      OfGame *game = of_read_stored (lines[i % G_N_ELEMENTS (lines)], NULL);

      for (OfNode *node = of_game_get_end (game); !of_board_is_finished (node->position.board);)
        node = of_node_play (node, random_move (rand, node->position.board));
      of_game_set_detail (game, OF_DETAIL_BLACK, i % 3 == 0 ? "Ann <&>" : "Ben");
      of_game_set_detail (game, OF_DETAIL_WHITE, i % 3 == 0 ? "Ben" : "Ann <&>");
      of_game_set_detail (game, OF_DETAIL_DATE, i % 5 == 0 ? "2001" : "2024-05-06");
      g_ptr_array_add (games, game);
    }
  g_assert_true (of_write_file (path, (OfGame **) games->pdata, games->len, OF_FORMAT_SGF, NULL));
  of_library_import (library, (const char *[]){ path, NULL });
  while (of_library_is_importing (library))
    g_main_context_iteration (NULL, TRUE);
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

static void
wait_for_result (GAsyncResult **result)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);
}

static void
import_starts (OfContext *context)
{
  g_autofree char *path = path_of ("starts.txt");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GAsyncResult) result = NULL;
  g_auto (GStrv) remarks = NULL;

  g_assert_true (g_file_set_contents (path, "f5d6c3\nf5f6e6\n", -1, NULL));
  of_start_list_load_async (file, NULL, keep_result, &result);
  wait_for_result (&result);

  g_autoptr (OfStartList) list = of_start_list_load_finish (result, &remarks, NULL);
  of_start_lists_add (of_play_session_get_start_lists (of_context_get_session (context)), list);
}

void
monkey_data_seed (OfContext *context)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func ((GDestroyNotify) of_game_unref);

  import_games (of_context_get_library (context));
  import_starts (context);
  for (OfColor color = OF_BLACK; color <= OF_WHITE; color++)
    {
      g_ptr_array_add (games, of_read_stored (lines[color], NULL));
      of_repertoire_add_game (of_context_get_repertoire (context), games->pdata[color], color);
    }
  of_library_save (of_context_get_library (context),
                   &(OfRecord){ games->pdata[0], .has_you = TRUE, .seed = 1, .level = "easy",
                                .kind = OF_RECORD_LEVEL });
  of_library_save (
      of_context_get_library (context),
      &(OfRecord){ games->pdata[1], .title = "Lines", .seed = 2, .kind = OF_RECORD_STUDY });
  of_user_book_add_games (of_context_get_book (context), games);
  wait_for_book (of_context_get_book (context));
}

static const char *
back_up_or_restore (OfContext *context, gboolean wants_to_restore)
{
  g_autofree char *path = path_of ("backup");
  gboolean restores = wants_to_restore && g_file_test (path, G_FILE_TEST_EXISTS);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  (restores ? of_backup_restore_async : of_backup_write_async) (context, path, keep_result,
                                                                &result);
  wait_for_result (&result);
  of_backup_finish (result, NULL, &error);
  g_assert_no_error (error);
  return restores ? "restore" : "back up";
}

const char *
monkey_data_use_file (OfContext *context, GRand *rand)
{
  OfUserBook *book = of_context_get_book (context);
  g_autofree char *path = path_of (g_rand_boolean (rand) ? "book.dat" : "book.egbk3");

  if (g_rand_boolean (rand))
    return back_up_or_restore (context, g_rand_boolean (rand));
  if (g_rand_boolean (rand))
    {
      of_user_book_export (book, path);
      return "export the book";
    }
  of_user_book_import (book, path);
  return "import a book";
}

/* Each position has the value that follows from those after it. */
static void
check_book (OfSql *sql, gpointer unused)
{
  g_autoptr (OfBookScan) scan = of_book_scan_new (sql);
  gint64 count = 0;

  for (const OfBookNode *stored; (stored = of_book_scan_next (scan)) != NULL; count++)
    {
      OfBookNode node = *stored;
      OfBookReplies replies;

      of_book_replies_find (&replies, node.key, G_MAXUINT64, of_book_find_worth, sql);
      of_book_node_minimax (&node, &replies);
      g_assert_cmphex (node.inside, ==, stored->inside);
      g_assert_cmphex (of_worth_pack (node.minimaxed), ==, of_worth_pack (stored->minimaxed));
    }
  g_assert_cmpint (of_book_get_size (sql).positions, ==, count);
}

static char *
write_repertoire (OfRepertoire *repertoire, OfColor color)
{
  g_autofree char *sgf = of_write_game (of_repertoire_get_lines (repertoire, color), OF_FORMAT_SGF);

  return g_strdup_printf ("%s %d due", sgf,
                          of_repertoire_count (repertoire, color, of_day_today ()).due);
}

void
monkey_data_check (OfContext *context)
{
  OfUserBook *book = of_context_get_book (context);
  g_autoptr (OfRepertoire) stored = of_repertoire_new (of_context_get_journal (context));

  while (of_user_book_get_task (book) != OF_BOOK_TASK_NONE)
    {
      of_user_book_stop (book);
      g_main_context_iteration (NULL, FALSE);
    }
  g_assert_true (of_database_run_sync (of_user_book_get_writer (book), OF_ACCESS_READ, check_book,
                                       NULL, NULL, NULL));
  for (OfColor color = OF_BLACK; color <= OF_WHITE; color++)
    {
      g_autofree char *shown = write_repertoire (of_context_get_repertoire (context), color);
      g_autofree char *found = write_repertoire (stored, color);

      g_assert_cmpstr (found, ==, shown);
    }
}
