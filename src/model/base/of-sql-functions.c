#include "of-sql-functions.h"

#include "of-date.h"
#include "of-game-keys.h"
#include "of-read.h"
#include "of-write.h"

static const char *
text_of (sqlite3_value *value)
{
  const char *text = (const char *) sqlite3_value_text (value);

  return text != NULL ? text : "";
}

static void
date_year (sqlite3_context *context, int count, sqlite3_value **values)
{
  sqlite3_result_int (context, of_date_year (text_of (values[0])));
}

static void
line_key (sqlite3_context *context, int count, sqlite3_value **values)
{
  sqlite3_result_int64 (context, of_line_key (text_of (values[0])));
}

static void
game_field (sqlite3_context *context, int count, sqlite3_value **values)
{
  const char *name = text_of (values[1]);
  g_autoptr (OfGame) game = of_read_stored (text_of (values[0]), NULL);

  if (game == NULL)
    game = of_game_new (of_position_start ());
  if (g_str_equal (name, "date"))
    sqlite3_result_text (context, g_strdup (of_game_get_detail (game, OF_DETAIL_DATE)), -1, g_free);
  else if (g_str_equal (name, "title"))
    sqlite3_result_text (context, g_strdup (of_game_get_detail (game, OF_DETAIL_TITLE)), -1,
                         g_free);
  else if (g_str_equal (name, "line"))
    sqlite3_result_text (context, of_write_line (of_game_get_end (game)), -1, g_free);
  else if (g_str_equal (name, "particulars"))
    sqlite3_result_int64 (context, of_game_particulars (game));
  else if (g_str_equal (name, "given"))
    sqlite3_result_int (context, of_game_given_discs (game));
  else
    sqlite3_result_error (context, "no such field", -1);
}

/* of-review-store.c has the layout. */
static void
review_line (sqlite3_context *context, int count, sqlite3_value **values)
{
  const guint8 *data = sqlite3_value_blob (values[0]);
  int size = sqlite3_value_bytes (values[0]);

  if (size < 2)
    return;

  g_autoptr (GBytes) body = g_bytes_new (data + 1, size - 1);
  g_autoptr (GVariant) review = g_variant_ref_sink (
      g_variant_new_from_bytes (G_VARIANT_TYPE ("(sbbaya(tnybay))"), body, FALSE));
  g_autoptr (GVariant) start = g_variant_get_child_value (review, 0);
  g_autoptr (GVariant) moves = g_variant_get_child_value (review, 3);
  gsize length;
  const char *squares = g_variant_get_fixed_array (moves, &length, 1);
  g_autoptr (GString) line = g_string_new (g_variant_get_string (start, NULL));

  if (length == 0)
    return;
  g_string_append_len (line, squares, (gssize) length);
  sqlite3_result_blob64 (context, line->str, line->len, SQLITE_TRANSIENT);
}

static void
add_numbers (sqlite3_context *context, int count, sqlite3_value **values)
{
  GString **bytes = sqlite3_aggregate_context (context, sizeof (GString *));

  if (*bytes == NULL)
    *bytes = g_string_new (NULL);
  for (int i = 0; i + 1 < count; i += 2)
    {
      guint64 number = sqlite3_value_int64 (values[i]);

      for (int size = sqlite3_value_int (values[i + 1]); size > 0; size--, number >>= 8)
        g_string_append_c (*bytes, (char) number);
    }
}

static void
end_numbers (sqlite3_context *context)
{
  GString **held = sqlite3_aggregate_context (context, 0);
  g_autoptr (GString) bytes = held != NULL ? *held : g_string_new (NULL);

  sqlite3_result_blob64 (context, bytes->str, bytes->len, SQLITE_TRANSIENT);
}

void
of_sql_functions_add (sqlite3 *connection)
{
  int flags = SQLITE_UTF8 | SQLITE_DETERMINISTIC | SQLITE_DIRECTONLY;

  sqlite3_create_function (connection, "date_year", 1, flags, NULL, date_year, NULL, NULL);
  sqlite3_create_function (connection, "line_key", 1, flags, NULL, line_key, NULL, NULL);
  sqlite3_create_function (connection, "game_field", 2, flags, NULL, game_field, NULL, NULL);
  sqlite3_create_function (connection, "review_line", 1, flags, NULL, review_line, NULL, NULL);
  sqlite3_create_function (connection, "little_endian", -1, flags, NULL, NULL, add_numbers,
                           end_numbers);
}
