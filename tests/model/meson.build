model_support_lib = static_library('of-test-model-support',
  'cause-check.c',
  'exercising.c',
  'launching.c',
  'playing.c',
  'reviewing.c',
  'studying.c',
  'train/claims.c',
  dependencies: [model_dep, support_dep],
)

handovers_dep = []
if get_option('b_sanitize') == 'thread'
  handovers_dep = declare_dependency(
    sources: 'glib-handovers.c',
    link_args: '-Wl,--wrap=' + ',--wrap='.join([
      'g_atomic_rc_box_release_full',
      'g_cond_wait',
      'g_mutex_lock',
      'g_mutex_unlock',
      'g_once_impl',
      'g_source_attach',
      'g_source_set_callback',
      'g_thread_pool_free',
      'g_thread_pool_new',
      'g_thread_pool_push',
    ]),
  )
endif

isolation_dep = []
if get_option('b_sanitize').contains('address')
  isolation_dep = declare_dependency(
    link_whole: static_library('of-test-isolation', 'isolation-leaks.c', dependencies: glib_dep),
    link_args: '-Wl,--wrap=' + ',--wrap='.join([
      'g_test_add_data_func',
      'g_test_add_func',
      'g_test_add_vtable',
      'g_test_run',
    ]),
  )
endif

foreach path : [
  'base/activity',
  'base/analysis',
  'base/database',
  'base/journal',
  'base/phrases',
  'base/recovery',
  'base/values',
  'base/worker',
  'book/repertoire',
  'book/book-agreement',
  'book/book-minimax',
  'book/user-book',
  'book/value-store',
  'daily/daily',
  'daily/daily-medals',
  'daily/daily-rules',
  'library/archive',
  'library/claims',
  'library/game-list',
  'library/habits',
  'library/import',
  'library/library',
  'play/finale',
  'play/ladder',
  'play/match',
  'play/play',
  'play/play-options',
  'play/play-session',
  'play/start-lists',
  'review/cause',
  'review/coach',
  'review/retry',
  'review/review',
  'review/review-task',
  'review/review-values',
  'study/desk',
  'study/repair',
  'study/study',
  'study/study-store',
  'study/tutor',
  'train/lesson',
  'train/progress',
  'train/puzzle',
  'train/theme',
  'train/unit',
  'crash',
  'crash-midway',
  'failed-searches',
  'failed-writes',
  'handout',
  'lazy-engine',
  'stored-data',
]
  name = fs.name(path)
  source = fs.parent(path) / 'test-@0@.c'.format(name)
  program = executable('test-' + name, source,
    include_directories: '.',
    dependencies: [model_dep, support_dep, archive_dep, handovers_dep, isolation_dep],
    link_with: model_support_lib,
  )
  test(name, program, suite: 'model', depends: schemas, kwargs: test_options)
endforeach
