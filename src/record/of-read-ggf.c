/* GGF: "(;", properties, ";)". */

#include "of-notation.h"
#include "of-property.h"
#include "of-result-text.h"

typedef struct
{
  OfDraft draft;
  char *result;
  char *own_result; /* one that GGF cannot spell, as SGF does */
  OfEnding own_ending;
} Game;

/* The digits of a size other than 8, or NULL. */
static char *
find_other_size (const char *type)
{
  const char *size = type + strcspn (type, G_CSET_DIGITS);
  g_autofree char *digits = g_strndup (size, strspn (size, G_CSET_DIGITS));

  /* The number after an r counts the discs of a random start. */
  if (digits[0] == '\0' || g_str_equal (digits, "8") || (size > type && size[-1] == 'r'))
    return NULL;
  return g_steal_pointer (&digits);
}

static void
read_type (OfDraft *draft, const char *type)
{
  g_autofree char *size = find_other_size (type);

  if (size != NULL)
    of_draft_fail_size (draft, size);
  else if (strchr (type, 'a') != NULL)
    of_draft_fail_anti (draft);
  else if (type[0] != '\0' && !g_str_equal (type, "8"))
    of_draft_add_tag (draft, "TY", type);
}

gboolean
of_ggf_may_hold_tag (const char *name, const char *value)
{
  static const char *const reserved[] = { "B", "W", "BO", "GM", "CO", NULL };
  g_autofree char *size = g_str_equal (name, "TY") ? find_other_size (value) : NULL;

  if (g_str_equal (name, "TY"))
    return size == NULL && strchr (value, 'a') == NULL;
  return name[0] != '\0' && name[strspn (name, G_CSET_A_2_Z)] == '\0' &&
         !g_strv_contains (reserved, name);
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

static void
read_move (OfDraft *draft, const char *text, OfColor color)
{
  OfSquare move = of_move_parse (text);
  const OfNode *before = of_draft_get_place (draft);
  const char *tail = strchr (text, '/');

  if (move == OF_NO_SQUARE)
    of_draft_fail_move (draft, text);
  else
    of_draft_play_as (draft, move, color);

  /* The passes that close a game are no moves. */
  if (of_draft_get_place (draft) != before && tail != NULL && tail[strspn (tail, "/")] != '\0')
    of_draft_add_move_tag (draft, OF_FORMAT_GGF, OF_TAG_MOVE, tail + 1);
}

/* Returns FALSE for an ordinary comment. */
static gboolean
read_extra (Game *game, const char *comment)
{
  if (!of_starts_with (comment, OF_GGF_EXTRA))
    return FALSE;

  g_auto (GStrv) parts = g_strsplit (comment, ":", 3);
  OfDetail detail;

  if (g_strv_length (parts) != 3)
    return FALSE;
  if (of_detail_from_key (parts[1], OF_FORMAT_PGN, &detail))
    of_draft_take_detail (&game->draft, detail, parts[1], parts[2]);
  else if (g_str_equal (parts[1], "Result") && game->own_result == NULL)
    game->own_result = g_strdup (parts[2]);
  else if (g_str_equal (parts[1], "Termination"))
    game->own_ending = of_ending_parse (parts[2]);
  else
    return of_draft_take_rule (&game->draft, parts[1], parts[2]);
  return TRUE;
}

static void
read_property (Game *game, const OfProperty *property)
{
  OfDraft *draft = &game->draft;
  const char *value = g_strstrip (property->value->str);
  OfDetail detail;

  if (of_property_is (property, "B") || of_property_is (property, "W"))
    read_move (draft, value, of_property_is (property, "B") ? OF_BLACK : OF_WHITE);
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
      if (game->result == NULL)
        game->result = g_strdup (value);
      else if (!g_str_equal (game->result, value))
        of_draft_notice_twice (draft, property->key, value);
    }
  else if (of_property_is (property, "CO"))
    {
      if (!read_extra (game, value))
        of_draft_add_comment (draft, value);
    }
  else if (of_detail_from_key (property->key, OF_FORMAT_GGF, &detail))
    of_draft_take_detail (draft, detail, property->key, value);
  else
    of_draft_add_tag (draft, property->key, value);
}

static void
take_result (Game *game)
{
  OfDraft *draft = &game->draft;
  OfResult own;

  of_draft_take_result (draft, game->result, OF_ENDING_NORMAL);
  of_result_parse (game->own_result, OF_FORMAT_SGF, draft->game, &own);
  if (game->own_result != NULL &&
      of_game_get_stated_result (draft->game).outcome == OF_OUTCOME_UNKNOWN)
    of_draft_state_result (draft, of_result_with_ending (own, game->own_ending));
  g_free (game->result);
  g_free (game->own_result);
}

const char *
of_read_ggf_game (OfReader *reader, const char *start)
{
  g_auto (OfProperty) property = of_property_new ();
  Game game = { of_draft_begin (reader) };
  const char *at = of_skip_spaces (start + 1) + 1;

  of_reader_advance (reader, start);
  while (of_property_scan (&property, &at, &game.draft))
    {
      of_reader_advance (reader, at);
      read_property (&game, &property);
    }

  const char *end = *at == ';' ? of_skip_spaces (at + 1) : at;
  if (*end == '\0' || *end == '(')
    of_draft_fail_unclosed (&game.draft);
  else if (*end != ')')
    of_draft_fail_unexpected (&game.draft, at);

  take_result (&game);
  of_draft_finish (&game.draft);
  return *end == ')' ? end + 1 : at;
}
