#include "of-reader.h"

#include "of-notation.h"
#include "of-symmetry.h"
#include "of-written.h"

#include <glib/gi18n-lib.h>

enum
{
  GAME_WEIGHT = 4, /* the memory of a game without moves, in positions */
  QUOTED_CHARACTERS = 20,
  MAX_FAULTS = 1000, /* in one game, after which the moves are written down */
};

void
of_reader_advance (OfReader *reader, const char *at)
{
  if (reader->line > 0)
    for (const char *c = reader->at; c < at; c++)
      reader->line += *c == '\n';
  reader->at = MAX (reader->at, at);
}

void
of_reader_refuse (OfReader *reader, OfReadError code, const char *format, ...)
{
  va_list arguments;

  reader->stopped = TRUE;
  if (reader->error != NULL)
    return;
  va_start (arguments, format);
  reader->error = g_error_new_valist (OF_READ_ERROR, code, format, arguments);
  va_end (arguments);
}

G_GNUC_PRINTF (3, 0)
static OfNotice *
add_notice (OfReader *reader, guint game_number, const char *format, va_list arguments)
{
  if (reader->reading->notice_count++ >= OF_MAX_PROBLEMS)
    return NULL;

  OfNotice *notice = g_new0 (OfNotice, 1);
  *notice = (OfNotice){ game_number, -1, reader->line, g_strdup_vprintf (format, arguments) };
  g_ptr_array_add (reader->reading->notices, notice);
  return notice;
}

void
of_reader_notice (OfReader *reader, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  add_notice (reader, 0, format, arguments);
  va_end (arguments);
}

OfNotice *
of_draft_notice (OfDraft *draft, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  OfNotice *notice = add_notice (draft->reader, draft->reader->seen + 1, format, arguments);
  va_end (arguments);
  draft->has_notices |= notice != NULL;
  return notice;
}

void
of_draft_hold (OfDraft *draft, guint count)
{
  draft->positions += count;
  if (draft->reader->positions + draft->positions <= OF_MAX_POSITIONS)
    return;
  of_draft_set_place (draft, NULL);
  if (draft->reader->options.game_func != NULL || draft->positions > OF_MAX_POSITIONS)
    of_reader_refuse (draft->reader, OF_READ_ERROR_TOO_LARGE,
                      _ ("Game %u has more than %d positions, the most that Outflank reads."),
                      draft->reader->seen + 1, OF_MAX_POSITIONS);
  else
    of_reader_refuse (draft->reader, OF_READ_ERROR_TOO_LARGE,
                      _ ("This has more than %d positions, too many to open at once. Import it "
                         "into the library instead."),
                      OF_MAX_POSITIONS);
}

OfDraft
of_draft_begin (OfReader *reader)
{
  OfGame *game = of_game_new (of_position_start ());
  OfDraft draft = { reader, game, of_game_get_root (game), .may_mirror = TRUE };

  of_draft_hold (&draft, GAME_WEIGHT);
  return draft;
}

static void
store_comment (gpointer node, gpointer text, gpointer unused)
{
  of_node_set_comment (node, ((GString *) text)->str);
  g_string_free (text, TRUE);
}

static OfNode *
join_written (const OfDraft *draft)
{
  OfNode *root = of_node_copy (of_game_get_root (draft->game));

  /* The main line's comes last, as it would hide a legal move to the same square. */
  for (int first = FALSE; first <= TRUE; first++)
    for (guint i = 0; draft->tops != NULL && i < draft->tops->len; i++)
      {
        const OfNode *top = draft->tops->pdata[i];
        OfSquare moves[OF_MAX_PLIES];
        OfNode *parent = root;

        if ((top == draft->main_top) != first)
          continue;
        for (int ply = 0, count = of_node_path (top->parent, moves); ply < count; ply++)
          parent = of_node_find_child (parent, moves[ply]);
        of_written_join (parent, top, first);
      }
  return root;
}

