#include "of-transcript.h"

#include "of-caption.h"
#include "of-doubt.h"

#include <glib/gi18n-lib.h>

enum
{
  CAPTION_LINES = 6, /* between a caption and its board, at most */
};

void
of_transcript_init (OfTranscript *transcript, OfReader *reader)
{
  *transcript = (OfTranscript){ reader, "", .after = g_string_new (NULL),
                                .before = g_string_new (NULL), .unplayed = g_string_new (NULL) };
}

void
of_transcript_clear (OfTranscript *transcript)
{
  of_transcript_finish_game (transcript);
  of_fields_clear (&transcript->pending);
  g_string_free (transcript->after, TRUE);
  g_string_free (transcript->before, TRUE);
  g_string_free (transcript->unplayed, TRUE);
}

static void
set_side (OfOpenGame *game, OfColor side)
{
  OfPosition start = game->draft.node->position;

  of_draft_set_start (&game->draft, (OfPosition){ of_position_board_for (start, side), side });
}

static void
take_fields (OfTranscript *transcript)
{
  OfOpenGame *game = &transcript->game;
  const char *text = transcript->pending.values[OF_FIELD_SIDE];
  OfColor side;

  if (text != NULL && game->side_is_open && game->line_count == 0 && game->draft.node != NULL &&
      transcript->side_line <= game->last_line + CAPTION_LINES &&
      game->start_line <= transcript->side_line + CAPTION_LINES && of_caption_parse (text, &side))
    {
      set_side (game, side);
      game->side_is_open = FALSE;
    }
  of_fields_move (&game->fields, &transcript->pending);
}

static void
deliver (OfTranscript *transcript)
{
  OfOpenGame *game = &transcript->game;

  of_unplayed_tell (transcript);
  if (game->draft.game == NULL)
    return;

  of_caption_close_game (transcript);
  of_fields_apply (&transcript->shared, &game->draft);
  of_fields_apply (&game->fields, &game->draft);
  of_doubt_finish_draft (game);
  of_fields_clear (&game->fields);
  g_free (game->doubt_text);
  *game = (OfOpenGame){ 0 };
}

static gboolean
lacks_pending (const OfTranscript *transcript)
{
  for (OfField field = 0; field < OF_FIELD_COUNT; field++)
    if (field != OF_FIELD_NOTES && transcript->pending.values[field] != NULL &&
        transcript->game.fields.values[field] != NULL)
      return FALSE;
  return transcript->game.draft.game != NULL;
}

void
of_transcript_finish_game (OfTranscript *transcript)
{
  if (lacks_pending (transcript))
    take_fields (transcript);
  of_caption_end (transcript);
  deliver (transcript);
}

/* Fields between two games go with the one in their paragraph, or else as the last ones did. */
OfDraft *
of_transcript_begin_game (OfTranscript *transcript)
{
  OfOpenGame *game = &transcript->game;
  OfReader *reader = transcript->reader;
  gboolean near_last = transcript->pending_paragraph == game->last_paragraph;
  gboolean near_next = transcript->pending_paragraph == transcript->paragraph;
  gboolean follows_line = game->line_count == 1 && game->draft.node != NULL && !game->has_prose &&
                          game->last_paragraph == transcript->paragraph;

  if (lacks_pending (transcript) && (near_last != near_next ? near_last : !game->has_heading))
    take_fields (transcript);
  deliver (transcript);
  game->draft = of_draft_begin (reader);
  game->has_heading = !of_fields_are_empty (&transcript->pending);
  game->follows_line = follows_line;
  game->start_line = game->last_line = reader->line;
  game->last_paragraph = transcript->paragraph;
  transcript->is_announced = FALSE;
  take_fields (transcript);
  of_caption_open_game (transcript);
  return &game->draft;
}

OfDraft *
of_transcript_begin_position (OfTranscript *transcript, OfCells cells, const OfColor *side)
{
  OfOpenGame *game = &transcript->game;
  OfBoard black = of_cells_to_position (cells, OF_BLACK).board;
  gboolean black_can = of_board_moves (black) != 0;
  gboolean white_can = of_board_moves (of_board_pass (black)) != 0;
  gboolean is_black = black_can != white_can ? black_can : of_board_empty_count (black) % 2 == 0;
  OfColor color = side != NULL ? *side : is_black ? OF_BLACK : OF_WHITE;
  OfDraft *draft = of_transcript_begin_game (transcript);
  const char *caption = game->fields.values[OF_FIELD_SIDE];

  game->side_is_open =
      side == NULL &&
      !(caption != NULL && game->start_line <= transcript->side_line + CAPTION_LINES &&
        of_caption_parse (caption, &color));
  of_draft_set_start (draft, of_cells_to_position (cells, color));
  if (transcript->reader->seen == 0 && transcript->reader->reading->format == OF_FORMAT_TRANSCRIPT)
    transcript->reader->reading->format = OF_FORMAT_BOARD;
  return draft;
}

