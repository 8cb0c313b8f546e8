/* The book's values against a slow reference, on random graphs with transpositions and passes. */

#include "booking.h"
#include "of-book-batch.h"
#include "of-book-moves.h"

#define POSITIONS 250
#define DEPTH 3
#define CHANGES 30

/* The reference keeps a plain list, in which a position is found by comparing its images. */
typedef struct
{
  OfBoard board;
  OfBoard canonical;
  int outside; /* the value of the best move that leads to no other place */
  gboolean outside_is_proven;
  gboolean is_removed;

  gboolean is_valued;
  int value;
  gboolean is_exact;
  int parents;
} Place;

typedef struct
{
  GRand *rand;
  OfScoring scoring;
  Place places[POSITIONS];
  int count;
} Graph;

static int passes_met, transpositions_met, proofs_met, orphans_met;

static gboolean
must_pass (OfBoard board)
{
  return reference_moves (board) == 0 && reference_moves (of_board_pass (board)) != 0;
}

static Place *
find_place (Graph *graph, OfBoard board)
{
  OfBoard canonical = of_board_canonical (must_pass (board) ? of_board_pass (board) : board, NULL);

  for (int i = 0; i < graph->count; i++)
    if (of_board_equal (graph->places[i].canonical, canonical))
      return &graph->places[i];
  return NULL;
}

static void
add_place (Graph *graph, OfBoard board)
{
  if (must_pass (board))
    board = of_board_pass (board);
  if (find_place (graph, board) == NULL && graph->count < POSITIONS)
    graph->places[graph->count++] = (Place){ board, of_board_canonical (board, NULL) };
}

static void
make_graph (Graph *graph, OfBoard root, int max_plies)
{
  add_place (graph, root);
  for (int line = 0; line < POSITIONS && graph->count < POSITIONS; line++)
    {
      OfBoard board = root;

      for (int ply = g_rand_int_range (graph->rand, 1, max_plies + 1);
           ply > 0 && !of_board_is_finished (board); ply--)
        {
          board = of_board_play (board, random_move (graph->rand, board));
          add_place (graph, board);
        }
    }
}

static OfSquareSet
outside_moves (Graph *graph, OfBoard board)
{
  OfSquareSet moves = 0;

  OF_FOR_EACH_SQUARE (move, reference_moves (board))
    if (find_place (graph, of_board_play (board, move)) == NULL)
      moves |= of_set_of (move);
  return moves;
}

static void
value_place (Graph *graph, Place *place)
{
  if (place->is_valued)
    return;
  place->is_valued = place->is_exact = TRUE;
  place->value = reference_moves (place->board) == 0
                     ? OF_DISC * of_board_final_margin (place->board, graph->scoring)
                     : G_MININT;
  OF_FOR_EACH_SQUARE (move, reference_moves (place->board))
    {
      OfBoard after = of_board_play (place->board, move);
      Place *child = find_place (graph, after);

      if (child == NULL)
        {
          place->value = MAX (place->value, place->outside);
          place->is_exact &= place->outside_is_proven;
          continue;
        }
      value_place (graph, child);
      place->value = MAX (place->value, must_pass (after) ? child->value : -child->value);
      place->is_exact &= child->is_exact;
      passes_met += must_pass (after);
      transpositions_met += ++child->parents == 2;
    }
}

