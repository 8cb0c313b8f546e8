/* GGF: "(;", properties, ";)". */

#include "of-notation.h"
#include "of-property.h"
#include "of-reader.h"

typedef struct
{
  OfDraft draft;
  double komi;
  char *result;
} Game;

static void
read_type (OfDraft *draft, const char *type)
{
  const char *size = type + strcspn (type, "0123456789");
  g_autofree char *digits = g_strndup (size, strspn (size, "0123456789"));

  /* The number after an r counts the discs of a random start. */
  if (digits[0] != '\0' && !g_str_equal (digits, "8") && (size == type || size[-1] != 'r'))
    of_draft_fail_size (draft, digits);
  else if (strchr (type, 'a') != NULL)
    of_draft_fail_anti (draft);
}

static void
read_board (OfDraft *draft, const char *text)
{
  char *size_end;
  gint64 size = g_ascii_strtoll (text, &size_end, 10);
  const char *at = size_end;
  OfCells cells;
  OfColor side;

  if (at > text && size != OF_BOARD_SIZE)
    {
      of_draft_fail_size (draft, text);
      return;
    }

  gboolean has_cells = of_cells_scan (&at, &cells);
  at = of_skip_spaces (at);
  if (has_cells && of_color_scan (&at, &side) && *at == '\0' && !of_draft_has_moves (draft))
    of_draft_set_start (draft, of_cells_to_position (cells, side));
  else
    of_draft_fail_start (draft);
}

/* Black's margin less the komi, then perhaps ":r" or ":t". */
static OfResult
parse_result (const char *text, double komi)
{
  char *end;
  double value = g_ascii_strtod (text, &end);
  double margin = value + komi;
  OfResult result = { 0 };

  if (end == text)
    return result;
  if (end[0] == ':' && (end[1] == 'r' || end[1] == 't') && value != 0)
    return (OfResult){ value > 0 ? OF_OUTCOME_BLACK_WINS : OF_OUTCOME_WHITE_WINS, 0,
                       end[1] == 'r' ? OF_ENDING_RESIGNATION : OF_ENDING_TIME };
  if (end[0] != ':' && ABS (margin) < OF_SQUARE_COUNT + 0.5)
    result = of_result_from_margin ((int) (margin + (margin > 0 ? 0.5 : -0.5)));
  return result;
}

static void
read_property (Game *game, const OfProperty *property)
{
  OfDraft *draft = &game->draft;
  const char *value = g_strstrip (property->value->str);
  OfDetail detail;

  if (of_property_is (property, "B") || of_property_is (property, "W"))
    {
      OfSquare move = of_move_parse (value);

      if (move == OF_NO_SQUARE)
        of_draft_fail_move (draft, value);
      else
        of_draft_play_as (draft, move, of_property_is (property, "B") ? OF_BLACK : OF_WHITE);
    }
  else if (of_property_is (property, "GM"))
    {
      if (g_ascii_strcasecmp (value, "Othello") != 0 && g_ascii_strcasecmp (value, "Reversi") != 0)
        of_draft_fail_other_game (draft);
    }
  else if (of_property_is (property, "TY"))
    read_type (draft, value);
  else if (of_property_is (property, "BO"))
    read_board (draft, value);
  else if (of_property_is (property, "RE"))
    {
      g_free (game->result);
      game->result = g_strdup (value);
    }
  else if (of_property_is (property, "KM"))
    game->komi = g_ascii_strtod (value, NULL);
  else if (of_property_is (property, "CO"))
    of_draft_add_comment (draft, value);
  else if (of_detail_from_key (property->key, OF_FORMAT_GGF, &detail))
    {
      of_draft_set_detail (draft, detail, value);
      /* The time of day tells one game of a match from the next. */
      if (detail == OF_DETAIL_DATE)
        of_draft_add_tag (draft, property->key, value);
    }
  else if (!of_property_is (property, "KB") && !of_property_is (property, "KW"))
    of_draft_add_tag (draft, property->key, value);
}

/* Returns where to look for the next game. */
static const char *
read_game (OfReader *reader, const char *start)
{
  g_auto (OfProperty) property = of_property_new ();
  Game game = { of_draft_begin (reader) };
  const char *at = of_skip_spaces (start + 1) + 1;

  while (of_property_scan (&property, &at, OF_FORMAT_GGF))
    {
      of_reader_advance (reader, at);
      read_property (&game, &property);
    }

  const char *end = *at == ';' ? of_skip_spaces (at + 1) : at;
  if (*end == '\0' || *end == '(')
    of_draft_fail_unclosed (&game.draft);
  else if (*end != ')')
    of_draft_fail_unexpected (&game.draft, at);

  if (game.result != NULL)
    of_game_set_stated_result (game.draft.game, parse_result (game.result, game.komi));
  g_free (game.result);
  of_draft_finish (&game.draft);
  return at;
}

void
of_read_ggf (OfReader *reader)
{
  for (const char *at = of_find_game_start (reader->data); at != NULL && !reader->stopped;)
    at = of_find_game_start (read_game (reader, at));
}
