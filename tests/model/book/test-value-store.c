#include "launching.h"
#include "of-analysis.h"
#include "of-book-moves.h"
#include "of-book-rival.h"
#include "of-kept.h"
#include "of-symmetry.h"
#include "playing.h"
#include "reviewing.h"

#include <glib/gstdio.h>

#define RULE OF_SCORING_WINNER

/* Beyond the built-in book. */
#define LINE "f5f6f7g7"

#define test_book() of_context_get_book (test_context ())
#define test_values() of_worker_get_values (of_context_get_worker (test_context ()))

static char *
book_path (void)
{
  return g_build_filename (g_get_user_data_dir (), "outflank", "book.db", NULL);
}

static void
let_store_answer (void)
{
  for (int round = 0; round < 3; round++)
    {
      of_database_flush (of_user_book_get_writer (test_book ()));
      of_database_flush (of_user_book_get_reader (test_book ()));
      while (g_main_context_iteration (NULL, FALSE))
        ;
    }
}

static OfRanking *
look_up (OfBoard board)
{
  static OfRanking known;

  of_values_rank (test_values (), board, RULE, &known);
  let_store_answer ();
  of_values_rank (test_values (), board, RULE, &known);
  return &known;
}

/* As from a long analysis, in which the moves are worth 30, 29 and so on. */
static void
analyze (OfBoard board, int depth)
{
  OfSearchReport report = { .seconds = 25 };
  OfSquareSet moves = of_board_moves (board);

  OF_FOR_EACH_SQUARE (move, moves)
    {
      OfSquare reply = of_set_first (of_board_moves (of_board_play (board, move)));

      report.moves[report.move_count] =
          (OfRankedMove){ move, 30 - report.move_count, .depth = depth,
                          .line = { 2, { move, reply } } };
      report.move_count++;
    }
  of_values_enter (test_values (), &(OfSearchRequest){ board, RULE }, &report, OF_BASIS_SEARCH);
}

static void
test_survives_restart (void)
{
  OfPosition position = position_after (LINE);
  OfSquare best = of_set_first (of_board_moves (position.board));
  OfSquare reply = of_set_first (of_board_moves (of_board_play (position.board, best)));
  g_autofree char *path = book_path ();

  test_context ();
  let_store_answer ();
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  analyze (position.board, 32);
  quit ();

  /* A shallower one, which the store gets before it has been read. */
  analyze (position.board, 17);
  quit ();

  g_autoptr (OfAnalysis) analysis = of_analysis_new (of_context_get_worker (test_context ()));

  position.board = of_board_transform (position.board, OF_SYMMETRY_CLOCKWISE);
  of_analysis_set_position (analysis, position, RULE);
  of_analysis_set_active (analysis, TRUE);
  RUN_UNTIL (of_analysis_get_state (analysis) == OF_ANALYSIS_RESTING);

  const OfSearchReport *report = of_analysis_get_report (analysis);
  g_assert_true (of_analysis_is_kept (analysis));
  g_assert_cmpint (report->depth, ==, 32);
  g_assert_cmpfloat (report->value, ==, 30);
  g_assert_cmpint (report->moves[0].move, ==, of_square_transform (best, OF_SYMMETRY_CLOCKWISE));
  g_assert_cmpint (report->moves[0].line.moves[1], ==,
                   of_square_transform (reply, OF_SYMMETRY_CLOCKWISE));
}

static void
write_row (OfSql *sql, gpointer known)
{
  of_kept_write (sql, known);
}

static void
run (OfTransactionFunc body, gpointer data)
{
  g_assert_true (of_database_run_sync (of_user_book_get_writer (test_book ()), OF_ACCESS_WRITE,
                                       body, data, NULL, NULL));
}

static OfKnown
known_after (OfBoard board, OfSquare move, bool exact, guint32 origin, double seconds)
{
  return (OfKnown){ { of_board_canonical (of_board_play (board, move), NULL), RULE },
                    { -8 * OF_DISC, 40, exact << RULE, .origin = origin },
                    .seconds = seconds };
}

static void
test_new_weights (void)
{
  OfBoard board = position_after (LINE).board;
  OfSquare proven = of_set_first (of_board_moves (board));
  OfSquare estimated = of_set_first (of_board_moves (board) ^ of_set_of (proven));
  guint32 former = of_origin_of_engine () ^ 2;

  run (write_row, (OfKnown[]){ known_after (board, proven, true, former, 100) });
  run (write_row, (OfKnown[]){ known_after (board, estimated, false, former, 100) });
  g_assert_cmpint (look_up (board)->report.move_count, ==, 1);

  analyze (board, 20);
  quit ();

  const OfRanking *known = look_up (board);
  const OfRankedMove *proof = &known->report.moves[of_ranking_find (known, proven)];
  g_assert_true (proof->exact);
  g_assert_cmpfloat (proof->value, ==, 8);
  g_assert_cmpint (known->report.moves[0].move, ==, estimated);
  g_assert_cmpint (known->report.moves[0].depth, ==, 20);
}

