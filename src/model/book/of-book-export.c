#include "of-book-tasks.h"

#include "of-book-file.h"
#include "of-book-moves.h"
#include "of-replace.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct
{
  OfBookWork *work;
  const char *path;
  OfBookFormat format; /* none for lines */
  gboolean is_sgf;
  OfSql *sql;
  gint64 size;
  gint64 done;
} Export;

static OfFileValue
value_for_file (OfWorth worth)
{
  return (OfFileValue){ TRUE, of_worth_is_exact (worth, OF_SCORING_WINNER),
                        (int) lround (100.0 * worth.value / OF_DISC), worth.depth };
}

/* FALSE if the book could not be read. The transaction's own error is the one that is told. */
static gboolean
note_progress (Export *export, GError **error)
{
  export->work->percent = (int) MIN (100, 100 * export->done / export->size);
  export->done++;
  if (of_sql_failed (export->sql))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, "");
  return !of_sql_failed (export->sql) &&
         !g_cancellable_set_error_if_cancelled (export->work->cancellable, error);
}

static int
get_links (OfBoard board, OfFileLink links[OF_SQUARE_COUNT], gpointer data, GError **error)
{
  Export *export = data;
  OfBookMoves moves;
  int count = 0;

  of_book_read_moves (export->sql, board, OF_SCORING_WINNER, &moves);
  for (int i = 0; i < moves.count; i++)
    if (moves.moves[i].in_book)
      links[count++] = (OfFileLink){ moves.moves[i].move, value_for_file (moves.moves[i].worth) };
  return note_progress (export, error) ? count : -1;
}

static void
write_lines (Export *export, GError **error)
{
  OfBookOutcome *outcome = &export->work->outcome;

  outcome->written = of_book_count_below (export->sql, of_position_start ().board, G_MAXUINT);

  guint left_out = export->size - outcome->written;

  if (of_write_book_lines (export->path, export->is_sgf, get_links, export, error) && left_out > 0)
    outcome->notice = g_strdup_printf (
        ngettext ("%'u position was left out, as no line from the start reaches it.",
                  "%'u positions were left out, as no line from the start reaches them.", left_out),
        left_out);
}

static void
describe_node (OfSql *sql, const OfBookNode *node, OfFilePosition *position)
{
  OfWorth own = of_book_node_get_outside (node);
  OfBookReplies replies;
  OfBookChoices choices;

  of_book_node_load_replies (sql, node, &replies);
  of_book_node_weigh (node, &replies, &choices);
  position->board = of_book_key_board (node->key);
  position->value = value_for_file (node->minimaxed);

  /* Other programs take the depth for that of the position's own search. */
  if (choices.are_outweighed || choices.lowered != 0 ||
      (node->minimaxed.proofs & node->wider.worth.proofs) != 0)
    own = node->wider.worth;
  if (own.origin != 0 && !position->value.is_exact)
    position->value.depth = MIN (position->value.depth, own.depth);
  position->leaf = node->move;
  position->leaf_value =
      node->move != OF_NO_SQUARE ? value_for_file (node->searched) : (OfFileValue){ 0 };
  position->link_count = 0;
  OF_FOR_EACH_SQUARE (move, replies.inside)
    position->links[position->link_count++] =
        (OfFileLink){ move, value_for_file (replies.worths[move]) };
}

static void
write_positions (Export *export, GError **error)
{
  g_autoptr (OfBookWriter) writer = of_book_writer_new (export->path, export->format, error);
  g_autoptr (OfBookScan) scan = of_book_scan_new (export->sql);
  OfFilePosition position;

  if (writer == NULL)
    return;
  for (const OfBookNode *node; (node = of_book_scan_next (scan)) != NULL;)
    {
      describe_node (export->sql, node, &position);
      if (!note_progress (export, error) || !of_book_writer_add (writer, &position, error))
        return;
    }
  if (!note_progress (export, error) || !of_book_writer_finish (writer, error))
    return;
  export->work->outcome.written = export->size;
  export->work->outcome.notice = of_book_writer_describe_notice (writer);
}

static void
write_book (OfSql *sql, gpointer data)
{
  Export *export = data;
  GError *error = NULL;

  export->sql = sql;
  export->size = of_book_get_size (sql).positions;
  if (export->size == 0)
    error = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("The book is empty."));
  else if (export->format == OF_BOOK_FORMAT_NONE)
    write_lines (export, &error);
  else
    write_positions (export, &error);
  if (error == NULL)
    return;
  of_sql_fail (sql,
               g_error_new_literal (error->domain, error->code, of_describe_write_error (error)));
  g_error_free (error);
}

void
of_book_export (OfBookWork *work, const char *path)
{
  g_autofree char *name = g_ascii_strdown (path, -1);
  Export export = { work, path, of_book_format_for_path (path), g_str_has_suffix (name, ".sgf") };

  work->outcome.task = OF_BOOK_TASK_EXPORT;
  if (export.format == OF_BOOK_FORMAT_NONE && !export.is_sgf && !g_str_has_suffix (name, ".txt"))
    g_set_error_literal (&work->outcome.error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
                         _ ("The name must end in .dat for Edax, .egbk3 for Egaroucid, or .sgf or "
                            ".txt for lines."));
  else if (!of_database_run_sync (work->database, OF_ACCESS_READ, write_book, &export,
                                  work->cancellable, &work->outcome.error))
    work->outcome.written = 0;
}
