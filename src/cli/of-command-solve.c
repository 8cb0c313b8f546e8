#include "of-search.h"

#include <glib/gi18n.h>

static gboolean all_moves;
static gboolean json;

static OfExitStatus
run (char **operands)
{
  static const OfColumn columns[] = {
    { "number", "#", 3 },
    { "move", N_ ("Move"), -4 },
    { "score", N_ ("Score"), 5, TRUE },
    { "nodes", N_ ("Nodes"), 12 },
    { "seconds", N_ ("Seconds"), 8 },
    { "line", N_ ("Line") },
    { NULL },
  };
  OfSearchRequest request = { .ranked = all_moves ? OF_SQUARE_COUNT : 1 };

  return of_search_file (operands[0], request, &(OfOutput){ json, columns });
}

static const GOptionEntry options[] = {
  { "all-moves", 0, 0, G_OPTION_ARG_NONE, &all_moves, N_ ("Give the score of every legal move") },
  OF_JSON_OPTION (&json),
  G_OPTION_ENTRY_NULL,
};

const OfCommand of_command_solve = {
  .name = "solve",
  .operands = "FILE",
  .summary = N_ ("Find the result of perfect play from each position."),
  .details = N_ ("FILE may be - for standard input. A game stands for its last position.\n"
                 "Scores are final disc margins for the side to move. The time grows steeply with\n"
                 "the empty squares: for the opening and the middle game, use “analyze”."),
  .min_operands = 1,
  .max_operands = 1,
  .options = options,
  .shared_options = of_search_options,
  .run = run,
};
