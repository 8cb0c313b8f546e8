#include "of-book.h"

#include "of-embed.h"
#include "of-engine-data.h"
#include "of-symmetry.h"
#include "of-value.h"

#include <stdlib.h>

OF_EMBED (built_in_book, OF_BOOK_FILE);

OfBook
of_book_built_in (void)
{
  size_t size = (uintptr_t) built_in_book_end - (uintptr_t) built_in_book;

  return (OfBook){ (const OfBookEntry *) built_in_book, size / sizeof (OfBookEntry) };
}

int
of_book_entry_compare (const void *a, const void *b)
{
  OfBoard first = ((const OfBookEntry *) a)->board;
  OfBoard second = ((const OfBookEntry *) b)->board;

  if (first.own != second.own)
    return first.own < second.own ? -1 : 1;
  return (first.opponent > second.opponent) - (first.opponent < second.opponent);
}

/* The entry for the board after `move`. */
static const OfBookEntry *
find (OfBook book, OfBoard board, OfSquare move)
{
  OfBookEntry key = { of_board_canonical (of_board_play (board, move), NULL) };

  return bsearch (&key, book.entries, book.count, sizeof key, of_book_entry_compare);
}

/* OF_NO_SQUARE unless the book knows all of `moves`. */
static OfSquare
best_move (OfBook book, OfBoard board, OfSquareSet moves)
{
  OfSquare best = OF_NO_SQUARE;
  int least = OF_INFINITE;

  OF_FOR_EACH_SQUARE (move, moves)
    {
      const OfBookEntry *entry = find (book, board, move);

      if (entry == NULL)
        return OF_NO_SQUARE;
      if (entry->value < least)
        {
          least = entry->value;
          best = move;
        }
    }
  return best;
}

static OfRankedMove
rank_move (OfBook book, OfBoard board, OfSquare move)
{
  const OfBookEntry *entry = find (book, board, move);
  OfRankedMove ranked = { move, (double) -entry->value / OF_DISC, .from_book = true,
                          .depth = entry->depth + 1 };

  for (; move != OF_NO_SQUARE; move = best_move (book, board, of_board_moves (board)))
    {
      ranked.line.moves[ranked.line.length++] = move;
      board = of_board_play (board, move);
    }
  return ranked;
}

bool
of_book_rank (OfBook book, const OfSearchRequest *request, OfSearchReport *report)
{
  OfSquareSet moves = of_search_request_moves (request);
  OfSquare move = best_move (book, request->board, moves);

  if (move == OF_NO_SQUARE)
    return false;

  *report = (OfSearchReport){ .depth = OF_SQUARE_COUNT };
  do
    {
      OfRankedMove *ranked = &report->moves[report->move_count++];

      *ranked = rank_move (book, request->board, move);
      report->depth = of_min (report->depth, ranked->depth);
      moves ^= of_set_of (move);
      move = best_move (book, request->board, moves);
    }
  while (move != OF_NO_SQUARE && report->move_count < request->ranked);
  report->value = report->moves[0].value;
  return true;
}
