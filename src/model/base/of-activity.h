/* Anything that accepts moves on the board: a game, a study, a drill, an exercise. A view needs to
 * know nothing else. An activity may be the host of another, its guest: whatever it does not do
 * itself goes to the guest, whose changes and messages become its own.
 *
 * Properties:
 *   scene                 Notified once for each change, after the others. Drop every node.
 *   playable, editing, shows-values, black-clock, white-clock    As in the scene.
 *   can-undo, can-redo, can-hint, can-proceed, can-move-now      One for each command.
 *
 * Signal:
 *   message (const char *text, OfMessageKind kind)  Follows the change that it is about.
 */

#pragma once

#include "of-phrases.h"
#include "of-properties.h"

typedef enum
{
  OF_COMMAND_UNDO,
  OF_COMMAND_REDO,
  OF_COMMAND_HINT,
  OF_COMMAND_PROCEED, /* past whatever holds it up: a pass, a pause, a wrong move */
  OF_COMMAND_MOVE_NOW,
  OF_N_COMMANDS,
} OfActivityCommand;

/* "can-undo" and so on. */
extern const char *const of_command_properties[OF_N_COMMANDS];

typedef enum
{
  OF_TURN_USUAL,   /* as the position tells */
  OF_TURN_PLACING, /* the side to move puts down a disc, by other rules */
  OF_TURN_PAUSED,  /* nobody moves, and the discs are hidden */
  OF_TURN_FORFEIT, /* one side has lost, whatever the discs */
  OF_TURN_SCORED,  /* the game is over, and has a score instead of a winner */
} OfTurn;

enum
{
  OF_NO_CLOCK = -1,
};

/* All that is on show. What it points to is borrowed until the next change. */
typedef struct
{
  const OfNode *node; /* NULL while there is no position */
  OfScoring scoring;
  OfPlayers players;
  OfTurn turn;
  OfColor loser;           /* by forfeit */
  OfEnding ending;         /* likewise */
  const char *status;      /* a few words in place of whose turn it is, or NULL */
  const char *aside;       /* to be spoken after any message but a notice, or NULL */
  int seconds[2];          /* by OfColor, or OF_NO_CLOCK */
  gboolean other_on_clock; /* the time that runs is not that of the position's side to move */

  OfSquare hint; /* or OF_NO_SQUARE */
  OfSquareSet highlights;
  gboolean warns;         /* they show what is wrong with a move */
  OfLine line;            /* yet to be played */
  gboolean keeps_message; /* the last one is about this position too */

  gboolean playable;     /* a person may move */
  gboolean editing;      /* every square responds */
  gboolean hides_values; /* nothing may show or speak one */
  gboolean can[OF_N_COMMANDS];
} OfScene;

/* For the last position of a game: shows a resignation or a loss on time, if `result` is one. */
void of_scene_end_with (OfScene *scene, OfResult result);

/* "Ann resigned"; NULL unless the turn is OF_TURN_FORFEIT. */
char *of_scene_describe_forfeit (const OfScene *scene);

#define OF_TYPE_ACTIVITY (of_activity_get_type ())
G_DECLARE_DERIVABLE_TYPE (OfActivity, of_activity, OF, ACTIVITY, GObject)

typedef void (*OfActivityFunc) (OfActivity *self);
typedef void (*OfActivateFunc) (OfActivity *self, OfSquare square);
typedef char *(*OfActivityTextFunc) (OfActivity *self);

/* Each may be NULL. */
struct _OfActivityClass
{
  GObjectClass parent_class;

  /* Fills in `scene`, which is the guest's or else blank. */
  void (*describe) (OfActivity *self, OfScene *scene);
  OfActivityTextFunc describe_turn; /* unless that is OF_TURN_USUAL */
  OfActivateFunc activate;
  OfActivityFunc run[OF_N_COMMANDS];
  OfActivityFunc publish; /* the properties that the subclass adds */

  OfActivityFunc guest_changed; /* before anyone hears of that from the host */
  OfActivityTextFunc remark;    /* to add to a guest's message, or NULL */
};

OfScene of_activity_get_scene (OfActivity *self);

/* Whose turn it is, or the result; NULL if the position tells that. */
char *of_activity_describe_turn (OfActivity *self);

/* A person chose `square`, legal or not. */
void of_activity_activate (OfActivity *self, OfSquare square);

/* Does nothing if the scene does not allow it. */
void of_activity_run (OfActivity *self, OfActivityCommand command);

/* For subclasses. */

void of_activity_changed (OfActivity *self);

/* For a change that needs no new picture, such as a clock's. */
void of_activity_publish (OfActivity *self);

/* Frees `text`, and says nothing for NULL. */
void of_activity_say (OfActivity *self, OfMessageKind kind, char *text);

/* Keeps a reference to `guest`, an OfActivity or NULL, and tells nobody. */
void of_activity_set_guest (OfActivity *self, gpointer guest);
OfActivity *of_activity_get_guest (OfActivity *self);
