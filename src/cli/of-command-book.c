/* book add, grow, show and export. */

#include "of-book-moves.h"
#include "of-book-tasks.h"
#include "of-grower.h"
#include "of-input.h"
#include "of-query.h"
#include "of-search.h"
#include "of-worker.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define MAX_COUNTED 100000 /* positions below one move */
#define MAX_SECONDS (30 * 24 * 3600)

static char *time_text;
static char *depth_text;
static char *moves_text;
static gboolean json;

static void
warn_of (const char *name, const char *sentences)
{
  g_auto (GStrv) lines = g_strsplit (sentences != NULL ? sentences : "", "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    of_cli_warn ("%s: %s", name, *line);
}

/* Takes `row`, which is for --json. */
static OfExitStatus
conclude (const char *name, OfBookOutcome *outcome, JsonObject *row)
{
  g_autofree char *sentence = of_book_outcome_describe (outcome);
  gboolean faulty = outcome->error != NULL || outcome->met_faults;

  of_output_clear_progress ();
  if (outcome->error != NULL)
    warn_of (name, sentence);
  else if (json)
    of_output_row (&(OfOutput){ .json = TRUE }, row);
  else
    puts (sentence);
  warn_of (name, outcome->notice);
  of_book_outcome_clear (outcome);
  json_object_unref (row);
  return faulty ? OF_EXIT_BAD_INPUT : OF_EXIT_OK;
}

static JsonObject *
new_counts (const char *key, guint count, const char *second_key, guint second_count)
{
  JsonObject *row = json_object_new ();

  json_object_set_int_member (row, key, count);
  if (second_key != NULL)
    json_object_set_int_member (row, second_key, second_count);
  return row;
}

typedef struct
{
  OfBookWork *work;
  void (*run) (OfBookWork *work, const char *path);
  const char *path;
  GAsyncQueue *done;
} FileTask;

static gpointer
run_file_task (gpointer data)
{
  FileTask *task = data;

  task->run (task->work, task->path);
  g_async_queue_push (task->done, task);
  return NULL;
}

static void
run_with_progress (OfBookWork *work, void (*run) (OfBookWork *, const char *), const char *path)
{
  g_autoptr (GAsyncQueue) done = g_async_queue_new ();
  FileTask task = { work, run, path, done };
  GThread *thread = g_thread_new ("of-book", run_file_task, &task);

  while (g_async_queue_timeout_pop (done, G_USEC_PER_SEC / 2) == NULL)
    of_output_progress ("%d%%", work->percent);
  g_thread_join (thread);
}

static OfExitStatus
add (OfDatabase *book, const char *path, const OfSearchSettings *settings)
{
  g_autofree char *name = of_cli_input_name (path);
  OfBookWork work = { book, .scoring = settings->has_scoring ? &settings->scoring : NULL };

  if (!of_cli_parse_int ("--moves", moves_text, 1, OF_SQUARE_COUNT, &work.moves))
    return OF_EXIT_BAD_USAGE;
  run_with_progress (&work, of_book_import, path);
  if (work.outcome.error == NULL)
    of_book_announce_change (book);
  return conclude (name, &work.outcome,
                   new_counts ("added", work.outcome.added, "known", work.outcome.known));
}

static OfExitStatus export(OfDatabase *book, const char *path, const OfSearchSettings *settings)
{
  g_autofree char *name = g_filename_display_name (path);
  OfBookWork work = { book };

  run_with_progress (&work, of_book_export, path);
  return conclude (name, &work.outcome, new_counts ("positions", work.outcome.written, NULL, 0));
}

typedef struct
{
  OfGrower *grower;
  OfGrowStep step;
  gboolean has_step;
  OfBookOutcome outcome;
} Growing;

static void
plan_step (OfSql *sql, gpointer data)
{
  Growing *growing = data;

  growing->has_step = of_grower_plan (growing->grower, sql, &growing->step);
}

static void
store_step (OfSql *sql, gpointer data)
{
  Growing *growing = data;

  of_grower_store (growing->grower, sql, &growing->step, &growing->outcome);
}

static void
keep_growing (Growing *growing, OfDatabase *book, OfSearcher *searcher, double seconds)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  OfBookOutcome *outcome = &growing->outcome;
  double left;

  while (of_database_run_sync (book, OF_ACCESS_READ, plan_step, growing, NULL, &outcome->error) &&
         growing->has_step && (left = seconds - g_timer_elapsed (timer, NULL)) > 0 &&
         of_grow_step_search (&growing->step, searcher, (OfSearchRequest){ .seconds = left }) &&
         of_database_run_sync (book, OF_ACCESS_WRITE, store_step, growing, NULL, &outcome->error))
    {
      g_autofree char *sentence = of_book_outcome_describe (outcome);

      of_book_announce_change (book);
      of_output_progress ("%d%%  %s", (int) (100 - 100 * left / seconds), sentence);
    }
  if (!growing->has_step && outcome->error == NULL)
    outcome->notice = g_strdup (_ ("There is nothing left to search from this position."));
}

