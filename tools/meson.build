if with_components
  program_dep = declare_dependency(
    link_with: static_library('program', 'program/program.c',
      c_args: [posix] + feature_args,
      dependencies: herald_components_dep,
    ),
    include_directories: 'program',
    dependencies: herald_components_dep,
  )
endif

install_data('gdb/herald-gdb.py', install_dir: get_option('datadir') / 'herald')

if not meson.is_subproject()
  subdir('benchmark')
endif
