/* Every kernel that this processor can run must agree with the rules and with the others. */

#include "of-kernel.h"
#include "of-searcher-autoptr.h"
#include "reference.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OfTables, of_tables_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OfThread, g_aligned_free)

static OfTables *
built_in_tables (void)
{
  size_t size;
  const void *weights = of_weights_built_in (&size);

  return of_tables_new (weights, size);
}

static OfThread *
evaluator_new (const OfTables *tables)
{
  OfThread *thread = g_aligned_alloc0 (1, sizeof (OfThread), _Alignof(OfThread));

  thread->tables = tables;
  return thread;
}

/* Any arrangement at all, as the position editor allows. */
static OfBoard
scattered_board (GRand *rand)
{
  OfBoard board = { 0 };
  double own = g_rand_double (rand);
  double filled = g_rand_double (rand);

  for (OfSquare square = 0; square < OF_SQUARE_COUNT; square++)
    if (g_rand_double (rand) < filled)
      *(g_rand_double (rand) < own ? &board.own : &board.opponent) |= of_set_of (square);
  return board;
}

static void
test_operations (gconstpointer data)
{
  const OfKernel *kernel = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_autoptr (OfTables) tables = built_in_tables ();
  g_autoptr (OfThread) thread = evaluator_new (tables);
  g_autoptr (OfThread) plain_thread = evaluator_new (tables);

  for (int i = 0; i < 3000; i++)
    {
      OfBoard board =
          i % 2 == 0 ? scattered_board (rand) : random_position (rand, 1 + i % 60).board;
      OfSquareSet empties = of_board_empties (board);

      g_assert_cmphex (kernel->moves (board), ==, reference_moves (board));
      OF_FOR_EACH_SQUARE (square, empties)
        g_assert_cmphex (kernel->flips (tables, board, square), ==,
                         reference_flips (board, square));
      g_assert_cmpint (kernel->evaluate (thread, board), ==,
                       of_kernel_generic.evaluate (plain_thread, board));
    }
}

static void
search_with (const char *kernel, OfBoard board, OfSearchReport *report)
{
  g_setenv ("OUTFLANK_SIMD", kernel, TRUE);
  g_assert_cmpstr (of_kernel_choose ()->name, ==, kernel);

  g_autoptr (OfSearcher) searcher =
      of_searcher_new ((OfSearcherOptions){ .threads = 1, .hash_mb = 1 });
  of_searcher_search (searcher, &(OfSearchRequest){ board, OF_SCORING_WINNER, 3, .nodes = 60000 },
                      report);
}

static void
test_same_search (gconstpointer data)
{
  const OfKernel *kernel = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (int empties = 13; empties < 50; empties += 9)
    {
      OfBoard board = random_position (rand, empties).board;
      OfSearchReport expected;
      OfSearchReport report;

      search_with ("generic", board, &expected);
      search_with (kernel->name, board, &report);
      g_assert_cmpuint (report.nodes, ==, expected.nodes);
      g_assert_cmpfloat (report.value, ==, expected.value);
      g_assert_cmpmem (report.moves[0].line.moves, report.moves[0].line.length,
                       expected.moves[0].line.moves, expected.moves[0].line.length);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (int i = 0; of_kernel_nth (i) != NULL; i++)
    {
      const OfKernel *kernel = of_kernel_nth (i);
      g_autofree char *operations = g_strdup_printf ("/kernels/%s/operations", kernel->name);
      g_autofree char *same_search = g_strdup_printf ("/kernels/%s/same-search", kernel->name);

      g_test_add_data_func (operations, kernel, test_operations);
      g_test_add_data_func (same_search, kernel, test_same_search);
    }
  return g_test_run ();
}
