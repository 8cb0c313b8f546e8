/* The book as the window uses it. */

#include "of-backup.h"
#include "of-book-file.h"
#include "of-book-tasks.h"
#include "of-kept.h"
#include "of-read.h"
#include "playing.h"

#include <glib/gstdio.h>

#define test_book() of_context_get_book (test_context ())
#define TIGER "f5d6c3d3c4"
#define ODD "f5f4e3d2e2f2" /* beyond the built-in book */

static OfBookOutcome outcome;

static void
on_finished (OfUserBook *book, const OfBookOutcome *finished)
{
  of_book_outcome_clear (&outcome);
  outcome = *finished;
  outcome.notice = g_strdup (finished->notice);
  outcome.error = finished->error != NULL ? g_error_copy (finished->error) : NULL;
}

static const OfBookOutcome *
finish (void)
{
  gulong handler = g_signal_connect (test_book (), "finished", G_CALLBACK (on_finished), NULL);

  g_assert_cmpint (of_user_book_get_task (test_book ()), !=, OF_BOOK_TASK_NONE);
  RUN_UNTIL (of_user_book_get_task (test_book ()) == OF_BOOK_TASK_NONE);
  g_signal_handler_disconnect (test_book (), handler);
  return &outcome;
}

static int
number_of (const char *property)
{
  int number;

  g_object_get (test_book (), property, &number, NULL);
  return number;
}

static const OfBookOutcome *
add (const char *lines)
{
  g_autoptr (OfReading) reading = of_read_text (lines, NULL, NULL);

  of_user_book_add_games (test_book (), reading->games);
  return finish ();
}

static void
keep_moves (const OfBookMoves *moves, gpointer kept)
{
  *(OfBookMoves *) kept = *moves;
}

static const OfBookMoves *
look_up (OfPosition position, OfScoring scoring)
{
  static OfBookMoves moves;

  moves.count = -1;
  of_user_book_look_up (test_book (), position.board, scoring, NULL, keep_moves, &moves);
  RUN_UNTIL (moves.count >= 0);
  return &moves;
}

#define moves_after(line) look_up (position_after (line), OF_SCORING_WINNER)

static gboolean
has_move (const char *line, const char *move)
{
  const OfBookMoves *moves = moves_after (line);

  for (int i = 0; i < moves->count; i++)
    if (moves->moves[i].move == of_square_parse (move))
      return moves->moves[i].in_book;
  return FALSE;
}

static char *
path_of (const char *name)
{
  char *path = g_build_filename (g_get_user_data_dir (), name, NULL);

  g_mkdir_with_parents (g_get_user_data_dir (), 0700);
  g_test_queue_free (path);
  return path;
}

static void
test_nothing_is_opened_at_launch (void)
{
  test_context ();
  quit ();
  g_assert_false (g_file_test (path_of ("outflank/book.db"), G_FILE_TEST_EXISTS));
}

static void
test_lines_merge (void)
{
  g_assert_cmpuint (add (TIGER "\n" BLACK_STUCK "e3")->added, ==, 6 + 9 - 1);
  g_assert_cmpint (number_of ("revision"), >, 0);

  /* The Tiger, turned. */
  g_assert_cmpuint (add ("d3c5f6f5e6")->added, ==, 0);
  g_assert_cmpuint (outcome.known, ==, 6);
  g_assert_true (has_move ("d3c5", "f6"));
  g_assert_cmpint (moves_after (BLACK_STUCK)->moves[0].move, ==, OF_PASS);

  /* Both orders lead to one position, so the second need not be given in full. */
  add ("f5d6c4d3");
  g_assert_true (has_move ("f5d6c4d3", "c3"));
}

static void
keep_growth (const OfGrowth *growth, gpointer kept)
{
  *(OfGrowth *) kept = growth != NULL ? *growth : (OfGrowth){ 0 };
}

static OfGrowth
unfinished (void)
{
  OfGrowth growth = { .seconds = -1 };

  of_user_book_find_unfinished (test_book (), NULL, keep_growth, &growth);
  RUN_UNTIL (growth.seconds >= 0);
  return growth;
}

static void
test_growing_proves_an_ending (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int i = 0; i < 2; i++)
    {
      OfPosition position = random_position (rand, 9);
      OfScoring scoring = i % 2;

      of_user_book_grow (test_book (), &(OfGrowth){ position, scoring, 3600, 2 });
      g_assert_nonnull (finish ()->notice);

      const OfBookMoves *moves = look_up (position, scoring);

      g_assert_cmpfloat (moves->moves[0].value, ==, reference_solve (position.board, scoring));
      g_assert_true (moves->moves[0].exact);
      g_assert_cmpfloat (unfinished ().seconds, ==, 0);
    }
}

