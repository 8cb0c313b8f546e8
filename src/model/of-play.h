/* One game being played, against the computer or by two people. It decides whose turn it is, what
 * undo means and what to say. The main line of its record is the game, moves to redo included.
 *
 * Signals:
 *   changed ()                                     Anything that a getter returns may be new.
 *   message (const char *text, OfMessageKind kind) Follows the change that it is about.
 *   finished ()                                    The game has ended for the first time.
 */

#pragma once

#include "of-phrases.h"
#include "of-worker.h"

#define OF_TYPE_PLAY (of_play_get_type ())
G_DECLARE_FINAL_TYPE (OfPlay, of_play, OF, PLAY, GObject)

typedef struct
{
  const OfLevel *level; /* NULL for two players */
  OfColor you;          /* against the computer */
  guint64 seed;         /* with the position, all that the computer's chance depends on */
  gboolean counted;     /* the game has ended once, even if that was undone */
} OfPlaySetup;

typedef enum
{
  OF_PLAY_YOUR_MOVE, /* a person's, whichever it is */
  OF_PLAY_YOUR_PASS,
  OF_PLAY_THINKING,
  OF_PLAY_PAUSED, /* the computer's turn, in a position that is only being looked back at */
  OF_PLAY_OVER,
} OfPlayState;

/* Plays on from `node`, on the main line of `game`, which holds the rule and two players' names. */
OfPlay *of_play_new (const OfPlaySetup *setup, OfGame *game, OfNode *node);

/* The least time that a position stays on show before the computer moves. */
void of_play_set_pause (OfPlay *self, guint milliseconds);

const OfPlaySetup *of_play_get_setup (OfPlay *self);
OfGame *of_play_get_game (OfPlay *self);
OfNode *of_play_get_node (OfPlay *self);
OfPlayers of_play_get_players (OfPlay *self);
OfPlayState of_play_get_state (OfPlay *self);

/* Whose turn it is and, unless that is a plain move, how to go on. */
char *of_play_describe_turn (OfPlay *self);

/* Whether a person has moved, and the game has not reached its end. */
gboolean of_play_is_under_way (OfPlay *self);

/* A person chose `square`: plays it, acknowledges a pass, ends a pause, or says why not. */
void of_play_activate (OfPlay *self, OfSquare square);

/* Acknowledges a pass, or lets the computer play on from a pause. */
void of_play_proceed (OfPlay *self);

/* Makes the computer play the best move that it has found so far. */
void of_play_move_now (OfPlay *self);

/* Undo and redo go to the nearest position in which a person has a move. */
gboolean of_play_can_undo (OfPlay *self);
gboolean of_play_can_redo (OfPlay *self);
void of_play_undo (OfPlay *self);
void of_play_redo (OfPlay *self);

/* Shows any node of the game. Nothing is lost until a different move is played there. */
void of_play_go_to (OfPlay *self, OfNode *node);

void of_play_ask_hint (OfPlay *self);

/* OF_NO_SQUARE until a hint for this position has come. */
OfSquare of_play_get_hint (OfPlay *self);