/* OBF lists values after the position, "A2:+38;", which are not moves. */
static gboolean
lists_values (const char *text)
{
  text += strspn (text, OF_BLANKS ";");
  return of_move_scan (&text) != OF_NO_SQUARE && text[strspn (text, OF_BLANKS)] == ':';
}

void
of_transcript_begin_board (OfTranscript *transcript, const OfBoardLine *board)
{
  OfColor side = board->side;
  gboolean has_side = board->has_side || of_caption_parse (board->end, &side);
  OfDraft *draft = of_transcript_begin_position (transcript, board->cells, has_side ? &side : NULL);
  const char *rest = board->end + strspn (board->end, OF_BLANKS);

  if (board->has_digit)
    of_draft_fail (draft, OF_PROBLEM_DAMAGED, "%s",
                   _ ("The board has a digit among its letters. White is the letter O."));
  else if (board->wrong_count > 0)
    of_draft_fail (draft, OF_PROBLEM_DAMAGED, _ ("A board has 64 squares. This one has %d."),
                   board->wrong_count);
  transcript->game.is_closed = *rest == ';';
  if (!lists_values (rest))
    of_transcript_continue (transcript, rest);
}

void
of_transcript_choose_side (OfTranscript *transcript, const OfRun *run)
{
  OfOpenGame *game = &transcript->game;

  if (!game->side_is_open || game->line_count > 0 || game->draft.node == NULL)
    return;
  take_fields (transcript);

  OfPosition position = game->draft.node->position;
  OfColor other = of_color_other (position.side);
  if (of_run_play (run, &position, FALSE) < of_transcript_count_onward (transcript, run))
    set_side (game, other);
}

static void
pass_over (OfTranscript *transcript, const OfRun *run)
{
  if (run->squares == 0)
    return;
  of_unplayed_add (transcript, run->text);
  if (run->remarks[run->length - 1].start != NULL)
    of_unplayed_add (transcript, run->remarks[run->length - 1]);
  if (!transcript->could_play && !run->is_label &&
      of_transcript_count_onward (transcript, run) == run->length)
    {
      transcript->could_play = TRUE;
      of_other_set (&transcript->game.remark_other, &transcript->game, run);
    }
}

static void
keep_remark (OfTranscript *transcript, OfSpan remark, gboolean is_last)
{
  OfOpenGame *game = &transcript->game;
  g_autofree char *text = g_strstrip (g_strndup (remark.start, remark.end - remark.start));
  OfRunScanner scanner = { text };
  OfRun run;

  /* "(12)" only numbers a move. */
  if (text[strspn (text, OF_DIGITS ".")] != '\0')
    of_draft_add_comment (&game->draft, text);
  if (of_text_find_game (text, OF_CONVINCING_RUN) != NULL)
    of_unplayed_add (transcript, remark);
  else if (is_last && game->doubt == OF_DOUBT_NONE && of_run_scan (&scanner, &run) &&
           of_transcript_count_onward (transcript, &run) == run.length)
    {
      of_doubt_set (transcript, OF_DOUBT_COMMENT, run.text);
      of_other_set (&game->doubt_other, game, &run);
    }
}

static void
note_style (OfTranscript *transcript, const OfRun *run)
{
  OfOpenGame *game = &transcript->game;

  if (game->line_count == 0)
    {
      game->first_move = run->moves[0];
      game->is_led = run->is_led;
    }
  game->line_count += game->line_count == 0 || game->last_line != transcript->reader->line;
  game->squares += run->squares;
  game->is_numbered |= run->number > 0;
  game->last_line = transcript->reader->line;
  game->last_paragraph = transcript->paragraph;
  game->last_length = run->length;
  game->last_width = run->width;
  game->last_has_color = run->has_color;
  game->is_interrupted = game->has_prose = FALSE;
  game->remark = NULL;
  transcript->could_play = transcript->is_announced = FALSE;
}

