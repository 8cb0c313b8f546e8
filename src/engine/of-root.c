#include "of-root.h"

#include "of-probcut.h"

#include <math.h>
#include <string.h>

/* Progress inside a pass is worth reporting only once passes take long enough to notice. */
#define SLOW_SECONDS 0.1

typedef struct
{
  OfTeam *team;
  const OfHash *hash;
  const OfSearchRequest *request;
  OfSearchReport *report; /* its moves are all the candidates, in the order to search them */
  int empties;
  int candidates;
  int wanted; /* how many of the best get a value */
} Root;

/* The draft of the pass after `draft`, or 0 when the requested depth has been reached. */
static int
next_draft (const Root *root, int draft)
{
  int limit = root->request->depth;
  int empties = root->empties;

  if (draft == OF_DRAFT_EXACT)
    return 0;
  if (limit > 0 && limit < empties)
    return draft < limit ? draft + 1 : 0;
  if (draft < empties - 12)
    return draft + 1;

  /* Selective passes find the best lines for the exact one. Small endgames need few of them. */
  int levels = of_clamp ((empties - 15) / 4, 0, OF_SELECTIVE_LEVELS);
  int next = of_max (draft + 1, OF_DRAFT_SELECTIVE);
  return next < OF_DRAFT_SELECTIVE + levels ? next : OF_DRAFT_EXACT;
}

/* Searches the board after `move`, in a window and with a result that are the mover's. */
static bool
search_move (const Root *root, OfBoard board, OfSquare move, int draft, int alpha, int beta,
             int *result)
{
  bool descends = draft < OF_DRAFT_SELECTIVE && move != OF_PASS;
  OfTask task = { of_board_play (board, move), draft - descends, -beta, -alpha };
  bool finished = of_team_run (root->team, task, result);

  if (finished)
    *result = -*result;
  return finished;
}

/* Finds a midgame value, in a window around `*value` that widens until it holds. */
static bool
find_value (const Root *root, OfSquare move, int depth, int *value)
{
  int width = depth < 4 ? 2 * OF_INFINITE : OF_DISC;
  int alpha = *value - width;
  int beta = *value + width;

  while (search_move (root, root->request->board, move, depth, of_max (alpha, -OF_INFINITE),
                      of_min (beta, OF_INFINITE), value))
    {
      width *= 2;
      if (*value <= alpha)
        alpha = *value - width;
      else if (*value >= beta)
        beta = *value + width;
      else
        return true;
    }
  return false;
}

/* Under the tournament rule all scores are even, so no question need be asked between them. */
static int
score_step (const Root *root)
{
  return root->request->scoring == OF_SCORING_WINNER ? 2 : 1;
}

/* Finds an endgame score that is at least `lower` by asking "is it this much?", starting from the
 * guess `*score`, until the bounds meet. */
static bool
find_score (const Root *root, OfSquare move, int draft, int lower, int *score)
{
  int step = score_step (root);
  int upper = OF_MAX_SCORE;

  while (lower < upper)
    {
      int beta = of_clamp (*score, lower + step, upper);

      if (!search_move (root, root->request->board, move, draft, beta - 1, beta, score))
        return false;
      if (*score >= beta)
        lower = *score = of_min (*score, upper);
      else
        upper = *score = of_max (*score, lower);
    }
  *score = lower;
  return true;
}

static OfSquare
remembered_move (const Root *root, OfBoard board)
{
  return of_hash_probe (root->hash, of_hash_key (board, root->request->scoring)).move;
}

/* A move that achieves the known `score`, or OF_NO_SQUARE if a limit was reached. */
static OfSquare
proven_move (const Root *root, OfBoard board, int score)
{
  OfSquareSet moves = of_board_moves (board);
  OfSquare move = remembered_move (root, board);

  for (; of_set_count (moves) > 1; moves ^= of_set_of (move))
    {
      int result;

      if (!of_set_has (moves, move))
        move = of_set_first (moves);
      if (!search_move (root, board, move, OF_DRAFT_EXACT, score - 1, score, &result))
        return OF_NO_SQUARE;
      if (result >= score)
        return move;
    }
  return of_set_first (moves);
}

/* An exact line is proven move by move. Any other is what the hash table remembers. */
static bool
find_line (const Root *root, OfRankedMove *ranked)
{
  OfBoard board = of_board_play (root->request->board, ranked->move);
  int score = (int) -ranked->value;

  ranked->line = (OfLine){ 1, { ranked->move } };
  while (root->empties - of_board_empty_count (board) < ranked->depth &&
         !of_board_is_finished (board))
    {
      OfSquareSet moves = of_board_moves (board);
      OfSquare move = OF_PASS;

      if (moves != 0)
        {
          move = ranked->exact ? proven_move (root, board, score) : remembered_move (root, board);
          if (!of_set_has (moves, move))
            return !ranked->exact;
        }
      ranked->line.moves[ranked->line.length++] = move;
      board = of_board_play (board, move);
      score = -score;
    }
  return true;
}

