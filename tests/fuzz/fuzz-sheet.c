/* A score sheet as it is typed, with a square and its numbers on each line, and its repairs. The
 * first line has the moves that were there before. */

#include "fuzz.h"
#include "of-repair.h"

static void
check_repairs (const OfScoreSheet *sheet, OfResult stated)
{
  static OfSearcher *searcher;
  g_autofree OfRepair *repair = g_new0 (OfRepair, 1);
  OfPosition end;

  if (searcher == NULL)
    searcher = of_searcher_new ((OfSearcherOptions){ .threads = 1, .hash_mb = 1 });
  of_repair_search (repair, sheet, stated, searcher, NULL);
  g_free (of_repair_describe (repair));
  for (int i = 0; i < repair->count; i++)
    {
      const OfCandidate *candidate = &repair->candidates[i];

      g_assert_cmpint (of_score_sheet_play (&candidate->sheet, OF_SHEET_NUMBERS, &end), ==,
                       candidate->sheet.length);
      g_free (of_candidate_describe (candidate));
      g_free (of_candidate_describe_end (candidate, stated));
    }
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = text_of (data, size);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  OfScoreSheet sheet = { of_position_start () };

  if (lines[0] == NULL)
    return 0;
  for (gsize i = 0; i + 1 < strlen (lines[0]); i += 2)
    of_score_sheet_append (&sheet, of_square_parse (lines[0] + i));
  for (char **line = lines + 1; *line != NULL; line++)
    {
      OfSquare square = of_square_parse (*line);

      if (square == OF_NO_SQUARE)
        continue;
      of_score_sheet_set_numbers (&sheet, square, *line + 2);

      g_autofree char *shown = of_score_sheet_get_numbers (&sheet, square);
      OfScoreSheet again = sheet;

      of_score_sheet_set_numbers (&again, square, shown);
      g_assert_cmpmem (again.moves, sizeof again.moves, sheet.moves, sizeof sheet.moves);
    }
  check_repairs (&sheet, size % 2 == 0 ? (OfResult){ 0 } : of_result_from_margin (64));
  return 0;
}
