/* Times the player's book: the import of a generated Edax book into a temporary folder, then
 * look-ups and single new values. */

#include "of-book-file.h"
#include "of-book-moves.h"
#include "of-book-tasks.h"
#include "of-clock.h"
#include "of-lab.h"
#include "of-random.h"

#include <glib/gstdio.h>
#include <stdio.h>

enum
{
  FULL_LAYERS = 20, /* after the first moves, where each has three times as many positions */
  FILE_DEPTH = 12,
  LOOK_UPS = 2000,
  RANDOM_VALUES = 200,
  TOP_VALUES = 10,
};

static int positions = 5 * 1000 * 1000;

static OfFileValue
random_value (OfRandom *random, int least, int most)
{
  return (OfFileValue){ TRUE, FALSE,
                        100 * (least + (int) of_random_below (random, most - least + 1)),
                        FILE_DEPTH };
}

/* Links `count` of the position's moves, and makes the next one its leaf. */
static void
choose_moves (OfFilePosition *position, int count, OfRandom *random, GArray *next)
{
  OfSquareSet moves = of_board_moves (position->board);

  position->link_count = 0;
  position->leaf_value = (OfFileValue){ 0 };
  position->value = random_value (random, -8, 8);
  for (; moves != 0 && count > 0; count--)
    {
      OfSquare move = of_random_square (random, moves);
      OfBookKey key = of_book_key (of_board_play (position->board, move), NULL);

      if (of_board_moves (of_book_key_board (key)) == 0)
        continue;
      moves ^= of_set_of (move);
      position->links[position->link_count++] = (OfFileLink){ move, position->value };
      g_array_append_val (next, key);
    }
  if (moves == 0)
    return;
  position->leaf = of_random_square (random, moves);
  position->leaf_value =
      position->link_count > 0 ? random_value (random, -16, -8) : position->value;
}

/* One layer at a time, so that the peak of memory is the import's. `samples` gets OfBoard. */
static gboolean
generate (const char *path, GArray *samples, GError **error)
{
  g_autoptr (OfBookWriter) writer = of_book_writer_new (path, OF_BOOK_FORMAT_EDAX, error);
  g_autoptr (GArray) layer = g_array_new (FALSE, FALSE, sizeof (OfBookKey));
  OfBookKey start = of_book_key (of_position_start ().board, NULL);
  OfRandom random = { 1 };
  OfFilePosition position;

  if (writer == NULL)
    return FALSE;
  g_array_append_val (layer, start);
  for (int left = positions; layer->len > 0;)
    {
      g_autoptr (GArray) keys = g_steal_pointer (&layer);

      left -= (int) keys->len;
      layer = g_array_new (FALSE, FALSE, sizeof (OfBookKey));

      double links = MIN (3.5, (double) MIN (left, positions / FULL_LAYERS) / keys->len);

      for (guint i = 0; i < keys->len; i++)
        {
          double spread = keys->len < 100 ? 1 : 2 * of_random_fraction (&random);

          position.board = of_book_key_board (g_array_index (keys, OfBookKey, i));
          choose_moves (&position, (int) (links * spread + of_random_fraction (&random)), &random,
                        layer);
          if (of_random_below (&random, positions) < LOOK_UPS)
            g_array_append_val (samples, position.board);
          if (!of_book_writer_add (writer, &position, error))
            return FALSE;
        }
      of_book_keys_sort (layer);
    }
  return of_book_writer_finish (writer, error);
}

typedef struct
{
  OfDatabase *reader;
  OfDatabase *writer;
  OfBoard board;
  OfBookMoves moves;
  OfWorth worth;
  GArray *wall; /* of double, in seconds */
  GArray *cpu;
} Bench;

static void
read_moves (OfSql *sql, gpointer data)
{
  Bench *bench = data;

  of_book_read_moves (sql, bench->board, OF_SCORING_WINNER, &bench->moves);
}

static const OfBookMoves *
look_up (Bench *bench, OfBoard board)
{
  bench->board = board;
  of_database_run_sync (bench->reader, OF_ACCESS_READ, read_moves, bench, NULL, NULL);
  return &bench->moves;
}

static void
offer (OfSql *sql, gpointer data)
{
  Bench *bench = data;

  of_book_offer (sql, bench->board, bench->worth, OF_NO_SQUARE);
}

static void
store (Bench *bench, OfBoard board, OfWorth worth)
{
  bench->board = board;
  bench->worth = worth;
  of_database_run_sync (bench->writer, OF_ACCESS_WRITE, offer, bench, NULL, NULL);
}

static void
note_time (Bench *bench, OfTimes began)
{
  OfTimes taken = of_times_subtract (of_clock_read (RUSAGE_SELF), began);

  g_array_append_val (bench->wall, taken.wall);
  g_array_append_val (bench->cpu, taken.cpu);
}

