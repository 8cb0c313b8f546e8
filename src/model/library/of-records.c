#include "of-records.h"

#include "of-game-keys.h"
#include "of-opening.h"
#include "of-phrases.h"
#include "of-position-index.h"
#include "of-read.h"
#include "of-write.h"

#include <glib/gi18n.h>

static const char *const kind_ids[] = {
  [OF_RECORD_TWO_PLAYERS] = "two-players",
  [OF_RECORD_LEVEL] = "level",
  [OF_RECORD_DAILY] = "daily",
  [OF_RECORD_STUDY] = "study",
  [OF_RECORD_SET_ASIDE] = "set-aside",
  [OF_RECORD_CLAIMED] = "claimed",
  [OF_RECORD_IMPORTED] = "imported",
};

static OfRecordKind
find_kind (const char *id)
{
  OfRecordKind kind = OF_RECORD_IMPORTED;

  while (kind > OF_RECORD_TWO_PLAYERS && g_strcmp0 (kind_ids[kind], id) != 0)
    kind--;
  return kind;
}

void
of_record_free (OfRecord *record)
{
  g_clear_pointer (&record->game, of_game_unref);
  g_clear_pointer (&record->review, of_review_unref);
  g_free (record->title);
  g_free (record->resume);
  g_free (record);
}

GVariant *
of_record_pack (const OfRecord *record)
{
  g_autofree char *sgf = of_write_game (record->game, OF_FORMAT_SGF);
  g_auto (GVariantDict) fields = G_VARIANT_DICT_INIT (NULL);

  g_variant_dict_insert (&fields, "sgf", "s", sgf);
  g_variant_dict_insert (&fields, "kind", "s", kind_ids[record->kind]);
  g_variant_dict_insert (&fields, "seed", "t", record->seed);
  g_variant_dict_insert (&fields, "counts", "b", record->counts);
  if (record->title != NULL)
    g_variant_dict_insert (&fields, "title", "s", record->title);
  if (record->resume != NULL)
    g_variant_dict_insert (&fields, "resume", "s", record->resume);
  if (record->level != NULL)
    g_variant_dict_insert (&fields, "level", "s", record->level);
  if (record->has_you)
    g_variant_dict_insert (&fields, "you", "i", record->you);
  if (record->review != NULL && of_review_is_complete (record->review))
    {
      g_autoptr (GBytes) review = of_review_to_bytes (record->review);

      g_variant_dict_insert_value (
          &fields, "review", g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, review, TRUE));
    }
  return g_variant_dict_end (&fields);
}

OfRecord *
of_record_unpack (GVariant *packed)
{
  const char *text = "";
  int you = OF_BLACK;

  g_variant_lookup (packed, "sgf", "&s", &text);

  OfGame *game = of_read_stored (text, NULL);
  g_autoptr (GVariant) review =
      g_variant_lookup_value (packed, "review", G_VARIANT_TYPE_BYTESTRING);
  g_autoptr (GBytes) bytes = review != NULL ? g_variant_get_data_as_bytes (review) : NULL;

  if (game == NULL)
    return NULL;

  OfRecord record = { game, bytes != NULL ? of_review_from_bytes (bytes, NULL) : NULL };

  if (g_variant_lookup (packed, "kind", "&s", &text))
    record.kind = find_kind (text);
  g_variant_lookup (packed, "seed", "t", &record.seed);
  g_variant_lookup (packed, "counts", "b", &record.counts);
  g_variant_lookup (packed, "title", "s", &record.title);
  g_variant_lookup (packed, "resume", "s", &record.resume);
  if (g_variant_lookup (packed, "level", "&s", &text))
    record.level = g_intern_string (text);
  record.has_you = g_variant_lookup (packed, "you", "i", &you);
  record.you = you == OF_WHITE ? OF_WHITE : OF_BLACK;
  return g_memdup2 (&record, sizeof record);
}

/* All that a search looks through but names and openings, which may change with the language. */
static char *
gather_words (const OfRecord *record)
{
  const char *date = of_game_get_detail (record->game, OF_DETAIL_DATE);
  g_autofree char *words = g_strjoin (" ", record->title != NULL ? record->title : "", date, NULL);

  return of_text_fold (words);
}

static void
drop_expired (OfSql *sql)
{
  of_sql_run (sql, "DELETE FROM records WHERE deleted < 0 + strftime('%s', 'now', '-1 day')", "");
}

