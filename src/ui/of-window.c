#include "of-window.h"

#include "of-accessible.h"
#include "of-banner.h"
#include "of-dialogs.h"
#include "of-games-page.h"
#include "of-help-window.h"
#include "of-open-game.h"
#include "of-play-page.h"
#include "of-preferences-window.h"
#include "of-shortcuts.h"
#include "of-study-page.h"
#include "of-toast-area.h"
#include "of-toast.h"
#include "of-toggle-button.h"
#include "of-train-page.h"
#include "of-widgets.h"

#include <glib/gi18n.h>

struct _OfWindow
{
  AdwApplicationWindow parent_instance;

  OfContext *context;

  OfBanner *banner;
  AdwViewStack *pages;
  AdwSqueezer *switcher;
  AdwViewSwitcherBar *switcher_bar;
  AdwBin *header_start;
  AdwBin *header_end;
  GtkMenuButton *menu_button;
  GMenuModel *main_menu;
  GMenu *page_menu;
};

G_DEFINE_FINAL_TYPE (OfWindow, of_window, ADW_TYPE_APPLICATION_WINDOW)

static const struct
{
  const char *name;
  GType (*get_type) (void);
} page_types[] = {
  { "play", of_play_page_get_type },
  { "study", of_study_page_get_type },
  { "train", of_train_page_get_type },
  { "games", of_games_page_get_type },
};

static void
insert_actions (OfWindow *self, const char *prefix, OfPage *page)
{
  gtk_widget_insert_action_group (GTK_WIDGET (self), prefix,
                                  G_ACTION_GROUP (of_page_get_actions (page)));
}

static OfPage *
new_page (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (page_types); i++)
    if (g_str_equal (page_types[i].name, name))
      return g_object_new (page_types[i].get_type (), NULL);
  g_assert_not_reached ();
}

OfPage *
of_window_get_page (OfWindow *self, const char *name)
{
  g_return_val_if_fail (OF_IS_WINDOW (self), NULL);

  AdwBin *bin = ADW_BIN (adw_view_stack_get_child_by_name (self->pages, name));

  if (adw_bin_get_child (bin) == NULL)
    {
      OfPage *page = new_page (name);

      insert_actions (self, name, page);
      /* It is shown only once it has something to show. */
      gtk_widget_hide (GTK_WIDGET (page));
      adw_bin_set_child (bin, GTK_WIDGET (page));
      of_page_set_up (page, self->context);
      gtk_widget_show (GTK_WIDGET (page));
    }
  return OF_PAGE (adw_bin_get_child (bin));
}

OfPage *
of_window_show_page (OfWindow *self, const char *name)
{
  g_return_val_if_fail (OF_IS_WINDOW (self), NULL);

  OfPage *page = of_window_get_page (self, name);

  adw_view_stack_set_visible_child_name (self->pages, name);
  return page;
}

OfPage *
of_window_get_visible_page (OfWindow *self)
{
  return of_window_get_page (self, adw_view_stack_get_visible_child_name (self->pages));
}

/* A popover keeps the submenus of removed items, so each page gets a new one. */
static void
create_menu (GtkMenuButton *button, gpointer window)
{
  OfWindow *self = window;
  GMenuModel *items = of_page_get_menu (of_window_get_visible_page (self));

  if (gtk_menu_button_get_popover (button) != NULL)
    return;
  g_menu_remove_all (self->page_menu);
  if (items != NULL)
    g_menu_append_section (self->page_menu, NULL, items);
  gtk_menu_button_set_menu_model (button, self->main_menu);
  of_menu_button_give_focus_back (button, GTK_WIDGET (of_window_get_visible_page (self)));
}

static void
on_visible_page_changed (OfWindow *self)
{
  if (adw_view_stack_get_visible_child (self->pages) == NULL ||
      gtk_widget_in_destruction (GTK_WIDGET (self)))
    return;

  OfPage *page = of_window_get_visible_page (self);

  /* A side pane that folds in the middle of a partial layout would leave the window blank. */
  gtk_widget_queue_resize (GTK_WIDGET (page));
  insert_actions (self, "page", page);
  adw_bin_set_child (self->header_start, of_page_get_header_start (page));
  adw_bin_set_child (self->header_end, of_page_get_header_end (page));
  gtk_menu_button_set_menu_model (self->menu_button, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (page));
}

