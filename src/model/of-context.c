#include "of-context.h"

#include "of-backup.h"
#include "of-keeper.h"
#include "of-value-store.h"

#include <glib/gi18n.h>

struct _OfContext
{
  GObject parent_instance;

  OfWorker *worker;
  OfJournal *journal;
  OfSettingsStore *settings;
  OfLibrary *library;
  OfUserBook *book;
  OfValueStore *value_store;
  OfClaims *claims;
  OfPlaySession *session;
  OfTrainer *trainer;
  OfRepertoire *repertoire;
  OfKeeper *keeper; /* NULL once it is closed */
  gboolean has_gathered;
  OfDaily *daily;
  OfDossier *dossier;
  OfPlay *unguided;   /* a saved game against a player, */
  OfDossier *subject; /* whose games are being read for it */
  OfSheetStore *sheet_store;
  OfStudy *study;
  OfStudyStore *study_store;
  GError *study_error;
};

G_DEFINE_FINAL_TYPE (OfContext, of_context, G_TYPE_OBJECT)

static guint failed_signal;

static const OfEntryKind *const entry_kinds[] = {
  &of_claim_entry,       &of_daily_rival_entry,   &of_daily_try_entry,
  &of_lesson_entry,      &of_level_result_entry,  &of_mistake_schedule_entry,
  &of_new_mistake_entry, &of_puzzle_record_entry, &of_record_entry,
  &of_settings_entry,    &of_solved_theme_entry,  &of_start_list_entry,
  &of_study_move_entry,  &of_study_part_entry,    &of_repertoire_move_entry,
  &of_drilled_entry,     &of_score_sheet_entry,   NULL,
};

static void
on_failed (OfContext *self, const char *message)
{
  g_signal_emit (self, failed_signal, 0, message);
}

static void
pass_on_failures (OfContext *self, gpointer source)
{
  g_signal_connect_object (source, "failed", G_CALLBACK (on_failed), self, G_CONNECT_SWAPPED);
}

GSettings *
of_context_get_settings (OfContext *self)
{
  return of_settings_store_get_settings (self->settings);
}

OfSettingsStore *
of_context_get_settings_store (OfContext *self)
{
  return self->settings;
}

OfWorker *
of_context_get_worker (OfContext *self)
{
  return self->worker;
}

OfJournal *
of_context_get_journal (OfContext *self)
{
  return self->journal;
}

OfLibrary *
of_context_get_library (OfContext *self)
{
  return self->library;
}

OfUserBook *
of_context_get_book (OfContext *self)
{
  return self->book;
}

OfClaims *
of_context_get_claims (OfContext *self)
{
  return self->claims;
}

OfPlaySession *
of_context_get_session (OfContext *self)
{
  return self->session;
}

OfTrainer *
of_context_get_trainer (OfContext *self)
{
  return self->trainer;
}

OfRepertoire *
of_context_get_repertoire (OfContext *self)
{
  return self->repertoire;
}

OfDaily *
of_context_get_daily (OfContext *self)
{
  if (self->daily == NULL)
    {
      self->daily = of_daily_new (self->worker, self->journal, of_day_today ());
      of_keeper_follow_games (self->keeper, self->daily);
    }
  return self->daily;
}

OfSheetEntry *
of_context_get_sheet (OfContext *self)
{
  if (self->sheet_store == NULL)
    self->sheet_store = of_sheet_store_new (self->worker, self->journal);
  return of_sheet_store_get_entry (self->sheet_store);
}

OfStudy *
of_context_get_study (OfContext *self)
{
  if (self->study == NULL)
    {
      self->study = of_study_new (self->worker);
      self->study_store = of_study_store_new (self->study, self->journal, self->library);
      pass_on_failures (self, self->study_store);
      of_keeper_follow_study (self->keeper, self->study);
      of_study_store_resume (self->study_store,
                             self->study_error == NULL ? &self->study_error : NULL);
    }
  return self->study;
}

OfStudyStore *
of_context_get_study_store (OfContext *self)
{
  of_context_get_study (self);
  return self->study_store;
}

void
of_context_reload (OfContext *self)
{
  of_ladder_reload (of_play_session_get_ladder (self->session));
  of_start_lists_reload (of_play_session_get_start_lists (self->session));
  of_progress_reload (of_trainer_get_progress (self->trainer));
  of_repertoire_reload (self->repertoire);
  if (self->daily != NULL)
    of_daily_reload (self->daily);
  if (self->sheet_store != NULL)
    of_sheet_store_resume (self->sheet_store);
  if (self->study_store != NULL)
    of_study_store_resume (self->study_store, NULL);
  of_library_note_change (self->library);
  of_user_book_reload (self->book);
}

OfDossier *
of_context_get_dossier (OfContext *self)
{
  if (self->dossier == NULL)
    self->dossier = of_dossier_new (self->library, self->worker);
  return self->dossier;
}

void
of_context_play_against_dossier (OfContext *self, const OfLevel *level)
{
  OfHabits *habits = of_dossier_get_habits (of_context_get_dossier (self));
  OfPlaySetup setup = { level, of_color_other (of_dossier_get_color (self->dossier)),
                        (guint64) of_identity_new (), .counted = TRUE };

  g_return_if_fail (habits != NULL);

  g_autoptr (OfGame) game = of_game_new (of_position_start ());
  g_autoptr (OfPlay) play = of_play_new (self->worker, &setup, game, of_game_get_root (game));

  of_play_set_subject (play, of_habits_get_name (habits), of_habits_get_first_year (habits));
  of_play_set_guide (play, (OfGuideFunc) of_habits_choose, habits);
  of_play_session_start (self->session, play);
}

