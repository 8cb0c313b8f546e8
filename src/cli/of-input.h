/* The FILE operand. */

#pragma once

#include "of-command.h"
#include "of-read.h"

/* Hands each game of `path` to `game_func`, then reports on standard error what was skipped, and
 * the notices. That is bad input if a game was faulty or none was left; games of other kinds are
 * only counted. */
OfExitStatus of_cli_read (const char *path, OfGameFunc game_func, gpointer user_data);

/* What messages call it. */
char *of_cli_input_name (const char *path);

/* The reporting alone, for a `reading` of the file called `name`. */
OfExitStatus of_cli_report_reading (const char *name, const OfReading *reading);

/* The TRANSCRIPT operand; NULL or "" is the start. Reports why, and returns NULL, if it is bad. */
OfGame *of_cli_read_transcript (const char *transcript);
