/* Times what someone at the analysis pane waits for: the first values of all moves, and the end of
 * a search that is no longer wanted. */

#include "of-lab.h"
#include "of-position.h"
#include "of-random.h"

/* In microseconds: when the depth is noted. The stop comes up to twice as long after that. */
#define GLANCE 100000

typedef struct
{
  OfSearcher *searcher;
  OfBoard board;
  atomic_bool stop;
  gint64 start;
  gint64 first_values;
  gint64 end;
  int depth_at_glance;
} Trial;

static void
note_progress (const OfSearchReport *report, void *user_data)
{
  Trial *trial = user_data;
  gint64 now = g_get_monotonic_time ();

  if (trial->first_values == 0)
    trial->first_values = now;
  if (now <= trial->start + GLANCE)
    trial->depth_at_glance = report->depth;
}

static gpointer
analyze (gpointer data)
{
  Trial *trial = data;
  OfSearchRequest request = {
    .board = trial->board,
    .scoring = OF_SCORING_WINNER,
    .ranked = OF_SQUARE_COUNT,
    .stop = &trial->stop,
    .progress = note_progress,
    .user_data = trial,
  };
  OfSearchReport report;

  of_searcher_search (trial->searcher, &request, &report);
  trial->end = g_get_monotonic_time ();
  return NULL;
}

static OfBoard
random_board (OfRandom *random, int empties)
{
  OfBoard board = of_position_start ().board;

  while (of_board_moves (board) == 0 || of_board_empty_count (board) > empties)
    board = of_board_moves (board) == 0
                ? of_position_start ().board
                : of_board_play (board, of_random_square (random, of_board_moves (board)));
  return board;
}

static void
record (GArray *figures, double figure)
{
  g_array_append_val (figures, figure);
}

static int
compare_figures (gconstpointer a, gconstpointer b)
{
  double first = *(const double *) a;
  double second = *(const double *) b;

  return (first > second) - (first < second);
}

static void
print_figures (const char *name, GArray *figures)
{
  if (figures->len == 0)
    return;
  g_array_sort (figures, compare_figures);
  g_print ("%-18s %8u %8.2f %8.2f %8.2f\n", name, figures->len, g_array_index (figures, double, 0),
           g_array_index (figures, double, figures->len / 2),
           g_array_index (figures, double, figures->len - 1));
}

gboolean
of_lab_latency (char **arguments, GError **error)
{
  g_autofree char *weights = NULL;
  int count = 100;
  int threads = 0;
  int seed = 1;
  const GOptionEntry entries[] = {
    { "weights", 0, 0, G_OPTION_ARG_FILENAME, &weights, "Search with these weights", "FILE" },
    { "count", 0, 0, G_OPTION_ARG_INT, &count, "Random boards, of 22 to 58 empties (100)", "N" },
    { "threads", 0, 0, G_OPTION_ARG_INT, &threads, "Threads (one per core)", "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Seed (1)", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) none = of_lab_parse (arguments, "", entries, 0, 0, error);

  if (none == NULL || !of_lab_require (count >= 1, "--count starts at 1", error))
    return FALSE;

  gint64 start = g_get_monotonic_time ();
  g_autoptr (OfSearcher) searcher = of_lab_searcher_new (weights, threads, 0, error);
  if (searcher == NULL)
    return FALSE;
  g_print ("the engine loads in %.1f ms\n", (double) (g_get_monotonic_time () - start) / 1000);

  g_autoptr (GArray) firsts = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) depths = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) stops = g_array_new (FALSE, FALSE, sizeof (double));
  OfRandom random = { seed };

  for (int i = 0; i < count; i++)
    {
      Trial trial = { searcher, random_board (&random, 22 + (int) of_random_below (&random, 37)),
                      .start = g_get_monotonic_time () };
      GThread *thread = g_thread_new ("analysis", analyze, &trial);

      g_usleep (GLANCE + of_random_below (&random, 2 * GLANCE));

      gint64 stopped = g_get_monotonic_time ();
      atomic_store (&trial.stop, true);
      g_thread_join (thread);

      record (firsts, (double) (trial.first_values - trial.start) / 1000);
      record (depths, trial.depth_at_glance);
      /* A search that had proven its values by then says nothing about stopping. */
      if (trial.end >= stopped)
        record (stops, (double) (trial.end - stopped) / 1000);
    }

  g_print ("%-18s searches    least   median     most\n", "");
  print_figures ("first values, ms", firsts);
  print_figures ("depth at 100 ms", depths);
  print_figures ("stop, ms", stops);
  return TRUE;
}