/* Gives the place a new outside value, and the book that value in any image. */
static void
search_place (Graph *graph, Place *place, int round, OfBookBatch *batch)
{
  OfSymmetry way = g_rand_int_range (graph->rand, 0, OF_SYMMETRY_COUNT);
  OfBoard image = of_board_transform (place->board, way);
  OfSquareSet moves = outside_moves (graph, image);

  if (reference_moves (image) == 0)
    of_book_batch_add_board (batch, image, graph->scoring, OF_ENTRY_ADDS);
  if (reference_moves (image) == 0 || place->outside_is_proven)
    return;
  place->outside = g_rand_int_range (graph->rand, -30 * OF_DISC, 30 * OF_DISC);
  /* A value without a move would have the engine search while the graph is still incomplete. */
  if (moves == 0)
    place->outside = -OF_MAX_VALUE;
  place->outside_is_proven = round > 0 && moves != 0 && g_rand_boolean (graph->rand);
  of_book_batch_add (batch, image, moves, moves != 0 ? of_set_first (moves) : OF_NO_SQUARE,
                     (OfWorth){ (gint16) place->outside, DEPTH,
                                place->outside_is_proven << graph->scoring, round,
                                of_origin_of_engine () },
                     OF_ENTRY_ADDS);
}

static void
compare_all (Graph *graph, OfSql *sql)
{
  int count = 0;

  for (int i = 0; i < graph->count; i++)
    {
      Place *place = &graph->places[i];
      OfWorth worth = of_book_find_worth (of_book_key (place->board, NULL), sql);

      g_assert_cmpint (worth.origin == 0, ==, place->is_removed);
      if (place->is_removed)
        continue;
      value_place (graph, place);
      g_assert_cmpint (worth.value, ==, place->value);
      g_assert_cmpint (of_worth_is_exact (worth, graph->scoring), ==, place->is_exact);
      proofs_met += place->is_exact && reference_moves (place->board) != 0;
      count++;
    }
  g_assert_cmpint (of_book_get_size (sql).positions, ==, count);
}

static void
compare_moves (Graph *graph, OfSql *sql, const Place *place)
{
  OfBookMoves moves;
  OfSquareSet inside = 0;

  of_book_read_moves (sql, place->board, graph->scoring, &moves);
  for (int i = 0; i < moves.count; i++)
    if (moves.moves[i].in_book)
      inside |= of_set_of (moves.moves[i].move);
  g_assert_cmphex (inside, ==,
                   reference_moves (place->board) ^ outside_moves (graph, place->board));
  if (reference_moves (place->board) != 0)
    g_assert_cmpfloat (moves.moves[0].value * OF_DISC, ==, place->value);
}

static void
mark_reached (Graph *graph, Place *place, const Place *without)
{
  if (place == NULL || place == without || !place->is_removed)
    return;
  place->is_removed = FALSE;
  OF_FOR_EACH_SQUARE (move, reference_moves (place->board))
    mark_reached (graph, find_place (graph, of_board_play (place->board, move)), without);
}

static GBytes *
read_all (OfSql *sql)
{
  g_autoptr (OfRows) rows =
      of_sql_query (sql,
                    "SELECT little_endian(occupied, 8, own, 8, mine, 1, move, 1, searched, 8, "
                    "wider_moves, 8, wider_move, 1, wider, 8, leaders, 8, inside, 8, minimaxed, 8) "
                    "FROM book_positions",
                    "");

  g_assert_true (of_rows_next (rows));
  return of_rows_bytes (rows, 0);
}

/* What is left keeps its values, and undoing it leaves no trace. */
static void
remove_one (Graph *graph, OfSql *sql)
{
  Place *gone = &graph->places[g_rand_int_range (graph->rand, 1, MIN (graph->count, 4))];
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (OfBookChange));
  g_autoptr (GBytes) before = read_all (sql);
  int count = 0;

  for (int i = 0; i < graph->count; i++)
    graph->places[i].is_removed = TRUE;
  mark_reached (graph, &graph->places[0], gone);
  for (int i = 0; i < graph->count; i++)
    count += graph->places[i].is_removed;
  g_assert_cmpuint (of_book_remove (sql, gone->board, changes), ==, count);
  orphans_met += count - 1;
  compare_all (graph, sql);
  of_book_put_back (sql, changes, &(OfBookOutcome){ 0 });

  g_autoptr (GBytes) after = read_all (sql);

  g_assert_true (g_bytes_equal (before, after));
  g_assert_cmpint (of_book_get_size (sql).positions, ==, graph->count);
}

