#include "of-input.h"
#include "of-output.h"
#include "of-write.h"

#include <glib/gi18n.h>
#include <stdio.h>

static char *format_name;
static gboolean json;

static gboolean
write_game (OfGame *game, double fraction, gpointer data)
{
  OfFormat format = *(const OfFormat *) data;
  g_autofree char *text = of_write_game (game, format);

  if (json)
    {
      g_autoptr (JsonObject) row = json_object_new ();

      json_object_set_string_member (row, of_format_name (format), g_strchomp (text));
      of_output_row (&(OfOutput){ .json = TRUE }, row);
    }
  else
    fputs (text, stdout);
  return !ferror (stdout);
}

static OfExitStatus
run (char **operands)
{
  OfFormat format;

  if (format_name == NULL || !of_format_from_name (format_name, &format))
    return of_cli_bad_usage (_ ("--to must name a format: transcript, board, ggf, sgf or pgn"));
  return of_cli_read (operands[0], write_game, &format);
}

static const GOptionEntry options[] = {
  { "to", 0, 0, G_OPTION_ARG_STRING, &format_name,
    N_ ("transcript, board (the final position), ggf, sgf or pgn"), "FORMAT" },
  OF_JSON_OPTION (&json),
  G_OPTION_ENTRY_NULL,
};

const OfCommand of_command_convert = {
  .name = "convert",
  .operands = "FILE --to FORMAT",
  .summary = N_ ("Print every game of a file in another format."),
  .details = N_ ("FILE may be - for standard input. Its content decides how it is read: as moves,\n"
                 "boards, diagrams, GGF, SGF, PGN, WTHOR or Othello Quest data."),
  .min_operands = 1,
  .max_operands = 1,
  .options = options,
  .run = run,
};