static void
test_growing_resumes (void)
{
  OfGrowth growth = { position_after (ODD), OF_SCORING_DISCS, 3600, 4 };

  of_user_book_grow (test_book (), &growth);
  RUN_UNTIL (number_of ("added") >= 5);
  quit ();

  OfGrowth left = unfinished ();

  g_assert_true (of_position_equal (left.position, growth.position));
  g_assert_cmpint (left.scoring, ==, OF_SCORING_DISCS);
  g_assert_cmpint (left.depth, ==, 4);
  g_assert_cmpfloat (left.seconds, >, 0);
  g_assert_true (moves_after (ODD)->in_book);

  of_user_book_stop (test_book ());
  of_database_flush (of_user_book_get_writer (test_book ()));
  g_assert_cmpfloat (unfinished ().seconds, ==, 0);

  /* Another task goes first. */
  g_autoptr (OfReading) reading = of_read_text ("f5f6", NULL, NULL);

  of_user_book_grow (test_book (), &left);
  of_user_book_add_games (test_book (), reading->games);
  g_assert_cmpint (number_of ("task"), ==, OF_BOOK_TASK_ADD);
  RUN_UNTIL (number_of ("task") == OF_BOOK_TASK_GROW && number_of ("added") > 0);
  g_assert_true (has_move ("f5", "f6"));
  of_user_book_stop (test_book ());
  g_assert_no_error (finish ()->error);
  g_assert_cmpuint (outcome.added, >, 0);
  g_assert_cmpfloat (unfinished ().seconds, ==, 0);
}

/* No search would find this: that the last legal move wins by 33. */
static void
keep_value (OfSql *sql, gpointer line)
{
  OfSymmetry way;
  OfBoard board = position_after (line).board;
  OfSquareSet moves = of_board_moves (board);
  OfKnown known = { { of_board_canonical (board, &way), OF_SCORING_WINNER },
                    { 33 * OF_DISC, 30, .origin = of_origin_of_engine () } };

  known.line =
      (OfLine){ 1, { of_square_transform (of_set_nth (moves, of_set_count (moves) - 1), way) } };
  of_kept_write (sql, &known);
}

static void
test_kept_values_are_used (void)
{
  OfDatabase *writer = of_user_book_get_writer (test_book ());

  of_database_run_sync (writer, OF_ACCESS_WRITE, keep_value, (gpointer) (ODD "e1"), NULL, NULL);
  of_database_run_sync (writer, OF_ACCESS_WRITE, keep_value, (gpointer) (ODD "c4"), NULL, NULL);
  add (ODD "e1");
  g_assert_cmpfloat (moves_after (ODD "e1")->moves[0].value, ==, 33);
  g_assert_cmpint (moves_after (ODD "e1")->moves[0].move, ==, of_square_parse ("f6"));

  of_user_book_grow (test_book (),
                     &(OfGrowth){ position_after (ODD "c4"), OF_SCORING_WINNER, 3600, 2 });
  RUN_UNTIL (number_of ("added") > 0);
  g_assert_cmpint (moves_after (ODD "c4")->moves[0].depth, ==, 30);
}

static void
note_done (gpointer data, const GError *error, gpointer done)
{
  *(gboolean *) done = TRUE;
}

static void
do_nothing (OfSearcher *searcher, const atomic_bool *stop, gpointer data)
{
}

static void
wait_to_be_stopped (OfSearcher *searcher, const atomic_bool *stop, gpointer data)
{
  while (!*stop)
    g_usleep (1000);
}

static void
test_growing_gives_way (void)
{
  OfWorker *worker = of_context_get_worker (test_context ());
  gboolean done = FALSE;

  /* This search would take years. */
  of_user_book_grow (test_book (),
                     &(OfGrowth){ position_after (ODD), OF_SCORING_WINNER, 3600, 50 });
  RUN_UNTIL (!of_worker_is_idle (worker));

  g_autoptr (OfJob) review =
      of_worker_run (worker, OF_URGENCY_BATCH, do_nothing, NULL, NULL, note_done, &done);

  RUN_UNTIL (done);
  of_user_book_stop (test_book ());
  g_assert_cmpuint (finish ()->added, ==, 0);

  /* But an analysis does not hold it up for ever. */
  g_autoptr (OfJob) analysis = of_worker_run (worker, OF_URGENCY_OPEN_ENDED, wait_to_be_stopped,
                                              NULL, NULL, note_done, &done);

  of_user_book_grow (test_book (), &(OfGrowth){ position_after (ODD), OF_SCORING_WINNER, 3600, 2 });
  RUN_UNTIL (number_of ("added") > 0);
}

