/* The fields that narrow a query.
 *
 * Signal:
 *   changed ()
 */

#pragma once

#include "of-opening.h"
#include "of-query.h"

#include <adwaita.h>

#define OF_TYPE_FILTER_FORM (of_filter_form_get_type ())
G_DECLARE_FINAL_TYPE (OfFilterForm, of_filter_form, OF, FILTER_FORM, GtkGrid)

/* Leaves the player and the years, and adds a choice of the player's own games. */
void of_filter_form_set_for_explorer (OfFilterForm *self);

/* The text that it puts in `query` lasts until the next change. */
void of_filter_form_apply (OfFilterForm *self, OfQuery *query);

/* A drop-down of `first`, unless that is NULL, and then the openings by name. */
void of_drop_down_fill_with_openings (GtkDropDown *drop_down, const char *first);

/* NULL for the first item. */
const OfOpening *of_drop_down_get_opening (GtkDropDown *drop_down);
void of_drop_down_set_opening (GtkDropDown *drop_down, const OfOpening *opening);
