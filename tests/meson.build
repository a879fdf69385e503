cmocka = dependency('cmocka', required: get_option('tests').disable_auto_if(meson.is_subproject()))
if not cmocka.found()
  subdir_done()
endif

testing_dep = declare_dependency(
  link_with: static_library('testing', 'support/testing.c', dependencies: [herald_dep, cmocka]),
  include_directories: 'support',
  dependencies: [herald_dep, cmocka, libm, threads],
)
cast = static_library('cast', 'support/cast.c', dependencies: testing_dep)

foreach name : [
  'broadcast',
  'by_name',
  'classes',
  'forwarding',
  'inspect',
  'invocation',
  'kinds',
  'lifetime',
  'memory',
  'model',
  'queue',
  'send',
  'threads',
  'tree',
]
  test(name,
    executable('runtime-' + name, 'runtime' / name + '.c', link_with: cast, dependencies: testing_dep),
    suite: 'runtime',
    timeout: 300,
  )
endforeach
