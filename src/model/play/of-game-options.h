/* Turns the settings that describe the next game's start and clock into that game. */

#pragma once

#include "of-pair.h"
#include "of-play.h"
#include "of-start-lists.h"

/* The keys of two players' names, by OfColor. */
extern const char *const of_name_keys[2];

/* The players that the keys "two-players", "black-name" and their like choose. */
OfPair of_game_options_get_pair (GSettings *settings);

const OfLevel *of_game_options_get_level (GSettings *settings);

/* Gives the handicap and the clock of version 0.1, which were everybody's, to those players. */
void of_game_options_upgrade (GSettings *settings);

/* `setup` has its players already, and receives the rest. The game holds any moves that are given,
 * and is played from its end. */
OfGame *of_game_options_apply (GSettings *settings, OfStartLists *lists, OfPlaySetup *setup);

/* As in the settings and in a saved game. */
const char *of_start_nick (OfStart start);
gboolean of_start_from_nick (const char *nick, OfStart *start);
