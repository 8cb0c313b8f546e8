#include "of-book-rival.h"

#include "of-book.h"
#include "of-kept.h"

OfBookRival
of_book_rival_built_in (OfBoard board, OfSquareSet moves)
{
  OfSearchRequest request = { board, .only_moves = moves };
  OfSearchReport report;

  if (moves == 0 || !of_book_rank (of_book_built_in (), &request, &report))
    return (OfBookRival){ 0 };
  return (OfBookRival){ of_worth_of_move (&report.moves[0], request.scoring),
                        report.moves[0].line };
}

/* What is kept of `board`, whose line goes on from `line`. */
static OfBookRival
find_kept (OfSql *sql, OfBoard board, OfScoring scoring, OfLine line)
{
  OfSymmetry way;
  OfKnown known = of_kept_read (sql, (OfPlace){ of_board_canonical (board, &way), scoring });

  for (int i = 0; i < known.line.length && line.length < OF_MAX_LINE; i++)
    line.moves[line.length++] =
        of_square_transform (known.line.moves[i], of_symmetry_inverse (way));
  return (OfBookRival){ known.worth, line };
}

OfBookRival
of_book_rival_find (OfSql *sql, OfBoard board, OfSquare move, OfScoring scoring)
{
  OfBookRival built_in = of_book_rival_built_in (board, move == OF_PASS ? 0 : of_set_of (move));
  OfBookRival before = find_kept (sql, board, scoring, (OfLine){ 0 });
  OfBookRival kept = find_kept (sql, of_board_play (board, move), scoring, (OfLine){ 1, { move } });

  kept.worth.value = (gint16) -kept.worth.value;
  kept.worth.depth = MIN (kept.worth.depth + (move != OF_PASS), OF_SQUARE_COUNT - 1);
  if (before.line.length > 0 && before.line.moves[0] == move &&
      of_worth_compare (before.worth, kept.worth) > 0)
    kept = before;
  return of_worth_compare (kept.worth, built_in.worth) >= 0 ? kept : built_in;
}

/* Of the book's positions along the line, the one that looks furthest has the word. */
gboolean
of_book_rival_is_overtaken (OfSql *sql, OfBoard board, const OfBookRival *rival)
{
  int empties = of_board_empty_count (board);
  int horizon = rival->worth.depth;
  int value = rival->worth.value;

  if (rival->worth.origin == 0 || rival->worth.proofs != 0)
    return FALSE;
  for (int i = 0; i < rival->line.length; i++)
    {
      gboolean passed;

      board = of_board_play (board, rival->line.moves[i]);

      OfWorth worth = of_book_find_worth (of_book_key_past_pass (board, &passed), sql);
      int reach =
          worth.proofs != 0 ? G_MAXINT : empties - of_board_empty_count (board) + worth.depth;

      if (worth.origin == 0)
        break;
      if (reach > horizon && !of_worth_is_outdated (worth))
        {
          horizon = reach;
          value = (i % 2 == 0) == passed ? worth.value : -worth.value;
        }
    }
  return ABS (value - rival->worth.value) >= OF_REFUTATION;
}
