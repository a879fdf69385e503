/* Reading and writing one property. The world is held throughout. */
#ifndef HERALD_SRC_LINKS_PROPERTY_H
#define HERALD_SRC_LINKS_PROPERTY_H

#include "types/layout.h"

/* Checks a reference. `*info` is NULL on failure, and also, with HD_OK, for nil and the dead. */
hd_status hd_property_resolve(hd_property property, const hd_property_info **info);

/* Adds `"ninja".Transform.position`. */
void hd_strbuf_add_property(hd_strbuf *text, hd_object object, const void *component,
                            const hd_property_info *info);

/* These two tell no one, and leave strings borrowed in `value`. Failures are reported. */
hd_status hd_property_load(hd_object object, void *component, const hd_property_info *info,
                           void *value);
hd_status hd_property_store(hd_object object, void *component, const hd_property_info *info,
                            const void *value);

hd_status hd_fail_property(hd_object object, const void *component, const hd_property_info *info,
                           hd_status code, const char *reason);
/* Reports a value that hd_convert has refused on its way to or from a property. */
hd_status hd_fail_misfit(hd_object object, const void *component, const hd_property_info *info,
                         const hd_type *from, const void *value, const hd_type *to);

#endif
