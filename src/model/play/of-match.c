#include "of-match.h"

#include "of-game-options.h"

#include <glib/gi18n.h>

enum
{
  /* Games are one-sided after so many wins in a row, or one fewer if the last was a rout. */
  ONE_SIDED_RUN = 3,
  ROUT_MARGIN = 32,
};

typedef struct
{
  OfTerms terms;
  OfStanding standing;
  const char *names[2];
} Match;

static gboolean
is_for_two (OfPlay *play)
{
  return of_play_get_setup (play)->level == NULL;
}

static gboolean
is_over (OfPlay *play)
{
  return of_play_get_state (play) == OF_PLAY_OVER;
}

OfPair
of_match_get_pair (OfPlay *play)
{
  OfPlayers players = of_play_get_players (play);

  if (!is_for_two (play))
    return of_pair_with_computer ();
  return of_pair_of_people (players.names[OF_BLACK], players.names[OF_WHITE],
                            of_play_get_setup (play)->swapped);
}

static Match
load (GSettings *settings, OfPlay *play)
{
  g_auto (OfPair) pair = of_match_get_pair (play);
  OfPlayers players = of_play_get_players (play);
  Match match = { .standing = of_standing_load (settings, &pair),
                  .names = { of_players_name (&players, OF_BLACK),
                             of_players_name (&players, OF_WHITE) } };

  of_terms_load (settings, &pair, &match.terms);
  return match;
}

static int
lead_of (OfTally tally)
{
  return (int) (tally.wins[0] - tally.wins[1]);
}

/* Whether the games that are left cannot change its result. */
static gboolean
is_decided (const Match *match)
{
  int left = match->terms.games - (int) of_tally_count (match->standing.match);

  return match->terms.games > 1 && (left <= 0 || ABS (lead_of (match->standing.match)) > left);
}

/* For the match's next game. */
static gboolean
has_wrong_colors (const Match *match)
{
  return of_tally_count (match->standing.match) > 0 && !is_decided (match) &&
         match->standing.due != 0;
}

/* Clears the match of `pair` if it has been decided. The result has no names. */
static Match
renew (GSettings *settings, const OfPair *pair)
{
  Match match = { .standing = of_standing_load (settings, pair) };

  of_terms_load (settings, pair, &match.terms);
  if (is_decided (&match))
    {
      match.standing.match = (OfTally){ 0 };
      of_standing_save (settings, pair, match.standing);
    }
  return match;
}

gboolean
of_match_has_several_games (GSettings *settings, OfPlay *play)
{
  return is_for_two (play) && load (settings, play).terms.games > 1;
}

OfTally
of_match_get_tally (GSettings *settings, OfPlay *play)
{
  return is_for_two (play) ? load (settings, play).standing.total : of_tally_load (settings, FALSE);
}

static void
add_to_tally (GSettings *settings, gboolean two_players, OfTally more)
{
  of_tally_save (settings, two_players, of_tally_sum (of_tally_load (settings, two_players), more));
}

/* Beating a level with its corners says nothing about who is the stronger. */
static gboolean
is_left_out (OfPlay *play)
{
  return !is_for_two (play) && of_play_get_setup (play)->start == OF_START_HANDICAP;
}

void
of_match_count (GSettings *settings, OfPlay *play)
{
  gboolean two_players = is_for_two (play);
  int outcome = of_play_get_outcome (play, two_players ? OF_BLACK : of_play_get_setup (play)->you);
  OfTally result = { { outcome > 0, outcome < 0 }, outcome == 0 };

  if (!is_left_out (play))
    add_to_tally (settings, two_players, result);
  if (!two_players)
    return;

  g_auto (OfPair) pair = of_match_get_pair (play);
  Match match = renew (settings, &pair); /* for a game that was continued */
  OfStanding *standing = &match.standing;

  standing->total = of_tally_sum (standing->total, result);
  standing->strayed = has_wrong_colors (&match);
  if (match.terms.games > 1 && !standing->strayed)
    {
      standing->match = of_tally_sum (standing->match, result);
      standing->due = 1;
    }
  standing->run = standing->run * outcome > 0 ? standing->run + outcome : outcome;
  of_standing_save (settings, &pair, *standing);
}

