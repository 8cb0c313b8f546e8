#include "of-balanced.h"

#include "of-position.h"

#include <math.h>

enum
{
  DEPTH = 8,
  MARGIN = 2, /* in discs: an opening within this is level */
};

bool
of_balanced_try (OfSearcher *searcher, OfRandom *random, OfBalancedOpening *opening)
{
  OfBoard board = of_position_start ().board;
  OfSearchReport report;

  for (int i = 0; i < OF_BALANCED_LENGTH; i++)
    {
      opening->moves[i] = of_random_square (random, of_board_moves (board));
      board = of_board_play (board, opening->moves[i]);
      if (of_board_moves (board) == 0)
        return false;
    }
  opening->end = board;
  of_searcher_search (searcher, &(OfSearchRequest){ board, OF_SCORING_WINNER, .depth = DEPTH },
                      &report);
  return fabs (report.value) <= MARGIN;
}
