#include "of-written.h"

#include "of-graft.h"

OfNode *
of_written_new (OfNode *parent, OfSquare move)
{
  /* No board has two discs on a square. */
  OfNode *node = of_node_new ((OfPosition){ { ~(OfSquareSet) 0, ~(OfSquareSet) 0 } });

  node->parent = parent;
  node->move = move;
  return node;
}

gboolean
of_written_is_past_fault (const OfNode *node)
{
  return (node->position.board.own & node->position.board.opponent) != 0;
}

static OfNode *
link_child (OfNode *parent, OfNode *child, gboolean first)
{
  OfNode **link = &parent->first_child;

  while (!first && *link != NULL)
    link = &(*link)->next_sibling;
  child->parent = parent;
  child->next_sibling = *link;
  return *link = child;
}

OfNode *
of_written_add (OfNode *node, OfSquare move)
{
  OfNode *child = of_node_find_child (node, move);

  return child != NULL ? child : link_child (node, of_written_new (node, move), FALSE);
}

void
of_written_join (OfNode *parent, const OfNode *top, gboolean first)
{
  link_child (parent, of_node_copy (top), first);
}

static void
add_paragraph (OfNode *node, const char *text)
{
  g_autofree char *both =
      node->comment != NULL ? g_strjoin ("\n\n", node->comment, text, NULL) : g_strdup (text);

  of_node_set_comment (node, both);
}

static void
merge_notes (OfNode *node, const OfNode *from)
{
  if (from->move != OF_PASS || node->move == OF_PASS)
    {
      if (of_node_take_notes (node, from))
        return;
      if (node->glyph == OF_GLYPH_NONE)
        of_node_set_glyph (node, from->glyph);
    }
  if (from->comment != NULL)
    add_paragraph (node, from->comment);
}

static void
spell_move (GString *text, const OfNode *node)
{
  g_string_append (text, node->move == OF_NO_SQUARE ? "…"
                         : node->move == OF_PASS    ? "--"
                                                    : of_square_name (node->move));
  g_string_append (text, of_glyph_text (node->glyph));
  if (node->comment != NULL)
    g_string_append_printf (text, " [%s]", node->comment);
}

/* "(c4 d3! [Best] (f4) c5)" */
static void
spell_branch (GString *text, const OfNode *branch)
{
  spell_move (g_string_append_c (text, '('), branch);
  for (const OfNode *node = branch->first_child; node != NULL; node = node->first_child)
    {
      spell_move (g_string_append_c (text, ' '), node);
      for (const OfNode *other = node->next_sibling; other != NULL; other = other->next_sibling)
        spell_branch (g_string_append_c (text, ' '), other);
    }
  g_string_append_c (text, ')');
}

/* Nothing is played after `end`, which would make the main line longer. */
static void
carry_branch (OfNode *node, const OfNode *branch, const OfNode *end)
{
  OfNode *copy = NULL;

  if (node != end && branch->move == OF_PASS)
    copy = of_position_must_pass (node->position) ? of_node_play (node, OF_PASS) : node;
  else if (node != end && branch->move != OF_NO_SQUARE)
    copy = of_node_play_on (node, branch->move);

  if (copy == NULL)
    {
      g_autoptr (GString) text = g_string_new (NULL);

      spell_branch (text, branch);
      add_paragraph (node, text->str);
      return;
    }
  merge_notes (copy, branch);
  for (const OfNode *child = branch->first_child; child != NULL; child = child->next_sibling)
    carry_branch (copy, child, end);
}

/* The move on the line after `start` that has the square of `move`, and the nearest number. */
static const OfNode *
find_namesake (const OfNode *start, const OfNode *move)
{
  const OfNode *best = NULL;
  int number = of_node_moves_so_far (move);

  for (const OfNode *node = start->first_child; node != NULL; node = node->first_child)
    if (node->move == move->move &&
        (best == NULL ||
         ABS (of_node_moves_so_far (node) - number) < ABS (of_node_moves_so_far (best) - number)))
      best = node;
  return best;
}

/* The move after `start` that `move`, on the line after `written`, stands for; or NULL. `previous`
 * is where the move before it went. */
static OfNode *
find_played (const OfNode *written, const OfNode *move, OfNode *start, OfNode *previous)
{
  OfNode *next = previous->first_child;

  if (move->move == OF_PASS)
    return next != NULL && next->move == OF_PASS ? next : NULL;

  const OfNode *same = find_namesake (start, move);
  if (same != NULL && find_namesake (written, same) == move)
    return (OfNode *) same;
  if (next != NULL && next->move == OF_PASS)
    next = next->first_child;
  if (next == NULL)
    return NULL;

  /* A wrong square stands for a move that was written nowhere else. */
  return find_namesake (written, next) == NULL ? next : NULL;
}

void
of_written_carry_over (const OfNode *written, OfNode *node)
{
  const OfNode *end = of_node_line_end (node);
  OfNode *previous = node;

  for (const OfNode *move = written->first_child; move != NULL; move = move->first_child)
    {
      OfNode *played = find_played (written, move, node, previous);

      if (played != NULL)
        merge_notes (previous = played, move);
      else if (move->comment != NULL)
        {
          g_autoptr (GString) text = g_string_new (NULL);

          spell_move (text, move);
          add_paragraph (previous, text->str);
        }
      for (const OfNode *other = move->next_sibling; other != NULL; other = other->next_sibling)
        carry_branch (played != NULL ? played->parent : previous, other, end);
    }
}
