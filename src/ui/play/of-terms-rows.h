/* The rows of New Game that belong to a pair of players: their match, handicap and clock.
 *
 * Property:
 *   even  No handicap is chosen.
 */

#pragma once

#include "of-pair.h"
#include "of-phrases.h"

#include <adwaita.h>

#define OF_TYPE_TERMS_ROWS (of_terms_rows_get_type ())
G_DECLARE_FINAL_TYPE (OfTermsRows, of_terms_rows, OF, TERMS_ROWS, GtkBox)

/* `people` is NULL against the computer. While only their names change, what the user has chosen
 * stays, and a pair that is not `known` keeps the match and the first clock that are on show. */
void of_terms_rows_show (OfTermsRows *self, const OfPlayers *people, OfTerms terms, gboolean known);

OfTerms of_terms_rows_get (OfTermsRows *self);

/* For "clock", turns that on and returns its minutes; otherwise the control for the handicap. */
GtkWidget *of_terms_rows_open (OfTermsRows *self, const char *part);
