has_cpp = add_languages('cpp', native: false, required: get_option('tests').enabled())

test('mistakes', python, args: [files('mistakes.py'), meson.project_source_root() / 'runtime/include', cc.cmd_array()],
  env: has_cpp ? ['HAS_CPP=1'] : [], suite: 'compile', timeout: 120)

foreach name, setting : {
  'c11': [['c_std=c11'], []],
  'c17': [['c_std=c17'], []],
  'unoptimised': [['c_std=c11', 'optimization=0'], []],
  'standard-only': [['c_std=c11'], ['-DHD_NO_EXTENSIONS']],
}
  test(name,
    executable('macros-' + name, 'macros.c',
      override_options: setting[0] + ['werror=true'], c_args: setting[1], dependencies: herald_dep),
    suite: 'compile',
  )
endforeach

if has_cpp
  test('c++20',
    executable('macros-c++20', 'macros.cpp',
      override_options: ['cpp_std=c++20', 'werror=true'], dependencies: herald_dep),
    suite: 'compile',
  )
  test('exceptions',
    executable('exceptions', 'exceptions.cpp',
      override_options: ['cpp_std=c++20', 'werror=true'], dependencies: herald_dep),
    suite: 'compile',
  )
endif
