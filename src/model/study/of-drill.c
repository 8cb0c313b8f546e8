#include "of-drill.h"

#include "of-day.h"
#include "of-drill-map.h"

#include <glib/gi18n.h>

#define DEFAULT_PAUSE_MS 500
#define JUDGING_SECONDS 0.4

struct _OfDrill
{
  OfActivity parent_instance;

  OfLibrary *library;
  OfGame *lines;
  OfDrillMap *map;
  int free_from;    /* the ply from which the library is followed; G_MAXINT for never */
  OfHabits *habits; /* of the player who is imitated, or NULL */
  OfWorker *worker;
  OfRepertoire *repertoire; /* remembers what was missed; NULL for a player */
  gboolean is_repertoire;   /* the lines are its own */
  OfColor you;
  guint pause;

  OfGame *game;
  OfDrillState state;
  guint weights[OF_PASS + 1]; /* of the moves that stay in the line; 0 for the others */
  gboolean revealed;
  guint slips;
  guint timer;
  GCancellable *cancellable;
  OfJob *job;
  char *remark; /* on the last move, or on that player's lack of one */
};

G_DEFINE_FINAL_TYPE (OfDrill, of_drill, OF_TYPE_ACTIVITY)

static OfNode *
node_of (OfDrill *self)
{
  return of_game_get_end (self->game);
}

/* Takes `text`, which may be NULL. */
static void
report (OfDrill *self, OfDrillState state, char *text, OfMessageKind kind)
{
  self->state = state;
  of_activity_changed (OF_ACTIVITY (self));
  of_activity_say (OF_ACTIVITY (self), kind, text);
}

static OfPlayers
players_of (OfDrill *self)
{
  OfPlayers players = { 0 };

  players.is_you[self->you] = TRUE;
  players.names[of_color_other (self->you)] = _ ("Computer");
  return players;
}

static char *
describe_last_move (OfDrill *self)
{
  const OfNode *node = node_of (self);
  OfPlayers players = players_of (self);
  const OfOpening *opening = of_opening_find (node->position.board);

  if (node->parent == NULL)
    return g_strdup (self->you == OF_BLACK ? _ ("Drill. You are Black.")
                                           : _ ("Drill. You are White."));
  return of_phrase_join (
      of_phrase_move (node, &players),
      opening != NULL ? g_strdup_printf (_ ("Opening: %s."), of_opening_title (opening)) : NULL);
}

static void arrive (OfDrill *self);

static guint
total_weight (OfDrill *self)
{
  guint total = 0;

  for (OfSquare move = 0; move <= OF_PASS; move++)
    total += self->weights[move];
  return total;
}

/* Of the moves that stay in the line. */
static OfSquareSet
moves_of (OfDrill *self)
{
  OfSquareSet moves = 0;

  for (OfSquare move = 0; move < OF_SQUARE_COUNT; move++)
    if (self->weights[move] > 0)
      moves |= of_set_of (move);
  return moves;
}

/* Those of them that lead to what is due or was missed, if others do not. */
static OfSquareSet
find_ways (OfDrill *self)
{
  OfSquareSet ways = moves_of (self) & of_drill_map_find_ways (self->map, node_of (self)->position);

  return ways != moves_of (self) ? ways : 0;
}

/* The computer's move, or a pass for either side. */
static void
move_by_chance (gpointer drill)
{
  OfDrill *self = drill;
  OfSquareSet ways = find_ways (self);

  for (OfSquare move = 0; move < OF_SQUARE_COUNT && ways != 0; move++)
    if (!of_set_has (ways, move))
      self->weights[move] = 0;

  guint ticket = g_random_int_range (0, total_weight (self));
  OfSquare move = 0;

  while (ticket >= self->weights[move])
    ticket -= self->weights[move++];
  self->timer = 0;
  of_node_play (node_of (self), move);
  arrive (self);
}

/* Among several moves of one's own, nobody could guess the one that the drill needs. */
static char *
ask_for_move (OfDrill *self)
{
  gboolean wanted = of_drill_map_is_wanted (self->map, node_of (self)->position);
  OfSquareSet ways = wanted ? 0 : find_ways (self);
  g_autofree char *moves = of_phrase_squares (ways);

  if (ways == 0)
    return g_strdup (_ ("Your move."));
  return g_strdup_printf (_ ("Your move. What is left to drill comes after %s."), moves);
}

static char *
describe_rest (OfDrill *self)
{
  guint left = of_drill_map_count_wanted (self->map);

  if (left > 0)
    return g_strdup_printf (
        ngettext ("%u position is left to drill.", "%u positions are left to drill.", left), left);
  if (!self->is_repertoire)
    return NULL;
  return of_due_counts_describe (
      of_repertoire_count (self->repertoire, self->you, (int) of_day_today ()));
}

