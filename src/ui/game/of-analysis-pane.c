#include "of-analysis-pane.h"

#include "of-facts.h"
#include "of-phrases.h"
#include "of-widgets.h"

#include <glib/gi18n.h>

enum
{
  SPOKEN_LINE_LENGTH = 5,
};

/* One for each rank, made when a position first has that many moves. */
typedef struct
{
  GtkWidget *row;
  GtkLabel *move;
  GtkLabel *value;
  GtkLabel *line;
  GtkLabel *basis;
} Rank;

struct _OfAnalysisPane
{
  AdwBin parent_instance;

  GtkGrid *facts;
  GtkListBox *ranking;
  GtkLabel *verdict;
  GtkLabel *progress;
  GtkLabel *nodes;
  GtkWidget *go_on_button;
  GtkWidget *details_button;

  OfAnalysis *analysis;
  Rank ranks[OF_SQUARE_COUNT];
  int pointed_rank; /* or -1 */
};

G_DEFINE_FINAL_TYPE (OfAnalysisPane, of_analysis_pane, ADW_TYPE_BIN)

static guint move_activated_signal;
static guint line_pointed_signal;

static void
show_facts (OfAnalysisPane *self, OfPosition position)
{
  for (OfColor color = OF_BLACK; color <= OF_WHITE; color++)
    {
      OfBoard board = of_position_board_for (position, color);
      int counts[] = { of_board_mobility (board), of_set_count (of_board_frontier (board)),
                       of_set_count (of_board_stable (board)) };

      for (int i = 0; i < (int) G_N_ELEMENTS (counts); i++)
        {
          GtkWidget *title = gtk_grid_get_child_at (self->facts, 0, 2 * i + 1);
          GtkWidget *cell = gtk_grid_get_child_at (self->facts, 1 + color, 2 * i + 1);
          g_autofree char *digits = g_strdup_printf ("%d", counts[i]);
          g_autofree char *label =
              /* Translators: for example "Stable discs, Black: 3". */
              g_strdup_printf (_ ("%s, %s: %d"), gtk_label_get_label (GTK_LABEL (title)),
                               of_color_title (color), counts[i]);

          gtk_label_set_label (GTK_LABEL (cell), digits);
          of_widget_set_label (cell, label);
        }
    }
}

static GtkLabel *
append_label (GtkWidget *box, const char *css_class, int width_chars, float xalign)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "width-chars", width_chars, "xalign", xalign,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (box), label);
  return GTK_LABEL (label);
}

static void
make_rank (OfAnalysisPane *self, Rank *rank)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9);

  rank->move = append_label (box, "move", 2, 0);
  rank->value = append_label (box, "value", 5, 0.5F);
  of_label_keep_order (rank->value);
  rank->line = append_label (box, "dim-label", 0, 0);
  gtk_label_set_ellipsize (rank->line, PANGO_ELLIPSIZE_END);
  gtk_label_set_max_width_chars (rank->line, 1);
  gtk_widget_set_hexpand (GTK_WIDGET (rank->line), TRUE);
  rank->basis = append_label (box, "caption", 0, 1);
  gtk_label_set_ellipsize (rank->basis, PANGO_ELLIPSIZE_END);
  gtk_label_set_max_width_chars (rank->basis, 14);
  rank->row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "focus-on-click", FALSE, NULL);
  gtk_list_box_append (self->ranking, rank->row);
}

static void
fill_rank (Rank *rank, const OfRankedMove *ranked, const OfNote *note)
{
  OfLine opening = ranked->line;

  opening.length = MIN (opening.length, SPOKEN_LINE_LENGTH);

  const char *move = of_move_title (ranked->move);
  const char *basis = of_note_title (note);
  g_autofree char *figure = of_note_value_to_text (note, ranked);
  g_autofree char *value = of_value_to_text (ranked->value, ranked->exact);
  g_autofree char *line = of_line_to_text (&ranked->line, 1);
  g_autofree char *spoken_line = of_line_to_text (&opening, 0);
  g_autofree char *claim = g_strdup_printf (
      /* Translators: a move, its value, and the moves expected. */
      ranked->exact   ? _ ("%s, exactly %s, line %s")
      : note->at_most ? _ ("%s, at most %s, line %s")
                      : _ ("%s, about %s, line %s"),
      move, value, spoken_line);
  g_autofree char *label = of_phrase_list ((const char *[]){ claim, basis }, 2);

  gtk_label_set_label (rank->move, move);
  gtk_label_set_label (rank->value, figure);
  gtk_label_set_label (rank->line, line);
  gtk_label_set_label (rank->basis, basis != NULL ? basis : "");
  of_widget_set_css_class (GTK_WIDGET (rank->value), "exact", ranked->exact);
  of_widget_set_label (rank->row, label);
}

