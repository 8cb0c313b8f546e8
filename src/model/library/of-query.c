#include "of-query.h"

#include "of-date.h"
#include "of-game-keys.h"
#include "of-names.h"
#include "of-opening.h"
#include "of-position-index.h"
#include "of-records.h"

enum
{
  YEAR_COUNT = 10000,
  OUTCOME_COUNT = OF_OUTCOME_DRAW + 1,
  NO_SIDE = -1,
  STOPPED = OF_PASS + 1, /* in place of a move */
};

/* A mask says what a name, a year or an opening satisfies: a bit for each word, and these two. */
#define MAX_WORDS 30
#define IS_PLAYER (1U << MAX_WORDS)
#define IS_EVENT (2U << MAX_WORDS)

struct OfInquiry
{
  OfQuery query; /* without its text */
  OfProbe probe;
  GStrv words;
  GStrv player;
  GStrv event;
  char *whole_name; /* folded, or NULL */
  int discs;        /* in the position; a full board if given moves do not matter */

  GArray *games;
  guint tally[STOPPED + 1][OUTCOME_COUNT];
  char *players[OF_MAX_FOUND_PLAYERS];
};

char *
of_text_fold (const char *text)
{
  g_autofree char *lower = g_utf8_casefold (text != NULL ? text : "", -1);
  g_autofree char *apart = g_utf8_normalize (lower, -1, G_NORMALIZE_ALL);
  GString *folded = g_string_new (NULL);

  for (const char *at = apart; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      if (g_unichar_ispunct (c) || g_unichar_isspace (c))
        g_string_append_c (folded, ' ');
      else if (!g_unichar_ismark (c))
        g_string_append_unichar (folded, c);
    }
  return g_string_free (folded, FALSE);
}

static GStrv
split_words (const char *text)
{
  g_autofree char *folded = of_text_fold (text);
  g_auto (GStrv) pieces = g_strsplit (folded, " ", -1);
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  for (int i = 0, count = 0; pieces[i] != NULL && count < MAX_WORDS; i++)
    if (pieces[i][0] != '\0')
      {
        g_strv_builder_add (words, pieces[i]);
        count++;
      }
  return g_strv_builder_end (words);
}

static guint32
words_in (const char *folded, GStrv words)
{
  guint32 mask = 0;

  for (int i = 0; words[i] != NULL && folded != NULL; i++)
    if (strstr (folded, words[i]) != NULL)
      mask |= 1U << i;
  return mask;
}

static guint32
all_of (GStrv words)
{
  return (1U << g_strv_length (words)) - 1;
}

static guint32
mask_of_name (const OfInquiry *self, const char *folded)
{
  gboolean is_player = self->whole_name != NULL
                           ? g_strcmp0 (folded, self->whole_name) == 0
                           : words_in (folded, self->player) == all_of (self->player);

  return words_in (folded, self->words) | (is_player ? IS_PLAYER : 0) |
         (words_in (folded, self->event) == all_of (self->event) ? IS_EVENT : 0);
}

/* What the name of the player with that colour can satisfy. */
static guint32
mask_of_side (const OfInquiry *self, OfColor color)
{
  OfWantedColor wanted = self->query.color;

  return wanted == OF_WANT_EITHER_COLOR || wanted == of_wanted_color (color)
             ? ~IS_EVENT
             : ~(IS_EVENT | IS_PLAYER);
}

static guint32
required_mask (const OfInquiry *self)
{
  return all_of (self->words) |
         (self->player[0] != NULL || self->whole_name != NULL ? IS_PLAYER : 0) |
         (self->event[0] != NULL ? IS_EVENT : 0);
}

static gboolean
admits_year (const OfQuery *query, int year)
{
  return year >= query->first_year &&
         (query->last_year == 0 || (year > 0 && year <= query->last_year));
}