static void
play_move (OfTranscript *transcript, OfSquare move, OfMoveSigns signs)
{
  OfOpenGame *game = &transcript->game;

  if (game->draft.node != NULL && of_transcript_is_past (transcript, signs))
    of_draft_notice (&game->draft,
                     _ ("The move numbers go back to %d. The moves were played in the order in "
                        "which they stand."),
                     signs.number);
  if (signs.is_dotted && signs.number > 0)
    {
      game->last_number = signs.number;
      game->since_number = 0;
    }
  game->since_number++;
  of_draft_play (&game->draft, move);

  OfNode *node = of_draft_get_place (&game->draft);
  if (node != NULL && of_square_is_on_board (node->move) && signs.glyph != OF_GLYPH_NONE)
    of_node_set_glyph (node, signs.glyph);
}

static void
play_run (OfTranscript *transcript, const OfRun *run, OfDoubt doubt)
{
  OfOpenGame *game = &transcript->game;
  OfDraft *draft = &game->draft;
  /* "f5 d6 c3 d3 c4 f4 is next" */
  gboolean doubts_last =
      doubt == OF_DOUBT_NONE && run->is_subject && run->length > 1 && run->last_alone != NULL;

  of_transcript_choose_side (transcript, run);
  of_doubt_set (transcript, doubt, run->text);
  if (doubt != OF_DOUBT_NONE && doubt != OF_DOUBT_SPLIT)
    of_other_set (&game->doubt_other, game, NULL);
  of_caption_go_on (transcript);
  note_style (transcript, run);

  for (int i = 0; i < run->length; i++)
    {
      if (doubts_last && i == run->length - 1 && draft->node != NULL)
        {
          OfRun last = { { run->last_alone, run->text.end }, 1, run->moves[i] != OF_NO_SQUARE };

          last.moves[0] = run->moves[i];
          if (of_transcript_count_onward (transcript, &last) == 0)
            {
              of_unplayed_add (transcript, last.text);
              break;
            }
          of_doubt_set (transcript, OF_DOUBT_REMARK, last.text);
          of_other_set (&game->doubt_other, game, NULL);
        }
      if (run->moves[i] == OF_NO_SQUARE)
        of_draft_fail_move (draft, run->unreadable);
      else
        play_move (transcript, run->moves[i], run->signs[i]);
      if (run->remarks[i].start != NULL)
        keep_remark (transcript, run->remarks[i], i == run->length - 1);
    }
  if (game->doubt == OF_DOUBT_REMARK &&
      (draft->node == NULL || of_board_is_finished (draft->node->position.board)) && doubts_last)
    of_doubt_set (transcript, OF_DOUBT_NONE, run->text);
}

/* Returns whether it was played. `words` is where the text before it starts. */
static gboolean
take_run (OfTranscript *transcript, const OfRun *run, const char *words)
{
  OfOpenGame *game = &transcript->game;
  OfDoubt doubt;
  OfVerdict verdict = of_transcript_judge (transcript, run, &doubt);
  OfOther joined;

  if (verdict == OF_RUN_IS_REMARK)
    {
      pass_over (transcript, run);
      return FALSE;
    }
  if (doubt == OF_DOUBT_SPLIT)
    of_other_set (&joined, game, run);
  if (verdict != OF_RUN_CONTINUES)
    {
      of_transcript_begin_game (transcript)->may_mirror = of_run_count_alone (run) > 0;
      game->is_log = verdict == OF_RUN_BEGINS_LOG;
      if (!game->is_log)
        of_caption_add_to_start (transcript, (OfSpan){ words, run->text.start });
    }
  if (doubt == OF_DOUBT_SPLIT)
    game->doubt_other = joined;

  /* A faulty game has no end that could settle this. */
  if (doubt == OF_DOUBT_JOINED && game->draft.node == NULL)
    {
      of_doubt_set (transcript, doubt, run->text);
      of_doubt_tell (game);
      doubt = OF_DOUBT_NONE;
    }
  play_run (transcript, run, doubt);
  return TRUE;
}

/* With the remark on its last move. */
static const char *
find_end (const OfRun *run)
{
  const OfSpan *remark = &run->remarks[run->length - 1];

  return remark->start != NULL ? MAX (run->text.end, remark->end + (*remark->end != '\0'))
                               : run->text.end;
}

