#include "of-root.h"

#include "of-probcut.h"

#include <math.h>
#include <string.h>

/* Progress inside a pass is worth reporting only once passes take long enough to notice. */
#define SLOW_SECONDS 0.1

/* A midgame search that ends this near to the end of the game costs about as much as a selective
 * one that gets there. */
#define ENDGAME_REACH 9

/* There is one selective pass for every two empty squares beyond this. */
#define UNSELECTIVE_EMPTIES 13

/* Shallower values change too much for a narrow window to hold. */
#define MIN_ASPIRING_DEPTH 4

/* Successive depths err differently, so a blend of them is nearer the truth than the deepest. This
 * is the share of those before it. They count for less beyond a change of DISCOVERY discs, which is
 * more likely news than noise, and for nothing from twice that. */
#define HINDSIGHT 0.45
#define DISCOVERY 3.0

typedef struct
{
  OfTeam *team;
  const OfHash *hash;
  const OfSearchRequest *request;
  OfSearchReport *report; /* its moves are all the candidates, in the order to search them */
  int empties;
  int candidates;
  int wanted; /* how many of the best get a value */

  /* By move: the midgame value to report, which blends its passes so far. */
  double steadied[OF_PASS + 1];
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
  if (draft < empties - ENDGAME_REACH)
    return draft + 1;

  /* Selective passes find the best lines for the exact one. Small endgames need few of them. */
  int levels = of_clamp ((empties - UNSELECTIVE_EMPTIES) / 2, 0, OF_SELECTIVE_LEVELS);
  int next = of_max (draft + 1, OF_DRAFT_SELECTIVE);
  return next < OF_DRAFT_SELECTIVE + levels ? next : OF_DRAFT_EXACT;
}

/* Searches `count` moves until one is worth `beta`. The window and
 * the outcome, which is that of the best of them, are the mover's. */
static bool
search_moves (const Root *root, OfBoard board, const OfSquare *moves, int count, int draft,
              int alpha, int beta, OfOutcome *outcome)
{
  bool descends = draft < OF_DRAFT_SELECTIVE && moves[0] != OF_PASS;
  OfBoard boards[OF_SQUARE_COUNT];

  for (int i = 0; i < count; i++)
    boards[i] = of_board_play (board, moves[i]);

  bool finished =
      of_team_run (root->team, (OfTask){ boards, count, draft - descends, -beta, -alpha }, outcome);
  outcome->value = -outcome->value;
  return finished;
}

static bool
search_move (const Root *root, OfBoard board, OfSquare move, int draft, int alpha, int beta,
             int *value)
{
  OfOutcome outcome;
  bool finished = search_moves (root, board, &move, 1, draft, alpha, beta, &outcome);

  if (finished)
    *value = outcome.value;
  return finished;
}

/* Whether any of the `count` candidates is worth more than `alpha`, leaving out the one at
 * `skipped`. They are searched side by side. */
static bool
search_rivals (const Root *root, const OfRankedMove *candidates, int count, int skipped, int draft,
               int alpha, OfOutcome *outcome)
{
  OfSquare moves[OF_SQUARE_COUNT] = { 0 };

  for (int i = 1; i < count; i++)
    moves[i - 1] = candidates[(skipped + i) % count].move;

  bool finished =
      search_moves (root, root->request->board, moves, count - 1, draft, alpha, alpha + 1, outcome);
  outcome->index = (skipped + 1 + outcome->index) % count;
  return finished;
}

