room = {
  'sources': files(
    'of-book-outcome.c',
    'of-departure.c',
    'of-repertoire.c',
  ),
  'uses': [model_rooms['library']],
}
