#include "fact-check.h"

#include "reference.h"

typedef struct
{
  OfSquareSet discs[2];
  OfColor turn;
} Grid;

/* What a sentence is about. Later sentences say "it" and "there", so fields carry over. */
typedef struct
{
  const OfVerdict *verdict;
  OfLine line;            /* that the sentence spells out: perhaps just the move */
  const OfChoice *choice; /* the engine's line that starts that way */
  OfColor side;
  OfSquare square;
  OfSquareSet area;
  int number;
  int total;
  OfSquareSet shown; /* what the board highlights for this move */
} Claim;

static int
distance (OfSquare a, OfSquare b)
{
  return MAX (ABS (a % 8 - b % 8), ABS (a / 8 - b / 8));
}

static bool
is_corner (OfSquare s)
{
  return s == 0 || s == 7 || s == 56 || s == 63;
}

static bool
is_empty (Grid grid, OfSquare s)
{
  return !of_set_has (grid.discs[0] | grid.discs[1], s);
}

static OfBoard
seen_by (Grid grid, OfColor color)
{
  return (OfBoard){ grid.discs[color], grid.discs[!color] };
}

static OfSquareSet
moves_of (Grid grid)
{
  return reference_moves (seen_by (grid, grid.turn));
}

static Grid
play (Grid grid, OfSquare move)
{
  g_assert_true (move == OF_PASS ? moves_of (grid) == 0 : of_set_has (moves_of (grid), move));
  if (move != OF_PASS)
    {
      OfSquareSet flips = reference_flips (seen_by (grid, grid.turn), move);

      grid.discs[grid.turn] |= flips | of_set_of (move);
      grid.discs[!grid.turn] &= ~flips;
    }
  grid.turn = !grid.turn;
  return grid;
}

static Grid
grid_after (const Claim *c, const OfLine *line, int plies)
{
  OfPosition start = c->verdict->position;
  Grid grid = { { of_position_discs (start, OF_BLACK), of_position_discs (start, OF_WHITE) },
                start.side };

  for (int i = 0; i < plies; i++)
    grid = play (grid, line->moves[i]);
  return grid;
}

static Grid
stated (const Claim *c)
{
  return grid_after (c, &c->line, c->line.length);
}

static Grid
before (const Claim *c)
{
  return grid_after (c, &c->line, 0);
}

static OfColor
player_at (const Claim *c, int ply)
{
  return (c->verdict->position.side + ply) % 2;
}

/* Where the engine's line has the side play `move`, or -1. */
static int
find_in_line (const Claim *c, OfSquare move)
{
  for (int i = 0; i < c->choice->line.length; i++)
    if (c->choice->line.moves[i] == move && player_at (c, i) == c->side)
      return i;
  return -1;
}

static bool
is_counted (const Claim *c, OfSquareSet squares)
{
  return of_set_count (squares) == c->number && squares == c->shown;
}

static bool
can_play (const Claim *c)
{
  return stated (c).turn == c->side && of_set_has (moves_of (stated (c)), c->square);
}

static bool
cannot_play (const Claim *c)
{
  return stated (c).turn == c->side && !can_play (c);
}

static bool
can_take_corner (const Claim *c)
{
  return is_corner (c->square) && can_play (c) && c->shown == of_set_of (c->square);
}

static bool
plays_there (const Claim *c)
{
  return c->line.moves[0] == c->square && c->side == player_at (c, 0);
}

static bool
answers (const Claim *c)
{
  return can_play (c) && find_in_line (c, c->square) == 1;
}

static bool
passes_up (const Claim *c)
{
  return is_corner (c->square) && of_set_has (moves_of (before (c)), c->square) &&
         !is_corner (c->line.moves[0]);
}

static bool
takes_corner (const Claim *c)
{
  return is_corner (c->square) && c->line.moves[0] == c->square;
}

static bool
gets_corner (const Claim *c)
{
  return is_corner (c->square) && find_in_line (c, c->square) >= 0;
}

static bool
has_corner (const Claim *c)
{
  return gets_corner (c) && of_set_has (stated (c).discs[c->side], c->square);
}

static bool
misses_corner (const Claim *c)
{
  return is_corner (c->square) && find_in_line (c, c->square) < 0;
}

