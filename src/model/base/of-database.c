#include "of-database.h"

#include "of-schema.h"
#include "of-sql-private.h"

#include <errno.h>
#include <glib/gstdio.h>

#define REOPEN_INTERVAL (2 * G_TIME_SPAN_SECOND)

static const char *const kind_names[OF_DATABASE_KIND_COUNT] = { "personal", "imported", "book" };

struct _OfDatabase
{
  GObject parent_instance;

  OfDatabaseKind kind;
  char *path;
  GThreadPool *thread;
  gboolean refusal_reported;
  GCancellable *hurry;

  GMutex queue_lock;
  GCond queue_emptied;
  guint queued;

  GMutex sql_lock; /* guards the rest */
  OfSql *sql;      /* NULL until it is needed */
  GError *refusal; /* why the file is not to be touched again */
  gint64 opened_at;
  OfTransactionFunc catch_up;
  gpointer backlog;
  gboolean behind; /* the file may lack some of the backlog */
  OfSql *stand_in; /* is read instead of a file that is behind, or cannot be opened */
};

typedef struct
{
  GWeakRef database;
  OfAccess access;
  OfTransactionFunc body;
  gpointer data;
  GDestroyNotify free_data;
  GCancellable *cancellable;
  OfTransactionDoneFunc done;
  gpointer user_data;
  GMainContext *context;
  GError *error;
} Request;

G_DEFINE_FINAL_TYPE (OfDatabase, of_database, G_TYPE_OBJECT)

static guint failed_signal;

static gboolean
is_refusal (const GError *error)
{
  return g_error_matches (error, OF_DATABASE_ERROR, OF_DATABASE_ERROR_NEWER) ||
         g_error_matches (error, OF_DATABASE_ERROR, OF_DATABASE_ERROR_DAMAGED);
}

static int
read_version (OfDatabase *self, OfSql *sql)
{
  return of_schema_read_version (sql, kind_names[self->kind]);
}

static gboolean
is_old (OfDatabase *self, int version)
{
  return version < of_schema_latest_version (kind_names[self->kind]);
}