static void
clear_rank (Rank *rank)
{
  gtk_label_set_label (rank->move, "");
  gtk_label_set_label (rank->value, "");
  gtk_label_set_label (rank->line, "");
  gtk_label_set_label (rank->basis, "");
  gtk_widget_remove_css_class (GTK_WIDGET (rank->value), "exact");
  of_widget_set_label (rank->row, _ ("Searching…"));
}

static void
show_ranking (OfAnalysisPane *self, OfPosition position, const OfRanking *known)
{
  /* Blank rows wait for the first values, so that the list and the focus in it stay put. */
  int count = of_position_must_pass (position) ? 1 : of_board_mobility (position.board);

  for (int i = 0; i < OF_SQUARE_COUNT; i++)
    {
      Rank *rank = &self->ranks[i];

      if (rank->row == NULL && i < count)
        make_rank (self, rank);
      if (rank->row == NULL)
        break;
      if (known != NULL && i < known->report.move_count)
        fill_rank (rank, &known->report.moves[i], &known->notes[i]);
      else
        clear_rank (rank);
      if (i >= count && count > 0 && gtk_widget_is_focus (rank->row))
        gtk_widget_grab_focus (self->ranks[0].row);
      gtk_widget_set_visible (rank->row, i < count);
    }
}

static char *
describe_verdict (OfPosition position, const OfRanking *known)
{
  const OfSearchReport *report = &known->report;
  gboolean exact = known->best.proofs != 0;
  gboolean black = (report->value > 0) == (position.side == OF_BLACK);

  if (ABS (report->value) < 0.05)
    return g_strdup (exact ? _ ("Draw with best play") : _ ("Even"));
  if (exact)
    return g_strdup_printf (black ? _ ("Black wins by %d") : _ ("White wins by %d"),
                            (int) ABS (report->value));
  return g_strdup_printf (black ? _ ("Black is %.1f ahead") : _ ("White is %.1f ahead"),
                          ABS (report->value));
}

static char *
describe_nodes (double nodes)
{
  if (nodes >= 1e9)
    return g_strdup_printf (_ ("%.1f G nodes"), nodes / 1e9);
  if (nodes >= 1e6)
    return g_strdup_printf (_ ("%.1f M nodes"), nodes / 1e6);
  return g_strdup_printf (_ ("%.1f k nodes"), nodes / 1e3);
}

static char *
describe_progress (const OfSearchReport *report, gboolean kept)
{
  int certainty = 100;

  for (int i = 0; i < report->move_count; i++)
    certainty = MIN (certainty, report->moves[i].certainty);
  if (report->move_count == 0)
    return g_strdup (_ ("The game is over"));
  if (report->exact)
    return g_strdup (_ ("Exact"));
  if (certainty > 0)
    return g_strdup_printf (kept ? _ ("Kept: to the end, %d%% sure") : _ ("To the end, %d%% sure"),
                            certainty);
  if (kept) /* Translators: the values are those of an earlier search. */
    return g_strdup_printf (ngettext ("Kept: %d move ahead", "Kept: %d moves ahead", report->depth),
                            report->depth);
  return g_strdup_printf (ngettext ("Depth: %d move ahead", "Depth: %d moves ahead", report->depth),
                          report->depth);
}

static const OfRankedMove *
ranked_move (OfAnalysisPane *self, int rank)
{
  const OfSearchReport *report = of_analysis_get_report (self->analysis);

  return report != NULL && rank >= 0 && rank < report->move_count ? &report->moves[rank] : NULL;
}

