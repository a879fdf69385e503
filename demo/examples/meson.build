# Each ends with the output that the tests expect of it.
foreach name : [
  'inheritance',
  'introspection',
  'kinds',
  'nesting',
  'proxy',
  'queue',
  'run_time',
  'undo',
  'visitor',
]
  examples += {name: [executable(name, name + '.c', dependencies: herald_dep), files(name + '.c')]}
endforeach
