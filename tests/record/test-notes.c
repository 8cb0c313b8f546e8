/* What SGF, PGN, GGF and Othello Quest say besides the moves, and how it is written again. */

#include "games.h"
#include "of-write.h"

#define GGF(properties)                                                                            \
  "(;GM[Othello]" properties                                                                       \
  "BO[8 ---------------------------O*------*O--------------------------- *]B[F5]W[D6];)"
#define QUEST(position) "{\"position\":{" position "}}"
#define XOT_MOVES " 1. f5 d6 2. c3 d3 3. c4 f4 4. f6 f3 5. e6 e7"

static void
assert_writes (const char *source, OfFormat format, const char *part)
{
  g_autoptr (OfGame) game = read_one (source);
  g_autofree char *stored = of_write_game (game, OF_FORMAT_SGF);
  g_autoptr (OfGame) back = read_one (stored);
  g_autofree char *text = of_write_game (back, format);

  if (strstr (text, part) == NULL)
    g_error ("%s\nwas written without %s:\n%s", source, part, text);
}

/* In its own format and after every other. */
static void
assert_result (const char *source, OfOutcome outcome, int margin, OfEnding ending)
{
  g_autoptr (OfGame) game = read_one (source);

  for (OfFormat format = OF_FORMAT_GGF; format <= OF_FORMAT_PGN; format++)
    {
      g_autofree char *text = of_write_game (game, format);
      g_autoptr (OfGame) back = read_one (text);

      if (!of_result_equal (of_game_get_result (back), (OfResult){ outcome, margin, ending }))
        g_error ("%s\nhas another result as\n%s", source, text);
    }
}

static void
test_sgf_properties (void)
{
  assert_writes ("(;GM[2];B[fe]N[Key]BM[1]TR[dd]LB[cc:A]BL[290];W[df]TE[2]ZZ[a][b])", OF_FORMAT_SGF,
                 ";B[fe]BM[1]N[Key]BL[290]TR[dd]LB[cc:A];W[df]TE[2]ZZ[a][b])");
  assert_writes ("(;GM[2];B[fe]SQ[aa:ba]CR[h8]LB[aa:x\\:y]TR[zz])", OF_FORMAT_SGF,
                 "TR[zz]SQ[aa][ba]CR[hh]LB[aa:x:y]");
  assert_writes ("(;GM[2];B[fe]BM[2];W[df]IT[])", OF_FORMAT_PGN, "1. f5 $4 1... d6 $5");
  assert_writes ("(;GM[2]TM[60]B[f5]BL[59]TR[dd];W[d6])", OF_FORMAT_SGF,
                 "TM[60]\n;B[fe]BL[59]TR[dd]");
  assert_writes ("(;GM[2];B[fe](;W[df])(;C[Or];N[x];W[ff]C[this]))", OF_FORMAT_SGF,
                 ";B[fe]\n(;W[df])\n(;W[ff]N[x]C[Or\n\nthis]))");
  assert_writes ("(;GM[2];B[fe](;W[df])(;C[Alone]))", OF_FORMAT_SGF, ";B[fe]C[Alone];W[df])");
  assert_writes ("(;GM[2]CR[aa];B[ce]AR[aa:bc]LB[bb:A])", OF_FORMAT_SGF,
                 "CR[ha]\n;B[fe]AR[ha:gc]LB[gb:A]");
  assert_notice ("(;GM[2];B[fe]\nTR[aa]SQ[aa])", "f5", "a1 is marked twice", NULL);
  assert_notice ("(;GM[2]PB[Ann]PB[Bo];B[fe])", "f5", "“Bo” was left out", NULL);
}

static void
test_information_on_variations (void)
{
  const char *source = "(;GM[2];B[fe](;W[df]PB[Ann]RE[B+2])(;W[ff]PB[Bo]PW[Cy]RE[W+4]))";

  assert_result (source, OF_OUTCOME_BLACK_WINS, 2, OF_ENDING_NORMAL);
  assert_writes (source, OF_FORMAT_PGN, "[Black \"Ann\"]\n[White \"?\"]");
  assert_writes (source, OF_FORMAT_SGF, "(;W[ff]PB[Bo]PW[Cy]RE[W+4])");
  assert_notice ("(;GM[2];B[fe](;W[df])(;W[resign]))", "f5d6", "W[resign] belongs to a", NULL);
  assert_notice ("(;GM[2];B[fe](;W[df])(;RE[W+4]))", "f5d6", "RE[W+4] belongs to a", NULL);
}

