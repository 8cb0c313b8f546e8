foreach name : ['daily-rules', 'book', 'kernels', 'level', 'searcher']
  program = executable('test-' + name, 'test-@0@.c'.format(name),
    dependencies: [engine_dep, support_dep],
  )
  test(name, program, suite: 'engine', kwargs: test_options)
endforeach

subdir('emulation')
