games_lib = static_library('of-test-games', 'games.c', dependencies: record_dep)

foreach name : [
  'book-file',
  'date',
  'diagram',
  'fields',
  'game',
  'json',
  'keep',
  'limits',
  'merge',
  'notes',
  'one-rule',
  'opening',
  'read',
  'real-files',
  'sheet',
  'transcript',
  'write',
  'wthor',
]
  program = executable('test-' + name, 'test-@0@.c'.format(name),
    c_args: '-DSEEDS="@0@"'.format(meson.project_source_root() / 'tests/fuzz/seeds/read'),
    link_with: games_lib,
    dependencies: record_dep,
  )
  test(name, program, suite: 'record', kwargs: test_options)
endforeach

program = executable('test-replace', 'test-replace.c', dependencies: [record_dep, isolation_dep])
test('replace', program, suite: 'record', kwargs: test_options)
