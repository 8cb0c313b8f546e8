/* The layout of WTHOR files. */

#pragma once

#include "of-square.h"

#include <glib.h>

enum
{
  OF_WTHOR_HEADER_SIZE = 16,
  OF_WTHOR_GAME_SIZE = 68,
  OF_WTHOR_MOVES_OFFSET = 8, /* in a game */
};

typedef struct
{
  guint32 game_count;
  guint name_count;
  guint year;
  guint board_size; /* 0 stands for 8 */
  gboolean is_puzzles;
} OfWthorHeader;

static inline guint
of_wthor_number (const guint8 *bytes)
{
  return bytes[0] | (guint) bytes[1] << 8;
}

/* FALSE if `data` is not a WTHOR file. */
gboolean of_wthor_header_parse (const guint8 *data, gsize size, OfWthorHeader *header);

/* A move is ten times its row plus its column, both counted from 1. Any other is OF_NO_SQUARE. */
OfSquare of_wthor_move (guint8 code);
