#include "of-command.h"
#include "of-position.h"

#include <glib/gi18n.h>
#include <stdio.h>

enum
{
  MAX_DEPTH = 20, /* years of work, and the count still fits in 64 bits */
};

static OfExitStatus
run (char **operands)
{
  int depth = 0;

  if (!of_cli_parse_int ("DEPTH", operands[0], 0, MAX_DEPTH, &depth))
    return OF_EXIT_BAD_USAGE;
  printf ("%" G_GUINT64_FORMAT "\n", of_board_perft (of_position_start ().board, depth));
  return OF_EXIT_OK;
}

const OfCommand of_command_perft = {
  .name = "perft",
  .operands = "DEPTH",
  .summary = N_ ("Count the leaves of the game tree, to check the rules."),
  .details = N_ ("A pass is a ply and a finished game is a leaf: depth 11 gives 212258800."),
  .min_operands = 1,
  .max_operands = 1,
  .run = run,
};
