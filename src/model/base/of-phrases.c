#include "of-phrases.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  SPOKEN_VALUES = 3,
};

const char *
of_color_title (OfColor color)
{
  return color == OF_BLACK ? _ ("Black") : _ ("White");
}

typedef struct
{
  const char *name;
  const char *title;
  const char *description;
} LevelWords;

static const LevelWords *
words_for (const OfLevel *level)
{
  // clang-format off
  static const LevelWords words[] = {
    { "beginner", NC_ ("level", "Beginner"), N_ ("Overlooks corners and diagonals") },
    { "easy", NC_ ("level", "Easy"), N_ ("Likes to flip many discs") },
    { "casual", NC_ ("level", "Casual"), N_ ("Takes corners, but does not look ahead") },
    { "careful", NC_ ("level", "Careful"), N_ ("Tries not to give corners away") },
    { "medium", NC_ ("level", "Medium"), N_ ("Looks three moves ahead") },
    { "skilled", NC_ ("level", "Skilled"), N_ ("Counts moves, not discs") },
    { "tough", NC_ ("level", "Tough"), N_ ("Plans ahead to leave you few moves") },
    { "sharp", NC_ ("level", "Sharp"), N_ ("Looks six moves ahead") },
    { "hard", NC_ ("level", "Hard"), N_ ("Looks deep, and ends perfectly") },
    { "expert", NC_ ("level", "Expert"), N_ ("The engine, at a glance") },
    { "veteran", NC_ ("level", "Veteran"), N_ ("The engine, with some thought") },
    { "elite", NC_ ("level", "Elite"), N_ ("The engine, thinking deeply") },
    { "champion", NC_ ("level", "Champion"), N_ ("The full engine, in a hurry") },
    { "master", NC_ ("level", "Master"), N_ ("The engine at full strength") },
  };
  // clang-format on

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_str_equal (words[i].name, of_level_name (level)))
      return &words[i];
  g_return_val_if_reached (&words[0]);
}

const char *
of_level_title (const OfLevel *level)
{
  return g_dpgettext2 (NULL, "level", words_for (level)->title);
}

const char *
of_level_description (const OfLevel *level)
{
  return _ (words_for (level)->description);
}

const char *
of_players_name (const OfPlayers *players, OfColor color)
{
  if (players->is_you[color])
    return _ ("You");
  return players->names[color] != NULL ? players->names[color] : of_color_title (color);
}

const char *
of_move_title (OfSquare move)
{
  return move == OF_PASS ? C_ ("move", "pass") : of_square_name (move);
}

char *
of_value_to_text (double value, gboolean exact)
{
  double shown = round (value * 10) / 10;
  const char *sign = shown < 0 ? "−" : "+";

  return g_strdup_printf ("%s%.*f", shown == 0 ? "" : sign, exact ? 0 : 1, fabs (shown));
}

char *
of_time_to_text (int seconds)
{
  return g_strdup_printf ("%d:%02d", seconds / 60, seconds % 60);
}

char *
of_line_to_text (const OfLine *line, int first)
{
  GString *text = g_string_new (NULL);

  for (int i = first; i < line->length; i++)
    g_string_append_printf (text, "%s%s", i > first ? " " : "", of_move_title (line->moves[i]));
  return g_string_free (text, FALSE);
}

char *
of_phrase_join (char *first, char *second)
{
  if (first == NULL || second == NULL)
    return first != NULL ? first : second;

  /* Translators: leave out the space if your language has none between sentences. */
  char *both = g_strdup_printf (C_ ("two sentences", "%s %s"), first, second);
  g_free (first);
  g_free (second);
  return both;
}

static const char *
comma (void)
{
  /* Translators: goes between the items of a list. */
  return _ (", ");
}

static void
append_item (GString *list, const char *item)
{
  g_string_append_printf (list, "%s%s", list->len > 0 ? comma () : "", item);
}

static char *
join_items (const char *separator, const char *const *items, gsize count)
{
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < count; i++)
    if (items[i] != NULL && *items[i] != '\0')
      g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "", items[i]);
  return g_string_free (text, FALSE);
}

char *
of_phrase_list (const char *const *items, gsize count)
{
  return join_items (comma (), items, count);
}

char *
of_phrase_facts (const char *const *facts, gsize count)
{
  return join_items (" · ", facts, count);
}

char *
of_phrase_squares (OfSquareSet squares)
{
  GString *list = g_string_new (NULL);

  OF_FOR_EACH_SQUARE (square, squares)
    append_item (list, of_square_name (square));
  return g_string_free (list, FALSE);
}

