/* For classes that reach outside a world which rewinds: to a file, a device or another library. */
#ifndef HERALD_REWIND_H
#define HERALD_REWIND_H

#include <herald/herald.h>

HD_BEGIN_C_

/* hd_allocate for what must not rewind, such as a loaded asset or the `user` of a closure. It goes
 * back with hd_release. */
HD_API void *hd_allocate_outside(hd_world *world, size_t size, size_t align);

/* A world's claim on an outside resource. It rewinds as memory from hd_allocate does. */
typedef struct hd_lease hd_lease;

/* Hands a resource over. `release` is called once, when neither the world nor any snapshot has the
 * lease, and may call hd_release and nothing else of Herald. Returns NULL on failure, and the
 * resource is then still the caller's. */
HD_API hd_lease *hd_lease_begin(hd_world *world, void *resource, void (*release)(void *resource));

/* For a clean_up hook, in place of freeing the resource. NULL is ignored. */
HD_API void hd_lease_end(hd_lease *lease);

/* These reach every component that has the method, disabled ones too: before a snapshot is taken,
 * and before and after it is restored. hd_raise in either of the first two refuses that, so do no
 * more in them than can be left unfinished. Each snapshot that is taken has a higher number. */
HD_EVENT(hd_snapshotting, (uint64_t, snapshot));
HD_EVENT(hd_rewinding, (uint64_t, snapshot));
HD_EVENT(hd_rewound, (uint64_t, snapshot));

/* For a method of hd_rewinding: a field of `self`, or all of it, keeps its present value through
 * this restore, if the component is there in both times. Properties that are strings or lists
 * rewind all the same. Never spare a lease, or a pointer to memory from hd_allocate. */
#define hd_spare(owner, field) hd_spare_bytes(owner, &(field), sizeof(field))
HD_API hd_status hd_spare_bytes(hd_object owner, void *start, size_t size);

HD_END_C_

#endif
