/* Study's commands for the repertoire. Those for "this move" mean the row of the Openings table
 * that has the focus, and otherwise the move on show. */

#pragma once

#include "of-study-page.h"

void of_repertoire_actions_add (OfStudyPage *page);
