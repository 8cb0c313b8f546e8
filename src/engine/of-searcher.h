/* The engine's front door: ask about a board, get its moves ranked. */

#pragma once

#include "of-board.h"

#include <stdatomic.h>
#include <stddef.h>

enum
{
  OF_MAX_HASH_MB = 16384,
  OF_MAX_THREADS = 256,
  OF_MAX_LINE = 2 * OF_SQUARE_COUNT,
};

/* Moves in the order played, with OF_PASS where a side must pass. */
typedef struct
{
  int length;
  uint8_t moves[OF_MAX_LINE];
} OfLine;

/* An estimate from more than ten moves ahead is blended with those of the depths before it. */
typedef struct
{
  OfSquare move; /* OF_PASS when that is forced */
  double value;  /* the final disc margin of the side that makes the move */
  bool exact;    /* proven; `value` is then a whole number and `line` runs to the end of the game */
  bool from_book;
  int depth;     /* in moves, passes not counted */
  int certainty; /* of a search to the end of the game, in percent; 0 for one that stops short */
  OfLine line;   /* starts with `move` */
} OfRankedMove;

typedef struct
{
  /* Best first. One move unless more were asked for; none when the game is over. */
  OfRankedMove moves[OF_SQUARE_COUNT];
  int move_count;
  double value; /* of the best move, or the final margin when the game is over */
  bool exact;   /* every value is proven, so there is nothing left to search */
  int depth;    /* the least among the moves */
  uint64_t nodes;
  double seconds;
} OfSearchReport;

/* Called on the thread that called of_searcher_search(), whenever a value has improved. */
typedef void (*OfSearchProgress) (const OfSearchReport *report, void *user_data);

/* Which earlier searches a search may draw on. Play has a hash table of its own, so an opponent
 * neither learns from the analysis of its game nor pushes it out. */
typedef enum
{
  OF_RECALL_ANALYSIS,
  OF_RECALL_PLAY,
  OF_RECALL_NOTHING, /* empties the table for play, and searches there */
} OfRecall;

/* Zero means "no limit" or "none" throughout. With no limit the search deepens until its values
 * are proven. Limits never cut the first ply short, so there is always a move to play. */
typedef struct
{
  OfBoard board;
  OfScoring scoring;
  int ranked; /* how many of the best moves get a value; 0 means 1, OF_SQUARE_COUNT all */
  OfSquareSet only_moves; /* search just these legal moves */
  bool use_book;          /* start from the book's values, and keep them until search is deeper */
  OfRecall recall;

  int depth; /* as many as there are empty squares, or more, proves the values */
  double seconds;
  double enough_seconds; /* no further pass begins after this long */
  uint64_t nodes;
  const atomic_bool *stop; /* any thread may set it */

  OfSearchProgress progress;
  void *user_data;
} OfSearchRequest;

/* The moves that `request` asks about; none if the mover has none. */
static inline OfSquareSet
of_search_request_moves (const OfSearchRequest *request)
{
  OfSquareSet moves = of_board_moves (request->board);

  return (moves & request->only_moves) != 0 ? moves & request->only_moves : moves;
}

/* Owns the hash tables and the helper threads, which sleep between searches. One thread at a time
 * may use it. */
typedef struct OfSearcher OfSearcher;

typedef struct
{
  int threads; /* 0 for one per core */
  int hash_mb; /* 0 for of_default_hash_mb() */

  const void *weights; /* the contents of a weights file, or NULL for the built-in one */
  size_t weights_size;

  int play_hash_mb; /* 0 for enough to think a second or two */

  /* Use its weights instead, so that many searchers fit the processor's cache. It must not be
   * freed before this one's last search. */
  const OfSearcher *lender;
} OfSearcherOptions;

/* The cores that this process may run on. */
int of_usable_cores (void);

/* A size of hash table that suits analysis with `threads`, or with one per core for 0. */
int of_default_hash_mb (int threads);

/* Checks and loads the weights, which takes some milliseconds: keep it off the main thread.
 * Returns NULL and sets errno if memory or threads run out, or to EBADMSG for damaged weights. */
OfSearcher *of_searcher_new (OfSearcherOptions options);

void of_searcher_free (OfSearcher *searcher);

int of_searcher_hash_mb (const OfSearcher *searcher);

/* Blocks until a limit is reached or the values are proven. A search that is stopped reports the
 * deepest values that it had finished. */
void of_searcher_search (OfSearcher *searcher, const OfSearchRequest *request,
                         OfSearchReport *report);

/* The value in discs, with no search, of a board whose mover has a move. */
double of_searcher_evaluate (OfSearcher *searcher, OfBoard board);

/* Empties the hash tables, so that the next search does not depend on earlier ones. */
void of_searcher_forget (OfSearcher *searcher);
