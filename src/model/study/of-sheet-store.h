/* Keeps the score sheet that is being typed in, from one launch to the next. */

#pragma once

#include "of-journal.h"
#include "of-sheet-entry.h"

#define OF_TYPE_SHEET_STORE (of_sheet_store_get_type ())
G_DECLARE_FINAL_TYPE (OfSheetStore, of_sheet_store, OF, SHEET_STORE, GObject)

extern const OfEntryKind of_score_sheet_entry;

/* With the sheet that was kept. Each change to it is in the journal before it is shown. */
OfSheetStore *of_sheet_store_new (OfWorker *worker, OfJournal *journal);

OfSheetEntry *of_sheet_store_get_entry (OfSheetStore *self);

/* Gives a blank sheet what is stored, as after a restore. */
void of_sheet_store_resume (OfSheetStore *self);
