herald_benchmark = executable('herald-benchmark',
  'bodies.c',
  'broadcasts.c',
  'lifetimes.c',
  'links.c',
  'main.c',
  'sends.c',
  # Where a loop happens to start moves its time by half.
  c_args: [posix] + cc.get_supported_arguments('-falign-loops=64', '-falign-functions=64'),
  dependencies: [herald_dep, libm],
)
benchmark('dispatch', herald_benchmark, timeout: 900, verbose: true)
