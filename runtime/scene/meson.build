jansson = dependency('jansson', version: '>=2.13', required: get_option('scene'), include_type: 'system')
with_scene = jansson.found()
if not with_scene
  subdir_done()
endif

scene_include = include_directories('include')
libherald_scene = library('herald-scene',
  files(
    'src/build.c',
    'src/catalog.c',
    'src/console.c',
    'src/ends.c',
    'src/files.c',
    'src/job.c',
    'src/kept.c',
    'src/load.c',
    'src/names.c',
    'src/parse.c',
    'src/plan.c',
    'src/print.c',
    'src/read_links.c',
    'src/read_values.c',
    'src/references.c',
    'src/save.c',
    'src/schema.c',
    'src/weigh.c',
    'src/write_links.c',
    'src/write_values.c',
  ),
  include_directories: scene_include,
  c_args: shared_library_args + posix,
  link_args: shared_library_link_args,
  dependencies: [herald_dep, jansson, libm],
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  install: true,
  install_rpath: '$ORIGIN',
)

herald_scene_dep = declare_dependency(
  link_with: libherald_scene, include_directories: scene_include, dependencies: herald_dep)
meson.override_dependency('herald-scene', herald_scene_dep)
install_subdir('include/herald', install_dir: get_option('includedir'))
pkgconfig.generate(libherald_scene, description: 'Scene files for Herald', requires: libherald)
