/* The player's record against each level, wherever it is shown: the first result of each even game.
 * Deleting a game from the library does not change it.
 *
 * Property:
 *   games (read-only)  How many results there are.
 */

#pragma once

#include "of-journal.h"
#include "of-play.h"

#define OF_TYPE_LADDER (of_ladder_get_type ())
G_DECLARE_FINAL_TYPE (OfLadder, of_ladder, OF, LADDER, GObject)

extern const OfEntryKind of_level_result_entry;

typedef struct
{
  guint wins;
  guint losses;
  guint draws;
  guint run; /* wins since the last game that was not one */
} OfLevelRecord;

/* Empty until the records have been read. */
OfLadder *of_ladder_new (OfJournal *journal);

void of_ladder_reload (OfLadder *self);

OfLevelRecord of_ladder_get_record (OfLadder *self, const OfLevel *level);

/* Adds the result of `play`, which has just finished. Games for two, with a handicap, or from a
 * chosen position or a list say nothing about the level, and are left out. */
void of_ladder_add (OfLadder *self, OfPlay *play);

/* The next level, if `play` is over, has been won, and completes a run of wins; else NULL. */
const OfLevel *of_ladder_suggest (OfLadder *self, OfPlay *play);

/* "Won 3 · Lost 1" */
char *of_ladder_describe_record (OfLadder *self, const OfLevel *level);