static gboolean
admits_outcome (const OfQuery *query, OfOutcome outcome, int you)
{
  switch (query->result)
    {
    case OF_WANT_BLACK_WIN:
      return outcome == OF_OUTCOME_BLACK_WINS;
    case OF_WANT_WHITE_WIN:
      return outcome == OF_OUTCOME_WHITE_WINS;
    case OF_WANT_DRAW:
      return outcome == OF_OUTCOME_DRAW;
    case OF_WANT_UNFINISHED:
      return outcome == OF_OUTCOME_UNKNOWN;
    case OF_WANT_YOUR_WIN:
      return you != NO_SIDE && (int) outcome == OF_OUTCOME_BLACK_WINS + you;
    case OF_WANT_YOUR_LOSS:
      return you != NO_SIDE && (int) outcome == OF_OUTCOME_WHITE_WINS - you;
    default:
      return TRUE;
    }
}

static void
count_game (OfInquiry *self, OfSquare move, OfOutcome outcome)
{
  self->tally[move == OF_NO_SQUARE ? STOPPED : move][outcome % OUTCOME_COUNT]++;
}

static guint32
mask_of_text (const OfInquiry *self, const char *text)
{
  g_autofree char *folded = of_text_fold (text);

  return mask_of_name (self, folded);
}

typedef struct
{
  OfProbe probe;
  guint32 mask;
} NamedOpening;

/* Of NamedOpening: those with one of the words in their name, in English or the user's language. */
static GArray *
match_openings (const OfInquiry *self)
{
  GArray *found = g_array_new (FALSE, FALSE, sizeof (NamedOpening));
  g_autoptr (OfGame) game = of_game_new (of_position_start ());

  for (int i = 0; i < of_opening_count () && self->words[0] != NULL; i++)
    {
      const OfOpening *opening = of_opening_nth (i);
      g_autofree char *names = g_strjoin (" ", opening->name, of_opening_title (opening), NULL);
      const OfNode *end = of_opening_play (opening, of_game_get_root (game));
      NamedOpening named = { of_probe_new (end->position),
                             mask_of_text (self, names) & all_of (self->words) };

      if (named.mask != 0)
        g_array_append_val (found, named);
    }
  return found;
}

static guint32
mask_of_trail (const void *trail, gsize size, const GArray *openings)
{
  guint32 mask = 0;
  OfSquare move;

  for (guint i = 0; i < openings->len; i++)
    {
      NamedOpening opening = g_array_index (openings, NamedOpening, i);

      if ((opening.mask & ~mask) != 0 && of_trail_find (trail, size, opening.probe, &move))
        mask |= opening.mask;
    }
  return mask;
}

void
of_inquiry_search_personal (OfSql *sql, gpointer inquiry)
{
  OfInquiry *self = inquiry;
  const OfQuery *query = &self->query;
  guint32 required = required_mask (self);
  g_autoptr (GArray) openings = match_openings (self);
  g_autoptr (OfRows) rows = of_sql_query (
      sql,
      "SELECT id, trail, outcome, ifnull(you, -1), date, words, " OF_NAME_COLUMNS " FROM records "
      "WHERE deleted IS NULL AND given <= ? "
      "AND CASE kind WHEN 'study' THEN ? WHEN 'set-aside' THEN ? ELSE ? END "
      "AND NOT (? AND seed IN (SELECT seed FROM claims WHERE imported)) " /* not twice */
      "ORDER BY saved DESC, id DESC",
      "iiiii", self->discs, query->shelves & OF_SHELF_STUDIES, query->shelves & OF_SHELF_SET_ASIDE,
      query->shelves & OF_SHELF_MINE, query->shelves & OF_SHELF_IMPORTED);

  while (of_rows_next (rows))
    {
      OfGameId id = -of_rows_int (rows, 0);
      OfSquare move = OF_NO_SQUARE;
      gsize size;
      const void *trail = of_rows_blob (rows, 1, &size);
      OfOutcome outcome = of_rows_int (rows, 2);
      guint32 mask =
          words_in (of_rows_text (rows, 5), self->words) | mask_of_trail (trail, size, openings);

      if ((query->has_position && !of_trail_find (trail, size, self->probe, &move)) ||
          !admits_outcome (query, outcome, of_rows_int (rows, 3)) ||
          ((query->first_year != 0 || query->last_year != 0) &&
           !admits_year (query, of_date_year (of_rows_text (rows, 4)))))
        continue;
      if (mask != required)
        {
          OfRecordNames names = of_record_read_names (rows, 6);

          for (OfColor color = OF_BLACK; color <= OF_WHITE; color++)
            mask |= mask_of_text (self, names.players[color]) & mask_of_side (self, color);
          mask |= mask_of_text (self, names.event) & ~IS_PLAYER;
        }
      if ((mask & required) != required)
        continue;
      g_array_append_val (self->games, id);
      count_game (self, move, outcome);
    }
}

