engine_lib = static_library('of-engine',
  'of-level.c',
  'of-lookahead.c',
  'of-searcher.c',
  dependencies: [rules_dep, math_dep, threads_dep],
)

engine_dep = declare_dependency(
  link_with: engine_lib,
  include_directories: '.',
  dependencies: [rules_dep, math_dep, threads_dep],
)
