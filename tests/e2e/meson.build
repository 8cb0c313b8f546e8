# The system's Python, which is the one that has pyatspi.
system_python = find_program('/usr/bin/python3', required: need_tools, disabler: true)
e2e_env = test_env + {'OUTFLANK_BUILD_DIR': meson.project_build_root()}

names = [
  'analysis',
  'book',
  'coach',
  'daily',
  'ending',
  'files',
  'kills',
  'layout',
  'library',
  'losses',
  'match',
  'mine',
  'names',
  'notices',
  'notes',
  'options',
  'play',
  'print',
  'saving',
  'sheet',
  'stored',
  'study',
  'touch',
  'train',
  'window',
]
if find_program('weston', required: need_tools).found() and find_program('wl-copy', required: need_tools).found()
  names += 'wayland'
endif

foreach name : names
  test('e2e-' + name, system_python,
    args: ['-B', files('test-@0@.py'.format(name))],
    depends: [outflank, outflank_cli, schemas],
    suite: 'e2e',
    priority: 1,
    kwargs: test_options + {'env': e2e_env, 'timeout': 600},
  )
endforeach
