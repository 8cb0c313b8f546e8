#include "of-terms-rows.h"

#include "of-dialogs.h"
#include "of-properties.h"
#include "of-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  USUAL_SECONDS = 5 * 60,
};

struct _OfTermsRows
{
  GtkBox parent_instance;

  AdwComboRow *match;
  AdwComboRow *handicap;
  AdwComboRow *receiver;
  GtkStringList *names;
  GtkLabel *handicap_note;
  GtkSwitch *clock;
  GtkSpinButton *first_time;
  GtkSpinButton *second_time;
  GtkSpinButton *increment;
  AdwPreferencesRow *first_time_row;
  AdwPreferencesRow *second_time_row;

  gboolean for_two;
  gboolean edited;   /* since the kind of game was chosen */
  int first_seconds; /* before its latest change */
};

G_DEFINE_FINAL_TYPE (OfTermsRows, of_terms_rows, GTK_TYPE_BOX)

static const int match_games[] = { 1, 2, 3, 5, 7, 9 };

/* Minutes, or minutes and seconds: "5", "2.5", "0:30". */
static int
read_time (GtkSpinButton *button, double *seconds)
{
  g_autofree char *text = /* with the digits of a Japanese keyboard as ours */
      g_utf8_normalize (gtk_editable_get_text (GTK_EDITABLE (button)), -1, G_NORMALIZE_ALL);
  char *end;

  *seconds = round (60 * g_strtod (g_strstrip (text), &end));
  if (*end == ':')
    *seconds += (double) g_ascii_strtoull (end + 1, &end, 10);
  return *text != '\0' && *end == '\0' && isfinite (*seconds) ? TRUE : GTK_INPUT_ERROR;
}

static gboolean
write_time (GtkSpinButton *button)
{
  g_autofree char *text = of_time_to_text (gtk_spin_button_get_value_as_int (button));

  gtk_editable_set_text (GTK_EDITABLE (button), text);
  return TRUE;
}

static void
on_edited (OfTermsRows *self)
{
  gboolean even = adw_combo_row_get_selected (self->handicap) == 0;

  self->edited = TRUE;
  gtk_widget_set_visible (GTK_WIDGET (self->match), self->for_two);
  gtk_widget_set_visible (GTK_WIDGET (self->receiver), !even);
  gtk_widget_set_visible (GTK_WIDGET (self->handicap_note), !even);
  gtk_widget_set_visible (GTK_WIDGET (self->second_time_row),
                          self->for_two && gtk_switch_get_active (self->clock));
  gtk_label_set_label (self->handicap_note,
                       self->for_two
                           ? _ ("The corners stay with this player, against this opponent only")
                           : _ ("A game with a handicap is left out of your record"));
  of_publish_flag (self, "even", even);
}

/* The second time follows the first for as long as they are the same. */
static void
on_time_changed (OfTermsRows *self)
{
  int seconds = gtk_spin_button_get_value_as_int (self->first_time);

  if (gtk_spin_button_get_value_as_int (self->second_time) == self->first_seconds)
    gtk_spin_button_set_value (self->second_time, seconds);
  self->first_seconds = seconds;
  on_edited (self);
}

static void
set_terms (OfTermsRows *self, OfTerms terms)
{
  guint match = 0;

  while (match + 1 < G_N_ELEMENTS (match_games) && match_games[match] < terms.games)
    match++;
  adw_combo_row_set_selected (self->match, match);
  adw_combo_row_set_selected (self->handicap, ABS (terms.corners));
  adw_combo_row_set_selected (self->receiver, terms.corners < 0);
  gtk_switch_set_active (self->clock, terms.seconds[0] > 0);
  gtk_spin_button_set_value (self->first_time,
                             terms.seconds[0] > 0 ? terms.seconds[0] : USUAL_SECONDS);
  gtk_spin_button_set_value (self->second_time,
                             terms.seconds[0] > 0 ? terms.seconds[1] : USUAL_SECONDS);
  gtk_spin_button_set_value (self->increment, terms.increment);
}

static int
typed_value (GtkSpinButton *button)
{
  gtk_spin_button_update (button);
  return gtk_spin_button_get_value_as_int (button);
}

