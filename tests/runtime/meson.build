foreach name : [
  'binding_model',
  'bindings',
  'broadcast',
  'by_name',
  'classes',
  'commands',
  'forwarding',
  'inspect',
  'invocation',
  'kinds',
  'lifetime',
  'limits',
  'memory',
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
  test('reload', executable('runtime-reload', 'reload.c', c_args: posix, link_with: cast, dependencies: process_dep),
    depends: counters, env: {'MODULES': meson.current_build_dir()}, suite: 'runtime', timeout: 300)
endif
