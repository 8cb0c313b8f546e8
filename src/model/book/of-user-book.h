/* The player's opening book: positions, with values that are minimaxed over every order of moves.
 * Nothing is opened until it is first used, and other programs may use it at the same time. Call
 * everything on the main thread. Nothing blocks, and look-ups are answered during a task.
 *
 * Properties, all read-only:
 *   revision         Goes up whenever the book has changed, whichever program did it.
 *   task             The OfBookTask under way. Any other goes before growing.
 *   percent          How far that task has got.
 *   added, deepened  The positions that growing has added, and searched again, so far.
 *
 * Signals:
 *   finished (const OfBookOutcome *outcome)  The task has ended, in whatever way.
 *   failed (const char *message)             A look-up could not be done.
 */

#pragma once

#include "of-book-types.h"
#include "of-library.h"
#include "of-worker.h"

#define OF_TYPE_USER_BOOK (of_user_book_get_type ())
G_DECLARE_FINAL_TYPE (OfUserBook, of_user_book, OF, USER_BOOK, GObject)

/* `folder` is NULL for the usual one. */
OfUserBook *of_user_book_new (const char *folder, OfWorker *worker, OfLibrary *library);

/* Stops the task and lets go of the file. No answer comes after this. Growing can be resumed,
 * and games that were being added are added at the next launch. It does not wait for another
 * program, except to finish undoing a removal. */
void of_user_book_close (OfUserBook *self);

/* Opens the file afresh, since it may be another by now, as after a restore. */
void of_user_book_reload (OfUserBook *self);

/* Two connections, so that no write holds up a look-up. */
OfDatabase *of_user_book_get_reader (OfUserBook *self);
OfDatabase *of_user_book_get_writer (OfUserBook *self);

/* After a transaction of the caller's own has changed the book. */
void of_user_book_note_change (OfUserBook *self);

/* Answers are borrowed, and do not come once `cancellable` is cancelled. After a failure they are
 * empty. */

typedef void (*OfBookMovesFunc) (const OfBookMoves *moves, gpointer user_data);
void of_user_book_look_up (OfUserBook *self, OfBoard board, OfScoring scoring,
                           GCancellable *cancellable, OfBookMovesFunc found, gpointer user_data);

/* `holes` has up to OF_MAX_HOLES of OfBookHole below `position`, the most pressing first. */
typedef void (*OfBookHolesFunc) (const GArray *holes, gpointer user_data);
void of_user_book_find_holes (OfUserBook *self, OfPosition position, GCancellable *cancellable,
                              OfBookHolesFunc found, gpointer user_data);

/* The growing that a quit or a crash cut short, with the time that it had left, or NULL. Resume it
 * with of_user_book_grow(). */
typedef void (*OfGrowthFunc) (const OfGrowth *growth, gpointer user_data);
void of_user_book_find_unfinished (OfUserBook *self, GCancellable *cancellable, OfGrowthFunc found,
                                   gpointer user_data);

/* Each of these begins a task, or fails if one other than growing is under way. All but growing
 * change the book wholly or not at all. */

OfBookTask of_user_book_get_task (OfUserBook *self);

/* Every position of each OfGame, with its variations. The games are copied. */
void of_user_book_add_games (OfUserBook *self, const GPtrArray *games);

/* The first `moves` moves of each OfGameId, or all of them for 0. */
void of_user_book_add_from_library (OfUserBook *self, const GArray *games, int moves);

/* Games, trees or another program's book, by the file's content. */
void of_user_book_import (OfUserBook *self, const char *path);

/* In the format that the name asks for. */
void of_user_book_export (OfUserBook *self, const char *path);

/* The position `board`, with all that only it leads to. Unless it is `for_good`, the latest
 * removal can be undone until the program quits, and one that is too large for that is refused. */
void of_user_book_remove (OfUserBook *self, OfBoard board, gboolean for_good);
gboolean of_user_book_can_undo_removal (OfUserBook *self);
void of_user_book_undo_removal (OfUserBook *self);

/* At any time, in the place of any growing that is under way. It adds the position if that is new.
 * Add the line that leads to it too, for the values to show above. */
void of_user_book_grow (OfUserBook *self, const OfGrowth *growth);

/* Stops the task that `task` names. Growing keeps what it has found; any other is undone.
 * With no task, it forgets the growing that is unfinished. */
void of_user_book_stop (OfUserBook *self);