static OfColor
leader (OfScore score)
{
  return score.discs[OF_BLACK] > score.discs[OF_WHITE] ? OF_BLACK : OF_WHITE;
}

char *
of_phrase_status (OfPosition position, const OfPlayers *players)
{
  OfScore score = of_position_score (position, OF_SCORING_DISCS);
  gboolean finished = of_board_is_finished (position.board);
  OfColor color = finished ? leader (score) : position.side;
  const char *name = of_players_name (players, color);
  gboolean you = players->is_you[color];

  if (finished && score.discs[OF_BLACK] == score.discs[OF_WHITE])
    return g_strdup (_ ("Draw"));
  if (finished)
    return you ? g_strdup (_ ("You win")) : g_strdup_printf (_ ("%s wins"), name);
  if (of_position_must_pass (position))
    return you ? g_strdup (_ ("You must pass")) : g_strdup_printf (_ ("%s must pass"), name);
  return you ? g_strdup (_ ("Your move")) : g_strdup_printf (_ ("%s to move"), name);
}

static char *
describe_result (OfScore score, const OfPlayers *players)
{
  OfColor winner = leader (score);
  int most = score.discs[winner];
  int least = score.discs[of_color_other (winner)];

  if (most == least)
    return g_strdup_printf (_ ("Game over. It is a draw, %d each."), most);
  if (players->is_you[winner])
    return g_strdup_printf (_ ("Game over. You win, %d to %d."), most, least);
  return g_strdup_printf (_ ("Game over. %s wins, %d to %d."), of_players_name (players, winner),
                          most, least);
}

char *
of_phrase_turn (OfPosition position, OfScoring scoring, const OfPlayers *players)
{
  const char *name = of_players_name (players, position.side);
  gboolean you = players->is_you[position.side];

  if (of_board_is_finished (position.board))
    return describe_result (of_position_score (position, scoring), players);
  if (of_position_must_pass (position))
    return you ? g_strdup (_ ("You have no move.")) : g_strdup_printf (_ ("%s has no move."), name);
  return you ? g_strdup (_ ("Your move.")) : g_strdup_printf (_ ("%s to move."), name);
}

char *
of_phrase_move (const OfNode *node, const OfPlayers *players)
{
  if (node->parent == NULL)
    return g_strdup (of_position_equal (node->position, of_position_start ())
                         ? _ ("No move has been played.")
                         : _ ("The moves start from this position."));

  const char *name = of_players_name (players, of_node_mover (node));
  gboolean you = players->is_you[of_node_mover (node)];
  if (node->move == OF_PASS)
    return you ? g_strdup (_ ("You passed."))
               : g_strdup_printf (_ ("%s had no move and passed."), name);

  const char *square = of_square_name (node->move);
  int flips = of_set_count (of_board_flips (node->parent->position.board, node->move));
  if (you)
    return g_strdup_printf (
        ngettext ("You played %s, flipping %d.", "You played %s, flipping %d.", flips), square,
        flips);
  return g_strdup_printf (
      /* Translators: a player, a square and a number of discs. */
      ngettext ("%s played %s, flipping %d.", "%s played %s, flipping %d.", flips), name, square,
      flips);
}

char *
of_phrase_flips (const OfNode *node, const OfPlayers *players)
{
  const OfNode *disc = node->parent != NULL && node->move == OF_PASS ? node->parent : node;

  if (disc->parent == NULL)
    return of_phrase_move (node, players);

  g_autofree char *squares =
      of_phrase_squares (of_board_flips (disc->parent->position.board, disc->move));
  /* Translators: a square, and a list of squares. */
  return g_strdup_printf (_ ("%s flipped %s."), of_square_name (disc->move), squares);
}

char *
of_phrase_place (const OfNode *node, const OfPlayers *players)
{
  if (node->parent == NULL)
    return g_strdup (_ ("Start of the game."));
  if (node->move == OF_PASS)
    return of_phrase_move (node, players);
  return of_phrase_join (g_strdup_printf (_ ("Move %d."), of_node_move_number (node)),
                         of_phrase_move (node, players));
}

char *
of_phrase_illegal (OfPosition position, OfSquare square)
{
  const char *name = of_square_name (square);
  gboolean black = position.side == OF_BLACK;

  if (!of_set_has (of_board_empties (position.board), square))
    return g_strdup_printf (_ ("%s is already taken."), name);
  if (!of_set_has (of_set_neighbors (position.board.opponent), square))
    return g_strdup_printf (black ? _ ("%s flips nothing: it is not next to a white disc.")
                                  : _ ("%s flips nothing: it is not next to a black disc."),
                            name);
  return g_strdup_printf (black
                              ? _ ("%s flips nothing: no line of white discs ends in a black one.")
                              : _ ("%s flips nothing: no line of black discs ends in a white one."),
                          name);
}