static void
keep_holes (const GArray *holes, gpointer kept)
{
  *(GArray **) kept = g_array_copy ((GArray *) holes);
}

/* All zero if `line` is no hole. */
static OfBookHole
find_hole (const char *line)
{
  g_autoptr (GArray) holes = NULL;
  OfBookKey wanted = of_book_key (position_after (line).board, NULL);

  of_user_book_find_holes (test_book (), of_position_start (), NULL, keep_holes, &holes);
  RUN_UNTIL (holes != NULL);
  for (guint i = 0; i < holes->len; i++)
    {
      OfBookHole hole = g_array_index (holes, OfBookHole, i);
      OfPosition position = of_position_start ();

      for (int ply = 0; ply < hole.line.length; ply++)
        position = of_position_play (position, hole.line.moves[ply]);

      OfBookKey key = of_book_key (position.board, NULL);

      if (of_book_key_equal (&key, &wanted))
        return hole;
    }
  return (OfBookHole){ 0 };
}

static void
keep_ids (const OfFindings *findings, const GError *error, gpointer kept)
{
  *(GArray **) kept = g_array_copy (findings->games);
}

static void
test_holes (void)
{
  const char *path = path_of ("games.txt");
  g_autoptr (GArray) games = NULL;

  add ("f5d6");
  g_assert_true (find_hole ("f5f6").is_good);
  g_assert_cmpint (find_hole ("f5f4").line.length, ==, 0);
  g_assert_cmpint (find_hole ("f5d6").line.length, ==, 0);

  /* The Parallel is poor, but here it is played. */
  g_file_set_contents (path, "f5f4e3f6\nf5f4c3c4\nd3e3f4c3\nf5d6c3d3\n", -1, NULL);
  of_library_import (test_library (), (const char *[]){ path, NULL });
  RUN_UNTIL (!of_library_is_importing (test_library ()));
  g_assert_cmpuint (find_hole ("f5f4").games, ==, 3);
  g_assert_false (find_hole ("f5f4").is_good);

  of_user_book_grow (test_book (), &(OfGrowth){ of_position_start (), OF_SCORING_WINNER, 3600, 4 });
  RUN_UNTIL (number_of ("added") >= 6);
  of_user_book_stop (test_book ());
  finish ();
  g_assert_true (has_move ("f5", "f4"));
  g_assert_cmpint (find_hole ("f5f4").line.length, ==, 0);

  of_library_find (test_library (), &(OfQuery){ OF_SHELF_IMPORTED }, NULL, keep_ids, &games);
  RUN_UNTIL (games != NULL);
  of_user_book_add_from_library (test_book (), games, 3);
  g_assert_no_error (finish ()->error);
  g_assert_true (has_move ("f5f4", "c3"));
  g_assert_false (has_move ("f5f4c3", "c4"));
}

/* ODD, and two positions below it. */
static const char *
write_edax_book (const char *name, int discs, int depth)
{
  static const char *const lines[] = { ODD, ODD "e1", ODD "e1f6" };
  g_autoptr (OfBookWriter) writer = of_book_writer_new (path_of (name), OF_BOOK_FORMAT_EDAX, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      OfBoard board = position_after (lines[i]).board;
      OfFileValue value = { TRUE, FALSE, 100 * (i % 2 == 0 ? discs : -discs), depth };
      OfFilePosition position = {
        board, value,
        of_set_nth (of_board_moves (board), of_set_count (of_board_moves (board)) - 2), value
      };

      if (i + 1 < G_N_ELEMENTS (lines))
        {
          position.leaf_value.centidiscs = -4000;
          position.links[position.link_count++] =
              (OfFileLink){ of_square_parse (lines[i + 1] + strlen (lines[i])), value };
        }
      g_assert_true (of_book_writer_add (writer, &position, NULL));
    }
  g_assert_true (of_book_writer_finish (writer, NULL));
  return path_of (name);
}

static const OfBookOutcome *
import (const char *path)
{
  of_user_book_import (test_book (), path);
  return finish ();
}

