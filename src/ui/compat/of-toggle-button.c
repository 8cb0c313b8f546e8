#include "of-toggle-button.h"

struct _OfToggleButton
{
  GtkToggleButton parent_instance;
};

G_DEFINE_FINAL_TYPE (OfToggleButton, of_toggle_button, GTK_TYPE_TOGGLE_BUTTON)

static void
tell_state (GtkToggleButton *button)
{
  GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (button));

  if (role == GTK_ACCESSIBLE_ROLE_CHECKBOX || role == GTK_ACCESSIBLE_ROLE_RADIO)
    gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_CHECKED,
                                 gtk_toggle_button_get_active (button), -1);
}

static void
of_toggle_button_class_init (OfToggleButtonClass *klass)
{
  GTK_TOGGLE_BUTTON_CLASS (klass)->toggled = tell_state;
  if (gtk_get_minor_version () < 10)
    gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_CHECKBOX);
}

static void
of_toggle_button_init (OfToggleButton *self)
{
  /* By then it has the role that a template gives it. */
  g_signal_connect (self, "notify::root", G_CALLBACK (tell_state), NULL);
}
