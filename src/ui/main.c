#include "of-application.h"

#include <glib/gi18n.h>
#include <locale.h>

/* GLib looks only under XDG_DATA_DIRS, which need not include the prefix. */
static void
find_installed_schemas (void)
{
  const char *chosen = g_getenv ("GSETTINGS_SCHEMA_DIR");
  g_autofree char *path =
      chosen == NULL ? g_strdup (OF_SCHEMADIR) : g_strjoin (":", chosen, OF_SCHEMADIR, NULL);

  g_setenv ("GSETTINGS_SCHEMA_DIR", path, TRUE);
}

int
main (int argc, char **argv)
{
  find_installed_schemas ();
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, OF_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  g_autoptr (GApplication) application = of_application_new ();
  return g_application_run (application, argc, argv);
}
