generated = custom_target(
  output: ['mixed_cast.h', 'mixed_cast.c', 'many_selectors.c', 'many_functions.c'],
  command: [python, files('generate.py'), '@OUTDIR@'],
  build_by_default: get_option('tests').enabled(),
)

benchmark_sources = [generated[0], generated[1]] + files(
  'ageing.c', 'bodies.c', 'broadcasts.c', 'code.c', 'cold.c', 'crowd.c', 'crowding.c', 'growth.c', 'lifetimes.c',
  'links.c', 'main.c', 'mixed.c', 'parallel.c', 'siblings.c', 'snapshots.c', 'systems.c')
benchmark_groups = [
  'sends', 'cold_sends', 'broadcasts', 'siblings', 'parallel', 'lifetimes', 'mixed_frames', 'links', 'snapshots', 'growth', 'crowding', 'code']
benchmark_deps = [herald_dep, libm]
# Where a loop happens to start moves its time by half. The shortest are tried at several places.
alignment_args = cc.get_supported_arguments('-falign-loops=64', '-falign-functions=64')
offset_args = cc.get_supported_arguments('-falign-loops=1', '-falign-jumps=1', '-falign-functions=64')
benchmark_parts = [static_library('send-rows', 'sends.c', c_args: offset_args, build_by_default: false, dependencies: herald_dep)]

if with_render
  benchmark_sources += files('swarm.c')
  benchmark_deps += herald_components_dep
  benchmark_groups += 'swarm'
endif
if with_inspector
  benchmark_sources += files('inspector.c')
  benchmark_deps += herald_inspector_dep
  benchmark_groups += 'inspector'
endif
if with_physics and cc.has_function('mallinfo2')
  benchmark_sources += files('physics.c')
  benchmark_deps += [herald_components_dep, chipmunk]
  benchmark_groups += 'physics'
endif
if with_command
  benchmark_sources += files('scenes.c')
  benchmark_deps += [herald_components_dep, herald_scene_dep, jansson]
  benchmark_groups += 'scenes'
endif

if with_lua
  benchmark_sources += files('scripts.c')
  benchmark_deps += [herald_lua_dep, lua]
  benchmark_groups += 'scripts'
endif

benchmark_modules = []
if has_dungeon
  benchmark_sources += files('dungeon.c', 'maps.c', '../../demo/dungeon/dungeon.c')
  benchmark_deps += [chipmunk, declare_dependency(include_directories: '../../demo')]
  benchmark_groups += ['maps', 'dungeon']
  benchmark_modules += demo_assets
endif
foreach wide : has_modules ? ['0', '1'] : []
  benchmark_modules += shared_module('reloaded-' + wide, 'reloaded.c', c_args: '-DWIDE=' + wide, dependencies: herald_dep)
endforeach
if has_modules
  benchmark_sources += files('reloads.c')
  benchmark_groups += 'reloads'
endif

subdir('peers')

herald_benchmark = executable('herald-benchmark', benchmark_sources,
  c_args: alignment_args + [
    posix,
    '-DGROUPS=measure_' + ',measure_'.join(benchmark_groups),
    '-DGENERATED="@0@"'.format(meson.current_build_dir()),
    '-DASSETS="@0@"'.format(meson.project_build_root() / 'demo/assets'),
    '-DCOMPILER="@0@"'.format(cc.cmd_array()[-1]),
    '-DHEADERS="@0@"'.format(meson.project_source_root() / 'runtime' / 'include'),
  ],
  link_with: benchmark_parts,
  link_depends: benchmark_modules,
  build_by_default: get_option('tests').enabled() and get_option('b_sanitize') == 'none' and not get_option('b_coverage'),
  dependencies: benchmark_deps,
)
# Under a sanitizer or coverage its times mean nothing, and it takes minutes to compile.
if get_option('b_sanitize') == 'none' and not get_option('b_coverage')
  benchmark('dispatch', herald_benchmark, timeout: 900, verbose: true)
endif
