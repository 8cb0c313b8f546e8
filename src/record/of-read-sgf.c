/* SGF: a tree is "(", nodes, subtrees, ")", and a node is ";" and properties. */

#include "of-notation.h"
#include "of-property.h"
#include "of-reader.h"
#include "of-write.h"

#include <glib/gi18n-lib.h>

/* What a node says about the board, in whatever order it says it. */
typedef struct
{
  OfCells added;
  OfSquareSet emptied;
  gboolean has_side;
  OfColor side;
} Setup;

typedef struct
{
  OfDraft draft;
  OfProperty property;
  gboolean side_is_open; /* discs were set up without PL, so the first move tells */
  gboolean has_setup;
} Tree;

/* "f5", or "fe" with a letter for the row. */
static OfSquare
parse_point (const char *text)
{
  if (text[0] >= 'a' && text[0] <= 'h' && text[1] >= 'a' && text[1] <= 'h')
    return of_square_at (text[0] - 'a', text[1] - 'a');
  return of_square_parse (text);
}

/* A point, or a rectangle such as "aa:cc". */
static gboolean
add_points (OfSquareSet *set, const char *text)
{
  gsize length = strlen (text);

  if (length != 2 && (length != 5 || text[2] != ':'))
    return length == 0;

  OfSquare from = parse_point (text);
  OfSquare to = parse_point (text + length - 2);
  if (from == OF_NO_SQUARE || to == OF_NO_SQUARE)
    return FALSE;

  int left = MIN (of_square_column (from), of_square_column (to));
  int right = MAX (of_square_column (from), of_square_column (to));
  for (int row = of_square_row (MIN (from, to)); row <= of_square_row (MAX (from, to)); row++)
    for (int column = left; column <= right; column++)
      *set |= of_set_of (of_square_at (column, row));
  return TRUE;
}

static OfResult
parse_result (const char *text)
{
  char winner = g_ascii_toupper (text[0]);

  if ((winner == 'B' || winner == 'W') && text[1] == '+')
    {
      OfResult result = { winner == 'B' ? OF_OUTCOME_BLACK_WINS : OF_OUTCOME_WHITE_WINS };
      gint64 margin = g_ascii_strtoll (text + 2, NULL, 10);

      if (g_ascii_toupper (text[2]) == 'R')
        result.ending = OF_ENDING_RESIGNATION;
      else if (g_ascii_toupper (text[2]) == 'T')
        result.ending = OF_ENDING_TIME;
      else if (margin > 0 && margin <= OF_SQUARE_COUNT)
        result.margin = margin;
      return result;
    }
  if (g_str_equal (text, "0") || g_ascii_strcasecmp (text, "Draw") == 0)
    return (OfResult){ OF_OUTCOME_DRAW };
  return (OfResult){ 0 };
}

static void
check_kind (OfDraft *draft, const char *start)
{
  g_autofree char *game = of_find_root_value (start, "GM", OF_FORMAT_SGF);
  g_autofree char *size = of_find_root_value (start, "SZ", OF_FORMAT_SGF);

  if (game != NULL && !g_str_equal (game, "2") && g_ascii_strcasecmp (game, "Reversi") != 0)
    of_draft_fail_other_game (draft);
  else if (size != NULL && !g_str_equal (size, "8") && !g_str_equal (size, "8:8"))
    of_draft_fail_size (draft, size);
}

/* A file is converted as its first game says, which would garble a game that was pasted on to it
 * from a file in another character set. */
static void
check_charset (OfDraft *draft, const char *start, const char *end)
{
  if (draft->reader->charset == NULL)
    return;

  g_autofree char *charset = of_find_charset (start);
  gboolean is_ascii = g_utf8_strlen (start, end - start) == end - start;

  if (!is_ascii && (charset == NULL || g_ascii_strcasecmp (charset, draft->reader->charset) != 0))
    of_draft_fail (draft, OF_PROBLEM_DAMAGED, "%s",
                   _ ("The game does not declare the same character set as the first in the file. "
                      "Save it in a file of its own."));
}

/* XT[pgn:TimeControl:300] carries a tag of another format. Returns FALSE for any other value, and
 * for a name that would change the game or the syntax when it is written in that format. */
