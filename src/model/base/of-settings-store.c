#include "of-settings-store.h"

#include "of-cancellable.h"
#include "of-replace.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* Goes up with every write, and so tells whether GLib has that write. */
#define REVISION "revision"

enum
{
  LULL_MS = 2000, /* longer than the computer takes to answer and its discs to turn */
  ROOM_NEEDED = 256 * 1024,
};

/* The revision that the changes will make, and the changes. */
const OfEntryKind of_settings_entry = { "settings", "(ta{sv})" };

struct _OfSettingsStore
{
  GObject parent_instance;

  OfJournal *journal;
  GSettings *shown; /* delayed for good, so that it holds the changes */
  GSettings *stored;
  GHashTable *changes; /* key → GVariant */
  GHashTable *known;   /* likewise: all that has been seen in `stored` */
  guint64 revision;
  guint timer;
  GCancellable *writing;
};

G_DEFINE_FINAL_TYPE (OfSettingsStore, of_settings_store, G_TYPE_OBJECT)

gboolean
of_settings_find_schema (void)
{
  const char *chosen = g_getenv ("GSETTINGS_SCHEMA_DIR");
  g_autofree char *path =
      chosen == NULL ? g_strdup (OF_SCHEMADIR) : g_strjoin (":", chosen, OF_SCHEMADIR, NULL);

  g_setenv ("GSETTINGS_SCHEMA_DIR", path, TRUE);

  GSettingsSchemaSource *source = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, OF_APP_ID, TRUE) : NULL;

  return schema != NULL && g_settings_schema_has_key (schema, "restored");
}

static guint64
stored_revision (OfSettingsStore *self)
{
  return g_settings_get_uint64 (self->stored, REVISION);
}

static void
pass_stored_revision (OfSettingsStore *self)
{
  self->revision = MAX (self->revision, stored_revision (self) + 1);
}

static GSettingsSchema *
schema_of (OfSettingsStore *self)
{
  GSettingsSchema *schema = NULL;

  g_object_get (self->stored, "settings-schema", &schema, NULL);
  return schema;
}

/* Both backends keep their files in this folder. A trial, unlike the free space, knows of quotas.
 */
static gboolean
find_room (GError **error)
{
  g_autofree char *path = g_build_filename (g_get_user_config_dir (), ".outflank-trial", NULL);
  char *filling = g_malloc0 (ROOM_NEEDED);

  g_mkdir_with_parents (g_get_user_config_dir (), 0700);

  gboolean found =
      g_file_set_contents_full (path, filling, ROOM_NEEDED, G_FILE_SET_CONTENTS_NONE, 0600, error);

  g_unlink (path);
  g_free (filling);
  return found;
}

static void on_lull (gpointer store);

static void
await_lull (OfSettingsStore *self)
{
  of_cancellable_drop (&self->writing);
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add_once (LULL_MS, on_lull, self);
}

static void
put_off (OfSettingsStore *self, const char *cause)
{
  of_journal_settle (self->journal, &of_settings_entry, cause);
  await_lull (self);
}

static gboolean
start_writing (OfSettingsStore *self)
{
  g_autoptr (GError) error = NULL;
  GHashTableIter iter;
  gpointer key, value;

  if (!find_room (&error))
    {
      put_off (self, of_describe_write_error (error));
      return FALSE;
    }
  pass_stored_revision (self);

  /* Delayed, so that it is one write. Nobody can read such an object while it is being applied. */
  g_autoptr (GSettings) writer = g_settings_new (OF_APP_ID);

  g_settings_delay (writer);
  g_settings_set_uint64 (writer, REVISION, self->revision);
  /* A key that the administrator has locked would fail the whole write. */
  for (g_hash_table_iter_init (&iter, self->changes); g_hash_table_iter_next (&iter, &key, &value);)
    if (g_settings_is_writable (self->stored, key))
      g_settings_set_value (writer, key, value);
  g_settings_apply (writer);
  return TRUE;
}

