project('outflank', 'c',
  version: '0.2.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'games.outflank.Outflank'
cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

math_dep = cc.find_library('m')
threads_dep = dependency('threads')
glib_dep = dependency('glib-2.0', version: '>= 2.74')

# Without these, every target that needs one is left out.
for_programs = {'required': get_option('programs'), 'disabler': true}
gio_dep = dependency('gio-2.0', version: '>= 2.74', kwargs: for_programs)
json_dep = dependency('json-glib-1.0', version: '>= 1.6', kwargs: for_programs)
sqlite_dep = dependency('sqlite3', version: '>= 3.35', kwargs: for_programs)
archive_dep = dependency('libarchive', version: '>= 3.4', kwargs: for_programs)
gtk_dep = dependency('gtk4', version: '>= 4.8', kwargs: for_programs)
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', kwargs: for_programs)

# Definitions rather than a config.h, whose folder would put every layer on the include path.
add_project_arguments(
  '-D_GNU_SOURCE',
  '-DOF_APP_ID="@0@"'.format(app_id),
  '-DOF_VERSION="@0@"'.format(meson.project_version()),
  '-DOF_LOCALEDIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  '-DGETTEXT_PACKAGE="@0@"'.format(meson.project_name()),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

subdir('data')
subdir('src')
subdir('po')
if get_option('tests')
  subdir('tests')
endif
