#include "games.h"

#define GGF_BOARD "BO[8 ---------------------------O*------*O--------------------------- *]"
#define GGF_GAME(properties) "(;GM[Othello]" properties GGF_BOARD "B[F5//1.5]W[d6/-2.00/3];)"

static void
assert_result (const char *text, OfOutcome outcome, int margin, OfEnding ending)
{
  g_autoptr (OfGame) game = read_one (text);
  OfResult result = of_game_get_stated_result (game);

  g_assert_cmpint (result.outcome, ==, outcome);
  g_assert_cmpint (result.margin, ==, margin);
  g_assert_cmpint (result.ending, ==, ending);
}

static void
assert_detail (const char *text, OfDetail detail, const char *expected)
{
  g_autoptr (OfGame) game = read_one (text);

  g_assert_cmpstr (of_game_get_detail (game, detail), ==, expected);
}

static void
test_ggf (void)
{
  assert_reads ("2 " GGF_GAME ("TY[s8r18]KB[C4/1]KW[E6]") GGF_GAME ("PB[a\\]"), "f5d6 f5d6");
  assert_reads ("(;GM[othello]BO[8 " AFTER_F5 " O]W[F6];)", AFTER_F5 " O; f6");
  assert_reads (GGF_GAME ("SZ[8]"), "f5d6");
  assert_detail (GGF_GAME ("RW[1720.5]"), OF_DETAIL_WHITE_RATING, "1720.5");
  assert_detail (GGF_GAME ("PB[?]"), OF_DETAIL_BLACK, NULL);
  assert_detail (GGF_GAME ("DT[2003.12.15_12:33:18.MST]"), OF_DETAIL_DATE, "2003-12-15");
  assert_detail (GGF_GAME ("DT[1000000000]"), OF_DETAIL_DATE, "2001-09-09");
  assert_result (GGF_GAME ("RE[-22.87]KM[-3.133]"), OF_OUTCOME_WHITE_WINS, 26, OF_ENDING_NORMAL);
  assert_result (GGF_GAME ("RE[+64.000:r]"), OF_OUTCOME_BLACK_WINS, 0, OF_ENDING_RESIGNATION);
  assert_result (GGF_GAME ("RE[-127.000]"), OF_OUTCOME_UNKNOWN, 0, OF_ENDING_NORMAL);

  assert_problem (GGF_GAME ("TY[8a]"), OF_PROBLEM_ANTI, "anti", NULL);
  assert_problem (GGF_GAME ("TY[88]"), OF_PROBLEM_OTHER_SIZE, "“88”", NULL);
  assert_problem ("(;GM[Othello]BO[4 ---- -O*- -*O- ---- *];)", OF_PROBLEM_OTHER_SIZE, "“4”", NULL);
  assert_problem ("(;GM[Checkers]BO[8 -];)", OF_PROBLEM_OTHER_GAME, "not a game of Reversi", NULL);
  assert_problem ("(;GM[Othello]BO[8 --*];)", OF_PROBLEM_DAMAGED, "start position", NULL);
  assert_problem ("(;GM[Othello]B[F5]B[D6];)", OF_PROBLEM_ILLEGAL_MOVE, "White’s turn", "f5");
  assert_problem ("(;GM[Othello]B[F5]W[D", OF_PROBLEM_DAMAGED, "breaks off", "f5");
}

static void
test_skipped_games_are_counted (void)
{
  g_autoptr (OfReading) reading =
      read_ok (GGF_GAME ("TY[10]") GGF_GAME ("TY[8a]") GGF_GAME ("") GGF_GAME ("TY[6]"));
  g_autofree char *summary = of_reading_summarize (reading);

  g_assert_cmpuint (reading->game_count, ==, 1);
  g_assert_cmpstr (summary, ==,
                   "2 games on other board sizes were skipped.\n1 anti game was skipped.");
}

