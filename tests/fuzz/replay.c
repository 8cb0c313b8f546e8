/* Takes the place of libFuzzer in an ordinary build: runs each file in the folder SEEDS. */

#include "fuzz.h"

static void
test_seeds (gconstpointer folder)
{
  g_autoptr (GDir) seeds = g_dir_open (folder, 0, NULL);
  int count = 0;

  g_assert_nonnull (seeds);
  for (const char *name; (name = g_dir_read_name (seeds)) != NULL; count++)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autofree char *data = NULL;
      gsize size;

      g_test_message ("%s", name);
      g_assert_true (g_file_get_contents (path, &data, &size, NULL));
      LLVMFuzzerTestOneInput ((const uint8_t *) data, size);
    }
  g_assert_cmpint (count, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  if (argc != 2)
    g_error ("Usage: %s SEEDS", argv[0]);
  g_test_add_data_func ("/fuzz/seeds", argv[1], test_seeds);
  return g_test_run ();
}
