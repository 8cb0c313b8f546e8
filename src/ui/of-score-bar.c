#include "of-score-bar.h"

#include "of-widgets.h"

#include <glib/gi18n.h>

enum
{
  SHORT_OF_TIME = 10, /* seconds */
  STATUS_LINES = 3,
};

struct _OfScoreBar
{
  AdwBin parent_instance;

  GtkLabel *status;
  GtkWidget *black_side;
  GtkWidget *white_side;
  GtkLabel *black_name;
  GtkLabel *white_name;
  GtkLabel *black_count;
  GtkLabel *white_count;
  GtkLabel *black_clock;
  GtkLabel *white_clock;
};

G_DEFINE_FINAL_TYPE (OfScoreBar, of_score_bar, ADW_TYPE_BIN)

void
of_score_bar_show (OfScoreBar *self, OfPosition position, OfScoring scoring,
                   const OfPlayers *players)
{
  g_return_if_fail (OF_IS_SCORE_BAR (self));

  gboolean finished = of_board_is_finished (position.board);
  OfScore score = of_position_score (position, finished ? scoring : OF_SCORING_DISCS);
  g_autofree char *status = of_phrase_status (position, players);

  for (OfColor color = OF_BLACK; color <= OF_WHITE; color++)
    {
      gboolean black = color == OF_BLACK;
      GtkWidget *side = black ? self->black_side : self->white_side;
      const char *name = of_players_name (players, color);
      int discs = score.discs[color];
      g_autofree char *count = g_strdup_printf ("%d", discs);
      g_autofree char *label =
          g_strdup_printf (black ? ngettext ("%s, %d black disc", "%s, %d black discs", discs)
                                 : ngettext ("%s, %d white disc", "%s, %d white discs", discs),
                           name, discs);

      gtk_label_set_label (black ? self->black_name : self->white_name, name);
      gtk_label_set_label (black ? self->black_count : self->white_count, count);
      of_widget_set_label (side, label);
      of_widget_set_css_class (side, "to-move", !finished && color == position.side);
      of_widget_set_css_class (side, "winner",
                               finished && discs > score.discs[of_color_other (color)]);
    }
  of_score_bar_set_status (self, status);
}

void
of_score_bar_set_status (OfScoreBar *self, const char *status)
{
  g_return_if_fail (OF_IS_SCORE_BAR (self));

  gtk_label_set_label (self->status, status);
}

void
of_score_bar_set_turn (OfScoreBar *self, OfColor color, gboolean has_won)
{
  g_return_if_fail (OF_IS_SCORE_BAR (self));

  GtkWidget *sides[] = { [OF_BLACK] = self->black_side, [OF_WHITE] = self->white_side };

  for (OfColor side = OF_BLACK; side <= OF_WHITE; side++)
    {
      of_widget_set_css_class (sides[side], "to-move", side == color && !has_won);
      of_widget_set_css_class (sides[side], "winner", side == color && has_won);
    }
}

void
of_score_bar_set_clock (OfScoreBar *self, OfColor color, int seconds)
{
  g_return_if_fail (OF_IS_SCORE_BAR (self));

  GtkLabel *clock = color == OF_BLACK ? self->black_clock : self->white_clock;
  g_autofree char *text = of_time_to_text (MAX (seconds, 0));

  gtk_widget_set_visible (GTK_WIDGET (clock), seconds >= 0);
  gtk_label_set_label (clock, text);
  of_widget_set_css_class (GTK_WIDGET (clock), "error", seconds <= SHORT_OF_TIME);
  /* With large text, two clocks leave a narrow window no room for a whole word. */
  gtk_label_set_wrap (self->status, !gtk_widget_get_visible (GTK_WIDGET (self->black_clock)) ||
                                        !gtk_widget_get_visible (GTK_WIDGET (self->white_clock)));
  gtk_label_set_lines (self->status, gtk_label_get_wrap (self->status) ? STATUS_LINES : 1);
}

static void
of_score_bar_class_init (OfScoreBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "scorebar");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/outflank/Outflank/of-score-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, OfScoreBar, status);
  gtk_widget_class_bind_template_child (widget_class, OfScoreBar, black_side);
  gtk_widget_class_bind_template_child (widget_class, OfScoreBar, white_side);
  gtk_widget_class_bind_template_child (widget_class, OfScoreBar, black_name);
  gtk_widget_class_bind_template_child (widget_class, OfScoreBar, white_name);
  gtk_widget_class_bind_template_child (widget_class, OfScoreBar, black_count);
  gtk_widget_class_bind_template_child (widget_class, OfScoreBar, white_count);
  gtk_widget_class_bind_template_child (widget_class, OfScoreBar, black_clock);
  gtk_widget_class_bind_template_child (widget_class, OfScoreBar, white_clock);
}

static void
of_score_bar_init (OfScoreBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
