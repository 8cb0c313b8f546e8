/* Gathers trials for the guide by walking down trees like the ones that the solver proves, and
 * solving every move on the way from cold. */

#include "of-crew.h"
#include "of-guide-learner.h"
#include "of-kernel.h"
#include "of-lab.h"
#include "of-samples.h"

enum
{
  MIN_EMPTIES = 9,
  MAX_LEAD_IN = 8, /* moves from a sample to the first trial */
  HASH_BUCKETS = 1024,
  PARTIES = 64, /* shares of the walks, each with a seed of its own */
};

typedef struct
{
  const OfKernel *kernel;
  OfThread *thread;
  OfRandom random;
  GArray *trials;
} Explorer;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OfTables, of_tables_free)

static OfTrial
try_moves (const Explorer *explorer, OfBoard board, int alpha)
{
  OfThread *thread = explorer->thread;
  OfSquareSet moves = of_board_moves (board);
  OfTrial trial = { board, alpha };

  /* Siblings share some of their trees, which flatters the later ones a little. */
  of_hash_clear (&thread->hash);
  of_hash_begin_search (&thread->hash);
  memset (&thread->leaves, 0, sizeof thread->leaves);

  for (int i = 0; moves != 0; i++, moves &= moves - 1)
    {
      thread->nodes = 1;
      if (-explorer->kernel->endgame (thread, of_board_play (board, of_set_first (moves)),
                                      OF_DRAFT_EXACT, -alpha - 1) > alpha)
        trial.successes |= 1 << i;
      trial.costs[i] = (float) thread->nodes;
    }
  return trial;
}

static int
draw_weighted (OfRandom *random, const double *weights, int count)
{
  double total = 0;
  int index = 0;

  for (int i = 0; i < count; i++)
    total += weights[i];
  for (double rest = total * of_random_fraction (random);
       index < count - 1 && rest >= weights[index]; index++)
    rest -= weights[index];
  return index;
}

/* Follows one cheap move where the mover succeeds, and three costly ones where every move fails:
 * that is where the solver's time goes. */
static void
explore (Explorer *explorer, OfBoard board, int alpha)
{
  OfSquareSet moves = of_board_moves (board);
  int count = of_set_count (moves);

  if (of_board_empty_count (board) < MIN_EMPTIES || of_board_is_finished (board))
    return;
  if (count <= 1)
    {
      explore (explorer, of_board_play (board, count == 1 ? of_set_first (moves) : OF_PASS),
               -alpha - 1);
      return;
    }

  OfTrial trial = try_moves (explorer, board, alpha);
  double weights[G_N_ELEMENTS (trial.costs)] = { 0 };

  if (trial.successes != 0)
    g_array_append_val (explorer->trials, trial);
  for (int i = 0; i < count; i++)
    weights[i] = trial.successes == 0
                     ? trial.costs[i]
                     : ((trial.successes >> i) & 1) / (trial.costs[i] * trial.costs[i]);

  for (int branch = 0; branch < (trial.successes == 0 ? MIN (count, 3) : 1); branch++)
    {
      int index = draw_weighted (&explorer->random, weights, count);

      weights[index] = 0;
      explore (explorer, of_board_play (board, of_set_nth (moves, index)), -alpha - 1);
    }
}

/* The side that is ahead of alpha plays well and keeps the other short of moves. The other tries
 * anything, but its better moves have the larger trees. */
static OfSquare
lead_in_move (Explorer *explorer, OfBoard board, bool ahead)
{
  OfSquareSet moves = of_board_moves (board);
  OfSquare choice = OF_PASS;
  int best = G_MININT;

  OF_FOR_EACH_SQUARE (move, moves)
    {
      OfBoard next = of_board_play (board, move);
      int merit = -explorer->kernel->evaluate (explorer->thread, next);

      merit += ahead ? -2 * OF_DISC * of_set_count (of_board_moves (next))
                     : (int) of_random_below (&explorer->random, 60 * OF_DISC);
      if (merit > best)
        {
          best = merit;
          choice = move;
        }
    }
  return choice;
}

