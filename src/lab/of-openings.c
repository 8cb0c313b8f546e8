#include "of-openings.h"

#include "of-lab.h"
#include "of-symmetry.h"

enum
{
  TRIES = 2000,
};

static gboolean
try_opening (OfSearcher *searcher, OfRandom *random, GArray *openings)
{
  OfBalancedOpening opening;

  of_searcher_forget (searcher);
  if (!of_balanced_try (searcher, random, &opening))
    return FALSE;

  opening.end = of_board_canonical (opening.end, NULL);
  for (guint i = 0; i < openings->len; i++)
    if (of_board_equal (g_array_index (openings, OfBalancedOpening, i).end, opening.end))
      return FALSE;
  g_array_append_val (openings, opening);
  return TRUE;
}

GArray *
of_lab_find_openings (const char *weights, int count, int seed, GError **error)
{
  g_autoptr (OfSearcher) searcher = of_lab_searcher_new (weights, 1, 1, error);
  g_autoptr (GArray) openings = g_array_new (FALSE, FALSE, sizeof (OfBalancedOpening));
  OfRandom random = { seed };

  if (searcher == NULL)
    return NULL;
  for (int failures = 0; failures < TRIES;)
    {
      failures = try_opening (searcher, &random, openings) ? 0 : failures + 1;
      if (openings->len == (guint) count)
        return g_steal_pointer (&openings);
    }
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "found only %u level openings", openings->len);
  return NULL;
}
