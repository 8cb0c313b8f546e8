/* What each move of one line of a game was worth. OfReviewer and OfReviewTask fill it in.
 *
 * The engine values only the last position and, at each turn, the best move that was not played.
 * The rest is worked out backwards from those, so a move's value is always minus the best value of
 * the next position, and the graph moves only where someone loses discs. The one exception
 * is a move that was searched more deeply than what follows it: see of-review-values.h. */

#pragma once

#include "of-game.h"
#include "of-searcher.h"

/* The least losses, in discs, that earn each label. */
enum
{
  OF_INACCURACY_LOSS = 3,
  OF_MISTAKE_LOSS = 6,
  OF_BLUNDER_LOSS = 12,

  /* A loss is a change of margin, which can exceed the squares on the board. */
  OF_GREATEST_TOLD_LOSS = 30,
};

typedef enum
{
  OF_LABEL_NONE,
  OF_LABEL_INACCURACY,
  OF_LABEL_MISTAKE, /* also any smaller loss that is proven to change the result */
  OF_LABEL_BLUNDER,
  OF_LABEL_COUNT,
} OfLabel;

typedef enum
{
  OF_PHASE_OPENING, /* moves 1 to 20 of a game from the usual start */
  OF_PHASE_MIDDLE,
  OF_PHASE_END, /* 20 empty squares or fewer */
  OF_PHASE_COUNT,
} OfPhase;

OfPhase of_phase_of (OfBoard board);

/* "mistake", "opening": for programs. The label's is NULL for OF_LABEL_NONE. */
const char *of_label_name (OfLabel label);
const char *of_phase_name (OfPhase phase);

/* "Mistake", "Opening": translated. The label's is NULL for OF_LABEL_NONE. */
const char *of_label_title (OfLabel label);
const char *of_phase_title (OfPhase phase);

/* A move that could be made, and what comes of it. */
typedef struct
{
  OfSquare move;
  double value; /* for the mover, to a tenth of a disc */
  bool exact;
  OfLine line; /* starts with `move` */
} OfChoice;

OfChoice of_choice_from_ranked (const OfRankedMove *ranked);

/* The judgement of one move or pass. A plain value, copied freely. */
typedef struct
{
  OfPosition position; /* before the move */
  OfScoring scoring;
  int number; /* as of_node_move_number(): 0 for a pass */
  bool given; /* nobody chose the move, so it has no loss and no label, whatever `best` is */
  bool known; /* until it is, only the fields above and played.move mean anything */

  OfChoice played;
  OfChoice rival; /* the best of the other moves; its move is OF_NO_SQUARE if there is none */
  OfChoice best;  /* `played`, unless `rival` is better */

  /* Every move that is proven to win, or to draw if none wins, when those are few. Otherwise 0. */
  OfSquareSet only_moves;

  double loss; /* best.value - played.value */
  bool exact;  /* both values, and so the loss, are proven */
  OfLabel label;
  bool changed_result; /* a win or a draw was given up; unless `exact`, by a clear margin */
} OfVerdict;

/* Works out `best` and the last four fields from `played` and `rival`, and sets `known`. */
void of_verdict_settle (OfVerdict *verdict);

typedef struct OfReview OfReview;

/* A review with nothing known yet, of the moves from the root down to `end`. It keeps no pointer
 * into the game. */
OfReview *of_review_new (const OfNode *end, OfScoring scoring);

OfReview *of_review_copy (const OfReview *review);
OfReview *of_review_ref (OfReview *review);
void of_review_unref (OfReview *review);

/* Says how many plies at the start were given. This is the game's to say, and is not stored. */
void of_review_set_given (OfReview *review, int plies);

/* The moves and passes: of_node_ply() of the end. */
int of_review_get_length (const OfReview *review);

/* The verdict on the move made after `ply` plies, from 0 to the length - 1. It keeps its address,
 * and changes as the review fills in. */
const OfVerdict *of_review_get_verdict (const OfReview *review, int ply);

/* The verdict on the move that led to `node`. NULL for the root, off the reviewed line, and while
 * it is not known. */
const OfVerdict *of_review_find_verdict (const OfReview *review, const OfNode *node);

/* For the graph: Black's margin after `ply` plies, from 0 to the length. FALSE while it is not
 * known. `exact` may be NULL. */
gboolean of_review_get_value (const OfReview *review, int ply, double *value, gboolean *exact);

/* Whether this is a review of exactly the line that ends at `end`, under `scoring`. */
gboolean of_review_matches (const OfReview *review, const OfNode *end, OfScoring scoring);

/* Whether a reviewer ran to its end. */
gboolean of_review_is_complete (const OfReview *review);

typedef struct
{
  int moves; /* that are known; passes and given moves do not count */
  double loss;
  gboolean exact; /* every loss in the sum is proven */
  int labels[OF_LABEL_COUNT];
} OfTotals;

/* OF_PHASE_COUNT gives the whole game. */
OfTotals of_review_get_totals (const OfReview *review, OfColor color, OfPhase phase);

enum
{
  OF_MAX_TURNING_POINTS = 3,
};

typedef struct
{
  int count;
  int plies[OF_MAX_TURNING_POINTS]; /* in the order played */
} OfTurningPoints;

/* The labelled moves that mattered most, from the ply `from` on: of both players, or of one. */
OfTurningPoints of_review_get_turning_points (const OfReview *review, int from);
OfTurningPoints of_review_get_turning_points_of (const OfReview *review, OfColor color, int from);

/* The whole review with its moves, in a kilobyte or two, with a format version. */
GBytes *of_review_to_bytes (const OfReview *review);

/* Fails with G_IO_ERROR_NOT_SUPPORTED for a newer format, or G_IO_ERROR_INVALID_DATA. */
OfReview *of_review_from_bytes (GBytes *bytes, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OfReview, of_review_unref)