/* A transaction for each step. Another program may be taking the same ones. */
static gboolean
migrate (OfDatabase *self, OfSql *sql, gboolean keep_copy, GError **error)
{
  for (gboolean old = TRUE; old; keep_copy = FALSE)
    {
      of_sql_begin (sql, TRUE, NULL);

      int version = read_version (self, sql);

      old = is_old (self, version) && !of_sql_failed (sql);
      if (old && keep_copy && version > 0)
        of_schema_keep_copy (sql, self->path, version);
      if (old)
        of_schema_migrate (sql, kind_names[self->kind], version);
      if (!of_sql_end (sql, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
prepare_file (OfDatabase *self, OfSql *sql, GError **error)
{
  gboolean large = self->kind != OF_DATABASE_PERSONAL;

  of_sql_begin (sql, FALSE, NULL);

  int version = read_version (self, sql);

  /* The other files are too large to read through: damage there shows when it is met. */
  if (!large)
    of_sql_check_pages (sql);
  if (!of_sql_end (sql, error))
    return FALSE;

  /* So that removing a collection gives its space back. */
  if (version == 0 && large)
    of_sql_run_script (sql, "PRAGMA auto_vacuum = FULL");
  of_sql_use_log (sql, large);
  of_sql_run_script (sql, "PRAGMA foreign_keys = ON; PRAGMA journal_size_limit = 4000000");
  of_sql_begin (sql, FALSE, NULL);
  return of_sql_end (sql, error) && (!is_old (self, version) || migrate (self, sql, TRUE, error));
}

static void
drop_connection (OfSql **sql, gboolean sound)
{
  if (*sql != NULL)
    of_sql_close (g_steal_pointer (sql), sound);
}

static gboolean
open_file (OfDatabase *self, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (self->path);

  g_mkdir_with_parents (folder, 0700); /* a failure shows when the file is opened */
  self->sql = of_sql_open (self->path);
  of_sql_set_hurry (self->sql, self->hurry);
  if (!prepare_file (self, self->sql, error))
    drop_connection (&self->sql, FALSE);
  self->opened_at = g_get_monotonic_time ();
  drop_connection (&self->stand_in, FALSE);
  return self->sql != NULL;
}

static gboolean
run_on (OfDatabase *self, OfSql *sql, OfAccess access, OfTransactionFunc body, gpointer data,
        GCancellable *cancellable, GError **error)
{
  of_sql_begin (sql, access == OF_ACCESS_WRITE, cancellable);
  read_version (self, sql); /* a newer Outflank may have been here since */
  if (access == OF_ACCESS_WRITE && self->catch_up != NULL && !of_sql_failed (sql))
    self->catch_up (sql, self->backlog);
  if (body != NULL && !of_sql_failed (sql))
    body (sql, data);
  return of_sql_end (sql, error);
}

/* What the file would hold if it could be written. */
static gboolean
make_stand_in (OfDatabase *self, GError **error)
{
  OfSql *frozen = self->sql == NULL ? of_sql_open_frozen (self->path) : NULL;

  if (frozen != NULL && self->catch_up == NULL && !is_old (self, read_version (self, frozen)))
    {
      self->stand_in = frozen;
      return TRUE;
    }
  self->stand_in = of_sql_copy (frozen != NULL ? frozen : self->sql);
  drop_connection (&frozen, FALSE);
  if (!migrate (self, self->stand_in, FALSE, error) ||
      !run_on (self, self->stand_in, OF_ACCESS_WRITE, NULL, NULL, NULL, error))
    drop_connection (&self->stand_in, FALSE);
  return self->stand_in != NULL;
}

static gboolean
read_stand_in (OfDatabase *self, OfTransactionFunc body, gpointer data, GCancellable *cancellable,
               GError **error)
{
  if (self->stand_in == NULL && !make_stand_in (self, error))
    return FALSE;
  if (!run_on (self, self->stand_in, OF_ACCESS_READ, body, data, cancellable, error))
    drop_connection (&self->stand_in, FALSE);
  return self->stand_in != NULL;
}

static gboolean
transact (OfDatabase *self, OfAccess access, OfTransactionFunc body, gpointer data,
          GCancellable *cancellable, GError **error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->sql_lock);
  g_autoptr (GError) failure = NULL;
  gboolean writing = access == OF_ACCESS_WRITE;

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  if (self->refusal != NULL)
    {
      g_propagate_error (error, g_error_copy (self->refusal));
      return FALSE;
    }

  if (writing)
    drop_connection (&self->stand_in, FALSE);
  if (self->sql == NULL &&
      (self->stand_in == NULL || g_get_monotonic_time () - self->opened_at > REOPEN_INTERVAL))
    open_file (self, &failure);
  if (!writing && !is_refusal (failure) && (self->sql == NULL || self->behind))
    return read_stand_in (self, body, data, cancellable, error);

  gboolean done =
      self->sql != NULL && run_on (self, self->sql, access, body, data, cancellable, &failure);

  if (writing)
    self->behind = !done && self->catch_up != NULL;
  if (is_refusal (failure))
    {
      self->refusal = g_error_copy (failure);
      drop_connection (&self->sql, FALSE);
    }
  if (!done)
    g_propagate_error (error, g_steal_pointer (&failure));
  return done;
}

static void
free_request (gpointer data)
{
  Request *request = data;

  if (request->free_data != NULL)
    request->free_data (request->data);
  g_weak_ref_clear (&request->database);
  g_clear_object (&request->cancellable);
  g_clear_error (&request->error);
  g_free (request);
}

static gboolean
reply (gpointer data)
{
  Request *request = data;
  g_autoptr (OfDatabase) self = g_weak_ref_get (&request->database);

  if (self != NULL && request->error != NULL && request->error->domain != G_IO_ERROR &&
      request->body != NULL && !self->refusal_reported)
    {
      self->refusal_reported = is_refusal (request->error);
      g_signal_emit (self, failed_signal, 0, request->error->message);
    }
  if (request->done != NULL && !g_cancellable_is_cancelled (request->cancellable))
    request->done (request->data, request->error, request->user_data);
  return G_SOURCE_REMOVE;
}

static void
serve (gpointer data, gpointer database)
{
  OfDatabase *self = database;
  Request *request = data;
  g_autoptr (GMainContext) context = g_steal_pointer (&request->context);
  g_autoptr (GSource) source = g_idle_source_new ();

  transact (self, request->access, request->body, request->data,
            request->access == OF_ACCESS_READ ? request->cancellable : NULL, &request->error);
  g_source_set_priority (source, G_PRIORITY_DEFAULT);
  g_source_set_callback (source, reply, request, free_request);
  g_source_attach (source, context);

  g_mutex_lock (&self->queue_lock);
  if (--self->queued == 0)
    g_cond_broadcast (&self->queue_emptied);
  g_mutex_unlock (&self->queue_lock);
}

void
of_database_run (OfDatabase *self, OfAccess access, OfTransactionFunc body, gpointer data,
                 GDestroyNotify free_data, GCancellable *cancellable, OfTransactionDoneFunc done,
                 gpointer user_data)
{
  Request *request;

  g_return_if_fail (OF_IS_DATABASE (self));

  request = g_new (Request, 1);
  *request = (Request){ .access = access,
                        .body = body,
                        .data = data,
                        .free_data = free_data,
                        .done = done,
                        .user_data = user_data,
                        .context = g_main_context_ref_thread_default () };
  g_weak_ref_init (&request->database, self);
  g_set_object (&request->cancellable, cancellable);

  g_mutex_lock (&self->queue_lock);
  self->queued++;
  g_mutex_unlock (&self->queue_lock);
  if (self->thread == NULL)
    self->thread = g_thread_pool_new (serve, self, 1, FALSE, NULL);
  g_thread_pool_push (self->thread, request, NULL);
}

void
of_database_flush (OfDatabase *self)
{
  g_return_if_fail (OF_IS_DATABASE (self));

  g_mutex_lock (&self->queue_lock);
  while (self->queued > 0)
    g_cond_wait (&self->queue_emptied, &self->queue_lock);
  g_mutex_unlock (&self->queue_lock);
}

gboolean
of_database_run_sync (OfDatabase *self, OfAccess access, OfTransactionFunc body, gpointer data,
                      GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (OF_IS_DATABASE (self), FALSE);

  of_database_flush (self);
  return transact (self, access, body, data, cancellable, error);
}

void
of_database_hurry (OfDatabase *self)
{
  g_return_if_fail (OF_IS_DATABASE (self));

  g_cancellable_cancel (self->hurry);
}

void
of_database_set_backlog (OfDatabase *self, OfTransactionFunc catch_up, gpointer backlog)
{
  g_return_if_fail (OF_IS_DATABASE (self));

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->sql_lock);

  self->catch_up = catch_up;
  self->backlog = backlog;
}

void
of_database_close (OfDatabase *self)
{
  g_return_if_fail (OF_IS_DATABASE (self));

  of_database_flush (self);

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->sql_lock);

  drop_connection (&self->stand_in, FALSE);
  drop_connection (&self->sql, TRUE);
  g_clear_error (&self->refusal);
}

gboolean
of_database_set_aside (OfDatabase *self, const char *path, GError **error)
{
  static const char *const endings[] = { "-wal", "-shm", "-journal", "" };
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->sql_lock);

  drop_connection (&self->stand_in, FALSE);
  drop_connection (&self->sql, FALSE);
  g_clear_error (&self->refusal);
  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    {
      g_autofree char *from = g_strconcat (self->path, endings[i], NULL);
      g_autofree char *to = g_strconcat (path, endings[i], NULL);

      if (g_rename (from, to) != 0 && errno != ENOENT)
        {
          g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (errno),
                               g_strerror (errno));
          return FALSE;
        }
    }
  return TRUE;
}

