#include "of-game-options.h"
#include "of-keeper.h"
#include "of-saved-game.h"
#include "playing.h"

#define assert_text(object, property, expected)                                                    \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *text_ = NULL;                                                                 \
    g_object_get (object, property, &text_, NULL);                                                 \
    g_assert_cmpstr (text_, ==, expected);                                                         \
  }                                                                                                \
  G_STMT_END

#define play_of(session) of_play_session_get_play (session)

static void
choose (const char *black, const char *white)
{
  g_settings_set_boolean (test_settings (), "two-players", TRUE);
  g_settings_set_string (test_settings (), "black-name", black);
  g_settings_set_string (test_settings (), "white-name", white);
}

/* On the test's context, so that its games reach the library. */
static OfPlaySession *
launch_with (const char *black, const char *white, OfTerms terms)
{
  g_autoptr (GSettings) settings = fresh_settings (TRUE);
  OfPlaySession *session = of_context_get_session (test_context ());

  choose (black, white);

  g_auto (OfPair) pair = of_game_options_get_pair (settings);
  of_terms_save (settings, &pair, terms);
  of_play_session_resume (session, NULL);
  return session;
}

static void
lose (OfPlaySession *session, OfColor loser)
{
  activate_all (play_of (session), "f5");
  of_play_resign (play_of (session), loser);
}

static int
corners_of (OfPlaySession *session, OfColor color)
{
  return of_set_count (of_position_discs (scene_of (session).node->position, color) & OF_CORNERS);
}

static void
test_score_follows_the_person (void)
{
  OfPlaySession *session = launch_with ("Zoé", "Ann", (OfTerms){ 0 });

  activate_all (play_of (session), WIPE_OUT);
  assert_text (session, "outcome", "Zoé wins");
  of_play_session_rematch (session);
  lose (session, OF_BLACK);
  assert_text (session, "tally", "Ann 0 · Zoé 2");
  assert_text (session, "color-tally", "By color · Black 1 · White 1");

  choose ("Zoé", "Carl");
  of_play_session_new_game (session);
  assert_text (session, "tally", "Zoé 0 · Carl 0");
  choose (" ZOE\u0301", "ann");
  of_play_session_new_game (session);
  assert_text (session, "tally", "ZOE\u0301 2 · ann 0");

  /* A reset is undone for the pair that it was of. */
  of_play_session_reset_tally (session);
  choose ("Zoé", "Carl");
  of_play_session_new_game (session);
  of_play_session_restore_tally (session);
  assert_text (session, "tally", "Zoé 0 · Carl 0");
  choose ("Zoé", "Ann");
  of_play_session_new_game (session);
  assert_text (session, "tally", "Zoé 2 · Ann 0");
}

static void
test_without_names (void)
{
  OfPlaySession *session = launch_with ("", "", (OfTerms){ 0 });

  lose (session, OF_WHITE);
  of_play_session_rematch (session);
  assert_text (session, "tally", "Black 0 · White 1");

  g_autoptr (OfPlaySession) later = launch ();
  lose (later, OF_BLACK);
  assert_text (later, "tally", "Black 0 · White 2");
  of_play_session_rematch (later);
  assert_text (later, "tally", "Black 2 · White 0");
}

static void
test_match_has_a_winner (void)
{
  OfPlaySession *session = launch_with ("Bob", "Ann", (OfTerms){ .games = 3 });
  g_autoptr (GPtrArray) heard = listen_to (session);

  assert_text (session, "tally", "Game 1 of 3 · Bob 0 · Ann 0");
  lose (session, OF_WHITE);
  g_assert_cmpstr (last_heard (heard), ==,
                   "Game over. Ann resigned, so Bob wins. Bob leads the match, 1–0.");
  assert_text (session, "next-step", "Next Game");
  of_play_session_new_game (session); /* swaps the colours, as Next Game does */
  assert_text (session, "tally", "Game 2 of 3 · Ann 0 · Bob 1");
  lose (session, OF_BLACK);
  assert_text (session, "outcome", "Bob wins the match");
  assert_text (session, "standing", "2–0 in games.");
  assert_text (session, "next-step", "New Match");
  of_play_session_rematch (session);
  assert_text (session, "tally", "Game 1 of 3 · Bob 0 · Ann 0");
  g_assert_cmpuint (of_play_session_get_tally (session).wins[OF_BLACK], ==, 2);
  g_signal_handlers_disconnect_by_data (session, heard);
}

