/* Shared codes and dates of the Daily Opening. What is accepted is written back the same. */

#include "fuzz.h"
#include "of-daily-game.h"

static void
check_code (const char *text)
{
  g_autoptr (GError) error = NULL;
  OfDay day;
  g_autoptr (OfGame) game = of_daily_code_read (text, &day, &error);

  g_assert_true ((game == NULL) == (error != NULL));
  if (game == NULL)
    return;

  g_autofree char *code = of_daily_code_write (day, game);
  g_autoptr (OfGame) back = of_daily_code_read (code, &day, NULL);

  g_assert_nonnull (back);
  g_assert_true (of_game_find_node (back, of_game_get_end (game)) == of_game_get_end (back));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = g_strndup ((const char *) data, size);
  OfDay day;

  /* No mutation gets past the checksum, so the text is also tried as "DATE-MOVES" with its own. */
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
  g_autofree char *sealed = g_strdup_printf ("OF1-%s-%.6s", text, hash);

  check_code (text);
  check_code (sealed);
  if (of_day_parse (text, &day))
    {
      g_autofree char *date = of_day_to_text (day);

      g_assert_cmpstr (date, ==, text);
    }
  return 0;
}
