#include "of-book-node.h"

#define EITHER_RULE (1 << OF_SCORING_DISCS | 1 << OF_SCORING_WINNER)
#define CERTAIN 100

/* A move that is a disc worse than the best may be searched this much less deeply. */
#define MOVES_PER_DISC 2

OfBookKey
of_book_key (OfBoard board, OfSymmetry *way)
{
  OfBoard image = of_board_canonical ((OfBoard){ board.own | board.opponent, board.own }, way);

  return (OfBookKey){ image.own, image.opponent };
}

OfBookKey
of_book_key_past_pass (OfBoard board, gboolean *passed)
{
  gboolean passes = of_board_moves (board) == 0 && of_board_moves (of_board_pass (board)) != 0;

  if (passed != NULL)
    *passed = passes;
  return of_book_key (passes ? of_board_pass (board) : board, NULL);
}

OfSquareSet
of_book_find_alike (OfBoard board, OfSquareSet moves, OfBookKey target)
{
  OfSquareSet alike = 0;

  OF_FOR_EACH_SQUARE (move, moves)
    {
      OfBookKey key = of_book_key_after (board, move, NULL);

      if (of_book_key_equal (&key, &target))
        alike |= of_set_of (move);
    }
  return alike;
}

int
of_book_key_compare (const void *a, const void *b)
{
  gint64 first[2], second[2]; /* SQLite's integers have a sign */

  memcpy (first, a, sizeof first);
  memcpy (second, b, sizeof second);

  int part = first[0] == second[0];
  return (first[part] > second[part]) - (first[part] < second[part]);
}

guint
of_book_key_hash (gconstpointer data)
{
  const OfBookKey *key = data;
  guint64 mixed = key->occupied * UINT64_C (0x9e3779b97f4a7c15) + key->own;

  return (guint) ((mixed ^ mixed >> 32) * UINT64_C (0xd6e8feb86659fd93) >> 32);
}

gboolean
of_book_key_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (OfBookKey)) == 0;
}

void
of_book_keys_sort (GArray *keys)
{
  OfBookKey *all = (OfBookKey *) keys->data;
  guint count = 0;

  g_array_sort (keys, of_book_key_compare);
  for (guint i = 0; i < keys->len; i++)
    if (count == 0 || !of_book_key_equal (&all[count - 1], &all[i]))
      all[count++] = all[i];
  g_array_set_size (keys, count);
}

void
of_book_replies_find (OfBookReplies *replies, OfBookKey key, OfSquareSet candidates,
                      OfFindWorthFunc find, gpointer data)
{
  OfBoard board = of_book_key_board (key);

  replies->legal = of_board_moves (board);
  replies->inside = 0;
  OF_FOR_EACH_SQUARE (move, replies->legal & candidates)
    {
      gboolean passed;
      OfWorth worth = find (of_book_key_after (board, move, &passed), data);

      if (worth.origin == 0)
        continue;
      if (!passed)
        worth.value = (gint16) -worth.value;
      worth.depth = MIN (worth.depth + 1, of_book_key_empties (key));
      replies->worths[move] = worth;
      replies->inside |= of_set_of (move);
    }
}

static gboolean
is_limited (const OfBookNode *node, OfSquare move, OfWorth worth)
{
  const OfBookSearch *wider = &node->wider;

  /* The search's own move has been handed its value, so it can only have learned more since. */
  if (!of_set_has (wider->covered, move) || move == wider->move)
    return FALSE;

  /* Another book may give a position a value that none of its moves has at the same level. */
  gboolean wins_ties = wider->move == OF_NO_SQUARE &&
                       (wider->worth.origin & OF_ORIGIN_IMPORTED) != 0 && worth.proofs == 0;

  return of_worth_compare (wider->worth, worth) + wins_ties > 0;
}

void
of_book_node_weigh (const OfBookNode *node, const OfBookReplies *replies, OfBookChoices *choices)
{
  const OfBookSearch *wider = &node->wider;
  gint16 limit = wider->worth.value;

  *choices = (OfBookChoices){ replies->inside, .best = OF_NO_SQUARE };
  if (node->move != OF_NO_SQUARE)
    choices->moves |= of_set_of (node->move);
  OF_FOR_EACH_SQUARE (move, choices->moves)
    {
      OfWorth worth = of_set_has (replies->inside, move) ? replies->worths[move] : node->searched;

      choices->worths[move] = worth;
      /* A search that was wrong about one move is held only to have found none better than it. */
      if (is_limited (node, move, worth))
        choices->limited |= of_set_of (move);
      else if (of_set_has (wider->covered, move) && wider->worth.proofs == 0)
        limit = MAX (limit, worth.value);
    }
  OF_FOR_EACH_SQUARE (move, choices->moves)
    {
      OfWorth *worth = &choices->worths[move];

      if (of_set_has (choices->limited, move) && worth->value > limit)
        {
          choices->lowered |= of_set_of (move);
          worth->value = limit;
        }
      if (choices->best == OF_NO_SQUARE || of_book_prefers (*worth, choices->worths[choices->best]))
        choices->best = move;
    }
  choices->are_outweighed =
      wider->worth.origin != 0 && wider->move == OF_NO_SQUARE && wider->covered == replies->legal &&
      (choices->best == OF_NO_SQUARE || of_set_has (choices->limited, choices->best));
}

