#include "of-idea.h"
#include "of-play-private.h"

#include <glib/gi18n.h>

#define HINT_SECONDS 0.3

enum
{
  DEFAULT_PAUSE_MS = 800,
};

G_DEFINE_FINAL_TYPE (OfPlay, of_play, OF_TYPE_ACTIVITY)

static guint finished_signal;

static void play_move (OfPlay *self, OfSquare move);

static gboolean
is_for_two (OfPlay *self)
{
  return self->setup.level == NULL && self->setup.daily == 0;
}

gboolean
of_play_is_person (OfPlay *self, OfColor color)
{
  return is_for_two (self) || color == self->setup.you;
}

OfPlayState
of_play_get_state (OfPlay *self)
{
  OfPosition position = self->node->position;

  if (self->stalled || self->paused)
    return OF_PLAY_PAUSED;
  if (of_play_awaits_opening (self))
    return OF_PLAY_THINKING;
  if (of_play_get_places (self) != 0)
    return of_play_is_person (self, position.side) ? OF_PLAY_YOUR_MOVE : OF_PLAY_THINKING;
  if (of_board_is_finished (position.board) || of_play_is_forfeit (self))
    return OF_PLAY_OVER;
  if (of_play_is_person (self, position.side))
    return of_position_must_pass (position) ? OF_PLAY_YOUR_PASS : OF_PLAY_YOUR_MOVE;
  return self->looking_back ? OF_PLAY_PAUSED : OF_PLAY_THINKING;
}

/* A Daily Opening that somebody else played bears their name. */
static gboolean
is_rival (OfPlay *self, OfColor color)
{
  return self->setup.daily != 0 && of_game_get_detail (self->game, OF_DETAIL_BLACK + color) != NULL;
}

OfPlayers
of_play_get_players (OfPlay *self)
{
  OfPlayers players = { 0 };

  for (OfColor color = OF_BLACK; color <= OF_WHITE; color++)
    if (is_for_two (self) || is_rival (self, color))
      players.names[color] = of_game_get_detail (self->game, OF_DETAIL_BLACK + color);
    else if (color == self->setup.you)
      players.is_you[color] = TRUE;
    else if (self->setup.daily != 0)
      players.names[color] = C_ ("opponent", "Daily");
    else
      players.names[color] = of_level_title (self->setup.level);
  return players;
}

char *
of_play_describe_turn (OfPlay *self)
{
  if (of_play_awaits_opening (self))
    return g_strdup (_ ("Choosing an opening."));
  if (of_play_get_places (self) != 0)
    return of_play_describe_placing (self);
  if (of_play_is_forfeit (self))
    return of_play_describe_forfeit (self);
  if (self->paused)
    return g_strdup (_ ("Paused. Press Enter to resume."));
  if (self->setup.daily != 0 && of_play_get_state (self) == OF_PLAY_OVER)
    return g_strdup (_ ("Game over.")); /* the score is what counts, not who has more */

  OfPlayers players = of_play_get_players (self);
  OfPlayState state = of_play_get_state (self);
  char *turn = of_phrase_turn (self->node->position, of_game_get_scoring (self->game), &players);

  if (state == OF_PLAY_YOUR_PASS)
    return of_phrase_join (turn, g_strdup (_ ("Press Enter to pass.")));
  return turn;
}

OfSquareSet
of_play_get_hinted (OfPlay *self)
{
  return self->hinted;
}

int
of_play_get_outcome (OfPlay *self, OfColor color)
{
  OfPosition position = self->node->position;
  int margin = of_board_final_margin (of_position_board_for (position, color), OF_SCORING_DISCS);

  if (of_play_is_forfeit (self))
    return color == of_result_get_loser (of_game_get_stated_result (self->game)) ? -1 : 1;
  return (margin > 0) - (margin < 0);
}

static void
reply_when_ready (OfPlay *self)
{
  if (self->reply != OF_NO_SQUARE && self->pause_source == 0)
    play_move (self, self->reply);
}

static void
on_reply (OfSquare move, const GError *error, gpointer user_data)
{
  OfPlay *self = user_data;

  self->reply = move;
  if (error != NULL)
    of_play_stall (self, error);
  else
    reply_when_ready (self);
}

static void
on_pause_over (gpointer user_data)
{
  OfPlay *self = user_data;

  self->pause_source = 0;
  reply_when_ready (self);
}

