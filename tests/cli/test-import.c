/* What the library makes of copies of games, of lists of names, and of the first release's file. */

#include "run.h"

#include <glib/gstdio.h>
#include <linux/capability.h>
#include <sys/prctl.h>

#define TIGER "f5d6c3d3c4"
#define GAME(details, notes) "(;GM[2]PB[Ann]PW[Ben]DT[2020]" details ";B[fe];W[df]" notes ")"

typedef struct
{
  guint8 event, black, white;
  const char *moves;
} WthorGame;

/* These, with the names in put_federation(), are also what stored/1/collections.db was made of. */
static const WthorGame federation[] = {
  { 0, 0, 1, TIGER },
  { 0, 1, 2, "f5f6e6f4" },
  { 1, 2, 7, "f5d6c5f4e3c6d3f6e6d7" },
  { 0 },
};
static const char club_games[] =
    "(;GM[2]GN[Pet line]PB[Eve]PW[Finn]DT[24.03.2019];B[fe];W[fd];B[ec])\n"
    "(;GM[2]PB[Eve]PW[Gus]EV[XOT night]DT[03/04/2018]"
    ";B[fe];W[df];B[ce];W[fd];B[ec];W[cf];B[dc];W[ff];B[ef])\n";

static void
set_up (gpointer unused, gconstpointer data)
{
  g_setenv ("XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
  g_mkdir_with_parents (g_get_home_dir (), 0700);
  g_assert_no_errno (g_chdir (g_get_home_dir ()));
}

static void
put_file (const char *path, const void *data, gssize size)
{
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, data, size, NULL));
}

/* `text` has the names between commas. */
static void
put_names (const char *path, const char *text)
{
  g_auto (GStrv) names = g_strsplit (text, ",", -1);
  gsize width = g_str_has_suffix (path, ".JOU") ? 20 : 26;
  char data[16 + 8 * 26] = { 20, 24, 1, 1, [8] = (char) g_strv_length (names) };

  for (gsize i = 0; names[i] != NULL; i++)
    g_strlcpy (data + 16 + i * width, names[i], width);
  put_file (path, data, (gssize) (16 + g_strv_length (names) * width));
}

static void
put_games (const char *path, const WthorGame *games)
{
  guint8 data[16 + 8 * 68] = { 20, 24, 1, 1, [10] = 2024 & 0xff, 2024 >> 8 };
  guint8 *record = data + 16;

  for (; games->moves != NULL; games++, record += 68, data[4]++)
    {
      memcpy (record, (guint8[]){ games->event, 0, games->black, 0, games->white, 0, 40, 40 }, 8);
      for (gsize i = 0; games->moves[2 * i] != '\0'; i++)
        record[8 + i] = 10 * (games->moves[2 * i + 1] - '0') + games->moves[2 * i] - 'a' + 1;
    }
  put_file (path, data, record - data);
}

static void
put_federation (void)
{
  put_names ("ffo/WTHOR.JOU", "Ann Lee,Remi Roy,Cy Dunn");
  put_names ("ffo/WTHOR.TRN", "Open,Blitz (XOT)");
  put_games ("ffo/WTH_2024.wtb", federation);
}

static void
assert_import (const char *paths, const char *input, int added, int merged, int known)
{
  g_autofree char *arguments = g_strconcat ("import --json ", paths, NULL);
  g_autoptr (CliResult) result = cli_run (arguments, input);
  g_autoptr (JsonNode) node = json_from_string (result->out, NULL);
  JsonObject *row = json_node_get_object (node);

  g_assert_cmpint (result->status, ==, 0);
  g_assert_cmpint (json_object_get_int_member (row, "added"), ==, added);
  g_assert_cmpint (json_object_get_int_member_with_default (row, "merged", 0), ==, merged);
  g_assert_cmpint (json_object_get_int_member (row, "known"), ==, known);
}

/* `expected` is each move with its games: "d6 2 f6 1". */
static void
assert_explores (const char *options, const char *expected)
{
  g_autofree char *arguments = g_strconcat ("explore --json ", options, NULL);
  g_autoptr (GPtrArray) rows = cli_run_json (arguments, NULL);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < rows->len; i++)
    g_string_append_printf (found, "%s%s %d", i > 0 ? " " : "",
                            json_object_get_string_member (rows->pdata[i], "move"),
                            (int) json_object_get_int_member (rows->pdata[i], "games"));
  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_copies (gpointer unused, gconstpointer data)
{
  static const char *const richer[] = {
    GAME ("", "C[One]"),    GAME ("", "C[Two]"),
    GAME ("GN[Final]", ""), GAME ("RE[B+R]", ""),
    GAME ("", "TR[aa]"),    "(;GM[2]PB[Ann]PW[Ben]DT[2020];B[fe](;W[df])(;W[ff]))",
  };

  assert_import ("-", GAME ("", ""), 1, 0, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (richer); i++)
    assert_import ("-", richer[i], 1, 1, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (richer); i++)
    assert_import ("-", richer[i], 0, 0, 1);
  assert_import ("-", GAME ("", ""), 0, 0, 1);
  cli_assert_prints (
      "explore --json", NULL,
      "{\"move\":\"f5\",\"games\":1,\"black_wins\":1,\"draws\":0,\"white_wins\":0}\n");

  /* Those that contradict it are games of their own. */
  assert_import ("-", GAME ("RE[W+R]", ""), 1, 0, 0);
  assert_import ("-", GAME ("RE[B+R]GN[Semi-final]", ""), 1, 0, 0);
  assert_import ("-", GAME ("GN[Semi-final]", "") GAME ("RE[W+R]", ""), 0, 0, 2);
  assert_import ("-", GAME ("RO[2]", ""), 1, 0, 0);
  assert_explores ("", "f5 4");
}

