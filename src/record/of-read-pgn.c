/* PGN: tags such as [Black "Ann"], then moves with numbers, {comments} and (variations). */

#include "of-notation.h"
#include "of-reader.h"
#include "of-result-text.h"
#include "text/of-run.h"

#include <glib/gi18n-lib.h>

enum
{
  MAX_SENTENCE_BYTES = 500, /* that are looked ahead to */
  LONGEST_REMARK = 8,       /* in moves */
};

typedef struct
{
  OfReader *reader;
  OfDraft draft;
  gboolean has_event;
  gboolean past_tags;
  gboolean past_result;
  char *result;
  char *termination;

  const char *stray, *stray_end; /* text that is neither a move nor a comment, or NULL */
  const char *judged;            /* how far the text is known to hold no remark */
  const char *next_game;         /* where one without tags starts after some words */
  gboolean opens_variation;      /* no move has come since its "(" */
  GString *preamble;             /* the comments since then, which wait for that move */

  OfNode *resume[OF_MAX_NESTING]; /* where each open variation returns to */
  int depth;
  int unnumbered; /* moves of the main line since its last number, or -1 before the first */
  int per_number; /* the most that there have been between two numbers */
} Parser;

static void
add_comment (Parser *parser, const char *start, const char *end)
{
  GString *preamble = parser->preamble;

  if (!of_draft_check_size (&parser->draft, preamble->len + (end - start)))
    return;

  g_autofree char *text = g_strstrip (g_strndup (start, end - start));
  if (!parser->opens_variation)
    of_draft_add_comment (&parser->draft, text);
  else if (text[0] != '\0')
    g_string_append_printf (preamble, preamble->len > 0 ? "\n\n%s" : "%s", text);
}

/* Gives the comments that opened a variation to the current node. */
static void
end_preamble (Parser *parser, gboolean has_move)
{
  int paragraphs = 1;

  parser->opens_variation = FALSE;
  if (parser->preamble->len == 0)
    return;
  for (const char *at = parser->preamble->str; (at = strstr (at, "\n\n")) != NULL; at += 2)
    paragraphs++;

  g_autofree char *count = g_strdup_printf ("%d", paragraphs);
  of_draft_add_comment (&parser->draft, parser->preamble->str);
  if (has_move)
    of_draft_add_move_tag (&parser->draft, OF_FORMAT_PGN, OF_TAG_BEFORE, count);
  g_string_truncate (parser->preamble, 0);
}

static const char *
add_stray (Parser *parser, const char *start, const char *end)
{
  if (parser->stray == NULL)
    {
      of_reader_advance (parser->reader, start);
      parser->stray = start;
    }
  return parser->stray_end = end;
}

static void
end_stray (Parser *parser)
{
  const char *start = g_steal_pointer (&parser->stray);

  if (start != NULL && parser->draft.problem != NULL && !parser->past_result)
    add_comment (parser, start, parser->stray_end);
  if (start == NULL || parser->draft.problem != NULL)
    return;

  g_autofree char *excerpt = of_excerpt (start, parser->stray_end - start);
  if (parser->past_result)
    of_reader_notice (parser->reader, _ ("“%s” stands after a game’s result, and was left out."),
                      excerpt);
  else
    {
      of_draft_notice (&parser->draft, _ ("“%s” is not a move, and was kept as a comment."),
                       excerpt);
      add_comment (parser, start, parser->stray_end);
    }
}

/* Something other than stray text comes at `at`. */
static void
begin_token (Parser *parser, const char *at)
{
  end_stray (parser);
  of_reader_advance (parser->reader, at);
}

static void
finish_game (Parser *parser)
{
  OfDraft *draft = &parser->draft;

  if (draft->game == NULL)
    return;
  if (parser->depth > 0)
    of_draft_fail_unclosed (draft);
  of_draft_take_result (draft, parser->result, of_ending_parse (parser->termination));
  if (parser->termination != NULL &&
      g_strcmp0 (parser->termination,
                 of_ending_name (of_game_get_stated_result (draft->game).ending)) != 0)
    of_draft_add_tag (draft, "Termination", parser->termination);
  g_clear_pointer (&parser->result, g_free);
  g_clear_pointer (&parser->termination, g_free);
  of_draft_finish (draft);
}

static void
begin_game (Parser *parser)
{
  finish_game (parser);
  parser->draft = of_draft_begin (parser->reader);
  parser->has_event = parser->past_tags = parser->past_result = parser->opens_variation = FALSE;
  g_string_truncate (parser->preamble, 0);
  parser->depth = parser->per_number = 0;
  parser->unnumbered = -1;
}