static gboolean
place_switcher (gpointer window)
{
  OfWindow *self = window;

  if (self->switcher == NULL)
    return G_SOURCE_REMOVE;

  gboolean squeezed = adw_squeezer_get_visible_child (self->switcher) == NULL;

  if (squeezed)
    adw_view_switcher_bar_set_stack (self->switcher_bar, self->pages);
  adw_view_switcher_bar_set_reveal (self->switcher_bar, squeezed);
  return G_SOURCE_REMOVE;
}

/* This comes in the middle of a layout, which the bar must not change. */
static void
on_switcher_squeezed (OfWindow *self)
{
  g_idle_add_full (G_PRIORITY_HIGH_IDLE, place_switcher, g_object_ref (self), g_object_unref);
}

static void
on_failed (OfWindow *self, const char *message)
{
  of_toast_show (GTK_WIDGET (self->pages), message);
}

static void
on_names_matched (OfWindow *self, int added, int dropped)
{
  g_autofree char *came = g_strdup_printf (
      ngettext ("%d game added to My Games", "%d games added to My Games", added), added);
  g_autofree char *went = g_strdup_printf (
      ngettext ("%d game taken out of My Games", "%d games taken out of My Games", dropped),
      dropped);

  if (added > 0)
    of_toast_show (GTK_WIDGET (self->pages), came);
  if (dropped > 0)
    of_toast_show (GTK_WIDGET (self->pages), went);
}

/* That page has no actions until it is built. */
static void
forward_to_games (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_action_group_activate_action (
      G_ACTION_GROUP (of_page_get_actions (of_window_get_page (window, "games"))),
      g_action_get_name (G_ACTION (action)), parameter);
}

static void
practice (GSimpleAction *action, GVariant *theme, gpointer window)
{
  of_page_switch (window, "train");
  gtk_widget_activate_action_variant (window, "train.practice", theme);
}

static void
present (GtkWindow *dialog)
{
  of_window_fit_parent (dialog);
  gtk_window_present (dialog);
}

static void
show_preferences (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  present (
      of_preferences_window_new (window, of_context_get_settings (OF_WINDOW (window)->context)));
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gtk_window_present (of_shortcuts_window_new (window));
}

static void
show_help (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  present (of_help_window_new (window));
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  AdwAboutWindow *about = ADW_ABOUT_WINDOW (adw_about_window_new ());

  adw_about_window_set_application_name (about, _ ("Outflank"));
  adw_about_window_set_application_icon (about, OF_APP_ID);
  adw_about_window_set_version (about, OF_VERSION);
  adw_about_window_set_developer_name (about, _ ("The Outflank contributors"));
  adw_about_window_set_comments (about, _ ("Play and study Reversi"));
  adw_about_window_set_license_type (about, GTK_LICENSE_GPL_3_0);
  /* Translators: your names, one on each line. */
  adw_about_window_set_translator_credits (about, _ ("translator-credits"));
  gtk_window_set_transient_for (GTK_WINDOW (about), window);
  gtk_window_present (GTK_WINDOW (about));
}

static void
set_icon (gpointer unused)
{
  gtk_window_set_default_icon_name (OF_APP_ID);
}

/* On X11 the icon is drawn from SVG at once, which can wait until this frame is painted. */
static gboolean
on_first_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  g_idle_add_once (set_icon, NULL);
  return G_SOURCE_REMOVE;
}

/* On X11, GTK forgets while it maps the window that it was to be maximized. */
static void
of_window_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (of_window_parent_class)->map (widget);
  g_settings_bind (of_context_get_settings (OF_WINDOW (widget)->context), "window-maximized",
                   widget, "maximized", G_SETTINGS_BIND_DEFAULT);
}

