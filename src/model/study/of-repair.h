/* Finds the legal games that a faulty score sheet may stand for. docs/dev/score-sheets.md has the
 * method and its measurements. Any thread may search. */

#pragma once

#include "of-score-sheet.h"
#include "of-searcher.h"

enum
{
  OF_REPAIR_SLIPS = 2,
  OF_REPAIR_BLANKS = 4, /* if nothing else is wrong */
  OF_REPAIR_OFFERS = 20,
};

typedef enum
{
  OF_SLIP_WRONG,     /* `written` stands for `played` */
  OF_SLIP_BLANK,     /* the number has no square, or none that can be read */
  OF_SLIP_MISSING,   /* `played` was left out, so the later numbers are too low */
  OF_SLIP_EXTRA,     /* `written` was not played; OF_NO_SQUARE for a number that was skipped */
  OF_SLIP_EXCHANGED, /* with move `other` */
} OfSlipKind;

typedef struct
{
  OfSlipKind kind;
  int number; /* on the sheet, from 1 */
  OfSquare written;
  OfSquare played;
  int other;
} OfSlip;

typedef struct
{
  OfScoreSheet sheet; /* legal throughout */
  OfPosition end;
  gboolean fits;     /* of_result_fits() */
  gboolean mirrored; /* the sheet had the mirrored start; the slips are those of its mirror image */
  OfSlip slips[OF_REPAIR_BLANKS];
  int slip_count;
  double surprise; /* minus the logarithm of its likelihood, plus a constant */
} OfCandidate;

typedef struct
{
  OfCandidate candidates[OF_REPAIR_OFFERS]; /* the likeliest first */
  int count;
  int found; /* those that are not offered too */
} OfRepair;

/* A sheet that is legal is among its own candidates, with no slip. `stop` may be NULL. */
void of_repair_search (OfRepair *repair, const OfScoreSheet *sheet, OfResult stated,
                       OfSearcher *searcher, const atomic_bool *stop);

/* The first move, counted from 0, that is not the same in all the candidates; -1 if there is none.
 * `squares` gets those whose number is not. */
int of_repair_compare (const OfRepair *repair, OfSquareSet *squares);

/* The squares that its slips are about. */
OfSquareSet of_candidate_get_squares (const OfCandidate *candidate);

/* "wrong", "blank", "missing", "extra" or "exchanged". */
const char *of_slip_kind_name (OfSlipKind kind);

/* "Move 23 is c4, not c5." */
char *of_candidate_describe (const OfCandidate *candidate);

/* "Ends 34–30, as stated." */
char *of_candidate_describe_end (const OfCandidate *candidate, OfResult stated);

/* How many there are and where they part, or that there are none. */
char *of_repair_describe (const OfRepair *repair);
