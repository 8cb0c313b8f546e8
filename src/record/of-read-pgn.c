/* PGN: tags such as [Black "Ann"], then moves with numbers, {comments} and (variations). */

#include "of-notation.h"
#include "of-reader.h"

typedef struct
{
  OfReader *reader;
  OfDraft draft;
  gboolean has_event;
  gboolean past_tags;
  gboolean past_result;
  OfEnding ending;

  OfNode *resume[OF_MAX_NESTING]; /* where each open variation returns to */
  int depth;
} Parser;

static void
finish_game (Parser *parser)
{
  OfDraft *draft = &parser->draft;

  if (draft->game == NULL)
    return;
  if (parser->depth > 0)
    of_draft_fail_unclosed (draft);

  OfResult result = of_game_get_stated_result (draft->game);
  if (result.outcome == OF_OUTCOME_BLACK_WINS || result.outcome == OF_OUTCOME_WHITE_WINS)
    result.ending = parser->ending;
  of_game_set_stated_result (draft->game, result);
  of_draft_finish (draft);
}

static void
begin_game (Parser *parser)
{
  finish_game (parser);
  parser->draft = of_draft_begin (parser->reader);
  parser->has_event = parser->past_tags = parser->past_result = FALSE;
  parser->ending = OF_ENDING_NORMAL;
  parser->depth = 0;
}

/* "47-17" counts discs and "1-0" says who won; Black comes first in both. Returns the length. */
static gsize
scan_result (const char *text, OfResult *result)
{
  *result = (OfResult){ OF_OUTCOME_DRAW };
  if (of_starts_with (text, "1/2-1/2"))
    return strlen ("1/2-1/2");

  gsize left = strspn (text, "0123456789");
  gsize dash = of_starts_with (text + left, "–") ? strlen ("–") : text[left] == '-';
  gsize right = left > 0 && dash > 0 ? strspn (text + left + dash, "0123456789") : 0;

  if (left > 2 || right == 0 || right > 2)
    return 0;

  int black = g_ascii_strtoll (text, NULL, 10);
  int white = g_ascii_strtoll (text + left + dash, NULL, 10);
  *result = of_result_from_margin (black - white);
  if (black + white == 1)
    result->margin = 0;
  else if (black + white == 0 || black + white > OF_SQUARE_COUNT)
    *result = (OfResult){ 0 };
  return left + dash + right;
}

static gboolean
is (const char *name, const char *known)
{
  return g_ascii_strcasecmp (name, known) == 0;
}

static void
apply_tag (Parser *parser, const char *name, const char *value)
{
  OfDraft *draft = &parser->draft;
  g_autofree char *lower = g_ascii_strdown (value, -1);
  OfDetail detail;
  OfPosition start;
  OfResult result;

  parser->has_event |= is (name, "Event");
  if (of_detail_from_key (name, OF_FORMAT_PGN, &detail))
    of_draft_set_detail (draft, detail, value);
  else if (is (name, "BlackRating") || is (name, "WhiteRating"))
    of_draft_set_detail (
        draft, is (name, "BlackRating") ? OF_DETAIL_BLACK_RATING : OF_DETAIL_WHITE_RATING, value);
  else if (is (name, "Result"))
    {
      if (scan_result (value, &result) > 0)
        of_game_set_stated_result (draft->game, result);
    }
  else if (is (name, "FEN"))
    {
      if (of_fen_parse (value, &start))
        of_draft_set_start (draft, start);
      else
        of_draft_fail_start (draft);
    }
  else if (is (name, "Termination") && strstr (lower, "resign") != NULL)
    parser->ending = OF_ENDING_RESIGNATION;
  else if (is (name, "Termination") && strstr (lower, "time") != NULL)
    parser->ending = OF_ENDING_TIME;
  else if (is (name, "Variant") && strstr (lower, "anti") != NULL)
    of_draft_fail_anti (draft);
  else if ((is (name, "Size") || is (name, "BoardSize")) && g_ascii_strtoll (value, NULL, 10) != 8)
    of_draft_fail_size (draft, value);
  else if (!is (name, "SetUp"))
    of_draft_add_tag (draft, name, value);
}

