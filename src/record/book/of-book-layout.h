/* What the reader and the writer need to know of one program's books. Numbers are little-endian. */

#pragma once

#include "of-book-file.h"

enum
{
  OF_BOOK_MAX_HEADER = 42,
  OF_BOOK_MAX_RECORD = 42 + 2 * G_MAXUINT8,
  OF_BOOK_MAX_LEVEL = 60,
};

/* Of the positions that were written. */
typedef struct
{
  guint count;
  guint incomplete; /* which the program has to search, or cannot hold */
  int top_level;    /* of a leaf */
  int most_discs;
} OfBookTotals;

typedef struct
{
  const char *program;
  const char *suffix;
  const char *magic; /* which a byte for the version follows */
  int version;
  gsize header_size;     /* it ends in four bytes that count the records */
  gsize record_size;     /* without links */
  gsize link_count_at;   /* in a record; 0 if it has none */
  gboolean omits_passes; /* a position stands also for the one that passes to it */

  /* Fills in all but the board. Returns FALSE for numbers that the program never writes. */
  gboolean (*decode) (const guint8 *record, OfFilePosition *position);

  /* Of a canonical position, into zeroes. Returns the size, or 0 to leave it out. */
  gsize (*encode) (const OfFilePosition *position, guint8 *record, OfBookTotals *totals);

  /* What lies between the version and the count. May be NULL. */
  void (*encode_header) (const OfBookTotals *totals, guint8 *header);
} OfBookLayout;

extern const OfBookLayout of_edax_layout;
extern const OfBookLayout of_egaroucid_layout;

const OfBookLayout *of_book_layout (OfBookFormat format);

/* Turns the board to its canonical image, and the moves with it. */
void of_file_position_canonicalize (OfFilePosition *position);

/* The same discs with the other side to move, if that side has no move. */
gboolean of_file_position_find_passer (const OfFilePosition *position, OfFilePosition *passer);

/* Unknown unless `discs` is a margin that a game can have. */
OfFileValue of_file_value_new (OfBoard board, int discs, int level);

/* Halves are rounded away from zero, so that both sides see the same number. */
static inline int
of_file_value_discs (OfFileValue value)
{
  return CLAMP ((value.centidiscs + (value.centidiscs < 0 ? -50 : 50)) / 100, -OF_SQUARE_COUNT,
                OF_SQUARE_COUNT);
}

static inline guint64
of_load_number (const guint8 *bytes, gsize size)
{
  guint64 number = 0;

  memcpy (&number, bytes, size);
  return GUINT64_FROM_LE (number);
}

static inline void
of_store_number (guint8 *bytes, gsize size, guint64 number)
{
  number = GUINT64_TO_LE (number);
  memcpy (bytes, &number, size);
}

static inline int
of_load_signed (const guint8 *bytes, gsize size)
{
  int number = (int) of_load_number (bytes, size);
  int range = 1 << (8 * size);

  return number < range / 2 ? number : number - range;
}

/* Every record begins with its board. */
static inline void
of_store_board (guint8 *record, OfBoard board)
{
  of_store_number (record, 8, board.own);
  of_store_number (record + 8, 8, board.opponent);
}
