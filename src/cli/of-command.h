/* What every command of outflank-cli shares: its entry in the table, option parsing and errors. */

#pragma once

#include <glib.h>

/* The commands, in the order of --help. Nearly each is defined in of-command-NAME.c. */
// clang-format off
#define OF_COMMANDS(COMMAND) \
  COMMAND (analyze) \
  COMMAND (review) \
  COMMAND (solve) \
  COMMAND (puzzles) \
  COMMAND (convert) \
  COMMAND (repair) \
  COMMAND (import) \
  COMMAND (explore) \
  COMMAND (book) \
  COMMAND (backup) \
  COMMAND (restore) \
  COMMAND (nboard) \
  COMMAND (gtp) \
  COMMAND (daily) \
  COMMAND (levels) \
  COMMAND (perft)
// clang-format on

typedef enum
{
  OF_EXIT_OK,
  OF_EXIT_BAD_INPUT,
  OF_EXIT_BAD_USAGE,
} OfExitStatus;

typedef struct OfCommand OfCommand;
struct OfCommand
{
  const char *name;
  const char *operands; /* for --help: "FILE" */
  const char *summary;  /* one sentence, marked with N_() */
  const char *details;  /* the end of --help, marked with N_(); may be NULL */
  int min_operands;
  int max_operands;

  /* Stored in variables of the command's file. Either may be NULL. */
  const GOptionEntry *options;
  const GOptionEntry *shared_options;

  /* `operands` ends with NULL. */
  OfExitStatus (*run) (char **operands);
};

#define OF_DECLARE_COMMAND(name) extern const OfCommand of_command_##name;
OF_COMMANDS (OF_DECLARE_COMMAND)

/* Parses the options that follow the command's name in argv[0], and runs it. */
OfExitStatus of_command_run (const OfCommand *command, char **argv);

/* A line on standard error. */
void of_cli_warn (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Both print the message and return their exit status. */
OfExitStatus of_cli_bad_input (const char *format, ...) G_GNUC_PRINTF (1, 2);
OfExitStatus of_cli_bad_usage (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* For the value of the option or operand `name`. A NULL `text`, from an option that was not given,
 * leaves `value` alone. Both report bad usage and return FALSE if it is out of range. */
gboolean of_cli_parse_int (const char *name, const char *text, int min, int max, int *value);
gboolean of_cli_parse_seed (const char *text, guint64 *seed);
