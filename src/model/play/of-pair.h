/* What is kept for each pair of players: the terms of their next game, and how they stand. Two
 * people are known by their names, in any case and order, and so keep both when they swap colours.
 *
 * Here side 0 is the one that has Black at present or, against the computer, you. */

#pragma once

#include <gio/gio.h>

enum
{
  OF_MAX_CORNERS = 4,
  OF_MAX_MATCH_GAMES = 99,
  OF_MAX_CLOCK_SECONDS = 24 * 60 * 60,
};

typedef struct
{
  char *key;
  gboolean reversed; /* side 0 is stored second */
} OfPair;

/* Either name may be NULL. `swapped` tells two people with the same name, or none, apart. */
OfPair of_pair_of_people (const char *black, const char *white, gboolean swapped);
OfPair of_pair_with_computer (void);
void of_pair_clear (OfPair *pair);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (OfPair, of_pair_clear)

typedef struct
{
  int corners;    /* that side 0 starts with; negative for side 1 */
  int seconds[2]; /* for the whole game; 0 for no clock */
  int increment;  /* seconds that each move earns */
  int games;      /* of a match; 1 for none */
} OfTerms;

/* FALSE, with those of an even game, for a pair that has none. */
gboolean of_terms_load (GSettings *settings, const OfPair *pair, OfTerms *terms);

/* Another number of games begins a new match, and another handicap a new run. */
void of_terms_save (GSettings *settings, const OfPair *pair, OfTerms terms);

typedef struct
{
  guint wins[2];
  guint draws;
} OfTally;

static inline guint
of_tally_count (OfTally tally)
{
  return tally.wins[0] + tally.wins[1] + tally.draws;
}

OfTally of_tally_sum (OfTally a, OfTally b);

typedef struct
{
  OfTally total;
  OfTally match;
  int run; /* side 0's wins in a row; negative for side 1's */

  int due;          /* to have Black next, once the match has begun */
  gboolean strayed; /* the last game to end had the other colours, and was left out of it */
} OfStanding;

/* Only for two people. */
OfStanding of_standing_load (GSettings *settings, const OfPair *pair);
void of_standing_save (GSettings *settings, const OfPair *pair, OfStanding standing);

/* Takes from a backup's key "standings" each pair that has played more games there than here. */
void of_standings_merge (GSettings *settings, GVariant *standings);