const char *
of_database_get_path (OfDatabase *self)
{
  g_return_val_if_fail (OF_IS_DATABASE (self), NULL);

  return self->path;
}

static void
of_database_finalize (GObject *object)
{
  OfDatabase *self = OF_DATABASE (object);

  if (self->thread != NULL)
    g_thread_pool_free (self->thread, FALSE, TRUE);
  drop_connection (&self->stand_in, FALSE);
  drop_connection (&self->sql, TRUE);
  g_clear_error (&self->refusal);
  g_mutex_clear (&self->sql_lock);
  g_mutex_clear (&self->queue_lock);
  g_cond_clear (&self->queue_emptied);
  g_object_unref (self->hurry);
  g_free (self->path);
  G_OBJECT_CLASS (of_database_parent_class)->finalize (object);
}

static void
of_database_class_init (OfDatabaseClass *klass)
{
  of_schema_load ();
  G_OBJECT_CLASS (klass)->finalize = of_database_finalize;
  failed_signal = g_signal_new ("failed", OF_TYPE_DATABASE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
of_database_init (OfDatabase *self)
{
  self->hurry = g_cancellable_new ();
  g_mutex_init (&self->sql_lock);
  g_mutex_init (&self->queue_lock);
  g_cond_init (&self->queue_emptied);
}

OfDatabase *
of_database_new (OfDatabaseKind kind, const char *folder)
{
  OfDatabase *self = g_object_new (OF_TYPE_DATABASE, NULL);
  g_autofree char *name = g_strconcat (kind_names[kind], ".db", NULL);

  self->kind = kind;
  self->path = folder != NULL ? g_build_filename (folder, name, NULL)
                              : g_build_filename (g_get_user_data_dir (), "outflank", name, NULL);
  return self;
}
