/* Asks how much of some games to add to the book, and shows that being done in Study. */

#pragma once

#include "of-page.h"

/* `games` are of OfGameId. */
void of_book_dialog_show (OfPage *page, GArray *games);
