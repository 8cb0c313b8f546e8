#include "of-keeper.h"

#include "of-saved-game.h"
#include "of-study-phrases.h"

#define SECONDS_BEFORE_REVIEW 30

typedef struct
{
  OfGame *game;
  OfColor color;
  gboolean claimed;
} OwnGame;

struct _OfKeeper
{
  GObject parent_instance;

  OfLibrary *library;
  OfClaims *claims;
  OfTrainer *trainer;
  OfStudy *study;
  GArray *own_games; /* of OwnGame: those that have been opened for study */

  guint timer;
  GCancellable *cancellable;
  OfReviewTask *task;
  OfGameId wanted;
  OfGame *reviewed;  /* by the task */
  OfColor you;       /* in that game */
  gboolean claimed;  /* whether that game is */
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
  self->claimed = record->kind == OF_RECORD_CLAIMED;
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
  if (!load_latest_untried (keeper, overview->unreviewed_dailies) &&
      !load_latest_untried (keeper, overview->unreviewed))
    load_latest_untried (keeper, overview->unreviewed_claims);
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

  of_trainer_collect (self->trainer, game, self->you, self->claimed,
                      of_review_task_get_review (self->task));
  of_library_save_review (self->library, game, of_review_task_get_review (self->task));
  of_keeper_catch_up (self);
}

/* The game is tried again at the next catching up. */
static void
on_review_failed (OfKeeper *self)
{
  g_clear_pointer (&self->reviewed, of_game_unref);
  g_hash_table_remove (self->tried, &self->wanted);
}

static void
on_timer (gpointer keeper)
{
  OF_KEEPER (keeper)->timer = 0;
  of_keeper_catch_up (keeper);
}

static void
keep (OfKeeper *self, OfPlay *play, gboolean counts)
{
  const OfPlaySetup *setup = of_play_get_setup (play);
  OfPlayers players = of_play_get_players (play);
  g_autoptr (OfGame) game = of_game_copy (of_play_get_game (play));
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%F");
  g_autofree char *resume = of_play_is_under_way (play) ? of_saved_game_write (play) : NULL;
  OfRecord record = { game,
                      .resume = resume,
                      .has_you = players.is_you[OF_BLACK] || players.is_you[OF_WHITE],
                      .you = setup->you,
                      .seed = setup->seed,
                      .level = setup->level != NULL ? of_level_name (setup->level) : NULL,
                      .counts = counts,
                      .kind = setup->daily != 0      ? OF_RECORD_DAILY
                              : setup->level != NULL ? OF_RECORD_LEVEL
                                                     : OF_RECORD_TWO_PLAYERS };

  of_game_set_detail (game, OF_DETAIL_DATE, date);
  of_library_save (self->library, &record);
  if (counts && setup->level != NULL)
    of_trainer_note_game (self->trainer, setup->level);
  if (record.has_you && counts && self->timer == 0)
    self->timer = g_timeout_add_once (SECONDS_BEFORE_REVIEW * 1000, on_timer, self);
}

void
of_record_continue (const OfRecord *record, OfPlaySession *session)
{
  OfPlaySetup setup = { record->level != NULL ? of_level_find (record->level) : NULL, record->you,
                        record->seed };

  of_play_session_continue (session, record->resume, record->game, setup);
}

void
of_keeper_follow_games (OfKeeper *self, gpointer source)
{
  g_signal_connect_object (source, "keep", G_CALLBACK (keep), self, G_CONNECT_SWAPPED);
}

static void
clear_own_game (gpointer own)
{
  of_game_unref (((OwnGame *) own)->game);
}

static void
collect_mistakes (OfKeeper *self)
{
  for (guint i = 0; i < self->own_games->len; i++)
    {
      const OwnGame *own = &g_array_index (self->own_games, OwnGame, i);

      of_trainer_collect (self->trainer, own->game, own->color, own->claimed,
                          of_study_get_review (self->study));
    }
}

static void
on_study_opened (OfKeeper *self)
{
  OfStudyState state = of_study_get_state (self->study);
  OfColor named;
  gboolean claimed = of_claims_find_side (self->claims, state.game, &named);

  if (!state.has_learner && !claimed)
    return;

  OwnGame own = { of_game_copy (state.game), state.has_learner ? state.learner : named, claimed };
  g_array_append_val (self->own_games, own);
  collect_mistakes (self);
}

