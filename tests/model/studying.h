/* Ways to drive a study from a test. */

#pragma once

#include "of-study.h"

/* With a quick review. */
OfStudy *study_after (const char *moves);

/* Activates each square in moves such as "f5d6". */
void study_moves (OfStudy *study, const char *moves);

void review_study (OfStudy *study);

/* Checks the moves that lead to `node`. */
void assert_line (const OfNode *node, const char *moves);
