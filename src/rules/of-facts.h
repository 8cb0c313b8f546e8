/* What a player can read off the board without searching. Each fact is about board.own. */

#pragma once

#include "of-board.h"

static inline int
of_board_mobility (OfBoard board)
{
  return of_set_count (of_board_moves (board));
}

/* The discs that touch an empty square. */
static inline OfSquareSet
of_board_frontier (OfBoard board)
{
  return board.own & of_set_neighbors (of_board_empties (board));
}

/* Discs that can never be turned. Every one is certain, but a disc that is safe only because of
 * the order in which moves must come is left out. */
OfSquareSet of_board_stable (OfBoard board);

/* The empty squares joined to the empty `square`, diagonals included. */
OfSquareSet of_board_region (OfBoard board, OfSquare square);
