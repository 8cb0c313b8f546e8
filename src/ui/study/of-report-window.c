#include "of-report-window.h"

#include "of-dialogs.h"
#include "of-facts.h"
#include "of-study-phrases.h"
#include "of-widgets.h"

#include <glib/gi18n.h>

static AdwPreferencesPage *
add_page (GtkStack *stack, const char *title)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());

  gtk_stack_add_titled (stack, GTK_WIDGET (page), NULL, title);
  return page;
}

static AdwPreferencesGroup *
add_group (AdwPreferencesPage *page, const char *title, const char *description)
{
  g_autofree char *markup = g_markup_escape_text (title, -1);
  AdwPreferencesGroup *group =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", markup, "description", description, NULL);

  adw_preferences_page_add (page, group);
  return group;
}

static AdwActionRow *
add_row (AdwPreferencesGroup *group, const char *title, const char *subtitle, const char *figure,
         const char *spoken)
{
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle, NULL);
  GtkWidget *label = gtk_label_new (figure);

  of_label_keep_order (GTK_LABEL (label));
  gtk_widget_add_css_class (label, "numeric");
  adw_action_row_add_suffix (row, label);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  of_widget_set_label (GTK_WIDGET (row), spoken);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  subtitle, -1);
  adw_preferences_group_add (group, GTK_WIDGET (row));
  return row;
}

/* NULL for none. */
static char *
describe_count (OfTotals totals, OfLabel label)
{
  int count = totals.labels[label];

  if (count == 0)
    return NULL;
  if (label == OF_LABEL_BLUNDER)
    return g_strdup_printf (ngettext ("%d blunder", "%d blunders", count), count);
  if (label == OF_LABEL_MISTAKE)
    return g_strdup_printf (ngettext ("%d mistake", "%d mistakes", count), count);
  return g_strdup_printf (ngettext ("%d inaccuracy", "%d inaccuracies", count), count);
}

static char *
describe_labels (OfTotals totals)
{
  g_autofree char *blunders = describe_count (totals, OF_LABEL_BLUNDER);
  g_autofree char *mistakes = describe_count (totals, OF_LABEL_MISTAKE);
  g_autofree char *inaccuracies = describe_count (totals, OF_LABEL_INACCURACY);
  const char *counts[] = { blunders, mistakes, inaccuracies };

  return of_phrase_facts (counts, G_N_ELEMENTS (counts));
}

static void
add_totals (AdwPreferencesPage *page, const OfReview *review, OfColor color, const char *name)
{
  /* Translators: a color and its player. */
  g_autofree char *title = name != NULL
                               ? g_strdup_printf (_ ("%s: %s"), of_color_title (color), name)
                               : g_strdup (of_color_title (color));
  AdwPreferencesGroup *group = add_group (page, title, _ ("Discs lost, compared with best play"));

  for (OfPhase phase = 0; phase <= OF_PHASE_COUNT; phase++)
    {
      OfTotals totals = of_review_get_totals (review, color, phase);
      const char *part = phase < OF_PHASE_COUNT ? of_phase_title (phase) : _ ("Whole game");
      g_autofree char *loss = of_loss_to_text (totals.loss, totals.exact);
      g_autofree char *labels = describe_labels (totals);
      /* Translators: a color, a part of the game, and a number. */
      g_autofree char *spoken =
          g_strdup_printf (_ ("%s, %s, discs lost %s"), of_color_title (color), part, loss);

      if (totals.moves > 0)
        add_row (group, part, labels, loss, spoken);
    }
}

static void
on_move_activated (GObject *row, OfStudy *study)
{
  int ply = GPOINTER_TO_INT (g_object_get_data (row, "ply"));

  of_study_go_to (study, of_study_get_reviewed_node (study, ply + 1));
}

static char *
describe_loss (const OfVerdict *verdict)
{
  g_autofree char *loss = of_verdict_loss_to_text (verdict);
  g_autofree char *title = of_verdict_title (verdict);
  const char *best = of_square_name (verdict->best.move);

  if (verdict->given)
    return g_strdup (_ ("Given, not chosen"));
  if (verdict->loss <= 0 && !verdict->exact && verdict->rival.move != OF_NO_SQUARE &&
      verdict->rival.value >= verdict->played.value)
    return g_strdup (_ ("No loss found"));
  if (verdict->loss <= 0)
    return g_strdup (of_board_mobility (verdict->position.board) == 1 ? _ ("The only move")
                                                                      : _ ("The best move"));
  if (title == NULL)
    /* Translators: a number of discs, and a square. */
    return g_strdup_printf (_ ("Loses %s · best is %s"), loss, best);
  /* Translators: “Blunder” or the like, a number of discs, and a square. */
  return g_strdup_printf (_ ("%s · loses %s · best is %s"), title, loss, best);
}

static void
add_move (AdwPreferencesGroup *group, OfStudy *study, const OfVerdict *verdict, int ply)
{
  OfColor mover = verdict->position.side;
  double value = mover == OF_BLACK ? verdict->played.value : -verdict->played.value;
  g_autofree char *title =
      g_strdup_printf ("%d. %s %s", verdict->number, of_square_name (verdict->played.move),
                       of_verdict_mark (verdict));
  g_autofree char *name = of_phrase_numbered_move (verdict->number, mover, verdict->played.move);
  g_autofree char *loss = describe_loss (verdict);
  g_autofree char *figure = of_value_to_text (value, verdict->played.exact);
  g_autofree char *standing = of_phrase_standing (value, verdict->played.exact);
  g_autofree char *spoken = g_strdup_printf (_ ("%s: %s"), name, standing);
  AdwActionRow *row = add_row (group, title, loss, figure, spoken);
  GtkWidget *disc = g_object_new (ADW_TYPE_BIN, "valign", GTK_ALIGN_CENTER, NULL);

  of_disc_set_color (disc, mover);
  adw_action_row_add_prefix (row, disc);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  g_object_set_data (G_OBJECT (row), "ply", GINT_TO_POINTER (ply));
  g_signal_connect_object (row, "activated", G_CALLBACK (on_move_activated), study, 0);
}

GtkWindow *
of_report_window_new (GtkWindow *parent, OfStudy *study)
{
  OfReview *review = of_study_get_review (study);
  OfPlayers players = of_study_get_players (study);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkWindow *window = of_dialog_new (parent, _ ("Review"), GTK_WIDGET (box), 520, 660);
  GtkStack *stack = g_object_new (GTK_TYPE_STACK, "vexpand", TRUE, NULL);
  GtkWidget *tabs = g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", stack, NULL);
  AdwPreferencesPage *totals = add_page (stack, _ ("Totals"));
  AdwPreferencesGroup *moves =
      add_group (add_page (stack, _ ("Moves")), "",
                 _ ("Each figure is Black’s margin after the move. Estimates have a decimal."));

  gtk_widget_add_css_class (tabs, "pane-tabs");
  gtk_box_append (box, tabs);
  gtk_box_append (box, GTK_WIDGET (stack));
  for (OfColor color = OF_BLACK; color <= OF_WHITE; color++)
    add_totals (totals, review, color, players.names[color]);
  for (int ply = 0; ply < of_review_get_length (review); ply++)
    {
      const OfVerdict *verdict = of_review_get_verdict (review, ply);

      if (verdict->known && verdict->played.move != OF_PASS)
        add_move (moves, study, verdict, ply);
    }

  /* Whether a move was chosen or another game came in, the report has had its turn. */
  g_signal_connect_object (study, "notify::scene", G_CALLBACK (gtk_window_close), window,
                           G_CONNECT_SWAPPED);
  return window;
}
