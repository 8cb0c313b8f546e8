#include "of-book-survey.h"

#include "of-query.h"

#include <math.h>

/* Costs are in discs. */
#define MOVE_COST 0.5
#define HALVING_COST 1.5 /* of a move that half of the games make */

#define OFTEN_GAMES 3
#define OFTEN_SHARE 0.05
#define GOOD_LOSS 2.0 /* of one move, and twice that along a line */

#define SOLVED_BEYOND_DEPTH 4
#define FEWEST_CHORES 4
#define VISITS_PER_CHORE 100
#define MAX_VISITS_FOR_HOLES 20000

/* What the library's games did in a position, by the squares of its key. */
typedef struct
{
  OfBookKey key;
  guint total;
  guint games[OF_SQUARE_COUNT];
} Custom;

struct OfSurvey
{
  OfDatabase *personal;
  OfDatabase *imported;
  GHashTable *customs;
  GHashTable *ruled_out; /* of OfChore, as GBytes */
};

/* A position that a line reaches, or a chore at the end of that line. */
typedef struct Stop Stop;
struct Stop
{
  double cost;
  double loss;
  const Stop *from;
  OfSquare move;       /* from there */
  OfPosition position; /* after it, and any pass */
  guint games;         /* that made the move, if it is often played */
  gboolean is_good;
  gboolean is_chore;
  OfChore chore;
};

typedef struct
{
  OfSurvey *survey;
  OfSql *sql;
  int depth; /* 0 when looking for holes */
  GPtrArray *stops;
  GSequence *waiting;
  GHashTable *visited;
} Walk;

OfSurvey *
of_survey_new (OfDatabase *personal, OfDatabase *imported)
{
  OfSurvey survey = { g_object_ref (personal), g_object_ref (imported),
                      g_hash_table_new_full (of_book_key_hash, of_book_key_equal, g_free, NULL),
                      g_hash_table_new_full (g_bytes_hash, g_bytes_equal,
                                             (GDestroyNotify) g_bytes_unref, NULL) };

  return g_memdup2 (&survey, sizeof survey);
}

void
of_survey_free (OfSurvey *survey)
{
  g_object_unref (survey->personal);
  g_object_unref (survey->imported);
  g_hash_table_unref (survey->customs);
  g_hash_table_unref (survey->ruled_out);
  g_free (survey);
}

int
of_chore_depth (OfBoard board, int depth)
{
  int empties = of_board_empty_count (board);

  return empties <= depth + SOLVED_BEYOND_DEPTH ? empties : depth;
}

static GBytes *
name_chore (const OfChore *chore)
{
  const guint64 parts[] = { chore->board.own, chore->board.opponent, chore->kind, chore->move,
                            chore->moves };

  return g_bytes_new (parts, sizeof parts);
}

void
of_survey_rule_out (OfSurvey *survey, const OfChore *chore)
{
  g_hash_table_add (survey->ruled_out, name_chore (chore));
}

/* A library that cannot be read has no games here. The window says so where they are listed. */
static const Custom *
find_custom (OfSurvey *survey, OfBookKey key, OfColor side)
{
  Custom *custom = g_hash_table_lookup (survey->customs, &key);

  if (custom != NULL)
    return custom;

  OfQuery query = { OF_SHELF_MINE | OF_SHELF_IMPORTED, .has_position = TRUE,
                    .position = { of_book_key_board (key), side } };
  g_autoptr (OfInquiry) inquiry = of_inquiry_new (&query);

  of_database_run_sync (survey->personal, OF_ACCESS_READ, of_inquiry_search_personal, inquiry, NULL,
                        NULL);
  of_database_run_sync (survey->imported, OF_ACCESS_READ, of_inquiry_search_imported, inquiry, NULL,
                        NULL);

  g_autoptr (OfFindings) findings = of_inquiry_conclude (inquiry);

  custom = g_new0 (Custom, 1);
  custom->key = key;
  for (int i = 0; i < findings->continuation_count; i++)
    {
      const OfContinuation *next = &findings->continuations[i];

      custom->games[next->move] = next->counts.games;
      custom->total += next->counts.games;
    }
  g_hash_table_add (survey->customs, custom);
  return custom;
}

static int
compare_costs (gconstpointer a, gconstpointer b, gpointer unused)
{
  const Stop *first = a, *second = b;

  return (first->cost > second->cost) - (first->cost < second->cost);
}

