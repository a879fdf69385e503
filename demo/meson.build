examples = {}
with_demo = with_physics and with_render and not meson.is_subproject()
if meson.is_subproject()
  subdir_done()
endif

subdir('examples')

if not with_demo
  message('herald-demo needs the physics and render features; tools/demo installs what they need')
  subdir_done()
endif
herald_demo = executable('herald-demo',
  'main.c',
  'cubes/cubes.c',
  dependencies: program_dep,
  install: true,
  install_rpath: installed_rpath,
)
