#include "of-sheet-entry.h"

#include "of-phrases.h"
#include "of-properties.h"

#include <glib/gi18n.h>

typedef struct
{
  OfScoreSheet sheet;
  OfGame *base;
  OfScore score;
} State;

typedef struct
{
  OfScoreSheet sheet;
  OfResult stated;
  OfRepair repair;
} Work;

struct _OfSheetEntry
{
  GObject parent_instance;

  OfWorker *worker;
  State state;
  GArray *earlier;  /* of State */
  OfGame *original; /* the base that `written` goes with, or NULL */
  OfNode *written;
  gboolean was_cleared; /* by the last change */
  OfSquare typing;
  OfJob *job;
  OfRepair *repair;
};

G_DEFINE_FINAL_TYPE (OfSheetEntry, of_sheet_entry, G_TYPE_OBJECT)

static void
clear_state (gpointer state)
{
  g_clear_pointer (&((State *) state)->base, of_game_unref);
}

static State
blank_state (void)
{
  return (State){ { of_position_start () }, of_game_new (of_position_start ()), { { -1, -1 } } };
}

static char *
describe_fault (OfSquareSet squares, int number, OfPosition position)
{
  g_autofree char *names = of_phrase_squares (squares);

  if (of_board_is_finished (position.board))
    return g_strdup_printf (_ ("The game is over after move %d, but the sheet goes on."),
                            number - 1);
  if (squares == 0)
    return g_strdup_printf (_ ("Move %d is missing from the grid."), number);
  if (of_set_count (squares) > 1)
    return g_strdup_printf (_ ("Move %d is on more than one square: %s."), number, names);
  return g_strdup_printf (_ ("Move %d, %s, is not legal. The slip may be in an earlier move."),
                          number, names);
}

static char *
describe (OfSheetEntry *self)
{
  const OfScoreSheet *sheet = &self->state.sheet;
  OfResult stated = of_game_get_stated_result (self->state.base);
  OfCandidate game = { 0 };
  int count = of_score_sheet_play (sheet, OF_SHEET_NUMBERS, &game.end);

  if (self->job != NULL)
    return g_strdup (_ ("Looking for legal games…"));
  if (self->repair != NULL)
    return of_repair_describe (self->repair);
  if (self->was_cleared && of_sheet_entry_is_blank (self))
    return g_strdup (_ ("The sheet was cleared. Undo (Ctrl+Z) brings it back."));
  if (sheet->length == 0)
    return g_strdup (_ ("Type each move’s number on its square, in any order. Space goes to the "
                        "next square, and Enter writes the next number."));
  if (count < sheet->length)
    return describe_fault (sheet->moves[count], count + 1, game.end);
  game.fits = of_result_fits (stated, game.end);
  return of_phrase_join (
      g_strdup_printf (ngettext ("%d legal move.", "%d legal moves.", count), count),
      of_candidate_describe_end (&game, stated));
}

static void
publish (OfSheetEntry *self)
{
  OfPosition end;

  of_publish_flag (self, "can-undo", self->earlier->len > 0);
  of_publish_flag (self, "can-clear", !of_sheet_entry_is_blank (self));
  of_publish_flag (self, "has-numbers", self->state.sheet.length > 0);
  of_publish_flag (self, "can-open", of_score_sheet_play (&self->state.sheet, 1, &end) > 0);
  of_publish_flag (self, "can-use", self->repair != NULL && self->repair->count > 0);
  of_publish_text (self, "status", describe (self));
  of_publish_content (self, "sheet", &self->state.sheet);
}

static void
drop_repair (OfSheetEntry *self)
{
  g_autofree OfRepair *repair = g_steal_pointer (&self->repair);

  g_clear_pointer (&self->job, of_job_free);
  if (repair != NULL)
    of_publish_content (self, "repair", NULL);
}

static void
begin_change (OfSheetEntry *self, OfSquare typing)
{
  if (typing == OF_NO_SQUARE || typing != self->typing)
    {
      State copy = self->state;

      copy.base = of_game_ref (copy.base);
      g_array_append_val (self->earlier, copy);
    }
  self->typing = typing;
  self->was_cleared = FALSE;
  drop_repair (self);
}

