#include "of-new-game-window.h"

#include "of-game-options.h"
#include "of-opening.h"
#include "of-start-list-rows.h"
#include "of-terms-rows.h"
#include "of-widgets.h"

#include <glib/gi18n.h>

enum
{
  GROUP_MARGIN = 24, /* shown below a group that is scrolled to */
};

struct _OfNewGameWindow
{
  AdwWindow parent_instance;

  GtkScrolledWindow *scroller;
  GtkToggleButton *computer;
  GtkToggleButton *two_players;
  AdwComboRow *level;
  AdwComboRow *color;
  GtkEntry *black_name;
  GtkEntry *white_name;
  AdwComboRow *start;
  AdwComboRow *opening;
  OfStartListRows *start_list;
  OfTermsRows *terms;
  GtkLabel *level_note;
  GtkLabel *start_note;

  GtkWidget *first_focus;
  OfLadder *ladder; /* NULL until the rows are ready */
  GSettings *settings;
  GSettings *choices; /* never applied: they are copied when the game starts */
};

G_DEFINE_FINAL_TYPE (OfNewGameWindow, of_new_game_window, ADW_TYPE_WINDOW)

static guint chosen_signal;

/* In the order of the rows' items. */
static const struct
{
  OfStart start;
  const char *description;
} starts[] = {
  { OF_START_USUAL, NULL },
  { OF_START_BALANCED, N_ ("Eight random moves, with neither side ahead") },
  { OF_START_NAMED, NULL },
  { OF_START_PLACED, N_ ("The players place the first four discs, as in the 1880s") },
  { OF_START_LISTED, NULL },
};

/* Below the rows, because a subtitle would take the room of the row's value. */
static void
set_note (GtkLabel *note, const char *first, const char *second)
{
  g_autofree char *text = first != NULL && second != NULL
                              ? g_strjoin ("\n", first, second, NULL)
                              : g_strdup (first != NULL ? first : second);

  gtk_label_set_label (note, text);
  gtk_widget_set_visible (GTK_WIDGET (note), text != NULL);
}

static char *
spell_out (const OfOpening *opening)
{
  GString *text = g_string_new (NULL);

  for (const char *move = opening->moves; *move != '\0'; move += 2)
    g_string_append_printf (text, "%s%.2s", text->len > 0 ? " " : "", move);
  return g_string_free (text, FALSE);
}

static void
show_choices (OfNewGameWindow *self)
{
  if (self->ladder == NULL)
    return;

  const OfLevel *level = of_level_nth ((int) adw_combo_row_get_selected (self->level));
  const OfOpening *opening = of_opening_nth ((int) adw_combo_row_get_selected (self->opening));
  guint index = adw_combo_row_get_selected (self->start);
  g_autofree char *record = of_ladder_describe_record (self->ladder, level);
  g_autofree char *moves = spell_out (opening);
  const char *start = starts[index].description != NULL ? _ (starts[index].description) : NULL;

  set_note (self->level_note, of_level_description (level), record);
  set_note (self->start_note, starts[index].start == OF_START_NAMED ? moves : start, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->opening), starts[index].start == OF_START_NAMED);
  gtk_widget_set_visible (GTK_WIDGET (self->start_list), starts[index].start == OF_START_LISTED);
}

static gboolean
scroll_to_group (GtkWidget *scroller, GdkFrameClock *clock, gpointer group)
{
  GtkAdjustment *place = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
  GtkWidget *viewport = gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (scroller));
  GtkWidget *content = gtk_viewport_get_child (GTK_VIEWPORT (viewport));
  graphene_rect_t bounds;

  if (gtk_widget_compute_bounds (group, content, &bounds))
    gtk_adjustment_clamp_page (place, bounds.origin.y,
                               bounds.origin.y + bounds.size.height + GROUP_MARGIN);
  gtk_adjustment_set_value (place, gtk_adjustment_get_value (place)); /* ends GTK's own scrolling */
  return G_SOURCE_REMOVE;
}

/* What a choice adds to its group could be out of sight. */
static void
on_height_changed (OfNewGameWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  GtkWidget *group =
      focus != NULL ? gtk_widget_get_ancestor (focus, ADW_TYPE_PREFERENCES_GROUP) : NULL;

  if (group != NULL)
    gtk_widget_add_tick_callback (GTK_WIDGET (self->scroller), scroll_to_group, group, NULL);
}

static void
on_first_focus (OfNewGameWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if (focus == NULL ||
      (focus != self->first_focus && !gtk_widget_is_ancestor (focus, self->first_focus)))
    return;
  g_signal_handlers_disconnect_by_func (self, on_first_focus, self);
  on_height_changed (self);
}

/* From the widgets, which may be ahead of the keys that are bound to them. */
static void
show_players (OfNewGameWindow *self)
{
  g_autofree char *black = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->black_name)));
  g_autofree char *white = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->white_name)));
  gboolean two_players = gtk_toggle_button_get_active (self->two_players);
  g_auto (OfPair) pair =
      two_players
          ? of_pair_of_people (black, white, g_settings_get_boolean (self->settings, "swapped"))
          : of_pair_with_computer ();
  OfPlayers players = { { *g_strstrip (black) != '\0' ? black : NULL,
                          *g_strstrip (white) != '\0' ? white : NULL } };
  OfTerms terms;
  gboolean known = of_terms_load (self->settings, &pair, &terms);

  of_terms_rows_show (self->terms, two_players ? &players : NULL, terms, known);
}

static void
on_players_changed (OfNewGameWindow *self)
{
  if (self->ladder != NULL)
    show_players (self);
}