static void
test_scoring_rules (gpointer unused, gconstpointer data)
{
  const char *tournament = "[Result \"64-0\"]\n\ne6 f4 e3 f6 g5 d6 e7 f5 c5";
  const char *discs = "[Result \"13-0\"]\n\ne6 f4 e3 f6 g5 d6 e7 f5 c5";

  assert_import ("-", tournament, 1, 0, 0);
  assert_import ("-", discs, 1, 1, 0);
  assert_import ("-", tournament, 0, 0, 1);
  assert_import ("-", discs, 0, 0, 1);
}

static void
assert_knows_exports (const char *path, int count)
{
  static const char *const formats[] = { "pgn", "sgf", "ggf" };

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autofree char *arguments = g_strdup_printf ("convert --to %s %s", formats[i], path);
      g_autoptr (CliResult) result = cli_run (arguments, NULL);

      assert_import ("-", result->out, 0, 0, count);
    }
}

static void
test_own_exports (gpointer unused, gconstpointer data)
{
  const char *noted =
      "[Black \"Ann Lee\"]\n[White \"Remi Roy\"]\n[Date \"2024\"]\n\nf5 d6 c3 d3 c4 {!}";

  put_federation ();
  put_games ("bare/WTH_2024.wtb", federation);
  assert_import ("ffo", NULL, 3, 0, 0);
  assert_knows_exports ("ffo/WTH_2024.wtb", 3);
  assert_knows_exports ("bare/WTH_2024.wtb", 3);
  assert_import ("-", noted, 1, 1, 0);
  assert_import ("ffo", NULL, 0, 0, 3);
  assert_import ("-", "(;GM[2]PB[Zed]DT[2024];B[fe];W[df];B[cc];W[dc];B[cd])", 1, 0, 0);
}

static void
test_export_first (gpointer unused, gconstpointer data)
{
  put_federation ();

  g_autoptr (CliResult) result = cli_run ("convert --to pgn ffo/WTH_2024.wtb", NULL);

  assert_import ("-", result->out, 3, 0, 0);
  assert_import ("ffo", NULL, 0, 0, 3);
}

static void
test_lists (gpointer unused, gconstpointer data)
{
  put_federation ();
  put_names ("club/WTHOR.JOU", "Eve Fox,Gus Hart,Ida Jung");
  put_games ("club/WTH_2024.wtb", (WthorGame[]){ { 0, 0, 1, TIGER }, { 0, 2, 1, "f5f4" }, { 0 } });
  assert_import ("ffo", NULL, 3, 0, 0);
  cli_assert_fails ("import club", NULL, 0, "the collection “club”");
  assert_explores ("--player 'ann lee'", "f5 1");
  assert_explores ("--player 'eve fox'", "f5 1");
  assert_import ("ffo club", NULL, 0, 0, 5);
  assert_import ("club/WTH_2024.wtb", NULL, 0, 0, 2);

  put_names ("newer/WTHOR.JOU", "Ann Leigh,Remi Roy,Cy Dunn,Kim Lund");
  cli_assert_fails ("import newer", NULL, 0, "“Ann Lee” is now spelled “Ann Leigh”");
  assert_import ("ffo", NULL, 0, 0, 3); /* which is older, and changes nothing back */
  assert_explores ("--player 'ann leigh'", "f5 1");
  assert_explores ("--player 'eve fox'", "f5 1");
}

/* A short list is not the one that games with high numbers are waiting for. */
static void
test_names_come_later (gpointer unused, gconstpointer data)
{
  put_games ("a/WTH_2024.wtb", (WthorGame[]){ { 0, 3, 4, TIGER }, { 0, 0, 5, "f5f4" }, { 0 } });
  put_names ("club/WTHOR.JOU", "Eve,Gus");
  put_names ("b/WTHOR.JOU", "Ann,Ben,Cy,Di,Ed,Flo");
  cli_assert_fails ("import a", NULL, 0, "Import WTHOR.JOU");
  assert_import ("club", NULL, 0, 0, 0);
  assert_explores ("--player eve", "");
  assert_import ("b", NULL, 0, 0, 0);
  assert_explores ("--player ann", "f5 1");
}

