#include "of-library-phrases.h"

#include "of-study-phrases.h"

#include <glib/gi18n.h>

char *
of_phrase_game_count (guint count)
{
  return g_strdup_printf (ngettext ("%'u game", "%'u games", count), count);
}

char *
of_phrase_game_count_as (guint count, OfColor color)
{
  return g_strdup_printf (color == OF_BLACK
                              ? ngettext ("%'u game as Black", "%'u games as Black", count)
                              : ngettext ("%'u game as White", "%'u games as White", count),
                          count);
}

char *
of_phrase_counts (OfCounts counts)
{
  guint decided = counts.wins[OF_BLACK] + counts.draws + counts.wins[OF_WHITE];
  double percent = 100.0 / MAX (decided, 1);

  if (decided == 0)
    return of_phrase_game_count (counts.games);
  return g_strdup_printf (ngettext ("%'u game: Black won %.0f%%, drawn %.0f%%, White won %.0f%%",
                                    "%'u games: Black won %.0f%%, drawn %.0f%%, White won %.0f%%",
                                    counts.games),
                          counts.games, percent * counts.wins[OF_BLACK], percent * counts.draws,
                          percent * counts.wins[OF_WHITE]);
}

char *
of_summary_title (const OfSummary *summary)
{
  OfPlayers players = { .names = { summary->players[OF_BLACK], summary->players[OF_WHITE] } };

  if (summary->title != NULL)
    return g_strdup (summary->title);
  players.is_you[summary->you] = summary->has_you;
  return of_phrase_pairing (&players);
}

char *
of_summary_details (const OfSummary *summary)
{
  g_autofree char *length =
      g_strdup_printf (ngettext ("%d move", "%d moves", summary->length), summary->length);
  OfPlayers players = { .names = { summary->players[OF_BLACK], summary->players[OF_WHITE] } };
  gboolean has_names = players.names[OF_BLACK] != NULL || players.names[OF_WHITE] != NULL;
  /* A title takes their usual place. */
  g_autofree char *pairing =
      summary->title != NULL && has_names ? of_phrase_pairing (&players) : NULL;
  const char *facts[] = { g_strcmp0 (pairing, summary->title) != 0 ? pairing : NULL, summary->date,
                          summary->event, summary->opening,
                          summary->result.outcome == OF_OUTCOME_UNKNOWN ? length : NULL };

  return of_phrase_facts (facts, G_N_ELEMENTS (facts));
}

char *
of_summary_result (const OfSummary *summary)
{
  OfResult result = summary->result;
  gboolean you_won = result.outcome == OF_OUTCOME_BLACK_WINS + summary->you;
  gboolean counted = result.ending == OF_ENDING_NORMAL && result.margin > 0;

  if (result.ending == OF_ENDING_VOID)
    return of_phrase_result (result);
  if (result.outcome == OF_OUTCOME_UNKNOWN)
    return g_strdup (of_record_kind_is_study (summary->kind) ? "" : _ ("Unfinished"));
  if (result.outcome == OF_OUTCOME_DRAW)
    return g_strdup (_ ("Draw"));
  if (!summary->has_you)
    return counted ? g_strdup_printf ("+%d", result.margin) : of_phrase_result (result);
  if (!counted)
    return g_strdup (you_won ? _ ("Won") : _ ("Lost"));
  return g_strdup_printf (you_won ? _ ("Won by %d") : _ ("Lost by %d"), result.margin);
}

char *
of_summary_describe (const OfSummary *summary)
{
  g_autofree char *title = of_summary_title (summary);
  g_autofree char *details = of_summary_details (summary);
  g_autofree char *result = summary->has_you || summary->result.outcome == OF_OUTCOME_UNKNOWN
                                ? of_summary_result (summary)
                                : of_phrase_result (summary->result);
  const char *parts[] = { title, result, details };

  return of_phrase_list (parts, G_N_ELEMENTS (parts));
}

char *
of_phrase_choice (OfSquare move, int number, guint games, guint total)
{
  return g_strdup_printf (
      ngettext ("%s at move %d, in %'u of %'u game", "%s at move %d, in %'u of %'u games", total),
      of_square_name (move), number, games, total);
}

char *
of_weakness_title (const OfWeakness *weakness)
{
  const OfChoices *choices = &weakness->haunt->choices;
  const OfNode *node = of_game_get_end (weakness->haunt->game);

  return of_phrase_choice (weakness->move,
                           of_node_move_number (node->move == OF_PASS ? node->parent : node) + 1,
                           choices->games[weakness->move], choices->total);
}

static char *
describe_loss (const OfWeakness *weakness)
{
  int discs = (int) (weakness->loss + 0.5);

  return g_strdup_printf (weakness->exact ? ngettext ("It loses %d disc against %s.",
                                                      "It loses %d discs against %s.", discs)
                                          : ngettext ("It loses about %d disc against %s.",
                                                      "It loses about %d discs against %s.", discs),
                          discs, of_square_name (weakness->better));
}

char *
of_weakness_details (const OfWeakness *weakness)
{
  const OfOpening *opening = of_opening_for_node (of_game_get_end (weakness->haunt->game));

  return of_phrase_join (
      describe_loss (weakness),
      opening != NULL ? g_strdup_printf (_ ("Opening: %s."), of_opening_title (opening)) : NULL);
}

char *
of_weakness_describe (const OfWeakness *weakness, const char *player)
{
  const OfChoices *choices = &weakness->haunt->choices;

  return of_phrase_join (
      g_strdup_printf (ngettext ("%s chose %s here in %'u of %'u game.",
                                 "%s chose %s here in %'u of %'u games.", choices->total),
                       player, of_square_name (weakness->move), choices->games[weakness->move],
                       choices->total),
      describe_loss (weakness));
}

char *
of_phrase_weakness_search (guint found, guint haunts, guint unchecked)
{
  if (haunts == 0)
    return g_strdup (_ ("With this color, no choice was made twice."));
  if (unchecked > 0)
    return g_strdup_printf (_ ("Checking position %u of %u…"), haunts - unchecked + 1, haunts);
  return of_phrase_join (
      g_strdup_printf (ngettext ("The position that recurs most was checked.",
                                 "The %u positions that recur most were checked.", haunts),
                       haunts),
      found == 0
          ? g_strdup_printf (_ ("No repeated choice loses %d discs or more."), OF_WEAKNESS_LOSS)
          : g_strdup_printf (ngettext ("%u repeated choice loses %d discs or more.",
                                       "%u repeated choices lose %d discs or more.", found),
                             found, OF_WEAKNESS_LOSS));
}
