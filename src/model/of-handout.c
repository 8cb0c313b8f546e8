#include "of-handout.h"

#include "of-annotate.h"
#include "of-fair-search.h"
#include "of-query.h"
#include "of-study-phrases.h"

#include <glib/gi18n.h>

enum
{
  ANSWER_DEPTH = 14,
  PROVEN_EMPTIES = 18,
  ANSWER_PLIES = 8,
};

static void
free_block (gpointer data)
{
  OfBlock *block = data;

  for (OfSquare square = 0; square < OF_SQUARE_COUNT; square++)
    g_free (block->labels[square]);
  g_free (block->heading);
  g_free (block->text);
  g_free (block);
}

/* Takes `heading` and `text`. */
static OfBlock *
add (GPtrArray *blocks, OfBlockKind kind, char *heading, char *text)
{
  OfBlock *block = g_new (OfBlock, 1);

  *block = (OfBlock){ kind, heading, text };
  g_ptr_array_add (blocks, block);
  return block;
}

static void
show_position (OfBlock *block, OfPosition position)
{
  for (OfColor color = OF_BLACK; color <= OF_WHITE; color++)
    block->discs[color] = of_position_discs (position, color);
}

/* As books print a game: no disc is turned. */
static void
show_numbered (OfBlock *block, const OfGame *game)
{
  const OfNode *node = of_game_get_root (game);

  show_position (block, node->position);
  while ((node = node->first_child) != NULL)
    if (node->move != OF_PASS)
      {
        block->discs[of_node_mover (node)] |= of_set_of (node->move);
        block->labels[node->move] = g_strdup_printf ("%d", of_node_move_number (node));
      }
}

static const char *
side_to_move (OfPosition position)
{
  return position.side == OF_BLACK ? _ ("Black to move") : _ ("White to move");
}

static void
append_move (GString *text, const OfNode *node)
{
  g_autofree char *move = of_node_to_text (node);

  g_string_append_printf (text, text->len > 0 ? "  %s" : "%s", move);
}

static void
append_variation (GString *text, const OfNode *first)
{
  for (const OfNode *node = first; node != NULL; node = node->first_child)
    {
      append_move (text, node);
      if (node->comment != NULL)
        g_string_append_printf (text, "  [%s]", node->comment);
      for (const OfNode *other = node != first ? node->next_sibling : NULL; other != NULL;
           other = other->next_sibling)
        {
          g_autoptr (GString) inner = g_string_new (NULL);

          append_variation (inner, other);
          g_string_append_printf (text, "  (%s)", inner->str);
        }
    }
}

static void
flush_moves (OfHandout *self, GString *moves)
{
  if (moves->len > 0)
    add (self->blocks, OF_BLOCK_MOVES, g_strdup (moves->str), NULL);
  g_string_truncate (moves, 0);
}

static void
add_turning_point (OfHandout *self, const OfNode *node, const OfVerdict *verdict)
{
  g_autofree char *move = of_node_to_text (node);
  /* Translators: the move that was played, such as “23. c4?”, and a square. */
  g_autofree char *key = g_strdup_printf (_ ("A: %s, as played. B: %s, the best move."), move,
                                          of_square_name (verdict->best.move));
  OfBlock *block = add (self->blocks, OF_BLOCK_FIGURE, g_strdup (side_to_move (verdict->position)),
                        g_strconcat (key, "\n\n", node->comment, NULL));

  show_position (block, verdict->position);
  block->labels[node->move] = g_strdup ("A");
  block->labels[verdict->best.move] = g_strdup ("B");
}

/* The position in which the user marked squares, with their comment on it. */
static void
add_marked (OfHandout *self, const OfNode *own, const char *comment)
{
  guint count;
  const OfMark *marks = of_node_get_marks (own, &count);
  OfBlock *block = add (self->blocks, OF_BLOCK_FIGURE,
                        own->parent != NULL ? of_node_to_text (own) : NULL, g_strdup (comment));

  show_position (block, own->position);
  for (guint i = 0; i < count; i++)
    block->labels[marks[i].square] = g_strdup (of_mark_to_text (marks[i]));
}

