#include "of-lab.h"

#include <locale.h>
#include <stdio.h>

static const struct
{
  const char *name;
  gboolean (*run) (char **arguments, GError **error);
  const char *summary;
} commands[] = {
  { "self-play", of_lab_self_play, "Play games and write their positions with values" },
  { "train", of_lab_train, "Fit weights to those positions" },
  { "calibrate", of_lab_calibrate, "Measure how well shallow searches predict deep ones" },
  { "guide", of_lab_guide, "Teach the solver which move to try first" },
  { "book", of_lab_book, "Grow an opening book" },
  { "bench", of_lab_bench, "Time the solver, beside another program's" },
  { "latency", of_lab_latency, "Time how soon analysis starts and stops" },
  { "library", of_lab_library, "Time importing and exploring a folder of WTHOR files" },
  { "user-book", of_lab_user_book, "Time importing and using a large opening book" },
  { "positions", of_lab_positions, "Pick solved positions from WTHOR games" },
  { "endgames", of_lab_endgames, "Pick positions from self-play, and solve them" },
  { "accuracy", of_lab_accuracy, "Compare a search's values with exact scores" },
  { "losses", of_lab_losses, "List the mistakes in some games" },
  { "causes", of_lab_causes, "Measure how often the coach finds their causes, with controls" },
  { "lessons", of_lab_lessons, "Find positions for the course, or check those that it has" },
  { "repair", of_lab_repair, "Put slips into games, and count how often repair finds them" },
  { "match", of_lab_match, "Play two engines against each other" },
  { "ladder", of_lab_ladder, "Play each level against the one below" },
};

int
main (int argc, char **argv)
{
  setlocale (LC_CTYPE, "");
  setvbuf (stdout, NULL, _IOLBF, 0);

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_strcmp0 (argv[1], commands[i].name) == 0)
      {
        g_autoptr (GError) error = NULL;

        if (commands[i].run (argv + 1, &error))
          return 0;
        g_printerr ("outflank-lab: %s\n", error->message);
        return error->domain == G_OPTION_ERROR ? 2 : 1;
      }

  g_printerr ("Usage: outflank-lab COMMAND [--help]\n\n");
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_printerr ("  %-11s %s\n", commands[i].name, commands[i].summary);
  return 2;
}
