/* A tree of moves as someone wrote them, with their notes, which goes on past any fault. It is made
 * of OfNode, but is no game: from a fault on, a move may be illegal or OF_NO_SQUARE, and has no
 * position. It is never deeper than OF_MAX_PLIES. */

#pragma once

#include "of-game.h"

/* The top of what follows a fault. It has `parent`, but is no child of that. */
OfNode *of_written_new (OfNode *parent, OfSquare move);

/* Like of_node_play(), past a fault. */
OfNode *of_written_add (OfNode *node, OfSquare move);

gboolean of_written_is_past_fault (const OfNode *node);

/* Makes a copy of `top` a child of `parent`: the first, or the last. */
void of_written_join (OfNode *parent, const OfNode *top, gboolean first);

/* Gives the notes and variations from `written` on to the moves from `node` on, which are a bare
 * line in a game. A move is known by its square or else by its place. What has no legal place is
 * spelled out in a comment. */
void of_written_carry_over (const OfNode *written, OfNode *node);
