/* A session of the protocol whose function SERVE names. */

#include "fuzz.h"
#include "of-protocol.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  static OfSearcher *searcher;

  /* A random path must not be opened. */
  if (size == 0 || memmem (data, size, "loadsgf", strlen ("loadsgf")) != NULL)
    return 0;
  if (searcher == NULL)
    searcher = of_searcher_new ((OfSearcherOptions){ .threads = 1, .hash_mb = 1 });

  OfPlayer player = { of_level_find ("easy"), searcher, .seconds = 0.0001 };
  FILE *in = fmemopen ((void *) data, size, "r");
  FILE *out = fopen ("/dev/null", "we");

  g_assert (in != NULL && out != NULL);
  SERVE (&player, in, out);
  fclose (in);
  fclose (out);
  return 0;
}
