#include "of-lookahead.h"

#include "of-facts.h"

#include <stddef.h>

#define TOP_AND_BOTTOM UINT64_C (0xff000000000000ff)

enum
{
  /* A finished game outweighs any judgement, and one disc of its margin any whim. */
  WIN = 100000,
  FINAL_DISC = 100,
  INFINITE = 2 * WIN,
  /* Nearer the leaves, sorting moves costs more than it saves. */
  SORTING_DEPTH = 3,
};

typedef struct
{
  const OfRulesOfThumb *weights;
  OfScoring scoring;
  const atomic_bool *stop;
  uint64_t nodes_left;
  bool abandoned;
} Search;

typedef struct
{
  OfSquare move;
  OfBoard board;
  int promise;
} Child;

static OfSquareSet
anchored_edges (OfSquareSet own)
{
  OfSquareSet rows = own & TOP_AND_BOTTOM;
  OfSquareSet columns = own & (OF_COLUMN_A | OF_COLUMN_H);
  OfSquareSet anchored = own & OF_CORNERS;

  for (OfSquareSet before = 0; anchored != before;)
    {
      before = anchored;
      anchored |= rows & (((before & ~OF_COLUMN_H) << 1) | ((before & ~OF_COLUMN_A) >> 1));
      anchored |= columns & ((before << 8) | (before >> 8));
    }
  return anchored & ~OF_CORNERS;
}

static int
merit (const OfRulesOfThumb *weights, OfBoard board)
{
  OfSquareSet risky = board.own & of_set_neighbors (OF_CORNERS & of_board_empties (board));

  return weights->disc * of_set_count (board.own) +
         weights->corner * of_set_count (board.own & OF_CORNERS) +
         weights->x_square * of_set_count (risky & OF_X_SQUARES) +
         weights->c_square * of_set_count (risky & OF_EDGES) +
         weights->edge * of_set_count (board.own & OF_EDGES & ~OF_CORNERS & ~risky) +
         weights->anchored_edge * of_set_count (anchored_edges (board.own)) +
         weights->mobility * of_board_mobility (board) +
         weights->frontier * of_set_count (of_board_frontier (board));
}

static int
final_value (OfBoard board, OfScoring scoring)
{
  int margin = of_board_final_margin (board, scoring);

  return margin * FINAL_DISC + (margin > 0 ? WIN : 0) - (margin < 0 ? WIN : 0);
}

/* With `sorted`, corners and moves that leave few replies come first. */
static int
list_children (OfBoard board, OfSquareSet moves, bool sorted, Child *children)
{
  int count = 0;

  OF_FOR_EACH_SQUARE (move, moves)
    {
      Child child = { move, of_board_play (board, move) };
      int place = count++;

      if (sorted)
        child.promise = 4 * of_set_has (OF_CORNERS, move) - 3 * of_set_has (OF_X_SQUARES, move) -
                        of_board_mobility (child.board);
      for (; place > 0 && children[place - 1].promise < child.promise; place--)
        children[place] = children[place - 1];
      children[place] = child;
    }
  return count;
}

static int
value_of (Search *search, OfBoard board, int depth, int alpha, int beta)
{
  OfSquareSet moves = of_board_moves (board);
  Child children[OF_SQUARE_COUNT];

  if (search->nodes_left == 0 ||
      (search->stop != NULL && atomic_load_explicit (search->stop, memory_order_relaxed)))
    {
      search->abandoned = true;
      return 0;
    }
  search->nodes_left--;

  if (moves == 0 && of_board_is_finished (board))
    return final_value (board, search->scoring);
  if (depth == 0)
    return merit (search->weights, board) - merit (search->weights, of_board_pass (board));
  if (moves == 0)
    return -value_of (search, of_board_pass (board), depth, -beta, -alpha);

  int count = list_children (board, moves, depth >= SORTING_DEPTH, children);
  for (int i = 0; i < count && alpha < beta && !search->abandoned; i++)
    {
      int value = -value_of (search, children[i].board, depth - 1, -beta, -alpha);

      if (value > alpha)
        alpha = value;
    }
  return alpha;
}

/* Moves the best of the children to the front. The first was best one move less deep, so any that
 * beats it is sound even if the search is then abandoned. */
static void
promote_best (Search *search, Child *children, int count, int depth, const int *whims)
{
  int best = -INFINITE;

  for (int i = 0; i < count; i++)
    {
      Child child = children[i];
      int whim = whims[child.move];
      int value = whim - value_of (search, child.board, depth - 1, -INFINITE, whim - best);

      if (search->abandoned)
        return;
      if (value > best)
        {
          best = value;
          for (int place = i; place > 0; place--)
            children[place] = children[place - 1];
          children[0] = child;
        }
    }
}

OfSquare
of_lookahead_choose (const OfLookahead *player, OfBoard board, OfScoring scoring, OfRandom *random,
                     const atomic_bool *stop)
{
  Search search = { &player->weights, scoring, stop, UINT64_MAX };
  OfSquareSet moves = of_board_moves (board);
  int empties = of_board_empty_count (board);
  int whims[OF_SQUARE_COUNT] = { 0 };
  Child children[OF_SQUARE_COUNT] = { 0 };
  int count = list_children (board, moves, true, children);

  OF_FOR_EACH_SQUARE (move, moves)
    whims[move] = (int) of_random_below (random, player->whim + 1);

  if (empties <= player->perfect_empties)
    {
      promote_best (&search, children, count, empties, whims);
      return children[0].move;
    }

  if (player->nodes != 0)
    search.nodes_left = player->nodes;
  for (int depth = 1; depth <= player->depth && !search.abandoned; depth++)
    promote_best (&search, children, count, depth, whims);
  return children[0].move;
}
