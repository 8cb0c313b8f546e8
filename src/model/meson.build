# Each room is a target that sees only the headers of the rooms that it uses.
model_rooms = {}
foreach name : ['base', 'review', 'library', 'book', 'play', 'study', 'train', 'daily']
  subdir(name)
  room_lib = static_library('of-model-' + name, room['sources'], room.get('resources', []),
    c_args: room.get('c_args', []),
    implicit_include_directories: false,
    include_directories: name,
    dependencies: [room['uses'], room.get('libraries', [])],
  )
  model_rooms += {
    name: declare_dependency(link_with: room_lib, include_directories: name, dependencies: room['uses']),
  }
endforeach

all_rooms = []
foreach name, dependency : model_rooms
  all_rooms += dependency
endforeach

model_lib = static_library('of-model',
  'of-backup.c',
  'of-context.c',
  'of-handout.c',
  'of-keeper.c',
  dependencies: all_rooms,
)

model_dep = declare_dependency(link_with: model_lib, include_directories: '.', dependencies: all_rooms)
