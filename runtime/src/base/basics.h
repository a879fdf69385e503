/* What every file of the runtime may use: words for the compiler, assertions and two sums. */
#ifndef HERALD_SRC_BASE_BASICS_H
#define HERALD_SRC_BASE_BASICS_H

#include <herald/herald.h>
#include <herald/monitor.h>

#if HD_EXTENSIONS_
#define HD_NOINLINE __attribute__((noinline))
#define HD_COLD __attribute__((noinline, cold))
/* Without the empty statement, gcc takes a function that only prefetches for one with no effect. */
#define HD_PREFETCH(address)         \
    do {                             \
        __builtin_prefetch(address); \
        __asm__ volatile("");        \
    } while (0)
#define HD_PUBLISH(type, place, value) __atomic_store_n(&(place), value, __ATOMIC_RELEASE)
#else
#define HD_NOINLINE
#define HD_COLD
#define HD_PREFETCH(address) ((void)(address))
#define HD_PUBLISH(type, place, value) \
    (atomic_thread_fence(memory_order_release), *(type volatile *)&(place) = (value))
#endif

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define HD_HAS_ASAN 1
#endif
#endif
#if defined(__SANITIZE_ADDRESS__) || defined(HD_HAS_ASAN)
#include <sanitizer/asan_interface.h>
#define HD_CHECKS_ADDRESSES 1
#else
#define HD_CHECKS_ADDRESSES 0
#define ASAN_POISON_MEMORY_REGION(address, size) ((void)(address), (void)(size))
#define ASAN_UNPOISON_MEMORY_REGION(address, size) ((void)(address), (void)(size))
#endif

/* States what the runtime relies on, never what a game might get wrong: that gets an error. It is
 * checked only in builds with the `checks` option, and is otherwise not even evaluated. */
#ifdef HD_CHECKS
#undef NDEBUG
#include <assert.h>
#define HD_ASSERT(condition) assert(condition)
#else
#define HD_ASSERT(condition) ((void)sizeof(!(condition)))
#endif

enum { HD_ANY_ALIGN = _Alignof(max_align_t) > 16 ? _Alignof(max_align_t) : 16, HD_CACHE_LINE = 64 };

static inline size_t hd_round_up(size_t size, size_t align) {
    return (size + align - 1) & ~(align - 1);
}

static inline bool hd_is_power_of_two(size_t number) { return number && !(number & (number - 1)); }

#endif
