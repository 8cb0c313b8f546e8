#include "of-search.h"

#include <glib/gi18n.h>

enum
{
  DEFAULT_SECONDS = 1,
  MAX_SECONDS = 1000000,
};

static char *depth_text;
static char *time_text;
static gboolean json;

static gboolean
parse_seconds (const char *text, double *seconds)
{
  char *end;

  *seconds = g_ascii_strtod (text, &end);
  return *end == '\0' && *seconds > 0 && *seconds <= MAX_SECONDS;
}

static OfExitStatus
run (char **operands)
{
  static const OfColumn columns[] = {
    { "number", "#", 3 },
    { "move", N_ ("Move"), -4 },
    { "score", N_ ("Score"), 6, TRUE },
    { "depth", N_ ("Depth"), 5 },
    { "exact", N_ ("Exact"), -5 },
    { "nodes", N_ ("Nodes"), 11 },
    { "seconds", N_ ("Seconds"), 7 },
    { "line", N_ ("Line") },
    { NULL },
  };
  OfSearchRequest request = { .ranked = OF_SQUARE_COUNT,
                              .seconds = depth_text == NULL ? DEFAULT_SECONDS : 0 };

  if (depth_text != NULL && time_text != NULL)
    return of_cli_bad_usage (_ ("Give either --depth or --time, not both"));
  if (!of_cli_parse_int ("--depth", depth_text, 1, OF_SQUARE_COUNT, &request.depth))
    return OF_EXIT_BAD_USAGE;
  if (time_text != NULL && !parse_seconds (time_text, &request.seconds))
    return of_cli_bad_usage (_ ("--time takes a number of seconds such as 0.5, not “%s”"),
                             time_text);
  return of_search_file (operands[0], request, &(OfOutput){ json, columns });
}

static const GOptionEntry options[] = {
  { "depth", 0, 0, G_OPTION_ARG_STRING, &depth_text, N_ ("Look N moves ahead"), "N" },
  { "time", 0, 0, G_OPTION_ARG_STRING, &time_text,
    N_ ("Search each position for this long (default: 1)"), "SECONDS" },
  OF_JSON_OPTION (&json),
  G_OPTION_ENTRY_NULL,
};

const OfCommand of_command_analyze = {
  .name = "analyze",
  .operands = "FILE",
  .summary = N_ ("Rank every legal move of each position."),
  .details = N_ ("FILE may be - for standard input. A game stands for its last position.\n"
                 "Scores are final disc margins for the side to move, estimated unless exact."),
  .min_operands = 1,
  .max_operands = 1,
  .options = options,
  .shared_options = of_search_options,
  .run = run,
};