/* Stores a value, and looks up the start. */
static void
time_new_value (Bench *bench, OfBoard board, int value, int depth)
{
  OfTimes began = of_clock_read (RUSAGE_SELF);

  store (bench, board, (OfWorth){ (gint16) value, depth, .origin = of_origin_of_engine () });
  look_up (bench, of_position_start ().board);
  note_time (bench, began);
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
print_times (const char *clock, GArray *times)
{
  g_array_sort (times, compare_times);
  if (times->len > 0)
    printf ("  %-4s median %.3f ms, 99%% %.3f ms, worst %.3f ms\n", clock,
            1000 * g_array_index (times, double, times->len / 2),
            1000 * g_array_index (times, double, times->len * 99 / 100),
            1000 * g_array_index (times, double, times->len - 1));
  g_array_set_size (times, 0);
}

static void
report (Bench *bench, const char *what)
{
  printf ("%u %s\n", bench->wall->len, what);
  print_times ("wall", bench->wall);
  print_times ("CPU", bench->cpu);
}

/* Makes one line the best for both sides, by proofs that the other moves lose. Returns its end. */
static OfBoard
force_line (Bench *bench, int *plies)
{
  OfBoard board = of_position_start ().board;

  for (*plies = 0;; ++*plies)
    {
      OfBookMoves moves = *look_up (bench, board);
      OfBoard next = board;

      for (int i = 0; i < moves.count; i++)
        {
          OfBoard after = of_board_canonical (of_board_play (board, moves.moves[i].move), NULL);

          if (!moves.moves[i].in_book || of_board_equal (after, next))
            continue;
          if (of_board_equal (next, board))
            next = after;
          else
            store (bench, after,
                   (OfWorth){ 30 * OF_DISC, .proofs = 1 << OF_SCORING_WINNER,
                              .origin = of_origin_of_engine () });
        }
      if (of_board_equal (next, board))
        return board;
      board = next;
    }
}

static void
time_values_that_reach_the_top (Bench *bench)
{
  int plies;
  OfBoard end = force_line (bench, &plies);
  int shown = 0;

  for (int i = 1; i <= TOP_VALUES; i++)
    {
      time_new_value (bench, end, i, FILE_DEPTH + i);
      shown += ABS (bench->moves.moves[0].worth.value) == i;
    }
  report (bench, "new values at the end of the best line");
  printf ("  %d showed at the start, %d moves above\n", shown, plies);
}

static void
time_use (Bench *bench, GArray *samples)
{
  OfRandom random = { 2 };

  for (guint i = 0; i < samples->len; i++)
    {
      OfBoard board = g_array_index (samples, OfBoard, of_random_below (&random, samples->len));
      OfTimes began = of_clock_read (RUSAGE_SELF);

      look_up (bench, board);
      note_time (bench, began);
    }
  report (bench, "look-ups, of which the first opens the file");
  time_values_that_reach_the_top (bench);
  for (guint i = 0; i < RANDOM_VALUES && samples->len > 0; i++)
    time_new_value (
        bench, g_array_index (samples, OfBoard, of_random_below (&random, samples->len)),
        (int) of_random_below (&random, 40 * OF_DISC) - 20 * OF_DISC, OF_SQUARE_COUNT - 1);
  report (bench, "new values at random positions");
}

static gboolean
measure (const char *folder, const char *path, GError **error)
{
  g_autoptr (OfDatabase) reader = of_database_new (OF_DATABASE_BOOK, folder);
  g_autoptr (OfDatabase) writer = of_database_new (OF_DATABASE_BOOK, folder);
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (OfBoard));
  g_autoptr (GArray) wall = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) cpu = g_array_new (FALSE, FALSE, sizeof (double));
  OfBookWork work = { writer };
  struct rusage usage;
  GStatBuf file = { 0 };

  if (!generate (path, samples, error))
    return FALSE;

  OfTimes began = of_clock_read (RUSAGE_SELF);

  of_book_import (&work, path);
  g_free (work.outcome.notice);
  if (work.outcome.error != NULL)
    {
      g_propagate_error (error, work.outcome.error);
      return FALSE;
    }

  OfTimes taken = of_times_subtract (of_clock_read (RUSAGE_SELF), began);

  getrusage (RUSAGE_SELF, &usage);
  g_stat (of_database_get_path (writer), &file);
  printf ("Imported %u positions in %.1f s (%.1f s of CPU), with %.0f MB of memory, into %.0f MB\n",
          work.outcome.added, taken.wall, taken.cpu, (double) usage.ru_maxrss * 1024 / 1e6,
          (double) file.st_size / 1e6);
  time_use (&(Bench){ reader, writer, .wall = wall, .cpu = cpu }, samples);
  return TRUE;
}

gboolean
of_lab_user_book (char **arguments, GError **error)
{
  static const GOptionEntry entries[] = {
    { "positions", 0, 0, G_OPTION_ARG_INT, &positions, "The size of the book (5000000)", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) operands = of_lab_parse (arguments, "", entries, 0, 0, error);

  if (operands == NULL ||
      !of_lab_require (positions >= 1000, "--positions is at least 1000", error))
    return FALSE;

  g_autofree char *folder = g_dir_make_tmp ("outflank-XXXXXX", error);

  if (folder == NULL)
    return FALSE;

  g_autofree char *source = g_build_filename (folder, "book.dat", NULL);
  g_autofree char *database = g_build_filename (folder, "book.db", NULL);
  gboolean done = measure (folder, source, error);

  g_remove (source);
  g_remove (database);
  g_rmdir (folder);
  return done;
}
