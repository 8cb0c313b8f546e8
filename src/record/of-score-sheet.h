/* A game as someone wrote it down, which need not be legal: the squares that bear each move number.
 * A plain value. Passes have no number, and so no place here. */

#pragma once

#include "of-game.h"

enum
{
  OF_SHEET_NUMBERS = 99,
};

typedef struct
{
  OfPosition start;
  int length;
  OfSquareSet moves[OF_SHEET_NUMBERS]; /* from move 1; none if it is blank or cannot be read */
} OfScoreSheet;

/* The moves that lead to `node`. */
OfScoreSheet of_score_sheet_from_line (const OfNode *node);

/* OF_NO_SQUARE leaves a blank. Ignores a pass, and whatever comes after the last number. */
void of_score_sheet_append (OfScoreSheet *sheet, OfSquare move);

/* Flips the moves from left to right, and not the start. */
void of_score_sheet_mirror (OfScoreSheet *sheet);

/* "23", "23/41" or "". */
char *of_score_sheet_get_numbers (const OfScoreSheet *sheet, OfSquare square);

/* Makes the numbers in `text` the only ones on `square`. */
void of_score_sheet_set_numbers (OfScoreSheet *sheet, OfSquare square, const char *text);

/* Plays the first `most` moves, or as many as can be played, and any pass that is then forced.
 * Returns how many that was. */
int of_score_sheet_play (const OfScoreSheet *sheet, int most, OfPosition *end);

/* A copy of `base`, which has the same start, whose main line is as much of the sheet as can be
 * played. It has the notes and variations of `written`, as in OfProblem, or for NULL its own. */
OfGame *of_score_sheet_to_game (const OfScoreSheet *sheet, const OfGame *base,
                                const OfNode *written);

/* Whether a game that ends at `end` can have the `stated` result, under either scoring rule. Unless
 * it is said to have ended in some other way, it must be played out. */
gboolean of_result_fits (OfResult stated, OfPosition end);
