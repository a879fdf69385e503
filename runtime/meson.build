if not cc.has_header('uthash.h')
  error('uthash.h is missing: install uthash (uthash-dev on Debian), or run tools/test')
endif

runtime_include = include_directories('include')

libherald = library('herald',
  files(
    'src/attach.c',
    'src/binding.c',
    'src/broadcast.c',
    'src/cache.c',
    'src/class.c',
    'src/command.c',
    'src/composition.c',
    'src/content.c',
    'src/delivery.c',
    'src/discard.c',
    'src/dispatch.c',
    'src/error.c',
    'src/event.c',
    'src/function.c',
    'src/inspect.c',
    'src/invocation.c',
    'src/kind.c',
    'src/layout.c',
    'src/link.c',
    'src/object.c',
    'src/perform.c',
    'src/propagation.c',
    'src/property.c',
    'src/queue.c',
    'src/reload/classes.c',
    'src/reload/library.c',
    'src/reload/links.c',
    'src/reload/migration.c',
    'src/reload/module.c',
    'src/reload/pointers.c',
    'src/reload/symbols.c',
    'src/route.c',
    'src/rule.c',
    'src/selector.c',
    'src/storage.c',
    'src/teardown.c',
    'src/text.c',
    'src/tree.c',
    'src/value.c',
    'src/visitor.c',
    'src/watch.c',
    'src/world.c',
  ),
  include_directories: runtime_include,
  # Packing pairs of pointers into vector registers slows the short paths down.
  c_args: shared_library_args + cc.get_supported_arguments('-fno-tree-slp-vectorize', '-falign-functions=32'),
  link_args: shared_library_link_args,
  dependencies: [threads, cc.find_library('dl', required: false)],
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  install: true,
)

herald_dep = declare_dependency(link_with: libherald, include_directories: runtime_include)
meson.override_dependency('herald', herald_dep)

install_subdir('include/herald', install_dir: get_option('includedir'))
pkgconfig.generate(libherald, description: 'Objective-C style message forwarding for games')
