#include "of-book-tasks.h"

#include "of-book-file.h"
#include "of-book-moves.h"
#include "of-read.h"
#include "of-records.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <math.h>
#include <utime.h>

#define READING_PERCENT 20
#define RECORDS_AT_ONCE 256 /* so that the library is never kept waiting */

typedef struct
{
  OfBookWork *work;
  OfBookBatch *batch;
  char *source; /* the name of an imported book */
} Addition;

static Addition
begin_addition (OfBookWork *work, OfBookTask task)
{
  work->outcome.task = task;
  return (Addition){ work, of_book_batch_new (OF_SCORING_WINNER) };
}

/* Returns whether to go on. */
static gboolean
note_progress (Addition *addition, double fraction)
{
  OfBookWork *work = addition->work;

  work->percent = (int) (READING_PERCENT * fraction);
  return work->outcome.error == NULL &&
         !g_cancellable_set_error_if_cancelled (work->cancellable, &work->outcome.error) &&
         of_book_batch_check_size (addition->batch, &work->outcome.error);
}

static void
merge (OfSql *sql, gpointer data)
{
  Addition *addition = data;

  if (addition->source != NULL)
    of_book_source_save (sql, addition->source);
  of_book_batch_merge (addition->batch, sql, &addition->work->outcome, &addition->work->percent);
}

static void
end_addition (Addition *addition)
{
  OfBookWork *work = addition->work;

  if (!note_progress (addition, 1) ||
      !of_database_run_sync (work->database, OF_ACCESS_WRITE, merge, addition, work->cancellable,
                             &work->outcome.error))
    work->outcome.added = work->outcome.known = 0;
  of_book_batch_free (addition->batch);
  g_free (addition->source);
}

static gboolean
take_game (OfGame *game, double fraction, gpointer data)
{
  Addition *addition = data;

  if (addition->work->scoring != NULL)
    of_game_set_scoring (game, *addition->work->scoring);
  of_book_batch_add_game (addition->batch, game, addition->work->moves);
  return note_progress (addition, fraction);
}

void
of_book_add_games (OfBookWork *work, const GPtrArray *games)
{
  Addition addition = begin_addition (work, OF_BOOK_TASK_ADD);

  for (guint i = 0; i < games->len; i++)
    if (!take_game (games->pdata[i], (double) i / games->len, &addition))
      break;
  end_addition (&addition);
}

typedef struct
{
  Addition addition;
  const GArray *games;
  guint next;
} Shelf;

static gboolean
is_own (const Shelf *shelf)
{
  return of_game_id_is_own (g_array_index (shelf->games, OfGameId, shelf->next));
}

static void
take_records (OfSql *sql, gpointer data)
{
  Shelf *shelf = data;
  gboolean own = is_own (shelf);
  guint end = MIN (shelf->next + RECORDS_AT_ONCE, shelf->games->len);

  for (; shelf->next < end && is_own (shelf) == own; shelf->next++)
    {
      g_autoptr (OfRecord) record =
          of_record_load (sql, g_array_index (shelf->games, OfGameId, shelf->next));

      if (record != NULL)
        of_book_batch_add_game (shelf->addition.batch, record->game, shelf->addition.work->moves);
    }
}

void
of_book_add_records (OfBookWork *work, const GArray *games, OfDatabase *personal,
                     OfDatabase *imported)
{
  Shelf shelf = { begin_addition (work, OF_BOOK_TASK_ADD), games };

  while (shelf.next < games->len &&
         note_progress (&shelf.addition, (double) shelf.next / games->len))
    of_database_run_sync (is_own (&shelf) ? personal : imported, OF_ACCESS_READ, take_records,
                          &shelf, work->cancellable, &work->outcome.error);
  end_addition (&shelf.addition);
}

static void
add_sentence (char **text, const char *sentence)
{
  g_autofree char *before = *text;

  *text = before == NULL ? g_strdup (sentence) : g_strjoin ("\n", before, sentence, NULL);
}

static void
read_games (Addition *addition, const char *path)
{
  OfBookOutcome *outcome = &addition->work->outcome;
  OfReadOptions options = { .game_func = take_game, .user_data = addition };
  GError *error = NULL;
  g_autoptr (OfReading) reading = of_read_file (path, &options, &error);

  if (reading == NULL)
    {
      g_clear_error (&outcome->error);
      outcome->error = error;
      return;
    }

  g_auto (GStrv) notices = of_reading_describe_notices (reading);
  g_autofree char *summary = of_reading_summarize (reading);

  for (guint i = 0; i < reading->problems->len; i++)
    {
      g_autofree char *problem = of_problem_describe (reading->problems->pdata[i]);

      if (reading->game_count == 0 && outcome->error == NULL)
        g_set_error_literal (&outcome->error, OF_READ_ERROR, OF_READ_ERROR_NO_GAME, problem);
      else
        add_sentence (&outcome->notice, problem);
    }
  for (char **notice = notices; *notice != NULL; notice++)
    add_sentence (&outcome->notice, *notice);
  if (summary != NULL && reading->game_count > 0)
    add_sentence (&outcome->notice, summary);
  outcome->met_faults =
      reading->skipped[OF_PROBLEM_ILLEGAL_MOVE] + reading->skipped[OF_PROBLEM_DAMAGED] > 0;
}

