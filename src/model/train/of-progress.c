#include "of-progress.h"

#include "of-puzzle.h"
#include "of-write.h"

enum
{
  SKILL_PER_LEVEL = 2,
  MAX_SKILL = (OF_PUZZLE_MAX_EMPTIES - OF_PUZZLE_MIN_EMPTIES + 1) * SKILL_PER_LEVEL - 1,
  HOT_STREAK = 3,  /* from which each puzzle solved is worth a whole level */
  SHORT_EVERY = 3, /* one puzzle in this many is short, whatever the level */
};

typedef struct
{
  OfPositionText board;
  GBytes *review; /* NULL once it is learned */
  int ply;
  OfSchedule schedule;
} Mistake;

struct _OfProgress
{
  GObject parent_instance;

  OfJournal *journal;
  gboolean loaded;
  GError *error;

  GHashTable *lessons; /* the names of the finished ones */
  char *place;         /* the name of the latest of them, or NULL */
  GHashTable *themes;  /* from a name to the number solved */
  OfPuzzleRecord puzzles;
  GArray *mistakes; /* of Mistake, oldest first */
};

G_DEFINE_FINAL_TYPE (OfProgress, of_progress, G_TYPE_OBJECT)

static void
clear_mistake (gpointer mistake)
{
  g_clear_pointer (&((Mistake *) mistake)->review, g_bytes_unref);
}

static void
set_place (OfProgress *self, const char *name)
{
  g_free (self->place);
  self->place = g_strdup (name);
}

static void
set_solved (OfProgress *self, const char *theme, int solved)
{
  g_hash_table_insert (self->themes, g_strdup (theme), GINT_TO_POINTER (solved));
}

/* The database. */

static int
read_int (OfRows *rows, int column, int most)
{
  gint64 value = of_rows_int (rows, column);

  return (int) CLAMP (value, 0, most);
}

static void
read_everything (OfSql *sql, gpointer progress)
{
  OfProgress *self = progress;
  g_autoptr (OfRows) lessons = of_sql_query (sql, "SELECT name FROM finished_lessons", "");
  g_autoptr (OfRows) place = of_sql_query (sql, "SELECT lesson FROM course_place", "");
  g_autoptr (OfRows) themes = of_sql_query (sql, "SELECT theme, solved FROM theme_records", "");
  g_autoptr (OfRows) puzzles =
      of_sql_query (sql, "SELECT seed, seen, solved, streak, skill FROM puzzle_record", "");
  g_autoptr (OfRows) mistakes =
      of_sql_query (sql, "SELECT board, review, ply, step, due FROM mistakes ORDER BY rowid", "");

  while (of_rows_next (lessons))
    g_hash_table_add (self->lessons, g_strdup (of_rows_text (lessons, 0)));
  if (of_rows_next (place))
    set_place (self, of_rows_text (place, 0));
  while (of_rows_next (themes))
    set_solved (self, of_rows_text (themes, 0), read_int (themes, 1, G_MAXINT / 2));
  if (of_rows_next (puzzles))
    self->puzzles =
        (OfPuzzleRecord){ (guint32) of_rows_int (puzzles, 0), read_int (puzzles, 1, G_MAXINT / 2),
                          read_int (puzzles, 2, G_MAXINT / 2), read_int (puzzles, 3, G_MAXINT / 2),
                          read_int (puzzles, 4, MAX_SKILL) };
  while (of_rows_next (mistakes))
    {
      Mistake mistake = { .ply = read_int (mistakes, 2, OF_MAX_PLIES),
                          .schedule = of_schedule_read (mistakes, 3) };
      gsize size;
      const void *review = of_rows_blob (mistakes, 1, &size);

      g_snprintf (mistake.board.text, sizeof mistake.board.text, "%s", of_rows_text (mistakes, 0));
      if (mistake.schedule.due != OF_LEARNED)
        mistake.review = g_bytes_new (review, size);
      g_array_append_val (self->mistakes, mistake);
    }
}

static OfProgress *
loaded (OfProgress *self)
{
  if (!self->loaded)
    of_database_run_sync (of_journal_get_database (self->journal), OF_ACCESS_READ, read_everything,
                          self, NULL, &self->error);
  self->loaded = TRUE;
  return self;
}

