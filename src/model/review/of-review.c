#include "of-known.h"
#include "of-review-private.h"
#include "of-symmetry.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  MIDDLE_EMPTIES = 40,
  END_EMPTIES = 20,
  CLEAR_LEAD = 2,       /* an estimate nearer to a draw does not say who is winning */
  DECISIVE_LEAD = 16,   /* discs count for less and less beyond it */
  ESTIMATED_PLIES = 12, /* an unproven line is guesswork after this many */
  FEW_MOVES = 3,
};

OfPhase
of_phase_of (OfBoard board)
{
  int empties = of_board_empty_count (board);

  if (empties <= END_EMPTIES)
    return OF_PHASE_END;
  return empties <= MIDDLE_EMPTIES ? OF_PHASE_MIDDLE : OF_PHASE_OPENING;
}

const char *
of_label_name (OfLabel label)
{
  return (const char *[OF_LABEL_COUNT]){ NULL, "inaccuracy", "mistake", "blunder" }[label];
}

const char *
of_phase_name (OfPhase phase)
{
  return (const char *[OF_PHASE_COUNT]){ "opening", "middle", "end" }[phase];
}

const char *
of_label_title (OfLabel label)
{
  const char *titles[OF_LABEL_COUNT] = { NULL, _ ("Inaccuracy"), _ ("Mistake"), _ ("Blunder") };

  return titles[label];
}

const char *
of_phase_title (OfPhase phase)
{
  const char *titles[OF_PHASE_COUNT] = { _ ("Opening"), _ ("Middle game"), _ ("Endgame") };

  return titles[phase];
}

static void
trim_line (OfChoice *choice)
{
  if (!choice->exact)
    choice->line.length = MIN (choice->line.length, ESTIMATED_PLIES);
}

OfChoice
of_choice_from_ranked (const OfRankedMove *ranked)
{
  double value = CLAMP (ranked->value, -OF_SQUARE_COUNT, OF_SQUARE_COUNT);
  OfChoice choice = { ranked->move, of_to_tenths (value), ranked->exact, ranked->line };

  trim_line (&choice);
  return choice;
}

OfSquareSet
of_equivalent_moves (OfBoard board, OfSquare move)
{
  OfBoard reached = of_board_canonical (of_board_play (board, move), NULL);
  OfSquareSet moves = of_board_moves (board);
  OfSquareSet same = 0;

  OF_FOR_EACH_SQUARE (other, moves)
    if (of_board_equal (of_board_canonical (of_board_play (board, other), NULL), reached))
      same |= of_set_of (other);
  return same;
}

bool
of_moves_are_few (OfBoard board, OfSquareSet moves)
{
  int count = of_set_count (moves);

  return count <= FEW_MOVES && 2 * count <= of_set_count (of_board_moves (board));
}

bool
of_verdict_wins_at_once (const OfVerdict *verdict)
{
  return verdict->played.value > 0 &&
         of_board_is_finished (of_board_play (verdict->position.board, verdict->played.move));
}

static OfLabel
choose_label (const OfVerdict *verdict)
{
  /* Where only discs count, a longer game may win by more, but a wipe-out is nobody's mistake. */
  if (of_verdict_wins_at_once (verdict))
    return OF_LABEL_NONE;
  if (verdict->loss >= OF_BLUNDER_LOSS)
    return OF_LABEL_BLUNDER;
  if (verdict->loss >= OF_MISTAKE_LOSS || (verdict->exact && verdict->changed_result))
    return OF_LABEL_MISTAKE;
  return verdict->loss >= OF_INACCURACY_LOSS ? OF_LABEL_INACCURACY : OF_LABEL_NONE;
}

void
of_verdict_settle (OfVerdict *verdict)
{
  const OfChoice *played = &verdict->played;
  const OfChoice *rival = &verdict->rival;
  bool unrivalled = rival->move == OF_NO_SQUARE || played->value == OF_SQUARE_COUNT;

  verdict->known = true;
  verdict->exact = played->exact && (unrivalled || rival->exact);
  verdict->best = unrivalled || rival->value <= played->value ? *played : *rival;
  verdict->best.exact = verdict->exact;
  verdict->loss = verdict->given ? 0 : of_to_tenths (verdict->best.value - played->value);
  if (verdict->given)
    verdict->changed_result = false;
  else if (verdict->exact)
    verdict->changed_result = of_value_sign (verdict->best.value) != of_value_sign (played->value);
  else
    verdict->changed_result = verdict->best.value >= CLEAR_LEAD && played->value <= -CLEAR_LEAD;
  verdict->label = choose_label (verdict);
}

static OfSquareSet
rival_moves (const OfVerdict *verdict)
{
  OfBoard board = verdict->position.board;

  return of_board_moves (board) & ~of_equivalent_moves (board, verdict->played.move);
}

