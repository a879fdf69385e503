foreach name : ['bodies', 'clones', 'moving', 'queries', 'rewind', 'sensors', 'tiles', 'upheaval']
  test('physics-' + name,
    executable('physics-' + name, name + '.c', 'yard.c', dependencies: [testing_dep, herald_components_dep]),
    suite: 'components',
    timeout: 300,
  )
endforeach

test('physics-exact',
  executable('physics-exact', 'exact.c', 'yard.c',
    objects: libherald_components.extract_all_objects(recursive: true),
    include_directories: [components_include, components_private_include],
    dependencies: [testing_dep, herald_dep] + component_deps),
  suite: 'components',
  timeout: 300,
)
