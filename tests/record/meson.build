games_lib = static_library('of-test-games', 'games.c', dependencies: record_dep)

foreach name : [
  'diagram',
  'game',
  'limits',
  'opening',
  'read',
  'real-files',
  'replace',
  'transcript',
  'write',
  'wthor',
]
  program = executable('test-' + name, 'test-@0@.c'.format(name),
    link_with: games_lib,
    dependencies: record_dep,
  )
  test(name, program, suite: 'record', kwargs: test_options)
endforeach
