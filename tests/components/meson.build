if with_physics
  subdir('physics')
endif

foreach name : ['custom', 'input', 'logic', 'loop', 'transform']
  test(name,
    executable('components-' + name, name + '.c',
      link_with: cast, dependencies: [testing_dep, herald_components_dep]),
    suite: 'components',
    timeout: 120,
  )
endforeach

foreach name : with_screen ? ['flat', 'window'] : []
  test(name, xvfb_run,
    args: xvfb_args + executable('components-' + name, name + '.c',
      dependencies: [screen_dep, herald_components_dep]),
    env: screen_env,
    is_parallel: false,
    suite: 'components',
    timeout: 300,
  )
endforeach

if with_audio
  test('sound',
    executable('components-sound', 'sound.c', dependencies: [process_dep, herald_components_dep, sndfile]),
    env: {'ALSOFT_DRIVERS': 'none'},
    suite: 'components',
  )
endif
