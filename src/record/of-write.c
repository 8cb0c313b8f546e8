#include "of-write.h"

#include "of-replace.h"
#include "of-writer.h"

enum
{
  LINE_WIDTH = 70,
};

const char *
of_format_name (OfFormat format)
{
  static const char *const names[] = {
    [OF_FORMAT_TRANSCRIPT] = "transcript",
    [OF_FORMAT_BOARD] = "board",
    [OF_FORMAT_GGF] = "ggf",
    [OF_FORMAT_SGF] = "sgf",
    [OF_FORMAT_PGN] = "pgn",
    [OF_FORMAT_QUEST] = "quest",
    [OF_FORMAT_WTHOR] = "wthor",
  };

  return names[format];
}

gboolean
of_format_from_name (const char *name, OfFormat *format)
{
  for (OfFormat known = 0; known <= OF_FORMAT_PGN; known++)
    if (g_ascii_strcasecmp (name, of_format_name (known)) == 0)
      {
        *format = known;
        return TRUE;
      }
  return FALSE;
}

OfFormat
of_format_for_path (const char *path)
{
  g_autofree char *lower = g_ascii_strdown (path, -1);

  if (g_str_has_suffix (lower, ".ggf"))
    return OF_FORMAT_GGF;
  if (g_str_has_suffix (lower, ".pgn"))
    return OF_FORMAT_PGN;
  if (g_str_has_suffix (lower, ".txt"))
    return OF_FORMAT_TRANSCRIPT;
  return g_str_has_suffix (lower, ".obf") ? OF_FORMAT_BOARD : OF_FORMAT_SGF;
}

void
of_writer_separate (GString *out, const char *separator)
{
  gsize column = 0;

  while (column < MIN (out->len, LINE_WIDTH) && out->str[out->len - column - 1] != '\n')
    column++;
  if (column > 0)
    g_string_append (out, column == LINE_WIDTH ? "\n" : separator);
}

gboolean
of_result_get_margin (OfResult result, int *margin)
{
  *margin = result.outcome == OF_OUTCOME_WHITE_WINS ? -result.margin : result.margin;
  return result.outcome == OF_OUTCOME_DRAW || result.margin > 0;
}

char *
of_write_line (const OfNode *node)
{
  OfSquare moves[OF_MAX_PLIES];
  int count = of_node_path (node, moves);
  GString *out = g_string_new (NULL);

  while (node->parent != NULL)
    node = node->parent;

  /* An empty line would not be read back as a game. */
  if (count == 0 || !of_position_equal (node->position, of_position_start ()))
    {
      OfPositionText start = of_position_to_text (node->position);

      g_string_printf (out, "%s; ", start.text);
    }
  for (int i = 0; i < count; i++)
    if (moves[i] != OF_PASS)
      g_string_append (out, of_square_name (moves[i]));
  return g_string_free (out, FALSE);
}

char *
of_write_game (const OfGame *game, OfFormat format)
{
  g_return_val_if_fail (format <= OF_FORMAT_PGN, NULL);

  g_autofree char *line = NULL;
  GString *out = g_string_new (NULL);

  if (format == OF_FORMAT_TRANSCRIPT)
    {
      line = of_write_line (of_game_get_end (game));
      g_string_append (out, line);
    }
  else if (format == OF_FORMAT_BOARD)
    {
      OfPositionText end = of_position_to_text (of_game_get_end (game)->position);

      g_string_append (out, end.text);
    }
  else if (format == OF_FORMAT_GGF)
    of_write_ggf (out, game);
  else if (format == OF_FORMAT_SGF)
    of_write_sgf (out, game);
  else
    of_write_pgn (out, game);
  g_string_append_c (out, '\n');
  return g_string_free (out, FALSE);
}

gboolean
of_write_file (const char *path, OfGame *const *games, guint count, OfFormat format, GError **error)
{
  g_autoptr (GString) out = g_string_new (NULL);

  for (guint i = 0; i < count; i++)
    {
      g_autofree char *text = of_write_game (games[i], format);

      g_string_append (out, text);
    }
  return of_replace_file (path, out->str, out->len, error);
}
