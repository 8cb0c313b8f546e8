/* Plain text, line by line: diagrams, grids of move numbers, positions, links and transcripts. */

#include "of-diagram.h"
#include "of-transcript.h"

#include <glib/gi18n-lib.h>

#define BLANKS " \t"
#define CELL_LETTERS "Xx*BbOoWw-."

enum
{
  /* A string of cells this close to 64 is a board with a slip in it. */
  LENGTH_SLACK = 16,
  MAX_LINK_BYTES = 100 * 1000,
};

typedef struct
{
  OfTranscript transcript;
  const char *next;        /* the line after the one being read */
  const char *previous[3]; /* the lines before it, nearest first, back to the last diagram */
  gboolean has_link;
} Parser;

static const char *
next_line (const char *text)
{
  text += strcspn (text, "\n");
  return text + (*text == '\n');
}

/* For a position that does not say. If just one side can play the first of the `moves` that
 * follow, or can move at all, there is no doubt. */
static OfColor
infer_side (OfReader *reader, OfCells cells, const char *moves)
{
  OfBoard black = of_cells_to_position (cells, OF_BLACK).board;
  OfSquare first = of_square_parse (moves + strspn (moves, BLANKS ";,"));
  OfSquareSet wanted = first != OF_NO_SQUARE ? of_set_of (first) : UINT64_MAX;
  gboolean black_can = (of_board_moves (black) & wanted) != 0;
  gboolean white_can = (of_board_moves (of_board_pass (black)) & wanted) != 0;

  if (black_can != white_can)
    return black_can ? OF_BLACK : OF_WHITE;
  reader->reading->guessed_count += black_can;
  return of_board_empty_count (black) % 2 == 0 ? OF_BLACK : OF_WHITE;
}

static void
begin_position (Parser *parser, OfPosition position)
{
  OfReader *reader = parser->transcript.reader;

  of_draft_set_start (of_transcript_begin_game (&parser->transcript), position);
  if (reader->seen == 0)
    reader->reading->format = OF_FORMAT_BOARD;
}

static gboolean
read_diagram (Parser *parser, const char *start)
{
  const char *end = start;
  OfCells cells;
  OfColor side;

  if (!of_diagram_scan (&end, &cells))
    return FALSE;

  const char *above = start;
  for (gsize i = 0; i < G_N_ELEMENTS (parser->previous) && parser->previous[i] != NULL; i++)
    above = parser->previous[i];

  /* What stands below is left to this diagram only if nothing above or beside it says. */
  const char *below = end;
  gboolean has_side = of_diagram_find_side (above, end, &side);
  for (int i = 0; i < 3 && !has_side; i++)
    {
      const char *line = below;

      below = next_line (line);
      has_side = of_diagram_find_side (line, below, &side);
      end = has_side ? below : end;
    }
  if (!has_side)
    side = infer_side (parser->transcript.reader, cells, "");
  begin_position (parser, of_cells_to_position (cells, side));
  parser->next = end;
  return TRUE;
}

static gboolean
read_grid (Parser *parser, const char *start)
{
  int numbers[OF_SQUARE_COUNT];
  OfSquareSet squares[OF_SQUARE_COUNT + 1] = { 0 };
  int last = 0;

  if (!of_grid_scan (&start, numbers))
    return FALSE;
  for (OfSquare square = 0; square < OF_SQUARE_COUNT; square++)
    {
      squares[numbers[square]] |= of_set_of (square);
      last = MAX (last, numbers[square]);
    }

  OfDraft *draft = of_transcript_begin_game (&parser->transcript);
  for (int number = 1; number <= last; number++)
    if (of_set_count (squares[number]) == 1)
      of_draft_play (draft, of_set_first (squares[number]));
    else
      of_draft_fail (draft, OF_PROBLEM_DAMAGED,
                     squares[number] == 0 ? _ ("Move %d is missing from the grid.")
                                          : _ ("Move %d is in the grid more than once."),
                     number);
  of_transcript_finish_game (&parser->transcript);
  parser->next = start;
  return TRUE;
}

/* OBF lists values after the position, "A2:+38;", which are not moves. */
static gboolean
lists_values (const char *text)
{
  text += strspn (text, BLANKS ";");
  return of_move_scan (&text) != OF_NO_SQUARE && text[strspn (text, BLANKS)] == ':';
}

