if not cc.has_header('uthash.h')
  error('uthash.h is missing: install uthash (uthash-dev on Debian), or run tools/test')
endif

runtime_include = include_directories('include')
runtime_private_include = include_directories('src')
checks_args = get_option('checks') or get_option('b_sanitize') != 'none' ? ['-DHD_CHECKS'] : []

libherald = library('herald',
  files(
    'src/base/descriptor.c',
    'src/base/error.c',
    'src/base/jobs.c',
    'src/base/memory.c',
    'src/base/nearest.c',
    'src/base/nesting.c',
    'src/base/repeats.c',
    'src/base/sharing.c',
    'src/base/strbuf.c',
    'src/types/class.c',
    'src/types/content.c',
    'src/types/function.c',
    'src/types/layout.c',
    'src/types/message.c',
    'src/types/selector.c',
    'src/types/value.c',
    'src/store/cache.c',
    'src/store/column.c',
    'src/store/composition.c',
    'src/store/describe.c',
    'src/store/details.c',
    'src/store/group.c',
    'src/store/lookup.c',
    'src/store/order.c',
    'src/store/page.c',
    'src/store/pass.c',
    'src/store/siblings.c',
    'src/store/slot.c',
    'src/store/storage.c',
    'src/store/watch.c',
    'src/send/broadcast.c',
    'src/send/delivery.c',
    'src/send/dispatch.c',
    'src/send/each.c',
    'src/send/event.c',
    'src/send/invocation.c',
    'src/send/lookahead.c',
    'src/send/methods.c',
    'src/send/parallel.c',
    'src/send/perform.c',
    'src/send/queue.c',
    'src/send/route.c',
    'src/send/sweep.c',
    'src/send/uncached.c',
    'src/send/visitor.c',
    'src/links/binding.c',
    'src/links/connection.c',
    'src/links/link.c',
    'src/links/propagation.c',
    'src/links/property.c',
    'src/links/rule.c',
    'src/objects/attach.c',
    'src/objects/discard.c',
    'src/objects/iteration.c',
    'src/objects/kind.c',
    'src/objects/spawn.c',
    'src/objects/teardown.c',
    'src/objects/tree.c',
    'src/reload/classes.c',
    'src/reload/library.c',
    'src/reload/links.c',
    'src/reload/migration.c',
    'src/reload/module.c',
    'src/reload/pointers.c',
    'src/reload/symbols.c',
    'src/frozen.c',
    'src/inspect.c',
    'src/settle.c',
    'src/world.c',
  ),
  include_directories: [runtime_include, runtime_private_include],
  # Packing pairs of pointers into vector registers slows the short paths down.
  c_args: checks_args + shared_library_args + cc.get_supported_arguments('-fno-tree-slp-vectorize', '-falign-functions=32'),
  link_args: shared_library_link_args,
  dependencies: [threads, cc.find_library('dl', required: false)],
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  install: true,
)

validator_source = files('src/validate.c')

herald_dep = declare_dependency(link_with: libherald, include_directories: runtime_include)
meson.override_dependency('herald', herald_dep)

install_subdir('include/herald', install_dir: get_option('includedir'))
pkgconfig.generate(libherald, description: 'Objective-C style message forwarding for games')
