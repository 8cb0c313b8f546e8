#include "cause-check.h"

#include "grid.h"

enum
{
  SOLVED_EMPTIES = 9,
  CHECKING_DEPTH = 14,
};

/* A line on show. */
typedef struct
{
  int length;
  const uint8_t *moves;
  Grid after[OF_MAX_LINE + 1];
  OfSquareSet marked;
} Shown;

/* What a sentence names. */
typedef struct
{
  const Shown *line; /* that starts with its move */
  const Shown *other;
  bool is_worse;
  OfColor who;
  OfSquare square;
  OfSquare second;
  OfSquareSet stretch; /* "from a1 to h8" */
  OfSquareSet listed;
  int count;
  int instead;
  OfSearcher *searcher;
} Claim;

static Grid
end_of (const Shown *line)
{
  return line->after[line->length];
}

static Grid
before_last (const Shown *line)
{
  return line->after[line->length - 1];
}

static bool
plays (const Shown *line, OfColor who, OfSquare s)
{
  for (int i = 0; i < line->length; i++)
    if (line->moves[i] == s && line->after[i].turn == who)
      return true;
  return false;
}

/* The line on show ends with the move that the sentence names, which the other line lacks. */
static bool
obtains (const Claim *c)
{
  return c->line->moves[c->line->length - 1] == c->square && before_last (c->line).turn == c->who &&
         of_set_has (c->line->marked, c->square) && !plays (c->other, c->who, c->square);
}

static bool
captures_all (const Claim *c)
{
  return end_of (c->line).discs[!c->who] == 0 && end_of (c->other).discs[!c->who] != 0;
}

static bool
takes_corner (const Claim *c)
{
  return obtains (c) && is_corner (c->square);
}

static bool
is_let_into_corner (const Claim *c)
{
  return takes_corner (c) && c->line->length == 2 &&
         !can_play (c->other->after[1], c->who, c->square);
}

static bool
is_beside_corner (const Claim *c, int on_edges)
{
  return is_corner (c->square) && is_empty (c->line->after[1], c->square) &&
         distance (c->line->moves[0], c->square) == 1 && borders (c->line->moves[0]) == on_edges;
}

static bool
is_x_square (const Claim *c)
{
  return is_beside_corner (c, 0);
}

static bool
loses_by_x_square (const Claim *c)
{
  return is_beside_corner (c, 0) && takes_corner (c) && c->who != c->line->after[0].turn;
}

static bool
loses_by_c_square (const Claim *c)
{
  return is_beside_corner (c, 1) && takes_corner (c) && c->who != c->line->after[0].turn;
}

static bool
is_sacrifice (const Claim *c)
{
  return obtains (c) && c->who == c->line->after[0].turn && is_corner (c->second) &&
         plays (c->line, !c->who, c->second) && !plays (c->other, !c->who, c->second) &&
         !can_play (c->other->after[1], !c->who, c->second);
}

static bool
is_stoner_trap (const Claim *c)
{
  Grid grid = end_of (c->line);
  int step = obtains (c) ? edge_step (c->square) : 0;

  for (int way = -1; step != 0 && way <= 1; way += 2)
    {
      OfSquare threatened = edge_end (c->square, way * step);
      OfSquare other = edge_end (c->square, -way * step);
      int captures = 0;
      int punished = 0;

      for (OfSquare s = 0; s < 64; s++)
        if (can_play (grid, !c->who, s) && of_set_has (flipped_by (grid, s), c->square))
          {
            captures++;
            punished += can_play (play (grid, s), c->who, other);
          }
      if (can_play (grid, c->who, threatened) && captures > 0 && punished == captures)
        return true;
    }
  return false;
}

static bool
attacks_unbalanced_edge (const Claim *c)
{
  GString *cells = g_string_new (NULL);
  Grid grid = end_of (c->line);

  /* The attack comes from the X-square at the end with the gap. */
  OF_FOR_EACH_SQUARE (s, c->stretch)
    if (!is_empty (grid, s))
      g_string_append_c (cells, of_set_has (grid.discs[c->who], s) ? '?' : 'D');
    else
      g_string_append_c (cells, distance (s, c->square) == 1 ? '*' : '-');

  g_autofree char *edge = g_string_free (cells, FALSE);
  return obtains (c) && borders (c->square) == 0 &&
         (g_str_equal (edge, "-DDDDD**") || g_str_equal (edge, "**DDDDD-"));
}

static bool
is_wedge (const Claim *c)
{
  int step = obtains (c) ? edge_step (c->square) : 0;
  OfSquareSet theirs = end_of (c->line).discs[!c->who];

  return step != 0 && of_set_has (theirs, c->square - step) &&
         of_set_has (theirs, c->square + step);
}

