# The test finds widgets by what they say, so it stands between the inspector and these.
wrapped = []
foreach name : ['begin_choice', 'button', 'check', 'field', 'fold', 'link', 'name', 'number', 'option',
  'paragraph', 'show_row', 'slider', 'tab', 'text']
  wrapped += '-Wl,--wrap=hd_gui_' + name
endforeach

test('inspector', xvfb_run,
  args: xvfb_args + executable('inspector-clicks', 'clicks.c', 'robot.c', 'last_widget.cpp',
    objects: libherald_inspector.extract_all_objects(recursive: true),
    include_directories: [inspector_include, include_directories('../../components/inspector/src')],
    c_args: posix,
    link_args: wrapped,
    override_options: 'cpp_std=c++20',
    dependencies: [screen_dep, herald_components_dep, herald_scene_dep, imgui],
  ),
  env: screen_env,
  is_parallel: false,
  suite: 'inspector',
  timeout: 300,
)
