#include "of-book-handover.h"

static gboolean
looks_as_far (const OfBookNode *node, const OfBookReplies *replies, OfWorth worth)
{
  OF_FOR_EACH_SQUARE (move, replies->inside)
    if (of_worth_compare (replies->worths[move], worth) >= 0)
      return TRUE;
  return of_worth_compare (node->minimaxed, worth) >= 0;
}

void
of_book_hand_over (OfSql *sql, OfBookHandover handover, OfBookBatch *batch)
{
  OfBookNode node = { handover.key };
  OfSquare move = handover.move;
  OfWorth worth = handover.worth;
  OfBookReplies replies;
  gboolean passed;

  while (worth.depth > 0 &&
         of_book_node_load (sql, of_book_key_after (of_book_key_board (node.key), move, &passed),
                            &node))
    {
      OfBoard board = of_book_key_board (node.key);

      worth.value = (gint16) (passed ? worth.value : -worth.value);
      worth.depth--;
      of_book_node_load_replies (sql, &node, &replies);
      if (replies.legal == 0)
        return;
      if (worth.proofs != 0 || replies.inside == 0)
        {
          of_book_batch_add (batch, board, replies.legal, OF_NO_SQUARE, worth, 0);
          return;
        }
      if (!handover.is_new || looks_as_far (&node, &replies, worth))
        return;

      /* The best move takes the value, and it limits the others. */
      move = of_book_replies_best (&replies);

      gboolean leaves = of_book_node_names_move (&node, &replies) &&
                        node.searched.value > replies.worths[move].value;

      of_book_batch_add (batch, board, replies.legal, leaves ? node.move : OF_NO_SQUARE, worth, 0);
      if (leaves)
        return;
    }
}
