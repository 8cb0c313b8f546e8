/* The choice of the one tool that Study shows beside the moves, and the way back from a game that
 * was stepped into. It holds the analysis and the explorer, which it makes when that is first
 * wanted; the page holds the review.
 *
 * Signal:
 *   toggled ()
 */

#pragma once

#include "of-game-view.h"
#include "of-study-page.h"

#include <adwaita.h>

typedef enum
{
  OF_TOOL_REVIEW,
  OF_TOOL_ANALYSIS,
  OF_TOOL_OPENINGS,
  OF_N_TOOLS,
} OfTool;

#define OF_TYPE_TOOL_TABS (of_tool_tabs_get_type ())
G_DECLARE_FINAL_TYPE (OfToolTabs, of_tool_tabs, OF, TOOL_TABS, GtkBox)

/* Adds the actions explorer, show-openings and leave-game. */
void of_tool_tabs_set_up (OfToolTabs *self, OfStudyPage *page, OfGameView *view);

OfTool of_tool_tabs_get_tool (OfToolTabs *self);
void of_tool_tabs_choose (OfToolTabs *self, OfTool tool);
