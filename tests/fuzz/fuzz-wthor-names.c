/* WTHOR's files of players and of tournaments. */

#include "fuzz.h"
#include "of-wthor-names.h"

static void
check_names (OfWthorNames *owned, const char *(*get) (const OfWthorNames *, guint))
{
  g_autoptr (OfWthorNames) names = owned;

  for (guint i = 0; names != NULL && get (names, i) != NULL; i++)
    g_assert_true (g_utf8_validate (get (names, i), -1, NULL));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);

  check_names (of_wthor_names_new (bytes, NULL, NULL), of_wthor_names_get_player);
  check_names (of_wthor_names_new (NULL, bytes, NULL), of_wthor_names_get_event);
  return 0;
}
