test('desktop-file', find_program('desktop-file-validate', required: need_tools, disabler: true),
  args: desktop_file,
  suite: 'data',
)

test('metainfo', find_program('appstreamcli', required: need_tools, disabler: true),
  args: ['validate', '--no-net', '--explain', metainfo_file],
  suite: 'data',
)

test('translations', find_program('python3'),
  args: files('test-translations.py'),
  suite: 'data',
  kwargs: test_options,
)
