# With -Dfuzzing these are libFuzzer programs. Otherwise they are tests that replay their seeds.

fuzzing = get_option('fuzzing')
fuzz_lib = static_library('of-test-fuzz', 'fuzz.c', fuzzing ? [] : 'replay.c',
  dependencies: glib_dep,
)

launch_dep = declare_dependency(
  sources: 'launch.c',
  compile_args: [
    '-DSCHEMAS="@0@"'.format(test_env['GSETTINGS_SCHEMA_DIR']),
    '-DSAMPLE="@0@"'.format(meson.project_source_root() / 'tests/model/stored/1/personal.db'),
  ],
  dependencies: model_dep,
)

foreach name, fuzzer : {
  'archive': ['fuzz-archive.c', [], model_dep],
  'backup': ['fuzz-backup.c', [], launch_dep],
  'book': ['fuzz-book.c', [], record_dep],
  'daily-code': ['fuzz-daily-code.c', [], model_dep],
  'filter': ['fuzz-filter.c', [], model_dep],
  'gtp': ['fuzz-protocol.c', '-DSERVE=of_gtp_serve', cli_dep],
  'journal': ['fuzz-journal.c', [], launch_dep],
  'nboard': ['fuzz-protocol.c', '-DSERVE=of_nboard_serve', cli_dep],
  'read': ['fuzz-read.c', [], record_dep],
  'review': ['fuzz-review.c', [], model_dep],
  'saved-game': ['fuzz-saved-game.c', [], model_dep],
  'sheet': ['fuzz-sheet.c', [], model_dep],
  'starts': ['fuzz-starts.c', [], record_dep],
  'study': ['fuzz-study.c', [], model_dep],
  'wthor-names': ['fuzz-wthor-names.c', [], record_dep],
}
  program = executable('fuzz-' + name, fuzzer[0],
    c_args: fuzzer[1],
    link_args: fuzzing ? '-fsanitize=fuzzer' : [],
    link_whole: fuzz_lib,
    dependencies: fuzzer[2],
  )
  if not fuzzing
    test('fuzz-' + name, program,
      args: meson.current_source_dir() / 'seeds' / name,
      depends: schemas,
      suite: 'fuzz',
      kwargs: test_options,
    )
  endif
endforeach
