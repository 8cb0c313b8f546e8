/* The moves of one line through a game, in a column for each colour. It is one Tab stop, in which
 * the arrows, Home and End step through the line.
 *
 * Signal:
 *   node-chosen (OfNode *node)  Someone wants to see that position. The list waits to be told.
 */

#pragma once

#include "of-review.h"
#include "of-values.h"

#include <adwaita.h>

#define OF_TYPE_MOVE_LIST (of_move_list_get_type ())
G_DECLARE_FINAL_TYPE (OfMoveList, of_move_list, OF, MOVE_LIST, AdwBin)

/* Lists the moves that lead to `current` and its main continuation, each with its
 * alternatives below it. Call it again whenever that
 * line changes, because the list keeps pointers to its nodes. */
void of_move_list_show (OfMoveList *self, OfNode *current);

/* Marks the mistakes that `review`, or NULL, knows of, from the next of_move_list_show(). */
void of_move_list_set_review (OfMoveList *self, OfReview *review);

/* Gives the moves of variations the values that `values`, or NULL, has for them, from the next
 * of_move_list_show() on. */
void of_move_list_set_values (OfMoveList *self, OfValues *values, OfScoring scoring);

/* Adds go-back, go-forward, go-to-start and go-to-end, which emit node-chosen. */
void of_move_list_add_actions (OfMoveList *self, GActionMap *actions);
