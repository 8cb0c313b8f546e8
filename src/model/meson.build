model_resources = gnome.compile_resources('of-model-resources', 'model.gresource.xml',
  c_name: 'of_model',
)

model_sources = files(
  'of-analysis.c',
  'of-coach-find.c',
  'of-coach-phrases.c',
  'of-coach.c',
  'of-daily-game.c',
  'of-daily-history.c',
  'of-daily-table.c',
  'of-daily.c',
  'of-database.c',
  'of-exercise.c',
  'of-fair-search.c',
  'of-game-options.c',
  'of-idea.c',
  'of-ladder.c',
  'of-lesson-exercise.c',
  'of-lesson.c',
  'of-load.c',
  'of-mistake-exercise.c',
  'of-phrases.c',
  'of-play-clock.c',
  'of-play-session.c',
  'of-play-start.c',
  'of-play.c',
  'of-progress.c',
  'of-puzzle-exercise.c',
  'of-puzzle.c',
  'of-retry.c',
  'of-review-store.c',
  'of-review-task.c',
  'of-review.c',
  'of-reviewer.c',
  'of-saved-game.c',
  'of-sql.c',
  'of-study-phrases.c',
  'of-study-store.c',
  'of-study.c',
  'of-trainer.c',
  'of-tutor.c',
  'of-worker.c',
)

model_deps = [engine_dep, record_dep, gio_dep]

model_lib = static_library('of-model', model_sources, model_resources,
  dependencies: [model_deps, archive_dep, sqlite_dep],
)

model_dep = declare_dependency(
  link_with: model_lib,
  include_directories: '.',
  dependencies: model_deps,
)
