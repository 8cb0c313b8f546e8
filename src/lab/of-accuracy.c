/* How far the values of a shallow search lie from exact scores. */

#include "of-clock.h"
#include "of-lab.h"
#include "of-peer-engine.h"
#include "of-problems.h"
#include "of-tally.h"

#include <math.h>

typedef struct
{
  OfTally misses;
  OfTally errors;
  OfTally best_percent;
} Marks;

static void
mark (Marks *marks, const OfSolved *problem, OfSquare move, double value)
{
  of_tally_add (&marks->misses, fabs (value - problem->score));
  of_tally_add (&marks->errors, value - problem->score);
  if (problem->best_moves != 0)
    of_tally_add (&marks->best_percent, 100 * of_set_has (problem->best_moves, move));
}

static void
print_marks (const char *who, int depth, double seconds, const Marks *marks, double cpu)
{
  if (seconds > 0)
    g_print ("%s, %g s each", who, seconds);
  else
    g_print ("%s, depth %d", who, depth);
  g_print (", %d positions: mean error %.2f ± %.2f discs, bias %+.2f", marks->misses.count,
           marks->misses.mean, of_tally_error (marks->misses), marks->errors.mean);
  if (marks->best_percent.count > 0)
    g_print (", best move %.0f%% ± %.0f", marks->best_percent.mean,
             of_tally_error (marks->best_percent));
  g_print (", CPU %.2f s\n", cpu);
}

static void
measure_searcher (OfSearcher *searcher, GArray *problems, int depth, double seconds)
{
  OfTimes start = of_clock_read (RUSAGE_SELF);
  Marks marks = { 0 };

  for (guint i = 0; i < problems->len; i++)
    {
      const OfSolved *problem = &g_array_index (problems, OfSolved, i);
      OfSearchRequest request = { problem->position.board, OF_SCORING_WINNER,
                                  .depth = seconds > 0 ? 0 : depth, .seconds = seconds };
      OfSearchReport report;

      of_searcher_forget (searcher);
      of_searcher_search (searcher, &request, &report);
      mark (&marks, problem, report.move_count > 0 ? report.moves[0].move : OF_PASS, report.value);
    }
  print_marks ("Outflank", depth, seconds, &marks, of_clock_read (RUSAGE_SELF).cpu - start.cpu);
}

static gboolean
measure_peer (const char *command, GArray *problems, int depth, GError **error)
{
  g_autofree char *description = g_strdup_printf ("nboard:%d:%s", depth, command);
  g_autoptr (OfPeerEngine) peer = of_peer_engine_new (description, error);
  Marks marks = { 0 };
  double cpu;

  if (peer == NULL)
    return FALSE;

  for (guint i = 0; i < problems->len; i++)
    {
      const OfSolved *problem = &g_array_index (problems, OfSolved, i);
      OfSquare move;
      double value;

      if (!of_peer_engine_begin (peer, problem->position, error) ||
          !of_peer_engine_choose (peer, &move, &value, error))
        return FALSE;
      /* Some engines play a forced move without a search. */
      if (!isnan (value))
        mark (&marks, problem, move, value);
    }
  if (!of_peer_engine_quit (peer, &cpu, error))
    return FALSE;
  print_marks ("peer", depth, 0, &marks, cpu);
  return TRUE;
}

gboolean
of_lab_accuracy (char **arguments, GError **error)
{
  g_autofree char *weights = NULL;
  g_autofree char *command = NULL;
  int depth = 1;
  double seconds = 0;
  const GOptionEntry entries[] = {
    { "weights", 0, 0, G_OPTION_ARG_FILENAME, &weights, "Search with these weights", "FILE" },
    { "depth", 0, 0, G_OPTION_ARG_INT, &depth, "Depth of the searches (1)", "N" },
    { "seconds", 0, 0, G_OPTION_ARG_DOUBLE, &seconds,
      "Search this long instead; a peer keeps to the depth", "S" },
    { "peer", 0, 0, G_OPTION_ARG_FILENAME, &command, "Also measure this NBoard engine", "COMMAND" },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) path = of_lab_parse (arguments, "OBF-FILE", entries, 1, 1, error);

  if (path == NULL || !of_lab_require (depth >= 1, "--depth starts at 1", error))
    return FALSE;

  g_autoptr (GArray) problems = of_problems_load (path[0], error);
  g_autoptr (OfSearcher) searcher =
      problems != NULL ? of_lab_searcher_new (weights, 1, 4, error) : NULL;
  if (searcher == NULL)
    return FALSE;

  measure_searcher (searcher, problems, depth, seconds);
  return command == NULL || measure_peer (command, problems, depth, error);
}
