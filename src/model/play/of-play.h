/* One game being played, against the computer or by two people. It decides whose turn it is, what
 * undo means and what to say. The main line of its record is the game, moves to redo included.
 *
 * Signals:
 *   finished ()  The game has ended for the first time.
 *   ticked ()    A clock has lost a second, started or stopped.
 */

#pragma once

#include "of-activity.h"
#include "of-day.h"
#include "of-worker.h"

#define OF_TYPE_PLAY (of_play_get_type ())
G_DECLARE_FINAL_TYPE (OfPlay, of_play, OF, PLAY, OfActivity)

typedef enum
{
  OF_START_POSITION, /* whatever the game holds */
  OF_START_USUAL,
  OF_START_BALANCED, /* a game without moves gets eight, found by the engine */
  OF_START_NAMED,
  OF_START_HANDICAP,
  OF_START_PLACED, /* from an empty board, the players fill the centre in turn */
  OF_START_LISTED, /* one of an imported list */
} OfStart;

enum
{
  OF_PLACED_DISCS = 4,
};

typedef struct
{
  const OfLevel *level; /* NULL for two players, and in the Daily Opening */
  OfColor you;          /* against the computer */
  guint64 seed;         /* with the position, all that the computer's chance depends on */
  gboolean counted;     /* the game has ended once, even if that was undone */
  gboolean swapped;     /* two players have changed colours, an odd number of times */

  OfStart start;
  OfSquare placed[OF_PLACED_DISCS]; /* in order, as far as the start position has them */

  gboolean timed;
  gint64 time_left[2]; /* in milliseconds, by OfColor */
  int increment;       /* in seconds */
  gboolean held;       /* from the start, until of_play_hold_clock() lets it go */

  OfDay daily; /* unless 0, the computer is that day's opponent, which plays by this: */
  OfSquare (*daily_reply) (OfDay day, OfBoard board);
  gboolean strict; /* no undo, hint or looking back */
} OfPlaySetup;

typedef enum
{
  OF_PLAY_YOUR_MOVE, /* a person's, whichever it is */
  OF_PLAY_YOUR_PASS,
  OF_PLAY_THINKING,
  OF_PLAY_PAUSED, /* by a person; or the computer has failed, or its turn is looked back at */
  OF_PLAY_OVER,
} OfPlayState;

/* Plays on from `node`, on the main line of `game`, which holds the rule and two players' names. */
OfPlay *of_play_new (OfWorker *worker, const OfPlaySetup *setup, OfGame *game, OfNode *node);

/* The least time that a position stays on show before the computer moves. */
void of_play_set_pause (OfPlay *self, guint milliseconds);

/* Returns a move for the computer, or OF_NO_SQUARE to leave it to the level. `remark` gets a
 * sentence, which is said with each such move and with the level's first after them. */
typedef OfSquare (*OfGuideFunc) (gpointer guide, OfPosition position, OfRandom *random,
                                 char **remark);

/* The player whose choices the computer makes, by their games since a year, or 0 for all. */
typedef struct
{
  char *name; /* NULL for none */
  int first_year;
} OfSubject;

/* The subject is saved with the game. The computer does not move until it has their guide. */
void of_play_set_subject (OfPlay *self, const char *name, int first_year);
OfSubject of_play_get_subject (OfPlay *self);
gboolean of_play_awaits_guide (OfPlay *self);

/* `guide` is a GObject. */
void of_play_set_guide (OfPlay *self, OfGuideFunc func, gpointer guide);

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

/* Acknowledges a pass, or plays on from a pause. */
void of_play_proceed (OfPlay *self);

/* Makes the computer play the best move that it has found so far. */
void of_play_move_now (OfPlay *self);

/* Undo and redo go to the nearest position in which a person has a move, but not back among the
 * moves that the game was given. */
gboolean of_play_can_undo (OfPlay *self);
gboolean of_play_can_redo (OfPlay *self);
void of_play_undo (OfPlay *self);
void of_play_redo (OfPlay *self);

/* Allows what a strict game does not. */
void of_play_relax (OfPlay *self);

/* Shows any node of the game. Nothing is lost until a different move is played there. */
void of_play_go_to (OfPlay *self, OfNode *node);

/* The squares that hints have named. They are not saved with the game. */
OfSquareSet of_play_get_hinted (OfPlay *self);

/* 1 if `color` has won the game on show, which is over; -1 if it has lost; 0 for a draw. */
int of_play_get_outcome (OfPlay *self, OfColor color);

/* What is unusual about the way the game starts, or NULL. */
char *of_play_describe_start (OfPlay *self);

/* The centre squares that the players have yet to fill. Until there are none, a move is the placing
 * of a disc, and the node's position is not one of Reversi. */
OfSquareSet of_play_get_places (OfPlay *self);

/* A clock runs on a person's turn in a game that is under way, until its first result, and also
 * while they look back at it. It does not run while it is held, or the game is paused. */
void of_play_hold_clock (OfPlay *self, gboolean held);
gboolean of_play_is_clock_running (OfPlay *self);
int of_play_get_seconds_left (OfPlay *self, OfColor color);
char *of_play_describe_clocks (OfPlay *self);

/* Stops the clock and hides the board, until the game proceeds or is stepped through. */
void of_play_pause (OfPlay *self);
gboolean of_play_can_pause (OfPlay *self);
gboolean of_play_is_paused (OfPlay *self);

/* Ends a game that is under way, after its last move. `color` is a person's. */
void of_play_resign (OfPlay *self, OfColor color);

OfResult of_result_of_forfeit (OfColor loser, OfEnding ending);
OfColor of_result_get_loser (OfResult result);

/* For an earlier state of a game that has ended since, before it is taken up. */
void of_play_mark_counted (OfPlay *self);
