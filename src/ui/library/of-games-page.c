#include "of-games-page.h"

#include "of-announcer.h"
#include "of-backup-actions.h"
#include "of-book-dialog.h"
#include "of-claim-dialog.h"
#include "of-dialogs.h"
#include "of-game-browser.h"
#include "of-import-bar.h"
#include "of-library-phrases.h"
#include "of-player-view.h"
#include "of-progress-view.h"
#include "of-shelf-list.h"
#include "of-toast.h"
#include "of-widgets.h"

#include <glib/gi18n.h>

struct _OfGamesPage
{
  OfPage parent_instance;

  GtkWidget *import_button;
  AdwFlap *flap;
  GtkListBox *shelves;
  GtkLabel *heading;
  GtkLabel *count;
  GtkWidget *export_button;
  GtkWidget *book_button;
  GtkWidget *remove_button;
  GtkStack *views;
  OfImportBar *import_bar;
  OfGameBrowser *browser;
  OfProgressView *progress;
  OfPlayerView *player_view; /* NULL until it is needed */
  GtkWidget *back_button;

  OfLibrary *library;
  OfLadder *ladder;
  OfShelf shelf;
  gboolean shows_player; /* in front of the shelf */
  gboolean filling;      /* the sidebar, whose selection then means nothing */
  gboolean after_import; /* the collection that has grown is to be shown */
  gboolean focus_due;
  GArray *collections; /* as last seen */
  GArray *to_export;   /* of OfGameId, while a file is being chosen */
  GArray *deleted;     /* of OfGameId, for Undo */
  GCancellable *survey;
  GCancellable *alive;
};

G_DEFINE_FINAL_TYPE (OfGamesPage, of_games_page, OF_TYPE_PAGE)

/* Showing the library. */

static gboolean
shows_studies (OfGamesPage *self)
{
  return (self->shelf.shelf & (OF_SHELF_STUDIES | OF_SHELF_SET_ASIDE)) != 0;
}

static void
update_controls (OfGamesPage *self)
{
  GActionMap *actions = of_page_get_actions (OF_PAGE (self));
  gboolean browsing = self->shelf.shelf != 0 && !self->shows_player;
  guint count = browsing ? of_game_browser_get_games (self->browser)->len : 0;
  gboolean importing = of_library_is_importing (self->library);
  g_autofree char *text = of_phrase_game_count (count);

  gtk_label_set_text (self->count, text);
  gtk_widget_set_visible (GTK_WIDGET (self->count), count > 0 && !shows_studies (self));
  gtk_widget_set_visible (self->export_button, count > 0);
  gtk_widget_set_visible (self->book_button, count > 0);
  gtk_widget_set_visible (self->remove_button, browsing && self->shelf.collection != 0);
  gtk_widget_set_visible (self->back_button, self->shows_player);
  of_action_set_enabled (actions, "back", self->shows_player);
  of_action_set_enabled (actions, "save", count > 0);
  of_action_set_enabled (actions, "add-to-book", count > 0);
  of_action_set_enabled (actions, "search", self->shelf.shelf != 0);
  of_action_set_enabled (actions, "remove-collection",
                         browsing && self->shelf.collection != 0 && !importing);
}

static void
on_shelf_selected (OfGamesPage *self, GtkListBoxRow *row)
{
  if (row == NULL || self->filling || self->library == NULL)
    return;
  self->shows_player = FALSE;
  self->shelf = of_shelf_row_get_shelf (row);
  gtk_label_set_text (self->heading, of_shelf_row_get_title (row));
  if (self->shelf.shelf != 0)
    {
      of_game_browser_show (self->browser, self->shelf.shelf, self->shelf.collection);
      gtk_stack_set_visible_child (self->views, GTK_WIDGET (self->browser));
    }
  else
    {
      of_context_catch_up (of_page_get_context (OF_PAGE (self)));
      gtk_stack_set_visible_child (self->views, GTK_WIDGET (self->progress));
    }
  update_controls (self);
}

static void
leave_player (OfGamesPage *self)
{
  if (self->shows_player)
    on_shelf_selected (self, gtk_list_box_get_selected_row (self->shelves));
}

static void
on_shelf_activated (OfGamesPage *self)
{
  leave_player (self);
  if (adw_flap_get_folded (self->flap))
    {
      adw_flap_set_reveal_flap (self->flap, FALSE);
      gtk_widget_grab_focus (GTK_WIDGET (self));
    }
  else
    gtk_widget_child_focus (GTK_WIDGET (self->views), GTK_DIR_TAB_FORWARD);
}

/* The focus follows a sidebar that lies over the games. */
static void
on_sidebar_toggled (OfGamesPage *self)
{
  of_flap_skip_early_slide (self->flap);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && adw_flap_get_folded (self->flap) &&
      adw_flap_get_reveal_flap (self->flap))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static guint
