/* What an SGF node says about its position: comments, marks, glyphs and all that is only kept. */

#include "of-notation.h"
#include "of-sgf.h"
#include "of-symmetry.h"
#include "of-write.h"

#include <glib/gi18n-lib.h>

const char *const of_sgf_shape_keys[OF_SHAPE_COUNT] = {
  [OF_SHAPE_TRIANGLE] = "TR",
  [OF_SHAPE_SQUARE] = "SQ",
  [OF_SHAPE_CIRCLE] = "CR",
  [OF_SHAPE_CROSS] = "MA",
};

const OfSgfGlyph of_sgf_glyphs[OF_GLYPH_COUNT] = {
  [OF_GLYPH_GOOD] = { "TE", "1" },       [OF_GLYPH_BAD] = { "BM", "1" },
  [OF_GLYPH_VERY_GOOD] = { "TE", "2" },  [OF_GLYPH_VERY_BAD] = { "BM", "2" },
  [OF_GLYPH_INTERESTING] = { "IT", "" }, [OF_GLYPH_DOUBTFUL] = { "DO", "" },
};

OfSquare
of_sgf_parse_point (const char *text)
{
  if (text[0] >= 'a' && text[0] <= 'h' && text[1] >= 'a' && text[1] <= 'h')
    return of_square_at (text[0] - 'a', text[1] - 'a');
  return of_square_parse (text);
}

gboolean
of_sgf_add_points (OfSquareSet *set, const char *text)
{
  gsize length = strlen (text);

  if (length != 2 && (length != 5 || text[2] != ':'))
    return length == 0;

  OfSquare from = of_sgf_parse_point (text);
  OfSquare to = of_sgf_parse_point (text + length - 2);
  if (from == OF_NO_SQUARE || to == OF_NO_SQUARE)
    return FALSE;

  int left = MIN (of_square_column (from), of_square_column (to));
  int right = MAX (of_square_column (from), of_square_column (to));
  for (int row = of_square_row (MIN (from, to)); row <= of_square_row (MAX (from, to)); row++)
    for (int column = left; column <= right; column++)
      *set |= of_set_of (of_square_at (column, row));
  return TRUE;
}

static void
set_mark (OfDraft *draft, OfMark mark, const OfProperty *property)
{
  OfMark former = of_node_get_mark (of_draft_get_place (draft), mark.square);

  if ((mark.shape != OF_SHAPE_NONE && former.shape != OF_SHAPE_NONE &&
       mark.shape != former.shape) ||
      (mark.label != NULL && former.label != NULL && !g_str_equal (mark.label, former.label)))
    {
      of_draft_notice (draft, _ ("The square %s is marked twice. Its %s was left out."),
                       of_square_name (mark.square), property->key);
      return;
    }
  of_node_set_mark (of_draft_get_place (draft),
                    (OfMark){ mark.square, mark.shape != OF_SHAPE_NONE ? mark.shape : former.shape,
                              mark.label != NULL ? mark.label : former.label });
  of_draft_hold (draft, 1);
}

/* These return FALSE for a property of another kind, and for one that they cannot make out. */
static gboolean
read_mark (OfDraft *draft, const OfProperty *property)
{
  const char *value = property->value->str;
  OfSquareSet squares = 0;

  if (of_property_is (property, "LB") && property->value->len > 3 && value[2] == ':' &&
      of_sgf_parse_point (value) != OF_NO_SQUARE)
    {
      set_mark (draft, (OfMark){ of_sgf_parse_point (value), .label = value + 3 }, property);
      return TRUE;
    }
  for (OfShape shape = OF_SHAPE_TRIANGLE; shape < OF_SHAPE_COUNT; shape++)
    if (of_property_is (property, of_sgf_shape_keys[shape]) && of_sgf_add_points (&squares, value))
      {
        OF_FOR_EACH_SQUARE (square, squares)
          if (of_draft_get_place (draft) != NULL)
            set_mark (draft, (OfMark){ square, shape }, property);
        return TRUE;
      }
  return FALSE;
}

static gboolean
read_glyph (OfNode *node, const OfProperty *property)
{
  if (node->move == OF_NO_SQUARE || node->glyph != OF_GLYPH_NONE)
    return FALSE;
  for (OfGlyph glyph = OF_GLYPH_GOOD; glyph < OF_GLYPH_COUNT; glyph++)
    if (of_property_is (property, of_sgf_glyphs[glyph].key) &&
        g_str_equal (property->value->str, of_sgf_glyphs[glyph].value))
      of_node_set_glyph (node, glyph);
  return node->glyph != OF_GLYPH_NONE;
}

static gboolean
is_number (const char *text)
{
  return g_ascii_string_to_unsigned (text, 10, 0, G_MAXINT, NULL, NULL);
}

/* Whether the tag stays a tag when it is written in its own format. Any other could change the game
 * or the syntax there. */
