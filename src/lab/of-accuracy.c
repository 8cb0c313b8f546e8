/* How far the values of a shallow search lie from exact scores. */

#include "of-lab.h"
#include "of-peer-engine.h"
#include "of-problems.h"
#include "of-tally.h"

#include <math.h>

static void
print_errors (const char *who, int depth, OfTally misses, OfTally errors)
{
  g_print ("%s, depth %d, %d positions: mean error %.2f ± %.2f discs, bias %+.2f\n", who, depth,
           misses.count, misses.mean, of_tally_error (misses), errors.mean);
}

static void
measure_searcher (OfSearcher *searcher, GArray *problems, int depth)
{
  OfTally misses = { 0 };
  OfTally errors = { 0 };

  for (guint i = 0; i < problems->len; i++)
    {
      const OfSolved *problem = &g_array_index (problems, OfSolved, i);
      OfSearchRequest request = { problem->position.board, OF_SCORING_WINNER, .depth = depth };
      OfSearchReport report;

      of_searcher_forget (searcher);
      of_searcher_search (searcher, &request, &report);
      of_tally_add (&misses, fabs (report.value - problem->score));
      of_tally_add (&errors, report.value - problem->score);
    }
  print_errors ("Outflank", depth, misses, errors);
}

static gboolean
measure_peer (const char *command, GArray *problems, int depth, GError **error)
{
  g_autofree char *description = g_strdup_printf ("nboard:%d:%s", depth, command);
  g_autoptr (OfPeerEngine) peer = of_peer_engine_new (description, error);
  OfTally misses = { 0 };
  OfTally errors = { 0 };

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
      if (isnan (value))
        continue;
      of_tally_add (&misses, fabs (value - problem->score));
      of_tally_add (&errors, value - problem->score);
    }
  print_errors ("peer", depth, misses, errors);
  return of_peer_engine_quit (peer, NULL, error);
}

gboolean
of_lab_accuracy (char **arguments, GError **error)
{
  g_autofree char *weights = NULL;
  g_autofree char *command = NULL;
  int depth = 1;
  const GOptionEntry entries[] = {
    { "weights", 0, 0, G_OPTION_ARG_FILENAME, &weights, "Search with these weights", "FILE" },
    { "depth", 0, 0, G_OPTION_ARG_INT, &depth, "Depth of the searches (1)", "N" },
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

  measure_searcher (searcher, problems, depth);
  return command == NULL || measure_peer (command, problems, depth, error);
}