/* From the tag, and again after the moves. The second stands only where it says more. */
static void
take_result (Parser *parser, const char *text)
{
  OfResult first, second;

  of_result_parse (parser->result, OF_FORMAT_PGN, parser->draft.game, &first);
  of_result_parse (text, OF_FORMAT_PGN, parser->draft.game, &second);
  if (parser->result != NULL &&
      (second.outcome == OF_OUTCOME_UNKNOWN ||
       (second.outcome == first.outcome && (second.margin == 0 || second.margin == first.margin))))
    return;
  if (first.outcome == OF_OUTCOME_UNKNOWN || (first.outcome == second.outcome && first.margin == 0))
    {
      g_free (parser->result);
      parser->result = g_strstrip (g_strdup (text));
    }
  else
    of_draft_notice_twice (&parser->draft, "Result", text);
}

static gboolean
is (const char *name, const char *known)
{
  return g_ascii_strcasecmp (name, known) == 0;
}

static gboolean
says_anti (const char *name, const char *value)
{
  return is (name, "Variant") && strcasestr (value, "anti") != NULL;
}

static gboolean
says_other_size (const char *name, const char *value)
{
  return (is (name, "Size") || is (name, "BoardSize")) &&
         g_ascii_strtoll (value, NULL, 10) != OF_BOARD_SIZE;
}

