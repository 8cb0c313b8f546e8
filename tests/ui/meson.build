ui_test_lib = static_library('of-test-ui', 'pixels.c', 'windows.c',
  dependencies: ui_dep.partial_dependency(compile_args: true, includes: true),
)
ui_test_dep = declare_dependency(link_with: ui_test_lib, dependencies: [ui_dep, support_dep])

foreach path : [
  'board/board-input',
  'board/gathering',
  'board/picture',
  'board/renderer',
  'board/square-look',
  'help-topics',
]
  name = fs.name(path)
  program = executable('test-' + name, fs.parent(path) / 'test-@0@.c'.format(name), dependencies: ui_test_dep)
  test(name, program, suite: 'ui', kwargs: test_options)
endforeach

desktop = find_program('../desktop.py')
foreach tool : ['Xvfb', 'openbox']
  if not find_program(tool, required: need_tools).found()
    desktop = disabler()
  endif
endforeach

widget_test_env = test_env + {
  'ADW_DISABLE_PORTAL': '1',
  'GDK_DEBUG': 'gl-disable',
  'GDK_DISABLE': 'gl,vulkan', # the same for newer GTK
  'GSK_RENDERER': 'cairo',
  'GTK_A11Y': 'test',
  # So that GTK finds no modules. It leaks each, and one would play the sounds aloud.
  'GTK_EXE_PREFIX': meson.current_build_dir(),
  'MALLOC_PERTURB_': '99', # so that a library's use of freed memory crashes
}

foreach path : [
  'board/board-view',
  'common/toast',
  'compat/announcer',
  'game/game-view',
  'game/sound',
  'dialogs',
  'help-window',
  'monkey',
]
  name = fs.name(path)
  sources = [fs.parent(path) / 'test-@0@.c'.format(name), 'load-time-leaks.c']
  if name == 'monkey'
    sources += ['monkey-actions.c', 'monkey-data.c']
  endif
  program = executable('test-' + name, sources, dependencies: ui_test_dep)
  test(name, desktop,
    args: program,
    depends: schemas,
    suite: 'ui',
    kwargs: test_options + {'env': widget_test_env},
  )
endforeach

program = executable('test-languages', 'test-languages.c', 'load-time-leaks.c', dependencies: ui_test_dep)
foreach language : ['fr', 'ja']
  test('language-' + language, desktop,
    args: program,
    depends: [schemas, catalogs],
    suite: 'ui',
    kwargs: test_options + {'env': widget_test_env + {'LANGUAGE': language}},
  )
endforeach
