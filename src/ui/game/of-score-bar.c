#include "of-score-bar.h"

#include "of-widgets.h"

#include <glib/gi18n.h>

enum
{
  SHORT_OF_TIME = 10, /* seconds */
  /* In widths of a digit. The status shortens the names only in a bar this wide. In a narrower one,
   * as with large text, it may be left out: the ring and the message line tell the same. */
  ROOMY_BAR = 52,
  NARROWEST_STATUS = 9,
  /* In large text, names with more letters together are set smaller. */
  MOST_LARGE_LETTERS = 11,
};

struct _OfScoreBar
{
  GtkWidget parent_instance;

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

G_DEFINE_FINAL_TYPE (OfScoreBar, of_score_bar, GTK_TYPE_WIDGET)

static char *
describe_status (const OfScene *scene, OfColor mover)
{
  if (scene->turn == OF_TURN_FORFEIT)
    return of_scene_describe_forfeit (scene);
  if (!scene->other_on_clock)
    return of_phrase_status (scene->node->position, &scene->players);
  if (scene->players.is_you[mover])
    return g_strdup (_ ("Your clock is running"));
  return g_strdup_printf (_ ("%s’s clock is running"), of_players_name (&scene->players, mover));
}

void
of_score_bar_show (OfScoreBar *self, const OfScene *scene)
{
  g_return_if_fail (OF_IS_SCORE_BAR (self));

  OfPosition position = scene->node->position;
  gboolean finished = scene->turn == OF_TURN_USUAL && of_board_is_finished (position.board);
  gboolean forfeit = scene->turn == OF_TURN_FORFEIT;
  OfScore score = of_position_score (position, finished ? scene->scoring : OF_SCORING_DISCS);
  OfColor mover = scene->other_on_clock ? of_color_other (position.side) : position.side;
  g_autofree char *status = describe_status (scene, mover);
  glong letters = 0;

  for (OfColor color = OF_BLACK; color <= OF_WHITE; color++)
    {
      gboolean black = color == OF_BLACK;
      GtkWidget *side = black ? self->black_side : self->white_side;
      const char *name = of_players_name (&scene->players, color);
      int discs = score.discs[color];
      g_autofree char *count = g_strdup_printf ("%d", discs);
      g_autofree char *label =
          g_strdup_printf (black ? ngettext ("%s, %d black disc", "%s, %d black discs", discs)
                                 : ngettext ("%s, %d white disc", "%s, %d white discs", discs),
                           name, discs);

      letters += g_utf8_strlen (name, -1);
      gtk_label_set_label (black ? self->black_name : self->white_name, name);
      gtk_label_set_label (black ? self->black_count : self->white_count, count);
      of_widget_set_label (side, label);
      of_widget_set_css_class (side, "to-move",
                               !finished && !forfeit && scene->turn != OF_TURN_SCORED &&
                                   color == mover);
      of_widget_set_css_class (side, "winner",
                               forfeit ? color != scene->loser
                                       : finished && discs > score.discs[of_color_other (color)]);
    }
  of_widget_set_css_class (GTK_WIDGET (self), "small-names",
                           letters > MOST_LARGE_LETTERS &&
                               of_widget_has_large_text (GTK_WIDGET (self)));
  gtk_label_set_label (self->status, scene->status != NULL ? scene->status : status);
}

void
of_score_bar_show_clocks (OfScoreBar *self, const OfScene *scene)
{
  for (OfColor color = OF_BLACK; color <= OF_WHITE; color++)
    {
      GtkLabel *clock = color == OF_BLACK ? self->black_clock : self->white_clock;
      int seconds = scene->seconds[color];
      g_autofree char *text = of_time_to_text (MAX (seconds, 0));

      gtk_widget_set_visible (GTK_WIDGET (clock), seconds != OF_NO_CLOCK);
      gtk_label_set_label (clock, text);
      of_widget_set_css_class (GTK_WIDGET (clock), "error", seconds <= SHORT_OF_TIME);
    }
  /* A toast must not hide a clock, and then sits on the message line. */
  of_widget_set_css_class (GTK_WIDGET (self), "toast-seat",
                           scene->seconds[OF_BLACK] == OF_NO_CLOCK &&
                               scene->seconds[OF_WHITE] == OF_NO_CLOCK);
}

typedef struct
{
  int black, status, white; /* the status has none if it is left out */
} Widths;

static GtkRequestedSize
width_of (GtkWidget *side)
{
  GtkRequestedSize size = { side };

  gtk_widget_measure (side, GTK_ORIENTATION_HORIZONTAL, -1, &size.minimum_size, &size.natural_size,
                      NULL, NULL);
  return size;
}

/* Beside a status both sides get the same room, so that it is centred. Without one, a short name
 * leaves its room to a long one. */
static Widths
share_out (OfScoreBar *self, int width)
{
  GtkRequestedSize sides[] = { width_of (self->black_side), width_of (self->white_side) };
  int spare = width - (2 * MAX (sides[0].natural_size, sides[1].natural_size));
  int most = width - (2 * MAX (sides[0].minimum_size, sides[1].minimum_size));
  int unit = of_widget_get_digit_width (GTK_WIDGET (self));
  int status = width < ROOMY_BAR * unit ? spare : MIN (MAX (spare, width / 4), most);

  if (status >= NARROWEST_STATUS * unit)
    return (Widths){ (width - status) / 2, status, (width - status) / 2 };
  gtk_distribute_natural_allocation (MAX (width - sides[0].minimum_size - sides[1].minimum_size, 0),
                                     2, sides);
  return (Widths){ sides[0].minimum_size, 0, sides[1].minimum_size };
}

static int
height_of (gpointer child, int width)
{
  int height = 0;

  if (width != 0)
    gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
  return height;
}

static GtkSizeRequestMode
of_score_bar_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
of_score_bar_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  OfScoreBar *self = OF_SCORE_BAR (widget);
  Widths widths = for_size >= 0 && orientation == GTK_ORIENTATION_VERTICAL
                      ? share_out (self, for_size)
                      : (Widths){ -1, 0, -1 };
  int black = height_of (self->black_side, widths.black);
  int white = height_of (self->white_side, widths.white);
  int status = height_of (self->status, widths.status);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = width_of (self->black_side).minimum_size + width_of (self->white_side).minimum_size;
  else
    *minimum = MAX (MAX (black, white), status);
  *natural = *minimum;
}

static void
of_score_bar_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  OfScoreBar *self = OF_SCORE_BAR (widget);
  Widths widths = share_out (self, width);
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int black = MIN (widths.black, width_of (self->black_side).natural_size);
  int white = MIN (widths.white, width_of (self->white_side).natural_size);

  gtk_widget_size_allocate (self->black_side,
                            &(GtkAllocation){ mirrored ? width - black : 0, 0, black, height }, -1);
  gtk_widget_size_allocate (self->white_side,
                            &(GtkAllocation){ mirrored ? 0 : width - white, 0, white, height }, -1);
  gtk_widget_set_child_visible (GTK_WIDGET (self->status), widths.status > 0);
  if (widths.status > 0)
    gtk_widget_size_allocate (GTK_WIDGET (self->status),
                              &(GtkAllocation){ widths.black, 0, widths.status, height }, -1);
}

static void
of_score_bar_dispose (GObject *object)
{
  of_widget_unparent_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (of_score_bar_parent_class)->dispose (object);
}

static void
of_score_bar_class_init (OfScoreBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = of_score_bar_dispose;
  widget_class->get_request_mode = of_score_bar_get_request_mode;
  widget_class->measure = of_score_bar_measure;
  widget_class->size_allocate = of_score_bar_size_allocate;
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