/* After a failed read, the puzzles' record would replace the real one. */
static void
commit (OfProgress *self, const OfEntryKind *kind, GVariant *floating)
{
  g_autoptr (GVariant) value = g_variant_ref_sink (floating);

  if (self->error == NULL || kind != &of_puzzle_record_entry)
    of_journal_add (self->journal, kind, NULL, value);
  if (kind == &of_lesson_entry)
    of_publish_content (self, "lessons", self->lessons);
  else if (kind == &of_solved_theme_entry)
    of_publish_content (self, "themes", self->themes);
  else if (kind == &of_puzzle_record_entry)
    of_publish_content (self, "puzzles", &self->puzzles);
  else
    of_publish_content (self, "mistakes", self->mistakes);
}

void
of_progress_reload (OfProgress *self)
{
  self->loaded = FALSE;
  g_clear_error (&self->error);
  g_array_set_size (self->mistakes, 0);
  of_publish_content (self, "lessons", self->lessons);
  of_publish_content (self, "themes", self->themes);
  of_publish_content (self, "puzzles", &self->puzzles);
  of_publish_content (self, "mistakes", self->mistakes);
}

const GError *
of_progress_get_error (OfProgress *self)
{
  return loaded (self)->error;
}

/* Lessons. */

gboolean
of_progress_has_finished (OfProgress *self, const OfLesson *lesson)
{
  return g_hash_table_contains (loaded (self)->lessons, lesson->name);
}

static void
store_lesson (OfSql *sql, GVariant *name)
{
  of_sql_run (sql, "INSERT OR IGNORE INTO finished_lessons VALUES (?)", "t",
              g_variant_get_string (name, NULL));
  of_sql_run (sql, "REPLACE INTO course_place VALUES (1, ?)", "t",
              g_variant_get_string (name, NULL));
}

const OfEntryKind of_lesson_entry = { "lesson", "s", store_lesson };

void
of_progress_finish_lesson (OfProgress *self, const OfLesson *lesson)
{
  if (!g_hash_table_add (loaded (self)->lessons, g_strdup (lesson->name)))
    return;
  set_place (self, lesson->name);
  commit (self, &of_lesson_entry, g_variant_new_string (lesson->name));
}

int
of_progress_count_finished (OfProgress *self, OfLessonRange lessons)
{
  int finished = 0;

  for (int i = lessons.first; i < lessons.end; i++)
    finished += of_progress_has_finished (self, of_lesson_nth (i));
  return finished;
}

int
of_progress_next_lesson (OfProgress *self)
{
  int count = of_lesson_count ();
  int start = 0;

  for (int i = 0; i < count; i++)
    if (g_strcmp0 (of_lesson_nth (i)->name, loaded (self)->place) == 0)
      start = i;
  for (int i = start; i < start + count; i++)
    if (!of_progress_has_finished (self, of_lesson_nth (i % count)))
      return i % count;
  return -1;
}

/* Themes. */

int
of_progress_count_solved (OfProgress *self, const OfTheme *theme)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (loaded (self)->themes, theme->name));
}

static void
store_solved_theme (OfSql *sql, GVariant *name)
{
  of_sql_run (sql,
              "INSERT INTO theme_records VALUES (?, 1)"
              " ON CONFLICT (theme) DO UPDATE SET solved = solved + 1",
              "t", g_variant_get_string (name, NULL));
}

const OfEntryKind of_solved_theme_entry = { "solved-theme", "s", store_solved_theme };

void
of_progress_solve_theme (OfProgress *self, const OfTheme *theme)
{
  set_solved (self, theme->name, of_progress_count_solved (self, theme) + 1);
  commit (self, &of_solved_theme_entry, g_variant_new_string (theme->name));
}

/* Puzzles. */

int
of_puzzle_record_level (OfPuzzleRecord record)
{
  return 1 + record.skill / SKILL_PER_LEVEL;
}

static int
empties_of_level (OfPuzzleRecord record)
{
  return OF_PUZZLE_MIN_EMPTIES + of_puzzle_record_level (record) - 1;
}

int
of_puzzle_record_empties (OfPuzzleRecord record)
{
  int empties = empties_of_level (record);

  return record.seen % SHORT_EVERY == 0 ? MIN (empties, OF_PUZZLE_SHORT_EMPTIES) : empties;
}

OfRandom
of_puzzle_record_random (OfPuzzleRecord record)
{
  return (OfRandom){ (guint64) record.seed << 32 | (guint32) record.seen };
}

OfPuzzleRecord
of_progress_get_puzzles (OfProgress *self)
{
  return loaded (self)->puzzles;
}

