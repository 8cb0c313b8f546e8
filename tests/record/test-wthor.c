#include "games.h"

typedef struct
{
  guint8 header[16];
  guint8 games[3][68];
} Database;

/* The second game has an illegal third move. The third has numbers that no name file has. */
static const Database database = {
  { 20, 24, 1, 31, 3, 0, 0, 0, 0, 0, 1999 % 256, 1999 / 256, 8 },
  {
      { 1, 0, 1, 0, 0, 0, 40, 38, 56, 64, 33, 34, 43 },
      { 0, 0, 0, 0, 0, 0, 32, 32, 56, 64, 11 },
      { 9, 9, 9, 9, 9, 9, 99, 99, 56, 66, 92, 92 },
  },
};

static const struct
{
  guint8 header[16];
  char names[2][20];
} players = { { 20, 24, 1, 31, 0, 0, 0, 0, 2 }, { "???", "Lee Ann" } };

static const struct
{
  guint8 header[16];
  char names[2][26];
} events = { { 20, 24, 1, 31, 0, 0, 0, 0, 2 }, { "", "Coupe d'\xe9t\xe9" } };

static char *
save (const char *folder, const char *name, gconstpointer data, gsize size)
{
  char *path = g_build_filename (folder, name, NULL);

  g_assert_true (g_file_set_contents (path, data, size, NULL));
  return path;
}

static void
test_games_with_names (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = save (folder, "games.WTB", &database, sizeof database);

  g_free (save (folder, "WTH.JOU", &players, sizeof players));
  g_free (save (folder, "wthor.trn", &events, sizeof events));

  g_autoptr (OfReading) reading = of_read_file (path, NULL, NULL);
  g_autofree char *games = list_games (reading);
  g_autofree char *problem = of_problem_describe (reading->problems->pdata[0]);
  const OfGame *first = reading->games->pdata[0];
  const OfGame *last = reading->games->pdata[1];

  g_assert_cmpstr (games, ==, TIGER " f5f6");
  g_assert_cmpstr (problem, ==, "Game 2: Move 3, a1, is not legal: it flips no white disc.");
  g_assert_cmpstr (of_game_get_detail (first, OF_DETAIL_BLACK), ==, "Lee Ann");
  g_assert_null (of_game_get_detail (first, OF_DETAIL_WHITE));
  g_assert_cmpstr (of_game_get_detail (first, OF_DETAIL_EVENT), ==, "Coupe d'été");
  g_assert_cmpstr (of_game_get_detail (first, OF_DETAIL_DATE), ==, "1999");
  g_assert_cmpint (of_game_get_result (first).margin, ==, 16);
  g_assert_null (of_game_get_detail (last, OF_DETAIL_BLACK));
  g_assert_cmpint (of_game_get_result (last).outcome, ==, OF_OUTCOME_UNKNOWN);
  remove_folder (folder);
}

static void
test_damage (void)
{
  Database holed = database;

  holed.games[0][10] = 0;

  g_autoptr (GBytes) bytes = g_bytes_new (&holed, sizeof holed - 1);
  g_autoptr (OfReading) reading = of_read_bytes (bytes, NULL, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (reading->game_count, ==, 0);
  g_assert_cmpuint (reading->skipped[OF_PROBLEM_DAMAGED], ==, 2);
  g_assert_null (of_wthor_names_new (bytes, NULL, &error));
  g_assert_error (error, OF_READ_ERROR, OF_READ_ERROR_UNSUPPORTED);
}

static void
test_other_files (void)
{
  Database other = database;

  assert_refused ((const char *) &players, sizeof players, OF_READ_ERROR_NAME_FILE, "only names");
  other.header[12] = 10;
  assert_refused ((const char *) &other, sizeof other, OF_READ_ERROR_UNSUPPORTED, "size 10");
  other.header[13] = 1;
  assert_refused ((const char *) &other, sizeof other, OF_READ_ERROR_UNSUPPORTED, "puzzles");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/wthor/games-with-names", test_games_with_names);
  g_test_add_func ("/wthor/damage", test_damage);
  g_test_add_func ("/wthor/other-files", test_other_files);
  return g_test_run ();
}