static bool
is_beside_corner (const Claim *c, int steps)
{
  OfSquare move = c->line.moves[0];

  return is_corner (c->square) && is_empty (stated (c), c->square) &&
         distance (move, c->square) == 1 && c->side != player_at (c, 0) &&
         ABS (move % 8 - c->square % 8) + ABS (move / 8 - c->square / 8) == steps;
}

static bool
is_x_square (const Claim *c)
{
  return is_beside_corner (c, 2);
}

static bool
is_c_square (const Claim *c)
{
  return is_beside_corner (c, 1);
}

static bool
stays_away (const Claim *c)
{
  return distance (c->line.moves[0], c->square) > 1;
}

static bool
has_moves (const Claim *c)
{
  return stated (c).turn == c->side && is_counted (c, moves_of (stated (c)));
}

static bool
has_safe_moves (const Claim *c)
{
  Grid grid = stated (c);
  OfSquareSet safe = moves_of (grid);

  for (OfSquare corner = 0; corner < 64; corner++)
    for (OfSquare s = 0; s < 64 && is_corner (corner) && is_empty (grid, corner); s++)
      if (distance (s, corner) == 1)
        safe &= ~of_set_of (s);
  return grid.turn == c->side && moves_of (grid) != 0 && is_counted (c, safe);
}

static bool
has_frontier (const Claim *c)
{
  Grid grid = stated (c);
  OfSquareSet frontier = 0;

  for (OfSquare disc = 0; disc < 64; disc++)
    for (OfSquare s = 0; s < 64 && of_set_has (grid.discs[c->side], disc); s++)
      if (distance (s, disc) == 1 && is_empty (grid, s))
        frontier |= of_set_of (disc);
  return is_counted (c, frontier);
}

static OfSquare
step (OfSquare s, const int way[2], int times)
{
  int column = s % 8 + times * way[0];
  int row = s / 8 + times * way[1];

  return column < 0 || column > 7 || row < 0 || row > 7 ? OF_NO_SQUARE : 8 * row + column;
}

static const int ways[4][2] = { { 1, 0 }, { 0, 1 }, { 1, 1 }, { 1, -1 } };

static bool
is_safe_along (Grid grid, OfSquareSet stable, OfSquare disc, const int way[2])
{
  OfSquareSet anchors = stable & grid.discs[of_set_has (grid.discs[1], disc)];
  OfSquare a = step (disc, way, 1);
  OfSquare b = step (disc, way, -1);
  bool full = true;

  for (int i = -7; i <= 7; i++)
    full &= step (disc, way, i) == OF_NO_SQUARE || !is_empty (grid, step (disc, way, i));
  return full || a == OF_NO_SQUARE || b == OF_NO_SQUARE || of_set_has (anchors, a) ||
         of_set_has (anchors, b) || (of_set_has (stable, a) && of_set_has (stable, b));
}

/* By the definition in docs/review.md, and then by trying to turn them. */
static bool
has_stable (const Claim *c)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  Grid grid = stated (c);
  OfSquareSet stable = 0;

  for (int round = 0; round < 64; round++)
    for (OfSquare s = 0; s < 64; s++)
      {
        bool safe = !is_empty (grid, s) && !of_set_has (stable, s);

        for (int i = 0; i < 4 && safe; i++)
          safe = is_safe_along (grid, stable, s, ways[i]);
        stable |= safe ? of_set_of (s) : 0;
      }
  stable &= grid.discs[c->side];

  for (Grid later = grid; !of_board_is_finished (seen_by (later, later.turn));)
    {
      later = play (later, random_move (rand, seen_by (later, later.turn)));
      if ((stable & ~later.discs[c->side]) != 0)
        return false;
    }
  return is_counted (c, stable);
}

static bool
wedges_at (const Claim *c, int ply)
{
  OfSquare s = c->square;
  const int *way = s / 8 % 7 == 0 ? ways[0] : ways[1];
  OfSquareSet others = grid_after (c, &c->choice->line, ply).discs[!c->side];

  return ply >= 0 && (s / 8 % 7 == 0 || s % 8 % 7 == 0) && of_set_has (others, step (s, way, 1)) &&
         of_set_has (others, step (s, way, -1));
}

