#include "lab.h"

#include <glib/gstdio.h>

static void
run_in_folder (gconstpointer test)
{
  g_assert_no_errno (g_mkdir_with_parents (g_get_user_cache_dir (), 0700));
  g_assert_no_errno (g_chdir (g_get_user_cache_dir ()));
  ((GTestFunc) test) ();
  g_assert_no_errno (g_chdir ("/"));
}

void
lab_add_test (const char *path, GTestFunc test)
{
  g_test_add_data_func (path, (gconstpointer) test, run_in_folder);
}

char *
lab_run (const char *arguments)
{
  g_autoptr (CliResult) result = cli_run (arguments, NULL);

  g_assert_cmpstr (result->err, ==, "");
  g_assert_cmpint (result->status, ==, 0);
  return g_steal_pointer (&result->out);
}

double
lab_figure (const char *output, const char *label)
{
  const char *place = strstr (output, label);
  char *end;

  if (place == NULL)
    g_error ("no “%s” in “%s”", label, output);

  double figure = g_ascii_strtod (place + strlen (label), &end);
  g_assert_true (end > place + strlen (label));
  return figure;
}

void
lab_write (const char *path, const char *text)
{
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

GBytes *
lab_read (const char *path)
{
  char *contents;
  gsize size;

  g_assert_true (g_file_get_contents (path, &contents, &size, NULL));
  return g_bytes_new_take (contents, size);
}
