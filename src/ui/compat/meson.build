room = {
  'sources': files(
    'of-accessible.c',
    'of-announcer.c',
    'of-banner.c',
    'of-compat.c',
    'of-old-adwaita.c',
    'of-old-gtk.c',
    'of-toggle-button.c',
  ),
  'uses': [adwaita_dep, gtk_dep],
}
