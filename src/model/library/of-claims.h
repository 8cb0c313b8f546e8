/* Games that were played elsewhere and are the player's own: those that they mark, and those that
 * bear one of the names in the key "my-names". Each is copied to My Games, where it outlasts its
 * collection. A copy that was deleted or taken back is not made again unless the game is marked.
 *
 * Property:
 *   revision  Goes up when games may have come or gone, and their mistakes with them.
 *
 * Signals:
 *   marked (OfGame *game, int color)   The color is -1 for one that is taken back.
 *   names-matched (int added, int dropped)   So many games, after the names have changed.
 */

#pragma once

#include "of-library.h"

#define OF_TYPE_CLAIMS (of_claims_get_type ())
G_DECLARE_FINAL_TYPE (OfClaims, of_claims, OF, CLAIMS, GObject)

extern const OfEntryKind of_claim_entry;

OfClaims *of_claims_new (OfJournal *journal, OfLibrary *library, GSettings *settings);

/* The player had `color` in `game`, which has moves. */
void of_claims_mark (OfClaims *self, const OfGame *game, OfColor color);
void of_claims_take_back (OfClaims *self, const OfGame *game);

void of_claims_add_name (OfClaims *self, const char *name);

/* Whether exactly one side has one of the player's names, whatever its case, its accents and the
 * order of its words. */
gboolean of_claims_find_side (OfClaims *self, const OfGame *game, OfColor *color);

/* Looks through the imported games and the studies. It does so by itself when they or the names
 * change in this program. */
void of_claims_gather (OfClaims *self);
