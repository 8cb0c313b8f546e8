ui_resources = gnome.compile_resources('of-resources', 'outflank.gresource.xml',
  c_name: 'of',
  source_dir: meson.project_source_root() / 'data',
)

ui_sources = files(
  'of-board-cell.c',
  'of-board-grid.c',
  'of-board-input.c',
  'of-board-palette.c',
  'of-board-renderer.c',
  'of-board-scene.c',
  'of-board-view.c',
  'of-diagram.c',
  'of-help-topics.c',
  'of-help-window.c',
  'of-paint.c',
  'of-ripple.c',
  'of-square-label.c',
  'of-square-look.c',
  'of-square-renderer.c',
)

ui_deps = [rules_dep, adwaita_dep, gtk_dep, math_dep]

ui_lib = static_library('of-ui', ui_sources, ui_resources, dependencies: ui_deps)

# Whole, because nothing refers to the resources by name.
ui_dep = declare_dependency(link_whole: ui_lib, include_directories: '.', dependencies: ui_deps)
