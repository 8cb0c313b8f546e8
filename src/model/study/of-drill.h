/* Practice of an opening or a study. The computer plays the other side, and a move that leaves the
 * line is refused. The line may be played in any of its images and reached by any order of moves.
 *
 * A study's lines are all its variations. An opening goes on, past its last move, with the moves
 * that are common in the imported games; where those are too few, with the named openings.
 *
 * In the repertoire's lines the computer replies as often as people did.
 *
 * All three remember what was missed, on the schedule that the repertoire keeps. The computer heads
 * for the positions that are due, and for those that were missed until they have been got right.
 *
 * Against a player, the computer makes their choices until they have none, and the line is any move
 * that the engine finds sound.
 *
 * A hint gives the moves of the line away. At its end, activating a square starts again. */

#pragma once

#include "of-activity.h"
#include "of-dossier.h"
#include "of-opening.h"
#include "of-repertoire.h"

enum
{
  OF_DRILL_FEWEST_GAMES = 20, /* that must have reached a position */
  OF_DRILL_LEAST_PERCENT = 5, /* of them that must have played a move */
};

#define OF_TYPE_DRILL (of_drill_get_type ())
G_DECLARE_FINAL_TYPE (OfDrill, of_drill, OF, DRILL, OfActivity)

typedef enum
{
  OF_DRILL_WAITING, /* for the library or the computer */
  OF_DRILL_YOUR_MOVE,
  OF_DRILL_COMPLETE,
} OfDrillState;

OfDrill *of_drill_new_for_opening (OfLibrary *library, OfRepertoire *repertoire,
                                   const OfOpening *opening, OfColor you);
OfDrill *of_drill_new_for_study (OfLibrary *library, OfRepertoire *repertoire, const OfGame *study,
                                 OfColor you);
OfDrill *of_drill_new_for_repertoire (OfLibrary *library, OfRepertoire *repertoire, OfColor you);

OfDrill *of_drill_new_for_player (OfWorker *worker, OfHabits *habits, OfColor you);

/* How long a position stays on show before the computer moves. */
void of_drill_set_pause (OfDrill *self, guint milliseconds);

/* Starts, or starts again. */
void of_drill_start (OfDrill *self);

OfDrillState of_drill_get_state (OfDrill *self);
