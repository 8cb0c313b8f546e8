#include "of-database.h"
#include "of-input.h"
#include "of-library-phrases.h"
#include "of-opening.h"
#include "of-output.h"
#include "of-phrases.h"
#include "of-query.h"

#include <glib/gi18n.h>

#define LAST_YEAR 9999

static char *player;
static char *color_text;
static char *from_text;
static char *to_text;
static gboolean mine;
static gboolean json;

/* One database that cannot be used does not hide the games in the other. */
static OfExitStatus
search (OfDatabaseKind kind, OfTransactionFunc body, OfInquiry *inquiry)
{
  g_autoptr (OfDatabase) database = of_database_new (kind, NULL);
  g_autoptr (GError) error = NULL;

  if (of_database_run_sync (database, OF_ACCESS_READ, body, inquiry, NULL, &error))
    return OF_EXIT_OK;
  return of_cli_bad_input ("%s", error->message);
}

static void
print_findings (const OfFindings *findings, OfPosition position)
{
  static const OfColumn columns[] = {
    { "move", N_ ("Move"), -4 },
    { "games", N_ ("Games"), 8 },
    { "black_wins", N_ ("Black wins"), 10 },
    { "draws", N_ ("Draws"), 7 },
    { "white_wins", N_ ("White wins"), 10 },
    { "opening", N_ ("Opening") },
    { NULL },
  };
  OfOutput output = { json, columns };

  for (int i = 0; i < findings->continuation_count; i++)
    {
      const OfContinuation *next = &findings->continuations[i];
      const OfOpening *opening = of_opening_find (of_board_play (position.board, next->move));
      g_autoptr (JsonObject) row = json_object_new ();

      json_object_set_string_member (row, "move", of_square_name (next->move));
      json_object_set_int_member (row, "games", next->counts.games);
      json_object_set_int_member (row, "black_wins", next->counts.wins[OF_BLACK]);
      json_object_set_int_member (row, "draws", next->counts.draws);
      json_object_set_int_member (row, "white_wins", next->counts.wins[OF_WHITE]);
      if (opening != NULL)
        json_object_set_string_member (row, "opening",
                                       json ? opening->name : of_opening_title (opening));
      of_output_row (&output, row);
    }
}

static gboolean
parse_color (OfWantedColor *color)
{
  if (color_text == NULL)
    return TRUE;
  if (player == NULL)
    of_cli_warn (_ ("--color needs --player"));
  else if (g_ascii_strcasecmp (color_text, "black") == 0)
    *color = OF_WANT_BLACK;
  else if (g_ascii_strcasecmp (color_text, "white") == 0)
    *color = OF_WANT_WHITE;
  else
    of_cli_warn (_ ("--color must be black or white, not “%s”"), color_text);
  return *color != OF_WANT_EITHER_COLOR;
}

/* Part of a name may fit several players. */
static void
tell_who_counts (const OfFindings *findings, OfColor color)
{
  guint count = g_strv_length ((char **) findings->players);
  g_autofree char *names = of_phrase_list ((const char *const *) findings->players, count);
  g_autofree char *games = of_phrase_game_count_as (findings->total.games, color);

  of_cli_warn (_ ("%s: %s"), count > 0 && count < OF_MAX_FOUND_PLAYERS ? names : player, games);
}

static OfExitStatus
run (char **operands)
{
  OfQuery query = { OF_SHELF_MINE, .player = player, .has_position = TRUE };
  g_autoptr (OfInquiry) inquiry = NULL;
  g_autoptr (OfFindings) findings = NULL;
  OfExitStatus status;

  if (!of_cli_parse_int ("--from", from_text, 1, LAST_YEAR, &query.first_year) ||
      !of_cli_parse_int ("--to", to_text, 1, LAST_YEAR, &query.last_year) ||
      !parse_color (&query.color))
    return OF_EXIT_BAD_USAGE;

  g_autoptr (OfGame) game = of_cli_read_transcript (operands[0]);

  if (game == NULL)
    return OF_EXIT_BAD_INPUT;
  query.position = of_game_get_end (game)->position;

  if (query.color == OF_WANT_EITHER_COLOR)
    query.color = of_wanted_color (query.position.side);
  inquiry = of_inquiry_new (&query);
  status = search (OF_DATABASE_PERSONAL, of_inquiry_search_personal, inquiry);
  if (!mine && search (OF_DATABASE_IMPORTED, of_inquiry_search_imported, inquiry) != OF_EXIT_OK)
    status = OF_EXIT_BAD_INPUT;
  findings = of_inquiry_conclude (inquiry);
  if (player != NULL && status == OF_EXIT_OK && !json)
    tell_who_counts (findings, query.color == OF_WANT_BLACK ? OF_BLACK : OF_WHITE);
  print_findings (findings, query.position);
  if (findings->continuation_count == 0 && status == OF_EXIT_OK && !json)
    of_cli_warn (_ ("No game in the library goes on from this position"));
  return status;
}

static const GOptionEntry options[] = {
  { "player", 0, 0, G_OPTION_ARG_STRING, &player,
    N_ ("Count only the games in which this player has the move"), "NAME" },
  { "color", 0, 0, G_OPTION_ARG_STRING, &color_text,
    N_ ("Count that player’s games with this color instead"), "black|white" },
  { "from", 0, 0, G_OPTION_ARG_STRING, &from_text, N_ ("Leave out games before this year"),
    "YEAR" },
  { "to", 0, 0, G_OPTION_ARG_STRING, &to_text, N_ ("Leave out games after this year"), "YEAR" },
  { "mine", 0, 0, G_OPTION_ARG_NONE, &mine, N_ ("Count only your own games") },
  OF_JSON_OPTION (&json),
  G_OPTION_ENTRY_NULL,
};

const OfCommand of_command_explore = {
  .name = "explore",
  .operands = "[TRANSCRIPT]",
  .summary = N_ ("Show how the library’s games went on from a position."),
  .details = N_ ("Games count however the board was turned and in whatever order the moves came."),
  .max_operands = 1,
  .options = options,
  .run = run,
};
