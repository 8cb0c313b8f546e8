room = {
  'sources': files(
    'of-book-outcome.c',
  ),
  'uses': [model_rooms['library']],
}
