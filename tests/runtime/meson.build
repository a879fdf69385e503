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
    executable('runtime-' + name, name + '.c', link_with: cast, dependencies: testing_dep),
    suite: 'runtime',
    timeout: 300,
  )
endforeach
