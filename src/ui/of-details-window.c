#include "of-details-window.h"

#include "of-study-phrases.h"

#include <glib/gi18n.h>

static void
on_edited (GtkEditable *row, OfStudy *study)
{
  g_autofree char *text = g_strdup (gtk_editable_get_text (row));

  of_study_set_detail (study, GPOINTER_TO_INT (g_object_get_data (G_OBJECT (row), "detail")),
                       g_strstrip (text));
}

static void
add_row (AdwPreferencesGroup *group, OfStudy *study, OfDetail detail, const char *title)
{
  const char *value = of_game_get_detail (of_study_get_game (study), detail);
  GtkWidget *row =
      g_object_new (ADW_TYPE_ENTRY_ROW, "title", title, "text", value != NULL ? value : "", NULL);

  g_object_set_data (G_OBJECT (row), "detail", GINT_TO_POINTER (detail));
  g_signal_connect_object (row, "changed", G_CALLBACK (on_edited), study, 0);
  adw_preferences_group_add (group, row);
}

GtkWindow *
of_details_window_new (GtkWindow *parent, OfStudy *study)
{
  AdwPreferencesWindow *window =
      g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", _ ("Game Details"), "transient-for",
                    parent, "destroy-with-parent", TRUE, "search-enabled", FALSE, "default-width",
                    440, "default-height", 660, NULL);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  g_autofree char *facts = of_phrase_game_facts (of_study_get_game (study));
  g_autofree char *markup = g_markup_escape_text (facts, -1);
  AdwPreferencesGroup *players =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "description", markup, NULL);
  AdwPreferencesGroup *occasion = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());

  add_row (players, study, OF_DETAIL_BLACK, _ ("Black"));
  add_row (players, study, OF_DETAIL_BLACK_RATING, _ ("Black’s Rating"));
  add_row (players, study, OF_DETAIL_WHITE, _ ("White"));
  add_row (players, study, OF_DETAIL_WHITE_RATING, _ ("White’s Rating"));
  add_row (occasion, study, OF_DETAIL_EVENT, _ ("Event"));
  add_row (occasion, study, OF_DETAIL_ROUND, _ ("Round"));
  add_row (occasion, study, OF_DETAIL_PLACE, _ ("Place"));
  add_row (occasion, study, OF_DETAIL_DATE, _ ("Date (Year-Month-Day)"));
  adw_preferences_page_add (page, players);
  adw_preferences_page_add (page, occasion);
  adw_preferences_window_add (window, page);
  return GTK_WINDOW (window);
}
