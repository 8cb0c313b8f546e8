/* Iterative deepening over a plain alpha-beta search. */

#include "of-searcher.h"

#include "of-facts.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

struct OfSearcher
{
  const OfSearchRequest *request;
  uint64_t nodes;
  double started;
  bool may_stop;
  bool stopped;
};

static double
now (void)
{
  struct timespec time;

  clock_gettime (CLOCK_MONOTONIC, &time);
  return (double) time.tv_sec + (double) time.tv_nsec * 1e-9;
}

static int
merit (OfBoard board)
{
  OfSquareSet risky = of_set_neighbors (OF_CORNERS & of_board_empties (board));

  return 8 * of_set_count (board.own & OF_CORNERS) - 2 * of_set_count (board.own & risky) +
         of_board_mobility (board) - of_set_count (of_board_frontier (board)) / 2;
}

static int
search (OfSearcher *self, OfBoard board, int depth, int alpha, int beta, OfLine *line)
{
  const OfSearchRequest *request = self->request;
  OfSquareSet moves = of_board_moves (board);

  line->length = 0;
  if (++self->nodes % 1024 == 0 && self->may_stop)
    self->stopped = (request->stop != NULL && *request->stop) ||
                    (request->nodes != 0 && self->nodes >= request->nodes) ||
                    (request->seconds > 0 && now () - self->started >= request->seconds);
  if (moves == 0 && of_board_is_finished (board))
    return of_board_final_margin (board, request->scoring);
  if (depth == 0)
    return (merit (board) - merit (of_board_pass (board))) * 3 / 4;

  int best = -1000;
  do
    {
      OfSquare move = moves != 0 ? of_set_first (moves) : OF_PASS;
      OfLine rest;
      int value = -search (self, of_board_play (board, move), depth - (move != OF_PASS), -beta,
                           -(best > alpha ? best : alpha), &rest);

      if (value > best)
        {
          best = value;
          line->moves[0] = move;
          memcpy (line->moves + 1, rest.moves, rest.length);
          line->length = rest.length + 1;
        }
      moves &= moves - 1;
    }
  while (moves != 0 && best < beta && !self->stopped);
  return best;
}

static int
compare_moves (const void *a, const void *b)
{
  return (int) (((const OfRankedMove *) b)->value - ((const OfRankedMove *) a)->value);
}

void
of_searcher_search (OfSearcher *searcher, const OfSearchRequest *request, OfSearchReport *report)
{
  OfBoard board = request->board;
  int empties = of_board_empty_count (board);

  *searcher = (OfSearcher){ .request = request, .started = now () };
  *report = (OfSearchReport){ .value = of_board_final_margin (board, request->scoring),
                              .exact = of_board_is_finished (board) };

  for (int depth = 1; !report->exact && (request->depth == 0 || depth <= request->depth); depth++)
    {
      OfSearchReport next = { .depth = depth, .exact = depth >= empties };
      OfSquareSet moves = request->only_moves != 0 ? request->only_moves : of_board_moves (board);

      do
        {
          OfSquare move = moves != 0 ? of_set_first (moves) : OF_PASS;
          OfRankedMove *ranked = &next.moves[next.move_count++];
          OfLine rest;
          int value = -search (searcher, of_board_play (board, move), depth - (move != OF_PASS),
                               -1000, 1000, &rest);

          *ranked = (OfRankedMove){ move,
                                    value,
                                    next.exact,
                                    false,
                                    depth,
                                    next.exact ? 100 : 0,
                                    { rest.length + 1, { move } } };
          memcpy (ranked->line.moves + 1, rest.moves, rest.length);
          moves &= moves - 1;
        }
      while (moves != 0);
      if (searcher->stopped)
        break;

      qsort (next.moves, next.move_count, sizeof next.moves[0], compare_moves);
      if (next.move_count > request->ranked)
        next.move_count = request->ranked > 0 ? request->ranked : 1;
      next.value = next.moves[0].value;
      next.nodes = searcher->nodes;
      next.seconds = now () - searcher->started;
      *report = next;
      searcher->may_stop = true;
      if (request->progress != NULL)
        request->progress (report, request->user_data);
    }
}

OfSearcher *
of_searcher_new (OfSearcherOptions options)
{
  return calloc (1, sizeof (OfSearcher));
}

void
of_searcher_free (OfSearcher *searcher)
{
  free (searcher);
}

void
of_searcher_forget (OfSearcher *searcher)
{
  *searcher = (OfSearcher){ 0 };
}