static void
add_stop (Walk *walk, Stop stop)
{
  g_autoptr (GBytes) name = stop.is_chore ? name_chore (&stop.chore) : NULL;

  if (name != NULL && g_hash_table_contains (walk->survey->ruled_out, name))
    return;
  if (of_position_must_pass (stop.position))
    stop.position = of_position_play (stop.position, OF_PASS);

  Stop *copy = g_memdup2 (&stop, sizeof stop);

  g_ptr_array_add (walk->stops, copy);
  g_sequence_insert_sorted (walk->waiting, copy, compare_costs, NULL);
}

static void
add_chore_here (Walk *walk, const Stop *here, double cost, OfChore chore)
{
  if (walk->depth > 0)
    add_stop (walk, (Stop){ here->cost + cost, .position = here->position, .is_chore = TRUE,
                            .chore = chore });
}

/* Positive if the node's search is better than one that growing would make. */
static int
compare_with_aim (const Walk *walk, const OfBookNode *node)
{
  OfBoard board = of_book_key_board (node->key);
  int depth = of_chore_depth (board, walk->depth);

  return of_worth_compare (of_book_node_get_outside (node),
                           (OfWorth){ .depth = depth,
                                      .proofs = depth == of_board_empty_count (board),
                                      .origin = of_origin_of_engine () });
}

static double
loss_of (const OfBookChoices *choices, OfWorth worth)
{
  int best = choices->best != OF_NO_SQUARE ? choices->worths[choices->best].value : worth.value;

  return (double) MAX (0, best - worth.value) / OF_DISC;
}

/* Where a deeper search than growing makes stands in the way, nothing says which move outside the
 * book is the best. It is likely to be worse than those inside. */
static double
cost_of_next_move (const OfBookChoices *choices, const OfBookReplies *replies)
{
  double loss = 0;

  OF_FOR_EACH_SQUARE (move, replies->inside)
    loss = MAX (loss, MOVE_COST + loss_of (choices, choices->worths[move]));
  return MOVE_COST + loss;
}

static void
visit (Walk *walk, const Stop *here, const OfBookNode *node, OfSymmetry way)
{
  OfBoard board = of_book_key_board (node->key);
  OfWorth searched = of_book_node_get_outside (node);
  OfBookReplies replies;
  OfBookChoices choices;

  of_book_node_load_replies (walk->sql, node, &replies);
  of_book_node_weigh (node, &replies, &choices);

  const Custom *custom = here->from == NULL || here->games > 0
                             ? find_custom (walk->survey, node->key, here->position.side)
                             : NULL;
  OfSquareSet outside = of_book_replies_outside (&replies);
  gboolean named = node->move != OF_NO_SQUARE;
  int order = compare_with_aim (walk, node);
  gboolean due = walk->depth > 0 && outside != 0 &&
                 (order < 0 || (!named && (order == 0 || searched.proofs == 0)));
  OfSquare best = !named || due ? OF_NO_SQUARE : of_move_representative (board, node->move);

  if (due)
    add_chore_here (walk, here, loss_of (&choices, searched) / 2,
                    (OfChore){ OF_CHORE_DEEPEN, board, OF_NO_SQUARE, outside });
  else if (outside != 0 && !of_set_has (outside, best))
    add_chore_here (walk, here, cost_of_next_move (&choices, &replies),
                    (OfChore){ OF_CHORE_EXTEND, board, OF_NO_SQUARE, outside });

  OF_FOR_EACH_SQUARE (move, replies.legal)
    {
      gboolean inside = of_set_has (replies.inside, move);
      guint games = custom != NULL ? custom->games[move] : 0;
      gboolean often = games >= OFTEN_GAMES && games >= OFTEN_SHARE * custom->total;

      if ((!inside && !often && move != best) || of_move_representative (board, move) != move)
        continue;

      double loss = move == best ? loss_of (&choices, searched)
                    : inside     ? loss_of (&choices, choices.worths[move])
                                 : OF_MAX_SCORE;
      double rarity = often ? HALVING_COST * log2 ((double) custom->total / games) : loss;
      OfSquare played = of_move_representative (
          here->position.board, of_square_transform (move, of_symmetry_inverse (way)));
      Stop stop = { here->cost + MOVE_COST + MIN (loss, rarity),
                    here->loss + loss,
                    here,
                    played,
                    of_position_play (here->position, played),
                    often ? games : 0,
                    loss <= GOOD_LOSS && here->loss + loss <= 2 * GOOD_LOSS,
                    !inside,
                    { OF_CHORE_WIDEN, board, move } };

      if (move == best && order <= 0)
        OF_FOR_EACH_SQUARE (other, outside)
          if (of_move_representative (board, other) != move)
            stop.chore.moves |= of_set_of (other);
      add_stop (walk, stop);
    }
}