static void
skip_game (OfDraft *draft)
{
  OfReading *reading = draft->reader->reading;
  OfProblem *problem = g_steal_pointer (&draft->problem);

  if (reading->skipped[problem->kind]++ >= OF_MAX_PROBLEMS)
    {
      g_free (problem->sheet);
      g_free (problem->message);
      g_free (problem);
      return;
    }
  if (problem->kind == OF_PROBLEM_ILLEGAL_MOVE || problem->sheet != NULL ||
      (problem->kind == OF_PROBLEM_DAMAGED && of_draft_has_moves (draft)))
    {
      problem->partial = of_game_ref (draft->game);
      draft->reader->positions += draft->positions;
    }
  if (problem->sheet != NULL)
    {
      problem->written = join_written (draft);
      draft->reader->positions += draft->positions;
    }
  problem->game_number = draft->reader->seen;
  g_ptr_array_add (reading->problems, problem);
}

static void
deliver_game (OfDraft *draft)
{
  OfReader *reader = draft->reader;
  double fraction = (double) (reader->at - reader->data) / reader->size;

  for (guint i = 0; draft->has_notices && i < reader->reading->notices->len; i++)
    {
      OfNotice *notice = reader->reading->notices->pdata[i];

      if (notice->game_number == reader->seen)
        notice->game_index = reader->reading->game_count;
    }
  reader->reading->game_count++;
  reader->reading->mirrored_count += draft->mirrored;
  if (reader->options.game_func != NULL)
    reader->stopped = !reader->options.game_func (draft->game, fraction, reader->options.user_data);
  else
    {
      g_ptr_array_add (reader->reading->games, of_game_ref (draft->game));
      reader->positions += draft->positions;
    }
}

void
of_draft_finish (OfDraft *draft)
{
  if (draft->comments != NULL)
    g_hash_table_foreach (draft->comments, store_comment, NULL);
  g_clear_pointer (&draft->comments, g_hash_table_unref);

  draft->reader->seen++;
  if (draft->problem != NULL)
    skip_game (draft);
  else if (!draft->reader->stopped)
    deliver_game (draft);
  g_clear_pointer (&draft->game, of_game_unref);
  g_clear_pointer (&draft->tops, g_ptr_array_unref);
  of_draft_set_place (draft, NULL);
}

gboolean
of_draft_has_moves (const OfDraft *draft)
{
  return of_game_get_root (draft->game)->first_child != NULL;
}

OfNode *
of_draft_get_place (const OfDraft *draft)
{
  return draft->node != NULL ? draft->node : draft->past;
}

void
of_draft_set_place (OfDraft *draft, OfNode *place)
{
  gboolean is_past = place != NULL && of_written_is_past_fault (place);

  draft->node = is_past ? NULL : place;
  draft->past = is_past ? place : NULL;
}

void
of_draft_set_start (OfDraft *draft, OfPosition start)
{
  of_game_set_start (draft->game, start);
  draft->may_mirror = FALSE;
}

static int
next_move_number (const OfNode *node)
{
  return of_node_moves_so_far (node) + 1;
}

void
of_draft_keep_sheet (OfDraft *draft, const OfScoreSheet *sheet)
{
  if (draft->problem == NULL)
    return;
  g_free (draft->problem->sheet);
  draft->problem->sheet = g_memdup2 (sheet, sizeof *sheet);
}

static void
free_top (gpointer top)
{
  ((OfNode *) top)->parent = NULL;
  of_node_free (top);
}

static OfNode *
add_top (OfDraft *draft, OfSquare move)
{
  OfNode *top = of_written_new (draft->past, move);

  if (draft->tops == NULL)
    draft->tops = g_ptr_array_new_with_free_func (free_top);
  g_ptr_array_add (draft->tops, top);
  if (!draft->is_aside)
    draft->main_top = top;
  return top;
}

