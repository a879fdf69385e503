benchmark_sources = files('bodies.c', 'broadcasts.c', 'lifetimes.c', 'links.c', 'main.c', 'sends.c')
benchmark_deps = [herald_dep, libm]
# Where a loop happens to start moves its time by half.
benchmark_args = [posix] + cc.get_supported_arguments('-falign-loops=64', '-falign-functions=64')

if with_render
  benchmark_sources += files('swarm.c')
  benchmark_deps += herald_components_dep
  benchmark_args += '-DWITH_SWARM'
endif
if with_command
  benchmark_sources += files('scenes.c')
  benchmark_deps += [herald_components_dep, herald_scene_dep, jansson]
  benchmark_args += '-DWITH_SCENES'
endif

benchmark_modules = []
foreach wide : has_modules ? ['0', '1'] : []
  benchmark_modules += shared_module('reloaded-' + wide, 'reloaded.c', c_args: '-DWIDE=' + wide, dependencies: herald_dep)
endforeach
if has_modules
  benchmark_sources += files('reloads.c')
  benchmark_args += '-DMODULES="@0@"'.format(meson.current_build_dir())
endif

herald_benchmark = executable('herald-benchmark', benchmark_sources,
  c_args: benchmark_args, dependencies: benchmark_deps)
benchmark('dispatch', herald_benchmark, depends: benchmark_modules, timeout: 900, verbose: true)
