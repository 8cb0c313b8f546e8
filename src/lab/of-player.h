/* An engine in another process, which speaks the NBoard protocol or GTP. Errors name its program.
 */

#pragma once

#include "of-position.h"

#include <glib.h>

typedef struct OfPlayer OfPlayer;

/* Starts "nboard:DEPTH:COMMAND" or "gtp:COMMAND", and waits until it is ready. GTP has no word for
 * depth, so there it belongs in the command. */
OfPlayer *of_player_new (const char *description, GError **error);

/* Ends the process if it is still running. */
void of_player_free (OfPlayer *player);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OfPlayer, of_player_free)

/* Starts a game. GTP knows only the usual start. */
gboolean of_player_begin (OfPlayer *player, OfPosition start, GError **error);

/* Plays a legal move, or a forced pass, that the engine did not choose. */
gboolean of_player_tell (OfPlayer *player, OfSquare move, GError **error);

/* Has the engine choose a move and play it; an illegal one is an error. `value`, unless NULL,
 * receives the engine's value for the move, or NAN if it gives none. */
gboolean of_player_choose (OfPlayer *player, OfSquare *move, double *value, GError **error);

/* Waits for the process to end. `cpu`, unless NULL, receives the seconds that it has used since it
 * was ready. No other child process may end meanwhile. */
gboolean of_player_quit (OfPlayer *player, double *cpu, GError **error);