void
of_record_save (OfSql *sql, const OfRecord *record)
{
  const OfGame *game = record->game;
  const OfNode *end = of_game_get_end (game);
  const OfOpening *opening = of_opening_for_node (end);
  OfResult result = of_game_get_result (game);
  g_autofree char *words = gather_words (record);
  g_autofree char *line = of_write_line (end);
  g_autofree char *text = of_write_game (game, OF_FORMAT_SGF);
  g_autoptr (GBytes) trail = of_trail_new (game);
  g_autoptr (GBytes) review = record->review != NULL ? of_review_to_bytes (record->review) : NULL;

  drop_expired (sql);
  /* An earlier state of a game that is here to its end is no other game. */
  if (record->resume != NULL &&
      of_sql_int (sql,
                  "SELECT 1 FROM records WHERE seed = ? AND outcome != ? AND deleted IS NULL AND "
                  "instr(line, ?) = 1",
                  "lit", (gint64) record->seed, OF_OUTCOME_UNKNOWN, line))
    return;
  if (!of_record_kind_is_study (record->kind))
    of_sql_run (sql, "DELETE FROM records WHERE seed = ? AND outcome = ? AND instr(?, line) = 1",
                "lit", (gint64) record->seed, OF_OUTCOME_UNKNOWN, line);
  of_sql_run (
      sql,
      "INSERT INTO records (kind, title, seed, saved, black, white, event, date, "
      "opening, length, outcome, margin, ending, level, you, counts, scoring, words, line, "
      "trail, record, review, given) VALUES (?, ?, ?, strftime('%s'), ?, ?, "
      "?, ?, ?, ?, ?, ?, ?, ?, nullif(?, -1), ?, ?, ?, ?, ?, ?, ?, ?) "
      "ON CONFLICT DO UPDATE SET deleted = NULL, saved = excluded.saved WHERE kind = 'set-aside'",
      "ttltttttiiiitiiittbtbi", kind_ids[record->kind], record->title, (gint64) record->seed,
      of_game_get_detail (game, OF_DETAIL_BLACK), of_game_get_detail (game, OF_DETAIL_WHITE),
      of_game_get_detail (game, OF_DETAIL_EVENT), of_game_get_detail (game, OF_DETAIL_DATE),
      opening != NULL ? opening->name : NULL,
      of_node_move_number (end->move == OF_PASS ? end->parent : end), result.outcome, result.margin,
      result.ending, record->level, record->has_you ? (int) record->you : -1, record->counts,
      of_game_get_scoring (game), words, line, trail, text, review, of_game_given_discs (game));
  if (record->resume != NULL)
    of_sql_run (sql, "UPDATE records SET resume = ? WHERE line = ? AND seed = ?", "ttl",
                record->resume, line, (gint64) record->seed);
}

gboolean
of_record_has_counted (OfSql *sql, guint64 seed)
{
  return of_sql_int (sql, "SELECT 1 FROM records WHERE seed = ? AND counts", "l", (gint64) seed) !=
         0;
}

void
of_record_set_deleted (OfSql *sql, OfGameId id, gboolean deleted)
{
  of_sql_run (sql, "UPDATE records SET deleted = iif(?, strftime('%s'), NULL) WHERE id = ?", "il",
              deleted, -id);
  drop_expired (sql);
}

void
of_record_move_study (OfSql *sql, guint64 identity, OfRecordKind kind, gboolean deleted)
{
  of_sql_run (sql,
              "UPDATE records SET kind = ?, deleted = iif(?, strftime('%s'), NULL) WHERE seed = ?",
              "til", kind_ids[kind], deleted, (gint64) identity);
}

int
of_record_save_review (OfSql *sql, const char *line, OfScoring scoring, GBytes *review)
{
  return of_sql_run (sql, "UPDATE records SET review = ? WHERE line = ? AND scoring = ?", "bti",
                     review, line, scoring);
}

enum
{
  COLUMN_KIND,
  COLUMN_LEVEL,
  COLUMN_YOU,
  COLUMN_BLACK,
  COLUMN_WHITE,
  COLUMN_EVENT,
  COLUMN_TITLE,
  COLUMN_SEED,
  COLUMN_DATE,
  COLUMN_OPENING,
  COLUMN_LENGTH,
  COLUMN_OUTCOME,
  COLUMN_MARGIN,
  COLUMN_ENDING,
  COLUMN_RECORD,
  COLUMN_REVIEW,
  COLUMN_RESUME,
  COLUMN_SAVED,
};

OfRecordNames
of_record_read_names (OfRows *rows, int first_column)
{
  OfRecordNames names = { find_kind (of_rows_text (rows, first_column + COLUMN_KIND)),
                          { of_rows_text (rows, first_column + COLUMN_BLACK),
                            of_rows_text (rows, first_column + COLUMN_WHITE) },
                          of_rows_text (rows, first_column + COLUMN_EVENT) };
  const char *level = of_rows_text (rows, first_column + COLUMN_LEVEL);
  OfColor computer = of_rows_int (rows, first_column + COLUMN_YOU) ? OF_BLACK : OF_WHITE;

  if (names.kind == OF_RECORD_LEVEL && level != NULL)
    names.players[computer] =
        of_level_find (level) != NULL ? of_level_title (of_level_find (level)) : level;
  if (names.kind == OF_RECORD_DAILY)
    {
      names.players[computer] = C_ ("opponent", "Daily");
      names.event = _ ("Daily Opening");
    }
  return names;
}

