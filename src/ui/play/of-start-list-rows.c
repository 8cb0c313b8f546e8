#include "of-start-list-rows.h"

#include "of-announcer.h"
#include "of-button-row.h"
#include "of-cancellable.h"
#include "of-dialogs.h"
#include "of-properties.h"
#include "of-starts.h"
#include "of-widgets.h"

#include <glib/gi18n.h>

struct _OfStartListRows
{
  GtkBox parent_instance;

  GtkWidget *group;
  AdwComboRow *list;
  GtkLabel *note;
  GtkWidget *remove_button;
  GtkWidget *undo_button;

  OfStartLists *lists; /* NULL until it is set up, and once it is disposed */
  GSettings *choices;
  GCancellable *cancellable;
  OfStartList *removed;
  gboolean is_filling;
};

G_DEFINE_FINAL_TYPE (OfStartListRows, of_start_list_rows, GTK_TYPE_BOX)

static OfStartList *
get_chosen (OfStartListRows *self)
{
  const GPtrArray *all = of_start_lists_get_all (self->lists);
  guint index = adw_combo_row_get_selected (self->list);

  return index < all->len ? all->pdata[index] : NULL;
}

static char *
describe (const OfStartList *list)
{
  if (list == NULL)
    return g_strdup (_ ("Import a file with one start on each line, such as XOT’s lists."));

  guint count = of_starts_count (list->starts);
  return g_strdup_printf (
      ngettext ("%u start", "%u starts, of which each game gets one at random", count), count);
}

static void
show_choice (OfStartListRows *self)
{
  if (self->lists == NULL || self->is_filling)
    return;

  const OfStartList *list = get_chosen (self);
  g_autofree char *note = describe (list);

  if (list != NULL)
    g_settings_set_string (self->choices, "start-list", list->digest);
  gtk_label_set_label (self->note, note);
  gtk_widget_set_visible (self->group, list != NULL);
  gtk_widget_set_visible (self->remove_button, list != NULL);
}

static void
show_lists (OfStartListRows *self)
{
  const GPtrArray *all = of_start_lists_get_all (self->lists);
  g_autofree char *digest = g_settings_get_string (self->choices, "start-list");
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint chosen = 0;

  for (guint i = 0; i < all->len; i++)
    {
      const OfStartList *list = all->pdata[i];

      gtk_string_list_append (names, list->name);
      chosen = g_str_equal (list->digest, digest) ? i : chosen;
    }
  self->is_filling = TRUE;
  adw_combo_row_set_model (self->list, G_LIST_MODEL (names));
  adw_combo_row_set_selected (self->list, chosen);
  self->is_filling = FALSE;
  show_choice (self);
}

static void
add_list (OfStartListRows *self, OfStartList *list)
{
  g_settings_set_string (self->choices, "start-list", list->digest);
  of_start_lists_add (self->lists, list);
  gtk_widget_grab_focus (GTK_WIDGET (self->list));
}

static void
on_loaded (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) remarks = NULL;
  g_autoptr (OfStartList) list = of_start_list_load_finish (result, &remarks, &error);
  guint remark_count = remarks != NULL ? g_strv_length (remarks) : 0;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (list != NULL)
    add_list (user_data, list);
  if (list != NULL && remark_count == 0)
    return;

  guint count = list != NULL ? of_starts_count (list->starts) : 0;
  g_autofree char *body = g_strdup_printf (
      ngettext ("%u start was imported.", "%u starts were imported.", count), count);
  GObject *alert =
      list != NULL
          ? of_alert_offer (user_data, _ ("Not Everything Was Read"), body, NULL)
          : of_alert_offer (user_data, _ ("Could Not Import the List"), error->message, NULL);

  if (remark_count > 0)
    of_alert_set_list (alert, (const char *const *) remarks, remark_count);
}

static void
on_file_chosen (GtkWidget *widget, GFile *file)
{
  OfStartListRows *self = OF_START_LIST_ROWS (widget);

  of_start_list_load_async (file, of_cancellable_renew (&self->cancellable), on_loaded, self);
}

static void
import (GtkWidget *widget, const char *name, GVariant *parameter)
{
  of_choose_file_to_open (widget, _ ("Import a List of Starts"), on_file_chosen);
}

/* A toast would be behind this window, so Undo is a button here. */
static void
on_remove (OfStartListRows *self)
{
  g_clear_pointer (&self->removed, of_start_list_unref);
  self->removed = of_start_list_ref (get_chosen (self));

  g_autofree char *text = g_strdup_printf (_ ("Removed “%s”."), self->removed->name);

  gtk_widget_show (self->undo_button);
  gtk_widget_grab_focus (self->undo_button);
  of_start_lists_remove (self->lists, self->removed);
  of_announce (GTK_WIDGET (self), text);
}

static void
on_undo (OfStartListRows *self)
{
  g_autoptr (OfStartList) list = g_steal_pointer (&self->removed);

  add_list (self, list);
  gtk_widget_hide (self->undo_button);
}

static void
of_start_list_rows_dispose (GObject *object)
{
  OfStartListRows *self = OF_START_LIST_ROWS (object);

  of_cancellable_drop (&self->cancellable);
  if (self->lists != NULL)
    g_signal_handlers_disconnect_by_data (self->lists, self);
  g_clear_object (&self->lists);
  g_clear_object (&self->choices);
  g_clear_pointer (&self->removed, of_start_list_unref);
  G_OBJECT_CLASS (of_start_list_rows_parent_class)->dispose (object);
}

/* A screen reader can keep a widget alive after its window has gone. */
static void
of_start_list_rows_unrealize (GtkWidget *widget)
{
  of_cancellable_drop (&OF_START_LIST_ROWS (widget)->cancellable);
  GTK_WIDGET_CLASS (of_start_list_rows_parent_class)->unrealize (widget);
}

static void
of_start_list_rows_class_init (OfStartListRowsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = of_start_list_rows_dispose;
  widget_class->unrealize = of_start_list_rows_unrealize;
  g_type_ensure (OF_TYPE_BUTTON_ROW);
  gtk_widget_class_install_action (widget_class, "starts.import", NULL, import);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/outflank/Outflank/of-start-list-rows.ui");
  gtk_widget_class_bind_template_child (widget_class, OfStartListRows, group);
  gtk_widget_class_bind_template_child (widget_class, OfStartListRows, list);
  gtk_widget_class_bind_template_child (widget_class, OfStartListRows, note);
  gtk_widget_class_bind_template_child (widget_class, OfStartListRows, remove_button);
  gtk_widget_class_bind_template_child (widget_class, OfStartListRows, undo_button);
  gtk_widget_class_bind_template_callback (widget_class, show_choice);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
  gtk_widget_class_bind_template_callback (widget_class, on_undo);
}

static void
of_start_list_rows_init (OfStartListRows *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
of_start_list_rows_set_up (OfStartListRows *self, OfStartLists *lists, GSettings *choices)
{
  self->lists = g_object_ref (lists);
  self->choices = g_object_ref (choices);
  of_follow (self, lists, "notify::lists", show_lists);
  show_lists (self);
}
