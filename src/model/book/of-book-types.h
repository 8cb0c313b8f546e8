/* What the book is asked, and what it answers. */

#pragma once

#include "of-position.h"
#include "of-worth.h"

#include <glib.h>

enum
{
  OF_MAX_HOLES = 20,
  OF_MAX_UNDOABLE = 100000, /* positions of one removal, which are held in memory */
  OF_MAX_SOURCE_BYTES = 128,
};

typedef struct
{
  OfSquare move; /* OF_PASS when that is forced */
  double value;  /* the final disc margin of the side that makes the move */
  gboolean exact;
  int depth;        /* along its best line, or less if a move that is nearly as good has less */
  gboolean in_book; /* FALSE for the best move outside the book, and those that are like it */
  gboolean at_most; /* a deeper search found that no move is better than `value` */
  OfWorth worth;
  char source[OF_MAX_SOURCE_BYTES]; /* the name of an imported book; empty for Outflank's own */
} OfBookMove;

typedef struct
{
  gboolean in_book; /* the position itself */
  OfWorth position; /* by a search that is deeper than its moves' and names none; or no worth */
  int count;
  OfBookMove moves[OF_SQUARE_COUNT]; /* best first, with each of those that are alike */
} OfBookMoves;

/* A move to which the book has no answer. It is good, or often played, or both. */
typedef struct
{
  OfLine line; /* from the position that was asked about; the move is its last */
  gboolean is_good;
  double loss; /* of a good move: the discs that both sides give up along `line` */
  guint games; /* of the library that made the move; 0 unless it is often played */
} OfBookHole;

typedef struct
{
  OfPosition position;
  OfScoring scoring;
  double seconds;
  int depth; /* of each search; 0 for one that suits the time */
} OfGrowth;

typedef enum
{
  OF_BOOK_TASK_NONE,
  OF_BOOK_TASK_ADD,
  OF_BOOK_TASK_IMPORT,
  OF_BOOK_TASK_EXPORT,
  OF_BOOK_TASK_REMOVE,
  OF_BOOK_TASK_GROW,
} OfBookTask;

/* The counts are of positions. */
typedef struct
{
  OfBookTask task;
  guint added;
  guint known;
  guint deepened;
  guint removed;
  guint written;
  gboolean is_too_large; /* to be undone, so nothing has been removed */
  gboolean met_faults;   /* games were left out for them */
  char *notice;          /* sentences on what was left out, or NULL */
  GError *error;         /* G_IO_ERROR_CANCELLED for a task that was stopped, except growing */
} OfBookOutcome;

/* One sentence: what was done, or why not. */
char *of_book_outcome_describe (const OfBookOutcome *outcome);

void of_book_outcome_clear (OfBookOutcome *outcome);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (OfBookOutcome, of_book_outcome_clear)
