support_lib = static_library('of-test-support',
  'reference.c',
  dependencies: [glib_dep, rules_dep],
)

support_dep = declare_dependency(
  link_with: support_lib,
  include_directories: '.',
  dependencies: [glib_dep, rules_dep],
)
