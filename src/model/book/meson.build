room = {
  'sources': files(
    'of-book-backup.c',
    'of-book-batch.c',
    'of-book-export.c',
    'of-book-moves.c',
    'of-book-node.c',
    'of-book-outcome.c',
    'of-book-store.c',
    'of-book-survey.c',
    'of-book-tasks.c',
    'of-departure.c',
    'of-grower.c',
    'of-growing.c',
    'of-repertoire.c',
    'of-user-book.c',
  ),
  'uses': [model_rooms['library']],
}
