record_lib = static_library('of-record',
  'of-game.c',
  dependencies: [rules_dep, glib_dep, json_dep],
)

record_dep = declare_dependency(
  link_with: record_lib,
  include_directories: '.',
  dependencies: [rules_dep, glib_dep],
)
