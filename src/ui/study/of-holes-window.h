/* The book's holes below the position on show, each of which opens on the board. From one that was
 * opened, the list is still that of the position from which it was found. */

#pragma once

#include "of-study-page.h"

void of_holes_window_show (OfStudyPage *page);
