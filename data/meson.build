# What is installed beside the programs.

# The prefix need not be on the desktop's PATH.
desktop_template = configure_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop.in',
  configuration: {'bindir': get_option('prefix') / get_option('bindir')},
)

desktop_file = i18n.merge_file(
  input: desktop_template,
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'applications',
)

# AppStream takes only web addresses, so without one the screenshots are commented out.
screenshots_url = get_option('screenshots_url')
metainfo_template = configure_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml.in',
  configuration: {
    'if_screenshots': screenshots_url == '' ? '<!--' : '',
    'endif': screenshots_url == '' ? '-->' : '',
    'screenshots_url': screenshots_url.replace('&', '&amp;'),
  },
)

metainfo_file = i18n.merge_file(
  input: metainfo_template,
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'metainfo',
)

icon_dir = get_option('datadir') / 'icons' / 'hicolor'
install_data('icons' / app_id + '.svg', install_dir: icon_dir / 'scalable' / 'apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: icon_dir / 'symbolic' / 'apps')

schema_dir = get_option('prefix') / get_option('datadir') / 'glib-2.0' / 'schemas'
schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
install_data(app_id + '.gschema.xml', install_dir: schema_dir)

install_data(app_id + '.mime.xml',
  rename: app_id + '.xml',
  install_dir: get_option('datadir') / 'mime' / 'packages',
)
install_man('outflank.6', 'outflank-cli.6')

# A system without one of these tools has no such cache to refresh.
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
