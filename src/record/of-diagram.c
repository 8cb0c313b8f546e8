#include "of-diagram.h"

#define BLANKS " \t"
#define CELL_GAP " \t|,;"
#define APPLET_VALUE "value=\"" /* starts a row in a page with the Hamlet applet */

enum
{
  MAX_ROW_BYTES = 400,
};

/* May change `line`. */
typedef gboolean (*RowFunc) (char *line, int row, gpointer data);

/* Eight rows, perhaps with a rule or an empty line between each two. */
static gboolean
scan_rows (const char **text, RowFunc scan_row, gpointer data)
{
  const char *at = *text;
  gboolean may_skip = FALSE;

  for (int row = 0; row < OF_BOARD_SIZE;)
    {
      char line[MAX_ROW_BYTES];
      gsize length = strcspn (at, "\n");

      if (length >= sizeof line || *at == '\0')
        return FALSE;
      memcpy (line, at, length);
      line[length] = '\0';
      at += length + (at[length] == '\n');

      gboolean is_blank = line[strspn (line, BLANKS)] == '\0';
      gboolean is_rule = is_blank || line[strspn (line, BLANKS "+-=|")] == '\0';
      if (!is_blank && scan_row (line, row, data))
        {
          row++;
          may_skip = TRUE;
        }
      else if (is_rule && may_skip)
        may_skip = FALSE;
      else
        return FALSE;
    }
  *text = at;
  return TRUE;
}

/* The letter that of_cells_put() knows for what is drawn at `text`. */
static char
cell_at (const char *text)
{
  switch (g_utf8_get_char (text))
    {
    case 0x25cf: /* ● */
    case 0x26ab: /* ⚫ */
      return 'X';
    case 0x25cb: /* ○ */
    case 0x25ef: /* ◯ */
    case 0x26aa: /* ⚪ */
      return 'O';
    case 0x00b7: /* · */
    case 0x30fb: /* ・ */
    case '_':
      return '-';
    default:
      return *text;
    }
}

static gboolean
is_cell (const char *text)
{
  OfCells unused = { 0 };

  return of_cells_put (&unused, 0, cell_at (text));
}

static gboolean
scan_disc_row (char *line, int row, gpointer data)
{
  const char *at = line;
  OfCells cells = *(OfCells *) data;

  at += strspn (at, BLANKS "|");
  at += *at == '1' + row;
  for (int column = 0; column < OF_BOARD_SIZE; column++)
    {
      const char *next = at + strspn (at, CELL_GAP);
      const char *bar = at + strspn (at, BLANKS);
      const char *next_bar = *bar == '|' ? bar + 1 + strspn (bar + 1, BLANKS) : bar;

      /* Between two bars, nothing is an empty square. */
      if (*bar == '|' && *next_bar == '|')
        at = next_bar;
      else if (of_cells_put (&cells, of_square_at (column, row), cell_at (next)))
        at = g_utf8_next_char (next);
      else
        return FALSE;
    }

  /* A ninth cell makes it another board, but a remark may start like one: "O to move". */
  const char *rest = at + strspn (at, CELL_GAP);
  if (is_cell (rest))
    {
      const char *after = g_utf8_next_char (rest);

      after += strspn (after, CELL_GAP);
      if (rest == at || *after == '\0' || is_cell (after) || *after == '1' + row)
        return FALSE;
    }
  *(OfCells *) data = cells;
  return TRUE;
}

gboolean
of_diagram_scan (const char **text, OfCells *cells)
{
  const char *at = *text;

  *cells = (OfCells){ 0 };
  if (!scan_rows (&at, scan_disc_row, cells) ||
      (cells->discs[OF_BLACK] | cells->discs[OF_WHITE]) == 0)
    return FALSE;
  *text = at;
  return TRUE;
}

/* A move's number, 0 for a start disc or an empty square, or -1. */
static int
parse_grid_cell (char *cell)
{
  guint64 number;

  g_strstrip (cell);
  if (g_ascii_string_to_unsigned (cell, 10, 0, OF_SQUARE_COUNT, &number, NULL))
    return number;
  if (g_utf8_strlen (cell, -1) <= 2 && strpbrk (cell, "0123456789") == NULL)
    return 0;
  return -1;
}

static gboolean
scan_number_row (char *line, int row, gpointer data)
{
  int *numbers = (int *) data + of_square_at (0, row);
  char *value = strstr (line, APPLET_VALUE);
  char *text = value != NULL ? value + strlen (APPLET_VALUE) : g_strstrip (line);

  if (value != NULL)
    *strchrnul (text, '"') = '\0';

  const char *gap = strchr (text, '|') != strrchr (text, '|') ? "|" : CELL_GAP;
  int cells[OF_BOARD_SIZE + 2];
  int count = 0;

  for (char *cell; (cell = strsep (&text, gap)) != NULL;)
    if (*cell != '\0' &&
        (count == G_N_ELEMENTS (cells) || (cells[count++] = parse_grid_cell (cell)) < 0))
      return FALSE;

  gboolean has_label = count > OF_BOARD_SIZE;
  if (count < OF_BOARD_SIZE || (has_label && cells[0] != row + 1))
    return FALSE;
  memcpy (numbers, cells + has_label, OF_BOARD_SIZE * sizeof *cells);
  return TRUE;
}

gboolean
of_grid_scan (const char **text, int numbers[OF_SQUARE_COUNT])
{
  OfSquareSet played = 0;
  const char *at = *text;

  if (!scan_rows (&at, scan_number_row, numbers))
    return FALSE;
  for (OfSquare square = 0; square < OF_SQUARE_COUNT; square++)
    played |= numbers[square] > 0 ? of_set_of (square) : 0;
  if (played == 0 || (played & OF_CENTER) != 0)
    return FALSE;
  *text = at;
  return TRUE;
}

static gboolean
has_prefix (const char *text, const char *prefix)
{
  return g_ascii_strncasecmp (text, prefix, strlen (prefix)) == 0;
}

gboolean
of_diagram_find_side (const char *start, const char *end, OfColor *side)
{
  gboolean is_announced = FALSE;
  gboolean starts_line = TRUE;

  for (const char *at = start; at < end;)
    {
      const char *after = at;

      if (g_ascii_isspace (*at))
        {
          starts_line |= *at++ == '\n';
          continue;
        }
      if (of_color_scan (&after, side))
        {
          after += strspn (after, BLANKS);
          if (is_announced || has_prefix (after, "to move") || has_prefix (after, "to play") ||
              has_prefix (after, "'s turn") || (starts_line && (*after == '\n' || *after == '\0')))
            return TRUE;
        }
      is_announced =
          has_prefix (at, "move:") || has_prefix (at, "turn:") || has_prefix (at, "play:");
      starts_line = FALSE;
      while (at < end && !g_ascii_isspace (*at))
        at++;
    }
  return FALSE;
}