void
of_play_stop_work (OfPlay *self)
{
  g_clear_pointer (&self->job, of_job_free);
  g_clear_handle_id (&self->pause_source, g_source_remove);
  g_clear_pointer (&self->remark, g_free);
  self->reply = OF_NO_SQUARE;
  self->hint = self->advised = OF_NO_SQUARE;
  of_play_stop_clock (self);
}

void
of_play_stall (OfPlay *self, const GError *error)
{
  of_play_stop_work (self);
  self->stalled = TRUE;
  of_activity_changed (OF_ACTIVITY (self));
  of_play_say (self, OF_MESSAGE_NOTICE,
               g_strjoin ("\n", error->message, _ ("Press Enter to try again."), NULL));
}

gboolean
of_play_awaits_guide (OfPlay *self)
{
  return self->subject.name != NULL && self->guide == NULL;
}

/* Returns whether that gave the reply. */
static gboolean
ask_guide (OfPlay *self, OfRandom random)
{
  if (self->guide == NULL || of_position_must_pass (self->node->position))
    return FALSE;
  self->reply = self->guide_func (self->guide, self->node->position, &random, &self->remark);
  if (self->unguided && self->reply == OF_NO_SQUARE)
    g_clear_pointer (&self->remark, g_free);
  self->unguided = self->reply == OF_NO_SQUARE;
  return !self->unguided;
}

static void
start_thinking (OfPlay *self)
{
  OfBoard board = self->node->position.board;
  OfRandom random = { self->setup.seed ^ board.own };
  OfSquareSet places = of_play_get_places (self);
  /* A pass changes nothing on the board, so it needs longer to be noticed. */
  guint pause = (of_board_moves (board) | places) == 0 ? 2 * self->pause_ms : self->pause_ms;

  if (of_play_awaits_opening (self))
    {
      of_play_find_opening (self);
      return;
    }
  random.state = of_random_next (&random) ^ board.opponent;
  if (places != 0)
    self->reply = of_random_square (&random, places);
  else if (self->setup.daily != 0)
    self->reply = self->setup.daily_reply (self->setup.daily, board);
  else if (!of_play_awaits_guide (self) && !ask_guide (self, random))
    self->job = of_worker_choose_move (self->worker, self->setup.level, board,
                                       of_game_get_scoring (self->game), random, on_reply, self);
  self->pause_source = g_timeout_add_once (pause, on_pause_over, self);
}

void
of_play_look_at (OfPlay *self, OfNode *node, gboolean looking_back)
{
  of_play_stop_work (self);
  self->node = node;
  self->stalled = self->paused = FALSE;
  if (node->first_child == NULL)
    self->on_move = node->position.side;
  self->looking_back = looking_back && node->first_child != NULL;
  if (of_play_get_state (self) == OF_PLAY_THINKING)
    start_thinking (self);
  of_play_run_clock (self);
  if (of_play_get_state (self) == OF_PLAY_OVER && !self->setup.counted)
    {
      self->setup.counted = TRUE;
      g_signal_emit (self, finished_signal, 0);
    }
  of_activity_changed (OF_ACTIVITY (self));
}

void
of_play_arrive (OfPlay *self, OfNode *node, gboolean looking_back)
{
  self->on_move = node->position.side;
  of_play_look_at (self, node, looking_back);
}

static void
play_move (OfPlay *self, OfSquare move)
{
  OfPlayers players = of_play_get_players (self);
  g_autoptr (OfNode) abandoned = NULL; /* outlives the views' last look at it */
  g_autofree char *remark = g_steal_pointer (&self->remark);

  if (of_play_get_places (self) != 0)
    {
      of_play_place (self, move);
      return;
    }
  if (move != OF_PASS)
    of_play_credit_move (self);
  /* Playing on from before a forfeit makes it a game again. */
  of_game_set_stated_result (self->game, (OfResult){ 0 });
  if (self->node->first_child != NULL && self->node->first_child->move != move)
    {
      of_game_set_given (self->game,
                         MIN (of_game_get_given (self->game), of_node_ply (self->node)));
      abandoned = self->node->first_child;
      of_node_detach (abandoned);
    }
  of_play_arrive (self, of_node_play (self->node, move), FALSE);

  OfPlayState state = of_play_get_state (self);
  char *text = of_phrase_join (of_phrase_move (self->node, &players), g_steal_pointer (&remark));
  if (state == OF_PLAY_OVER || state == OF_PLAY_YOUR_PASS ||
      (state == OF_PLAY_YOUR_MOVE && move == OF_PASS))
    of_play_say (self, OF_MESSAGE_NOTICE, of_phrase_join (text, of_play_describe_turn (self)));
  else
    of_play_say (self, OF_MESSAGE_EVENT, text);
}

