#include "of-claims.h"

#include "of-properties.h"
#include "of-write.h"

#define NAMES_KEY "my-names"

enum
{
  MAX_TWINS = 50, /* imported games with the same last position, among which a marked one may be */
};

struct _OfClaims
{
  GObject parent_instance;

  OfJournal *journal;
  OfLibrary *library;
  GSettings *settings;
  GCancellable *alive;
  int revision;
};

G_DEFINE_FINAL_TYPE (OfClaims, of_claims, G_TYPE_OBJECT)

static guint marked_signal;
static guint names_matched_signal;

static int
compare_words (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* The same for "Tamenori Hideshi" and "hideshi, TAMENORI". */
static char *
key_of_name (const char *name)
{
  g_autofree char *folded = of_text_fold (name);
  g_auto (GStrv) words = g_strsplit (folded, " ", -1);

  if (words[0] != NULL)
    qsort ((void *) words, g_strv_length (words), sizeof *words, compare_words);
  return g_strstrip (g_strjoinv (" ", words));
}

static GStrv
dup_keys (OfClaims *self)
{
  g_auto (GStrv) names = g_settings_get_strv (self->settings, NAMES_KEY);
  g_autoptr (GStrvBuilder) keys = g_strv_builder_new ();

  for (int i = 0; names[i] != NULL; i++)
    {
      g_autofree char *key = key_of_name (names[i]);

      if (*key != '\0')
        g_strv_builder_add (keys, key);
    }
  return g_strv_builder_end (keys);
}

static char *
key_of_player (const OfGame *game, OfColor color)
{
  return key_of_name (of_game_get_detail (game, OF_DETAIL_BLACK + color));
}

static gboolean
find_side (GStrv keys, const OfGame *game, OfColor *color)
{
  g_autofree char *black = key_of_player (game, OF_BLACK);
  g_autofree char *white = key_of_player (game, OF_WHITE);
  gboolean is_white = g_strv_contains ((const char *const *) keys, white);

  *color = is_white ? OF_WHITE : OF_BLACK;
  return is_white != g_strv_contains ((const char *const *) keys, black);
}

gboolean
of_claims_find_side (OfClaims *self, const OfGame *game, OfColor *color)
{
  g_auto (GStrv) keys = dup_keys (self);

  return find_side (keys, game, color);
}

/* Tells a game from others on any computer, by its moves and its players. */
static gint64
identify (const OfGame *game)
{
  g_autofree char *line = of_write_line (of_game_get_end (game));
  g_autofree char *black = key_of_player (game, OF_BLACK);
  g_autofree char *white = key_of_player (game, OF_WHITE);
  g_autofree char *all = g_strjoin ("\n", line, black, white, NULL);
  g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, all, -1);

  sum[15] = '\0';
  return g_ascii_strtoll (sum, NULL, 16);
}

static OfRecord
make_copy (const OfGame *game, OfColor color)
{
  return (OfRecord){ (OfGame *) game,         .has_you = TRUE, .you = color,
                     .seed = identify (game), .counts = TRUE,  .kind = OF_RECORD_CLAIMED };
}

/* In the database. */

static void
add_copy (OfSql *sql, const OfRecord *copy)
{
  of_record_save (sql, copy);
  /* It takes its place among the others by when it was played. */
  of_sql_run (sql,
              "UPDATE records SET saved = min(saved, ifnull(0 + strftime('%s', "
              "substr(date || '-01-01', 1, 10), '+12 hours'), saved)) WHERE seed = ?",
              "l", (gint64) copy->seed);
}

/* A mistake is stored with the review that it came from, which need not be the game's latest.
 * Returns how many games went. */
static int
drop_copy (OfSql *sql, gint64 seed)
{
  of_sql_run (sql,
              "DELETE FROM mistakes WHERE review_line(review) = "
              "(SELECT review_line(review) FROM records WHERE seed = ?)",
              "l", seed);
  return of_sql_run (sql, "DELETE FROM records WHERE seed = ?", "l", seed);
}

static void
store_claim (OfSql *sql, GVariant *value)
{
  g_autoptr (OfRecord) copy = of_record_unpack (value);

  if (copy == NULL)
    return;

  gint64 seed = (gint64) copy->seed;
  of_sql_run (sql,
              "INSERT INTO claims (seed, declined, decided) VALUES (?1, ?2, ?3) "
              "ON CONFLICT DO UPDATE SET name = NULL, declined = ?2, decided = ?3",
              "lil", seed, !copy->has_you, g_get_real_time ());
  if (copy->has_you &&
      of_sql_run (sql, "UPDATE records SET deleted = NULL WHERE seed = ? AND you = ?", "li", seed,
                  copy->you) > 0)
    return;
  drop_copy (sql, seed);
  if (copy->has_you)
    add_copy (sql, copy);
}