former_size (OfGamesPage *self, gint64 collection)
{
  for (guint i = 0; self->collections != NULL && i < self->collections->len; i++)
    if (g_array_index (self->collections, OfCollection, i).id == collection)
      return g_array_index (self->collections, OfCollection, i).size;
  return 0;
}

static void
on_surveyed (const OfOverview *overview, const GError *error, gpointer page)
{
  OfGamesPage *self = page;
  GtkListBoxRow *row;

  for (guint i = 0; i < overview->collections->len && self->after_import; i++)
    {
      const OfCollection *collection = &g_array_index (overview->collections, OfCollection, i);

      if (collection->size > former_size (self, collection->id))
        self->shelf = (OfShelf){ OF_SHELF_IMPORTED, collection->id };
    }
  self->after_import = FALSE;
  if (!of_library_is_importing (self->library))
    {
      g_clear_pointer (&self->collections, g_array_unref);
      self->collections = g_array_ref (overview->collections);
    }

  self->filling = TRUE;
  row = of_shelf_list_fill (self->shelves, overview, self->shelf);
  gtk_list_box_select_row (self->shelves, row);
  self->filling = FALSE;
  of_progress_view_show (self->progress, overview, self->ladder);
  if (!self->shows_player)
    on_shelf_selected (self, row);
  /* While there were no rows, GTK may have given the focus to the first button. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      (of_widget_get_window_focus (GTK_WIDGET (self)) == NULL ||
       (self->focus_due && gtk_widget_get_focus_child (self->import_button) != NULL)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  self->focus_due = FALSE;
}

static void
refresh (OfGamesPage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    of_library_survey (self->library, of_cancellable_renew (&self->survey), on_surveyed, self);
}

static void
on_imported (OfGamesPage *self)
{
  self->after_import = TRUE;
  leave_player (self);
  update_controls (self);
}

/* Commands on one game. */

static void
open_record (const OfRecord *record, gpointer page)
{
  of_study_open_record (of_page_switch_to_study (page), record, NULL);
}

static void
drill_record (const OfRecord *record, gpointer page)
{
  open_record (record, page);
  gtk_widget_activate_action (page, "study.drill", NULL);
}

static void
open_game (GSimpleAction *action, GVariant *id, gpointer page)
{
  OfGamesPage *self = page;

  of_library_load (self->library, g_variant_get_int64 (id), self->alive, open_record, self);
}

static void
drill_game (GSimpleAction *action, GVariant *id, gpointer page)
{
  OfGamesPage *self = page;

  of_library_load (self->library, g_variant_get_int64 (id), self->alive, drill_record, self);
}

static void
claim_record (const OfRecord *record, gpointer page)
{
  of_claim_dialog_show (page, record->game);
}

static void
claim_game (GSimpleAction *action, GVariant *id, gpointer page)
{
  OfGamesPage *self = page;

  of_library_load (self->library, g_variant_get_int64 (id), self->alive, claim_record, self);
}

static void
delete_game (GSimpleAction *action, GVariant *id, gpointer page)
{
  OfGamesPage *self = page;
  const char *text = shows_studies (self) ? _ ("Study deleted") : _ ("Game deleted");

  of_library_set_deleted (self->library, g_variant_get_int64 (id), TRUE);
  g_array_append_vals (self->deleted, &(OfGameId){ g_variant_get_int64 (id) }, 1);
  of_action_set_enabled (of_page_get_actions (page), "undo", TRUE);
  of_toast_offer_undo (page, text, "games.undo");
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  OfGamesPage *self = page;
  guint last = self->deleted->len - 1;

  of_library_set_deleted (self->library, g_array_index (self->deleted, OfGameId, last), FALSE);
  g_array_set_size (self->deleted, last);
  g_simple_action_set_enabled (action, last > 0);
  of_toast_withdraw_undo (page, "games.undo");
  of_announce (page, _ ("Restored"));
}

/* Commands on the games on show. */

static void
on_exported (const char *left_out, const GError *error, gpointer page)
{
  if (error != NULL)
    of_alert_show (page, _ ("Could Not Export"), error->message);
  else if (left_out != NULL)
    of_alert_show (page, _ ("Export Finished"), left_out);
  else
    of_toast_show (page, _ ("Export finished"));
}

static void
on_export_file_chosen (GtkWidget *page, GFile *file)
{
  OfGamesPage *self = OF_GAMES_PAGE (page);

  of_library_export (self->library, self->to_export, file, self->alive, on_exported, self);
}

/* Takes `games`. */
static void
export_games (OfGamesPage *self, GArray *games)
{
  g_clear_pointer (&self->to_export, g_array_unref);
  self->to_export = games;
  of_choose_file_to_save (GTK_WIDGET (self), _ ("Export"),
                          games->len == 1 ? _ ("Game.sgf") : _ ("Games.sgf"),
                          on_export_file_chosen);
}

static void
export_game (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  OfGameId id = g_variant_get_int64 (parameter);

  export_games (page, g_array_append_val (g_array_new (FALSE, FALSE, sizeof id), id));
}

static void
export_all (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  export_games (page, g_array_ref (of_game_browser_get_games (OF_GAMES_PAGE (page)->browser)));
}

static void
add_to_book (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  of_book_dialog_show (page, of_game_browser_get_games (OF_GAMES_PAGE (page)->browser));
}

static void
on_removal_confirmed (OfGamesPage *self, const char *response, GObject *alert)
{
  of_library_remove_collection (self->library, *(gint64 *) g_object_get_data (alert, "collection"));
}

static void
remove_collection (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  OfGamesPage *self = page;
  g_autofree char *body = g_strdup_printf (_ ("The games of “%s” will leave the library. The files "
                                              "that they came from are not touched."),
                                           gtk_label_get_text (self->heading));
  AdwMessageDialog *alert = of_question_new (page, _ ("Remove Collection?"), body);

  adw_message_dialog_add_response (alert, "remove", _ ("_Remove"));
  adw_message_dialog_set_response_appearance (alert, "remove", ADW_RESPONSE_DESTRUCTIVE);
  g_object_set_data_full (G_OBJECT (alert), "collection",
                          g_memdup2 (&self->shelf.collection, sizeof (gint64)), g_free);
  g_signal_connect_object (alert, "response::remove", G_CALLBACK (on_removal_confirmed), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (alert));
}

static void
search (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  OfGamesPage *self = page;

  leave_player (self);
  if (!of_game_browser_focus_search (self->browser))
    of_toast_show (page, self->collections != NULL && self->collections->len > 0
                             ? _ ("Choose a collection to search")
                             : _ ("No games to search here"));
}

static void
show_player (GSimpleAction *action, GVariant *name, gpointer page)
{
  OfGamesPage *self = page;

  if (self->player_view == NULL)
    {
      self->player_view = of_player_view_new (page);
      gtk_stack_add_child (self->views, GTK_WIDGET (self->player_view));
    }
  self->shows_player = TRUE;
  of_player_view_show (self->player_view, g_variant_get_string (name, NULL));
  gtk_label_set_text (self->heading, g_variant_get_string (name, NULL));
  gtk_stack_set_visible_child (self->views, GTK_WIDGET (self->player_view));
  update_controls (self);
  of_page_switch (page, "games");
  gtk_widget_grab_focus (page);
}

static void
close_player (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  leave_player (page);
  gtk_widget_grab_focus (page);
  of_game_browser_focus_search (OF_GAMES_PAGE (page)->browser);
}

static void
show_collections (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  leave_player (page);
  OF_GAMES_PAGE (page)->shelf = (OfShelf){ OF_SHELF_IMPORTED };
  of_page_switch (page, "games");
}

static void
of_games_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (of_games_page_parent_class)->map (widget);
  refresh (OF_GAMES_PAGE (widget));
}