static void
point_at (OfAnalysisPane *self, int rank)
{
  const OfRankedMove *ranked = ranked_move (self, rank);

  if (rank >= 0 || self->pointed_rank >= 0)
    g_signal_emit (self, line_pointed_signal, 0, ranked != NULL ? &ranked->line : NULL);
  self->pointed_rank = rank;
}

static void
refresh (OfAnalysisPane *self)
{
  OfPosition position = of_analysis_get_position (self->analysis);
  const OfSearchReport *report = of_analysis_get_report (self->analysis);
  const OfRanking *known = of_analysis_get_ranking (self->analysis);
  g_autofree char *verdict = known != NULL ? describe_verdict (position, known) : NULL;
  const GError *error = of_analysis_get_error (self->analysis);
  g_autofree char *progress = report != NULL
                                  ? describe_progress (report, of_analysis_is_kept (self->analysis))
                                  : g_strdup (_ ("Searching…"));
  g_autofree char *count = describe_nodes (report != NULL ? (double) report->nodes : 0);
  /* Translators: %s is such as "5.4 M nodes". */
  g_autofree char *nodes = g_strdup_printf (_ ("%s: the positions looked at. A value is the final "
                                               "lead, in discs, that the side to move can expect."),
                                            count);

  gtk_label_set_label (self->nodes, nodes);
  show_facts (self, position);
  show_ranking (self, position, known);
  gtk_label_set_label (self->verdict, verdict != NULL ? verdict : "");
  gtk_label_set_label (self->progress, error != NULL ? error->message : progress);
  gtk_widget_set_visible (self->go_on_button,
                          of_analysis_get_state (self->analysis) == OF_ANALYSIS_RESTING);
  point_at (self, self->pointed_rank);
}

void
of_analysis_pane_set_up (OfAnalysisPane *self, OfAnalysis *analysis, GSettings *settings)
{
  g_return_if_fail (OF_IS_ANALYSIS_PANE (self) && self->analysis == NULL);

  self->analysis = g_object_ref (analysis);
  g_settings_bind (settings, "analysis-details", self->details_button, "active",
                   G_SETTINGS_BIND_DEFAULT);
  of_follow (self, analysis, "notify::report", refresh);
  refresh (self);
}

static void
on_row_activated (OfAnalysisPane *self, GtkListBoxRow *row)
{
  const OfRankedMove *ranked = ranked_move (self, gtk_list_box_row_get_index (row));

  if (ranked != NULL && ranked->move != OF_PASS)
    g_signal_emit (self, move_activated_signal, 0, ranked->move);
}

static void
on_pointer_moved (OfAnalysisPane *self, double x, double y)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_y (self->ranking, (int) y);
  int rank = row != NULL ? gtk_list_box_row_get_index (row) : -1;

  if (rank != self->pointed_rank)
    point_at (self, rank);
}

static void
on_pointer_left (OfAnalysisPane *self)
{
  point_at (self, -1);
}

static void
on_focus_moved (OfAnalysisPane *self)
{
  GtkWidget *focus = of_widget_get_window_focus (GTK_WIDGET (self));
  gboolean ours = focus != NULL && gtk_widget_get_parent (focus) == GTK_WIDGET (self->ranking);

  point_at (self, ours ? gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (focus)) : -1);
}

static void
on_go_on_clicked (OfAnalysisPane *self)
{
  of_analysis_go_on (self->analysis);
}

