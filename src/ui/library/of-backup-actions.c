#include "of-backup-actions.h"

#include "of-backup.h"
#include "of-dialogs.h"
#include "of-toast.h"

#include <glib/gi18n.h>

/* Takes `page`, whose window may have gone. `success` heads an alert, and `toast` stands alone. */
static void
conclude (GtkWidget *page, GAsyncResult *result, const char *success, const char *toast,
          const char *failure)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *kept = NULL;

  of_backup_finish (result, &kept, &error);
  if (gtk_widget_get_root (page) != NULL && error != NULL)
    of_alert_show (page, failure, error->message);
  else if (gtk_widget_get_root (page) != NULL && kept != NULL)
    {
      g_autofree char *name = g_filename_display_name (kept);
      g_autofree char *body = g_strdup_printf (_ ("What was there before is also in “%s”."), name);

      of_alert_show (page, success, body);
    }
  else if (gtk_widget_get_root (page) != NULL && of_backup_get_left_out (result) != NULL)
    of_alert_show (page, success, of_backup_get_left_out (result));
  else if (gtk_widget_get_root (page) != NULL)
    of_toast_show (page, toast);
  g_object_unref (page);
  g_application_release (g_application_get_default ());
}

/* Quitting waits for the work. */
static gpointer
hold (GtkWidget *page)
{
  g_application_hold (g_application_get_default ());
  return g_object_ref (page);
}

static void
on_backed_up (GObject *context, GAsyncResult *result, gpointer page)
{
  conclude (page, result, _ ("Backup Finished"), _ ("Backup finished"), _ ("Could Not Back Up"));
}

static void
on_restored (GObject *context, GAsyncResult *result, gpointer page)
{
  conclude (page, result, _ ("Backup Restored"), _ ("Backup restored"), _ ("Could Not Restore"));
}

static void
back_up_to (GtkWidget *page, GFile *file)
{
  of_backup_write_async (of_page_get_context (OF_PAGE (page)), g_file_peek_path (file),
                         on_backed_up, hold (page));
}

static void
restore_from (GtkWidget *page, GFile *file)
{
  of_backup_restore_async (of_page_get_context (OF_PAGE (page)), g_file_peek_path (file),
                           on_restored, hold (page));
}

static void
back_up (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  g_autofree char *day = of_day_to_text (of_day_today ());
  g_autofree char *name = g_strconcat ("Outflank-", day, OF_BACKUP_EXTENSION, NULL);

  of_choose_file_to_save (page, _ ("Back Up"), name, back_up_to);
}

static void
restore (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  of_choose_file_to_open (page, _ ("Restore a Backup"), restore_from);
}

void
of_backup_actions_add (OfPage *page)
{
  static const GActionEntry entries[] = { { "back-up", back_up }, { "restore-backup", restore } };

  g_action_map_add_action_entries (of_page_get_actions (page), entries, G_N_ELEMENTS (entries),
                                   page);
}