/* From a faulty move on, its line is only written down. */
static void
write_down (OfDraft *draft, OfSquare written)
{
  if (draft->problem != NULL && draft->problem->sheet != NULL && !draft->is_aside)
    of_score_sheet_append (draft->problem->sheet, written);
  if (draft->past == NULL || of_node_ply (draft->past) == OF_MAX_PLIES)
    return;

  OfSquare move = draft->mirrored && of_square_is_on_board (written)
                      ? of_square_transform (written, OF_SYMMETRY_MIRROR_COLUMNS)
                      : written;
  draft->past = of_written_is_past_fault (draft->past) ? of_written_add (draft->past, move)
                                                       : add_top (draft, move);
  of_draft_hold (draft, 1);
}

/* Takes a `format` with the move's number and its text. */
#define FAIL_AT_MOVE(draft, kind, format, text)                                                    \
  fail_at_move (draft, kind, g_strdup_printf (format, next_move_number ((draft)->node), text))

static void
fail_at_move (OfDraft *draft, OfProblemKind kind, char *message)
{
  gboolean is_first = draft->problem == NULL;
  int number = next_move_number (draft->node);
  OfNode *node = draft->node;
  OfScoreSheet sheet = of_score_sheet_from_line (node);

  of_draft_fail (draft, kind, "%s", message);
  if (draft->tops == NULL || draft->tops->len < MAX_FAULTS)
    draft->past = node;
  if (is_first)
    draft->problem->move_number = number;
  if (draft->mirrored)
    of_score_sheet_mirror (&sheet);
  /* A slip that is legal may show first in a variation. */
  if (draft->problem->kind == kind && draft->problem->sheet == NULL && !draft->is_aside)
    of_draft_keep_sheet (draft, &sheet);
  g_free (message);
}

static void
fail_illegal (OfDraft *draft, OfSquare written, OfSquare move, OfColor color)
{
  OfPosition position = draft->node->position;
  const char *name = move == OF_PASS ? _ ("a pass") : of_square_name (written);

  if (of_board_is_finished (position.board))
    FAIL_AT_MOVE (draft, OF_PROBLEM_ILLEGAL_MOVE,
                  _ ("Move %d, %s, is not legal: the game is already over."), name);
  else if (color != position.side)
    FAIL_AT_MOVE (draft, OF_PROBLEM_ILLEGAL_MOVE,
                  color == OF_WHITE ? _ ("Move %d, %s, is not legal: it is Black’s turn.")
                                    : _ ("Move %d, %s, is not legal: it is White’s turn."),
                  name);
  else if (move == OF_PASS)
    FAIL_AT_MOVE (draft, OF_PROBLEM_ILLEGAL_MOVE,
                  color == OF_BLACK ? _ ("Move %d, %s, is not legal: Black has a move.")
                                    : _ ("Move %d, %s, is not legal: White has a move."),
                  name);
  else if (!of_set_has (of_board_empties (position.board), move))
    FAIL_AT_MOVE (draft, OF_PROBLEM_ILLEGAL_MOVE,
                  _ ("Move %d, %s, is not legal: the square is taken."), name);
  else
    FAIL_AT_MOVE (draft, OF_PROBLEM_ILLEGAL_MOVE,
                  color == OF_BLACK ? _ ("Move %d, %s, is not legal: it flips no white disc.")
                                    : _ ("Move %d, %s, is not legal: it flips no black disc."),
                  name);
}

static void
step (OfDraft *draft, OfSquare move)
{
  draft->node = of_node_play (draft->node, move);
  of_draft_hold (draft, 1);
}