typedef enum
{
  STOPPED,
  OUTRANKED,
  VALUED,
} Outcome;

/* Gives `ranked` its value at `draft`, unless that is no better than the value of `rival`. */
static Outcome
value_move (const Root *root, OfRankedMove *ranked, int draft, const OfRankedMove *rival)
{
  bool endgame = draft >= OF_DRAFT_SELECTIVE;
  int unit = endgame ? 1 : OF_DISC;
  int step = endgame ? score_step (root) : 1;
  int result = step * (int) lround (ranked->value * unit / step);
  int lower = -OF_MAX_SCORE;

  if (rival != NULL)
    {
      int beta = (int) lround (rival->value * unit) + step;

      if (!search_move (root, root->request->board, ranked->move, draft, beta - 1, beta, &result))
        return STOPPED;
      if (result < beta)
        return OUTRANKED;
      lower = result;
    }
  if (endgame ? !find_score (root, ranked->move, draft, lower, &result)
              : !find_value (root, ranked->move, draft, &result))
    return STOPPED;

  OfRankedMove next = { .move = ranked->move,
                        .value = (double) result / unit,
                        .exact = draft == OF_DRAFT_EXACT,
                        .depth = endgame ? root->empties : draft,
                        .certainty = of_draft_certainty (draft) };
  if (!find_line (root, &next))
    return STOPPED;
  *ranked = next;
  return VALUED;
}

/* Moves moves[index] up past those of lower value. */
static void
insert (OfRankedMove *moves, int index)
{
  OfRankedMove moved = moves[index];

  for (; index > 0 && moves[index - 1].value < moved.value; index--)
    moves[index] = moves[index - 1];
  moves[index] = moved;
}

static void
summarize (const Root *root, bool pass_complete, OfSearchReport *report)
{
  /* Until the exact pass is over, a move that is not shown may be better than a proven one, and a
   * reader would take the best move's value for the board's. */
  bool hides_rivals = !pass_complete && root->wanted < root->candidates;

  report->move_count = root->wanted;
  report->exact = true;
  report->depth = root->empties;
  for (int i = 0; i < root->wanted; i++)
    {
      if (hides_rivals && report->moves[i].exact)
        {
          report->moves[i].exact = false;
          report->moves[i].certainty = of_draft_certainty (OF_DRAFT_EXACT - 1);
        }
      report->exact &= report->moves[i].exact;
      report->depth = of_min (report->depth, report->moves[i].depth);
      insert (report->moves, i);
    }
  report->value = report->moves[0].value;
  report->nodes = of_team_nodes (root->team);
  report->seconds = of_team_seconds (root->team);
}

static void
publish (const Root *root, bool pass_complete)
{
  if (root->request->progress == NULL)
    return;

  OfSearchReport report = *root->report;
  summarize (root, pass_complete, &report);
  root->request->progress (&report, root->request->user_data);
}

/* False if a limit was reached. */
static bool
run_pass (const Root *root, int draft)
{
  OfRankedMove *moves = root->report->moves;

  for (int i = 0; i < root->candidates; i++)
    {
      /* The first pass values every move, to put them in order. */
      bool contested = i >= root->wanted && draft > 1;
      Outcome outcome =
          value_move (root, &moves[i], draft, contested ? &moves[root->wanted - 1] : NULL);

      if (outcome == STOPPED)
        return false;
      if (outcome == OUTRANKED)
        continue;

      /* Outranked moves keep values from earlier passes, so step over them. */
      int place = contested ? root->wanted : i;
      OfRankedMove valued = moves[i];
      memmove (&moves[place + 1], &moves[place], (i - place) * sizeof valued);
      moves[place] = valued;
      insert (moves, place);

      if (draft > 1 && i + 1 < root->candidates && of_team_seconds (root->team) > SLOW_SECONDS)
        publish (root, false);
    }
  publish (root, true);
  return true;
}

void
of_root_search (OfTeam *team, const OfHash *hash, const OfSearchRequest *request,
                OfSearchReport *report)
{
  Root root = { team, hash, request, report, of_board_empty_count (request->board) };
  OfSquareSet moves = of_search_request_moves (request);

  if (of_board_is_finished (request->board))
    {
      *report = (OfSearchReport){ .value = of_board_final_margin (request->board, request->scoring),
                                  .exact = true };
      return;
    }

  OF_FOR_EACH_SQUARE (move, moves)
    report->moves[root.candidates++] = (OfRankedMove){ .move = move };
  if (moves == 0)
    report->moves[root.candidates++] = (OfRankedMove){ .move = OF_PASS };
  root.wanted = of_clamp (request->ranked, 1, root.candidates);

  of_team_begin (team, request, hash);
  bool complete = run_pass (&root, 1);
  of_team_enforce_limits (team);
  for (int draft = next_draft (&root, 1); draft != 0 && complete; draft = next_draft (&root, draft))
    complete = run_pass (&root, draft);

  summarize (&root, complete, report);
}