static gboolean
read_carried_tag (OfDraft *draft, const char *value)
{
  static const char *const reserved[] = { "b",  "w",  "bo",  "gm",     "km",
                                          "re", "ty", "fen", "result", NULL };
  g_auto (GStrv) parts = g_strsplit (value, ":", 3);
  OfFormat format;

  if (g_strv_length (parts) != 3 || !of_format_from_name (parts[0], &format))
    return FALSE;

  g_autofree char *name = g_ascii_strdown (parts[1], -1);
  const char *letters = format == OF_FORMAT_PGN ? G_CSET_a_2_z G_CSET_DIGITS "_" : G_CSET_a_2_z;

  if ((format != OF_FORMAT_PGN && format != OF_FORMAT_GGF) || name[0] == '\0' ||
      name[strspn (name, letters)] != '\0' || g_strv_contains (reserved, name))
    return FALSE;
  of_draft_add_tag_of (draft, format, parts[1], parts[2]);
  return TRUE;
}

static void
read_information (OfDraft *draft, const OfProperty *property, gboolean is_root)
{
  static const char *const rewritten[] = { "GM", "SZ", "FF", "CA", "AP", "B", "W", "C", NULL };
  const char *value = property->value->str;
  OfDetail detail;
  guint64 given;

  if (of_detail_from_key (property->key, OF_FORMAT_SGF, &detail))
    of_draft_set_detail (draft, detail, value);
  else if (of_property_is (property, "RE"))
    of_game_set_stated_result (draft->game, parse_result (of_skip_spaces (value)));
  else if (of_property_is (property, "RU") && g_str_equal (value, "Discs"))
    of_game_set_scoring (draft->game, OF_SCORING_DISCS);
  else if (of_property_is (property, "GV") &&
           g_ascii_string_to_unsigned (value, 10, 1, OF_MAX_PLIES, &given, NULL))
    of_game_set_given (draft->game, (int) given);
  else if (is_root && !g_strv_contains (rewritten, property->key) &&
           !(of_property_is (property, "XT") && read_carried_tag (draft, value)))
    of_draft_add_tag (draft, property->key, value);
}

/* Returns FALSE for a property that is not about the set-up. */
static gboolean
read_setup (Tree *tree, Setup *setup)
{
  const OfProperty *property = &tree->property;
  const char *value = of_skip_spaces (property->value->str);
  gboolean is_valid;

  if (of_property_is (property, "AB"))
    is_valid = add_points (&setup->added.discs[OF_BLACK], value);
  else if (of_property_is (property, "AW"))
    is_valid = add_points (&setup->added.discs[OF_WHITE], value);
  else if (of_property_is (property, "AE"))
    is_valid = add_points (&setup->emptied, value);
  else if (of_property_is (property, "PL"))
    is_valid = setup->has_side = of_color_scan (&value, &setup->side);
  else if (of_property_is (property, "IP"))
    {
      OfPosition start = of_position_start ();

      is_valid = of_fen_parse (value, &start);
      *setup =
          (Setup){ { { of_position_discs (start, OF_BLACK), of_position_discs (start, OF_WHITE) } },
                   of_board_empties (start.board),
                   TRUE,
                   start.side };
    }
  else
    return FALSE;

  if (!is_valid)
    of_draft_fail_unexpected (&tree->draft, value);
  return TRUE;
}

static void
apply_setup (Tree *tree, const Setup *setup)
{
  OfDraft *draft = &tree->draft;
  OfSquareSet added = setup->added.discs[OF_BLACK] | setup->added.discs[OF_WHITE];
  OfSquareSet touched = added | setup->emptied;

  if (draft->node == NULL || (touched == 0 && !setup->has_side))
    return;
  if (of_draft_has_moves (draft))
    {
      if (touched != 0)
        of_draft_fail (draft, OF_PROBLEM_DAMAGED, "%s",
                       _ ("Discs are added or removed in the middle of the game."));
      return;
    }
  if ((setup->added.discs[OF_BLACK] & setup->added.discs[OF_WHITE]) != 0)
    {
      of_draft_fail_start (draft);
      return;
    }

  /* A first set-up with a disc in the centre lists the whole board; any other changes it. */
  OfPosition before = draft->node->position;
  OfSquareSet kept = !tree->has_setup && (added & OF_CENTER) != 0 ? 0 : ~touched;
  OfCells cells = setup->added;

  for (OfColor color = OF_BLACK; color <= OF_WHITE; color++)
    cells.discs[color] |= of_position_discs (before, color) & kept;

  OfPosition start = of_cells_to_position (cells, setup->has_side ? setup->side : before.side);
  if (touched != 0 || start.side != before.side)
    of_draft_set_start (draft, start);
  tree->side_is_open = !setup->has_side;
  tree->has_setup |= touched != 0;
}

