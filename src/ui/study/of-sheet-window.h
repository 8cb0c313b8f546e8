/* A score sheet with its game beside it, and the repairs that were found for it. */

#pragma once

#include "of-page.h"
#include "of-sheet-entry.h"

#define OF_TYPE_SHEET_WINDOW (of_sheet_window_get_type ())
G_DECLARE_FINAL_TYPE (OfSheetWindow, of_sheet_window, OF, SHEET_WINDOW, AdwWindow)

void of_sheet_window_show (OfPage *page, OfSheetEntry *entry);

/* Shows a sheet of its own for a game that may have a fault, and looks for repairs. */
void of_sheet_window_repair (OfPage *page, const OfScoreSheet *sheet, const OfGame *base,
                             const OfNode *written);

/* Why closing it would lose changes, or NULL if it would not. */
const char *of_sheet_window_describe_loss (OfSheetWindow *self);
