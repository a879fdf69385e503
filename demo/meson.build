with_demo = with_physics and with_render
if meson.is_subproject()
  with_demo = false
elif with_demo
  herald_demo = executable('herald-demo',
    'main.c',
    'cubes/cubes.c',
    dependencies: program_dep,
    install: true,
    install_rpath: installed_rpath,
  )
else
  warning('herald-demo needs the physics and render features; tools/demo installs what they need')
endif
