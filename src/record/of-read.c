/* From bytes to the reader of their format. */

#include "of-read.h"

#include "of-book-file.h"
#include "of-notation.h"
#include "of-property.h"
#include "of-reader.h"
#include "of-replace.h"
#include "of-wthor.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>
#include <sys/stat.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

G_DEFINE_QUARK (OfReadError, of_read_error)

static void
free_problem (gpointer data)
{
  OfProblem *problem = data;

  g_clear_pointer (&problem->partial, of_game_unref);
  g_clear_pointer (&problem->written, of_node_free);
  g_free (problem->sheet);
  g_free (problem->message);
  g_free (problem);
}

static void
free_notice (gpointer data)
{
  OfNotice *notice = data;

  g_clear_pointer (&notice->other, of_game_unref);
  g_free (notice->other_label);
  g_free (notice->message);
  g_free (notice);
}

static int
compare_notices (gconstpointer a, gconstpointer b)
{
  guint first = (*(OfNotice *const *) a)->line;
  guint second = (*(OfNotice *const *) b)->line;

  return (first > second) - (first < second);
}

/* A notice may say why something that looks like a game is none. */
static void
refuse_as_no_game (OfReader *reader)
{
  const GPtrArray *notices = reader->reading->notices;
  g_autofree char *notice = notices->len > 0 ? of_notice_describe (notices->pdata[0]) : NULL;

  if (notice != NULL)
    of_reader_refuse (reader, OF_READ_ERROR_NO_GAME, _ ("No game or position was found. %s"),
                      notice);
  else
    of_reader_refuse (reader, OF_READ_ERROR_NO_GAME, "%s",
                      _ ("No game or position was found. Outflank reads moves such as f5d6c3, "
                         "boards, spreadsheets, JSON, GGF, SGF, PGN and WTHOR."));
}

/* `reader` has its input and its options. */
static OfReading *
run (OfFormat format, OfReader reader, GError **error)
{
  g_autoptr (OfReading) reading = g_new0 (OfReading, 1);

  reading->format = format;
  reading->games = g_ptr_array_new_with_free_func ((GDestroyNotify) of_game_unref);
  reading->problems = g_ptr_array_new_with_free_func (free_problem);
  reading->notices = g_ptr_array_new_with_free_func (free_notice);
  reader.reading = reading;
  reader.at = reader.data;
  reader.line = format != OF_FORMAT_WTHOR;

  if (format == OF_FORMAT_WTHOR)
    of_read_wthor (&reader);
  else
    of_read_any_text (&reader);
  g_ptr_array_sort (reading->notices, compare_notices);
  if (reader.size == 0)
    of_reader_refuse (&reader, OF_READ_ERROR_NO_GAME, "%s",
                      _ ("There is nothing to read: it is empty."));
  else if (reader.seen == 0)
    refuse_as_no_game (&reader);
  if (reader.error == NULL)
    return g_steal_pointer (&reading);
  g_propagate_error (error, reader.error);
  return NULL;
}

OfFormat
of_tree_format (const char *game)
{
  g_autofree char *kind = of_find_root_value (game, "GM", OF_FORMAT_SGF);

  if (kind != NULL && g_ascii_isdigit (kind[0]))
    return OF_FORMAT_SGF;

  g_autofree char *board = of_find_root_value (game, "BO", OF_FORMAT_GGF);
  if (board != NULL || kind == NULL)
    return board != NULL ? OF_FORMAT_GGF : OF_FORMAT_SGF;

  g_autofree char *size = of_find_root_value (game, "SZ", OF_FORMAT_SGF);
  return size == NULL ? OF_FORMAT_GGF : OF_FORMAT_SGF;
}

/* In place. Returns the new length. */
static gsize
unify_line_ends (char *text)
{
  char *to = text;

  for (const char *from = text; *from != '\0'; from++)
    if (*from != '\r')
      *to++ = *from;
    else if (from[1] != '\n')
      *to++ = '\n';
  *to = '\0';
  return to - text;
}

