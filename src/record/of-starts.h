/* A list of starts, such as XOT's: lines of play, or positions, that games begin from. */

#pragma once

#include "of-game.h"

enum
{
  OF_MAX_STARTS = 50 * 1000,
};

/* Each line of play in a file of any format, as of_write_line() gives it and with a line break.
 * `remarks` gets sentences on whatever was left out, also on a failure. Fails like of_read_file(),
 * and if the file has no start or too many. Any thread may read. */
char *of_starts_read (const char *path, GStrv *remarks, GError **error);

guint of_starts_count (const char *starts);

/* A game whose moves are all given. NULL if `starts` is damaged there. */
OfGame *of_starts_get (const char *starts, guint index);
