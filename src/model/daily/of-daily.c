#include "of-daily.h"

#include "of-cancellable.h"
#include "of-saved-game.h"

#include <glib/gi18n.h>

struct _OfDaily
{
  OfActivity parent_instance;

  OfWorker *worker;
  OfJournal *journal;
  GCancellable *cancellable;
  OfDailyHistory *history;
  OfDay today;
  gboolean active;

  OfDay day;
  OfDailyTable *table;
  OfDailyMode mode;
  OfPlay *play;
  const OfNode *end; /* of the game as it was taken up or finished */
  char *rival_name;
  char *headline;         /* once the game on show is over */
  gboolean just_finished; /* and the score has yet to be said */
};

G_DEFINE_FINAL_TYPE (OfDaily, of_daily, OF_TYPE_ACTIVITY)

static guint keep_signal;

char *
of_day_title (OfDay day)
{
  /* Translators: a date without its year, in the format of g_date_time_format(). */
  return of_day_format (day, _ ("%A %-d %B"));
}

static int
score_on (OfDaily *self, OfDay day)
{
  const OfDailyTry *try = of_daily_history_find (self->history, day);

  return try != NULL ? try->score : OF_DAILY_UNFINISHED;
}

int
of_daily_get_score (OfDaily *self)
{
  return score_on (self, self->day);
}

gboolean
of_daily_is_settled (OfDaily *self)
{
  return self->mode != OF_DAILY_TRY;
}

static gboolean
is_played_out (OfDaily *self)
{
  return of_board_is_finished (of_play_get_node (self->play)->position.board);
}

static int
score_on_show (OfDaily *self)
{
  return of_set_count (of_position_discs (of_play_get_node (self->play)->position, OF_BLACK));
}

char *
of_daily_introduce (OfDaily *self)
{
  g_autofree char *date = of_day_title (self->day);
  char *text = NULL;

  switch (self->mode)
    {
    case OF_DAILY_TRY:
      text = of_daily_history_find (self->history, self->day) != NULL
                 ? g_strdup_printf (_ ("Resumed your try of %s."), date)
                 : g_strdup_printf (_ ("End with as many black discs as you can: %d earn a medal. "
                                       "Your first try counts."),
                                    of_medal_get_score (OF_MEDAL_BRONZE));
      break;
    case OF_DAILY_RESULT:
      return of_game_is_counted (of_play_get_game (self->play))
                 ? of_medal_describe (of_daily_get_score (self))
                 : g_strdup (_ ("You resigned this try."));
    case OF_DAILY_PRACTICE:
      text = g_strdup (_ ("This game is for practice."));
      break;
    case OF_DAILY_RIVAL:
      return g_strdup_printf (_ ("This is how %s played this opening."), self->rival_name);
    }
  return of_phrase_join (text, of_play_describe_turn (self->play));
}

static char *
describe_mode (OfDaily *self)
{
  g_autofree char *date = of_day_title (self->day);
  gboolean undone = self->mode == OF_DAILY_RESULT && of_play_can_redo (self->play);

  /* Translators: %s is a date. */
  if (self->mode == OF_DAILY_PRACTICE || undone)
    return g_strdup_printf (_ ("%s · Practice"), date);
  if (self->mode == OF_DAILY_RIVAL)
    return g_strdup_printf (_ ("%s · Played by %s"), date, self->rival_name);
  return g_strdup_printf (_ ("%s · First try"), date);
}

static char *
summarize (OfDaily *self)
{
  OfDay day = of_daily_history_day_to_play (self->history, self->today);
  int streak = of_daily_history_get_stats (self->history, self->today).streak;
  int score = score_on (self, day);
  char *text;

  if (of_daily_history_find (self->history, day) == NULL)
    text = g_strdup (_ ("A new position each day, the same for everyone."));
  else if (score == OF_DAILY_UNFINISHED)
    text = g_strdup (_ ("Your try is under way."));
  else
    text = g_strdup_printf (
        ngettext ("You scored %d disc today.", "You scored %d discs today.", score), score);
  if (of_medal_for (score) != OF_MEDAL_NONE)
    text = of_phrase_join (
        text, g_strdup_printf (_ ("Medal: %s."), of_medal_title (of_medal_for (score))));
  return of_phrase_join (
      text, streak > 1 ? g_strdup_printf (
                             ngettext ("%d day in a row.", "%d days in a row.", streak), streak)
                       : NULL);
}

