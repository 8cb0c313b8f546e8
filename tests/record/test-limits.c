/* The limits of docs/reference/formats.md: input just inside each is read, past it refused. */

#include "games.h"

/* With its pass, 61 positions after the start. */
#define WHOLE_GAME                                                                                 \
  "c4c5c6b5e6f5d6c3c2d7e7f7d3c1a5d2b4e3c7a4a3c8b6a6g5h5b7a8a7b3f6a2"                               \
  "d8e8g7h8f4g4h7h6b2f8b8a1g8f3g6h4h3b1f2g3e2f1e1d1g1g2h2h1\n"
#define QUEST_GAME "{\"position\":{\"moves\":[{\"m\":\"f5\"}]}}"

static void
test_size (void)
{
  char *huge = g_malloc0 (OF_MAX_INPUT_BYTES + 1);
  g_autoptr (GError) error = NULL;

  assert_refused (huge, OF_MAX_INPUT_BYTES + 1, OF_READ_ERROR_TOO_LARGE, "128 MB");
  assert_refused (huge, OF_MAX_INPUT_BYTES, OF_READ_ERROR_UNSUPPORTED, "neither");
  g_free (huge);

  /* A stream has no size to go by. */
  g_assert_null (of_read_file ("/dev/zero", NULL, &error));
  g_assert_error (error, OF_READ_ERROR, OF_READ_ERROR_TOO_LARGE);
}

static char *
nest (const char *start, const char *opening, const char *closing, int depth)
{
  g_autofree char *opened = repeat (start, opening, depth);

  return repeat (opened, closing, depth);
}

static void
test_nesting (void)
{
  g_autofree char *sgf = nest ("", "(;GM[2]", ")", OF_MAX_NESTING);
  g_autofree char *deeper_sgf = nest ("", "(;GM[2]", ")", OF_MAX_NESTING + 1);
  g_autofree char *pgn = nest ("[Round \"1\"] f5", "(", ")", OF_MAX_NESTING);
  g_autofree char *deeper_pgn = nest ("[Round \"1\"] f5", "(", ")", OF_MAX_NESTING + 1);
  g_autofree char *json = nest (QUEST_GAME, "{\"a\":", "}", 64);
  g_autofree char *deeper_json = nest (QUEST_GAME, "{\"a\":", "}", 65);

  assert_reads (sgf, START "; ");
  assert_reads (pgn, "f5");
  assert_reads (json, "f5");
  assert_refused (deeper_sgf, -1, OF_READ_ERROR_TOO_LARGE, "nested more than 1000");
  assert_refused (deeper_pgn, -1, OF_READ_ERROR_TOO_LARGE, "nested more than 1000");
  assert_refused (deeper_json, -1, OF_READ_ERROR_TOO_LARGE, "nested more than 64");
}

static void
test_json_size (void)
{
  g_autofree char *padding = g_strnfill (1000 * 1000L, ' ');
  g_autofree char *around = g_strconcat ("{\"games\":[", QUEST_GAME, padding, "]}", NULL);
  g_autofree char *inside = g_strconcat ("{", padding, &QUEST_GAME[1], NULL);

  assert_reads (around, "f5");
  assert_refused (inside, -1, OF_READ_ERROR_TOO_LARGE, "larger than 1 MB");
}

static void
test_tags (void)
{
  g_autofree char *open = repeat ("(;GM[2]XX", "[]", OF_MAX_TAGS);
  g_autofree char *most = g_strconcat (open, ")", NULL);
  g_autofree char *more = g_strconcat (open, "[])", NULL);

  assert_reads (most, START "; ");
  assert_problem (more, OF_PROBLEM_DAMAGED, "more than 1000 tags", NULL);
}

static void
test_tags_of_a_move (void)
{
  g_autofree char *open = repeat ("(;GM[2];B[fe]XX", "[]", OF_MAX_MOVE_TAGS);
  g_autofree char *most = g_strconcat (open, ")", NULL);
  g_autofree char *more = g_strconcat (open, "[])", NULL);

  assert_reads (most, "f5");
  assert_problem (more, OF_PROBLEM_DAMAGED, "more than 250 tags", "f5");
}

