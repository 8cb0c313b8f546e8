/* Plays two engines against each other. Each opening is played twice, with the colours swapped, so
 * that its luck cancels out; the pair is then the unit of the error bars. */

#include "of-lab.h"
#include "of-openings.h"
#include "of-peer-engine.h"
#include "of-tally.h"
#include "of-write.h"

/* The figures are the first player's. */
typedef struct
{
  char **names;
  OfPeerEngine *players[2];
  GPtrArray *games;
  int wins, draws, losses;
  OfTally percent;
  OfTally margin;
} Match;

/* `players` are by colour. */
static gboolean
play_out (OfNode *node, const OfBalancedOpening *opening, OfPeerEngine *const *players,
          GError **error)
{
  if (!of_peer_engine_begin (players[OF_BLACK], node->position, error) ||
      !of_peer_engine_begin (players[OF_WHITE], node->position, error))
    return FALSE;

  for (int ply = 0; !of_board_is_finished (node->position.board); ply++)
    {
      OfColor side = node->position.side;
      OfSquare move = ply < OF_BALANCED_LENGTH ? opening->moves[ply] : OF_PASS;
      gboolean given = ply < OF_BALANCED_LENGTH || of_position_must_pass (node->position);

      if (!(given ? of_peer_engine_tell (players[side], move, error)
                  : of_peer_engine_choose (players[side], &move, NULL, error)) ||
          !of_peer_engine_tell (players[of_color_other (side)], move, error))
        return FALSE;
      node = of_node_play (node, move);
    }
  return TRUE;
}

static gboolean
play_pair (Match *match, const OfBalancedOpening *opening, GError **error)
{
  double percent = 0;
  double mean_margin = 0;

  for (OfColor first = OF_BLACK; first <= OF_WHITE; first++)
    {
      OfColor second = of_color_other (first);
      OfPeerEngine *by_color[2] = { match->players[first], match->players[second] };
      OfGame *game = of_game_new (of_position_start ());

      g_ptr_array_add (match->games, game);
      of_game_set_detail (game, OF_DETAIL_BLACK, match->names[first]);
      of_game_set_detail (game, OF_DETAIL_WHITE, match->names[second]);
      if (!play_out (of_game_get_root (game), opening, by_color, error))
        {
          g_prefix_error (error, "game %u: ", match->games->len);
          return FALSE;
        }

      int margin = of_board_final_margin (
          of_position_board_for (of_game_get_end (game)->position, first), OF_SCORING_WINNER);
      match->wins += margin > 0;
      match->draws += margin == 0;
      match->losses += margin < 0;
      percent += margin > 0 ? 50 : margin == 0 ? 25 : 0;
      mean_margin += margin / 2.0;
    }
  of_tally_add (&match->percent, percent);
  of_tally_add (&match->margin, mean_margin);
  return TRUE;
}

static char *
describe_standing (const Match *match)
{
  return g_strdup_printf ("%u games: +%d =%d -%d, score %.1f%% ± %.1f, margin %+.2f ± %.2f discs",
                          match->games->len, match->wins, match->draws, match->losses,
                          match->percent.mean, of_tally_error (match->percent), match->margin.mean,
                          of_tally_error (match->margin));
}

static gboolean
play_match (Match *match, GArray *openings, const char *games_path, GError **error)
{
  g_autofree char *standing = NULL;
  double cpu[2];

  for (guint pair = 1; pair <= openings->len; pair++)
    {
      if (!play_pair (match, &g_array_index (openings, OfBalancedOpening, pair - 1), error) ||
          (games_path != NULL &&
           !of_write_file (games_path, (OfGame *const *) match->games->pdata, match->games->len,
                           of_format_for_path (games_path), error)))
        return FALSE;

      g_free (standing);
      standing = describe_standing (match);
      if (pair == openings->len)
        g_print ("%s\n", standing);
      else if (pair % 10 == 0)
        g_printerr ("%s\n", standing);
    }

  for (int i = 0; i < 2; i++)
    {
      if (!of_peer_engine_quit (match->players[i], &cpu[i], error))
        return FALSE;
      g_print ("CPU %.3f s a game: %s\n", cpu[i] / match->games->len, match->names[i]);
    }
  g_print ("the first took %.2f times the CPU of the second, start-up not counted\n",
           cpu[0] / cpu[1]);
  return TRUE;
}

gboolean
of_lab_match (char **arguments, GError **error)
{
  g_autofree char *weights = NULL;
  g_autofree char *games_path = NULL;
  int pairs = 200;
  int seed = 1;
  const GOptionEntry entries[] = {
    { "pairs", 0, 0, G_OPTION_ARG_INT, &pairs, "Openings, each played twice (200)", "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Seed of the openings (1)", "N" },
    { "weights", 0, 0, G_OPTION_ARG_FILENAME, &weights,
      "Judge the openings with these weights; the players keep their own", "FILE" },
    { "games", 0, 0, G_OPTION_ARG_FILENAME, &games_path,
      "Write the games, in the format that the name asks for", "FILE" },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) names = of_lab_parse (
      arguments, "ENGINE ENGINE, each nboard:DEPTH:COMMAND or gtp:COMMAND", entries, 2, 2, error);

  if (names == NULL || !of_lab_require (pairs >= 1, "--pairs starts at 1", error))
    return FALSE;

  g_autoptr (OfPeerEngine) first = of_peer_engine_new (names[0], error);
  g_autoptr (OfPeerEngine) second = first != NULL ? of_peer_engine_new (names[1], error) : NULL;
  g_autoptr (GArray) openings =
      second != NULL ? of_lab_find_openings (weights, pairs, seed, error) : NULL;
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func ((GDestroyNotify) of_game_unref);

  return openings != NULL &&
         play_match (&(Match){ names, { first, second }, games }, openings, games_path, error);
}