gboolean
of_pgn_may_hold_tag (const char *name, const char *value)
{
  return name[0] != '\0' &&
         name[strspn (name, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_")] == '\0' &&
         !is (name, "FEN") && !says_anti (name, value) && !says_other_size (name, value);
}

static void
apply_tag (Parser *parser, const char *name, const char *value)
{
  OfDraft *draft = &parser->draft;
  OfDetail detail;
  OfPosition start;

  parser->has_event |= is (name, "Event");
  if (of_detail_from_key (name, OF_FORMAT_PGN, &detail))
    of_draft_take_detail (draft, detail, of_detail_key (detail, OF_FORMAT_PGN), value);
  else if (is (name, "BlackRating") || is (name, "WhiteRating"))
    of_draft_take_detail (
        draft, is (name, "BlackRating") ? OF_DETAIL_BLACK_RATING : OF_DETAIL_WHITE_RATING, name,
        value);
  else if (is (name, "Result"))
    take_result (parser, value);
  else if (is (name, "FEN"))
    {
      if (of_fen_parse (value, &start))
        of_draft_set_start (draft, start);
      else
        of_draft_fail_start (draft);
    }
  else if (is (name, "Termination") && parser->termination == NULL)
    parser->termination = g_strdup (value);
  else if (is (name, "Termination"))
    of_draft_notice_twice (draft, name, value);
  else if (says_anti (name, value))
    of_draft_fail_anti (draft);
  else if (says_other_size (name, value))
    of_draft_fail_size (draft, value);
  else if (!is (name, "SetUp") && !of_draft_take_rule (draft, name, value))
    of_draft_add_tag (draft, name, value);
}

static const char *
read_tag (Parser *parser, const char *start)
{
  const char *at = of_skip_spaces (start + 1);
  const char *name_end = at;

  while (g_ascii_isalnum (*name_end) || *name_end == '_')
    name_end++;

  g_autofree char *name = g_strndup (at, MIN (name_end - at, OF_MAX_VALUE_BYTES + 1));
  g_autoptr (GString) value = g_string_new (NULL);

  end_stray (parser);
  if (parser->draft.game == NULL || parser->past_tags || (parser->has_event && is (name, "Event")))
    begin_game (parser);
  of_reader_advance (parser->reader, start);

  at = of_skip_spaces (name_end);

  /* Writers forget to escape quotes, so only one like the first, before the bracket, closes it. */
  gsize quote = of_quote_length (at);

  if (quote > 0 && name[0] != '\0' && of_draft_check_size (&parser->draft, name_end - start))
    for (at += quote;
         *at != '\0' && *at != '\n' && of_draft_check_size (&parser->draft, value->len); at++)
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

  add_comment (parser, start + 1, end);
  if (*end == '}')
    return end + 1;
  of_draft_fail_unclosed (&parser->draft);
  return end;
}

/* Lines that start with ";", one under another, are one comment. */
static const char *
read_line_comments (Parser *parser, const char *at)
{
  g_autoptr (GString) text = g_string_new (NULL);

  while (*at == ';')
    {
      const char *start = at + 1 + (at[1] == ' ');

      at = strchrnul (start, '\n');
      if (!of_draft_check_size (&parser->draft, text->len + (at - start)))
        return at;
      g_string_append_c (g_string_append_len (text, start, at - start), '\n');
      at += *at == '\n';
      at += strspn (at, " \t");
    }
  add_comment (parser, text->str, text->str + text->len - 1);
  return at;
}

/* A variation replaces the move before it. */
static void
open_variation (Parser *parser)
{
  OfDraft *draft = &parser->draft;
  OfNode *place = of_draft_get_place (draft);

  if (parser->depth == OF_MAX_NESTING)
    {
      of_draft_fail_nesting (draft);
      return;
    }
  parser->resume[parser->depth++] = place;
  draft->is_aside = TRUE;
  if (place != NULL && place->parent != NULL)
    of_draft_set_place (draft, place->parent);
  parser->opens_variation = TRUE;
}

/* One without a move is a remark on the move before it. */
static void
close_variation (Parser *parser)
{
  if (parser->depth > 0)
    of_draft_set_place (&parser->draft, parser->resume[--parser->depth]);
  parser->draft.is_aside = parser->depth > 0;
  end_preamble (parser, FALSE);
}

/* "$2", or "?" for the same. */
static const char *
read_glyph (Parser *parser, const char *at)
{
  OfNode *node = of_draft_get_place (&parser->draft);
  const char *end = *at == '$' ? at + 1 + strspn (at + 1, G_CSET_DIGITS) : at + strspn (at, "!?");
  gboolean has_number = *at == '$' && g_ascii_isdigit (at[1]) && end - at <= (int) strlen ("$255");
  int number = has_number ? (int) strtol (at + 1, NULL, 10) : 0;

  for (OfGlyph glyph = OF_GLYPH_GOOD; glyph < OF_GLYPH_COUNT; glyph++)
    if (end - at == (int) strlen (of_glyph_text (glyph)) &&
        of_starts_with (at, of_glyph_text (glyph)))
      number = glyph;
  if (number == 0 || node == NULL || node->move == OF_NO_SQUARE || parser->opens_variation ||
      parser->past_result || (parser->stray != NULL && *at != '$'))
    return add_stray (parser, at, end);

  g_autofree char *text = g_strdup_printf ("%d", number);
  begin_token (parser, at);
  if (number < OF_GLYPH_COUNT && (node->glyph == OF_GLYPH_NONE || (int) node->glyph == number))
    of_node_set_glyph (node, number);
  else
    of_draft_add_move_tag (&parser->draft, OF_FORMAT_PGN, OF_TAG_NAG, text);
  return end;
}

/* A result, a move's number, or a number in a remark. */
static const char *
read_number (Parser *parser, const char *at)
{
  gsize length = of_result_pgn_length (at);
  const char *end = at + strspn (at, G_CSET_DIGITS);

  if (length > 0 && (parser->depth > 0 || parser->past_result))
    return add_stray (parser, at, at + length);
  if (length > 0)
    {
      g_autofree char *text = g_strndup (at, length);

      begin_token (parser, at);
      take_result (parser, text);
      parser->past_tags = parser->past_result = TRUE;
      return at + length;
    }

  /* A move's number has a dot after it, or at least a move. */
  const char *next = of_skip_spaces (end);
  if (*end == '.' ? g_ascii_isdigit (end[1])
                  : parser->stray_end == at || (*end != '\0' && !of_starts_with (end, "…") &&
                                                of_move_scan (&next) == OF_NO_SQUARE))
    return add_stray (parser, at, end + (*end == '.'));
  begin_token (parser, at);
  if (parser->depth == 0 && !of_starts_with (end, "..") && !of_starts_with (end, "…"))
    {
      parser->per_number = MAX (parser->per_number, parser->unnumbered);
      parser->unnumbered = 0;
    }
  return end;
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
    is_prose &= !g_ascii_isdigit (*c);
  if (is_prose || (parser->past_result && first == OF_NO_SQUARE))
    return add_stray (parser, at, end);

  end_stray (parser);
  if (parser->past_result || at == parser->next_game)
    begin_game (parser);
  of_reader_advance (parser->reader, at);
  parser->past_tags = TRUE;
  while (at < end)
    {
      const char *start = at;
      OfSquare move = of_move_scan (&at);
      const char *after_digits = at + strspn (at, G_CSET_DIGITS);

      /* The next move's number may be glued on. */
      if (move == OF_NO_SQUARE || (after_digits > at && *after_digits != '.'))
        {
          of_draft_fail_move (&parser->draft, start);
          break;
        }
      of_draft_play (&parser->draft, move);
      end_preamble (parser, TRUE);
      parser->unnumbered += parser->depth == 0 && parser->unnumbered >= 0;
      at = after_digits + (after_digits[0] == '-' && after_digits[1] != '-');
    }
  return end;
}

static const char *
read_punctuation (Parser *parser, const char *at)
{
  begin_token (parser, at);
  switch (*at)
    {
    case '{':
      return read_comment (parser, at);
    case ';':
      return read_line_comments (parser, at);
    case '(':
      open_variation (parser);
      break;
    case ')':
      close_variation (parser);
      break;
    default:
      parser->past_tags = parser->past_result = TRUE;
    }
  return at + 1;
}

static const char *
read_token (Parser *parser, const char *at)
{
  gunichar c = g_utf8_get_char (at);

  if (c == '[')
    return read_tag (parser, at);
  if (strchr ("{;()", *at) != NULL || (c == '*' && parser->depth == 0))
    return read_punctuation (parser, at);
  if (c == '%' && at[-1] == '\n')
    return add_stray (parser, at, strchrnul (at, '\n'));
  if (strchr ("$!?", *at) != NULL)
    return read_glyph (parser, at);
  if (g_ascii_isdigit (*at))
    return read_number (parser, at);
  if (g_unichar_isalnum (c) || of_starts_with (at, "--"))
    return read_word (parser, at);

  /* These only separate moves, unless they belong to a remark. */
  gboolean separates = strchr (".,", *at) != NULL || of_starts_with (at, "…") ||
                       (c == '-' && !g_ascii_isdigit (at[1])) || g_unichar_isspace (c) ||
                       g_unichar_type (c) == G_UNICODE_FORMAT;
  if (separates && (parser->stray == NULL || parser->stray_end != at))
    return g_utf8_next_char (at);
  return add_stray (parser, at, g_utf8_next_char (at));
}

/* Squares in a sentence among the moves or after them are no moves. Returns the end of such squares
 * if the sentence starts at `at`, and otherwise `at`. The token before it ended at `last`. */
static const char *
read_remark (Parser *parser, const char *last, const char *at)
{
  const char *line = memchr (last, '\n', at - last);
  gboolean is_apart =
      parser->past_result || (line != NULL && memchr (line + 1, '\n', at - line - 1) != NULL);
  gboolean number_is_due = parser->per_number > 0 && parser->unnumbered == parser->per_number;

  if (parser->depth > 0 || !parser->past_tags || at < parser->judged ||
      !g_unichar_isalnum (g_utf8_get_char (at)) || (!is_apart && g_ascii_isdigit (*at)) ||
      (!is_apart && line == NULL && !number_is_due && of_square_parse (at) != OF_NO_SQUARE))
    return at;

  const char *end = at;
  while (end - at < MAX_SENTENCE_BYTES && strchr ("\n{;([*", *end) == NULL)
    end = g_utf8_next_char (end);

  g_autofree char *text = g_strndup (at, end - at);
  OfRun run;
  gboolean has_run = of_run_scan (&(OfRunScanner){ text, .keeps_labels = TRUE }, &run);

  parser->judged = has_run ? at + (run.text.end - text) : end;
  if (!has_run)
    return at;
  if (run.is_led && of_run_count_alone (&run) >= OF_CONVINCING_RUN)
    parser->next_game = at + (run.text.start - text);
  if (parser->next_game >= at || run.length > LONGEST_REMARK || run.number == 1)
    return at;

  gboolean is_remark;
  if (is_apart)
    is_remark = run.is_led || (run.is_subject && (run.number == 0 || parser->past_result)) ||
                (run.number == 0 && (run.is_asked || run.after_pass || run.has_color));
  else
    {
      /* A word between two moves does not end them. */
      const char *next = of_skip_spaces (parser->judged);
      gsize digits = strspn (next, G_CSET_DIGITS);

      is_remark = run.number == 0 && (digits == 0 || next[digits] != '.') &&
                  memchr (run.text.start, '.', run.text.end - run.text.start) == NULL &&
                  (run.is_led || (run.is_subject && run.length == 1));
    }
  if (!is_remark)
    return at;
  if (line != NULL)
    end_stray (parser);
  return add_stray (parser, at, parser->judged);
}

void
of_read_pgn (OfReader *reader)
{
  g_autoptr (GString) preamble = g_string_new (NULL);
  Parser parser = { reader, .judged = reader->at, .next_game = reader->at, .preamble = preamble };
  const char *at = reader->at;

  for (const char *last = at; *at != '\0' && !reader->stopped; at = of_skip_spaces (last))
    {
      last = read_remark (&parser, last, at);
      if (last == at)
        last = read_token (&parser, at);
    }
  end_stray (&parser);
  finish_game (&parser);
}
