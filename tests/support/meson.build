support_lib = static_library('of-test-support',
  'reference.c',
  dependencies: [glib_dep, rules_dep],
)

support_dep = declare_dependency(
  link_with: support_lib,
  include_directories: '.',
  dependencies: [glib_dep, rules_dep],
)

# For a test that has G_TEST_OPTION_ISOLATE_DIRS.
isolation_dep = []
if get_option('b_sanitize').contains('address')
  isolation_dep = declare_dependency(
    link_whole: static_library('of-test-isolation', 'isolation-leaks.c', dependencies: glib_dep),
    link_args: '-Wl,--wrap=' + ',--wrap='.join([
      'g_test_add_data_func',
      'g_test_add_func',
      'g_test_add_vtable',
      'g_test_run',
    ]),
  )
endif
