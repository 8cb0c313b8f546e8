#include "of-compat.h"

void
of_widget_set_label (GtkWidget *widget, const char *label)
{
  /* GTK tells screen readers of every update, even one that changes nothing. */
  if (g_strcmp0 (g_object_get_data (G_OBJECT (widget), "of-label"), label) == 0)
    return;
  g_object_set_data_full (G_OBJECT (widget), "of-label", g_strdup (label), g_free);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

static void
on_window_activated (GtkWindow *window, GParamSpec *spec, GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (window, on_window_activated, widget);
  gtk_window_set_focus (window, NULL); /* it may be there already, unannounced */
  gtk_widget_grab_focus (widget);
}

void
of_window_focus_when_shown (GtkWindow *window, GtkWidget *widget)
{
  if (gtk_window_is_active (window))
    gtk_widget_grab_focus (widget);
  else
    g_signal_connect_object (window, "notify::is-active", G_CALLBACK (on_window_activated), widget,
                             0);
}

void
of_flap_skip_early_slide (AdwFlap *flap)
{
  GtkWidget *widget = GTK_WIDGET (flap);

  if (!gtk_widget_get_mapped (widget) || adw_swipeable_get_distance (ADW_SWIPEABLE (flap)) > 0)
    return;

  /* An animation ends at once when its widget is unmapped. */
  gtk_widget_unmap (widget);
  gtk_widget_map (widget);
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));

  if (child != NULL)
    gtk_widget_measure (child, orientation, orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1,
                        minimum, natural, NULL, NULL);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));

  if (child != NULL)
    gtk_widget_allocate (child, width, height, baseline, NULL);
}

void
of_bin_keep_narrow (AdwBin *bin)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (bin),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
}
