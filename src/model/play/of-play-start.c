/* The starts that take some doing: a balanced opening, and discs that the players place. */

#include "of-balanced.h"
#include "of-opening.h"
#include "of-play-private.h"

#include <glib/gi18n.h>

#define CENTER UINT64_C (0x0000001818000000)

typedef struct
{
  guint64 seed;
  OfBalancedOpening opening;
  gboolean found;
} Quest;

gboolean
of_play_awaits_opening (OfPlay *self)
{
  return self->setup.start == OF_START_BALANCED &&
         of_game_get_root (self->game)->first_child == NULL;
}

static void
seek_opening (OfSearcher *searcher, const atomic_bool *stop, gpointer data)
{
  Quest *quest = data;
  OfRandom random = { quest->seed };

  quest->found = FALSE;
  while (!quest->found && !atomic_load (stop))
    quest->found = of_balanced_try (searcher, &random, &quest->opening);
}

static void
on_opening_found (gpointer data, const GError *error, gpointer user_data)
{
  const Quest *quest = data;
  OfPlay *self = user_data;
  OfNode *node = self->node;

  if (error != NULL)
    {
      of_play_stall (self, error);
      return;
    }
  for (int i = 0; quest->found && i < OF_BALANCED_LENGTH; i++)
    node = of_node_play (node, quest->opening.moves[i]);
  of_game_set_given (self->game, of_node_ply (node));
  of_play_arrive (self, node, FALSE);
  of_play_say (self, OF_MESSAGE_EVENT,
               of_phrase_join (of_play_describe_start (self), of_play_describe_turn (self)));
}

void
of_play_find_opening (OfPlay *self)
{
  Quest quest = { self->setup.seed };

  self->job = of_worker_run (self->worker, OF_URGENCY_AWAITED, seek_opening,
                             g_memdup2 (&quest, sizeof quest), g_free, on_opening_found, self);
}

OfSquareSet
of_play_get_places (OfPlay *self)
{
  if (self->setup.start != OF_START_PLACED)
    return 0;
  return CENTER & of_board_empties (self->node->position.board);
}

char *
of_play_describe_placing (OfPlay *self)
{
  OfPlayers players = of_play_get_players (self);
  OfColor side = self->node->position.side;
  g_autofree char *list = of_phrase_squares (of_play_get_places (self));

  if (players.is_you[side])
    return g_strdup_printf (_ ("Place a disc in the center: %s."), list);
  /* Translators: a player, and a list of squares. */
  return g_strdup_printf (_ ("%s is to place a disc in the center: %s."),
                          of_players_name (&players, side), list);
}

/* The record has no placements, only the start position that they make. */
static void
restart_from (OfPlay *self, OfBoard board, OfColor side)
{
  of_game_set_start (self->game, (OfPosition){ board, side });
  of_play_arrive (self, self->node, FALSE);
}

void
of_play_place (OfPlay *self, OfSquare square)
{
  OfPlayers players = of_play_get_players (self);
  OfPosition position = self->node->position;
  const char *name = of_square_name (square);

  if (!of_set_has (of_play_get_places (self), square))
    {
      of_play_say (self, OF_MESSAGE_NOTICE, of_play_describe_placing (self));
      return;
    }
  self->setup.placed[of_set_count (~of_board_empties (position.board))] = square;
  restart_from (self, of_board_apply (position.board, square, 0), of_color_other (position.side));

  char *text = players.is_you[position.side]
                   ? g_strdup_printf (_ ("You placed a disc on %s."), name)
                   : g_strdup_printf (_ ("%s placed a disc on %s."),
                                      of_players_name (&players, position.side), name);
  gboolean waiting = of_play_get_state (self) == OF_PLAY_THINKING;
  of_play_say (self, OF_MESSAGE_EVENT,
               of_phrase_join (text, waiting ? NULL : of_play_describe_turn (self)));
}

/* The index of the last disc that a person placed, or -1. Black places first. */
static int
last_own_placement (OfPlay *self)
{
  int index = of_set_count (~of_board_empties (self->node->position.board)) - 1;

  while (index >= 0 && !of_play_is_person (self, index % 2))
    index--;
  return index;
}

gboolean
of_play_can_unplace (OfPlay *self)
{
  return self->setup.start == OF_START_PLACED &&
         of_game_get_root (self->game)->first_child == NULL && last_own_placement (self) >= 0;
}

void
of_play_unplace (OfPlay *self)
{
  int count = last_own_placement (self);
  OfBoard board = { 0 };

  for (int i = 0; i < count; i++)
    board = of_board_apply (board, self->setup.placed[i], 0);
  restart_from (self, board, count % 2);

  char *text = g_strdup_printf (_ ("Took back %s."), of_square_name (self->setup.placed[count]));
  of_play_say (self, OF_MESSAGE_EVENT, of_phrase_join (text, of_play_describe_turn (self)));
}

static char *
describe_handicap (OfPlay *self)
{
  OfPlayers players = of_play_get_players (self);
  OfPosition start = of_game_get_root (self->game)->position;
  OfColor color = (of_position_discs (start, OF_BLACK) & OF_CORNERS) != 0 ? OF_BLACK : OF_WHITE;
  int count = of_set_count (of_position_discs (start, color) & OF_CORNERS);

  if (players.is_you[color])
    return g_strdup_printf (
        ngettext ("You start with %d corner.", "You start with %d corners.", count), count);
  return g_strdup_printf (
      ngettext ("%s starts with %d corner.", "%s starts with %d corners.", count),
      of_players_name (&players, color), count);
}

/* `end` is the last of the given moves. */
static char *
describe_listed (const OfNode *end)
{
  int count = of_node_moves_so_far (end);

  if (count > 0)
    return g_strdup_printf (ngettext ("%d move from your list has been played.",
                                      "%d moves from your list have been played.", count),
                            count);
  if (of_position_equal (end->position, of_position_start ()))
    return g_strdup (_ ("No list gave any first moves, so this is the usual start."));
  return g_strdup (_ ("The position is from your list."));
}

char *
of_play_describe_start (OfPlay *self)
{
  OfNode *node = of_game_get_root (self->game);

  for (int ply = 0; ply < of_game_get_given (self->game); ply++)
    node = node->first_child;

  const OfOpening *opening = of_opening_find (node->position.board);
  if (self->setup.start == OF_START_HANDICAP)
    return describe_handicap (self);
  if (self->setup.start == OF_START_LISTED)
    return describe_listed (node);
  if (self->setup.start == OF_START_NAMED && opening != NULL)
    return g_strdup_printf (_ ("The opening is %s."), of_opening_title (opening));
  if (self->setup.start == OF_START_BALANCED && of_game_get_given (self->game) > 0)
    return g_strdup (_ ("Eight moves have been played, and the game is level."));
  return NULL;
}
