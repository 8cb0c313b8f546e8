cli_deps = [model_dep, json_dep]

cli_lib = static_library('of-cli',
  'of-command.c',
  'of-command-analyze.c',
  'of-command-backup.c',
  'of-command-book.c',
  'of-command-convert.c',
  'of-command-daily.c',
  'of-command-explore.c',
  'of-command-gtp.c',
  'of-command-import.c',
  'of-command-levels.c',
  'of-command-nboard.c',
  'of-command-perft.c',
  'of-command-puzzles.c',
  'of-command-repair.c',
  'of-command-review.c',
  'of-command-solve.c',
  'of-ggf-clock.c',
  'of-input.c',
  'of-output.c',
  'of-protocol.c',
  'of-search.c',
  dependencies: cli_deps,
)

cli_dep = declare_dependency(link_with: cli_lib, include_directories: '.', dependencies: cli_deps)

outflank_cli = executable('outflank-cli', 'main.c', dependencies: cli_dep, install: true)
