/* Kills a program in the middle of a long change to the databases, after a random one of its writes
 * to them. Each store must then be as it was before or as it is after, and doing it all again must
 * give what an undisturbed run gives. OUTFLANK_KILLS sets the number of rounds. */

#include "of-backup.h"
#include "of-book-file.h"
#include "of-book-node.h"
#include "of-play-store.h"
#include "of-read.h"
#include "playing.h"

#include <signal.h>
#include <sqlite3.h>
#include <stdio.h>
#include <unistd.h>

#define BACKUP "backup"
#define BOOK "book.egbk3"

enum
{
  BOOK_POSITIONS = 2000,
};

static char *this_program;

/* The programs. Each works in its current folder. */

static int writes;
static int last_write;

static ssize_t
write_and_count (int file, const void *data, size_t size, off_t offset)
{
  ssize_t written = pwrite (file, data, size, offset);

  if (g_atomic_int_add (&writes, 1) + 1 == last_write)
    g_assert_no_errno (raise (SIGKILL));
  return written;
}

/* SQLite has whichever of the two it was built for. */
static void
count_writes (void)
{
  sqlite3_vfs *system = sqlite3_vfs_find (NULL);

  system->xSetSystemCall (system, "pwrite", (sqlite3_syscall_ptr) write_and_count);
  system->xSetSystemCall (system, "pwrite64", (sqlite3_syscall_ptr) write_and_count);
}

/* Leaves out what depends on chance, the time or the run. */
static void
add_rows (OfSql *sql, gpointer checksum)
{
  g_autoptr (OfRows) queries = of_sql_query (
      sql,
      "SELECT 'SELECT ' || group_concat('quote([' || c.name || '])', ' || ') || ' FROM ' || t.name "
      "|| ' ORDER BY 1' FROM sqlite_master AS t, pragma_table_info(t.name) AS c WHERE t.type = "
      "'table' AND t.name NOT IN ('journal_marks', 'study_parts') AND "
      "c.name NOT IN ('seed', 'identity', 'saved') GROUP BY t.name",
      "");

  while (of_rows_next (queries))
    {
      g_autoptr (OfRows) rows = of_sql_query (sql, of_rows_text (queries, 0), "");

      while (of_rows_next (rows))
        g_checksum_update (checksum, (const guchar *) of_rows_text (rows, 0), -1);
    }
}

static void
print_database (const char *name, OfDatabase *database)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);

  g_assert_true (of_database_run_sync (database, OF_ACCESS_READ, add_rows, checksum, NULL, NULL));
  g_print ("%s %s\n", name, g_checksum_get_string (checksum));
}

/* What a launch finds: a line for each store. */
static void
describe (OfContext *context)
{
  GSettings *settings = of_context_get_settings (context);
  g_autofree char *game = g_settings_get_string (settings, "game");
  g_autofree char *theme = g_settings_get_string (settings, "board-theme");

  g_print ("settings %s %u %u\n", theme, of_tally_count (of_tally_load (settings, FALSE)),
           g_str_hash (game));
  print_database ("personal", of_journal_get_database (of_context_get_journal (context)));
  print_database ("imported", of_library_get_database (of_context_get_library (context), 1));
  print_database ("book", of_user_book_get_reader (of_context_get_book (context)));
  g_print ("study %u\n", g_str_hash (of_study_get_text (of_context_get_study (context))));
}

static void
on_backup_ended (GObject *context, GAsyncResult *result, gpointer ended)
{
  g_assert_true (of_backup_finish (result, NULL, NULL));
  *(gboolean *) ended = TRUE;
}

static void
restore (OfContext *context)
{
  gboolean ended = FALSE;

  of_backup_restore_async (context, "../" BACKUP, on_backup_ended, &ended);
  RUN_UNTIL (ended);
}

static void
import_book (OfContext *context)
{
  of_user_book_import (of_context_get_book (context), "../" BOOK);
  RUN_UNTIL (of_user_book_get_task (of_context_get_book (context)) == OF_BOOK_TASK_NONE);
}