void
of_play_proceed (OfPlay *self)
{
  g_return_if_fail (OF_IS_PLAY (self));

  if (self->paused)
    {
      of_play_look_at (self, self->node, self->looking_back);
      of_play_say (self, OF_MESSAGE_EVENT, of_play_describe_turn (self));
    }
  else if (of_play_get_state (self) == OF_PLAY_YOUR_PASS)
    play_move (self, OF_PASS);
  else if (of_play_get_state (self) == OF_PLAY_PAUSED)
    of_play_arrive (self, self->node, FALSE);
}

void
of_play_activate (OfPlay *self, OfSquare square)
{
  g_return_if_fail (OF_IS_PLAY (self));
  g_return_if_fail (of_square_is_on_board (square));

  switch (of_play_get_state (self))
    {
    case OF_PLAY_YOUR_MOVE:
      if (of_play_get_places (self) != 0 || of_position_is_legal (self->node->position, square))
        play_move (self, square);
      else
        of_play_say (self, OF_MESSAGE_NOTICE, of_phrase_illegal (self->node->position, square));
      break;
    case OF_PLAY_YOUR_PASS:
      play_move (self, OF_PASS);
      break;
    case OF_PLAY_THINKING:
      of_play_say (self, OF_MESSAGE_EVENT, g_strdup (_ ("It is the computer’s turn.")));
      break;
    case OF_PLAY_PAUSED:
      of_play_proceed (self);
      break;
    case OF_PLAY_OVER:
      of_play_say (self, OF_MESSAGE_NOTICE, of_play_describe_turn (self));
      break;
    }
}

void
of_play_move_now (OfPlay *self)
{
  g_return_if_fail (OF_IS_PLAY (self));

  if (of_play_get_state (self) != OF_PLAY_THINKING || of_play_awaits_opening (self))
    return;
  if (self->job != NULL)
    of_job_hurry (self->job);
  g_clear_handle_id (&self->pause_source, g_source_remove);
  reply_when_ready (self);
}

static void
on_hint (OfSquare move, const char *idea, const GError *error, gpointer user_data)
{
  OfPlay *self = user_data;

  self->advised = move;
  g_clear_pointer (&self->job, of_job_free);
  of_activity_changed (OF_ACTIVITY (self));
  of_play_say (self, OF_MESSAGE_NOTICE,
               error != NULL ? g_strdup (error->message)
                             /* Translators: a sentence of advice. */
                             : g_strdup_printf (_ ("Hint: %s Ask again for the square."), idea));
}

static void
of_play_hint (OfActivity *activity)
{
  OfPlay *self = OF_PLAY (activity);
  OfSearchRequest request = {
    .board = self->node->position.board,
    .scoring = of_game_get_scoring (self->game),
    .use_book = true,
    .seconds = HINT_SECONDS,
  };

  if (self->advised != OF_NO_SQUARE)
    {
      self->hint = self->advised;
      self->hinted |= of_set_of (self->hint);
      of_activity_changed (activity);
      of_play_say (self, OF_MESSAGE_NOTICE,
                   g_strdup_printf (_ ("Hint: try %s."), of_square_name (self->hint)));
    }
  else if (self->job == NULL)
    self->job = of_hint_start (self->worker, &request, on_hint, self);
}