static void
try_graph (OfSql *sql, gpointer data)
{
  Graph *graph = data;
  g_autoptr (OfBookBatch) batch = of_book_batch_new (graph->scoring);
  OfBookOutcome outcome = { 0 };
  int order[POSITIONS] = { 0 };

  for (int i = 0; i < graph->count; i++)
    {
      int other = g_rand_int_range (graph->rand, 0, i + 1);

      order[i] = order[other];
      order[other] = i;
    }
  /* Batches of any size, so that both ways of merging take their turns. */
  for (int i = 0; i < graph->count; i++)
    {
      search_place (graph, &graph->places[order[i]], 0, batch);
      if (i == graph->count - 1 || (i / 25 % 3 != 1 && g_rand_boolean (graph->rand)))
        of_book_batch_merge (batch, sql, &outcome, NULL);
    }
  g_assert_cmpuint (outcome.added, ==, graph->count);
  g_assert_cmpuint (of_book_count_below (sql, graph->places[0].board, G_MAXUINT), ==, graph->count);

  for (int round = 1; round <= CHANGES; round++)
    {
      search_place (graph, &graph->places[order[round % graph->count]], round, batch);
      of_book_batch_merge (batch, sql, &outcome, NULL);
      if (round % 10 != 0)
        continue;
      for (int i = 0; i < graph->count; i++)
        graph->places[i].is_valued = graph->places[i].parents = 0;
      compare_all (graph, sql);
    }
  for (int i = 0; i < graph->count; i++)
    compare_moves (graph, sql, &graph->places[i]);
  remove_one (graph, sql);
  of_sql_run (sql, "DELETE FROM book_positions", "");
  of_sql_run (sql, "UPDATE book_size SET positions = 0", "");
}

