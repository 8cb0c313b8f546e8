/* The game in progress, which is its guest, and the tally. Both are stored after every change.
 *
 * Properties:
 *   tally, color-tally      In words; these and the next four are as in of-match.h, or empty.
 *   outcome, standing, next-step, advice
 *   over, paused, has-tally, has-advice, can-restore, can-resign, can-pause
 *   has-moves               The game has some, if only to redo.
 *
 * Signal:
 *   keep (OfPlay *play, gboolean counts)  A game belongs in the library: it has ended, or is making
 *                                         way for another. Only its first end counts.
 */

#pragma once

#include "of-ladder.h"
#include "of-match.h"
#include "of-start-lists.h"

#define OF_TYPE_PLAY_SESSION (of_play_session_get_type ())
G_DECLARE_FINAL_TYPE (OfPlaySession, of_play_session, OF, PLAY_SESSION, OfActivity)

/* Has no game until it resumes or starts one. */
OfPlaySession *of_play_session_new (OfWorker *worker, OfJournal *journal, GSettings *settings);

/* Takes up the saved game, or starts one. A saved game that cannot be read is set aside; a new
 * game then starts, and FALSE is returned. */
gboolean of_play_session_resume (OfPlaySession *self, GError **error);

/* Starts a game as the keys "two-players", "level", "color", "start" and their like ask. */
void of_play_session_new_game (OfPlaySession *self);

/* Starts another game like this one, in which two players swap colours. */
void of_play_session_rematch (OfPlaySession *self);

/* The same, with the handicap that the property "advice" proposes. */
void of_play_session_even_out (OfPlaySession *self);

/* Takes up an unfinished game of the library, which is `saved` as of_saved_game_write() gave it.
 * Version 0.1 kept no such text: without it, `game` and `setup` are all that is known. */
void of_play_session_continue (OfPlaySession *self, const char *saved, const OfGame *game,
                               OfPlaySetup setup);

/* Starts a game against `level`, with the moves that lead to `node` already made and you to
 * move. It is left out of the tally. */
void of_play_session_play_from (OfPlaySession *self, const OfLevel *level, const OfNode *node,
                                OfScoring scoring);

/* Replaces the game in progress with `play`. */
void of_play_session_start (OfPlaySession *self, OfPlay *play);

/* Takes up a backup's game, unless only the present one is under way. That goes to the library. */
void of_play_session_take_up_restored (OfPlaySession *self, OfPlay *play);

/* Whether a game that was under way has been replaced, by one in which nobody has moved since. */
gboolean of_play_session_can_restore (OfPlaySession *self);
void of_play_session_restore (OfPlaySession *self);

OfPlay *of_play_session_get_play (OfPlaySession *self);

OfLadder *of_play_session_get_ladder (OfPlaySession *self);
OfStartLists *of_play_session_get_start_lists (OfPlaySession *self);

/* After a run of wins, a sentence that proposes the next level; otherwise NULL. */
char *of_play_session_suggest_level (OfPlaySession *self);

/* Stops the clock of this game and of later ones, for as long as nobody can use the board. */
void of_play_session_hold_clock (OfPlaySession *self, gboolean held);

/* Saves the game for the last time. */
void of_play_session_close (OfPlaySession *self);

/* As of_match_get_tally(). */
OfTally of_play_session_get_tally (OfPlaySession *self);

/* That of the present players. The last reset can be undone. */
void of_play_session_reset_tally (OfPlaySession *self);
void of_play_session_restore_tally (OfPlaySession *self);