static void
on_subject_read (OfContext *self)
{
  OfHabits *habits = of_dossier_get_habits (self->subject);
  g_autoptr (OfPlay) play = habits != NULL ? g_steal_pointer (&self->unguided) : NULL;

  if (play == NULL || play != of_play_session_get_play (self->session))
    return;
  of_play_set_guide (play, (OfGuideFunc) of_habits_choose, habits);
  if (of_habits_get_results (habits, of_color_other (of_play_get_setup (play)->you)).games > 0 ||
      of_play_get_state (play) == OF_PLAY_OVER)
    return;

  g_autofree char *message = g_strdup_printf (
      /* Translators: a player, and a level. */
      _ ("The games of %s were not found, so %s plays on."), of_habits_get_name (habits),
      of_level_title (of_play_get_setup (play)->level));
  on_failed (self, message);
}

/* However the game was taken up: at a launch, from the library or from a backup. */
static void
find_guide (OfContext *self)
{
  OfPlay *play = of_play_session_get_play (self->session);

  if (play == NULL || !of_play_awaits_guide (play) || !g_set_object (&self->unguided, play))
    return;
  if (self->subject == NULL)
    {
      self->subject = of_dossier_new (self->library, self->worker);
      of_follow (self, self->subject, "notify::habits", on_subject_read);
    }

  OfSubject subject = of_play_get_subject (play);
  of_dossier_open (self->subject, subject.name, subject.first_year);
}

const GError *
of_context_get_study_error (OfContext *self)
{
  return self->study_error;
}

void
of_context_catch_up (OfContext *self)
{
  if (self->keeper == NULL)
    return;
  if (!self->has_gathered) /* the command line may have imported games since the last launch */
    of_claims_gather (self->claims);
  self->has_gathered = TRUE;
  of_keeper_catch_up (self->keeper);
}

gboolean
of_context_secure (OfContext *self)
{
  if (!of_journal_is_safe (self->journal))
    of_settings_store_flush (self->settings);
  return of_journal_secure (self->journal, NULL);
}

void
of_context_close (OfContext *self)
{
  g_return_if_fail (OF_IS_CONTEXT (self));

  if (self->keeper == NULL)
    return;
  of_play_session_close (self->session);
  g_clear_object (&self->subject);
  g_clear_object (&self->unguided);
  g_clear_object (&self->sheet_store);
  g_clear_object (&self->study_store);
  g_clear_object (&self->keeper);
  g_clear_object (&self->claims);
  g_clear_object (&self->value_store);
  of_user_book_close (self->book);
  of_library_close (self->library);
  of_settings_store_close (self->settings);
  of_journal_close (self->journal);
}

static void
of_context_finalize (GObject *object)
{
  OfContext *self = OF_CONTEXT (object);

  g_clear_error (&self->study_error);
  g_clear_object (&self->study);
  g_clear_object (&self->daily);
  g_clear_object (&self->dossier);
  g_object_unref (self->repertoire);
  g_object_unref (self->trainer);
  g_object_unref (self->session);
  g_object_unref (self->book);
  g_object_unref (self->library);
  g_object_unref (self->settings);
  g_object_unref (self->journal);
  g_object_unref (self->worker);
  G_OBJECT_CLASS (of_context_parent_class)->finalize (object);
}

static void
of_context_dispose (GObject *object)
{
  of_context_close (OF_CONTEXT (object));
  G_OBJECT_CLASS (of_context_parent_class)->dispose (object);
}

static void
of_context_class_init (OfContextClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = of_context_dispose;
  G_OBJECT_CLASS (klass)->finalize = of_context_finalize;
  failed_signal = g_signal_new ("failed", OF_TYPE_CONTEXT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
of_context_init (OfContext *self)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "outflank", NULL);

  self->worker = of_worker_new ();
  self->journal = of_journal_new (folder, entry_kinds);
  self->settings = of_settings_store_new (self->journal);

  GSettings *settings = of_context_get_settings (self);
  g_autoptr (OfReviewTask) reviews = of_review_task_new (self->worker);

  of_play_recover (self->worker, self->journal, settings);
  of_daily_history_recover (self->journal);
  self->library = of_library_new (self->journal);
  self->book = of_user_book_new (folder, self->worker, self->library);
  self->value_store = of_value_store_new (of_worker_get_values (self->worker), self->book);
  of_study_recover (self->journal, self->library, &self->study_error);
  /* Whatever could not be taken up is still in its file. */
  if (!of_journal_is_safe (self->journal))
    of_journal_make_incidental (self->journal, NULL);
  self->session = of_play_session_new (self->worker, self->journal, settings);
  self->trainer = of_trainer_new (self->worker, self->journal, settings);
  self->repertoire = of_repertoire_new (self->journal);
  self->claims = of_claims_new (self->journal, self->library, settings);
  self->keeper = of_keeper_new (reviews, self->library, self->claims, self->trainer);
  of_keeper_follow_games (self->keeper, self->session);
  of_follow (self, self->session, "notify::scene", find_guide);
  pass_on_failures (self, reviews);
  pass_on_failures (self, self->library);
  pass_on_failures (self, self->book);
  pass_on_failures (self, self->value_store);
  pass_on_failures (self, of_journal_get_database (self->journal));
  of_backup_follow_restores (self);
}

OfContext *
of_context_new (void)
{
  return g_object_new (OF_TYPE_CONTEXT, NULL);
}