static void
read_runs (OfTranscript *transcript, const char *text, gboolean continues)
{
  OfOpenGame *game = &transcript->game;
  OfRunScanner scanner = { text, &game->draft };
  const char *words = text;
  OfRun run;

  while (!transcript->reader->stopped && of_run_scan (&scanner, &run))
    {
      gboolean is_plain = !run.is_label && !run.is_led && !run.is_subject;

      if (continues && !run.is_label && (is_plain || run.squares > OF_SHORT_RUN) &&
          (!run.is_led || run.is_named || run.width > OF_SHORT_RUN))
        play_run (transcript, &run, OF_DOUBT_NONE);
      else if (!take_run (transcript, &run, words))
        continue;
      words = find_end (&run);
      continues = FALSE;
    }
  of_caption_add (transcript, words, words > text || continues);
  of_unplayed_tell (transcript);
  if (scanner.has_prose && game->last_line != transcript->reader->line)
    {
      game->has_prose = TRUE;
      game->is_interrupted |= g_str_has_suffix (text, ":");
    }
}

void
of_transcript_read_line (OfTranscript *transcript, const char *line)
{
  read_runs (transcript, line, FALSE);
}

void
of_transcript_continue (OfTranscript *transcript, const char *text)
{
  read_runs (transcript, text, TRUE);
}

void
of_transcript_skip (OfTranscript *transcript, const char *text)
{
  OfRunScanner scanner = { text };
  OfRun run;

  while (of_run_scan (&scanner, &run))
    pass_over (transcript, &run);
  of_unplayed_tell (transcript);
}

void
of_transcript_add_field (OfTranscript *transcript, OfField field, const char *value)
{
  OfOpenGame *game = &transcript->game;
  OfFields *pending = &transcript->pending;
  gboolean is_near = game->draft.game != NULL && game->last_paragraph == transcript->paragraph;

  /* A label that comes again, or a new paragraph, ends what was said about the open game. */
  if (((pending->values[field] != NULL && field != OF_FIELD_NOTES) ||
       (transcript->pending_paragraph != transcript->paragraph &&
        transcript->pending_paragraph == game->last_paragraph)) &&
      lacks_pending (transcript))
    take_fields (transcript);

  gboolean closes_game = is_near && of_fields_are_empty (pending) && field >= OF_FIELD_RESULT &&
                         field <= OF_FIELD_NOTES && game->fields.values[field] == NULL;
  of_fields_set (closes_game ? &game->fields : pending, field, value, -1);
  transcript->pending_paragraph = transcript->paragraph;
  if (field == OF_FIELD_SIDE)
    transcript->side_line = transcript->reader->line;
  else
    game->is_interrupted = TRUE;
}

/* A program's state has the board as it is now, and the moves that led to it. */
static gboolean
leads_to (const char *moves, OfCells cells)
{
  OfPosition position = of_position_start ();
  OfRun run;

  return of_run_parse (moves, &run) && of_run_play (&run, &position, FALSE) == run.length &&
         of_position_discs (position, OF_BLACK) == cells.discs[OF_BLACK] &&
         of_position_discs (position, OF_WHITE) == cells.discs[OF_WHITE];
}

OfDraft *
of_transcript_read_record (OfTranscript *transcript, OfFields *fields)
{
  const char *given = fields->values[OF_FIELD_BOARD];
  const char *side = fields->values[OF_FIELD_SIDE];
  g_autofree char *cells = of_fold (given != NULL ? given : "");
  g_autofree char *moves =
      of_fold (fields->values[OF_FIELD_MOVES] != NULL ? fields->values[OF_FIELD_MOVES] : "");
  g_autofree char *caption = of_fold (side != NULL ? side : "");
  OfBoardLine board;
  gboolean in_moves = of_board_line_find (moves, &board);

  of_transcript_finish_game (transcript);
  of_fields_clear (&transcript->pending);

  gboolean has_board = in_moves || (given != NULL && of_board_line_parse (cells, &board));
  if (has_board && (in_moves || !leads_to (moves, board.cells)))
    {
      board.has_side |= of_caption_parse (caption, &board.side);
      of_transcript_begin_board (transcript, &board);
    }
  else if (given != NULL && !has_board)
    of_draft_fail_start (of_transcript_begin_game (transcript));
  else
    of_transcript_begin_game (transcript);
  of_fields_move (&transcript->game.fields, fields);
  if (!in_moves)
    of_transcript_continue (transcript, moves);
  return &transcript->game.draft;
}