static void
finish_writing (OfSettingsStore *self)
{
  if (stored_revision (self) < self->revision)
    {
      put_off (self, _ ("The settings could not be written."));
      return;
    }
  g_hash_table_remove_all (self->changes);
  of_journal_settle (self->journal, &of_settings_entry, NULL);
  g_settings_revert (self->shown);
}

static void
wait_for_backend (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_settings_sync ();
  g_task_return_boolean (task, TRUE);
}

static void
on_backend_done (GObject *source, GAsyncResult *result, gpointer store)
{
  if (g_task_propagate_boolean (G_TASK (result), NULL))
    finish_writing (store);
}

static void
on_lull (gpointer store)
{
  OfSettingsStore *self = store;

  self->timer = 0;
  if (!start_writing (self))
    return;

  g_autoptr (GTask) task =
      g_task_new (NULL, of_cancellable_renew (&self->writing), on_backend_done, self);
  g_task_run_in_thread (task, wait_for_backend);
}

static void
note_changes (OfSettingsStore *self)
{
  GVariantBuilder changes = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);
  GHashTableIter iter;
  gpointer key, value;

  for (g_hash_table_iter_init (&iter, self->changes); g_hash_table_iter_next (&iter, &key, &value);)
    g_variant_builder_add (&changes, "{sv}", key, value);
  pass_stored_revision (self);
  of_journal_add (self->journal, &of_settings_entry, "",
                  g_variant_new ("(ta{sv})", self->revision, &changes));
  await_lull (self);
}

/* Also for a change from outside, which `stored` has already. */
static void
on_changed (OfSettingsStore *self, const char *key)
{
  g_autoptr (GVariant) value = g_settings_get_value (self->shown, key);
  g_autoptr (GVariant) stored = g_settings_get_value (self->stored, key);
  GVariant *noted = g_hash_table_lookup (self->changes, key);

  if (!g_variant_equal (value, noted != NULL ? noted : stored))
    {
      g_hash_table_insert (self->changes, g_strdup (key), g_steal_pointer (&value));
      note_changes (self);
    }
  /* Even setting a key to the value that it has would hide changes from outside. */
  else if (g_hash_table_size (self->changes) == 0)
    g_settings_revert (self->shown);
}

/* On a full disk anyone who writes to the key file empties it, as GTK's file chooser does. */
static void
hold_everything (OfSettingsStore *self)
{
  GHashTableIter iter;
  gpointer key, value;

  for (g_hash_table_iter_init (&iter, self->known); g_hash_table_iter_next (&iter, &key, &value);)
    if (!g_hash_table_contains (self->changes, key))
      {
        g_hash_table_insert (self->changes, g_strdup (key), g_variant_ref (value));
        g_settings_set_value (self->shown, key, value);
      }
  if (g_hash_table_size (self->changes) > 0)
    note_changes (self);
}

static void
on_stored_changed (OfSettingsStore *self, const char *key)
{
  GVariant *value = g_settings_get_user_value (self->stored, key);

  if (g_str_equal (key, REVISION))
    g_clear_pointer (&value, g_variant_unref);
  if (value != NULL)
    g_hash_table_insert (self->known, g_strdup (key), value);
  else if (g_hash_table_contains (self->known, key) && !find_room (NULL))
    hold_everything (self);
  else
    g_hash_table_remove (self->known, key);
}

void
of_settings_store_try_set (OfSettingsStore *self, const char *name, GVariant *value)
{
  g_autoptr (GSettingsSchema) schema = schema_of (self);
  g_autoptr (GSettingsSchemaKey) key =
      g_settings_schema_has_key (schema, name) ? g_settings_schema_get_key (schema, name) : NULL;

  if (key != NULL && g_variant_is_of_type (value, g_settings_schema_key_get_value_type (key)) &&
      g_settings_schema_key_range_check (key, value))
    {
      g_settings_set_value (self->shown, name, value);
      on_changed (self, name);
    }
}