static void
add_to_book (const char *moves)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func ((GDestroyNotify) of_game_unref);

  g_ptr_array_add (games, game_of (moves));
  of_user_book_add_games (test_book (), games);
  RUN_UNTIL (of_user_book_get_task (test_book ()) == OF_BOOK_TASK_NONE);
}

static void
trim (OfSql *sql, gpointer limit)
{
  of_kept_trim (sql, GPOINTER_TO_INT (limit));
}

static void
test_trim (void)
{
  OfBoard board = position_after ("f5d6").board;
  OfSquareSet moves = of_board_moves (board);
  OfSquare longest = OF_NO_SQUARE;
  int count = 0;

  /* The first took the longest of all, but is outdated. */
  OF_FOR_EACH_SQUARE (move, moves)
    {
      guint32 origin = of_origin_of_engine () ^ (count == 0 ? 2 : 0);

      run (write_row, (OfKnown[]){ known_after (board, move, false, origin, count ? count : 99) });
      longest = move;
      count++;
    }
  run (trim, GINT_TO_POINTER (1));
  g_assert_cmpint (look_up (board)->report.move_count, ==, 1);
  g_assert_cmpint (look_up (board)->report.moves[0].move, ==, longest);

  add_to_book (LINE);
  run (trim, GINT_TO_POINTER (0));
  quit ();
  g_assert_cmpint (look_up (board)->report.move_count, ==, 0);
  g_assert_true (look_up (position_after (LINE).board)->has_best);
}

static void
test_with_book (void)
{
  OfBoard board = position_after (LINE).board;
  OfBoard before = position_after ("f5f6f7").board;

  g_assert_false (look_up (board)->has_best);
  add_to_book (LINE);
  g_assert_true (look_up (board)->has_best);
  g_assert_cmpstr (of_note_title (&look_up (board)->notes[0]), ==, "Your book");

  g_autoptr (OfGame) game = game_of (LINE);
  g_autoptr (OfReviewTask) task = of_review_task_new (of_context_get_worker (test_context ()));

  of_review_task_set_effort (task, SMALL_EFFORT);
  of_review_task_start (task, of_game_get_end (game), RULE);
  RUN_UNTIL (!of_review_task_is_running (task));
  g_assert_cmpstr (of_review_task_find_source (task, 4), ==, "Your book");

  /* The book takes a deeper value, and still has it once the cache has dropped it. */
  analyze (board, 32);
  g_assert_null (of_note_title (&look_up (board)->notes[0]));
  quit ();
  run (trim, GINT_TO_POINTER (0));
  g_assert_cmpfloat (look_up (board)->report.value, ==, 30);

  const OfRanking *known = look_up (before);
  g_assert_cmpfloat (known->report.moves[known->report.move_count - 1].value, ==, -30);
}

typedef struct
{
  OfBoard board;
  OfWorth worth;
} Finding;

static void
offer (OfSql *sql, gpointer data)
{
  const Finding *finding = data;

  g_assert_true (of_book_offer (sql, finding->board, finding->worth,
                                of_set_first (of_board_moves (finding->board))));
}

static void
deepen_book (OfBoard board, int discs, int depth)
{
  run (offer, &(Finding){
                  board, { (gint16) (discs * OF_DISC), depth, .origin = of_origin_of_engine () } });
  of_user_book_note_change (test_book ());
}

static const OfRankedMove *
move_at (OfBoard board, OfSquare move)
{
  const OfRanking *known = look_up (board);

  g_assert_cmpint (of_ranking_find (known, move), >=, 0);
  return &known->report.moves[of_ranking_find (known, move)];
}

static void
analyze_line (OfBoard board, const OfLine *line, int depth)
{
  OfSearchReport report = { { { line->moves[0], 50, .depth = depth, .line = *line } }, 1 };

  of_values_enter (test_values (), &(OfSearchRequest){ board, RULE }, &report, OF_BASIS_SEARCH);
  look_up (board);
  of_values_flush (test_values ());
  let_store_answer ();
}

/* An analysis expects to win by 50 along a line that the book has only searched quickly. */
static void
test_refutation_shows (void)
{
  OfBoard top = position_after (LINE).board;
  OfBoard end = top;
  g_autoptr (GString) moves = g_string_new (LINE);
  OfLine line = { 0 };

  for (; line.length < 6; line.length++)
    {
      line.moves[line.length] = of_set_first (of_board_moves (end));
      g_string_append (moves, of_square_name (line.moves[line.length]));
      end = of_board_play (end, line.moves[line.length]);
    }
  add_to_book (moves->str);
  analyze_line (top, &line, 30);
  g_assert_cmpfloat (move_at (top, line.moves[0])->value, ==, 50);

  /* The analysis saw this far itself. */
  deepen_book (end, 60, 24);
  g_assert_cmpfloat (move_at (top, line.moves[0])->value, ==, 50);

  /* This is further, and agrees. */
  deepen_book (end, 51, 25);
  g_assert_cmpfloat (move_at (top, line.moves[0])->value, ==, 50);

  deepen_book (end, -40, 28);
  g_assert_cmpfloat (move_at (top, line.moves[0])->value, <, 45);
  analyze_line (top, &line, 31);
  g_assert_cmpfloat (move_at (top, line.moves[0])->value, <, 45);
  quit ();
  g_assert_cmpfloat (move_at (top, line.moves[0])->value, <, 45);

  /* Walking down the line hands the analysis on, and it is overtaken at each step. */
  OfBoard board = top;

  for (int i = 0; i < line.length; board = of_board_play (board, line.moves[i++]))
    {
      look_up (board);
      of_values_flush (test_values ());
      let_store_answer ();
      g_assert_cmpfloat (ABS (move_at (board, line.moves[i])->value), <, 45);
    }

  analyze_line (top, &line, 34);
  g_assert_cmpfloat (move_at (top, line.moves[0])->value, ==, 50);
}

