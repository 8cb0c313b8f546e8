# The lab is never installed, so training may use all that this processor has.
trainer_lib = static_library('of-trainer',
  'of-crew.c',
  'of-descent.c',
  'of-guide-learner.c',
  'of-learner.c',
  c_args: cc.get_supported_arguments('-march=native', '-mprefer-vector-width=512', '-ffast-math'),
  dependencies: [engine_dep, gio_dep],
  override_options: ['optimization=3'],
)

lab_lib = static_library('of-lab',
  'of-accuracy.c',
  'of-bench.c',
  'of-book-builder.c',
  'of-calibrate.c',
  'of-cause-survey.c',
  'of-endgames.c',
  'of-guide-trials.c',
  'of-lab.c',
  'of-ladder.c',
  'of-latency.c',
  'of-lesson-finder.c',
  'of-library-bench.c',
  'of-match.c',
  'of-openings.c',
  'of-peer-engine.c',
  'of-peer-solver.c',
  'of-positions.c',
  'of-problems.c',
  'of-repair-bench.c',
  'of-samples.c',
  'of-scout.c',
  'of-self-play.c',
  'of-train.c',
  'of-user-book-bench.c',
  link_with: trainer_lib,
  dependencies: model_dep,
)

lab_dep = declare_dependency(
  link_with: lab_lib,
  include_directories: '.',
  dependencies: model_dep,
)

lab = executable('outflank-lab', 'main.c', dependencies: lab_dep)
