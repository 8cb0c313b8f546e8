/* Othello Quest's JSON: objects with "players" and "position", however they are wrapped. */

#include "of-notation.h"
#include "of-reader.h"

#include <glib/gi18n-lib.h>
#include <json-glib/json-glib.h>

enum
{
  MAX_DEPTH = 64, /* JSON-GLib recurses */
  MAX_OBJECT_MB = 16,
};

/* These take NULL, and give it for what is missing or of another type. */
static JsonNode *
member (JsonNode *node, const char *name)
{
  if (node == NULL || !JSON_NODE_HOLDS_OBJECT (node))
    return NULL;
  return json_object_get_member (json_node_get_object (node), name);
}

static JsonNode *
element (JsonNode *node, guint index)
{
  if (node == NULL || !JSON_NODE_HOLDS_ARRAY (node) ||
      index >= json_array_get_length (json_node_get_array (node)))
    return NULL;
  return json_array_get_element (json_node_get_array (node), index);
}

static const char *
string (JsonNode *node)
{
  const char *text =
      node != NULL && JSON_NODE_HOLDS_VALUE (node) ? json_node_get_string (node) : NULL;

  return text != NULL && g_utf8_validate (text, -1, NULL) ? text : NULL;
}

static double
number (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_VALUE (node) ? json_node_get_double (node) : 0;
}

static void
play_moves (OfDraft *draft, const char *text)
{
  if (g_strcmp0 (text, "-") == 0)
    text = "pass";
  while (text != NULL && *text != '\0' && draft->node != NULL)
    {
      OfSquare move = of_move_scan (&text);

      if (move == OF_NO_SQUARE)
        of_draft_fail_move (draft, text);
      else
        of_draft_play (draft, move);
      text += strspn (text, " ,");
    }
}

static void
read_game (OfReader *reader, JsonNode *game)
{
  OfDraft draft = of_draft_begin (reader);
  JsonNode *position = member (game, "position");
  JsonNode *move;
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  for (OfColor color = OF_BLACK; color <= OF_WHITE; color++)
    {
      JsonNode *player = element (member (game, "players"), color);
      double rating = number (member (player, "oldR"));

      of_draft_set_detail (&draft, OF_DETAIL_BLACK + color, string (member (player, "name")));
      if (rating > 0)
        of_draft_set_detail (&draft, OF_DETAIL_BLACK_RATING + color,
                             g_ascii_formatd (text, sizeof text, "%.0f", rating));
    }
  of_draft_set_detail (&draft, OF_DETAIL_DATE, string (member (game, "created")));

  play_moves (&draft, string (member (position, "startPos")));
  for (guint i = 0; (move = element (member (position, "moves"), i)) != NULL; i++)
    {
      if (string (member (move, "m")) != NULL)
        play_moves (&draft, string (member (move, "m")));
      else if (member (move, "m") != NULL || !JSON_NODE_HOLDS_OBJECT (move))
        of_draft_fail_move (&draft, "?");
      if (string (member (move, "s")) != NULL)
        of_draft_add_tag (&draft, "Status", string (member (move, "s")));
    }
  of_draft_finish (&draft);
}

static void
find_games (OfReader *reader, JsonNode *node)
{
  g_autoptr (GList) children = NULL;

  if (member (member (node, "position"), "moves") != NULL)
    read_game (reader, node);
  else if (JSON_NODE_HOLDS_OBJECT (node))
    children = json_object_get_values (json_node_get_object (node));
  else if (JSON_NODE_HOLDS_ARRAY (node))
    children = json_array_get_elements (json_node_get_array (node));

  for (GList *child = children; child != NULL && !reader->stopped; child = child->next)
    find_games (reader, child->data);
}

/* The end of the object that opens at `at`, or of the text; NULL if it is past the limits. Quotes
 * of both kinds count, since JSON-GLib takes both. */
static const char *
find_object_end (const char *at)
{
  const char *start = at;
  char quote = '\0';
  int depth = 0;

  do
    {
      if (quote != '\0' && *at == '\\' && at[1] != '\0')
        at++;
      else if (quote != '\0')
        quote = *at == quote ? '\0' : quote;
      else if (*at == '"' || *at == '\'')
        quote = *at;
      else if (*at == '/' || *at == '#')
        return at; /* a comment, which is not JSON and could hide brackets */
      else
        depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
      if (depth > MAX_DEPTH || at - start > MAX_OBJECT_MB * 1000L * 1000)
        return NULL;
    }
  while (*++at != '\0' && depth > 0);
  return at;
}

void
of_read_quest (OfReader *reader)
{
  for (const char *at = strchr (reader->data, '{'); at != NULL && !reader->stopped;)
    {
      g_autoptr (JsonParser) parser = json_parser_new_immutable ();
      const char *end = find_object_end (at);

      of_reader_advance (reader, at);
      if (end == NULL)
        {
          of_reader_refuse (
              reader, OF_READ_ERROR_TOO_LARGE,
              _ ("The JSON on line %u is larger than %d MB or nested more than %d deep."),
              reader->line, MAX_OBJECT_MB, MAX_DEPTH);
          return;
        }
      if (json_parser_load_from_data (parser, at, end - at, NULL) &&
          json_parser_get_root (parser) != NULL)
        find_games (reader, json_parser_get_root (parser));
      else
        {
          OfDraft draft = of_draft_begin (reader);

          of_draft_fail (&draft, OF_PROBLEM_DAMAGED, "%s", _ ("The JSON is damaged or cut off."));
          of_draft_finish (&draft);
        }
      at = strchr (end, '{');
    }
}
