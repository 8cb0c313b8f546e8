#include "of-import-bar.h"

#include "of-announcer.h"
#include "of-dialogs.h"
#include "of-library.h"
#include "of-page.h"
#include "of-toast.h"

#include <glib/gi18n.h>

#define UPDATE_INTERVAL_MS 150

struct _OfImportBar
{
  AdwBin parent_instance;

  GtkRevealer *revealer;
  GtkLabel *status;
  GtkProgressBar *progress;

  OfLibrary *library;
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
on_importing (OfImportBar *self)
{
  update (self);
  self->timer = g_timeout_add (UPDATE_INTERVAL_MS, update, self);
  gtk_revealer_set_reveal_child (self->revealer, TRUE);
  of_announce (GTK_WIDGET (self), _ ("Importing…"));
}

static GtkWidget *
new_problem_list (const GPtrArray *problems)
{
  g_autoptr (GString) text = g_string_new (NULL);
  GtkWidget *label;

  for (guint i = 0; i < problems->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n\n" : "", (const char *) problems->pdata[i]);
  label = g_object_new (GTK_TYPE_LABEL, "label", text->str, "wrap", TRUE, "wrap-mode",
                        PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "yalign", 0.0, NULL);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                       "min-content-height", 120, "css-classes",
                       (const char *[]){ "card", "import-problems", NULL }, "child", label, NULL);
}

/* Only what needs reading interrupts. */
static void
on_imported (OfImportBar *self, const OfImportReport *report)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autofree char *headline = of_import_report_headline (report);
  g_autofree char *details = of_import_report_details (report);
  g_autofree char *all = g_strjoin ("\n", headline, details, NULL);
  gboolean stopped = g_error_matches (report->error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  AdwMessageDialog *alert;

  g_clear_handle_id (&self->timer, g_source_remove);
  gtk_revealer_set_reveal_child (self->revealer, FALSE);
  if (gtk_widget_get_root (widget) == NULL)
    return;
  if (report->problems->len == 0 && !report->lacks_names &&
      (stopped || (report->error == NULL && (report->counts.added > 0 || details == NULL))))
    {
      of_toast_show (widget, headline);
      if (details != NULL)
        of_announce (widget, details);
      return;
    }
  alert = ADW_MESSAGE_DIALOG (of_alert_offer (
      widget, report->error != NULL ? _ ("Import Stopped") : _ ("Import Finished"), all, NULL));
  if (report->problems->len > 0)
    adw_message_dialog_set_extra_child (alert, new_problem_list (report->problems));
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
}

static void
of_import_bar_init (OfImportBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->library = of_library_dup_default ();
  g_signal_connect_object (self->library, "importing", G_CALLBACK (on_importing), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->library, "imported", G_CALLBACK (on_imported), self,
                           G_CONNECT_SWAPPED);
}
