/* What the book shows at a position, against what it shows one move later. */

#include "booking.h"
#include "of-book-batch.h"
#include "of-book-moves.h"
#include "of-book-tasks.h"
#include "of-kept.h"

#define RULE OF_SCORING_WINNER
#define LINES 5
#define PLIES 6
#define STEPS 25

#define P "f5d6c3d3c4f4"
#define ODD "f5f4e3d2e2f2" /* beyond the built-in book */
#define ENDING                                                                                     \
  "f5d6c5f4e3c6d3g5f6b5g4h3h4f3e2e6g6h5e7d7c8g3c4f2c3e1f1d1c1d2c2h6f7b4b3a3a6a5b7a8b2d8g7b8"

static int moves_compared;

static OfWorth
estimate (int discs, int depth, guint32 origin)
{
  return (OfWorth){ (gint16) (discs * OF_DISC), depth, .origin = origin };
}

static void
merge (OfBookBatch *batch, OfSql *sql)
{
  of_book_batch_merge (batch, sql, &(OfBookOutcome){ 0 }, NULL);
}

/* A book move is worth minus what is shown after it, unless it is shown as proven or as limited. */
static void
assert_agreement (OfSql *sql, OfBoard board)
{
  g_autofree OfBookMoves *here = g_new (OfBookMoves, 1);
  g_autofree OfBookMoves *next = g_new (OfBookMoves, 1);

  of_book_read_moves (sql, board, RULE, here);
  for (const OfBookMove *each = here->moves; each < here->moves + here->count; each++)
    {
      of_book_read_moves (sql, of_board_play (board, each->move), RULE, next);
      if (!each->in_book || each->exact || next->count == 0)
        continue;

      int after = next->position.origin != 0 ? next->position.value : next->moves[0].worth.value;

      if (each->at_most)
        g_assert_cmpint (each->worth.value, <, -after);
      else
        g_assert_cmpint (each->worth.value, ==, -after);
      moves_compared++;
    }
}

typedef struct
{
  GRand *rand;
  OfBoard boards[LINES][PLIES + 1];
  OfSquare moves[LINES][PLIES + 1];
} Tree;

/* Each line branches off the one before. */
static void
make_tree (Tree *tree)
{
  OfBoard root = random_position (tree->rand, 22).board;

  for (int line = 0; line < LINES; line++)
    {
      int shared = line == 0 ? 0 : g_rand_int_range (tree->rand, 0, PLIES);
      OfBoard board = root;

      for (int ply = 0; ply <= PLIES; ply++)
        {
          tree->boards[line][ply] = board;
          if (of_board_is_finished (board))
            continue;
          tree->moves[line][ply] =
              ply < shared ? tree->moves[line - 1][ply] : random_move (tree->rand, board);
          board = of_board_play (board, tree->moves[line][ply]);
        }
    }
}

/* The line's own move, any other, or none. */
static OfSquare
pick_move (Tree *tree, int line, int ply)
{
  int choice = g_rand_int_range (tree->rand, 0, 5);

  return choice == 0  ? OF_NO_SQUARE
         : choice < 3 ? tree->moves[line][ply]
                      : random_move (tree->rand, tree->boards[line][ply]);
}

static OfWorth
pick_worth (GRand *rand, guint32 origin)
{
  int discs = g_rand_int_range (rand, -30, 30);
  OfWorth worth = estimate (discs, g_rand_int_range (rand, 4, 16), origin);

  worth.proofs = (g_rand_int_range (rand, 0, 40) == 0) << RULE;
  return worth;
}