/* The working space of a search through the imported games. */
typedef struct
{
  GArray *name_masks; /* by the name's id */
  GArray *name_games; /* likewise: how many of the games found they played */
  GHashTable *xot;    /* events, if their given moves matter */
  GArray *openings;   /* those with one of the words in their name */
  guint32 year_masks[YEAR_COUNT];
  GArray *games_by_year[YEAR_COUNT];

  OfGameFacts facts[OF_SEGMENT_GAMES];
  OfHit hits[OF_SEGMENT_GAMES];
  guint32 game_masks[OF_SEGMENT_GAMES]; /* from the title and the openings */
  OfHit opening_hits[OF_SEGMENT_GAMES];
} Scan;

static void
match_names (const OfInquiry *self, OfSql *sql, Scan *scan)
{
  g_autoptr (OfRows) rows =
      of_sql_query (sql, "SELECT id, folded FROM names WHERE name IS NOT NULL", "");

  while (of_rows_next (rows))
    {
      gint64 id = of_rows_int (rows, 0);

      if (id < scan->name_masks->len || id > G_MAXINT32 / 8)
        continue;
      g_array_set_size (scan->name_masks, id + 1);
      g_array_index (scan->name_masks, guint32, id) = mask_of_name (self, of_rows_text (rows, 1));
    }
}

static void
match_years (const OfInquiry *self, Scan *scan)
{
  for (int year = 1; year < YEAR_COUNT; year++)
    {
      char text[8];

      g_snprintf (text, sizeof text, "%d", year);
      scan->year_masks[year] = words_in (text, self->words);
    }
}

static void
match_titles_and_openings (const OfInquiry *self, OfSql *sql, gint64 segment, Scan *scan)
{
  g_autoptr (OfRows) titles =
      of_sql_query (sql,
                    "SELECT id, title FROM games INDEXED BY games_with_titles "
                    "WHERE title IS NOT NULL AND id >= ? AND id < ?",
                    "ll", segment << OF_SEGMENT_BITS, (segment + 1) << OF_SEGMENT_BITS);

  memset (scan->game_masks, 0, sizeof scan->game_masks);
  while (of_rows_next (titles))
    scan->game_masks[of_rows_int (titles, 0) % OF_SEGMENT_GAMES] =
        mask_of_text (self, of_rows_text (titles, 1)) & all_of (self->words);
  for (guint i = 0; i < scan->openings->len; i++)
    {
      NamedOpening opening = g_array_index (scan->openings, NamedOpening, i);
      guint count = of_segment_find (sql, segment, opening.probe, scan->opening_hits);

      for (guint hit = 0; hit < count; hit++)
        scan->game_masks[scan->opening_hits[hit].game] |= opening.mask;
    }
}

static guint32
mask_of_id (const Scan *scan, guint32 id)
{
  return id < scan->name_masks->len ? g_array_index (scan->name_masks, guint32, id) : 0;
}

static guint32
mask_of_game (const OfInquiry *self, const Scan *scan, guint game)
{
  const OfGameFacts *facts = &scan->facts[game];
  guint32 players = (mask_of_id (scan, facts->players[OF_BLACK]) & mask_of_side (self, OF_BLACK)) |
                    (mask_of_id (scan, facts->players[OF_WHITE]) & mask_of_side (self, OF_WHITE));

  return players | (mask_of_id (scan, facts->event) & ~IS_PLAYER) |
         scan->year_masks[facts->year % YEAR_COUNT] | scan->game_masks[game];
}