static void
test_match_can_be_drawn (void)
{
  OfPlaySession *session = launch_with ("Ann", "Bob", (OfTerms){ .games = 2 });

  lose (session, OF_WHITE);
  assert_text (session, "outcome", "Ann wins");
  of_play_session_rematch (session);
  lose (session, OF_WHITE);
  assert_text (session, "outcome", "The match is drawn");
}

static void
test_handicap_is_one_persons (void)
{
  OfPlaySession *session = launch_with ("Bob", "Ann", (OfTerms){ -2, { 60, 300 } });

  g_assert_cmpint (corners_of (session, OF_WHITE), ==, 2);
  of_play_session_rematch (session);
  g_assert_cmpint (corners_of (session, OF_BLACK), ==, 2);
  g_assert_cmpint (scene_of (session).seconds[OF_BLACK], ==, 300);
  g_assert_cmpint (scene_of (session).seconds[OF_WHITE], ==, 60);

  g_settings_set_boolean (test_settings (), "two-players", FALSE);
  of_play_session_new_game (session);
  g_assert_cmpint (corners_of (session, OF_BLACK) + corners_of (session, OF_WHITE), ==, 0);
  g_assert_cmpint (scene_of (session).seconds[OF_BLACK], ==, OF_NO_CLOCK);
  choose ("Ann", "Carl");
  of_play_session_new_game (session);
  g_assert_cmpint (corners_of (session, OF_BLACK) + corners_of (session, OF_WHITE), ==, 0);
}

static void
test_handicap_is_suggested (void)
{
  OfPlaySession *session = launch_with ("Ann", "Bob", (OfTerms){ 0 });

  for (int game = 0; game < 3; game++)
    {
      g_assert_false (flag_of (session, "has-advice"));
      if (game > 0)
        of_play_session_rematch (session);
      lose (session, game % 2 == 0 ? OF_WHITE : OF_BLACK);
    }
  assert_text (session, "advice", "Give Bob a Corner");
  of_play_session_even_out (session);
  g_assert_cmpstr (scene_of (session).players.names[OF_BLACK], ==, "Bob");
  g_assert_cmpint (corners_of (session, OF_BLACK), ==, 1);

  for (int game = 0; game < 3; game++)
    {
      g_assert_false (flag_of (session, "has-advice"));
      of_play_session_new_game (session);
      lose (session, OF_WHITE);
    }
  assert_text (session, "advice", "Take a Corner from Bob");

  g_autofree char *reason = of_match_describe_advice (test_settings (), play_of (session));
  g_assert_cmpstr (reason, ==,
                   "Bob has won 3 games in a row: another handicap would even things out.");
}

static void
test_settings_of_version_0_1 (void)
{
  g_autoptr (GSettings) settings = fresh_settings (TRUE);

  g_settings_set_string (settings, "start", "handicap");
  g_settings_set_int (settings, "corners", 3);
  g_settings_set_boolean (settings, "corners-for-white", TRUE);
  g_settings_set_int (settings, "clock-minutes", 10);
  g_settings_set (settings, "two-player-tally", "(uuu)", 4, 5, 1);

  g_autoptr (OfPlaySession) session = launch ();
  g_assert_cmpint (corners_of (session, OF_WHITE), ==, 3);
  g_assert_cmpint (scene_of (session).seconds[OF_WHITE], ==, 600);
  assert_text (session, "color-tally", "By color · Black 4 · White 5 · Draws 1");
  g_settings_set_boolean (settings, "two-players", FALSE);
  of_play_session_new_game (session);
  g_assert_cmpint (corners_of (session, OF_BLACK) + corners_of (session, OF_WHITE), ==, 0);
  g_assert_cmpint (scene_of (session).seconds[OF_BLACK], ==, 600);
}

static void
test_resigning_to_the_computer (void)
{
  g_autoptr (GSettings) settings = fresh_settings (FALSE);
  g_autoptr (OfPlaySession) session = launch ();
  g_auto (OfPair) pair = of_pair_with_computer ();

  g_assert_false (flag_of (session, "can-resign"));
  lose (session, OF_BLACK); /* while it is thinking */
  assert_text (session, "tally", "You 0 · Computer 1");

  g_autoptr (OfPlaySession) later = launch ();
  assert_text (later, "outcome", "Easy wins");
  g_assert_cmpint (scene_of (later).loser, ==, OF_BLACK);

  of_terms_save (settings, &pair, (OfTerms){ .corners = 1 });
  of_play_session_new_game (later);
  lose (later, OF_BLACK);
  g_assert_cmpuint (of_tally_count (of_play_session_get_tally (later)), ==, 1);
}

