#include "of-ladder.h"

#include "of-cancellable.h"

#include <glib/gi18n.h>

enum
{
  RUN_TO_CLIMB = 3,
  PROP_GAMES = 1,
};

struct _OfLadder
{
  GObject parent_instance;

  OfJournal *journal;
  GCancellable *cancellable;
  OfLevelRecord *records; /* by level */
};

G_DEFINE_FINAL_TYPE (OfLadder, of_ladder, G_TYPE_OBJECT)

static GParamSpec *games_property;

static void
count (OfLevelRecord *record, int outcome)
{
  record->wins += outcome > 0;
  record->losses += outcome < 0;
  record->draws += outcome == 0;
  record->run = outcome > 0 ? record->run + 1 : 0;
}

static void
read_records (OfSql *sql, gpointer data)
{
  OfLevelRecord *records = data;
  g_autoptr (OfRows) rows =
      of_sql_query (sql, "SELECT level, outcome FROM ladder_results ORDER BY id", "");

  while (of_rows_next (rows))
    {
      const OfLevel *level = of_level_find (of_rows_text (rows, 0));

      if (level != NULL)
        count (&records[of_level_index (level)], (int) of_rows_int (rows, 1));
    }
}

static void
on_records_read (gpointer records, const GError *error, gpointer ladder)
{
  OfLadder *self = ladder;

  if (error == NULL)
    memcpy (self->records, records, of_level_count () * sizeof (OfLevelRecord));
  g_object_notify_by_pspec (G_OBJECT (self), games_property);
}

void
of_ladder_reload (OfLadder *self)
{
  of_database_run (of_journal_get_database (self->journal), OF_ACCESS_READ, read_records,
                   g_new0 (OfLevelRecord, of_level_count ()), g_free,
                   of_cancellable_renew (&self->cancellable), on_records_read, self);
}

static void
store_result (OfSql *sql, GVariant *value)
{
  const char *level;
  int outcome;
  gint64 identity;

  g_variant_get (value, "(&six)", &level, &outcome, &identity);
  of_sql_run (sql,
              "INSERT OR IGNORE INTO ladder_results (level, outcome, identity) VALUES (?, ?, ?)",
              "til", level, outcome, identity);
}

const OfEntryKind of_level_result_entry = { "level-result", "(six)", store_result };

static gboolean
is_rated (const OfPlaySetup *setup)
{
  return setup->level != NULL && setup->start != OF_START_POSITION &&
         setup->start != OF_START_HANDICAP && setup->start != OF_START_LISTED;
}

void
of_ladder_add (OfLadder *self, OfPlay *play)
{
  g_return_if_fail (OF_IS_LADDER (self));

  const OfPlaySetup *setup = of_play_get_setup (play);
  int outcome = of_play_get_outcome (play, setup->you);

  if (!is_rated (setup))
    return;
  count (&self->records[of_level_index (setup->level)], outcome);
  of_journal_add (
      self->journal, &of_level_result_entry, NULL,
      g_variant_new ("(six)", of_level_name (setup->level), outcome, of_identity_new ()));
  g_object_notify_by_pspec (G_OBJECT (self), games_property);
}

OfLevelRecord
of_ladder_get_record (OfLadder *self, const OfLevel *level)
{
  return self->records[of_level_index (level)];
}

const OfLevel *
of_ladder_suggest (OfLadder *self, OfPlay *play)
{
  const OfPlaySetup *setup = of_play_get_setup (play);

  if (!is_rated (setup) || of_play_get_state (play) != OF_PLAY_OVER ||
      of_play_get_outcome (play, setup->you) <= 0 ||
      of_ladder_get_record (self, setup->level).run < RUN_TO_CLIMB)
    return NULL;

  int next = of_level_index (setup->level) + 1;
  return next < of_level_count () ? of_level_nth (next) : NULL;
}

char *
of_ladder_describe_record (OfLadder *self, const OfLevel *level)
{
  OfLevelRecord record = of_ladder_get_record (self, level);

  if (record.wins + record.losses + record.draws == 0)
    return g_strdup (_ ("Not played yet"));
  if (record.draws == 0)
    return g_strdup_printf (_ ("Won %u · Lost %u"), record.wins, record.losses);
  return g_strdup_printf (_ ("Won %u · Lost %u · Drawn %u"), record.wins, record.losses,
                          record.draws);
}

static void
of_ladder_finalize (GObject *object)
{
  OfLadder *self = OF_LADDER (object);

  of_cancellable_drop (&self->cancellable);
  g_object_unref (self->journal);
  g_free (self->records);
  G_OBJECT_CLASS (of_ladder_parent_class)->finalize (object);
}

static void
of_ladder_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  const OfLevelRecord *records = OF_LADDER (object)->records;
  guint games = 0;

  for (int i = 0; i < of_level_count (); i++)
    games += records[i].wins + records[i].losses + records[i].draws;
  g_value_set_uint (value, games);
}

static void
of_ladder_class_init (OfLadderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = of_ladder_finalize;
  G_OBJECT_CLASS (klass)->get_property = of_ladder_get_property;
  games_property = g_param_spec_uint ("games", NULL, NULL, 0, G_MAXUINT, 0,
                                      G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_GAMES, games_property);
}

static void
of_ladder_init (OfLadder *self)
{
  self->records = g_new0 (OfLevelRecord, of_level_count ());
}

OfLadder *
of_ladder_new (OfJournal *journal)
{
  OfLadder *self = g_object_new (OF_TYPE_LADDER, NULL);

  self->journal = g_object_ref (journal);
  g_signal_connect_object (journal, "added::level-result", G_CALLBACK (of_ladder_reload), self,
                           G_CONNECT_SWAPPED);
  of_ladder_reload (self);
  return self;
}
