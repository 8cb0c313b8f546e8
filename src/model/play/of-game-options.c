#include "of-game-options.h"

#include "of-opening.h"

const char *const of_name_keys[2] = { [OF_BLACK] = "black-name", [OF_WHITE] = "white-name" };

static const char *const start_nicks[] = {
  [OF_START_POSITION] = "position", [OF_START_USUAL] = "usual",
  [OF_START_BALANCED] = "balanced", [OF_START_NAMED] = "named",
  [OF_START_HANDICAP] = "handicap", [OF_START_PLACED] = "placed",
  [OF_START_LISTED] = "listed",
};

const char *
of_start_nick (OfStart start)
{
  return start_nicks[start];
}

gboolean
of_start_from_nick (const char *nick, OfStart *start)
{
  for (gsize i = 0; i < G_N_ELEMENTS (start_nicks); i++)
    if (g_str_equal (nick, start_nicks[i]))
      {
        *start = (OfStart) i;
        return TRUE;
      }
  return FALSE;
}

OfPair
of_game_options_get_pair (GSettings *settings)
{
  g_autofree char *black = g_settings_get_string (settings, "black-name");
  g_autofree char *white = g_settings_get_string (settings, "white-name");

  if (!g_settings_get_boolean (settings, "two-players"))
    return of_pair_with_computer ();
  return of_pair_of_people (black, white, g_settings_get_boolean (settings, "swapped"));
}

static void
upgrade_handicap (GSettings *settings)
{
  gboolean two_players = g_settings_get_boolean (settings, "two-players");
  g_auto (OfPair) pair = of_game_options_get_pair (settings);
  OfTerms terms;

  of_terms_load (settings, &pair, &terms);
  terms.corners = g_settings_get_int (settings, "corners");
  if (g_settings_get_boolean (settings, two_players ? "corners-for-white" : "corners-for-computer"))
    terms.corners = -terms.corners;
  of_terms_save (settings, &pair, terms);
  g_settings_reset (settings, "start");
}

static void
set_minutes (GSettings *settings, OfPair pair, int minutes)
{
  OfTerms terms;

  of_terms_load (settings, &pair, &terms);
  terms.seconds[0] = terms.seconds[1] = 60 * minutes;
  of_terms_save (settings, &pair, terms);
  of_pair_clear (&pair);
}

void
of_game_options_upgrade (GSettings *settings)
{
  g_autofree char *start = g_settings_get_string (settings, "start");
  int minutes = g_settings_get_int (settings, "clock-minutes");

  if (g_str_equal (start, of_start_nick (OF_START_HANDICAP)))
    upgrade_handicap (settings);
  if (minutes == 0)
    return;

  g_autofree char *black = g_settings_get_string (settings, "black-name");
  g_autofree char *white = g_settings_get_string (settings, "white-name");

  set_minutes (settings, of_pair_with_computer (), minutes);
  set_minutes (settings, of_pair_of_people (black, white, FALSE), minutes);
  g_settings_reset (settings, "clock-minutes");
}

static OfPosition
handicap_start (int count, OfColor receiver)
{
  static const char *const corners[] = { "a1", "h8", "h1", "a8" };
  OfSquareSet discs[] = { of_position_discs (of_position_start (), OF_BLACK),
                          of_position_discs (of_position_start (), OF_WHITE) };

  for (int i = 0; i < count && i < (int) G_N_ELEMENTS (corners); i++)
    discs[receiver] |= of_set_of (of_square_parse (corners[i]));
  return of_position_from_discs (discs[OF_BLACK], discs[OF_WHITE], OF_BLACK);
}

static const OfOpening *
chosen_opening (GSettings *settings)
{
  g_autofree char *name = g_settings_get_string (settings, "opening");
  const OfOpening *opening = of_opening_named (name);

  return opening != NULL ? opening : of_opening_nth (0);
}

const OfLevel *
of_game_options_get_level (GSettings *settings)
{
  g_autofree char *name = g_settings_get_string (settings, "level");

  return of_level_find (name) != NULL ? of_level_find (name) : of_level_find ("easy");
}

OfGame *
of_game_options_apply (GSettings *settings, OfStartLists *lists, OfPlaySetup *setup)
{
  g_autofree char *nick = g_settings_get_string (settings, "start");
  g_auto (OfPair) pair = of_game_options_get_pair (settings);
  OfColor first = setup->level != NULL ? setup->you : OF_BLACK;
  g_autofree char *list = g_settings_get_string (settings, "start-list");
  OfGame *game = NULL;
  OfTerms terms;

  of_terms_load (settings, &pair, &terms);
  of_start_from_nick (nick, &setup->start);
  if (terms.corners != 0)
    setup->start = OF_START_HANDICAP;
  if (setup->start == OF_START_LISTED)
    game = of_start_lists_draw (lists, list, setup->seed);
  if (game == NULL)
    game = of_game_new (of_position_start ());
  if (setup->start == OF_START_NAMED)
    of_game_set_given (
        game, of_node_ply (of_opening_play (chosen_opening (settings), of_game_get_root (game))));
  else if (setup->start == OF_START_HANDICAP)
    of_game_set_start (game, handicap_start (ABS (terms.corners),
                                             terms.corners > 0 ? first : of_color_other (first)));
  else if (setup->start == OF_START_PLACED)
    of_game_set_start (game, of_position_from_discs (0, 0, OF_BLACK));

  setup->timed = terms.seconds[0] > 0;
  setup->increment = setup->timed ? terms.increment : 0;
  setup->time_left[first] = (gint64) terms.seconds[0] * 1000;
  setup->time_left[of_color_other (first)] = (gint64) terms.seconds[1] * 1000;
  return game;
}