static void
take_step (Tree *tree, OfSql *sql, GArray *removal)
{
  g_autoptr (OfBookBatch) batch = of_book_batch_new (RULE);
  int line = g_rand_int_range (tree->rand, 0, LINES);
  int last = g_rand_int_range (tree->rand, 1, PLIES + 1);
  const OfBoard *boards = tree->boards[line];

  switch (g_rand_int_range (tree->rand, 0, 8))
    {
    case 0:
    case 1:
      for (int ply = 0; ply <= last; ply++)
        of_book_batch_add_board (batch, boards[ply], RULE, OF_ENTRY_ADDS);
      break;
    case 2:
    case 3:
      for (int ply = g_rand_int_range (tree->rand, 0, last + 1); ply <= last; ply++)
        if (of_board_moves (boards[ply]) != 0)
          {
            OfWorth worth = pick_worth (tree->rand, of_book_source_origin ("other"));

            of_book_batch_add_imported (batch, boards[ply], pick_move (tree, line, ply), worth,
                                        worth);
          }
      break;
    case 4:
    case 5:
      if (of_board_moves (boards[last]) != 0)
        {
          OfWorth worth = pick_worth (tree->rand, of_origin_of_engine ());

          of_book_offer (sql, boards[last], worth, pick_move (tree, line, last));
        }
      break;
    case 6:
      g_array_set_size (removal, 0);
      of_book_remove (sql, boards[last], removal);
      break;
    default:
      of_book_put_back (sql, removal, &(OfBookOutcome){ 0 });
    }
  merge (batch, sql);
}

typedef struct
{
  OfBookBatch *batch;
  GArray *nodes; /* of OfBookNode */
} Copy;

static void
restore_copy (OfSql *sql, gpointer data)
{
  Copy *copy = data;

  merge (copy->batch, sql);
  for (guint i = 0; i < copy->nodes->len; i++)
    {
      const OfBookNode *node = &g_array_index (copy->nodes, OfBookNode, i);
      OfWorth restored = of_book_find_worth (node->key, sql);

      g_assert_cmpint (restored.value, ==, node->minimaxed.value);
      g_assert_cmpint (restored.proofs, ==, node->minimaxed.proofs);
    }
}

/* As a backup does. */
static void
assert_copy_is_alike (OfSql *sql)
{
  g_autoptr (OfDatabase) database = of_database_new (OF_DATABASE_BOOK, g_get_user_cache_dir ());
  g_autoptr (OfBookBatch) batch = of_book_batch_new (RULE);
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (OfBookNode));
  g_autoptr (OfBookScan) scan = of_book_scan_new (sql);

  for (const OfBookNode *node; (node = of_book_scan_next (scan)) != NULL;)
    {
      of_book_batch_add_node (batch, node);
      g_array_append_vals (nodes, node, 1);
    }
  g_assert_true (of_database_run_sync (database, OF_ACCESS_WRITE, restore_copy,
                                       &(Copy){ batch, nodes }, NULL, NULL));
}

static void
try_any_order (OfSql *sql, gpointer unused)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (16);

  for (int round = 0; round < (g_test_thorough () ? 300 : 10); round++)
    {
      g_autoptr (GArray) removal = g_array_new (FALSE, FALSE, sizeof (OfBookChange));
      Tree tree = { rand };

      make_tree (&tree);
      for (int step = 0; step < STEPS; step++)
        {
          take_step (&tree, sql, removal);
          for (int line = 0; line < LINES; line++)
            for (int ply = 0; ply < PLIES; ply++)
              assert_agreement (sql, tree.boards[line][ply]);
        }
    }
  g_assert_cmpint (moves_compared, >, 2000);
  assert_copy_is_alike (sql);
}