gboolean
of_book_node_needs_search (const OfBookNode *node, const OfBookReplies *replies)
{
  const OfBookSearch *wider = &node->wider;
  OfSquareSet outside = of_book_replies_outside (replies);
  OfBookChoices choices;

  if (replies->legal == 0)
    return wider->worth.origin == 0;
  if (outside == 0 || node->move != OF_NO_SQUARE)
    return FALSE;
  if ((outside & ~wider->covered) != 0)
    return TRUE;
  if (wider->worth.proofs != 0 || replies->inside == 0)
    return FALSE;

  /* A limit will do while a move inside reaches it, which spares an import millions of searches. */
  of_book_node_weigh (node, replies, &choices);
  return wider->move != OF_NO_SQUARE || wider->worth.value > choices.worths[choices.best].value;
}

gboolean
of_book_prefers (OfWorth worth, OfWorth other)
{
  return worth.value != other.value ? worth.value > other.value
                                    : of_worth_compare (worth, other) > 0;
}

static void
keep_better (OfWorth *best, OfWorth worth)
{
  if (best->origin == 0 || of_book_prefers (worth, *best))
    *best = worth;
}

OfWorth
of_book_best_of (const OfWorth *parts, int count, int empties)
{
  OfWorth best = { 0 };
  OfWorth best_estimate = { 0 };
  guint proofs = EITHER_RULE;

  for (int i = 0; i < count; i++)
    {
      keep_better (&best, parts[i]);
      if (parts[i].proofs == 0)
        keep_better (&best_estimate, parts[i]);
      proofs &= parts[i].proofs;
    }

  /* A proven move is the best only as surely as its nearest rival is known. */
  if (proofs == 0 && best.proofs != 0)
    {
      gint16 value = best.value;

      if (best_estimate.origin != 0)
        best = best_estimate;
      best.value = value;
      best.depth = empties;
      best.certainty = MIN (best.certainty, CERTAIN - 1);
    }
  /* A long line of quick searches is no deep search: its near rivals have not been looked into. */
  for (int i = 0; i < count; i++)
    {
      int depth = parts[i].depth + MOVES_PER_DISC * (best.value - parts[i].value) / OF_DISC;

      if (parts[i].proofs == 0 && depth < best.depth)
        {
          best.depth = depth;
          best.certainty = 0;
        }
    }
  best.proofs = proofs;
  return best;
}

/* Of `moves`, and of `rest` unless that is NULL. */
static OfWorth
best_among (const OfBookNode *node, const OfBookChoices *choices, OfSquareSet moves,
            const OfWorth *rest)
{
  OfWorth parts[OF_SQUARE_COUNT];
  int count = 0;

  OF_FOR_EACH_SQUARE (move, moves)
    parts[count++] = choices->worths[move];
  if (rest != NULL)
    parts[count++] = *rest;
  return of_book_best_of (parts, count, of_book_key_empties (node->key));
}

static OfWorth
best_of_choices (const OfBookNode *node, const OfBookReplies *replies, OfBookChoices choices)
{
  OfWorth limit = node->wider.worth;

  if (choices.are_outweighed || choices.best == OF_NO_SQUARE)
    return best_among (node, &choices, choices.moves & ~choices.limited, &limit);

  OfWorth best = choices.worths[choices.best];

  /* While the wider search holds, it has looked into the best move's rivals. */
  if (!of_set_has (choices.limited, choices.best) && best.value > limit.value - OF_REFUTATION)
    OF_FOR_EACH_SQUARE (move, choices.limited)
      {
        OfWorth *rival = &choices.worths[move];

        rival->depth = MAX (rival->depth, MIN (limit.depth, best.depth));
        rival->origin = best.origin;
      }
  if (node->move != OF_NO_SQUARE || of_book_replies_outside (replies) == 0)
    return best_among (node, &choices, choices.moves, NULL);
  if (limit.value > best.value)
    limit = (OfWorth){ best.value, .origin = limit.origin };
  return best_among (node, &choices, choices.moves, &limit);
}