static char *
decode (const char *text, const char *charset, GError **error)
{
  char *decoded = g_convert (text, -1, "UTF-8", charset, NULL, NULL, NULL);

  if (decoded == NULL)
    {
      g_autofree char *name = g_utf8_make_valid (charset, MIN (strlen (charset), 40));

      g_set_error (error, OF_READ_ERROR, OF_READ_ERROR_ENCODING,
                   _ ("The text cannot be read as “%s”, the character set that it declares."),
                   name);
    }
  return decoded;
}

static gboolean
check_utf8 (const char *text, GError **error)
{
  const char *end;
  guint line = 1;

  if (g_utf8_validate (text, -1, &end))
    return TRUE;
  for (; text < end; text++)
    line += *text == '\n';
  g_set_error (error, OF_READ_ERROR, OF_READ_ERROR_ENCODING,
               _ ("Line %u is not UTF-8 text. Save the file as UTF-8."), line);
  return FALSE;
}

static gboolean
check_size (gsize size, GError **error)
{
  if (size <= OF_MAX_INPUT_BYTES)
    return TRUE;
  g_set_error (error, OF_READ_ERROR, OF_READ_ERROR_TOO_LARGE,
               _ ("This is larger than %d MB, the most that Outflank reads."),
               OF_MAX_INPUT_BYTES / 1000 / 1000);
  return FALSE;
}

static gboolean
check_no_book (OfBookFormat format, GError **error)
{
  if (format == OF_BOOK_FORMAT_NONE)
    return TRUE;
  g_set_error (error, OF_READ_ERROR, OF_READ_ERROR_BOOK,
               /* Translators: %s is a program, Edax or Egaroucid. The command stays as it is. */
               _ ("This is an opening book of %s, and holds no games. To add it to your own book, "
                  "choose Study → Openings → Repertoire and Book → Import, or run "
                  "“outflank-cli book add”."),
               of_book_format_program (format));
  return FALSE;
}

/* Takes `owned`, and changes it. */
static OfReading *
read_string (char *owned, gboolean is_utf8, OfReadOptions options, GError **error)
{
  g_autofree char *buffer = owned;
  g_autofree char *charset = NULL;
  gboolean has_mark = of_starts_with (buffer, BYTE_ORDER_MARK);
  char *text = has_mark ? buffer + strlen (BYTE_ORDER_MARK) : buffer;
  gsize length = unify_line_ends (text);
  const char *start = text;
  OfFormat format = of_text_find_format (&start);

  if (format == OF_FORMAT_SGF && !is_utf8 && !has_mark)
    charset = of_find_charset (start);
  if (charset != NULL)
    {
      char *decoded = decode (text, charset, error);

      g_free (buffer);
      text = buffer = decoded;
      if (buffer == NULL)
        return NULL;
      length = strlen (text);
    }
  if (!check_utf8 (text, error))
    return NULL;
  return run (format, (OfReader){ options, text, length, charset }, error);
}

static OfReadOptions
or_defaults (const OfReadOptions *options)
{
  return options != NULL ? *options : (OfReadOptions){ 0 };
}

OfReading *
of_read_text (const char *text, const OfReadOptions *options, GError **error)
{
  if (!check_size (strlen (text), error))
    return NULL;
  return read_string (g_strdup (text), TRUE, or_defaults (options), error);
}

OfGame *
of_read_stored (const char *text, GError **error)
{
  g_autoptr (OfReading) reading =
      of_read_text (text, &(OfReadOptions){ .allows_long_values = TRUE }, error);

  if (reading == NULL)
    return NULL;
  if (reading->games->len > 0)
    return of_game_ref (reading->games->pdata[0]);
  g_set_error_literal (error, OF_READ_ERROR, OF_READ_ERROR_NO_GAME,
                       ((OfProblem *) reading->problems->pdata[0])->message);
  return NULL;
}

