/* Nested objects. A parent owns its children: they are destroyed with it, and before it. */
#ifndef HERALD_TREE_H
#define HERALD_TREE_H

#include <herald/object.h>

HD_BEGIN_C_

/* Makes `child` the last child of `parent`, or a root if that is HD_NIL. A cycle is refused. */
HD_API hd_status hd_set_parent(hd_object child, hd_object parent);

/* Each returns HD_NIL if there is none. Children keep the order in which they were added. */
HD_INLINE_ hd_object hd_parent(hd_object object) {
    return object.slot_ && object.slot_->details ? hd_parent_slowly_(object) : HD_NIL;
}
HD_API hd_object hd_first_child(hd_object object);
HD_API hd_object hd_next_sibling(hd_object child);

/* Follows a path of names, such as "ragdoll/arm/hand", from the world's roots or from an object's
 * children, taking the first match at each level. Returns HD_NIL, silently, if there is none. */
HD_API hd_object hd_find(const hd_world *world, const char *path);
HD_API hd_object hd_find_child(hd_object object, const char *path);

/* Copies an object and its descendants, and returns the copy, which is the last child of the same
 * parent; or HD_NIL, with nothing made. It has the names, and the components with their order and
 * state. References among the originals become references among the copies, and others stay.
 *
 * A component is copied whole, and then set up. But if its class has a clean_up or a detached hook,
 * its other fields may own something, so it gets only what a save holds: the properties.
 *
 * Each binding and connection with an end among the originals is copied too, except a binding whose
 * target is elsewhere. Queued messages are not, and neither are services. */
HD_API hd_object hd_clone(hd_object original);

/* The component that stands for an attached object in its host's walk. */
typedef struct hd_stand_in hd_stand_in;

/* Makes `child` a child of `host` that also takes part in its walk: in its turn, it gets each event
 * sent to the host, and each selector that it responds to at that moment. Broadcasts and sends down
 * the tree reach it directly instead, so once. Returns its stand-in, or NULL on failure.
 *
 * The stand-in can be disabled, addressed, and detached, which leaves an ordinary child. It goes
 * when the child is destroyed or gets another parent. */
HD_API hd_stand_in *hd_attach_object(hd_object host, hd_object child, int phase, int priority);

HD_END_C_

#endif