OfTerms
of_terms_rows_get (OfTermsRows *self)
{
  int corners = (int) adw_combo_row_get_selected (self->handicap);
  OfTerms terms = { adw_combo_row_get_selected (self->receiver) == 1 ? -corners : corners,
                    .games = match_games[adw_combo_row_get_selected (self->match)] };

  if (gtk_switch_get_active (self->clock))
    {
      terms.seconds[0] = typed_value (self->first_time);
      terms.seconds[1] = typed_value (self->second_time);
      terms.increment = typed_value (self->increment);
    }
  return terms;
}

static void
title_time (AdwPreferencesRow *row, GtkSpinButton *button, const char *name)
{
  g_autofree char *title =
      name != NULL ? g_strdup_printf (_ ("Minutes for %s"), name) : g_strdup (_ ("Your Minutes"));

  adw_preferences_row_set_title (row, title);
  of_widget_set_label (GTK_WIDGET (button), title);
}

void
of_terms_rows_show (OfTermsRows *self, const OfPlayers *people, OfTerms terms, gboolean known)
{
  g_return_if_fail (OF_IS_TERMS_ROWS (self));

  const char *names[] = { people != NULL ? of_players_name (people, OF_BLACK) : _ ("You"),
                          people != NULL ? of_players_name (people, OF_WHITE) : _ ("The Computer"),
                          NULL };
  guint listed = g_list_model_get_n_items (G_LIST_MODEL (self->names));
  gboolean renamed = listed > 0 && self->for_two && people != NULL;
  gboolean edited = renamed && self->edited;

  if (edited || (renamed && !known))
    terms = of_terms_rows_get (self);
  if (!edited && !known)
    {
      terms.corners = 0;
      terms.seconds[1] = terms.seconds[0];
    }
  self->for_two = people != NULL;
  gtk_string_list_splice (self->names, 0, listed, names);
  title_time (self->first_time_row, self->first_time, self->for_two ? names[0] : NULL);
  title_time (self->second_time_row, self->second_time, names[1]);
  set_terms (self, terms);
  on_edited (self);
  self->edited = edited;
}

GtkWidget *
of_terms_rows_open (OfTermsRows *self, const char *part)
{
  if (!g_str_equal (part, "clock"))
    return GTK_WIDGET (self->handicap);
  gtk_switch_set_active (self->clock, TRUE);
  return GTK_WIDGET (self->first_time);
}

static void
of_terms_rows_class_init (OfTermsRowsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  of_class_add_properties (klass, G_TYPE_BOOLEAN, "even", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/outflank/Outflank/of-terms-rows.ui");
  gtk_widget_class_bind_template_child (widget_class, OfTermsRows, match);
  gtk_widget_class_bind_template_child (widget_class, OfTermsRows, handicap);
  gtk_widget_class_bind_template_child (widget_class, OfTermsRows, receiver);
  gtk_widget_class_bind_template_child (widget_class, OfTermsRows, names);
  gtk_widget_class_bind_template_child (widget_class, OfTermsRows, handicap_note);
  gtk_widget_class_bind_template_child (widget_class, OfTermsRows, clock);
  gtk_widget_class_bind_template_child (widget_class, OfTermsRows, first_time);
  gtk_widget_class_bind_template_child (widget_class, OfTermsRows, second_time);
  gtk_widget_class_bind_template_child (widget_class, OfTermsRows, increment);
  gtk_widget_class_bind_template_child (widget_class, OfTermsRows, first_time_row);
  gtk_widget_class_bind_template_child (widget_class, OfTermsRows, second_time_row);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_time_changed);
  gtk_widget_class_bind_template_callback (widget_class, read_time);
  gtk_widget_class_bind_template_callback (widget_class, write_time);
}

static char *
match_title (int games)
{
  if (games == 1)
    return g_strdup (_ ("Single Games"));
  if (games == 2)
    return g_strdup (_ ("Once with Each Color"));
  return g_strdup_printf (_ ("Best of %d"), games);
}

static void
of_terms_rows_init (OfTermsRows *self)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  self->first_seconds = USUAL_SECONDS;
  gtk_widget_init_template (GTK_WIDGET (self));
  of_spin_button_activate_default (self->first_time);
  of_spin_button_activate_default (self->second_time);
  of_spin_button_activate_default (self->increment);
  for (gsize i = 0; i < G_N_ELEMENTS (match_games); i++)
    gtk_string_list_take (titles, match_title (match_games[i]));
  adw_combo_row_set_model (self->match, G_LIST_MODEL (titles));
}
