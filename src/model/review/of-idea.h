/* The first step of a hint. */

#pragma once

#include "of-cause.h"
#include "of-worker.h"

/* Something true of the legal `move` and of half the moves at most, in a translated sentence that
 * names no square. If nothing sets the move apart, it is advice on how to look. */
const char *of_idea_behind (OfBoard board, OfSquare move);

/* The idea of `kind` if that leads to the move, or else as above; but never `told`, which may be
 * NULL. */
const char *of_idea_for_cause (OfCauseKind kind, OfBoard board, OfSquare move, const char *told);

/* `idea` names no square. */
typedef void (*OfHintFunc) (OfSquare move, const char *idea, const GError *error,
                            gpointer user_data);

/* Recalls or searches for the best move, which must not be a pass, and the idea behind it: the
 * cause that sets it above the most tempting mistake, or else of_idea_behind(). */
OfJob *of_hint_start (OfWorker *worker, const OfSearchRequest *request, OfHintFunc done,
                      gpointer user_data);