static void
test_pgn_annotations (void)
{
  const char *source = "[Round \"1\"]\n1. f5 ; a note\nd6 $2 $14 ({Better is} 1... f6) 2. c3! d3??";

  assert_writes (source, OF_FORMAT_PGN,
                 "1. f5 {a note} 1... d6 $2 $14 ({Better is} 1... f6) 2. c3 $1 2... d3 $4");
  assert_writes (source, OF_FORMAT_SGF, "(;W[ff]XT[pgn:Before:1]C[Better is])");
  assert_writes ("[Round \"1\"] f5 ; a {b}\n ; c\nd6", OF_FORMAT_PGN, "f5 ; a {b}\n; c\n1... d6");
  assert_writes ("[Round \"1\"] f5 ({Usual}) d6", OF_FORMAT_PGN, "f5 {Usual} 1... d6");
  assert_writes ("[Date \"2024.03.24 10:30\"] f5", OF_FORMAT_PGN, "\"2024.03.24 10:30\"");
}

static void
test_pgn_stray_text (void)
{
  assert_notice ("[Round \"1\"]\n1. f5 d6\nWhite resigns, sadly!\n1-0", "f5d6",
                 "Line 3: “White resigns, sadly!” is not a move", NULL);
  assert_writes ("[Round \"1\"] 1. f5 $-10 d6 $ 2", OF_FORMAT_SGF, "B[fe]C[$-10]");
  assert_writes ("[Round \"1\"] 1. f5 +1.5 d6 (0:05) 2 c3 55% d3", OF_FORMAT_PGN,
                 "1. f5 {+1.5} 1... d6 {0:05} 2. c3 {55%} 2... d3");
  assert_notice ("[Round \"1\"]\n1. f5 *\n\nRound 2\n[Round \"2\"]\n1. f5 *", "f5 f5",
                 "Line 4: “Round 2” stands after", NULL);
  assert_notice ("[Round \"1\"]\n1. f5 d6\n\nc3 is usual.", "f5d6", "“c3 is usual.”", NULL);
  assert_notice ("[Round \"1\"]\n1. f5 d6 and now c3", "f5d6", "“and now c3”", NULL);
  assert_notice ("[Round \"1\"]\n1. f5 d6 2. c3 d3 c4 was best", "f5d6c3d3", "“c4 was best”", NULL);
  assert_notice ("[Round \"1\"]\n1. f5 1... d6 2. c3 d3 resigns", "f5d6c3d3", "“resigns”", NULL);
  assert_notice ("[Round \"1\"]\n1. f5 d6 c3 resigns", "f5d6c3", "“resigns”", NULL);
  assert_notice ("[Round \"1\"]\n1. f5 d6 1-0\nc4?", "f5d6", "after a game’s result", NULL);
  assert_reads ("[Round \"1\"]\n1. f5 d6\n\nAfter 2. c5 it is level.\n\n2. c3", "f5d6c3");
  assert_reads ("[Round \"1\"]\n1. f5 usual d6 2. c3\n\nAnd then: " WIPE_OUT, "f5d6c3 " WIPE_OUT);
  assert_notice ("(;GM[2];B[fe]N[a];N[b])", "f5", "N is given twice", NULL);
  assert_writes ("[Result \"1/2-1/2\"] f5", OF_FORMAT_PGN, "f5 1/2-1/2");
  assert_writes ("[Result \"32-32\"] f5", OF_FORMAT_PGN, "f5 32-32");
  assert_writes ("Moves,Result\nf5d6,7-20", OF_FORMAT_PGN, "d6 7-20");
  assert_writes ("f5d6\nBlack discs: 20\nWhite discs: 7", OF_FORMAT_PGN, "d6 20-7");
  assert_notice ("[Round \"1\"]\n% by d6\n1. f5", "f5", "“% by d6”", NULL);
  assert_notice ("[Result \"1-0\"] 1. f5 0-1", "f5", "“0-1” was left out", NULL);
}

