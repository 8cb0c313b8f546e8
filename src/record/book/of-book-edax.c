/* The book.dat of Edax 4. It numbers squares, passes and canonical boards as Outflank does. */

#include "of-book-layout.h"

/* Offsets. A link, and the leaf after the links, is a byte of value and a byte of move. */
enum
{
  HEADER_DATE = 10,
  HEADER_LEVEL = 18,
  HEADER_EMPTIES = 22,
  HEADER_MIDGAME_ERROR = 26,
  HEADER_ENDGAME_ERROR = 30,
  HEADER_SIZE = 42,

  VALUE = 32,
  LOWER = 34,
  UPPER = 36,
  LINK_COUNT = 38,
  LEVEL = 39,
  LINKS = 40,
  RECORD_SIZE = 42,
};

enum
{
  RELEASE = 4,
  NO_VALUE = -127,

  /* Edax's defaults. */
  USUAL_LEVEL = 21,
  USUAL_EMPTIES = 24,
  MIDGAME_ERROR = 2, /* how far an estimate may be off */
  ENDGAME_ERROR = 1,
};

/* The most empty squares at which a level searches to the end without pruning. */
static int
solved_empties (int level)
{
  if (level <= 10)
    return 2 * level;
  if (level <= 18)
    return 21;
  if (level <= 24)
    return 24;
  if (level <= 29)
    return 27;
  if (level <= 35)
    return 30;
  return level < OF_BOOK_MAX_LEVEL ? level - 6 : OF_SQUARE_COUNT;
}

static OfFileValue
decode_value (OfBoard board, int discs, int level, gboolean is_solved)
{
  OfFileValue value = of_file_value_new (board, discs, level);

  /* No game ends in an odd margin. */
  value.is_exact = value.is_known && is_solved && discs % 2 == 0;
  if (value.is_exact)
    value.depth = of_board_empty_count (board);
  return value;
}

static gboolean
decode (const guint8 *record, OfFilePosition *position)
{
  OfBoard board = position->board;
  int discs = of_load_signed (record + VALUE, 2);
  int level = record[LEVEL];
  const guint8 *move = record + LINKS;
  /* Egaroucid's mark for no value is one less than Edax's. */
  gboolean is_value =
      ABS (discs) <= OF_SQUARE_COUNT || ABS (discs) == -NO_VALUE || ABS (discs) == -NO_VALUE - 1;

  if (level > OF_BOOK_MAX_LEVEL || !is_value || record[LINK_COUNT] > OF_SQUARE_COUNT)
    return FALSE;

  /* The level alone is not enough: Egaroucid writes these files too, with any level that it is
   * asked for, but with wide bounds. */
  gboolean is_solved = of_board_empty_count (board) <= solved_empties (level) &&
                       of_load_signed (record + LOWER, 2) == discs &&
                       of_load_signed (record + UPPER, 2) == discs;

  position->value = decode_value (board, discs, level, is_solved);
  position->link_count = record[LINK_COUNT];
  for (int i = 0; i < position->link_count; i++, move += 2)
    position->links[i] =
        (OfFileLink){ move[1], of_file_value_new (board, of_load_signed (move, 1), level) };
  position->leaf = move[1];
  position->leaf_value = move[1] == OF_NO_SQUARE
                             ? (OfFileValue){ 0 }
                             : decode_value (board, of_load_signed (move, 1), level, is_solved);
  return TRUE;
}

/* Edax takes whatever a level would solve for solved, so an estimate gets one that would not. */
static int
level_for (OfBoard board, OfFileValue value)
{
  int empties = of_board_empty_count (board);
  int level = value.is_exact ? 1 : CLAMP (value.depth, 1, OF_BOOK_MAX_LEVEL);

  while (value.is_exact && solved_empties (level) < empties)
    level++;
  while (!value.is_exact && level > 0 && solved_empties (level) >= empties)
    level--;
  return level;
}

static guint8 *
encode_move (guint8 *at, OfSquare move, int discs)
{
  at[0] = (guint8) discs;
  at[1] = move;
  return at + 2;
}