static void
on_scores_changed (OfDaily *self)
{
  of_publish_content (self, "table", self->table);
}

static void
of_daily_publish (OfActivity *activity)
{
  OfDaily *self = OF_DAILY (activity);
  g_autoptr (OfGame) try = of_daily_dup_try (self);

  of_publish_text (self, "caption", describe_mode (self));
  of_publish_text (self, "summary", summarize (self));
  of_publish_flag (self, "ready", TRUE);
  of_publish_flag (self, "settled", of_daily_is_settled (self));
  of_publish_flag (self, "has-score", try != NULL);
  of_publish_flag (self, "can-resign", of_play_is_under_way (self->play));
}

static void
of_daily_describe (OfActivity *activity, OfScene *scene)
{
  OfDaily *self = OF_DAILY (activity);

  scene->hides_values = !of_daily_is_settled (self);
  if (self->headline == NULL)
    return;
  scene->turn = OF_TURN_SCORED;
  scene->status = self->headline;
}

static char *
of_daily_remark (OfActivity *activity)
{
  OfDaily *self = OF_DAILY (activity);
  gboolean due = self->just_finished && is_played_out (self);

  self->just_finished = FALSE;
  return due ? of_medal_describe (score_on_show (self)) : NULL;
}

static void
write_headline (OfDaily *self)
{
  g_free (self->headline);
  self->headline = is_played_out (self) ? of_medal_write_headline (score_on_show (self)) : NULL;
}

static void
on_finished (OfDaily *self, OfPlay *play)
{
  of_journal_begin (self->journal);
  if (self->mode == OF_DAILY_TRY)
    of_daily_history_store (self->history, self->journal, self->day, of_play_get_game (play));
  g_signal_emit (self, keep_signal, 0, play, FALSE);
  of_journal_commit (self->journal);
}

static void
of_daily_guest_changed (OfActivity *activity)
{
  OfDaily *self = OF_DAILY (activity);
  OfGame *game = of_play_get_game (self->play);
  const OfNode *node = of_play_get_node (self->play);

  self->just_finished = self->mode == OF_DAILY_TRY || node != self->end;
  write_headline (self);
  if (self->mode == OF_DAILY_TRY)
    {
      of_daily_history_store (self->history, self->journal, self->day, game);
      if (of_play_get_state (self->play) == OF_PLAY_OVER)
        {
          self->mode = OF_DAILY_RESULT;
          self->end = of_game_get_end (game);
          of_play_relax (self->play);
          on_scores_changed (self);
        }
    }
  else if (of_game_get_end (game) != self->end)
    {
      self->mode = OF_DAILY_PRACTICE;
      of_game_set_detail (game, OF_DETAIL_BLACK, NULL);
    }
}

/* The day's game as far as `moves`, which may be NULL. */
static OfGame *
replay (OfDay day, const char *moves)
{
  g_autoptr (OfGame) game = of_daily_game_new (day);

  if (moves != NULL && of_saved_moves_read (game, moves))
    return g_steal_pointer (&game);
  return of_daily_game_new (day);
}

static void
take_up (OfDaily *self, OfDailyMode mode, const char *moves)
{
  g_autoptr (OfGame) game = replay (self->day, moves);
  g_autoptr (OfPlay) earlier = self->play; /* outlives the views' last look at it */
  OfPlaySetup setup = { .daily = self->day,
                        .daily_reply = of_daily_reply,
                        .strict = mode == OF_DAILY_TRY };

  if (earlier != NULL)
    g_signal_handlers_disconnect_by_data (earlier, self);
  if (mode == OF_DAILY_RIVAL)
    of_game_set_detail (game, OF_DETAIL_BLACK, self->rival_name);
  if (mode == OF_DAILY_RESULT && !of_game_is_counted (game))
    of_game_set_stated_result (game, of_result_of_forfeit (OF_BLACK, OF_ENDING_RESIGNATION));
  self->mode = mode;
  self->just_finished = FALSE;
  self->end = of_game_get_end (game);
  self->play = of_play_new (self->worker, &setup, game, of_game_get_end (game));
  write_headline (self);
  of_follow (self, self->play, "finished", on_finished);
  of_activity_set_guest (OF_ACTIVITY (self), self->play);
  of_activity_changed (OF_ACTIVITY (self));
  of_activity_say (OF_ACTIVITY (self), OF_MESSAGE_EVENT, of_daily_introduce (self));
}

