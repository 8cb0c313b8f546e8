python = find_program('python3')

test('desktop-file', find_program('desktop-file-validate', required: need_tools, disabler: true),
  args: desktop_file,
  suite: 'data',
)

appstreamcli = find_program('appstreamcli', required: need_tools, disabler: true)
test('packaging', python,
  args: [files('test-packaging.py'), meson.project_build_root(), appstreamcli.full_path(), metainfo_file],
  suite: 'data',
  kwargs: test_options,
)

test('translations', python,
  args: files('test-translations.py'),
  suite: 'data',
  kwargs: test_options,
)
