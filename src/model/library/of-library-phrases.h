/* What is said about the library's games. The caller frees each. */

#pragma once

#include "of-dossier.h"

/* "1,234 games" */
char *of_phrase_game_count (guint count);

/* "1,234 games as White" */
char *of_phrase_game_count_as (guint count, OfColor color);

/* "1,234 games: Black won 48%, 5% were drawn, White won 47%" */
char *of_phrase_counts (OfCounts counts);

/* A study's title, or its players. */
char *of_summary_title (const OfSummary *summary);

/* The date, the event and the opening, as far as they are known. */
char *of_summary_details (const OfSummary *summary);

/* To go beside the winner's disc: "+4", "Won by 4", "Draw". */
char *of_summary_result (const OfSummary *summary);

/* All of it, for a screen reader. */
char *of_summary_describe (const OfSummary *summary);

/* "g5 at move 12, in 14 of 20 games" */
char *of_phrase_choice (OfSquare move, int number, guint games, guint total);
char *of_weakness_title (const OfWeakness *weakness);

/* The opening, the loss and the better move. */
char *of_weakness_details (const OfWeakness *weakness);

/* The same in sentences, to go with the position. */
char *of_weakness_describe (const OfWeakness *weakness, const char *player);

/* How far the engine has come through a player's `haunts`, or what it has found. */
char *of_phrase_weakness_search (guint found, guint haunts, guint unchecked);
