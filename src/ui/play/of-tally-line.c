#include "of-tally-line.h"

#include "of-announcer.h"
#include "of-cancellable.h"
#include "of-keeper.h"
#include "of-new-game-window.h"
#include "of-resign.h"
#include "of-toast.h"
#include "of-widgets.h"

#include <glib/gi18n.h>

enum
{
  MOST_LARGE_LETTERS = 24,
};

struct _OfTallyLine
{
  GtkBox parent_instance;

  GtkMenuButton *menu_button;
  GtkLabel *tally;
  GtkWidget *pause_button;
  GtkWidget *resign_button;
  GtkWidget *advice_button;
  GtkLabel *advice;

  OfPage *page; /* an ancestor */
  OfPlaySession *session;
  GCancellable *loading;
};

G_DEFINE_FINAL_TYPE (OfTallyLine, of_tally_line, GTK_TYPE_BOX)

static OfPlay *
play_of (OfTallyLine *self)
{
  return of_play_session_get_play (self->session);
}

static void
make_menu (GtkMenuButton *button, gpointer line)
{
  OfTallyLine *self = line;
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) terms = g_menu_new ();
  g_autoptr (GMenu) tally = g_menu_new ();
  g_autofree char *colors = NULL;

  g_object_get (self->session, "color-tally", &colors, NULL);
  g_menu_append (terms, _ ("_Handicap…"), "play.choose-terms::handicap");
  g_menu_append (terms, _ ("_Clock…"), "play.choose-terms::clock");
  if (of_play_get_setup (play_of (self))->level == NULL)
    g_menu_append (terms, _ ("Names and _Match…"), "play.choose-terms::match");
  g_menu_append (tally, _ ("_Reset Tally"), "play.reset-tally");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (terms));
  g_menu_append_section (menu, *colors != '\0' ? colors : NULL, G_MENU_MODEL (tally));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
name_buttons (OfTallyLine *self)
{
  g_autofree char *label = g_strdup_printf (_ ("Tally: %s"), gtk_label_get_label (self->tally));

  of_widget_set_label (GTK_WIDGET (self->menu_button), label);
  /* Long names would push a score out of sight. */
  of_widget_set_css_class (GTK_WIDGET (self), "large-text",
                           g_utf8_strlen (gtk_label_get_label (self->tally), -1) >
                                   MOST_LARGE_LETTERS &&
                               of_widget_has_large_text (GTK_WIDGET (self)));
  of_widget_set_label (self->advice_button, gtk_label_get_label (self->advice));
}

static void
toggle_pause (OfTallyLine *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->page));
  if (of_play_is_paused (play_of (self)))
    of_play_proceed (play_of (self));
  else if (of_play_can_pause (play_of (self)))
    of_play_pause (play_of (self));
  else
    of_activity_say (OF_ACTIVITY (self->session), OF_MESSAGE_NOTICE,
                     g_strdup (_ ("No clock is running.")));
}

static void
resign (OfTallyLine *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->page));
  of_resign_ask (GTK_WIDGET (self), play_of (self));
}

static void
even_out (OfTallyLine *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->page));
  of_play_session_even_out (self->session);
}

static void
reset_tally (OfTallyLine *self)
{
  of_play_session_reset_tally (self->session);
  of_toast_offer_undo (GTK_WIDGET (self), _ ("Tally reset"), "play.restore-tally");
}

static void
restore_tally (OfTallyLine *self)
{
  of_play_session_restore_tally (self->session);
  of_announce (GTK_WIDGET (self), _ ("The tally is back."));
}

static void
on_game_chosen (OfTallyLine *self)
{
  of_page_switch (self, "play");
  gtk_widget_activate_action (GTK_WIDGET (self), "play.new", NULL);
}

static void
ask_for_game (OfTallyLine *self, gboolean two_players, const char *part)
{
  GtkWindow *window = of_new_game_window_new (
      GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
      of_context_get_settings (of_page_get_context (self->page)), self->session);

  of_new_game_window_turn_to (OF_NEW_GAME_WINDOW (window), two_players, part);
  of_follow (self, window, "chosen", on_game_chosen);
  gtk_window_present (window);
}

