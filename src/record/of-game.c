#include "of-game.h"

struct OfGame
{
  OfNode *root;
  OfScoring scoring;
  int given;
  OfResult stated_result;
  char *details[OF_DETAIL_COUNT];
  GArray *tags; /* of OfTag */
};

static void
set_text (char **field, const char *text)
{
  char *copy = text != NULL && text[0] != '\0' ? g_strdup (text) : NULL;

  g_free (*field);
  *field = copy;
}

static OfNode *
node_new (OfPosition position, OfSquare move)
{
  OfNode *node = g_new (OfNode, 1);

  *node = (OfNode){ .position = position, .move = move };
  return node;
}

int
of_node_ply (const OfNode *node)
{
  int ply = 0;

  for (; node->parent != NULL; node = node->parent)
    ply++;
  return ply;
}

int
of_node_move_number (const OfNode *node)
{
  int number = 0;

  if (node->move == OF_PASS)
    return 0;
  for (; node->parent != NULL; node = node->parent)
    number += node->move != OF_PASS;
  return number;
}

int
of_node_path (const OfNode *node, OfSquare moves[OF_MAX_PLIES])
{
  int count = of_node_ply (node);

  for (int i = count - 1; i >= 0; i--, node = node->parent)
    moves[i] = node->move;
  return count;
}

int
of_node_index (const OfNode *node)
{
  int index = 0;

  if (node->parent == NULL)
    return 0;
  for (const OfNode *other = node->parent->first_child; other != node; other = other->next_sibling)
    index++;
  return index;
}

OfNode *
of_node_line_end (OfNode *node)
{
  while (node->first_child != NULL)
    node = node->first_child;
  return node;
}

gboolean
of_node_is_on_main_line (const OfNode *node)
{
  while (node->parent != NULL && node->parent->first_child == node)
    node = node->parent;
  return node->move == OF_NO_SQUARE;
}

gboolean
of_node_contains (const OfNode *node, const OfNode *other)
{
  while (other != NULL && other != node)
    other = other->parent;
  return other != NULL;
}

OfNode *
of_node_find_child (const OfNode *node, OfSquare move)
{
  OfNode *child = node->first_child;

  while (child != NULL && child->move != move)
    child = child->next_sibling;
  return child;
}

static void
link_child (OfNode *parent, OfNode *child, int index)
{
  OfNode **link = &parent->first_child;

  for (; index > 0 && *link != NULL; index--)
    link = &(*link)->next_sibling;
  child->parent = parent;
  child->next_sibling = *link;
  *link = child;
}

OfNode *
of_node_play (OfNode *node, OfSquare move)
{
  OfNode *child = of_node_find_child (node, move);

  if (child == NULL)
    {
      child = node_new (of_position_play (node->position, move), move);
      link_child (node, child, G_MAXINT);
    }
  return child;
}

void
of_node_set_comment (OfNode *node, const char *comment)
{
  set_text (&node->comment, comment);
}

void
of_node_promote (OfNode *node)
{
  for (OfNode *parent = node->parent; parent != NULL; node = parent, parent = node->parent)
    {
      of_node_detach (node);
      link_child (parent, node, 0);
    }
}

void
of_node_detach (OfNode *node)
{
  g_return_if_fail (node->parent != NULL);

  OfNode **link = &node->parent->first_child;
  while (*link != node)
    link = &(*link)->next_sibling;
  *link = node->next_sibling;
  node->parent = NULL;
  node->next_sibling = NULL;
}

gboolean
of_node_attach (OfNode *node, OfNode *parent, int index)
{
  g_return_val_if_fail (node->parent == NULL, FALSE);
  g_return_val_if_fail (
      of_position_equal (of_position_play (parent->position, node->move), node->position), FALSE);

  if (of_node_find_child (parent, node->move) != NULL)
    return FALSE;
  link_child (parent, node, index);
  return TRUE;
}

static void
free_subtree (OfNode *node)
{
  for (OfNode *child = node->first_child, *next; child != NULL; child = next)
    {
      next = child->next_sibling;
      free_subtree (child);
    }
  g_free (node->comment);
  g_free (node);
}

void
of_node_free (OfNode *node)
{
  g_return_if_fail (node->parent == NULL);

  free_subtree (node);
}

static void
copy_subtree (const OfNode *from, OfNode *to)
{
  to->comment = g_strdup (from->comment);
  for (const OfNode *child = from->first_child; child != NULL; child = child->next_sibling)
    copy_subtree (child, of_node_play (to, child->move));
}