static gboolean
may_carry (OfFormat format, const char *name, const char *value, gboolean is_root)
{
  if (format == OF_FORMAT_GGF)
    return is_root ? of_ggf_may_hold_tag (name, value) : g_str_equal (name, OF_TAG_MOVE);
  if (format == OF_FORMAT_PGN && !is_root)
    return (g_str_equal (name, OF_TAG_NAG) || g_str_equal (name, OF_TAG_BEFORE)) &&
           is_number (value);
  if (format == OF_FORMAT_PGN)
    return of_pgn_may_hold_tag (name, value);
  return is_root && (format != OF_FORMAT_SGF || g_str_equal (name, "RU"));
}

/* XT[pgn:TimeControl:300] carries a tag of another format. */
static gboolean
read_carried_tag (OfDraft *draft, const char *value, gboolean is_root)
{
  static const OfFormat formats[] = { OF_FORMAT_GGF, OF_FORMAT_SGF, OF_FORMAT_PGN,
                                      OF_FORMAT_QUEST };
  g_auto (GStrv) parts = g_strsplit (value, ":", 3);

  /* The first release had no place for a title. */
  if (of_starts_with (value, "pgn:Title:") &&
      of_game_get_detail (draft->game, OF_DETAIL_TITLE) == NULL)
    {
      of_draft_set_detail (draft, OF_DETAIL_TITLE, parts[2]);
      return TRUE;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (formats) && g_strv_length (parts) == 3; i++)
    if (g_str_equal (parts[0], of_format_name (formats[i])) &&
        may_carry (formats[i], parts[1], parts[2], is_root))
      {
        (is_root ? of_draft_add_tag_of : of_draft_add_move_tag) (draft, formats[i], parts[1],
                                                                 parts[2]);
        return TRUE;
      }
  return FALSE;
}

void
of_sgf_read_note (OfDraft *draft, const OfProperty *property, gboolean is_root)
{
  /* Edax puts the first move into the root, where these are about it and not about the game. */
  static const char *const about_moves[] = { "AR", "BL", "DD", "DM", "GB", "GW", "HO", "LN", "MN",
                                             "N",  "OB", "OW", "SL", "UC", "V",  "WL", NULL };
  /* A node without a move shares its position with the one before, and these take one value. */
  static const char *const single[] = { "BL", "DM", "GB", "GW", "HO", "MN", "N",
                                        "OB", "OW", "UC", "V",  "WL", NULL };
  const char *value = property->value->str;

  if (of_draft_get_place (draft) == NULL)
    return;
  if (of_property_is (property, "C"))
    of_draft_add_comment (draft, value);
  else if (read_mark (draft, property) || read_glyph (of_draft_get_place (draft), property) ||
           (of_property_is (property, "XT") && read_carried_tag (draft, value, is_root)))
    return;
  else if (g_strv_contains (single, property->key) &&
           of_node_find_tag (of_draft_get_place (draft), OF_FORMAT_SGF, property->key) != NULL)
    of_draft_notice_twice (draft, property->key, value);
  else if (is_root && !g_strv_contains (about_moves, property->key))
    of_draft_add_tag (draft, property->key, value);
  else
    of_draft_add_move_tag (draft, OF_FORMAT_SGF, property->key, value);
}

static void
mirror_point (char *text)
{
  OfSquare square = of_sgf_parse_point (text);

  if (square != OF_NO_SQUARE)
    text[0] = 'h' - of_square_column (square);
}

static void
mirror_node (OfNode *node)
{
  static const char *const with_points[] = { "AR", "DD", "LN", "SL", "TB", "TW", "VW", NULL };
  g_autoptr (OfNode) former = of_node_new (node->position);
  guint count;
  const OfTag *tags = of_node_get_tags (node, &count);

  for (guint i = 0; i < count; i++)
    if (tags[i].format == OF_FORMAT_SGF && g_strv_contains (with_points, tags[i].name))
      {
        mirror_point (tags[i].value);
        if (strlen (tags[i].value) == strlen ("aa:bb"))
          mirror_point (tags[i].value + strlen ("aa:"));
      }

  former->marks = g_steal_pointer (&node->marks);
  const OfMark *marks = of_node_get_marks (former, &count);
  for (guint i = 0; i < count; i++)
    of_node_set_mark (node,
                      (OfMark){ of_square_transform (marks[i].square, OF_SYMMETRY_MIRROR_COLUMNS),
                                marks[i].shape, marks[i].label });
  for (OfNode *child = node->first_child; child != NULL; child = child->next_sibling)
    mirror_node (child);
}

void
of_sgf_mirror_notes (OfDraft *draft)
{
  mirror_node (of_game_get_root (draft->game));
  for (guint i = 0; draft->tops != NULL && i < draft->tops->len; i++)
    mirror_node (draft->tops->pdata[i]);
}