static void
go_on (OfDrill *self)
{
  /* A note on one's own move waits for the reply, which would soon replace it. */
  gboolean waits =
      self->habits == NULL && total_weight (self) > 0 && node_of (self)->position.side != self->you;
  char *text =
      of_phrase_join (describe_last_move (self), waits ? NULL : g_steal_pointer (&self->remark));

  if (total_weight (self) == 0)
    {
      char *verdict =
          self->slips == 0
              ? g_strdup (_ ("That is the end of the line, without a slip."))
              : g_strdup_printf (ngettext ("That is the end of the line, with %u slip.",
                                           "That is the end of the line, with %u slips.",
                                           self->slips),
                                 self->slips);

      verdict = of_phrase_join (verdict, describe_rest (self));
      report (self, OF_DRILL_COMPLETE, of_phrase_join (text, verdict), OF_MESSAGE_NOTICE);
    }
  else if (node_of (self)->position.side == self->you && self->weights[OF_PASS] == 0)
    report (self, OF_DRILL_YOUR_MOVE, of_phrase_join (text, ask_for_move (self)), OF_MESSAGE_EVENT);
  else
    {
      self->timer = g_timeout_add_once (self->pause, move_by_chance, self);
      report (self, OF_DRILL_WAITING, text, OF_MESSAGE_EVENT);
    }
}

static void
on_found (const OfFindings *findings, const GError *error, gpointer drill)
{
  OfDrill *self = drill;
  guint total = findings->total.games;

  for (int i = 0; i < findings->continuation_count && total >= OF_DRILL_FEWEST_GAMES; i++)
    {
      const OfContinuation *next = &findings->continuations[i];

      if ((guint64) 100 * next->counts.games >= (guint64) OF_DRILL_LEAST_PERCENT * total)
        self->weights[next->move] = next->counts.games;
    }
  go_on (self);
}

/* A reply that nobody has played counts as one game, so with no games they are all alike. */
static void
on_replies_counted (const OfFindings *findings, const GError *error, gpointer drill)
{
  OfDrill *self = drill;

  for (int i = 0; i < findings->continuation_count; i++)
    if (self->weights[findings->continuations[i].move] > 0)
      self->weights[findings->continuations[i].move] = findings->continuations[i].counts.games;
  go_on (self);
}

static void
on_judged (const OfSearchReport *ranking, const GError *error, gpointer drill)
{
  OfDrill *self = drill;

  if (error != NULL)
    {
      report (self, OF_DRILL_COMPLETE, g_strdup (error->message), OF_MESSAGE_NOTICE);
      return;
    }
  for (int i = 0; i < ranking->move_count; i++)
    self->weights[ranking->moves[i].move] =
        ranking->value - ranking->moves[i].value < OF_INACCURACY_LOSS;
  go_on (self);
}

static void
face_player (OfDrill *self)
{
  OfPosition position = node_of (self)->position;
  OfSearchRequest request = { position.board, .ranked = OF_SQUARE_COUNT, .use_book = true,
                              .seconds = JUDGING_SECONDS };
  OfRandom random = { g_random_int () };

  if (of_board_moves (position.board) == 0)
    self->weights[OF_PASS] = of_position_must_pass (position);
  else if (position.side == self->you)
    {
      self->job =
          of_worker_search (self->worker, OF_URGENCY_AWAITED, &request, NULL, on_judged, self);
      report (self, OF_DRILL_WAITING, NULL, OF_MESSAGE_EVENT);
      return;
    }
  else
    {
      char *remark = NULL;
      OfSquare move = of_habits_choose (self->habits, position, &random, &remark);

      /* What is said of a move waits until it has been made. */
      if (move != OF_NO_SQUARE)
        {
          self->weights[move] = 1;
          go_on (self);
          self->remark = remark;
          return;
        }
      self->remark = remark;
    }
  go_on (self);
}

/* A move of one's own that was not chosen may yet transpose into the lines. Of replies that are
 * alike one will do, as the library counts them together. */
static gboolean
is_in_repertoire (OfDrill *self, OfSquare move)
{
  OfPosition position = node_of (self)->position;

  if (move == OF_PASS)
    return TRUE;
  if (position.side == self->you)
    return of_set_has (of_repertoire_get_moves (self->repertoire, position), move);
  return of_move_representative (position.board, move) == move &&
         of_repertoire_reaches (self->repertoire, self->you, of_position_play (position, move));
}

