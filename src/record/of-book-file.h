/* Opening books as other programs store them, read and written one position at a time, so that
 * their size costs no memory. docs/reference/formats.md has the layouts. Any thread may use this.
 *
 * Values are in hundredths of a disc, for the side to move, with the empty squares going to the
 * winner. A pass is a move as everywhere: a position whose mover must pass is a position, and so is
 * a finished game. */

#pragma once

#include "of-position.h"

#include <glib.h>

enum
{
  OF_MAX_BOOK_POSITIONS = 50 * 1000 * 1000,
};

typedef enum
{
  OF_BOOK_FORMAT_NONE,
  OF_BOOK_FORMAT_EDAX,
  OF_BOOK_FORMAT_EGAROUCID,
} OfBookFormat;

/* "Edax" or "Egaroucid". */
const char *of_book_format_program (OfBookFormat format);

/* By the first bytes of a file. */
OfBookFormat of_book_format_of_data (const void *data, gsize size);

/* The same for a regular file. None for anything else, and if it cannot be read. */
OfBookFormat of_book_format_of_file (const char *path);

/* What a file name asks for: .dat or .egbk3. */
OfBookFormat of_book_format_for_path (const char *path);

/* All zero when there is none. */
typedef struct
{
  gboolean is_known;
  gboolean is_exact; /* proven */
  int centidiscs;    /* files hold whole discs */
  int depth;         /* at least so many plies were searched; 0 if the file does not say */
} OfFileValue;

/* A move that leads to another position of the book. */
typedef struct
{
  OfSquare move;
  OfFileValue value; /* for the side that makes it */
} OfFileLink;

typedef struct
{
  OfBoard board;     /* canonical when read; any image may be written */
  OfFileValue value; /* minimaxed */

  /* The best move that leads out of the book; meaningless unless its value is known. */
  OfSquare leaf;
  OfFileValue leaf_value;

  /* Egaroucid's books have none: a move is in the book if its position is. */
  int link_count;
  OfFileLink links[OF_SQUARE_COUNT];
} OfFilePosition;

typedef struct OfBookReader OfBookReader;

/* Checks all of the file, so that a damaged book is refused before any of it is used. Fails with
 * an OF_READ_ERROR or a G_FILE_ERROR, whose message does not name the file. */
OfBookReader *of_book_reader_new (const char *path, GError **error);
void of_book_reader_free (OfBookReader *self);

OfBookFormat of_book_reader_get_format (const OfBookReader *self);

/* How many positions of_book_reader_next() gives in all. They come in no order. */
guint of_book_reader_get_count (const OfBookReader *self);

/* Sentences on what the file has and the reader leaves out, or NULL. */
char *of_book_reader_describe_notice (const OfBookReader *self);

/* FALSE after the last position, and with an error if the file can no longer be read. */
gboolean of_book_reader_next (OfBookReader *self, OfFilePosition *position, GError **error);

typedef struct OfBookWriter OfBookWriter;

/* The file at `path` is untouched until of_book_writer_finish(). Errors are G_FILE_ERROR. */
OfBookWriter *of_book_writer_new (const char *path, OfBookFormat format, GError **error);
void of_book_writer_free (OfBookWriter *self);

/* Add each position once, in any order, and with it the position of each of its links: Edax
 * crashes on a link that leads nowhere. One that only passes to another may be left out. Only Edax
 * needs the links. */
gboolean of_book_writer_add (OfBookWriter *self, const OfFilePosition *position, GError **error);

gboolean of_book_writer_finish (OfBookWriter *self, GError **error);

/* Sentences on what the other program will miss in the positions so far, or NULL. */
char *of_book_writer_describe_notice (const OfBookWriter *self);

/* Fills `links` with the moves that the book has at `board`, which is not canonical, best first,
 * and returns their count; -1 with an error to give up. */
typedef int (*OfFileLinksFunc) (OfBoard board, OfFileLink links[OF_SQUARE_COUNT],
                                gpointer user_data, GError **error);

/* Replaces the file with the book's lines from the usual start: one tree with values if `is_sgf`,
 * else a transcript for each line. A line that joins an earlier one ends there. */
gboolean of_write_book_lines (const char *path, gboolean is_sgf, OfFileLinksFunc get_links,
                              gpointer user_data, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OfBookReader, of_book_reader_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OfBookWriter, of_book_writer_free)
