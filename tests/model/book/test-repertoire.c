#include "of-backup.h"
#include "of-day.h"
#include "of-departure.h"
#include "of-drill.h"
#include "of-move-rows.h"
#include "of-write.h"
#include "playing.h"
#include "reviewing.h"
#include "studying.h"

#include <glib/gstdio.h>

#define TODAY ((int) of_day_today ())

/* The last of `moves`. */
static guint
choose (const char *moves)
{
  g_autoptr (OfGame) game = game_of (moves);
  const OfNode *end = of_game_get_end (game);

  return of_repertoire_add_move (test_repertoire (), end->parent, end->move);
}

static void
assert_chosen (const char *moves, const char *expected)
{
  g_autofree char *chosen =
      of_phrase_squares (of_repertoire_get_moves (test_repertoire (), position_after (moves)));

  g_assert_cmpstr (chosen, ==, expected);
}

static const char *
note_on (const char *moves, const char *square)
{
  return of_repertoire_get_note (test_repertoire (), position_after (moves),
                                 of_square_parse (square));
}

static int
count_due (OfColor color, int days_on)
{
  return of_repertoire_count (test_repertoire (), color, TODAY + days_on).due;
}

static void
test_choices (void)
{
  g_assert_cmpuint (choose ("f5d6c3d3c4"), ==, 3);
  assert_chosen ("", "d3, c4, f5, e6");
  assert_chosen ("d3c5", "f6"); /* an image of f5 d6 */
  assert_chosen ("f5", "");
  g_assert_cmpuint (choose ("c4e3f6"), ==, 0);

  /* Another order of moves leads to the same position, so it needs none of its own. */
  g_assert_true (of_position_equal (position_after ("f5d6c4d3c3"), position_after ("f5d6c3d3c4")));
  g_assert_cmpuint (choose ("f5d6c4d3c3f4f6"), ==, 1);
  assert_chosen ("f5d6", "c3");
  assert_chosen ("f5d6c3d3c4f4", "f6");

  of_repertoire_set_note (test_repertoire (), position_after ("d3c5"), of_square_parse ("f6"),
                          "<b>Tiger</b> 虎 '");
  quit ();
  g_assert_cmpstr (note_on ("f5d6", "c3"), ==, "<b>Tiger</b> 虎 '");
  g_assert_cmpint (count_due (OF_BLACK, 0), ==, 4);
  g_assert_cmpint (count_due (OF_WHITE, 0), ==, 0);

  g_assert_cmpuint (
      of_repertoire_remove (test_repertoire (), position_after ("f5d6"), of_square_parse ("c3")),
      ==, 2);
  g_assert_cmpint (count_due (OF_BLACK, 0), ==, 1);
  assert_chosen ("f5d6c3d3", "c4");
  of_repertoire_undo (test_repertoire ());
  quit ();
  g_assert_cmpint (count_due (OF_BLACK, 0), ==, 4);
  g_assert_nonnull (note_on ("f5d6", "c3"));
}

static void
test_study (void)
{
  g_autoptr (OfGame) study =
      of_read_stored ("(;GM[2];B[fe](;W[df]C[Mine];B[cc];W[dc])(;W[ff]))", NULL);

  g_assert_cmpuint (of_repertoire_add_game (test_repertoire (), study, OF_WHITE), ==, 3);
  assert_chosen ("f5", "d6, f6");
  g_assert_cmpstr (note_on ("f5", "d6"), ==, "Mine");
  of_repertoire_undo (test_repertoire ());
  assert_chosen ("f5", "");

  g_assert_true (of_repertoire_can_hold (study));
  of_game_set_given (study, 2);
  g_assert_false (of_repertoire_can_hold (study));
}

static void
on_finished (GObject *source, GAsyncResult *result, gpointer done)
{
  *(gboolean *) done = of_backup_finish (result, NULL, NULL);
  g_assert_true (*(gboolean *) done);
}

