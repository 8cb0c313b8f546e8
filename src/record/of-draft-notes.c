/* What a draft takes besides its moves: comments, details, tags and the result. */

#include "of-date.h"
#include "of-reader.h"
#include "of-result-text.h"

#include <glib/gi18n-lib.h>

enum
{
  EXCERPT_CHARACTERS = 40,
};

char *
of_excerpt (const char *text, gsize length)
{
  const char *end = text;

  for (int i = 0; i < EXCERPT_CHARACTERS && end < text + length && *end != '\n'; i++)
    end = g_utf8_next_char (end);
  return g_strdup_printf ("%.*s%s", (int) (end - text), text, end < text + length ? "…" : "");
}

gboolean
of_draft_check_size (OfDraft *draft, gsize bytes)
{
  if (bytes <= OF_MAX_VALUE_BYTES || draft->reader->options.allows_long_values)
    return TRUE;
  of_draft_fail (draft, OF_PROBLEM_DAMAGED,
                 _ ("A comment or other value is larger than %d MB, the most that Outflank reads."),
                 OF_MAX_VALUE_BYTES / 1000 / 1000);
  return FALSE;
}

void
of_draft_add_comment (OfDraft *draft, const char *text)
{
  OfNode *node = of_draft_get_place (draft);

  if (node == NULL || text[0] == '\0')
    return;
  if (draft->comments == NULL)
    draft->comments = g_hash_table_new (NULL, NULL);

  GString *comment = g_hash_table_lookup (draft->comments, node);
  if (!of_draft_check_size (draft, (comment != NULL ? comment->len + 2 : 0) + strlen (text)))
    return;
  if (comment == NULL)
    g_hash_table_insert (draft->comments, node, g_string_new (text));
  else
    g_string_append_printf (comment, "\n\n%s", text);
}

void
of_draft_set_detail (OfDraft *draft, OfDetail detail, const char *text)
{
  if (text == NULL || !of_draft_check_size (draft, strlen (text)))
    return;

  g_autofree char *value = g_strstrip (g_strdelimit (g_strdup (text), "\n\t", ' '));
  if (value[strspn (value, detail == OF_DETAIL_DATE ? "?-./0" : "?-")] == '\0')
    return;

  g_autofree char *date = detail == OF_DETAIL_DATE ? of_date_normalize (value) : NULL;
  of_game_set_detail (draft->game, detail, date != NULL ? date : value);
}

void
of_draft_notice_twice (OfDraft *draft, const char *key, const char *value)
{
  g_autofree char *excerpt = of_excerpt (value, strlen (value));

  of_draft_notice (draft, _ ("%s is given twice. “%s” was left out."), key, excerpt);
}

void
of_draft_take_detail (OfDraft *draft, OfDetail detail, const char *key, const char *text)
{
  g_autofree char *first = g_strdup (of_game_get_detail (draft->game, detail));

  of_draft_set_detail (draft, detail, text);

  const char *value = of_game_get_detail (draft->game, detail);
  if (g_strcmp0 (value, first) == 0)
    return;
  if (first != NULL)
    {
      of_draft_notice_twice (draft, key, value);
      of_game_set_detail (draft->game, detail, first);
    }
  /* The time of day tells one game of a match from the next. GGF may give it in Unix seconds. */
  else if (detail == OF_DETAIL_DATE && !g_str_equal (text, value) &&
           (strchr (text, ':') != NULL || draft->reader->reading->format == OF_FORMAT_GGF))
    of_draft_add_tag (draft, key, text);
}

gboolean
of_draft_take_rule (OfDraft *draft, const char *name, const char *value)
{
  guint64 given;

  if (g_str_equal (name, "Scoring") && g_str_equal (value, "Discs"))
    of_game_set_scoring (draft->game, OF_SCORING_DISCS);
  else if (g_str_equal (name, "Given") &&
           g_ascii_string_to_unsigned (value, 10, 0, OF_MAX_PLIES, &given, NULL))
    of_game_set_given (draft->game, (int) given);
  else
    return FALSE;
  return TRUE;
}