static void
fill (OfContext *context, const char *moves)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func ((GDestroyNotify) of_game_unref);

  g_ptr_array_add (games, of_read_stored (moves, NULL));
  of_repertoire_add_game (of_context_get_repertoire (context), games->pdata[0], OF_BLACK);
  of_user_book_add_games (of_context_get_book (context), games);
  RUN_UNTIL (of_user_book_get_task (of_context_get_book (context)) == OF_BOOK_TASK_NONE);
}

static void
add_lines (OfContext *context)
{
  fill (context, "f5d6c3");
}

static void
back_up (OfContext *context)
{
  gboolean ended = FALSE;

  fill (context, "f5f6e6f4");
  of_tally_save (of_context_get_settings (context), FALSE, (OfTally){ { 7, 7 }, 7 });
  of_backup_write_async (context, "../" BACKUP, on_backup_ended, &ended);
  RUN_UNTIL (ended);
}

/* It is killed after write number `last`. For -1 it prints how many there were. */
static int
be_a_program (const char *job, const char *last)
{
  static const struct
  {
    const char *name;
    void (*run) (OfContext *context);
  } jobs[] = {
    { "describe", describe },   { "restore", restore }, { "import", import_book },
    { "add-lines", add_lines }, { "back-up", back_up },
  };

  last_write = (int) g_ascii_strtoll (last, NULL, 10);
  count_writes ();

  g_autoptr (OfContext) context = of_context_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (jobs); i++)
    if (g_str_equal (job, jobs[i].name))
      jobs[i].run (context);
  of_context_close (context);
  if (last_write < 0)
    g_print ("writes %d", g_atomic_int_get (&writes));
  g_assert_cmpint (fflush (stdout), ==, 0);
  _exit (0);
}

/* The test. */

/* What the program printed, or NULL if it was killed. */
static char *
run (const char *folder, const char *job, int last)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_autofree char *path = g_canonicalize_filename (folder, NULL);
  g_autofree char *number = g_strdup_printf ("%d", last);
  g_autofree char *output = NULL;

  g_mkdir_with_parents (path, 0700);
  g_subprocess_launcher_set_cwd (launcher, path);
  g_subprocess_launcher_setenv (launcher, "GSETTINGS_BACKEND", "keyfile", TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_CONFIG_HOME", path, TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", path, TRUE);
  g_subprocess_launcher_setenv (launcher, "ASAN_OPTIONS", "fast_unwind_on_malloc=1", TRUE);

  g_autoptr (GSubprocess) program =
      g_subprocess_launcher_spawn (launcher, NULL, this_program, "--job", job, number, NULL);

  g_assert_true (g_subprocess_communicate_utf8 (program, NULL, NULL, &output, NULL, NULL));
  if (g_subprocess_get_if_signaled (program) && g_subprocess_get_term_sig (program) == SIGKILL)
    return NULL;
  g_assert_true (g_subprocess_get_successful (program));
  return g_steal_pointer (&output);
}

static void
shell (const char *script, const char *argument)
{
  g_autoptr (GSubprocess) sh =
      g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "sh", "-ec", script, "sh", argument, NULL);

  g_assert_true (g_subprocess_wait_check (sh, NULL, NULL));
}

/* The folder "before" gets all that version 0.1 left. */
static void
set_up (void)
{
  g_autofree char *stored = g_test_build_filename (G_TEST_DIST, "model/stored/0.1-killed", NULL);

  g_mkdir_with_parents (g_get_home_dir (), 0700);
  g_assert_no_errno (chdir (g_get_home_dir ()));
  shell ("mkdir -p before/glib-2.0/settings; cp -R \"$1\" before/outflank; chmod -R u+w before;"
         "mv before/outflank/keyfile before/glib-2.0/settings",
         stored);
}

static void
start_again (void)
{
  shell ("rm -rf now; cp -R before now", NULL);
}

