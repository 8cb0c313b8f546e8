#include "of-explorer.h"

#include "of-announcer.h"
#include "of-book-bar.h"
#include "of-day.h"
#include "of-filter-form.h"
#include "of-game-list-view.h"
#include "of-library-phrases.h"
#include "of-move-table.h"
#include "of-player-links.h"
#include "of-toast.h"
#include "of-widgets.h"

#include <glib/gi18n.h>

#define SEARCH_SECONDS 0.5

struct _OfExplorer
{
  GtkBox parent_instance;

  GtkLabel *opening;
  GtkLabel *count;
  GtkButton *drill_button;
  GtkMenuButton *book_button;
  GtkToggleButton *filter_button;
  OfFilterForm *filter;
  GtkBox *players;
  GtkStack *states;
  OfBookBar *book_bar;
  OfMoveTable *table;
  OfGameListView *games;
  AdwStatusPage *none;
  GtkWidget *import_button;

  OfLibrary *library;
  OfUserBook *book;
  OfRepertoire *repertoire;
  OfStudy *study;
  OfAnalysis *analysis;
  OfAnalysis *glimpse; /* in its place, while it is off */
  GCancellable *cancellable;
  GCancellable *book_reading;
  OfWantedColor color;  /* of the player in the filter, if there is one */
  gboolean wants_focus; /* once there are rows */

  OfPosition position; /* that the games are about */
  OfContinuation played[OF_SQUARE_COUNT];
  int played_count;
};

G_DEFINE_FINAL_TYPE (OfExplorer, of_explorer, GTK_TYPE_BOX)

static guint activated_signal;

static gboolean
is_current (OfExplorer *self)
{
  return of_position_equal (self->position, of_study_get_node (self->study)->position);
}

static void
show_values (OfExplorer *self)
{
  const OfRanking *ranking = of_analysis_get_ranking (self->analysis);

  if (ranking == NULL ||
      !of_position_equal (of_analysis_get_position (self->analysis), self->position))
    ranking = of_analysis_get_ranking (self->glimpse);
  if (ranking != NULL && of_move_table_is_about (self->table, self->position))
    of_move_table_set_values (self->table, ranking);
}

static void
on_glimpse_changed (OfExplorer *self)
{
  if (of_analysis_get_error (self->glimpse) != NULL)
    of_toast_show (GTK_WIDGET (self), of_analysis_get_error (self->glimpse)->message);
  show_values (self);
}

static void
show_emptiness (OfExplorer *self, const GError *error)
{
  gboolean filtered = gtk_toggle_button_get_active (self->filter_button);
  gboolean no_library = !filtered && of_position_equal (self->position, of_position_start ());
  const char *reason = _ ("No game in the library reached this position");
  g_autofree char *markup = NULL;

  if (error != NULL)
    reason = error->message;
  else if (no_library)
    reason = _ ("Import tournament games to see how people play each position");
  else if (filtered)
    reason = _ ("No game that fits the filter reached this position");
  markup = g_markup_escape_text (reason, -1);
  adw_status_page_set_description (self->none, markup);
  gtk_widget_set_visible (self->import_button, no_library && error == NULL);
}

static void
focus_first (OfExplorer *self)
{
  gboolean has_rows = of_move_table_focus_first (self->table);
  gboolean invites = gtk_widget_get_mapped (self->import_button);
  gboolean has_games = g_str_equal (gtk_stack_get_visible_child_name (self->states), "games");

  if (!has_rows)
    gtk_widget_grab_focus (invites ? self->import_button : GTK_WIDGET (self->filter_button));
  if (invites || !has_rows)
    of_announce (GTK_WIDGET (self), has_games ? gtk_label_get_text (self->count)
                                              : adw_status_page_get_description (self->none));
}

static void
on_book_read (const OfBookMoves *book, gpointer explorer)
{
  OfExplorer *self = explorer;
  gboolean had_focus = of_move_table_get_focused_move (self->table) != OF_NO_SQUARE;

  if (!is_current (self))
    return;

  GArray *rows = of_move_rows_new (of_study_get_node (self->study), self->played,
                                   self->played_count, book, self->repertoire);

  of_move_table_show (self->table, self->position, rows);
  of_analysis_set_active (self->glimpse, rows->len > 0 && of_analysis_get_state (self->analysis) ==
                                                              OF_ANALYSIS_OFF);
  show_values (self);
  if (self->wants_focus ||
      (had_focus && of_move_table_get_focused_move (self->table) == OF_NO_SQUARE))
    focus_first (self);
  self->wants_focus = FALSE;
}

