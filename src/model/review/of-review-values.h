/* Keeps a review and OfValues of one mind, so that a position has one value on screen. */

#pragma once

#include "of-review.h"
#include "of-values.h"

/* Enters the answers that a review came with. */
void of_review_offer_values (const OfReview *review, OfValues *values);

/* Gives the moves played and their rivals the values that are known, but never an estimate in place
 * of a proof. Returns whether anything changed. */
gboolean of_review_take_values (OfReview *review, OfValues *values);

/* of_note_title() for the value after `ply` plies, if that is a book's; or NULL. */
const char *of_review_find_source (const OfReview *review, int ply, OfValues *values);