char *
of_phrase_discs (OfPosition position, const OfPlayers *players)
{
  OfScore score = of_position_score (position, OF_SCORING_DISCS);

  /* Translators: each player, with their number of discs. */
  return g_strdup_printf (_ ("%s %d, %s %d."), of_players_name (players, OF_BLACK),
                          score.discs[OF_BLACK], of_players_name (players, OF_WHITE),
                          score.discs[OF_WHITE]);
}

char *
of_phrase_score (OfPosition position, OfScoring scoring, const OfPlayers *players)
{
  char *turn = of_phrase_turn (position, scoring, players);

  if (of_board_is_finished (position.board))
    return turn;
  return of_phrase_join (of_phrase_discs (position, players), turn);
}

char *
of_phrase_legal_moves (OfPosition position)
{
  OfSquareSet moves = of_board_moves (position.board);
  g_autoptr (GString) list = g_string_new (NULL);
  int count = of_set_count (moves);

  if (count == 0)
    return g_strdup (_ ("No legal moves."));
  for (int column = 0; column < OF_BOARD_SIZE; column++)
    OF_FOR_EACH_SQUARE (move, moves & (OF_COLUMN_A << column))
      append_item (list, of_square_name (move));
  return g_strdup_printf (ngettext ("%d legal move: %s.", "%d legal moves: %s.", count), count,
                          list->str);
}

/* The runs of discs up to the first empty square or the edge; NULL if there are none. */
static char *
describe_line (OfPosition position, OfSquare from, OfDirection direction)
{
  static const char *const headings[OF_DIRECTION_COUNT] = {
    N_ ("Up"),   N_ ("Up right"),  N_ ("Right"), N_ ("Down right"),
    N_ ("Down"), N_ ("Down left"), N_ ("Left"),  N_ ("Up left"),
  };
  g_autoptr (GString) list = g_string_new (NULL);
  OfSquare square = of_square_step (from, direction);

  while (of_set_has (~of_board_empties (position.board), square))
    {
      gboolean black = of_set_has (of_position_discs (position, OF_BLACK), square);
      OfSquareSet alike = of_position_discs (position, black ? OF_BLACK : OF_WHITE);
      int length = 0;

      for (; of_set_has (alike, square); square = of_square_step (square, direction))
        length++;

      g_autofree char *run = g_strdup_printf (black ? ngettext ("%d black", "%d black", length)
                                                    : ngettext ("%d white", "%d white", length),
                                              length);
      append_item (list, run);
    }
  if (list->len == 0)
    return NULL;
  /* Translators: a direction, and the discs that lie that way. */
  return g_strdup_printf (square == OF_NO_SQUARE ? _ ("%s: %s, edge.") : _ ("%s: %s."),
                          _ (headings[direction]), list->str);
}

char *
of_phrase_lines (OfPosition position, OfSquare from, OfSymmetry view)
{
  OfPosition seen = { of_board_transform (position.board, view), position.side };
  char *lines = NULL;

  for (OfDirection direction = 0; direction < OF_DIRECTION_COUNT; direction++)
    lines =
        of_phrase_join (lines, describe_line (seen, of_square_transform (from, view), direction));
  if (lines == NULL)
    return g_strdup_printf (_ ("No disc touches %s."), of_square_name (from));
  return of_phrase_join (g_strdup_printf (_ ("From %s."), of_square_name (from)), lines);
}

char *
of_phrase_values (OfPosition position, const OfRanking *ranking)
{
  const OfSearchReport *report = &ranking->report;
  g_autoptr (GString) list = g_string_new (NULL);

  if (report->move_count == 0)
    return g_strdup (_ ("The game is over."));
  for (int i = 0; i < MIN (report->move_count, SPOKEN_VALUES); i++)
    {
      const OfRankedMove *ranked = &report->moves[i];
      g_autofree char *number = of_value_to_text (ranked->value, ranked->exact);
      g_autofree char *value = ranking->notes[i].at_most
                                   ? g_strdup_printf (_ ("at most %s"), number)
                                   : g_strdup (number);
      /* Translators: a move and its value. */
      g_autofree char *item = g_strdup_printf (ranked->exact ? _ ("%s exactly %s") : _ ("%s %s"),
                                               of_move_title (ranked->move), value);

      append_item (list, item);
    }
  return g_strdup_printf (
      position.side == OF_BLACK ? _ ("Best for Black: %s.") : _ ("Best for White: %s."), list->str);
}
