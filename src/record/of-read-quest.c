/* Othello Quest's JSON: objects with "players" and "position", however they are wrapped. Parsed
 * JSON takes up to a hundred times its size, so the games are found first and parsed one by one. */

#include "of-notation.h"
#include "of-reader.h"

#include <glib/gi18n-lib.h>
#include <json-glib/json-glib.h>

enum
{
  MAX_DEPTH = 64, /* JSON-GLib recurses */
  MAX_GAME_MB = 1,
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
  if (string (node) != NULL)
    return g_ascii_strtod (string (node), NULL);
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
  JsonNode *opening = member (position, "startPos");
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

  if (opening != NULL && !JSON_NODE_HOLDS_NULL (opening) && string (opening) == NULL)
    of_draft_fail_unexpected (&draft, "startPos");
  play_moves (&draft, string (opening));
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
fail_as_damaged (OfReader *reader)
{
  OfDraft draft = of_draft_begin (reader);

  of_draft_fail (&draft, OF_PROBLEM_DAMAGED, "%s", _ ("The JSON is damaged or cut off."));
  of_draft_finish (&draft);
}

static void
refuse_as_too_large (OfReader *reader)
{
  of_reader_refuse (reader, OF_READ_ERROR_TOO_LARGE,
                    _ ("The JSON on line %u is larger than %d MB or nested more than %d deep."),
                    reader->line, MAX_GAME_MB, MAX_DEPTH);
}

static void
parse_game (OfReader *reader, const char *start, const char *end)
{
  g_autoptr (JsonParser) parser = json_parser_new_immutable ();

  of_reader_advance (reader, start);
  if (end - start > MAX_GAME_MB * 1000L * 1000)
    refuse_as_too_large (reader);
  else if (!json_parser_load_from_data (parser, start, end - start, NULL))
    fail_as_damaged (reader);
  else if (member (member (json_parser_get_root (parser), "position"), "moves") != NULL)
    read_game (reader, json_parser_get_root (parser));
}

/* Past the quote that matches the one at `at`, or at the end of the text. */
static const char *
skip_string (const char *at)
{
  char quote = *at++;

  while (*at != quote && *at != '\0')
    at += *at == '\\' && at[1] != '\0' ? 2 : 1;
  return at + (*at == quote);
}

typedef struct
{
  const char *start;
  gboolean is_position;
} Bracket;

/* Reads the games in the object that opens at `start`, and returns its end. */
static const char *
find_games (OfReader *reader, const char *start)
{
  Bracket brackets[MAX_DEPTH] = { { start } };
  const char *at = start + 1;
  const char *last_string = "";
  int depth = 1;
  int game_depth = 0; /* of the open object that has shown itself to be a game, or 0 */

  while (depth > 0 && !reader->stopped)
    switch (*at++)
      {
      case '"':
      case '\'': /* JSON-GLib takes these quotes too */
        last_string = at - 1;
        at = skip_string (last_string);
        if (game_depth == 0 && brackets[depth - 1].is_position &&
            of_starts_with (last_string, "\"moves\""))
          game_depth = depth - 1;
        break;
      case '{':
      case '[':
        if (depth == MAX_DEPTH)
          refuse_as_too_large (reader);
        else
          brackets[depth++] = (Bracket){ at - 1, of_starts_with (last_string, "\"position\"") };
        last_string = "";
        break;
      case '}':
      case ']':
        if (depth-- == game_depth)
          {
            parse_game (reader, brackets[depth].start, at);
            game_depth = 0;
          }
        break;
      case '/':
      case '#': /* a comment, which is not JSON and could hide brackets */
      case '\0':
        of_reader_advance (reader, brackets[depth - 1].start);
        fail_as_damaged (reader);
        return at - 1;
      default:
        break;
      }
  return at;
}

void
of_read_quest (OfReader *reader)
{
  for (const char *at = strchr (reader->data, '{'); at != NULL && !reader->stopped;)
    {
      of_reader_advance (reader, at);
      at = strchr (find_games (reader, at), '{');
    }
}
