fs = import('fs')
need_tools = get_option('require_test_tools')

test_env = {
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(meson.current_source_dir() / 'leaks.supp'),
  # Other people's files. Tests that read them skip when the folder is absent.
  'OUTFLANK_TEST_DATA': meson.project_source_root() / '..' / 'shared' / 'data',
  'TSAN_OPTIONS': 'halt_on_error=1',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'XDG_DATA_HOME': meson.current_build_dir() / 'data-home',
}
test_options = {'env': test_env, 'protocol': 'tap', 'timeout': 300}

add_test_setup('wayland', env: {'OUTFLANK_TEST_WAYLAND': '1'})

subdir('support')
subdir('rules')
subdir('record')
subdir('engine')
subdir('model')
subdir('cli')
subdir('lab')
subdir('ui')
subdir('data')
subdir('fuzz')
subdir('e2e')
subdir('bench')
