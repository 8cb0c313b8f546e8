room = {
  'sources': files(
    'of-invitation.c',
    'of-ladder-window.c',
    'of-new-button.c',
    'of-new-game-window.c',
    'of-play-page.c',
    'of-start-list-rows.c',
    'of-tally-line.c',
    'of-terms-rows.c',
  ),
  'uses': [ui_rooms['game']],
}
