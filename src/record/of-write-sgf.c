/* SGF as Quarry writes it: two letters for a square, and no passes. */

#include "of-notation.h"
#include "of-result-text.h"
#include "of-sgf.h"
#include "of-write.h"
#include "of-writer.h"

static void
write_text (GString *out, const char *value)
{
  for (; *value != '\0'; value++)
    {
      if (*value == ']' || *value == '\\')
        g_string_append_c (out, '\\');
      g_string_append_c (out, *value);
    }
}

static void
write_value (GString *out, const char *value)
{
  write_text (g_string_append_c (out, '['), value);
  g_string_append_c (out, ']');
}

static void
write_property (GString *out, const char *key, const char *value)
{
  if (value != NULL)
    write_value (g_string_append (out, key), value);
}

static void
write_point (GString *out, OfSquare square, const char *label)
{
  g_string_append_c (out, '[');
  g_string_append_c (out, 'a' + of_square_column (square));
  g_string_append_c (out, 'a' + of_square_row (square));
  if (label != NULL)
    write_text (g_string_append_c (out, ':'), label);
  g_string_append_c (out, ']');
}

static void
write_points (GString *out, const char *key, OfSquareSet set)
{
  if (set != 0)
    g_string_append_printf (out, "\n%s", key);
  OF_FOR_EACH_SQUARE (square, set)
    write_point (out, square, NULL);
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

/* A node may have each key once, so a further value goes without it. */
static void
write_key (GString *out, const char *key, const char **last_key)
{
  if (!g_str_equal (key, *last_key))
    g_string_append (out, key);
  *last_key = key;
}

static void
write_marks (GString *out, const OfNode *node)
{
  const char *last_key = "";
  guint count;
  const OfMark *marks = of_node_get_marks (node, &count);

  for (OfShape shape = OF_SHAPE_TRIANGLE; shape < OF_SHAPE_COUNT; shape++)
    for (guint i = 0; i < count; i++)
      if (marks[i].shape == shape)
        {
          write_key (out, of_sgf_shape_keys[shape], &last_key);
          write_point (out, marks[i].square, NULL);
        }
  for (guint i = 0; i < count; i++)
    if (marks[i].label != NULL)
      {
        write_key (out, "LB", &last_key);
        write_point (out, marks[i].square, marks[i].label);
      }
}

/* The game's own rule has the place of any other that its file named. */
static gboolean
is_carried (const OfGame *game, const OfNode *node, const OfTag *tag)
{
  if (tag->format != OF_FORMAT_SGF)
    return of_tag_is_kept (tag);
  return node->parent == NULL && g_str_equal (tag->name, "RU") &&
         of_game_get_scoring (game) == OF_SCORING_DISCS;
}

static void
write_tags (GString *out, const OfGame *game, const OfNode *node)
{
  const char *last_key = "";
  guint count;
  const OfTag *tags = of_node_get_tags (node, &count);

  for (guint i = 0; i < count; i++)
    if (tags[i].format == OF_FORMAT_SGF && !is_carried (game, node, &tags[i]) &&
        (node->parent != NULL || !of_tag_is_spelling (&tags[i])))
      {
        write_key (out, tags[i].name, &last_key);
        write_value (out, tags[i].value);
      }

  for (guint i = 0; i < count; i++)
    if (is_carried (game, node, &tags[i]))
      {
        g_autofree char *carried =
            g_strjoin (":", of_format_name (tags[i].format), tags[i].name, tags[i].value, NULL);

        write_key (out, "XT", &last_key);
        write_value (out, carried);
      }
}

static void
write_details (GString *out, const OfGame *game)
{
  g_autofree char *result = of_result_spell (game, OF_FORMAT_SGF);

  for (OfDetail detail = 0; detail < OF_DETAIL_COUNT; detail++)
    write_property (out, of_detail_key (detail, OF_FORMAT_SGF),
                    of_detail_spell (game, detail, OF_FORMAT_SGF));
  write_property (out, "RE", result);
  if (of_game_get_stated_result (game).ending == OF_ENDING_AGREEMENT)
    write_property (out, "EN", of_ending_name (OF_ENDING_AGREEMENT));
  if (of_game_get_scoring (game) == OF_SCORING_DISCS)
    write_property (out, "RU", "Discs");
  if (of_game_get_given (game) > 0 || of_game_get_implied_given (game) > 0)
    g_string_append_printf (out, "GV[%d]", of_game_get_given (game));
}

static void
write_node (GString *out, const OfGame *game, const OfNode *node)
{
  /* The move after a pass implies it. Without one, or with notes, it needs a node. */
  if (node->move == OF_PASS && !of_node_has_notes (node) && node->first_child != NULL)
    return;

  of_writer_separate (out, "");
  g_string_append (out, of_node_mover (node) == OF_BLACK ? ";B" : ";W");
  if (node->move == OF_PASS)
    write_value (out, "");
  else
    write_point (out, node->move, NULL);
  write_property (out, of_sgf_glyphs[node->glyph].key, of_sgf_glyphs[node->glyph].value);
  write_tags (out, game, node);
  write_marks (out, node);
  write_property (out, "C", node->comment);
}

static void
write_continuations (GString *out, const OfGame *game, const OfNode *node)
{
  while (node->first_child != NULL && node->first_child->next_sibling == NULL)
    {
      node = node->first_child;
      write_node (out, game, node);
    }
  for (const OfNode *child = node->first_child; child != NULL; child = child->next_sibling)
    {
      g_string_append (out, g_str_has_suffix (out->str + out->len - 1, "\n") ? "(" : "\n(");
      write_node (out, game, child);
      write_continuations (out, game, child);
      g_string_append_c (out, ')');
    }
}

void
of_write_sgf (GString *out, const OfGame *game)
{
  const OfNode *root = of_game_get_root (game);

  g_string_append (out, OF_SGF_START);
  write_details (out, game);
  write_tags (out, game, root);
  write_setup (out, root->position);
  write_marks (out, root);
  write_property (out, "C", root->comment);
  g_string_append_c (out, '\n');
  write_continuations (out, game, root);
  g_string_append_c (out, ')');
}
