/* Single games in the two databases. All of this runs inside a transaction. */

#pragma once

#include "of-query.h"
#include "of-review.h"

/* Stored by name: see kind_ids. */
typedef enum
{
  OF_RECORD_TWO_PLAYERS,
  OF_RECORD_LEVEL,
  OF_RECORD_DAILY,
  OF_RECORD_STUDY,
  OF_RECORD_SET_ASIDE, /* a study that made way for another, and would otherwise be lost */
  OF_RECORD_CLAIMED,   /* the player's own, from elsewhere: see of-claims.h */
  OF_RECORD_IMPORTED,
} OfRecordKind;

static inline gboolean
of_record_kind_is_study (OfRecordKind kind)
{
  return kind == OF_RECORD_STUDY || kind == OF_RECORD_SET_ASIDE;
}

/* A game with all that the library knows of it. The computer's name and the Daily Opening's are not
 * stored: loading gives them to the game in today's language. */
typedef struct
{
  OfGame *game;
  OfReview *review; /* or NULL */
  char *title;      /* of a study; otherwise NULL */
  gboolean has_you; /* the player had one side */
  OfColor you;
  guint64 seed;      /* of a game that was played here; a study's identity */
  const char *level; /* its name, or NULL */
  gboolean counts;   /* towards the chart of losses; only stored */
  OfRecordKind kind;
  char *resume; /* what Play needs to continue an unfinished game, or NULL */
} OfRecord;

void of_record_free (OfRecord *record);

/* As a floating a{sv}, for the journal, and back. Neither needs a transaction. */
GVariant *of_record_pack (const OfRecord *record);
OfRecord *of_record_unpack (GVariant *packed);

/* A game replaces the unfinished one that it continues. */
void of_record_save (OfSql *sql, const OfRecord *record);

/* Whether the game that was played with `seed` has had its first end. */
gboolean of_record_has_counted (OfSql *sql, guint64 seed);

/* From the database that `id` belongs to. NULL if it is no longer there. */
OfRecord *of_record_load (OfSql *sql, OfGameId id);

void of_record_set_deleted (OfSql *sql, OfGameId id, gboolean deleted);

/* Puts the study with that identity on the shelf of `kind`, or among the deleted. */
void of_record_move_study (OfSql *sql, guint64 identity, OfRecordKind kind, gboolean deleted);

/* Gives `review` to the games whose main line is the transcript `line`. Returns how many. */
int of_record_save_review (OfSql *sql, const char *line, OfScoring scoring, GBytes *review);

/* What a statement selects from `records` for of_record_read_names(). */
#define OF_NAME_COLUMNS "kind, level, you, black, white, event"

/* In today's language. Any text may be NULL, and lasts until the next row. */
typedef struct
{
  OfRecordKind kind;
  const char *players[2];
  const char *event;
} OfRecordNames;

OfRecordNames of_record_read_names (OfRows *rows, int first_column);

/* What a list shows of a game. Any text may be NULL. */
typedef struct
{
  char *title;
  char *players[2];
  char *event;
  char *date;
  const char *opening; /* its title */
  int length;
  OfResult result;
  gboolean has_you;
  OfColor you;
  OfRecordKind kind;
} OfSummary;

OfSummary *of_summary_load (OfSql *sql, OfGameId id);
void of_summary_free (OfSummary *summary);

/* Whether it was played here, and left unfinished. */
gboolean of_summary_can_continue (const OfSummary *summary);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OfRecord, of_record_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OfSummary, of_summary_free)
