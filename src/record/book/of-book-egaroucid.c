/* Egaroucid's .egbk3. It numbers squares from h8, in boards and moves alike, which is only another
 * image of the same position.
 *
 * Nothing here counts as proven. Egaroucid overwrites a value with that of the best move in the
 * book and keeps the level, and can give every position one level as it saves. */

#include "of-book-layout.h"

/* Offsets. */
enum
{
  HEADER_SIZE = 14,

  VALUE = 16,
  LEVEL = 17,
  LINE_COUNT = 18,
  LEAF_VALUE = 22,
  LEAF = 23,
  LEAF_LEVEL = 24,
  RECORD_SIZE = 25,
};

enum
{
  NO_VALUE = -126,
  NO_MOVE = 125,
  NO_LEVEL = -1,
};

static OfFileValue
decode_value (OfBoard board, const guint8 *discs, const guint8 *level)
{
  return of_file_value_new (board, of_load_signed (discs, 1), of_load_signed (level, 1));
}

static gboolean
decode (const guint8 *record, OfFilePosition *position)
{
  position->value = decode_value (position->board, record + VALUE, record + LEVEL);
  position->link_count = 0;
  position->leaf = record[LEAF];
  position->leaf_value =
      record[LEAF] < OF_SQUARE_COUNT
          ? decode_value (position->board, record + LEAF_VALUE, record + LEAF_LEVEL)
          : (OfFileValue){ 0 };
  return position->value.is_known || ABS (of_load_signed (record + VALUE, 1)) >= -NO_VALUE;
}

static int
level_for (OfBoard board, OfFileValue value)
{
  return CLAMP (value.is_exact ? of_board_empty_count (board) : value.depth, 1, OF_BOOK_MAX_LEVEL);
}

static gsize
encode (const OfFilePosition *position, guint8 *record, OfBookTotals *totals)
{
  OfBoard board = position->board;
  gboolean must_pass = of_position_must_pass ((OfPosition){ board });
  gboolean has_leaf = position->leaf_value.is_known && !must_pass;
  int discs = of_file_value_discs (position->value);

  totals->incomplete += !position->value.is_known;
  if (!position->value.is_known)
    return 0;

  of_store_board (record, must_pass ? of_board_pass (board) : board);
  record[VALUE] = (guint8) (must_pass ? -discs : discs);
  record[LEVEL] = level_for (board, position->value);
  record[LINE_COUNT] = 1; /* Egaroucid counts them again when it fixes a book */
  record[LEAF_VALUE] = (guint8) (has_leaf ? of_file_value_discs (position->leaf_value) : NO_VALUE);
  record[LEAF] = has_leaf ? position->leaf : NO_MOVE;
  record[LEAF_LEVEL] = (guint8) (has_leaf ? level_for (board, position->leaf_value) : NO_LEVEL);
  return RECORD_SIZE;
}

const OfBookLayout of_egaroucid_layout = {
  .program = "Egaroucid",
  .suffix = ".egbk3",
  .magic = "DICUORAGE",
  .version = 3,
  .header_size = HEADER_SIZE,
  .record_size = RECORD_SIZE,
  .omits_passes = TRUE,
  .decode = decode,
  .encode = encode,
};