void
of_book_node_minimax (OfBookNode *node, const OfBookReplies *replies)
{
  const OfBookSearch *wider = &node->wider;
  OfBookChoices choices;

  of_book_node_weigh (node, replies, &choices);
  if (choices.best != OF_NO_SQUARE)
    node->leaders |= of_set_of (choices.best);
  node->inside = replies->inside;
  node->minimaxed = best_of_choices (node, replies, choices);
  if ((wider->worth.proofs & ~node->minimaxed.proofs) == 0)
    return;

  OfSquareSet others = choices.moves & ~wider->covered;

  if ((of_book_replies_outside (replies) & ~wider->covered) != 0 && node->move != OF_NO_SQUARE)
    others |= of_set_of (node->move);

  OfWorth proof = best_among (node, &choices, others, &wider->worth);

  if (proof.proofs != 0)
    node->minimaxed = proof;
}

/* It is more trusted, or as much and about more. */
static gboolean
says_more (OfBookSearch search, OfBookSearch other)
{
  int order = of_worth_compare (search.worth, other.worth);

  if (order != 0 || search.worth.origin == 0 || (other.worth.proofs & ~search.worth.proofs) != 0 ||
      (other.covered & ~search.covered) != 0)
    return order > 0;
  return search.covered != other.covered ||
         (search.move != OF_NO_SQUARE && other.move == OF_NO_SQUARE &&
          search.worth.value == other.worth.value);
}

static gboolean
offer_wider (OfBookNode *node, OfBookSearch search)
{
  gboolean takes = says_more (search, node->wider);

  if (takes)
    node->wider = search;
  return takes;
}

void
of_book_node_admit (OfBookNode *node, const OfBookReplies *replies)
{
  OfBookSearch former = { replies->legal & ~node->inside, node->move, node->searched };

  if (node->move == OF_NO_SQUARE || (former.covered & replies->inside) == 0)
    return;

  /* An earlier search of the same depth gives way if the moves inside no longer need it. */
  gboolean is_spent = former.worth.proofs == 0 &&
                      of_worth_compare (former.worth, node->wider.worth) == 0 &&
                      node->wider.move != OF_NO_SQUARE;

  OF_FOR_EACH_SQUARE (move, node->inside & replies->inside)
    is_spent &= !is_limited (node, move, replies->worths[move]);
  if (is_spent || says_more (former, node->wider))
    node->wider = former;
  if (of_set_has (replies->inside, node->move))
    {
      node->move = OF_NO_SQUARE;
      node->searched = (OfWorth){ 0 };
    }
}

gboolean
of_book_node_offer (OfBookNode *node, const OfBookReplies *replies, OfBookSearch search)
{
  OfSquareSet outside = of_book_replies_outside (replies);
  gboolean is_outside = of_set_has (outside, search.move);
  gboolean taken = FALSE;

  if (!of_set_has (replies->legal, search.move))
    search.move = OF_NO_SQUARE;
  if (is_outside && of_worth_compare (search.worth, node->searched) > 0)
    {
      node->move = search.move;
      node->searched = search.worth;
      taken = TRUE;
    }
  if (!is_outside || search.covered != outside)
    taken |= offer_wider (node, search);
  return taken;
}

gboolean
of_book_node_offer_stated (OfBookNode *node, const OfBookReplies *replies, OfWorth stated)
{
  OfBookNode rest = *node;

  if (node->move != OF_NO_SQUARE || of_book_replies_outside (replies) == 0)
    {
      of_book_node_minimax (&rest, replies);

      int lead = of_worth_compare (stated, rest.minimaxed);

      if (lead < 0 || (lead == 0 && ABS (stated.value - rest.minimaxed.value) <= OF_DISC / 2))
        return FALSE;
    }
  return offer_wider (node, (OfBookSearch){ replies->legal, OF_NO_SQUARE, stated });
}

gboolean
of_book_node_restore (OfBookNode *node, const OfBookReplies *replies, OfBookNode former)
{
  gboolean taken = FALSE;

  if (!of_set_has (replies->legal, former.move))
    former.move = OF_NO_SQUARE;
  former.wider.covered &= replies->legal;
  of_book_node_admit (&former, replies);
  if (former.move != OF_NO_SQUARE)
    taken = of_book_node_offer (
        node, replies,
        (OfBookSearch){ of_book_replies_outside (replies), former.move, former.searched });
  node->leaders |= former.leaders;
  return offer_wider (node, former.wider) || taken;
}

OfWorth
of_book_final_worth (OfBoard board, OfScoring scoring)
{
  gboolean rules_agree = of_board_final_margin (board, OF_SCORING_DISCS) ==
                         of_board_final_margin (board, OF_SCORING_WINNER);

  return (OfWorth){ .value = (gint16) (of_board_final_margin (board, scoring) * OF_DISC),
                    .depth = of_board_empty_count (board),
                    .proofs = rules_agree ? EITHER_RULE : 1 << scoring,
                    .certainty = CERTAIN,
                    .origin = of_origin_of_engine () };
}