/* The ranking is the first Tab stop and only one, in which the arrows move. */
static gboolean
of_analysis_pane_focus (GtkWidget *widget, GtkDirectionType direction)
{
  OfAnalysisPane *self = OF_ANALYSIS_PANE (widget);
  gboolean forward = direction == GTK_DIR_TAB_FORWARD;

  if (!forward && direction != GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS (of_analysis_pane_parent_class)->focus (widget, direction);

  GtkWidget *stops[] = { self->ranks[0].row, self->go_on_button, self->details_button };
  int count = G_N_ELEMENTS (stops);
  int step = forward ? 1 : -1;
  int at = forward ? -1 : count;

  for (int i = 0; i < count && gtk_widget_get_focus_child (widget) != NULL; i++)
    if (i == 0 || gtk_widget_is_focus (stops[i]))
      at = i;
  for (int i = at + step; i >= 0 && i < count; i += step)
    if (stops[i] != NULL && gtk_widget_get_visible (stops[i]))
      return gtk_widget_grab_focus (stops[i]);
  return FALSE;
}

static void
of_analysis_pane_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (of_analysis_pane_parent_class)->root (widget);
  g_signal_connect_swapped (gtk_widget_get_root (widget), "notify::focus-widget",
                            G_CALLBACK (on_focus_moved), widget);
}

static void
of_analysis_pane_unroot (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_data (gtk_widget_get_root (widget), widget);
  GTK_WIDGET_CLASS (of_analysis_pane_parent_class)->unroot (widget);
}

static void
of_analysis_pane_finalize (GObject *object)
{
  g_clear_object (&OF_ANALYSIS_PANE (object)->analysis);
  G_OBJECT_CLASS (of_analysis_pane_parent_class)->finalize (object);
}

static void
of_analysis_pane_class_init (OfAnalysisPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = of_analysis_pane_finalize;
  widget_class->focus = of_analysis_pane_focus;
  widget_class->root = of_analysis_pane_root;
  widget_class->unroot = of_analysis_pane_unroot;

  move_activated_signal = g_signal_new ("move-activated", OF_TYPE_ANALYSIS_PANE, G_SIGNAL_RUN_LAST,
                                        0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  line_pointed_signal = g_signal_new ("line-pointed", OF_TYPE_ANALYSIS_PANE, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_css_name (widget_class, "analysispane");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/outflank/Outflank/of-analysis-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, OfAnalysisPane, facts);
  gtk_widget_class_bind_template_child (widget_class, OfAnalysisPane, ranking);
  gtk_widget_class_bind_template_child (widget_class, OfAnalysisPane, verdict);
  gtk_widget_class_bind_template_child (widget_class, OfAnalysisPane, progress);
  gtk_widget_class_bind_template_child (widget_class, OfAnalysisPane, nodes);
  gtk_widget_class_bind_template_child (widget_class, OfAnalysisPane, go_on_button);
  gtk_widget_class_bind_template_child (widget_class, OfAnalysisPane, details_button);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_pointer_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_pointer_left);
  gtk_widget_class_bind_template_callback (widget_class, on_go_on_clicked);
}

static void
add_facts (OfAnalysisPane *self)
{
  const char *const rows[][2] = {
    { _ ("Moves open"), _ ("Legal moves, were it that side’s turn") },
    { _ ("Frontier discs"), _ ("Discs beside an empty square: fewer is better") },
    { _ ("Stable discs"), _ ("Discs that can never be flipped") },
  };

  for (int i = 0; i < (int) G_N_ELEMENTS (rows); i++)
    {
      GtkWidget *meaning =
          g_object_new (GTK_TYPE_LABEL, "label", rows[i][1], "xalign", 0.0, "wrap", TRUE, NULL);

      gtk_widget_add_css_class (meaning, "caption");
      gtk_widget_add_css_class (meaning, "dim-label");
      gtk_grid_attach (self->facts,
                       g_object_new (GTK_TYPE_LABEL, "label", rows[i][0], "xalign", 0.0, "hexpand",
                                     TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL),
                       0, 2 * i + 1, 1, 1);
      for (OfColor color = OF_BLACK; color <= OF_WHITE; color++)
        gtk_grid_attach (self->facts, g_object_new (GTK_TYPE_LABEL, "width-chars", 3, NULL),
                         1 + color, 2 * i + 1, 1, 1);
      gtk_grid_attach (self->facts, meaning, 0, 2 * i + 2, 3, 1);
    }
}

static void
of_analysis_pane_init (OfAnalysisPane *self)
{
  self->pointed_rank = -1;
  gtk_widget_init_template (GTK_WIDGET (self));
  add_facts (self);
}
