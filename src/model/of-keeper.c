#include "of-keeper.h"

#include "of-review-task.h"
#include "of-trainer.h"
#include "of-write.h"

#include <glib/gi18n.h>

#define SECONDS_BEFORE_REVIEW 30

struct _OfKeeper
{
  GObject parent_instance;

  OfLibrary *library;
  OfPlay *play;
  gboolean counts; /* the game has not had an end yet */
  char *kept_line; /* of the end that it has now, if it has one */

  guint timer;
  GCancellable *cancellable;
  OfReviewTask *task;
  OfGameId wanted;
  OfGame *reviewed;  /* by the task */
  OfColor you;       /* in that game */
  GHashTable *tried; /* of OfGameId, so that a review that cannot be saved is not made for ever */
};

G_DEFINE_FINAL_TYPE (OfKeeper, of_keeper, G_TYPE_OBJECT)

static void
on_loaded (const OfRecord *record, gpointer keeper)
{
  OfKeeper *self = keeper;

  g_hash_table_add (self->tried, g_memdup2 (&self->wanted, sizeof self->wanted));
  self->reviewed = of_game_ref (record->game);
  self->you = record->you;
  of_review_task_start (self->task, of_game_get_end (record->game),
                        of_game_get_scoring (record->game));
}

static gboolean
load_latest_untried (OfKeeper *self, const GArray *games)
{
  for (guint i = games->len; i-- > 0;)
    {
      OfGameId id = g_array_index (games, OfGameId, i);

      if (!g_hash_table_contains (self->tried, &id))
        {
          self->wanted = id;
          of_library_load (self->library, id, self->cancellable, on_loaded, self);
          return TRUE;
        }
    }
  return FALSE;
}

static void
on_surveyed (const OfOverview *overview, const GError *error, gpointer keeper)
{
  if (!load_latest_untried (keeper, overview->unreviewed_dailies))
    load_latest_untried (keeper, overview->unreviewed);
}

void
of_keeper_catch_up (OfKeeper *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->reviewed == NULL)
    of_library_survey (self->library, of_cancellable_renew (&self->cancellable), on_surveyed, self);
}

static void
on_review_finished (OfKeeper *self)
{
  g_autoptr (OfGame) game = g_steal_pointer (&self->reviewed);
  g_autoptr (OfTrainer) trainer = of_trainer_dup_default ();

  of_trainer_collect (trainer, game, self->you, of_review_task_get_review (self->task));
  of_library_save_review (self->library, game, of_review_task_get_review (self->task));
  of_keeper_catch_up (self);
}

static void
on_timer (gpointer keeper)
{
  OF_KEEPER (keeper)->timer = 0;
  of_keeper_catch_up (keeper);
}

/* Returns whether the player had one side. */
static gboolean
save (OfLibrary *library, OfPlay *play, gboolean counts)
{
  const OfPlaySetup *setup = of_play_get_setup (play);
  OfPlayers players = of_play_get_players (play);
  g_autoptr (OfGame) game = of_game_copy (of_play_get_game (play));
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%F");
  OfRecord record = { game,
                      .has_you = players.is_you[OF_BLACK] || players.is_you[OF_WHITE],
                      .you = setup->you,
                      .seed = setup->seed,
                      .level = setup->level != NULL ? of_level_name (setup->level) : NULL,
                      .counts = counts };

  of_game_set_detail (game, OF_DETAIL_DATE, date);
  if (setup->daily != 0)
    of_game_set_detail (game, OF_DETAIL_EVENT, _ ("Daily Opening"));
  for (OfColor color = OF_BLACK; color <= OF_WHITE; color++)
    of_game_set_detail (game, OF_DETAIL_BLACK + color, players.names[color]);
  of_library_save (library, &record, NULL, NULL, NULL);
  return record.has_you;
}

void
of_keeper_keep (OfPlay *play)
{
  g_autoptr (OfLibrary) library = of_library_dup_default ();

  save (library, play, FALSE);
}

static void
keep (OfKeeper *self, gboolean counts)
{
  if (save (self->library, self->play, counts) && counts && self->timer == 0)
    self->timer = g_timeout_add_once (SECONDS_BEFORE_REVIEW * 1000, on_timer, self);
}

static void
on_session_changed (OfKeeper *self, OfPlaySession *session)
{
  OfPlay *play = of_play_session_get_play (session);
  const OfGame *game = of_play_get_game (play);
  gboolean ended =
      of_play_get_places (play) == 0 && of_game_get_result (game).outcome != OF_OUTCOME_UNKNOWN;
  g_autofree char *line = ended ? of_write_line (of_game_get_end (game)) : NULL;

  /* A game that is over when it is resumed was kept when it ended, and may have been deleted. */
  if (play != self->play)
    {
      if (self->play != NULL && of_play_is_under_way (self->play))
        keep (self, FALSE);
      g_set_object (&self->play, play);
    }
  else if (ended && g_strcmp0 (line, self->kept_line) != 0)
    keep (self, self->counts);

  self->counts = !ended && !of_play_get_setup (play)->counted;
  g_free (self->kept_line);
  self->kept_line = g_steal_pointer (&line);
}

void
of_keeper_watch (OfPlaySession *session)
{
  g_signal_connect_data (session, "changed", G_CALLBACK (on_session_changed),
                         of_keeper_dup_default (), (GClosureNotify) (GCallback) g_object_unref,
                         G_CONNECT_SWAPPED);
}

static void
of_keeper_finalize (GObject *object)
{
  OfKeeper *self = OF_KEEPER (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  of_cancellable_drop (&self->cancellable);
  g_clear_object (&self->task);
  g_clear_object (&self->play);
  g_clear_object (&self->library);
  g_clear_pointer (&self->reviewed, of_game_unref);
  g_hash_table_unref (self->tried);
  g_free (self->kept_line);
  G_OBJECT_CLASS (of_keeper_parent_class)->finalize (object);
}

static void
of_keeper_class_init (OfKeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = of_keeper_finalize;
}

static void
of_keeper_init (OfKeeper *self)
{
  self->library = of_library_dup_default ();
  self->tried = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  self->task = of_review_task_new ();
  g_signal_connect_object (self->task, "finished", G_CALLBACK (on_review_finished), self,
                           G_CONNECT_SWAPPED);
}

OfKeeper *
of_keeper_dup_default (void)
{
  static OfKeeper *shared;

  if (shared != NULL)
    return g_object_ref (shared);
  g_set_weak_pointer (&shared, g_object_new (OF_TYPE_KEEPER, NULL));
  return shared;
}