/* The side stands after the cells, or on the next line; then come moves, values or nothing. */
static void
read_after_cells (Parser *parser, OfCells cells, const char *rest)
{
  OfColor side;

  rest += strspn (rest, BLANKS ",;\"'");
  if (*rest == '\0' && of_diagram_find_side (parser->next, next_line (parser->next), &side))
    parser->next = next_line (parser->next);
  else if (!of_color_scan (&rest, &side))
    side = infer_side (parser->transcript.reader, cells, rest);

  g_autofree char *moves = g_strndup (rest, strcspn (rest, "%#"));
  begin_position (parser, of_cells_to_position (cells, side));
  if (!lists_values (moves))
    of_transcript_continue (&parser->transcript, moves);
}

/* Egaroucid writes 0 for Black and 1 for White. Digits alone are some other program's bitmap. */
static void
translate_digit_board (char *start, gsize length)
{
  if (length < OF_SQUARE_COUNT || strspn (start, "01-.") < length || strspn (start, "01") >= length)
    return;

  char *side = start + length + strspn (start + length, BLANKS);
  gboolean has_side = (*side == '0' || *side == '1') && !g_ascii_isalnum (side[1]);
  for (char *c = start; c < (has_side ? side + 1 : start + length); c++)
    if (*c == '0' || *c == '1')
      *c = *c == '0' ? 'X' : 'O';
}

static gboolean
is_eight_rows (const char *text)
{
  for (int row = 0; row < OF_BOARD_SIZE; row++)
    {
      if (strspn (text, CELL_LETTERS) != OF_BOARD_SIZE)
        return FALSE;
      text += OF_BOARD_SIZE;
      text += strspn (text, BLANKS);
    }
  return TRUE;
}

/* A rule of dashes or stars is no board, unless a side follows it. */
static gboolean
is_board_like (const char *start, gsize length)
{
  const char *rest = start + length + strspn (start + length, BLANKS);
  OfColor side;

  if (length == OF_SQUARE_COUNT && of_color_scan (&rest, &side) && (*rest == '\0' || *rest == ';'))
    return TRUE;
  return strspn (start, "-.01") < length && strspn (start, "*") < length;
}

/* 64 cells, perhaps with the side glued on. */
static gboolean
is_whole_board (const char *start, gsize length)
{
  const char *glued = start + OF_SQUARE_COUNT;
  const char *spaced = start + length + strspn (start + length, BLANKS);
  OfColor side;

  if (strspn (start, CELL_LETTERS) != length)
    return FALSE;
  return length == OF_SQUARE_COUNT ||
         (length == OF_SQUARE_COUNT + 1 && of_color_scan (&glued, &side) &&
          !of_color_scan (&spaced, &side));
}

static gboolean
read_cells (Parser *parser, char *line)
{
  for (char *start = line; *start != '\0';)
    {
      gsize length = strspn (start, CELL_LETTERS "01");
      const char *rest = start;
      OfCells cells;

      translate_digit_board (start, length);
      gboolean is_board =
          ABS ((gssize) length - OF_SQUARE_COUNT) <= LENGTH_SLACK && is_board_like (start, length);

      if (((is_board && is_whole_board (start, length)) || is_eight_rows (start)) &&
          of_cells_scan (&rest, &cells))
        {
          read_after_cells (parser, cells, rest);
          return TRUE;
        }
      if (is_board)
        {
          OfDraft *draft = of_transcript_begin_game (&parser->transcript);

          if (strspn (start, CELL_LETTERS) < length)
            of_draft_fail (draft, OF_PROBLEM_DAMAGED, "%s",
                           _ ("The board has a digit among its letters. White is the letter O."));
          else
            of_draft_fail (draft, OF_PROBLEM_DAMAGED,
                           _ ("A board has 64 squares. This one has %d."), (int) length);
          return TRUE;
        }
      start += MAX (length, 1);
    }
  return FALSE;
}

static gboolean
read_fen (Parser *parser, const char *line)
{
  OfPosition position;

  if (!of_fen_parse (line, &position))
    return FALSE;
  begin_position (parser, position);
  return TRUE;
}

/* g_uri_parse_params() would give up at a parameter without a value. */
static GHashTable *
parse_query (const char *query)
{
  GHashTable *parameters = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autofree char *text = g_strndup (query, MIN (strcspn (query, BLANKS "#\"'<>"), MAX_LINK_BYTES));
  g_auto (GStrv) pairs = g_strsplit_set (text, "&;", -1);

  for (char **pair = pairs; *pair != NULL; pair++)
    {
      const char *equals = strchr (*pair, '=');
      g_autofree char *value = equals != NULL ? g_uri_unescape_string (equals + 1, NULL) : NULL;

      if (value != NULL)
        g_hash_table_insert (parameters, g_strndup (*pair, equals - *pair),
                             g_utf8_make_valid (value, -1));
    }
  return parameters;
}

