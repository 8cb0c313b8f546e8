rules_lib = static_library('of-rules',
  'of-board.c',
  'of-facts.c',
  'of-position.c',
  'of-square.c',
  'of-symmetry.c',
)

rules_dep = declare_dependency(link_with: rules_lib, include_directories: '.')
