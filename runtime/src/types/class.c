/* Registering classes. A name stands for one layout in a world: a second definition that agrees
 * gives the first, and one that does not is an error. HD_CLASS's are registered at first use, and
 * then found by a process-wide key. */
#include "types/class.h"

#include "base/error.h"
#include "base/nesting.h"
#include "base/sharing.h"
#include "types/value.h"

enum { LARGEST_COMPONENT = 1 << 28, LARGEST_ALIGN = 1 << 12 };

hd_method_record *hd_class_search_methods(const hd_class *of_class, const hd_selector *selector) {
    hd_method_record *record = NULL;
    const uint32_t key = selector->key;
    HASH_FIND_BYHASHVALUE(hh, of_class->methods, &key, sizeof key, hd_selector_number(selector),
                          record);
    return record;
}

/* A new record has no method yet. */
static hd_method_record *find_or_add_method(hd_class *of_class, const hd_selector *selector) {
    hd_world *world = of_class->world;
    hd_method_record *record = hd_class_find_method(of_class, selector);
    if (record) return record;
    record = hd_memory_take_zeroed(world, sizeof *record);
    if (!record) return NULL;
    record->handler.of_class = of_class;
    record->selector = selector;
    record->serial = ++world->classes.method_serial;
    HASH_ADD_KEYPTR_BYHASHVALUE(hh, of_class->methods, &selector->key, sizeof selector->key,
                                hd_selector_number(selector), record);
    if (!record->hh.tbl) {
        hd_memory_give(world, record, sizeof *record);
        return NULL;
    }
    const unsigned bit = hd_selector_number(selector) % 64;
    of_class->method_bits |= 1ULL << bit;
    return of_class->methods_by_bit[bit] = record;
}

static void remove_method(hd_class *of_class, hd_method_record *record) {
    hd_world *world = of_class->world;
    of_class->methods_by_bit[hd_selector_number(record->selector) % 64] = NULL;
    HASH_DELETE(hh, of_class->methods, record);
    hd_memory_give(world, record, sizeof *record);
}

static bool put_method(hd_class *of_class, const hd_method_desc *method,
                       const hd_method_traits *traits, const hd_class *author) {
    hd_method_record *record = find_or_add_method(of_class, method->selector);
    if (!record) return false;
    record->handler.method = method->method;
    record->loop = method->loop_;
    record->loop_fits = record->loop && author->desc.size == of_class->desc.size;
    record->traits = traits ? *traits : (hd_method_traits){0};
    record->defined_in = author;
    return true;
}

static bool put_methods(hd_class *of_class, const hd_class_desc *desc) {
    for (const hd_method_record *inherited = desc->base ? desc->base->methods : NULL; inherited;
         inherited = inherited->hh.next) {
        const hd_method_desc method = {inherited->selector, inherited->handler.method,
                                       inherited->loop};
        if (!put_method(of_class, &method, &inherited->traits, inherited->defined_in)) return false;
    }
    for (size_t at = 0; at < desc->method_count; at++)
        if (!put_method(of_class, &desc->methods[at],
                        desc->method_traits_ ? desc->method_traits_[at] : NULL, of_class))
            return false;
    return true;
}

void hd_class_free(hd_class *of_class) {
    while (of_class->methods) remove_method(of_class, of_class->methods);
    hd_class_free_parts(of_class);
    hd_memory_give(of_class->world, of_class, of_class->block_size);
}

static void inherit(hd_class *of_class, const hd_class *base) {
    hd_class_desc *desc = &of_class->desc;
    if (!desc->own_order && !desc->phase && !desc->priority) {
        desc->phase = base->desc.phase;
        desc->priority = base->desc.priority;
    }
    desc->is_service |= base->desc.is_service;
    desc->keeps_attach_order |= base->desc.keeps_attach_order;
    desc->is_unsaved |= base->desc.is_unsaved;
    if (!desc->forward_to) desc->forward_to = base->desc.forward_to;
    if (!desc->catch_all) desc->catch_all = base->desc.catch_all;
    if (!desc->catches) desc->catches = base->desc.catches;
    of_class->has_set_up |= base->has_set_up;
    of_class->needs_cleanup |= base->needs_cleanup;
    of_class->has_requirements |= base->has_requirements;
}

