/* Why one move is worse than another. A cause is given only after a test has shown that it accounts
 * for at least half of the loss. docs/dev/review.md defines the tests and each kind. */

#pragma once

#include "of-position.h"
#include "of-searcher.h"

/* In the order in which they are tested. */
typedef enum
{
  OF_CAUSE_WIPEOUT,
  OF_CAUSE_STONER_TRAP,
  OF_CAUSE_X_SQUARE,
  OF_CAUSE_C_SQUARE,
  OF_CAUSE_GIVES_CORNER,
  OF_CAUSE_MISSES_CORNER,
  OF_CAUSE_SACRIFICE,
  OF_CAUSE_UNBALANCED_EDGE,
  OF_CAUSE_WEDGE,
  OF_CAUSE_CORNER_LINE,
  OF_CAUSE_SWINDLE,
  OF_CAUSE_PARITY,
  OF_CAUSE_DIAGONAL,
  OF_CAUSE_SHARED_SQUARE,
  OF_CAUSE_QUIET_MOVE,
  OF_CAUSE_FREE_MOVE,
  OF_CAUSE_POISONED_MOVE,
  OF_CAUSE_ACCESS,
  OF_CAUSE_EDGE,
  OF_CAUSE_PASS,
  OF_CAUSE_MOBILITY,
  OF_CAUSE_FRONTIER,
  OF_CAUSE_POISONED_FLIP,
  OF_CAUSE_TEMPO,
  OF_CAUSE_KIND_COUNT,
  OF_CAUSE_NONE = OF_CAUSE_KIND_COUNT, /* nothing is claimed; of_causes_find() never gives it */
} OfCauseKind;

/* "gives-corner": for programs. */
const char *of_cause_kind_name (OfCauseKind kind);

/* The theme that practises it: "corner", "x-square", "mobility", "quiet-move", "tempo", "wedge",
 * "parity" or "sacrifice". NULL for OF_CAUSE_NONE. */
const char *of_cause_kind_theme (OfCauseKind kind);

/* What to show for one of the two moves: play `line`, then highlight `squares`. */
typedef struct
{
  OfLine line; /* starts with the move; passes are written */
  OfSquareSet squares;
  int count; /* the number that the sentence gives, if it gives one */
} OfEvidence;

typedef struct
{
  OfCauseKind kind;
  OfPosition position; /* before the two moves */
  double discs;        /* its share of the loss: from half to all of it */
  bool proven;         /* the test was made with perfect play to the end */
  OfColor side;        /* who gains by it: the opponent after the worse move, or else the mover */
  OfSquare square;     /* the one that it turns on, or OF_NO_SQUARE */
  OfEvidence worse;
  OfEvidence better;
} OfCause;

/* Two legal moves, and by how many discs the first is worse. */
typedef struct
{
  OfPosition position;
  OfScoring scoring;
  OfSquare worse;
  OfSquare better;
  double loss;
} OfDilemma;

enum
{
  OF_MAX_CAUSES = 3,
};

/* The greatest and plainest first, no two of one theme. Their shares may overlap. */
typedef struct
{
  int count;
  OfCause causes[OF_MAX_CAUSES];
  OfLine worse_line; /* every cause's evidence is the start of these two */
  OfLine better_line;
} OfCauses;

/* Searches for some tens of milliseconds, so keep it off the main thread. With a searcher of one
 * thread the answer is always the same. It empties the searcher's table for play. `stop` may be
 * NULL; once it is set, nothing is found. */
OfCauses of_causes_find (OfSearcher *searcher, const OfDilemma *dilemma, const atomic_bool *stop);