static void
of_games_page_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (of_games_page_parent_class)->realize (widget);
  /* Another program may have imported games meanwhile. */
  g_signal_connect_object (gtk_widget_get_root (widget), "notify::is-active", G_CALLBACK (refresh),
                           widget, G_CONNECT_SWAPPED);
}

static gboolean
of_games_page_grab_focus (GtkWidget *widget)
{
  OfGamesPage *self = OF_GAMES_PAGE (widget);
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->shelves);

  if (self->shows_player &&
      !(adw_flap_get_folded (self->flap) && adw_flap_get_reveal_flap (self->flap)))
    return gtk_widget_grab_focus (GTK_WIDGET (self->player_view));
  if (row == NULL)
    {
      gtk_root_set_focus (gtk_widget_get_root (widget), NULL); /* until there are rows */
      self->focus_due = TRUE;
      return FALSE;
    }
  if (adw_flap_get_reveal_flap (self->flap))
    return gtk_widget_grab_focus (GTK_WIDGET (row));
  return gtk_widget_child_focus (adw_flap_get_content (self->flap), GTK_DIR_TAB_FORWARD);
}

static void
of_games_page_unrealize (GtkWidget *widget)
{
  OfGamesPage *self = OF_GAMES_PAGE (widget);

  of_cancellable_drop (&self->survey);
  of_cancellable_renew (&self->alive);
  of_library_cancel_import (self->library);
  GTK_WIDGET_CLASS (of_games_page_parent_class)->unrealize (widget);
}

