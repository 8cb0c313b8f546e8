#include "of-move-rows.h"

#include "of-library-phrases.h"

#include <glib/gi18n.h>

static OfMoveRow *
row_for (GArray *rows, OfBoard board, OfSquare move)
{
  OfMoveRow row = { of_move_representative (board, move) };

  for (guint i = 0; i < rows->len; i++)
    if (g_array_index (rows, OfMoveRow, i).move == row.move)
      return &g_array_index (rows, OfMoveRow, i);
  g_array_append_val (rows, row);
  return &g_array_index (rows, OfMoveRow, rows->len - 1);
}

/* The moves on the way to any named opening. */
static void
add_named_lines (GArray *rows, OfBoard board)
{
  OfSymmetry there;
  OfBoard canonical = of_board_canonical (board, &there);
  gsize played = OF_SQUARE_COUNT - 4 - of_board_empty_count (board);

  for (int i = 0; i < of_opening_count (); i++)
    {
      const char *moves = of_opening_nth (i)->moves;
      OfBoard reached = of_position_start ().board;
      OfSymmetry way;

      if (strlen (moves) / 2 <= played)
        continue;
      for (gsize ply = 0; ply < played; ply++)
        reached = of_board_play (reached, of_square_parse (moves + 2 * ply));
      if (of_board_equal (of_board_canonical (reached, &way), canonical))
        row_for (rows, board,
                 of_square_transform (of_square_parse (moves + 2 * played),
                                      of_symmetry_compose (way, of_symmetry_inverse (there))));
    }
}

static void
clear_row (gpointer row)
{
  g_free (((OfMoveRow *) row)->note);
}

GArray *
of_move_rows_new (const OfNode *node, const OfContinuation *played, int played_count,
                  const OfBookMoves *book, OfRepertoire *repertoire)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (OfMoveRow));
  OfPosition position = node->position;
  OfSquareSet chosen = of_repertoire_get_moves (repertoire, position);

  g_array_set_clear_func (rows, clear_row);
  for (int i = 0; i < played_count; i++)
    row_for (rows, position.board, played[i].move)->counts = played[i].counts;
  for (int i = 0; i < book->count; i++)
    row_for (rows, position.board, book->moves[i].move)->in_book = book->moves[i].in_book;
  add_named_lines (rows, position.board);
  for (OfSquare move = 0; move <= OF_PASS; move++)
    {
      if (!of_position_is_legal (position, move))
        continue;

      OfPosition next = of_position_play (position, move);
      const OfOpening *opening = of_opening_find (next.board);
      gboolean is_chosen = move != OF_PASS && of_set_has (chosen, move);
      gboolean answered = of_repertoire_get_moves (repertoire, next) != 0;

      if (opening == NULL && !is_chosen && !answered && of_node_find_child (node, move) == NULL)
        continue;

      OfMoveRow *row = row_for (rows, position.board, move);

      row->opening = opening;
      row->chosen = is_chosen;
      row->answered = answered;
      if (row->note == NULL)
        row->note = g_strdup (of_repertoire_get_note (repertoire, position, move));
    }
  return rows;
}

char *
of_move_row_describe (const OfMoveRow *row, const char *value)
{
  g_autofree char *figures = row->counts.games > 0 ? of_phrase_counts (row->counts) : NULL;
  const char *facts[] = {
    of_move_title (row->move),
    of_opening_title (row->opening),
    row->chosen ? _ ("in your repertoire") : NULL,
    figures,
    value,
    row->in_book ? _ ("in your book") : NULL,
    row->answered ? _ ("answer prepared") : NULL,
    row->note,
  };

  return of_phrase_list (facts, G_N_ELEMENTS (facts));
}
