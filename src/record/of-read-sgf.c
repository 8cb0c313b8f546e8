/* SGF: a tree is "(", nodes, subtrees, ")", and a node is ";" and properties. */

#include "of-notation.h"
#include "of-result-text.h"
#include "of-sgf.h"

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

  char *result;
  OfEnding ending;
  gboolean is_on_main_line;
  gboolean opens_variation; /* no move has come since its "(" */
  const char *preamble;     /* the first node that has come since then, or NULL */
} Tree;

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

/* Returns FALSE for a property that is not about the set-up. */
static gboolean
read_setup (Tree *tree, Setup *setup)
{
  const OfProperty *property = &tree->property;
  const char *value = of_skip_spaces (property->value->str);
  gboolean is_valid;

  if (of_property_is (property, "AB"))
    is_valid = of_sgf_add_points (&setup->added.discs[OF_BLACK], value);
  else if (of_property_is (property, "AW"))
    is_valid = of_sgf_add_points (&setup->added.discs[OF_WHITE], value);
  else if (of_property_is (property, "AE"))
    is_valid = of_sgf_add_points (&setup->emptied, value);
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

/* The line of moves that it leaves is no place for it. */
static void
notice_variation (OfDraft *draft, const char *key, const char *value)
{
  g_autofree char *excerpt = of_excerpt (value, strlen (value));

  of_draft_notice (draft, _ ("%s[%s] belongs to a variation, and was left out."), key, excerpt);
}

static void
read_resignation (Tree *tree, OfColor color)
{
  if (!tree->is_on_main_line)
    notice_variation (&tree->draft, tree->property.key, tree->property.value->str);
  else
    {
      g_free (tree->result);
      tree->result = g_strdup (color == OF_BLACK ? "W+R" : "B+R");
    }
}

static void
read_move (Tree *tree, const char *text, OfColor color)
{
  OfDraft *draft = &tree->draft;
  OfSquare move = strlen (text) == 2 ? of_sgf_parse_point (text) : OF_NO_SQUARE;

  if (g_ascii_strcasecmp (text, "resign") == 0)
    {
      if (of_draft_get_place (draft) != NULL)
        read_resignation (tree, color);
      return;
    }
  if (tree->side_is_open && draft->node != NULL && !of_draft_has_moves (draft))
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
  return of_property_scan (&tree->property, at, &tree->draft);
}

static gboolean
is_move (const OfProperty *property)
{
  return of_property_is (property, "B") || of_property_is (property, "W");
}

/* Who played and how it ended, which any one node of a line may say. The game takes what its main
 * line says first. Returns FALSE for anything else, which then stays where it is. */
static gboolean
read_information (Tree *tree, gboolean is_root)
{
  OfDraft *draft = &tree->draft;
  const OfProperty *property = &tree->property;
  const char *value = property->value->str;
  OfDetail detail;
  gboolean is_detail = of_detail_from_key (property->key, OF_FORMAT_SGF, &detail);

  if (!tree->is_on_main_line)
    {
      if ((!is_detail && !of_property_is (property, "RE")) || draft->node == NULL ||
          !of_node_is_on_main_line (draft->node))
        return FALSE;
      notice_variation (draft, property->key, value);
    }
  else if (is_detail)
    {
      if (!is_root && of_game_get_detail (draft->game, detail) != NULL)
        return FALSE;
      of_draft_take_detail (draft, detail, property->key, value);
    }
  else if (of_property_is (property, "RE") && tree->result == NULL)
    tree->result = g_strstrip (g_strdup (value));
  else if (of_property_is (property, "RE") && is_root)
    of_draft_notice_twice (draft, property->key, value);
  else if (of_property_is (property, "EN") && g_str_equal (value, "agreement"))
    tree->ending = OF_ENDING_AGREEMENT;
  else if (of_property_is (property, "RU"))
    return of_draft_take_rule (draft, "Scoring", value);
  else
    return of_property_is (property, "GV") && of_draft_take_rule (draft, "Given", value);
  return TRUE;
}

/* Gives the current node what the SGF node at `at` says besides its set-up and its move. */
static void
read_notes (Tree *tree, const char *at, gboolean is_first)
{
  static const char *const structural[] = { "B",  "W",  "AB", "AW", "AE", "PL", "IP",
                                            "GM", "SZ", "FF", "CA", "AP", NULL };
  OfDraft *draft = &tree->draft;
  OfProperty *property = &tree->property;

  property->key[0] = '\0';
  while (scan_property (tree, &at))
    {
      gboolean is_root = is_first || draft->node == of_game_get_root (draft->game);

      if (!is_move (property) && !g_strv_contains (structural, property->key) &&
          !read_information (tree, is_root))
        of_sgf_read_note (draft, property, is_root);
    }
}

/* Nodes without a move that open a variation are about it, and not about the line that it leaves.
 * They wait for its first move. `end` is where the nodes after them start. */
static void
read_preamble (Tree *tree, const char *end)
{
  for (const char *at = g_steal_pointer (&tree->preamble); at != NULL && at < end;)
    {
      read_notes (tree, at, FALSE);
      tree->property.key[0] = '\0';
      while (scan_property (tree, &at))
        continue;
      if (*at++ != ';')
        break;
    }
}

/* Properties come in any order, so this goes over the node three times: for the set-up, then for
 * the move, then for the notes on it. Returns the node's end. */
static const char *
read_node (Tree *tree, const char *start, gboolean is_first)
{
  OfProperty *property = &tree->property;
  Setup setup = { 0 };
  const char *end = start;
  int moves = 0;
  int notes = 0;

  property->key[0] = '\0';
  while (scan_property (tree, &end))
    if (is_move (property))
      moves++;
    else if (!read_setup (tree, &setup))
      notes++;
  apply_setup (tree, &setup);

  if (moves == 0 && tree->opens_variation)
    {
      tree->preamble = tree->preamble != NULL ? tree->preamble : start;
      return end;
    }

  for (const char *at = start; at < end && moves > 0 && scan_property (tree, &at);)
    if (is_move (property))
      {
        of_reader_advance (tree->draft.reader, at);
        read_move (tree, g_strstrip (property->value->str),
                   of_property_is (property, "B") ? OF_BLACK : OF_WHITE);
      }
  tree->opens_variation = FALSE;
  read_preamble (tree, start);
  if (notes > 0)
    read_notes (tree, start, is_first);
  return end;
}

/* Returns the tree's end. A fault ends only its own variation, so that the rest can be offered. */
static const char *
read_tree (Tree *tree, const char *at)
{
  OfDraft *draft = &tree->draft;
  OfNode *forks[OF_MAX_NESTING];
  int depth = 0;
  gboolean is_first = TRUE;

  forks[depth++] = draft->node;
  for (at++; depth > 0 && !draft->reader->stopped;)
    {
      at = of_skip_spaces (at);
      of_reader_advance (draft->reader, at);
      switch (*at++)
        {
        case ';':
          at = read_node (tree, at, is_first);
          is_first = FALSE;
          break;
        case '(':
          read_preamble (tree, at);
          tree->opens_variation = TRUE;
          if (depth == OF_MAX_NESTING)
            of_draft_fail_nesting (draft);
          else
            forks[depth++] = of_draft_get_place (draft);
          break;
        case ')':
          read_preamble (tree, at);
          tree->opens_variation = tree->is_on_main_line = FALSE;
          of_draft_set_place (draft, forks[--depth]);
          draft->is_aside = TRUE;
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

const char *
of_read_sgf_game (OfReader *reader, const char *start)
{
  Tree tree = { of_draft_begin (reader), of_property_new (), .is_on_main_line = TRUE };

  of_reader_advance (reader, start);
  check_kind (&tree.draft, start);

  const char *end = read_tree (&tree, start);

  check_charset (&tree.draft, start, end);
  if (tree.draft.mirrored)
    of_sgf_mirror_notes (&tree.draft);
  of_draft_take_result (&tree.draft, tree.result, tree.ending);
  of_draft_finish (&tree.draft);
  of_property_clear (&tree.property);
  g_free (tree.result);
  return end;
}
