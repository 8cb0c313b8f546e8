#include "of-play.h"

#include <glib/gi18n.h>

#define HINT_SECONDS 0.3

enum
{
  DEFAULT_PAUSE_MS = 800,
};

struct _OfPlay
{
  GObject parent_instance;

  OfWorker *worker;
  OfPlaySetup setup;
  OfGame *game;
  OfNode *node;
  gboolean looking_back;
  guint pause_ms;

  /* The computer moves once it has its reply and the pause is over. */
  OfJob *job; /* for the reply or a hint */
  OfSquare reply;
  guint pause_source;
  OfSquare hint;
};

G_DEFINE_FINAL_TYPE (OfPlay, of_play, G_TYPE_OBJECT)

enum
{
  CHANGED,
  MESSAGE,
  FINISHED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void play_move (OfPlay *self, OfSquare move);

/* Frees `text`. */
static void
say (OfPlay *self, OfMessageKind kind, char *text)
{
  g_signal_emit (self, signals[MESSAGE], 0, text, kind);
  g_free (text);
}

static gboolean
is_person (OfPlay *self, OfColor color)
{
  return self->setup.level == NULL || color == self->setup.you;
}

static gboolean
person_has_move (OfPlay *self, const OfNode *node)
{
  return is_person (self, node->position.side) && of_board_moves (node->position.board) != 0;
}

OfPlayState
of_play_get_state (OfPlay *self)
{
  OfPosition position = self->node->position;

  if (of_board_is_finished (position.board))
    return OF_PLAY_OVER;
  if (is_person (self, position.side))
    return of_position_must_pass (position) ? OF_PLAY_YOUR_PASS : OF_PLAY_YOUR_MOVE;
  return self->looking_back ? OF_PLAY_PAUSED : OF_PLAY_THINKING;
}

OfPlayers
of_play_get_players (OfPlay *self)
{
  OfPlayers players = { 0 };

  for (OfColor color = OF_BLACK; color <= OF_WHITE; color++)
    if (self->setup.level == NULL)
      players.names[color] = of_game_get_detail (self->game, OF_DETAIL_BLACK + color);
    else if (color == self->setup.you)
      players.is_you[color] = TRUE;
    else
      players.names[color] = of_level_title (self->setup.level);
  return players;
}

char *
of_play_describe_turn (OfPlay *self)
{
  OfPlayers players = of_play_get_players (self);
  OfPlayState state = of_play_get_state (self);
  char *turn = of_phrase_turn (self->node->position, of_game_get_scoring (self->game), &players);

  if (state == OF_PLAY_YOUR_PASS)
    return of_phrase_join (turn, g_strdup (_("Press Enter to pass.")));
  return turn;
}

static void
reply_when_ready (OfPlay *self)
{
  if (self->reply != OF_NO_SQUARE && self->pause_source == 0)
    play_move (self, self->reply);
}

static void
on_reply (OfSquare move, gpointer user_data)
{
  OfPlay *self = user_data;

  self->reply = move;
  reply_when_ready (self);
}

static void
on_pause_over (gpointer user_data)
{
  OfPlay *self = user_data;

  self->pause_source = 0;
  reply_when_ready (self);
}

static void
stop_work (OfPlay *self)
{
  g_clear_pointer (&self->job, of_job_free);
  g_clear_handle_id (&self->pause_source, g_source_remove);
  self->reply = OF_NO_SQUARE;
  self->hint = OF_NO_SQUARE;
}

static void
start_thinking (OfPlay *self)
{
  OfBoard board = self->node->position.board;
  OfRandom random = { self->setup.seed ^ board.own };
  /* A pass changes nothing on the board, so it needs longer to be noticed. */
  guint pause = of_board_moves (board) == 0 ? 2 * self->pause_ms : self->pause_ms;

  random.state = of_random_next (&random) ^ board.opponent;
  self->job = of_worker_choose_move (self->worker, self->setup.level, board,
                                     of_game_get_scoring (self->game), random, on_reply, self);
  self->pause_source = g_timeout_add_once (pause, on_pause_over, self);
}

static void
arrive (OfPlay *self, OfNode *node, gboolean looking_back)
{
  stop_work (self);
  self->node = node;
  self->looking_back = looking_back && node->first_child != NULL;
  if (of_play_get_state (self) == OF_PLAY_THINKING)
    start_thinking (self);
  if (of_play_get_state (self) == OF_PLAY_OVER && !self->setup.counted)
    {
      self->setup.counted = TRUE;
      g_signal_emit (self, signals[FINISHED], 0);
    }
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
play_move (OfPlay *self, OfSquare move)
{
  OfPlayers players = of_play_get_players (self);
  g_autoptr (OfNode) abandoned = NULL; /* outlives the views' last look at it */

  if (self->node->first_child != NULL && self->node->first_child->move != move)
    {
      abandoned = self->node->first_child;
      of_node_detach (abandoned);
    }
  arrive (self, of_node_play (self->node, move), FALSE);

  OfPlayState state = of_play_get_state (self);
  char *text = of_phrase_move (self->node, &players);
  if (state == OF_PLAY_OVER || state == OF_PLAY_YOUR_PASS ||
      (state == OF_PLAY_YOUR_MOVE && move == OF_PASS))
    say (self, OF_MESSAGE_NOTICE, of_phrase_join (text, of_play_describe_turn (self)));
  else
    say (self, OF_MESSAGE_EVENT, text);
}

void
of_play_proceed (OfPlay *self)
{
  g_return_if_fail (OF_IS_PLAY (self));

  if (of_play_get_state (self) == OF_PLAY_YOUR_PASS)
    play_move (self, OF_PASS);
  else if (of_play_get_state (self) == OF_PLAY_PAUSED)
    arrive (self, self->node, FALSE);
}

void
of_play_activate (OfPlay *self, OfSquare square)
{
  g_return_if_fail (OF_IS_PLAY (self));
  g_return_if_fail (of_square_is_on_board (square));

  switch (of_play_get_state (self))
    {
    case OF_PLAY_YOUR_MOVE:
      if (of_position_is_legal (self->node->position, square))
        play_move (self, square);
      else
        say (self, OF_MESSAGE_NOTICE, of_phrase_illegal (self->node->position, square));
      break;
    case OF_PLAY_YOUR_PASS:
      play_move (self, OF_PASS);
      break;
    case OF_PLAY_THINKING:
      say (self, OF_MESSAGE_EVENT, g_strdup (_("It is the computer’s turn.")));
      break;
    case OF_PLAY_PAUSED:
      of_play_proceed (self);
      break;
    case OF_PLAY_OVER:
      say (self, OF_MESSAGE_NOTICE, of_play_describe_turn (self));
      break;
    }
}

void
of_play_move_now (OfPlay *self)
{
  g_return_if_fail (OF_IS_PLAY (self));

  if (of_play_get_state (self) != OF_PLAY_THINKING)
    return;
  of_job_hurry (self->job);
  g_clear_handle_id (&self->pause_source, g_source_remove);
  reply_when_ready (self);
}

static OfNode *
undo_target (OfPlay *self)
{
  OfNode *node = self->node->parent;

  while (node != NULL && !person_has_move (self, node))
    node = node->parent;
  return node;
}

gboolean
of_play_can_undo (OfPlay *self)
{
  return undo_target (self) != NULL;
}

gboolean
of_play_can_redo (OfPlay *self)
{
  return self->node->first_child != NULL;
}

void
of_play_undo (OfPlay *self)
{
  g_return_if_fail (OF_IS_PLAY (self));

  OfNode *target = undo_target (self);
  if (target == NULL)
    return;
  arrive (self, target, TRUE);
  say (self, OF_MESSAGE_EVENT,
       of_phrase_join (
           g_strdup_printf (_("Took back %s."), of_square_name (target->first_child->move)),
                            of_play_describe_turn (self)));
}

void
of_play_redo (OfPlay *self)
{
  g_return_if_fail (OF_IS_PLAY (self));

  OfPlayers players = of_play_get_players (self);
  OfNode *node = self->node;
  char *text = NULL;

  if (!of_play_can_redo (self))
    return;
  do
    {
      node = node->first_child;
      text = of_phrase_join (text, of_phrase_move (node, &players));
    }
  while (node->first_child != NULL && !person_has_move (self, node));
  arrive (self, node, TRUE);
  say (self, OF_MESSAGE_EVENT, of_phrase_join (text, of_play_describe_turn (self)));
}

void
of_play_go_to (OfPlay *self, OfNode *node)
{
  g_return_if_fail (OF_IS_PLAY (self));
  g_return_if_fail (of_node_contains (of_game_get_root (self->game), node));

  OfPlayers players = of_play_get_players (self);

  if (node == self->node)
    return;
  arrive (self, node, TRUE);

  OfPlayState state = of_play_get_state (self);
  gboolean stuck = state == OF_PLAY_OVER || state == OF_PLAY_YOUR_PASS;
  say (self, OF_MESSAGE_PLACE,
       of_phrase_join (of_phrase_place (node, &players),
                       stuck ? of_play_describe_turn (self) : NULL));
}

static void
on_hint (const OfSearchReport *report, gboolean finished, gpointer user_data)
{
  OfPlay *self = user_data;

  if (!finished)
    return;
  self->hint = report->moves[0].move;
  g_clear_pointer (&self->job, of_job_free);
  g_signal_emit (self, signals[CHANGED], 0);
  say (self, OF_MESSAGE_NOTICE, g_strdup_printf (_("Hint: try %s."), of_square_name (self->hint)));
}

void
of_play_ask_hint (OfPlay *self)
{
  g_return_if_fail (OF_IS_PLAY (self));

  OfSearchRequest request = {
    .board = self->node->position.board,
    .scoring = of_game_get_scoring (self->game),
    .use_book = true,
    .seconds = HINT_SECONDS,
  };

  if (of_play_get_state (self) == OF_PLAY_YOUR_MOVE && self->job == NULL)
    self->job = of_worker_search (self->worker, OF_URGENCY_AWAITED, &request, on_hint, self);
}

gboolean
of_play_is_under_way (OfPlay *self)
{
  OfNode *end = of_game_get_end (self->game);

  if (of_board_is_finished (end->position.board))
    return FALSE;
  for (OfNode *node = end->parent; node != NULL; node = node->parent)
    if (person_has_move (self, node))
      return TRUE;
  return FALSE;
}

OfSquare
of_play_get_hint (OfPlay *self)
{
  return self->hint;
}

const OfPlaySetup *
of_play_get_setup (OfPlay *self)
{
  return &self->setup;
}

OfGame *
of_play_get_game (OfPlay *self)
{
  return self->game;
}

OfNode *
of_play_get_node (OfPlay *self)
{
  return self->node;
}

void
of_play_set_pause (OfPlay *self, guint milliseconds)
{
  g_return_if_fail (OF_IS_PLAY (self));

  self->pause_ms = milliseconds;
  if (of_play_get_state (self) == OF_PLAY_THINKING)
    {
      stop_work (self);
      start_thinking (self);
    }
}

static void
of_play_dispose (GObject *object)
{
  OfPlay *self = OF_PLAY (object);

  stop_work (self);
  g_clear_object (&self->worker);
  g_clear_pointer (&self->game, of_game_unref);
  G_OBJECT_CLASS (of_play_parent_class)->dispose (object);
}

static void
of_play_class_init (OfPlayClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = of_play_dispose;
  signals[CHANGED] = g_signal_new ("changed", OF_TYPE_PLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 0);
  signals[MESSAGE] = g_signal_new ("message", OF_TYPE_PLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_INT);
  signals[FINISHED] = g_signal_new ("finished", OF_TYPE_PLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
}

static void
of_play_init (OfPlay *self)
{
  self->worker = of_worker_dup_default ();
  self->pause_ms = DEFAULT_PAUSE_MS;
}

OfPlay *
of_play_new (const OfPlaySetup *setup, OfGame *game, OfNode *node)
{
  OfPlay *self = g_object_new (OF_TYPE_PLAY, NULL);

  self->setup = *setup;
  self->game = of_game_ref (game);
  arrive (self, node, TRUE);
  return self;
}