static void
test_import (void)
{
  const char *damaged = write_edax_book ("damaged.dat", 20, 24);

  add (ODD);
  g_assert_no_errno (truncate (damaged, 150));
  g_assert_nonnull (import (damaged)->error);
  g_assert_false (has_move (ODD, "e1"));

  g_assert_cmpuint (import (write_edax_book ("deep.dat", 12, 18))->added, ==, 2);
  g_assert_cmpuint (outcome.known, ==, 1);
  g_assert_cmpuint (import (write_edax_book ("shallow.dat", -6, 14))->known, ==, 3);
  g_assert_cmpuint (outcome.deepened, ==, 0);
  add (ODD "e1f6");
  g_assert_cmpfloat (moves_after (ODD)->moves[0].value, ==, 12);
  g_assert_cmpstr (moves_after (ODD)->moves[0].source, ==, "Edax (deep.dat)");

  g_autofree char *told = of_book_outcome_describe (import (write_edax_book ("deeper.dat", 4, 21)));

  g_assert_cmpstr (told, ==, "Added 0 positions to the book. Replaced the values of 3 positions.");
  g_assert_cmpuint (import (path_of ("deeper.dat"))->deepened, ==, 0);
  g_assert_cmpfloat (moves_after (ODD)->moves[0].value, ==, 4);
  g_assert_cmpstr (moves_after (ODD)->moves[0].source, ==, "Edax (deeper.dat)");

  /* Shallow growing adds to it, and leaves its values alone. */
  of_user_book_grow (test_book (),
                     &(OfGrowth){ position_after (ODD "e1f6"), OF_SCORING_WINNER, 3600, 2 });
  RUN_UNTIL (moves_after (ODD "e1f6")->count > 1);
  g_assert_cmpfloat (moves_after (ODD)->moves[0].value, ==, 4);
}

static void
hold_lock (OfSql *sql, gpointer queues)
{
  g_async_queue_push (((GAsyncQueue **) queues)[0], queues);
  g_async_queue_pop (((GAsyncQueue **) queues)[1]);
}

