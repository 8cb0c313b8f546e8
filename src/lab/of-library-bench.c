/* Times the library: an import into a temporary folder, then queries. */

#include "of-clock.h"
#include "of-habits.h"
#include "of-importer.h"
#include "of-lab.h"
#include "of-random.h"
#include "of-records.h"
#include "of-wthor.h"

#include <glib/gstdio.h>
#include <stdio.h>

enum
{
  SAMPLED_GAMES = 20,
  OPENING_PLIES = 10,
  PAGE_ROWS = 200, /* as many as a GtkListView holds */
};

static int times = 1;
static char *expected_path;

/* Keeps the players and 10 to 29 moves of a WTHOR record, and plays on at random. */
static void
vary_record (guint8 *record, OfRandom *random)
{
  OfBoard board = of_position_start ().board;
  int kept = 10 + (int) of_random_below (random, 20);

  for (int i = 0; i < OF_WTHOR_GAME_SIZE - OF_WTHOR_MOVES_OFFSET; i++)
    {
      guint8 *code = &record[OF_WTHOR_MOVES_OFFSET + i];
      OfSquare move = i < kept ? of_wthor_move (*code) : OF_NO_SQUARE;

      if (of_board_moves (board) == 0)
        board = of_board_pass (board);
      *code = 0;
      if (of_board_moves (board) == 0)
        continue;
      if (!of_set_has (of_board_moves (board), move))
        move = of_random_square (random, of_board_moves (board));
      *code = 10 * (of_square_row (move) + 1) + of_square_column (move) + 1;
      board = of_board_play (board, move);
    }
}

/* Writes `times - 1` variants of each WTHOR file in `from`. */
static gboolean
generate (const char *from, const char *to, GError **error)
{
  g_autoptr (GDir) folder = g_dir_open (from, 0, error);
  OfRandom random = { 1 };

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    for (int copy = 1; copy < times && g_str_has_suffix (name, ".wtb"); copy++)
      {
        g_autofree char *source = g_build_filename (from, name, NULL);
        g_autofree char *target = g_strdup_printf ("%s/%s-%d.wtb", to, name, copy);
        g_autofree char *data = NULL;
        gsize size;

        if (!g_file_get_contents (source, &data, &size, error))
          return FALSE;
        for (gsize at = OF_WTHOR_HEADER_SIZE; at + OF_WTHOR_GAME_SIZE <= size;
             at += OF_WTHOR_GAME_SIZE)
          vary_record ((guint8 *) data + at, &random);
        if (!g_file_set_contents (target, data, size, error))
          return FALSE;
      }
  return folder != NULL;
}

static gboolean
time_import (const char *folder, const char *const *paths, GError **error)
{
  OfTimes start = of_clock_read (RUSAGE_SELF);
  g_autoptr (OfDatabase) database = of_database_new (OF_DATABASE_IMPORTED, folder);
  g_autofree char *path = g_strdup (of_database_get_path (database));
  g_autoptr (OfImportReport) report = of_import_paths (database, paths, NULL, NULL, NULL);
  GStatBuf status = { 0 };
  struct rusage usage;
  OfTimes taken;

  g_clear_object (&database);
  taken = of_times_subtract (of_clock_read (RUSAGE_SELF), start);
  getrusage (RUSAGE_SELF, &usage);
  g_stat (path, &status);
  printf ("imported %u games: %.1f s, %.1f s of CPU, %ld MB of memory, %ld MB on disk\n",
          report->counts.added, taken.wall, taken.cpu, usage.ru_maxrss / 1000,
          (long) (status.st_size / 1000000));
  if (report->error == NULL)
    return of_lab_require (report->counts.added > 0, "There are no games in FOLDER", error);
  g_propagate_error (error, g_steal_pointer (&report->error));
  return FALSE;
}

typedef struct
{
  const char *name;
  guint count;
  OfTimes total;
  OfTimes worst;
} Timing;

static void
note (Timing *timing, OfTimes start)
{
  OfTimes taken = of_times_subtract (of_clock_read (RUSAGE_SELF), start);

  timing->count++;
  timing->total = of_times_add (timing->total, taken);
  timing->worst =
      (OfTimes){ MAX (timing->worst.wall, taken.wall), MAX (timing->worst.cpu, taken.cpu) };
}