static gboolean
was_given (const OfInquiry *self, const Scan *scan, const OfGameFacts *facts)
{
  return self->discs < facts->given ||
         (scan->xot != NULL && g_hash_table_contains (scan->xot, GUINT_TO_POINTER (facts->event)));
}

/* By the player's field if that is filled in, and otherwise by all the words. */
static void
count_players (const OfInquiry *self, Scan *scan, const OfGameFacts *facts)
{
  guint32 naming = self->player[0] != NULL ? IS_PLAYER : all_of (self->words);

  for (OfColor color = OF_BLACK; color <= OF_WHITE && naming != 0; color++)
    if ((mask_of_id (scan, facts->players[color]) & mask_of_side (self, color) & naming) == naming)
      g_array_index (scan->name_games, guint, facts->players[color])++;
}

static void
name_players (OfInquiry *self, OfSql *sql, GArray *name_games)
{
  guint *games = (guint *) name_games->data;

  for (int count = 0; count < OF_MAX_FOUND_PLAYERS;)
    {
      guint most = 0;

      for (guint id = 1; id < name_games->len; id++)
        if (games[id] > games[most])
          most = id;
      if (most == 0)
        return;
      games[most] = 0;

      /* Several collections may have the same name. */
      g_autofree char *name = of_name_dup_text (sql, most);
      for (int i = 0; i < count; i++)
        if (g_strcmp0 (name, self->players[i]) == 0)
          g_clear_pointer (&name, g_free);
      if (name != NULL)
        self->players[count++] = g_steal_pointer (&name);
    }
}

static void
search_segment (OfInquiry *self, OfSql *sql, gint64 segment, Scan *scan)
{
  const OfQuery *query = &self->query;
  guint32 required = required_mask (self);
  guint count = query->has_position ? of_segment_find (sql, segment, self->probe, scan->hits)
                                    : OF_SEGMENT_GAMES;
  guint size = count > 0 ? of_segment_read_facts (sql, segment, scan->facts) : 0;

  if (size > 0 && self->words[0] != NULL)
    match_titles_and_openings (self, sql, segment, scan);
  for (guint i = MIN (count, size); i-- > 0;)
    {
      OfHit hit = query->has_position ? scan->hits[i] : (OfHit){ i, OF_NO_SQUARE };
      const OfGameFacts *facts = &scan->facts[hit.game];
      GArray **games = &scan->games_by_year[facts->year % YEAR_COUNT];
      OfGameId id = segment << OF_SEGMENT_BITS | hit.game;

      if (!admits_year (query, facts->year) || !admits_outcome (query, facts->outcome, NO_SIDE) ||
          (required != 0 && (mask_of_game (self, scan, hit.game) & required) != required) ||
          was_given (self, scan, facts))
        continue;
      if (required != 0)
        count_players (self, scan, facts);
      if (*games == NULL)
        *games = g_array_new (FALSE, FALSE, sizeof (OfGameId));
      g_array_append_val (*games, id);
      count_game (self, hit.move, facts->outcome);
    }
}

void
of_inquiry_search_imported (OfSql *sql, gpointer inquiry)
{
  OfInquiry *self = inquiry;
  g_autofree Scan *scan = g_new0 (Scan, 1);
  g_autoptr (GArray) name_masks = g_array_new (FALSE, TRUE, sizeof (guint32));
  g_autoptr (GArray) name_games = g_array_new (FALSE, TRUE, sizeof (guint));
  g_autoptr (GHashTable) xot = self->discs < OF_XOT_DISCS ? of_names_find_xot (sql) : NULL;
  g_autoptr (GArray) openings = match_openings (self);
  g_autoptr (OfRows) segments =
      of_sql_query (sql, "SELECT id FROM segments WHERE ? IN (0, collection) ORDER BY id DESC", "l",
                    self->query.collection);

  scan->name_masks = name_masks;
  scan->name_games = name_games;
  scan->xot = xot;
  scan->openings = openings;
  if (required_mask (self) != 0)
    match_names (self, sql, scan);
  g_array_set_size (name_games, name_masks->len);
  if (self->words[0] != NULL)
    match_years (self, scan);
  while (of_rows_next (segments))
    search_segment (self, sql, of_rows_int (segments, 0), scan);
  name_players (self, sql, name_games);

  for (int year = YEAR_COUNT; year-- > 0;)
    {
      g_autoptr (GArray) games = scan->games_by_year[year];

      if (games != NULL)
        g_array_append_vals (self->games, games->data, games->len);
    }
}