static OfRows *
select_game (OfSql *sql, OfGameId id)
{
  if (of_game_id_is_own (id))
    return of_sql_query (
        sql,
        "SELECT " OF_NAME_COLUMNS ", title, seed, date, opening, length, outcome, "
        "margin, ending, record, review, resume, "
        "strftime('%Y-%m-%d %H:%M', saved, 'unixepoch', 'localtime') FROM records WHERE id = ?",
        "l", -id);
  return of_sql_query (
      sql,
      "SELECT 'imported', NULL, NULL, (SELECT name FROM names WHERE id = black), "
      "(SELECT name FROM names WHERE id = white), "
      "(SELECT name FROM names WHERE id = event), title, 0, date, opening, length, "
      "outcome, margin, ending, record, NULL, NULL, NULL FROM games WHERE id = ?",
      "l", id);
}

static OfResult
result_in (OfRows *rows)
{
  return (OfResult){ of_rows_int (rows, COLUMN_OUTCOME), of_rows_int (rows, COLUMN_MARGIN),
                     of_rows_int (rows, COLUMN_ENDING) };
}

OfSummary *
of_summary_load (OfSql *sql, OfGameId id)
{
  g_autoptr (OfRows) rows = select_game (sql, id);

  if (!of_rows_next (rows))
    return NULL;

  OfRecordNames names = of_record_read_names (rows, 0);
  OfSummary *summary = g_new (OfSummary, 1);

  *summary = (OfSummary){
    .kind = names.kind,
    .title = g_strdup (of_rows_text (rows, COLUMN_TITLE)),
    .players = { g_strdup (names.players[OF_BLACK]), g_strdup (names.players[OF_WHITE]) },
    .event = g_strdup (names.event),
    .date = g_strdup (
        of_rows_text (rows, names.kind == OF_RECORD_SET_ASIDE ? COLUMN_SAVED : COLUMN_DATE)),
    .opening = of_opening_title (of_opening_named (of_rows_text (rows, COLUMN_OPENING))),
    .length = of_rows_int (rows, COLUMN_LENGTH),
    .result = result_in (rows),
    .has_you = !of_rows_is_null (rows, COLUMN_YOU),
    .you = of_rows_int (rows, COLUMN_YOU) ? OF_WHITE : OF_BLACK,
  };
  return summary;
}

void
of_summary_free (OfSummary *summary)
{
  g_free (summary->title);
  g_free (summary->players[OF_BLACK]);
  g_free (summary->players[OF_WHITE]);
  g_free (summary->event);
  g_free (summary->date);
  g_free (summary);
}

gboolean
of_summary_can_continue (const OfSummary *summary)
{
  return (summary->kind == OF_RECORD_TWO_PLAYERS || summary->kind == OF_RECORD_LEVEL) &&
         summary->result.outcome == OF_OUTCOME_UNKNOWN;
}

static OfGame *
parse_game (OfSql *sql, const char *text)
{
  GError *error = NULL;
  OfGame *game = of_read_stored (text, &error);

  if (game == NULL)
    of_sql_fail (sql, error);
  return game;
}

OfRecord *
of_record_load (OfSql *sql, OfGameId id)
{
  g_autoptr (OfRows) rows = select_game (sql, id);
  OfGame *game = of_rows_next (rows) ? parse_game (sql, of_rows_text (rows, COLUMN_RECORD)) : NULL;
  OfRecord *record;

  if (game == NULL)
    return NULL;

  OfRecordNames names = of_record_read_names (rows, 0);

  if (!of_rows_is_null (rows, COLUMN_TITLE))
    of_game_set_detail (game, OF_DETAIL_TITLE, of_rows_text (rows, COLUMN_TITLE));
  of_game_set_detail (game, OF_DETAIL_BLACK, names.players[OF_BLACK]);
  of_game_set_detail (game, OF_DETAIL_WHITE, names.players[OF_WHITE]);
  of_game_set_detail (game, OF_DETAIL_EVENT, names.event);
  of_game_set_detail (game, OF_DETAIL_DATE, of_rows_text (rows, COLUMN_DATE));
  if (of_game_get_result (game).outcome == OF_OUTCOME_UNKNOWN)
    of_game_set_stated_result (game, result_in (rows));

  record = g_new (OfRecord, 1);
  *record =
      (OfRecord){ game,
                  .title =
                      of_game_id_is_own (id) ? g_strdup (of_rows_text (rows, COLUMN_TITLE)) : NULL,
                  .kind = names.kind,
                  .seed = of_rows_int (rows, COLUMN_SEED),
                  .has_you = !of_rows_is_null (rows, COLUMN_YOU),
                  .you = of_rows_int (rows, COLUMN_YOU) ? OF_WHITE : OF_BLACK };
  record->level = g_intern_string (of_rows_text (rows, COLUMN_LEVEL));
  record->resume = g_strdup (of_rows_text (rows, COLUMN_RESUME));
  if (!of_rows_is_null (rows, COLUMN_REVIEW))
    {
      g_autoptr (GBytes) review = of_rows_bytes (rows, COLUMN_REVIEW);

      record->review = of_review_from_bytes (review, NULL); /* or it is made again */
    }
  return record;
}