static bool
gets_wedge (const Claim *c)
{
  return find_in_line (c, c->square) == c->line.length - 1 && wedges_at (c, c->line.length - 1);
}

static bool
gets_no_wedge (const Claim *c)
{
  return !wedges_at (c, find_in_line (c, c->square));
}

/* The end of the engine's line, which must be the end of the game with the proven score. */
static Grid
perfect_end (const Claim *c)
{
  Grid end = grid_after (c, &c->choice->line, c->choice->line.length);
  OfBoard board = seen_by (end, player_at (c, 0));

  g_assert_true (c->choice->exact && of_board_is_finished (board));
  g_assert_cmpfloat (of_board_final_margin (board, c->verdict->scoring), ==, c->choice->value);
  return end;
}

static bool
ends_with (const Claim *c)
{
  return of_set_count (perfect_end (c).discs[c->side] & c->area) == c->number &&
         c->shown == c->area;
}

static bool
is_unbalanced (const Claim *c)
{
  Grid grid = stated (c);
  OfSquareSet area = c->area;
  char cells[9] = { 0 };
  int length = 0;

  OF_FOR_EACH_SQUARE (s, area)
    cells[length++] = is_empty (grid, s) ? '-' : "OX"[of_set_has (grid.discs[!grid.turn], s)];
  return g_str_equal (cells, "-XXXXX--") || g_str_equal (cells, "--XXXXX-");
}

static bool
is_not_unbalanced (const Claim *c)
{
  return !is_unbalanced (c);
}

static bool
moves_last (const Claim *c)
{
  OfSquareSet joined = of_set_of (of_set_first (c->area));
  Grid grid = before (c);
  int last = -1;

  for (int round = 0; round < 8; round++)
    for (OfSquare a = 0; a < 64; a++)
      for (OfSquare b = 0; b < 64 && of_set_has (joined, a); b++)
        joined |= distance (a, b) == 1 && is_empty (grid, b) ? of_set_of (b) : 0;
  perfect_end (c);
  for (int i = 0; i < c->choice->line.length; i++)
    last = of_set_has (c->area, c->choice->line.moves[i]) ? i : last;
  return joined == c->area && c->shown == c->area && last >= 0 && player_at (c, last) == c->side;
}

static bool
must_pass (const Claim *c)
{
  Grid grid = stated (c);

  return grid.turn == c->side && moves_of (grid) == 0 && moves_of (play (grid, OF_PASS)) != 0;
}

static bool
has_discs (const Claim *c)
{
  return stated (c).discs[c->side] != 0;
}

static bool
has_no_discs (const Claim *c)
{
  return !has_discs (c);
}

/* The reference solver is slow, so greater endgames are solved by a searcher of their own. */
static int
solve_move (const Claim *c, OfSquare move)
{
  static OfSearcher *searcher;
  Grid grid = play (before (c), move);
  OfSearchRequest request = { seen_by (grid, grid.turn), c->verdict->scoring };
  OfSearchReport report;

  if (of_board_empty_count (request.board) < 10)
    return -reference_solve (request.board, request.scoring);
  if (searcher == NULL)
    searcher = of_searcher_new ((OfSearcherOptions){ .threads = 1, .hash_mb = 16 });
  of_searcher_search (searcher, &request, &report);
  return (int) -report.value;
}

static bool
only_others_reach (const Claim *c, int least, int most)
{
  OfSquareSet moves = moves_of (before (c));
  int count = 0;

  OF_FOR_EACH_SQUARE (move, moves)
    {
      int score = solve_move (c, move);

      if (score > most || (score >= least && move == c->line.moves[0]))
        return false;
      count += score >= least;
    }
  return count == c->number && of_set_count (moves) == c->total;
}

static bool
only_others_win (const Claim *c)
{
  return only_others_reach (c, 1, 64);
}

static bool
only_others_draw (const Claim *c)
{
  return only_others_reach (c, 0, 0);
}

static bool
wins (const Claim *c)
{
  return solve_move (c, c->line.moves[0]) > 0;
}

static bool
draws (const Claim *c)
{
  return solve_move (c, c->line.moves[0]) == 0;
}

static bool
is_best (const Claim *c)
{
  return c->choice == &c->verdict->best;
}

