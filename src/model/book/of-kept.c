#include "of-kept.h"

#include "of-position.h"

static OfWorth
read_worth (OfRows *rows, int column, OfScoring scoring)
{
  OfWorth worth = of_worth_unpack (of_rows_int (rows, column));
  bool is_sound = ABS (worth.value) <= OF_MAX_VALUE && worth.certainty <= 100 &&
                  (worth.proofs == 0 || worth.proofs == 1 << scoring);

  return is_sound && !of_worth_is_outdated (worth) ? worth : (OfWorth){ 0 };
}

static bool
read_line (OfRows *rows, int column, OfBoard board, OfLine *line)
{
  OfPosition position = { board };
  gsize length;
  const guint8 *moves = of_rows_blob (rows, column, &length);

  for (gsize i = 0; i < MIN (length, OF_MAX_LINE); i++)
    {
      if (!of_position_is_legal (position, moves[i]))
        return false;
      position = of_position_play (position, moves[i]);
      line->moves[line->length++] = moves[i];
    }
  return true;
}

OfKnown
of_kept_read (OfSql *sql, OfPlace place)
{
  OfKnown known = { place };
  g_autoptr (OfRows) rows =
      of_sql_query (sql,
                    "SELECT worth, floor, milliseconds, line FROM kept_values "
                    "WHERE own = ? AND opponent = ? AND scoring = ?",
                    "lli", (gint64) place.board.own, (gint64) place.board.opponent, place.scoring);

  if (!of_rows_next (rows))
    return known;
  known.worth = read_worth (rows, 0, place.scoring);
  known.floor = read_worth (rows, 1, place.scoring);
  known.seconds = (double) CLAMP (of_rows_int (rows, 2), 0, G_MAXINT) / 1000;
  if (!of_worth_is_known (known.worth) || !read_line (rows, 3, place.board, &known.line))
    return (OfKnown){ place, .floor = known.floor };
  return known;
}

void
of_kept_write (OfSql *sql, const OfKnown *known)
{
  OfKnown row = *known;
  OfKnown former = of_kept_read (sql, known->place);

  of_known_merge (&row, &former);

  g_autoptr (GBytes) line = g_bytes_new (row.line.moves, row.line.length);
  of_sql_run (sql, "REPLACE INTO kept_values VALUES (?, ?, ?, ?, ?, ?, ?)", "llilllb",
              (gint64) row.place.board.own, (gint64) row.place.board.opponent, row.place.scoring,
              of_worth_pack (row.worth), of_worth_pack (row.floor), (gint64) (row.seconds * 1000),
              line);
}

void
of_kept_trim (OfSql *sql, int limit)
{
  gint64 excess = of_sql_int (sql, "SELECT count(*) FROM kept_values", "") - limit;
  gint64 proofs = of_worth_pack ((OfWorth){ .proofs = 3 });
  gint64 origin = of_worth_pack ((OfWorth){ .origin = G_MAXUINT32 });
  gint64 current = of_worth_pack ((OfWorth){ .origin = of_origin_of_engine () });

  if (excess > 0)
    of_sql_run (sql,
                "DELETE FROM kept_values WHERE (own, opponent, scoring) IN ("
                "  SELECT own, opponent, scoring FROM kept_values"
                "  ORDER BY (worth | floor) & ?1 OR worth & ?2 = ?3 OR floor & ?2 = ?3,"
                "    milliseconds, worth <> 0"
                "  LIMIT ?4)",
                "llll", proofs, origin, current, excess);
}