static void
arrive (OfDrill *self)
{
  const OfNode *node = node_of (self);
  const OfNode *written = of_game_find_node (self->lines, node);
  OfQuery query = { OF_SHELF_IMPORTED, .has_position = TRUE, .position = node->position };

  self->revealed = FALSE;
  memset (self->weights, 0, sizeof self->weights);
  g_clear_pointer (&self->job, of_job_free);
  if (self->habits != NULL)
    {
      face_player (self);
      return;
    }
  for (OfSquare move = 0; move <= OF_PASS; move++)
    if (of_position_is_legal (node->position, move) &&
        of_drill_map_has (self->map, of_position_play (node->position, move)))
      self->weights[move] = !self->is_repertoire || is_in_repertoire (self, move);

  /* The computer keeps the board the way round that the lines were written. */
  if (written != NULL && written->first_child != NULL && node->position.side != self->you)
    for (OfSquare move = 0; move <= OF_PASS; move++)
      self->weights[move] = of_node_find_child (written, move) != NULL;

  if (self->is_repertoire ? node->position.side == self->you || of_set_count (moves_of (self)) < 2
                          : of_node_ply (node) < self->free_from)
    {
      go_on (self);
      return;
    }
  report (self, OF_DRILL_WAITING, NULL, OF_MESSAGE_EVENT);
  of_library_find (self->library, &query, of_cancellable_renew (&self->cancellable),
                   self->is_repertoire ? on_replies_counted : on_found, self);
}

void
of_drill_start (OfDrill *self)
{
  g_autoptr (OfGame) last_round = self->game;

  g_clear_handle_id (&self->timer, g_source_remove);
  of_cancellable_drop (&self->cancellable);
  self->game = of_game_new (of_game_get_root (self->lines)->position);
  of_game_set_scoring (self->game, of_game_get_scoring (self->lines));
  self->slips = 0;
  g_clear_pointer (&self->remark, g_free);
  arrive (self);
}

/* A line that differs from the repertoire says nothing of how well that is known. */
static gboolean
is_remembered (OfDrill *self, OfPosition position, OfSquareSet answer)
{
  OfSquareSet chosen = of_repertoire_get_moves (self->repertoire, position);

  return chosen == 0 || (chosen & answer) != 0;
}

/* Only the first try in a position counts. */
static void
grade (OfDrill *self, OfGrade earned)
{
  OfPosition position = node_of (self)->position;

  if (self->revealed || self->repertoire == NULL)
    return;
  of_drill_map_want (self->map, position, earned == OF_GRADE_MISSED);
  if (is_remembered (self, position, moves_of (self)))
    of_repertoire_grade (self->repertoire, position, earned, (int) of_day_today ());
}

static char *
describe_note (OfDrill *self, OfSquare move)
{
  const char *note = of_repertoire_get_note (self->repertoire, node_of (self)->position, move);

  return note != NULL ? g_strdup_printf (_ ("Your note on %s: “%s”"), of_square_name (move), note)
                      : NULL;
}

static char *
give_away (OfDrill *self)
{
  grade (self, OF_GRADE_MISSED);
  self->slips += !self->revealed;
  self->revealed = TRUE;

  OfSquareSet answer = moves_of (self);
  g_autofree char *moves = of_phrase_squares (answer);

  if (self->habits != NULL)
    return g_strdup_printf (_ ("Sound here: %s."), moves);
  return g_strdup_printf (of_set_count (answer) == 1 ? _ ("The line goes on with %s.")
                                                     : _ ("The line goes on with one of %s."),
                          moves);
}

static void
of_drill_hint (OfActivity *activity)
{
  report (OF_DRILL (activity), OF_DRILL_YOUR_MOVE, give_away (OF_DRILL (activity)),
          OF_MESSAGE_NOTICE);
}

static void
of_drill_activate (OfActivity *activity, OfSquare square)
{
  OfDrill *self = OF_DRILL (activity);
  OfPosition position = node_of (self)->position;

  if (self->state != OF_DRILL_YOUR_MOVE)
    {
      if (self->state == OF_DRILL_COMPLETE)
        of_drill_start (self);
      return;
    }
  if (!of_position_is_legal (position, square))
    report (self, self->state, of_phrase_illegal (position, square), OF_MESSAGE_NOTICE);
  else if (self->weights[square] > 0 ||
           self->weights[of_move_representative (position.board, square)] > 0)
    {
      grade (self, OF_GRADE_CLEAN);
      if (self->repertoire != NULL)
        self->remark = describe_note (self, square);
      of_node_play (node_of (self), square);
      arrive (self);
    }
  else
    report (self, self->state,
            of_phrase_join (g_strdup_printf (self->habits != NULL ? _ ("%s loses discs.")
                                                                  : _ ("%s leaves the line."),
                                             of_square_name (square)),
                            give_away (self)),
            OF_MESSAGE_NOTICE);
}

