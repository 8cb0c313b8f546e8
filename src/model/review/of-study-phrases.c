#include "of-study-phrases.h"

#include "of-coach.h"
#include "of-opening.h"

#include <glib/gi18n.h>

char *
of_phrase_pairing (const OfPlayers *players)
{
  /* Translators: the names of Black and White. */
  return g_strdup_printf (_ ("%s – %s"), of_players_name (players, OF_BLACK),
                          of_players_name (players, OF_WHITE));
}

char *
of_phrase_game_title (const OfGame *game)
{
  OfPlayers players = { .names = { of_game_get_detail (game, OF_DETAIL_BLACK),
                                   of_game_get_detail (game, OF_DETAIL_WHITE) } };

  return of_phrase_pairing (&players);
}

char *
of_phrase_result (OfResult result)
{
  gboolean black = result.outcome == OF_OUTCOME_BLACK_WINS;
  gboolean agreed = result.ending == OF_ENDING_AGREEMENT;

  if (result.outcome == OF_OUTCOME_UNKNOWN)
    return g_strdup (result.ending == OF_ENDING_VOID ? _ ("No result") : NULL);
  if (result.outcome == OF_OUTCOME_DRAW)
    return g_strdup (agreed ? _ ("Draw by agreement") : _ ("Draw"));
  if (result.ending == OF_ENDING_RESIGNATION)
    return g_strdup (black ? _ ("White resigned") : _ ("Black resigned"));
  if (result.ending == OF_ENDING_TIME)
    return g_strdup (black ? _ ("Black won on time") : _ ("White won on time"));
  if (result.ending == OF_ENDING_FORFEIT)
    return g_strdup (black ? _ ("Black won by forfeit") : _ ("White won by forfeit"));
  if (agreed && result.margin == 0)
    return g_strdup (black ? _ ("Black won by agreement") : _ ("White won by agreement"));
  if (agreed)
    return g_strdup_printf (black ? _ ("Black won by %d, by agreement")
                                  : _ ("White won by %d, by agreement"),
                            result.margin);
  if (result.margin == 0)
    return g_strdup (black ? _ ("Black won") : _ ("White won"));
  return g_strdup_printf (black ? _ ("Black won by %d") : _ ("White won by %d"), result.margin);
}

static char *
list_facts (const OfGame *game, const char *result)
{
  const OfNode *end = of_game_get_end (game);
  const OfOpening *opening = of_opening_for_node (end);
  int moves = of_node_moves_so_far (end);
  g_autofree char *length = g_strdup_printf (ngettext ("%d move", "%d moves", moves), moves);
  const char *facts[] = { result, moves > 0 ? length : _ ("Position"), of_opening_title (opening),
                          of_game_get_detail (game, OF_DETAIL_EVENT),
                          of_game_get_detail (game, OF_DETAIL_DATE) };

  return of_phrase_facts (facts, G_N_ELEMENTS (facts));
}

char *
of_phrase_game_facts (const OfGame *game)
{
  g_autofree char *result = of_phrase_result (of_game_get_result (game));

  return list_facts (game, result);
}

char *
of_phrase_result_with_discs (const OfGame *game)
{
  OfResult result = of_game_get_result (game);
  OfPosition end = of_game_get_end (game)->position;
  g_autofree char *text = of_phrase_result (result);

  if (result.ending != OF_ENDING_NORMAL || !of_board_is_finished (end.board))
    return g_steal_pointer (&text);

  OfScore score = of_position_score (end, of_game_get_scoring (game));
  return g_strdup_printf ("%s (%d–%d)", text, score.discs[OF_BLACK], score.discs[OF_WHITE]);
}

char *
of_phrase_game_facts_with_discs (const OfGame *game)
{
  g_autofree char *result = of_phrase_result_with_discs (game);

  return list_facts (game, result);
}

