#include "of-grower.h"

#include "of-book-batch.h"

#include <math.h>

struct OfGrower
{
  OfGrowth growth;
  OfSurvey *survey;
  OfBookBatch *batch;
  GArray *chores; /* planned, and not yet handed out */
};

/* So that a run of any length makes some hundreds or thousands of searches. */
static int
depth_for (double seconds)
{
  return seconds < 20 ? 14 : seconds < 300 ? 18 : seconds < 1800 ? 20 : seconds < 14400 ? 22 : 24;
}

static gboolean
search (const OfGrowStep *step, OfSearcher *searcher, OfSearchRequest *limits, OfBoard board,
        OfSquareSet moves, OfGrowSearch *result)
{
  OfSearchRequest request = *limits;
  OfSearchReport report;

  if (result->covered != 0 || moves == 0)
    return TRUE;
  request.board = board;
  request.scoring = step->scoring;
  request.only_moves = moves;
  request.use_book = true;
  request.depth = of_chore_depth (board, step->depth);
  of_searcher_search (searcher, &request, &report);
  if (limits->seconds > 0)
    limits->seconds = MAX (limits->seconds - report.seconds, G_MINDOUBLE);
  if (!report.exact &&
      (report.depth < request.depth || request.depth == of_board_empty_count (board)))
    return FALSE;
  *result = (OfGrowSearch){ board, moves, report.moves[0].move,
                            of_worth_of_move (&report.moves[0], step->scoring) };
  return TRUE;
}

static OfBoard
board_to_add (const OfChore *chore, OfSquare move)
{
  return chore->kind == OF_CHORE_BEGIN
             ? chore->board
             : of_book_key_board (of_book_key_after (chore->board, move, NULL));
}

gboolean
of_grow_step_search (OfGrowStep *step, OfSearcher *searcher, OfSearchRequest limits)
{
  const OfChore *chore = &step->chore;
  OfGrowSearch best = { .move = chore->move };

  if (chore->kind == OF_CHORE_EXTEND &&
      !search (step, searcher, &limits, chore->board, chore->moves, &best))
    return FALSE;
  if (chore->kind != OF_CHORE_DEEPEN)
    {
      OfBoard board = board_to_add (chore, best.move);

      step->added.board = board;
      if (!search (step, searcher, &limits, board, of_board_moves (board), &step->added))
        return FALSE;
    }
  return chore->kind == OF_CHORE_EXTEND ||
         search (step, searcher, &limits, chore->board, chore->moves, &step->deepened);
}

OfGrower *
of_grower_new (const OfGrowth *growth, OfSurvey *survey)
{
  OfGrower grower = { *growth, survey, of_book_batch_new (growth->scoring),
                      g_array_new (FALSE, FALSE, sizeof (OfChore)) };

  if (growth->depth == 0)
    grower.growth.depth = depth_for (growth->seconds);
  return g_memdup2 (&grower, sizeof grower);
}

void
of_grower_free (OfGrower *grower)
{
  of_survey_free (grower->survey);
  of_book_batch_free (grower->batch);
  g_array_unref (grower->chores);
  g_free (grower);
}

int
of_grower_get_depth (const OfGrower *grower)
{
  return grower->growth.depth;
}

static void
recall (OfSql *sql, const OfGrowStep *step, OfBoard board, OfSquareSet moves, OfGrowSearch *result)
{
  OfGrowSearch kept = { board, moves };

  kept.worth = of_book_recall (sql, board, step->scoring, moves,
                               of_chore_depth (board, step->depth), &kept.move);
  if (kept.worth.origin != 0)
    *result = kept;
}

/* What analysis has found already is not searched again. */
static void
recall_step (OfSql *sql, OfGrowStep *step)
{
  const OfChore *chore = &step->chore;

  if (chore->kind == OF_CHORE_EXTEND)
    return;
  recall (sql, step, chore->board, chore->moves, &step->deepened);
  if (chore->kind == OF_CHORE_DEEPEN)
    return;

  OfBoard board = board_to_add (chore, chore->move);

  recall (sql, step, board, of_board_moves (board), &step->added);
}

gboolean
of_grower_plan (OfGrower *grower, OfSql *sql, OfGrowStep *step)
{
  const OfGrowth *growth = &grower->growth;

  if (grower->chores->len == 0)
    of_survey_find_chores (grower->survey, sql, growth->position, growth->depth, grower->chores);
  if (grower->chores->len == 0)
    return FALSE;
  *step =
      (OfGrowStep){ g_array_index (grower->chores, OfChore, 0), growth->scoring, growth->depth };
  g_array_remove_index (grower->chores, 0);
  recall_step (sql, step);
  return TRUE;
}

static void
add_search (OfGrower *grower, const OfGrowSearch *search, OfBookEntryFlags flags)
{
  of_book_batch_add (grower->batch, search->board, search->covered, search->move, search->worth,
                     flags | OF_ENTRY_MINE);
}

void
of_grower_store (OfGrower *grower, OfSql *sql, const OfGrowStep *step, OfBookOutcome *outcome)
{
  if (step->chore.kind != OF_CHORE_DEEPEN)
    add_search (grower, &step->added, OF_ENTRY_ADDS);
  if (step->deepened.covered != 0)
    add_search (grower, &step->deepened, 0);
  if (!of_book_batch_merge (grower->batch, sql, outcome, NULL))
    of_survey_rule_out (grower->survey, &step->chore);
}

void
of_growth_save (OfSql *sql, const OfGrowth *growth)
{
  of_sql_run (sql, "REPLACE INTO book_growth VALUES (1, ?, ?, ?, ?)", "tiil",
              of_position_to_text (growth->position).text, growth->scoring, growth->depth,
              (gint64) ceil (growth->seconds));
}

void
of_growth_forget (OfSql *sql, gpointer unused)
{
  of_sql_run (sql, "DELETE FROM book_growth", "");
}

gboolean
of_growth_load (OfSql *sql, OfGrowth *growth)
{
  g_autoptr (OfRows) rows = of_sql_query (
      sql, "SELECT position, scoring, depth, seconds_left FROM book_growth WHERE seconds_left > 0",
      "");

  if (!of_rows_next (rows) || !of_position_from_text (of_rows_text (rows, 0), &growth->position))
    return FALSE;
  growth->scoring = of_rows_int (rows, 1) != 0 ? OF_SCORING_WINNER : OF_SCORING_DISCS;
  growth->depth = (int) of_rows_int (rows, 2);
  growth->seconds = (double) of_rows_int (rows, 3);
  return TRUE;
}
