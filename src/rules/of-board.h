/* The discs as the side to move sees them. Colours do not matter to the rules, so searches use
 * this; everything that shows or stores a game uses OfPosition. */

#pragma once

#include "of-square.h"

typedef struct
{
  OfSquareSet own;
  OfSquareSet opponent;
} OfBoard;

/* What the empty squares of a finished game count for. */
typedef enum
{
  OF_SCORING_DISCS,  /* nobody */
  OF_SCORING_WINNER, /* the winner, as in tournaments; a draw shares them */
} OfScoring;

static inline bool
of_board_equal (OfBoard a, OfBoard b)
{
  return a.own == b.own && a.opponent == b.opponent;
}

static inline OfSquareSet
of_board_empties (OfBoard board)
{
  return ~(board.own | board.opponent);
}

static inline int
of_board_empty_count (OfBoard board)
{
  return of_set_count (of_board_empties (board));
}

/* The legal moves of the side to move. */
OfSquareSet of_board_moves (OfBoard board);

/* The discs that a move on the empty `square` would turn: none if it is not legal. */
OfSquareSet of_board_flips (OfBoard board, OfSquare square);

static inline OfBoard
of_board_pass (OfBoard board)
{
  return (OfBoard){ board.opponent, board.own };
}

/* The board after a move whose flips are known. */
static inline OfBoard
of_board_apply (OfBoard board, OfSquare square, OfSquareSet flips)
{
  return (OfBoard){ board.opponent ^ flips, board.own | flips | of_set_of (square) };
}

/* The board after a legal move or OF_PASS. */
OfBoard of_board_play (OfBoard board, OfSquare move);

bool of_board_is_finished (OfBoard board);

/* The margin of the side to move if the game ended here. */
static inline int
of_board_final_margin (OfBoard board, OfScoring scoring)
{
  int margin = of_set_count (board.own) - of_set_count (board.opponent);

  if (scoring == OF_SCORING_DISCS || margin == 0)
    return margin;
  return margin > 0 ? margin + of_board_empty_count (board) : margin - of_board_empty_count (board);
}

/* The leaves of the game tree `depth` plies down. A pass is a ply and a finished game a leaf. */
uint64_t of_board_perft (OfBoard board, int depth);
