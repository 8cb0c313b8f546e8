#include "of-command.h"
#include "of-output.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>

#define COMMAND_ADDRESS(name) &of_command_##name,
static const OfCommand *const commands[] = { OF_COMMANDS (COMMAND_ADDRESS) };

static void
print_help (void)
{
  printf ("%s\n\n", _ ("Usage: outflank-cli COMMAND [OPTION…]"));
  printf ("%s\n\n", _ ("Outflank’s Reversi engine and game tools."));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    printf ("  %-9s %s\n", commands[i]->name, _ (commands[i]->summary));
  printf ("\n%s\n", _ ("“outflank-cli COMMAND --help” describes a command.\n"
                       "The exit status is 0, 1 for bad input, or 2 for bad usage."));
}

static OfExitStatus
run (char **argv)
{
  const char *name = argv[0];

  if (name == NULL)
    return of_cli_bad_usage (_ ("A command is missing"));
  if (g_str_equal (name, "--help") || g_str_equal (name, "-h") || g_str_equal (name, "help"))
    {
      print_help ();
      return OF_EXIT_OK;
    }
  if (g_str_equal (name, "--version"))
    {
      puts ("outflank-cli " OF_VERSION);
      return OF_EXIT_OK;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (name, commands[i]->name))
      return of_command_run (commands[i], argv);
  return of_cli_bad_usage (_ ("Unknown command “%s”"), name);
}

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  /* Programs read the numbers too, so they keep their decimal point. */
  setlocale (LC_NUMERIC, "C");
  bindtextdomain (GETTEXT_PACKAGE, OF_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_set_prgname ("outflank-cli");

  OfExitStatus status = run (argv + 1);

  of_output_clear_progress ();
  if (fflush (stdout) != 0 || ferror (stdout))
    return of_cli_bad_input (_ ("Could not write the output: %s"), g_strerror (errno));
  return status;
}
