#include "of-idea.h"

#include "of-cause-phrases.h"
#include "of-facts.h"
#include "of-fair-search.h"
#include "of-review.h"
#include "of-shapes.h"

#include <glib/gi18n.h>

enum
{
  /* With more empty squares than this, regions have yet to form. */
  PARITY_EMPTIES = 14,
  RANKING_DEPTH = 8,
};

static int
forces_pass (OfBoard board, OfSquare move)
{
  OfBoard after = of_board_play (board, move);

  return of_board_moves (after) == 0;
}

static int
enters_odd_region (OfBoard board, OfSquare move)
{
  return of_board_empty_count (board) <= PARITY_EMPTIES &&
         of_set_count (of_board_region (board, move)) % 2 == 1;
}

static int
takes_corner (OfBoard board, OfSquare move)
{
  return of_set_has (OF_CORNERS, move);
}

static int
keeps_corners_shut (OfBoard board, OfSquare move)
{
  return (of_board_moves (of_board_play (board, move)) & OF_CORNERS) == 0;
}

static int
fewest_replies (OfBoard board, OfSquare move)
{
  return -of_board_mobility (of_board_play (board, move));
}

static int
most_flips (OfBoard board, OfSquare move)
{
  return of_set_count (of_board_flips (board, move));
}

static int
fewest_flips (OfBoard board, OfSquare move)
{
  return -most_flips (board, move);
}

static int
opens_corner (OfBoard board, OfSquare move)
{
  return !keeps_corners_shut (board, move);
}

static int
fewest_outside_flips (OfBoard board, OfSquare move)
{
  return -of_set_count (of_loud_flips (board, move));
}

static int
is_on_edge (OfBoard board, OfSquare move)
{
  return of_set_has (OF_EDGES, move);
}

static int
is_off_edge (OfBoard board, OfSquare move)
{
  return !is_on_edge (board, move);
}

static int
avoids_open_corners (OfBoard board, OfSquare move)
{
  return of_open_corner_beside (board, move) == OF_NO_SQUARE;
}

typedef int (*Measure) (OfBoard board, OfSquare move);

/* The most instructive first. */
// clang-format off
static const struct
{
  Measure measure;
  const char *text;
} ideas[] = {
  { forces_pass, N_ ("You can leave your opponent without a move.") },
  { enters_odd_region, N_ ("Play in a region with an odd number of empty squares.") },
  { takes_corner, N_ ("A corner is worth taking now.") },
  { fewest_replies, N_ ("Leave your opponent as few moves as you can.") },
  { keeps_corners_shut, N_ ("Do not let your opponent take a corner next.") },
  { fewest_outside_flips, N_ ("Flip few of the discs that touch empty squares.") },
  { fewest_flips, N_ ("Flip as few discs as you can.") },
  { most_flips, N_ ("This time it pays to flip as many discs as you can.") },
  { opens_corner, N_ ("You can afford to let your opponent take a corner.") },
  { is_on_edge, N_ ("Look along the edges.") },
  { is_off_edge, N_ ("Stay off the edges this time.") },
};
// clang-format on

/* Whether no move is rated higher, and at least half of them lower. */
static bool
sets_apart (Measure measure, OfBoard board, OfSquare move)
{
  OfSquareSet moves = of_board_moves (board);
  int rating = measure (board, move);
  int lower = 0;

  OF_FOR_EACH_SQUARE (other, moves)
    {
      if (measure (board, other) > rating)
        return false;
      lower += measure (board, other) < rating;
    }
  return 2 * lower >= of_set_count (moves);
}

/* An idea that is a rule of thumb helps only if following it leads to the move. */
static bool
points_to (OfCauseKind kind, OfBoard board, OfSquare move)
{
  switch (kind)
    {
    case OF_CAUSE_X_SQUARE:
    case OF_CAUSE_C_SQUARE:
      return sets_apart (avoids_open_corners, board, move);
    case OF_CAUSE_GIVES_CORNER:
      return sets_apart (keeps_corners_shut, board, move);
    case OF_CAUSE_FRONTIER:
      return sets_apart (fewest_outside_flips, board, move);
    default:
      return kind != OF_CAUSE_NONE;
    }
}