static void
read_book (OfExplorer *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && is_current (self))
    of_user_book_look_up (self->book, self->position.board,
                          of_game_get_scoring (of_study_get_game (self->study)),
                          of_cancellable_renew (&self->book_reading), on_book_read, self);
}

static void
show_due (OfExplorer *self)
{
  int today = (int) of_day_today ();
  int due = of_repertoire_count (self->repertoire, OF_BLACK, today).due +
            of_repertoire_count (self->repertoire, OF_WHITE, today).due;
  /* Translators: a button, with the number of positions that are due. */
  g_autofree char *text = g_strdup_printf (_ ("Drill (%d)"), due);
  g_autofree char *label = g_strdup_printf (
      ngettext ("Drill: %d position is due", "Drill: %d positions are due", due), due);

  of_button_set_text (self->drill_button, due > 0 ? text : _ ("Drill"),
                      due > 0 ? label : _ ("Drill"));
  of_widget_set_tooltip (GTK_WIDGET (self->drill_button),
                         due > 0 ? label : _ ("Practice an Opening"));
}

static void
on_found (const OfFindings *findings, const GError *error, gpointer explorer)
{
  OfExplorer *self = explorer;
  const OfNode *node = of_study_get_node (self->study);
  const OfOpening *opening = of_opening_for_node (node);
  g_autofree char *count =
      self->color == OF_WANT_EITHER_COLOR
          ? of_phrase_game_count (findings->total.games)
          : of_phrase_game_count_as (findings->total.games,
                                     self->color == OF_WANT_BLACK ? OF_BLACK : OF_WHITE);

  of_analysis_set_active (self->glimpse, FALSE);
  of_analysis_set_position (self->glimpse, node->position,
                            of_game_get_scoring (of_study_get_game (self->study)));
  self->position = node->position;
  gtk_label_set_text (self->opening, opening != NULL ? of_opening_title (opening) : _ ("Openings"));
  gtk_label_set_text (self->count, count);
  of_player_links_show (self->players, findings);
  show_emptiness (self, error);
  gtk_stack_set_visible_child_name (self->states, findings->total.games > 0 ? "games" : "none");

  self->played_count = findings->continuation_count;
  memcpy (self->played, findings->continuations, sizeof self->played);
  read_book (self);

  of_game_list_set_games (of_game_list_view_get_list (self->games), findings->games);
  of_game_list_view_scroll_to_top (self->games);
  if (gtk_widget_get_state_flags (GTK_WIDGET (self->filter)) & GTK_STATE_FLAG_FOCUS_WITHIN)
    of_announce (GTK_WIDGET (self), count);
}

static void
refresh (OfExplorer *self)
{
  OfQuery query = { OF_SHELF_MINE | OF_SHELF_IMPORTED, .has_position = TRUE };

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  query.position = of_study_get_node (self->study)->position;
  if (gtk_toggle_button_get_active (self->filter_button))
    of_filter_form_apply (self->filter, &query);
  self->color = query.player != NULL && *query.player != '\0' ? query.color : OF_WANT_EITHER_COLOR;
  of_library_find (self->library, &query, of_cancellable_renew (&self->cancellable), on_found,
                   self);
}

static void
on_filter_toggled (OfExplorer *self)
{
  gboolean active = gtk_toggle_button_get_active (self->filter_button);

  refresh (self);
  gtk_widget_set_visible (GTK_WIDGET (self->filter), active);
  if (active)
    gtk_widget_grab_focus (GTK_WIDGET (self->filter));
}

static void
on_move_activated (OfExplorer *self, OfSquare move)
{
  if (is_current (self) && of_move_table_is_about (self->table, self->position))
    of_study_activate (self->study, move);
}

static void
on_game_activated (OfExplorer *self, OfGameId id)
{
  g_signal_emit (self, activated_signal, 0, id);
}

static gboolean
of_explorer_grab_focus (GtkWidget *widget)
{
  OfExplorer *self = OF_EXPLORER (widget);

  self->wants_focus = TRUE;
  refresh (self);
  return TRUE;
}