/* `color` is NULL if the source does not say. */
static void
play (OfDraft *draft, OfSquare written, const OfColor *color)
{
  if (draft->node == NULL)
    {
      write_down (draft, written);
      return;
    }
  if (draft->may_mirror && !of_draft_has_moves (draft))
    {
      draft->mirrored = of_move_shows_mirrored_start (written) && (!color || *color == OF_BLACK);
      if (draft->mirrored)
        of_draft_notice (draft, "%s",
                         _ ("The game had a mirrored start, and was flipped from left to right."));
    }

  OfSquare move =
      draft->mirrored ? of_square_transform (written, OF_SYMMETRY_MIRROR_COLUMNS) : written;
  OfPosition position = draft->node->position;
  gboolean in_turn = color == NULL || *color == position.side;

  if (in_turn && of_position_is_legal (position, move))
    step (draft, move);
  else if (of_position_must_pass (position))
    {
      step (draft, OF_PASS);
      play (draft, written, color);
    }
  /* Some programs close a game with a pass by each side. */
  else if (move != OF_PASS || !of_board_is_finished (position.board))
    {
      fail_illegal (draft, written, move, color != NULL ? *color : position.side);
      write_down (draft, written);
    }
}

void
of_draft_play (OfDraft *draft, OfSquare move)
{
  play (draft, move, NULL);
}

void
of_draft_play_as (OfDraft *draft, OfSquare move, OfColor color)
{
  play (draft, move, &color);
}

void
of_draft_fail (OfDraft *draft, OfProblemKind kind, const char *format, ...)
{
  va_list arguments;

  of_draft_set_place (draft, NULL);
  if (draft->problem != NULL)
    return;

  draft->problem = g_new0 (OfProblem, 1);
  draft->problem->kind = kind;
  draft->problem->line = draft->reader->line;
  va_start (arguments, format);
  draft->problem->message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
}

/* The first word of `text`, cut to a length that suits a message. */
static char *
quote (const char *text)
{
  const char *end = text;

  for (int i = 0; i < QUOTED_CHARACTERS && *end != '\0' && !g_ascii_isspace (*end); i++)
    end = g_utf8_next_char (end);
  return g_strndup (text, end - text);
}

void
of_draft_fail_move (OfDraft *draft, const char *text)
{
  g_autofree char *quoted = quote (text);

  if (draft->node != NULL)
    FAIL_AT_MOVE (draft, OF_PROBLEM_ILLEGAL_MOVE,
                  _ ("Move %d, “%s”, is not a square from a1 to h8."), quoted);
  write_down (draft, OF_NO_SQUARE);
}

void
of_draft_fail_size (OfDraft *draft, const char *text)
{
  g_autofree char *quoted = quote (text);

  of_draft_fail (draft, OF_PROBLEM_OTHER_SIZE,
                 _ ("The board’s size is “%s”. Outflank plays only on 8×8."), quoted);
}

void
of_draft_fail_other_game (OfDraft *draft)
{
  of_draft_fail (draft, OF_PROBLEM_OTHER_GAME, "%s", _ ("This is not a game of Reversi."));
}

void
of_draft_fail_anti (OfDraft *draft)
{
  of_draft_fail (
      draft, OF_PROBLEM_ANTI, "%s",
      _ ("This is an anti game, won by the fewest discs, which Outflank does not play."));
}

void
of_draft_fail_nesting (OfDraft *draft)
{
  of_reader_refuse (draft->reader, OF_READ_ERROR_TOO_LARGE,
                    _ ("The variations on line %u are nested more than %d deep."),
                    draft->reader->line, OF_MAX_NESTING);
}

void
of_draft_fail_unclosed (OfDraft *draft)
{
  of_draft_fail (draft, OF_PROBLEM_DAMAGED, "%s",
                 _ ("The game breaks off: a closing bracket is missing."));
}

void
of_draft_fail_unexpected (OfDraft *draft, const char *text)
{
  g_autofree char *quoted = quote (text);

  of_draft_fail (draft, OF_PROBLEM_DAMAGED, _ ("“%s” does not belong here."), quoted);
}

void
of_draft_fail_start (OfDraft *draft)
{
  of_draft_fail (draft, OF_PROBLEM_DAMAGED, "%s",
                 _ ("The start position is not 64 squares and a side to move."));
}