hd_class *hd_class_make(hd_world *world, const hd_class_desc *desc) {
    const size_t name_size = strlen(desc->name) + 1;
    hd_class *of_class = hd_memory_take_zeroed(world, sizeof *of_class + name_size);
    if (!of_class) return NULL;
    *of_class = (hd_class){.world = world,
                           .desc = *desc,
                           .block_size = sizeof *of_class + name_size,
                           .has_set_up = desc->set_up != NULL,
                           .needs_cleanup = desc->detached || desc->clean_up,
                           .has_requirements = desc->required_count > 0};
    of_class->desc.name = memcpy(of_class + 1, desc->name, name_size);
    of_class->desc.methods = NULL;
    of_class->desc.method_traits_ = NULL;
    of_class->desc.method_count = 0;
    for (int role = 0; role < HD_ROLE_COUNT; role++)
        of_class->roles[role] = (hd_handler){NULL, (hd_role)role, of_class};
    if (desc->base) inherit(of_class, desc->base);
    if (put_methods(of_class, desc) && hd_class_copy_parts(of_class, desc)) return of_class;
    hd_class_free(of_class);
    return NULL;
}

bool hd_class_list(hd_class *of_class) {
    hd_world *world = of_class->world;
    HASH_ADD_KEYPTR(hh, world->classes.by_name, of_class->desc.name, strlen(of_class->desc.name),
                    of_class);
    return of_class->hh.tbl != NULL;
}

void hd_class_unlist(hd_class *of_class) {
    hd_world *world = of_class->world;
    HASH_DELETE(hh, world->classes.by_name, of_class);
}

void hd_class_withdraw(hd_class *of_class) {
    const hd_class_desc desc = of_class->desc;
    hd_class_unlist(of_class);
    while (of_class->methods) remove_method(of_class, of_class->methods);
    of_class->desc = (hd_class_desc){
        .name = desc.name, .size = desc.size, .align = desc.align, .defaults = desc.defaults};
    of_class->usual_storage = NULL;
    of_class->has_requirements = false;
    of_class->is_closed = true;
    of_class->hh.next = of_class->world->classes.withdrawn;
    of_class->world->classes.withdrawn = of_class;
}

static const char *fault_in(const hd_world *world, const hd_class_desc *desc) {
    if (!desc->name || !*desc->name) return "it has no name";
    if (desc->size > LARGEST_COMPONENT) return "it is larger than 256 MB";
    if (!hd_is_power_of_two(desc->align) || desc->align > LARGEST_ALIGN || desc->size % desc->align)
        return "its alignment must be a power of two, at most 4096, that divides its size";
    if (desc->base && desc->base->world != world) return "its base belongs to another world";
    if (desc->base && (desc->size < desc->base->desc.size || desc->align < desc->base->desc.align))
        return "it is smaller or less aligned than its base";
    if (desc->base && desc->base->is_stand_in) return "a stand-in cannot be extended";
    if (desc->catches && !desc->catch_all && !(desc->base && desc->base->desc.catch_all))
        return "it has a catches hook but no catch_all hook";
    if ((desc->method_count && !desc->methods) || (desc->required_count && !desc->required) ||
        (desc->property_count && !desc->properties) || (desc->event_count && !desc->events))
        return "a list has a count but no items";
    for (size_t at = 0; at < desc->required_count; at++)
        if (!desc->required[at] || desc->required[at]->world != world)
            return "a required class is NULL or belongs to another world";
    for (size_t at = 0; at < desc->method_count; at++) {
        if (!desc->methods[at].selector || !desc->methods[at].method)
            return "a method or its selector is NULL";
        for (size_t before = 0; before < at; before++)
            if (desc->methods[before].selector == desc->methods[at].selector)
                return "it lists two methods for one selector";
    }
    return NULL;
}

static void add_layout(hd_strbuf *text, const hd_class_desc *desc) {
    hd_strbuf_add(text, "%s of %zu bytes aligned to %zu",
                  desc->type_name ? desc->type_name : "a type", desc->size, desc->align);
    if (desc->base) hd_strbuf_add(text, " extending %s", desc->base->desc.name);
}

/* Typed reads and writes find a property by its place in the list. */
static bool has_same_properties(const hd_class *known, const hd_class_desc *desc) {
    const size_t inherited = known->inherited_property_count;
    if (desc->property_count != known->desc.property_count - inherited ||
        (desc->property_count && !desc->properties))
        return false;
    for (size_t at = 0; at < desc->property_count; at++) {
        const hd_property_desc *a = &known->desc.properties[inherited + at],
                               *b = &desc->properties[at];
        if (!b->name || strcmp(a->name, b->name) != 0 || a->offset != b->offset ||
            a->length != b->length || a->type.tag != b->type.tag || a->type.size != b->type.size)
            return false;
    }
    return true;
}