static void
of_play_describe (OfActivity *activity, OfScene *scene)
{
  OfPlay *self = OF_PLAY (activity);
  OfPlayState state = of_play_get_state (self);
  OfSquareSet places = of_play_get_places (self);

  scene->node = self->node;
  scene->scoring = places != 0 ? OF_SCORING_DISCS : of_game_get_scoring (self->game);
  scene->players = of_play_get_players (self);
  scene->hint = self->hint;
  scene->highlights = places;
  scene->playable = state == OF_PLAY_YOUR_MOVE && places == 0;
  scene->hides_values = places != 0 || self->paused; /* a half-full centre has none */
  for (OfColor color = OF_BLACK; color <= OF_WHITE; color++)
    if (of_play_is_timed (self, color))
      scene->seconds[color] = of_play_get_seconds_left (self, color);
  scene->other_on_clock = of_play_is_other_on_clock (self);

  if (places != 0)
    {
      scene->turn = OF_TURN_PLACING;
      scene->status = _ ("Place a disc");
    }
  if (of_play_is_forfeit (self))
    of_scene_end_with (scene, of_game_get_stated_result (self->game));
  if (self->paused)
    {
      scene->turn = OF_TURN_PAUSED;
      scene->status = _ ("Paused");
    }
  if (state == OF_PLAY_THINKING && !of_position_must_pass (self->node->position))
    scene->status = _ ("Thinking…");

  scene->can[OF_COMMAND_UNDO] = of_play_can_undo (self) && !self->paused;
  scene->can[OF_COMMAND_REDO] = of_play_can_redo (self) && !self->paused;
  scene->can[OF_COMMAND_HINT] = scene->playable && !self->setup.strict;
  scene->can[OF_COMMAND_PROCEED] = state == OF_PLAY_YOUR_PASS || state == OF_PLAY_PAUSED;
  scene->can[OF_COMMAND_MOVE_NOW] = state == OF_PLAY_THINKING;
}

void
of_play_mark_counted (OfPlay *self)
{
  self->setup.counted = TRUE;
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
of_play_set_subject (OfPlay *self, const char *name, int first_year)
{
  g_free (self->subject.name);
  self->subject = (OfSubject){ g_strdup (name), first_year };
  of_play_set_guide (self, NULL, NULL);
}

OfSubject
of_play_get_subject (OfPlay *self)
{
  return self->subject;
}

void
of_play_set_guide (OfPlay *self, OfGuideFunc func, gpointer guide)
{
  self->guide_func = func;
  g_set_object (&self->guide, guide);
  of_play_set_pause (self, self->pause_ms); /* which thinks again */
}

void
of_play_set_pause (OfPlay *self, guint milliseconds)
{
  g_return_if_fail (OF_IS_PLAY (self));

  self->pause_ms = milliseconds;
  if (of_play_get_state (self) == OF_PLAY_THINKING)
    {
      of_play_stop_work (self);
      start_thinking (self);
    }
}

static void
of_play_dispose (GObject *object)
{
  OfPlay *self = OF_PLAY (object);

  of_play_stop_work (self);
  g_clear_pointer (&self->subject.name, g_free);
  g_clear_object (&self->guide);
  g_clear_object (&self->worker);
  g_clear_pointer (&self->game, of_game_unref);
  G_OBJECT_CLASS (of_play_parent_class)->dispose (object);
}

static void
of_play_class_init (OfPlayClass *klass)
{
  OfActivityClass *activity_class = OF_ACTIVITY_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = of_play_dispose;
  activity_class->describe = of_play_describe;
  activity_class->describe_turn = (OfActivityTextFunc) of_play_describe_turn;
  activity_class->activate = (OfActivateFunc) of_play_activate;
  activity_class->run[OF_COMMAND_UNDO] = (OfActivityFunc) of_play_undo;
  activity_class->run[OF_COMMAND_REDO] = (OfActivityFunc) of_play_redo;
  activity_class->run[OF_COMMAND_HINT] = of_play_hint;
  activity_class->run[OF_COMMAND_PROCEED] = (OfActivityFunc) of_play_proceed;
  activity_class->run[OF_COMMAND_MOVE_NOW] = (OfActivityFunc) of_play_move_now;
  finished_signal = g_signal_new ("finished", OF_TYPE_PLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
  g_signal_new ("ticked", OF_TYPE_PLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
of_play_init (OfPlay *self)
{
  self->pause_ms = DEFAULT_PAUSE_MS;
}

OfPlay *
of_play_new (OfWorker *worker, const OfPlaySetup *setup, OfGame *game, OfNode *node)
{
  OfPlay *self = g_object_new (OF_TYPE_PLAY, NULL);

  self->worker = g_object_ref (worker);
  self->setup = *setup;
  self->clock_held = setup->held;
  self->game = of_game_ref (game);
  self->on_move = of_game_get_end (game)->position.side;
  of_play_look_at (self, node, TRUE);
  return self;
}
