#include "of-side-pane.h"

#include "of-properties.h"
#include "of-widgets.h"

enum
{
  MOST_GROWTH_PERCENT = 60,
  LEAST_BOARD_ROOM = 600, /* pixels, however low the window is */
  /* A window that holds a board and two columns: so many pixels, and widths of a digit. */
  ROOMY_PIXELS = 520,
  ROOMY_DIGITS = 45,
};

struct _OfSidePane
{
  AdwBin parent_instance;

  GdkSurface *surface; /* while realized */
  gboolean roomy;
  int stale_frames; /* for which the child may still have the style of two columns */
};

G_DEFINE_FINAL_TYPE (OfSidePane, of_side_pane, ADW_TYPE_BIN)

/* The board is never wider than the window is high. The surface has its new size before the layout
 * begins, which a parent's allocation has not. */
static int
growth (OfSidePane *self, int width)
{
  if (self->surface == NULL)
    return 0;

  int board_room = MAX (gdk_surface_get_height (self->surface), LEAST_BOARD_ROOM);
  int spare = gdk_surface_get_width (self->surface) - board_room - width;

  return CLAMP (spare, 0, width * MOST_GROWTH_PERCENT / 100);
}

static void
of_side_pane_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, -1, minimum, natural, NULL,
                      NULL);
  if (orientation != GTK_ORIENTATION_HORIZONTAL)
    return;
  *natural += growth (OF_SIDE_PANE (widget), *natural);
  /* Two columns must not keep the window from narrowing, which makes them one. */
  if (OF_SIDE_PANE (widget)->roomy || OF_SIDE_PANE (widget)->stale_frames > 0)
    *minimum = 0;
}

static void
of_side_pane_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);
  int least;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  gtk_widget_allocate (child, MAX (width, least), height, baseline, NULL);
}

static gboolean
count_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_queue_resize (widget);
  return --OF_SIDE_PANE (widget)->stale_frames > 0;
}

static void
on_window_resized (OfSidePane *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean was_roomy = self->roomy;
  double shadow;
  double unused;

  gtk_native_get_surface_transform (gtk_widget_get_native (widget), &shadow, &unused);
  self->roomy = gdk_surface_get_width (self->surface) - 2 * shadow >=
                ROOMY_PIXELS + ROOMY_DIGITS * of_widget_get_digit_width (widget);
  if (was_roomy && !self->roomy && self->stale_frames == 0)
    {
      self->stale_frames = 2;
      gtk_widget_add_tick_callback (widget, count_frame, NULL, NULL);
    }
  of_publish_flag (self, "roomy", self->roomy);
  gtk_widget_queue_resize (widget);
}

gboolean
of_side_pane_is_roomy (OfSidePane *self)
{
  return self->roomy;
}

static void
of_side_pane_realize (GtkWidget *widget)
{
  OfSidePane *self = OF_SIDE_PANE (widget);

  GTK_WIDGET_CLASS (of_side_pane_parent_class)->realize (widget);
  self->surface = gtk_native_get_surface (gtk_widget_get_native (widget));
  g_signal_connect_swapped (self->surface, "notify::width", G_CALLBACK (on_window_resized), self);
  g_signal_connect_swapped (self->surface, "notify::height", G_CALLBACK (gtk_widget_queue_resize),
                            self);
  on_window_resized (self);
}

static void
of_side_pane_unrealize (GtkWidget *widget)
{
  OfSidePane *self = OF_SIDE_PANE (widget);

  g_signal_handlers_disconnect_by_data (self->surface, self);
  self->surface = NULL;
  GTK_WIDGET_CLASS (of_side_pane_parent_class)->unrealize (widget);
}

static void
of_side_pane_class_init (OfSidePaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->measure = of_side_pane_measure;
  widget_class->size_allocate = of_side_pane_size_allocate;
  widget_class->realize = of_side_pane_realize;
  widget_class->unrealize = of_side_pane_unrealize;
  of_class_add_properties (klass, G_TYPE_BOOLEAN, "roomy", NULL);
}

static void
of_side_pane_init (OfSidePane *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}
