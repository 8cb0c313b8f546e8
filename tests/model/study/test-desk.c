#include "of-desk.h"
#include "playing.h"
#include "reviewing.h"
#include "studying.h"

static OfDesk *
desk_for (OfStudy *study)
{
  return of_desk_new (test_worker (), test_library (), test_repertoire (), study);
}

static void
count (int *counter)
{
  (*counter)++;
}

static void
test_editor (void)
{
  g_autoptr (OfStudy) study = study_after ("f5");
  g_autoptr (OfDesk) desk = desk_for (study);
  g_autoptr (GPtrArray) heard = listen_to (desk);
  OfPosition before = of_study_get_node (study)->position;
  OfSquare a1 = of_square_parse ("a1");

  of_desk_edit (desk);
  g_assert_true (flag_of (desk, "editing") && !flag_of (desk, "shows-values"));
  activate_square (desk, a1);
  g_assert_cmpstr (last_heard (heard), ==, "a1 is black.");
  of_desk_go_to (desk, of_study_get_node (study)->parent);
  g_assert_cmpint (of_desk_get_mode (desk), ==, OF_DESK_EDITING);
  of_desk_stop (desk);
  g_assert_true (of_position_equal (scene_of (desk).node->position, before));

  of_desk_edit (desk);
  of_editor_clear (of_desk_get_editor (desk));
  of_desk_finish_editing (desk);
  g_assert_cmpstr (last_heard (heard), ==, "Neither side has a move in this position.");
  of_editor_reset (of_desk_get_editor (desk));
  activate_square (desk, a1);
  activate_square (desk, a1);
  of_editor_swap_side (of_desk_get_editor (desk));
  of_desk_finish_editing (desk);
  g_assert_true (flag_of (desk, "studying"));
  g_assert_cmpint (of_study_get_node (study)->position.side, ==, OF_WHITE);
  g_assert_true (of_set_has (of_position_discs (scene_of (desk).node->position, OF_WHITE), a1));

  run_command (desk, UNDO);
  assert_line (scene_of (desk).node, "f5");
}

static void
test_drill (void)
{
  g_autoptr (OfStudy) study = study_after ("f5");
  g_autoptr (OfDesk) desk = desk_for (study);

  study_moves (study, "d6");
  of_desk_drill (desk, NULL, OF_BLACK);
  g_assert_true (flag_of (desk, "drilling") && scene_of (desk).hides_values);
  g_assert_false (flag_of (desk, "can-undo") || flag_of (desk, "has-move"));
  g_assert_cmphex (scene_of (desk).highlights, ==, 0);
  run_command (desk, HINT);
  g_assert_true (of_set_has (scene_of (desk).highlights, of_square_parse ("f5")));

  of_desk_go_to (desk, of_study_get_node (study)->parent);
  g_assert_null (of_desk_get_drill (desk));
  g_assert_true (flag_of (desk, "can-undo") && flag_of (desk, "shows-values"));
  assert_line (scene_of (desk).node, "f5");
}

static void
test_tutor (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_autoptr (OfStudy) study = study_after ("f5");
  g_autoptr (OfDesk) desk = desk_for (study);
  OfTutor *tutor = of_desk_get_tutor (desk);
  int changes = 0;

  while (!flag_of (tutor, "has-turning-points"))
    {
      g_autoptr (OfGame) ending = random_game (rand, random_position (rand, 10), 0);

      of_study_open (study, &(OfStudyState){ ending });
      review_study (study);
    }
  of_tutor_next_turning_point (tutor);
  g_assert_true (flag_of (desk, "showing") && flag_of (desk, "studying"));
  g_assert_true (flag_of (desk, "can-undo"));

  OfNode *node = of_study_get_node (study);

  g_signal_connect_swapped (desk, "notify::scene", G_CALLBACK (count), &changes);
  of_tutor_retry (tutor);
  g_assert_cmpint (of_desk_get_mode (desk), ==, OF_DESK_RETRYING);
  g_assert_false (flag_of (desk, "shows-values") || flag_of (desk, "can-undo"));
  activate_square (desk, node->move);
  RUN_UNTIL (scene_of (desk).keeps_message);
  g_assert_true (
      of_position_equal (scene_of (desk).node->parent->position, node->parent->position));
  run_command (desk, PROCEED);
  g_assert_true (scene_of (desk).node == node->parent);
  of_tutor_reveal (tutor);
  activate_square (desk, node->move);
  g_assert_false (flag_of (desk, "showing"));
  g_assert_true (scene_of (desk).node == node);
  g_assert_cmpint (changes, ==, 6);
}

static void
note_game (const OfFindings *findings, const GError *error, gpointer id)
{
  *(OfGameId *) id = g_array_index (findings->games, OfGameId, 0);
}

static void
visit (OfDesk *desk, OfGameId id)
{
  int visits = 0;

  g_signal_connect_swapped (of_desk_get_study (desk), "replaced", G_CALLBACK (count), &visits);
  of_desk_visit (desk, id);
  RUN_UNTIL (visits == 1);
  g_signal_handlers_disconnect_by_data (of_desk_get_study (desk), &visits);
}

static void
test_the_way_home (void)
{
  g_autoptr (OfStudy) study = study_after ("e6");
  g_autoptr (OfDesk) desk = desk_for (study);
  g_autoptr (OfGame) game = game_of (WIPE_OUT);
  OfGameId id = 0;

  of_library_save (test_library (), &(OfRecord){ game });
  of_library_find (test_library (), &(OfQuery){ OF_SHELF_MINE }, NULL, note_game, &id);
  RUN_UNTIL (id != 0);

  visit (desk, id);
  assert_line (of_game_get_end (of_study_get_game (study)), WIPE_OUT);
  assert_line (scene_of (desk).node, "e6");
  visit (desk, id);
  g_assert_true (flag_of (desk, "visiting"));
  of_desk_go_home (desk);
  assert_line (of_game_get_end (of_study_get_game (study)), "e6");
  g_assert_false (flag_of (desk, "visiting"));

  visit (desk, id);
  of_study_replace (study, &(OfStudyState){ game }, "Pasted.");
  g_assert_false (flag_of (desk, "visiting"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/desk/editor", test_editor);
  g_test_add_func ("/desk/drill", test_drill);
  g_test_add_func ("/desk/tutor", test_tutor);
  g_test_add_func ("/desk/the-way-home", test_the_way_home);
  return g_test_run ();
}
