/* Grows an opening book by drop-out expansion: the next board to open up is the one that is
 * cheapest to reach, where each move costs a little and each disc that it loses costs more. Boards
 * on the rim are valued by search, and the others by their best move. */

#include "of-book.h"
#include "of-lab.h"
#include "of-position.h"
#include "of-symmetry.h"

#include <math.h>

#define MOVE_COST (OF_DISC * 3 / 4)

typedef struct
{
  OfBookEntry entry;
  int round;            /* when the fields below were last worked out */
  int cost;             /* of the cheapest way from here to the rim */
  OfSquare towards_rim; /* OF_NO_SQUARE on the rim */
} Node;

typedef struct
{
  GTree *nodes;
  OfSearcher *searcher;
  int depth;
  int round;
} Builder;

static int
compare_nodes (gconstpointer a, gconstpointer b, gpointer unused)
{
  return of_book_entry_compare (a, b);
}

static Node *
find (const Builder *builder, OfBoard board)
{
  OfBookEntry key = { of_board_canonical (board, NULL) };

  return g_tree_lookup (builder->nodes, &key);
}

static void
add (const Builder *builder, OfBookEntry entry)
{
  Node *node = g_memdup2 (&(Node){ entry }, sizeof (Node));

  g_tree_replace (builder->nodes, &node->entry, node);
}

static void
add_by_search (const Builder *builder, OfBoard board)
{
  OfSearchReport report;

  if (find (builder, board) != NULL)
    return;
  of_searcher_search (builder->searcher,
                      &(OfSearchRequest){ board, OF_SCORING_WINNER, .depth = builder->depth },
                      &report);
  add (builder, (OfBookEntry){ of_board_canonical (board, NULL),
                               (int16_t) lround (report.value * OF_DISC), builder->depth });
}

static void
back_up (const Builder *builder, Node *node)
{
  OfSquareSet moves = of_board_moves (node->entry.board);
  Node *children[OF_SQUARE_COUNT];
  const Node *best = NULL;

  if (node->round == builder->round)
    return;

  /* The book ends where a side has no move. */
  *node = (Node){ node->entry, builder->round, moves != 0 ? 0 : G_MAXINT / 2, OF_NO_SQUARE };
  OF_FOR_EACH_SQUARE (move, moves)
    {
      children[move] = find (builder, of_board_play (node->entry.board, move));
      if (children[move] == NULL)
        return;
      back_up (builder, children[move]);
      if (best == NULL || children[move]->entry.value < best->entry.value)
        best = children[move];
    }
  if (best == NULL)
    return;

  node->entry.value = (int16_t) -best->entry.value;
  node->entry.depth = best->entry.depth + 1;
  node->cost = G_MAXINT;
  OF_FOR_EACH_SQUARE (move, moves)
    {
      int cost = children[move]->cost + MOVE_COST + children[move]->entry.value - best->entry.value;

      if (cost < node->cost)
        {
          node->cost = cost;
          node->towards_rim = move;
        }
    }
}

static Node *
back_up_all (Builder *builder)
{
  Node *root = find (builder, of_position_start ().board);

  builder->round++;
  back_up (builder, root);
  return root;
}

static void
expand (Builder *builder)
{
  const Node *node = back_up_all (builder);

  while (node->towards_rim != OF_NO_SQUARE)
    node = find (builder, of_board_play (node->entry.board, node->towards_rim));

  OfSquareSet moves = of_board_moves (node->entry.board);
  OF_FOR_EACH_SQUARE (move, moves)
    add_by_search (builder, of_board_play (node->entry.board, move));
}

static gboolean
append_entry (gpointer entry, gpointer node, gpointer entries)
{
  g_array_append_vals (entries, entry, 1);
  return FALSE;
}

static gboolean
save (Builder *builder, const char *path, GError **error)
{
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (OfBookEntry));
  const Node *root = back_up_all (builder);

  g_tree_foreach (builder->nodes, append_entry, entries);
  g_print ("%u boards; the start is worth %+.2f\n", entries->len,
           (double) root->entry.value / OF_DISC);
  return g_file_set_contents (path, entries->data, (gssize) (entries->len * sizeof (OfBookEntry)),
                              error);
}

static gboolean
load (const Builder *builder, const char *path, GError **error)
{
  g_autofree char *contents = NULL;
  gsize size = 0;

  if (g_file_test (path, G_FILE_TEST_EXISTS) &&
      !g_file_get_contents (path, &contents, &size, error))
    return FALSE;
  if (size % sizeof (OfBookEntry) != 0)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "%s: not a book", path);
      return FALSE;
    }
  for (gsize i = 0; i < size / sizeof (OfBookEntry); i++)
    add (builder, ((const OfBookEntry *) contents)[i]);
  return TRUE;
}

gboolean
of_lab_book (char **arguments, GError **error)
{
  g_autofree char *weights = NULL;
  int boards = 5000;
  int depth = 14;
  const GOptionEntry entries[] = {
    { "weights", 0, 0, G_OPTION_ARG_FILENAME, &weights, "Search with these weights", "FILE" },
    { "boards", 0, 0, G_OPTION_ARG_INT, &boards, "Grow the book to this many boards (5000)", "N" },
    { "depth", 0, 0, G_OPTION_ARG_INT, &depth, "Depth of the searches on its rim (14)", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) path = of_lab_parse (arguments, "BOOK", entries, 1, 1, error);
  g_autoptr (OfSearcher) searcher =
      path != NULL ? of_lab_searcher_new (weights, 1, 0, error) : NULL;
  g_autoptr (GTree) nodes = g_tree_new_full (compare_nodes, NULL, NULL, g_free);
  Builder builder = { nodes, searcher, depth };

  if (searcher == NULL || !load (&builder, path[0], error))
    return FALSE;

  add_by_search (&builder, of_position_start ().board);
  for (int expansions = 1; g_tree_nnodes (nodes) < boards; expansions++)
    {
      expand (&builder);
      if (expansions % 50 == 0 && !save (&builder, path[0], error))
        return FALSE;
    }
  return save (&builder, path[0], error);
}