static hd_class *same_class(hd_class *known, const hd_class_desc *desc) {
    const hd_class_desc *first = &known->desc;
    if (first->size == desc->size && first->align == desc->align && first->base == desc->base &&
        has_same_properties(known, desc) &&
        (!first->type_name || !desc->type_name ||
         hd_type_names_match(first->type_name, desc->type_name)))
        return known;
    hd_strbuf sentence = HD_SENTENCE();
    hd_strbuf_add(&sentence, "class '%s' is defined twice: first as ", desc->name);
    add_layout(&sentence, first);
    hd_strbuf_add(&sentence, ", then as ");
    add_layout(&sentence, desc);
    if (!has_same_properties(known, desc)) hd_strbuf_add(&sentence, ", with other properties");
    hd_fail_with(known->world, HD_ERROR_CLASS_CONFLICT, &sentence);
    return NULL;
}

/* Whoever registers a module's class again relies on its layout. hd_class_define judges the classes
 * of macros, by their sources. */
static hd_class *share(hd_class *known) {
    if (known && known->module && known->module != known->world->classes.entering &&
        !known->world->classes.definitions)
        known->is_shared = true;
    return known;
}

static size_t natural_align(size_t size) {
    const size_t lowest_bit = size & (0 - size);
    return !size ? 1 : lowest_bit < HD_ANY_ALIGN ? lowest_bit : HD_ANY_ALIGN;
}

hd_class *hd_class_register_sized(hd_world *world, const hd_class_desc *theirs, size_t desc_size) {
    if (hd_refuses(world, "register a class")) return NULL;
    hd_class_desc desc;
    if (hd_read_desc(world, &desc, sizeof desc, theirs, desc_size)) return NULL;
    if (desc.base && !desc.size) desc.size = desc.base->desc.size;
    if (desc.base && !desc.align && desc.size == desc.base->desc.size)
        desc.align = desc.base->desc.align;
    hd_class *of_class = hd_class_named(world, desc.name);
    if (!desc.align) desc.align = of_class ? of_class->desc.align : natural_align(desc.size);
    if (of_class && of_class->desc.size != desc.size) return same_class(of_class, &desc);

    const char *fault = world ? fault_in(world, &desc) : "the world is NULL";
    hd_strbuf reason = HD_SENTENCE();
    if (!fault && hd_find_property_fault(&desc, &reason)) fault = reason.buffer;
    if (fault) {
        hd_fail(world, HD_ERROR_INVALID, "cannot register class '%s': %s",
                desc.name ? desc.name : "", fault);
        return NULL;
    }
    for (size_t at = 0; at < desc.method_count; at++)
        if (hd_check_selector(world, desc.methods[at].selector)) return NULL;
    for (size_t at = 0; at < desc.event_count; at++)
        if (hd_check_selector(world, desc.events[at])) return NULL;
    if (of_class) return share(same_class(of_class, &desc));

    of_class = hd_class_make(world, &desc);
    if (of_class && hd_class_list(of_class)) return of_class;
    if (of_class) hd_class_free(of_class);
    hd_fail(world, HD_ERROR_OUT_OF_MEMORY, "out of memory for class '%s'", desc.name);
    return NULL;
}

typedef struct hd_definition {
    const struct hd_definition *outer;
    const struct hd_class_source *source;
} hd_definition;

hd_class *hd_class_define(hd_world *world, struct hd_class_source *source) {
    if (hd_refuses(world, "be the first to use a class")) return NULL;
    /* A definition registers its base and what it requires first, and they may lead back to it. */
    for (const hd_definition *outer = world->classes.definitions; outer; outer = outer->outer) {
        if (outer->source != source) continue;
        hd_fail(world, HD_ERROR_CYCLE, "classes require each other in a ring");
        return NULL;
    }
    hd_enter(world);
    const hd_definition definition = {world->classes.definitions, source};
    world->classes.definitions = &definition;
    hd_class *of_class = source->define(world);
    world->classes.definitions = definition.outer;
    if (of_class && !of_class->source && !of_class->module) of_class->source = source;
    if (of_class && of_class->source != source && of_class->module) of_class->is_shared = true;

    /* With no memory for the shortcut, the next use finds the class by its name again. */
    const uint32_t key = hd_class_source_key(source);
    hd_class **by_key =
        hd_memory_grow(world, world->gate.classes_by_key, &world->gate.class_key_capacity,
                       (size_t)key + 1, sizeof(hd_class *));
    if (by_key) (world->gate.classes_by_key = by_key)[key] = of_class;
    return hd_leave(world) ? of_class : NULL;
}