static void
test_ggf_fields (void)
{
  assert_writes (GGF ("TY[s8r18]KB[F5/1]KW[F5/2]KM[1.5]RE[-3.5]"), OF_FORMAT_GGF,
                 "TY[s8r18]KB[F5/1]KW[F5/2]KM[1.5]RE[-3.500]BO");
  assert_writes ("(;GM[Othello]B[f5/-1.5/2]CO[One]CO[Two]W[d6//3];)", OF_FORMAT_GGF,
                 "B[F5/-1.5/2]CO[One]CO[Two]W[D6//3];)");

  /* NBoard refuses a game with any key but these. */
  g_autoptr (OfGame) game = read_one ("(;GM[2]GN[A]EV[B]RO[1]RU[Discs]GV[1]RE[W+F];B[fe])");
  g_autofree char *text = of_write_game (game, OF_FORMAT_GGF);
  g_assert_true (g_regex_match_simple ("^\\(;((GM|CO|RE|TY|BO|B)\\[[^]]*\\])+;\\)$", text, 0, 0));
}

static void
test_results (void)
{
  assert_result ("(;GM[2]RE[B+F])", OF_OUTCOME_BLACK_WINS, 0, OF_ENDING_FORFEIT);
  assert_result ("(;GM[2]RE[W+])", OF_OUTCOME_WHITE_WINS, 0, OF_ENDING_NORMAL);
  assert_result ("(;GM[2]RE[Void])", OF_OUTCOME_UNKNOWN, 0, OF_ENDING_VOID);
  assert_result (GGF ("RE[+12.000:s]"), OF_OUTCOME_BLACK_WINS, 12, OF_ENDING_AGREEMENT);
  assert_result (GGF ("RE[-20.000:r]"), OF_OUTCOME_WHITE_WINS, 0, OF_ENDING_RESIGNATION);
  assert_result ("[Result \"1/2-1/2\"][Termination \"Agreed\"]", OF_OUTCOME_DRAW, 0,
                 OF_ENDING_AGREEMENT);
  assert_result (QUEST ("\"moves\":[{\"m\":\"f5\"},{\"s\":\"LOSE:RESIGN\"}]"),
                 OF_OUTCOME_BLACK_WINS, 0, OF_ENDING_RESIGNATION);
  assert_result (QUEST ("\"moves\":[{\"s\":\"LOSE:TIMEUP\"}]"), OF_OUTCOME_WHITE_WINS, 0,
                 OF_ENDING_TIME);
  assert_result (QUEST ("\"moves\":[{\"s\":\"LOSE:DISCONNECT\"}]"), OF_OUTCOME_WHITE_WINS, 0,
                 OF_ENDING_FORFEIT);
  assert_notice (QUEST ("\"moves\":[{\"m\":\"f5\",\"s\":\"ODD\"}]"), "f5", "“ODD”", NULL);

  assert_writes (GGF ("RE[-20.000:r]"), OF_FORMAT_GGF, "RE[-20.000:r]");
  assert_writes (GGF ("RE[+0.000:l]"), OF_FORMAT_GGF, "RE[+0.000:l]");
  assert_writes ("(;GM[2]RE[B+3.5])", OF_FORMAT_SGF, "RE[B+3.5]");
  assert_writes ("[Result \"20-10\"][Termination \"White resigned\"]", OF_FORMAT_PGN,
                 "[Result \"20-10\"]\n[Termination \"White resigned\"]");
  assert_notice ("[Result \"0-1\"]" WIPE_OUT, WIPE_OUT, "Black has 64 and White 0", NULL);
}

static void
test_a_changed_result_is_written (void)
{
  g_autoptr (OfGame) game = read_one (GGF ("RE[-20.000:r]"));

  of_game_set_stated_result (game, (OfResult){ OF_OUTCOME_WHITE_WINS, 0, OF_ENDING_TIME });

  g_autofree char *text = of_write_game (game, OF_FORMAT_GGF);
  g_assert_nonnull (strstr (text, "RE[-64.000:t]"));
  g_assert_null (strstr (text, ":r"));
}

