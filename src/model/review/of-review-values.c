#include "of-review-values.h"

#include "of-review-private.h"

/* What an estimate in a stored review counts as. It does not say its depth or its weights, so it
 * stands against a first glance and gives way to any search that is worth keeping. */
#define STORED_DEPTH 12

void
of_review_offer_values (const OfReview *review, OfValues *values)
{
  OfSearchReport report = { .move_count = 1 };
  OfSearchRequest question;

  for (int ply = 0; ply <= review->length; ply++)
    {
      const OfChoice *answer = of_review_get_answer (review, ply);

      if (answer == NULL || !(answer->exact || review->complete) ||
          !of_review_get_question (review, ply, &question))
        continue;

      int empties = of_board_empty_count (question.board);
      report.moves[0] = (OfRankedMove){
        .move = answer->move,
        .value = answer->value,
        .exact = answer->exact,
        .depth = answer->exact ? empties : MIN (STORED_DEPTH, empties),
        .certainty = answer->exact ? 100 : 0,
        .line = answer->line,
      };
      of_values_enter (values, &question, &report,
                       answer->exact ? OF_BASIS_SEARCH : OF_BASIS_REVIEW);
    }
}

/* Whether the best of the moves in `question` is known, and is news beside `present` or NULL. */
static gboolean
find_news (OfValues *values, const OfSearchRequest *question, const OfChoice *present,
           OfChoice *news)
{
  OfRanking known;

  /* Asking also hands a proof on to the position before. */
  if (!of_values_recall (values, question, &known) || (present != NULL && present->exact))
    return FALSE;
  *news = of_choice_from_ranked (&known.report.moves[0]);
  /* A review's proof comes with its line. */
  news->exact = known.best.proofs != 0 && known.notes[0].basis != OF_BASIS_USER_BOOK;
  return present == NULL || present->value != news->value || news->exact;
}

static gboolean
take_played (OfReview *review, int ply, OfValues *values)
{
  const OfVerdict *verdict = &review->verdicts[ply];
  OfSquare move = verdict->played.move;
  OfSearchRequest question = { verdict->position.board, review->scoring,
                               .only_moves = move != OF_PASS ? of_set_of (move) : 0 };
  OfChoice news;

  if (!verdict->known || !find_news (values, &question, &verdict->played, &news))
    return FALSE;

  /* Mostly it is what hindsight says, and can follow that again. */
  of_review_set_played (review, ply, NULL);
  if (!verdict->played.exact && (verdict->played.value != news.value || news.exact))
    of_review_set_played (review, ply, &news);
  return TRUE;
}

gboolean
of_review_take_values (OfReview *review, OfValues *values)
{
  gboolean changed = FALSE;

  /* Backwards, as each position's value goes into the move before it. */
  for (int ply = review->length; ply >= 0; ply--)
    {
      OfSearchRequest question;
      OfChoice news;

      if (of_review_get_question (review, ply, &question) &&
          find_news (values, &question, of_review_get_answer (review, ply), &news))
        {
          of_review_set_answer (review, ply, &news);
          changed = TRUE;
        }
      if (ply < review->length)
        changed |= take_played (review, ply, values);
    }
  return changed;
}

const char *
of_review_find_source (const OfReview *review, int ply, OfValues *values)
{
  bool is_end = ply == review->length;
  OfBoard board = is_end ? review->end.board : review->verdicts[ply].position.board;
  const OfChoice *best = is_end ? &review->sequel : &review->verdicts[ply].best;
  OfRanking known;

  of_values_rank (values, board, review->scoring, &known);

  int rank = of_ranking_find (&known, best->move);
  if (rank < 0 || !known.report.moves[rank].from_book ||
      known.report.moves[rank].value != best->value)
    return NULL;
  return of_note_title (&known.notes[rank]);
}