static gsize
encode (const OfFilePosition *position, guint8 *record, OfBookTotals *totals)
{
  OfBoard board = position->board;
  OfFileValue value = position->value;
  gboolean has_leaf = position->leaf_value.is_known;
  int discs = value.is_known ? of_file_value_discs (value) : NO_VALUE;
  int best_link = NO_VALUE;
  guint8 *at = record + LINKS;

  for (int i = 0; i < position->link_count; i++)
    if (position->links[i].value.is_known)
      {
        int link = of_file_value_discs (position->links[i].value);

        at = encode_move (at, position->links[i].move, link);
        best_link = MAX (best_link, link);
        has_leaf &= position->links[i].move != position->leaf;
        record[LINK_COUNT]++;
      }

  /* The leaf has the position's level, so a shallower one gives way to a value that needs its own.
   * But Edax's "book fix" crashes on a position with neither a leaf nor a link. */
  gboolean needs_own_level =
      value.is_exact ? !position->leaf_value.is_exact
                     : value.depth > position->leaf_value.depth &&
                           discs != MAX (best_link, of_file_value_discs (position->leaf_value));

  has_leaf &= record[LINK_COUNT] == 0 || !needs_own_level;

  /* Edax works every value out again from the links and the leaf, and counts the value of a leaf
   * that has no move. */
  if (has_leaf)
    at = encode_move (at, position->leaf, of_file_value_discs (position->leaf_value));
  else
    at = encode_move (at, OF_NO_SQUARE, discs > best_link ? discs : NO_VALUE);

  /* Edax would look for a missing leaf at this level, and a line may be far deeper than a search.
   */
  value.depth = MIN (value.depth, USUAL_LEVEL);

  int level = level_for (board, has_leaf ? position->leaf_value : value);
  int error = value.is_exact ? 0 : MIDGAME_ERROR;

  of_store_board (record, board);
  of_store_number (record + VALUE, 2, discs);
  of_store_number (record + LOWER, 2, value.is_known ? discs - error : NO_VALUE);
  of_store_number (record + UPPER, 2, value.is_known ? discs + error : -NO_VALUE);
  record[LEVEL] = level;

  totals->incomplete += !has_leaf && record[LINK_COUNT] < of_set_count (of_board_moves (board));
  if (has_leaf)
    totals->top_level = MAX (totals->top_level, level);
  totals->most_discs = MAX (totals->most_discs, OF_SQUARE_COUNT - of_board_empty_count (board));
  return at - record;
}

/* The level and the depth are those to which Edax would go on growing the book. */
static void
encode_header (const OfBookTotals *totals, guint8 *header)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  guint8 *date = header + HEADER_DATE;

  date[-1] = RELEASE;
  of_store_number (date, 2, g_date_time_get_year (now));
  date[2] = g_date_time_get_month (now);
  date[3] = g_date_time_get_day_of_month (now);
  date[4] = g_date_time_get_hour (now);
  date[5] = g_date_time_get_minute (now);
  date[6] = g_date_time_get_second (now);
  of_store_number (header + HEADER_LEVEL, 4,
                   totals->top_level > 0 ? MIN (totals->top_level, USUAL_LEVEL) : USUAL_LEVEL);
  of_store_number (header + HEADER_EMPTIES, 4,
                   MIN (OF_SQUARE_COUNT + 1 - totals->most_discs, USUAL_EMPTIES));
  of_store_number (header + HEADER_MIDGAME_ERROR, 4, MIDGAME_ERROR);
  of_store_number (header + HEADER_ENDGAME_ERROR, 4, ENDGAME_ERROR);
}

const OfBookLayout of_edax_layout = {
  .program = "Edax",
  .suffix = ".dat",
  .magic = "XADEKOOB",
  .version = 4,
  .header_size = HEADER_SIZE,
  .record_size = RECORD_SIZE,
  .link_count_at = LINK_COUNT,
  .decode = decode,
  .encode = encode,
  .encode_header = encode_header,
};
