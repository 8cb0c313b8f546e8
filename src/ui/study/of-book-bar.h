/* The book's task with its progress and a way to stop it, or the offer to resume a deepening that
 * was cut short. Otherwise it takes no room. */

#pragma once

#include "of-user-book.h"

#include <adwaita.h>

#define OF_TYPE_BOOK_BAR (of_book_bar_get_type ())
G_DECLARE_FINAL_TYPE (OfBookBar, of_book_bar, OF, BOOK_BAR, AdwBin)

/* `heir` gets the focus when the bar goes. */
void of_book_bar_set_up (OfBookBar *self, OfUserBook *book, GtkWidget *heir);
