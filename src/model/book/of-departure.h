/* Where a game left the repertoire, and where a player would. */

#pragma once

#include "of-habits.h"
#include "of-repertoire.h"

/* The move by which the game's main line left the lines of `color` for good, in whatever order it
 * came: one that `color` has not chosen, or a reply without an answer. NULL if it never left them,
 * or there are none, or the game is none that a repertoire could hold. */
OfNode *of_departure_find (OfRepertoire *repertoire, const OfGame *game, OfColor color);

/* A sentence or two on what of_departure_find() found. */
char *of_departure_describe (OfRepertoire *repertoire, const OfNode *node, OfColor color);

/* A move of a player's to which the repertoire has no answer. */
typedef struct
{
  OfGame *game; /* ends with it */
  guint games;  /* in which they chose it */
  guint total;  /* in which they had the choice */
} OfGap;

/* Of OfGap: those that a player would come to by their own choices against the lines of `color`,
 * the most played first. */
GArray *of_gaps_find (OfRepertoire *repertoire, OfColor color, OfHabits *habits);

/* A sentence to go with the position. */
char *of_gap_describe (const OfGap *gap, const char *player);
