/* Times the exact solver. A peer takes its turn after each position, so that a machine whose speed
 * drifts slows both alike. */

#include "of-clock.h"
#include "of-lab.h"
#include "of-peer-solver.h"
#include "of-problems.h"

typedef struct
{
  uint64_t nodes;
  OfTimes ours;
  OfTimes peer;
} Cost;

static void
print_cost (Cost cost, gboolean with_peer)
{
  g_print (" %13" G_GUINT64_FORMAT " %9.3f %9.3f %8.1f", cost.nodes, cost.ours.wall, cost.ours.cpu,
           (double) cost.nodes / cost.ours.wall / 1e6);
  if (with_peer)
    g_print (" %9.3f %9.3f %6.2f", cost.peer.wall, cost.peer.cpu, cost.peer.wall / cost.ours.wall);
  g_print ("\n");
}

static gboolean
check_score (const char *who, int score, const OfSolved *problem, GError **error)
{
  if (score != problem->score)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "%s scores %+d, but the file says %+d", who,
                 score, problem->score);
  return score == problem->score;
}

static gboolean
solve (OfSearcher *searcher, const OfPeerSolver *peer, const OfSolved *problem, int depth,
       Cost *cost, GError **error)
{
  OfSearchReport report;
  int peer_score;

  of_searcher_forget (searcher);

  OfTimes start = of_clock_read (RUSAGE_SELF);
  of_searcher_search (
      searcher, &(OfSearchRequest){ problem->position.board, OF_SCORING_WINNER, .depth = depth },
      &report);
  *cost = (Cost){ report.nodes, of_times_subtract (of_clock_read (RUSAGE_SELF), start) };

  if (report.exact && !check_score ("Outflank", (int) report.value, problem, error))
    return FALSE;
  return peer == NULL ||
         (of_peer_solver_solve (peer, problem->position, &peer_score, &cost->peer, error) &&
          check_score ("the peer", peer_score, problem, error));
}

static gboolean
solve_range (OfSearcher *searcher, const OfPeerSolver *peer, GArray *problems, int first, int last,
             int depth, GError **error)
{
  Cost total = { 0 };

  g_print ("    # empty score         nodes    wall s     CPU s Mnodes/s%s\n",
           peer != NULL ? " peer wall  peer CPU  ratio" : "");
  for (int number = first; number <= last; number++)
    {
      const OfSolved *problem = &g_array_index (problems, OfSolved, number - 1);
      Cost cost;

      if (!solve (searcher, peer, problem, depth, &cost, error))
        {
          g_prefix_error (error, "position %d: ", number);
          return FALSE;
        }
      g_print ("%5d %5d %+5d", number, of_board_empty_count (problem->position.board),
               problem->score);
      print_cost (cost, peer != NULL);
      total = (Cost){ total.nodes + cost.nodes, of_times_add (total.ours, cost.ours),
                      of_times_add (total.peer, cost.peer) };
    }

  g_print ("%-17s", "total");
  print_cost (total, peer != NULL);
  if (depth == 0)
    g_print ("all %d scores are right\n", last - first + 1);
  if (peer != NULL)
    g_print ("%.2f times the peer's speed on the wall and %.2f in CPU time, not counting the "
             "%.3f s that it takes to start\n",
             total.peer.wall / total.ours.wall, total.peer.cpu / total.ours.cpu,
             of_peer_solver_get_start_up (peer).wall);
  return TRUE;
}

gboolean
of_lab_bench (char **arguments, GError **error)
{
  g_autofree char *weights = NULL;
  g_autofree char *command = NULL;
  int first = 1;
  int last = G_MAXINT;
  int depth = 0;
  int threads = 1;
  int hash_mb = 64;
  const GOptionEntry entries[] = {
    { "weights", 0, 0, G_OPTION_ARG_FILENAME, &weights, "Search with these weights", "FILE" },
    { "first", 0, 0, G_OPTION_ARG_INT, &first, "Start at the file's Nth position (1)", "N" },
    { "last", 0, 0, G_OPTION_ARG_INT, &last, "Stop after its Nth", "N" },
    { "depth", 0, 0, G_OPTION_ARG_INT, &depth, "Search only this deep, and do not solve", "N" },
    { "threads", 0, 0, G_OPTION_ARG_INT, &threads, "Threads (1)", "N" },
    { "hash", 0, 0, G_OPTION_ARG_INT, &hash_mb, "Size of the hash table (64)", "MB" },
    { "peer", 0, 0, G_OPTION_ARG_FILENAME, &command,
      "Also time this solver, which reads CELLS SIDE from {in} and writes BLACK - WHITE to {out}; "
      "{threads} and {hash} are filled in too",
      "COMMAND" },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) path = of_lab_parse (arguments, "OBF-FILE", entries, 1, 1, error);
  g_autoptr (GArray) problems = path != NULL ? of_problems_load (path[0], error) : NULL;

  if (problems == NULL)
    return FALSE;
  last = MIN (last, (int) problems->len);
  if (!of_lab_require (first >= 1 && first <= last, "no positions from --first to --last", error) ||
      !of_lab_require (threads >= 1 && hash_mb >= 1, "--threads and --hash start at 1", error) ||
      !of_lab_require (depth == 0 || (depth > 0 && command == NULL),
                       "--depth starts at 1, and takes no peer", error))
    return FALSE;

  g_autoptr (OfPeerSolver) peer =
      command != NULL ? of_peer_solver_new (command, threads, hash_mb, error) : NULL;
  if (command != NULL && peer == NULL)
    return FALSE;

  g_autoptr (OfSearcher) searcher = of_lab_searcher_new (weights, threads, hash_mb, error);
  return searcher != NULL && solve_range (searcher, peer, problems, first, last, depth, error);
}
