#include "of-repertoire.h"

#include "of-position-index.h"
#include "of-query.h"

/* Due from the first day of the calendar. */
static const OfSchedule untried = { .due = 1 };

/* All that is kept about one position. Its moves are on the canonical board. */
typedef struct
{
  guint64 key;
  OfPosition position;
  GHashTable *notes; /* from each chosen move to its note, which may be "" */
  OfSchedule schedule;
} Spot;

/* How a move was before a change. */
typedef struct
{
  Spot *spot;
  OfSquare move;
  char *note; /* NULL if it was not chosen */
  OfSchedule schedule;
} Change;

typedef struct
{
  OfGame *game;        /* NULL until it is needed */
  GHashTable *reached; /* the keys of its positions */
  GPtrArray *spots;    /* in which the colour has chosen */
} Lines;

struct _OfRepertoire
{
  GObject parent_instance;

  OfJournal *journal;
  gboolean loaded;
  GHashTable *spots; /* by key */
  Lines lines[2];
  GArray *changes; /* of Change, for Undo */
};

G_DEFINE_FINAL_TYPE (OfRepertoire, of_repertoire, G_TYPE_OBJECT)

static Spot *
make_spot (OfRepertoire *self, OfPosition position)
{
  guint64 key = of_probe_new (position).key;
  Spot *spot = g_hash_table_lookup (self->spots, &key);

  if (spot == NULL)
    {
      spot = g_new (Spot, 1);
      *spot = (Spot){ key,
                      { of_board_canonical (position.board, NULL), position.side },
                      g_hash_table_new_full (NULL, NULL, NULL, g_free) };
      g_hash_table_insert (self->spots, &spot->key, spot);
    }
  return spot;
}

static void
free_spot (gpointer spot)
{
  g_hash_table_unref (((Spot *) spot)->notes);
  g_free (spot);
}

static OfSquare
stored_move (OfPosition position, OfSquare move)
{
  OfSymmetry there;
  OfBoard board = of_board_canonical (position.board, &there);

  return of_move_representative (board, of_square_transform (move, there));
}

/* NULL unless `move`, which is as it is stored, is chosen. */
static const char *
note_of (const Spot *spot, OfSquare move)
{
  return spot != NULL ? g_hash_table_lookup (spot->notes, GINT_TO_POINTER (move)) : NULL;
}

/* The database. */

static void
read_everything (OfSql *sql, gpointer repertoire)
{
  g_autoptr (OfRows) moves = of_sql_query (sql, "SELECT position, move, note FROM repertoire", "");
  g_autoptr (OfRows) drilled = of_sql_query (sql, "SELECT position, step, due FROM drilled", "");
  OfPosition position;

  while (of_rows_next (moves))
    {
      OfSquare move = of_square_parse (of_rows_text (moves, 1));

      if (of_position_from_text (of_rows_text (moves, 0), &position) &&
          of_position_is_legal (position, move))
        g_hash_table_insert (make_spot (repertoire, position)->notes,
                             GINT_TO_POINTER (stored_move (position, move)),
                             g_utf8_make_valid (of_rows_text (moves, 2), -1));
    }
  while (of_rows_next (drilled))
    if (of_position_from_text (of_rows_text (drilled, 0), &position))
      make_spot (repertoire, position)->schedule = of_schedule_read (drilled, 1);
}

/* A database that cannot be read is reported by the library, and changes wait in the journal. */
static OfRepertoire *
loaded (OfRepertoire *self)
{
  if (!self->loaded)
    of_database_run_sync (of_journal_get_database (self->journal), OF_ACCESS_READ, read_everything,
                          self, NULL, NULL);
  self->loaded = TRUE;
  return self;
}

static Spot *
find_spot (OfRepertoire *self, OfPosition position)
{
  guint64 key = of_probe_new (position).key;

  return g_hash_table_lookup (loaded (self)->spots, &key);
}

static void
store_move (OfSql *sql, GVariant *value)
{
  const char *position, *move, *note;

  g_variant_get (value, "(&s&sm&s)", &position, &move, &note);
  if (note != NULL)
    of_sql_run (sql, "REPLACE INTO repertoire VALUES (?, ?, ?)", "ttt", position, move, note);
  else
    of_sql_run (sql, "DELETE FROM repertoire WHERE position = ? AND move = ?", "tt", position,
                move);
}

const OfEntryKind of_repertoire_move_entry = { "repertoire-move", "(ssms)", store_move };

static void
store_schedule (OfSql *sql, GVariant *value)
{
  const char *position;
  OfSchedule schedule;

  g_variant_get (value, "(&sii)", &position, &schedule.step, &schedule.due);
  of_sql_run (sql, "REPLACE INTO drilled VALUES (?, ?, nullif(?, 0))", "tii", position,
              schedule.step, schedule.due);
}

const OfEntryKind of_drilled_entry = { "drilled", "(sii)", store_schedule };

