/* Making bindings. */
#ifndef HERALD_SRC_LINKS_BINDING_H
#define HERALD_SRC_LINKS_BINDING_H

#include "links/propagation.h"

/* hd_bind_sized. Keeping children needs a later layer, which passes the `hear` of such a rule. */
hd_binding hd_make_binding(const hd_binding_desc *theirs, size_t desc_size,
                           void (*keep_children)(hd_world *world, hd_rule *rule));

/* What would make the same binding again. */
hd_binding_desc hd_describe_rule(const hd_rule *rule);

#endif
