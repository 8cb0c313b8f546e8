#include "run.h"

GSubprocess *
cli_start (const char *arguments)
{
  g_autofree char *program = g_shell_quote (OUTFLANK_CLI);
  g_autofree char *line = g_strjoin (" ", program, arguments, NULL);
  g_auto (GStrv) argv = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_true (g_shell_parse_argv (line, NULL, &argv, NULL));

  GSubprocess *process =
      g_subprocess_newv ((const char *const *) argv,
                         G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                             G_SUBPROCESS_FLAGS_STDERR_PIPE,
                         &error);
  g_assert_no_error (error);
  return process;
}

CliResult *
cli_run (const char *arguments, const char *input)
{
  g_autoptr (GSubprocess) process = cli_start (arguments);
  g_autoptr (GError) error = NULL;
  CliResult *result = g_new0 (CliResult, 1);

  g_subprocess_communicate_utf8 (process, input, NULL, &result->out, &result->err, &error);
  g_assert_no_error (error);
  if (!g_subprocess_get_if_exited (process))
    g_error ("outflank-cli %s crashed: %s", arguments, result->err);
  result->status = g_subprocess_get_exit_status (process);
  return result;
}

void
cli_result_free (CliResult *result)
{
  g_free (result->out);
  g_free (result->err);
  g_free (result);
}

GPtrArray *
cli_run_json (const char *arguments, const char *input)
{
  g_autoptr (CliResult) result = cli_run (arguments, input);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (result->out), "\n", -1);
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) json_object_unref);

  g_assert_cmpstr (result->err, ==, "");
  g_assert_cmpint (result->status, ==, 0);
  for (char **line = lines; *line != NULL; line++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (JsonNode) node = json_from_string (*line, &error);

      g_assert_no_error (error);
      g_ptr_array_add (rows, json_node_dup_object (node));
    }
  return rows;
}

void
cli_assert_prints (const char *arguments, const char *input, const char *expected)
{
  g_autoptr (CliResult) result = cli_run (arguments, input);

  g_assert_cmpstr (result->err, ==, "");
  g_assert_cmpstr (result->out, ==, expected);
  g_assert_cmpint (result->status, ==, 0);
}

void
cli_assert_fails (const char *arguments, const char *input, int status, const char *message)
{
  g_autoptr (CliResult) result = cli_run (arguments, input);

  if (strstr (result->err, message) == NULL)
    g_error ("outflank-cli %s said “%s”, not “%s”", arguments, result->err, message);
  g_assert_cmpint (result->status, ==, status);
}