/* A NULL `note` removes the move. */
static void
set_move (OfRepertoire *self, Spot *spot, OfSquare move, const char *note)
{
  of_journal_add (self->journal, &of_repertoire_move_entry, NULL,
                  g_variant_new ("(ssms)", of_position_to_text (spot->position).text,
                                 of_square_name (move), note));
  if (note != NULL)
    g_hash_table_insert (spot->notes, GINT_TO_POINTER (move), g_strdup (note));
  else
    g_hash_table_remove (spot->notes, GINT_TO_POINTER (move));
}

static void
set_schedule (OfRepertoire *self, Spot *spot, OfSchedule schedule)
{
  spot->schedule = schedule;
  of_journal_add (self->journal, &of_drilled_entry, NULL,
                  g_variant_new ("(sii)", of_position_to_text (spot->position).text, schedule.step,
                                 schedule.due));
}

/* The lines. */

OfSquareSet
of_repertoire_get_moves (OfRepertoire *self, OfPosition position)
{
  const Spot *spot = find_spot (self, position);
  OfSquareSet legal = spot != NULL ? of_board_moves (position.board) : 0;
  OfSquareSet chosen = 0;

  for (OfSquare move = 0; move < OF_SQUARE_COUNT; move++)
    if (of_set_has (legal, move) && note_of (spot, stored_move (position, move)) != NULL)
      chosen |= of_set_of (move);
  return chosen;
}

const char *
of_repertoire_get_note (OfRepertoire *self, OfPosition position, OfSquare move)
{
  const char *note = note_of (find_spot (self, position), stored_move (position, move));

  return note != NULL && *note != '\0' ? note : NULL;
}

static void
mark_reached (Lines *lines, OfPosition position)
{
  guint64 key = of_probe_new (position).key;

  g_hash_table_add (lines->reached, g_memdup2 (&key, sizeof key));
}

/* Gives `node` all that follows it, and returns whether that leads to a chosen move. */
static gboolean
grow_lines (OfRepertoire *self, OfColor color, OfNode *node)
{
  Lines *lines = &self->lines[color];
  OfPosition position = node->position;
  guint64 key = of_probe_new (position).key;
  OfSquareSet moves = of_board_moves (position.board);
  gboolean chooses = position.side == color && moves != 0;

  if (g_hash_table_contains (lines->reached, &key))
    return TRUE;
  if (chooses)
    moves = of_repertoire_get_moves (self, position);
  if (chooses && moves == 0)
    return FALSE;
  for (OfSquare move = 0; move <= OF_PASS; move++)
    {
      if (move == OF_PASS
              ? !of_position_must_pass (position)
              : !of_set_has (moves, move) || of_move_representative (position.board, move) != move)
        continue;

      OfNode *child = of_node_play (node, move);
      gboolean leads_on = grow_lines (self, color, child);

      if (chooses)
        {
          of_node_set_comment (child, of_repertoire_get_note (self, position, move));
          mark_reached (lines, child->position);
        }
      else if (!leads_on)
        {
          of_node_detach (child);
          of_node_free (child);
        }
    }
  if (node->first_child == NULL)
    return FALSE;
  mark_reached (lines, position);
  if (chooses)
    g_ptr_array_add (lines->spots, find_spot (self, position));
  return TRUE;
}

static const Lines *
lines_of (OfRepertoire *self, OfColor color)
{
  Lines *lines = &loaded (self)->lines[color];

  if (lines->game == NULL)
    {
      *lines = (Lines){ of_game_new (of_position_start ()),
                        g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL),
                        g_ptr_array_new () };
      grow_lines (self, color, of_game_get_root (lines->game));
    }
  return lines;
}

static void
forget_lines (OfRepertoire *self)
{
  for (OfColor color = OF_BLACK; color <= OF_WHITE; color++)
    {
      g_clear_pointer (&self->lines[color].game, of_game_unref);
      g_clear_pointer (&self->lines[color].reached, g_hash_table_unref);
      g_clear_pointer (&self->lines[color].spots, g_ptr_array_unref);
    }
}

const OfGame *
of_repertoire_get_lines (OfRepertoire *self, OfColor color)
{
  return lines_of (self, color)->game;
}

gboolean
of_repertoire_reaches (OfRepertoire *self, OfColor color, OfPosition position)
{
  guint64 key = of_probe_new (position).key;

  return g_hash_table_contains (lines_of (self, color)->reached, &key);
}

/* Changes. */

static void
announce_moves (OfRepertoire *self)
{
  forget_lines (self);
  of_publish_content (self, "moves", self->spots);
  of_publish_content (self, "schedule", self->spots);
}

static void
begin_change (OfRepertoire *self)
{
  g_array_set_size (loaded (self)->changes, 0);
  of_journal_begin (self->journal);
}

/* Returns how many moves it changed. */
static guint
end_change (OfRepertoire *self)
{
  of_journal_commit (self->journal);
  announce_moves (self);
  return self->changes->len;
}

/* Adds a move that is not chosen, or for a NULL `note` removes one that is. */
static void
change (OfRepertoire *self, OfPosition position, OfSquare move, const char *note)
{
  Spot *spot = make_spot (self, position);
  Change before = { spot, stored_move (position, move), NULL, spot->schedule };

  if ((note_of (spot, before.move) != NULL) == (note != NULL))
    return;
  before.note = g_strdup (note_of (spot, before.move));
  g_array_append_val (self->changes, before);
  set_move (self, spot, before.move, note);
  if (note != NULL)
    set_schedule (self, spot, untried);
}