static void
write_game (OfHandout *self)
{
  OfTurningPoints points =
      of_review_get_turning_points (self->review, of_game_get_given (self->game));
  const OfNode *own = of_game_get_root (self->game);
  g_autoptr (GString) moves = g_string_new (NULL);
  int next_point = 0;

  add (self->blocks, OF_BLOCK_TITLE, of_phrase_game_heading (self->game), NULL);
  show_numbered (add (self->blocks, OF_BLOCK_FIGURE, of_phrase_game_facts_with_discs (self->game),
                      of_phrase_game_rules (self->game)),
                 self->game);
  for (const OfNode *node = of_game_get_root (self->annotated); node != NULL;
       node = node->first_child, own = own->first_child)
    {
      int ply = of_node_ply (node) - 1;
      gboolean turns = next_point < points.count && points.plies[next_point] == ply;
      guint marks;

      of_node_get_marks (own, &marks);
      if (node->parent != NULL)
        append_move (moves, node);
      if (node->comment != NULL || node->next_sibling != NULL || marks > 0)
        flush_moves (self, moves);
      if (turns)
        add_turning_point (self, node,
                           of_review_get_verdict (self->review, points.plies[next_point++]));
      if (marks > 0)
        add_marked (self, own, turns ? NULL : node->comment);
      else if (!turns && node->comment != NULL)
        add (self->blocks, OF_BLOCK_TEXT, NULL, g_strdup (node->comment));
      for (const OfNode *other = node->next_sibling; other != NULL; other = other->next_sibling)
        {
          GString *line = g_string_new (NULL);

          append_variation (line, other);
          add (self->blocks, OF_BLOCK_VARIATION, NULL, g_string_free (line, FALSE));
        }
    }
  flush_moves (self, moves);
}

