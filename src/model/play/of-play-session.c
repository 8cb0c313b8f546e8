#include "of-play-session.h"

#include "of-game-options.h"
#include "of-saved-game.h"

#include <glib/gi18n.h>

/* How much of a running clock a crash can give back. */
#define CLOCK_SAVE_INTERVAL (5 * G_TIME_SPAN_SECOND)

struct _OfPlaySession
{
  OfActivity parent_instance;

  OfWorker *worker;
  OfJournal *journal;
  GSettings *settings;
  char *saved; /* as it was last read from the settings or written to them */
  OfPlay *play;
  char *replaced;            /* the game that can be restored, as saved */
  const OfNode *taken_up_at; /* only to be compared */
  char *kept_line;           /* of the end that the game has now, if it has one */
  gint64 saved_at;
  gboolean clock_held;
  OfLadder *ladder;
  OfStartLists *start_lists;
  OfCleared cleared;
  gboolean uncounted;     /* it has finished, and the result has yet to be saved */
  gboolean just_finished; /* and the result has yet to be said */
};

G_DEFINE_FINAL_TYPE (OfPlaySession, of_play_session, OF_TYPE_ACTIVITY)

static guint keep_signal;

static void
keep (OfPlaySession *self, OfPlay *play, gboolean counts)
{
  g_signal_emit (self, keep_signal, 0, play, counts);
}

/* NULL unless the game has an end. */
static char *
write_ended_line (OfPlay *play)
{
  const OfGame *game = of_play_get_game (play);
  gboolean ended =
      of_play_get_places (play) == 0 && of_game_get_result (game).outcome != OF_OUTCOME_UNKNOWN;

  return ended ? of_saved_moves_write (game) : NULL;
}

/* Another Outflank of the same user may have saved its game in the place of this one. */
static void
keep_other_game (OfPlaySession *self)
{
  g_autofree char *stored = g_settings_get_string (self->settings, "game");
  g_autoptr (OfPlay) other = self->saved != NULL && !g_str_equal (stored, self->saved)
                                 ? of_saved_game_read (self->worker, stored, NULL)
                                 : NULL;

  if (other != NULL && of_play_is_under_way (other))
    keep (self, other, FALSE);
}

/* All at once, so that no crash loses a result or counts it twice. */
static void
save (OfPlaySession *self)
{
  char *line = write_ended_line (self->play);
  char *saved = of_saved_game_write (self->play);
  gboolean counts = self->uncounted;

  self->uncounted = FALSE;
  of_journal_begin (self->journal);
  keep_other_game (self);
  /* Likewise, that one may save its game in the place of this. */
  if (self->saved != NULL && !g_str_equal (saved, self->saved) &&
      of_play_is_under_way (self->play) && of_journal_has_company (self->journal, OF_ANY_PLACE))
    keep (self, self->play, FALSE);
  if (line != NULL && g_strcmp0 (line, self->kept_line) != 0)
    keep (self, self->play, counts);
  g_free (self->kept_line);
  self->kept_line = line;
  g_free (self->saved);
  self->saved = saved;
  g_settings_set_string (self->settings, "game", self->saved);
  if (counts)
    {
      of_match_count (self->settings, self->play);
      of_ladder_add (self->ladder, self->play);
      /* However the match's next game is started. */
      if (of_match_has_several_games (self->settings, self->play))
        of_match_choose_players (self->settings, self->play, TRUE);
    }
  of_journal_commit (self->journal);
  self->saved_at = g_get_monotonic_time ();
}

static void
on_ticked (OfPlaySession *self)
{
  if (!of_play_is_clock_running (self->play) ||
      g_get_monotonic_time () - self->saved_at >= CLOCK_SAVE_INTERVAL)
    save (self);
}

static void
of_play_session_guest_changed (OfActivity *activity)
{
  OfPlaySession *self = OF_PLAY_SESSION (activity);

  save (self);
  if (of_play_is_under_way (self->play) && of_play_get_node (self->play) != self->taken_up_at)
    g_clear_pointer (&self->replaced, g_free);
}

char *
of_play_session_suggest_level (OfPlaySession *self)
{
  const OfLevel *next = of_ladder_suggest (self->ladder, self->play);

  if (next == NULL)
    return NULL;

  guint run = of_ladder_get_record (self->ladder, of_play_get_setup (self->play)->level).run;
  return g_strdup_printf (
      ngettext ("%u win in a row: ready for %s?", "%u wins in a row: ready for %s?", run), run,
      of_level_title (next));
}