/* Gives the move played the value of the `reply` to it. */
static void
take_reply (OfChoice *played, const OfChoice *reply)
{
  played->value = of_to_tenths (-reply->value);
  played->exact = reply->exact;
  played->line.moves[0] = played->move;
  played->line.length = MIN (reply->line.length + 1, OF_MAX_LINE);
  memcpy (&played->line.moves[1], reply->line.moves, played->line.length - 1);
  trim_line (played);
}

static void
back_up (OfVerdict *verdict, const OfChoice *reply, bool overruled)
{
  const OfChoice *played = &verdict->played;

  if (!overruled || reply->exact)
    take_reply (&verdict->played, reply);
  of_verdict_settle (verdict);

  if (verdict->exact && verdict->rival.exact &&
      of_value_sign (verdict->rival.value) < of_value_sign (played->value))
    {
      OfSquareSet moves = of_equivalent_moves (verdict->position.board, played->move);

      verdict->only_moves = of_moves_are_few (verdict->position.board, moves) ? moves : 0;
    }
}

/* The best play after `ply` plies, or NULL while it is not known. */
static const OfChoice *
best_at (const OfReview *review, int ply)
{
  if (ply == review->length)
    return review->sequel_known ? &review->sequel : NULL;
  return review->verdicts[ply].known ? &review->verdicts[ply].best : NULL;
}

static void
back_up_from (OfReview *review, int ply)
{
  for (ply = MIN (ply, review->length - 1);
       ply >= 0 && review->rival_known[ply] && best_at (review, ply + 1) != NULL; ply--)
    back_up (&review->verdicts[ply], best_at (review, ply + 1), review->overruled[ply]);
}

OfReview *
of_review_new_from_line (OfPosition start, const OfLine *moves, OfScoring scoring)
{
  OfReview *review = g_atomic_rc_box_alloc0 (sizeof *review + moves->length * sizeof (OfVerdict));
  int number = 0;

  review->scoring = scoring;
  review->length = moves->length;
  review->end = start;
  for (int ply = 0; ply < moves->length; ply++)
    {
      OfSquare move = moves->moves[ply];

      review->verdicts[ply] = (OfVerdict){ .position = review->end,
                                           .scoring = scoring,
                                           .number = move == OF_PASS ? 0 : ++number,
                                           .played.move = move,
                                           .rival.move = OF_NO_SQUARE };
      review->rival_known[ply] = rival_moves (&review->verdicts[ply]) == 0;
      review->end = of_position_play (review->end, move);
    }

  if (of_board_is_finished (review->end.board))
    {
      OfChoice result = { OF_NO_SQUARE, of_board_final_margin (review->end.board, scoring), true };

      of_review_set_answer (review, review->length, &result);
    }
  return review;
}

OfReview *
of_review_new (const OfNode *end, OfScoring scoring)
{
  OfLine moves = { of_node_ply (end) };

  for (int ply = moves.length; ply > 0; ply--, end = end->parent)
    moves.moves[ply - 1] = end->move;
  return of_review_new_from_line (end->position, &moves, scoring);
}

OfReview *
of_review_copy (const OfReview *review)
{
  gsize size = sizeof *review + review->length * sizeof (OfVerdict);

  return memcpy (g_atomic_rc_box_alloc (size), review, size);
}

OfReview *
of_review_ref (OfReview *review)
{
  return g_atomic_rc_box_acquire (review);
}

void
of_review_unref (OfReview *review)
{
  g_atomic_rc_box_release (review);
}

static OfPosition
position_at (const OfReview *review, int ply)
{
  return ply == review->length ? review->end : review->verdicts[ply].position;
}

gboolean
of_review_get_question (const OfReview *review, int ply, OfSearchRequest *request)
{
  *request = (OfSearchRequest){ position_at (review, ply).board, review->scoring };
  if (ply == review->length)
    return !of_board_is_finished (request->board);
  request->only_moves = rival_moves (&review->verdicts[ply]);
  return request->only_moves != 0;
}

const OfChoice *
of_review_get_answer (const OfReview *review, int ply)
{
  if (ply == review->length)
    return best_at (review, ply);
  return review->rival_known[ply] ? &review->verdicts[ply].rival : NULL;
}

void
of_review_set_answer (OfReview *review, int ply, const OfChoice *answer)
{
  if (ply == review->length)
    {
      review->sequel = *answer;
      review->sequel_known = true;
    }
  else
    {
      review->verdicts[ply].rival = *answer;
      review->rival_known[ply] = true;
    }
  back_up_from (review, ply);
}

