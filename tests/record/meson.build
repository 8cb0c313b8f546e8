foreach name : ['game']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: record_dep)
  test(name, program, suite: 'record', kwargs: test_options)
endforeach