static bool
is_not_best (const Claim *c)
{
  return c->choice->value < c->verdict->best.value;
}

/* That a line is the engine's is checked for every sentence. */
static bool
is_legal (const Claim *c)
{
  stated (c);
  return c->line.length > 1;
}

#define LINE "(?<line>[a-h][1-8](?: [a-h][1-8]| pass)*)"
#define SIDE "(?<side>Black|White)"
#define SQUARE "(?<square>[a-h][1-8])"
#define NUMBER "(?:only )?(?<number>\\d+|no)"
#define EDGE "the edge from (?<from>[ah][18]) to (?<to>[ah][18])"
#define HAS "After " LINE ", " SIDE " has "
#define IN_LINE "In the (?:engine’s )?line after " LINE ", " SIDE
#define BY_CORNER " next to the empty corner " SQUARE ", and can give " SIDE " a way into it"
#define NOT_THIS " here, and (?:it is not )?" LINE "(?: is not one of them)?"

/* `benefit` is 1 where a greater number is good for the side, and -1 where it is bad. */
static const struct
{
  const char *pattern;
  bool (*holds) (const Claim *claim);
  int benefit;
} sentences[] = {
  { HAS "no discs left and loses", has_no_discs },
  { "After " LINE ", " SIDE " still has discs", has_discs },
  { LINE " lets " SIDE " take the corner " SQUARE, can_take_corner },
  { SIDE " can (?:take it|play there) first", plays_there },
  { "After " LINE ", " SIDE " cannot (?:take it on the next move|answer there)", cannot_play },
  { LINE " passes up the corner " SQUARE, passes_up },
  { "A disc on " SQUARE " can never be turned", takes_corner },
  { HAS "the corner " SQUARE, has_corner },
  { IN_LINE " gets the corner " SQUARE, gets_corner },
  { IN_LINE " does not get the corner " SQUARE, misses_corner },
  { LINE " is diagonally" BY_CORNER, is_x_square },
  { LINE " is on the edge" BY_CORNER, is_c_square },
  { LINE " stays away from that corner", stays_away },
  { HAS NUMBER " moves?(?: to choose from)?", has_moves, 1 },
  { HAS NUMBER " moves? that (?:is|are) not next to an empty corner", has_safe_moves, 1 },
  { "After " LINE ", " SIDE " is forced to play next to an empty corner", has_safe_moves, 1 },
  { HAS NUMBER " frontier discs?: .+ empty squares?, which helps (?!\\k<side>)\\w+ find moves",
    has_frontier, -1 },
  { HAS NUMBER " frontier discs?", has_frontier, -1 },
  { HAS "a wedge at " SQUARE
        ": an edge disc between two of (?!\\k<side>)\\w+’s, which is hard to turn",
    gets_wedge },
  { IN_LINE " gets no wedge at " SQUARE, gets_no_wedge },
  { "With best play after " LINE ", " SIDE " ends with " NUMBER " discs? on " EDGE, ends_with, 1 },
  { "After " LINE ", " SIDE " ends with " NUMBER " discs? there", ends_with, 1 },
  { LINE " makes " EDGE " unbalanced: five discs in a row, with a gap at one end that " SIDE
         " can attack",
    is_unbalanced },
  { LINE " does not leave that edge unbalanced", is_not_unbalanced },
  { HAS NUMBER " stable discs?(?:, which can never be turned)?", has_stable, 1 },
  { "With best play after " LINE ", " SIDE " gets the last move in the region (?<region>.+)",
    moves_last },
  { "After " LINE ", " SIDE " gets the last move there", moves_last },
  { HAS "no move and must pass", must_pass, 1 },
  { LINE " lets " SIDE " answer with " SQUARE ", the engine’s choice", answers },
  { "Only " NUMBER " of (?<total>\\d+) moves wins?" NOT_THIS, only_others_win },
  { "Only " NUMBER " of (?<total>\\d+) moves draws?" NOT_THIS, only_others_draw },
  { LINE " wins", wins },
  { LINE " draws", draws },
  { "After " LINE ", the engine expects (?<sequel>.+)", is_legal },
  { "The engine prefers " LINE, is_best },
  { "There is a better move than " LINE, is_not_best },
};