hd_class *hd_class_from_source_(hd_world *world, struct hd_class_source *source) {
    if (!world) return NULL;
    hd_class *of_class = hd_class_known_(world, source);
    return of_class ? of_class : hd_class_define(world, source);
}

hd_class *hd_class_to_find(hd_world *world, struct hd_class_source *source) {
    if (!world || !world->nesting.is_shared) return hd_class_from_source_(world, source);
    hd_class *known = hd_class_known_(world, source);
    if (!known) hd_worker_note_stranger(source);
    return known;
}

hd_status hd_register_sources_(hd_world *world, const hd_source_pointer_ *sources) {
    if (hd_refuses(world, "register a class")) return HD_ERROR_PARALLEL;
    if (!world)
        return hd_fail(NULL, HD_ERROR_INVALID, "cannot register classes: the world is NULL");
    hd_enter(world);
    hd_status status = HD_OK;
    for (; *sources && !status; sources++)
        if (!hd_class_from_source_(world, *sources)) status = world->errors.last;
    hd_leave(world);
    return status;
}

void hd_copy_defaults_(const hd_class *of_class, void *destination) {
    if (of_class) memcpy(destination, of_class->desc.defaults, of_class->desc.size);
}

bool hd_inherit_(hd_class_desc *desc, hd_class *base, void *defaults) {
    if (!base) return false;
    hd_copy_defaults_(base, defaults);
    desc->base = base;
    desc->defaults = defaults;
    desc->phase = base->desc.phase;
    desc->priority = base->desc.priority;
    return true;
}

/* Whether `heir` gets the method that `author` sets: it does unless one between them overrides. */
static bool inherits_from(const hd_class *heir, const hd_class *author,
                          const hd_selector *selector) {
    if (!hd_class_is_a(heir, author)) return false;
    const hd_method_record *record = hd_class_find_method(heir, selector);
    return !record || !record->defined_in || hd_class_is_a(author, record->defined_in);
}

bool hd_class_replace_method(hd_class *of_class, const hd_selector *selector, hd_method method) {
    const hd_world *world = of_class->world;
    /* Room for all comes first, so that none changes unless all can. */
    bool has_room = true;
    for (hd_class *heir = world->classes.by_name; heir && has_room; heir = heir->hh.next)
        has_room = !hd_class_is_a(heir, of_class) || find_or_add_method(heir, selector);
    for (hd_class *heir = world->classes.by_name; heir; heir = heir->hh.next) {
        if (!inherits_from(heir, of_class, selector)) continue;
        hd_method_record *record = hd_class_find_method(heir, selector);
        if (has_room)
            put_method(heir, &(hd_method_desc){selector, method, NULL}, NULL, of_class);
        else if (record && !record->defined_in)
            remove_method(heir, record);
    }
    return has_room;
}

hd_method hd_class_method(const hd_class *of_class, const hd_selector *selector) {
    const hd_method_record *record =
        of_class && selector ? hd_class_find_method(of_class, selector) : NULL;
    return record ? record->handler.method : NULL;
}

hd_class *hd_class_named(const hd_world *world, const char *name) {
    hd_class *of_class = NULL;
    if (world && name) HASH_FIND_STR(world->classes.by_name, name, of_class);
    return of_class;
}

const char *hd_class_name(const hd_class *of_class) {
    return of_class ? of_class->desc.name : NULL;
}

const hd_class_desc *hd_class_desc_of(const hd_class *of_class) {
    return of_class ? &of_class->desc : NULL;
}

void hd_classes_free(hd_world *world) {
    while (world->classes.by_name) {
        hd_class *of_class = world->classes.by_name;
        hd_class_unlist(of_class);
        hd_class_free(of_class);
    }
    while (world->classes.withdrawn) {
        hd_class *of_class = world->classes.withdrawn;
        world->classes.withdrawn = of_class->hh.next;
        hd_class_free(of_class);
    }
    hd_memory_give(world, world->gate.classes_by_key,
                   world->gate.class_key_capacity * sizeof(hd_class *));
}

hd_class *hd_next_class(const hd_world *world, const hd_class *previous) {
    return previous ? previous->hh.next : world ? world->classes.by_name : NULL;
}

const hd_selector *hd_next_method(const hd_class *of_class, const hd_selector *previous) {
    if (!of_class) return NULL;
    const hd_method_record *record = of_class->methods;
    if (previous) {
        record = hd_class_find_method(of_class, previous);
        if (record) record = record->hh.next;
    }
    return record ? record->selector : NULL;
}
