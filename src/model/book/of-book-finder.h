/* Values for a position that comes into the book without them: those that are kept or built in, and
 * otherwise a quick search's. All of this runs inside a transaction. */

#pragma once

#include "of-book-store.h"

typedef struct
{
  OfSql *sql;
  int depth;             /* of a quick search */
  OfSearcher **searcher; /* made when it is first needed, for the caller to free */
} OfBookFinder;

/* A depth at which so many `positions` are soon searched. */
int of_book_quick_depth (guint positions);

/* What is known of all the position's moves, if that is more than a quick search would find. */
OfBookSearch of_book_finder_recall (const OfBookFinder *finder, OfBookKey key, OfScoring scoring);

/* Gives the node its best move outside the book, or the score of a finished game. */
void of_book_finder_search_outside (const OfBookFinder *finder, OfBookNode *node,
                                    const OfBookReplies *replies, OfScoring scoring);

/* Takes what analysis has found of single moves outside the book. Returns whether it did. */
gboolean of_book_finder_recall_outside (const OfBookFinder *finder, OfBookNode *node,
                                        const OfBookReplies *replies, OfScoring scoring);
