#include "of-sheet-store.h"

#include "of-properties.h"

/* The columns of `score_sheet`, or nothing for a blank sheet. */
#define ROW_TYPE "m(smsmsii)"

struct _OfSheetStore
{
  GObject parent_instance;

  OfJournal *journal;
  OfSheetEntry *entry;
  GVariant *kept;
};

G_DEFINE_FINAL_TYPE (OfSheetStore, of_sheet_store, G_TYPE_OBJECT)

static void
store_sheet (OfSql *sql, GVariant *row)
{
  const char *numbers, *black, *white;
  gboolean has_sheet;
  OfScore score;

  g_variant_get (row, "m(&sm&sm&sii)", &has_sheet, &numbers, &black, &white, &score.discs[OF_BLACK],
                 &score.discs[OF_WHITE]);
  of_sql_run (sql, "DELETE FROM score_sheet", "");
  if (has_sheet)
    of_sql_run (sql, "INSERT INTO score_sheet VALUES (1, ?, ?, ?, ?, ?)", "tttii", numbers, black,
                white, score.discs[OF_BLACK], score.discs[OF_WHITE]);
}

const OfEntryKind of_score_sheet_entry = { "score-sheet", ROW_TYPE, store_sheet };

/* Not floating. */
static GVariant *
pack (OfSheetEntry *entry)
{
  const OfGame *base = of_sheet_entry_get_base (entry);
  OfScore score = of_sheet_entry_get_score (entry);
  g_auto (GStrv) cells = g_new0 (char *, OF_SQUARE_COUNT + 1);

  for (OfSquare square = 0; square < OF_SQUARE_COUNT; square++)
    cells[square] = of_score_sheet_get_numbers (of_sheet_entry_get_sheet (entry), square);

  g_autofree char *numbers = g_strjoinv (",", cells);
  return g_variant_ref_sink (g_variant_new (ROW_TYPE, !of_sheet_entry_is_blank (entry), numbers,
                                            of_game_get_detail (base, OF_DETAIL_BLACK),
                                            of_game_get_detail (base, OF_DETAIL_WHITE),
                                            score.discs[OF_BLACK], score.discs[OF_WHITE]));
}

static void
keep (OfSheetStore *self)
{
  g_autoptr (GVariant) former = g_steal_pointer (&self->kept);

  self->kept = pack (self->entry);
  if (former != NULL && !g_variant_equal (former, self->kept))
    of_journal_add (self->journal, &of_score_sheet_entry, "", self->kept);
}

typedef struct
{
  OfScoreSheet sheet;
  char *names[2];
  OfScore score;
} Row;

static char *
read_text (OfRows *rows, int column)
{
  return g_utf8_make_valid (of_rows_is_null (rows, column) ? "" : of_rows_text (rows, column), -1);
}

static void
read_row (OfSql *sql, gpointer data)
{
  Row *row = data;
  g_autoptr (OfRows) rows = of_sql_query (
      sql, "SELECT numbers, black, white, black_discs, white_discs FROM score_sheet", "");

  if (!of_rows_next (rows))
    return;

  g_autofree char *numbers = read_text (rows, 0);
  g_auto (GStrv) cells = g_strsplit (numbers, ",", OF_SQUARE_COUNT);

  for (OfSquare square = 0; cells[square] != NULL; square++)
    of_score_sheet_set_numbers (&row->sheet, square, cells[square]);
  for (OfColor color = OF_BLACK; color <= OF_WHITE; color++)
    {
      gint64 discs = of_rows_int (rows, 3 + (int) color);

      row->names[color] = read_text (rows, 1 + (int) color);
      row->score.discs[color] = (int) CLAMP (discs, -1, OF_SQUARE_COUNT);
    }
}

void
of_sheet_store_resume (OfSheetStore *self)
{
  Row row = { { of_position_start () }, .score = { { -1, -1 } } };

  if (!of_sheet_entry_is_blank (self->entry))
    return;
  of_database_run_sync (of_journal_get_database (self->journal), OF_ACCESS_READ, read_row, &row,
                        NULL, NULL);
  g_clear_pointer (&self->kept, g_variant_unref); /* so that it is not stored again */
  of_sheet_entry_fill (self->entry, &row.sheet, row.names, row.score);
  g_free (row.names[OF_BLACK]);
  g_free (row.names[OF_WHITE]);
}

OfSheetEntry *
of_sheet_store_get_entry (OfSheetStore *self)
{
  return self->entry;
}

OfSheetStore *
of_sheet_store_new (OfWorker *worker, OfJournal *journal)
{
  OfSheetStore *self = g_object_new (OF_TYPE_SHEET_STORE, NULL);

  self->journal = g_object_ref (journal);
  self->entry = of_sheet_entry_new (worker, NULL, NULL, NULL);
  of_follow (self, self->entry, "notify::sheet", keep);
  of_sheet_store_resume (self);
  return self;
}

static void
of_sheet_store_finalize (GObject *object)
{
  OfSheetStore *self = OF_SHEET_STORE (object);

  g_variant_unref (self->kept);
  g_object_unref (self->entry);
  g_object_unref (self->journal);
  G_OBJECT_CLASS (of_sheet_store_parent_class)->finalize (object);
}

static void
of_sheet_store_class_init (OfSheetStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = of_sheet_store_finalize;
}

static void
of_sheet_store_init (OfSheetStore *self)
{
}
