/* What of-play.c shares with the files for its start, steps, clock and forfeit. */

#pragma once

#include "of-play.h"

struct _OfPlay
{
  OfActivity parent_instance;

  OfWorker *worker;
  OfPlaySetup setup;
  OfGame *game;
  OfNode *node;
  gboolean looking_back;
  gboolean stalled; /* the engine failed to make its move or the opening */
  guint pause_ms;

  /* The computer moves once it has its reply and the pause is over. */
  OfJob *job; /* for the reply, a hint or a balanced opening */
  OfSquare reply;
  guint pause_source;
  OfSquare advised; /* by a hint that has given its idea */
  OfSquare hint;    /* on show */
  OfSquareSet hinted;

  OfSubject subject;
  OfGuideFunc guide_func;
  GObject *guide;
  gboolean unguided; /* the level made the computer's last move */
  char *remark;      /* on the reply */

  /* While `tick_source` is set, `clock_side` has been using time since `clock_read_at`. */
  gboolean clock_held;
  gboolean paused;
  OfColor on_move; /* whose turn it is, whichever position they are looking at */
  guint tick_source;
  OfColor clock_side;
  gint64 clock_read_at;
};

#define of_play_say(self, kind, text) of_activity_say (OF_ACTIVITY (self), kind, text)

/* Pauses the game, and says why. */
void of_play_stall (OfPlay *self, const GError *error);

gboolean of_play_is_person (OfPlay *self, OfColor color);

/* Makes `node` the position on show, and sets going whatever follows from it. */
void of_play_arrive (OfPlay *self, OfNode *node, gboolean looking_back);

/* The same, but leaves the turn with whoever has it. */
void of_play_look_at (OfPlay *self, OfNode *node, gboolean looking_back);

/* Stops the computer, the hint and the clock. */
void of_play_stop_work (OfPlay *self);

/* Whether a balanced opening has yet to be found. */
gboolean of_play_awaits_opening (OfPlay *self);
void of_play_find_opening (OfPlay *self);

/* Puts a disc of the side to move on `square`, or says why not. */
void of_play_place (OfPlay *self, OfSquare square);
char *of_play_describe_placing (OfPlay *self);

gboolean of_play_can_unplace (OfPlay *self);
void of_play_unplace (OfPlay *self);

gboolean of_play_is_timed (OfPlay *self, OfColor color);

/* As in the scene. */
gboolean of_play_is_other_on_clock (OfPlay *self);

/* Charges the time used so far, and stops the clock. */
void of_play_stop_clock (OfPlay *self);

/* Runs the clock of the side to move, if it should run. */
void of_play_run_clock (OfPlay *self);

/* Gives the increment to the person who is making a new move. */
void of_play_credit_move (OfPlay *self);

/* Whether the position on show is the last of a game that was resigned or lost on time. */
gboolean of_play_is_forfeit (OfPlay *self);
void of_play_forfeit (OfPlay *self, OfColor loser, OfEnding ending);
char *of_play_describe_forfeit (OfPlay *self);