/* The next chore, or NULL if there is none within `max_visits` positions. */
static const Stop *
walk_on (Walk *walk, guint max_visits)
{
  while (!g_sequence_is_empty (walk->waiting) && !of_sql_failed (walk->sql) &&
         g_hash_table_size (walk->visited) < max_visits)
    {
      GSequenceIter *first = g_sequence_get_begin_iter (walk->waiting);
      const Stop *stop = g_sequence_get (first);
      OfSymmetry way;
      OfBookKey key = of_book_key (stop->position.board, &way);
      OfBookNode node;

      g_sequence_remove (first);
      if (stop->is_chore && stop->chore.kind != OF_CHORE_WIDEN)
        return stop;
      if (!g_hash_table_add (walk->visited, g_memdup2 (&key, sizeof key)))
        continue;
      if (stop->is_chore)
        return stop;
      if (!of_book_node_load (walk->sql, key, &node))
        add_chore_here (walk, stop, 0,
                        (OfChore){ OF_CHORE_BEGIN, of_book_key_board (key), OF_NO_SQUARE });
      else if (node.minimaxed.proofs == 0)
        visit (walk, stop, &node, way);
    }
  return NULL;
}

static Walk
begin_walk (OfSurvey *survey, OfSql *sql, OfPosition position, int depth)
{
  Walk walk = { survey,
                sql,
                depth,
                g_ptr_array_new_with_free_func (g_free),
                g_sequence_new (NULL),
                g_hash_table_new_full (of_book_key_hash, of_book_key_equal, g_free, NULL) };

  add_stop (&walk, (Stop){ .position = position });
  return walk;
}

static void
end_walk (Walk *walk)
{
  g_hash_table_unref (walk->visited);
  g_sequence_free (walk->waiting);
  g_ptr_array_unref (walk->stops);
}

void
of_survey_find_chores (OfSurvey *survey, OfSql *sql, OfPosition position, int depth, GArray *chores)
{
  Walk walk = begin_walk (survey, sql, position, depth);
  double limit = G_MAXDOUBLE;
  const Stop *stop;

  /* What the first chore brings to light may matter more than one that costs much more. */
  while (chores->len < FEWEST_CHORES + g_hash_table_size (walk.visited) / VISITS_PER_CHORE &&
         (stop = walk_on (&walk, G_MAXUINT)) != NULL && stop->cost <= limit)
    {
      limit = MIN (limit, stop->cost + 2 * MOVE_COST);
      g_array_append_val (chores, stop->chore);
    }
  end_walk (&walk);
}

/* Plays the moves up to `stop` from `position`, and returns where they lead. */
static OfPosition
trace_line (const Stop *stop, OfPosition position, OfLine *line)
{
  if (stop->from == NULL)
    return position;
  if (of_position_must_pass (trace_line (stop->from, position, line)))
    line->moves[line->length++] = OF_PASS;
  line->moves[line->length++] = stop->move;
  return of_position_play (stop->from->position, stop->move);
}

void
of_survey_find_holes (OfSurvey *survey, OfSql *sql, OfPosition position, GArray *holes)
{
  Walk walk = begin_walk (survey, sql, position, 0);
  const Stop *stop;

  while (holes->len < OF_MAX_HOLES && (stop = walk_on (&walk, MAX_VISITS_FOR_HOLES)) != NULL)
    if ((stop->is_good || stop->games > 0) && !of_board_is_finished (stop->position.board))
      {
        OfBookHole hole = { .is_good = stop->is_good,
                            .loss = stop->is_good ? stop->loss : 0,
                            .games = stop->games };

        trace_line (stop, position, &hole.line);
        g_array_append_val (holes, hole);
      }
  end_walk (&walk);
}
