python = find_program('python3')

test('desktop-file', find_program('desktop-file-validate', required: need_tools, disabler: true),
  args: desktop_file,
  suite: 'data',
)

has_mime_tools = true
foreach tool : ['gio', 'update-mime-database']
  has_mime_tools = find_program(tool, required: need_tools).found() and has_mime_tools
endforeach
if has_mime_tools
  test('file-types', python,
    args: [files('test-file-types.py'), desktop_file],
    suite: 'data',
    kwargs: test_options,
  )
endif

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
