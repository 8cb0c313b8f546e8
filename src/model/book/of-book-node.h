/* One position of the book, and the rule by which it gets its value.
 *
 * A move is inside the book when the position after it is, so no edges are stored and every
 * transposition is found. A position whose mover must pass is kept as the one after the pass.
 *
 * A move inside the book always counts with the value of its position. A position holds one search,
 * for the moves outside. If that names none of them it is only a limit, and cannot hold the value
 * above the book's moves. Only a proof of the whole position stands against those. */

#pragma once

#include "of-symmetry.h"
#include "of-worth.h"

/* The image with the least `occupied`, so that the positions one move earlier lie in a few runs. */
typedef struct
{
  OfSquareSet occupied;
  OfSquareSet own;
} OfBookKey;

/* `board`'s mover has a move, or the game is over. `way`, unless NULL, gets the way to the key. */
OfBookKey of_book_key (OfBoard board, OfSymmetry *way);

/* For any board. `passed`, unless NULL, gets whether the key is of the board after a pass. */
OfBookKey of_book_key_past_pass (OfBoard board, gboolean *passed);

static inline OfBookKey
of_book_key_after (OfBoard board, OfSquare move, gboolean *passed)
{
  return of_book_key_past_pass (of_board_play (board, move), passed);
}

static inline OfBoard
of_book_key_board (OfBookKey key)
{
  return (OfBoard){ key.own, key.occupied ^ key.own };
}

static inline int
of_book_key_empties (OfBookKey key)
{
  return of_set_count (~key.occupied);
}

/* Those of `moves` that lead to `target`. */
OfSquareSet of_book_find_alike (OfBoard board, OfSquareSet moves, OfBookKey target);

/* In the order of the table, for keys with equally many discs. Takes anything that starts with one.
 */
int of_book_key_compare (const void *a, const void *b);

guint of_book_key_hash (gconstpointer data);
gboolean of_book_key_equal (gconstpointer a, gconstpointer b);

/* Sorts an array of OfBookKey, and leaves one of each. */
void of_book_keys_sort (GArray *keys);

/* Squares are those of the key's board. */
typedef struct
{
  OfBookKey key;
  gboolean mine; /* added or searched here, rather than only imported */

  OfSquareSet covered; /* by the search: the moves outside, and perhaps more */
  OfSquare move;       /* the best of those, or OF_NO_SQUARE if a source did not say */
  OfWorth searched;

  /* These follow from the rest of the book. */
  OfSquareSet inside;
  OfWorth minimaxed;
} OfBookNode;

/* What the book says of the positions after a position's moves. */
typedef struct
{
  OfSquareSet legal;
  OfSquareSet inside;
  OfWorth worths[OF_SQUARE_COUNT]; /* by square, for the side that makes the move */
} OfBookReplies;

/* The minimaxed worth of a position, or none. */
typedef OfWorth (*OfFindWorthFunc) (OfBookKey key, gpointer data);

/* Only `candidates` can be inside. */
void of_book_replies_find (OfBookReplies *replies, OfBookKey key, OfSquareSet candidates,
                           OfFindWorthFunc find, gpointer data);

static inline OfSquareSet
of_book_replies_outside (const OfBookReplies *replies)
{
  return replies->legal & ~replies->inside;
}

/* Whether the search gives the best move outside the book. */
static inline gboolean
of_book_node_names_move (const OfBookNode *node, const OfBookReplies *replies)
{
  return of_set_has (of_book_replies_outside (replies), node->move);
}

/* The best move inside the book, or OF_NO_SQUARE. */
OfSquare of_book_replies_best (const OfBookReplies *replies);

/* Whether the best move outside the book has yet to be found. */
gboolean of_book_node_needs_search (const OfBookNode *node, const OfBookReplies *replies);

/* Takes this search for the node's unless that would lose a proof or a deeper value, and returns
 * whether it did. */
gboolean of_book_node_offer (OfBookNode *node, const OfBookReplies *replies, OfSquareSet covered,
                             OfSquare move, OfWorth searched);

/* The higher value, and of equal ones the more trusted. */
gboolean of_book_prefers (OfWorth worth, OfWorth other);

/* The best of a position's `parts`, trusted only as far as its rivals allow. */
OfWorth of_book_best_of (const OfWorth *parts, int count, int empties);

/* Sets `inside` and `minimaxed`. */
void of_book_node_minimax (OfBookNode *node, const OfBookReplies *replies);

/* Of a finished game. */
OfWorth of_book_final_worth (OfBoard board, OfScoring scoring);