static void
redo_lost_changes (OfSettingsStore *self)
{
  g_autoptr (GPtrArray) entries = of_journal_list (self->journal, &of_settings_entry);

  if (entries->len == 0)
    return;
  of_journal_begin (self->journal);
  of_journal_settle (self->journal, &of_settings_entry, NULL);
  for (guint i = 0; i < entries->len; i++)
    {
      g_autoptr (GVariantIter) changes = NULL;
      guint64 revision;
      const char *name;
      GVariant *value;

      g_variant_get (entries->pdata[i], "(ta{sv})", &revision, &changes);
      while (revision > stored_revision (self) &&
             g_variant_iter_loop (changes, "{&sv}", &name, &value))
        of_settings_store_try_set (self, name, value);
    }
  of_journal_commit (self->journal);
}

GVariant *
of_settings_store_gather (OfSettingsStore *self)
{
  g_autoptr (GPtrArray) others = of_journal_gather (self->journal, &of_settings_entry);
  g_autoptr (GSettingsSchema) schema = schema_of (self);
  g_auto (GStrv) keys = g_settings_schema_list_keys (schema);
  g_auto (GVariantDict) all = G_VARIANT_DICT_INIT (NULL);

  for (char **key = keys; *key != NULL; key++)
    {
      g_autoptr (GVariant) value = g_settings_get_value (self->shown, *key);

      for (guint i = 0; i < others->len; i++)
        {
          g_autoptr (GVariant) changes = g_variant_get_child_value (others->pdata[i], 1);
          g_autoptr (GVariant) changed = g_variant_lookup_value (changes, *key, NULL);

          if (changed != NULL)
            {
              g_variant_unref (value);
              value = g_steal_pointer (&changed);
            }
        }
      if (!g_str_equal (*key, REVISION))
        g_variant_dict_insert_value (&all, *key, value);
    }
  return g_variant_ref_sink (g_variant_dict_end (&all));
}

GSettings *
of_settings_store_get_settings (OfSettingsStore *self)
{
  return self->shown;
}

void
of_settings_store_flush (OfSettingsStore *self)
{
  if (g_hash_table_size (self->changes) > 0 && start_writing (self))
    {
      g_settings_sync ();
      finish_writing (self);
    }
}

void
of_settings_store_close (OfSettingsStore *self)
{
  g_return_if_fail (OF_IS_SETTINGS_STORE (self));

  if (g_signal_handlers_disconnect_by_data (self->shown, self) == 0)
    return;
  g_signal_handlers_disconnect_by_data (self->stored, self);
  if (!find_room (NULL))
    hold_everything (self);
  else
    of_settings_store_flush (self);
  of_cancellable_drop (&self->writing);
  g_clear_handle_id (&self->timer, g_source_remove);
}

static void
of_settings_store_finalize (GObject *object)
{
  OfSettingsStore *self = OF_SETTINGS_STORE (object);

  of_settings_store_close (self);
  g_hash_table_unref (self->changes);
  g_hash_table_unref (self->known);
  g_object_unref (self->shown);
  g_object_unref (self->stored);
  g_object_unref (self->journal);
  G_OBJECT_CLASS (of_settings_store_parent_class)->finalize (object);
}

static void
of_settings_store_class_init (OfSettingsStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = of_settings_store_finalize;
}

static GHashTable *
new_value_table (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_variant_unref);
}

static void
of_settings_store_init (OfSettingsStore *self)
{
  self->changes = new_value_table ();
  self->known = new_value_table ();
  self->shown = g_settings_new (OF_APP_ID);
  self->stored = g_settings_new (OF_APP_ID);
  g_settings_delay (self->shown);
}

OfSettingsStore *
of_settings_store_new (OfJournal *journal)
{
  OfSettingsStore *self = g_object_new (OF_TYPE_SETTINGS_STORE, NULL);

  g_autoptr (GSettingsSchema) schema = schema_of (self);
  g_auto (GStrv) keys = g_settings_schema_list_keys (schema);

  self->journal = g_object_ref (journal);
  for (char **key = keys; *key != NULL; key++)
    on_stored_changed (self, *key);
  g_signal_connect_swapped (self->stored, "changed", G_CALLBACK (on_stored_changed), self);
  redo_lost_changes (self);
  g_signal_connect_swapped (self->shown, "changed", G_CALLBACK (on_changed), self);
  return self;
}
