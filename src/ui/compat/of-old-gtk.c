#include "of-old-gtk.h"

#include "of-accessible.h"
#include "of-compat.h"

#include <glib/gi18n.h>

#if !GTK_CHECK_VERSION(4, 12, 0)

/* GTK has no other way to ask than its functions for tests. */
static gboolean
has_label (gpointer accessible)
{
  return gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL);
}

static gboolean
is_labelled_by_another (gpointer accessible)
{
  return gtk_test_accessible_has_relation (accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

static void
leave_nameless (gpointer accessible)
{
  if (!has_label (accessible))
    gtk_accessible_update_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, "", -1);
}

/* Buttons, and the items of a drop-down list. */
static gboolean
is_named_by_its_text (GtkWidget *widget)
{
  if (!GTK_IS_LIST_VIEW (gtk_widget_get_parent (widget)))
    return GTK_IS_BUTTON (widget);
  return gtk_widget_get_ancestor (widget, ADW_TYPE_COMBO_ROW) != NULL ||
         gtk_widget_get_ancestor (widget, GTK_TYPE_DROP_DOWN) != NULL;
}

/* A toast has one with no name. */
static gboolean
is_close_button (gpointer widget)
{
  return GTK_IS_BUTTON (widget) &&
         g_strcmp0 (gtk_button_get_icon_name (widget), "window-close-symbolic") == 0;
}

static void
mend_name (GtkWidget *widget)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);
  GtkWidget *parent = gtk_widget_get_parent (widget);

  /* A button with a mnemonic would be "_Undo Undo". */
  if (GTK_IS_BUTTON (widget) && gtk_button_get_use_underline (GTK_BUTTON (widget)) &&
      is_labelled_by_another (widget))
    gtk_accessible_reset_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL);
  /* With a name of its own, and a mnemonic in its child, it would be spoken three times. */
  else if (GTK_IS_BUTTON (widget) && has_label (widget))
    gtk_accessible_reset_relation (accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  if (GTK_IS_STACK (parent))
    leave_nameless (gtk_stack_get_page (GTK_STACK (parent), widget));

  /* A group's list is labelled by its title even when it has none. */
  if (has_label (widget) || (is_labelled_by_another (widget) && !GTK_IS_LIST_BOX (widget)))
    return;
  if (is_close_button (widget))
    of_widget_set_label (widget, _ ("Close"));
  else if (is_named_by_its_text (widget) && of_widget_find_text (widget) != NULL)
    gtk_accessible_update_relation (accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                    of_widget_find_text (widget), NULL, -1);
  else
    leave_nameless (widget);
}

static void
tell_value (AdwComboRow *row)
{
  gpointer item = adw_combo_row_get_selected_item (row);

  if (GTK_IS_STRING_OBJECT (item))
    gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    gtk_string_object_get_string (item), -1);
}

/* The focus is on the button inside, whose first text is a placeholder. The choice within that
 * says that it can take the focus too. */
static void
tell_choice (GtkDropDown *drop_down)
{
  gpointer item = gtk_drop_down_get_selected_item (drop_down);
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (drop_down));
  GtkWidget *stack = button;

  if (!GTK_IS_STRING_OBJECT (item))
    return;
  of_widget_set_label (button, gtk_string_object_get_string (item));
  while (stack != NULL && !GTK_IS_STACK (stack))
    stack = gtk_widget_get_first_child (stack);
  if (stack != NULL)
    of_widget_set_label (gtk_widget_get_last_child (stack), gtk_string_object_get_string (item));
}

static gboolean
on_widget_mapped (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
  gpointer widget = g_value_get_object (&values[0]);

  of_accessible_name_menu_item (widget);
  of_accessible_name_status_page (widget);
  if (GTK_IS_BUTTON (widget) && gtk_button_get_icon_name (widget) != NULL)
    gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  mend_name (widget);
  /* A stack's other pages are not on show, but a screen reader can reach them. */
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_visible (child) && !gtk_widget_get_child_visible (child))
      mend_name (child);

  if (GTK_IS_DROP_DOWN (widget))
    of_widget_follow (widget, "notify::selected-item", G_CALLBACK (tell_choice));
  if (ADW_IS_COMBO_ROW (widget))
    of_widget_follow (widget, "notify::selected-item", G_CALLBACK (tell_value));
  if (GTK_IS_VIEWPORT (widget))
    gtk_viewport_set_scroll_to_focus (widget, TRUE);
  return TRUE;
}

/* GTK saves up the news of a description until just after the widget first gets the focus, and Orca
 * then reads it twice. A change in whether the widget is focusable sends the news on before. */
static gboolean
on_state_changed (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
  gpointer widget = g_value_get_object (&values[0]);
  gpointer window = gtk_widget_get_root (widget);
  GtkStateFlags gained = gtk_widget_get_state_flags (widget) & ~g_value_get_flags (&values[1]);

  if ((gained & GTK_STATE_FLAG_FOCUSED) && window != NULL && gtk_widget_get_mapped (window) &&
      gtk_widget_get_focusable (widget) &&
      gtk_test_accessible_has_property (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION))
    {
      gtk_widget_set_focusable (widget, FALSE);
      gtk_widget_set_focusable (widget, TRUE);
    }
  return TRUE;
}

/* A window learns its role when it is shown. One that is given a focus sooner, as a file chooser
 * is, would have none, and Orca would not say that it has opened. */
static void
on_windows_changed (GListModel *windows, guint position, guint removed, guint added)
{
  g_autoptr (GtkWindow) window = added > 0 ? g_list_model_get_item (windows, position) : NULL;

  if (window == NULL)
    return;

  GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (window));

  if (role != GTK_ACCESSIBLE_ROLE_WIDGET)
    g_object_set (window, "accessible-role", role, NULL);
}

static void
hook (const char *signal, GSignalEmissionHook function)
{
  g_signal_add_emission_hook (g_signal_lookup (signal, GTK_TYPE_WIDGET), 0, function, NULL, NULL);
}

gboolean
of_old_gtk_mend_widgets (void)
{
  if (gtk_get_minor_version () >= 12)
    return FALSE;
  hook ("map", on_widget_mapped);
  hook ("state-flags-changed", on_state_changed);
  g_signal_connect (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (on_windows_changed),
                    NULL);
  return TRUE;
}

#else

gboolean
of_old_gtk_mend_widgets (void)
{
  return FALSE;
}

#endif
