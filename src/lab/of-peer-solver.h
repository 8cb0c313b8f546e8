/* Another program's solver, run once for each position. It reads a script of "CELLS SIDE" lines,
 * and writes the final discs of Black and of White as "BLACK - WHITE". */

#pragma once

#include "of-clock.h"
#include "of-position.h"

typedef struct OfPeerSolver OfPeerSolver;

/* In `command`, {in} and {out} stand for the two files, {threads} and {hash} for those numbers.
 * Runs it on a trivial position, to learn how long it takes to start. */
OfPeerSolver *of_peer_solver_new (const char *command, int threads, int hash_mb, GError **error);

void of_peer_solver_free (OfPeerSolver *peer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OfPeerSolver, of_peer_solver_free)

OfTimes of_peer_solver_get_start_up (const OfPeerSolver *peer);

/* `score` is for the side to move. `times` leaves out the start-up. */
gboolean of_peer_solver_solve (const OfPeerSolver *peer, OfPosition position, int *score,
                               OfTimes *times, GError **error);
