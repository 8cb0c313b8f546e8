#include "of-book-handover.h"

#include "of-book-rival.h"

/* Quick searches refute nothing, however long a line they lie on. */
#define MIN_REFUTING_DEPTH 13

/* Only an analysis and the built-in book know more of it than the first move. */
static OfLine
find_line (OfSql *sql, OfBookHandover handover)
{
  for (OfScoring scoring = OF_SCORING_DISCS; scoring <= OF_SCORING_WINNER; scoring++)
    {
      OfBookRival rival =
          of_book_rival_find (sql, of_book_key_board (handover.key), handover.move, scoring);

      if (rival.worth.value == handover.worth.value && rival.worth.origin == handover.worth.origin)
        return rival.line;
    }
  return (OfLine){ 1, { handover.move } };
}

void
of_book_hand_over (OfSql *sql, OfBookHandover handover, OfBookBatch *batch)
{
  OfLine line = find_line (sql, handover);
  OfBoard board = of_book_key_board (handover.key);
  OfWorth worth = handover.worth;

  for (int i = 0; i < line.length && worth.depth > 0; i++)
    {
      board = of_board_play (board, line.moves[i]);
      worth.value = (gint16) -worth.value;
      worth.depth -= line.moves[i] != OF_PASS;
      if (of_board_moves (board) == 0 && i + 1 == line.length && !of_board_is_finished (board))
        line.moves[line.length++] = OF_PASS;
      if (of_board_moves (board) == 0)
        continue;
      if (of_book_find_worth (of_book_key (board, NULL), sql).origin == 0)
        return;
      of_book_batch_add (batch, board, of_board_moves (board),
                         i + 1 < line.length ? line.moves[i + 1] : OF_NO_SQUARE, worth,
                         OF_ENTRY_IS_HANDED);
    }
}

static gboolean
is_beyond (OfWorth worth, int depth)
{
  return worth.depth > depth && worth.depth >= MIN_REFUTING_DEPTH && !of_worth_is_outdated (worth);
}

gboolean
of_book_can_refute (const OfBookNode *node, int depth)
{
  return is_beyond (node->searched, depth) || is_beyond (node->wider.worth, depth);
}

/* Whether a search looks more than `depth` moves past `move`, on a line that has been the best. */
static gboolean
looks_further (OfSql *sql, OfBookKey key, OfSquare move, int depth)
{
  OfBookNode node;

  if (!of_book_node_load (sql, of_book_key_after (of_book_key_board (key), move, NULL), &node))
    return FALSE;
  if (of_book_can_refute (&node, depth))
    return TRUE;
  OF_FOR_EACH_SQUARE (next, node.leaders & node.inside)
    if (looks_further (sql, node.key, next, depth - 1))
      return TRUE;
  return FALSE;
}

void
of_book_drop_refuted (OfSql *sql, OfBookNode *node, const OfBookReplies *replies)
{
  OfWorth worth = node->wider.worth;
  OfBookChoices choices;

  if (worth.origin == 0 || worth.proofs != 0 || replies->inside == 0)
    return;
  of_book_node_weigh (node, replies, &choices);

  gboolean has_fallen =
      choices.are_outweighed && choices.worths[choices.best].value <= worth.value - OF_REFUTATION;
  OfSquareSet suspects = has_fallen ? node->leaders | of_set_of (choices.best) : 0;

  OF_FOR_EACH_SQUARE (move, choices.lowered & replies->inside)
    if (replies->worths[move].value >= worth.value + OF_REFUTATION)
      suspects |= of_set_of (move);
  OF_FOR_EACH_SQUARE (move, suspects & replies->inside)
    if (looks_further (sql, node->key, move, worth.depth - 1))
      node->wider.covered &= ~of_set_of (move);
}