static void
test_backup (void)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "all", NULL);
  gboolean written = FALSE, restored = FALSE;

  choose ("f5d6");
  of_repertoire_set_note (test_repertoire (), position_after ("f5"), of_square_parse ("d6"), "Yes");
  of_backup_write_async (test_context (), path, on_finished, &written);
  RUN_UNTIL (written);
  of_repertoire_remove (test_repertoire (), position_after ("f5"), of_square_parse ("d6"));
  of_backup_restore_async (test_context (), path, on_finished, &restored);
  RUN_UNTIL (restored);
  g_assert_cmpstr (note_on ("f5", "d6"), ==, "Yes");
}

static void
test_schedule (void)
{
  static const int gaps[] = { 1, 3, 7, 21, 60 };
  OfPosition position = position_after ("f5");
  int day = 0;

  choose ("f5d6");
  for (gsize i = 0; i < G_N_ELEMENTS (gaps); i++)
    {
      of_repertoire_grade (test_repertoire (), position, OF_GRADE_CLEAN, TODAY + day);
      of_repertoire_grade (test_repertoire (), position, OF_GRADE_CLEAN, TODAY + day); /* early */
      day += gaps[i];
      g_assert_cmpint (count_due (OF_WHITE, day - 1), ==, 0);
      g_assert_cmpint (count_due (OF_WHITE, day), ==, 1);
    }
  of_repertoire_grade (test_repertoire (), position, OF_GRADE_CLEAN, TODAY + day);
  quit ();
  g_assert_cmpint (of_repertoire_count (test_repertoire (), OF_WHITE, TODAY).learned, ==, 1);
  of_repertoire_grade (test_repertoire (), position, OF_GRADE_MISSED, TODAY + day);
  g_assert_cmpint (count_due (OF_WHITE, day + 1), ==, 1);
}

static OfDrill *
new_drill (OfColor color)
{
  OfDrill *drill = of_drill_new_for_repertoire (test_library (), test_repertoire (), color);

  of_drill_set_pause (drill, 0);
  return drill;
}

static gboolean
await_turn (OfDrill *drill)
{
  RUN_UNTIL (of_drill_get_state (drill) != OF_DRILL_WAITING);
  return of_drill_get_state (drill) == OF_DRILL_YOUR_MOVE;
}

static void
answer (OfDrill *drill, const char *square)
{
  g_assert_true (await_turn (drill));
  activate_square (drill, of_square_parse (square));
}

static OfSquare
reply_to_f5 (OfDrill *drill)
{
  of_drill_start (drill);
  answer (drill, "f5");
  await_turn (drill);
  return scene_of (drill).node->move;
}

static void
test_drill (void)
{
  choose ("f5d6c3");
  choose ("f5f6e6");
  of_repertoire_set_note (test_repertoire (), position_after (""), of_square_parse ("f5"), "Any");
  of_repertoire_grade (test_repertoire (), position_after ("f5f6"), OF_GRADE_CLEAN, TODAY);

  g_autoptr (OfDrill) drill = new_drill (OF_BLACK);
  g_autoptr (GPtrArray) heard = listen_to (drill);

  /* What was missed comes up until it is got right, and again tomorrow. */
  for (int i = 0; i < 12; i++)
    {
      g_assert_cmpstr (of_square_name (reply_to_f5 (drill)), ==, "d6");
      g_assert_nonnull (strstr (last_heard (heard), "Your note on f5: “Any”"));
      answer (drill, "c4");
      g_assert_cmpstr (last_heard (heard), ==, "c4 leaves the line. The line goes on with c3.");
      answer (drill, "c3");
      g_assert_true (g_str_has_suffix (last_heard (heard), "1 position is left to drill."));
      g_assert_cmpint (count_due (OF_BLACK, 0), ==, 1);
    }
  reply_to_f5 (drill);
  answer (drill, "c3");
  g_assert_true (g_str_has_suffix (last_heard (heard), "The next comes back tomorrow."));
  g_assert_cmpint (count_due (OF_BLACK, 0), ==, 0);
  g_assert_cmpint (count_due (OF_BLACK, 1), ==, 3);
}