/* The message about a result tells what follows from it. */
static char *
of_play_session_remark (OfActivity *activity)
{
  OfPlaySession *self = OF_PLAY_SESSION (activity);

  if (!self->just_finished)
    return NULL;
  self->just_finished = FALSE;
  return of_phrase_join (of_phrase_join (of_match_describe_standing (self->settings, self->play),
                                         of_match_describe_advice (self->settings, self->play)),
                         of_play_session_suggest_level (self));
}

static void
of_play_session_publish (OfActivity *activity)
{
  OfPlaySession *self = OF_PLAY_SESSION (activity);
  GSettings *settings = self->settings;
  OfPlay *play = self->play;
  char *colors = of_match_write_color_tally (settings, play);
  char *advice = of_match_write_advice (settings, play);

  of_publish_flag (self, "has-tally",
                   colors != NULL || of_tally_count (of_match_get_tally (settings, play)) > 0);
  of_publish_flag (self, "has-advice", advice != NULL);
  of_publish_text (self, "tally", of_match_write_tally (settings, play));
  of_publish_text (self, "color-tally", colors);
  of_publish_text (self, "outcome", of_match_write_outcome (settings, play));
  of_publish_text (self, "standing", of_match_write_standing (settings, play));
  of_publish_text (self, "next-step", of_match_write_next_step (settings, play));
  of_publish_text (self, "advice", advice);
  of_publish_flag (self, "over", of_play_get_state (play) == OF_PLAY_OVER);
  of_publish_flag (self, "paused", of_play_is_paused (play));
  of_publish_flag (self, "can-pause", of_play_can_pause (play));
  of_publish_flag (self, "can-resign", of_play_is_under_way (play));
  of_publish_flag (self, "can-restore", of_play_session_can_restore (self));
  of_publish_flag (self, "has-moves",
                   of_game_get_root (of_play_get_game (self->play))->first_child != NULL);
}

static void
on_finished (OfPlaySession *self)
{
  self->uncounted = TRUE;
  self->just_finished = TRUE;
}

/* Makes `play` the game in progress, and says `opening` and whose turn it is. */
static void
take_up (OfPlaySession *self, OfPlay *play, const char *opening)
{
  if (self->play != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->play, self);
      of_play_hold_clock (self->play, TRUE);
    }
  g_set_object (&self->play, play);
  self->taken_up_at = of_play_get_node (play);
  /* A game that is over when it is resumed was kept when it ended, and may have been deleted. */
  g_free (self->kept_line);
  self->kept_line = write_ended_line (play);
  of_play_hold_clock (play, self->clock_held);
  of_follow (self, play, "ticked", on_ticked);
  of_follow (self, play, "finished", on_finished);
  of_activity_set_guest (OF_ACTIVITY (self), play);
  of_activity_changed (OF_ACTIVITY (play));
  of_activity_say (OF_ACTIVITY (play), OF_MESSAGE_EVENT,
                   of_phrase_join (g_strdup (opening), of_play_describe_turn (play)));
}

static void
set_aside (OfPlaySession *self)
{
  if (self->play == NULL || !of_play_is_under_way (self->play))
    return;
  of_play_hold_clock (self->play, TRUE);
  g_free (self->replaced);
  self->replaced = of_saved_game_write (self->play);
  keep (self, self->play, FALSE);
}

void
of_play_session_start (OfPlaySession *self, OfPlay *play)
{
  g_return_if_fail (OF_IS_PLAY_SESSION (self));
  g_return_if_fail (OF_IS_PLAY (play));

  const OfPlaySetup *setup = of_play_get_setup (play);
  const char *opening =
      setup->you == OF_BLACK ? _ ("New game. You are Black.") : _ ("New game. You are White.");

  set_aside (self);

  g_autofree char *text = of_phrase_join (
      g_strdup (setup->level != NULL ? opening : _ ("New game.")), of_play_describe_start (play));
  take_up (self, play, text);
}

static guint64
new_seed (void)
{
  return (guint64) g_random_int () << 32 | g_random_int ();
}

static OfColor
next_color (OfPlaySession *self)
{
  g_autofree char *choice = g_settings_get_string (self->settings, "color");
  const OfPlaySetup *last = self->play != NULL ? of_play_get_setup (self->play) : NULL;

  if (g_str_equal (choice, "alternate") && last != NULL && last->level != NULL)
    return of_color_other (last->you);
  return g_str_equal (choice, "white") ? OF_WHITE : OF_BLACK;
}

