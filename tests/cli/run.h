/* Runs the real outflank-cli. */

#pragma once

#include <gio/gio.h>
#include <json-glib/json-glib.h>

typedef struct
{
  int status;
  char *out;
  char *err;
} CliResult;

/* `arguments` are split as by a shell. All three streams are pipes. */
GSubprocess *cli_start (const char *arguments);

/* Runs to the end, with `input`, which may be NULL, on standard input. */
CliResult *cli_run (const char *arguments, const char *input);

void cli_result_free (CliResult *result);

/* The JsonObject on each line of a successful run. */
GPtrArray *cli_run_json (const char *arguments, const char *input);

/* The command must succeed, print exactly `expected` and nothing on standard error. */
void cli_assert_prints (const char *arguments, const char *input, const char *expected);

/* The command must exit with `status` and have `message` in its standard error. */
void cli_assert_fails (const char *arguments, const char *input, int status, const char *message);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CliResult, cli_result_free)
