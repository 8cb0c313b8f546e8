/* A score sheet being typed in or repaired. A repair changes it only through of_sheet_entry_use().
 *
 * Properties, all read-only:
 *   status      How far the game goes and why, or what the search for repairs found.
 *   has-numbers, can-clear, can-undo, can-open, can-use
 *   repair      See of_sheet_entry_get_repair(). Notified when that comes or goes.
 *   details     Notified when the names and the score are replaced as a whole.
 *   sheet       Notified last, after any change.
 */

#pragma once

#include "of-repair.h"
#include "of-worker.h"

#define OF_TYPE_SHEET_ENTRY (of_sheet_entry_get_type ())
G_DECLARE_FINAL_TYPE (OfSheetEntry, of_sheet_entry, OF, SHEET_ENTRY, GObject)

/* Copies `sheet`, and `base` and `written`, which are as for of_score_sheet_to_game(). All NULL for
 * a blank sheet. */
OfSheetEntry *of_sheet_entry_new (OfWorker *worker, const OfScoreSheet *sheet, const OfGame *base,
                                  const OfNode *written);

const OfScoreSheet *of_sheet_entry_get_sheet (OfSheetEntry *self);
const OfGame *of_sheet_entry_get_base (OfSheetEntry *self);

/* As of_score_sheet_set_numbers(). Changes in a row to one square are undone together. */
void of_sheet_entry_write (OfSheetEntry *self, OfSquare square, const char *text);

/* Gives `square` the lowest number that no square has. */
void of_sheet_entry_write_next (OfSheetEntry *self, OfSquare square);

void of_sheet_entry_set_name (OfSheetEntry *self, OfColor color, const char *name);

/* The discs that the sheet states, or -1 for a side that it does not: that then has the rest. */
void of_sheet_entry_set_score (OfSheetEntry *self, OfScore score);
OfScore of_sheet_entry_get_score (OfSheetEntry *self);

gboolean of_sheet_entry_is_blank (OfSheetEntry *self);

/* Fills in a blank sheet at once, with nothing to undo. A name may be NULL. */
void of_sheet_entry_fill (OfSheetEntry *self, const OfScoreSheet *sheet, char *const names[2],
                          OfScore score);

void of_sheet_entry_clear (OfSheetEntry *self);
void of_sheet_entry_undo (OfSheetEntry *self);

/* The squares that stop the game, or share a number with another. */
OfSquareSet of_sheet_entry_get_faults (OfSheetEntry *self);

void of_sheet_entry_find_repairs (OfSheetEntry *self);

/* NULL until a search has ended, and after any change. */
const OfRepair *of_sheet_entry_get_repair (OfSheetEntry *self);

/* Rewrites the sheet as that candidate, which can be undone. */
void of_sheet_entry_use (OfSheetEntry *self, int index);

/* As far as it can be played. */
OfGame *of_sheet_entry_make_game (OfSheetEntry *self);
