#include "of-input.h"
#include "of-phrases.h"
#include "of-repair.h"
#include "of-search.h"
#include "of-write.h"

#include <glib/gi18n.h>

static char *score_text;
static gboolean json;

static const OfColumn columns[] = {
  { "game", N_ ("Game"), 4 },        { "rank", N_ ("Rank"), 4 },
  { "score", N_ ("Score"), -5 },     { "description", N_ ("Changes"), -58 },
  { "transcript", N_ ("Moves"), 0 }, { NULL },
};

typedef struct
{
  const char *name;
  OfSearcher *searcher;
  OfOutput output;
  OfResult stated; /* by --score */
  OfExitStatus status;
} Job;

static gboolean
parse_score (const char *text, OfResult *result)
{
  g_auto (GStrv) counts = g_strsplit (text, "-", -1);
  guint64 black, white;

  if (g_strv_length (counts) != 2 ||
      !g_ascii_string_to_unsigned (counts[0], 10, 0, OF_SQUARE_COUNT, &black, NULL) ||
      !g_ascii_string_to_unsigned (counts[1], 10, 0, OF_SQUARE_COUNT - black, &white, NULL))
    return FALSE;
  *result = of_result_from_margin ((int) black - (int) white);
  return TRUE;
}

static JsonArray *
list_changes (const OfCandidate *candidate)
{
  JsonArray *changes = json_array_new ();

  for (int i = 0; i < candidate->slip_count; i++)
    {
      OfSlip slip = candidate->slips[i];
      JsonObject *change = json_object_new ();

      json_object_set_string_member (change, "kind", of_slip_kind_name (slip.kind));
      json_object_set_int_member (change, "move", slip.number);
      if (slip.written != OF_NO_SQUARE)
        json_object_set_string_member (change, "written", of_square_name (slip.written));
      if (slip.played != OF_NO_SQUARE)
        json_object_set_string_member (change, "played", of_square_name (slip.played));
      if (slip.kind == OF_SLIP_EXCHANGED)
        json_object_set_int_member (change, "other", slip.other);
      json_array_add_object_element (changes, change);
    }
  return changes;
}

static void
repair_game (Job *job, guint number, const OfScoreSheet *sheet, const OfGame *base)
{
  g_autofree OfRepair *repair = g_new (OfRepair, 1);
  OfResult stated = score_text != NULL ? job->stated : of_game_get_stated_result (base);

  of_repair_search (repair, sheet, stated, job->searcher, NULL);

  g_autofree char *summary = of_repair_describe (repair);
  if (!json || repair->count == 0)
    of_cli_warn (_ ("%s: Game %u: %s"), job->name, number, summary);
  if (repair->count == 0)
    job->status = OF_EXIT_BAD_INPUT;
  for (int i = 0; i < repair->count; i++)
    {
      const OfCandidate *candidate = &repair->candidates[i];
      OfScore end = of_position_score (candidate->end, OF_SCORING_WINNER);
      g_autoptr (OfGame) game = of_score_sheet_to_game (&candidate->sheet, base, NULL);
      g_autofree char *moves = of_write_game (game, OF_FORMAT_TRANSCRIPT);
      g_autofree char *description = of_candidate_describe (candidate);
      g_autofree char *score = g_strdup_printf ("%d-%d", end.discs[OF_BLACK], end.discs[OF_WHITE]);
      g_autoptr (JsonObject) row = json_object_new ();

      if (!json && stated.outcome != OF_OUTCOME_UNKNOWN && !candidate->fits)
        description = of_phrase_join (g_steal_pointer (&description),
                                      of_candidate_describe_end (candidate, stated));
      json_object_set_int_member (row, "game", number);
      json_object_set_int_member (row, "rank", i + 1);
      json_object_set_string_member (row, "transcript", g_strchomp (moves));
      json_object_set_array_member (row, "changes", list_changes (candidate));
      json_object_set_string_member (row, "description", description);
      if (of_board_is_finished (candidate->end.board))
        json_object_set_string_member (row, "score", score);
      json_object_set_boolean_member (row, "fits", candidate->fits);
      json_object_set_boolean_member (row, "mirrored", candidate->mirrored);
      of_output_row (&job->output, row);
    }
}

