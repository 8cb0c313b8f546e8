#include "of-command.h"

#include "of-output.h"

#include <glib/gi18n.h>

OfExitStatus
of_command_run (const OfCommand *command, char **argv)
{
  g_autofree char *program = g_strconcat ("outflank-cli ", command->name, NULL);
  g_autoptr (GOptionContext) context = g_option_context_new (command->operands);
  g_auto (GStrv) arguments = g_strdupv (argv);
  g_auto (GStrv) operands = NULL;
  g_autoptr (GError) error = NULL;
  const GOptionEntry rest[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &operands },
    G_OPTION_ENTRY_NULL,
  };

  g_set_prgname (program);
  g_option_context_set_summary (context, _ (command->summary));
  if (command->details != NULL)
    g_option_context_set_description (context, _ (command->details));
  if (command->options != NULL)
    g_option_context_add_main_entries (context, command->options, GETTEXT_PACKAGE);
  if (command->shared_options != NULL)
    g_option_context_add_main_entries (context, command->shared_options, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, rest, GETTEXT_PACKAGE);

  if (!g_option_context_parse_strv (context, &arguments, &error))
    return of_cli_bad_usage ("%s", error->message);
  if (operands == NULL)
    operands = g_strsplit ("", " ", 0);

  int count = g_strv_length (operands);
  if (count < command->min_operands)
    return of_cli_bad_usage (_ ("An argument is missing: %s"), command->operands);
  if (count > command->max_operands)
    return of_cli_bad_usage (_ ("Unexpected argument “%s”"), operands[command->max_operands]);
  return command->run (operands);
}

G_GNUC_PRINTF (1, 0)
static void
warn (const char *format, va_list arguments)
{
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  g_autofree char *printable = of_output_printable (message);

  of_output_clear_progress ();
  g_printerr ("%s: %s\n", g_get_prgname (), printable);
}

void
of_cli_warn (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  warn (format, arguments);
  va_end (arguments);
}

OfExitStatus
of_cli_bad_input (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  warn (format, arguments);
  va_end (arguments);
  return OF_EXIT_BAD_INPUT;
}

OfExitStatus
of_cli_bad_usage (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  warn (format, arguments);
  va_end (arguments);
  g_printerr (_ ("Try “%s --help”.\n"), g_get_prgname ());
  return OF_EXIT_BAD_USAGE;
}

gboolean
of_cli_parse_int (const char *name, const char *text, int min, int max, int *value)
{
  gint64 number;

  if (text == NULL)
    return TRUE;
  if (!g_ascii_string_to_signed (text, 10, min, max, &number, NULL))
    {
      of_cli_bad_usage (_ ("%s takes a whole number from %d to %d, not “%s”"), name, min, max,
                        text);
      return FALSE;
    }
  *value = number;
  return TRUE;
}

gboolean
of_cli_parse_seed (const char *text, guint64 *seed)
{
  if (text == NULL || g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, seed, NULL))
    return TRUE;
  of_cli_bad_usage (_ ("--seed takes a whole number that is not negative, not “%s”"), text);
  return FALSE;
}