const OfScoreSheet *
of_sheet_entry_get_sheet (OfSheetEntry *self)
{
  return &self->state.sheet;
}

const OfGame *
of_sheet_entry_get_base (OfSheetEntry *self)
{
  return self->state.base;
}

void
of_sheet_entry_write (OfSheetEntry *self, OfSquare square, const char *text)
{
  begin_change (self, square);
  of_score_sheet_set_numbers (&self->state.sheet, square, text);
  publish (self);
}

void
of_sheet_entry_write_next (OfSheetEntry *self, OfSquare square)
{
  int index = 0;

  while (index < self->state.sheet.length && self->state.sheet.moves[index] != 0)
    index++;

  g_autofree char *text = g_strdup_printf ("%d", MIN (index + 1, OF_SHEET_NUMBERS));
  of_sheet_entry_write (self, square, text);
}

void
of_sheet_entry_set_name (OfSheetEntry *self, OfColor color, const char *name)
{
  g_autofree char *stripped = g_strstrip (g_strdup (name));

  of_game_set_detail (self->state.base, OF_DETAIL_BLACK + color, stripped);
  publish (self);
}

static void
state_score (OfSheetEntry *self, OfScore score)
{
  int black = score.discs[OF_BLACK];
  int white = score.discs[OF_WHITE];
  int margin = (black >= 0 ? black : OF_SQUARE_COUNT - white) -
               (white >= 0 ? white : OF_SQUARE_COUNT - black);

  self->state.score = score;
  of_game_set_stated_result (
      self->state.base, black < 0 && white < 0 ? (OfResult){ 0 } : of_result_from_margin (margin));
}

void
of_sheet_entry_set_score (OfSheetEntry *self, OfScore score)
{
  state_score (self, score);
  drop_repair (self);
  publish (self);
}

OfScore
of_sheet_entry_get_score (OfSheetEntry *self)
{
  return self->state.score;
}

gboolean
of_sheet_entry_is_blank (OfSheetEntry *self)
{
  for (OfColor color = OF_BLACK; color <= OF_WHITE; color++)
    if (self->state.score.discs[color] >= 0 ||
        of_game_get_detail (self->state.base, OF_DETAIL_BLACK + color) != NULL)
      return FALSE;
  return self->state.sheet.length == 0;
}

static void
publish_with_details (OfSheetEntry *self)
{
  of_publish_content (self, "details", self->state.base);
  publish (self);
}

void
of_sheet_entry_fill (OfSheetEntry *self, const OfScoreSheet *sheet, char *const names[2],
                     OfScore score)
{
  g_return_if_fail (of_sheet_entry_is_blank (self));

  self->state.sheet = *sheet;
  for (OfColor color = OF_BLACK; color <= OF_WHITE; color++)
    of_game_set_detail (self->state.base, OF_DETAIL_BLACK + color, names[color]);
  state_score (self, score);
  publish_with_details (self);
}

void
of_sheet_entry_clear (OfSheetEntry *self)
{
  begin_change (self, OF_NO_SQUARE);
  clear_state (&self->state);
  self->state = blank_state ();
  self->was_cleared = TRUE;
  publish_with_details (self);
}

/* Names and the score come back only with a sheet that was cleared. */
void
of_sheet_entry_undo (OfSheetEntry *self)
{
  g_return_if_fail (self->earlier->len > 0);

  State state = g_array_index (self->earlier, State, self->earlier->len - 1);

  drop_repair (self);
  if (state.base == self->state.base)
    state.score = self->state.score;
  of_game_ref (state.base);
  clear_state (&self->state);
  self->state = state;
  self->typing = OF_NO_SQUARE;
  g_array_set_size (self->earlier, self->earlier->len - 1);
  publish_with_details (self);
}

OfSquareSet
of_sheet_entry_get_faults (OfSheetEntry *self)
{
  const OfScoreSheet *sheet = &self->state.sheet;
  OfPosition end;
  int count = of_score_sheet_play (sheet, OF_SHEET_NUMBERS, &end);
  OfSquareSet faults = 0;

  for (int i = count; i < sheet->length; i++)
    if (i == count || of_set_count (sheet->moves[i]) > 1)
      faults |= sheet->moves[i];
  return faults;
}

