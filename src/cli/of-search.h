/* What the commands that search share: --threads, --hash and --scoring, and their results. */

#pragma once

#include "of-command.h"
#include "of-output.h"
#include "of-searcher.h"

/* For OfCommand.shared_options. */
extern const GOptionEntry of_search_options[];

typedef struct
{
  OfSearcherOptions searcher;
  OfScoring scoring;
} OfSearchSettings;

/* Reports bad usage and returns FALSE if one of the options has a wrong value. */
gboolean of_search_settings_parse (OfSearchSettings *settings);

/* Reports why, and returns NULL, if the engine cannot start. */
OfSearcher *of_search_settings_new_searcher (const OfSearchSettings *settings);

/* "e3 f2 pass c4" */
char *of_line_to_string (const OfLine *line);

/* Searches the last position of each game in `path` afresh, within the limits of `request`, and
 * prints the results. The table has a row for each ranked move. */
OfExitStatus of_search_file (const char *path, OfSearchRequest request, OfOutput *output);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OfSearcher, of_searcher_free)
