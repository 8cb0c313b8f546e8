/* ThreadSanitizer cannot see GLib's locks, which are futexes in a library built without it. The
 * linker puts these wrappers around the calls by which data passes to another thread, and they tell
 * the sanitizer of the order that GLib promises. meson.build lists them. */

#include "wrap.h"

#include <glib.h>

// NOLINTBEGIN(*-reserved-identifier,cert-dcl*): the sanitizer and the linker choose these names

/* What a thread did before it released `token` comes before what follows acquiring it. */
void __tsan_release (void *token);
void __tsan_acquire (void *token);

/* GLib's and GIO's calls of malloc() and memcpy() on their own data, such as a file monitor's under
 * its lock. The program's accesses are all checked. */
__attribute__ ((visibility ("default"))) const char *__tsan_default_suppressions (void);

const char *
__tsan_default_suppressions (void)
{
  return "called_from_lib:libglib-2.0.so\ncalled_from_lib:libgio-2.0.so\n";
}

WRAP (void, g_mutex_lock, GMutex *mutex)
{
  __real_g_mutex_lock (mutex);
  __tsan_acquire (mutex);
}

WRAP (void, g_mutex_unlock, GMutex *mutex)
{
  __tsan_release (mutex);
  __real_g_mutex_unlock (mutex);
}

WRAP (void, g_cond_wait, GCond *cond, GMutex *mutex)
{
  __tsan_release (mutex);
  __real_g_cond_wait (cond, mutex);
  __tsan_acquire (mutex);
}

/* Whoever drops the last reference comes after the others. */

static _Thread_local GDestroyNotify clear_box;

static void
on_last_release (gpointer box)
{
  __tsan_acquire (box);
  clear_box (box);
}

WRAP (void, g_atomic_rc_box_release_full, gpointer box, GDestroyNotify clear)
{
  clear_box = clear;
  __tsan_release (box);
  __real_g_atomic_rc_box_release_full (box, on_last_release);
}

/* The quick path of g_once() is an atomic load of its status, which the sanitizer does see. */

typedef struct
{
  GOnce *once;
  GThreadFunc func;
  gpointer data;
} Once;

static gpointer
run_once (gpointer data)
{
  const Once *call = data;
  gpointer result = call->func (call->data);

  __tsan_release (call->once);
  return result;
}

WRAP (gpointer, g_once_impl, GOnce *once, GThreadFunc func, gpointer data)
{
  gpointer result = __real_g_once_impl (once, run_once, &(Once){ once, func, data });

  __tsan_acquire (once);
  return result;
}

/* A pool of one thread runs each job after it was pushed and after the job before. */

typedef struct
{
  GFunc func;
  gpointer user_data;
} Pool;

static void
run_job (gpointer job, gpointer data)
{
  Pool *pool = data;

  __tsan_acquire (job);
  __tsan_acquire (pool);
  pool->func (job, pool->user_data);
  __tsan_release (pool);
}

WRAP (GThreadPool *, g_thread_pool_new, GFunc func, gpointer user_data, int threads,
      gboolean exclusive, GError **error)
{
  Pool *pool = g_memdup2 (&(Pool){ func, user_data }, sizeof *pool);

  g_assert_cmpint (threads, ==, 1);
  return __real_g_thread_pool_new (run_job, pool, threads, exclusive, error);
}

WRAP (gboolean, g_thread_pool_push, GThreadPool *pool, gpointer job, GError **error)
{
  __tsan_release (job);
  return __real_g_thread_pool_push (pool, job, error);
}

WRAP (void, g_thread_pool_free, GThreadPool *pool, gboolean immediate, gboolean wait)
{
  Pool *ours = pool->user_data;

  g_assert_true (wait);
  __real_g_thread_pool_free (pool, immediate, wait);
  __tsan_acquire (ours);
  g_free (ours);
}

/* A source's callback runs after the source was attached. */

typedef struct
{
  GSourceFunc func;
  gpointer data;
  GDestroyNotify free_data;
} Callback;

static gboolean
run_callback (gpointer data)
{
  const Callback *callback = data;

  __tsan_acquire (g_main_current_source ());
  return callback->func (callback->data);
}

static void
free_callback (gpointer data)
{
  Callback *callback = data;

  if (callback->free_data != NULL)
    callback->free_data (callback->data);
  g_free (callback);
}

WRAP (void, g_source_set_callback, GSource *source, GSourceFunc func, gpointer data,
      GDestroyNotify free_data)
{
  Callback callback = { func, data, free_data };

  if (func == NULL) /* the source's own dispatch function reads `data` */
    __real_g_source_set_callback (source, func, data, free_data);
  else
    __real_g_source_set_callback (source, run_callback, g_memdup2 (&callback, sizeof callback),
                                  free_callback);
}

WRAP (guint, g_source_attach, GSource *source, GMainContext *context)
{
  __tsan_release (source);
  return __real_g_source_attach (source, context);
}

// NOLINTEND(*-reserved-identifier,cert-dcl*)