/* Another program has looked 20 moves ahead from the root, and then lines are added through it. */
static void
try_quick_lines (OfSql *sql, gpointer unused)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (17);
  g_autofree OfBookMoves *moves = g_new (OfBookMoves, 1);
  int remarks = 0, limits = 0;

  of_book_source_save (sql, "other");
  for (int round = 0; round < (g_test_thorough () ? 300 : 12); round++)
    {
      g_autoptr (OfBookBatch) batch = of_book_batch_new (RULE);
      OfWorth deep =
          estimate (g_rand_int_range (rand, -30, 30), 21, of_book_source_origin ("other"));
      Tree tree = { rand };

      make_tree (&tree);

      OfBoard root = tree.boards[0][0];
      OfSquare named = pick_move (&tree, 0, 0);

      if (of_board_moves (root) == 0)
        continue;
      of_book_batch_add_imported (batch, root, named, named != OF_NO_SQUARE ? deep : (OfWorth){ 0 },
                                  deep);
      merge (batch, sql);
      for (int line = 0; line < LINES; line++)
        {
          for (int ply = 0; ply <= PLIES; ply++)
            of_book_batch_add_board (batch, tree.boards[line][ply], RULE, OF_ENTRY_ADDS);
          merge (batch, sql);

          OfWorth top = of_book_find_worth (of_book_key (root, NULL), sql);

          g_assert_cmpint (top.value, ==, deep.value);
          g_assert_cmpint (top.depth, ==, deep.depth);

          /* The other program has spoken of no move but one. */
          for (int ply = 0; ply <= PLIES; ply++)
            {
              of_book_read_moves (sql, tree.boards[line][ply], RULE, moves);
              remarks += moves->position.origin != 0;
              for (const OfBookMove *each = moves->moves; each < moves->moves + moves->count;
                   each++)
                {
                  if (each->move != OF_PASS && !(ply == 0 && each->move == named))
                    g_assert_true (each->source[0] == '\0' && each->depth < 20);
                  limits += each->at_most;
                }
            }
        }
    }
  g_assert_cmpint (remarks, >, 10);
  g_assert_cmpint (limits, >, 10);
}

static void
add_line (OfSql *sql, const char *line)
{
  g_autoptr (OfBookBatch) batch = of_book_batch_new (RULE);

  for (gsize length = strlen (P) - 2; length <= strlen (line); length += 2)
    {
      g_autofree char *moves = g_strndup (line, length);

      of_book_batch_add_board (batch, board_after (moves), RULE, OF_ENTRY_ADDS);
    }
  merge (batch, sql);
}

static void
import_leaf (OfSql *sql, const char *line, const char *move, int discs)
{
  g_autoptr (OfBookBatch) batch = of_book_batch_new (RULE);
  OfWorth worth = estimate (discs, 30, of_book_source_origin ("other"));

  of_book_batch_add_imported (batch, board_after (line), of_square_parse (move), worth, worth);
  merge (batch, sql);
}

static double
shown (OfSql *sql, const char *line, const char *move)
{
  OfBookMoves moves;

  of_book_read_moves (sql, board_after (line), RULE, &moves);
  for (int i = 0; i < moves.count; i++)
    if (moves.moves[i].move == of_square_parse (move))
      return moves.moves[i].value;
  g_assert_not_reached ();
}

static void
try_refuted_leaf (OfSql *sql, gpointer unused)
{
  add_line (sql, P "c5b3c2e6");
  import_leaf (sql, P "c5b3c2e6", "c6", -20);

  double refuted = shown (sql, P, "c5");

  g_assert_cmpfloat (refuted, <, -2);
  import_leaf (sql, P, "c5", 1);
  of_book_offer (sql, board_after (P), estimate (1, 32, of_origin_of_engine ()),
                 of_square_parse ("c5"));
  g_assert_cmpfloat (shown (sql, P, "c5"), ==, refuted);
  assert_agreement (sql, board_after (P));
  assert_agreement (sql, board_after ("f5d6c3d3c4"));
}

static void
try_added_leaf (OfSql *sql, gpointer unused)
{
  import_leaf (sql, ODD, "e1", -30);
  add_line (sql, ODD "e1f6");
  g_assert_cmpfloat (shown (sql, ODD, "e1"), ==, -30);
  assert_agreement (sql, board_after (ODD));
}