static OfFindings *
ask (OfDatabase *database, OfQuery query, Timing *timing)
{
  OfTimes start = of_clock_read (RUSAGE_SELF);
  g_autoptr (OfInquiry) inquiry = of_inquiry_new (&query);
  OfFindings *findings;

  of_database_run_sync (database, OF_ACCESS_READ, of_inquiry_search_imported, inquiry, NULL, NULL);
  findings = of_inquiry_conclude (inquiry);
  if (timing != NULL)
    note (timing, start);
  return findings;
}

typedef struct
{
  OfGameId id;
  OfRecord *record;
} Loading;

static void
load_record (OfSql *sql, gpointer data)
{
  Loading *loading = data;

  loading->record = of_record_load (sql, loading->id);
}

static void
load_summary (OfSql *sql, gpointer id)
{
  g_autoptr (OfSummary) summary = of_summary_load (sql, *(OfGameId *) id);

  g_assert (summary != NULL);
}

static void
count_habits (OfDatabase *database, const char *player, Timing *timing)
{
  OfTimes start = of_clock_read (RUSAGE_SELF);
  g_autoptr (OfHabits) habits = of_habits_new (player, 0);

  of_database_run_sync (database, OF_ACCESS_READ, of_habits_read_imported, habits, NULL, NULL);
  note (timing, start);
}

static void
find_busiest (OfSql *sql, gpointer name)
{
  g_autoptr (OfRows) rows = of_sql_query (
      sql,
      "SELECT name FROM (SELECT black AS id FROM games UNION ALL SELECT white FROM games) "
      "JOIN names USING (id) WHERE name IS NOT NULL GROUP BY id ORDER BY count(*) DESC",
      "");

  *(char **) name = g_strdup (of_rows_next (rows) ? of_rows_text (rows, 0) : "");
}

static void
time_queries (OfDatabase *database)
{
  Timing timings[] = { { "opening" }, { "later" },    { "filtered" },
                       { "search" },  { "200 rows" }, { "player" } };
  g_autoptr (OfFindings) all = ask (database, (OfQuery){ 0 }, &timings[3]);
  g_autofree char *busiest = NULL;

  of_database_run_sync (database, OF_ACCESS_READ, find_busiest, &busiest, NULL, NULL);
  count_habits (database, busiest, &timings[5]);
  for (guint sample = 0; sample < SAMPLED_GAMES; sample++)
    {
      guint place = all->games->len / SAMPLED_GAMES * sample;
      Loading loading = { g_array_index (all->games, OfGameId, place) };
      OfQuery query = { .has_position = TRUE };
      OfTimes start = of_clock_read (RUSAGE_SELF);
      const char *player;

      for (guint row = place; row < MIN (place + PAGE_ROWS, all->games->len); row++)
        of_database_run_sync (database, OF_ACCESS_READ, load_summary,
                              &g_array_index (all->games, OfGameId, row), NULL, NULL);
      note (&timings[4], start);

      of_database_run_sync (database, OF_ACCESS_READ, load_record, &loading, NULL, NULL);
      player = of_game_get_detail (loading.record->game, OF_DETAIL_BLACK);
      of_findings_free (ask (database, (OfQuery){ .words = player }, &timings[3]));
      if (player != NULL)
        count_habits (database, player, &timings[5]);
      for (OfNode *node = of_game_get_root (loading.record->game); node != NULL;
           node = node->first_child)
        {
          gboolean early = of_node_ply (node) < OPENING_PLIES;

          query.position = node->position;
          of_findings_free (ask (database, query, &timings[early ? 0 : 1]));
          if (early)
            of_findings_free (ask (database,
                                   (OfQuery){ .player = player,
                                              .first_year = 1990,
                                              .has_position = TRUE,
                                              .position = node->position },
                                   &timings[2]));
        }
      of_record_free (loading.record);
    }

  printf ("%-10s %6s %9s %9s %9s %9s\n", "ms", "count", "mean", "mean CPU", "worst", "worst CPU");
  for (const Timing *timing = timings; timing < timings + G_N_ELEMENTS (timings); timing++)
    printf ("%-10s %6u %9.1f %9.1f %9.1f %9.1f\n", timing->name, timing->count,
            1000 * timing->total.wall / timing->count, 1000 * timing->total.cpu / timing->count,
            1000 * timing->worst.wall, 1000 * timing->worst.cpu);
}

