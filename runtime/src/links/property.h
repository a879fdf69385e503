/* Reading and writing one property. The world is held throughout. */
#ifndef HERALD_SRC_LINKS_PROPERTY_H
#define HERALD_SRC_LINKS_PROPERTY_H

#include "base/sharing.h"
#include "types/path.h"

static inline bool hd_refuses_property(hd_object object) {
    return hd_refuses(hd_world_of(object),
                      "use a property: it can write a field, and call hd_changed");
}

/* The part of one of the object's components that lies at an address, or NULL, reported. */
const hd_property_info *hd_part_by_address(hd_trail *trail, hd_object object, const void *address,
                                           hd_type type, hd_component *component);

/* Checks a reference. `*info` is NULL on failure, and also, with HD_OK, for nil and the dead. */
hd_status hd_property_resolve(hd_property property, const hd_property_info **info);

/* Adds `"ninja".Transform.position`. */
void hd_strbuf_add_property(hd_strbuf *text, hd_object object, const void *component,
                            const hd_property_info *info);

/* These two tell no one, and leave strings borrowed in `value`. Failures are reported. A
 * part that a list does not have now is loaded as zero. */
hd_status hd_property_load(hd_object object, void *component, const hd_property_info *info,
                           void *value);
hd_status hd_property_store(hd_object object, void *component, const hd_property_info *info,
                            const void *value);

/* Stores a value, and announces it. */
hd_status hd_property_write(hd_object object, void *component, const hd_property_info *info,
                            const void *value);

/* Converts for a write by name, into `converted` unless that is NULL for lack of memory. */
hd_status hd_convert_for(hd_property property, const hd_property_info *info, const hd_value *value,
                         void *converted);

/* The strings and lists that a component owns. Its class has some. */
hd_string **hd_owned_by(hd_object object, const void *component);

/* hd_convert, for a value that is about to go. Text becomes a string that the world keeps, until it
 * has done this again and settled. */
bool hd_convert_passing(hd_world *world, const hd_type *from, const void *value, const hd_type *to,
                        void *converted);

hd_status hd_fail_range(hd_object object, const void *component, const hd_property_info *info,
                        const void *root_value);
hd_status hd_fail_property(hd_object object, const void *component, const hd_property_info *info,
                           hd_status code, const char *reason);
/* Reports a value that hd_convert has refused on its way to or from a property. */
hd_status hd_fail_misfit(hd_object object, const void *component, const hd_property_info *info,
                         const hd_type *from, const void *value, const hd_type *to);

#endif