static void
test_scoring (void)
{
  assert_result ("(;GM[2]RU[Discs];B[ef];W[fd];B[ec];W[ff];B[ge];W[df];B[eg];W[fe];B[ce])",
                 OF_OUTCOME_BLACK_WINS, 13, OF_ENDING_NORMAL);
  assert_result ("[Result \"13-0\"]" WIPE_OUT, OF_OUTCOME_BLACK_WINS, 13, OF_ENDING_NORMAL);
  assert_result ("[Result \"1-0\"]" WIPE_OUT, OF_OUTCOME_BLACK_WINS, 64, OF_ENDING_NORMAL);
  assert_writes ("[Result \"2-2\"][FEN \"pp6/8/8/8/8/8/8/6PP b\"]", OF_FORMAT_PGN, "\"2-2\"");
  assert_writes ("(;GM[2]RU[Club]RE[B+2]AB[dd][ed])", OF_FORMAT_SGF, "RU[Discs]XT[sgf:RU:Club]");
}

static void
assert_given (const char *source, int plies)
{
  g_autoptr (OfGame) game = read_one (source);

  g_assert_cmpint (of_game_get_given (game), ==, plies);
}

static void
test_given (void)
{
  assert_given ("[Event \"Open (XOT)\"]" XOT_MOVES, 8);
  assert_given ("[Variant \"xot\"]" XOT_MOVES, 8);
  assert_given ("[Event \"Exotic Cup\"]" XOT_MOVES, 0);
  assert_given ("[Event \"XOT\"][Given \"0\"]" XOT_MOVES, 0);
  assert_given ("(;GM[2]EV[XOT2024];B[fe])", 1);
  assert_given (QUEST ("\"startPos\":\"f5d6\",\"moves\":[{\"m\":\"c3\"}]"), 2);

  g_autoptr (OfGame) game = read_one ("[Event \"XOT\"]" XOT_MOVES);
  OfNode *other = of_node_play (of_game_get_root (game)->first_child, of_square_parse ("f6"));
  g_assert_cmpint (of_game_get_given_before (game, other), ==, 1);
  g_assert_cmpint (of_game_get_given_before (game, of_game_get_end (game)), ==, 8);
}

static void
test_windows_character_sets (void)
{
  assert_writes ("(;GM[2]CA[Shift_JIS]PB[\xee\xe0]C[\x87\x40 a \\] b])", OF_FORMAT_SGF,
                 "PB[髙]C[① a \\] b]");
  assert_writes ("(;EV[\x95\x5c]CA[shift-jis]GM[2];B[fe])", OF_FORMAT_SGF, "EV[表]");
  assert_writes ("(;GM[2]PB[\x83\x5d\xb1]CA[SJIS];B[fe])", OF_FORMAT_SGF, "PB[ゾｱ]");
  assert_writes ("(;GM[2]PB[\xb3\x5c]CA[Big5];B[fe])", OF_FORMAT_SGF, "PB[許]");
  assert_writes ("(;GM[2]PB[あ]C[\\]CA[SJIS\\]];B[fe])", OF_FORMAT_SGF, "PB[あ]");
}

static void
test_loss (void)
{
  g_autoptr (OfGame) game = read_one ("(;GM[2];B[fe]TR[aa]BM[1](;W[df]C[a\\]])(;W[ff]))");
  g_autofree char *pgn = of_loss_describe (of_game_get_loss (game, OF_FORMAT_PGN), OF_FORMAT_PGN);
  g_autofree char *ggf = of_loss_describe (of_game_get_loss (game, OF_FORMAT_GGF), OF_FORMAT_GGF);

  g_assert_cmpstr (pgn, ==, "PGN leaves out: marks on the board. SGF keeps everything.");
  g_assert_cmpstr (ggf, ==,
                   "GGF leaves out: variations, marks on the board, signs such as ! and ?, square "
                   "brackets and line breaks in text. SGF keeps everything.");
  g_assert_null (of_loss_describe (OF_LOSS_NONE, OF_FORMAT_PGN));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/notes/sgf-properties", test_sgf_properties);
  g_test_add_func ("/notes/information-on-variations", test_information_on_variations);
  g_test_add_func ("/notes/pgn-annotations", test_pgn_annotations);
  g_test_add_func ("/notes/pgn-stray-text", test_pgn_stray_text);
  g_test_add_func ("/notes/ggf-fields", test_ggf_fields);
  g_test_add_func ("/notes/results", test_results);
  g_test_add_func ("/notes/a-changed-result-is-written", test_a_changed_result_is_written);
  g_test_add_func ("/notes/scoring", test_scoring);
  g_test_add_func ("/notes/given", test_given);
  g_test_add_func ("/notes/windows-character-sets", test_windows_character_sets);
  g_test_add_func ("/notes/loss", test_loss);
  return g_test_run ();
}
