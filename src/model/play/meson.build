room = {
  'sources': files(
    'of-finale.c',
    'of-game-options.c',
    'of-ladder.c',
    'of-match.c',
    'of-pair.c',
    'of-play-clock.c',
    'of-play-forfeit.c',
    'of-play-session.c',
    'of-play-start.c',
    'of-play-steps.c',
    'of-play-store.c',
    'of-play.c',
    'of-saved-game.c',
    'of-start-lists.c',
  ),
  'uses': [model_rooms['review']],
}
