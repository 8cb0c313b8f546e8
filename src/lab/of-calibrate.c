/* Measures how far deep results stray from shallow ones, and fits smooth curves through the
 * measurements so that the spreads also cover depths that are too slow to measure. */

#include "of-lab.h"
#include "of-probcut.h"
#include "of-random.h"
#include "of-samples.h"

#include <math.h>

enum
{
  TERMS = 5,
  MAX_DEPTH = 10,
  MAX_SOLVED_EMPTIES = 20,
  MAX_GAP = 20,     /* so that one wipe-out does not outweigh a hundred ordinary positions */
  LEVEL_DISCS = 20, /* pruning matters in positions that are still in doubt */
};

/* Least squares for the logarithm of a spread, as a sum of terms. */
typedef struct
{
  double equations[TERMS][TERMS + 1];
} Fit;

typedef struct
{
  double at[TERMS];
} Terms;

static Terms
midgame_terms (int empties, int shallow, int deep)
{
  double stage = MIN (empties, 52) / 32.0;

  return (Terms){ { 1, stage, stage * stage, log (1 + shallow), log (deep - shallow) } };
}

static Terms
endgame_terms (int empties, int shallow, int deep)
{
  /* Spreads level off, and these curves would not. */
  double held = CLAMP (empties, 8, 28);
  double seen = MIN (shallow / held, 0.5);

  return (Terms){ { 1, log (held), 1 / held, seen, seen * seen } };
}

static void
fit_add (Fit *fit, Terms terms, double mean_gap)
{
  double spread = mean_gap * sqrt (G_PI / 2); /* of a normal distribution */

  for (int i = 0; i < TERMS; i++)
    {
      for (int j = 0; j < TERMS; j++)
        fit->equations[i][j] += terms.at[i] * terms.at[j];
      fit->equations[i][TERMS] += terms.at[i] * log (MAX (spread, 0.1));
    }
}

/* Gauss-Jordan elimination. Normal equations are positive definite, so it needs no pivoting. */
static void
fit_solve (Fit *fit)
{
  for (int pivot = 0; pivot < TERMS; pivot++)
    for (int row = 0; row < TERMS; row++)
      {
        double factor = fit->equations[row][pivot] / fit->equations[pivot][pivot];

        for (int column = 0; column <= TERMS && row != pivot; column++)
          fit->equations[row][column] -= factor * fit->equations[pivot][column];
      }
}

static int16_t
fit_spread (const Fit *fit, Terms terms)
{
  double sum = 0;

  for (int i = 0; i < TERMS; i++)
    sum += terms.at[i] * fit->equations[i][TERMS] / fit->equations[i][i];
  return (int16_t) lround (MIN (exp (sum), 16) * OF_DISC);
}

static void
note_value (const OfSearchReport *report, void *values)
{
  ((double *) values)[report->depth] = report->value;
}

static void
measure (OfSearcher *searcher, const OfSamples *samples, int empties, int wanted, Fit *midgame,
         Fit *endgame)
{
  int depth = MIN (MAX_DEPTH, empties / 2);
  bool solved = empties <= MAX_SOLVED_EMPTIES;
  double gaps[MAX_DEPTH + 1][MAX_DEPTH + 2] = { { 0 } }; /* the last column is the exact score */
  OfRandom random = { empties };
  int count = 0;

  for (gsize tries = 0; count < wanted && tries < 10 * samples->count; tries++)
    {
      OfSample sample = samples->items[of_random_below (&random, samples->count)];
      OfSearchRequest request = { sample.board, OF_SCORING_WINNER, .depth = depth,
                                  .progress = note_value };
      double values[MAX_DEPTH + 2] = { 0 };
      OfSearchReport report;

      if (of_board_empty_count (sample.board) != empties ||
          ABS (sample.value) > LEVEL_DISCS * OF_DISC)
        continue;

      request.user_data = values;
      values[0] = of_searcher_evaluate (searcher, sample.board);
      of_searcher_search (searcher, &request, &report);
      if (solved)
        of_searcher_search (searcher, &(OfSearchRequest){ sample.board, OF_SCORING_WINNER },
                            &report);
      values[MAX_DEPTH + 1] = report.value;

      for (int shallow = 0; shallow <= depth; shallow++)
        for (int deep = shallow + 1; deep <= MAX_DEPTH + 1; deep++)
          gaps[shallow][deep] += MIN (fabs (values[deep] - values[shallow]), MAX_GAP);
      count++;
    }
  if (count == 0)
    return;

  for (int deep = 2; deep <= depth; deep++)
    for (int shallow = 0; shallow <= deep / 2; shallow++)
      fit_add (midgame, midgame_terms (empties, shallow, deep), gaps[shallow][deep] / count);
  for (int shallow = 0; shallow <= depth && solved; shallow++)
    fit_add (endgame, endgame_terms (empties, shallow, empties),
             gaps[shallow][MAX_DEPTH + 1] / count);
  g_print ("%d empty squares: the evaluation is %.2f discs from %s\n", empties,
           gaps[0][MAX_DEPTH + 1] / count, solved ? "the exact score" : "the deepest search");
}

static void
fill_spreads (OfSpreads *spreads, const Fit *midgame, const Fit *endgame)
{
  for (int empties = 0; empties <= OF_SQUARE_COUNT; empties++)
    {
      for (int depth = 1; depth < OF_DRAFT_SELECTIVE; depth++)
        {
          spreads->midgame[empties][depth][0] =
              fit_spread (midgame, midgame_terms (empties, 0, depth));
          spreads->midgame[empties][depth][1] =
              fit_spread (midgame, midgame_terms (empties, of_midgame_probe_depth (depth), depth));
        }
      for (int depth = 0; depth <= OF_MAX_PROBE_DEPTH; depth++)
        spreads->endgame[empties][depth] =
            fit_spread (endgame, endgame_terms (empties, depth, empties));
    }
}

gboolean
of_lab_calibrate (char **arguments, GError **error)
{
  static const int stages[] = { 10, 13, 16, 18, 20, 26, 32, 38, 44, 50 };
  int positions = 150;
  const GOptionEntry entries[] = {
    { "positions", 0, 0, G_OPTION_ARG_INT, &positions, "Positions at each stage of the game (150)",
      "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) paths = of_lab_parse (arguments, "WEIGHTS SAMPLES…", entries, 2, G_MAXUINT, error);
  g_auto (OfSamples) samples = { 0 };

  if (paths == NULL || !of_samples_load (&samples, paths + 1, error))
    return FALSE;

  g_autoptr (OfWeights) weights = of_lab_load_weights (paths[0], error);
  g_autoptr (OfSearcher) searcher =
      weights != NULL ? of_lab_searcher_new (paths[0], 1, 0, error) : NULL;
  if (searcher == NULL)
    return FALSE;

  Fit midgame = { { { 0 } } };
  Fit endgame = midgame;
  for (gsize i = 0; i < G_N_ELEMENTS (stages); i++)
    measure (searcher, &samples, stages[i], positions, &midgame, &endgame);
  fit_solve (&midgame);
  fit_solve (&endgame);
  if (!(midgame.equations[TERMS - 1][TERMS - 1] > 1e-9 &&
        endgame.equations[TERMS - 1][TERMS - 1] > 1e-9))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                           "the samples do not cover the whole game");
      return FALSE;
    }

  fill_spreads (&weights->spreads, &midgame, &endgame);
  return of_lab_save_weights (weights, paths[0], error);
}
