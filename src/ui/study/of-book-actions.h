/* Study's commands for the book, and the news of how each task ended, whoever began it. */

#pragma once

#include "of-study-page.h"

void of_book_actions_add (OfStudyPage *page);