static void
test_drill_study (void)
{
  g_autoptr (OfGame) study =
      of_read_stored ("(;GM[2];B[fe](;W[df];B[cc])(;W[ff];B[ef])(;W[fd];B[ec]))", NULL);
  g_autoptr (OfDrill) drill =
      of_drill_new_for_study (test_library (), test_repertoire (), study, OF_BLACK);

  of_drill_set_pause (drill, 0);

  OfSquare missed = reply_to_f5 (drill);
  OfPosition position = scene_of (drill).node->position;

  run_command (drill, HINT);
  g_clear_object (&drill);
  quit ();
  g_assert_true (of_repertoire_is_due (test_repertoire (), position, TODAY));

  for (int i = 0; i < 12; i++)
    {
      drill = of_drill_new_for_study (test_library (), test_repertoire (), study, OF_BLACK);
      of_drill_set_pause (drill, 0);
      g_assert_cmpint (reply_to_f5 (drill), ==, missed);
      g_clear_object (&drill);
    }
}

/* In whole random games, with their passes, each round does some of what is due. */
static void
test_drill_ends (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (16);
  g_autoptr (OfGame) stuck = game_of (BLACK_STUCK "e3d2");

  of_repertoire_add_game (test_repertoire (), stuck, OF_BLACK);
  for (int i = 0; i < 25; i++)
    {
      g_autoptr (OfGame) game = random_game (rand, of_position_start (), i < 3 ? 0 : 52);

      of_repertoire_add_game (test_repertoire (), game, OF_BLACK);
    }

  g_autoptr (OfDrill) drill = new_drill (OF_BLACK);
  g_autoptr (GPtrArray) heard = listen_to (drill);

  g_assert_cmpint (count_due (OF_BLACK, 0), >, 100);
  for (int due; (due = count_due (OF_BLACK, 0)) > 0;)
    {
      of_drill_start (drill);
      while (await_turn (drill))
        {
          const char *way = strstr (last_heard (heard), "comes after ");
          OfPosition position = scene_of (drill).node->position;

          activate_square (drill, way != NULL ? of_square_parse (way + strlen ("comes after "))
                                              : of_set_first (of_repertoire_get_moves (
                                                    test_repertoire (), position)));
        }
      g_assert_cmpint (count_due (OF_BLACK, 0), <, due);
    }
}

/* Ben has White in each. */
static void
import_games (const char *moves, int count)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), moves, NULL);
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func ((GDestroyNotify) of_game_unref);

  for (int i = 0; i < count; i++)
    {
      g_autofree char *name = g_strdup_printf ("Player %d", i);

      g_ptr_array_add (games, game_of (moves));
      of_game_set_detail (games->pdata[i], OF_DETAIL_BLACK, name);
      of_game_set_detail (games->pdata[i], OF_DETAIL_WHITE, "Ben");
    }
  g_mkdir_with_parents (g_get_user_data_dir (), 0700);
  g_assert_true (of_write_file (path, (OfGame **) games->pdata, count, OF_FORMAT_SGF, NULL));
  of_library_import (test_library (), (const char *[]){ path, NULL });
  RUN_UNTIL (!of_library_is_importing (test_library ()));
}

static int
count_replies_of_d6 (void)
{
  g_autoptr (OfDrill) drill = new_drill (OF_BLACK);
  int count = 0;

  for (int i = 0; i < 200; i++)
    count += reply_to_f5 (drill) == of_square_parse ("d6");
  return count;
}

static void
test_replies (void)
{
  choose ("f5d6c3");
  choose ("f5f6e6");
  g_random_set_seed (16);
  g_assert_cmpint (ABS (count_replies_of_d6 () - 100), <, 25);
  import_games ("d3c5", 18);
  import_games ("f5f6", 2);
  import_games ("f5f4", 20); /* which has no answer to ask for */
  g_assert_cmpint (ABS (count_replies_of_d6 () - 180), <, 15);
}

