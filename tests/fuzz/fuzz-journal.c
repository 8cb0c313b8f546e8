/* The journal that a launch finds. Its checksum would stop any change, so entries are given as the
 * text of a GVariant, and get a right one. Other input is the file itself. */

#include "fuzz.h"
#include "launch.h"
#include "of-journal-entry.h"
#include "of-journal-file.h"

static void
write_journal (const char *folder, const uint8_t *data, size_t size)
{
  g_autofree char *text = text_of (data, size);
  g_autoptr (GVariant) entries =
      g_variant_parse (G_VARIANT_TYPE ("a" OF_ENTRY_TYPE), text, NULL, NULL, NULL);
  g_autoptr (OfJournalFile) file = of_journal_file_open (folder, 1, TRUE, NULL);
  g_autoptr (GBytes) contents = entries != NULL ? g_variant_get_data_as_bytes (entries) : NULL;

  if (entries != NULL)
    g_assert_true (of_journal_file_write (file, contents, NULL));
  else
    g_free (scratch_save ("data/outflank/journal", data, size));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *folder = launch_folder ();
  g_autoptr (GError) error = NULL;

  write_journal (folder, data, size);

  /* An entry that cannot be stored would hold up all that come after it. */
  OfContext *context = launch ();
  of_database_run_sync (of_journal_get_database (of_context_get_journal (context)), OF_ACCESS_WRITE,
                        NULL, NULL, NULL, &error);
  g_assert_no_error (error);
  use_and_forget (context);
  return 0;
}
