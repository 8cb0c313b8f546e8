#include "of-game-list.h"

struct _OfGameEntry
{
  GObject parent_instance;

  OfGameId id;
  OfSummary *summary;
  GCancellable *cancellable;
  GHashTable *home; /* the list's table of the entries in use */
};

struct _OfGameList
{
  GObject parent_instance;

  OfLibrary *library;
  GArray *games;
  GHashTable *entries; /* OfGameId → OfGameEntry, which removes itself */
};

typedef struct
{
  OfGameId id;
  OfSummary *summary;
} Request;

static void of_game_list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE (OfGameEntry, of_game_entry, G_TYPE_OBJECT)
G_DEFINE_FINAL_TYPE_WITH_CODE (OfGameList, of_game_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, of_game_list_model_init))

static guint loaded_signal;

OfGameId
of_game_entry_get_id (OfGameEntry *self)
{
  return self->id;
}

const OfSummary *
of_game_entry_get_summary (OfGameEntry *self)
{
  return self->summary;
}

static void
free_request (gpointer data)
{
  Request *request = data;

  g_clear_pointer (&request->summary, of_summary_free);
  g_free (request);
}

static void
read_summary (OfSql *sql, gpointer data)
{
  Request *request = data;

  request->summary = of_summary_load (sql, request->id);
}

static void
on_summary_read (gpointer data, const GError *error, gpointer entry)
{
  OfGameEntry *self = entry;
  Request *request = data;

  g_clear_pointer (&self->summary, of_summary_free);
  self->summary = g_steal_pointer (&request->summary);
  g_signal_emit (self, loaded_signal, 0);
}

static void
load_entry (OfGameEntry *self, OfLibrary *library)
{
  Request request = { self->id };

  of_database_run (of_library_get_database (library, self->id), OF_ACCESS_READ, read_summary,
                   g_memdup2 (&request, sizeof request), free_request,
                   of_cancellable_renew (&self->cancellable), on_summary_read, self);
}

static void
of_game_entry_finalize (GObject *object)
{
  OfGameEntry *self = OF_GAME_ENTRY (object);

  of_cancellable_drop (&self->cancellable);
  g_hash_table_remove (self->home, &self->id);
  g_hash_table_unref (self->home);
  g_clear_pointer (&self->summary, of_summary_free);
  G_OBJECT_CLASS (of_game_entry_parent_class)->finalize (object);
}

static void
of_game_entry_class_init (OfGameEntryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = of_game_entry_finalize;
  loaded_signal = g_signal_new ("loaded", OF_TYPE_GAME_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
of_game_entry_init (OfGameEntry *self)
{
}

static GType
get_item_type (GListModel *model)
{
  return OF_TYPE_GAME_ENTRY;
}

static guint
get_n_items (GListModel *model)
{
  return OF_GAME_LIST (model)->games->len;
}

static OfGameId
id_at (const GArray *games, guint position)
{
  return g_array_index (games, OfGameId, position);
}

static gpointer
get_item (GListModel *model, guint position)
{
  OfGameList *self = OF_GAME_LIST (model);
  OfGameEntry *entry;
  OfGameId id;

  if (position >= self->games->len)
    return NULL;
  id = id_at (self->games, position);
  entry = g_hash_table_lookup (self->entries, &id);
  if (entry != NULL)
    return g_object_ref (entry);

  entry = g_object_new (OF_TYPE_GAME_ENTRY, NULL);
  entry->id = id;
  entry->home = g_hash_table_ref (self->entries);
  g_hash_table_insert (self->entries, &entry->id, entry);
  load_entry (entry, self->library);
  return entry;
}

static void
of_game_list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

void
of_game_list_set_games (OfGameList *self, GArray *games)
{
  g_autoptr (GArray) old = self->games;
  guint shorter = MIN (old->len, games->len);
  guint head = 0;
  guint tail = 0;

  self->games = g_array_ref (games);
  while (head < shorter && id_at (old, head) == id_at (games, head))
    head++;
  while (head + tail < shorter &&
         id_at (old, old->len - 1 - tail) == id_at (games, games->len - 1 - tail))
    tail++;
  if (head + tail < MAX (old->len, games->len))
    g_list_model_items_changed (G_LIST_MODEL (self), head, old->len - head - tail,
                                games->len - head - tail);
}

GArray *
of_game_list_get_games (OfGameList *self)
{
  return self->games;
}

/* An import may have brought WTHOR's names. */
static void
reload (OfGameList *self)
{
  g_autoptr (GList) entries = g_hash_table_get_values (self->entries);

  for (GList *link = entries; link != NULL; link = link->next)
    load_entry (link->data, self->library);
}

static void
of_game_list_finalize (GObject *object)
{
  OfGameList *self = OF_GAME_LIST (object);

  g_object_unref (self->library);
  g_array_unref (self->games);
  g_hash_table_unref (self->entries);
  G_OBJECT_CLASS (of_game_list_parent_class)->finalize (object);
}

static void
of_game_list_class_init (OfGameListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = of_game_list_finalize;
}

static void
of_game_list_init (OfGameList *self)
{
  self->library = of_library_dup_default ();
  self->games = g_array_new (FALSE, FALSE, sizeof (OfGameId));
  self->entries = g_hash_table_new (g_int64_hash, g_int64_equal);
  g_signal_connect_object (self->library, "imported", G_CALLBACK (reload), self, G_CONNECT_SWAPPED);
}

OfGameList *
of_game_list_new (void)
{
  return g_object_new (OF_TYPE_GAME_LIST, NULL);
}
