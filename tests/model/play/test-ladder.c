#include "of-play-session.h"
#include "playing.h"

/* Black has just won. */
static OfPlay *
finished (const char *level, OfColor you, OfStart start)
{
  g_autoptr (OfPlay) played = play_after (NULL, OF_BLACK, WIPE_OUT);
  OfPlaySetup setup = { of_level_find (level), you, .start = start };

  return of_play_new (test_worker (), &setup, of_play_get_game (played), of_play_get_node (played));
}

static const OfLevel *
add (OfLadder *ladder, const char *level, OfColor you, OfStart start)
{
  g_autoptr (OfPlay) play = finished (level, you, start);

  of_ladder_add (ladder, play);
  return of_ladder_suggest (ladder, play);
}

static void
test_a_run_of_wins_suggests_the_next_level (void)
{
  g_autoptr (OfLadder) ladder = of_ladder_new (test_journal ());

  g_assert_null (add (ladder, "easy", OF_BLACK, OF_START_USUAL));
  g_assert_null (add (ladder, "easy", OF_WHITE, OF_START_USUAL));
  g_assert_null (add (ladder, "easy", OF_BLACK, OF_START_USUAL));
  g_assert_null (add (ladder, "easy", OF_BLACK, OF_START_HANDICAP));
  g_assert_null (add (ladder, "easy", OF_BLACK, OF_START_POSITION));
  g_assert_null (add (ladder, "easy", OF_BLACK, OF_START_LISTED));
  g_assert_null (add (ladder, "easy", OF_BLACK, OF_START_BALANCED));
  g_assert_true (add (ladder, "easy", OF_BLACK, OF_START_USUAL) == of_level_find ("casual"));
  for (int i = 0; i < 4; i++)
    g_assert_null (add (ladder, "master", OF_BLACK, OF_START_USUAL));

  /* The next launch, in which a game ends before the records have been read. */
  g_autoptr (OfLadder) later = of_ladder_new (test_journal ());
  add (later, "easy", OF_BLACK, OF_START_USUAL);
  RUN_UNTIL (of_ladder_get_record (later, of_level_find ("master")).wins == 4);

  g_autofree char *record = of_ladder_describe_record (later, of_level_find ("easy"));
  g_assert_cmpstr (record, ==, "Won 5 · Lost 1");
  g_assert_cmpuint (of_ladder_get_record (later, of_level_find ("easy")).run, ==, 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/ladder/a-run-of-wins-suggests-the-next-level",
                   test_a_run_of_wins_suggests_the_next_level);
  return g_test_run ();
}
