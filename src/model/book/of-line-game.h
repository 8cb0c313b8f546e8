/* One line of a tree, taken out of it. */

#pragma once

#include "of-game.h"

/* Has the moves that lead to `node`, and nothing else. */
static inline OfGame *
of_game_new_for_line (const OfNode *node)
{
  OfSquare moves[OF_MAX_PLIES];
  int count = of_node_path (node, moves);

  while (node->parent != NULL)
    node = node->parent;

  OfGame *game = of_game_new (node->position);

  for (int i = 0; i < count; i++)
    of_node_play (of_game_get_end (game), moves[i]);
  return game;
}