static void
explore_sample (Explorer *explorer, OfSample sample, int empties)
{
  OfBoard board = sample.board;
  int alpha = of_clamp (sample.value / OF_DISC + (int) of_random_below (&explorer->random, 9) - 4,
                        -OF_MAX_SCORE, OF_MAX_SCORE - 1);
  bool ahead = sample.value > alpha * OF_DISC;

  while (of_board_empty_count (board) > empties && !of_board_is_finished (board))
    {
      board = of_board_play (board, lead_in_move (explorer, board, ahead));
      alpha = -alpha - 1;
      ahead = !ahead;
    }
  explore (explorer, board, alpha);
}

typedef struct
{
  const OfTables *tables;
  const OfSamples *samples;
  int walks;
  int empties;
  Explorer explorers[PARTIES];
} Expedition;

static void
gather (int party, int member, gpointer data)
{
  Expedition *expedition = data;
  const OfSamples *samples = expedition->samples;
  Explorer *explorer = &expedition->explorers[party];
  int walks = (expedition->walks + party) / PARTIES;
  int empties = expedition->empties;
  OfThread *thread = g_aligned_alloc0 (1, sizeof (OfThread), _Alignof(OfThread));
  g_autofree void *buckets = g_malloc0 (HASH_BUCKETS * sizeof thread->hash.buckets[0]);

  thread->tables = expedition->tables;
  thread->hash = (OfHash){ buckets, HASH_BUCKETS };
  thread->scoring = OF_SCORING_WINNER;
  thread->next_poll = UINT64_MAX;
  thread->mate_count = 1;
  thread->recalled_to = OF_NOT_RECALLED;
  explorer->thread = thread;

  for (gsize tries = 0; walks > 0 && tries < 10 * samples->count; tries++)
    {
      OfSample sample = samples->items[of_random_below (&explorer->random, samples->count)];
      int height = of_board_empty_count (sample.board) - empties;

      if (height < 0 || height > MAX_LEAD_IN ||
          (ABS (sample.value) > 40 * OF_DISC && tries % 4 != 0))
        continue;
      explore_sample (explorer, sample, empties - walks % 2);
      walks--;
    }
  g_aligned_free (thread);
}

gboolean
of_lab_guide (char **arguments, GError **error)
{
  int walks = 50000;
  int empties = 14;
  double passes = 4;
  int seed = 1;
  int threads = 0;
  const GOptionEntry entries[] = {
    { "walks", 0, 0, G_OPTION_ARG_INT, &walks, "How many trees to walk down (50000)", "N" },
    { "empties", 0, 0, G_OPTION_ARG_INT, &empties, "From this many empty squares, 10 to 16 (14)",
      "N" },
    { "passes", 0, 0, G_OPTION_ARG_DOUBLE, &passes, "How often to learn from each trial (4)", "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Seed (1)", "N" },
    OF_CREW_OPTION (&threads),
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) paths = of_lab_parse (arguments, "WEIGHTS SAMPLES…", entries, 2, G_MAXUINT, error);
  g_auto (OfSamples) samples = { 0 };

  if (paths == NULL || !of_samples_load (&samples, paths + 1, error))
    return FALSE;

  g_autoptr (OfWeights) weights = of_lab_load_weights (paths[0], error);
  if (weights == NULL)
    return FALSE;

  g_autoptr (OfTables) tables = of_tables_new (weights, sizeof *weights);
  g_autoptr (GArray) trials = g_array_new (FALSE, FALSE, sizeof (OfTrial));
  g_autoptr (OfCrew) crew = of_crew_new (threads);
  OfRandom random = { seed };
  Expedition expedition = { tables, &samples, walks,
                            CLAMP (empties, MIN_EMPTIES + 1, OF_GUIDE_MAX_EMPTIES + 1) };

  if (tables == NULL)
    g_error ("out of memory");
  for (int i = 0; i < PARTIES; i++)
    expedition.explorers[i] =
        (Explorer){ of_kernel_choose (), .random = { of_random_next (&random) },
                    .trials = g_array_new (FALSE, FALSE, sizeof (OfTrial)) };
  of_crew_run (crew, PARTIES, gather, &expedition);
  for (int i = 0; i < PARTIES; i++)
    {
      g_autoptr (GArray) found = expedition.explorers[i].trials;

      g_array_append_vals (trials, found->data, found->len);
    }
  g_print ("%u trials\n", trials->len);

  of_guide_learn (&weights->guide, trials, (uint64_t) (passes * trials->len), &random);
  return of_lab_save_weights (weights, paths[0], error);
}
