/* Positions on their way into the book. Merging them is the one way in which values change: it
 * goes up from the deepest, and leaves every position minimaxed. One thread at a time may use it.
 */

#pragma once

#include "of-book-store.h"
#include "of-book-types.h"
#include "of-game.h"

typedef enum
{
  OF_ENTRY_ADDS = 1 << 0, /* otherwise it is left out unless the book has the position */
  OF_ENTRY_MINE = 1 << 1,
  OF_ENTRY_RECALLS = 1 << 2,   /* the kept values of the moves outside the book */
  OF_ENTRY_IS_HANDED = 1 << 3, /* the positions below have what they should of its search */
} OfBookEntryFlags;

typedef struct OfBookBatch OfBookBatch;

/* `scoring` is the rule of the quick searches that a merge may need. */
OfBookBatch *of_book_batch_new (OfScoring scoring);
void of_book_batch_free (OfBookBatch *batch);

/* A position with a search, in any image, whose mover has a move or whose game is over. A new one
 * with no `searched` worth gets a quick search. */
void of_book_batch_add (OfBookBatch *batch, OfBoard board, OfSquareSet covered, OfSquare move,
                        OfWorth searched, OfBookEntryFlags flags);

/* A position of another program's book, and its `stated` value. `searched` is for the moves whose
 * positions are not in the batch too. Either may be none. */
void of_book_batch_add_imported (OfBookBatch *batch, OfBoard board, OfSquare move, OfWorth searched,
                                 OfWorth stated);

/* A position as the book once had it, with both of its searches. */
void of_book_batch_add_node (OfBookBatch *batch, const OfBookNode *node);

/* Any position, without a search. */
void of_book_batch_add_board (OfBookBatch *batch, OfBoard board, OfScoring scoring,
                              OfBookEntryFlags flags);

/* The positions of the first `moves` moves of each variation, or of all for 0. */
void of_book_batch_add_game (OfBookBatch *batch, const OfGame *game, int moves);

/* FALSE, with an error, once it has been given more than it can hold. */
gboolean of_book_batch_check_size (const OfBookBatch *batch, GError **error);

/* Empties the batch into the book, and adds to the counts of `outcome`. `percent`, unless NULL,
 * goes from where it is to 100. Returns whether anything has changed. */
gboolean of_book_batch_merge (OfBookBatch *batch, OfSql *sql, OfBookOutcome *outcome,
                              atomic_int *percent);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OfBookBatch, of_book_batch_free)