static void
assert_departure (const char *moves, OfColor color, const char *expected)
{
  g_autoptr (OfGame) game = game_of (moves);
  const OfNode *node = of_departure_find (test_repertoire (), game, color);
  g_autofree char *text =
      node != NULL ? of_departure_describe (test_repertoire (), node, color) : NULL;

  g_assert_cmpstr (text, ==, expected);
}

static void
test_departure (void)
{
  choose ("f5d6c3d3c4f4f6");
  assert_departure ("f5d6c3d3c4", OF_BLACK, NULL);
  assert_departure ("f5d6c3d3c4f4f6", OF_BLACK, NULL);
  assert_departure ("f5d6c5", OF_WHITE, NULL);
  assert_departure ("d3c5e6f5", OF_BLACK,
                    "e6 at move 3 left your repertoire as Black, which has f6.");
  assert_departure ("f5f6e6", OF_BLACK, "Your repertoire as Black has no answer to f6 at move 2.");
  assert_departure ("f5d6c4d3c3f4f6f3", OF_BLACK,
                    "Your repertoire as Black has no answer to f3 at move 8.");
}

static void
test_gaps (void)
{
  OfDossier *dossier = of_context_get_dossier (test_context ());

  import_games ("f5f6", 2);
  import_games ("d3c5f6f5", 3);
  import_games ("f5d6c3f4", 4);
  import_games ("f5d6c5f4", 9); /* which he would not get to */
  choose ("f5d6c3d3c4");
  of_dossier_open (dossier, "Ben", 0);
  RUN_UNTIL (of_dossier_get_habits (dossier) != NULL);

  g_autoptr (GArray) gaps =
      of_gaps_find (test_repertoire (), OF_BLACK, of_dossier_get_habits (dossier));
  const OfGap *found = (const OfGap *) gaps->data;

  g_assert_cmpuint (gaps->len, ==, 2);
  assert_line (of_game_get_end (found[0].game), "f5d6c3f4");
  g_assert_true (found[0].games == 4 && found[0].total == 7);
  assert_line (of_game_get_end (found[1].game), "f5f6");
  g_assert_true (found[1].games == 2 && found[1].total == 18);
}

static void
test_rows (void)
{
  g_autoptr (OfGame) game = game_of ("d3c5b6");
  const OfContinuation played = { of_square_parse ("d6"), { 2, { 1, 1 } } };
  const OfBookMoves book = { TRUE, .count = 1,
                             .moves = { { of_square_parse ("c6"), .in_book = TRUE } } };
  g_autoptr (GString) spoken = g_string_new (NULL);

  choose ("f5d6c3d3");
  choose ("f5d6c3");
  of_repertoire_set_note (test_repertoire (), position_after ("f5d6"), of_square_parse ("c3"),
                          "Ah");

  g_autoptr (GArray) rows =
      of_move_rows_new (of_game_get_end (game)->parent, &played, 1, &book, test_repertoire ());

  for (guint i = 0; i < rows->len; i++)
    {
      g_autofree char *text = of_move_row_describe (&g_array_index (rows, OfMoveRow, i), NULL);

      g_string_append_printf (spoken, "%s\n", text);
    }
  g_assert_cmpstr (spoken->str, ==,
                   "d6, Fishhook, 2 games: Black won 50%, drawn 0%, White won 50%\n"
                   "c6, in your book\n"
                   "f6, in your repertoire, answer prepared, Ah\n"
                   "e6\n" /* towards the Cow */
                   "b6\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/repertoire/choices", test_choices);
  g_test_add_func ("/repertoire/study", test_study);
  g_test_add_func ("/repertoire/backup", test_backup);
  g_test_add_func ("/repertoire/schedule", test_schedule);
  g_test_add_func ("/repertoire/drill", test_drill);
  g_test_add_func ("/repertoire/drill-study", test_drill_study);
  g_test_add_func ("/repertoire/drill-ends", test_drill_ends);
  g_test_add_func ("/repertoire/replies", test_replies);
  g_test_add_func ("/repertoire/departure", test_departure);
  g_test_add_func ("/repertoire/gaps", test_gaps);
  g_test_add_func ("/repertoire/rows", test_rows);
  return g_test_run ();
}
