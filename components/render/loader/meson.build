# glad 1 has no --reproducible, and would download the specification.
if not run_command(glad, '--help', check: false).stdout().contains('--reproducible')
  error('glad 2 is needed, but this is glad 1: pip install glad2')
endif

glad_files = custom_target('glad',
  output: ['glad_gl.c', 'glad_gl.h'],
  command: [python, files('generate.py'), glad, '@OUTPUT0@', '@OUTPUT1@'],
)

glad_dep = declare_dependency(
  sources: glad_files[1],
  include_directories: include_directories('.', is_system: true),
  link_with: static_library('glad', glad_files,
    override_options: ['warning_level=0', 'werror=false'],
    gnu_symbol_visibility: 'hidden',
    pic: true,
  ),
)
