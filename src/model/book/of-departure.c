#include "of-departure.h"

#include "of-line-game.h"
#include "of-position-index.h"

#include <glib/gi18n.h>

OfNode *
of_departure_find (OfRepertoire *repertoire, const OfGame *game, OfColor color)
{
  OfNode *departure = NULL;
  gboolean inside = FALSE;

  if (!of_repertoire_can_hold (game))
    return NULL;
  for (OfNode *node = of_game_get_root (game); node != NULL; node = node->first_child)
    {
      gboolean was_inside = inside;

      inside = of_repertoire_reaches (repertoire, color, node->position) ||
               (was_inside && node->move == OF_PASS);
      if (inside || was_inside)
        departure = inside ? NULL : node;
    }
  return departure;
}

char *
of_departure_describe (OfRepertoire *repertoire, const OfNode *node, OfColor color)
{
  OfPosition before = node->parent->position;
  const char *square = of_square_name (node->move);
  int number = of_node_move_number (node);
  OfSquareSet chosen = of_repertoire_get_moves (repertoire, before);

  if (before.side != color)
    return g_strdup_printf (color == OF_BLACK
                                ? _ ("Your repertoire as Black has no answer to %s at move %d.")
                                : _ ("Your repertoire as White has no answer to %s at move %d."),
                            square, number);

  g_autofree char *moves = of_phrase_squares (chosen);

  return g_strdup_printf (color == OF_BLACK
                              ? _ ("%s at move %d left your repertoire as Black, which has %s.")
                              : _ ("%s at move %d left your repertoire as White, which has %s."),
                          square, number, moves);
}

typedef struct
{
  OfRepertoire *repertoire;
  OfColor color;
  OfHabits *habits;
  GHashTable *seen; /* the keys of positions */
  GArray *gaps;
} Walk;

static void
add_gap (Walk *walk, const OfNode *node, const OfChoices *choices)
{
  OfGap gap = { of_game_new_for_line (node), choices->games[node->move], choices->total };

  g_array_append_val (walk->gaps, gap);
}

static void
follow (Walk *walk, OfNode *node)
{
  OfPosition position = node->position;
  guint64 key = of_probe_new (position).key;

  if (!g_hash_table_add (walk->seen, g_memdup2 (&key, sizeof key)))
    return;
  if (of_position_must_pass (position))
    follow (walk, of_node_play (node, OF_PASS));
  else if (position.side == walk->color)
    {
      OfSquareSet chosen = of_repertoire_get_moves (walk->repertoire, position);

      for (OfSquare move = 0; move < OF_SQUARE_COUNT; move++)
        if (of_set_has (chosen, move) && of_move_representative (position.board, move) == move)
          follow (walk, of_node_play (node, move));
    }
  else
    {
      OfChoices choices = of_habits_count_choices (walk->habits, position);

      for (OfSquare move = 0; move < OF_SQUARE_COUNT; move++)
        if (choices.games[move] > 0)
          {
            OfNode *next = of_node_play (node, move);

            if (of_board_moves (next->position.board) == 0 ||
                of_repertoire_get_moves (walk->repertoire, next->position) != 0)
              follow (walk, next);
            else
              add_gap (walk, next, &choices);
          }
    }
}

static int
most_played_first (gconstpointer a, gconstpointer b)
{
  return (int) ((const OfGap *) b)->games - (int) ((const OfGap *) a)->games;
}

static void
clear_gap (gpointer gap)
{
  of_game_unref (((OfGap *) gap)->game);
}

GArray *
of_gaps_find (OfRepertoire *repertoire, OfColor color, OfHabits *habits)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr (OfNode) root = of_node_new (of_position_start ());
  Walk walk = { repertoire, color, habits, seen, g_array_new (FALSE, FALSE, sizeof (OfGap)) };

  g_array_set_clear_func (walk.gaps, clear_gap);
  if (of_repertoire_reaches (repertoire, color, root->position))
    follow (&walk, root);
  g_array_sort (walk.gaps, most_played_first);
  return walk.gaps;
}

char *
of_gap_describe (const OfGap *gap, const char *player)
{
  return g_strdup_printf (
      /* Translators: a player, a square, how often they chose it, and how often they could. */
      ngettext ("%s chose %s here in %'u of %'u game. Your repertoire has no answer.",
                "%s chose %s here in %'u of %'u games. Your repertoire has no answer.", gap->total),
      player, of_square_name (of_game_get_end (gap->game)->move), gap->games, gap->total);
}
