/* Picks test positions from the WTHOR database, which gives the result of perfect play from a
 * fixed point of each game. */

#include "of-lab.h"
#include "of-problems.h"
#include "of-random.h"
#include "of-read.h"
#include "of-wthor.h"

#include <stdlib.h>

enum
{
  EMPTIES = 24,
  EMPTIES_OFFSET = 14, /* where a file's header says that its games were solved from there */
};

/* Black's margin under perfect play. */
static int
perfect_margin (const OfGame *game)
{
  guint count;
  const OfTag *tags = of_game_get_tags (game, &count);

  for (guint i = 0; i < count; i++)
    if (g_str_equal (tags[i].name, "PerfectScore"))
      return 2 * (int) strtol (tags[i].value, NULL, 10) - OF_SQUARE_COUNT;
  g_assert_not_reached ();
}

static gboolean
collect_game (OfGame *game, double fraction, gpointer problems)
{
  const OfNode *node = of_game_get_end (game);
  int margin = perfect_margin (game);

  if (of_board_empty_count (node->position.board) > 0 || margin > OF_SQUARE_COUNT)
    return TRUE;

  /* Coming from the end, this stops after a pass rather than before it. */
  while (of_board_empty_count (node->position.board) < EMPTIES)
    node = node->parent;

  OfSolved problem = { node->position, node->position.side == OF_BLACK ? margin : -margin };
  g_array_append_val (problems, problem);
  return TRUE;
}

static gboolean
collect (const char *path, int since, GArray *problems, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, error);
  OfWthorHeader header;
  gsize size;

  if (bytes == NULL)
    return FALSE;

  const guint8 *data = g_bytes_get_data (bytes, &size);
  if (!of_wthor_header_parse (data, size, &header) || data[EMPTIES_OFFSET] != EMPTIES)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                   "%s: not WTHOR games solved at %d empty squares", path, EMPTIES);
      return FALSE;
    }
  if ((int) header.year < since || header.game_count == 0)
    return TRUE;

  g_autoptr (OfReading) reading = of_read_bytes (
      bytes, &(OfReadOptions){ .game_func = collect_game, .user_data = problems }, error);
  g_prefix_error (error, "%s: ", path);
  return reading != NULL;
}

static int
compare_paths (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

gboolean
of_lab_positions (char **arguments, GError **error)
{
  int count = 1000;
  int since = 2000;
  int seed = 1;
  const GOptionEntry entries[] = {
    { "count", 0, 0, G_OPTION_ARG_INT, &count, "How many positions to print (1000)", "N" },
    { "since", 0, 0, G_OPTION_ARG_INT, &since, "Leave out earlier games (2000)", "YEAR" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Seed (1)", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) paths = of_lab_parse (arguments, "WTB-FILE…", entries, 1, G_MAXUINT, error);
  g_autoptr (GArray) problems = g_array_new (FALSE, FALSE, sizeof (OfSolved));
  OfRandom random = { seed };

  if (paths == NULL || !of_lab_require (count >= 1, "--count starts at 1", error))
    return FALSE;

  qsort (paths, g_strv_length (paths), sizeof *paths, compare_paths);
  for (char **path = paths; *path != NULL; path++)
    if (!collect (*path, since, problems, error))
      return FALSE;
  if (problems->len < (guint) count)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "only %u full-length games since %d",
                   problems->len, since);
      return FALSE;
    }

  for (int i = 0; i < count; i++)
    {
      guint index = of_random_below (&random, problems->len);

      of_problems_print (g_array_index (problems, OfSolved, index));
      g_array_remove_index_fast (problems, index);
    }
  return TRUE;
}
