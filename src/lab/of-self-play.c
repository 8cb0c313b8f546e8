/* Plays games and labels their positions. The last moves are solved. The others are labelled from
 * the end backwards: a move that was played is worth what the next label says, and a position is
 * worth that or what a search finds among its other moves, whichever is more. So the rest of the
 * game serves as a deep search, and its mistakes are not handed back. */

#include "of-crew.h"
#include "of-lab.h"
#include "of-position.h"
#include "of-random.h"
#include "of-samples.h"
#include "of-scout.h"

#include <math.h>

/* The share of a label that comes from hindsight, and not from the search that chose the move. */
#define HINDSIGHT 0.9

enum
{
  /* Searches that get this far go on to the end, so few labels are needed there, and none below. */
  LATE_EMPTIES = 9,
  LATE_THINNING = 3,
  MIN_EMPTIES = 5,

  OPENING_EMPTIES = 46, /* earlier positions repeat from game to game */

  /* A position is sharp if a search ends this far from the evaluation, and is then searched on. */
  SHARP_GAP = 6 * OF_DISC,
  SHARP_PLIES = 2,
};

typedef struct
{
  int depth;
  int exact_empties;
  OfScout *scout;
  OfSearcher *solver;
  OfRandom random;
  GArray *samples;
} Player;

/* How one game departs from best play, so that together they cover what people bring to study:
 * sound games, random starts, and games that one or both sides threw away. */
typedef struct
{
  int random_until;   /* all moves are random down to this many empty squares */
  int varied_until;   /* then the better-looking ones are likelier, down to this many */
  double temperature; /* in discs: the loss that makes a move e times less likely */
  double blunders[2]; /* after that, each side's chance of a random move */
  double greed[2];    /* and of the move that flips most, as newcomers play */
  int fork_at; /* here a second game goes on with another move, as endgames are hardest to learn */
} Style;

typedef struct
{
  OfBoard board;
  OfChild children[OF_SQUARE_COUNT];
  int count;
  int played; /* an index, as is `best` */
  int best;
  int depth; /* of the search, or 0 if there was none */
  int value;
} Step;

static int
between (OfRandom *random, int low, int high)
{
  return low + (int) of_random_below (random, high - low + 1);
}

static Style
choose_style (OfRandom *random, double greedy_share)
{
  Style style = { .random_until = between (random, 54, 58),
                  .varied_until = between (random, 30, 48),
                  .temperature = 0.7 + 1.8 * of_random_fraction (random) };
  double kind = of_random_fraction (random);

  style.fork_at = between (random, 18, 30);
  if (kind < 0.15)
    style.random_until = between (random, 44, 54);
  else if (kind < 0.25)
    style.random_until = between (random, 16, 44);
  else if (kind < 0.35)
    style.blunders[OF_BLACK] = style.blunders[OF_WHITE] = 0.15;
  else if (kind < 0.45)
    style.blunders[of_random_below (random, 2)] = 0.4;
  else if (kind >= 1 - greedy_share)
    style.greed[of_random_below (random, 2)] = 0.6;
  return style;
}

/* Adding Gumbel noise and taking the best draws a move from the softmax of the values. */
static int
varied_move (const Step *step, double temperature, OfRandom *random)
{
  int choice = 0;
  double best = -HUGE_VAL;

  for (int i = 0; i < step->count; i++)
    {
      double noisy = (double) step->children[i].priority / OF_DISC -
                     temperature * log (-log (of_random_fraction (random) + 0x1p-54));

      if (noisy > best)
        {
          best = noisy;
          choice = i;
        }
    }
  return choice;
}

static int
greediest_move (const Step *step)
{
  int choice = 0;

  for (int i = 1; i < step->count; i++)
    if (of_set_count (step->children[i].board.own) <
        of_set_count (step->children[choice].board.own))
      choice = i;
  return choice;
}

static bool
wants_label (Player *player, int empties)
{
  int thinning = empties <= LATE_EMPTIES ? LATE_THINNING : MAX (1, empties + 1 - OPENING_EMPTIES);

  return of_random_below (&player->random, thinning) == 0;
}

static void
add_sample (Player *player, OfBoard board, int value)
{
  OfSample sample = { board, (int16_t) value };

  g_array_append_val (player->samples, sample);
}

static void
search (const Player *player, Step *step, int depth)
{
  step->depth = depth;
  step->value = of_scout_choose (player->scout, step->children, step->count, depth, -OF_INFINITE,
                                 &step->best);
}

static int
solve (const Player *player, OfBoard board)
{
  OfSearchReport report;

  of_searcher_search (player->solver, &(OfSearchRequest){ board, OF_SCORING_WINNER }, &report);
  return (int) report.value * OF_DISC;
}

/* Fills in `step` for the mover's turn. */
static void
take_turn (Player *player, const Style *style, OfPosition position, Step *step)
{
  int empties = of_board_empty_count (position.board);

  step->board = position.board;
  step->count = of_scout_list (player->scout, step->board, step->children);
  step->best = step->depth = 0;
  if (empties > player->exact_empties && wants_label (player, empties))
    {
      search (player, step, player->depth);
      if (ABS (step->value - of_scout_evaluate (player->scout, step->board)) > SHARP_GAP)
        search (player, step, player->depth + SHARP_PLIES);
    }

  if (empties > style->random_until ||
      of_random_fraction (&player->random) < style->blunders[position.side])
    step->played = between (&player->random, 0, step->count - 1);
  else if (style->greed[position.side] > 0 &&
           of_random_fraction (&player->random) < style->greed[position.side])
    step->played = greediest_move (step);
  else if (empties > style->varied_until)
    step->played = varied_move (step, style->temperature, &player->random);
  else
    step->played = step->best;
}

