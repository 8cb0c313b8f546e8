/* The Study page's commands that touch none of its widgets, and when each command can be done. */

#pragma once

#include "of-study-page.h"

void of_study_actions_add (OfStudyPage *page);

/* Unless it is `free`, the page is busy with the editor or an exercise. */
void of_study_actions_update (OfStudyPage *page, gboolean free);
