#include "launching.h"
#include "of-backup-file.h"
#include "of-random.h"
#include "of-read.h"
#include "of-repair.h"
#include "of-searcher-autoptr.h"
#include "of-study-correction.h"
#include "of-write.h"
#include "studying.h"

enum
{
  GAMES = 12,
  OPENING = 6, /* moves at random */
};

static OfSearcher *searcher;

/* By the engine against itself. */
static OfGame *
play_game (OfRandom *random)
{
  OfGame *game = of_game_new (of_position_start ());

  for (OfNode *node = of_game_get_root (game); !of_board_is_finished (node->position.board);)
    {
      OfBoard board = node->position.board;
      OfSearchReport report;

      of_searcher_search (searcher, &(OfSearchRequest){ board, .depth = 2 }, &report);
      node = of_node_play (node, of_node_ply (node) < OPENING
                                     ? of_random_square (random, of_board_moves (board))
                                     : report.moves[0].move);
    }
  return game;
}

static char *
moves_of (const OfGame *game)
{
  return g_strchomp (of_write_game (game, OF_FORMAT_TRANSCRIPT));
}

/* The place of `truth` among the repairs of `text`, from 0, or -1. */
static int
rank_of (const char *text, OfResult stated, const char *truth)
{
  g_autoptr (OfReading) reading = of_read_text (text, NULL, NULL);
  g_autofree OfRepair *repair = g_new (OfRepair, 1);
  const OfProblem *problem = reading->problems->len > 0 ? reading->problems->pdata[0] : NULL;
  const OfGame *base = problem != NULL ? problem->partial : reading->games->pdata[0];
  OfScoreSheet sheet =
      problem != NULL ? *problem->sheet : of_score_sheet_from_line (of_game_get_end (base));
  int rank = -1;

  of_repair_search (repair, &sheet, stated, searcher, NULL);
  for (int i = 0; i < repair->count; i++)
    {
      g_autoptr (OfGame) game = of_score_sheet_to_game (&repair->candidates[i].sheet, base, NULL);
      g_autofree char *moves = moves_of (game);

      g_assert_cmpint (strlen (moves), ==, 2 * repair->candidates[i].sheet.length);
      if (g_str_equal (moves, truth))
        rank = i;
    }
  return rank;
}

/* After the opening, where the reader might take the text for something else. */
static void
add_slip (GString *text, OfSlipKind kind, OfRandom *random)
{
  int choices = (int) text->len / 2 - OPENING;
  int at = 2 * (OPENING + (int) of_random_below (random, choices));
  int other = 2 * (OPENING + (int) of_random_below (random, choices));
  g_autofree char *first = g_strndup (text->str + at, 2);
  g_autofree char *second = g_strndup (text->str + other, 2);

  if (kind != OF_SLIP_EXTRA)
    g_string_erase (text, at, 2);
  if (kind != OF_SLIP_MISSING)
    g_string_insert (text, at, kind == OF_SLIP_BLANK ? "c9" : second);
  if (kind == OF_SLIP_EXCHANGED)
    g_string_overwrite (text, other, first);
}

static void
test_one_slip (void)
{
  OfRandom random = { 15 };
  int firsts = 0;
  int trials = 0;

  for (int i = 0; i < GAMES; i++)
    {
      g_autoptr (OfGame) game = play_game (&random);
      g_autofree char *truth = moves_of (game);

      g_assert_cmpint (rank_of (truth, of_game_get_result (game), truth), ==, 0);
      for (OfSlipKind kind = OF_SLIP_WRONG; kind <= OF_SLIP_EXCHANGED; kind++, trials++)
        {
          g_autoptr (GString) text = g_string_new (truth);

          add_slip (text, kind, &random);
          g_test_message ("%s: %s", of_slip_kind_name (kind), text->str);

          int rank = rank_of (text->str, of_game_get_result (game), truth);
          g_assert_cmpint (rank, >=, 0);
          firsts += rank == 0;
        }
    }
  g_assert_cmpint (100 * firsts, >=, 85 * trials);
}

