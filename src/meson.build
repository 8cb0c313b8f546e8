# Each layer sees only the headers of the layers that it names as dependencies.
subdir('rules')
subdir('engine')
subdir('record')
subdir('model')
subdir('ui')
subdir('cli')
subdir('lab')
