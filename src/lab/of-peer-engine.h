/* An engine in another process, speaking the NBoard protocol or GTP. Errors name its program. */

#pragma once

#include "of-position.h"

#include <glib.h>

typedef struct OfPeerEngine OfPeerEngine;

/* Starts "nboard:DEPTH:COMMAND" or "gtp:COMMAND", and waits until it is ready. GTP has no word for
 * depth, so there it belongs in the command. */
OfPeerEngine *of_peer_engine_new (const char *description, GError **error);

/* Ends the process if it is still running. */
void of_peer_engine_free (OfPeerEngine *engine);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OfPeerEngine, of_peer_engine_free)

/* Starts a game. GTP knows only the usual start. */
gboolean of_peer_engine_begin (OfPeerEngine *engine, OfPosition start, GError **error);

/* Plays a legal move, or a forced pass, that the engine did not choose. */
gboolean of_peer_engine_tell (OfPeerEngine *engine, OfSquare move, GError **error);

/* Has the engine choose a move and play it; an illegal one is an error. `value`, unless NULL,
 * receives the engine's value for the move, or NAN if it gives none. */
gboolean of_peer_engine_choose (OfPeerEngine *engine, OfSquare *move, double *value,
                                GError **error);

/* Waits for the process to end. `cpu`, unless NULL, receives the seconds that it has used since it
 * was ready. No other child process may end meanwhile. */
gboolean of_peer_engine_quit (OfPeerEngine *engine, double *cpu, GError **error);
