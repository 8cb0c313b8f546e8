/* The players (WTHOR.JOU) and tournaments (WTHOR.TRN) that WTHOR games refer to by number. */

#pragma once

#include <glib.h>

typedef struct OfWthorNames OfWthorNames;

/* From the contents of the two files, either of which may be NULL. */
OfWthorNames *of_wthor_names_new (GBytes *players, GBytes *events, GError **error);

/* From WTH*.JOU and WTH*.TRN in `folder`, in any case. Having none is no error. */
OfWthorNames *of_wthor_names_load (const char *folder, GError **error);

void of_wthor_names_free (OfWthorNames *names);

/* UTF-8, or NULL for a number that the files do not have. */
const char *of_wthor_names_get_player (const OfWthorNames *names, guint number);
const char *of_wthor_names_get_event (const OfWthorNames *names, guint number);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OfWthorNames, of_wthor_names_free)