void
of_match_choose_players (GSettings *settings, OfPlay *play, gboolean swapped)
{
  const OfLevel *level = of_play_get_setup (play)->level;
  OfPlayers players = of_play_get_players (play);

  g_settings_set_boolean (settings, "two-players", level == NULL);
  if (level != NULL)
    {
      g_settings_set_string (settings, "level", of_level_name (level));
      return;
    }
  g_settings_set_boolean (settings, "swapped", of_play_get_setup (play)->swapped != swapped);
  for (OfColor color = OF_BLACK; color <= OF_WHITE; color++)
    g_settings_set_string (settings, of_name_keys[swapped ? of_color_other (color) : color],
                           players.names[color] != NULL ? players.names[color] : "");
}

gboolean
of_match_prepare (GSettings *settings)
{
  g_auto (OfPair) pair = of_game_options_get_pair (settings);
  Match match = renew (settings, &pair);

  if (!has_wrong_colors (&match))
    return FALSE;

  g_autofree char *black = g_settings_get_string (settings, of_name_keys[OF_BLACK]);
  g_autofree char *white = g_settings_get_string (settings, of_name_keys[OF_WHITE]);

  g_settings_set_string (settings, of_name_keys[OF_BLACK], white);
  g_settings_set_string (settings, of_name_keys[OF_WHITE], black);
  g_settings_set_boolean (settings, "swapped", !g_settings_get_boolean (settings, "swapped"));
  return TRUE;
}

static char *
write_wins (const char *name, guint wins)
{
  /* Translators: a player, and the games that they have won. */
  return g_strdup_printf (C_ ("tally", "%s %u"), name, wins);
}

static char *
write_score (const char *heading, const char *const names[2], OfTally tally)
{
  g_autofree char *first = write_wins (names[0], tally.wins[0]);
  g_autofree char *second = write_wins (names[1], tally.wins[1]);
  g_autofree char *draws = tally.draws > 0 ? g_strdup_printf (_ ("Draws %u"), tally.draws) : NULL;

  return of_phrase_facts ((const char *[]){ heading, first, second, draws }, 4);
}

char *
of_match_write_tally (GSettings *settings, OfPlay *play)
{
  if (is_left_out (play))
    return g_strdup (_ ("Handicap game, not counted"));
  if (!is_for_two (play))
    return write_score (NULL, (const char *[]){ _ ("You"), _ ("Computer") },
                        of_tally_load (settings, FALSE));

  Match match = load (settings, play);

  if (match.terms.games == 1)
    return write_score (NULL, match.names, match.standing.total);
  if (of_play_get_setup (play)->counted ? match.standing.strayed : has_wrong_colors (&match))
    return write_score (_ ("Outside the match"), match.names, match.standing.total);

  guint game = of_tally_count (match.standing.match) + !of_play_get_setup (play)->counted;
  g_autofree char *heading =
      is_decided (&match) ? g_strdup (_ ("Match over"))
                          : g_strdup_printf (_ ("Game %u of %d"), MAX (game, 1), match.terms.games);
  return write_score (heading, match.names, match.standing.match);
}

char *
of_match_write_color_tally (GSettings *settings, OfPlay *play)
{
  OfTally tally = of_tally_load (settings, TRUE);

  if (!is_for_two (play) || of_tally_count (tally) == 0)
    return NULL;
  return write_score (_ ("By color"),
                      (const char *[]){ of_color_title (OF_BLACK), of_color_title (OF_WHITE) },
                      tally);
}

char *
of_match_write_outcome (GSettings *settings, OfPlay *play)
{
  if (!is_over (play))
    return NULL;

  Match match = load (settings, play);
  int lead = lead_of (match.standing.match);
  int outcome = of_play_get_outcome (play, OF_BLACK);
  OfColor winner = outcome > 0 ? OF_BLACK : OF_WHITE;

  if (is_decided (&match))
    return lead == 0 ? g_strdup (_ ("The match is drawn"))
                     : g_strdup_printf (_ ("%s wins the match"), match.names[lead < 0]);
  if (outcome == 0)
    return g_strdup (_ ("Draw"));
  return of_play_get_players (play).is_you[winner]
             ? g_strdup (_ ("You win"))
             : g_strdup_printf (_ ("%s wins"), match.names[winner]);
}

char *
of_match_describe_standing (GSettings *settings, OfPlay *play)
{
  if (!is_over (play))
    return NULL;

  Match match = load (settings, play);
  const guint *wins = match.standing.match.wins;
  int leader = wins[1] > wins[0];
  gboolean decided = is_decided (&match);

  if (match.terms.games == 1 || of_tally_count (match.standing.match) == 0)
    return NULL;
  if (wins[0] == wins[1])
    return g_strdup_printf (decided ? _ ("The match is drawn, %u–%u.")
                                    : _ ("The match is level at %u–%u."),
                            wins[0], wins[1]);
  return g_strdup_printf (decided ? _ ("%s wins the match, %u–%u.")
                                  : _ ("%s leads the match, %u–%u."),
                          match.names[leader], wins[leader], wins[!leader]);
}

