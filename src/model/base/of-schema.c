#include "of-schema.h"

#include "of-schema-resources.h"
#include "of-sql-private.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define APPLICATION_ID 0x4f75466c /* "OuFl" */

void
of_schema_load (void)
{
  of_schema_get_resource ();
}

static GStrv
list_folder (const char *folder)
{
  return g_resource_enumerate_children (of_schema_get_resource (), folder, 0, NULL);
}

int
of_schema_latest_version (const char *kind)
{
  g_autofree char *folder = g_strdup_printf ("/schema/%s/", kind);
  g_auto (GStrv) versions = list_folder (folder);

  return (int) g_strv_length (versions);
}

int
of_schema_read_version (OfSql *sql, const char *kind)
{
  int version = (int) of_sql_int (sql, "PRAGMA user_version", "");

  if (version == 0 && of_sql_int (sql, "SELECT count(*) FROM sqlite_master", "") == 0)
    return 0;
  if (version < 1 || of_sql_int (sql, "PRAGMA application_id", "") != APPLICATION_ID)
    of_sql_fail_as_damaged (sql);
  else if (version > of_schema_latest_version (kind))
    of_sql_fail (
        sql, g_error_new (
                 OF_DATABASE_ERROR, OF_DATABASE_ERROR_NEWER,
                 of_sql_is_book (sql)
                     ? _ ("The opening book needs a newer Outflank. “%s” has been left as it is.")
                     : _ ("The library needs a newer Outflank. “%s” has been left as it is."),
                 of_sql_get_name (sql)));
  return version;
}

static int
compare_names (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

void
of_schema_migrate (OfSql *sql, const char *kind, int version)
{
  g_autofree char *folder = g_strdup_printf ("/schema/%s/%d/", kind, version + 1);
  g_auto (GStrv) names = list_folder (folder);
  g_autofree char *stamp = g_strdup_printf ("PRAGMA application_id = %d; PRAGMA user_version = %d",
                                            APPLICATION_ID, version + 1);

  qsort (names, g_strv_length (names), sizeof *names, compare_names);
  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_strconcat (folder, *name, NULL);
      g_autoptr (GBytes) script = g_resource_lookup_data (of_schema_get_resource (), path, 0, NULL);

      of_sql_run_script (sql, g_bytes_get_data (script, NULL));
    }
  of_sql_run_script (sql, stamp);
}

/* An earlier copy may be of another file, which was put back in the meantime. */
static char *
name_copy (const char *path, int version)
{
  int stem = (int) (strrchr (path, '.') - path);
  char *name = g_strdup_printf ("%.*s-version-%d.db", stem, path, version);

  for (int number = 2; g_file_test (name, G_FILE_TEST_EXISTS); number++)
    {
      g_free (name);
      name = g_strdup_printf ("%.*s-version-%d-%d.db", stem, path, version, number);
    }
  return name;
}

/* Through another connection, so that `sql` can keep writers out meanwhile. */
void
of_schema_keep_copy (OfSql *sql, const char *path, int version)
{
  g_autofree char *partial = g_strconcat (path, ".partial", NULL);
  g_autofree char *name = name_copy (path, version);
  OfSql *reader = of_sql_open (path);
  GError *error = NULL;

  g_unlink (partial);
  of_sql_run (reader, "VACUUM INTO ?", "t", partial);
  of_sql_begin (reader, FALSE, NULL);
  if (of_sql_end (reader, &error) && g_rename (partial, name) != 0)
    error = g_error_new_literal (OF_DATABASE_ERROR, OF_DATABASE_ERROR_FAILED, g_strerror (errno));
  of_sql_close (reader, FALSE);
  g_unlink (partial);
  if (error != NULL)
    of_sql_fail (sql, error);
}
