asset_folder = get_option('datadir') / 'herald/demo'
demo_assets = []

foreach script, made : {
  'art': ['.png', 'coin crate earth fire gate grass heart hills moon mountains ninja shield sky snake stone'],
  'sounds': ['.wav', 'boom clang hurt jump lose pickup secret shot step win'],
}
  outputs = []
  foreach name : made[1].split()
    outputs += name + made[0]
  endforeach
  made_files = custom_target(script,
    input: script + '.py',
    output: outputs,
    command: [python, '@INPUT@', '@OUTDIR@'],
    install: true,
    install_dir: asset_folder,
  )
  demo_assets += made_files[0]
endforeach

configure_file(input: '../ninja/ninja.json', output: 'ninja.json', copy: true, install_dir: asset_folder)
