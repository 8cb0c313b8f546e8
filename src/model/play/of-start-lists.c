#include "of-start-lists.h"

#include "of-cancellable.h"
#include "of-properties.h"
#include "of-starts.h"

#include <glib/gi18n.h>

struct _OfStartLists
{
  GObject parent_instance;

  OfJournal *journal;
  GCancellable *cancellable;
  GPtrArray *lists;
};

G_DEFINE_FINAL_TYPE (OfStartLists, of_start_lists, G_TYPE_OBJECT)

/* A restored backup may hold any bytes. */
static OfStartList *
new_list (const char *digest, const char *name, const char *starts)
{
  OfStartList list = { g_utf8_make_valid (digest, -1), g_utf8_make_valid (name, -1),
                       g_utf8_make_valid (starts, -1) };

  return g_atomic_rc_box_dup (sizeof list, &list);
}

static void
clear_list (gpointer data)
{
  OfStartList *list = data;

  g_free (list->digest);
  g_free (list->name);
  g_free (list->starts);
}

OfStartList *
of_start_list_ref (OfStartList *list)
{
  return g_atomic_rc_box_acquire (list);
}

void
of_start_list_unref (OfStartList *list)
{
  g_atomic_rc_box_release_full (list, clear_list);
}

static void
load (GTask *task, gpointer file, gpointer remarks, GCancellable *cancellable)
{
  const char *path = g_file_peek_path (file);
  GError *error = NULL;
  g_autofree char *starts = path != NULL ? of_starts_read (path, remarks, &error) : NULL;

  if (path == NULL)
    error = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                                 _ ("Copy the file to this computer first."));
  if (starts == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, starts, -1);
  g_autofree char *name = g_filename_display_basename (path);
  char *extension = strrchr (name, '.');

  if (extension != NULL && extension > name)
    *extension = '\0';
  g_task_return_pointer (task, new_list (digest, name, starts),
                         (GDestroyNotify) of_start_list_unref);
}

static void
free_remarks (gpointer remarks)
{
  g_strfreev (*(GStrv *) remarks);
  g_free (remarks);
}

void
of_start_list_load_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, cancellable, callback, user_data);

  g_task_set_task_data (task, g_new0 (GStrv, 1), free_remarks);
  g_task_run_in_thread (task, load);
}

OfStartList *
of_start_list_load_finish (GAsyncResult *result, GStrv *remarks, GError **error)
{
  *remarks = g_steal_pointer ((GStrv *) g_task_get_task_data (G_TASK (result)));
  return g_task_propagate_pointer (G_TASK (result), error);
}

static GPtrArray *
new_array (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) of_start_list_unref);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate ((*(OfStartList *const *) a)->name, (*(OfStartList *const *) b)->name);
}

static void
publish (OfStartLists *self)
{
  g_ptr_array_sort (self->lists, compare_names);
  of_publish_content (self, "lists", self->lists);
}

static void
read_lists (OfSql *sql, gpointer lists)
{
  g_autoptr (OfRows) rows =
      of_sql_query (sql, "SELECT ifnull(digest, ''), name, starts FROM start_lists", "");

  while (of_rows_next (rows))
    g_ptr_array_add (
        lists, new_list (of_rows_text (rows, 0), of_rows_text (rows, 1), of_rows_text (rows, 2)));
}

static void
on_lists_read (gpointer lists, const GError *error, gpointer user_data)
{
  OfStartLists *self = user_data;

  if (error != NULL)
    return;
  g_ptr_array_unref (self->lists);
  self->lists = g_ptr_array_ref (lists);
  publish (self);
}

void
of_start_lists_reload (OfStartLists *self)
{
  of_database_run (of_journal_get_database (self->journal), OF_ACCESS_READ, read_lists,
                   new_array (), (GDestroyNotify) g_ptr_array_unref,
                   of_cancellable_renew (&self->cancellable), on_lists_read, self);
}

/* A list without starts is one that was removed. */
static void
store_list (OfSql *sql, GVariant *value)
{
  const char *digest, *name, *starts;

  g_variant_get (value, "(&s&s&s)", &digest, &name, &starts);
  if (*starts == '\0')
    of_sql_run (sql, "DELETE FROM start_lists WHERE digest = ?", "t", digest);
  else
    of_sql_run (sql, "REPLACE INTO start_lists (digest, name, starts) VALUES (?, ?, ?)", "ttt",
                digest, name, starts);
}

const OfEntryKind of_start_list_entry = { "start-list", "(sss)", store_list };

static OfStartList *
find (OfStartLists *self, const char *digest)
{
  for (guint i = 0; i < self->lists->len; i++)
    if (g_str_equal (((OfStartList *) self->lists->pdata[i])->digest, digest))
      return self->lists->pdata[i];
  return NULL;
}

static void
change (OfStartLists *self, OfStartList *list, gboolean is_kept)
{
  g_autoptr (OfStartList) held = of_start_list_ref (list);

  of_journal_add (self->journal, &of_start_list_entry, list->digest,
                  g_variant_new ("(sss)", list->digest, list->name, is_kept ? list->starts : ""));
  g_ptr_array_remove (self->lists, find (self, list->digest));
  if (is_kept)
    g_ptr_array_add (self->lists, g_steal_pointer (&held));
  publish (self);
}

void
of_start_lists_add (OfStartLists *self, OfStartList *list)
{
  change (self, list, TRUE);
}

void
of_start_lists_remove (OfStartLists *self, OfStartList *list)
{
  change (self, list, FALSE);
}

const GPtrArray *
of_start_lists_get_all (OfStartLists *self)
{
  return self->lists;
}

OfGame *
of_start_lists_draw (OfStartLists *self, const char *digest, guint64 seed)
{
  const OfStartList *list = find (self, digest);
  guint count = list != NULL ? of_starts_count (list->starts) : 0;

  return count > 0 ? of_starts_get (list->starts, seed % count) : NULL;
}

static void
of_start_lists_finalize (GObject *object)
{
  OfStartLists *self = OF_START_LISTS (object);

  of_cancellable_drop (&self->cancellable);
  g_object_unref (self->journal);
  g_ptr_array_unref (self->lists);
  G_OBJECT_CLASS (of_start_lists_parent_class)->finalize (object);
}

static void
of_start_lists_class_init (OfStartListsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = of_start_lists_finalize;
  of_class_add_properties (klass, G_TYPE_POINTER, "lists", NULL);
}

static void
of_start_lists_init (OfStartLists *self)
{
  self->lists = new_array ();
}

OfStartLists *
of_start_lists_new (OfJournal *journal)
{
  OfStartLists *self = g_object_new (OF_TYPE_START_LISTS, NULL);

  self->journal = g_object_ref (journal);
  of_follow (self, journal, "added::start-list", of_start_lists_reload);
  of_start_lists_reload (self);
  return self;
}