OfSquare
of_move_representative (OfBoard board, OfSquare move)
{
  OfSquare usual = of_square_parse ("f5"); /* how openings are written */
  OfSquare chosen = move;

  for (OfSymmetry symmetry = 0; symmetry < OF_SYMMETRY_COUNT && chosen != usual; symmetry++)
    {
      OfSquare image = of_square_transform (move, symmetry);

      if (of_board_equal (of_board_transform (board, symmetry), board) &&
          (image == usual || image < chosen))
        chosen = image;
    }
  return chosen;
}

static void
add_counts (OfCounts *counts, const guint by_outcome[OUTCOME_COUNT])
{
  for (int outcome = 0; outcome < OUTCOME_COUNT; outcome++)
    counts->games += by_outcome[outcome];
  counts->wins[OF_BLACK] += by_outcome[OF_OUTCOME_BLACK_WINS];
  counts->wins[OF_WHITE] += by_outcome[OF_OUTCOME_WHITE_WINS];
  counts->draws += by_outcome[OF_OUTCOME_DRAW];
}

static int
most_played_first (const void *a, const void *b)
{
  const OfContinuation *first = a;
  const OfContinuation *second = b;

  if (first->counts.games == second->counts.games)
    return first->move - second->move;
  return first->counts.games > second->counts.games ? -1 : 1;
}

OfFindings *
of_inquiry_conclude (OfInquiry *self)
{
  OfFindings *findings = g_new0 (OfFindings, 1);
  OfPosition position = self->query.position;
  OfCounts by_move[STOPPED] = { 0 };

  findings->games = g_steal_pointer (&self->games);
  for (int i = 0; i < OF_MAX_FOUND_PLAYERS; i++)
    findings->players[i] = g_steal_pointer (&self->players[i]);
  for (OfSquare move = 0; move <= STOPPED; move++)
    {
      add_counts (&findings->total, self->tally[move]);
      if (self->query.has_position && move != STOPPED && of_position_is_legal (position, move))
        add_counts (&by_move[of_move_representative (position.board, move)], self->tally[move]);
    }
  for (OfSquare move = 0; move < STOPPED; move++)
    if (by_move[move].games > 0)
      findings->continuations[findings->continuation_count++] =
          (OfContinuation){ move, by_move[move] };
  qsort (findings->continuations, findings->continuation_count, sizeof (OfContinuation),
         most_played_first);
  return findings;
}

void
of_findings_free (OfFindings *findings)
{
  g_array_unref (findings->games);
  for (int i = 0; i < OF_MAX_FOUND_PLAYERS; i++)
    g_free (findings->players[i]);
  g_free (findings);
}

OfInquiry *
of_inquiry_new (const OfQuery *query)
{
  OfInquiry *self = g_new0 (OfInquiry, 1);

  self->query = *query;
  self->query.words = self->query.player = self->query.event = NULL;
  self->probe = of_probe_new (query->position);
  self->words = split_words (query->words);
  self->player = split_words (query->player);
  self->event = split_words (query->event);
  self->whole_name = query->whole_name ? of_text_fold (query->player) : NULL;
  self->discs = OF_SQUARE_COUNT - (query->has_position && !query->with_given
                                       ? of_board_empty_count (query->position.board)
                                       : 0);
  self->games = g_array_new (FALSE, FALSE, sizeof (OfGameId));
  return self;
}

void
of_inquiry_free (OfInquiry *self)
{
  g_strfreev (self->words);
  g_strfreev (self->player);
  g_strfreev (self->event);
  g_free (self->whole_name);
  for (int i = 0; i < OF_MAX_FOUND_PLAYERS; i++)
    g_free (self->players[i]);
  g_clear_pointer (&self->games, g_array_unref);
  g_free (self);
}