static void
test_random_graphs (void)
{
  g_autoptr (OfDatabase) database = of_database_new (OF_DATABASE_BOOK, NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (16);

  for (int i = 0; i < (g_test_thorough () ? 600 : 12); i++)
    {
      g_autofree Graph *graph = g_new0 (Graph, 1);

      graph->rand = rand;
      graph->scoring = i % 2;
      if (i % 3 == 0)
        make_graph (graph, of_position_start ().board, 6);
      else
        make_graph (graph, random_position (rand, 7 + i % 2).board, 12);
      if (graph->count > 1)
        g_assert_true (
            of_database_run_sync (database, OF_ACCESS_WRITE, try_graph, graph, NULL, NULL));
    }
  g_assert_cmpint (passes_met, >, 100);
  g_assert_cmpint (transpositions_met, >, 100);
  g_assert_cmpint (proofs_met, >, 100);
  g_assert_cmpint (orphans_met, >, 10);
}

static OfWorth
estimate (int discs, int depth)
{
  return (OfWorth){ (gint16) (discs * OF_DISC), depth, .origin = of_origin_of_engine () };
}

/* A search of all the moves after `line`. */
static void
put (OfSql *sql, const char *line, const char *best, OfWorth worth)
{
  g_autoptr (OfBookBatch) batch = of_book_batch_new (OF_SCORING_WINNER);

  of_book_batch_add (batch, board_after (line), G_MAXUINT64, of_square_parse (best), worth,
                     OF_ENTRY_ADDS);
  of_book_batch_merge (batch, sql, &(OfBookOutcome){ 0 }, NULL);
}

static OfBookMove
best_after (OfSql *sql, const char *line, OfScoring scoring)
{
  OfBookMoves moves;

  of_book_read_moves (sql, board_after (line), scoring, &moves);
  g_assert_cmpint (moves.count, >, 0);
  return moves.moves[0];
}

#define LINE "f5f4e3d2e2f2"
#define value_after(sql, line)                                                                     \
  (of_book_find_worth (of_book_key (board_after (line), NULL), sql).value / (double) OF_DISC)

static void
try_replacing (OfSql *sql, gpointer unused)
{
  OfWorth outdated = estimate (9, 40);
  OfWorth proof = estimate (2, 54);

  outdated.origin ^= 2;
  proof.proofs = 1 << OF_SCORING_WINNER;

  put (sql, LINE, "e1", outdated);
  put (sql, LINE, "e1", estimate (3, 20));
  g_assert_cmpfloat (value_after (sql, LINE), ==, 3);
  put (sql, LINE, "e1", estimate (7, 19));
  g_assert_cmpfloat (value_after (sql, LINE), ==, 3);

  /* Nor from below. */
  put (sql, LINE "e1", "f6", estimate (-30, 10));
  g_assert_cmpfloat (value_after (sql, LINE), ==, 3);
  g_assert_cmpfloat (best_after (sql, LINE, OF_SCORING_WINNER).value, ==, 3);
  put (sql, LINE "e1", "f6", estimate (-4, 20));
  g_assert_cmpfloat (value_after (sql, LINE), ==, 4);

  put (sql, LINE, "e1", proof);
  put (sql, LINE, "e1", estimate (8, 54));
  put (sql, LINE "e1", "f6", estimate (-30, 53));
  proof.proofs = 1 << OF_SCORING_DISCS;
  proof.value = 0;
  put (sql, LINE, "e1", proof);
  g_assert_cmpfloat (value_after (sql, LINE), ==, 2);
  g_assert_true (best_after (sql, LINE, OF_SCORING_WINNER).exact);
  g_assert_false (best_after (sql, LINE, OF_SCORING_DISCS).exact);
}

/* The value that made a move the best must not go on standing for the other moves. */
static void
try_refuting (OfSql *sql, gpointer unused)
{
  put (sql, LINE, "e1", estimate (60, 12));
  put (sql, LINE "e1", "f6", estimate (-60, 11));
  g_assert_cmpfloat (value_after (sql, LINE), ==, 60);
  put (sql, LINE "e1", "f6", estimate (60, 24));
  g_assert_cmpfloat (value_after (sql, LINE), <, 40);
  g_assert_cmpfloat (value_after (sql, LINE), >, -40);
  g_assert_false (best_after (sql, LINE, OF_SCORING_WINNER).in_book);

  /* A shallower search cannot bring it back. */
  double refuted = value_after (sql, LINE);

  of_book_offer (sql, board_after (LINE), estimate (60, 20), of_square_parse ("e1"));
  g_assert_cmpfloat (value_after (sql, LINE), ==, refuted);
}

/* A line is as deep as it is long only while the moves that leave it are clearly worse. */
static void
try_depths (OfSql *sql, gpointer unused)
{
  g_autoptr (OfBookBatch) batch = of_book_batch_new (OF_SCORING_WINNER);
  OfSquare rival = of_square_parse ("d6");

  put (sql, LINE "e1f6", "c4", estimate (5, 30));
  for (int loss = 1; loss <= 20; loss += 19)
    {
      of_book_batch_add (batch, board_after (LINE "e1"), of_set_of (rival), rival,
                         estimate (-5 - loss, loss == 1 ? 6 : 7), OF_ENTRY_ADDS);
      of_book_batch_merge (batch, sql, &(OfBookOutcome){ 0 }, NULL);
      g_assert_cmpfloat (best_after (sql, LINE, OF_SCORING_WINNER).value, ==, 5);
      g_assert_cmpint (best_after (sql, LINE, OF_SCORING_WINNER).depth, ==, loss == 1 ? 9 : 32);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/book/random-graphs", test_random_graphs);
  g_test_add_data_func ("/book/deeper-values-stay", try_replacing, test_in_transaction);
  g_test_add_data_func ("/book/refutation", try_refuting, test_in_transaction);
  g_test_add_data_func ("/book/depths", try_depths, test_in_transaction);
  return g_test_run ();
}
