/* Everything that lasts as long as the program: the worker, the stores and the long-lived models,
 * connected so that they save with no window open. The application has one, and a test its own.
 *
 * Signal:
 *   failed (const char *message)  Something that ran in the background could not be done.
 */

#pragma once

#include "of-claims.h"
#include "of-daily.h"
#include "of-dossier.h"
#include "of-play-session.h"
#include "of-repertoire.h"
#include "of-settings-store.h"
#include "of-sheet-store.h"
#include "of-study-store.h"
#include "of-trainer.h"
#include "of-user-book.h"

#define OF_TYPE_CONTEXT (of_context_get_type ())
G_DECLARE_FINAL_TYPE (OfContext, of_context, OF, CONTEXT, GObject)

/* On the user's data folder and settings. The session has no game until it resumes. */
OfContext *of_context_new (void);

/* Stores everything and lets go of the files, whoever still holds a reference. */
void of_context_close (OfContext *self);

GSettings *of_context_get_settings (OfContext *self);
OfSettingsStore *of_context_get_settings_store (OfContext *self);
OfWorker *of_context_get_worker (OfContext *self);
OfJournal *of_context_get_journal (OfContext *self);
OfLibrary *of_context_get_library (OfContext *self);
OfUserBook *of_context_get_book (OfContext *self);
OfPlaySession *of_context_get_session (OfContext *self);
OfClaims *of_context_get_claims (OfContext *self);
OfTrainer *of_context_get_trainer (OfContext *self);
OfRepertoire *of_context_get_repertoire (OfContext *self);

/* These are taken up when they are first asked for. */
OfDaily *of_context_get_daily (OfContext *self);
OfSheetEntry *of_context_get_sheet (OfContext *self);
OfStudy *of_context_get_study (OfContext *self);
OfStudyStore *of_context_get_study_store (OfContext *self);

/* Makes every model that holds stored data read it again, as after a restore. */
void of_context_reload (OfContext *self);

/* Made when it is first asked for. */
OfDossier *of_context_get_dossier (OfContext *self);

/* Starts a game in which the computer makes the choices of the dossier's player, with their colour,
 * and `level` plays where they have none. It is left out of the tally. */
void of_context_play_against_dossier (OfContext *self, const OfLevel *level);

/* Why the stored study could not be taken up, or NULL. */
const GError *of_context_get_study_error (OfContext *self);

/* Reviews the recent games that have no review now, rather than some time after a game. */
void of_context_catch_up (OfContext *self);

/* Whether closing would lose nothing, after one more try at storing whatever it would lose. */
gboolean of_context_secure (OfContext *self);
