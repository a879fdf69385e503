# Each peer joins the benchmark if it is installed.
gobject = dependency('gobject-2.0', required: false, include_type: 'system')
if gobject.found()
  benchmark_sources += files('glib.c')
  benchmark_deps += gobject
  benchmark_groups += 'glib'
endif

peer_include = include_directories('..')
entt = dependency('entt', required: false, method: 'pkg-config', include_type: 'system')
if entt.found() and cc.has_function('mallinfo2') and add_languages('cpp', required: false, native: false)
  foreach name, args : {'entt': offset_args, 'entt_worlds': alignment_args}
    benchmark_parts += static_library(name + '-rows', name + '.cpp',
      cpp_args: args + '-DNDEBUG',
      override_options: ['cpp_std=c++20', 'debug=false'],
      include_directories: peer_include,
      build_by_default: false,
      dependencies: [entt, herald_dep],
    )
    benchmark_groups += name
  endforeach
endif

# The compiler is asked first: on a reconfigure, meson takes a language that failed as found.
libobjc = cc.find_library('objc', required: false)
speaks_objc = cc.get_id() == 'gcc' and run_command(
  cc.cmd_array(), '-x', 'objective-c', '-fsyntax-only', '/dev/null', check: false).returncode() == 0
if speaks_objc and libobjc.found() and add_languages('objc', required: false, native: false)
  benchmark_parts += static_library('objc-rows', 'objc.m',
    objc_args: alignment_args + '-std=gnu11',
    include_directories: peer_include,
    build_by_default: false,
    dependencies: libobjc,
  )
  benchmark_groups += 'objc'

  gnustep_config = find_program('gnustep-config', required: false)
  gnustep = cc.find_library('gnustep-base', required: false)
  if gnustep_config.found() and gnustep.found()
    headers = run_command(gnustep_config, '--variable=GNUSTEP_SYSTEM_HEADERS', check: true).stdout().strip()
    benchmark_parts += static_library('gnustep-rows', 'gnustep.m',
      objc_args: alignment_args + ['-std=gnu11', '-fobjc-exceptions', '-isystem', headers],
      include_directories: peer_include,
      build_by_default: false,
      dependencies: gnustep,
    )
    benchmark_groups += 'gnustep'
  endif
endif
