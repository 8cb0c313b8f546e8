/* Puts every game that ends, or is replaced while under way, into the library, and reviews the
 * recent ones that were played against the computer, whose mistakes go to the trainer. */

#pragma once

#include "of-library.h"
#include "of-play-session.h"

#define OF_TYPE_KEEPER (of_keeper_get_type ())
G_DECLARE_FINAL_TYPE (OfKeeper, of_keeper, OF, KEEPER, GObject)

OfKeeper *of_keeper_dup_default (void);

/* Call it before `session` has a game. The session keeps the keeper alive. */
void of_keeper_watch (OfPlaySession *session);

/* For a game that is played outside a session, and is left out of the player's progress. */
void of_keeper_keep (OfPlay *play);

/* Reviews the recent games that have no review, one after another. This also starts by itself some
 * time after a game, by when a review that the player asked for has been saved. */
void of_keeper_catch_up (OfKeeper *self);