/* `outcome` is what the move that was played turned out to be worth. */
static int
label_with_hindsight (const Player *player, Step *step, int outcome)
{
  if (outcome < step->value && step->played == step->best)
    {
      OfChild *played = &step->children[step->played];

      memmove (played, played + 1, (--step->count - step->played) * sizeof *played);
      outcome = of_scout_choose (player->scout, step->children, step->count, player->depth, outcome,
                                 &step->best);
    }
  else
    outcome = MAX (outcome, step->value);
  return (int) lround ((1 - HINDSIGHT) * step->value + HINDSIGHT * outcome);
}

/* Plays on from `position` and labels what follows. Returns its value for the side to move, or
 * OF_INFINITE if that is not known. Solved positions are `valued` only if that is asked for. */
static int
play_on (Player *player, const Style *style, OfPosition position, bool valued)
{
  int empties = of_board_empty_count (position.board);
  Step step;

  if (of_board_is_finished (position.board) || empties < MIN_EMPTIES)
    return valued ? solve (player, position.board) : OF_INFINITE;
  if (of_position_must_pass (position))
    return -play_on (player, style, of_position_play (position, OF_PASS), valued);

  take_turn (player, style, position, &step);
  if (empties == style->fork_at && step.count > 1)
    play_on (player, style, of_position_play (position, step.children[step.played == 0].move),
             false);

  int outcome = -play_on (
      player, style, of_position_play (position, step.children[step.played].move), step.depth > 0);
  bool wanted = empties > player->exact_empties ? step.depth > 0 : wants_label (player, empties);
  int value = OF_INFINITE;

  if (step.depth > 0)
    value =
        ABS (outcome) < OF_INFINITE ? label_with_hindsight (player, &step, outcome) : step.value;
  else if (empties <= player->exact_empties && (valued || wanted))
    value = solve (player, position.board);
  if (wanted)
    add_sample (player, position.board, value);
  return value;
}

typedef struct
{
  const char *folder;
  int first;
  int games;
  int depth;
  int exact_empties;
  double greedy_share;
  const OfTables *tables;
  GPtrArray *solvers;
  GError **errors; /* by member */
} Shards;

static void
play_shard (int index, int member, gpointer data)
{
  const Shards *shards = data;
  g_autofree char *path =
      g_strdup_printf ("%s/%06d.samples", shards->folder, shards->first + index);
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (OfSample));
  g_autoptr (OfScout) scout = of_scout_new (shards->tables);
  Player player = { shards->depth,
                    shards->exact_empties,
                    scout,
                    shards->solvers->pdata[member],
                    { shards->first + index },
                    samples };

  if (shards->errors[member] != NULL || g_file_test (path, G_FILE_TEST_EXISTS))
    return;

  for (int game = 0; game < shards->games; game++)
    {
      Style style = choose_style (&player.random, shards->greedy_share);

      play_on (&player, &style, of_position_start (), false);
    }
  if (g_file_set_contents (path, samples->data, (gssize) (samples->len * sizeof (OfSample)),
                           &shards->errors[member]))
    g_print ("%s: %u positions\n", path, samples->len);
}

gboolean
of_lab_self_play (char **arguments, GError **error)
{
  g_autofree char *weights_path = NULL;
  int depth = 4;
  int exact_empties = 10;
  double greedy_share = 0;
  int first = 0;
  int shards = 1;
  int games = 5000;
  int threads = 0;
  const GOptionEntry entries[] = {
    { "weights", 0, 0, G_OPTION_ARG_FILENAME, &weights_path, "Play with these weights", "FILE" },
    { "first", 0, 0, G_OPTION_ARG_INT, &first, "The first shard's number, which is its seed (0)",
      "N" },
    { "shards", 0, 0, G_OPTION_ARG_INT, &shards, "How many shards; finished ones are skipped (1)",
      "N" },
    { "games", 0, 0, G_OPTION_ARG_INT, &games, "Games in a shard (5000)", "N" },
    { "depth", 0, 0, G_OPTION_ARG_INT, &depth, "Depth of the searches (4)", "N" },
    { "exact", 0, 0, G_OPTION_ARG_INT, &exact_empties, "Solve from this many empty squares (10)",
      "N" },
    { "greedy", 0, 0, G_OPTION_ARG_DOUBLE, &greedy_share,
      "The share of games, up to a half, in which one side grabs discs (0)", "X" },
    OF_CREW_OPTION (&threads),
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) folder = of_lab_parse (arguments, "FOLDER", entries, 1, 1, error);
  g_autoptr (OfWeights) weights = folder != NULL ? of_lab_load_weights (weights_path, error) : NULL;
  g_autoptr (OfCrew) crew = of_crew_new (threads);
  g_autoptr (GPtrArray) searchers =
      weights != NULL ? of_crew_new_searchers (crew, weights, 1, error) : NULL;
  GError *errors[OF_MAX_THREADS] = { NULL };
  gboolean written = TRUE;

  if (searchers == NULL || !of_lab_require (depth >= 1, "--depth starts at 1", error))
    return FALSE;

  OfTables *tables = of_tables_new (weights, sizeof *weights);
  if (tables == NULL)
    g_error ("out of memory");

  g_mkdir_with_parents (folder[0], 0777);
  of_crew_run (crew, shards, play_shard,
               &(Shards){ folder[0], first, games, depth, exact_empties, greedy_share, tables,
                          searchers, errors });
  of_tables_free (tables);
  for (guint i = 0; i < searchers->len; i++)
    if (errors[i] != NULL)
      {
        g_propagate_error (written ? error : NULL, errors[i]);
        written = FALSE;
      }
  return written;
}
