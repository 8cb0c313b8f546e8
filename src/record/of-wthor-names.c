#include "of-wthor-names.h"

#include "of-read.h"
#include "of-wthor.h"

#include <glib/gi18n-lib.h>

enum
{
  PLAYER_SIZE = 20,
  EVENT_SIZE = 26,
};

struct OfWthorNames
{
  GPtrArray *players;
  GPtrArray *events;
};

static gboolean
add_names (GPtrArray *names, GBytes *bytes, gsize name_size, GError **error)
{
  if (bytes == NULL)
    return TRUE;

  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  OfWthorHeader header;

  if (!of_wthor_header_parse (data, size, &header) || header.game_count != 0 ||
      (size - OF_WTHOR_HEADER_SIZE) / name_size != header.name_count)
    {
      g_set_error_literal (error, OF_READ_ERROR, OF_READ_ERROR_UNSUPPORTED,
                           name_size == PLAYER_SIZE
                               ? _ ("The WTHOR file of players (.jou) is damaged.")
                               : _ ("The WTHOR file of tournaments (.trn) is damaged."));
      return FALSE;
    }
  for (guint i = 0; i < header.name_count; i++)
    {
      const char *name = (const char *) data + OF_WTHOR_HEADER_SIZE + i * name_size;

      g_ptr_array_add (names, g_convert (name, strnlen (name, name_size), "UTF-8", "ISO-8859-1",
                                         NULL, NULL, NULL));
    }
  return TRUE;
}

OfWthorNames *
of_wthor_names_new (GBytes *players, GBytes *events, GError **error)
{
  OfWthorNames *names = g_new (OfWthorNames, 1);

  names->players = g_ptr_array_new_with_free_func (g_free);
  names->events = g_ptr_array_new_with_free_func (g_free);
  if (add_names (names->players, players, PLAYER_SIZE, error) &&
      add_names (names->events, events, EVENT_SIZE, error))
    return names;
  of_wthor_names_free (names);
  return NULL;
}

/* Names are only ever added, so of several editions the largest is the newest. */
static gboolean
keep_largest (GBytes **kept, const char *folder, const char *name, GError **error)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, error);

  if (file != NULL && (*kept == NULL || g_mapped_file_get_length (file) > g_bytes_get_size (*kept)))
    {
      g_clear_pointer (kept, g_bytes_unref);
      *kept = g_mapped_file_get_bytes (file);
    }
  return file != NULL;
}

OfWthorNames *
of_wthor_names_load (const char *folder, GError **error)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autoptr (GBytes) players = NULL;
  g_autoptr (GBytes) events = NULL;

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *lower = g_ascii_strdown (name, -1);

      if (!g_str_has_prefix (lower, "wth"))
        continue;
      if ((g_str_has_suffix (lower, ".jou") && !keep_largest (&players, folder, name, error)) ||
          (g_str_has_suffix (lower, ".trn") && !keep_largest (&events, folder, name, error)))
        return NULL;
    }
  return of_wthor_names_new (players, events, error);
}

void
of_wthor_names_free (OfWthorNames *names)
{
  g_ptr_array_unref (names->players);
  g_ptr_array_unref (names->events);
  g_free (names);
}

const char *
of_wthor_names_get_player (const OfWthorNames *names, guint number)
{
  return number < names->players->len ? names->players->pdata[number] : NULL;
}

const char *
of_wthor_names_get_event (const OfWthorNames *names, guint number)
{
  return number < names->events->len ? names->events->pdata[number] : NULL;
}