static void
copy_choices (GSettings *from, GSettings *to)
{
  static const char *const keys[] = { "two-players", "level", "color",   "black-name",
                                      "white-name",  "start", "opening", "start-list" };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autoptr (GVariant) value = g_settings_get_value (from, keys[i]);

      g_settings_set_value (to, keys[i], value);
    }
}

static void
on_start (OfNewGameWindow *self)
{
  copy_choices (self->choices, self->settings);

  g_auto (OfPair) pair = of_game_options_get_pair (self->settings);

  of_terms_save (self->settings, &pair, of_terms_rows_get (self->terms));
  gtk_widget_hide (GTK_WIDGET (self));
  g_signal_emit (self, chosen_signal, 0);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
of_new_game_window_show (GtkWidget *widget)
{
  of_window_focus_when_shown (GTK_WINDOW (widget), OF_NEW_GAME_WINDOW (widget)->first_focus);
  GTK_WIDGET_CLASS (of_new_game_window_parent_class)->show (widget);
}

static void
of_new_game_window_dispose (GObject *object)
{
  g_clear_object (&OF_NEW_GAME_WINDOW (object)->choices);
  g_clear_object (&OF_NEW_GAME_WINDOW (object)->settings);
  g_clear_object (&OF_NEW_GAME_WINDOW (object)->ladder);
  G_OBJECT_CLASS (of_new_game_window_parent_class)->dispose (object);
}

static void
of_new_game_window_class_init (OfNewGameWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = of_new_game_window_dispose;
  chosen_signal = g_signal_new ("chosen", OF_TYPE_NEW_GAME_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);

  g_type_ensure (OF_TYPE_START_LIST_ROWS);
  g_type_ensure (OF_TYPE_TERMS_ROWS);
  widget_class->show = of_new_game_window_show;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/outflank/Outflank/of-new-game-window.ui");
  gtk_widget_class_bind_template_child (widget_class, OfNewGameWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, OfNewGameWindow, computer);
  gtk_widget_class_bind_template_child (widget_class, OfNewGameWindow, two_players);
  gtk_widget_class_bind_template_child (widget_class, OfNewGameWindow, level);
  gtk_widget_class_bind_template_child (widget_class, OfNewGameWindow, color);
  gtk_widget_class_bind_template_child (widget_class, OfNewGameWindow, black_name);
  gtk_widget_class_bind_template_child (widget_class, OfNewGameWindow, white_name);
  gtk_widget_class_bind_template_child (widget_class, OfNewGameWindow, start);
  gtk_widget_class_bind_template_child (widget_class, OfNewGameWindow, opening);
  gtk_widget_class_bind_template_child (widget_class, OfNewGameWindow, start_list);
  gtk_widget_class_bind_template_child (widget_class, OfNewGameWindow, terms);
  gtk_widget_class_bind_template_child (widget_class, OfNewGameWindow, level_note);
  gtk_widget_class_bind_template_child (widget_class, OfNewGameWindow, start_note);
  gtk_widget_class_bind_template_callback (widget_class, show_choices);
  gtk_widget_class_bind_template_callback (widget_class, on_players_changed);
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
list_starts (OfNewGameWindow *self)
{
  const char *nicks[G_N_ELEMENTS (starts) + 1] = { NULL };
  g_autofree const char **names = g_new0 (const char *, of_opening_count () + 1);

  for (gsize i = 0; i < G_N_ELEMENTS (starts); i++)
    nicks[i] = of_start_nick (starts[i].start);
  of_combo_row_bind (self->start, self->choices, "start", nicks);

  g_autoptr (GtkStringList) openings = gtk_string_list_new (NULL);

  for (int i = 0; i < of_opening_count (); i++)
    {
      names[i] = of_opening_nth (i)->name;
      gtk_string_list_append (openings, of_opening_title (of_opening_nth (i)));
    }
  adw_combo_row_set_model (self->opening, G_LIST_MODEL (openings));
  of_combo_row_bind (self->opening, self->choices, "opening", names);
}

static void
of_new_game_window_init (OfNewGameWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->first_focus = gtk_window_get_default_widget (GTK_WINDOW (self));
  of_follow (self, gtk_scrolled_window_get_vadjustment (self->scroller), "notify::upper",
             on_height_changed);
}

GtkWindow *
of_new_game_window_new (GtkWindow *parent, GSettings *settings, OfPlaySession *session)
{
  OfNewGameWindow *self = g_object_new (OF_TYPE_NEW_GAME_WINDOW, "transient-for", parent, NULL);

  self->settings = g_object_ref (settings);
  self->choices = g_settings_new (OF_APP_ID);
  g_settings_delay (self->choices);
  copy_choices (settings, self->choices);
  list_levels (self);
  list_starts (self);
  of_start_list_rows_set_up (self->start_list, of_play_session_get_start_lists (session),
                             self->choices);
  of_combo_row_bind (self->color, self->choices, "color",
                     (const char *[]){ "black", "white", "alternate", NULL });
  g_settings_bind (self->choices, "two-players", self->two_players, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (self->choices, "black-name", self->black_name, "text", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (self->choices, "white-name", self->white_name, "text", G_SETTINGS_BIND_DEFAULT);
  self->ladder = g_object_ref (of_play_session_get_ladder (session));
  show_choices (self);
  show_players (self);
  return GTK_WINDOW (self);
}

void
of_new_game_window_turn_to (OfNewGameWindow *self, gboolean two_players, const char *part)
{
  g_return_if_fail (OF_IS_NEW_GAME_WINDOW (self));

  gtk_toggle_button_set_active (two_players ? self->two_players : self->computer, TRUE);
  self->first_focus = g_str_equal (part, "match") ? GTK_WIDGET (self->black_name)
                                                  : of_terms_rows_open (self->terms, part);
  of_follow (self, self, "notify::focus-widget", on_first_focus);
}
