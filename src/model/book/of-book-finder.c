#include "of-book-finder.h"

#include "of-book-rival.h"

#include <errno.h>
#include <glib/gi18n.h>

int
of_book_quick_depth (guint positions)
{
  int depth = 10;

  for (; positions > 300 && depth > 2; positions /= 6)
    depth -= 2;
  return depth;
}

static OfBookSearch
recall (const OfBookFinder *finder, OfBoard board, OfSquareSet moves, OfScoring scoring)
{
  OfBookRival built_in = of_book_rival_built_in (board, moves);
  OfBookSearch kept = { moves };

  kept.worth = of_book_recall (finder->sql, board, scoring, moves, finder->depth, &kept.move);
  return of_worth_compare (kept.worth, built_in.worth) >= 0
             ? kept
             : (OfBookSearch){ moves, built_in.line.moves[0], built_in.worth };
}

OfBookSearch
of_book_finder_recall (const OfBookFinder *finder, OfBookKey key, OfScoring scoring)
{
  OfBoard board = of_book_key_board (key);

  return recall (finder, board, of_board_moves (board), scoring);
}

/* It has no worth if the engine cannot start. */
static OfBookSearch
search_quickly (const OfBookFinder *finder, OfBoard board, OfSquareSet moves, OfScoring scoring)
{
  OfSearchRequest request = { board, scoring, .only_moves = moves, .depth = finder->depth };
  OfBookSearch known = recall (finder, board, moves, scoring);
  OfSearchReport report;

  if (known.worth.origin != 0)
    return known;
  if (*finder->searcher == NULL)
    *finder->searcher =
        of_searcher_new ((OfSearcherOptions){ .threads = 1, .hash_mb = 2, .play_hash_mb = 1 });
  if (*finder->searcher == NULL)
    {
      of_sql_fail (finder->sql,
                   g_error_new (G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The engine could not start: %s"),
                                g_strerror (errno)));
      return (OfBookSearch){ moves, OF_NO_SQUARE };
    }
  of_searcher_search (*finder->searcher, &request, &report);
  return (OfBookSearch){ moves, report.moves[0].move,
                         of_worth_of_move (&report.moves[0], scoring) };
}

void
of_book_finder_search_outside (const OfBookFinder *finder, OfBookNode *node,
                               const OfBookReplies *replies, OfScoring scoring)
{
  OfBoard board = of_book_key_board (node->key);

  of_book_node_offer (
      node, replies,
      replies->legal == 0
          ? (OfBookSearch){ 0, OF_NO_SQUARE, of_book_final_worth (board, scoring) }
          : search_quickly (finder, board, of_book_replies_outside (replies), scoring));
}

gboolean
of_book_finder_recall_outside (const OfBookFinder *finder, OfBookNode *node,
                               const OfBookReplies *replies, OfScoring scoring)
{
  OfBoard board = of_book_key_board (node->key);
  OfSquareSet rest = of_book_replies_outside (replies);
  OfWorth former = of_book_node_get_outside (node);
  OfWorth parts[OF_SQUARE_COUNT];
  OfSquare moves[OF_SQUARE_COUNT];
  int count = 0, best = 0;

  OF_FOR_EACH_SQUARE (move, of_book_replies_outside (replies))
    {
      OfWorth discs = of_book_rival_find (finder->sql, board, move, OF_SCORING_DISCS).worth;
      OfWorth winner = of_book_rival_find (finder->sql, board, move, OF_SCORING_WINNER).worth;

      moves[count] = move;
      parts[count] = of_worth_compare (discs, winner) > 0 ? discs : winner;
      if (of_worth_compare (parts[count], former) <= 0)
        continue;
      if (of_book_prefers (parts[count], parts[best]))
        best = count;
      rest ^= of_set_of (move);
      count++;
    }
  /* The search still stands for the rest. */
  if (count == 0 || (rest != 0 && parts[best].value < former.value &&
                     (node->move == OF_NO_SQUARE || of_set_has (rest, node->move))))
    return FALSE;
  parts[count] = former;
  if (rest != 0 && parts[best].value < former.value)
    {
      OfBookSearch search = search_quickly (finder, board, rest, scoring);

      moves[count] = search.move;
      parts[count] = search.worth;
      if (parts[count].proofs == 0)
        parts[count].value = MIN (parts[count].value, former.value);
      if (parts[count].value > parts[best].value)
        best = count;
    }
  node->move = moves[best];
  node->searched = of_book_best_of (parts, count + (rest != 0), of_book_key_empties (node->key));
  return TRUE;
}