const OfEntryKind of_claim_entry = { "claim", "a{sv}", store_claim };

/* One search of the library: for the games with the player's names, or for a marked one. */
typedef struct
{
  GStrv keys;
  GPtrArray *imported; /* of OfRecord */
  GPtrArray *studies;
  OfGame *marked; /* or NULL */
  gboolean has_new_names;
  int changes;
  int added;
  int dropped;
} Search;

static void
clear_search (gpointer data)
{
  Search *search = data;

  g_strfreev (search->keys);
  g_ptr_array_unref (search->imported);
  g_ptr_array_unref (search->studies);
  g_clear_pointer (&search->marked, of_game_unref);
}

static void
release_search (gpointer search)
{
  g_atomic_rc_box_release_full (search, clear_search);
}

static void
load_matches (OfSql *sql, const OfQuery *query, guint limit, GPtrArray *records)
{
  g_autoptr (OfInquiry) inquiry = of_inquiry_new (query);

  if (query->shelves == OF_SHELF_IMPORTED)
    of_inquiry_search_imported (sql, inquiry);
  else
    of_inquiry_search_personal (sql, inquiry);

  g_autoptr (OfFindings) findings = of_inquiry_conclude (inquiry);
  for (guint i = MIN (findings->games->len, limit); i-- > 0;)
    {
      OfRecord *record = of_record_load (sql, g_array_index (findings->games, OfGameId, i));

      if (record != NULL)
        g_ptr_array_add (records, record);
    }
}

static void
load_named (OfSql *sql, GStrv keys, OfShelves shelf, GPtrArray *records)
{
  for (int i = 0; keys[i] != NULL; i++)
    load_matches (sql, &(OfQuery){ shelf, .player = keys[i] }, G_MAXUINT, records);
}

static void
read_imported (OfSql *sql, gpointer data)
{
  Search *search = data;

  load_named (sql, search->keys, OF_SHELF_IMPORTED, search->imported);
  if (search->marked != NULL)
    load_matches (sql,
                  &(OfQuery){ OF_SHELF_IMPORTED, .has_position = TRUE, .with_given = TRUE,
                              .position = of_game_get_end (search->marked)->position },
                  MAX_TWINS, search->imported);
}

static void
claim_by_name (OfSql *sql, Search *search, const OfGame *game)
{
  OfColor color;

  if (of_game_get_end (game)->parent == NULL || !find_side (search->keys, game, &color))
    return;

  OfRecord copy = make_copy (game, color);
  g_autofree char *key = key_of_player (game, color);

  if (of_sql_run (sql, "INSERT OR IGNORE INTO claims (seed, name) VALUES (?, ?)", "lt",
                  (gint64) copy.seed, key) == 0)
    return;
  add_copy (sql, &copy);
  search->changes++;
  search->added++;
}

/* Those whose name is no longer the player's, and those of studies that have changed or gone. */
static void
drop_outdated (OfSql *sql, Search *search)
{
  g_autoptr (GHashTable) studies = g_hash_table_new (g_int64_hash, g_int64_equal);
  g_autoptr (GArray) outdated = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autoptr (OfRows) rows =
      of_sql_query (sql, "SELECT seed, name, imported FROM claims WHERE name IS NOT NULL", "");

  for (guint i = 0; i < search->studies->len; i++)
    {
      OfRecord *study = search->studies->pdata[i];

      study->seed = identify (study->game);
      g_hash_table_add (studies, &study->seed);
    }
  while (of_rows_next (rows))
    {
      gint64 seed = of_rows_int (rows, 0);

      if (!g_strv_contains ((const char *const *) search->keys, of_rows_text (rows, 1)) ||
          (!of_rows_int (rows, 2) && !g_hash_table_contains (studies, &seed)))
        g_array_append_val (outdated, seed);
    }
  for (guint i = 0; i < outdated->len; i++)
    {
      search->dropped += drop_copy (sql, g_array_index (outdated, gint64, i));
      search->changes += of_sql_run (sql, "DELETE FROM claims WHERE seed = ?", "l",
                                     g_array_index (outdated, gint64, i));
    }
}

static void
write_claims (OfSql *sql, gpointer data)
{
  Search *search = data;

  load_named (sql, search->keys, OF_SHELF_STUDIES, search->studies);
  drop_outdated (sql, search);
  for (guint i = 0; i < search->imported->len; i++)
    {
      const OfRecord *record = search->imported->pdata[i];

      claim_by_name (sql, search, record->game);
      search->changes +=
          of_sql_run (sql, "UPDATE claims SET imported = 1 WHERE seed = ? AND NOT imported", "l",
                      identify (record->game));
    }
  for (guint i = 0; i < search->studies->len; i++)
    {
      const OfRecord *study = search->studies->pdata[i];

      if (of_game_get_result (study->game).outcome != OF_OUTCOME_UNKNOWN)
        claim_by_name (sql, search, study->game);
    }
}