static void
of_window_dispose (GObject *object)
{
  OfWindow *self = OF_WINDOW (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), OF_TYPE_WINDOW);
  g_clear_object (&self->context);
  G_OBJECT_CLASS (of_window_parent_class)->dispose (object);
}

static void
of_window_class_init (OfWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = of_window_dispose;
  widget_class->map = of_window_map;

  of_accessible_mend_widgets ();
  g_type_ensure (OF_TYPE_BANNER);
  g_type_ensure (OF_TYPE_TOAST_AREA);
  g_type_ensure (OF_TYPE_TOGGLE_BUTTON);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/outflank/Outflank/of-window.ui");
  gtk_widget_class_bind_template_child (widget_class, OfWindow, banner);
  gtk_widget_class_bind_template_child (widget_class, OfWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, OfWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, OfWindow, switcher_bar);
  gtk_widget_class_bind_template_child (widget_class, OfWindow, header_start);
  gtk_widget_class_bind_template_child (widget_class, OfWindow, header_end);
  gtk_widget_class_bind_template_child (widget_class, OfWindow, page_menu);
  gtk_widget_class_bind_template_child (widget_class, OfWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, OfWindow, menu_button);
  gtk_widget_class_bind_template_callback (widget_class, on_switcher_squeezed);
}

/* The switcher's own mnemonics work only while it is wide, and take the focus from the page. */
static GtkShortcut *
new_page_shortcut (AdwViewStackPage *entry)
{
  gunichar letter = 0;

  pango_parse_markup (adw_view_stack_page_get_title (entry), -1, '_', NULL, NULL, &letter, NULL);
  return gtk_shortcut_new_with_arguments (
      gtk_keyval_trigger_new (gdk_unicode_to_keyval (g_unichar_tolower (letter)), GDK_ALT_MASK),
      gtk_named_action_new ("win.page"), "s", adw_view_stack_page_get_name (entry));
}

static void
take_up_pages (OfWindow *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();
  g_autoptr (GListModel) pages = G_LIST_MODEL (adw_view_stack_get_pages (self->pages));
  guint count = g_list_model_get_n_items (pages);

  for (guint i = 0; i < count; i++)
    {
      g_autoptr (AdwViewStackPage) entry = g_list_model_get_item (pages, i);

      gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (keys),
                                            new_page_shortcut (entry));
    }
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), of_shortcuts_controller_new ());
  of_action_take (G_ACTION_MAP (self),
                  g_property_action_new ("page", self->pages, "visible-child-name"));
  g_signal_connect_object (self->pages, "notify::visible-child",
                           G_CALLBACK (on_visible_page_changed), self, G_CONNECT_SWAPPED);
  on_visible_page_changed (self);
}

static void
of_window_init (OfWindow *self)
{
  static const GActionEntry actions[] = {
    { "import", forward_to_games },      { "collections", forward_to_games },
    { "practice", practice, "s" },       { "preferences", show_preferences },
    { "shortcuts", show_shortcuts },     { "help", show_help },
    { "player", forward_to_games, "s" }, { "about", show_about },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  of_open_game_set_up (self);
  gtk_menu_button_set_create_popup_func (self->menu_button, create_menu, self, NULL);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), on_first_frame, NULL, NULL);
}

OfWindow *
of_window_new (GtkApplication *application, OfContext *context)
{
  OfWindow *self = g_object_new (OF_TYPE_WINDOW, "application", application, NULL);
  GSettings *settings = of_context_get_settings (context);

  self->context = g_object_ref (context);
  g_signal_connect_object (context, "failed", G_CALLBACK (on_failed), self, G_CONNECT_SWAPPED);
  of_follow (self, of_context_get_claims (context), "names-matched", on_names_matched);
  g_object_bind_property (of_context_get_journal (context), "trouble", self->banner, "text",
                          G_BINDING_SYNC_CREATE);
  g_settings_bind (settings, "window-width", self, "default-width", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "window-height", self, "default-height", G_SETTINGS_BIND_DEFAULT);
  g_object_set (self, "maximized", g_settings_get_boolean (settings, "window-maximized"), NULL);
  take_up_pages (self);
  return self;
}
