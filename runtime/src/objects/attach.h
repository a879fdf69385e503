/* Attaching, for the rest of the layer. */
#ifndef HERALD_SRC_OBJECTS_ATTACH_H
#define HERALD_SRC_OBJECTS_ATTACH_H

#include "world.h"

/* hd_attach_class with no options, into a storage of the object's world. `values` may be NULL. */
void *hd_attach_into(hd_object object, hd_storage *storage, const void *values);

/* hd_attach_class into a storage, whose phase and priority the component takes. */
void *hd_attach_like(hd_object object, hd_storage *storage, const hd_attach_desc *desc);

#endif
