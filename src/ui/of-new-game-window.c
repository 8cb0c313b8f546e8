#include "of-new-game-window.h"

#include "of-phrases.h"
#include "of-widgets.h"

struct _OfNewGameWindow
{
  AdwWindow parent_instance;

  GtkToggleButton *two_players;
  AdwComboRow *level;
  AdwComboRow *color;
  AdwEntryRow *black_name;
  AdwEntryRow *white_name;

  GSettings *choices; /* delayed until the game starts */
};

G_DEFINE_FINAL_TYPE (OfNewGameWindow, of_new_game_window, ADW_TYPE_WINDOW)

static guint chosen_signal;

static void
on_start (OfNewGameWindow *self)
{
  g_settings_apply (self->choices);
  gtk_widget_hide (GTK_WIDGET (self));
  g_signal_emit (self, chosen_signal, 0);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
of_new_game_window_dispose (GObject *object)
{
  g_clear_object (&OF_NEW_GAME_WINDOW (object)->choices);
  G_OBJECT_CLASS (of_new_game_window_parent_class)->dispose (object);
}

static void
of_new_game_window_class_init (OfNewGameWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = of_new_game_window_dispose;
  chosen_signal = g_signal_new ("chosen", OF_TYPE_NEW_GAME_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/outflank/Outflank/of-new-game-window.ui");
  gtk_widget_class_bind_template_child (widget_class, OfNewGameWindow, two_players);
  gtk_widget_class_bind_template_child (widget_class, OfNewGameWindow, level);
  gtk_widget_class_bind_template_child (widget_class, OfNewGameWindow, color);
  gtk_widget_class_bind_template_child (widget_class, OfNewGameWindow, black_name);
  gtk_widget_class_bind_template_child (widget_class, OfNewGameWindow, white_name);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
}

static void
list_levels (OfNewGameWindow *self)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  g_autofree const char **names = g_new0 (const char *, of_level_count () + 1);

  for (int i = 0; i < of_level_count (); i++)
    {
      gtk_string_list_append (titles, of_level_title (of_level_nth (i)));
      names[i] = of_level_name (of_level_nth (i));
    }
  adw_combo_row_set_model (self->level, G_LIST_MODEL (titles));
  of_combo_row_bind (self->level, self->choices, "level", names);
}

static void
of_new_game_window_init (OfNewGameWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_window_set_focus (GTK_WINDOW (self), gtk_window_get_default_widget (GTK_WINDOW (self)));

  self->choices = g_settings_new (OF_APP_ID);
  g_settings_delay (self->choices);
  list_levels (self);
  of_combo_row_bind (self->color, self->choices, "color",
                     (const char *[]){ "black", "white", "alternate", NULL });
  g_settings_bind (self->choices, "two-players", self->two_players, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (self->choices, "black-name", self->black_name, "text", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (self->choices, "white-name", self->white_name, "text", G_SETTINGS_BIND_DEFAULT);
}

GtkWindow *
of_new_game_window_new (GtkWindow *parent)
{
  return g_object_new (OF_TYPE_NEW_GAME_WINDOW, "transient-for", parent, NULL);
}
