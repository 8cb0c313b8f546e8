#include "of-player-view.h"

#include "of-announcer.h"
#include "of-button-row.h"
#include "of-departure.h"
#include "of-library-phrases.h"
#include "of-result-bar.h"
#include "of-toast.h"
#include "of-widgets.h"
#include "of-write.h"

#include <glib/gi18n.h>

#define MAX_OPENINGS 8
#define MAX_GAPS 8
#define SUBJECT_KEY "of-subject" /* a row's OfOpening, OfWeakness or OfGap */

struct _OfPlayerView
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkWidget *black_button;
  GtkToggleButton *white_button;
  GtkDropDown *since;
  GtkLabel *trouble;
  GtkListBox *results;
  GtkExpander *by_year;
  GtkListBox *years;
  GtkWidget *practice;
  AdwComboRow *level;
  GtkWidget *openings_group;
  GtkListBox *openings;
  AdwPreferencesGroup *weaknesses_group;
  GtkListBox *weaknesses;
  AdwPreferencesGroup *gaps_group;
  GtkListBox *gaps;

  OfPage *page;
  OfDossier *dossier;
  char *name;
  GArray *found_gaps;  /* of OfGap, or NULL */
  GArray *first_years; /* for each item of `since`; empty until the player's are known */
};

G_DEFINE_FINAL_TYPE (OfPlayerView, of_player_view, ADW_TYPE_BIN)

static OfColor
color_of (OfPlayerView *self)
{
  return of_dossier_get_color (self->dossier);
}

static AdwActionRow *
add_row (GtkListBox *list, const char *title, const char *figures, gconstpointer subject)
{
  g_autofree char *label = g_strdup_printf (_ ("%s: %s"), title, figures);
  g_autofree char *markup = g_markup_escape_text (title, -1);
  g_autofree char *submarkup = g_markup_escape_text (figures, -1);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", markup, "subtitle", submarkup,
                                    "activatable", subject != NULL, NULL);

  g_object_set_data (G_OBJECT (row), SUBJECT_KEY, (gpointer) subject);
  of_widget_set_label (GTK_WIDGET (row), label);
  gtk_list_box_append (list, GTK_WIDGET (row));
  return row;
}

static void
add_arrow (AdwActionRow *row)
{
  adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                                NULL));
}

static AdwActionRow *
add_results (GtkListBox *list, const char *title, OfCounts counts, OfColor color,
             gconstpointer subject)
{
  guint losses = counts.wins[of_color_other (color)];
  g_autofree char *games = of_phrase_game_count (counts.games);
  /* Translators: "12 games", then how a player did in them. */
  g_autofree char *figures = g_strdup_printf (_ ("%s: won %'u, drawn %'u, lost %'u"), games,
                                              counts.wins[color], counts.draws, losses);
  AdwActionRow *row = add_row (list, title, counts.games > 0 ? figures : games, subject);
  GtkWidget *bar = of_result_bar_new_yours (counts.wins[color], counts.draws, losses);

  gtk_widget_set_visible (bar, counts.games > 0);
  adw_action_row_add_suffix (row, bar);
  return row;
}

static void
show_years (OfPlayerView *self)
{
  OfHabits *habits = of_dossier_get_habits (self->dossier);
  const GArray *years = habits != NULL && gtk_expander_get_expanded (self->by_year)
                            ? of_habits_get_years (habits)
                            : NULL;

  of_list_box_clear (self->years);
  for (guint i = 0; years != NULL && i < years->len; i++)
    {
      const OfYearResults *results = &g_array_index (years, OfYearResults, i);
      OfCounts counts = results->counts[color_of (self)];
      g_autofree char *year = g_strdup_printf ("%d", results->year);

      if (counts.games > 0)
        add_results (self->years, results->year > 0 ? year : _ ("No date"), counts, color_of (self),
                     NULL);
    }
}

static const OfWeakness *
weakness_of (gpointer row)
{
  return g_object_get_data (row, SUBJECT_KEY);
}

static const OfNode *
node_of (const OfWeakness *weakness)
{
  return of_game_get_end (weakness->haunt->game);
}

static gboolean
is_of_color (GtkListBoxRow *row, gpointer view)
{
  return node_of (weakness_of (row))->position.side == color_of (view);
}

static int
costliest_first (GtkListBoxRow *a, GtkListBoxRow *b, gpointer unused)
{
  const OfWeakness *first = weakness_of (a);
  const OfWeakness *second = weakness_of (b);
  double more = first->loss * first->haunt->choices.games[first->move] -
                second->loss * second->haunt->choices.games[second->move];

  return (more < 0) - (more > 0);
}