char *
of_phrase_own_game_facts (const OfGame *game, OfColor you)
{
  OfResult result = of_game_get_result (game);
  gboolean won = result.outcome == OF_OUTCOME_BLACK_WINS + you;
  gboolean lost = result.outcome == OF_OUTCOME_BLACK_WINS + of_color_other (you);

  if (lost && result.ending == OF_ENDING_RESIGNATION)
    return list_facts (game, _ ("You resigned"));
  if (lost && result.ending == OF_ENDING_TIME)
    return list_facts (game, _ ("Your time ran out"));
  if (!(won || lost) || result.ending != OF_ENDING_NORMAL || result.margin == 0)
    return of_phrase_game_facts (game);

  g_autofree char *text =
      g_strdup_printf (won ? _ ("You won by %d") : _ ("You lost by %d"), result.margin);
  return list_facts (game, text);
}

char *
of_phrase_game_rules (const OfGame *game)
{
  int count = of_game_count_given_moves (game);
  g_autofree char *given =
      g_strdup_printf (ngettext ("%d given move", "%d given moves", count), count);
  const char *facts[] = { of_game_get_scoring (game) == OF_SCORING_WINNER
                              ? _ ("Empty squares go to the winner")
                              : _ ("Empty squares count for nobody"),
                          count > 0 ? given : NULL };

  return of_phrase_facts (facts, G_N_ELEMENTS (facts));
}

char *
of_phrase_study_place (const OfNode *node, OfScoring scoring, const OfPlayers *players,
                       const OfVerdict *verdict)
{
  char *text = of_phrase_place (node, players);

  if (verdict != NULL && verdict->label != OF_LABEL_NONE)
    text = of_phrase_join (text, of_coach_summarize (verdict));
  if (verdict != NULL && verdict->given && node->move != OF_PASS)
    text = of_phrase_join (text, g_strdup (_ ("It was given, not chosen.")));
  if (of_board_moves (node->position.board) == 0)
    text = of_phrase_join (text, of_phrase_turn (node->position, scoring, players));
  return text;
}

const char *
of_verdict_mark (const OfVerdict *verdict)
{
  static const char *const marks[OF_LABEL_COUNT] = { "", "?!", "?", "??" };

  return marks[verdict->label];
}

char *
of_verdict_title (const OfVerdict *verdict)
{
  if (verdict->label == OF_LABEL_NONE || !verdict->changed_result)
    return g_strdup (of_label_title (verdict->label));
  if (verdict->label == OF_LABEL_BLUNDER)
    return g_strdup (verdict->exact ? _ ("Blunder, changed the result")
                                    : _ ("Blunder, likely changed the result"));
  if (verdict->label == OF_LABEL_MISTAKE)
    return g_strdup (verdict->exact ? _ ("Mistake, changed the result")
                                    : _ ("Mistake, likely changed the result"));
  /* One that is proven to is a mistake. */
  return g_strdup (_ ("Inaccuracy, likely changed the result"));
}

char *
of_phrase_numbered_move (int number, OfColor mover, OfSquare move)
{
  if (move == OF_PASS)
    return g_strdup (mover == OF_BLACK ? _ ("Black passes") : _ ("White passes"));
  /* Translators: a move's number, its color and its square. */
  return g_strdup_printf (_ ("%d, %s, %s"), number, of_color_title (mover), of_square_name (move));
}

char *
of_loss_to_text (double loss, gboolean exact)
{
  return g_strdup_printf ("%.*f", exact || loss == 0 ? 0 : 1, loss);
}

char *
of_verdict_loss_to_text (const OfVerdict *verdict)
{
  /* Translators: more than this number of discs. */
  return verdict->loss > OF_GREATEST_TOLD_LOSS ? g_strdup_printf (_ ("%d+"), OF_GREATEST_TOLD_LOSS)
                                               : of_loss_to_text (verdict->loss, verdict->exact);
}

char *
of_phrase_standing (double value, gboolean exact)
{
  g_autofree char *margin = of_loss_to_text (ABS (value), exact);

  if (ABS (value) < 0.05)
    return g_strdup (exact ? _ ("Draw with best play") : _ ("Even"));
  if (exact)
    return g_strdup_printf (value > 0 ? _ ("Black wins by %d") : _ ("White wins by %d"),
                            (int) ABS (value));
  return g_strdup_printf (value > 0 ? _ ("Black is about %s ahead") : _ ("White is about %s ahead"),
                          margin);
}