/* The games that went on from all but the last of `moves` with the last. */
static gint64
count_line (OfDatabase *database, const char *moves)
{
  OfQuery query = { .has_position = TRUE, .position = of_position_start (), .with_given = TRUE };
  g_autoptr (OfFindings) findings = NULL;

  for (; strlen (moves) > 2; moves += 2)
    query.position = of_position_play (query.position, of_square_parse (moves));
  findings = ask (database, query, NULL);
  for (int i = 0; i < findings->continuation_count; i++)
    if (findings->continuations[i].move == of_square_parse (moves))
      return findings->continuations[i].counts.games;
  return 0;
}

/* The library's figure for a fact, or -1 if it has none. Longer lines than these gain games by
 * transposition. */
static gint64
look_up (OfDatabase *database, const char *fact)
{
  const char *last_word = strrchr (fact, ' ') != NULL ? strrchr (fact, ' ') + 1 : fact;
  g_autofree char *reply = g_strconcat ("f5", last_word, NULL);
  g_autoptr (OfFindings) findings = NULL;
  OfQuery query = { 0 };

  if (g_str_has_prefix (fact, "second move "))
    return count_line (database, reply);
  if (g_str_has_prefix (fact, "first move ") ||
      (g_str_has_prefix (fact, "begin with ") && strlen (last_word) <= 6))
    return count_line (database, last_word);

  if (g_str_has_prefix (fact, "year "))
    query.first_year = query.last_year = (int) g_ascii_strtoll (last_word, NULL, 10);
  else if (g_str_equal (fact, "stored result: black wins"))
    query.result = OF_WANT_BLACK_WIN;
  else if (g_str_equal (fact, "stored result: white wins"))
    query.result = OF_WANT_WHITE_WIN;
  else if (g_str_equal (fact, "stored result: draw"))
    query.result = OF_WANT_DRAW;
  else if (g_str_equal (fact, "tournament name contains XOT"))
    query.event = "XOT";
  else if (!g_str_equal (fact, "total games"))
    return -1;
  findings = ask (database, query, NULL);
  return findings->total.games;
}

static gboolean
check_facts (OfDatabase *database, GError **error)
{
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;
  guint checked = 0;

  if (!g_file_get_contents (expected_path, &text, NULL, error))
    return FALSE;
  lines = g_strsplit (text, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    {
      g_auto (GStrv) fields = g_strsplit (*line, "\t", -1);
      gint64 found = g_strv_length (fields) >= 2 ? look_up (database, fields[0]) : -1;

      if (found >= 0 && found != g_ascii_strtoll (fields[1], NULL, 10))
        {
          g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "%s: %" G_GINT64_FORMAT ", not %s",
                       fields[0], found, fields[1]);
          return FALSE;
        }
      checked += found >= 0;
    }
  printf ("%u facts agree\n", checked);
  return TRUE;
}

static gboolean
measure (const char *source, const char *scratch, GError **error)
{
  g_autofree char *folder = g_build_filename (scratch, ".library", NULL);
  g_autoptr (OfDatabase) database = of_database_new (OF_DATABASE_IMPORTED, folder);
  gboolean done = generate (source, scratch, error) &&
                  time_import (folder, (const char *[]){ source, scratch, NULL }, error) &&
                  (expected_path == NULL || check_facts (database, error));
  g_autofree char *path = g_strdup (of_database_get_path (database));

  if (done)
    time_queries (database);
  g_clear_object (&database);
  g_remove (path);
  return done;
}

gboolean
of_lab_library (char **arguments, GError **error)
{
  static const GOptionEntry entries[] = {
    { "times", 0, 0, G_OPTION_ARG_INT, &times, "Generate games until there are N times as many",
      "N" },
    { "expected", 0, 0, G_OPTION_ARG_FILENAME, &expected_path,
      "Check the counts against lines of FACT, a tab and a number", "FILE" },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) operands = of_lab_parse (arguments, "FOLDER", entries, 1, 1, error);
  g_autofree char *scratch = operands != NULL ? g_dir_make_tmp ("outflank-XXXXXX", error) : NULL;
  g_autoptr (GDir) leftovers = NULL;
  gboolean done;

  if (scratch == NULL)
    return FALSE;
  done = measure (operands[0], scratch, error);
  leftovers = g_dir_open (scratch, 0, NULL);
  for (const char *name; leftovers != NULL && (name = g_dir_read_name (leftovers)) != NULL;)
    {
      g_autofree char *path = g_build_filename (scratch, name, NULL);

      g_remove (path);
    }
  g_rmdir (scratch);
  return done;
}
