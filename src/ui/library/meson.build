room = {
  'sources': files(
    'of-backup-actions.c',
    'of-book-dialog.c',
    'of-game-browser.c',
    'of-games-page.c',
    'of-import-bar.c',
    'of-player-view.c',
    'of-progress-chart.c',
    'of-progress-view.c',
    'of-shelf-list.c',
  ),
  'uses': [ui_rooms['game']],
}