gboolean
of_repertoire_can_hold (const OfGame *game)
{
  return of_game_get_given (game) == 0 && of_probe_new (of_game_get_root (game)->position).key ==
                                              of_probe_new (of_position_start ()).key;
}

guint
of_repertoire_add_move (OfRepertoire *self, const OfNode *node, OfSquare move)
{
  OfColor color = node->position.side;

  lines_of (self, color); /* as they were before */
  begin_change (self);
  change (self, node->position, move, "");
  for (; node->parent != NULL && !of_repertoire_reaches (self, color, node->position);
       node = node->parent)
    if (of_node_mover (node) == color && node->move != OF_PASS)
      change (self, node->parent->position, node->move, "");
  return end_change (self);
}

guint
of_repertoire_add_game (OfRepertoire *self, const OfGame *game, OfColor color)
{
  begin_change (self);
  for (const OfNode *node = of_game_get_root (game); (node = of_node_next (node)) != NULL;)
    if (of_node_mover (node) == color && node->move != OF_PASS)
      change (self, node->parent->position, node->move,
              node->comment != NULL && g_utf8_strlen (node->comment, -1) <= OF_MAX_NOTE_LENGTH
                  ? node->comment
                  : "");
  return end_change (self);
}

guint
of_repertoire_remove (OfRepertoire *self, OfPosition position, OfSquare move)
{
  guint before = lines_of (self, position.side)->spots->len -
                 of_repertoire_reaches (self, position.side, position);

  begin_change (self);
  change (self, position, move, NULL);
  end_change (self);
  return before - (lines_of (self, position.side)->spots->len -
                   of_repertoire_reaches (self, position.side, position));
}

void
of_repertoire_undo (OfRepertoire *self)
{
  of_journal_begin (self->journal);
  for (guint i = self->changes->len; i-- > 0;)
    {
      const Change *before = &g_array_index (self->changes, Change, i);

      set_move (self, before->spot, before->move, before->note);
      set_schedule (self, before->spot, before->schedule);
    }
  g_array_set_size (self->changes, 0);
  end_change (self);
}

void
of_repertoire_set_note (OfRepertoire *self, OfPosition position, OfSquare move, const char *note)
{
  g_return_if_fail (of_set_has (of_repertoire_get_moves (self, position), move));

  begin_change (self);
  set_move (self, find_spot (self, position), stored_move (position, move), note);
  end_change (self);
}

void
of_repertoire_reload (OfRepertoire *self)
{
  self->loaded = FALSE;
  g_array_set_size (self->changes, 0);
  g_hash_table_remove_all (self->spots);
  announce_moves (self);
}

/* The schedule. */

OfDueCounts
of_repertoire_count (OfRepertoire *self, OfColor color, int today)
{
  const GPtrArray *spots = lines_of (self, color)->spots;
  OfDueCounts counts = { 0 };

  for (guint i = 0; i < spots->len; i++)
    of_due_counts_add (&counts, ((const Spot *) spots->pdata[i])->schedule, today);
  return counts;
}

gboolean
of_repertoire_is_due (OfRepertoire *self, OfPosition position, int today)
{
  const Spot *spot = find_spot (self, position);

  return spot != NULL && of_schedule_is_due (spot->schedule, today);
}

void
of_repertoire_grade (OfRepertoire *self, OfPosition position, OfGrade grade, int today)
{
  if (!of_repertoire_is_due (self, position, today) && grade != OF_GRADE_MISSED)
    return;

  Spot *spot = make_spot (self, position);

  set_schedule (self, spot,
                grade == OF_GRADE_MISSED ? (OfSchedule){ .due = today }
                                         : of_schedule_advance (spot->schedule, grade, today));
  of_publish_content (self, "schedule", self->spots);
}

static void
of_repertoire_finalize (GObject *object)
{
  OfRepertoire *self = OF_REPERTOIRE (object);

  forget_lines (self);
  g_array_unref (self->changes);
  g_hash_table_unref (self->spots);
  g_object_unref (self->journal);
  G_OBJECT_CLASS (of_repertoire_parent_class)->finalize (object);
}

static void
of_repertoire_class_init (OfRepertoireClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = of_repertoire_finalize;
  of_class_add_properties (klass, G_TYPE_POINTER, "moves", "schedule", NULL);
}

static void
clear_change (gpointer before)
{
  g_free (((Change *) before)->note);
}

static void
of_repertoire_init (OfRepertoire *self)
{
  self->spots = g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, free_spot);
  self->changes = g_array_new (FALSE, FALSE, sizeof (Change));
  g_array_set_clear_func (self->changes, clear_change);
}

OfRepertoire *
of_repertoire_new (OfJournal *journal)
{
  OfRepertoire *self = g_object_new (OF_TYPE_REPERTOIRE, NULL);

  self->journal = g_object_ref (journal);
  return self;
}
