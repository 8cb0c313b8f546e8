/* The top of the search: ranks the moves of one board in passes, each deeper than the last. */

#pragma once

#include "of-team.h"

void of_root_search (OfTeam *team, const OfHash *hash, const OfSearchRequest *request,
                     OfSearchReport *report);
