#include "of-command.h"
#include "of-level.h"

#include <glib/gi18n.h>
#include <stdio.h>

static OfExitStatus
run (char **operands)
{
  for (int i = 0; i < of_level_count (); i++)
    puts (of_level_name (of_level_nth (i)));
  return OF_EXIT_OK;
}

const OfCommand of_command_levels = {
  .name = "levels",
  .summary = N_ ("List the levels of play, weakest first."),
  .run = run,
};
