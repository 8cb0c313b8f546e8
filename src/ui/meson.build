ui_resources = gnome.compile_resources('of-resources', 'outflank.gresource.xml',
  c_name: 'of',
  source_dir: meson.project_source_root() / 'data',
)

ui_sources = files(
  'of-analysis-pane.c',
  'of-announcer.c',
  'of-application.c',
  'of-board-cell.c',
  'of-board-frame.c',
  'of-board-grid.c',
  'of-board-input.c',
  'of-board-palette.c',
  'of-board-renderer.c',
  'of-board-scene.c',
  'of-board-view.c',
  'of-coach-bar.c',
  'of-comment-box.c',
  'of-daily-calendar.c',
  'of-daily-page.c',
  'of-daily-scores.c',
  'of-details-window.c',
  'of-diagram.c',
  'of-dialogs.c',
  'of-exercise-page.c',
  'of-export.c',
  'of-friend-window.c',
  'of-game-chooser.c',
  'of-game-view.c',
  'of-help-topics.c',
  'of-help-window.c',
  'of-import.c',
  'of-ladder-window.c',
  'of-move-list.c',
  'of-new-button.c',
  'of-new-game-window.c',
  'of-page.c',
  'of-paint.c',
  'of-play-page.c',
  'of-position-editor.c',
  'of-preferences-window.c',
  'of-queries.c',
  'of-report-window.c',
  'of-review-pane.c',
  'of-ripple.c',
  'of-score-bar.c',
  'of-shortcuts.c',
  'of-square-label.c',
  'of-square-look.c',
  'of-square-renderer.c',
  'of-study-actions.c',
  'of-study-page.c',
  'of-train-page.c',
  'of-training-list.c',
  'of-value-graph.c',
  'of-view-actions.c',
  'of-widgets.c',
  'of-window.c',
)

ui_deps = [model_dep, adwaita_dep, gtk_dep, math_dep]

ui_lib = static_library('of-ui', ui_sources, ui_resources, dependencies: ui_deps)

# Whole, because nothing refers to the resources by name.
ui_dep = declare_dependency(link_whole: ui_lib, include_directories: '.', dependencies: ui_deps)

outflank = executable('outflank', 'main.c', dependencies: ui_dep, install: true)