static void
on_study_reviewed (OfKeeper *self)
{
  collect_mistakes (self);
  of_library_save_review (self->library, of_study_get_game (self->study),
                          of_study_get_review (self->study));
}

static void
on_marked (OfKeeper *self, const OfGame *game, int color)
{
  const OfNode *end = of_game_get_end (game);

  for (guint i = self->own_games->len; i-- > 0;)
    if (of_game_find_node (g_array_index (self->own_games, OwnGame, i).game, end) != NULL)
      g_array_remove_index (self->own_games, i);
  if (color < 0 || self->study == NULL)
    return;

  OwnGame own = { of_game_copy (game), color, TRUE };
  g_array_append_val (self->own_games, own);
  if (of_study_get_review (self->study) != NULL)
    on_study_reviewed (self);
}

/* The game under review may no longer be the player's. */
static void
on_claims_changed (OfKeeper *self)
{
  of_progress_reload (of_trainer_get_progress (self->trainer));
  if (self->reviewed != NULL && self->claimed)
    {
      of_review_task_cancel (self->task);
      on_review_failed (self);
    }
  of_keeper_catch_up (self);
}

typedef struct
{
  const char *line;
  OfColor you;
  char *name;
} Naming;

/* Neither the result nor the opening, which might give the answer away. */
static void
read_name (OfSql *sql, gpointer data)
{
  Naming *naming = data;
  g_autoptr (OfRows) rows =
      of_sql_query (sql,
                    "SELECT date, " OF_NAME_COLUMNS " FROM records WHERE line = ? AND you = ? AND "
                    "deleted IS NULL ORDER BY saved DESC",
                    "ti", naming->line, naming->you);

  if (!of_rows_next (rows))
    return;

  OfRecordNames names = of_record_read_names (rows, 1);
  OfPlayers players = { .names = { names.players[OF_BLACK], names.players[OF_WHITE] } };

  players.is_you[naming->you] = TRUE;

  g_autofree char *pairing = of_phrase_pairing (&players);
  const char *facts[] = { pairing, of_rows_text (rows, 0), names.event };
  naming->name = of_phrase_facts (facts, G_N_ELEMENTS (facts));
}

static char *
name_game (OfKeeper *self, const char *line, int you)
{
  Naming naming = { line, you };

  of_database_run_sync (of_library_get_database (self->library, -1), OF_ACCESS_READ, read_name,
                        &naming, NULL, NULL);
  return naming.name;
}

void
of_keeper_follow_study (OfKeeper *self, OfStudy *study)
{
  g_set_object (&self->study, study);
  g_signal_connect_object (study, "opened", G_CALLBACK (on_study_opened), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (of_study_get_review_task (study), "finished",
                           G_CALLBACK (on_study_reviewed), self, G_CONNECT_SWAPPED);
}

static void
of_keeper_finalize (GObject *object)
{
  OfKeeper *self = OF_KEEPER (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  of_cancellable_drop (&self->cancellable);
  g_clear_object (&self->task);
  g_clear_object (&self->claims);
  g_clear_object (&self->trainer);
  g_clear_object (&self->study);
  g_clear_object (&self->library);
  g_clear_pointer (&self->reviewed, of_game_unref);
  g_hash_table_unref (self->tried);
  g_array_unref (self->own_games);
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
  self->tried = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  self->own_games = g_array_new (FALSE, FALSE, sizeof (OwnGame));
  g_array_set_clear_func (self->own_games, clear_own_game);
}

OfKeeper *
of_keeper_new (OfReviewTask *task, OfLibrary *library, OfClaims *claims, OfTrainer *trainer)
{
  OfKeeper *self = g_object_new (OF_TYPE_KEEPER, NULL);

  self->library = g_object_ref (library);
  self->trainer = g_object_ref (trainer);
  self->claims = g_object_ref (claims);
  self->task = g_object_ref (task);
  of_follow (self, claims, "marked", on_marked);
  of_follow (self, claims, "notify::revision", on_claims_changed);
  of_follow (self, trainer, "name-game", name_game);
  of_follow (self, task, "failed", on_review_failed);
  g_signal_connect_object (self->task, "finished", G_CALLBACK (on_review_finished), self,
                           G_CONNECT_SWAPPED);
  return self;
}
