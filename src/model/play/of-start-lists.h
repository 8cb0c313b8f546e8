/* The lists of starts that the player has imported.
 *
 * Property:
 *   lists (read-only)  Notified when one comes or goes.
 */

#pragma once

#include "of-game.h"
#include "of-journal.h"

#define OF_TYPE_START_LISTS (of_start_lists_get_type ())
G_DECLARE_FINAL_TYPE (OfStartLists, of_start_lists, OF, START_LISTS, GObject)

extern const OfEntryKind of_start_list_entry;

/* Never changes. */
typedef struct
{
  char *digest; /* what the key "start-list" knows it by */
  char *name;
  char *starts; /* see of-starts.h */
} OfStartList;

OfStartList *of_start_list_ref (OfStartList *list);
void of_start_list_unref (OfStartList *list);

/* Names the list after the file. */
void of_start_list_load_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                               gpointer user_data);

/* `remarks` is as for of_starts_read(), or NULL once it is cancelled. */
OfStartList *of_start_list_load_finish (GAsyncResult *result, GStrv *remarks, GError **error);

/* Empty until the lists have been read. */
OfStartLists *of_start_lists_new (OfJournal *journal);

void of_start_lists_reload (OfStartLists *self);

/* Of OfStartList, by name. */
const GPtrArray *of_start_lists_get_all (OfStartLists *self);

/* Takes the place of one with the same starts. */
void of_start_lists_add (OfStartLists *self, OfStartList *list);
void of_start_lists_remove (OfStartLists *self, OfStartList *list);

/* The start that `seed` picks from the list with that digest. NULL if there is none. */
OfGame *of_start_lists_draw (OfStartLists *self, const char *digest, guint64 seed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OfStartList, of_start_list_unref)