static void
test_grids (void)
{
  g_autoptr (OfGame) game = play_game (&(OfRandom){ 3 });
  g_autofree OfRepair *repair = g_new (OfRepair, 1);
  const OfScoreSheet truth = of_score_sheet_from_line (of_game_get_end (game));
  /* What stands in place of a number. The last leaves four blanks. */
  static const struct
  {
    int numbers[OF_REPAIR_BLANKS];
    const char *text;
  } cases[] = {
    { { 28 }, "23" },   { { 25 }, "75" },          { { 1 }, "" },
    { { 9, 30 }, "?" }, { { 9, 20, 31, 42 }, "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      OfScoreSheet sheet = truth;

      for (int j = 0; j < OF_REPAIR_BLANKS && cases[i].numbers[j] > 0; j++)
        of_score_sheet_set_numbers (&sheet, of_set_first (truth.moves[cases[i].numbers[j] - 1]),
                                    cases[i].text);
      of_repair_search (repair, &sheet, of_game_get_result (game), searcher, NULL);
      g_assert_cmpint (repair->count, >, 0);
      g_assert_cmpmem (repair->candidates[0].sheet.moves, sizeof truth.moves, truth.moves,
                       sizeof truth.moves);
    }

  OfScoreSheet mirrored = truth;
  of_score_sheet_mirror (&mirrored);
  mirrored.moves[20] = 0;
  of_repair_search (repair, &mirrored, of_game_get_result (game), searcher, NULL);
  g_assert_true (repair->candidates[0].mirrored);
  g_assert_cmpmem (repair->candidates[0].sheet.moves, sizeof truth.moves, truth.moves,
                   sizeof truth.moves);
}

/* The reader keeps the main line past its fault, and nothing of the variations. */
static void
test_written_moves (void)
{
  static const char *const texts[] = {
    "f5d6a1d3c4",
    "[Event \"x\"]\n1. f5 d6 (1... f6 2. e6) 2. a1 d3 (2... g5) 3. c4 *",
    "(;GM[2]SZ[8];B[fe];W[df](;B[aa];W[dc](;B[cd])(;B[bb]))(;B[ce]))",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (OfReading) reading = of_read_text (texts[i], NULL, NULL);
      const OfScoreSheet *sheet = ((OfProblem *) reading->problems->pdata[0])->sheet;

      g_assert_cmpint (sheet->length, ==, 5);
      for (gsize move = 0; move < 5; move++)
        g_assert_cmpuint (sheet->moves[move], ==,
                          of_set_of (of_square_parse (texts[0] + 2 * move)));
    }
}

static void
assert_repaired (const char *text, const char *truth, const char *expected)
{
  g_autoptr (OfReading) reading = of_read_text (text, NULL, NULL);
  const OfProblem *problem = reading->problems->len > 0 ? reading->problems->pdata[0] : NULL;
  g_autoptr (OfGame) bare = of_read_stored (truth, NULL);
  g_autoptr (OfGame) wanted = of_read_stored (expected, NULL);
  OfScoreSheet sheet = of_score_sheet_from_line (of_game_get_end (bare));
  g_autoptr (OfGame) game =
      problem != NULL ? of_score_sheet_to_game (&sheet, problem->partial, problem->written)
                      : of_score_sheet_to_game (&sheet, reading->games->pdata[0], NULL);
  g_autofree char *got = of_write_game (game, OF_FORMAT_SGF);
  g_autofree char *sgf = of_write_game (wanted, OF_FORMAT_SGF);

  g_assert_true (problem == NULL || problem->sheet != NULL);
  g_assert_cmpstr (got, ==, sgf);
}

#define PGN "[Black \"Ann\"]\n"
#define TIGER "f5d6c3d3c4f4"

/* A repaired file is the file as it should have been written. */
static void
test_notes (void)
{
  static const char *const slips[] = {
    "f5 {1} d6 a1 {3} (c5 {Rose} f4) d3! {4} (f4 (g5 {far}) f6) c4 {5} f4 {6}",
    "f5 {1} d6 c9 {3} (c5 {Rose} f4) d3! {4} (f4 (g5 {far}) f6) c4 {5} f4 {6}",
    "f5 {1} d6 f4 {3} (c5 {Rose} f4) d3! {4} (f4 (g5 {far}) f6) c4 {5} f4 {6}",
    "f5 {1} d6 c3 {3} (c5 {Rose} f4) h8 d3! {4} (f4 (g5 {far}) f6) c4 {5} f4 {6}",
    "f5 {1} d6 c3 {3} (c5 {Rose} f4) c4 {5} d3! {4} (f4 (g5 {far}) f6) f4 {6}",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (slips); i++)
    {
      g_autofree char *text = g_strconcat (PGN, slips[i], NULL);

      assert_repaired (text, TIGER,
                       PGN
                       "f5 {1} d6 c3 {3} (c5 {Rose} f4) d3! {4} (f4 (g5 {far}) f6) c4 {5} f4 {6}");
    }
  /* A move is missing; the slip is legal, and shows first in a variation; it never shows. */
  assert_repaired (PGN "f5 d6 d3 {4} c4 {5} f4", TIGER, PGN "f5 d6 c3 d3 {4} c4 {5} f4");
  assert_repaired (PGN "f5 d6 c7 {3} f4 (d3 {4} c4) a1 {5}", "f5d6c3f4f6",
                   PGN "f5 d6 c3 {3} f4 (d3 {4} c4) f6 {5}");
  assert_repaired (PGN "f5 d6 c5 {3} f4 {4}", "f5d6c3f4", PGN "f5 d6 c3 {3} f4 {4}");
  assert_repaired ("f5 d6 a1 d3! {4} c4", "f5d6c3d3c4", "f5 d6 c3 d3! {4} c4");
  assert_repaired ("(;GM[2];B[fe];W[df](;B[aa]C[3](;W[dc]TR[aa]TE[1];B[cd])(;W[fd]C[v]))(;B[ce]))",
                   "f5d6c3d3c4",
                   "(;GM[2];B[fe];W[df](;B[cc]C[3](;W[dc]TR[aa]TE[1];B[cd])(;W[fd]C[v]))(;B[ce]))");
  assert_repaired ("(;GM[2];B[ce];W[ef];B[aa];W[ec]TR[aa])", "f5d6c3d3",
                   "(;GM[2];B[fe];W[df];B[cc];W[dc]TR[ha])");

  /* What has no legal place is spelled out, and nothing makes the game longer. */
  assert_repaired (PGN "f5 d6 h8 {no} c3 d3 (f4 a1 {why} b1) c4", "f5d6c3d3c4",
                   PGN "f5 d6 {h8 [no]} c3 d3 (f4 {(a1 [why] b1)}) c4");
  assert_repaired (PGN "f5 d6 a1 (c3 d3)", "f5d6c3", PGN "f5 d6 c3 {(d3)}");
}

static void
assert_sheet (const char *f5, const char *black, int white_discs)
{
  OfSheetEntry *entry = of_context_get_sheet (test_context ());
  const OfGame *base = of_sheet_entry_get_base (entry);
  g_autofree char *numbers =
      of_score_sheet_get_numbers (of_sheet_entry_get_sheet (entry), of_square_parse ("f5"));

  g_assert_cmpstr (numbers, ==, f5);
  g_assert_cmpstr (of_game_get_detail (base, OF_DETAIL_BLACK), ==, black);
  g_assert_cmpint (of_sheet_entry_get_score (entry).discs[OF_BLACK], ==, -1);
  g_assert_cmpint (of_sheet_entry_get_score (entry).discs[OF_WHITE], ==, white_discs);
  g_assert_cmpint (of_game_get_stated_result (base).margin, ==, white_discs < 0 ? 0 : 4);
}

static void
test_kept (void)
{
  g_autoptr (GVariant) settings = g_variant_ref_sink (g_variant_new_parsed ("@a{sv} {}"));
  g_autofree char *backup = g_build_filename (g_get_user_data_dir (), "backup", NULL);
  g_autofree char *kept = NULL;
  OfSheetEntry *entry = of_context_get_sheet (test_context ());

  of_sheet_entry_write (entry, of_square_parse ("f5"), "1/41");
  of_sheet_entry_set_score (entry, (OfScore){ { -1, 30 } });
  of_sheet_entry_set_name (entry, OF_BLACK, "為則, O'Neil");
  quit ();
  assert_sheet ("1/41", "為則, O'Neil", 30);

  of_sheet_entry_clear (of_context_get_sheet (test_context ()));
  of_sheet_entry_undo (of_context_get_sheet (test_context ()));
  quit ();
  assert_sheet ("1/41", "為則, O'Neil", 30);

  g_assert_true (of_backup_file_write (test_database (), settings, NULL, backup, NULL));
  of_sheet_entry_clear (of_context_get_sheet (test_context ()));
  quit ();
  assert_sheet ("", NULL, -1);

  g_variant_unref (of_backup_file_restore (test_database (), settings, NULL, backup, &kept, NULL));
  of_context_reload (test_context ());
  assert_sheet ("1/41", "為則, O'Neil", 30);
}

static OfNode *
node_at (OfStudy *study, int ply)
{
  OfNode *node = of_game_get_root (of_study_get_game (study));

  while (ply-- > 0)
    node = node->first_child;
  return node;
}

static void
test_replace (void)
{
  g_autoptr (OfStudy) study = study_after ("f5d6c5f4");

  of_study_set_comment (study, "Rose");
  of_study_go_to (study, node_at (study, 3));

  g_autofree char *before = g_strdup (of_study_get_text (study));
  OfCorrections list = of_study_list_corrections (study, OF_CORRECTION_REPLACE);

  g_assert_cmpint (list.number, ==, 3);
  g_assert_cmpint (list.later, ==, 1);
  g_assert_cmpint (list.choices[0].kept, ==, 1);
  of_study_correct (study, OF_CORRECTION_REPLACE, of_square_parse ("c3"));
  assert_line (of_game_get_end (of_study_get_game (study)), "f5d6c3f4");
  g_assert_cmpstr (node_at (study, 4)->comment, ==, "Rose");
  g_assert_null (node_at (study, 3)->next_sibling);
  of_study_undo (study);
  g_assert_cmpstr (of_study_get_text (study), ==, before);

  /* Nothing is lost with what does not fit. */
  of_study_go_to (study, node_at (study, 2));
  of_study_correct (study, OF_CORRECTION_REPLACE, of_square_parse ("f4"));
  assert_line (of_game_get_end (of_study_get_game (study)), "f5f4");
  g_assert_cmpstr (of_node_line_end (node_at (study, 2)->next_sibling)->comment, ==, "Rose");
}

/* Wherever a move can be left out and the next few still be played, they all come back after it. */
static void
test_insert (void)
{
  g_autoptr (OfGame) game = play_game (&(OfRandom){ 3 });
  g_autofree char *truth = moves_of (game);
  int trials = 0;

  for (gsize ply = 1; ply < 30; ply++)
    {
      g_autoptr (GString) text = g_string_erase (g_string_new (truth), 2 * (gssize) ply, 2);
      g_autoptr (OfReading) reading = of_read_text (text->str, NULL, NULL);
      g_autofree char *typed = moves_of (((OfProblem *) reading->problems->pdata[0])->partial);
      g_autofree char *expected = g_strndup (truth, strlen (typed) + 2);

      if (strlen (typed) <= 2 * ply)
        continue;

      g_autoptr (OfStudy) study = study_after (typed);
      of_study_go_to (study, node_at (study, (int) ply));
      of_study_correct (study, OF_CORRECTION_INSERT, of_square_parse (truth + 2 * ply));
      assert_line (of_game_get_end (of_study_get_game (study)), expected);
      g_assert_null (of_study_get_node (study)->next_sibling);
      trials++;
    }
  g_assert_cmpint (trials, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_autoptr (OfSearcher) owned =
      of_searcher_new ((OfSearcherOptions){ .threads = 1, .hash_mb = 1 });
  searcher = owned;
  g_test_add_func ("/repair/one-slip", test_one_slip);
  g_test_add_func ("/repair/grids", test_grids);
  g_test_add_func ("/repair/written-moves", test_written_moves);
  g_test_add_func ("/repair/notes", test_notes);
  g_test_add_func ("/sheet/kept", test_kept);
  g_test_add_func ("/correction/replace", test_replace);
  g_test_add_func ("/correction/insert", test_insert);
  return g_test_run ();
}
