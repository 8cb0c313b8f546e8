/* Sets the parts of the weights that depend on how they behave in a search: the tempo, and the
 * spreads. Those are smooth curves through the measurements, so that they also cover depths that
 * are too slow to measure. */

#include "of-lab.h"
#include "of-probcut.h"
#include "of-samples.h"

#include <math.h>

enum
{
  TERMS = 5,
  MAX_DEPTH = 10,
  MAX_SOLVED_EMPTIES = 20,
  ANCHOR_EMPTIES = 16,
  LEAD_IN_DEPTH = 5,
  MIN_TEMPO_EMPTIES = 4,
  MAX_TEMPO_EMPTIES = 46,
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

/* Up to `wanted` boards with `empties` empty squares, from games that are still in doubt.
 * Self-play steers towards boards that its shallow searches misjudge, so each is one move on from
 * a sample, by a deeper search. */
static GArray *
pick_boards (OfSearcher *searcher, const OfSamples *samples, int empties, guint wanted)
{
  GArray *boards = g_array_new (FALSE, FALSE, sizeof (OfBoard));

  for (gsize i = 0; i < samples->count && boards->len < wanted; i++)
    {
      OfSample sample = samples->items[i];
      OfSearchReport report;

      if (of_board_empty_count (sample.board) != empties + 1 ||
          ABS (sample.value) > LEVEL_DISCS * OF_DISC)
        continue;
      of_searcher_search (
          searcher, &(OfSearchRequest){ sample.board, OF_SCORING_WINNER, .depth = LEAD_IN_DEPTH },
          &report);

      OfBoard board = of_board_play (sample.board, report.moves[0].move);
      g_array_append_val (boards, board);
    }
  return boards;
}

static double
search (OfSearcher *searcher, OfBoard board, int depth)
{
  OfSearchReport report;

  of_searcher_search (searcher, &(OfSearchRequest){ board, OF_SCORING_WINNER, .depth = depth },
                      &report);
  return report.value;
}

/* By how much a one-ply search exceeds one to `depth`, on average. */
static double
mean_optimism (OfSearcher *searcher, const OfSamples *samples, int empties, int depth, guint wanted)
{
  g_autoptr (GArray) boards = pick_boards (searcher, samples, empties, wanted);
  double excess = 0;

  of_searcher_forget (searcher);
  for (guint i = 0; i < boards->len; i++)
    {
      excess += search (searcher, g_array_index (boards, OfBoard, i), 1) / boards->len;
      excess -= search (searcher, g_array_index (boards, OfBoard, i), depth) / boards->len;
    }
  return excess;
}

/* Makes searches of one ply and two agree on average, and so every depth with every other. Exact
 * scores anchor the chain. `searcher` must have no tempo yet. */
static void
find_tempo (OfSearcher *searcher, const OfSamples *samples, guint positions, int16_t *tempo)
{
  double shifts[OF_SQUARE_COUNT + 1] = { 0 };

  shifts[ANCHOR_EMPTIES - 1] =
      mean_optimism (searcher, samples, ANCHOR_EMPTIES, ANCHOR_EMPTIES, positions);
  for (int empties = ANCHOR_EMPTIES - 2; empties >= MIN_TEMPO_EMPTIES; empties--)
    shifts[empties] =
        mean_optimism (searcher, samples, empties + 2, 2, positions) - shifts[empties + 1];
  for (int empties = ANCHOR_EMPTIES; empties <= MAX_TEMPO_EMPTIES; empties++)
    shifts[empties] =
        mean_optimism (searcher, samples, empties + 1, 2, positions) - shifts[empties - 1];

  /* Samples hold too few different openings to measure. */
  for (int empties = MAX_TEMPO_EMPTIES + 1; empties <= OF_SQUARE_COUNT; empties++)
    shifts[empties] = shifts[empties - 2];

  g_print ("tempo:");
  for (int empties = 0; empties <= OF_SQUARE_COUNT; empties++)
    {
      tempo[empties] = (int16_t) lround (shifts[empties] * OF_DISC);
      g_print (" %.1f", shifts[empties]);
    }
  g_print ("\n");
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
  g_autoptr (GArray) boards = pick_boards (searcher, samples, empties, wanted);
  guint count = boards->len;

  of_searcher_forget (searcher);
  for (guint i = 0; i < count; i++)
    {
      OfBoard board = g_array_index (boards, OfBoard, i);
      OfSearchRequest request = { board, OF_SCORING_WINNER, .depth = depth,
                                  .progress = note_value };
      double values[MAX_DEPTH + 2] = { 0 };
      OfSearchReport report;

      request.user_data = values;
      values[0] = of_searcher_evaluate (searcher, board);
      of_searcher_search (searcher, &request, &report);
      if (solved)
        of_searcher_search (searcher, &(OfSearchRequest){ board, OF_SCORING_WINNER }, &report);
      values[MAX_DEPTH + 1] = report.value;

      for (int shallow = 0; shallow <= depth; shallow++)
        for (int deep = shallow + 1; deep <= MAX_DEPTH + 1; deep++)
          gaps[shallow][deep] += MIN (fabs (values[deep] - values[shallow]), MAX_GAP);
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
  if (weights == NULL)
    return FALSE;

  memset (weights->tempo, 0, sizeof weights->tempo);
  of_weights_seal (weights);

  g_autoptr (OfSearcher) plain = of_lab_searcher_for (weights, 1, 0, error);
  if (plain == NULL)
    return FALSE;
  find_tempo (plain, &samples, 20 * positions, weights->tempo);
  of_weights_seal (weights);

  g_autoptr (OfSearcher) searcher = of_lab_searcher_for (weights, 1, 0, error);
  Fit midgame = { { { 0 } } };
  Fit endgame = midgame;

  if (searcher == NULL)
    return FALSE;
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