/* Finds a midgame value, in a window around `*value` that widens until it holds. */
static bool
find_value (const Root *root, OfSquare move, int depth, int *value)
{
  int width = depth < MIN_ASPIRING_DEPTH ? 2 * OF_INFINITE : OF_DISC;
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

/* Finds the best score among `count` moves, and the index of a move that gets it. Starting from
 * the guess `*score`, it asks "is any move worth this much?" until the bounds meet, so no time
 * goes into the exact score of a move that is not the best. */
static bool
find_best_score (const Root *root, const OfRankedMove *moves, int count, int draft, int *score,
                 int *best)
{
  int step = score_step (root);
  int lower = -OF_MAX_SCORE;
  int upper = OF_MAX_SCORE;

  for (*best = 0; lower < upper;)
    {
      int beta = of_clamp (*score, lower + step, upper);
      OfOutcome rivals = { .value = -OF_MAX_SCORE };

      if (!search_move (root, root->request->board, moves[*best].move, draft, beta - 1, beta,
                        score) ||
          (*score < beta && count > 1 &&
           !search_rivals (root, moves, count, *best, draft, beta - 1, &rivals)))
        return false;
      if (rivals.value >= beta)
        *best = rivals.index;
      *score = of_clamp (of_max (*score, rivals.value), lower, upper);
      if (*score >= beta)
        lower = *score;
      else
        upper = *score;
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

/* Moves moves[index] up past those of lower value. */
static void
insert (OfRankedMove *moves, int index)
{
  OfRankedMove moved = moves[index];

  for (; index > 0 && moves[index - 1].value < moved.value; index--)
    moves[index] = moves[index - 1];
  moves[index] = moved;
}

static double
reported_value (const Root *root, const OfRankedMove *ranked)
{
  return ranked->certainty == 0 ? root->steadied[ranked->move] : ranked->value;
}

static void
summarize (const Root *root, OfSearchReport *report)
{
  report->move_count = root->wanted;
  report->exact = true;
  report->depth = root->empties;
  for (int i = 0; i < root->wanted; i++)
    {
      report->exact &= report->moves[i].exact;
      report->depth = of_min (report->depth, report->moves[i].depth);
      report->moves[i].value = reported_value (root, &report->moves[i]);
      insert (report->moves, i);
    }
  report->value = report->moves[0].value;
  report->nodes = of_team_nodes (root->team);
  report->seconds = of_team_seconds (root->team);
}

static void
publish (const Root *root)
{
  if (root->request->progress == NULL)
    return;

  OfSearchReport report = *root->report;
  summarize (root, &report);
  root->request->progress (&report, root->request->user_data);
}

/* Gives the move at `index` its new value and line, and ranks it among the first `place` moves,
 * which this pass has already valued. False if a limit was reached. */
static bool
record (const Root *root, int index, int place, int draft, double value)
{
  OfRankedMove *moves = root->report->moves;
  OfRankedMove ranked = { .move = moves[index].move,
                          .value = value,
                          .exact = draft == OF_DRAFT_EXACT,
                          .depth = draft < OF_DRAFT_SELECTIVE ? draft : root->empties,
                          .certainty = of_draft_certainty (draft) };

  if (!find_line (root, &ranked))
    return false;

  memmove (&moves[place + 1], &moves[place], (index - place) * sizeof ranked);
  moves[place] = ranked;
  insert (moves, place);
  if (draft > 1 && place + 1 < root->wanted && of_team_seconds (root->team) > SLOW_SECONDS)
    publish (root);
  return true;
}

static double
steady (int depth, double value, double earlier)
{
  double change = fabs (earlier - value);

  if (depth <= OF_MAX_RAW_DEPTH)
    return value;
  return value +
         copysign (HINDSIGHT * fmax (DISCOVERY - fabs (change - DISCOVERY), 0), earlier - value);
}

static bool
run_midgame_pass (Root *root, int depth)
{
  const OfRankedMove *moves = root->report->moves;

  /* The first pass values every move, to put them in order. */
  int valued = depth == 1 ? root->candidates : root->wanted;

  /* A move that had no value of its own was worth at most this. */
  double last_place = root->steadied[moves[valued - 1].move];

  for (int i = 0; i < root->candidates; i++)
    {
      OfOutcome found = { (int) lround (moves[of_min (i, valued - 1)].value * OF_DISC) };
      int index = i;

      if (i >= valued)
        {
          int to_beat = found.value;

          if (!search_rivals (root, moves + i - 1, root->candidates - i + 1, 0, depth, to_beat,
                              &found))
            return false;
          if (found.value <= to_beat)
            break;
          index += found.index - 1;
        }

      OfSquare move = moves[index].move;
      if (!find_value (root, move, depth, &found.value))
        return false;

      double value = (double) found.value / OF_DISC;
      root->steadied[move] = steady (depth, value, i < valued ? root->steadied[move] : last_place);
      if (!record (root, index, of_min (i, valued), depth, value))
        return false;
    }
  return true;
}

static bool
run_endgame_pass (const Root *root, int draft)
{
  const OfRankedMove *moves = root->report->moves;
  int step = score_step (root);

  for (int i = 0; i < root->wanted; i++)
    {
      int rivals = root->wanted == root->candidates ? 1 : root->candidates - i;
      int score = step * (int) lround (reported_value (root, &moves[i]) / step);
      int best;

      if (!find_best_score (root, moves + i, rivals, draft, &score, &best) ||
          !record (root, i + best, i, draft, score))
        return false;
    }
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
  for (int draft = 1; draft != 0; draft = next_draft (&root, draft))
    {
      if (!(draft < OF_DRAFT_SELECTIVE ? run_midgame_pass (&root, draft)
                                       : run_endgame_pass (&root, draft)))
        break;
      publish (&root);
      if (request->enough_seconds > 0 && of_team_seconds (team) >= request->enough_seconds)
        break;
      of_team_enforce_limits (team);
    }
  of_team_end (team);
  summarize (&root, report);
}
