pages = {'readme': files('../../README.md')}
foreach name : ['bindings', 'messages', 'objects']
  pages += {name: files('../../docs' / name + '.md')}
endforeach

foreach name, page : pages
  source = custom_target(name + '.c',
    input: page, output: name + '.c', command: [python, files('extract.py'), '@INPUT@', '@OUTPUT@'])
  program = executable('docs-' + name, source,
    c_args: cc.get_supported_arguments('-Wno-missing-prototypes'),
    dependencies: with_components ? herald_components_dep : herald_dep,
  )
  test(name, python, args: [expect_output, program, source], suite: 'docs')
endforeach
