/* Those that were registered come first, and then those of the classes' properties. One that is
 * replaced stays until the world ends, for it may be in use. */
#include "types/registry.h"

#include "base/error.h"
#include "base/sharing.h"
#include "types/class.h"
#include "types/value.h"

typedef struct hd_known_layout {
    struct hd_known_layout *next;
    const hd_layout *layout;
    hd_block *copies;
} hd_known_layout;

static bool describes(const hd_layout *layout, const hd_type *type) {
    return (!type->size || (layout->type.tag == type->tag && layout->type.size == type->size)) &&
           hd_same_named_type(layout->type.name, type->name);
}

static const hd_layout *find_among(const hd_property_desc *properties, size_t count,
                                   const hd_type *type) {
    for (size_t at = 0; at < count; at++) {
        const hd_layout *layout = properties[at].layout;
        if (layout && !describes(layout, type))
            layout = layout->fields ? find_among(layout->fields, layout->count, type) : NULL;
        if (layout) return layout;
    }
    return NULL;
}

static const hd_layout *find_registered(const hd_world *world, const hd_type *type) {
    for (const hd_known_layout *each = world->classes.layouts; each; each = each->next) {
        const hd_layout *found = find_among(&(hd_property_desc){.layout = each->layout}, 1, type);
        if (found) return found;
    }
    return NULL;
}

const hd_layout *hd_layout_of(const hd_world *world, hd_type type) {
    if (!world || !type.name ||
        (type.size && type.tag != HD_TYPE_INT && type.tag != HD_TYPE_UINT &&
         type.tag != HD_TYPE_STRUCT))
        return NULL;
    const hd_layout *found = find_registered(world, &type);
    for (const hd_class *each = world->classes.by_name; each && !found; each = each->hh.next)
        found = find_among(each->desc.properties, each->desc.property_count, &type);
    return found;
}

static void free_known(hd_world *world, hd_known_layout *known) {
    hd_free_blocks(world, &known->copies);
    hd_memory_give(world, known, sizeof *known);
}

static bool are_alike(const hd_layout *a, const hd_layout *b) {
    const hd_property_desc first = {.type = a->type, .layout = a},
                           second = {.type = b->type, .layout = b};
    return hd_same_shape(&first, &second) && hd_same_shape(&second, &first);
}

hd_status hd_layout_register(hd_world *world, const hd_layout *layout) {
    if (hd_refuses(world, "register a layout")) return HD_ERROR_PARALLEL;
    if (!world || !layout)
        return hd_fail(world, HD_ERROR_INVALID, "hd_layout_register needs a world and a layout");
    hd_strbuf fault = HD_SENTENCE();
    if (hd_find_layout_fault(layout, &fault))
        return hd_fail(world, HD_ERROR_INVALID, "cannot register the layout of %s: %s",
                       layout->type.name ? layout->type.name : "a type", fault.buffer);
    const hd_layout *earlier = find_registered(world, &layout->type);
    if (earlier && are_alike(earlier, layout)) return HD_OK;
    hd_known_layout *known = hd_outside_take_zeroed(world, sizeof *known);
    if (known && (known->layout = hd_copy_layout(world, layout, &known->copies))) {
        known->next = world->classes.layouts;
        world->classes.layouts = known;
        return HD_OK;
    }
    if (known) free_known(world, known);
    return hd_fail(world, HD_ERROR_OUT_OF_MEMORY, "out of memory for the layout of %s",
                   layout->type.name);
}

static bool may_name_enumerator(const hd_value *value, const hd_type *to) {
    return value->type.tag == HD_TYPE_STRING && (to->tag == HD_TYPE_INT || to->tag == HD_TYPE_UINT);
}

bool hd_store_argument(const hd_world *world, const hd_value *value, const hd_type *to,
                       void *destination) {
    if (!may_name_enumerator(value, to)) return hd_store_value(value, to, destination);
    const hd_layout *layout = hd_layout_of(world, *to);
    const char *name = NULL;
    memcpy(&name, value->data_.bytes, sizeof name);
    const hd_enumerator *found = layout && name ? hd_find_enumerator(layout, name, 0) : NULL;
    return found && hd_convert(&HD_TYPE(int64_t), &found->value, to, destination);
}

void hd_strbuf_add_enumerators(hd_strbuf *text, const hd_layout *layout) {
    hd_strbuf_add(text, "it must be one of");
    for (size_t at = 0; at < layout->count; at++)
        hd_strbuf_add(text, " '%s'", layout->enumerators[at].name);
}

void hd_strbuf_add_choices(hd_strbuf *text, const hd_world *world, const hd_value *value,
                           const hd_type *to) {
    if (!may_name_enumerator(value, to)) return;
    const hd_layout *layout = hd_layout_of(world, *to);
    /* C's own types begin in lower case. */
    if (!layout && (to->name[0] < 'A' || to->name[0] > 'Z') && strncmp(to->name, "enum ", 5) != 0)
        return;
    hd_strbuf_add(text, "; %s",
                  layout ? "" : "if that is an enum, hd_layout_register makes its names known");
    if (layout) hd_strbuf_add_enumerators(text, layout);
}

void hd_layouts_free(hd_world *world) {
    for (hd_known_layout *known; (known = world->classes.layouts);) {
        world->classes.layouts = known->next;
        free_known(world, known);
    }
}
