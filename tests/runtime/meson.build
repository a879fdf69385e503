foreach name : [
  'binding_model',
  'bindings',
  'broadcast',
  'bound_values',
  'by_name',
  'classes',
  'commands',
  'descriptors',
  'forwarding',
  'inspect',
  'invocation',
  'kinds',
  'lifetime',
  'limits',
  'memory',
  'misuse',
  'model',
  'properties',
  'queue',
  'send',
  'threads',
  'tree',
]
  test(name,
    executable('runtime-' + name, name + '.c', link_with: cast, dependencies: testing_dep),
    suite: 'runtime',
    timeout: 300,
  )
endforeach

if has_modules
  counters = []
  foreach version : [1, 2, 3, 4, 10, 11, 12, 13, 14, 15, 16]
    counters += shared_module('counter-@0@'.format(version), 'modules/counter.c',
      c_args: '-DVERSION=@0@'.format(version), dependencies: herald_dep)
  endforeach
  foreach version : range(1, 11)
    counters += shared_module('family-@0@'.format(version), 'modules/family.c',
      c_args: '-DVERSION=@0@'.format(version), dependencies: herald_dep)
  endforeach
  test('reload-family', executable('runtime-reload-family', 'reload_family.c', c_args: posix, link_with: cast, dependencies: process_dep),
    depends: counters, env: {'MODULES': meson.current_build_dir()}, suite: 'runtime', timeout: 300)
  test('reload', executable('runtime-reload', 'reload.c', c_args: posix, link_with: cast, dependencies: process_dep),
    depends: counters, env: {'MODULES': meson.current_build_dir()}, suite: 'runtime', timeout: 300)
endif
