cglm = dependency('cglm', required: get_option('components'), include_type: 'system')
with_components = cglm.found()
with_physics = false
with_render = false
if not with_components
  subdir_done()
endif

component_sources = files(
  'logic/custom.c',
  'loop/loop.c',
  'maths/maths.c',
  'support.c',
  'transform/camera.c',
  'transform/transform.c',
)
component_headers = ['buttons', 'camera', 'custom', 'loop', 'maths', 'transform']
component_deps = [cglm.partial_dependency(compile_args: true, includes: true), libm]

chipmunk = cc.find_library('chipmunk', has_headers: 'chipmunk/chipmunk.h', required: get_option('physics'))
with_physics = chipmunk.found()
if with_physics
  component_sources += files('physics/body.c', 'physics/contacts.c', 'physics/query.c', 'physics/space.c')
  component_headers += ['physics']
  component_deps += chipmunk
endif

glfw = dependency('glfw3', version: '>=3.3', required: get_option('render'))
stb = dependency('stb', required: get_option('render'), include_type: 'system')
glad = find_program('glad', native: true, required: get_option('render'))
with_render = glfw.found() and stb.found() and glad.found()
if with_render
  subdir('render/loader')
  component_sources += files(
    'render/canvas.c',
    'render/devices.c',
    'render/lettering.c',
    'render/mesh.c',
    'render/render.c',
    'render/renderer.c',
    'render/window.c',
  )
  component_headers += ['canvas', 'render', 'window']
  component_deps += [glfw, stb, glad_dep]
endif

components_include = include_directories('include')

libherald_components = library('herald-components', component_sources,
  include_directories: components_include,
  c_args: shared_library_args + [posix, '-DHD_WITH_RENDER=@0@'.format(with_render.to_int())],
  link_args: shared_library_link_args,
  dependencies: [herald_dep] + component_deps,
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  install: true,
  install_rpath: '$ORIGIN',
)

herald_components_dep = declare_dependency(
  link_with: libherald_components,
  include_directories: components_include,
  dependencies: [herald_dep, libm],
)
meson.override_dependency('herald-components', herald_components_dep)

foreach name : component_headers
  install_headers('include/herald/components' / name + '.h', subdir: 'herald/components')
endforeach
pkgconfig.generate(libherald_components,
  description: 'The game loop and components of Herald',
  requires: libherald,
  libraries: libm,
)