void
of_review_set_played (OfReview *review, int ply, const OfChoice *played)
{
  review->overruled[ply] = played != NULL;
  if (played != NULL)
    review->verdicts[ply].played = *played;
  back_up_from (review, ply);
}

void
of_review_set_given (OfReview *review, int plies)
{
  for (OfVerdict *verdict = review->verdicts; verdict < review->verdicts + review->length;
       verdict++)
    {
      verdict->given = verdict - review->verdicts < plies;
      if (verdict->known)
        of_verdict_settle (verdict);
    }
}

int
of_review_get_length (const OfReview *review)
{
  return review->length;
}

const OfVerdict *
of_review_get_verdict (const OfReview *review, int ply)
{
  g_return_val_if_fail (ply >= 0 && ply < review->length, NULL);

  return &review->verdicts[ply];
}

static gboolean
passes_through (const OfReview *review, const OfNode *node)
{
  int ply = of_node_ply (node);

  if (ply > review->length)
    return FALSE;
  for (; node != NULL; node = node->parent, ply--)
    if (!of_position_equal (node->position, position_at (review, ply)))
      return FALSE;
  return TRUE;
}

const OfVerdict *
of_review_find_verdict (const OfReview *review, const OfNode *node)
{
  if (node->parent == NULL || !passes_through (review, node))
    return NULL;

  const OfVerdict *verdict = &review->verdicts[of_node_ply (node) - 1];
  return verdict->known ? verdict : NULL;
}

gboolean
of_review_get_value (const OfReview *review, int ply, double *value, gboolean *exact)
{
  g_return_val_if_fail (ply >= 0 && ply <= review->length, FALSE);

  const OfChoice *best = best_at (review, ply);
  if (best == NULL)
    return FALSE;
  *value = of_to_tenths (position_at (review, ply).side == OF_BLACK ? best->value : -best->value);
  if (exact != NULL)
    *exact = best->exact;
  return TRUE;
}

gboolean
of_review_matches (const OfReview *review, const OfNode *end, OfScoring scoring)
{
  return review->scoring == scoring && of_node_ply (end) == review->length &&
         passes_through (review, end);
}

gboolean
of_review_is_complete (const OfReview *review)
{
  return review->complete;
}

OfTotals
of_review_get_totals (const OfReview *review, OfColor color, OfPhase phase)
{
  OfTotals totals = { .exact = TRUE };

  for (int ply = 0; ply < review->length; ply++)
    {
      const OfVerdict *verdict = &review->verdicts[ply];

      if (!verdict->known || verdict->given || verdict->number == 0 ||
          verdict->position.side != color ||
          (phase != OF_PHASE_COUNT && of_phase_of (verdict->position.board) != phase))
        continue;
      totals.moves++;
      totals.exact &= verdict->exact;
      totals.loss = of_to_tenths (totals.loss + verdict->loss);
      totals.labels[verdict->label]++;
    }
  return totals;
}

/* Ten discs matter more in a close game than in a rout, and most when they change the result. */
double
of_verdict_stakes (const OfVerdict *verdict)
{
  return fabs (tanh (verdict->rival.value / DECISIVE_LEAD) -
               tanh (verdict->played.value / DECISIVE_LEAD));
}

static double
importance (const OfVerdict *verdict)
{
  if (!verdict->known || verdict->label == OF_LABEL_NONE)
    return 0;

  double swing = of_verdict_stakes (verdict);
  if (!verdict->changed_result)
    return swing;
  return swing + (verdict->exact ? 1 : 0.5);
}

static OfTurningPoints
find_turning_points (const OfReview *review, bool of_black, bool of_white, int from)
{
  double weights[OF_MAX_PLIES];
  OfTurningPoints points = { 0 };

  for (int ply = 0; ply < review->length; ply++)
    {
      const OfVerdict *verdict = &review->verdicts[ply];
      bool wanted = verdict->position.side == OF_BLACK ? of_black : of_white;

      weights[ply] = wanted && ply >= from ? importance (verdict) : 0;
    }

  for (int ply = 0; ply < review->length; ply++)
    {
      int ahead = 0; /* of equals, the later one had the last word */

      for (int other = 0; other < review->length; other++)
        ahead += weights[other] > weights[ply] || (weights[other] == weights[ply] && other > ply);
      if (weights[ply] > 0 && ahead < OF_MAX_TURNING_POINTS)
        points.plies[points.count++] = ply;
    }
  return points;
}

OfTurningPoints
of_review_get_turning_points (const OfReview *review, int from)
{
  return find_turning_points (review, true, true, from);
}

OfTurningPoints
of_review_get_turning_points_of (const OfReview *review, OfColor color, int from)
{
  return find_turning_points (review, color == OF_BLACK, color == OF_WHITE, from);
}
