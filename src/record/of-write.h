/* Writes games as UTF-8 text. docs/reference/formats.md says what each format keeps. */

#pragma once

#include "of-loss.h"

/* "transcript", "board", "ggf", "sgf", "pgn", "quest" or "wthor". */
const char *of_format_name (OfFormat format);

/* Finds a format that can be written by its name, in any case. */
gboolean of_format_from_name (const char *name, OfFormat *format);

/* The format that a file name asks for: .ggf, .pgn, .txt (transcript), .obf (board), else SGF. */
OfFormat of_format_for_path (const char *path);

/* Ends in a line break. Games written one after another make a valid file of that format. */
char *of_write_game (const OfGame *game, OfFormat format);

/* The transcript of the moves that lead to `node`, without a line break. */
char *of_write_line (const OfNode *node);

/* A reference to the next game. NULL after the last, and with an error to give up. */
typedef OfGame *(*OfNextGameFunc) (gpointer user_data, GError **error);

/* Replaces the file as of_replace_file() does, with only one game in memory at a time. `lost`,
 * which may be NULL, gets what the format left out of any of them. */
gboolean of_write_games (const char *path, OfFormat format, OfNextGameFunc next, gpointer user_data,
                         OfLoss *lost, GError **error);

/* The same for games that are at hand. */
gboolean of_write_file (const char *path, OfGame *const *games, guint count, OfFormat format,
                        GError **error);
