#include "of-search.h"

#include "of-input.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <math.h>
#include <stdio.h>

static char *threads_text;
static char *hash_text;
static char *scoring_text;

const GOptionEntry of_search_options[] = {
  { "threads", 0, 0, G_OPTION_ARG_STRING, &threads_text,
    N_ ("Search with N threads (default: one per core)"), "N" },
  { "hash", 0, 0, G_OPTION_ARG_STRING, &hash_text,
    N_ ("Size of the hash table (default: 64 or more)"), "MB" },
  { "scoring", 0, 0, G_OPTION_ARG_STRING, &scoring_text,
    N_ ("Give empty squares to the winner (default), or count only discs"), "winner|discs" },
  G_OPTION_ENTRY_NULL,
};

gboolean
of_search_settings_parse (OfSearchSettings *settings)
{
  *settings =
      (OfSearchSettings){ .scoring = OF_SCORING_WINNER, .has_scoring = scoring_text != NULL };
  if (g_strcmp0 (scoring_text, "discs") == 0)
    settings->scoring = OF_SCORING_DISCS;
  else if (scoring_text != NULL && !g_str_equal (scoring_text, "winner"))
    {
      of_cli_bad_usage (_ ("--scoring takes winner or discs, not “%s”"), scoring_text);
      return FALSE;
    }
  return of_cli_parse_int ("--threads", threads_text, 1, OF_MAX_THREADS,
                           &settings->searcher.threads) &&
         of_cli_parse_int ("--hash", hash_text, 1, OF_MAX_HASH_MB, &settings->searcher.hash_mb);
}

OfSearcher *
of_search_settings_new_searcher (const OfSearchSettings *settings)
{
  OfSearcherOptions options = settings->searcher;

  /* Here a level may be given any time to think. */
  options.play_hash_mb =
      options.hash_mb > 0 ? options.hash_mb : of_default_hash_mb (options.threads);

  OfSearcher *searcher = of_searcher_new (options);

  if (searcher == NULL)
    of_cli_warn (_ ("The engine could not start: %s"), g_strerror (errno));
  return searcher;
}

void
of_json_set_value (JsonObject *object, const char *key, double value, gboolean exact)
{
  if (exact)
    json_object_set_int_member (object, key, lround (value));
  else
    json_object_set_double_member (object, key, round (value * 100) / 100);
}

void
of_json_set_line (JsonObject *object, const char *key, const OfLine *line)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < line->length; i++)
    g_string_append_printf (text, i > 0 ? " %s" : "%s", of_square_name (line->moves[i]));
  json_object_set_string_member (object, key, text->str);
}

void
of_json_set_squares (JsonObject *object, const char *key, OfSquareSet squares)
{
  JsonArray *names = json_array_new ();

  OF_FOR_EACH_SQUARE (square, squares)
    json_array_add_string_element (names, of_square_name (square));
  json_object_set_array_member (object, key, names);
}

typedef struct
{
  OfSearcher *searcher;
  OfSearchRequest request;
  OfOutput *output;
  int number; /* of the position */
} Job;

static JsonObject *
describe_move (const OfRankedMove *move)
{
  JsonObject *row = json_object_new ();

  of_json_set_value (row, "score", move->value, move->exact);
  if (move->move == OF_NO_SQUARE)
    json_object_set_null_member (row, "move");
  else
    json_object_set_string_member (row, "move", of_square_name (move->move));
  of_json_set_line (row, "line", &move->line);
  json_object_set_int_member (row, "depth", move->depth);
  json_object_set_boolean_member (row, "exact", move->exact);
  return row;
}

static void
add_all_moves (JsonObject *row, const OfSearchReport *report)
{
  JsonObject *scores = json_object_new ();
  JsonObject *lines = json_object_new ();

  for (int i = 0; i < report->move_count; i++)
    {
      const OfRankedMove *move = &report->moves[i];

      of_json_set_value (scores, of_square_name (move->move), move->value, move->exact);
      of_json_set_line (lines, of_square_name (move->move), &move->line);
    }
  json_object_set_object_member (row, "moves", scores);
  json_object_set_object_member (row, "lines", lines);
  json_object_set_int_member (row, "depth", report->depth);
  json_object_set_boolean_member (row, "exact", report->exact);
}

static void
print_report (const Job *job, const OfSearchReport *report)
{
  OfRankedMove game_over = { OF_NO_SQUARE, report->value, .exact = true };
  g_autoptr (JsonObject) row = describe_move (report->move_count > 0 ? report->moves : &game_over);

  json_object_set_int_member (row, "nodes", report->nodes);
  json_object_set_double_member (row, "seconds", round (report->seconds * 1e6) / 1e6);
  if (!job->output->json)
    json_object_set_int_member (row, "number", job->number);
  else if (job->request.ranked > 1)
    add_all_moves (row, report);
  of_output_row (job->output, row);

  for (int i = 1; i < report->move_count && !job->output->json; i++)
    {
      g_autoptr (JsonObject) other = describe_move (&report->moves[i]);

      of_output_row (job->output, other);
    }
}

static void
show_progress (const OfSearchReport *report, void *data)
{
  const Job *job = data;

  if (report->move_count > 0)
    of_output_progress (_ ("Position %d: %s %+.1f at depth %d"), job->number,
                        of_square_name (report->moves[0].move), report->value, report->depth);
}

static gboolean
search_game (OfGame *game, double fraction, gpointer data)
{
  Job *job = data;
  OfSearchReport report;

  if (job->number++ > 0)
    of_searcher_forget (job->searcher);
  job->request.board = of_game_get_end (game)->position.board;
  of_searcher_search (job->searcher, &job->request, &report);
  print_report (job, &report);
  return !ferror (stdout);
}

OfExitStatus
of_search_file (const char *path, OfSearchRequest request, OfOutput *output)
{
  OfSearchSettings settings;

  if (!of_search_settings_parse (&settings))
    return OF_EXIT_BAD_USAGE;

  g_autoptr (OfSearcher) searcher = of_search_settings_new_searcher (&settings);
  Job job = { searcher, request, output };

  if (searcher == NULL)
    return OF_EXIT_BAD_INPUT;
  job.request.scoring = settings.scoring;
  job.request.progress = show_progress;
  job.request.user_data = &job;
  return of_cli_read (path, search_game, &job);
}
