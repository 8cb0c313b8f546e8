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

/* In discs. The book's values are surer, so it can afford more variety. */
#define OPENING_TOLERANCE 1.0
#define BOOK_TOLERANCE 1.5

#define FULL_SECONDS 1.5

struct OfLevel
{
  const char *name;
  OfSquare (*choose) (const OfLevel *level, const OfLevelRequest *request);
  OfLookahead lookahead;
  int depth;      /* of the searcher; 0 for as deep as time allows */
  double seconds; /* a shorter time than the full one */
};

/* Like a child in a first game, it overlooks the corners, and the moves that flip only along a
 * diagonal, for as long as there is anything else. */
static OfSquare
choose_what_is_obvious (const OfLevel *level, const OfLevelRequest *request)
{
  OfSquareSet moves = of_board_moves (request->board);
  OfSquareSet inner = (moves & ~OF_CORNERS) != 0 ? moves & ~OF_CORNERS : moves;
  OfSquareSet straight = 0;

  OF_FOR_EACH_SQUARE (move, inner)
    {
      OfSquareSet row = UINT64_C (0xff) << (OF_BOARD_SIZE * of_square_row (move));
      OfSquareSet column = OF_COLUMN_A << of_square_column (move);

      if ((of_board_flips (request->board, move) & (row | column)) != 0)
        straight |= of_set_of (move);
    }
  return of_random_square (request->random, straight != 0 ? straight : inner);
}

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

static double
seconds_for (const OfLevel *level, const OfLevelRequest *request)
{
  if (of_level_is_full_strength (level) && request->seconds > 0)
    return request->seconds;
  return level->seconds > 0 ? level->seconds : FULL_SECONDS;
}

static OfSquare
choose_by_searcher (const OfLevel *level, const OfLevelRequest *request)
{
  bool opening = of_board_empty_count (request->board) > OPENING_EMPTIES;
  OfSearchRequest search = {
    .board = request->board,
    .scoring = request->scoring,
    .ranked = opening ? OPENING_CANDIDATES : 1,
    /* What earlier moves left in the table would let a level see beyond its depth. */
    .recall = level->depth == 0 ? OF_RECALL_PLAY : OF_RECALL_NOTHING,
    .depth = level->depth,
    .seconds = seconds_for (level, request),
    .stop = request->stop,
  };
  OfSearchReport report;
  OfSquareSet good = 0;

  if (level->depth != 0 || request->without_book ||
      !of_book_rank (of_book_built_in (), &search, &report))
    of_searcher_search (request->searcher, &search, &report);

  double tolerance = report.moves[0].from_book ? BOOK_TOLERANCE : OPENING_TOLERANCE;
  for (int i = 0; i < report.move_count; i++)
    if (report.moves[i].value >= report.value - (report.moves[0].exact ? 0 : tolerance))
      good |= of_set_of (report.moves[i].move);

  OfSquare chosen = of_random_square (request->random, good);
  for (int i = 0; i < report.move_count && request->value != NULL; i++)
    if (report.moves[i].move == chosen)
      *request->value = report.moves[i].value;
  return chosen;
}

#define CLUB_RULES                                                                                 \
  {                                                                                                \
    .corner = 90, .x_square = -45, .c_square = -14, .edge = 2, .anchored_edge = 14, .mobility = 9, \
    .frontier = -4                                                                                 \
  }

/* Each is to score 60 to 92 percent against the one before: `outflank-lab ladder` measures that. */
static const OfLevel levels[] = {
  { "beginner", choose_what_is_obvious },
  { "easy", choose_greedy_or_random },
  { "casual", choose_by_lookahead,
    .lookahead = { .depth = 1,
                   .whim = 3,
                   .weights = { .disc = 1, .corner = 40, .x_square = -2 } } },
  { "careful", choose_by_lookahead,
    .lookahead = { .depth = 2,
                   .whim = 20,
                   .weights = { .disc = 1, .corner = 40, .x_square = -16 } } },
  { "medium", choose_by_lookahead,
    .lookahead = { .depth = 3,
                   .whim = 3,
                   .weights = { .disc = 1, .corner = 40, .x_square = -16, .c_square = -8 } } },
  { "skilled", choose_by_lookahead,
    .lookahead = { .depth = 2, .perfect_empties = 4, .whim = 16, .weights = CLUB_RULES } },
  { "tough", choose_by_lookahead,
    .lookahead = { .depth = 4, .perfect_empties = 6, .whim = 36, .weights = CLUB_RULES } },
  { "sharp", choose_by_lookahead,
    .lookahead = { .depth = 6, .perfect_empties = 9, .whim = 24, .weights = CLUB_RULES } },
  { "hard", choose_by_lookahead,
    .lookahead = { .depth = 8,
                   .nodes = 1000000,
                   .perfect_empties = 12,
                   .whim = 6,
                   .weights = CLUB_RULES } },
  { "expert", choose_by_searcher, .depth = 5 },
  { "veteran", choose_by_searcher, .depth = 8 },
  { "elite", choose_by_searcher, .depth = 12 },
  { "champion", choose_by_searcher, .seconds = 0.03 },
  { "master", choose_by_searcher },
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

bool
of_level_is_full_strength (const OfLevel *level)
{
  return of_level_uses_searcher (level) && level->depth == 0 && level->seconds == 0;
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