static void
write_score_sheet (OfHandout *self)
{
  const struct
  {
    OfDetail detail;
    const char *name;
  } fields[] = {
    { OF_DETAIL_BLACK, of_color_title (OF_BLACK) },
    { OF_DETAIL_WHITE, of_color_title (OF_WHITE) },
    { OF_DETAIL_EVENT, _ ("Event") },
    { OF_DETAIL_ROUND, _ ("Round") },
    { OF_DETAIL_DATE, _ ("Date") },
  };

  add (self->blocks, OF_BLOCK_TITLE, g_strdup (_ ("Score Sheet")), NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    add (self->blocks, OF_BLOCK_FIELD, g_strdup (fields[i].name),
         g_strdup (of_game_get_detail (self->game, fields[i].detail)));
  add (self->blocks, OF_BLOCK_FIELD, g_strdup (_ ("Result")),
       of_phrase_result_with_discs (self->game));
  show_numbered (add (self->blocks, OF_BLOCK_SHEET, NULL, NULL), self->game);
}

static char *
describe_answer (OfPosition position, const OfSearchReport *report, OfSquareSet solutions)
{
  const OfRankedMove *best = &report->moves[0];
  OfLine line = best->line;

  line.length = MIN (line.length, ANSWER_PLIES);

  g_autofree char *squares = of_phrase_squares (solutions);
  g_autofree char *moves = of_line_to_text (&line, 0);
  g_autofree char *standing =
      of_phrase_standing (position.side == OF_BLACK ? best->value : -best->value, best->exact);

  /* Translators: one or more squares, a line of moves, and “Black wins by 4” or the like. */
  return g_strdup_printf (_ ("Best: %s. Line: %s. %s."), squares, moves, standing);
}

/* Takes `caption` and `answer`. */
static void
add_problem (OfHandout *self, OfPosition position, char *caption, char *answer)
{
  guint number = self->answers->len + 1;

  show_position (add (self->blocks, OF_BLOCK_PROBLEM,
                      g_strdup_printf ("%u. %s", number, side_to_move (position)), caption),
                 position);
  add (self->answers, OF_BLOCK_TEXT, g_strdup_printf ("%u.", number), answer);
}

static void
add_position (OfHandout *self, OfSearcher *searcher, const atomic_bool *stop)
{
  const OfNode *node = self->positions->pdata[self->answers->len];
  OfBoard board = node->position.board;
  OfSearchRequest request = {
    board, of_game_get_scoring (self->game), .ranked = OF_SQUARE_COUNT, .stop = stop,
    .depth = of_board_empty_count (board) <= PROVEN_EMPTIES ? OF_SQUARE_COUNT : ANSWER_DEPTH
  };
  OfSearchReport report;
  OfSquareSet solutions = 0;

  of_fair_search (searcher, request, &report);
  if (atomic_load (stop))
    return;
  /* Estimates cannot tell apart moves that are less than a disc from each other. */
  for (int i = 0; i < report.move_count && report.moves[i].value > report.value - 1; i++)
    for (OfSquare move = 0; move < OF_SQUARE_COUNT; move++)
      if (of_set_has (of_board_moves (board), move) &&
          of_move_representative (board, move) ==
              of_move_representative (board, report.moves[i].move))
        solutions |= of_set_of (move);

  g_autofree char *title = of_phrase_game_title (self->game);
  g_autofree char *number = g_strdup_printf (_ ("Move %d"), of_node_moves_so_far (node) + 1);
  char *answer = describe_answer (node->position, &report, solutions);

  if (node->first_child != NULL)
    answer = of_phrase_join (answer, g_strdup_printf (_ ("The game went on with %s."),
                                                      of_square_name (node->first_child->move)));
  add_problem (self, node->position, of_phrase_facts ((const char *[]){ title, number }, 2),
               of_phrase_join (answer, g_strdup (node->comment)));
}

static void
add_puzzle (OfHandout *self, OfSearcher *searcher, const atomic_bool *stop)
{
  OfThemeOrder order = self->theme;
  OfRandom random = { order.random.state + self->answers->len };
  OfThemedPuzzle puzzle;

  order.random.state = of_random_next (&random);
  if (of_theme_generate (searcher, order, stop, &puzzle) && !atomic_load (stop))
    add_problem (self, puzzle.position, g_strdup (_ (puzzle.goal->task)),
                 describe_answer (puzzle.position, &puzzle.report, puzzle.solutions));
  else
    self->theme.random.state++;
}

/* After an interruption it goes on with the next problem. */
static void
write_worksheet (OfHandout *self, OfSearcher *searcher, const atomic_bool *stop)
{
  gboolean themed = self->kind == OF_HANDOUT_PUZZLES;
  guint count = themed ? (guint) self->puzzle_count : self->positions->len;
  const char *usual = themed ? _ (self->theme.theme->title) : _ ("Find the Best Move");

  if (self->blocks->len == 0)
    add (self->blocks, OF_BLOCK_TITLE, g_strdup (self->title != NULL ? self->title : usual), NULL);
  while (self->answers->len < count && !atomic_load (stop))
    (themed ? add_puzzle : add_position) (self, searcher, stop);
  if (self->answers->len < count)
    return;
  add (self->blocks, OF_BLOCK_NEW_PAGE, NULL, NULL);
  add (self->blocks, OF_BLOCK_TITLE, g_strdup (_ ("Answers")), NULL);
  g_ptr_array_extend_and_steal (self->blocks, g_steal_pointer (&self->answers));
}

static void
make (OfSearcher *searcher, const atomic_bool *stop, gpointer data)
{
  OfHandout *self = data;

  if (self->kind == OF_HANDOUT_POSITIONS || self->kind == OF_HANDOUT_PUZZLES)
    {
      if (self->answers != NULL)
        write_worksheet (self, searcher, stop);
      return;
    }
  g_ptr_array_set_size (self->blocks, 0);
  g_clear_pointer (&self->annotated, of_game_unref);
  if (self->kind == OF_HANDOUT_SCORE_SHEET)
    write_score_sheet (self);
  else if (of_review_finish (self->review, searcher, stop))
    {
      self->annotated = of_annotate (self->game, self->review, searcher, stop);
      write_game (self);
    }
}

OfJob *
of_handout_start (OfHandout *self, OfWorker *worker, OfDoneFunc done, gpointer user_data)
{
  return of_worker_run (worker, OF_URGENCY_AWAITED, make, self, (GDestroyNotify) of_handout_free,
                        done, user_data);
}

void
of_handout_choose (OfHandout *self, const OfNode *node)
{
  g_ptr_array_add (self->positions, of_game_find_node (self->game, node));
}

OfHandout *
of_handout_new (OfHandoutKind kind, const OfGame *game, const OfReview *review)
{
  OfHandout *self = g_new (OfHandout, 1);
  const OfNode *end = of_game_get_end (game);
  OfScoring scoring = of_game_get_scoring (game);

  *self = (OfHandout){ kind, .game = of_game_copy (game), .positions = g_ptr_array_new (),
                       .blocks = g_ptr_array_new_with_free_func (free_block),
                       .answers = g_ptr_array_new_with_free_func (free_block) };
  if (review != NULL && of_review_matches (review, end, scoring))
    self->review = of_review_copy (review);
  else
    self->review = of_review_new (end, scoring);
  of_review_set_given (self->review, of_game_get_given (game));
  return self;
}

void
of_handout_free (OfHandout *self)
{
  g_free (self->title);
  of_game_unref (self->game);
  of_review_unref (self->review);
  g_ptr_array_unref (self->positions);
  g_clear_pointer (&self->annotated, of_game_unref);
  g_ptr_array_unref (self->blocks);
  g_clear_pointer (&self->answers, g_ptr_array_unref);
  g_free (self);
}
