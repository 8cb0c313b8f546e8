# CC=clang meson setup _fuzz -Dfuzzing=true -Db_sanitize=address,undefined -Db_lundef=false \
#   -Dc_args=-fsanitize=fuzzer-no-link
# ninja -C _fuzz tests/fuzz/fuzz-read
# mkdir corpus && _fuzz/tests/fuzz/fuzz-read corpus tests/fuzz/seeds/sgf

foreach name, fuzzer : {
  'read': ['fuzz-read.c', [], record_dep],
  'gtp': ['fuzz-protocol.c', '-DSERVE=of_gtp_serve', cli_dep],
  'nboard': ['fuzz-protocol.c', '-DSERVE=of_nboard_serve', cli_dep],
}
  # Declared in every build, so that the linter knows how they compile.
  executable('fuzz-' + name, fuzzer[0],
    c_args: fuzzer[1],
    link_args: '-fsanitize=fuzzer',
    dependencies: fuzzer[2],
    build_by_default: get_option('fuzzing'),
  )
endforeach