static void
of_explorer_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (of_explorer_parent_class)->map (widget);
  show_due (OF_EXPLORER (widget));
  refresh (OF_EXPLORER (widget));
}

static void
of_explorer_unmap (GtkWidget *widget)
{
  OfExplorer *self = OF_EXPLORER (widget);

  of_cancellable_drop (&self->cancellable);
  of_cancellable_drop (&self->book_reading);
  of_analysis_set_active (self->glimpse, FALSE);
  GTK_WIDGET_CLASS (of_explorer_parent_class)->unmap (widget);
}

static void
of_explorer_finalize (GObject *object)
{
  OfExplorer *self = OF_EXPLORER (object);

  g_object_unref (self->book);
  g_object_unref (self->repertoire);
  g_object_unref (self->library);
  g_object_unref (self->glimpse);
  g_object_unref (self->study);
  g_object_unref (self->analysis);
  G_OBJECT_CLASS (of_explorer_parent_class)->finalize (object);
}

static void
of_explorer_class_init (OfExplorerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = of_explorer_finalize;
  widget_class->map = of_explorer_map;
  widget_class->unmap = of_explorer_unmap;
  widget_class->focus = of_container_focus;
  widget_class->grab_focus = of_explorer_grab_focus;
  activated_signal = g_signal_new ("game-activated", OF_TYPE_EXPLORER, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT64);
  gtk_widget_class_set_css_name (widget_class, "explorer");

  g_type_ensure (OF_TYPE_BOOK_BAR);
  g_type_ensure (OF_TYPE_FILTER_FORM);
  g_type_ensure (OF_TYPE_MOVE_TABLE);
  g_type_ensure (OF_TYPE_GAME_LIST_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/outflank/Outflank/of-explorer.ui");
  gtk_widget_class_bind_template_child (widget_class, OfExplorer, opening);
  gtk_widget_class_bind_template_child (widget_class, OfExplorer, count);
  gtk_widget_class_bind_template_child (widget_class, OfExplorer, filter_button);
  gtk_widget_class_bind_template_child (widget_class, OfExplorer, filter);
  gtk_widget_class_bind_template_child (widget_class, OfExplorer, players);
  gtk_widget_class_bind_template_child (widget_class, OfExplorer, states);
  gtk_widget_class_bind_template_child (widget_class, OfExplorer, table);
  gtk_widget_class_bind_template_child (widget_class, OfExplorer, book_bar);
  gtk_widget_class_bind_template_child (widget_class, OfExplorer, book_button);
  gtk_widget_class_bind_template_child (widget_class, OfExplorer, drill_button);
  gtk_widget_class_bind_template_child (widget_class, OfExplorer, games);
  gtk_widget_class_bind_template_child (widget_class, OfExplorer, none);
  gtk_widget_class_bind_template_child (widget_class, OfExplorer, import_button);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_filter_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_move_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_game_activated);
}

static void
of_explorer_init (OfExplorer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  of_menu_button_give_focus_back (self->book_button, GTK_WIDGET (self));
  of_filter_form_set_for_explorer (self->filter);
}

OfExplorer *
of_explorer_new (OfContext *context, OfAnalysis *analysis)
{
  OfExplorer *self = g_object_new (OF_TYPE_EXPLORER, NULL);
  OfStudy *study = of_context_get_study (context);

  self->library = g_object_ref (of_context_get_library (context));
  self->glimpse = of_analysis_new_brief (of_context_get_worker (context), SEARCH_SECONDS);
  of_game_list_view_set_library (self->games, self->library);
  self->study = g_object_ref (study);
  self->analysis = g_object_ref (analysis);
  self->book = g_object_ref (of_context_get_book (context));
  self->repertoire = g_object_ref (of_context_get_repertoire (context));
  of_book_bar_set_up (self->book_bar, self->book, GTK_WIDGET (self));
  of_follow (self, self->book, "notify::revision", read_book);
  of_follow (self, self->repertoire, "notify::moves", read_book);
  of_follow (self, self->repertoire, "notify::schedule", show_due);
  of_follow (self, study, "notify::scene", refresh);
  g_signal_connect_object (self->library, "imported", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  of_follow (self, analysis, "notify::report", show_values);
  of_follow (self, self->glimpse, "notify::report", on_glimpse_changed);
  return self;
}
