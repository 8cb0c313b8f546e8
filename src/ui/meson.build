ui_resources = gnome.compile_resources('of-resources', 'outflank.gresource.xml',
  c_name: 'of',
  source_dir: meson.project_source_root() / 'data',
)

ui_sources = files(
  'of-board-scene.c',
)

ui_deps = [rules_dep, adwaita_dep, gtk_dep, math_dep]

ui_lib = static_library('of-ui', ui_sources, ui_resources, dependencies: ui_deps)

# Whole, because nothing refers to the resources by name.
ui_dep = declare_dependency(link_whole: ui_lib, include_directories: '.', dependencies: ui_deps)
