/* The book's rows. All of this runs inside a transaction. */

#pragma once

#include "of-book-node.h"
#include "of-sql.h"

/* All but what is worked out again in a merge, as of_book_node_read() expects it. */
#define OF_BOOK_NODE_COLUMNS                                                                       \
  "occupied, own, mine, move, searched, wider_moves, wider_move, wider, leaders"

OfBookNode of_book_node_read (OfRows *rows);

gboolean of_book_node_load (OfSql *sql, OfBookKey key, OfBookNode *node);
void of_book_node_save (OfSql *sql, const OfBookNode *node);
void of_book_node_delete (OfSql *sql, OfBookKey key);

/* An OfFindWorthFunc. */
OfWorth of_book_find_worth (OfBookKey key, gpointer sql);

void of_book_node_load_replies (OfSql *sql, const OfBookNode *node, OfBookReplies *replies);

/* Appends the OfBookKey of each position with a move that leads to `key`, perhaps twice. */
void of_book_find_parents (OfSql *sql, OfBookKey key, GArray *parents);

/* Appends those of the positions that its moves lead to, perhaps twice. */
void of_book_node_list_children (const OfBookNode *node, GArray *children);

/* The kept value of `board`, if it can stand for a search of `moves` to `depth`; otherwise none. */
OfWorth of_book_recall (OfSql *sql, OfBoard board, OfScoring scoring, OfSquareSet moves, int depth,
                        OfSquare *best);

/* Goes through the rows in the order of their keys, the fewest empty squares first. It holds no
 * statement open, so rows up to the last one given may be written meanwhile. */
typedef struct OfBookScan OfBookScan;

OfBookScan *of_book_scan_new (OfSql *sql);
void of_book_scan_free (OfBookScan *scan);

/* NULL after the last. It lasts until the next call. */
const OfBookNode *of_book_scan_next (OfBookScan *scan);

typedef struct
{
  gint64 positions;
  gint64 mine;
} OfBookSize;

OfBookSize of_book_get_size (OfSql *sql);
void of_book_change_size (OfSql *sql, OfBookSize change);

/* The origin of the values of the imported book called `name`. */
guint32 of_book_source_origin (const char *name);
void of_book_source_save (OfSql *sql, const char *name);

/* `name` has room for OF_MAX_SOURCE_BYTES, and is empty for Outflank's own values. */
void of_book_source_load (OfSql *sql, guint32 origin, char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OfBookScan, of_book_scan_free)
