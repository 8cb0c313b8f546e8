/* The threads of a searcher, and the limits that stop them. */

#pragma once

#include "of-kernel.h"
#include "of-searcher.h"

/* One search of one board. With an endgame draft the window is in discs, and `beta` is taken to
 * be `alpha` + 1. */
typedef struct
{
  OfBoard board;
  int draft;
  int alpha;
  int beta;
} OfTask;

/* The caller's thread counts towards `size`. NULL with errno set on failure. */
OfTeam *of_team_new (int size, const OfKernel *kernel, const OfTables *tables);

void of_team_free (OfTeam *team);

/* Starts the clock and the count of nodes. Limits apply only after of_team_enforce_limits(). */
void of_team_begin (OfTeam *team, const OfSearchRequest *request, const OfHash *hash);

void of_team_enforce_limits (OfTeam *team);

/* Runs `task`, on every thread if it is large enough. False if a limit was reached first. */
bool of_team_run (OfTeam *team, OfTask task, int *result);

/* Empties the threads' own caches. */
void of_team_forget (OfTeam *team);

uint64_t of_team_nodes (const OfTeam *team);

double of_team_seconds (const OfTeam *team);
