/* One position of the book, and the rule by which it gets its value.
 *
 * A move is inside the book when the position after it is, so no edges are stored and every
 * transposition is found. A position whose mover must pass is kept as the one after the pass.
 *
 * A position is worth the best of its moves inside the book, which have the values of their
 * positions, and of one search for the moves outside. A search that took in more moves than those
 * is kept beside it. It limits the moves that have been searched less deeply, and if it cannot say
 * which move is the best, it gives the position's value until one of them has caught up. */

#pragma once

#include "of-symmetry.h"
#include "of-worth.h"

/* Two sound searches can differ by less. */
#define OF_REFUTATION (2 * OF_DISC)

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

typedef struct
{
  OfSquareSet covered;
  OfSquare move; /* the best of those, or OF_NO_SQUARE if that is not known */
  OfWorth worth; /* without a move, and unless it covers them all, only a limit */
} OfBookSearch;

/* Squares are those of the key's board. */
typedef struct
{
  OfBookKey key;
  gboolean mine; /* added or searched here, rather than only imported */

  OfSquare move; /* the best outside the book, or OF_NO_SQUARE */
  OfWorth searched;
  OfBookSearch wider;  /* the most trusted that also covers moves inside, or names none */
  OfSquareSet leaders; /* the moves that have at some time been the best */

  /* These follow from the rest of the book. */
  OfSquareSet inside;
  OfWorth minimaxed;
} OfBookNode;

static inline OfBookNode
of_book_node_blank (OfBookKey key)
{
  return (OfBookNode){ key, .move = OF_NO_SQUARE, .wider.move = OF_NO_SQUARE };
}

/* The best that is known of the moves outside the book, even if that is only a limit. */
static inline OfWorth
of_book_node_get_outside (const OfBookNode *node)
{
  return node->move != OF_NO_SQUARE ? node->searched : node->wider.worth;
}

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

/* The moves that have a value: those inside the book, and the best outside. */
typedef struct
{
  OfSquareSet moves;
  OfSquareSet limited;             /* the wider search knows more of these... */
  OfSquareSet lowered;             /* ...and has brought these down to its value */
  OfWorth worths[OF_SQUARE_COUNT]; /* by square */
  OfSquare best;                   /* or OF_NO_SQUARE */
  gboolean are_outweighed;         /* the wider search gives the position's value */
} OfBookChoices;

void of_book_node_weigh (const OfBookNode *node, const OfBookReplies *replies,
                         OfBookChoices *choices);

/* Lets the moves that have come into the book go from `searched` to `wider`. Call it first. */
void of_book_node_admit (OfBookNode *node, const OfBookReplies *replies);

/* Whether the best move outside the book has yet to be found. */
gboolean of_book_node_needs_search (const OfBookNode *node, const OfBookReplies *replies);

/* Takes `search`, which covers all the moves outside, as far as it is more trusted than the node's.
 * Returns whether it did. */
gboolean of_book_node_offer (OfBookNode *node, const OfBookReplies *replies, OfBookSearch search);

/* The same for another book's value of the position, unless its moves account for that. */
gboolean of_book_node_offer_stated (OfBookNode *node, const OfBookReplies *replies, OfWorth stated);

/* The same for all that a `former` node of this position had, given what was `inside` it. */
gboolean of_book_node_restore (OfBookNode *node, const OfBookReplies *replies, OfBookNode former);

/* The higher value, and of equal ones the more trusted. */
gboolean of_book_prefers (OfWorth worth, OfWorth other);

/* The best of a position's `parts`, trusted only as far as its rivals allow. */
OfWorth of_book_best_of (const OfWorth *parts, int count, int empties);

/* Sets what follows from the rest of the book, and adds to the leaders. */
void of_book_node_minimax (OfBookNode *node, const OfBookReplies *replies);

/* Of a finished game. */
OfWorth of_book_final_worth (OfBoard board, OfScoring scoring);