static const char *
read_tag (Parser *parser, const char *start)
{
  const char *at = of_skip_spaces (start + 1);
  const char *name_end = at;

  while (g_ascii_isalnum (*name_end) || *name_end == '_')
    name_end++;

  g_autofree char *name = g_strndup (at, name_end - at);
  g_autoptr (GString) value = g_string_new (NULL);
  if (parser->draft.game == NULL || parser->past_tags || (parser->has_event && is (name, "Event")))
    begin_game (parser);

  at = of_skip_spaces (name_end);

  /* Writers forget to escape quotes, so only one like the first, before the bracket, closes it. */
  gsize quote = of_quote_length (at);

  if (quote > 0 && name[0] != '\0')
    for (at += quote; *at != '\0' && *at != '\n'; at++)
      {
        if (of_quote_length (at) == quote && *of_skip_spaces (at + quote) == ']')
          {
            apply_tag (parser, name, value->str);
            return of_skip_spaces (at + quote) + 1;
          }
        at += *at == '\\' && (at[1] == '"' || at[1] == '\\');
        g_string_append_c (value, *at);
      }
  of_draft_fail_unexpected (&parser->draft, start);
  return start + strcspn (start, "\n");
}

static const char *
read_comment (Parser *parser, const char *start)
{
  const char *end = strchrnul (start, '}');
  g_autofree char *text = g_strndup (start + 1, end - start - 1);

  of_draft_add_comment (&parser->draft, g_strstrip (text));
  if (*end == '}')
    return end + 1;
  of_draft_fail_unclosed (&parser->draft);
  return end;
}

/* A variation replaces the move before it. */
static void
open_variation (Parser *parser)
{
  OfDraft *draft = &parser->draft;

  if (parser->depth == OF_MAX_NESTING)
    {
      of_draft_fail_nesting (draft);
      return;
    }
  parser->resume[parser->depth++] = draft->node;
  if (draft->node != NULL && draft->node->parent != NULL)
    draft->node = draft->node->parent;
}

static const char *
read_number (Parser *parser, const char *at)
{
  OfResult result;
  gsize length = scan_result (at, &result);

  if (length == 0)
    return at + strspn (at, "0123456789");
  if (parser->depth == 0)
    {
      if (of_game_get_stated_result (parser->draft.game).outcome == OF_OUTCOME_UNKNOWN)
        of_game_set_stated_result (parser->draft.game, result);
      parser->past_tags = parser->past_result = TRUE;
    }
  return at + length;
}

/* Moves, with or without spaces between them. A word such as "resigns" holds none. */
static const char *
read_word (Parser *parser, const char *at)
{
  const char *end = at;

  while (*end == '-' || g_unichar_isalnum (g_utf8_get_char (end)))
    end = g_utf8_next_char (end);

  const char *after_first = at;
  OfSquare first = of_move_scan (&after_first);
  gboolean is_prose = first == OF_NO_SQUARE || (first == OF_PASS && after_first < end);

  for (const char *c = at; c < end; c++)
    is_prose &= g_ascii_isalpha (*c) || *c == '-';
  if (is_prose || (parser->past_result && first == OF_NO_SQUARE))
    return end;

  if (parser->past_result)
    begin_game (parser);
  parser->past_tags = TRUE;
  while (at < end)
    {
      const char *start = at;
      OfSquare move = of_move_scan (&at);
      const char *after_digits = at + strspn (at, "0123456789");

      /* The next move's number may be glued on. */
      if (move == OF_NO_SQUARE || (after_digits > at && *after_digits != '.'))
        {
          of_draft_fail_move (&parser->draft, start);
          break;
        }
      of_draft_play (&parser->draft, move);
      at = after_digits + (after_digits[0] == '-' && after_digits[1] != '-');
    }
  return end;
}

static const char *
read_token (Parser *parser, const char *at)
{
  switch (*at)
    {
    case '[':
      return read_tag (parser, at);
    case '{':
      return read_comment (parser, at);
    case ';':
    case '%':
      return at + strcspn (at, "\n");
    case '(':
      open_variation (parser);
      return at + 1;
    case ')':
      if (parser->depth > 0)
        parser->draft.node = parser->resume[--parser->depth];
      return at + 1;
    case '*':
      parser->past_tags = parser->past_result = TRUE;
      return at + 1;
    default:
      if (g_ascii_isdigit (*at))
        return read_number (parser, at);
      if (g_unichar_isalnum (g_utf8_get_char (at)) || of_starts_with (at, "--"))
        return read_word (parser, at);
      return g_utf8_next_char (at);
    }
}

void
of_read_pgn (OfReader *reader)
{
  Parser parser = { reader };

  for (const char *at = read_tag (&parser, reader->at); *at != '\0' && !reader->stopped;)
    {
      of_reader_advance (reader, at);
      at = of_skip_spaces (read_token (&parser, at));
    }
  finish_game (&parser);
}