static void
show_progress (OfPlayerView *self)
{
  OfHabits *habits = of_dossier_get_habits (self->dossier);
  guint all = habits != NULL ? of_habits_get_haunts (habits, color_of (self))->len : 0;
  guint found = 0;

  for (int i = 0; gtk_list_box_get_row_at_index (self->weaknesses, i) != NULL; i++)
    found += is_of_color (gtk_list_box_get_row_at_index (self->weaknesses, i), self);

  g_autofree char *text =
      of_phrase_weakness_search (found, all, of_dossier_get_unchecked (self->dossier));
  adw_preferences_group_set_description (self->weaknesses_group, text);
  gtk_widget_set_visible (GTK_WIDGET (self->weaknesses), found > 0);
}

static void
on_progressed (OfPlayerView *self)
{
  show_progress (self);
  if (of_dossier_get_unchecked (self->dossier) == 0 &&
      of_dossier_get_habits (self->dossier) != NULL &&
      gtk_widget_get_mapped (GTK_WIDGET (self->weaknesses)))
    of_announce (GTK_WIDGET (self), adw_preferences_group_get_description (self->weaknesses_group));
}

static void
on_found (OfPlayerView *self, const OfWeakness *weakness)
{
  g_autofree char *title = of_weakness_title (weakness);
  g_autofree char *details = of_weakness_details (weakness);

  add_arrow (add_row (self->weaknesses, title, details, weakness));
}

static void
add_gap (OfPlayerView *self, const OfGap *gap)
{
  const OfNode *node = of_game_get_end (gap->game);
  const OfOpening *opening = of_opening_for_node (node);
  g_autofree char *title =
      of_phrase_choice (node->move, of_node_move_number (node), gap->games, gap->total);
  g_autofree char *line = of_write_line (node);
  g_autofree char *details =
      of_phrase_facts ((const char *[]){ of_opening_title (opening), line }, 2);

  add_arrow (add_row (self->gaps, title, details, gap));
}

/* Only for someone who has a repertoire with the other colour. */
static void
show_gaps (OfPlayerView *self)
{
  OfRepertoire *repertoire = of_context_get_repertoire (of_page_get_context (self->page));
  OfHabits *habits = of_dossier_get_habits (self->dossier);
  OfColor yours = of_color_other (color_of (self));
  gboolean shown = habits != NULL && of_habits_get_results (habits, color_of (self)).games > 0 &&
                   of_repertoire_reaches (repertoire, yours, of_position_start ());

  of_list_box_clear (self->gaps);
  g_clear_pointer (&self->found_gaps, g_array_unref);
  gtk_widget_set_visible (GTK_WIDGET (self->gaps_group), shown);
  if (!shown)
    return;
  self->found_gaps = of_gaps_find (repertoire, yours, habits);

  guint count = self->found_gaps->len;

  for (guint i = 0; i < MIN (count, MAX_GAPS); i++)
    add_gap (self, &g_array_index (self->found_gaps, OfGap, i));
  gtk_widget_set_visible (GTK_WIDGET (self->gaps), count > 0);
  adw_preferences_group_set_description (
      self->gaps_group, count > 0 ? _ ("Their commonest moves to which you have chosen no answer")
                                  : _ ("You have an answer to all that they have played against "
                                       "your moves."));
}

static void
show_color (OfPlayerView *self)
{
  OfHabits *habits = of_dossier_get_habits (self->dossier);
  OfColor color = color_of (self);
  OfCounts results = habits != NULL ? of_habits_get_results (habits, color) : (OfCounts){ 0 };
  const GArray *openings = habits != NULL ? of_habits_get_openings (habits, color) : NULL;
  guint count = openings != NULL ? MIN (openings->len, MAX_OPENINGS) : 0;

  of_list_box_clear (self->openings);
  for (guint i = 0; i < count; i++)
    {
      const OfUsualOpening *usual = &g_array_index (openings, OfUsualOpening, i);

      add_arrow (add_results (self->openings, of_opening_title (usual->opening), usual->counts,
                              color, usual->opening));
    }
  gtk_widget_set_visible (self->openings_group, count > 0);
  gtk_widget_set_visible (self->practice, results.games > 0);
  gtk_expander_set_label (self->by_year,
                          color == OF_BLACK ? _ ("By Year, as Black") : _ ("By Year, as White"));
  of_widget_set_label (GTK_WIDGET (self->by_year), gtk_expander_get_label (self->by_year));
  gtk_widget_set_visible (GTK_WIDGET (self->by_year), results.games > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->weaknesses_group), results.games > 0);
  gtk_list_box_invalidate_filter (self->weaknesses);
  show_years (self);
  show_progress (self);
  show_gaps (self);
}