static void
choose_match (OfTallyLine *self)
{
  ask_for_game (self, TRUE, "match");
}

static void
choose_terms (GSimpleAction *action, GVariant *part, gpointer line)
{
  ask_for_game (line, of_play_get_setup (play_of (line))->level == NULL,
                g_variant_get_string (part, NULL));
}

static void
on_record_loaded (const OfRecord *record, gpointer line)
{
  OfTallyLine *self = line;
  g_autoptr (OfPlay) earlier = g_object_ref (play_of (self));

  of_page_switch (self, "play");
  of_record_continue (record, self->session);
  if (play_of (self) != earlier && of_play_is_under_way (earlier))
    of_toast_offer_undo (GTK_WIDGET (self), _ ("Other game set aside"), "play.restore");
}

static void
continue_game (GSimpleAction *action, GVariant *id, gpointer line)
{
  OfTallyLine *self = line;

  of_library_load (of_context_get_library (of_page_get_context (self->page)),
                   g_variant_get_int64 (id), of_cancellable_renew (&self->loading),
                   on_record_loaded, self);
}

void
of_tally_line_set_up (OfTallyLine *self, OfPage *page)
{
  static const OfAction entries[] = {
    { "pause", G_CALLBACK (toggle_pause) },
    { "resign", G_CALLBACK (resign), "can-resign" },
    { "even-out", G_CALLBACK (even_out), "has-advice" },
    { "reset-tally", G_CALLBACK (reset_tally), "has-tally" },
    { "restore-tally", G_CALLBACK (restore_tally) },
    { "choose-match", G_CALLBACK (choose_match) },
    { NULL },
  };
  static const GActionEntry with_targets[] = {
    { "choose-terms", choose_terms, "s" },
    { "continue", continue_game, "x" },
  };
  GActionMap *actions = of_page_get_actions (page);

  self->page = page;
  self->session = g_object_ref (of_context_get_session (of_page_get_context (page)));
  of_actions_add (actions, entries, self, self->session);
  g_action_map_add_action_entries (actions, with_targets, G_N_ELEMENTS (with_targets), self);
  gtk_menu_button_set_create_popup_func (self->menu_button, make_menu, self, NULL);
  of_bind (self->session, "tally", self->tally, "label");
  of_bind (self->session, "advice", self->advice, "label");
  of_bind (self->session, "has-advice", self->advice_button, "visible");
  of_bind (self->session, "can-pause", self->pause_button, "visible");
  of_bind (self->session, "can-resign", self->resign_button, "visible");
}

static void
of_tally_line_unrealize (GtkWidget *widget)
{
  of_cancellable_drop (&OF_TALLY_LINE (widget)->loading);
  GTK_WIDGET_CLASS (of_tally_line_parent_class)->unrealize (widget);
}

static void
of_tally_line_dispose (GObject *object)
{
  of_cancellable_drop (&OF_TALLY_LINE (object)->loading);
  g_clear_object (&OF_TALLY_LINE (object)->session);
  G_OBJECT_CLASS (of_tally_line_parent_class)->dispose (object);
}

static void
of_tally_line_class_init (OfTallyLineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = of_tally_line_dispose;
  widget_class->unrealize = of_tally_line_unrealize;
  gtk_widget_class_set_css_name (widget_class, "tallyline");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/outflank/Outflank/of-tally-line.ui");
  gtk_widget_class_bind_template_child (widget_class, OfTallyLine, menu_button);
  gtk_widget_class_bind_template_child (widget_class, OfTallyLine, tally);
  gtk_widget_class_bind_template_child (widget_class, OfTallyLine, pause_button);
  gtk_widget_class_bind_template_child (widget_class, OfTallyLine, resign_button);
  gtk_widget_class_bind_template_child (widget_class, OfTallyLine, advice_button);
  gtk_widget_class_bind_template_child (widget_class, OfTallyLine, advice);
  gtk_widget_class_bind_template_callback (widget_class, name_buttons);
}

static void
of_tally_line_init (OfTallyLine *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
