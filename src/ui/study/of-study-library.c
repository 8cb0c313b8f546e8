#include "of-study-library.h"

#include "of-announcer.h"
#include "of-dialogs.h"
#include "of-library.h"
#include "of-opening.h"
#include "of-study-phrases.h"
#include "of-toast.h"

#include <glib/gi18n.h>

#define LINK_KEY "of-study-library"
#define UNDO_ACTION "study.undo-replacing"

typedef struct
{
  OfStudyPage *page;
  OfLibrary *library;
  GCancellable *cancellable;

  /* While the name is being asked for. */
  GArray *taken; /* of OfSavedStudy */
  AdwMessageDialog *dialog;
  GtkEditable *entry;
} Link;

static void
free_link (gpointer data)
{
  Link *link = data;

  of_cancellable_drop (&link->cancellable);
  g_object_unref (link->library);
  g_clear_pointer (&link->taken, g_array_unref);
  g_free (link);
}

static char *
dup_name (Link *link)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (link->entry)));
}

/* The identity of the study of that name, or 0. After a restore there may be two, and then its own
 * is meant. */
static guint64
find_study (Link *link, const char *name)
{
  guint64 own = of_study_get_state (of_study_page_get_study (link->page)).identity;
  guint64 found = 0;

  for (guint i = 0; i < link->taken->len && (found == 0 || found != own); i++)
    if (g_strcmp0 (g_array_index (link->taken, OfSavedStudy, i).title, name) == 0)
      found = g_array_index (link->taken, OfSavedStudy, i).identity;
  return found;
}

static char *
propose_name (Link *link)
{
  const OfGame *game = of_study_get_game (of_study_page_get_study (link->page));
  const OfOpening *opening = of_opening_for_node (of_game_get_end (game));
  guint64 identity = of_study_get_state (of_study_page_get_study (link->page)).identity;
  const char *title = of_game_get_detail (game, OF_DETAIL_TITLE);
  g_autofree char *stem =
      title != NULL ? g_strdup (title)
      : of_game_get_detail (game, OF_DETAIL_BLACK) != NULL
          ? of_phrase_game_title (game)
          : g_strdup (opening != NULL ? of_opening_title (opening) : _ ("Study"));

  for (guint i = 0; i < link->taken->len; i++)
    if (g_array_index (link->taken, OfSavedStudy, i).identity == identity)
      return g_strdup (g_array_index (link->taken, OfSavedStudy, i).title);

  char *name = g_strdup (stem);

  for (int number = 2; find_study (link, name) != 0; number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s %d", stem, number);
    }
  return name;
}

static void
on_name_changed (Link *link)
{
  g_autofree char *name = dup_name (link);

  adw_message_dialog_set_response_enabled (link->dialog, "accept", *name != '\0');
  adw_message_dialog_set_response_label (
      link->dialog, "accept", find_study (link, name) != 0 ? _ ("_Replace") : _ ("_Save"));
}

static OfStudyStore *
store_of (gpointer page)
{
  return of_context_get_study_store (of_page_get_context (page));
}

static void
on_confirmed (Link *link)
{
  GtkWidget *page = GTK_WIDGET (link->page);
  g_autofree char *name = dup_name (link);
  g_autofree char *notice = g_strdup_printf (_ ("Saved to the library, replacing “%s”"), name);
  guint64 replaced = find_study (link, name);
  g_autoptr (GError) error = NULL;

  of_toast_withdraw_undo (page, UNDO_ACTION);
  if (!of_study_store_save_as (store_of (page), name, replaced, &error))
    of_alert_show (page, _ ("Could Not Save the Study"), error->message);
  else if (replaced != 0)
    of_toast_offer_undo (page, notice, UNDO_ACTION);
  else
    of_toast_show (page, _ ("Saved to the library"));
}

static void
undo_replacing (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  of_study_store_undo_replacing (store_of (page));
  of_announce (page, _ ("Restored"));
}

static void
ask_for_name (const OfOverview *overview, const GError *error, gpointer data)
{
  Link *link = data;
  g_autofree char *name = NULL;

  g_clear_pointer (&link->taken, g_array_unref);
  link->taken = g_array_ref (overview->studies);
  name = propose_name (link);
  link->entry = g_object_new (GTK_TYPE_ENTRY, "text", name, "activates-default", TRUE, NULL);
  link->dialog = of_question_new (GTK_WIDGET (link->page), _ ("Save to Library"),
                                  _ ("You will find it in Games, under Studies."));
  of_question_add_field (link->dialog, GTK_WIDGET (link->entry), _ ("Name"), _ ("_Save"));
  g_signal_connect_swapped (link->entry, "changed", G_CALLBACK (on_name_changed), link);
  g_signal_connect_swapped (link->dialog, "response::accept", G_CALLBACK (on_confirmed), link);
  on_name_changed (link);
  gtk_window_present (GTK_WINDOW (link->dialog));
  gtk_widget_grab_focus (GTK_WIDGET (link->entry));
}

static void
save_to_library (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  Link *link = g_object_get_data (page, LINK_KEY);

  of_library_survey (link->library, of_cancellable_renew (&link->cancellable), ask_for_name, link);
}

void
of_study_library_set_up (OfStudyPage *page)
{
  static const GActionEntry entries[] = { { "save-to-library", save_to_library },
                                          { "undo-replacing", undo_replacing } };
  Link link = { page,
                g_object_ref (of_context_get_library (of_page_get_context (OF_PAGE (page)))) };

  g_object_set_data_full (G_OBJECT (page), LINK_KEY, g_memdup2 (&link, sizeof link), free_link);
  g_action_map_add_action_entries (of_page_get_actions (OF_PAGE (page)), entries,
                                   G_N_ELEMENTS (entries), page);
}
