#include "of-import-bar.h"

#include "of-announcer.h"
#include "of-dialogs.h"
#include "of-library.h"
#include "of-toast.h"
#include "of-widgets.h"

#include <glib/gi18n.h>

#define UPDATE_INTERVAL_MS 150

struct _OfImportBar
{
  AdwBin parent_instance;

  GtkRevealer *revealer;
  GtkLabel *status;
  GtkProgressBar *progress;
  GtkWidget *stop_button;

  OfLibrary *library;
  GActionMap *actions; /* the page's, which outlasts the bar */
  guint timer;
};

G_DEFINE_FINAL_TYPE (OfImportBar, of_import_bar, ADW_TYPE_BIN)

static gboolean
update (gpointer bar)
{
  OfImportBar *self = bar;
  guint games;
  double fraction = of_library_get_import_progress (self->library, &games);
  g_autofree char *text = g_strdup_printf (
      ngettext ("Importing: %'u game read", "Importing: %'u games read", games), games);

  gtk_label_set_text (self->status, text);
  gtk_progress_bar_set_fraction (self->progress, fraction);
  return G_SOURCE_CONTINUE;
}

static void
show_running (OfImportBar *self, gboolean running)
{
  gtk_revealer_set_reveal_child (self->revealer, running);
  of_action_set_enabled (self->actions, "import", !running);
  of_action_set_enabled (self->actions, "import-folder", !running);
  of_action_set_enabled (self->actions, "stop-import", running);
}

static void
on_importing (OfImportBar *self)
{
  if (!of_library_is_importing (self->library))
    return;
  update (self);
  self->timer = g_timeout_add (UPDATE_INTERVAL_MS, update, self);
  show_running (self, TRUE);
  of_announce (GTK_WIDGET (self), _ ("Importing…"));
}

/* Only what needs reading interrupts. */
static void
on_imported (OfImportBar *self, const OfImportReport *report)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autofree char *headline = of_import_report_headline (report);
  g_autofree char *details = of_import_report_details (report);
  g_autofree char *all = g_strjoin ("\n", headline, details, NULL);
  g_auto (GStrv) lines = of_import_report_list (report);
  gboolean stopped = g_error_matches (report->error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  AdwMessageDialog *alert;

  g_clear_handle_id (&self->timer, g_source_remove);
  if (gtk_widget_get_root (widget) == NULL)
    return;
  show_running (self, FALSE);
  if (lines[0] == NULL && !report->lacks_names &&
      (stopped || (report->error == NULL && (report->counts.added > 0 || details == NULL))))
    {
      of_toast_show (widget, headline);
      if (details != NULL)
        of_announce (widget, details);
      return;
    }
  alert = ADW_MESSAGE_DIALOG (of_alert_offer (
      widget, report->error != NULL ? _ ("Import Stopped") : _ ("Import Finished"), all, NULL));
  if (lines[0] != NULL)
    of_alert_set_list (G_OBJECT (alert), (const char *const *) lines, g_strv_length (lines));
}

static void
import_files (GtkWidget *bar, GListModel *files)
{
  OfImportBar *self = OF_IMPORT_BAR (bar);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (guint i = 0; i < g_list_model_get_n_items (files); i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (files, i);

      /* One that has no path is reported as missing. */
      g_ptr_array_add (paths, g_file_peek_path (file) != NULL ? g_file_get_path (file)
                                                              : g_file_get_uri (file));
    }
  if (paths->len > 0 && !of_library_is_importing (self->library))
    of_library_import (self->library, (const char *const *) paths->pdata);
}

static gboolean
on_drop (OfImportBar *self, const GValue *value)
{
  g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);

  if (of_library_is_importing (self->library))
    return FALSE;
  for (const GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
    g_list_store_append (files, link->data);
  import_files (GTK_WIDGET (self), G_LIST_MODEL (files));
  return TRUE;
}

static void
import (GSimpleAction *action, GVariant *parameter, gpointer bar)
{
  of_page_switch (bar, "games");
  of_choose_files (bar, _ ("Import Games"), GTK_FILE_CHOOSER_ACTION_OPEN, import_files);
}

static void
import_folder (GSimpleAction *action, GVariant *parameter, gpointer bar)
{
  of_choose_files (bar, _ ("Import a Folder"), GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, import_files);
}

static void
stop_import (GSimpleAction *action, GVariant *parameter, gpointer bar)
{
  of_library_cancel_import (OF_IMPORT_BAR (bar)->library);
}

void
of_import_bar_set_up (OfImportBar *self, OfPage *page)
{
  static const GActionEntry entries[] = {
    { "import", import },
    { "import-folder", import_folder },
    { "stop-import", stop_import },
  };
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  self->library = g_object_ref (of_context_get_library (of_page_get_context (page)));
  g_signal_connect_object (self->library, "notify::importing", G_CALLBACK (on_importing), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->library, "imported", G_CALLBACK (on_imported), self,
                           G_CONNECT_SWAPPED);
  self->actions = of_page_get_actions (page);
  g_action_map_add_action_entries (self->actions, entries, G_N_ELEMENTS (entries), self);
  show_running (self, FALSE);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (page), GTK_EVENT_CONTROLLER (target));
}

static void
of_import_bar_dispose (GObject *object)
{
  OfImportBar *self = OF_IMPORT_BAR (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->library);
  G_OBJECT_CLASS (of_import_bar_parent_class)->dispose (object);
}

static void
of_import_bar_class_init (OfImportBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = of_import_bar_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/outflank/Outflank/of-import-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, OfImportBar, revealer);
  gtk_widget_class_bind_template_child (widget_class, OfImportBar, status);
  gtk_widget_class_bind_template_child (widget_class, OfImportBar, progress);
  gtk_widget_class_bind_template_child (widget_class, OfImportBar, stop_button);
}

static void
of_import_bar_init (OfImportBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  of_widget_set_label (self->stop_button, _ ("Stop Importing"));
}
