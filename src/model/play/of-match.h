/* What a game means for the people who play it: their tally, their match and their handicap. */

#pragma once

#include "of-play-store.h"

OfPair of_match_get_pair (OfPlay *play);

/* That of the game's players: Black's wins first or, against the computer, yours. */
OfTally of_match_get_tally (GSettings *settings, OfPlay *play);

/* Adds the result of `play`, which has just ended; to the match, only with the colours due. */
void of_match_count (GSettings *settings, OfPlay *play);

/* Sets the keys that describe the next game to this game's players. */
void of_match_choose_players (GSettings *settings, OfPlay *play, gboolean swapped);

/* Before a new game: clears a match that has been decided, or gives the players of one that is
 * under way the colours that are due. Returns whether that swapped them. */
gboolean of_match_prepare (GSettings *settings);

/* The line below the board: "Ann 2 · Bob 0", "Game 2 of 5 · Ann 1 · Bob 0". */
char *of_match_write_tally (GSettings *settings, OfPlay *play);

/* The wins of each colour in all games for two; NULL against the computer, or without any. */
char *of_match_write_color_tally (GSettings *settings, OfPlay *play);

/* The rest are NULL unless the game on show is over. */

/* "You win", "Ann wins the match" */
char *of_match_write_outcome (GSettings *settings, OfPlay *play);

/* "Ann leads the match 2–1." NULL without a match. */
char *of_match_describe_standing (GSettings *settings, OfPlay *play);

/* The same, but without what the outcome says. */
char *of_match_write_standing (GSettings *settings, OfPlay *play);

gboolean of_match_has_several_games (GSettings *settings, OfPlay *play);

/* What to call the next game: "Rematch", "Next Game". */
char *of_match_write_next_step (GSettings *settings, OfPlay *play);

/* After a run of one-sided games, a button's label and a sentence that propose another handicap. */
char *of_match_write_advice (GSettings *settings, OfPlay *play);
char *of_match_describe_advice (GSettings *settings, OfPlay *play);

/* Moves the handicap one corner towards the loser of that run. */
void of_match_take_advice (GSettings *settings, OfPlay *play);

/* What a reset took away. */
typedef struct
{
  gboolean two_players;
  OfTally tally; /* the computer's, or that of the colours */
  OfPair pair;
  OfStanding standing;
} OfCleared;

/* Replaces what `cleared` held. */
void of_match_reset (GSettings *settings, OfPlay *play, OfCleared *cleared);

/* Adds that to whatever has been played since, and empties it. A match begun since stays as it is.
 */
void of_match_restore (GSettings *settings, OfCleared *cleared);
