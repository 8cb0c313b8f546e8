/* Results go to standard output, as a table or as one JSON object per line. Progress goes to
 * standard error, and only when that is a terminal. */

#pragma once

#include <json-glib/json-glib.h>

typedef struct
{
  const char *key;
  const char *title; /* marked with N_() */
  int width;         /* as in printf(): negative aligns left */
  gboolean sign;     /* numbers show their plus sign */
} OfColumn;

typedef struct
{
  gboolean json;
  const OfColumn *columns; /* ends with a NULL key */
  gboolean has_titles;     /* starts as FALSE */
} OfOutput;

// clang-format off
#define OF_JSON_OPTION(variable) \
  { "json", 0, 0, G_OPTION_ARG_NONE, (variable), N_ ("Print one JSON object per line") }
// clang-format on

/* Prints `row` at once. JSON has all its members; the table those that have a column, with blanks
 * for the missing ones. */
void of_output_row (OfOutput *output, JsonObject *row);

/* Replaces the line of progress. Rows and errors clear it. */
void of_output_progress (const char *format, ...) G_GNUC_PRINTF (1, 2);
void of_output_clear_progress (void);

/* `text` without the control characters that would upset a terminal or a line protocol. */
char *of_output_printable (const char *text);
