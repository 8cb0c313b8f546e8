#include "of-output.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

static gboolean showing_progress;

char *
of_output_printable (const char *text)
{
  char *copy = g_utf8_make_valid (text, -1);

  for (char *c = copy; *c != '\0'; c++)
    if (g_ascii_iscntrl (*c))
      *c = ' ';
  return copy;
}

static void
append_number (GString *text, const char *format, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  /* Adding zero turns -0 into 0. */
  g_string_append (text, g_ascii_formatd (digits, sizeof digits, format, number + 0.0));
}

static void append_json (GString *text, JsonNode *node);

static void
append_json_member (JsonObject *object, const char *key, JsonNode *value, gpointer text)
{
  g_autoptr (JsonNode) name = json_node_init_string (json_node_alloc (), key);

  if (!g_str_has_suffix (((GString *) text)->str, "{"))
    g_string_append_c (text, ',');
  append_json (text, name);
  g_string_append_c (text, ':');
  append_json (text, value);
}

static void
append_json_element (JsonArray *array, guint index, JsonNode *value, gpointer text)
{
  if (index > 0)
    g_string_append_c (text, ',');
  append_json (text, value);
}

/* JSON-GLib would print 0.1 as 0.10000000000000001. */
static void
append_json (GString *text, JsonNode *node)
{
  if (JSON_NODE_HOLDS_OBJECT (node))
    {
      g_string_append_c (text, '{');
      json_object_foreach_member (json_node_get_object (node), append_json_member, text);
      g_string_append_c (text, '}');
    }
  else if (JSON_NODE_HOLDS_ARRAY (node))
    {
      g_string_append_c (text, '[');
      json_array_foreach_element (json_node_get_array (node), append_json_element, text);
      g_string_append_c (text, ']');
    }
  else if (json_node_get_value_type (node) == G_TYPE_DOUBLE)
    append_number (text, "%.12g", json_node_get_double (node));
  else
    {
      g_autofree char *scalar = json_to_string (node, FALSE);

      g_string_append (text, scalar);
    }
}

static char *
join_strings (JsonArray *strings)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < json_array_get_length (strings); i++)
    g_string_append_printf (text, i > 0 ? " %s" : "%s", json_array_get_string_element (strings, i));
  return g_string_free (text, FALSE);
}

static char *
format_cell (const OfColumn *column, JsonNode *node)
{
  if (node == NULL || JSON_NODE_HOLDS_NULL (node))
    return g_strdup ("");
  if (JSON_NODE_HOLDS_ARRAY (node))
    return join_strings (json_node_get_array (node));

  GType type = json_node_get_value_type (node);
  if (type == G_TYPE_STRING)
    return of_output_printable (json_node_get_string (node));
  if (type == G_TYPE_BOOLEAN)
    return g_strdup (json_node_get_boolean (node) ? _ ("yes") : _ ("no"));

  GString *text = g_string_new (column->sign && json_node_get_double (node) > 0 ? "+" : "");
  if (type == G_TYPE_DOUBLE)
    append_number (text, "%.2f", json_node_get_double (node));
  else
    append_json (text, node);
  return g_string_free (text, FALSE);
}

/* A Japanese letter takes two columns. */
static int
terminal_width (const char *text)
{
  int width = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    width += g_unichar_iswide (g_utf8_get_char (text)) ? 2 : 1;
  return width;
}

/* The titles, if `row` is NULL. */
static void
print_table_line (const OfColumn *columns, JsonObject *row)
{
  g_autoptr (GString) line = g_string_new (NULL);

  for (const OfColumn *column = columns; column->key != NULL; column++)
    {
      g_autofree char *cell = row != NULL
                                  ? format_cell (column, json_object_get_member (row, column->key))
                                  : g_strdup (_ (column->title));
      int padding = MAX (0, ABS (column->width) - terminal_width (cell));
      int before = column->width > 0 ? padding : 0;

      g_string_append_printf (line, "%*s%s%*s  ", before, "", cell, padding - before, "");
    }
  puts (g_strchomp (line->str));
}

void
of_output_row (OfOutput *output, JsonObject *row)
{
  of_output_clear_progress ();
  if (output->json)
    {
      g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), row);
      g_autoptr (GString) line = g_string_new (NULL);

      append_json (line, node);
      puts (line->str);
    }
  else
    {
      if (!output->has_titles)
        print_table_line (output->columns, NULL);
      output->has_titles = TRUE;
      print_table_line (output->columns, row);
    }
  fflush (stdout);
}

void
of_output_progress (const char *format, ...)
{
  va_list arguments;

  if (!isatty (STDERR_FILENO))
    return;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_printerr ("\r%s\033[K", text);
  showing_progress = TRUE;
}

void
of_output_clear_progress (void)
{
  if (showing_progress)
    g_printerr ("\r\033[K");
  showing_progress = FALSE;
}