/* Another copy of the program may have got further. */
static void
store_puzzles (OfSql *sql, GVariant *value)
{
  OfPuzzleRecord record;

  g_variant_get (value, "(uiiii)", &record.seed, &record.seen, &record.solved, &record.streak,
                 &record.skill);
  if (record.seen >= of_sql_int (sql, "SELECT seen FROM puzzle_record", ""))
    of_sql_run (sql, "REPLACE INTO puzzle_record VALUES (1, ?, ?, ?, ?, ?)", "liiii",
                (gint64) record.seed, record.seen, record.solved, record.streak, record.skill);
}

const OfEntryKind of_puzzle_record_entry = { "puzzle-record", "(uiiii)", store_puzzles };

void
of_progress_skip_puzzle (OfProgress *self)
{
  OfPuzzleRecord *record = &loaded (self)->puzzles;

  record->seen++;
  commit (self, &of_puzzle_record_entry,
          g_variant_new ("(uiiii)", record->seed, record->seen, record->solved, record->streak,
                         record->skill));
}

void
of_progress_grade_puzzle (OfProgress *self, OfGrade grade)
{
  OfPuzzleRecord *record = &loaded (self)->puzzles;
  gboolean at_level = of_puzzle_record_empties (*record) == empties_of_level (*record);

  record->solved += grade != OF_GRADE_MISSED;
  record->streak = grade == OF_GRADE_CLEAN ? record->streak + 1 : 0;
  if (grade == OF_GRADE_MISSED)
    record->skill -= SKILL_PER_LEVEL;
  else if (grade == OF_GRADE_CLEAN && at_level)
    record->skill += record->streak >= HOT_STREAK ? SKILL_PER_LEVEL : 1;
  record->skill = CLAMP (record->skill, 0, MAX_SKILL);
  of_progress_skip_puzzle (self);
}

/* Mistakes. */

static OfPositionText
key_of (OfBoard board)
{
  return of_position_to_text ((OfPosition){ of_board_canonical (board, NULL), OF_BLACK });
}

static Mistake *
find_mistake (OfProgress *self, OfBoard board)
{
  OfPositionText key = key_of (board);

  for (guint i = 0; i < loaded (self)->mistakes->len; i++)
    if (g_str_equal (g_array_index (self->mistakes, Mistake, i).board.text, key.text))
      return &g_array_index (self->mistakes, Mistake, i);
  return NULL;
}

static void
store_new_mistake (OfSql *sql, GVariant *value)
{
  g_autoptr (GVariant) packed = NULL;
  const char *board;
  int ply, due;

  g_variant_get (value, "(&s@ayii)", &board, &packed, &ply, &due);

  g_autoptr (GBytes) review = g_variant_get_data_as_bytes (packed);
  of_sql_run (sql, "INSERT OR IGNORE INTO mistakes VALUES (?, ?, ?, 0, ?)", "tbii", board, review,
              ply, due);
}

const OfEntryKind of_new_mistake_entry = { "new-mistake", "(sayii)", store_new_mistake };

static void
add_mistake (OfProgress *self, const OfReview *review, int ply, int today)
{
  OfBoard board = of_review_get_verdict (review, ply)->position.board;

  if (find_mistake (self, board) != NULL)
    return;

  GBytes *stored = of_review_to_bytes (review);
  Mistake mistake = { key_of (board), stored, ply, { .due = today } };

  g_array_append_val (self->mistakes, mistake);
  commit (self, &of_new_mistake_entry,
          g_variant_new ("(s@ayii)", mistake.board.text,
                         g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, stored, TRUE),
                         mistake.ply, today));
}

void
of_progress_add_mistakes (OfProgress *self, const OfReview *review, OfColor color, int from,
                          int today)
{
  OfTurningPoints points = of_review_get_turning_points_of (review, color, from);

  for (int i = 0; i < points.count; i++)
    add_mistake (self, review, points.plies[i], today);
}

gboolean
of_mistake_is_played_out (const OfVerdict *verdict)
{
  return verdict->exact && verdict->loss > 0 && verdict->best.value >= 0 &&
         of_board_empty_count (verdict->position.board) <= OF_PUZZLE_MAX_EMPTIES;
}

void
of_progress_add_endgame (OfProgress *self, const OfReview *review, OfColor color, int from,
                         int today)
{
  for (int ply = from; ply < of_review_get_length (review); ply++)
    if (of_review_get_verdict (review, ply)->position.side == color &&
        of_mistake_is_played_out (of_review_get_verdict (review, ply)))
      {
        add_mistake (self, review, ply, today);
        return;
      }
}

OfDueCounts
of_progress_count_mistakes (OfProgress *self, int today)
{
  OfDueCounts counts = { 0 };

  for (guint i = 0; i < loaded (self)->mistakes->len; i++)
    of_due_counts_add (&counts, g_array_index (self->mistakes, Mistake, i).schedule, today);
  return counts;
}