static void
test_increment (void)
{
  OfPlaySession *session = launch_with ("", "", (OfTerms){ 0, { 600, 600 }, 300 });
  OfPlay *play = play_of (session);

  activate_all (play, "f5d6");
  g_assert_cmpint (of_play_get_seconds_left (play, OF_WHITE), >, 600);
  of_play_undo (play);
  activate_all (play, "d6");
  g_assert_cmpint (of_play_get_seconds_left (play, OF_WHITE), <=, 900);
}

static void
test_looking_back_takes_time (void)
{
  g_autoptr (OfPlay) untimed = play_after (NULL, OF_BLACK, "f5d6c3");
  OfPlaySetup setup = { .timed = TRUE, .time_left = { 600000, 20 } };
  g_autoptr (OfPlay) play =
      of_play_new (test_worker (), &setup, of_play_get_game (untimed), of_play_get_node (untimed));

  g_assert_false (scene_of (play).other_on_clock);
  of_play_go_to (play, of_play_get_node (play)->parent); /* where it was Black's turn */
  g_assert_true (scene_of (play).other_on_clock);
  g_assert_true (of_play_is_clock_running (play));
  RUN_UNTIL (of_play_get_state (play) == OF_PLAY_OVER);
  g_assert_cmpint (of_play_get_outcome (play, OF_WHITE), ==, -1);
  g_assert_cmpint (of_play_get_seconds_left (play, OF_BLACK), ==, 600);
}

static void
test_pause (void)
{
  OfPlaySession *session = launch_with ("", "", (OfTerms){ 0, { 600, 600 } });

  activate_all (play_of (session), "f5");

  g_autoptr (OfPlaySession) reopened = launch ();
  g_assert_true (of_play_is_paused (play_of (reopened)));

  of_play_pause (play_of (session));
  g_assert_false (of_play_is_clock_running (play_of (session)));

  g_autoptr (OfPlaySession) later = launch ();
  of_play_go_to (play_of (later), of_game_get_root (of_play_get_game (play_of (later))));
  run_command (later, UNDO);
  g_assert_true (scene_of (later).turn == OF_TURN_PAUSED && scene_of (later).hides_values);
  g_assert_false (of_play_is_clock_running (play_of (later)));
  activate_all (play_of (later), "d6"); /* resumes, and is no move */
  g_assert_cmpint (scene_of (later).turn, ==, OF_TURN_USUAL);
  g_assert_true (of_play_is_clock_running (play_of (later)));
  g_assert_cmpint (of_node_ply (scene_of (later).node), ==, 1);
}

static void
read_shelf (OfSql *sql, gpointer slot)
{
  gint64 id = of_sql_int (sql, "SELECT id FROM records WHERE outcome = 0 ORDER BY length DESC", "");

  *(OfRecord **) slot = id != 0 ? of_record_load (sql, -id) : NULL;
}

static void
on_read (gpointer slot, const GError *error, gpointer done)
{
  g_assert_no_error (error);
  *(gboolean *) done = TRUE;
}

static OfRecord *
longest_unfinished (void)
{
  OfRecord *record = NULL;
  gboolean done = FALSE;

  of_database_run (of_journal_get_database (test_journal ()), OF_ACCESS_READ, read_shelf, &record,
                   NULL, NULL, on_read, &done);
  RUN_UNTIL (done);
  return record;
}

static void
test_continue (void)
{
  OfPlaySession *session = launch_with ("Ann", "Bob", (OfTerms){ 1, { 600, 60 }, 2 });

  of_play_session_hold_clock (session, TRUE);
  activate_all (play_of (session), "f5d6c3");

  g_autofree char *before = of_saved_game_write (play_of (session));
  choose ("Carl", "Dan");
  of_play_session_new_game (session);

  g_autoptr (OfRecord) record = longest_unfinished ();
  of_record_continue (record, session);

  g_autofree char *after = of_saved_game_write (play_of (session));
  g_assert_cmpstr (after, ==, before);

  /* Choosing it again takes no move back. */
  activate_all (play_of (session), "d3");
  of_record_continue (record, session);
  g_assert_cmpint (of_node_ply (scene_of (session).node), ==, 4);

  of_play_resign (play_of (session), OF_BLACK);
  assert_text (session, "tally", "Ann 0 · Bob 1");
  g_assert_null (longest_unfinished ());
}

