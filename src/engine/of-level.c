#include "of-level.h"

#include "of-book.h"
#include "of-lookahead.h"

#include <assert.h>
#include <string.h>

enum
{
  /* While more squares than this are empty, the searcher picks among nearly equal moves. */
  OPENING_EMPTIES = 50,
  OPENING_CANDIDATES = 4,
};

#define OPENING_TOLERANCE 1.0 /* discs */

struct OfLevel
{
  const char *name;
  OfSquare (*choose) (const OfLevel *level, const OfLevelRequest *request);
  OfLookahead lookahead;
  double seconds;
};

static OfSquare
choose_greedy_or_random (const OfLevel *level, const OfLevelRequest *request)
{
  OfSquareSet moves = of_board_moves (request->board);
  OfSquareSet greediest = 0;
  int most = 0;

  if (of_random_below (request->random, 2) == 0)
    return of_random_square (request->random, moves);

  OF_FOR_EACH_SQUARE (move, moves)
    {
      int flips = of_set_count (of_board_flips (request->board, move));

      if (flips > most)
        {
          most = flips;
          greediest = 0;
        }
      if (flips == most)
        greediest |= of_set_of (move);
    }
  return of_random_square (request->random, greediest);
}

static OfSquare
choose_by_lookahead (const OfLevel *level, const OfLevelRequest *request)
{
  return of_lookahead_choose (&level->lookahead, request->board, request->scoring, request->random,
                              request->stop);
}

static OfSquare
choose_by_searcher (const OfLevel *level, const OfLevelRequest *request)
{
  bool opening = of_board_empty_count (request->board) > OPENING_EMPTIES;
  OfSearchRequest search = {
    .board = request->board,
    .scoring = request->scoring,
    .ranked = opening ? OPENING_CANDIDATES : 1,
    .seconds = request->seconds > 0 ? request->seconds : level->seconds,
    .stop = request->stop,
  };
  OfSearchReport report;
  OfSquareSet good = 0;

  if (request->without_book || !of_book_rank (of_book_built_in (), &search, &report))
    of_searcher_search (request->searcher, &search, &report);
  for (int i = 0; i < report.move_count; i++)
    if (report.moves[i].value >= report.value - (report.moves[0].exact ? 0 : OPENING_TOLERANCE))
      good |= of_set_of (report.moves[i].move);
  return of_random_square (request->random, good);
}

static const OfLevel levels[] = {
  { "easy", choose_greedy_or_random },
  { "medium", choose_by_lookahead,
    .lookahead = { .depth = 3,
                   .whim = 3,
                   .weights = { .disc = 1, .corner = 40, .x_square = -16, .c_square = -8 } } },
  { "hard", choose_by_lookahead,
    .lookahead = { .depth = 8,
                   .nodes = 1000000,
                   .perfect_empties = 12,
                   .whim = 6,
                   .weights = { .corner = 90,
                                .x_square = -45,
                                .c_square = -14,
                                .edge = 2,
                                .anchored_edge = 14,
                                .mobility = 9,
                                .frontier = -4 } } },
  { "master", choose_by_searcher, .seconds = 1.5 },
};

int
of_level_count (void)
{
  return sizeof levels / sizeof levels[0];
}

const OfLevel *
of_level_nth (int index)
{
  assert (index >= 0 && index < of_level_count ());
  return &levels[index];
}

int
of_level_index (const OfLevel *level)
{
  return (int) (level - levels);
}

const OfLevel *
of_level_find (const char *name)
{
  for (int i = 0; i < of_level_count (); i++)
    if (strcmp (levels[i].name, name) == 0)
      return &levels[i];
  return NULL;
}

const char *
of_level_name (const OfLevel *level)
{
  return level->name;
}

bool
of_level_uses_searcher (const OfLevel *level)
{
  return level->choose == choose_by_searcher;
}

OfSquare
of_level_choose (const OfLevel *level, const OfLevelRequest *request)
{
  OfSquareSet moves = of_board_moves (request->board);

  assert (!of_board_is_finished (request->board));
  if (moves == 0)
    return OF_PASS;
  if (of_set_count (moves) == 1)
    return of_set_first (moves);
  return level->choose (level, request);
}
