#include "of-game-browser.h"

#include "of-announcer.h"
#include "of-filter-form.h"
#include "of-game-list-view.h"
#include "of-library-phrases.h"
#include "of-player-links.h"

struct _OfGameBrowser
{
  GtkBox parent_instance;

  GtkWidget *search_bar;
  GtkEditable *search;
  GtkToggleButton *filter_button;
  OfFilterForm *filter;
  GtkBox *players;
  GtkStack *states;
  OfGameListView *list;
  AdwStatusPage *trouble;

  OfLibrary *library;
  OfShelves shelf;
  gint64 collection;
  gboolean new_question; /* rather than the same one of a library that has changed */
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (OfGameBrowser, of_game_browser, GTK_TYPE_BOX)

static guint changed_signal;

GArray *
of_game_browser_get_games (OfGameBrowser *self)
{
  return of_game_list_get_games (of_game_list_view_get_list (self->list));
}

static gboolean
is_searching (OfGameBrowser *self)
{
  return *gtk_editable_get_text (self->search) != '\0' ||
         gtk_toggle_button_get_active (self->filter_button);
}

static const char *
choose_state (OfGameBrowser *self, guint count, const GError *error)
{
  if (error != NULL)
    return "trouble";
  if (count > 0)
    return "games";
  if (self->shelf == OF_SHELF_IMPORTED && self->collection == 0)
    return "no-collections";
  if (is_searching (self) || self->shelf == OF_SHELF_IMPORTED)
    return "no-match";
  return self->shelf == OF_SHELF_MINE ? "no-games" : "no-studies";
}

static void
on_found (const OfFindings *findings, const GError *error, gpointer browser)
{
  OfGameBrowser *self = browser;
  guint count = findings->games->len;
  const char *state = choose_state (self, count, error);
  g_autofree char *message = error != NULL ? g_markup_escape_text (error->message, -1) : NULL;
  g_autofree char *spoken = of_phrase_game_count (count);

  of_game_list_set_games (of_game_list_view_get_list (self->list), findings->games);
  of_player_links_show (self->players, findings);
  adw_status_page_set_description (self->trouble, message);
  gtk_stack_set_visible_child_name (self->states, state);
  gtk_widget_set_visible (self->search_bar, count > 0 || g_str_equal (state, "no-match"));
  if (self->new_question)
    of_game_list_view_scroll_to_top (self->list);
  if (self->new_question && is_searching (self) && gtk_widget_get_mapped (GTK_WIDGET (self)))
    of_announce (GTK_WIDGET (self), spoken);
  self->new_question = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

static void
ask (OfGameBrowser *self)
{
  OfQuery query = { self->shelf, self->collection, gtk_editable_get_text (self->search) };

  if (gtk_toggle_button_get_active (self->filter_button))
    of_filter_form_apply (self->filter, &query);
  of_library_find (self->library, &query, of_cancellable_renew (&self->cancellable), on_found,
                   self);
}

static void
refresh (OfGameBrowser *self)
{
  self->new_question = TRUE;
  if (self->shelf != 0)
    ask (self);
}

void
of_game_browser_show (OfGameBrowser *self, OfShelves shelf, gint64 collection)
{
  self->new_question |= shelf != self->shelf || collection != self->collection;
  self->shelf = shelf;
  self->collection = collection;
  ask (self);
}

gboolean
of_game_browser_focus_search (OfGameBrowser *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self->search)))
    gtk_widget_grab_focus (GTK_WIDGET (self->search));
  return gtk_widget_get_visible (self->search_bar);
}

static void
on_search_activated (OfGameBrowser *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->list));
}

static void
on_search_stopped (OfGameBrowser *self)
{
  gtk_editable_set_text (self->search, "");
}

static void
on_game_activated (OfGameBrowser *self, OfGameId id)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "games.open-game", "x", id);
}

static void
of_game_browser_dispose (GObject *object)
{
  OfGameBrowser *self = OF_GAME_BROWSER (object);

  self->shelf = 0;
  of_cancellable_drop (&self->cancellable);
  g_clear_object (&self->library);
  G_OBJECT_CLASS (of_game_browser_parent_class)->dispose (object);
}

static void
of_game_browser_class_init (OfGameBrowserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = of_game_browser_dispose;
  changed_signal = g_signal_new ("changed", OF_TYPE_GAME_BROWSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  g_type_ensure (OF_TYPE_FILTER_FORM);
  g_type_ensure (OF_TYPE_GAME_LIST_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/outflank/Outflank/of-game-browser.ui");
  gtk_widget_class_bind_template_child (widget_class, OfGameBrowser, search_bar);
  gtk_widget_class_bind_template_child (widget_class, OfGameBrowser, search);
  gtk_widget_class_bind_template_child (widget_class, OfGameBrowser, filter_button);
  gtk_widget_class_bind_template_child (widget_class, OfGameBrowser, filter);
  gtk_widget_class_bind_template_child (widget_class, OfGameBrowser, players);
  gtk_widget_class_bind_template_child (widget_class, OfGameBrowser, states);
  gtk_widget_class_bind_template_child (widget_class, OfGameBrowser, list);
  gtk_widget_class_bind_template_child (widget_class, OfGameBrowser, trouble);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
  gtk_widget_class_bind_template_callback (widget_class, on_game_activated);
}

static void
of_game_browser_init (OfGameBrowser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  of_game_list_view_set_roomy (self->list);
}

void
of_game_browser_set_library (OfGameBrowser *self, OfLibrary *library)
{
  self->library = g_object_ref (library);
  of_game_list_view_set_library (self->list, library);
}
