#include "of-toast-area.h"

#include "of-old-adwaita.h"

enum
{
  BOTTOM_GAP = 18,
};

struct _OfToastArea
{
  AdwBin parent_instance;

  GtkWidget *overlay; /* has no child, and so is no larger than its toasts */
};

G_DEFINE_FINAL_TYPE (OfToastArea, of_toast_area, ADW_TYPE_BIN)

GtkWidget *
of_toast_area_find_overlay (GtkWidget *widget)
{
  GtkWidget *area = gtk_widget_get_ancestor (widget, OF_TYPE_TOAST_AREA);

  return area != NULL ? OF_TOAST_AREA (area)->overlay : NULL;
}

static GtkWidget *
find_seat (GtkWidget *widget)
{
  GtkWidget *seat = NULL;

  if (!gtk_widget_get_visible (widget) || !gtk_widget_get_child_visible (widget))
    return NULL;
  /* The seat is under a side pane. */
  if (ADW_IS_FLAP (widget) && adw_flap_get_folded (ADW_FLAP (widget)) &&
      adw_flap_get_reveal_flap (ADW_FLAP (widget)))
    return NULL;
  if (gtk_widget_has_css_class (widget, "toast-seat"))
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); seat == NULL && child != NULL;
       child = gtk_widget_get_next_sibling (child))
    seat = find_seat (child);
  return seat;
}

static void
of_toast_area_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (adw_bin_get_child (ADW_BIN (widget)), orientation, for_size, minimum, natural,
                      NULL, NULL);
}

static void
of_toast_area_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *overlay = OF_TOAST_AREA (widget)->overlay;
  GtkRequisition least;
  GtkRequisition size;
  graphene_rect_t bounds;

  gtk_widget_allocate (adw_bin_get_child (ADW_BIN (widget)), width, height, baseline, NULL);
  of_toast_overlay_wrap (ADW_TOAST_OVERLAY (overlay), width);
  gtk_widget_get_preferred_size (overlay, &least, &size);
  size.width = MAX (least.width, MIN (size.width, width));

  GtkWidget *seat = size.height > 0 ? find_seat (widget) : NULL;
  GtkAllocation place = { (width - size.width) / 2, height - size.height - BOTTOM_GAP, size.width,
                          size.height };

  if (seat != NULL && gtk_widget_compute_bounds (seat, widget, &bounds))
    {
      int left = (int) (bounds.origin.x + (bounds.size.width - (float) size.width) / 2);

      place.x = MAX (0, MIN (left, width - size.width));
      place.y = MAX (0, (int) (bounds.origin.y + bounds.size.height) - size.height);
    }
  gtk_widget_size_allocate (overlay, &place, -1);
}

/* The toasts are drawn over the child, and Tab comes to them after it. */
static void
on_child_changed (OfToastArea *self)
{
  if (self->overlay != NULL)
    gtk_widget_insert_before (self->overlay, GTK_WIDGET (self), NULL);
}

static void
of_toast_area_dispose (GObject *object)
{
  g_clear_pointer (&OF_TOAST_AREA (object)->overlay, gtk_widget_unparent);
  G_OBJECT_CLASS (of_toast_area_parent_class)->dispose (object);
}

static void
of_toast_area_class_init (OfToastAreaClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = of_toast_area_dispose;
  GTK_WIDGET_CLASS (klass)->measure = of_toast_area_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = of_toast_area_size_allocate;
}

static void
of_toast_area_init (OfToastArea *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  self->overlay = g_object_new (ADW_TYPE_TOAST_OVERLAY, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  gtk_widget_set_parent (self->overlay, GTK_WIDGET (self));
  g_signal_connect (self, "notify::child", G_CALLBACK (on_child_changed), NULL);
}
