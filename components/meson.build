cglm = dependency('cglm', required: get_option('components'), include_type: 'system')
with_components = cglm.found()
with_physics = false
with_render = false
with_audio = false
if not with_components
  subdir_done()
endif

component_sources = files(
  'assets/catalog.c',
  'assets/hint.c',
  'input/buttons.c',
  'input/input.c',
  'input/panel.c',
  'library.c',
  'logic/custom.c',
  'logic/health.c',
  'logic/timer.c',
  'loop/loop.c',
  'maths/maths.c',
  'support.c',
  'transform/ancestry.c',
  'transform/camera.c',
  'transform/lineage.c',
  'transform/mover.c',
  'transform/transform.c',
)
component_headers = [
  'buttons', 'camera', 'custom', 'health', 'input', 'library', 'loop', 'maths', 'mover', 'timer', 'transform',
]
component_deps = [cglm.partial_dependency(compile_args: true, includes: true), libm]

chipmunk = cc.find_library('chipmunk', has_headers: 'chipmunk/chipmunk.h', required: get_option('physics'))
with_physics = chipmunk.found()
if with_physics
  component_sources += files(
    'physics/body.c',
    'physics/contacts.c',
    'physics/events.c',
    'physics/frame.c',
    'physics/geometry.c',
    'physics/motion.c',
    'physics/pairs.c',
    'physics/query.c',
    'physics/seams.c',
    'physics/simulation.c',
    'physics/solver.c',
    'physics/sync.c',
    'physics/travel.c',
    'physics/tree.c',
    'physics/validity.c',
  )
  component_headers += ['physics', 'query']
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
    'render/gl_flats.c',
    'render/gl_meshes.c',
    'render/image.c',
    'render/lettering.c',
    'render/mesh.c',
    'render/particles.c',
    'render/polyline.c',
    'render/render.c',
    'render/renderer.c',
    'render/sprite.c',
    'render/text.c',
    'render/window.c',
  )
  component_headers += ['canvas', 'particles', 'polyline', 'render', 'sprite', 'text', 'window']
  component_deps += [glfw, stb, glad_dep]
endif

openal = dependency('openal', required: get_option('audio'))
sndfile = dependency('sndfile', required: get_option('audio'))
with_audio = openal.found() and sndfile.found()
if with_audio
  component_sources += files('audio/clip.c', 'audio/decoder.c', 'audio/mixer.c', 'audio/sound.c', 'audio/stream.c', 'audio/voice.c')
  component_headers += ['sound']
  component_deps += [openal, sndfile, threads]
endif

feature_args = [
  '-DHD_WITH_AUDIO=@0@'.format(with_audio.to_int()),
  '-DHD_WITH_PHYSICS=@0@'.format(with_physics.to_int()),
  '-DHD_WITH_RENDER=@0@'.format(with_render.to_int()),
]
components_include = include_directories('include')
components_private_include = include_directories('.')

libherald_components = library('herald-components', component_sources,
  include_directories: components_include,
  c_args: shared_library_args + [posix] + feature_args ,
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