static void
test_match_swaps_colors (void)
{
  OfPlaySession *session = launch_with ("Zo", "Tom", (OfTerms){ .games = 2 });

  activate_all (play_of (session), "f5f6e6");
  of_play_session_new_game (session);
  lose (session, OF_BLACK);
  choose ("Zo", "Tom");
  of_play_session_new_game (session);
  assert_text (session, "tally", "Game 2 of 2 · Tom 1 · Zo 0");

  g_autoptr (OfRecord) record = longest_unfinished ();
  of_record_continue (record, session);
  assert_text (session, "tally", "Outside the match · Zo 0 · Tom 1");
  of_play_resign (play_of (session), OF_BLACK);
  assert_text (session, "outcome", "Tom wins");
  assert_text (session, "tally", "Outside the match · Zo 0 · Tom 2");

  of_play_session_rematch (session);
  assert_text (session, "tally", "Game 2 of 2 · Tom 1 · Zo 0");
  lose (session, OF_BLACK);
  assert_text (session, "outcome", "The match is drawn");
}

static void
test_continue_from_version_0_1 (void)
{
  OfPlaySession *session = launch_with ("", "", (OfTerms){ 0 });
  g_autoptr (OfPlay) play = play_after ("medium", OF_WHITE, "f5d6c3");

  of_play_session_start (session, play);
  of_play_session_new_game (session);

  g_autoptr (OfRecord) record = longest_unfinished ();
  g_clear_pointer (&record->resume, g_free);
  of_record_continue (record, session);
  g_assert_cmpstr (scene_of (session).players.names[OF_BLACK], ==, "Medium");
  g_assert_true (scene_of (session).players.is_you[OF_WHITE] && scene_of (session).playable);
  g_assert_cmpint (of_node_ply (scene_of (session).node), ==, 3);
}

static void
test_backup_loses_no_pair (void)
{
  OfPlaySession *session = launch_with ("Ann", "Bob", (OfTerms){ 0 });
  g_autoptr (GVariant) backup = g_variant_ref_sink (g_variant_new_parsed (
      "@a{s((uuu)(uuu)iib)} {'ann\\nbob': ((0, 0, 0), (0, 0, 0), 0, 0, false),"
      " 'ann\\ncarl': ((1, 4, 0), (0, 0, 0), 0, 0, false)}"));

  lose (session, OF_WHITE);
  of_standings_merge (test_settings (), backup);
  of_play_session_new_game (session);
  assert_text (session, "tally", "Ann 1 · Bob 0");
  choose ("Carl", "Ann");
  of_play_session_new_game (session);
  assert_text (session, "tally", "Carl 4 · Ann 1");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/match/score-follows-the-person", test_score_follows_the_person);
  g_test_add_func ("/match/without-names", test_without_names);
  g_test_add_func ("/match/has-a-winner", test_match_has_a_winner);
  g_test_add_func ("/match/swaps-colors", test_match_swaps_colors);
  g_test_add_func ("/match/can-be-drawn", test_match_can_be_drawn);
  g_test_add_func ("/match/handicap-is-one-persons", test_handicap_is_one_persons);
  g_test_add_func ("/match/handicap-is-suggested", test_handicap_is_suggested);
  g_test_add_func ("/match/settings-of-version-0.1", test_settings_of_version_0_1);
  g_test_add_func ("/match/resigning-to-the-computer", test_resigning_to_the_computer);
  g_test_add_func ("/match/increment", test_increment);
  g_test_add_func ("/match/looking-back-takes-time", test_looking_back_takes_time);
  g_test_add_func ("/match/pause", test_pause);
  g_test_add_func ("/match/continue", test_continue);
  g_test_add_func ("/match/continue-from-version-0.1", test_continue_from_version_0_1);
  g_test_add_func ("/match/backup-loses-no-pair", test_backup_loses_no_pair);
  return g_test_run ();
}