gboolean
of_daily_can_show_day (OfDaily *self, OfDay day)
{
  /* A try can lie ahead after a journey to the west. */
  return g_date_valid_julian (day) &&
         (day <= self->today || of_daily_history_find (self->history, day) != NULL);
}

void
of_daily_show_day (OfDaily *self, OfDay day)
{
  g_return_if_fail (of_daily_can_show_day (self, day));

  const OfDailyTry *try = of_daily_history_find (self->history, day);

  if (day != self->day)
    {
      self->day = day;
      g_clear_object (&self->table);
      self->table = of_daily_table_new (self->worker, self->journal, day);
      of_daily_table_set_active (self->table, self->active);
      of_follow (self, self->table, "notify::rivals", on_scores_changed);
    }
  if (try != NULL)
    take_up (self, try->score == OF_DAILY_UNFINISHED ? OF_DAILY_TRY : OF_DAILY_RESULT, try->moves);
  else
    take_up (self, day == self->today ? OF_DAILY_TRY : OF_DAILY_PRACTICE, NULL);
  on_scores_changed (self);
}

void
of_daily_practice (OfDaily *self)
{
  g_return_if_fail (OF_IS_DAILY (self));

  if (of_daily_is_settled (self))
    take_up (self, OF_DAILY_PRACTICE, NULL);
  else
    of_activity_say (OF_ACTIVITY (self), OF_MESSAGE_NOTICE,
                     g_strdup (_ ("You can practice once your first try is over.")));
}

void
of_daily_show_rival (OfDaily *self, const OfRival *rival)
{
  g_return_if_fail (OF_IS_DAILY (self));

  if (!of_daily_is_settled (self))
    {
      of_activity_say (OF_ACTIVITY (self), OF_MESSAGE_NOTICE,
                       g_strdup (_ ("Others’ moves are hidden until your try is over.")));
      return;
    }
  g_free (self->rival_name);
  self->rival_name = g_strdup (rival->name);
  take_up (self, OF_DAILY_RIVAL, rival->moves);
}

OfGame *
of_daily_dup_try (OfDaily *self)
{
  const OfDailyTry *try = of_daily_history_find (self->history, self->day);
  g_autoptr (OfGame) game =
      try != NULL && try->score != OF_DAILY_UNFINISHED ? replay (self->day, try->moves) : NULL;

  return game != NULL && of_game_is_counted (game) ? g_steal_pointer (&game) : NULL;
}

char *
of_daily_write_share_text (OfDaily *self)
{
  g_autoptr (OfGame) game = of_daily_dup_try (self);

  if (game == NULL)
    return NULL;

  int score = of_daily_get_score (self);
  g_autofree char *date = of_day_to_text (self->day);
  g_autofree char *code = of_daily_code_write (self->day, game);
  /* Translators: a date, a score, and a code. */
  return g_strdup_printf (ngettext ("Outflank Daily Opening %s: %d disc\n%s",
                                    "Outflank Daily Opening %s: %d discs\n%s", score),
                          date, score, code);
}

char *
of_daily_add_friend (OfDaily *self, const char *text, const char *name, GError **error)
{
  g_return_val_if_fail (OF_IS_DAILY (self), NULL);

  OfDay day;
  g_autoptr (OfGame) game = of_daily_code_read (text, &day, error);
  if (game == NULL)
    return NULL;

  g_autofree char *typed =
      g_strstrip (g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), OF_MAX_FRIEND_NAME)));
  g_autofree char *date = of_day_title (day);
  const char *friend = *typed != '\0' ? typed : _ ("A friend");
  int score = of_daily_game_score (game);

  of_daily_table_add_friend (self->table, day, typed, game);
  /* Translators: a name, a score, and a date. */
  return g_strdup_printf (
      ngettext ("Verified: %s scored %d disc on %s.", "Verified: %s scored %d discs on %s.", score),
      friend, score, date);
}