static void
of_games_page_dispose (GObject *object)
{
  OfGamesPage *self = OF_GAMES_PAGE (object);

  of_cancellable_drop (&self->survey);
  of_cancellable_drop (&self->alive);
  g_clear_pointer (&self->collections, g_array_unref);
  g_clear_pointer (&self->to_export, g_array_unref);
  g_clear_pointer (&self->deleted, g_array_unref);
  g_clear_object (&self->library);
  g_clear_object (&self->ladder);
  G_OBJECT_CLASS (of_games_page_parent_class)->dispose (object);
}

static void
follow (OfGamesPage *self, const char *signal, GCallback handler)
{
  g_signal_connect_object (self->library, signal, handler, self, G_CONNECT_SWAPPED);
}

static void
of_games_page_set_up (OfPage *page, OfContext *context)
{
  OfGamesPage *self = OF_GAMES_PAGE (page);
  static const GActionEntry entries[] = {
    { "open-game", open_game, "x" },
    { "drill-game", drill_game, "x" },
    { "claim-game", claim_game, "x" },
    { "export-game", export_game, "x" },
    { "delete-game", delete_game, "x" },
    { "undo", undo },
    { "save", export_all },
    { "add-to-book", add_to_book },
    { "remove-collection", remove_collection },
    { "search", search },
    { "player", show_player, "s" },
    { "back", close_player },
    { "collections", show_collections },
  };
  GActionMap *actions = of_page_get_actions (page);

  self->library = g_object_ref (of_context_get_library (context));
  of_progress_view_set_up (self->progress, of_context_get_worker (context));
  self->ladder = g_object_ref (of_play_session_get_ladder (of_context_get_session (context)));
  of_context_get_study (context); /* which sets aside the studies that other runs have left */
  of_claims_gather (of_context_get_claims (context));
  of_game_browser_set_library (self->browser, self->library);
  self->shelf.shelf = OF_SHELF_MINE;
  self->alive = g_cancellable_new ();
  self->deleted = g_array_new (FALSE, FALSE, sizeof (OfGameId));
  of_widget_set_label (gtk_widget_get_last_child (self->import_button), _ ("Other Ways to Import"));

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  of_backup_actions_add (page);
  of_import_bar_set_up (self->import_bar, page);
  of_action_take (actions, g_property_action_new ("side-pane", self->flap, "reveal-flap"));
  of_action_set_enabled (actions, "undo", FALSE);
  update_controls (self);

  g_signal_connect_object (self->ladder, "notify::games", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  follow (self, "notify::revision", G_CALLBACK (refresh));
  follow (self, "notify::importing", G_CALLBACK (update_controls));
  follow (self, "imported", G_CALLBACK (on_imported));
}

static void
of_games_page_class_init (OfGamesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = of_games_page_dispose;
  widget_class->map = of_games_page_map;
  widget_class->realize = of_games_page_realize;
  widget_class->unrealize = of_games_page_unrealize;
  OF_PAGE_CLASS (klass)->set_up = of_games_page_set_up;
  widget_class->grab_focus = of_games_page_grab_focus;

  g_type_ensure (OF_TYPE_GAME_BROWSER);
  g_type_ensure (OF_TYPE_IMPORT_BAR);
  g_type_ensure (OF_TYPE_PROGRESS_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/outflank/Outflank/of-games-page.ui");
  gtk_widget_class_bind_template_child (widget_class, OfGamesPage, import_button);
  gtk_widget_class_bind_template_child (widget_class, OfGamesPage, flap);
  gtk_widget_class_bind_template_child (widget_class, OfGamesPage, shelves);
  gtk_widget_class_bind_template_child (widget_class, OfGamesPage, back_button);
  gtk_widget_class_bind_template_child (widget_class, OfGamesPage, heading);
  gtk_widget_class_bind_template_child (widget_class, OfGamesPage, count);
  gtk_widget_class_bind_template_child (widget_class, OfGamesPage, export_button);
  gtk_widget_class_bind_template_child (widget_class, OfGamesPage, book_button);
  gtk_widget_class_bind_template_child (widget_class, OfGamesPage, remove_button);
  gtk_widget_class_bind_template_child (widget_class, OfGamesPage, views);
  gtk_widget_class_bind_template_child (widget_class, OfGamesPage, browser);
  gtk_widget_class_bind_template_child (widget_class, OfGamesPage, progress);
  gtk_widget_class_bind_template_child (widget_class, OfGamesPage, import_bar);
  gtk_widget_class_bind_template_callback (widget_class, update_controls);
  gtk_widget_class_bind_template_callback (widget_class, on_sidebar_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_shelf_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_shelf_activated);
}

static void
of_games_page_init (OfGamesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
