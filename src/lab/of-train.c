#include "of-lab.h"
#include "of-learner.h"

#include <glib/gstdio.h>
#include <math.h>

#define SAMPLES_PER_CHECKPOINT 400000000

/* Wide enough to be safe until the weights have been calibrated. */
static void
guess_spreads (OfSpreads *spreads)
{
  for (int empties = 0; empties <= OF_SQUARE_COUNT; empties++)
    {
      for (int depth = 0; depth < OF_DRAFT_SELECTIVE; depth++)
        spreads->midgame[empties][depth][0] = spreads->midgame[empties][depth][1] = 4 * OF_DISC;
      for (int depth = 0; depth <= OF_MAX_PROBE_DEPTH; depth++)
        spreads->endgame[empties][depth] = 6 * OF_DISC;
    }
}

static void
print_errors (const OfLearner *learner, const OfSamples *samples)
{
  double sums[OF_BOARD_SIZE + 1] = { 0 };
  int counts[OF_BOARD_SIZE + 1] = { 0 };
  double total = 0;

  for (gsize i = 0; i < samples->count; i++)
    {
      OfSample sample = samples->items[i];
      int band = of_board_empty_count (sample.board) / 8;
      double error =
          fabs (of_learner_evaluate (learner, sample.board) - (double) sample.value / OF_DISC);

      sums[band] += error;
      counts[band]++;
      total += error;
    }

  g_print ("held-out error %.3f; by empty squares:", total / (double) samples->count);
  for (int band = 0; band <= OF_BOARD_SIZE; band++)
    if (counts[band] > 0)
      g_print ("  %d+ %.2f", 8 * band, sums[band] / counts[band]);
  g_print ("\n");
}

static void
resume (OfLearner *learner, const char *checkpoint)
{
  g_autofree char *contents = NULL;
  gsize size = 0;

  if (g_file_get_contents (checkpoint, &contents, &size, NULL) && size == of_learner_size ())
    {
      memcpy (learner, contents, size);
      g_print ("resuming from %s\n", checkpoint);
    }
}

static gboolean
learn (OfLearner *learner, OfCrew *crew, char **paths, uint64_t total, double rate,
       const char *checkpoint, GError **error)
{
  g_auto (OfSamples) samples = { 0 };

  if (!of_samples_load (&samples, paths, error))
    return FALSE;

  resume (learner, checkpoint);
  g_print ("%zu positions\n", samples.count);
  while (of_learner_progress (learner) < total)
    {
      uint64_t count = MIN (SAMPLES_PER_CHECKPOINT, total - of_learner_progress (learner));
      double mean_error = of_learner_learn (learner, crew, &samples, count, total, rate);

      g_print ("%.0f million: error %.3f\n", (double) of_learner_progress (learner) / 1e6,
               mean_error);
      if (of_learner_progress (learner) < total &&
          !g_file_set_contents_full (checkpoint, (const char *) learner,
                                     (gssize) of_learner_size (), G_FILE_SET_CONTENTS_CONSISTENT,
                                     0666, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
of_lab_train (char **arguments, GError **error)
{
  g_autofree char *from = NULL;
  g_auto (GStrv) held_out_paths = NULL;
  double millions = 100;
  double rate = 1;
  int seed = 1;
  int threads = 0;
  const GOptionEntry entries[] = {
    { "from", 0, 0, G_OPTION_ARG_FILENAME, &from, "Start from these weights, not random ones",
      "FILE" },
    { "millions", 0, 0, G_OPTION_ARG_DOUBLE, &millions, "How many samples to draw (100)", "N" },
    { "rate", 0, 0, G_OPTION_ARG_DOUBLE, &rate, "Scale the learning rate (1)", "X" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Seed (1)", "N" },
    { "held-out", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &held_out_paths,
      "Report the error on these samples", "FILE" },
    OF_CREW_OPTION (&threads),
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) paths =
      of_lab_parse (arguments, "WEIGHTS [SAMPLES…]", entries, 1, G_MAXUINT, error);
  g_auto (OfSamples) held_out = { 0 };

  if (paths == NULL ||
      (held_out_paths != NULL && !of_samples_load (&held_out, held_out_paths, error)))
    return FALSE;

  /* The guide is carried over either way. The rest of what was calibrated goes with its network. */
  g_autoptr (OfWeights) weights = of_lab_load_weights (from, error);
  if (weights == NULL)
    return FALSE;
  if (from == NULL)
    {
      guess_spreads (&weights->spreads);
      memset (weights->tempo, 0, sizeof weights->tempo);
    }

  g_autoptr (OfLearner) learner = of_learner_new (from != NULL ? weights : NULL, seed);
  g_autoptr (OfCrew) crew = of_crew_new (threads);
  g_autofree char *checkpoint = g_strconcat (paths[0], ".checkpoint", NULL);

  if (paths[1] != NULL &&
      !learn (learner, crew, paths + 1, (uint64_t) (millions * 1e6), rate, checkpoint, error))
    return FALSE;
  if (held_out.count > 0)
    print_errors (learner, &held_out);

  of_learner_export (learner, weights);
  if (!of_lab_save_weights (weights, paths[0], error))
    return FALSE;
  g_unlink (checkpoint);
  return TRUE;
}
