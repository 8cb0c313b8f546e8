/* A study and all that can borrow its board: the tutor, the position editor and a drill. Whichever
 * has the board is the guest, and any change to the study gives the board back to it.
 *
 * Properties, all boolean:
 *   studying, drilling  The mode is that one.
 *   showing             The board has something other than the study's own position.
 *   visiting            There is a study to go home to.
 * and, only while it is studying:
 *   can-review, reviewing, reviewed, in-variation, has-move, has-next, has-alternative, can-play-on
 */

#pragma once

#include "of-drill.h"
#include "of-editor.h"
#include "of-tutor.h"

#define OF_TYPE_DESK (of_desk_get_type ())
G_DECLARE_FINAL_TYPE (OfDesk, of_desk, OF, DESK, OfActivity)

typedef enum
{
  OF_DESK_STUDYING, /* also while the tutor explains */
  OF_DESK_RETRYING,
  OF_DESK_EDITING,
  OF_DESK_DRILLING,
} OfDeskMode;

OfDesk *of_desk_new (OfWorker *worker, OfLibrary *library, OfRepertoire *repertoire,
                     OfStudy *study);

OfStudy *of_desk_get_study (OfDesk *self);
OfTutor *of_desk_get_tutor (OfDesk *self);
OfEditor *of_desk_get_editor (OfDesk *self);

/* NULL unless it is drilling. */
OfDrill *of_desk_get_drill (OfDesk *self);

OfDeskMode of_desk_get_mode (OfDesk *self);
gboolean of_desk_is_showing (OfDesk *self);

/* Gives the board back to the study. */
void of_desk_stop (OfDesk *self);

/* As of_study_go_to(), unless that would throw away a position that is being set up. */
void of_desk_go_to (OfDesk *self, OfNode *node);

void of_desk_edit (OfDesk *self);

/* Replaces the study with the editor's position, or says why not. */
void of_desk_finish_editing (OfDesk *self);

/* `opening` is NULL for the study's own lines. */
void of_desk_drill (OfDesk *self, const OfOpening *opening, OfColor you);

/* Starts a drill that was made elsewhere. */
void of_desk_start_drill (OfDesk *self, OfDrill *drill);

/* Opens one of the library's games at the position on show. The study that it replaces can be gone
 * home to, after any number of visits, until another is opened in some other way. */
void of_desk_visit (OfDesk *self, OfGameId id);

/* Like a visit, it fails if the study cannot make way. */
gboolean of_desk_go_home (OfDesk *self);

/* What the review found, in a sentence or two. NULL until it is over, and any story is ready. */
char *of_desk_describe_review (OfDesk *self);

/* Why there is no review to start or to read, or no turning point to go to. */
char *of_desk_excuse_review (OfDesk *self);
