#include "of-pair.h"

#define TERMS_FORMAT "(iiiii)"
#define STANDING_FORMAT "((uuu)(uuu)iib)"

static char *
fold (const char *name)
{
  g_autofree char *folded = g_utf8_casefold (name != NULL ? name : "", -1);

  return g_strstrip (g_utf8_normalize (folded, -1, G_NORMALIZE_DEFAULT_COMPOSE));
}

OfPair
of_pair_of_people (const char *black, const char *white, gboolean swapped)
{
  g_autofree char *first = fold (black);
  g_autofree char *second = fold (white);
  int order = strcmp (first, second);
  gboolean reversed = order != 0 ? order > 0 : swapped;

  return (OfPair){ g_strjoin ("\n", reversed ? second : first, reversed ? first : second, NULL),
                   reversed };
}

OfPair
of_pair_with_computer (void)
{
  return (OfPair){ g_strdup ("computer") };
}

void
of_pair_clear (OfPair *pair)
{
  g_clear_pointer (&pair->key, g_free);
}

/* Gives `name` the floating `value` in the dictionary that the settings have under `key`. */
static void
put (GSettings *settings, const char *key, const char *name, GVariant *value)
{
  g_autoptr (GVariant) all = g_settings_get_value (settings, key);
  GVariantBuilder builder;
  GVariantIter iter;
  const char *other;
  GVariant *kept;

  g_variant_builder_init (&builder, g_variant_get_type (all));
  g_variant_iter_init (&iter, all);
  while (g_variant_iter_loop (&iter, "{&s@*}", &other, &kept))
    if (!g_str_equal (other, name))
      g_variant_builder_add (&builder, "{s@*}", other, kept);
  g_variant_builder_add (&builder, "{s@*}", name, value);
  g_settings_set_value (settings, key, g_variant_builder_end (&builder));
}

gboolean
of_terms_load (GSettings *settings, const OfPair *pair, OfTerms *terms)
{
  g_autoptr (GVariant) all = g_settings_get_value (settings, "terms");
  OfTerms stored = { 0 };
  gboolean known =
      g_variant_lookup (all, pair->key, TERMS_FORMAT, &stored.corners, &stored.seconds[0],
                        &stored.seconds[1], &stored.increment, &stored.games);

  terms->corners =
      CLAMP (stored.corners, -OF_MAX_CORNERS, OF_MAX_CORNERS) * (pair->reversed ? -1 : 1);
  for (int side = 0; side < 2; side++)
    terms->seconds[side] = CLAMP (stored.seconds[side ^ pair->reversed], 0, OF_MAX_CLOCK_SECONDS);
  terms->increment = CLAMP (stored.increment, 0, OF_MAX_CLOCK_SECONDS);
  terms->games = CLAMP (stored.games, 1, OF_MAX_MATCH_GAMES);
  return known;
}

void
of_terms_save (GSettings *settings, const OfPair *pair, OfTerms terms)
{
  OfStanding standing = of_standing_load (settings, pair);
  OfTerms former;

  of_terms_load (settings, pair, &former);
  if (terms.corners != former.corners)
    standing.run = 0;
  if (terms.games != former.games)
    standing.match = (OfTally){ 0 };
  if (of_tally_count (standing.total) > 0)
    of_standing_save (settings, pair, standing);
  put (settings, "terms", pair->key,
       g_variant_new (TERMS_FORMAT, pair->reversed ? -terms.corners : terms.corners,
                      terms.seconds[pair->reversed], terms.seconds[!pair->reversed],
                      terms.increment, terms.games));
}

OfTally
of_tally_sum (OfTally a, OfTally b)
{
  return (OfTally){ { a.wins[0] + b.wins[0], a.wins[1] + b.wins[1] }, a.draws + b.draws };
}

static OfStanding
find_standing (GVariant *all, const OfPair *pair)
{
  OfStanding found = { 0 };
  int first = pair->reversed;

  g_variant_lookup (all, pair->key, STANDING_FORMAT, &found.total.wins[first],
                    &found.total.wins[!first], &found.total.draws, &found.match.wins[first],
                    &found.match.wins[!first], &found.match.draws, &found.run, &found.due,
                    &found.strayed);
  found.due = (found.due != 0) != first;
  found.run *= pair->reversed ? -1 : 1;
  return found;
}

OfStanding
of_standing_load (GSettings *settings, const OfPair *pair)
{
  g_autoptr (GVariant) all = g_settings_get_value (settings, "standings");

  return find_standing (all, pair);
}

void
of_standing_save (GSettings *settings, const OfPair *pair, OfStanding standing)
{
  int first = pair->reversed;

  put (settings, "standings", pair->key,
       g_variant_new (STANDING_FORMAT, standing.total.wins[first], standing.total.wins[!first],
                      standing.total.draws, standing.match.wins[first], standing.match.wins[!first],
                      standing.match.draws, pair->reversed ? -standing.run : standing.run,
                      standing.due != first, standing.strayed));
}

void
of_standings_merge (GSettings *settings, GVariant *standings)
{
  OfPair pair = { NULL };
  GVariantIter iter;

  if (!g_variant_is_of_type (standings, G_VARIANT_TYPE ("a{s" STANDING_FORMAT "}")))
    return;
  g_variant_iter_init (&iter, standings);
  while (g_variant_iter_loop (&iter, "{s@*}", &pair.key, NULL))
    {
      OfStanding there = find_standing (standings, &pair);

      if (of_tally_count (there.total) > of_tally_count (of_standing_load (settings, &pair).total))
        of_standing_save (settings, &pair, there);
    }
}
