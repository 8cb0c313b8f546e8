/* SGF as Quarry writes it: two letters for a square, and no passes. */

#include "of-notation.h"
#include "of-write.h"
#include "of-writer.h"

static void
write_value (GString *out, const char *value)
{
  g_string_append_c (out, '[');
  for (; *value != '\0'; value++)
    {
      if (*value == ']' || *value == '\\')
        g_string_append_c (out, '\\');
      g_string_append_c (out, *value);
    }
  g_string_append_c (out, ']');
}

static void
write_property (GString *out, const char *key, const char *value)
{
  if (value != NULL)
    write_value (g_string_append (out, key), value);
}

static void
write_point (GString *out, OfSquare square)
{
  g_string_append_printf (out, "[%c%c]", 'a' + of_square_column (square),
                          'a' + of_square_row (square));
}

static void
write_points (GString *out, const char *key, OfSquareSet set)
{
  if (set != 0)
    g_string_append_printf (out, "\n%s", key);
  OF_FOR_EACH_SQUARE (square, set)
    write_point (out, square);
}

/* AE clears the centre for a program that starts from the usual four discs. */
static void
write_setup (GString *out, OfPosition start)
{
  if (of_position_equal (start, of_position_start ()))
    return;
  write_points (out, "AB", of_position_discs (start, OF_BLACK));
  write_points (out, "AW", of_position_discs (start, OF_WHITE));
  write_points (out, "AE", of_board_empties (start.board) & OF_CENTER);
  write_property (out, "PL", start.side == OF_BLACK ? "B" : "W");
}

static void
write_result (GString *out, OfResult result)
{
  if (result.outcome == OF_OUTCOME_UNKNOWN)
    return;
  if (result.outcome == OF_OUTCOME_DRAW)
    {
      g_string_append (out, "RE[0]");
      return;
    }

  g_string_append (out, result.outcome == OF_OUTCOME_BLACK_WINS ? "RE[B+" : "RE[W+");
  if (result.ending != OF_ENDING_NORMAL)
    g_string_append_c (out, result.ending == OF_ENDING_RESIGNATION ? 'R' : 'T');
  else if (result.margin > 0)
    g_string_append_printf (out, "%d", result.margin);
  g_string_append_c (out, ']');
}

static void
write_details (GString *out, const OfGame *game)
{
  gboolean counts_discs = of_game_get_scoring (game) == OF_SCORING_DISCS;
  const char *last_key = "";
  guint count;
  const OfTag *tags = of_game_get_tags (game, &count);

  for (OfDetail detail = 0; detail < OF_DETAIL_COUNT; detail++)
    write_property (out, of_detail_key (detail, OF_FORMAT_SGF), of_game_get_detail (game, detail));
  write_result (out, of_game_get_result (game));
  if (counts_discs)
    write_property (out, "RU", "Discs");
  if (of_game_get_given (game) > 0)
    g_string_append_printf (out, "GV[%d]", of_game_get_given (game));

  for (guint i = 0; i < count; i++)
    if (tags[i].format == OF_FORMAT_SGF && !(counts_discs && g_str_equal (tags[i].name, "RU")))
      {
        write_property (out, g_str_equal (tags[i].name, last_key) ? "" : tags[i].name,
                        tags[i].value);
        last_key = tags[i].name;
      }

  for (guint i = 0; i < count; i++)
    if (tags[i].format == OF_FORMAT_GGF || tags[i].format == OF_FORMAT_PGN)
      {
        g_autofree char *carried =
            g_strjoin (":", of_format_name (tags[i].format), tags[i].name, tags[i].value, NULL);

        write_property (out, g_str_equal (last_key, "XT") ? "" : "XT", carried);
        last_key = "XT";
      }
}

static void
write_node (GString *out, const OfNode *node)
{
  /* The move after a pass implies it. Without one, or with a comment, it needs a node. */
  if (node->move == OF_PASS && node->comment == NULL && node->first_child != NULL)
    return;

  of_writer_separate (out, "");
  g_string_append (out, of_node_mover (node) == OF_BLACK ? ";B" : ";W");
  if (node->move == OF_PASS)
    write_value (out, "");
  else
    write_point (out, node->move);
  write_property (out, "C", node->comment);
}

static void
write_continuations (GString *out, const OfNode *node)
{
  while (node->first_child != NULL && node->first_child->next_sibling == NULL)
    {
      node = node->first_child;
      write_node (out, node);
    }
  for (const OfNode *child = node->first_child; child != NULL; child = child->next_sibling)
    {
      g_string_append (out, g_str_has_suffix (out->str + out->len - 1, "\n") ? "(" : "\n(");
      write_node (out, child);
      write_continuations (out, child);
      g_string_append_c (out, ')');
    }
}

void
of_write_sgf (GString *out, const OfGame *game)
{
  const OfNode *root = of_game_get_root (game);

  g_string_append (out, "(;GM[2]FF[4]CA[UTF-8]AP[Outflank:" OF_VERSION "]SZ[8]");
  write_details (out, game);
  write_setup (out, root->position);
  write_property (out, "C", root->comment);
  g_string_append_c (out, '\n');
  write_continuations (out, root);
  g_string_append_c (out, ')');
}
