/* A list of starts. Each that is taken comes back, and can be played from. */

#include "fuzz.h"
#include "of-starts.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *path = scratch_save ("starts", data, size);
  g_auto (GStrv) remarks = NULL;
  g_autofree char *starts = of_starts_read (path, &remarks, NULL);

  for (char **remark = remarks; *remark != NULL; remark++)
    g_assert_true (g_utf8_validate (*remark, -1, NULL));
  for (guint i = starts != NULL ? of_starts_count (starts) : 0; i-- > 0;)
    {
      g_autoptr (OfGame) game = of_starts_get (starts, i);

      g_assert_nonnull (game);
      g_assert_false (of_board_is_finished (of_game_get_end (game)->position.board));
    }
  return 0;
}
