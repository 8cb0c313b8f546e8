/* GLib leaks the names of a test's isolated folders, between one test and the next. Only the slow
 * unwinder could tell those leaks apart, and it makes a test several times slower. So the linker
 * puts these wrappers around GLib's calls, and LeakSanitizer passes over what is allocated between
 * tests. Everything from a test's set-up to its teardown is checked. */

#include "wrap.h"

#include <glib.h>
#include <sanitizer/lsan_interface.h>

// NOLINTBEGIN(*-reserved-identifier): the linker chooses these names

typedef struct
{
  gconstpointer data;
  gboolean has_fixture;
  GTestFixtureFunc set_up, run, tear_down;
} Test;

static void
call (GTestFixtureFunc step, gpointer fixture, const Test *test)
{
  if (step != NULL)
    step (test->has_fixture ? fixture : (gpointer) test->data, test->data);
}

static void
begin (gpointer fixture, gconstpointer test)
{
  __lsan_enable ();
  call (((const Test *) test)->set_up, fixture, test);
}

static void
run (gpointer fixture, gconstpointer test)
{
  call (((const Test *) test)->run, fixture, test);
}

static void
end (gpointer fixture, gconstpointer test)
{
  call (((const Test *) test)->tear_down, fixture, test);
  __lsan_disable ();
}

WRAP (void, g_test_add_vtable, const char *path, gsize size, gconstpointer data,
      GTestFixtureFunc set_up, GTestFixtureFunc body, GTestFixtureFunc tear_down)
{
  Test *test = g_memdup2 (&(Test){ data, size > 0, set_up, body, tear_down }, sizeof *test);

  __lsan_ignore_object (test);
  __real_g_test_add_vtable (path, size, test, begin, run, end);
}

WRAP (void, g_test_add_data_func, const char *path, gconstpointer data, GTestDataFunc body)
{
  __wrap_g_test_add_vtable (path, 0, data, NULL, (GTestFixtureFunc) (GTestFunc) body, NULL);
}

WRAP (void, g_test_add_func, const char *path, GTestFunc body)
{
  __wrap_g_test_add_vtable (path, 0, NULL, NULL, (GTestFixtureFunc) body, NULL);
}

WRAP (int, g_test_run, void)
{
  __lsan_disable ();

  int status = __real_g_test_run ();

  __lsan_enable ();
  return status;
}

// NOLINTEND(*-reserved-identifier)