static bool
is_swindle (const Claim *c)
{
  for (int i = 0; i < c->line->length; i++)
    if (c->line->moves[i] == c->second)
      return c->line->after[i].turn == c->who && plays (c->line, c->who, c->square) &&
             !(plays (c->other, c->who, c->square) && plays (c->other, c->who, c->second)) &&
             c->second != c->square &&
             region_of (c->line->after[i], c->second, 0) ==
                 (of_set_of (c->second) | of_set_of (c->square));
  return false;
}

static bool
has_last_move (const Claim *c)
{
  OfSquareSet region = region_of (c->line->after[0], c->square, 0);
  Grid end = end_of (c->line);
  Grid instead = end_of (c->other);

  return c->line->moves[c->line->length - 1] == c->square && before_last (c->line).turn == c->who &&
         region == c->line->marked && (region & ~(end.discs[0] | end.discs[1])) == 0 &&
         (region & ~(instead.discs[0] | instead.discs[1])) == 0 &&
         before_last (c->other).turn != c->who;
}

static bool
takes_diagonal (const Claim *c)
{
  return obtains (c) && c->stretch == (c->line->marked & c->stretch) &&
         (before_last (c->line).discs[!c->who] & c->stretch) != 0 &&
         (end_of (c->line).discs[!c->who] & c->stretch) == 0;
}

static bool
cuts_diagonal (const Claim *c)
{
  return obtains (c) && c->stretch == (c->line->marked & c->stretch) &&
         (before_last (c->line).discs[c->who] & c->stretch) == 0 &&
         (flipped_by (before_last (c->line), c->square) & c->stretch) != 0;
}

static bool
is_wanted_by_both (const Claim *c)
{
  return obtains (c) && plays (c->other, !c->who, c->square);
}

static bool
gains_access (const Claim *c)
{
  for (int i = 1; i <= c->other->length; i++)
    if (c->other->after[i].turn == c->who && can_play (c->other->after[i], c->who, c->square))
      return false;
  return obtains (c) && c->other->length == c->line->length - 1;
}

static bool
gets_quiet_move (const Claim *c)
{
  return obtains (c) && outside_flips (before_last (c->line), c->square) == 0;
}

static bool
uses_free_move (const Claim *c)
{
  OfSquare move = c->line->moves[0];

  return c->who == c->line->after[0].turn && c->other->length == 2 &&
         !can_play (c->other->after[0], !c->who, move) &&
         !can_play (c->other->after[1], !c->who, move) &&
         can_play (end_of (c->other), c->who, move);
}

static bool
is_poisoned (const Claim *c)
{
  Grid here = end_of (c->line);
  Grid there = end_of (c->other);

  return here.turn == c->who && there.turn == c->who && can_play (here, c->who, c->square) &&
         can_play (there, c->who, c->square) && outside_flips (here, c->square) == c->count &&
         outside_flips (there, c->square) == c->instead && c->count > c->instead;
}

static bool
captures_on_edge (const Claim *c)
{
  OfSquareSet flips = obtains (c) ? flipped_by (before_last (c->line), c->square) : 0;
  int step = edge_step (c->square);
  int count = 0;

  OF_FOR_EACH_SQUARE (s, flips)
    count += step != 0 && edge_step (s) == step && edge_end (s, step) == edge_end (c->square, step);
  return count >= 2;
}

static bool
must_pass (const Claim *c)
{
  Grid end = end_of (c->line);

  return end.turn == c->who && choices (end) == 0 && choices (play (end, OF_PASS)) > 0 &&
         !plays (c->other, c->who, OF_PASS);
}

static bool
counts_moves (const Claim *c)
{
  return end_of (c->line).turn == c->who && end_of (c->other).turn == c->who &&
         choices (end_of (c->line)) == c->count && choices (end_of (c->other)) == c->instead;
}

static bool
has_fewer_moves (const Claim *c)
{
  return counts_moves (c) && c->count < c->instead;
}

static bool
has_more_moves (const Claim *c)
{
  return counts_moves (c) && c->count > c->instead;
}

static bool
is_loud (const Claim *c)
{
  return outside_flips (c->line->after[0], c->line->moves[0]) == c->count &&
         outside_flips (c->line->after[0], c->other->moves[0]) == c->instead &&
         c->count > c->instead;
}

static int
direction_to (OfSquare from, OfSquare to)
{
  return 3 * CLAMP (to / 8 - from / 8, -1, 1) + CLAMP (to % 8 - from % 8, -1, 1);
}