static void
test_values (void)
{
  static const char *const places[][2] = {
    { "(;GM[2];B[fe];C[", "])" },       { "(;GM[2];B[fe];ZZ[", "])" },
    { "(;GM[2];B[fe];PB[", "])" },      { "(;GM[Othello]B[F5]CO[", "];)" },
    { "(;GM[Othello]B[F5]ZZ[", "];)" }, { "[Round \"1\"] f5 {", "}" },
    { "[Round \"1\"] f5 ;", "" },       { "[Round \"1\"] f5 ", "" },
  };
  g_autofree char *value = g_strnfill (OF_MAX_VALUE_BYTES + 1, 'z');

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *most = g_strconcat (places[i][0], value + 1, places[i][1], NULL);
      g_autofree char *more = g_strconcat (places[i][0], value, places[i][1], NULL);
      g_autoptr (OfGame) stored = of_read_stored (more, NULL);

      assert_reads (most, "f5");
      assert_problem (more, OF_PROBLEM_DAMAGED, "larger than 1 MB", "f5");
      g_assert_nonnull (stored);
    }

  /* The comments on one position count together. */
  g_autofree char *half = g_strconcat ("C[", value + OF_MAX_VALUE_BYTES / 2, "]", NULL);
  g_autofree char *halves = g_strconcat ("(;GM[2];B[fe];", half, ";", half, ")", NULL);
  g_autofree char *tag = g_strconcat ("[Black \"", value, "\"]", NULL);

  assert_problem (halves, OF_PROBLEM_DAMAGED, "larger than 1 MB", "f5");
  assert_problem (tag, OF_PROBLEM_DAMAGED, "larger than 1 MB", NULL);
}

static void
test_problems (void)
{
  g_autofree char *faults = repeat ("", "(;GM[1])", OF_MAX_PROBLEMS + 5);
  g_autoptr (OfReading) reading = read_ok (faults);

  g_assert_cmpuint (reading->problems->len, ==, OF_MAX_PROBLEMS);
  g_assert_cmpuint (reading->skipped[OF_PROBLEM_OTHER_GAME], ==, OF_MAX_PROBLEMS + 5);
}

static gboolean
drop_game (OfGame *game, double fraction, gpointer unused)
{
  return TRUE;
}

static void
test_positions_of_many_games (void)
{
  int count = OF_MAX_POSITIONS / 61 + 1;
  g_autofree char *games = repeat ("", WHOLE_GAME, count);
  g_autoptr (OfReading) one_by_one =
      of_read_text (games, &(OfReadOptions){ .game_func = drop_game }, NULL);

  g_assert_cmpuint (one_by_one->game_count, ==, count);
  assert_refused (games, -1, OF_READ_ERROR_TOO_LARGE, "4000000 positions, too many to open");
}

/* Importing would not help here. A line counts each time that it is written. */
static void
test_positions_of_one_game (void)
{
  g_autofree char *game = repeat ("[Round \"1\"] f5", "(f5d6c3d3c4f4f6f3)", OF_MAX_POSITIONS / 8);

  assert_refused (game, -1, OF_READ_ERROR_TOO_LARGE, "Game 1 has more than 4000000 positions");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/limits/size", test_size);
  g_test_add_func ("/limits/nesting", test_nesting);
  g_test_add_func ("/limits/json-size", test_json_size);
  g_test_add_func ("/limits/tags", test_tags);
  g_test_add_func ("/limits/tags-of-a-move", test_tags_of_a_move);
  g_test_add_func ("/limits/values", test_values);
  g_test_add_func ("/limits/problems", test_problems);
  g_test_add_func ("/limits/positions-of-many-games", test_positions_of_many_games);
  g_test_add_func ("/limits/positions-of-one-game", test_positions_of_one_game);
  return g_test_run ();
}