static void
test_folder (gpointer unused, gconstpointer data)
{
  put_file ("in/games.csv", "Black,White,Date,Moves\nAnn,Ben,24 mars 2021," TIGER "\n", -1);
  put_file ("in/note.txt", "f5f6e6f4\nf3 would have been better\n", -1);
  cli_assert_fails ("import in", NULL, 0, "note.txt: ");
  assert_explores ("--player ann --from 2021 --to 2021", "f5 1");
}

static void
test_player_has_the_move (gpointer unused, gconstpointer data)
{
  assert_import ("-",
                 "(;GM[2]PB[Ann]PW[Ben];B[fe];W[df])(;GM[2]PB[Ben]PW[Ann];B[fe];W[ff])"
                 "(;GM[2]PB[Ben]PW[Cy];B[fe];W[ff])",
                 3, 0, 0);
  assert_explores ("f5 --player ben", "d6 1");
  assert_explores ("f5 --player ben --color white", "d6 1");
  assert_explores ("f5 --player ben --color black", "f6 2");
  assert_explores ("--player ben", "f5 2");
  cli_assert_fails ("explore f5 --player ben", NULL, 0, "Ben: 1 game as White");
  cli_assert_fails ("explore --player ben --color red", NULL, 2, "black or white");
  cli_assert_fails ("explore --color black", NULL, 2, "--player");
}

/* A WTHOR game is known to be XOT only once the names of the events have come. */
static void
test_given_moves (gpointer unused, gconstpointer data)
{
  put_federation ();
  put_games ("bare/WTH_2024.wtb", federation);
  assert_import ("bare", NULL, 3, 0, 0);
  assert_explores ("f5", "d6 2 f6 1");
  assert_import ("ffo", NULL, 0, 0, 3);
  assert_import ("-", club_games, 2, 0, 0);
  assert_explores ("f5", "f4 1 d6 1 f6 1");
  assert_explores ("f5d6c5f4e3c6d3", "");
  assert_explores ("f5d6c5f4e3c6d3f6", "e6 2");
}

static char *
install_first_release (void)
{
  g_autofree char *path =
      g_build_filename (g_get_user_data_dir (), "outflank", "imported.db", NULL);
  g_autofree char *contents = NULL;
  gsize size;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "model", "stored", "1", "collections.db", NULL), &contents,
      &size, NULL));
  put_file (path, contents, (gssize) size);
  return g_path_get_dirname (path);
}

static void
test_first_release (gpointer unused, gconstpointer data)
{
  g_free (install_first_release ());
  assert_explores ("f5 --from 2019 --to 2019", "f4 1");
  assert_explores ("f5d6c5f4e3c6d3f6 --to 2018", "e6 1");
  assert_explores ("f5d6c5", ""); /* which was given in both games */
  assert_explores ("--player 'ann lee'", "f5 1");

  put_federation ();
  assert_import ("ffo", NULL, 0, 0, 3);
  assert_knows_exports ("ffo/WTH_2024.wtb", 3);
  assert_import ("-", club_games, 0, 0, 2);
}

static void
test_read_only (gpointer unused, gconstpointer data)
{
  g_autofree char *folder = install_first_release ();
  g_autofree char *path = g_build_filename (folder, "imported.db", NULL);

  /* So that permissions bind the commands when root runs them. */
  if (geteuid () == 0 && prctl (PR_CAPBSET_DROP, CAP_DAC_OVERRIDE) != 0)
    {
      g_test_skip ("Permissions do not apply");
      return;
    }
  for (int version = 1; version <= 2; version++)
    {
      g_chmod (path, 0400);
      g_chmod (folder, 0500);
      assert_explores ("f5 --from 2019 --to 2019", "f4 1");
      cli_assert_fails ("import -", "f5f6", 1, "library");
      g_chmod (folder, 0700);
      g_chmod (path, 0600);
      assert_import ("-", club_games, 0, 0, 2);
    }

  put_file (path, "This is not a database, though it is long enough.", -1);

  g_autoptr (CliResult) result = cli_run ("explore", NULL);

  g_assert_cmpint (result->status, ==, 1);
  g_assert_nonnull (strstr (result->err, "damaged"));
  g_assert_null (strstr (result->err, "No game"));
}

static void
add_test (const char *name, GTestFixtureFunc test)
{
  g_test_add_vtable (name, 0, NULL, set_up, test, NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  add_test ("/import/copies", test_copies);
  add_test ("/import/scoring-rules", test_scoring_rules);
  add_test ("/import/own-exports", test_own_exports);
  add_test ("/import/export-first", test_export_first);
  add_test ("/import/lists", test_lists);
  add_test ("/import/names-come-later", test_names_come_later);
  add_test ("/import/folder", test_folder);
  add_test ("/import/player-has-the-move", test_player_has_the_move);
  add_test ("/import/given-moves", test_given_moves);
  add_test ("/import/first-release", test_first_release);
  add_test ("/import/read-only", test_read_only);
  return g_test_run ();
}