/* Among many, a legal game is looked at only if its board contradicts its result. */
static gboolean
is_suspect (const OfGame *game)
{
  OfPosition end = of_game_get_end (game)->position;

  return of_board_is_finished (end.board) &&
         !of_result_fits (of_game_get_stated_result (game), end);
}

static void
repair_all (Job *job, const OfReading *reading, guint total)
{
  guint next_problem = 0;
  guint next_game = 0;
  guint repaired = 0;

  for (guint number = 1; number <= total; number++)
    {
      const OfProblem *problem =
          next_problem < reading->problems->len ? reading->problems->pdata[next_problem] : NULL;

      if (problem != NULL && problem->game_number == number)
        {
          g_autofree char *text = of_problem_describe (problem);

          next_problem++;
          repaired++;
          if (!json || problem->sheet == NULL)
            of_cli_warn ("%s: %s", job->name, text);
          if (problem->sheet != NULL)
            repair_game (job, number, problem->sheet, problem->partial);
          else
            job->status = OF_EXIT_BAD_INPUT;
          continue;
        }

      const OfGame *game = reading->games->pdata[next_game++];
      if (total == 1 || is_suspect (game))
        {
          OfScoreSheet sheet = of_score_sheet_from_line (of_game_get_end (game));

          repaired++;
          repair_game (job, number, &sheet, game);
        }
    }
  if (repaired == 0)
    of_cli_warn (_ ("%s: No game has a fault."), job->name);
}

static OfExitStatus
run (char **operands)
{
  g_autofree char *name = of_cli_input_name (operands[0]);
  Job job = { name, .output = { json, columns } };
  g_autoptr (GError) error = NULL;

  if (score_text != NULL && !parse_score (score_text, &job.stated))
    return of_cli_bad_usage (_ ("--score must be Black’s discs and White’s, such as 34-30"));

  g_autoptr (OfReading) reading = of_read_file (operands[0], NULL, &error);
  if (reading == NULL)
    return of_cli_bad_input ("%s: %s", name, error->message);

  guint total = reading->game_count;
  for (OfProblemKind kind = 0; kind < OF_PROBLEM_KIND_COUNT; kind++)
    total += reading->skipped[kind];
  if (total > reading->game_count + reading->problems->len)
    return of_cli_bad_input (_ ("%s: More than %d games have faults. Divide the file."), name,
                             OF_MAX_PROBLEMS);
  if (score_text != NULL && total > 1)
    return of_cli_bad_usage (_ ("--score is for a file with one game"));

  g_auto (GStrv) notices = of_reading_describe_notices (reading);
  for (char **notice = notices; *notice != NULL; notice++)
    of_cli_warn ("%s: %s", name, *notice);

  g_autoptr (OfSearcher) searcher =
      of_search_settings_new_searcher (&(OfSearchSettings){ { .threads = 1, .hash_mb = 8 } });
  if (searcher == NULL)
    return OF_EXIT_BAD_INPUT;
  job.searcher = searcher;
  repair_all (&job, reading, total);
  return job.status;
}

static const GOptionEntry options[] = {
  { "score", 0, 0, G_OPTION_ARG_STRING, &score_text,
    N_ ("The final score, in place of the one in the file"), "BLACK-WHITE" },
  OF_JSON_OPTION (&json),
  G_OPTION_ENTRY_NULL,
};

const OfCommand of_command_repair = {
  .name = "repair",
  .operands = "FILE",
  .summary = N_ ("List the legal games near a faulty one, likeliest first."),
  .details =
      N_ ("FILE may be - for standard input, and is never changed. A game may have two slips:\n"
          "a wrong square, a move that is blank, missing or extra, or two moves exchanged."),
  .min_operands = 1,
  .max_operands = 1,
  .options = options,
  .run = run,
};
