#include "of-input.h"

#include <glib/gi18n.h>

OfExitStatus
of_cli_report_reading (const char *name, const OfReading *reading)
{
  g_autofree char *summary = of_reading_summarize (reading);
  g_auto (GStrv) lines = g_strsplit (summary != NULL ? summary : "", "\n", -1);
  g_auto (GStrv) notices = of_reading_describe_notices (reading);
  OfExitStatus status = OF_EXIT_OK;
  gboolean can_repair = FALSE;

  for (guint i = 0; i < reading->problems->len; i++)
    {
      const OfProblem *problem = reading->problems->pdata[i];
      g_autofree char *text = of_problem_describe (problem);

      if (problem->kind == OF_PROBLEM_ILLEGAL_MOVE || problem->kind == OF_PROBLEM_DAMAGED ||
          reading->game_count == 0)
        status = of_cli_bad_input ("%s: %s", name, text);
      can_repair |= problem->sheet != NULL;
    }

  for (char **notice = notices; *notice != NULL; notice++)
    of_cli_warn ("%s: %s", name, *notice);

  /* About a file's only game, a count adds nothing. */
  if (reading->game_count > 0 || reading->problems->len > 1)
    for (char **line = lines; *line != NULL; line++)
      of_cli_warn ("%s: %s", name, *line);
  if (can_repair)
    of_cli_warn (_ ("%s: “outflank-cli repair” looks for the game that was meant."), name);
  return status;
}

char *
of_cli_input_name (const char *path)
{
  return g_str_equal (path, "-") ? g_strdup (_ ("standard input")) : g_filename_display_name (path);
}

OfExitStatus
of_cli_read (const char *path, OfGameFunc game_func, gpointer user_data)
{
  OfReadOptions options = { .game_func = game_func, .user_data = user_data };
  g_autoptr (GError) error = NULL;
  g_autoptr (OfReading) reading = of_read_file (path, &options, &error);
  g_autofree char *name = of_cli_input_name (path);

  if (reading == NULL)
    return of_cli_bad_input ("%s: %s", name, error->message);
  return of_cli_report_reading (name, reading);
}

OfGame *
of_cli_read_transcript (const char *transcript)
{
  if (transcript == NULL || *transcript == '\0')
    return of_game_new (of_position_start ());

  g_autoptr (GError) error = NULL;
  g_autoptr (OfReading) reading = of_read_text (transcript, NULL, &error);

  if (reading == NULL)
    of_cli_bad_input ("%s", error->message);
  else if (of_cli_report_reading ("TRANSCRIPT", reading) != OF_EXIT_OK)
    return NULL;
  else if (reading->game_count != 1)
    of_cli_bad_input (_ ("Give the moves of one game"));
  else
    return of_game_ref (reading->games->pdata[0]);
  return NULL;
}