static void
read_link_parameters (Parser *parser, GHashTable *parameters)
{
  const char *moves = g_hash_table_lookup (parameters, "kifu");
  const char *board = g_hash_table_lookup (parameters, "start_board");
  const char *color = g_hash_table_lookup (parameters, "start_color");
  const char *unflipped = g_hash_table_lookup (parameters, "forgat");
  OfCells cells;
  OfColor side = OF_BLACK;

  if (moves == NULL)
    moves = g_hash_table_lookup (parameters, "moves");
  if (moves == NULL && board == NULL)
    return;

  OfDraft *draft = of_transcript_begin_game (&parser->transcript);
  if (unflipped != NULL && unflipped[0] != '\0')
    of_draft_fail (draft, OF_PROBLEM_DAMAGED, "%s",
                   _ ("The players forgot to flip some discs, so the game cannot be replayed."));
  else if (board != NULL && board[0] != '\0')
    {
      if (of_cells_scan (&board, &cells) && *board == '\0' &&
          (color == NULL || of_color_scan (&color, &side)))
        of_draft_set_start (draft, of_cells_to_position (cells, side));
      else
        of_draft_fail_start (draft);
    }
  if (moves != NULL)
    of_transcript_continue (&parser->transcript, moves);
  of_transcript_finish_game (&parser->transcript);
}

/* Only a link's parameters hold a game. The rest may look like squares, so it is blanked out. */
static void
read_links (Parser *parser, char *line)
{
  for (char *word = line; *word != '\0'; word += strspn (word, BLANKS))
    {
      gsize length = strcspn (word, BLANKS);
      char *query = memchr (word, '?', length);

      if (memmem (word, length, "://", 3) != NULL || of_starts_with (word, "www.") ||
          (query != NULL && memchr (query, '=', word + length - query) != NULL))
        {
          g_autoptr (GHashTable) parameters = parse_query (query != NULL ? query + 1 : "");

          parser->has_link = TRUE;
          read_link_parameters (parser, parameters);
          memset (word, ' ', length);
        }
      word += length;
    }
}

/* Text wrapped at a fixed width can break a line inside a square: "f5d6c", then "3d3". */
static void
mend_broken_square (Parser *parser, GString *line)
{
  const char *next = parser->next;

  if (line->len < 3 || *next < '1' || *next > '8' || (g_ascii_isdigit (next[1]) || next[1] == '.'))
    return;

  const char *end = line->str + line->len;
  if (of_square_parse (end - 3) != OF_NO_SQUARE && g_ascii_isalpha (end[-1]))
    {
      g_string_append_c (line, *next);
      parser->next++;
    }
}

static void
read_line (Parser *parser, GString *line)
{
  const char *first = line->str + strspn (line->str, BLANKS);

  if (*first == '%' || *first == '#' || of_starts_with (first, "//"))
    return;
  mend_broken_square (parser, line);
  read_links (parser, line->str);
  if (!read_fen (parser, line->str) && !read_cells (parser, line->str))
    of_transcript_read_line (&parser->transcript, line->str);
}

void
of_read_text_lines (OfReader *reader)
{
  Parser parser = { { reader } };
  g_autoptr (GString) line = g_string_new (NULL);

  for (const char *at = reader->data; *at != '\0' && !reader->stopped; at = parser.next)
    {
      of_reader_advance (reader, at);
      parser.next = next_line (at);
      if (read_diagram (&parser, at) || read_grid (&parser, at))
        {
          parser.previous[0] = NULL;
          continue;
        }
      g_string_append_len (g_string_truncate (line, 0), at, strcspn (at, "\n"));
      read_line (&parser, line);
      memmove (parser.previous + 1, parser.previous, sizeof parser.previous - sizeof at);
      parser.previous[0] = at;
    }
  of_transcript_finish_game (&parser.transcript);

  if (reader->seen == 0 && parser.has_link)
    of_reader_refuse (reader, OF_READ_ERROR_NO_GAME, "%s",
                      _ ("The link does not hold the moves. Open it and copy them from the page."));
}
