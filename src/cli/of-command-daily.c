#include "of-command.h"
#include "of-daily-game.h"
#include "of-output.h"
#include "of-write.h"

#include <glib/gi18n.h>

static char *date_text;
static char *code;
static gboolean json;

static const OfColumn opening_columns[] = {
  { "date", N_ ("Date"), -10 },
  { "opening", N_ ("Opening"), -8 },
  { NULL },
};

static const OfColumn result_columns[] = {
  { "date", N_ ("Date"), -10 },
  { "opening", N_ ("Opening"), -8 },
  { "score", N_ ("Score"), 5 },
  { "opponent", N_ ("Opponent"), 8 },
  { NULL },
};

/* A shared game's moves are never printed: the reader may not have had their own try. */
static void
print_day (OfDay day, const OfGame *shared)
{
  g_autoptr (OfGame) game = of_daily_game_new (day);
  g_autofree char *date = of_day_to_text (day);
  g_autofree char *opening = of_write_line (of_game_get_end (game));
  g_autoptr (JsonObject) row = json_object_new ();

  json_object_set_string_member (row, "date", date);
  json_object_set_string_member (row, "opening", opening);
  if (shared != NULL)
    {
      OfScore score = of_position_score (of_game_get_end (shared)->position, OF_SCORING_DISCS);

      json_object_set_int_member (row, "score", score.discs[OF_BLACK]);
      json_object_set_int_member (row, "opponent", score.discs[OF_WHITE]);
    }
  of_output_row (&(OfOutput){ json, shared != NULL ? result_columns : opening_columns }, row);
}

static OfExitStatus
verify (OfDay expected)
{
  g_autoptr (GError) error = NULL;
  OfDay day;
  g_autoptr (OfGame) game = of_daily_code_read (code, &day, &error);

  if (game == NULL)
    return of_cli_bad_input ("%s", error->message);
  if (date_text != NULL && day != expected)
    {
      g_autofree char *date = of_day_to_text (day);

      return of_cli_bad_input (_ ("The code is for %s, not for %s"), date, date_text);
    }
  print_day (day, game);
  return OF_EXIT_OK;
}

static OfExitStatus
run (char **operands)
{
  OfDay day = of_day_today ();

  if (date_text != NULL && !of_day_parse (date_text, &day))
    return of_cli_bad_usage (_ ("--date must be a date, written as YYYY-MM-DD"));
  if (code != NULL)
    return verify (day);
  print_day (day, NULL);
  return OF_EXIT_OK;
}

static const GOptionEntry options[] = {
  { "date", 0, 0, G_OPTION_ARG_STRING, &date_text, N_ ("Another day than today"), "YYYY-MM-DD" },
  { "verify", 0, 0, G_OPTION_ARG_FILENAME, &code,
    N_ ("Replay a shared code, or the text that holds it"), "CODE" },
  OF_JSON_OPTION (&json),
  G_OPTION_ENTRY_NULL,
};

const OfCommand of_command_daily = {
  .name = "daily",
  .summary = N_ ("Print the Daily Opening, or the result of a shared code."),
  .options = options,
  .run = run,
};