static bool
flips_one_way_too_many (const Claim *c)
{
  OfSquare move = c->line->moves[0];
  OfSquareSet flips = flipped_by (c->line->after[0], move);
  OfSquareSet that_way = 0;

  OF_FOR_EACH_SQUARE (s, flips)
    if (direction_to (move, s) == direction_to (move, of_set_first (c->listed)))
      that_way |= of_set_of (s);
  return that_way == c->listed && that_way != flips && c->line->marked == c->listed;
}

static double
value_for (const Claim *c, Grid grid, OfColor color)
{
  OfSearchRequest request = { seen_by (grid, color), OF_SCORING_WINNER, .depth = CHECKING_DEPTH };
  OfSearchReport report;

  if (of_board_empty_count (request.board) <= SOLVED_EMPTIES)
    return reference_solve (request.board, OF_SCORING_WINNER);
  if (of_board_empty_count (request.board) <= 20)
    request.depth = 0;
  of_searcher_search (c->searcher, &request, &report);
  return report.value;
}

static bool
would_rather_pass (const Claim *c)
{
  Grid end = end_of (c->line);

  if (end.turn != c->who || choices (end) == 0)
    return false;
  return (c->searcher == NULL && of_board_empty_count (seen_by (end, 0)) > SOLVED_EMPTIES) ||
         -value_for (c, end, !c->who) > value_for (c, end, c->who);
}

static bool
is_the_worse (const Claim *c)
{
  return c->is_worse;
}

static bool
is_the_better (const Claim *c)
{
  return !c->is_worse;
}

/* M is the move, W who, S and T squares, F a stretch, L a list, C and I numbers. */
// clang-format off
static const struct
{
  const char *pattern;
  bool (*holds) (const Claim *claim);
} meanings[] = {
  { "%M lets %W capture every disc", captures_all },
  { "After %M, %W could spring a Stoner trap at %S: it threatens one corner, and flipping it gives up the other", is_stoner_trap },
  { "%M is an X-square, diagonally next to the empty corner %S, and puts that corner at risk", is_x_square },
  { "%M is an X-square, diagonally next to the corner %S, and %W could go on to take that corner", loses_by_x_square },
  { "%M is a C-square, on the edge next to the corner %S, and %W could go on to take that corner", loses_by_c_square },
  { "%M lets %W take the corner %S", is_let_into_corner },
  { "%M takes a corner, which can never be flipped", takes_corner },
  { "%M gives up the corner %T, but %W could get %S in return", is_sacrifice },
  { "%M attacks the unbalanced edge %F: five in a row, with a gap at one end", attacks_unbalanced_edge },
  { "After %M, %W could attack the unbalanced edge %F with %S", attacks_unbalanced_edge },
  { "%M is a wedge, between two discs on the edge", is_wedge },
  { "After %M, %W could wedge in at %S, between two discs on the edge", is_wedge },
  { "After %M, %W could go on to take the corner %S", takes_corner },
  { "%M allows a swindle: %W could get both %T and %S, the last two squares there", is_swindle },
  { "After %M, %W could get the last move in the region around %S", has_last_move },
  { "%M takes over the diagonal %F", takes_diagonal },
  { "After %M, %W could take over the diagonal %F with %S", takes_diagonal },
  { "%M cuts into the diagonal %F", cuts_diagonal },
  { "After %M, %W could cut into the diagonal %F with %S", cuts_diagonal },
  { "Both sides want %S, and after %M %W could get it", is_wanted_by_both },
  { "After %M, %W could get a quiet move at %S, which flips only inside discs", gets_quiet_move },
  { "%M uses up a free move: only %W can play there, so it could wait", uses_free_move },
  { "After %M, %W(r|’s) move at %S is poisoned: it flips more outside discs, %C instead of %I", is_poisoned },
  { "After %M, %W could get access to a key square, %S", gains_access },
  { "After %M, %W could capture discs along the edge with %S", captures_on_edge },
  { "After %M, %W could soon have no move, and have to pass", must_pass },
  { "%M could lead to fewer moves for %W: %C instead of %I", has_fewer_moves },
  { "%M could lead to more moves for %W: %C instead of %I", has_more_moves },
  { "%M flips too many outside discs, the ones next to empty squares: %C instead of %I", is_loud },
  { "%M flips in one direction too many: the harm is in flipping %L", flips_one_way_too_many },
  { "After %M, %W could run out of good moves, and would be better off passing", would_rather_pass },
  { "After %M, %W could run short of good moves, and would probably be better off passing", would_rather_pass },
  { "No single cause stands out against %M", is_the_worse },
  { "%M misses that chance", is_the_worse },
  { "%M is better", is_the_better },
};
// clang-format on