static void
on_color_toggled (OfPlayerView *self)
{
  of_dossier_set_color (self->dossier,
                        gtk_toggle_button_get_active (self->white_button) ? OF_WHITE : OF_BLACK);
  show_color (self);
}

static void
on_since_chosen (OfPlayerView *self)
{
  guint place = gtk_drop_down_get_selected (self->since);

  if (place < self->first_years->len)
    of_dossier_open (self->dossier, self->name, g_array_index (self->first_years, int, place));
}

static void
offer_years (OfPlayerView *self, const GArray *years)
{
  g_autoptr (GtkStringList) items = gtk_string_list_new ((const char *[]){ _ ("All years"), NULL });
  g_autoptr (GArray) first_years = g_array_new (FALSE, TRUE, sizeof (int));

  g_array_set_size (first_years, 1);
  for (guint i = 0; i + 1 < years->len; i++)
    {
      int year = g_array_index (years, OfYearResults, i).year;

      gtk_string_list_take (items, g_strdup_printf (_ ("Since %d"), year));
      g_array_append_val (first_years, year);
    }
  gtk_drop_down_set_model (self->since, G_LIST_MODEL (items));
  gtk_widget_set_visible (GTK_WIDGET (self->since), first_years->len > 1);
  g_array_append_vals (self->first_years, first_years->data, first_years->len);
}

static void
on_habits_changed (OfPlayerView *self)
{
  OfHabits *habits = of_dossier_get_habits (self->dossier);
  const GError *error = of_dossier_get_error (self->dossier);
  const char *titles[] = { _ ("As Black"), _ ("As White") };

  of_list_box_clear (self->weaknesses);
  of_list_box_clear (self->results);
  for (OfColor color = OF_BLACK; color <= OF_WHITE && habits != NULL; color++)
    add_results (self->results, titles[color], of_habits_get_results (habits, color), color, NULL);
  gtk_label_set_text (self->trouble, error != NULL ? error->message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->trouble), error != NULL);
  if (habits != NULL && self->first_years->len == 0)
    offer_years (self, of_habits_get_years (habits));
  show_color (self);
  if (habits == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_autofree char *games = of_phrase_game_count (of_habits_get_results (habits, OF_BLACK).games +
                                                 of_habits_get_results (habits, OF_WHITE).games);
  g_autofree char *spoken = g_strdup_printf (_ ("%s: %s"), self->name, games);
  of_announce (GTK_WIDGET (self), spoken);
}

void
of_player_view_show (OfPlayerView *self, const char *name)
{
  g_free (self->name);
  self->name = g_strdup (name);
  g_array_set_size (self->first_years, 0);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  of_dossier_open (self->dossier, name, 0);
}

static void
on_opening_activated (OfPlayerView *self, GObject *row)
{
  const OfOpening *opening = g_object_get_data (row, SUBJECT_KEY);
  g_autoptr (OfGame) game = of_game_new (of_position_start ());
  g_autofree char *message = g_strdup_printf (_ ("Opening: %s."), of_opening_title (opening));

  of_opening_play (opening, of_game_get_root (game));
  of_study_replace (of_page_switch_to_study (self->page), &(OfStudyState){ game }, message);
}

static void
on_weakness_activated (OfPlayerView *self, GObject *row)
{
  const OfWeakness *weakness = weakness_of (row);
  g_autoptr (OfGame) game = of_weakness_to_game (weakness);
  OfNode *node = of_game_get_end (game)->parent;
  g_autofree char *message = of_weakness_describe (weakness, self->name);

  of_node_set_comment (node, message);
  of_study_replace (of_page_switch_to_study (self->page), &(OfStudyState){ game, node }, message);
}

static void
on_gap_activated (OfPlayerView *self, GObject *row)
{
  const OfGap *gap = g_object_get_data (row, SUBJECT_KEY);
  g_autoptr (OfGame) game = of_game_ref (gap->game);
  g_autofree char *message = of_gap_describe (gap, self->name);

  of_study_replace (of_page_switch_to_study (self->page), &(OfStudyState){ game }, message);
}

static void
on_drill_activated (OfPlayerView *self)
{
  of_page_switch (self, "study");
  gtk_widget_activate_action (GTK_WIDGET (self), "study.drill-player", NULL);
}

static void
on_play_activated (OfPlayerView *self)
{
  of_page_switch (self, "play");
  of_context_play_against_dossier (of_page_get_context (self->page),
                                   of_level_nth ((int) adw_combo_row_get_selected (self->level)));
  gtk_widget_activate_action (GTK_WIDGET (self), "play.show-moves", NULL);
}

static void
on_failed (OfPlayerView *self, const char *message)
{
  of_toast_show (GTK_WIDGET (self), message);
}