/* Each reply on the line is the one that the book prefers, until the end turns out otherwise. */
static void
try_refuted_after_adding (OfSql *sql, gpointer unused)
{
  g_autoptr (GString) line = g_string_new (ODD "e1");
  OfBookMoves moves;

  import_leaf (sql, ODD, "e1", 50);
  for (int ply = 0; ply < 4; ply++)
    {
      add_line (sql, line->str);
      of_book_read_moves (sql, board_after (line->str), RULE, &moves);
      if (ply < 3)
        g_string_append (line, of_square_name (moves.moves[0].move));
    }
  g_assert_cmpfloat (shown (sql, ODD, "e1"), ==, 50);

  /* The first search saw as far as this itself. */
  of_book_offer (sql, board_after (line->str), estimate (-20, 26, of_origin_of_engine ()),
                 moves.moves[0].move);
  g_assert_cmpfloat (shown (sql, ODD, "e1"), ==, 50);
  of_book_offer (sql, board_after (line->str), estimate (-20, 27, of_origin_of_engine ()),
                 moves.moves[0].move);
  g_assert_cmpfloat (shown (sql, ODD, "e1"), <, 20);
  assert_agreement (sql, board_after (ODD));
}

/* The first search found no move better than -30, but was wrong about its own. */
static void
try_outdated_limit (OfSql *sql, gpointer unused)
{
  import_leaf (sql, ODD, "e1", -30);
  add_line (sql, ODD "g4");
  g_assert_cmpfloat (shown (sql, ODD, "g4"), ==, -30);
  add_line (sql, ODD "e1");
  import_leaf (sql, ODD "e1", "f6", -40);
  g_assert_cmpfloat (shown (sql, ODD, "e1"), ==, 40);
  g_assert_cmpfloat (shown (sql, ODD, "g4"), >, -20);
  assert_agreement (sql, board_after (ODD));
}

/* The other book gives the position -30 at level 30, and its leaf less, at that level or below. */
static void
try_stated_value (OfSql *sql, gpointer unused)
{
  for (int level = 30; level > 0; level -= 18)
    {
      g_autoptr (OfBookBatch) batch = of_book_batch_new (RULE);
      guint32 origin = of_book_source_origin ("other");

      of_book_batch_add_imported (batch, board_after (ODD), of_square_parse ("e1"),
                                  estimate (-35, level, origin), estimate (-30, 30, origin));
      merge (batch, sql);
      g_assert_cmpfloat (shown (sql, ODD, "e1"), ==, -35);
      add_line (sql, ODD);
      g_assert_cmpfloat (shown (sql, "f5f4e3d2e2", "f2"), ==, 30);
      add_line (sql, ODD "g4");
      add_line (sql, ODD "e1");
      g_assert_cmpfloat (shown (sql, "f5f4e3d2e2", "f2"), ==, 30);
      of_book_remove (sql, board_after ("f5f4e3d2e2"), NULL);
    }
}

/* The backup's best move outside the book is inside this one, after a quick search. */
static void
try_restoring_over_lines (OfSql *sql, gpointer unused)
{
  g_autoptr (OfBookBatch) batch = of_book_batch_new (RULE);
  OfSymmetry way;
  OfBookNode node = of_book_node_blank (of_book_key (board_after (ODD), &way));

  node.move = of_square_transform (of_square_parse ("e1"), way);
  node.searched = estimate (-30, 30, of_origin_of_engine ());
  add_line (sql, ODD "e1f6");
  add_line (sql, ODD "g4");
  of_book_batch_add_node (batch, &node);
  merge (batch, sql);
  g_assert_cmpfloat (shown (sql, ODD, "e1"), ==, -30);
  g_assert_cmpfloat (shown (sql, "f5f4e3d2e2", "f2"), ==, 30);
}

static void
add_lines_through_deep_values (OfSql *sql, gpointer unused)
{
  g_autoptr (OfBookBatch) batch = of_book_batch_new (RULE);
  OfWorth proof = estimate (-20, 16, of_origin_of_engine ());

  proof.proofs = 1 << RULE;
  of_book_batch_add (batch, board_after (ENDING), G_MAXUINT64, of_square_parse ("e8"), proof,
                     OF_ENTRY_ADDS);
  merge (batch, sql);
  of_book_batch_add_board (batch, board_after (ENDING "e8"), RULE, OF_ENTRY_ADDS);
  of_book_batch_add_board (batch, board_after (ENDING "e8a7"), RULE, OF_ENTRY_ADDS);
  merge (batch, sql);
  import_leaf (sql, ODD, "e1", -30);
  add_line (sql, ODD "g4");
  add_line (sql, ODD "e1f6");
}

