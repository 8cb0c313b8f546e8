#include "of-accessible.h"

#include "of-compat.h"
#include "of-old-gtk.h"

GtkWidget *
of_widget_find_text (GtkWidget *widget)
{
  GtkWidget *found = NULL;

  if (GTK_IS_LABEL (widget))
    return *gtk_label_get_text (GTK_LABEL (widget)) != '\0' ? widget : NULL;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); found == NULL && child != NULL;
       child = gtk_widget_get_next_sibling (child))
    found = of_widget_find_text (child);
  return found;
}

void
of_widget_follow (gpointer widget, const char *signal, GCallback tell)
{
  g_signal_handlers_disconnect_by_func (widget, tell, NULL);
  g_signal_connect (widget, signal, tell, NULL);
  ((void (*) (gpointer)) tell) (widget);
}

static void
name_by_text (GtkWidget *item)
{
  GtkWidget *label = of_widget_find_text (item);

  if (label == NULL)
    return;
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (item), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  of_widget_set_label (item, gtk_label_get_text (GTK_LABEL (label)));
}

/* GTK 4.22 labels a menu item by a label that it hides, and does so anew when the item changes. */
void
of_accessible_name_menu_item (GtkWidget *widget)
{
  GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget));

  if (role == GTK_ACCESSIBLE_ROLE_MENU_ITEM || role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_CHECKBOX ||
      role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO)
    of_widget_follow (widget, "notify", G_CALLBACK (name_by_text));
}

static void
name_page (AdwStatusPage *page)
{
  const char *title = adw_status_page_get_title (page);
  const char *markup = adw_status_page_get_description (page);
  g_autofree char *text = NULL;

  pango_parse_markup (markup != NULL ? markup : "", -1, 0, NULL, &text, NULL, NULL);

  g_autofree char *label = g_strjoin ("\n", title != NULL ? title : "", text, NULL);
  of_widget_set_label (GTK_WIDGET (page), g_strstrip (label));
}

/* One with no button is a Tab stop, at the scrolled window inside it. That can have no name with
 * newer GTK, and Orca reads only the page's as the focus enters. */
void
of_accessible_name_status_page (GtkWidget *widget)
{
  if (ADW_IS_STATUS_PAGE (widget) && adw_status_page_get_child (ADW_STATUS_PAGE (widget)) == NULL)
    of_widget_follow (widget, "notify", G_CALLBACK (name_page));
}

/* The items in a drop-down list have no names at all. The one that its button shows cannot be given
 * one, and says that it can take the focus. */
static void
name_choices (GtkWidget *parent)
{
  for (GtkWidget *child = gtk_widget_get_first_child (parent); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_LIST_VIEW (parent))
      name_by_text (child);
    else if (GTK_IS_STACK (parent))
      gtk_widget_set_focusable (child, FALSE);
    else
      name_choices (child);
}

/* Called when the focus moves, as it does into each new page, window, menu and list. */
static void
name_items (GtkWidget *parent)
{
  for (GtkWidget *child = gtk_widget_get_first_child (parent); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (ADW_IS_STATUS_PAGE (child) && !gtk_widget_get_visible (child))
      of_accessible_name_status_page (child); /* it may appear while the focus stays */
    else if (ADW_IS_COMBO_ROW (child) || GTK_IS_DROP_DOWN (child))
      of_widget_follow (child, "notify::selected-item", G_CALLBACK (name_choices));
    else if (gtk_widget_get_visible (child) && gtk_widget_get_child_visible (child))
      {
        of_accessible_name_menu_item (child);
        of_accessible_name_status_page (child);
        name_items (child);
      }
}

static void
on_windows_changed (GListModel *windows, guint position, guint removed, guint added)
{
  for (guint i = position; i < position + added; i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      g_signal_connect (window, "notify::focus-widget", G_CALLBACK (name_items), NULL);
    }
}

void
of_accessible_mend_widgets (void)
{
  if (!of_old_gtk_mend_widgets ())
    g_signal_connect (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (on_windows_changed),
                      NULL);
}
