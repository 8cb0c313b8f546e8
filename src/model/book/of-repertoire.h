/* The moves that the player has chosen to play, with their notes, and when each position comes back
 * in a drill. A position counts in any of its images and by any order of moves, and its side to
 * move tells which colour's repertoire it is in. It is read from the database when it is first
 * needed, and each change is an entry in the journal.
 *
 * A colour's lines lead from the usual start, by its chosen moves and any replies, to a chosen
 * move. A choice that they no longer reach is kept, and rests until they do.
 *
 * Properties, to be followed but read through the functions: moves, schedule.
 */

#pragma once

#include "of-game.h"
#include "of-journal.h"
#include "of-schedule.h"

enum
{
  OF_MAX_NOTE_LENGTH = 1000, /* in characters */
};

#define OF_TYPE_REPERTOIRE (of_repertoire_get_type ())
G_DECLARE_FINAL_TYPE (OfRepertoire, of_repertoire, OF, REPERTOIRE, GObject)

extern const OfEntryKind of_repertoire_move_entry;
extern const OfEntryKind of_drilled_entry;

OfRepertoire *of_repertoire_new (OfJournal *journal);

/* Reads it all again, as after a restore. */
void of_repertoire_reload (OfRepertoire *self);

/* With the moves that are like them because the position is symmetrical. */
OfSquareSet of_repertoire_get_moves (OfRepertoire *self, OfPosition position);

/* NULL if the move has none, or is not chosen. */
const char *of_repertoire_get_note (OfRepertoire *self, OfPosition position, OfSquare move);

/* For a chosen move. "" removes the note. */
void of_repertoire_set_note (OfRepertoire *self, OfPosition position, OfSquare move,
                             const char *note);

/* Whether its moves can be chosen: it has the usual start, and none of them was given. */
gboolean of_repertoire_can_hold (const OfGame *game);

/* Chooses `move` after `node`, and whichever of that colour's earlier moves its lines need to get
 * there. Returns how many are new. */
guint of_repertoire_add_move (OfRepertoire *self, const OfNode *node, OfSquare move);

/* Chooses each move of `color` in every variation. A comment that fits becomes its note. */
guint of_repertoire_add_game (OfRepertoire *self, const OfGame *game, OfColor color);

/* Returns how many positions further on rest because of it. */
guint of_repertoire_remove (OfRepertoire *self, OfPosition position, OfSquare move);

/* Takes back the last addition or removal, if no note has changed since. */
void of_repertoire_undo (OfRepertoire *self);

/* With the notes as comments. A position that was met before ends a variation. Borrowed until
 * `moves` changes. */
const OfGame *of_repertoire_get_lines (OfRepertoire *self, OfColor color);

/* Whether `position` is on those lines. */
gboolean of_repertoire_reaches (OfRepertoire *self, OfColor color, OfPosition position);

/* Of the positions on those lines in which `color` has chosen. */
OfDueCounts of_repertoire_count (OfRepertoire *self, OfColor color, int today);

/* These two are for any position of any drill. Only a miss counts before it is due. */
gboolean of_repertoire_is_due (OfRepertoire *self, OfPosition position, int today);
void of_repertoire_grade (OfRepertoire *self, OfPosition position, OfGrade grade, int today);
