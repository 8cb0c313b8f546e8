/* Whole changes to the book, and its export. Each blocks, and is done entirely or not at all. Any
 * thread may run one. */

#pragma once

#include "of-book-batch.h"
#include "of-database.h"

typedef struct
{
  OfDatabase *database;
  GCancellable *cancellable; /* may be NULL */
  int moves;                 /* of each game that is added; 0 for all */
  const OfScoring *scoring;  /* for each game of a file, instead of its own; may be NULL */

  atomic_int percent; /* any thread may read it */
  OfBookOutcome outcome;
} OfBookWork;

/* Of OfGame. */
void of_book_add_games (OfBookWork *work, const GPtrArray *games);

/* Of OfGameId. */
void of_book_add_records (OfBookWork *work, const GArray *games, OfDatabase *personal,
                          OfDatabase *imported);

/* "-" is standard input. Messages do not name the file. */
void of_book_import (OfBookWork *work, const char *path);
void of_book_export (OfBookWork *work, const char *path);

/* With `changes`, as for of_book_remove(), it refuses more than OF_MAX_UNDOABLE positions. */
void of_book_remove_position (OfBookWork *work, OfBoard board, GArray *changes);
void of_book_undo_removal (OfBookWork *work, GArray *changes);

/* Lets a window know, after a change that another program has made. */
void of_book_announce_change (OfDatabase *database);