static void
test_sgf (void)
{
  assert_reads ("A title\n( ;FF[4]GM[2] ;B[fe] ;W[df])(;SZ[8];B[f5];W[F6];)", "f5d6 f5f6");
  assert_reads ("(;GM[2]B[f5]AB[e4][d5]AW[d4][e5]PL[B];W[d6];)", "f5d6");
  assert_reads ("(;GM[2];B[dc];W[cc];B[bc];W[bb];B[fe];W[ac];B[aa];W[ca];W[ec])", BEFORE_PASS "e3");
  assert_reads ("(;GM[2]AB[ed][de:fe]AW[dd];W[df])", AFTER_F5 " O; d6");
  assert_reads ("(;GM[2]IP[8/8/8/3pP3/3PPP2/8/8/8[Pp\\] b];W[df])", AFTER_F5 " O; d6");
  assert_reads ("(;GM[2]AB[aa];B[fe])",
                "X--------------------------OX------XO--------------------------- X; f5");
  assert_reads ("(;GM[2];B[ce];W[ef])", "f5d6");
  assert_detail ("(;GM[2]PB[a\\]b\\\nc])", OF_DETAIL_BLACK, "a]bc");
  assert_result ("(;GM[2]RE[W+Time])", OF_OUTCOME_WHITE_WINS, 0, OF_ENDING_TIME);
  assert_result ("(;GM[2];B[fe];W[resign])", OF_OUTCOME_BLACK_WINS, 0, OF_ENDING_RESIGNATION);

  assert_problem ("(;GM[1]SZ[19];B[pd])", OF_PROBLEM_OTHER_GAME, "not a game of Reversi", NULL);
  assert_problem ("(;SZ[10]GM[2];B[fe])", OF_PROBLEM_OTHER_SIZE, "“10”", NULL);
  assert_problem ("(;GM[2];B[fe]\n;W[zz])", OF_PROBLEM_ILLEGAL_MOVE, "Line 2: Move 2, “zz”", "f5");
  assert_problem ("(;GM[2];B[fe](;W[aa];B[cc])(;W[ff]))", OF_PROBLEM_ILLEGAL_MOVE, "a1", "f5f6");
  assert_problem ("(;GM[2];B[fe];AB[aa])", OF_PROBLEM_DAMAGED, "middle of the game", "f5");
  assert_problem ("(;GM[2];B[fe];W[df]", OF_PROBLEM_DAMAGED, "breaks off", "f5d6");
}

static void
test_pgn (void)
{
  assert_reads ("[Event \"a1\"]\n1. F5 D6\n2. C3\n[Event \"\"]\n\n1.f5 $1 f6!? ; c4\n0-1",
                "f5d6c3 f5f6");
  assert_reads ("[Event \"a\"]\n[Event \"b\"]\n1. f5 (1. c4 c3) 1... d6 White resigns",
                START ";  f5d6");
  assert_reads ("[FEN \"8/8/8/3ppp2/3Pp3/8/8/8 w - - 0 1\"]\n1. d6 c3 *", AFTER_F5 " O; d6c3");
  assert_reads ("[Round \"1\"] 1.f5-d62.c3\u00a0d3+ c4", TIGER);
  assert_detail ("[White \"Ann \"A\" Lee\"]", OF_DETAIL_WHITE, "Ann \"A\" Lee");
  assert_detail ("[Date \"2026.??.??\"][Date \"0.0.0\"]", OF_DETAIL_DATE, "2026");
  assert_detail ("[Date \"1/2/2024\"]", OF_DETAIL_DATE, "1/2/2024");
  assert_detail ("[BlackRating \"618\"]", OF_DETAIL_BLACK_RATING, "618");
  assert_result ("[Result \"1-0\"]", OF_OUTCOME_BLACK_WINS, 0, OF_ENDING_NORMAL);
  assert_result ("[Result \"*\"] 1. f5 16-48", OF_OUTCOME_WHITE_WINS, 32, OF_ENDING_NORMAL);
  assert_result ("[Result \"1/2-1/2\"]", OF_OUTCOME_DRAW, 0, OF_ENDING_NORMAL);

  assert_problem ("[Round \"1\"]\n1. f5 d6\n2. Nf3", OF_PROBLEM_ILLEGAL_MOVE, "Line 3: Move 3",
                  "f5d6");
  assert_problem ("[Round \"1\"]\n1. f5 {oops d6", OF_PROBLEM_DAMAGED, "breaks off", "f5");
  assert_problem ("[Variant \"Anti\"]\n1. f5", OF_PROBLEM_ANTI, "anti", NULL);
}