void
of_play_session_new_game (OfPlaySession *self)
{
  g_return_if_fail (OF_IS_PLAY_SESSION (self));

  gboolean two_players = g_settings_get_boolean (self->settings, "two-players");
  OfPlaySetup setup = { .seed = new_seed () };

  of_game_options_upgrade (self->settings);

  gboolean reseated = of_match_prepare (self->settings);
  if (two_players)
    setup.swapped = g_settings_get_boolean (self->settings, "swapped");
  else
    {
      setup.level = of_game_options_get_level (self->settings);
      setup.you = next_color (self);
    }

  g_autoptr (OfGame) game = of_game_options_apply (self->settings, self->start_lists, &setup);
  of_game_set_scoring (game, g_settings_get_boolean (self->settings, "empties-to-winner")
                                 ? OF_SCORING_WINNER
                                 : OF_SCORING_DISCS);
  for (OfColor color = OF_BLACK; two_players && color <= OF_WHITE; color++)
    {
      g_autofree char *name = g_settings_get_string (self->settings, of_name_keys[color]);

      of_game_set_detail (game, OF_DETAIL_BLACK + color, g_strstrip (name));
    }

  g_autoptr (OfPlay) play = of_play_new (self->worker, &setup, game, of_game_get_end (game));
  of_play_session_start (self, play);
  if (reseated)
    of_activity_say (OF_ACTIVITY (self), OF_MESSAGE_NOTICE,
                     of_phrase_join (g_strdup (_ ("Colors swap after each game of a match.")),
                                     of_play_describe_turn (play)));
}

void
of_play_session_play_from (OfPlaySession *self, const OfLevel *level, const OfNode *node,
                           OfScoring scoring)
{
  g_return_if_fail (OF_IS_PLAY_SESSION (self));

  OfPlaySetup setup = { level, node->position.side, new_seed (), .counted = TRUE };
  OfSquare moves[OF_MAX_PLIES];
  int count = of_node_path (node, moves);

  while (node->parent != NULL)
    node = node->parent;

  g_autoptr (OfGame) game = of_game_new (node->position);
  OfNode *end = of_game_get_root (game);

  of_game_set_scoring (game, scoring);
  for (int i = 0; i < count; i++)
    end = of_node_play (end, moves[i]);

  g_autoptr (OfPlay) play = of_play_new (self->worker, &setup, game, end);
  of_play_session_start (self, play);
}

void
of_play_session_rematch (OfPlaySession *self)
{
  g_return_if_fail (OF_IS_PLAY_SESSION (self));

  of_match_choose_players (self->settings, self->play, TRUE);
  of_play_session_new_game (self);
}

void
of_play_session_even_out (OfPlaySession *self)
{
  g_return_if_fail (OF_IS_PLAY_SESSION (self));

  of_match_take_advice (self->settings, self->play);
  of_play_session_rematch (self);
}

void
of_play_session_continue (OfPlaySession *self, const char *saved, const OfGame *game,
                          OfPlaySetup setup)
{
  g_return_if_fail (OF_IS_PLAY_SESSION (self));

  g_autoptr (OfPlay) play = saved != NULL ? of_saved_game_read (self->worker, saved, NULL) : NULL;

  /* The library may hold an earlier state of the game in progress. */
  if (setup.seed == of_play_get_setup (self->play)->seed &&
      of_game_find_node (of_play_get_game (self->play), of_game_get_end (game)) != NULL)
    return;
  if (play == NULL)
    play = of_saved_game_infer (self->worker, game, setup);
  set_aside (self);
  of_match_choose_players (self->settings, play, FALSE);
  take_up (self, play, _ ("Game continued."));
}

gboolean
of_play_session_resume (OfPlaySession *self, GError **error)
{
  g_return_val_if_fail (OF_IS_PLAY_SESSION (self), FALSE);

  GError *fault = NULL;

  of_game_options_upgrade (self->settings);
  g_free (self->saved);
  self->saved = g_settings_get_string (self->settings, "game");

  g_autoptr (OfPlay) play =
      of_play_read_or_set_aside (self->worker, self->settings, self->saved, &fault);

  if (play != NULL && of_play_get_setup (play)->level == NULL)
    of_play_pause (play); /* whoever is on the clock may not be back yet */
  if (play == NULL)
    of_play_session_new_game (self);
  else if (!of_play_can_undo (play) && !of_play_can_redo (play) &&
           of_node_ply (of_play_get_node (play)) == of_game_get_given (of_play_get_game (play)))
    of_play_session_start (self, play);
  else
    take_up (self, play, _ ("Resumed your last game."));

  if (fault != NULL)
    g_propagate_error (error, fault);
  return fault == NULL;
}

