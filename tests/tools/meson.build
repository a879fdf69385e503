# A sanitizer cannot run under a debugger.
gdb = find_program('gdb', required: get_option('tests').enabled())
if gdb.found() and not is_sanitized and get_option('debug')
  test('gdb', python,
    args: [
      files('debugger.py'), gdb.full_path(), files('../../tools/gdb/herald-gdb.py'),
      executable('debugged', 'debugged.c', override_options: 'optimization=0', dependencies: herald_dep),
      files('debugged.c'),
    ],
    suite: 'tools',
    timeout: 120,
  )
endif