#define QUEST_GAME                                                                                 \
  "{\"players\":[{\"name\":\"Ann}\",\"oldR\":1500.4},{\"name\":\"Bob\"}],\"position\":{"           \
  "\"startPos\":\"f5d6\",\"moves\":[{\"t\":1,\"m\":\"c3\"},{\"s\":\"RESIGN\"}]}}"

static void
test_quest (void)
{
  assert_reads ("{\"name\":\"x\",\"args\":[" QUEST_GAME "]}", "f5d6c3");
  assert_reads ("[" QUEST_GAME ",\n" QUEST_GAME "]", "f5d6c3 f5d6c3");
  assert_reads ("{See} {\"position\":[" QUEST_GAME "],\"url\":\"/#\"}", "f5d6c3");
  assert_detail (QUEST_GAME, OF_DETAIL_BLACK, "Ann}");
  assert_detail (QUEST_GAME, OF_DETAIL_BLACK_RATING, "1500");
  assert_detail ("{\"players\":[{\"oldR\":\"900\"}],\"position\":{\"moves\":[]}}",
                 OF_DETAIL_BLACK_RATING, "900");
  assert_problem ("{\"position\":{\"startPos\":[\"f5\"],\"moves\":[]}}", OF_PROBLEM_DAMAGED,
                  "“startPos”", NULL);
  assert_problem ("{\"position\":{\"moves\":[{\"m\":\"f5\"},{\"m\":7}]}}", OF_PROBLEM_ILLEGAL_MOVE,
                  "Move 2", "f5");
  assert_problem ("{\"position\":{\"moves\":[{\"m\":", OF_PROBLEM_DAMAGED, "cut off", NULL);
  assert_problem ("{\"games\":[" QUEST_GAME ",\n{", OF_PROBLEM_DAMAGED, "Game 2, line 2", NULL);
  assert_problem ("{\"position\":{\"moves\" []}}", OF_PROBLEM_DAMAGED, "damaged", NULL);
}

static void
test_character_sets (void)
{
  g_autoptr (OfReading) pasted = of_read_text ("(;GM[2]CA[Shift_JIS]PB[Zoë])", NULL, NULL);

  g_assert_cmpstr (of_game_get_detail (pasted->games->pdata[0], OF_DETAIL_BLACK), ==, "Zoë");
  assert_detail ("(;GM[2]PB[Zoë])", OF_DETAIL_BLACK, "Zoë");
  assert_detail ("\ufeff(;GM[2]CA[ISO-8859-1]PB[Zoë])", OF_DETAIL_BLACK, "Zoë");
  assert_detail ("(;GM[2]CA[ISO-8859-1]PB[Zo\xeb])", OF_DETAIL_BLACK, "Zoë");
  assert_detail (GGF_GAME ("PB[Zoë]"), OF_DETAIL_BLACK, "Zoë");
  assert_detail ("[Black \"Zoë\"]", OF_DETAIL_BLACK, "Zoë");
  assert_detail ("(;GM[2]CA[UTF-8]PB[Zoë])", OF_DETAIL_BLACK, "Zoë");
  assert_detail ("(;GM[2]CA[Shift_JIS]PB[\x95\x5c])", OF_DETAIL_BLACK, "表");
  assert_refused ("(;GM[2]\nPB[Zo\xeb])", -1, OF_READ_ERROR_ENCODING, "Line 2 is not UTF-8");
  assert_refused ("(;GM[2]CA[UTF-8]PB[Zo\xeb])", -1, OF_READ_ERROR_ENCODING, "Line 1");
  assert_refused ("(;GM[2]CA[US-ASCII]PB[Zoë])", -1, OF_READ_ERROR_ENCODING, "“US-ASCII”");
  assert_refused (GGF_GAME ("PB[Zo\xeb]"), -1, OF_READ_ERROR_ENCODING, "Line 1");
  assert_refused ("[Event \"\"]\n[Black \"Zo\xeb\"]", -1, OF_READ_ERROR_ENCODING, "Line 2");
  assert_refused ("\xff\xfe"
                  "f\0"
                  "5\0",
                  6, OF_READ_ERROR_ENCODING, "UTF-16");
  assert_refused ("f5\0d6", 5, OF_READ_ERROR_UNSUPPORTED, "neither");
}