static gboolean
parse_growth (OfGrowth *growth)
{
  char *end;

  growth->seconds = g_ascii_strtod (time_text != NULL ? time_text : "", &end);
  if (growth->seconds > 0 && growth->seconds <= MAX_SECONDS && *end == '\0')
    return of_cli_parse_int ("--depth", depth_text, 1, OF_SQUARE_COUNT - 4, &growth->depth);
  of_cli_bad_usage (_ ("book grow needs --time, with more than 0 and at most %d seconds"),
                    MAX_SECONDS);
  return FALSE;
}

static OfExitStatus
grow (OfDatabase *book, const char *transcript, const OfSearchSettings *settings)
{
  OfGrowth growth = { .scoring = settings->scoring };

  if (!parse_growth (&growth))
    return OF_EXIT_BAD_USAGE;

  g_autoptr (OfGame) game = of_cli_read_transcript (transcript);

  if (game == NULL)
    return OF_EXIT_BAD_INPUT;
  of_worker_lower_priority ();

  g_autoptr (OfSearcher) searcher = of_search_settings_new_searcher (settings);

  if (searcher == NULL)
    return OF_EXIT_BAD_INPUT;
  growth.position = of_game_get_end (game)->position;

  g_autoptr (OfDatabase) personal = of_database_new (OF_DATABASE_PERSONAL, NULL);
  g_autoptr (OfDatabase) imported = of_database_new (OF_DATABASE_IMPORTED, NULL);
  g_autoptr (OfGrower) grower = of_grower_new (&growth, of_survey_new (personal, imported));
  g_autoptr (GPtrArray) line = g_ptr_array_new ();
  OfBookWork work = { book, .scoring = &settings->scoring };

  g_ptr_array_add (line, game);
  of_book_add_games (&work, line);

  Growing growing = { grower, .outcome = { OF_BOOK_TASK_GROW, work.outcome.added,
                                           .error = work.outcome.error } };

  if (growing.outcome.error == NULL)
    keep_growing (&growing, book, searcher, growth.seconds);
  of_book_announce_change (book);
  return conclude (
      "grow", &growing.outcome,
      new_counts ("added", growing.outcome.added, "deepened", growing.outcome.deepened));
}

typedef struct
{
  OfBoard board;
  OfScoring scoring;
  OfBookMoves moves;
  guint positions[OF_SQUARE_COUNT]; /* as in `moves`; 0 for a move that is not to be shown */
} Listing;

static void
read_listing (OfSql *sql, gpointer data)
{
  Listing *listing = data;

  of_book_read_moves (sql, listing->board, listing->scoring, &listing->moves);
  for (int i = 0; i < listing->moves.count; i++)
    {
      OfSquare move = listing->moves.moves[i].move;

      if (move == OF_PASS || move == of_move_representative (listing->board, move))
        listing->positions[i] =
            of_book_count_below (sql, of_board_play (listing->board, move), MAX_COUNTED + 1);
    }
}

static char *
write_value (OfWorth worth, gboolean exact, gboolean at_most)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (digits, sizeof digits, exact ? "%+.0f" : "%+.2f",
                   (double) worth.value / OF_DISC);
  return g_strconcat (at_most ? "≤" : "", digits + (worth.value == 0), NULL);
}

static void
print_remarks (const Listing *listing, const OfBookMove *outside)
{
  OfWorth whole = listing->moves.position;

  if (outside != NULL)
    {
      g_autofree char *value = write_value (outside->worth, outside->exact, outside->at_most);

      printf (_ ("The best move outside the book is %s: %s at depth %d.\n"),
              of_square_name (of_move_representative (listing->board, outside->move)), value,
              outside->depth);
    }
  if (whole.origin != 0)
    {
      g_autofree char *value =
          write_value (whole, of_worth_is_exact (whole, listing->scoring), FALSE);

      printf (_ ("This position is worth %s at depth %d, by a search that names no move.\n"), value,
              whole.depth);
    }
}

