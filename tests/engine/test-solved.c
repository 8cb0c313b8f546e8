/* The solver on positions that are large enough for its threads and its selective passes. */

#include "of-searcher-autoptr.h"
#include "reference.h"

#include <math.h>

/* Any change to what a search does changes this. When that is meant, put the new count here. */
#define SIGNATURE 10777590

typedef struct
{
  OfBoard board;
  int score;
} Problem;

static GArray *
load_problems (void)
{
  GArray *problems = g_array_new (FALSE, FALSE, sizeof (Problem));
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (SOLVED_FILE, &text, NULL, NULL));

  g_auto (GStrv) lines = g_strsplit (g_strstrip (text), "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    if (**line != '%')
      {
        Problem problem = { position_of (*line).board,
                            (int) g_ascii_strtoll (strchr (*line, ':') + 1, NULL, 10) };

        g_array_append_val (problems, problem);
      }
  g_assert_cmpuint (problems->len, >=, 20);
  return problems;
}

typedef struct
{
  int score;
  int selective_count;
  double selective_error;
} Passes;

static void
check_pass (const OfSearchReport *report, void *data)
{
  Passes *passes = data;
  int certainty = report->moves[0].certainty;

  g_assert_true (report->exact == (certainty == 100));
  if (report->exact)
    g_assert_cmpfloat (report->value, ==, passes->score);
  else if (certainty > 0)
    {
      passes->selective_count++;
      passes->selective_error += fabs (report->value - passes->score);
    }
}

/* The table is small, so entries of every kind replace each other all the time. */
static void
test_threads (gconstpointer threads)
{
  g_autoptr (GArray) problems = load_problems ();
  g_autoptr (OfSearcher) searcher =
      of_searcher_new ((OfSearcherOptions){ .threads = GPOINTER_TO_INT (threads), .hash_mb = 1 });
  Passes passes = { 0 };

  for (guint i = 0; i < problems->len; i++)
    {
      Problem problem = g_array_index (problems, Problem, i);
      OfSearchRequest request = { problem.board, OF_SCORING_WINNER, .progress = check_pass,
                                  .user_data = &passes };
      OfSearchReport report;

      passes.score = problem.score;
      of_searcher_search (searcher, &request, &report);
      g_assert_true (report.exact);
      g_assert_cmpfloat (report.value, ==, problem.score);
    }

  /* The evaluation alone is about four discs out here. */
  g_assert_cmpint (passes.selective_count, >=, problems->len);
  g_assert_cmpfloat (passes.selective_error / passes.selective_count, <, 1.5);
}

static void
test_signature (void)
{
  g_autoptr (GArray) problems = load_problems ();
  g_autoptr (OfSearcher) searcher =
      of_searcher_new ((OfSearcherOptions){ .threads = 1, .hash_mb = 1 });
  OfSearchReport report;

  of_searcher_search (
      searcher,
      &(OfSearchRequest){ position_after ("f5d6c3d3c4f4f6f3e6e7").board, .ranked = 3, .depth = 12 },
      &report);

  uint64_t nodes = report.nodes;
  for (guint i = 0; i < problems->len; i++)
    {
      OfBoard board = g_array_index (problems, Problem, i).board;

      if (of_board_empty_count (board) > 19)
        continue;
      of_searcher_search (searcher, &(OfSearchRequest){ board, i % 2 }, &report);
      nodes += report.nodes;
    }
  g_assert_cmpuint (nodes, ==, SIGNATURE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/solved/2-threads", GINT_TO_POINTER (2), test_threads);
  g_test_add_data_func ("/solved/9-threads", GINT_TO_POINTER (9), test_threads);
  g_test_add_func ("/solved/signature", test_signature);
  return g_test_run ();
}
