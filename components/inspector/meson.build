inspector = get_option('inspector').require(with_render and with_scene,
  error_message: 'the inspector needs the window and scene files')
imgui = dependency('imgui', version: ['>=1.86', '<1.91.5'], required: inspector, include_type: 'system')
with_inspector = imgui.found() and add_languages('cpp', required: inspector, native: false)
inspector_deps = []
if not with_inspector
  subdir_done()
endif

inspector_include = include_directories('include')
libherald_inspector = library('herald-inspector',
  files(
    'src/calls.c',
    'src/components.c',
    'src/console.c',
    'src/costs.c',
    'src/editors.c',
    'src/errors.c',
    'src/font.c',
    'src/gui.cpp',
    'src/hands.c',
    'src/inspector.c',
    'src/links.c',
    'src/log.c',
    'src/messages.c',
    'src/numbers.c',
    'src/paint.c',
    'src/support.c',
    'src/time.c',
    'src/tree.c',
  ),
  packaged_font,
  include_directories: inspector_include,
  c_args: shared_library_args,
  cpp_args: shared_library_args + '-fno-exceptions',
  link_args: shared_library_link_args,
  dependencies: [herald_components_dep, herald_scene_dep, imgui],
  override_options: 'cpp_std=c++20',
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  install: true,
  install_rpath: '$ORIGIN',
)

herald_inspector_dep = declare_dependency(link_with: libherald_inspector, include_directories: inspector_include, dependencies: herald_components_dep)
inspector_deps = [herald_inspector_dep]
meson.override_dependency('herald-inspector', herald_inspector_dep)
install_headers('include/herald/inspector.h', subdir: 'herald')
pkgconfig.generate(libherald_inspector, description: 'The inspector of Herald', requires: libherald_components)