static void
append_moves (OfLine *line, const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);

  for (char **word = words; *word != NULL; word++)
    line->moves[line->length++] = g_str_equal (*word, "pass") ? OF_PASS : of_square_parse (*word);
}

static void
read_claim (GMatchInfo *match, Claim *c)
{
  g_autofree char *line = g_match_info_fetch_named (match, "line");
  g_autofree char *sequel = g_match_info_fetch_named (match, "sequel");
  g_autofree char *side = g_match_info_fetch_named (match, "side");
  g_autofree char *square = g_match_info_fetch_named (match, "square");
  g_autofree char *number = g_match_info_fetch_named (match, "number");
  g_autofree char *total = g_match_info_fetch_named (match, "total");
  g_autofree char *from = g_match_info_fetch_named (match, "from");
  g_autofree char *to = g_match_info_fetch_named (match, "to");
  g_autofree char *region = g_match_info_fetch_named (match, "region");
  OfLine squares = { 0 };

  c->line.length = 0;
  append_moves (&c->line, line != NULL ? line : of_square_name (c->verdict->best.move));
  if (sequel != NULL)
    append_moves (&c->line, sequel);
  if (side != NULL)
    c->side = g_str_equal (side, "Black") ? OF_BLACK : OF_WHITE;
  if (square != NULL)
    c->square = of_square_parse (square);
  c->number = number != NULL ? (int) g_ascii_strtoll (number, NULL, 10) : 0;
  c->total = total != NULL ? (int) g_ascii_strtoll (total, NULL, 10) : 0;
  for (int i = 0; from != NULL && i < 8; i++)
    c->area |= of_set_of ((i * of_square_parse (to) + (7 - i) * of_square_parse (from)) / 7);
  if (region != NULL)
    append_moves (&squares, region);
  for (int i = 0; i < squares.length; i++)
    c->area |= of_set_of (squares.moves[i]);
}

/* The index in `sentences`, or -1. */
static int
read_sentence (const char *sentence, Claim *claim)
{
  static GRegex *regexes[G_N_ELEMENTS (sentences)];

  for (gsize i = 0; i < G_N_ELEMENTS (sentences); i++)
    {
      g_autofree char *whole = g_strconcat ("^", sentences[i].pattern, "(?<!\\.)\\.?$", NULL);
      g_autoptr (GMatchInfo) match = NULL;

      if (regexes[i] == NULL)
        regexes[i] = g_regex_new (whole, 0, 0, NULL);
      if (g_regex_match (regexes[i], sentence, 0, &match))
        {
          read_claim (match, claim);
          return (int) i;
        }
    }
  return -1;
}

static bool
starts_with (const OfLine *line, const OfLine *start)
{
  return start->length <= line->length && memcmp (line->moves, start->moves, start->length) == 0;
}

gboolean
reason_holds (const OfVerdict *verdict, const OfReason *reason)
{
  g_auto (GStrv) parts = g_strsplit (reason->text, ". ", -1);
  const OfChoice *worse = verdict->loss > 0 ? &verdict->played : &verdict->rival;
  Claim claim = { verdict };
  int spoken_of[2] = { 0 };
  bool compares = false;
  int gain = 0; /* by the numbers, for the mover, from the better move */

  for (char **part = parts; *part != NULL; part++)
    {
      int index = read_sentence (*part, &claim);
      bool is_better = claim.line.moves[0] == verdict->best.move;
      const OfEvidence *evidence = is_better ? &reason->better : &reason->worse;

      claim.choice = is_better ? &verdict->best : worse;
      claim.shown = evidence->squares;
      if (index < 0 || !starts_with (&claim.choice->line, &evidence->line) ||
          !starts_with (&evidence->line, &claim.line) || !sentences[index].holds (&claim))
        return FALSE;
      spoken_of[is_better]++;
      compares |= sentences[index].benefit != 0;
      gain += sentences[index].benefit * claim.number * (is_better ? 1 : -1) *
              (claim.side == verdict->position.side ? 1 : -1);
    }

  if (reason->better.line.length == 0)
    return spoken_of[0] == 1 && spoken_of[1] == 0;
  return spoken_of[0] == 1 && spoken_of[1] == 1 && (!compares || gain > 0);
}
