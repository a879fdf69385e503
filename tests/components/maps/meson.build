map_deps = [process_dep, herald_components_dep, herald_scene_dep]
foreach name : ['changes', 'objects', 'reading'] + (with_physics ? ['solids'] : [])
  test('map-' + name, executable('map-' + name, name + '.c', c_args: posix, dependencies: map_deps),
    suite: 'components', timeout: 300)
endforeach

tiled = find_program('tiled', required: needs_screen)
if with_screen and tiled.found()
  test('map-drawn', xvfb_run,
    args: xvfb_args + executable('map-drawn', 'drawn.c', c_args: posix, dependencies: [screen_dep, map_deps]),
    env: screen_env + {
      'QT_QPA_PLATFORM': 'offscreen',
      'TILED_EXAMPLES': import('fs').parent(tiled.full_path()) / '../share/doc/tiled/examples',
    },
    is_parallel: false,
    suite: 'components',
    timeout: 600,
  )
endif
