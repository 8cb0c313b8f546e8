/* The threads of a searcher, and the limits that stop them. */

#pragma once

#include "of-kernel.h"
#include "of-searcher.h"

/* A search of each board, until one is worth `alpha` or less. With an endgame draft the window is
 * in discs, and `beta` is taken to be `alpha` + 1. */
typedef struct
{
  const OfBoard *boards;
  int count; /* from 1 to OF_SQUARE_COUNT */
  int draft;
  int alpha;
  int beta;
} OfTask;

/* The least of a task's results, and which board has it. */
typedef struct
{
  int value;
  int index;
} OfOutcome;

/* The caller's thread counts towards `size`. NULL with errno set on failure. */
OfTeam *of_team_new (int size, const OfKernel *kernel, const OfTables *tables);

void of_team_free (OfTeam *team);

/* Starts the clock and the count of nodes. Limits apply only after of_team_enforce_limits(). */
void of_team_begin (OfTeam *team, const OfSearchRequest *request, const OfHash *hash);

void of_team_enforce_limits (OfTeam *team);

/* Runs `task`, on every thread if it is large enough. False if a limit was reached first. */
bool of_team_run (OfTeam *team, OfTask task, OfOutcome *outcome);

/* Waits for the helpers to leave the last task. Only then may the request or the table go. */
void of_team_end (OfTeam *team);

/* Empties the threads' own caches. */
void of_team_forget (OfTeam *team);

uint64_t of_team_nodes (const OfTeam *team);

double of_team_seconds (const OfTeam *team);