static void
read_move (Tree *tree, const char *text, OfColor color)
{
  OfDraft *draft = &tree->draft;
  OfSquare move = strlen (text) == 2 ? parse_point (text) : OF_NO_SQUARE;

  if (draft->node == NULL)
    return;
  if (g_ascii_strcasecmp (text, "resign") == 0)
    {
      OfResult result = of_result_from_margin (color == OF_BLACK ? -1 : 1);

      if (draft->node == of_game_get_end (draft->game))
        of_game_set_stated_result (draft->game,
                                   (OfResult){ result.outcome, 0, OF_ENDING_RESIGNATION });
      return;
    }
  if (tree->side_is_open && !of_draft_has_moves (draft))
    of_draft_set_start (
        draft, (OfPosition){ of_position_board_for (draft->node->position, color), color });

  if (move == OF_NO_SQUARE)
    move = text[0] == '\0' || g_str_equal (text, "tt") ? OF_PASS : of_move_parse (text);
  if (move == OF_NO_SQUARE)
    of_draft_fail_move (draft, text);
  else
    of_draft_play_as (draft, move, color);
}

static gboolean
scan_property (Tree *tree, const char **at)
{
  return of_property_scan (&tree->property, at, OF_FORMAT_SGF);
}

/* Properties come in any order, so this goes over the node three times: for the set-up, then for
 * the move, then for the comment on it. Returns the node's end. */
static const char *
read_node (Tree *tree, const char *start, gboolean is_root)
{
  OfProperty *property = &tree->property;
  Setup setup = { 0 };
  const char *end = start;

  property->key[0] = '\0';
  while (scan_property (tree, &end))
    if (!read_setup (tree, &setup))
      read_information (&tree->draft, property, is_root);
  apply_setup (tree, &setup);

  for (const char *at = start; at < end && scan_property (tree, &at);)
    if (of_property_is (property, "B") || of_property_is (property, "W"))
      {
        of_reader_advance (tree->draft.reader, at);
        read_move (tree, g_strstrip (property->value->str),
                   of_property_is (property, "B") ? OF_BLACK : OF_WHITE);
      }

  for (const char *at = start; at < end && scan_property (tree, &at);)
    if (of_property_is (property, "C"))
      of_draft_add_comment (&tree->draft, property->value->str);
  return end;
}

/* Returns the tree's end. A fault ends only its own variation, so that the rest can be offered. */
static const char *
read_tree (Tree *tree, const char *at)
{
  OfDraft *draft = &tree->draft;
  OfNode *forks[OF_MAX_NESTING];
  int depth = 0;
  gboolean is_root = TRUE;

  forks[depth++] = draft->node;
  for (at++; depth > 0 && !draft->reader->stopped;)
    {
      at = of_skip_spaces (at);
      of_reader_advance (draft->reader, at);
      switch (*at++)
        {
        case ';':
          at = read_node (tree, at, is_root);
          is_root = FALSE;
          break;
        case '(':
          if (depth == OF_MAX_NESTING)
            of_draft_fail_nesting (draft);
          else
            forks[depth++] = draft->node;
          break;
        case ')':
          draft->node = forks[--depth];
          break;
        case '\0':
          of_draft_fail_unclosed (draft);
          return at - 1;
        default:
          if (draft->node != NULL)
            of_draft_fail_unexpected (draft, at - 1);
        }
    }
  return at;
}

void
of_read_sgf (OfReader *reader)
{
  for (const char *at = of_find_game_start (reader->data); at != NULL && !reader->stopped;)
    {
      Tree tree = { of_draft_begin (reader), of_property_new () };

      of_reader_advance (reader, at);
      check_kind (&tree.draft, at);

      const char *end = read_tree (&tree, at);

      check_charset (&tree.draft, at, end);
      of_draft_finish (&tree.draft);
      of_property_clear (&tree.property);
      at = of_find_game_start (end);
    }
}
