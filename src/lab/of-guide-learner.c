/* The guide learns to rank. For each pair of moves, the logistic loss of their order is weighted by
 * the nodes that the wrong order wastes, and by how likely either is to be tried first. */

#include "of-guide-learner.h"

#include "of-symmetry.h"

#include <math.h>

#define GUIDE_RATE 0.05f
#define GUIDE_PRIOR 3.0f /* rows move little until their gradients add up to this */
#define MAX_ROW (127.0f / OF_GUIDE_ROW_SCALE)
#define MAX_MOVES (OF_GUIDE_MAX_EMPTIES + 1)

typedef struct
{
  float rows[OF_GUIDE_ROWS][OF_GUIDE_UNITS];
  float travel[OF_GUIDE_ROWS]; /* the sum of a row's squared gradients (Adagrad) */
  float output[OF_GUIDE_UNITS];
  OfFeatureTable features;
} Learner;

typedef struct
{
  unsigned rows[OF_GUIDE_INPUTS];
  float hidden[OF_GUIDE_UNITS];
  float priority;
  float cost;
  bool succeeds;
} Move;

static void
forward (const Learner *learner, Move *move)
{
  float hidden[OF_GUIDE_UNITS] = { 0 };

  for (int i = 0; i < OF_GUIDE_INPUTS; i++)
#pragma GCC unroll 1
    for (int unit = 0; unit < OF_GUIDE_UNITS; unit++)
      hidden[unit] += learner->rows[move->rows[i]][unit];

  move->priority = 0;
  for (int unit = 0; unit < OF_GUIDE_UNITS; unit++)
    {
      move->hidden[unit] = fmaxf (hidden[unit], 0);
      move->priority += move->hidden[unit] * learner->output[unit];
    }
}

static int
list_moves (const Learner *learner, const OfTrial *trial, OfSymmetry symmetry, Move *moves)
{
  OfBoard board = of_board_transform (trial->board, symmetry);
  OfSquareSet legal = of_board_moves (trial->board);
  int count = 0;

  OF_FOR_EACH_SQUARE (square, legal)
    {
      OfChild child = { .move = of_square_transform (square, symmetry) };

      child.board = of_board_play (board, child.move);
      child.replies = of_board_moves (child.board);
      of_guide_inputs (&learner->features, &child, of_board_moves (of_board_pass (child.board)),
                       trial->alpha, moves[count].rows);
      moves[count].cost = trial->costs[count];
      moves[count].succeeds = (trial->successes >> count) & 1;
      forward (learner, &moves[count++]);
    }
  return count;
}

/* The nodes saved by trying `first` before `second`. */
static float
saving (const Move *first, const Move *second)
{
  if (!first->succeeds)
    return 0;
  return second->succeeds ? fmaxf (second->cost - first->cost, 0) : second->cost;
}

static void
pull_up (Learner *learner, const Move *move, float pull, float rate)
{
  float gradient[OF_GUIDE_UNITS];

  for (int unit = 0; unit < OF_GUIDE_UNITS; unit++)
    gradient[unit] = move->hidden[unit] > 0 ? pull * learner->output[unit] : 0;
  for (int i = 0; i < OF_GUIDE_INPUTS; i++)
    {
      float *restrict row = learner->rows[move->rows[i]];
      float step = rate / sqrtf (GUIDE_PRIOR + (learner->travel[move->rows[i]] += pull * pull));

#pragma GCC unroll 1
      for (int unit = 0; unit < OF_GUIDE_UNITS; unit++)
        row[unit] = fminf (fmaxf (row[unit] + step * gradient[unit], -MAX_ROW), MAX_ROW);
    }
}

static float
least_cost (const Move *moves, int count)
{
  float least = 1e30f;

  for (int i = 0; i < count; i++)
    if (moves[i].succeeds)
      least = fminf (least, moves[i].cost);
  return least;
}