static OfResult
count_discs (const OfGame *game)
{
  OfBoard board = of_position_board_for (of_game_get_end (game)->position, OF_BLACK);

  return of_result_from_margin (of_board_final_margin (board, OF_SCORING_DISCS));
}

static void
notice_counted (OfDraft *draft)
{
  const OfGame *game = draft->game;
  OfScore score = of_position_score (of_game_get_end (game)->position, of_game_get_scoring (game));

  if (draft->problem == NULL)
    of_draft_notice (draft,
                     _ ("The stated result is not the one on the board, where Black has %d and "
                        "White %d. The board’s was taken."),
                     score.discs[OF_BLACK], score.discs[OF_WHITE]);
}

void
of_draft_state_result (OfDraft *draft, OfResult stated)
{
  of_game_set_stated_result (draft->game, stated);
  if (stated.outcome == OF_OUTCOME_UNKNOWN)
    return;

  OfResult counted = of_game_get_result (draft->game);
  if (stated.outcome == counted.outcome && (stated.margin == 0 || stated.margin == counted.margin))
    return;
  if (of_result_equal (stated, count_discs (draft->game)))
    of_game_set_scoring (draft->game, OF_SCORING_DISCS);
  else
    notice_counted (draft);
}

void
of_draft_take_result (OfDraft *draft, const char *text, OfEnding ending)
{
  OfFormat format = draft->reader->reading->format;
  OfResult written;
  gboolean is_whole = of_result_parse (text, format, draft->game, &written);
  OfResult result = of_result_with_ending (written, ending);

  of_draft_state_result (draft, result);
  if (is_whole && result.margin == written.margin)
    return;

  if (!of_game_is_counted (draft->game))
    {
      g_autofree char *spelled = of_result_spell (draft->game, format);

      if (g_strcmp0 (spelled, text) != 0)
        of_draft_add_tag (draft, of_result_key (format), text);
    }
  else if (result.outcome == OF_OUTCOME_UNKNOWN)
    notice_counted (draft);
  /* Only the counts show the rule of a draw: 31-31 against 32-32. */
  else if (format == OF_FORMAT_PGN && result.outcome == OF_OUTCOME_DRAW &&
           of_result_equal (result, count_discs (draft->game)))
    of_game_set_scoring (draft->game, OF_SCORING_DISCS);
}

static void
add_tag (OfDraft *draft, OfNode *node, OfFormat format, const char *name, const char *value)
{
  guint count;

  of_node_get_tags (node, &count);
  if (node->parent == NULL && count >= OF_MAX_TAGS)
    of_draft_fail (draft, OF_PROBLEM_DAMAGED, _ ("The game has more than %d tags."), OF_MAX_TAGS);
  else if (node->parent != NULL && count >= OF_MAX_MOVE_TAGS)
    of_draft_fail (draft, OF_PROBLEM_DAMAGED, _ ("A move has more than %d tags."),
                   OF_MAX_MOVE_TAGS);
  else if (of_draft_check_size (draft, strlen (value)))
    {
      of_node_add_tag (node, format, name, value);
      of_draft_hold (draft, 1);
    }
}

void
of_draft_add_tag (OfDraft *draft, const char *name, const char *value)
{
  of_draft_add_tag_of (draft, draft->reader->reading->format, name, value);
}

void
of_draft_add_tag_of (OfDraft *draft, OfFormat format, const char *name, const char *value)
{
  add_tag (draft, of_game_get_root (draft->game), format, name, value);
}

void
of_draft_add_move_tag (OfDraft *draft, OfFormat format, const char *name, const char *value)
{
  if (of_draft_get_place (draft) != NULL)
    add_tag (draft, of_draft_get_place (draft), format, name, value);
}