static gboolean
of_player_view_grab_focus (GtkWidget *widget)
{
  OfPlayerView *self = OF_PLAYER_VIEW (widget);

  return gtk_widget_grab_focus (color_of (self) == OF_BLACK ? self->black_button
                                                            : GTK_WIDGET (self->white_button));
}

static void
of_player_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (of_player_view_parent_class)->map (widget);
  of_dossier_set_watched (OF_PLAYER_VIEW (widget)->dossier, TRUE);
  show_gaps (OF_PLAYER_VIEW (widget)); /* the repertoire may have changed meanwhile */
}

static void
of_player_view_unmap (GtkWidget *widget)
{
  of_dossier_set_watched (OF_PLAYER_VIEW (widget)->dossier, FALSE);
  GTK_WIDGET_CLASS (of_player_view_parent_class)->unmap (widget);
}

static void
of_player_view_finalize (GObject *object)
{
  OfPlayerView *self = OF_PLAYER_VIEW (object);

  g_object_unref (self->dossier);
  g_array_unref (self->first_years);
  g_clear_pointer (&self->found_gaps, g_array_unref);
  g_free (self->name);
  G_OBJECT_CLASS (of_player_view_parent_class)->finalize (object);
}

static void
of_player_view_class_init (OfPlayerViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = of_player_view_finalize;
  widget_class->map = of_player_view_map;
  widget_class->unmap = of_player_view_unmap;
  widget_class->focus = of_container_focus;
  widget_class->grab_focus = of_player_view_grab_focus;
  g_type_ensure (OF_TYPE_BUTTON_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/outflank/Outflank/of-player-view.ui");
  gtk_widget_class_bind_template_child (widget_class, OfPlayerView, scroller);
  gtk_widget_class_bind_template_child (widget_class, OfPlayerView, black_button);
  gtk_widget_class_bind_template_child (widget_class, OfPlayerView, white_button);
  gtk_widget_class_bind_template_child (widget_class, OfPlayerView, since);
  gtk_widget_class_bind_template_child (widget_class, OfPlayerView, trouble);
  gtk_widget_class_bind_template_child (widget_class, OfPlayerView, results);
  gtk_widget_class_bind_template_child (widget_class, OfPlayerView, by_year);
  gtk_widget_class_bind_template_child (widget_class, OfPlayerView, years);
  gtk_widget_class_bind_template_child (widget_class, OfPlayerView, practice);
  gtk_widget_class_bind_template_child (widget_class, OfPlayerView, level);
  gtk_widget_class_bind_template_child (widget_class, OfPlayerView, openings_group);
  gtk_widget_class_bind_template_child (widget_class, OfPlayerView, openings);
  gtk_widget_class_bind_template_child (widget_class, OfPlayerView, weaknesses_group);
  gtk_widget_class_bind_template_child (widget_class, OfPlayerView, weaknesses);
  gtk_widget_class_bind_template_child (widget_class, OfPlayerView, gaps_group);
  gtk_widget_class_bind_template_child (widget_class, OfPlayerView, gaps);
  gtk_widget_class_bind_template_callback (widget_class, on_color_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_since_chosen);
  gtk_widget_class_bind_template_callback (widget_class, show_years);
  gtk_widget_class_bind_template_callback (widget_class, on_opening_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_weakness_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_gap_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_drill_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_play_activated);
}

static void
of_player_view_init (OfPlayerView *self)
{
  g_autoptr (GtkStringList) levels = gtk_string_list_new (NULL);

  self->first_years = g_array_new (FALSE, FALSE, sizeof (int));
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < of_level_count (); i++)
    gtk_string_list_append (levels, of_level_title (of_level_nth (i)));
  adw_combo_row_set_model (self->level, G_LIST_MODEL (levels));
  adw_combo_row_set_selected (self->level, of_level_index (of_level_find ("expert")));
  gtk_list_box_set_filter_func (self->weaknesses, is_of_color, self, NULL);
  gtk_list_box_set_sort_func (self->weaknesses, costliest_first, NULL, NULL);
}

OfPlayerView *
of_player_view_new (OfPage *page)
{
  OfPlayerView *self = g_object_new (OF_TYPE_PLAYER_VIEW, NULL);

  self->page = page;
  self->dossier = g_object_ref (of_context_get_dossier (of_page_get_context (page)));
  gtk_toggle_button_set_active (self->white_button, color_of (self) == OF_WHITE);
  of_follow (self, self->dossier, "notify::habits", on_habits_changed);
  of_follow (self, self->dossier, "notify::unchecked", on_progressed);
  of_follow (self, self->dossier, "found", on_found);
  of_follow (self, self->dossier, "failed", on_failed);
  return self;
}