static void
test_beside_another_program (void)
{
  g_autoptr (OfDatabase) other = of_database_new (OF_DATABASE_BOOK, NULL);
  g_autoptr (GAsyncQueue) locked = g_async_queue_new ();
  g_autoptr (GAsyncQueue) released = g_async_queue_new ();
  GAsyncQueue *queues[] = { locked, released };
  OfBookWork work = { other };

  /* While that writes, look-ups are answered, and a task that waits can be stopped. */
  add (TIGER);
  of_database_run (other, OF_ACCESS_WRITE, hold_lock, queues, NULL, NULL, NULL, NULL);
  g_async_queue_pop (locked);
  of_user_book_import (test_book (), write_edax_book ("book.dat", 2, 18));
  g_assert_true (has_move ("f5", "d6"));
  of_user_book_stop (test_book ());
  finish ();
  g_assert_error (outcome.error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_async_queue_push (released, queues);
  g_assert_false (has_move (ODD, "e1"));

  int revision = number_of ("revision");

  of_book_import (&work, path_of ("book.dat"));
  of_book_announce_change (other);
  RUN_UNTIL (number_of ("revision") > revision);
  g_assert_true (has_move (ODD, "e1"));
}

/* The lock is held throughout, so a quit that waited for it would take the whole minute. */
static void
test_quitting_does_not_wait (void)
{
  g_autoptr (OfDatabase) other = of_database_new (OF_DATABASE_BOOK, NULL);
  g_autoptr (GAsyncQueue) locked = g_async_queue_new ();
  g_autoptr (GAsyncQueue) released = g_async_queue_new ();
  GAsyncQueue *queues[] = { locked, released };
  g_autoptr (OfReading) reading = of_read_text (ODD, NULL, NULL);

  add (TIGER);
  of_database_run (other, OF_ACCESS_WRITE, hold_lock, queues, NULL, NULL, NULL, NULL);
  g_async_queue_pop (locked);
  of_database_run (of_user_book_get_writer (test_book ()), OF_ACCESS_WRITE, keep_value,
                   (gpointer) ODD, NULL, NULL, NULL, NULL);
  of_user_book_add_games (test_book (), reading->games);

  gint64 began = g_get_monotonic_time ();

  quit ();
  g_assert_cmpint (g_get_monotonic_time () - began, <, 50 * G_TIME_SPAN_SECOND);
  g_async_queue_push (released, queues);
  g_assert_cmpuint (finish ()->added, ==, 5);
  g_assert_true (moves_after (ODD)->in_book);
  quit ();
  g_assert_cmpint (of_user_book_get_task (test_book ()), ==, OF_BOOK_TASK_NONE);
}

static void
keep_left_out (GObject *context, GAsyncResult *result, gpointer kept)
{
  g_autoptr (GError) error = NULL;

  of_backup_finish (result, NULL, &error);
  g_assert_no_error (error);
  *(char **) kept = g_strconcat ("", of_backup_get_left_out (result), NULL);
}

static char *
back_up (const char *name, gboolean restoring)
{
  char *left_out = NULL;

  (restoring ? of_backup_restore_async : of_backup_write_async) (test_context (), path_of (name),
                                                                 keep_left_out, &left_out);
  RUN_UNTIL (left_out != NULL);
  g_test_queue_free (left_out);
  return left_out;
}

static char *
describe_lines (void)
{
  char *text = NULL;

  of_user_book_export (test_book (), path_of ("lines.sgf"));
  g_assert_no_error (finish ()->error);
  g_assert_true (g_file_get_contents (path_of ("lines.sgf"), &text, NULL, NULL));
  g_test_queue_free (text);
  return text;
}

static void
test_removal_is_undone (void)
{
  add (TIGER "\n" WIPE_OUT "\n" ODD);
  import (write_edax_book ("deep.dat", 12, 18));

  const char *whole = describe_lines ();

  of_user_book_remove (test_book (), position_after ("f5f4").board, FALSE);
  g_assert_cmpuint (finish ()->removed, >, 6);
  g_assert_false (has_move ("f5", "f4"));
  of_user_book_remove (test_book (), position_after (ODD).board, FALSE);
  g_assert_cmpuint (finish ()->removed, ==, 0);
  of_user_book_undo_removal (test_book ());
  g_assert_no_error (finish ()->error);
  g_assert_false (of_user_book_can_undo_removal (test_book ()));
  g_assert_cmpstr (describe_lines (), ==, whole);
  g_assert_nonnull (strstr (back_up ("mixed", FALSE), "2 imported positions"));

  of_user_book_remove (test_book (), position_after ("f5f4").board, TRUE);
  g_assert_cmpuint (finish ()->removed, >, 6);
  g_assert_false (of_user_book_can_undo_removal (test_book ()));
}

static void
test_backup (void)
{
  add (TIGER "\n" WIPE_OUT "\n" ODD);
  g_assert_cmpstr (back_up ("own", FALSE), ==, "");

  const char *own = describe_lines ();

  import (write_edax_book ("deep.dat", 12, 18));
  g_assert_nonnull (strstr (back_up ("mixed", FALSE), "2 imported positions"));

  const char *mixed = describe_lines ();

  back_up ("mixed", TRUE);
  back_up ("own", TRUE);
  g_assert_cmpstr (describe_lines (), ==, mixed);

  quit ();
  g_assert_no_errno (g_remove (path_of ("outflank/book.db")));
  back_up ("own", TRUE);
  g_assert_cmpstr (describe_lines (), ==, own);

  quit ();
  g_file_set_contents (path_of ("outflank/book.db"), "not a database", -1, NULL);
  g_assert_nonnull (strstr (back_up ("damaged", FALSE),
                            "The opening book is left out. The opening book is damaged."));
  back_up ("mixed", TRUE);
  g_assert_cmpfloat (moves_after (ODD)->moves[0].value, ==, 12);
  g_assert_cmpstr (moves_after (ODD)->moves[0].source, ==, "Edax (deep.dat)");
  import (path_of ("deep.dat"));
  g_assert_cmpstr (describe_lines (), ==, mixed);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/book/nothing-is-opened-at-launch", test_nothing_is_opened_at_launch);
  g_test_add_func ("/book/lines-merge", test_lines_merge);
  g_test_add_func ("/book/growing-proves-an-ending", test_growing_proves_an_ending);
  g_test_add_func ("/book/growing-resumes", test_growing_resumes);
  g_test_add_func ("/book/growing-gives-way", test_growing_gives_way);
  g_test_add_func ("/book/kept-values-are-used", test_kept_values_are_used);
  g_test_add_func ("/book/holes", test_holes);
  g_test_add_func ("/book/import", test_import);
  g_test_add_func ("/book/beside-another-program", test_beside_another_program);
  g_test_add_func ("/book/removal-is-undone", test_removal_is_undone);
  g_test_add_func ("/book/quitting-does-not-wait", test_quitting_does_not_wait);
  g_test_add_func ("/book/backup", test_backup);

  int status = g_test_run ();

  of_book_outcome_clear (&outcome);
  return status;
}