/* `usual` is what a node of this size costs, which puts early and late nodes on one scale. */
static void
learn_order (Learner *learner, const Move *moves, int count, float usual, float rate)
{
  float scale = 1 / sqrtf (usual * (least_cost (moves, count) + usual / 4));
  float odds[MAX_MOVES];
  float pulls[MAX_MOVES] = { 0 };
  float top = -1e30f;
  float total = 0;

  for (int i = 0; i < count; i++)
    top = fmaxf (top, moves[i].priority);
  for (int i = 0; i < count; i++)
    total += odds[i] = expf (fmaxf (moves[i].priority - top, -20));

  for (int i = 0; i < count; i++)
    for (int j = 0; j < count; j++)
      {
        float weight = fminf (saving (&moves[i], &moves[j]) * scale, 20);
        float pull = weight * odds[j] * (1 / total + 0.1f / (odds[i] + odds[j]));

        pulls[i] += pull;
        pulls[j] -= pull;
      }
  for (int i = 0; i < count; i++)
    if (fabsf (pulls[i]) > 0.003f)
      pull_up (learner, &moves[i], pulls[i], rate);
}

/* What the node costs with its moves in the guide's order. */
static float
guided_cost (const Move *moves, int count)
{
  const Move *success = NULL;
  float cost = 0;

  for (int i = 0; i < count; i++)
    if (moves[i].succeeds && (success == NULL || moves[i].priority > success->priority))
      success = &moves[i];
  for (int i = 0; i < count && success != NULL; i++)
    if (&moves[i] == success || moves[i].priority > success->priority)
      cost += moves[i].cost;
  return cost;
}

/* Fills `usual`, by empty squares, and prints how far the guide is from the best order. */
static void
assess (const Learner *learner, const OfTrial *trials, guint count, float *usual)
{
  double least[MAX_MOVES + 1] = { 0 };
  double guided[MAX_MOVES + 1] = { 0 };
  int seen[MAX_MOVES + 1] = { 0 };

  for (guint i = 0; i < count; i++)
    {
      Move moves[MAX_MOVES];
      int move_count = list_moves (learner, &trials[i], OF_SYMMETRY_IDENTITY, moves);
      int empties = of_board_empty_count (trials[i].board);

      least[empties] += least_cost (moves, move_count);
      guided[empties] += guided_cost (moves, move_count);
      seen[empties]++;
    }

  g_print ("held-out cost over the least, by empty squares:");
  for (int empties = 0; empties <= MAX_MOVES; empties++)
    {
      usual[empties] = seen[empties] > 0 ? (float) (least[empties] / seen[empties]) : 1;
      if (seen[empties] > 0)
        g_print ("  %d: %.0f×%.2f", empties, usual[empties], guided[empties] / least[empties]);
    }
  g_print ("\n");
}

void
of_guide_learn (OfGuide *guide, const GArray *trials, uint64_t draws, OfRandom *random)
{
  Learner *learner = g_aligned_alloc0 (1, sizeof (Learner), 64);
  const OfTrial *all = (const OfTrial *) trials->data;
  guint held_out = MIN (trials->len / 10, 200000);
  bool fresh = guide->output[0] == 0;
  float usual[MAX_MOVES + 1];

  /* The output weights stay as they are: the rows can scale a unit just as well. */
  of_feature_table_init (&learner->features);
  for (int unit = 0; unit < OF_GUIDE_UNITS; unit++)
    {
      learner->output[unit] = unit % 2 == 0 ? 0.5f : -0.5f;
      guide->output[unit] = (int16_t) (learner->output[unit] * OF_GUIDE_OUTPUT_SCALE);
      for (int row = 0; row < OF_GUIDE_ROWS; row++)
        learner->rows[row][unit] = fresh ? (float) (of_random_fraction (random) - 0.5) / 16
                                         : (float) guide->rows[row][unit] / OF_GUIDE_ROW_SCALE;
    }

  assess (learner, all, held_out, usual);
  for (uint64_t draw = 0; draw < draws; draw++)
    {
      const OfTrial *trial = &all[held_out + of_random_below (random, trials->len - held_out)];
      Move moves[MAX_MOVES];
      int count = list_moves (learner, trial, of_random_below (random, OF_SYMMETRY_COUNT), moves);

      learn_order (learner, moves, count, usual[of_board_empty_count (trial->board)],
                   GUIDE_RATE * (float) (1 - (double) draw / (double) draws));
    }
  assess (learner, all, held_out, usual);

  for (int row = 0; row < OF_GUIDE_ROWS; row++)
    for (int unit = 0; unit < OF_GUIDE_UNITS; unit++)
      guide->rows[row][unit] = (int8_t) lrintf (learner->rows[row][unit] * OF_GUIDE_ROW_SCALE);
  g_aligned_free (learner);
}