static gboolean
is_wthor (GBytes *bytes)
{
  OfWthorHeader header;

  return of_wthor_header_parse (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), &header);
}

/* Takes `owned`, so that a large file need not be in memory twice. */
static OfReading *
read_bytes (GBytes *owned, OfReadOptions options, GError **error)
{
  g_autoptr (GBytes) bytes = owned;
  gsize size = g_bytes_get_size (bytes);
  const char *data = size > 0 ? g_bytes_get_data (bytes, NULL) : "";

  if (!check_no_book (of_book_format_of_data (data, size), error) || !check_size (size, error))
    return NULL;
  if (is_wthor (bytes))
    return run (OF_FORMAT_WTHOR, (OfReader){ options, data, size }, error);

  if (size >= 2 && (memcmp (data, "\xff\xfe", 2) == 0 || memcmp (data, "\xfe\xff", 2) == 0))
    {
      g_set_error_literal (error, OF_READ_ERROR, OF_READ_ERROR_ENCODING,
                           _ ("The file is UTF-16 text. Save it as UTF-8."));
      return NULL;
    }
  if (memchr (data, '\0', size) != NULL)
    {
      g_set_error_literal (error, OF_READ_ERROR, OF_READ_ERROR_UNSUPPORTED,
                           _ ("The file is neither UTF-8 text nor a WTHOR database."));
      return NULL;
    }

  char *text = g_realloc (g_bytes_unref_to_data (g_steal_pointer (&bytes), &size), size + 1);
  text[size] = '\0';
  // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): freed by g_autofree, which the analyzer misses
  return read_string (text, FALSE, options, error);
}

OfReading *
of_read_bytes (GBytes *bytes, const OfReadOptions *options, GError **error)
{
  return read_bytes (g_bytes_ref (bytes), or_defaults (options), error);
}

/* Unlike g_file_get_contents(), this stops at the limit, also on a stream without end. */
static GBytes *
load_stream (FILE *stream, GError **error)
{
  g_autoptr (GByteArray) data = g_byte_array_new ();
  guint8 block[BUFSIZ];
  struct stat status;

  if (fstat (fileno (stream), &status) == 0 && !check_size (status.st_size, error))
    return NULL;
  while (!feof (stream) && !ferror (stream))
    {
      gsize size = fread (block, 1, sizeof block, stream);

      if (!check_size (data->len + size, error))
        return NULL;
      g_byte_array_append (data, block, size);
    }
  if (ferror (stream))
    {
      of_fail_with_errno (error);
      return NULL;
    }
  return g_byte_array_free_to_bytes (g_steal_pointer (&data));
}

static GBytes *
load_file (const char *path, GError **error)
{
  /* First, because a book may well be past the limit. */
  if (!check_no_book (of_book_format_of_file (path), error))
    return NULL;

  FILE *stream = fopen (path, "rbe");
  if (stream == NULL)
    {
      of_fail_with_errno (error);
      return NULL;
    }

  GBytes *bytes = load_stream (stream, error);
  fclose (stream);
  return bytes;
}

OfReading *
of_read_file (const char *path, const OfReadOptions *options, GError **error)
{
  gboolean is_stdin = g_str_equal (path, "-");
  g_autoptr (GBytes) bytes = is_stdin ? load_stream (stdin, error) : load_file (path, error);
  g_autoptr (OfWthorNames) names = NULL;
  OfReadOptions with_names = or_defaults (options);

  if (bytes == NULL)
    return NULL;
  if (with_names.names == NULL && !is_stdin && is_wthor (bytes))
    {
      g_autofree char *folder = g_path_get_dirname (path);

      with_names.names = names = of_wthor_names_load (folder, error);
      if (names == NULL)
        return NULL;
    }
  return read_bytes (g_steal_pointer (&bytes), with_names, error);
}