OfResult
of_result_from_margin (int margin)
{
  if (margin == 0)
    return (OfResult){ OF_OUTCOME_DRAW };
  return (OfResult){ margin > 0 ? OF_OUTCOME_BLACK_WINS : OF_OUTCOME_WHITE_WINS, ABS (margin) };
}

static void
clear_tag (gpointer data)
{
  OfTag *tag = data;

  g_free (tag->name);
  g_free (tag->value);
}

OfGame *
of_game_new (OfPosition start)
{
  OfGame *game = g_atomic_rc_box_new0 (OfGame);

  game->root = node_new (start, OF_NO_SQUARE);
  game->scoring = OF_SCORING_WINNER;
  game->tags = g_array_new (FALSE, FALSE, sizeof (OfTag));
  g_array_set_clear_func (game->tags, clear_tag);
  return game;
}

OfGame *
of_game_copy (const OfGame *game)
{
  OfGame *copy = of_game_new (game->root->position);

  copy_subtree (game->root, copy->root);
  copy->scoring = game->scoring;
  copy->given = game->given;
  copy->stated_result = game->stated_result;
  for (OfDetail detail = 0; detail < OF_DETAIL_COUNT; detail++)
    copy->details[detail] = g_strdup (game->details[detail]);
  for (guint i = 0; i < game->tags->len; i++)
    {
      const OfTag *tag = &g_array_index (game->tags, OfTag, i);

      of_game_add_tag (copy, tag->format, tag->name, tag->value);
    }
  return copy;
}

OfGame *
of_game_ref (OfGame *game)
{
  return g_atomic_rc_box_acquire (game);
}

static void
clear_game (gpointer data)
{
  OfGame *game = data;

  free_subtree (game->root);
  for (OfDetail detail = 0; detail < OF_DETAIL_COUNT; detail++)
    g_free (game->details[detail]);
  g_array_unref (game->tags);
}

void
of_game_unref (OfGame *game)
{
  g_atomic_rc_box_release_full (game, clear_game);
}

OfNode *
of_game_get_root (const OfGame *game)
{
  return game->root;
}

void
of_game_set_start (OfGame *game, OfPosition start)
{
  g_return_if_fail (game->root->first_child == NULL);

  game->root->position = start;
}

OfNode *
of_game_get_end (const OfGame *game)
{
  return of_node_line_end (game->root);
}

OfNode *
of_game_find_node (const OfGame *game, const OfNode *node)
{
  if (node->parent == NULL)
    return game->root;

  const OfNode *parent = of_game_find_node (game, node->parent);
  return parent != NULL ? of_node_find_child (parent, node->move) : NULL;
}

OfScoring
of_game_get_scoring (const OfGame *game)
{
  return game->scoring;
}

void
of_game_set_scoring (OfGame *game, OfScoring scoring)
{
  game->scoring = scoring;
}

int
of_game_get_given (const OfGame *game)
{
  return game->given > 0 ? MIN (game->given, of_node_ply (of_game_get_end (game))) : 0;
}

void
of_game_set_given (OfGame *game, int plies)
{
  game->given = plies;
}

const char *
of_game_get_detail (const OfGame *game, OfDetail detail)
{
  g_return_val_if_fail (detail < OF_DETAIL_COUNT, NULL);

  return game->details[detail];
}

void
of_game_set_detail (OfGame *game, OfDetail detail, const char *value)
{
  g_return_if_fail (detail < OF_DETAIL_COUNT);

  set_text (&game->details[detail], value);
}

OfResult
of_game_get_stated_result (const OfGame *game)
{
  return game->stated_result;
}

void
of_game_set_stated_result (OfGame *game, OfResult result)
{
  game->stated_result = result;
}

OfResult
of_game_get_result (const OfGame *game)
{
  OfBoard board = of_position_board_for (of_game_get_end (game)->position, OF_BLACK);

  if (game->stated_result.ending != OF_ENDING_NORMAL || !of_board_is_finished (board))
    return game->stated_result;
  return of_result_from_margin (of_board_final_margin (board, game->scoring));
}

const OfTag *
of_game_get_tags (const OfGame *game, guint *count)
{
  *count = game->tags->len;
  return (const OfTag *) game->tags->data;
}

void
of_game_add_tag (OfGame *game, OfFormat format, const char *name, const char *value)
{
  OfTag tag = { format, g_strdup (name), g_strdup (value) };

  g_array_append_val (game->tags, tag);
}
