#include "of-score-sheet.h"

#include "of-graft.h"
#include "of-symmetry.h"
#include "of-written.h"

OfScoreSheet
of_score_sheet_from_line (const OfNode *node)
{
  OfSquare moves[OF_MAX_PLIES];
  int count = of_node_path (node, moves);

  while (node->parent != NULL)
    node = node->parent;

  OfScoreSheet sheet = { node->position };
  for (int i = 0; i < count; i++)
    of_score_sheet_append (&sheet, moves[i]);
  return sheet;
}

void
of_score_sheet_append (OfScoreSheet *sheet, OfSquare move)
{
  if (move != OF_PASS && sheet->length < OF_SHEET_NUMBERS)
    sheet->moves[sheet->length++] = of_square_is_on_board (move) ? of_set_of (move) : 0;
}

void
of_score_sheet_mirror (OfScoreSheet *sheet)
{
  for (int i = 0; i < sheet->length; i++)
    sheet->moves[i] = of_set_transform (sheet->moves[i], OF_SYMMETRY_MIRROR_COLUMNS);
}

char *
of_score_sheet_get_numbers (const OfScoreSheet *sheet, OfSquare square)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < sheet->length; i++)
    if (of_set_has (sheet->moves[i], square))
      g_string_append_printf (text, text->len > 0 ? "/%d" : "%d", i + 1);
  return g_string_free (text, FALSE);
}

void
of_score_sheet_set_numbers (OfScoreSheet *sheet, OfSquare square, const char *text)
{
  for (int i = 0; i < sheet->length; i++)
    sheet->moves[i] &= ~of_set_of (square);
  while (*text != '\0')
    {
      int number = 0;
      int digits = 0;

      for (; digits < 2 && g_unichar_isdigit (g_utf8_get_char (text)); digits++)
        {
          number = 10 * number + g_unichar_digit_value (g_utf8_get_char (text));
          text = g_utf8_next_char (text);
        }
      if (digits == 0)
        text = g_utf8_next_char (text);
      if (number > 0)
        sheet->moves[number - 1] |= of_set_of (square);
    }
  sheet->length = OF_SHEET_NUMBERS;
  while (sheet->length > 0 && sheet->moves[sheet->length - 1] == 0)
    sheet->length--;
}

int
of_score_sheet_play (const OfScoreSheet *sheet, int most, OfPosition *end)
{
  *end = sheet->start;
  for (int count = 0;; count++)
    {
      if (of_position_must_pass (*end))
        *end = of_position_play (*end, OF_PASS);
      if (count >= MIN (most, sheet->length) || of_set_count (sheet->moves[count]) != 1 ||
          !of_position_is_legal (*end, of_set_first (sheet->moves[count])))
        return count;
      *end = of_position_play (*end, of_set_first (sheet->moves[count]));
    }
}

static gboolean
counts_as (OfResult stated, OfPosition end, OfScoring scoring)
{
  OfResult counted = of_result_from_margin (
      of_board_final_margin (of_position_board_for (end, OF_BLACK), scoring));

  return stated.outcome == counted.outcome &&
         (stated.margin == 0 || stated.margin == counted.margin);
}

OfGame *
of_score_sheet_to_game (const OfScoreSheet *sheet, const OfGame *base, const OfNode *written)
{
  OfGame *game = of_game_copy (base);
  OfNode *node = of_game_get_root (game);
  OfResult stated = of_game_get_stated_result (game);
  OfPosition end;
  int count = of_score_sheet_play (sheet, OF_SHEET_NUMBERS, &end);

  while (node->first_child != NULL)
    {
      g_autoptr (OfNode) former = node->first_child;

      of_node_detach (former);
    }
  for (int i = 0; i < count; i++)
    node = of_node_play_on (node, of_set_first (sheet->moves[i]));
  of_written_carry_over (written != NULL ? written : of_game_get_root (base),
                         of_game_get_root (game));
  if (of_board_is_finished (end.board) && !counts_as (stated, end, OF_SCORING_WINNER) &&
      counts_as (stated, end, OF_SCORING_DISCS))
    of_game_set_scoring (game, OF_SCORING_DISCS);
  return game;
}

gboolean
of_result_fits (OfResult stated, OfPosition end)
{
  if (stated.ending != OF_ENDING_NORMAL)
    return TRUE;
  return of_board_is_finished (end.board) &&
         (stated.outcome == OF_OUTCOME_UNKNOWN || counts_as (stated, end, OF_SCORING_WINNER) ||
          counts_as (stated, end, OF_SCORING_DISCS));
}
