#include "of-ranking.h"

#include "of-phrases.h"

#include <glib/gi18n.h>

const char *
of_note_title (const OfNote *note)
{
  switch (note->basis)
    {
    case OF_BASIS_REVIEW:
      return C_ ("origin of a value", "Review");
    case OF_BASIS_BUILT_IN_BOOK:
      return C_ ("origin of a value", "Built-in book");
    case OF_BASIS_USER_BOOK:
      return note->source != NULL ? note->source : C_ ("origin of a value", "Your book");
    default:
      return NULL;
    }
}

char *
of_note_value_to_text (const OfNote *note, const OfRankedMove *ranked)
{
  g_autofree char *value = of_value_to_text (ranked->value, ranked->exact);

  return g_strconcat (note->at_most ? "≤" : "", value, NULL);
}

char *
of_note_describe_value (const OfNote *note, const OfRankedMove *ranked)
{
  g_autofree char *value = of_value_to_text (ranked->value, ranked->exact);
  /* Translators: %s is a move's value, such as +1.5. */
  g_autofree char *words = g_strdup_printf (ranked->exact   ? _ ("exactly %s")
                                            : note->at_most ? _ ("at most %s")
                                                            : _ ("about %s"),
                                            value);

  return of_phrase_list ((const char *[]){ words, of_note_title (note) }, 2);
}

void
of_known_move_take_claim (OfKnownMove *candidate, const OfBookClaim *claim)
{
  int lead = of_worth_compare (claim->worth, candidate->worth);

  if (claim->move != candidate->line.moves[0])
    {
      if (claim->bounds_others)
        candidate->book_limit = claim->worth;
      return;
    }

  if (of_worth_is_known (claim->overtaken) &&
      of_worth_compare (claim->overtaken, candidate->worth) >= 0)
    {
      lead = 1;
      if (of_worth_compare (claim->overtaken, candidate->limit) >= 0)
        candidate->limit = (OfWorth){ 0 };
    }

  /* The book wins a tie, unless it only repeats the search, which has a line to show. */
  if (lead < 0 || (lead == 0 && of_worth_discs (claim->worth) == of_worth_discs (candidate->worth)))
    return;
  candidate->worth = claim->worth;
  candidate->line.length = 1;
  candidate->note = (OfNote){ OF_BASIS_USER_BOOK, claim->source, claim->at_most };
}

static int
compare_candidates (gconstpointer a, gconstpointer b, gpointer unused)
{
  const OfKnownMove *first = a;
  const OfKnownMove *second = b;

  if (of_worth_is_known (first->worth) != of_worth_is_known (second->worth))
    return of_worth_is_known (first->worth) ? -1 : 1;
  if (first->worth.value != second->worth.value)
    return second->worth.value - first->worth.value;
  if (first->note.at_most != second->note.at_most)
    return first->note.at_most ? 1 : -1;
  return of_worth_compare (second->worth, first->worth);
}

static void
add_to_report (OfRanking *ranking, const OfKnownMove *candidate)
{
  OfSearchReport *report = &ranking->report;
  OfWorth worth = candidate->worth;

  ranking->notes[report->move_count] = candidate->note;
  report->moves[report->move_count++] = (OfRankedMove){
    .move = candidate->line.moves[0],
    .value = of_worth_discs (worth),
    .exact = worth.proofs != 0,
    .from_book = candidate->note.basis >= OF_BASIS_BUILT_IN_BOOK,
    .depth = worth.depth,
    .certainty = worth.certainty,
    .line = candidate->line,
  };
  if (candidate->note.basis != OF_BASIS_REVIEW &&
      (report->depth == 0 || worth.depth < report->depth))
    report->depth = worth.depth;
  if (worth.proofs == 0)
    ranking->least_seconds = MIN (ranking->least_seconds, candidate->seconds);
}

/* The best reason to think `candidate` no better than `best`; not known if there is none. */
static OfWorth
find_cover (const OfKnownMove *candidate, double best)
{
  const OfWorth limits[] = { candidate->limit, candidate->book_limit };
  OfWorth cover = candidate->worth;

  for (gsize i = 0; i < G_N_ELEMENTS (limits); i++)
    if (of_worth_discs (limits[i]) <= best && of_worth_compare (limits[i], cover) > 0)
      cover = limits[i];
  return cover;
}

static void
lower_to (OfKnownMove *candidate, OfWorth limit)
{
  if (!of_worth_is_known (candidate->worth) || candidate->worth.value <= limit.value ||
      of_worth_compare (limit, candidate->worth) <= 0)
    return;
  candidate->note.at_most |= of_worth_discs (candidate->worth) > of_worth_discs (limit);
  candidate->worth.value = limit.value;
}

void
of_ranking_make (OfRanking *ranking, OfKnownMove *candidates, int count)
{
  OfSearchReport *report = &ranking->report;

  for (OfKnownMove *each = candidates; each < candidates + count; each++)
    {
      lower_to (each, each->limit);
      lower_to (each, each->book_limit);
    }
  g_qsort_with_data (candidates, count, sizeof *candidates, compare_candidates, NULL);

  report->move_count = report->depth = 0;
  report->nodes = 0;
  report->seconds = 0;
  report->value = of_worth_discs (candidates[0].worth);
  report->exact = true;
  ranking->least_seconds = G_MAXINT;
  ranking->best_seconds = candidates[0].seconds;
  ranking->best = candidates[0].worth;
  for (int i = 0; i < count; i++)
    {
      OfWorth cover = find_cover (&candidates[i], report->value);

      if (of_worth_is_known (candidates[i].worth))
        add_to_report (ranking, &candidates[i]);
      if (report->value < OF_SQUARE_COUNT && of_worth_compare (cover, ranking->best) < 0)
        ranking->best = cover;
      report->exact &= candidates[i].worth.proofs != 0;
    }
  ranking->best.value = candidates[0].worth.value;
  ranking->is_whole = report->move_count == count;
  ranking->has_best = of_worth_is_known (ranking->best);
}

gboolean
of_ranking_answers (const OfRanking *ranking, const OfSearchRequest *request)
{
  if (!ranking->has_best || of_worth_is_outdated (ranking->best))
    return FALSE;

  /* Whoever asks for a proof is owed its line as well, which the book does not have. */
  if (ranking->notes[0].basis == OF_BASIS_USER_BOOK)
    return FALSE;
  if (ranking->best.proofs != 0)
    return TRUE;
  if (request->depth > 0 && request->depth <= ranking->best.depth &&
      request->depth < of_board_empty_count (request->board))
    return TRUE;
  return request->seconds > 0 && request->seconds <= ranking->best_seconds &&
         ranking->best.depth + 1 >= ranking->report.moves[0].depth;
}

int
of_ranking_find (const OfRanking *ranking, OfSquare move)
{
  for (int i = 0; i < ranking->report.move_count; i++)
    if (ranking->report.moves[i].move == move)
      return i;
  return -1;
}