static void
assert_deep_values (OfSql *sql, gpointer keeps_proofs)
{
  OfBookMoves moves;

  g_assert_cmpfloat (shown (sql, "f5f4e3d2e2", "f2"), ==, 30);
  g_assert_cmpfloat (shown (sql, ODD, "e1"), ==, -30);
  of_book_read_moves (sql, board_after (ENDING), RULE, &moves);
  g_assert_cmpfloat (shown (sql, ENDING, "e8"), ==, -20);
  g_assert_cmpint (moves.moves[0].exact, ==, GPOINTER_TO_INT (keeps_proofs));
}

static void
test_exchange (gconstpointer name)
{
  g_autoptr (OfDatabase) first = of_database_new (OF_DATABASE_BOOK, NULL);
  g_autoptr (OfDatabase) second = of_database_new (OF_DATABASE_BOOK, g_get_user_cache_dir ());
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), name, NULL);
  OfBookWork out = { first }, in = { second };

  g_assert_true (of_database_run_sync (first, OF_ACCESS_WRITE, add_lines_through_deep_values, NULL,
                                       NULL, NULL));
  of_book_export (&out, path);
  of_book_import (&in, path);
  g_assert_no_error (in.outcome.error);
  g_assert_true (of_database_run_sync (second, OF_ACCESS_READ, assert_deep_values,
                                       GINT_TO_POINTER (g_str_has_suffix (name, ".dat")), NULL,
                                       NULL));
  of_book_outcome_clear (&out.outcome);
  of_book_outcome_clear (&in.outcome);
}

static void
try_outside_move (OfSql *sql, gpointer unused)
{
  OfKnown known = { { of_board_canonical (board_after ("f5f4"), NULL), RULE },
                    estimate (9, 40, of_origin_of_engine ()) };
  g_autoptr (OfBookBatch) batch = of_book_batch_new (RULE);

  of_book_batch_add_board (batch, board_after ("f5"), RULE, OF_ENTRY_ADDS);
  of_book_batch_add_board (batch, board_after ("f5d6"), RULE, OF_ENTRY_ADDS);
  of_book_batch_add_board (batch, board_after ("f5f6"), RULE, OF_ENTRY_ADDS);
  merge (batch, sql);
  of_kept_write (sql, &known);
  g_assert_true (of_book_offer (sql, known.place.board, known.worth, OF_NO_SQUARE));
  g_assert_cmpfloat (shown (sql, "f5", "f4"), ==, -9);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_data_func ("/book/agrees-in-any-order", try_any_order, test_in_transaction);
  g_test_add_data_func ("/book/refuted-leaf", try_refuted_leaf, test_in_transaction);
  g_test_add_data_func ("/book/quick-lines-change-no-deep-value", try_quick_lines,
                        test_in_transaction);
  g_test_add_data_func ("/book/refuted-after-adding", try_refuted_after_adding,
                        test_in_transaction);
  g_test_add_data_func ("/book/outdated-limit", try_outdated_limit, test_in_transaction);
  g_test_add_data_func ("/book/stated-value", try_stated_value, test_in_transaction);
  g_test_add_data_func ("/book/restoring-over-lines", try_restoring_over_lines,
                        test_in_transaction);
  g_test_add_data_func ("/book/exchange/edax", "book.dat", test_exchange);
  g_test_add_data_func ("/book/exchange/egaroucid", "book.egbk3", test_exchange);
  g_test_add_data_func ("/book/added-leaf", try_added_leaf, test_in_transaction);
  g_test_add_data_func ("/book/outside-move-is-deepened", try_outside_move, test_in_transaction);
  return g_test_run ();
}