/* On the main thread. */

static void
announce_change (OfClaims *self)
{
  of_library_note_change (self->library);
  of_publish_number (self, "revision", ++self->revision);
}

static void
on_written (gpointer data, const GError *error, gpointer claims)
{
  const Search *search = data;

  if (error != NULL || search->changes == 0)
    return;
  announce_change (claims);
  if (search->has_new_names)
    g_signal_emit (claims, names_matched_signal, 0, search->added, search->dropped);
}

static void
on_imported_read (gpointer search, const GError *error, gpointer claims)
{
  OfClaims *self = claims;

  of_database_run (of_journal_get_database (self->journal), OF_ACCESS_WRITE, write_claims,
                   g_atomic_rc_box_acquire (search), release_search, self->alive, on_written, self);
}

static void
start_search (OfClaims *self, const OfGame *marked, gboolean has_new_names)
{
  Search search = { dup_keys (self),
                    g_ptr_array_new_with_free_func ((GDestroyNotify) of_record_free),
                    g_ptr_array_new_with_free_func ((GDestroyNotify) of_record_free),
                    marked != NULL ? of_game_copy (marked) : NULL, has_new_names };

  of_database_run (of_library_get_database (self->library, 1), OF_ACCESS_READ, read_imported,
                   g_atomic_rc_box_dup (sizeof search, &search), release_search, self->alive,
                   on_imported_read, self);
}

static void
on_names_changed (OfClaims *self)
{
  start_search (self, NULL, TRUE);
}

void
of_claims_gather (OfClaims *self)
{
  g_auto (GStrv) keys = dup_keys (self);

  if (keys[0] != NULL)
    start_search (self, NULL, FALSE);
}

void
of_claims_mark (OfClaims *self, const OfGame *game, OfColor color)
{
  OfRecord copy = make_copy (game, color);

  of_journal_add (self->journal, &of_claim_entry, NULL, of_record_pack (&copy));
  announce_change (self);
  g_signal_emit (self, marked_signal, 0, game, color);
  start_search (self, game, FALSE);
}

void
of_claims_take_back (OfClaims *self, const OfGame *game)
{
  OfRecord copy = make_copy (game, OF_BLACK);

  copy.has_you = FALSE;
  of_journal_add (self->journal, &of_claim_entry, NULL, of_record_pack (&copy));
  announce_change (self);
  g_signal_emit (self, marked_signal, 0, game, -1);
}

void
of_claims_add_name (OfClaims *self, const char *name)
{
  g_auto (GStrv) keys = dup_keys (self);
  g_auto (GStrv) names = g_settings_get_strv (self->settings, NAMES_KEY);
  g_autofree char *key = key_of_name (name);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  if (*key == '\0' || g_strv_contains ((const char *const *) keys, key))
    return;
  g_strv_builder_addv (builder, (const char **) names);
  g_strv_builder_add (builder, name);

  g_auto (GStrv) more = g_strv_builder_end (builder);
  g_settings_set_strv (self->settings, NAMES_KEY, (const char *const *) more);
}

static void
of_claims_finalize (GObject *object)
{
  OfClaims *self = OF_CLAIMS (object);

  of_cancellable_drop (&self->alive);
  g_object_unref (self->journal);
  g_object_unref (self->library);
  g_object_unref (self->settings);
  G_OBJECT_CLASS (of_claims_parent_class)->finalize (object);
}

static void
of_claims_class_init (OfClaimsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = of_claims_finalize;
  marked_signal = g_signal_new ("marked", OF_TYPE_CLAIMS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_INT);
  names_matched_signal = g_signal_new ("names-matched", OF_TYPE_CLAIMS, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
  of_class_add_properties (klass, G_TYPE_INT, "revision", NULL);
}

static void
of_claims_init (OfClaims *self)
{
  self->alive = g_cancellable_new ();
}

OfClaims *
of_claims_new (OfJournal *journal, OfLibrary *library, GSettings *settings)
{
  OfClaims *self = g_object_new (OF_TYPE_CLAIMS, NULL);

  self->journal = g_object_ref (journal);
  self->library = g_object_ref (library);
  self->settings = g_object_ref (settings);
  of_follow (self, settings, "changed::" NAMES_KEY, on_names_changed);
  g_strfreev (dup_keys (self)); /* GSettings tells only of keys that have been read */
  of_follow (self, library, "imported", of_claims_gather);
  of_follow (self, journal, "added::record", of_claims_gather);
  of_follow (self, journal, "added::study-move", of_claims_gather);
  return self;
}