const char *
of_idea_for_cause (OfCauseKind kind, OfBoard board, OfSquare move, const char *told)
{
  if (of_board_moves (board) == of_set_of (move))
    return _ ("You have only one move.");
  if (points_to (kind, board, move) && g_strcmp0 (of_cause_kind_idea (kind), told) != 0)
    return of_cause_kind_idea (kind);
  for (gsize i = 0; i < G_N_ELEMENTS (ideas); i++)
    if (sets_apart (ideas[i].measure, board, move) && g_strcmp0 (_ (ideas[i].text), told) != 0)
      return _ (ideas[i].text);
  return _ ("Take each move in turn, and work out the best reply to it.");
}

const char *
of_idea_behind (OfBoard board, OfSquare move)
{
  return of_idea_for_cause (OF_CAUSE_NONE, board, move, NULL);
}

typedef struct
{
  OfSearchRequest request;
  OfHintFunc done;
  OfSquare move;
  OfCauseKind kind;
  OfValues *values; /* the worker's, for the main thread only */
  OfRanking known;
  OfSearchReport report;
} Hint;

/* Against the best of the moves that are clearly worse than `move`. */
static OfCauseKind
find_cause (OfSearcher *searcher, const OfSearchRequest *asked, OfSquare move)
{
  OfSearchRequest request = { asked->board, asked->scoring, .ranked = OF_SQUARE_COUNT,
                              .depth = RANKING_DEPTH, .stop = asked->stop };
  OfSearchReport report;
  double value = -OF_SQUARE_COUNT;

  of_searcher_search (searcher, &request, &report);
  for (const OfRankedMove *other = report.moves; other < report.moves + report.move_count; other++)
    {
      OfDilemma dilemma = {
        { asked->board }, asked->scoring, other->move, move, value - other->value
      };

      if (other->move == move)
        value = other->value;
      else if (dilemma.loss >= OF_INACCURACY_LOSS)
        {
          OfCauses found = of_causes_find (searcher, &dilemma, asked->stop);

          return found.count > 0 ? found.causes[0].kind : OF_CAUSE_NONE;
        }
    }
  return OF_CAUSE_NONE;
}

static void
find_hint (OfSearcher *searcher, const atomic_bool *stop, gpointer data)
{
  Hint *hint = data;

  hint->request.stop = stop;
  if (!of_ranking_answers (&hint->known, &hint->request))
    of_fair_search (searcher, hint->request, &hint->report);

  const OfRankedMove *found = &hint->report.moves[0];
  bool is_news = !hint->known.has_best || found->exact || found->depth > hint->known.best.depth;

  hint->move = is_news ? found->move : hint->known.report.moves[0].move;
  hint->kind = find_cause (searcher, &hint->request, hint->move);
}

static void
deliver_hint (gpointer data, const GError *error, gpointer user_data)
{
  Hint *hint = data;

  if (error != NULL)
    {
      hint->done (OF_NO_SQUARE, NULL, error, user_data);
      return;
    }

  /* The store may have answered meanwhile. */
  of_values_enter (hint->values, &hint->request, &hint->report, OF_BASIS_SEARCH);
  of_values_recall (hint->values, &hint->request, &hint->known);

  int rank = of_ranking_find (&hint->known, hint->move);
  if (hint->known.has_best && (rank < 0 || hint->known.notes[rank].at_most ||
                               hint->known.report.moves[rank].value < hint->known.report.value))
    {
      hint->move = hint->known.report.moves[0].move;
      hint->kind = OF_CAUSE_NONE;
    }
  hint->done (hint->move, of_idea_for_cause (hint->kind, hint->request.board, hint->move, NULL),
              NULL, user_data);
}

OfJob *
of_hint_start (OfWorker *worker, const OfSearchRequest *request, OfHintFunc done,
               gpointer user_data)
{
  Hint hint = { *request, done, .values = of_worker_get_values (worker) };

  of_values_recall (hint.values, request, &hint.known);
  return of_worker_run (worker, OF_URGENCY_AWAITED, find_hint, g_memdup2 (&hint, sizeof hint),
                        g_free, deliver_hint, user_data);
}