static GRegex *
regex_for (gsize index)
{
  static GRegex *compiled[G_N_ELEMENTS (meanings)];
  static const char *const fields[][2] = {
    { "%M", "(?<M>[a-h][1-8])" },  { "%S", "(?<S>[a-h][1-8])" },
    { "%T", "(?<T>[a-h][1-8])" },  { "%F", "from (?<A>[a-h][1-8]) to (?<B>[a-h][1-8])" },
    { "%L", "(?<L>[a-h1-8, ]+)" }, { "%W", "(?<W>you|Black|White)" },
    { "%C", "(?<C>[0-9]+)" },      { "%I", "(?<I>[0-9]+)" },
  };

  if (compiled[index] == NULL)
    {
      g_autoptr (GString) pattern = g_string_new (NULL);

      g_string_printf (pattern, "^%s\\.?$", meanings[index].pattern);
      for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
        g_string_replace (pattern, fields[i][0], fields[i][1], 0);
      compiled[index] = g_regex_new (pattern->str, 0, 0, NULL);
    }
  return compiled[index];
}

static OfSquareSet
squares_in (const GMatchInfo *match, const char *name)
{
  g_autofree char *text = g_match_info_fetch_named (match, name);
  OfSquareSet squares = 0;

  for (const char *at = text; at != NULL && *at != '\0'; at++)
    if (g_ascii_isalpha (*at))
      squares |= of_set_of (of_square_parse (at));
  return squares;
}

static OfSquare
square_in (const GMatchInfo *match, const char *name)
{
  return of_set_next (squares_in (match, name), -1);
}

static int
number_in (const GMatchInfo *match, const char *name)
{
  g_autofree char *text = g_match_info_fetch_named (match, name);

  return text != NULL ? (int) g_ascii_strtoll (text, NULL, 10) : 0;
}

static bool
match_holds (const GMatchInfo *match, gsize index, const Shown lines[2], OfColor you,
             OfSearcher *searcher)
{
  g_autofree char *who = g_match_info_fetch_named (match, "W");
  OfSquare move = square_in (match, "M");
  OfSquare from = square_in (match, "A");
  OfSquare to = square_in (match, "B");
  bool is_worse = move == lines[0].moves[0];
  Claim claim = {
    .line = &lines[!is_worse],
    .other = &lines[is_worse],
    .is_worse = is_worse,
    .who = lines[0].after[0].turn,
    .square = squares_in (match, "S") != 0 ? square_in (match, "S") : move,
    .second = square_in (match, "T"),
    .listed = squares_in (match, "L"),
    .count = number_in (match, "C"),
    .instead = number_in (match, "I"),
    .searcher = searcher,
  };

  if (who != NULL)
    claim.who = *who == 'y' ? you : (OfColor) (*who == 'W');
  if (from != OF_NO_SQUARE && (!is_corner (from) || !is_corner (to) || from == to))
    return false;
  for (int i = 0; from != OF_NO_SQUARE && i < 8; i++)
    claim.stretch |= of_set_of (from + i * (to - from) / 7);
  return move == claim.line->moves[0] && meanings[index].holds (&claim);
}

static void
show (const OfCause *cause, const OfEvidence *evidence, Shown *shown)
{
  shown->length = evidence->line.length;
  shown->moves = evidence->line.moves;
  shown->marked = evidence->squares;
  shown->after[0] = (Grid){ { of_position_discs (cause->position, OF_BLACK),
                              of_position_discs (cause->position, OF_WHITE) },
                            cause->position.side };
  g_assert_cmpint (shown->length, >, 0);
  for (int i = 0; i < shown->length; i++)
    shown->after[i + 1] = play (shown->after[i], shown->moves[i]);
}

bool
text_holds (const char *text, const OfCause *cause, OfColor you, OfSearcher *searcher)
{
  g_auto (GStrv) sentences = g_strsplit (text, ". ", -1);
  Shown lines[2];
  bool holds = true;

  show (cause, &cause->worse, &lines[0]);
  show (cause, &cause->better, &lines[1]);
  for (char **sentence = sentences; holds && *sentence != NULL; sentence++)
    {
      holds = false;
      for (gsize i = 0; !holds && i < G_N_ELEMENTS (meanings); i++)
        {
          g_autoptr (GMatchInfo) match = NULL;

          holds = g_regex_match (regex_for (i), *sentence, 0, &match) &&
                  match_holds (match, i, lines, you, searcher);
        }
    }
  return holds;
}
