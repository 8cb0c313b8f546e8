/* backup and restore. */

#include "of-backup.h"
#include "of-command.h"
#include "of-output.h"

#include <glib/gi18n.h>
#include <stdio.h>

static void
keep_result (GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **) slot = g_object_ref (result);
}

static OfExitStatus
run (const char *path, gboolean restoring)
{
  if (!of_settings_find_schema ())
    return of_cli_bad_input (_ ("Outflank’s settings schema is not installed."));

  g_autoptr (OfContext) context = of_context_new ();
  OfJournal *journal = of_context_get_journal (context);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *kept = NULL;

  (restoring ? of_backup_restore_async : of_backup_write_async) (context, path, keep_result,
                                                                 &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  of_backup_finish (result, &kept, &error);
  of_context_close (context);
  if (error != NULL)
    return of_cli_bad_input ("%s: %s", name, error->message);

  if (restoring)
    printf (_ ("Restored “%s”. What was there before is also in “%s”.\n"), name, kept);
  else
    printf (_ ("Backed up to “%s”.\n"), name);
  if (of_backup_get_left_out (result) != NULL)
    puts (of_backup_get_left_out (result));

  /* A backup changes nothing, and has all that is waiting. */
  if (restoring && of_journal_get_trouble (journal) != NULL)
    of_cli_warn ("%s", of_journal_is_safe (journal)
                           ? of_journal_get_trouble (journal)
                           : _ ("The settings and the game in progress could not be stored. "
                                "Restore again later."));
  return OF_EXIT_OK;
}

static OfExitStatus
back_up (char **operands)
{
  return run (operands[0], FALSE);
}

static OfExitStatus
restore (char **operands)
{
  return run (operands[0], TRUE);
}

const OfCommand of_command_backup = {
  .name = "backup",
  .operands = "FILE",
  .summary = N_ ("Write your games, studies, book, progress and settings to one file."),
  .details = N_ ("Imported collections and books are left out. Outflank may be running."),
  .min_operands = 1,
  .max_operands = 1,
  .run = back_up,
};

const OfCommand of_command_restore = {
  .name = "restore",
  .operands = "FILE",
  .summary = N_ ("Bring back what a backup holds."),
  .details = N_ (
      "Games, studies, the book and progress are added to what is there. The preferences and the "
      "game in progress become the backup’s. Outflank may be running."),
  .min_operands = 1,
  .max_operands = 1,
  .run = restore,
};
