#include "of-puzzle.h"
#include "of-search.h"

#include <glib/gi18n.h>
#include <stdio.h>

enum
{
  DEFAULT_COUNT = 10,
  MAX_COUNT = 1000000,
};

static char *count_text;
static char *seed_text;
static char *empties_text;
static gboolean json;

/* Short and long puzzles take turns. */
static int
choose_empties (int index, OfRandom *random)
{
  int least = index % 2 == 0 ? OF_PUZZLE_MIN_EMPTIES : OF_PUZZLE_SHORT_EMPTIES + 1;
  int most = index % 2 == 0 ? OF_PUZZLE_SHORT_EMPTIES : OF_PUZZLE_MAX_EMPTIES;

  return least + (int) of_random_below (random, most - least + 1);
}

static void
print_puzzle (OfOutput *output, const OfPuzzle *puzzle)
{
  g_autoptr (JsonObject) row = json_object_new ();
  OfPositionText position = of_position_to_text (puzzle->position);

  json_object_set_string_member (row, "position", position.text);
  json_object_set_int_member (row, "empties", of_board_empty_count (puzzle->position.board));
  json_object_set_int_member (row, "score", puzzle->score);
  of_json_set_squares (row, "solutions", puzzle->solutions);
  of_output_row (output, row);
}

static const OfColumn columns[] = {
  { "position", N_ ("Position"), -66 },
  { "empties", N_ ("Empty"), 5 },
  { "score", N_ ("Score"), 5, TRUE },
  { "solutions", N_ ("Solutions") },
  { NULL },
};

static OfExitStatus
run (char **operands)
{
  OfOutput output = { json, columns };
  OfSearchSettings settings;
  guint64 seed = g_random_int ();
  int count = DEFAULT_COUNT;
  int empties = 0;

  if (!of_search_settings_parse (&settings) || !of_cli_parse_seed (seed_text, &seed) ||
      !of_cli_parse_int ("--count", count_text, 1, MAX_COUNT, &count) ||
      !of_cli_parse_int ("--empties", empties_text, OF_PUZZLE_MIN_EMPTIES, OF_PUZZLE_MAX_EMPTIES,
                         &empties))
    return OF_EXIT_BAD_USAGE;

  g_autoptr (OfSearcher) searcher = of_search_settings_new_searcher (&settings);
  if (searcher == NULL)
    return OF_EXIT_BAD_INPUT;

  OfRandom random = { seed };
  for (int i = 0; i < count && !ferror (stdout); i++)
    {
      int size = empties != 0 ? empties : choose_empties (i, &random);
      OfPuzzle puzzle;

      of_puzzle_generate (searcher, (OfRandom){ of_random_next (&random) }, size, settings.scoring,
                          NULL, &puzzle);
      print_puzzle (&output, &puzzle);
    }
  return OF_EXIT_OK;
}

static const GOptionEntry options[] = {
  { "count", 0, 0, G_OPTION_ARG_STRING, &count_text, N_ ("Make N puzzles (default: 10)"), "N" },
  { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text, N_ ("Make the same puzzles every time"), "N" },
  { "empties", 0, 0, G_OPTION_ARG_STRING, &empties_text,
    N_ ("Give each puzzle N empty squares, from 2 to 14"), "N" },
  OF_JSON_OPTION (&json),
  G_OPTION_ENTRY_NULL,
};

const OfCommand of_command_puzzles = {
  .name = "puzzles",
  .summary = N_ ("Make endgame puzzles, with their proven solutions."),
  .details = N_ ("The side to move wins by the score with any of the solutions, and does not win\n"
                 "with any other move."),
  .options = options,
  .shared_options = of_search_options,
  .run = run,
};