char *
of_match_write_standing (GSettings *settings, OfPlay *play)
{
  Match match = load (settings, play);
  const guint *wins = match.standing.match.wins;

  if (!is_over (play) || !is_decided (&match))
    return of_match_describe_standing (settings, play);
  return g_strdup_printf (_ ("%u–%u in games."), MAX (wins[0], wins[1]), MIN (wins[0], wins[1]));
}

char *
of_match_write_next_step (GSettings *settings, OfPlay *play)
{
  if (!is_over (play))
    return NULL;
  if (!is_for_two (play))
    return g_strdup (_ ("Play Again"));

  Match match = load (settings, play);

  if (match.terms.games == 1)
    return g_strdup (_ ("Rematch"));
  return g_strdup (is_decided (&match) ? _ ("New Match") : _ ("Next Game"));
}

/* What to add to the corners of the terms: 1 in Black's favour, -1 in White's, or 0. */
static int
find_advice (GSettings *settings, OfPlay *play, Match *match)
{
  if (!is_over (play) || !is_for_two (play))
    return 0;
  *match = load (settings, play);

  int run = match->standing.run;
  int step = run > 0 ? -1 : 1;
  gboolean rout = of_game_get_result (of_play_get_game (play)).margin >= ROUT_MARGIN;

  return ABS (run) + rout >= ONE_SIDED_RUN && ABS (match->terms.corners + step) <= OF_MAX_CORNERS
             ? step
             : 0;
}

char *
of_match_write_advice (GSettings *settings, OfPlay *play)
{
  Match match;
  int step = find_advice (settings, play, &match);

  if (step == 0)
    return NULL;
  if (match.terms.corners * step < 0)
    return g_strdup_printf (_ ("Take a Corner from %s"), match.names[step > 0]);
  return g_strdup_printf (_ ("Give %s a Corner"), match.names[step < 0]);
}

char *
of_match_describe_advice (GSettings *settings, OfPlay *play)
{
  Match match;
  int step = find_advice (settings, play, &match);

  if (step == 0)
    return NULL;

  int run = ABS (match.standing.run);
  if (match.terms.corners != 0)
    return g_strdup_printf (
        ngettext ("%s has won %d game in a row: another handicap would even things out.",
                  "%s has won %d games in a row: another handicap would even things out.", run),
        match.names[step > 0], run);
  return g_strdup_printf (ngettext ("%s has won %d game in a row: a corner would even things out.",
                                    "%s has won %d games in a row: a corner would even things out.",
                                    run),
                          match.names[step > 0], run);
}

void
of_match_take_advice (GSettings *settings, OfPlay *play)
{
  g_auto (OfPair) pair = of_match_get_pair (play);
  Match match;
  int step = find_advice (settings, play, &match);

  if (step == 0)
    return;
  match.terms.corners += step;
  of_terms_save (settings, &pair, match.terms);
}

void
of_match_reset (GSettings *settings, OfPlay *play, OfCleared *cleared)
{
  of_pair_clear (&cleared->pair);
  cleared->two_players = is_for_two (play);
  cleared->tally = of_tally_load (settings, cleared->two_players);
  cleared->pair = of_match_get_pair (play);
  cleared->standing = of_standing_load (settings, &cleared->pair);
  of_tally_save (settings, cleared->two_players, (OfTally){ 0 });
  if (cleared->two_players)
    of_standing_save (settings, &cleared->pair, (OfStanding){ 0 });
}

void
of_match_restore (GSettings *settings, OfCleared *cleared)
{
  add_to_tally (settings, cleared->two_players, cleared->tally);
  if (cleared->two_players)
    {
      OfStanding since = of_standing_load (settings, &cleared->pair);
      OfStanding latest = of_tally_count (since.total) > 0 ? since : cleared->standing;

      of_standing_save (settings, &cleared->pair,
                        (OfStanding){ of_tally_sum (since.total, cleared->standing.total),
                                      latest.match, latest.run, latest.due, latest.strayed });
    }
  of_pair_clear (&cleared->pair);
  *cleared = (OfCleared){ 0 };
}