static OfWorth
worth_from_file (OfFileValue value, guint32 origin)
{
  return (OfWorth){ .value = (gint16) lround (value.centidiscs * OF_DISC / 100.0),
                    .depth = value.is_exact ? OF_SQUARE_COUNT - 1
                                            : MIN (value.depth, OF_SQUARE_COUNT - 1),
                    .proofs = value.is_exact ? 1 << OF_SCORING_WINNER : 0,
                    .certainty = value.is_exact ? 100 : 0,
                    .origin = value.is_known ? origin : 0 };
}

static void
take_position (OfBookBatch *batch, const OfFilePosition *position, guint32 origin)
{
  OfWorth value = worth_from_file (position->value, origin);
  OfWorth leaf = worth_from_file (position->leaf_value, origin);
  OfBoard board = position->board;

  if (of_board_is_finished (board))
    {
      of_book_batch_add_board (batch, board, OF_SCORING_WINNER, OF_ENTRY_ADDS);
      return;
    }
  if (of_board_moves (board) == 0)
    {
      if (position->link_count > 0) /* the position after the pass comes too */
        return;
      board = of_board_pass (board);
      value.value = (gint16) -value.value;
      leaf.origin = 0;
    }

  of_book_batch_add_imported (batch, board, position->leaf, leaf, value);
}

static void
read_book (Addition *addition, const char *path)
{
  OfBookOutcome *outcome = &addition->work->outcome;
  g_autoptr (OfBookReader) reader = of_book_reader_new (path, &outcome->error);
  g_autofree char *name = g_filename_display_basename (path);
  OfFilePosition position;

  if (reader == NULL)
    return;
  addition->source = g_strdup_printf (
      "%s (%s)", of_book_format_program (of_book_reader_get_format (reader)), name);
  outcome->notice = of_book_reader_describe_notice (reader);

  guint32 origin = of_book_source_origin (addition->source);

  for (guint i = 0;
       note_progress (addition, (double) i / MAX (of_book_reader_get_count (reader), 1)) &&
       of_book_reader_next (reader, &position, &outcome->error);
       i++)
    take_position (addition->batch, &position, origin);
}

void
of_book_import (OfBookWork *work, const char *path)
{
  Addition addition = begin_addition (work, OF_BOOK_TASK_IMPORT);

  if (of_book_format_of_file (path) != OF_BOOK_FORMAT_NONE)
    read_book (&addition, path);
  else
    read_games (&addition, path);
  end_addition (&addition);
}

typedef struct
{
  OfBookWork *work;
  OfBoard board;
  GArray *changes;
} Removal;

static void
remove_position (OfSql *sql, gpointer data)
{
  Removal *removal = data;
  OfBookOutcome *outcome = &removal->work->outcome;

  outcome->is_too_large =
      removal->changes != NULL &&
      of_book_count_below (sql, removal->board, OF_MAX_UNDOABLE + 1) > OF_MAX_UNDOABLE;
  if (!outcome->is_too_large)
    outcome->removed = of_book_remove (sql, removal->board, removal->changes);
}

void
of_book_remove_position (OfBookWork *work, OfBoard board, GArray *changes)
{
  work->outcome.task = OF_BOOK_TASK_REMOVE;
  if (!of_database_run_sync (work->database, OF_ACCESS_WRITE, remove_position,
                             &(Removal){ work, board, changes }, work->cancellable,
                             &work->outcome.error))
    work->outcome.removed = 0;
}

static void
put_back (OfSql *sql, gpointer data)
{
  Removal *removal = data;

  of_book_put_back (sql, removal->changes, &removal->work->outcome);
}

void
of_book_undo_removal (OfBookWork *work, GArray *changes)
{
  work->outcome.task = OF_BOOK_TASK_ADD;
  if (!of_database_run_sync (work->database, OF_ACCESS_WRITE, put_back,
                             &(Removal){ work, .changes = changes }, work->cancellable,
                             &work->outcome.error))
    work->outcome.added = work->outcome.known = 0;
}

/* The log is written before a change can be read, so a watch on that would come too early. */
void
of_book_announce_change (OfDatabase *database)
{
  g_utime (of_database_get_path (database), NULL);
}
