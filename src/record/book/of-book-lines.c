/* A book as lines of play. It is written as it is walked: as an OfGame it might not fit in memory.
 */

#include "of-book-file.h"
#include "of-replace.h"
#include "of-sgf.h"
#include "of-symmetry.h"

/* Open addressing, at a third of the memory that a GHashTable would take. */
typedef struct
{
  OfBoard *slots;
  gsize size; /* a power of two */
  gsize count;
} BoardSet;

static OfBoard *
find_slot (const BoardSet *set, OfBoard board)
{
  guint64 mixed = board.own * UINT64_C (0x9e3779b97f4a7c15) + board.opponent;

  for (gsize at = (mixed ^ (mixed >> 32)) * UINT64_C (0xd6e8feb86659fd93) >> 32;; at++)
    {
      OfBoard *slot = &set->slots[at & (set->size - 1)];

      if (of_board_equal (*slot, board) || of_board_equal (*slot, (OfBoard){ 0 }))
        return slot;
    }
}

/* Whether no image of `board` was in the set. */
static gboolean
add_board (BoardSet *set, OfBoard board)
{
  if (4 * set->count >= 3 * set->size)
    {
      BoardSet larger = { .size = MAX (2 * set->size, 64), .count = set->count };

      larger.slots = g_new0 (OfBoard, larger.size);
      for (gsize i = 0; i < set->size; i++)
        *find_slot (&larger, set->slots[i]) = set->slots[i];
      g_free (set->slots);
      *set = larger;
    }

  OfBoard canonical = of_board_canonical (board, NULL);
  OfBoard *slot = find_slot (set, canonical);
  gboolean is_new = !of_board_equal (*slot, canonical);

  *slot = canonical;
  set->count += is_new;
  return is_new;
}

typedef struct
{
  gboolean is_sgf;
  OfFileLinksFunc get_links;
  gpointer user_data;
  OfReplacement *file;
  GString *text; /* a transcript of the moves so far, or the piece of SGF at hand */
  BoardSet seen;
} Walk;

static gboolean
write_text (Walk *walk, const char *text, GError **error)
{
  return of_replacement_write (walk->file, text, strlen (text), error);
}

/* On a symmetric board, keeps one of the moves that are images of each other. Games begin with f5.
 */
static int
drop_images (OfBoard board, OfFileLink *links, int count)
{
  OfBoard children[OF_SQUARE_COUNT];
  int kept = 0;

  for (int i = 0; i < count; i++)
    {
      int twin = 0;

      children[kept] = of_board_canonical (of_board_play (board, links[i].move), NULL);
      while (!of_board_equal (children[twin], children[kept]))
        twin++;
      if (twin == kept)
        links[kept++] = links[i];
    }
  if (kept > 0 && of_board_equal (board, of_position_start ().board))
    links[0].move = of_square_parse ("f5");
  return kept;
}

static gboolean
write_sgf_move (Walk *walk, OfColor mover, OfFileLink link, gboolean joins, GError **error)
{
  GString *out = g_string_assign (walk->text, mover == OF_BLACK ? ";B[" : ";W[");
  int size = ABS (link.value.centidiscs);

  if (link.move != OF_PASS)
    g_string_append_printf (out, "%c%c", 'a' + of_square_column (link.move),
                            'a' + of_square_row (link.move));
  g_string_append_c (out, ']');
  if (link.value.is_known || joins)
    g_string_append (out, "C[");
  if (link.value.is_known)
    g_string_append_printf (out, "%c%d", link.value.centidiscs < 0 ? '-' : '+', size / 100);
  if (link.value.is_known && !link.value.is_exact)
    g_string_append_printf (out, ".%02d", size % 100);
  if (joins)
    g_string_append (out, link.value.is_known ? " =" : "=");
  if (link.value.is_known || joins)
    g_string_append_c (out, ']');
  return write_text (walk, out->str, error);
}

static gboolean write_below (Walk *walk, OfPosition position, GError **error);

static gboolean
end_line (Walk *walk, GError **error)
{
  return walk->is_sgf || walk->text->len == 0 ||
         (write_text (walk, walk->text->str, error) && write_text (walk, "\n", error));
}

static gboolean
write_link (Walk *walk, OfPosition position, OfFileLink link, GError **error)
{
  OfPosition next = of_position_play (position, link.move);
  gboolean joins = !add_board (&walk->seen, next.board);
  gsize length = walk->text->len;

  if (walk->is_sgf && !write_sgf_move (walk, position.side, link, joins, error))
    return FALSE;
  if (!walk->is_sgf && link.move != OF_PASS)
    g_string_append (walk->text, of_square_name (link.move));

  gboolean is_written = joins ? end_line (walk, error) : write_below (walk, next, error);
  g_string_truncate (walk->text, length);
  return is_written;
}

static gboolean
write_below (Walk *walk, OfPosition position, GError **error)
{
  OfFileLink links[OF_SQUARE_COUNT];
  int count = walk->get_links (position.board, links, walk->user_data, error);

  if (count <= 0)
    return count == 0 && end_line (walk, error);
  count = drop_images (position.board, links, count);

  gboolean branches = walk->is_sgf && count > 1;
  for (int i = 0; i < count; i++)
    if (!write_text (walk, branches ? "\n(" : "", error) ||
        !write_link (walk, position, links[i], error) ||
        !write_text (walk, branches ? ")" : "", error))
      return FALSE;
  return TRUE;
}

gboolean
of_write_book_lines (const char *path, gboolean is_sgf, OfFileLinksFunc get_links,
                     gpointer user_data, GError **error)
{
  g_autoptr (OfReplacement) file = of_replacement_new (path, error);
  g_autoptr (GString) text = g_string_new (NULL);
  Walk walk = { is_sgf, get_links, user_data, file, text };
  gboolean is_written =
      file != NULL && write_text (&walk, is_sgf ? OF_SGF_START "\n" : "", error) &&
      write_below (&walk, of_position_start (), error) &&
      write_text (&walk, is_sgf ? ")\n" : "", error) && of_replacement_commit (file, error);

  g_free (walk.seen.slots);
  return is_written;
}
