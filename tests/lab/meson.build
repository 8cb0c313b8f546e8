# The command line's runner, pointed at the lab.
run_lab_lib = static_library('of-test-run-lab',
  '../cli/run.c',
  'lab.c',
  c_args: '-DOUTFLANK_CLI="@0@"'.format(lab.full_path()),
  include_directories: '../cli',
  dependencies: [gio_dep, json_dep],
)

foreach name : ['match', 'measure', 'pipeline']
  program = executable('test-' + name, 'test-@0@.c'.format(name),
    c_args: '-DPEER="@0@"'.format(outflank_cli.full_path()),
    link_with: run_lab_lib,
    include_directories: '../cli',
    dependencies: [lab_dep, json_dep, support_dep, isolation_dep],
  )
  test('lab-' + name, program, suite: 'lab', depends: [lab, outflank_cli], kwargs: test_options)
endforeach