void
of_daily_set_today (OfDaily *self, OfDay today)
{
  g_return_if_fail (OF_IS_DAILY (self));

  if (today == self->today)
    return;
  self->today = today;
  if (self->play != NULL)
    of_daily_show_day (self, of_daily_history_day_to_play (self->history, today));
}

void
of_daily_set_active (OfDaily *self, gboolean active)
{
  g_return_if_fail (OF_IS_DAILY (self));

  self->active = active;
  if (self->table != NULL)
    of_daily_table_set_active (self->table, active);
}

OfDay
of_daily_get_today (OfDaily *self)
{
  return self->today;
}

OfDay
of_daily_get_day (OfDaily *self)
{
  return self->day;
}

OfPlay *
of_daily_get_play (OfDaily *self)
{
  return self->play;
}

OfDailyMode
of_daily_get_mode (OfDaily *self)
{
  return self->mode;
}

OfDailyHistory *
of_daily_get_history (OfDaily *self)
{
  return self->history;
}

OfDailyTable *
of_daily_get_table (OfDaily *self)
{
  return self->table;
}

/* The transaction fills a history of its own, which may outlast the object. */
static void
read_history (OfSql *sql, gpointer slot)
{
  of_daily_history_read (sql, *(OfDailyHistory **) slot);
}

static void
free_slot (gpointer slot)
{
  g_clear_pointer ((OfDailyHistory **) slot, of_daily_history_free);
  g_free (slot);
}

/* After a failure, which the window reports, there is still a game to play. */
static void
on_history_read (gpointer slot, const GError *error, gpointer user_data)
{
  OfDaily *self = user_data;

  g_clear_pointer (&self->history, of_daily_history_free);
  self->history = g_steal_pointer ((OfDailyHistory **) slot);
  self->day = 0; /* so that its table is read too */
  of_daily_show_day (self, of_daily_history_day_to_play (self->history, self->today));
}

void
of_daily_reload (OfDaily *self)
{
  OfDailyHistory **slot = g_new (OfDailyHistory *, 1);

  *slot = of_daily_history_new ();
  of_database_run (of_journal_get_database (self->journal), OF_ACCESS_READ, read_history, slot,
                   free_slot, self->cancellable, on_history_read, self);
}

static void
of_daily_finalize (GObject *object)
{
  OfDaily *self = OF_DAILY (object);

  of_cancellable_drop (&self->cancellable);
  g_clear_object (&self->play);
  g_clear_object (&self->table);
  g_clear_pointer (&self->history, of_daily_history_free);
  g_free (self->rival_name);
  g_free (self->headline);
  g_object_unref (self->journal);
  g_object_unref (self->worker);
  G_OBJECT_CLASS (of_daily_parent_class)->finalize (object);
}

static void
of_daily_class_init (OfDailyClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = of_daily_finalize;
  OF_ACTIVITY_CLASS (klass)->describe = of_daily_describe;
  OF_ACTIVITY_CLASS (klass)->guest_changed = of_daily_guest_changed;
  OF_ACTIVITY_CLASS (klass)->remark = of_daily_remark;
  OF_ACTIVITY_CLASS (klass)->publish = of_daily_publish;
  of_class_add_properties (klass, G_TYPE_STRING, "caption", "summary", NULL);
  of_class_add_properties (klass, G_TYPE_BOOLEAN, "ready", "settled", "has-score", "can-resign",
                           NULL);
  of_class_add_properties (klass, G_TYPE_POINTER, "table", NULL);
  keep_signal = g_signal_new ("keep", OF_TYPE_DAILY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 2, OF_TYPE_PLAY, G_TYPE_BOOLEAN);
}

static void
of_daily_init (OfDaily *self)
{
  self->cancellable = g_cancellable_new ();
}

OfDaily *
of_daily_new (OfWorker *worker, OfJournal *journal, OfDay today)
{
  OfDaily *self = g_object_new (OF_TYPE_DAILY, NULL);

  self->worker = g_object_ref (worker);
  self->journal = g_object_ref (journal);
  self->today = today;
  of_daily_reload (self);
  return self;
}
