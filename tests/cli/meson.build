run_cli_lib = static_library('of-test-run-cli',
  'run.c',
  c_args: '-DOUTFLANK_CLI="@0@"'.format(outflank_cli.full_path()),
  dependencies: [gio_dep, json_dep],
)

foreach name : [
  'book',
  'command',
  'daily',
  'files',
  'import',
  'library',
  'protocols',
  'puzzles',
  'repair',
  'review',
]
  program = executable('test-' + name, 'test-@0@.c'.format(name),
    link_with: run_cli_lib,
    dependencies: [gio_dep, cli_dep, isolation_dep],
  )
  test('cli-' + name, program, suite: 'cli', depends: outflank_cli, kwargs: test_options)
endforeach
