#include "of-book.h"
#include "of-level.h"
#include "of-searcher-autoptr.h"
#include "reference.h"

#include <math.h>

static void
test_first_moves_are_equal (void)
{
  OfSearchRequest request = { of_position_start ().board, .ranked = OF_SQUARE_COUNT };
  OfSearchReport report;

  g_assert_true (of_book_rank (of_book_built_in (), &request, &report));
  g_assert_cmpint (report.move_count, ==, 4);
  g_assert_cmpfloat (report.moves[3].value, ==, report.value);
  g_assert_cmpfloat (fabs (report.value), <, 2);
}

/* Along the main line and where it ends, a search sees about what the book says. */
static void
test_values_do_not_jump (void)
{
  g_autoptr (OfSearcher) searcher = of_searcher_new ((OfSearcherOptions){ 1, 2 });
  OfSearchRequest request = { of_position_start ().board, OF_SCORING_WINNER, .depth = 10 };
  OfSearchReport book;
  int plies = 0;

  for (; of_book_rank (of_book_built_in (), &request, &book); plies++)
    {
      OfSearchReport searched;

      request.board = of_board_play (request.board, book.moves[0].move);
      of_searcher_search (searcher, &request, &searched);
      g_assert_cmpfloat_with_epsilon (-searched.value, book.value, 2.5);
    }
  g_assert_cmpint (plies, >=, 8);
}

static void
test_search_keeps_deeper_book_values (void)
{
  g_autoptr (OfSearcher) searcher = of_searcher_new ((OfSearcherOptions){ 1, 2 });
  OfSearchRequest request = { position_after ("f5d6").board, .use_book = true, .nodes = 20000 };
  OfSearchReport report;

  of_searcher_search (searcher, &request, &report);
  g_assert_true (report.moves[0].from_book);
  g_assert_false (report.moves[0].exact);

  request.use_book = false;
  of_searcher_search (searcher, &request, &report);
  g_assert_false (report.moves[0].from_book);
}

static void
test_master_varies_its_openings (void)
{
  g_autoptr (OfSearcher) searcher = of_searcher_new ((OfSearcherOptions){ 1, 2 });
  g_autoptr (GHashTable) reached =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  OfRandom random = { 1 };

  for (int game = 0; game < 20; game++)
    {
      OfLevelRequest request = { position_after ("f5").board, .random = &random,
                                 .searcher = searcher, .seconds = 0.01 };

      for (int ply = 0; ply < 7; ply++)
        request.board =
            of_board_play (request.board, of_level_choose (of_level_find ("master"), &request));
      g_hash_table_add (reached, g_memdup2 (&request.board.own, sizeof request.board.own));
    }
  g_assert_cmpuint (g_hash_table_size (reached), >=, 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/book/first-moves-are-equal", test_first_moves_are_equal);
  g_test_add_func ("/book/values-do-not-jump", test_values_do_not_jump);
  g_test_add_func ("/book/search-keeps-deeper-values", test_search_keeps_deeper_book_values);
  g_test_add_func ("/book/master-varies", test_master_varies_its_openings);
  return g_test_run ();
}