static void
assert_each_line_is_of (const char *found, const char *before, const char *after)
{
  g_auto (GStrv) lines = g_strsplit (found, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    if (strstr (before, *line) == NULL && strstr (after, *line) == NULL)
      g_error ("Found “%s”, which is neither of\n%snor of\n%s", *line, before, after);
}

/* `check`, unless NULL, is called after each round. */
static void
kill_midway (const char *job, void (*check) (void))
{
  const char *wanted = g_getenv ("OUTFLANK_KILLS");
  int kills = wanted != NULL ? (int) g_ascii_strtoll (wanted, NULL, 10) : 8;
  g_autoptr (GRand) rand = g_rand_new_with_seed (18);
  gboolean changes = !g_str_equal (job, "describe");
  int killed = 0;

  start_again ();
  g_autofree char *before = run ("now", "describe", 0);
  start_again ();
  g_autofree char *count = run ("now", job, -1);
  g_autofree char *after = run ("now", "describe", 0);
  int total = (int) g_ascii_strtoll (strrchr (count, ' '), NULL, 10);

  g_assert_cmpint (g_str_equal (before, after), ==, !changes);
  for (int i = 0; i < kills; i++)
    {
      /* One in each stretch of the run. */
      int last = 1 + (int) ((i + g_rand_double (rand)) * total / kills);

      g_test_message ("write %d of %d", last, total);
      start_again ();

      g_autofree char *spared = run ("now", job, last);
      g_autofree char *found = run ("now", "describe", 0);

      killed += spared == NULL;
      assert_each_line_is_of (found, before, after);
      if (changes)
        {
          g_free (run ("now", job, 0));
          g_free (found);
          found = run ("now", "describe", 0);
        }
      g_assert_cmpstr (found, ==, after);
      if (check != NULL)
        check ();
    }
  g_assert_cmpint (killed, >, kills / 2);
}

static int
ask (const char *path, const char *question)
{
  sqlite3 *database;
  sqlite3_stmt *query;

  g_assert_cmpint (sqlite3_open_v2 (path, &database, SQLITE_OPEN_READONLY, NULL), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_prepare_v2 (database, question, -1, &query, NULL), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_step (query), ==, SQLITE_ROW);

  int answer = sqlite3_column_int (query, 0);

  sqlite3_finalize (query);
  sqlite3_close (database);
  return answer;
}

/* It has six games and a study. */
static void
assert_old_file_is_kept (void)
{
  g_assert_cmpint (ask ("now/outflank/personal-version-1.db", "PRAGMA user_version"), ==, 1);
  g_assert_cmpint (ask ("now/outflank/personal-version-1.db", "SELECT count(*) FROM records"), >=,
                   7);
}

static void
test_migration (void)
{
  set_up ();
  kill_midway ("describe", assert_old_file_is_kept);
}

static void
test_restore (void)
{
  set_up ();
  g_free (run ("before", "add-lines", 0));
  g_free (run ("elsewhere", "back-up", 0));
  kill_midway ("restore", NULL);
}

static void
write_book (void)
{
  g_autoptr (OfBookWriter) writer = of_book_writer_new (BOOK, OF_BOOK_FORMAT_EGAROUCID, NULL);
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (of_book_key_hash, of_book_key_equal, g_free, NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (18);

  while (g_hash_table_size (seen) < BOOK_POSITIONS)
    for (OfBoard board = of_position_start ().board;
         of_set_count (of_board_empties (board)) > 50 && of_board_moves (board) != 0;
         board = of_board_play (board, random_move (rand, board)))
      {
        OfBookKey key = of_book_key (board, NULL);
        OfFileValue value = { TRUE, FALSE, 100 * g_rand_int_range (rand, -9, 9), 20 };

        if (g_hash_table_add (seen, g_memdup2 (&key, sizeof key)))
          g_assert_true (of_book_writer_add (writer, &(OfFilePosition){ board, value }, NULL));
      }
  g_assert_true (of_book_writer_finish (writer, NULL));
}

static void
test_book_import (void)
{
  set_up ();
  g_free (run ("before", "add-lines", 0));
  write_book ();
  kill_midway ("import", NULL);
}

int
main (int argc, char **argv)
{
  if (argc == 4 && g_str_equal (argv[1], "--job"))
    return be_a_program (argv[2], argv[3]);

  g_autofree char *path = g_canonicalize_filename (argv[0], NULL);

  this_program = path;
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/crash-midway/migration", test_migration);
  g_test_add_func ("/crash-midway/restore", test_restore);
  g_test_add_func ("/crash-midway/book-import", test_book_import);
  return g_test_run ();
}