OfDrillState
of_drill_get_state (OfDrill *self)
{
  return self->state;
}

static void
of_drill_describe (OfActivity *activity, OfScene *scene)
{
  OfDrill *self = OF_DRILL (activity);

  scene->node = node_of (self);
  scene->scoring = of_game_get_scoring (self->game);
  scene->players = players_of (self);
  scene->status = self->state == OF_DRILL_COMPLETE ? _ ("End of the line") : NULL;
  scene->highlights = self->revealed ? moves_of (self) : 0;
  scene->hides_values = TRUE;
  scene->playable = scene->can[OF_COMMAND_HINT] = self->state == OF_DRILL_YOUR_MOVE;
}

void
of_drill_set_pause (OfDrill *self, guint milliseconds)
{
  self->pause = milliseconds;
}

static void
of_drill_finalize (GObject *object)
{
  OfDrill *self = OF_DRILL (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  of_cancellable_drop (&self->cancellable);
  g_clear_pointer (&self->job, of_job_free);
  g_clear_object (&self->library);
  g_clear_object (&self->repertoire);
  g_clear_object (&self->habits);
  g_clear_object (&self->worker);
  g_free (self->remark);
  of_game_unref (self->lines);
  of_game_unref (self->game);
  of_drill_map_free (self->map);
  G_OBJECT_CLASS (of_drill_parent_class)->finalize (object);
}

static void
of_drill_class_init (OfDrillClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = of_drill_finalize;
  OF_ACTIVITY_CLASS (klass)->describe = of_drill_describe;
  OF_ACTIVITY_CLASS (klass)->activate = of_drill_activate;
  OF_ACTIVITY_CLASS (klass)->run[OF_COMMAND_HINT] = of_drill_hint;
}

static void
of_drill_init (OfDrill *self)
{
  self->pause = DEFAULT_PAUSE_MS;
}

OfDrill *
of_drill_new_for_study (OfLibrary *library, OfRepertoire *repertoire, const OfGame *study,
                        OfColor you)
{
  OfDrill *self = g_object_new (OF_TYPE_DRILL, NULL);
  int today = (int) of_day_today ();

  self->library = g_object_ref (library);
  self->repertoire = g_object_ref (repertoire);
  self->lines = of_game_copy (study);
  self->map = of_drill_map_new (study);
  self->game = of_game_new (of_game_get_root (study)->position);
  self->free_from = G_MAXINT;
  self->you = you;
  for (const OfNode *node = of_game_get_root (study); node != NULL; node = of_node_next (node))
    if (node->position.side == you && node->first_child != NULL &&
        node->first_child->move != OF_PASS &&
        is_remembered (self, node->position, of_set_of (node->first_child->move)) &&
        of_repertoire_is_due (repertoire, node->position, today))
      of_drill_map_want (self->map, node->position, TRUE);
  return self;
}

OfDrill *
of_drill_new_for_repertoire (OfLibrary *library, OfRepertoire *repertoire, OfColor you)
{
  OfDrill *self =
      of_drill_new_for_study (library, repertoire, of_repertoire_get_lines (repertoire, you), you);

  self->is_repertoire = TRUE;
  return self;
}

OfDrill *
of_drill_new_for_opening (OfLibrary *library, OfRepertoire *repertoire, const OfOpening *opening,
                          OfColor you)
{
  g_autoptr (OfGame) lines = of_game_new (of_position_start ());
  const OfNode *end = of_opening_play (opening, of_game_get_root (lines));
  OfDrill *self;

  for (int i = 0; i < of_opening_count (); i++)
    if (g_str_has_prefix (of_opening_nth (i)->moves, opening->moves))
      of_opening_play (of_opening_nth (i), of_game_get_root (lines));
  self = of_drill_new_for_study (library, repertoire, lines, you);
  self->free_from = of_node_ply (end);
  return self;
}

OfDrill *
of_drill_new_for_player (OfWorker *worker, OfHabits *habits, OfColor you)
{
  OfDrill *self = g_object_new (OF_TYPE_DRILL, NULL);

  self->worker = g_object_ref (worker);
  self->habits = g_object_ref (habits);
  self->lines = of_game_new (of_position_start ());
  self->map = of_drill_map_new (self->lines);
  self->game = of_game_new (of_position_start ());
  self->you = you;
  return self;
}