/* The built-in book's own best line, which ends in a quick search. */
static void
test_starts_from_built_in (void)
{
  OfBoard board = of_position_start ().board;
  OfBookRival built_in = of_book_rival_built_in (board, of_board_moves (board));
  g_autoptr (GString) line = g_string_new (NULL);
  g_autoptr (OfAnalysis) analysis =
      of_analysis_new_brief (of_context_get_worker (test_context ()), 2);

  for (int i = 0; i < built_in.line.length; i++)
    g_string_append (line, of_square_name (built_in.line.moves[i]));
  add_to_book (line->str);
  of_analysis_set_position (analysis, of_position_start (), RULE);
  of_analysis_set_active (analysis, TRUE);
  RUN_UNTIL (of_analysis_get_state (analysis) == OF_ANALYSIS_RESTING);
  g_assert_cmpint (look_up (board)->best.value, ==, built_in.worth.value);
  g_assert_cmpint (look_up (board)->report.moves[0].depth, >=, built_in.worth.depth);
}

/* Ten moves down the built-in book's best line, the first player turns out to be lost. */
static void
test_built_in_is_overtaken (void)
{
  OfPosition positions[11] = { of_position_start () };
  OfBoard start = positions[0].board;
  OfBookRival built_in = of_book_rival_built_in (start, of_board_moves (start));
  g_autoptr (OfAnalysis) analysis =
      of_analysis_new_brief (of_context_get_worker (test_context ()), 2);
  g_autoptr (GString) line = g_string_new (NULL);

  g_assert_cmpint (built_in.line.length, >=, 10);
  for (int i = 0; i < 10; i++)
    {
      g_string_append (line, of_square_name (built_in.line.moves[i]));
      positions[i + 1] = of_position_play (positions[i], built_in.line.moves[i]);
    }
  add_to_book (line->str);
  deepen_book (positions[10].board, -20, 40);
  of_analysis_set_active (analysis, TRUE);
  for (int i = 9; i >= 0; i--)
    {
      of_analysis_set_position (analysis, positions[i], RULE);
      RUN_UNTIL (look_up (positions[i].board)->is_whole);

      const OfRanking *known = look_up (positions[i].board);

      g_assert_cmpint (known->notes[of_ranking_find (known, built_in.line.moves[i])].basis, ==,
                       OF_BASIS_USER_BOOK);
    }
}

static void
count_failure (int *count)
{
  (*count)++;
}

/* A file that is no database, or a folder in its place. */
static void
test_unusable_store (gconstpointer damaged)
{
  g_autofree char *path = book_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (OfAnalysis) analysis = of_analysis_new (of_context_get_worker (test_context ()));
  OfPosition position = position_after (LINE);
  int failures = 0;

  g_mkdir_with_parents (damaged ? folder : path, 0700);
  if (damaged)
    g_assert_true (g_file_set_contents (path, "Not a database, whatever its name says", -1, NULL));
  g_signal_connect_swapped (test_context (), "failed", G_CALLBACK (count_failure), &failures);

  of_analysis_set_position (analysis, position, RULE);
  of_analysis_set_active (analysis, TRUE);
  RUN_UNTIL (of_analysis_get_report (analysis) != NULL);
  for (int depth = 30; depth < 35; depth++)
    {
      analyze (position.board, depth);
      of_values_flush (test_values ());
      let_store_answer ();
      g_assert_cmpint (of_analysis_get_report (analysis)->depth, ==, depth);
    }
  g_assert_true (failures >= 1 && failures <= 2); /* of reading, and of writing */
  g_clear_object (&analysis);

  if (!damaged)
    g_assert_cmpint (g_rmdir (path), ==, 0);
  quit ();
  if (!damaged)
    g_assert_cmpint (look_up (position.board)->report.depth, ==, 34);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/value-store/survives-restart", test_survives_restart);
  g_test_add_func ("/value-store/new-weights", test_new_weights);
  g_test_add_func ("/value-store/trim", test_trim);
  g_test_add_func ("/value-store/book", test_with_book);
  g_test_add_func ("/value-store/refutation-shows", test_refutation_shows);
  g_test_add_func ("/value-store/starts-from-built-in", test_starts_from_built_in);
  g_test_add_func ("/value-store/built-in-is-overtaken", test_built_in_is_overtaken);
  g_test_add_data_func ("/value-store/damaged", "damaged", test_unusable_store);
  g_test_add_data_func ("/value-store/unwritable", NULL, test_unusable_store);
  return g_test_run ();
}
