#include "games.h"
#include "of-write.h"

static void
test_spellings (void)
{
  static const char *const texts[] = {
    "F5D6C3D3C4",
    "\ufeffF5d6C3d3C4\r\n",
    "f5, d6, c3, d3, c4",
    "f5-d6-c3-d3-c4",
    "1. f5 d6 2. c3 d3 3. c4 *",
    "1.f5d62.c3d33.c4",
    "f5 d6 2. c3 d3 3. c4 6-3",
    "1. f5 d6\r2. c3 d3\r3. c4",
    "f5\nd6\nc3\nd3\nc4",
    "f5\n\nd6\n\nc3\n\nd3\n\nc4",
    "f5d6c\n3d3c4",
    "> f5d6c3\n> d3c4",
    "Ｆ５ｄ６　Ｃ３ｄ３Ｃ４",
    "・●f5○d6●c3○d3●c4",
    "f5\u00a0d6\u200bc3 d3 c4",
    "1. Black f5\n2. White d6\n3. Black c3\n4. White d3\n5. Black c4",
    "f5! d6 {or f6} c3?! (c5 is as good) d3 c4",
    "f5 d6 c3 d3 c4 Tiger",
    "1. f5 d6 Perpendicular\n2. c3 d3\n3. c4 the Tiger",
    "F5d6C3d3C4X-1.5",
    "Alpha1 vs B2 at table D3\nRound K9\n\nMoves: f5d6c3d3c4\n\nWhite should now play f4.",
    "id,winner,moves\na3f9c1e2,1,\"f5d6c3d3c4\"",
    "# f5f6\n% f5f4\nhttps://example.org/a1b2c3\nf5d6c3d3c4",
    "https://example.org/hamlite/?board_color=c4c3d3&kifu=f5d6%20c3d3c4&start_move=2",
    "<a href=\"https://example.org/?x&amp;kifu=f5d6c3d3c4\">",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_reads (texts[i], TIGER);
}

static void
test_passes (void)
{
  static const char *const passes[] = { "", "--", " -- ", "PA", "ps", " pass ", "@@", "\npass\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (passes); i++)
    {
      g_autofree char *text = g_strconcat (BEFORE_PASS, passes[i], "e3", NULL);
      g_autoptr (OfGame) game = read_one (text);

      g_assert_cmpint (of_game_get_end (game)->parent->move, ==, OF_PASS);
      g_assert_cmpint (of_node_ply (of_game_get_end (game)), ==, 10);
    }
  assert_reads (WIPE_OUT " pass pass", WIPE_OUT);
}

static void
test_several_games (void)
{
  assert_reads ("f5d6\nf5f6\nf5f4", "f5d6 f5f6 f5f4");
  assert_reads (TIGER "\nc4c3d3\n" WIPE_OUT "\nf5", TIGER " c4c3d3 " WIPE_OUT " f5");
  assert_reads ("Game 1\nf5 d6 c3\nd3 c4\n\nGame 2\nf5 f6 e6\nf4", TIGER " f5f6e6f4");
}

static void
test_mirrored_start (void)
{
  g_autoptr (OfReading) reading = read_ok ("c5e6f3\ne3f4");
  g_autofree char *games = list_games (reading);
  g_autofree char *summary = of_reading_summarize (reading);

  g_assert_cmpstr (games, ==, TIGER);
  g_assert_cmpstr (summary, ==, "1 game had a mirrored start and was flipped from left to right.");
  assert_problem ("c5e6f3e3f4a1", OF_PROBLEM_ILLEGAL_MOVE, "Move 6, a1,", TIGER);
  assert_problem ("f4d6c3d3c4", OF_PROBLEM_ILLEGAL_MOVE, "Move 1, f4,", START "; ");
}

static void
test_illegal_moves (void)
{
  static const char *const cases[][3] = {
    { "f5d6a1d3", "Line 1: Move 3, a1, is not legal: it flips no white disc.", "f5d6" },
    { "f5d6c3\nd6c4f4\nc5b3", "Line 2: Move 4, d6, is not legal: the square is taken.", "f5d6c3" },
    { "1. f5 d6\n2. e6 f4", "Move 3, e6,", "f5d6" },
    { "f5 d6 -- c3", "Move 3, a pass, is not legal: Black has a move.", "f5d6" },
    { BEFORE_PASS "h8", "Move 9, h8, is not legal: it flips no black disc.", BEFORE_PASS },
    { WIPE_OUT "a1", "Move 10, a1, is not legal: the game is already over.", WIPE_OUT },
    { "f5d6c3d9c4", "Move 4, “d9c4”, is not a square", "f5d6c3" },
    { "f5 d6 i3 d3", "Move 3, “i3”, is not a square", "f5d6" },
    { "f5 d66 c3", "Move 2, “d66”, is not a square", "f5" },
    { "f5d6c", "Move 3, “c”, is not a square", "f5d6" },
    { "f5 d6 cc d3", "Move 3, d3,", "f5d6" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_problem (cases[i][0], OF_PROBLEM_ILLEGAL_MOVE, cases[i][1], cases[i][2]);

  g_autoptr (OfReading) reading = read_ok (TIGER "\nf5f6e6a1a2\n" WIPE_OUT);
  g_autofree char *games = list_games (reading);
  const OfProblem *problem = reading->problems->pdata[0];

  g_assert_cmpstr (games, ==, TIGER " " WIPE_OUT);
  g_assert_cmpuint (problem->game_number, ==, 2);
  g_assert_cmpint (problem->move_number, ==, 4);
}

static void
test_games_after_a_fault (void)
{
  static const struct
  {
    const char *text;
    const char *games;
    guint problems;
  } cases[] = {
    { "f5d6c3\nf5a1\nf5f6", "f5d6c3 f5f6", 1 },
    { "f5a1\nc4c3\nd3", "c4c3d3", 1 },
    { "f5a1\nf5a2\nf5d6a3b4\nf5f4", "f5f4", 3 },
    { "f5 d6\nc3 a1\nb2 b3\n\nc4 e3", "c4e3", 1 },
    /* The rest of the faulty game is no new one. */
    { "f5 d6\nc3 a1\nc4 e3", "", 1 },
    { "1. f5 a1\n2. c4 c3", "", 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (OfReading) reading = read_ok (cases[i].text);
      g_autofree char *games = list_games (reading);

      g_assert_cmpstr (games, ==, cases[i].games);
      g_assert_cmpuint (reading->problems->len, ==, cases[i].problems);
    }
}

static void
test_no_game (void)
{
  assert_refused ("", -1, OF_READ_ERROR_NO_GAME, "empty");
  assert_refused ("Print on A4 paper -- or C4.", -1, OF_READ_ERROR_NO_GAME, "No game");
  assert_refused ("https://example.org/game/f5d6c3", -1, OF_READ_ERROR_NO_GAME, "The link");
  assert_problem ("https://example.org/?kifu=f5d6&forgat=2(d5)", OF_PROBLEM_DAMAGED, "forgot",
                  NULL);
}

static void
test_wrapped_at_any_width (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int round = 0; round < 400; round++)
    {
      g_autoptr (OfGame) game = of_game_new (of_position_start ());
      g_autofree char *line = of_write_line (play_randomly (of_game_get_root (game), 60, random));
      g_autofree char *twice = g_strjoin (" ", line, line, NULL);
      g_autoptr (GString) text = g_string_new (NULL);
      gsize width = 4 + round % 80;

      for (int copy = 0; copy < 2; copy++)
        for (gsize at = 0; at < strlen (line); at += width)
          g_string_append_printf (text, "%.*s\n", (int) width, line + at);
      assert_reads (text->str, twice);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/transcript/spellings", test_spellings);
  g_test_add_func ("/transcript/passes", test_passes);
  g_test_add_func ("/transcript/several-games", test_several_games);
  g_test_add_func ("/transcript/mirrored-start", test_mirrored_start);
  g_test_add_func ("/transcript/illegal-moves", test_illegal_moves);
  g_test_add_func ("/transcript/games-after-a-fault", test_games_after_a_fault);
  g_test_add_func ("/transcript/no-game", test_no_game);
  g_test_add_func ("/transcript/wrapped-at-any-width", test_wrapped_at_any_width);
  return g_test_run ();
}