static void
search (OfSearcher *searcher, const atomic_bool *stop, gpointer data)
{
  Work *work = data;

  of_repair_search (&work->repair, &work->sheet, work->stated, searcher, stop);
}

static void
on_searched (gpointer data, const GError *error, gpointer user_data)
{
  OfSheetEntry *self = user_data;
  char *failure = error != NULL ? g_strdup (error->message) : NULL;

  if (failure == NULL)
    self->repair = g_memdup2 (&((Work *) data)->repair, sizeof (OfRepair));
  g_clear_pointer (&self->job, of_job_free);
  publish (self);
  if (failure != NULL)
    of_publish_text (self, "status", failure);
  of_publish_content (self, "repair", self->repair);
}

void
of_sheet_entry_find_repairs (OfSheetEntry *self)
{
  Work *work = g_new0 (Work, 1);

  work->sheet = self->state.sheet;
  work->stated = of_game_get_stated_result (self->state.base);
  drop_repair (self);
  self->job =
      of_worker_run (self->worker, OF_URGENCY_AWAITED, search, work, g_free, on_searched, self);
  publish (self);
}

const OfRepair *
of_sheet_entry_get_repair (OfSheetEntry *self)
{
  return self->repair;
}

void
of_sheet_entry_use (OfSheetEntry *self, int index)
{
  g_return_if_fail (self->repair != NULL && index >= 0 && index < self->repair->count);

  OfScoreSheet sheet = self->repair->candidates[index].sheet;

  begin_change (self, OF_NO_SQUARE);
  self->state.sheet = sheet;
  publish (self);
}

OfGame *
of_sheet_entry_make_game (OfSheetEntry *self)
{
  return of_score_sheet_to_game (&self->state.sheet, self->state.base,
                                 self->state.base == self->original ? self->written : NULL);
}

/* The counts that have the margin of `stated`, if it has one. */
static OfScore
score_of (OfResult stated)
{
  int margin = stated.outcome == OF_OUTCOME_WHITE_WINS ? -stated.margin : stated.margin;
  int black = (OF_SQUARE_COUNT + margin) / 2;

  if (margin == 0 && stated.outcome != OF_OUTCOME_DRAW)
    return (OfScore){ { -1, -1 } };
  return (OfScore){ { black, black - margin } };
}

OfSheetEntry *
of_sheet_entry_new (OfWorker *worker, const OfScoreSheet *sheet, const OfGame *base,
                    const OfNode *written)
{
  OfSheetEntry *self = g_object_new (OF_TYPE_SHEET_ENTRY, NULL);

  self->worker = g_object_ref (worker);
  self->state = sheet == NULL ? blank_state ()
                              : (State){ *sheet, of_game_copy (base),
                                         score_of (of_game_get_stated_result (base)) };
  if (written != NULL)
    {
      self->original = of_game_ref (self->state.base);
      self->written = of_node_copy (written);
    }
  publish (self);
  return self;
}

static void
of_sheet_entry_finalize (GObject *object)
{
  OfSheetEntry *self = OF_SHEET_ENTRY (object);

  g_clear_pointer (&self->job, of_job_free);
  g_clear_object (&self->worker);
  clear_state (&self->state);
  g_clear_pointer (&self->original, of_game_unref);
  g_clear_pointer (&self->written, of_node_free);
  g_array_unref (self->earlier);
  g_free (self->repair);
  G_OBJECT_CLASS (of_sheet_entry_parent_class)->finalize (object);
}

static void
of_sheet_entry_class_init (OfSheetEntryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = of_sheet_entry_finalize;
  of_class_add_properties (klass, G_TYPE_BOOLEAN, "can-undo", "can-clear", "has-numbers",
                           "can-open", "can-use", NULL);
  of_class_add_properties (klass, G_TYPE_STRING, "status", NULL);
  of_class_add_properties (klass, G_TYPE_POINTER, "repair", "details", "sheet", NULL);
}

static void
of_sheet_entry_init (OfSheetEntry *self)
{
  self->earlier = g_array_new (FALSE, FALSE, sizeof (State));
  self->typing = OF_NO_SQUARE;
  g_array_set_clear_func (self->earlier, clear_state);
}
