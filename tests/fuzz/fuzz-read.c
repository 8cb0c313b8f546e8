/* Every reader, chosen by content as for a file. Whatever is read must survive being saved. */

#include "fuzz.h"
#include "of-read.h"
#include "of-write.h"

static void
check_saving (const OfGame *game)
{
  g_autofree char *line = of_write_game (game, OF_FORMAT_TRANSCRIPT);

  for (OfFormat format = 0; format <= OF_FORMAT_PGN; format++)
    {
      g_autofree char *text = of_write_game (game, format);
      g_autoptr (OfReading) reading = of_read_text (text, NULL, NULL);

      if (reading == NULL || reading->games->len != 1 || reading->problems->len > 0)
        g_error ("This is not read back:\n%s", text);

      g_autofree char *line_back = of_write_game (reading->games->pdata[0], OF_FORMAT_TRANSCRIPT);
      g_assert_true (format == OF_FORMAT_BOARD || g_str_equal (line, line_back));
    }
}

/* The notes go to the legal moves of the sheet, once each fault has made way for some other. */
static void
check_repairing (const OfProblem *problem)
{
  OfScoreSheet sheet = *problem->sheet;
  OfPosition end;
  int count;

  while ((count = of_score_sheet_play (&sheet, sheet.length, &end)) < sheet.length &&
         !of_board_is_finished (end.board))
    sheet.moves[count] = of_set_of (of_set_first (of_board_moves (end.board)));

  g_autoptr (OfGame) game = of_score_sheet_to_game (&sheet, problem->partial, problem->written);
  g_assert_cmpint (of_node_moves_so_far (of_game_get_end (game)), ==, count);
  check_saving (game);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (OfReading) reading = of_read_bytes (bytes, NULL, NULL);

  if (reading == NULL)
    return 0;

  g_assert_cmpuint (reading->games->len + reading->problems->len, >, 0);
  for (guint i = 0; i < reading->games->len; i++)
    check_saving (reading->games->pdata[i]);
  for (guint i = 0; i < reading->problems->len; i++)
    {
      const OfProblem *problem = reading->problems->pdata[i];

      g_assert_true (g_utf8_validate (problem->message, -1, NULL));
      if (problem->partial != NULL)
        check_saving (problem->partial);
      if (problem->sheet != NULL)
        check_repairing (problem);
    }
  for (guint i = 0; i < reading->notices->len; i++)
    {
      const OfNotice *notice = reading->notices->pdata[i];

      g_assert_true (g_utf8_validate (notice->message, -1, NULL));
      g_assert_cmpint (notice->game_index, <, (int) reading->games->len);
      if (notice->other != NULL)
        check_saving (notice->other);
    }
  return 0;
}
