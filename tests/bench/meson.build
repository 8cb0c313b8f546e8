# For window.py, which is run by hand: speed is never tested.
shared_module('probe', 'probe.c', dependencies: gtk_dep)
executable('empty-window', 'empty-window.c', dependencies: adwaita_dep)