static void
print_move (OfOutput *output, const OfBookMove *move, guint positions)
{
  g_autoptr (JsonObject) row = json_object_new ();
  g_autofree char *value = write_value (move->worth, move->exact, move->at_most);

  json_object_set_string_member (row, "move", of_square_name (move->move));
  of_json_set_value (row, "value", move->value, move->exact);
  if (move->at_most && json)
    json_object_set_boolean_member (row, "at_most", TRUE);
  else if (move->at_most)
    json_object_set_string_member (row, "value", value);
  json_object_set_int_member (row, "depth", move->depth);
  json_object_set_boolean_member (row, "exact", move->exact);
  json_object_set_int_member (row, "positions", MIN (positions, MAX_COUNTED));
  if (positions > MAX_COUNTED && json)
    json_object_set_boolean_member (row, "more", TRUE);
  else if (positions > MAX_COUNTED)
    json_object_set_string_member (row, "positions", ">" G_STRINGIFY (MAX_COUNTED));
  if (move->source[0] != '\0')
    json_object_set_string_member (row, "source", move->source);
  of_output_row (output, row);
}

static OfExitStatus
show (OfDatabase *book, const char *transcript, const OfSearchSettings *settings)
{
  static const OfColumn columns[] = {
    { "move", N_ ("Move"), -4 },
    { "value", N_ ("Value"), 7, TRUE },
    { "depth", N_ ("Depth"), 5 },
    { "exact", N_ ("Exact"), -5 },
    { "positions", N_ ("Positions"), 9 },
    { "source", N_ ("Source") },
    { NULL },
  };
  OfOutput output = { json, columns };
  g_autoptr (OfGame) game = of_cli_read_transcript (transcript);
  g_autoptr (GError) error = NULL;
  const OfBookMove *outside = NULL;

  if (game == NULL)
    return OF_EXIT_BAD_INPUT;

  Listing listing = { of_game_get_end (game)->position.board, settings->scoring };

  if (!of_database_run_sync (book, OF_ACCESS_READ, read_listing, &listing, NULL, &error))
    return of_cli_bad_input ("%s", error->message);
  for (int i = 0; i < listing.moves.count; i++)
    if (listing.positions[i] > 0)
      print_move (&output, &listing.moves.moves[i], listing.positions[i]);
    else if (!listing.moves.moves[i].in_book)
      outside = &listing.moves.moves[i];
  if (json)
    return OF_EXIT_OK;
  if (!output.has_titles && !listing.moves.in_book)
    of_cli_warn (_ ("The book has no move in this position"));
  print_remarks (&listing, outside);
  return OF_EXIT_OK;
}

static OfExitStatus
run (char **operands)
{
  static const struct
  {
    const char *name;
    gboolean needs_file;
    OfExitStatus (*run) (OfDatabase *book, const char *operand, const OfSearchSettings *settings);
  } actions[] = {
    { "add", TRUE, add },
    { "grow", FALSE, grow },
    { "show", FALSE, show },
    { "export", TRUE, export },
  };
  g_autoptr (OfDatabase) book = of_database_new (OF_DATABASE_BOOK, NULL);
  OfSearchSettings settings;

  if (!of_search_settings_parse (&settings))
    return OF_EXIT_BAD_USAGE;
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      if (!g_str_equal (operands[0], actions[i].name))
        continue;
      if (actions[i].needs_file && operands[1] == NULL)
        return of_cli_bad_usage (_ ("An argument is missing: %s"), "FILE");
      if ((actions[i].run != grow && (time_text != NULL || depth_text != NULL)) ||
          (actions[i].run != add && moves_text != NULL))
        return of_cli_bad_usage (_ ("--time and --depth are for book grow, --moves for book add"));
      return actions[i].run (book, operands[1], &settings);
    }
  return of_cli_bad_usage (_ ("Unknown command “%s”"), operands[0]);
}

static const GOptionEntry options[] = {
  { "time", 0, 0, G_OPTION_ARG_STRING, &time_text, N_ ("Grow for this long"), "SECONDS" },
  { "depth", 0, 0, G_OPTION_ARG_STRING, &depth_text,
    N_ ("Grow with searches of this depth (default: one that suits the time)"), "N" },
  { "moves", 0, 0, G_OPTION_ARG_STRING, &moves_text, N_ ("Add only the first N moves of each game"),
    "N" },
  OF_JSON_OPTION (&json),
  G_OPTION_ENTRY_NULL,
};

const OfCommand of_command_book = {
  .name = "book",
  .operands = "add FILE | grow [TRANSCRIPT] | show [TRANSCRIPT] | export FILE",
  .summary = N_ ("Add to your opening book, grow it, show it or export it."),
  .details = N_ ("add merges games, trees, or a book of Edax or Egaroucid. grow deepens and widens "
                 "the book below a position; stop it at any time and nothing is lost. export "
                 "writes .dat, .egbk3, .sgf or .txt. Outflank may be running."),
  .min_operands = 1,
  .max_operands = 2,
  .options = options,
  .shared_options = of_search_options,
  .run = run,
};