static gboolean
unpack_mistake (const Mistake *mistake, OfVerdict *verdict)
{
  g_autoptr (OfReview) review = of_review_from_bytes (mistake->review, NULL);

  if (review == NULL || mistake->ply >= of_review_get_length (review))
    return FALSE;
  *verdict = *of_review_get_verdict (review, mistake->ply);
  return verdict->known && verdict->loss > 0 &&
         g_str_equal (key_of (verdict->position.board).text, mistake->board.text);
}

/* Its index, or -1. */
static int
find_longest_due (OfProgress *self, int today)
{
  int found = -1;
  int earliest = today + 1;

  for (guint i = 0; i < loaded (self)->mistakes->len; i++)
    {
      int due = g_array_index (self->mistakes, Mistake, i).schedule.due;

      if (due != OF_LEARNED && due < earliest)
        {
          found = (int) i;
          earliest = due;
        }
    }
  return found;
}

gboolean
of_progress_find_due_mistake (OfProgress *self, int today, OfVerdict *mistake)
{
  for (int i = find_longest_due (self, today); i >= 0; i = find_longest_due (self, today))
    {
      if (unpack_mistake (&g_array_index (self->mistakes, Mistake, i), mistake))
        return TRUE;
      /* A damaged one must not hold up the rest. Its row is left as it is. */
      g_array_remove_index (self->mistakes, i);
      of_publish_content (self, "mistakes", self->mistakes);
    }
  return FALSE;
}

char *
of_progress_write_game (OfProgress *self, OfBoard board)
{
  g_autoptr (OfReview) review = of_review_from_bytes (find_mistake (self, board)->review, NULL);
  g_autoptr (OfNode) root = of_node_new (of_review_get_verdict (review, 0)->position);
  OfNode *node = root;

  for (int ply = 0; ply < of_review_get_length (review); ply++)
    node = of_node_play (node, of_review_get_verdict (review, ply)->played.move);
  return of_write_line (node);
}

gboolean
of_progress_find_move_before (OfProgress *self, OfBoard board, OfVerdict *move)
{
  const Mistake *mistake = find_mistake (self, board);
  g_autoptr (OfReview) review = of_review_from_bytes (mistake->review, NULL);

  if (mistake->ply > 0)
    *move = *of_review_get_verdict (review, mistake->ply - 1);
  return mistake->ply > 0;
}

static void
store_schedule (OfSql *sql, GVariant *value)
{
  const char *board;
  int step, due;

  g_variant_get (value, "(&sii)", &board, &step, &due);
  of_sql_run (sql, "UPDATE mistakes SET step = ?, due = nullif(?, 0) WHERE board = ?", "iit", step,
              due, board);
}

const OfEntryKind of_mistake_schedule_entry = { "mistake-schedule", "(sii)", store_schedule };

void
of_progress_grade_mistake (OfProgress *self, OfBoard board, OfGrade grade, int today)
{
  Mistake *mistake = find_mistake (self, board);

  g_return_if_fail (mistake != NULL);

  mistake->schedule = of_schedule_advance (mistake->schedule, grade, today);
  commit (
      self, &of_mistake_schedule_entry,
      g_variant_new ("(sii)", mistake->board.text, mistake->schedule.step, mistake->schedule.due));
}

OfProgress *
of_progress_new (OfJournal *journal)
{
  OfProgress *self = g_object_new (OF_TYPE_PROGRESS, NULL);

  self->journal = g_object_ref (journal);
  return self;
}

static void
of_progress_finalize (GObject *object)
{
  OfProgress *self = OF_PROGRESS (object);

  g_object_unref (self->journal);
  g_clear_error (&self->error);
  g_hash_table_unref (self->lessons);
  g_free (self->place);
  g_hash_table_unref (self->themes);
  g_array_unref (self->mistakes);
  G_OBJECT_CLASS (of_progress_parent_class)->finalize (object);
}

static void
of_progress_class_init (OfProgressClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = of_progress_finalize;
  of_class_add_properties (klass, G_TYPE_POINTER, "lessons", "themes", "puzzles", "mistakes", NULL);
}

static void
of_progress_init (OfProgress *self)
{
  self->lessons = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->themes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->puzzles.seed = g_random_int ();
  self->mistakes = g_array_new (FALSE, FALSE, sizeof (Mistake));
  g_array_set_clear_func (self->mistakes, clear_mistake);
}