static void
test_through_a_word_processor (void)
{
  assert_detail ("[Black “Zoë”]\n1. f5", OF_DETAIL_BLACK, "Zoë");
  assert_detail ("[Black\u00a0\"Zoë\"]\n1. f5", OF_DETAIL_BLACK, "Zoë");
  assert_detail ("[Black \"[“Zoë”]\"]", OF_DETAIL_BLACK, "[“Zoë”]");
  assert_result ("[Result „16–48“]", OF_OUTCOME_WHITE_WINS, 32, OF_ENDING_NORMAL);
  assert_reads ("(;\u00a0GM[2]\u00a0;B[fe]\u00a0;W[df])", "f5d6");
}

#define LATIN_1_GAME "(;GM[2]CA[ISO-8859-1]PB[Zo\xeb];B[fe])\n"

static void
test_joined_files (void)
{
  assert_reads (LATIN_1_GAME LATIN_1_GAME "(;GM[2]CA[UTF-8]PB[Ann];B[fe])", "f5 f5 f5");
  assert_reads ("(;GM[2]CA[utf8];B[fe])(;GM[2]CA[UTF-8]PB[Zoë];B[fe])", "f5 f5");
  assert_problem (LATIN_1_GAME "(;GM[2]CA[UTF-8]PB[Zoë])", OF_PROBLEM_DAMAGED,
                  "Game 2, line 2: The game does not declare the same character set", NULL);
  assert_problem (LATIN_1_GAME "(;GM[2]PB[Zoë])", OF_PROBLEM_DAMAGED, "character set", NULL);
  assert_refused ("(;GM[2]PB[Zoë])\n" LATIN_1_GAME, -1, OF_READ_ERROR_ENCODING, "Line 2");
}

static gboolean
take_two (OfGame *game, double fraction, gpointer count)
{
  g_assert_cmpfloat (fraction, >, 0);
  g_assert_cmpfloat (fraction, <, 1);
  return ++*(int *) count < 2;
}

static void
test_one_at_a_time (void)
{
  static const char *const games[] = { TIGER "\n", GGF_GAME (""), "(;GM[2];B[fe])",
                                       "[Round \"1\"] f5 *\n", " " QUEST_GAME };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      int count = 0;
      OfReadOptions options = { .game_func = take_two, .user_data = &count };
      g_autofree char *text = repeat ("\n", games[i], 5);
      g_autoptr (OfReading) reading = of_read_text (text, &options, NULL);

      g_assert_cmpint (count, ==, 2);
      g_assert_cmpuint (reading->game_count, ==, 2);
      g_assert_cmpuint (reading->games->len, ==, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/read/ggf", test_ggf);
  g_test_add_func ("/read/skipped-games-are-counted", test_skipped_games_are_counted);
  g_test_add_func ("/read/sgf", test_sgf);
  g_test_add_func ("/read/pgn", test_pgn);
  g_test_add_func ("/read/quest", test_quest);
  g_test_add_func ("/read/character-sets", test_character_sets);
  g_test_add_func ("/read/through-a-word-processor", test_through_a_word_processor);
  g_test_add_func ("/read/joined-files", test_joined_files);
  g_test_add_func ("/read/one-at-a-time", test_one_at_a_time);
  return g_test_run ();
}