void
of_play_session_take_up_restored (OfPlaySession *self, OfPlay *play)
{
  if (self->play == NULL)
    of_play_session_resume (self, NULL);

  g_autofree char *moves = of_saved_moves_write (of_play_get_game (play));
  g_autofree char *own_moves = of_saved_moves_write (of_play_get_game (self->play));
  gboolean is_same = of_play_get_setup (play)->seed == of_play_get_setup (self->play)->seed &&
                     g_str_equal (moves, own_moves);

  /* The key may hold this game by now, which is then not another program's. */
  g_clear_pointer (&self->saved, g_free);
  if (of_play_is_under_way (self->play) && (is_same || !of_play_is_under_way (play)))
    {
      save (self);
      return;
    }
  if (of_play_is_under_way (self->play))
    keep (self, self->play, FALSE);
  take_up (self, play, _ ("Resumed the game from the backup."));
}

gboolean
of_play_session_can_restore (OfPlaySession *self)
{
  return self->replaced != NULL;
}

void
of_play_session_restore (OfPlaySession *self)
{
  g_return_if_fail (of_play_session_can_restore (self));

  g_autoptr (OfPlay) play = of_saved_game_read (self->worker, self->replaced, NULL);

  g_clear_pointer (&self->replaced, g_free);
  if (of_play_is_under_way (self->play))
    keep (self, self->play, FALSE);
  of_match_choose_players (self->settings, play, FALSE);
  take_up (self, play, _ ("Back in the earlier game."));
}

OfPlay *
of_play_session_get_play (OfPlaySession *self)
{
  return self->play;
}

OfLadder *
of_play_session_get_ladder (OfPlaySession *self)
{
  return self->ladder;
}

OfStartLists *
of_play_session_get_start_lists (OfPlaySession *self)
{
  return self->start_lists;
}

void
of_play_session_hold_clock (OfPlaySession *self, gboolean held)
{
  g_return_if_fail (OF_IS_PLAY_SESSION (self));

  self->clock_held = held;
  if (self->play != NULL)
    of_play_hold_clock (self->play, held);
}

void
of_play_session_close (OfPlaySession *self)
{
  g_return_if_fail (OF_IS_PLAY_SESSION (self));

  if (self->play == NULL)
    return;
  of_play_session_hold_clock (self, TRUE);
  save (self);
  g_signal_handlers_disconnect_by_data (self->play, self);
  of_activity_set_guest (OF_ACTIVITY (self), NULL);
}

OfTally
of_play_session_get_tally (OfPlaySession *self)
{
  return of_match_get_tally (self->settings, self->play);
}

void
of_play_session_reset_tally (OfPlaySession *self)
{
  of_match_reset (self->settings, self->play, &self->cleared);
  of_activity_publish (OF_ACTIVITY (self));
}

void
of_play_session_restore_tally (OfPlaySession *self)
{
  of_match_restore (self->settings, &self->cleared);
  of_activity_publish (OF_ACTIVITY (self));
}

static void
of_play_session_dispose (GObject *object)
{
  OfPlaySession *self = OF_PLAY_SESSION (object);

  g_clear_object (&self->play);
  g_clear_object (&self->ladder);
  g_clear_object (&self->start_lists);
  of_pair_clear (&self->cleared.pair);
  g_clear_object (&self->journal);
  g_clear_object (&self->worker);
  g_clear_pointer (&self->saved, g_free);
  g_clear_pointer (&self->kept_line, g_free);
  g_clear_object (&self->settings);
  g_clear_pointer (&self->replaced, g_free);
  G_OBJECT_CLASS (of_play_session_parent_class)->dispose (object);
}

static void
of_play_session_class_init (OfPlaySessionClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = of_play_session_dispose;
  OF_ACTIVITY_CLASS (klass)->guest_changed = of_play_session_guest_changed;
  OF_ACTIVITY_CLASS (klass)->remark = of_play_session_remark;
  OF_ACTIVITY_CLASS (klass)->publish = of_play_session_publish;
  of_class_add_properties (klass, G_TYPE_STRING, "tally", "color-tally", "outcome", "standing",
                           "next-step", "advice", NULL);
  of_class_add_properties (klass, G_TYPE_BOOLEAN, "over", "paused", "has-tally", "has-advice",
                           "has-moves", "can-restore", "can-resign", "can-pause", NULL);
  keep_signal = g_signal_new ("keep", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                              OF_TYPE_PLAY, G_TYPE_BOOLEAN);
}

static void
of_play_session_init (OfPlaySession *self)
{
}

OfPlaySession *
of_play_session_new (OfWorker *worker, OfJournal *journal, GSettings *settings)
{
  OfPlaySession *self = g_object_new (OF_TYPE_PLAY_SESSION, NULL);

  self->worker = g_object_ref (worker);
  self->journal = g_object_ref (journal);
  self->settings = g_object_ref (settings);
  self->ladder = of_ladder_new (journal);
  self->start_lists = of_start_lists_new (journal);
  return self;
}
