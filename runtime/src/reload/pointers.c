/* Pointers into a library that is being replaced. Any word of a component, of its lists or of a
 * waiting message may be one. A string property gets a copy; a field that has its class's default
 * gets the new default; one that points to a followed function gets its namesake. For any other the
 * library stays loaded, unless its code would meet a layout that it does not know. */
#include "base/sharing.h"
#include "links/link.h"
#include "reload/library.h"
#include "reload/reload.h"
#include "reload/symbols.h"
#include "rewind/lease.h"
#include "store/storage.h"
#include "types/class.h"
#include "types/function.h"
#include "types/layout.h"
#include "types/selector.h"
#include "types/value.h"

typedef struct search {
    hd_reload *reload;
    const char *reshaped; /* the name of a class whose layout changes, if any does */
} search;

static void consider(const search *through, uintptr_t word, const char *holder) {
    hd_reload *reload = through->reload;
    for (hd_library *library = reload->module->library; library; library = library->older) {
        if (!hd_span_has(library->whole, word)) continue;
        if (through->reshaped && hd_span_has(library->code, word))
            hd_refuse_reload(reload, HD_ERROR_CLASS_CONFLICT,
                             "the layout of %s has changed, but %s holds a callback in the old "
                             "code; use HD_FUNCTION, or remove it",
                             through->reshaped, holder);
        else if (!library->is_pinned && !reload->status && hd_span_has(library->code, word))
            hd_fail(reload->world, HD_WARNING,
                    "%s holds a callback in %s, which goes on running the old code; HD_FUNCTION "
                    "would switch",
                    holder, reload->module->path);
        library->is_pinned = true;
    }
}

static uintptr_t word_at(const void *bytes, size_t offset) {
    uintptr_t word = 0;
    memcpy(&word, (const unsigned char *)bytes + offset, sizeof word);
    return word;
}

static void consider_all(const search *through, const void *bytes, size_t size,
                         const char *holder) {
    for (size_t at = 0; at + sizeof(void *) <= size; at += sizeof(void *))
        consider(through, word_at(bytes, at), holder);
}

static bool is_old_default(const hd_reload *reload, const hd_class *of_class, const void *component,
                           size_t offset) {
    const uintptr_t word = word_at(component, offset);
    return hd_span_has(reload->old, word) && word == word_at(of_class->desc.defaults, offset) &&
           of_class->module == reload->module;
}

/* The new function that takes over from a followed one at this address, or NULL. */
static hd_symbol *heir_of(const hd_reload *reload, uintptr_t address) {
    for (const hd_library *each = reload->module->library; each; each = each->older) {
        if (!each->has_followed || !hd_span_has(each->code, address)) continue;
        const hd_symbol *old = hd_symbol_at(&each->symbols, address - each->base);
        return old && old->is_followed ? hd_namesake_of(&reload->fresh->symbols, old) : NULL;
    }
    return NULL;
}

void hd_follow_function(hd_world *world, hd_plain_function function) {
    if (hd_refuses(world, "follow a function")) return;
    const uintptr_t address = (uintptr_t)function;
    for (const hd_module *module = world ? world->modules : NULL; module; module = module->next) {
        for (hd_library *each = module->library; each; each = each->older) {
            hd_symbol *symbol = hd_span_has(each->code, address)
                                    ? hd_symbol_at(&each->symbols, address - each->base)
                                    : NULL;
            if (symbol) symbol->is_followed = each->has_followed = true;
        }
    }
}

typedef struct list_search {
    const search *through;
    const char *holder;
} list_search;

static bool search_items(const hd_property_desc *list, void *value, void *user) {
    const list_search *in = user;
    const hd_items *items = value;
    if (list->type.tag == HD_TYPE_STRUCT)
        consider_all(in->through, items->at, items->count * list->type.size, in->holder);
    return true;
}

/* No word of the component shows what its lists point to, so they are always copied. What is left
 * to find is in the fields that an item's layout leaves out. */
static void search_lists(const search *through, hd_cell cell) {
    const hd_class *of_class = cell.page->storage->of_class;
    unsigned char *component = hd_cell_data(cell);
    hd_own_strings(of_class, component, &cell.page->cleanups[cell.index].strings);
    for (size_t at = 0; at < of_class->desc.property_count; at++) {
        const hd_property_desc *desc = of_class->properties[at].desc;
        if (!desc->get && hd_has_lists(desc))
            hd_visit_items(desc, component + desc->offset, HD_TYPE_VOID, search_items,
                           &(list_search){through, of_class->desc.name});
    }
}

static void search_component(const search *through, hd_cell cell) {
    const hd_class *of_class = cell.page->storage->of_class;
    unsigned char *component = hd_cell_data(cell);
    bool has_copied = !of_class->has_strings || of_class->has_lists;
    for (size_t at = 0; at + sizeof(void *) <= of_class->desc.size; at += sizeof(void *)) {
        if (!has_copied && hd_span_has(through->reload->old, word_at(component, at))) {
            has_copied = true;
            hd_own_strings(of_class, component, &cell.page->cleanups[cell.index].strings);
        }
        if (heir_of(through->reload, word_at(component, at)))
            through->reload->has_heirs = true;
        else if (!is_old_default(through->reload, of_class, component, at))
            consider(through, word_at(component, at), of_class->desc.name);
    }
}

static void search_data(const search *through, const hd_userdata *data, const char *holder) {
    if (!data) return;
    const uintptr_t words[] = {(uintptr_t)data->call, (uintptr_t)data->user,
                               (uintptr_t)data->release};
    consider_all(through, words, sizeof words, holder);
}

/* Of a class that the module's code registered while the game ran, for one. */
static void search_class(const search *through, const hd_class *of_class) {
    const hd_class_desc *desc = &of_class->desc;
    for (size_t duty = 0; duty < HD_DUTY_FUNCTION; duty++)
        search_data(through, of_class->hooks[duty], desc->name);
    const uintptr_t hooks[] = {(uintptr_t)desc->set_up,     (uintptr_t)desc->detached,
                               (uintptr_t)desc->clean_up,   (uintptr_t)desc->rebuild,
                               (uintptr_t)desc->forward_to, (uintptr_t)desc->catch_all,
                               (uintptr_t)desc->catches,    (uintptr_t)desc->reparented};
    consider_all(through, hooks, sizeof hooks, desc->name);
    consider_all(through, desc->defaults, desc->size, desc->name);
    for (size_t at = 0; at < desc->property_count; at++) {
        consider(through, (uintptr_t)desc->properties[at].get, desc->name);
        consider(through, (uintptr_t)desc->properties[at].set, desc->name);
        search_data(through, of_class->properties[at].getter, desc->name);
        search_data(through, of_class->properties[at].setter, desc->name);
    }
}

static void search_links(const search *through) {
    hd_world *world = through->reload->world;
    hd_binding_desc binding;
    for (hd_binding each = {0}; (each = hd_next_binding(world, each, &binding)).world;)
        consider(through, (uintptr_t)binding.user, "a binding");
    hd_connection_desc connection;
    for (hd_connection each = {0}; (each = hd_next_connection(world, each, &connection)).world;) {
        consider(through, (uintptr_t)connection.user, "a connection");
        for (const hd_value *value = connection.fixed.values;
             value < connection.fixed.values + connection.fixed.count; value++)
            consider_all(through, hd_value_data(value), value->type.size, "a connection");
    }
    for (hd_link_sort sort = HD_LINK_BINDING; sort <= HD_LINK_CONNECTION; sort++)
        for (const hd_link *link = world->links.of_sort[sort]; link; link = link->next)
            search_data(through, link->data,
                        sort == HD_LINK_BINDING ? "a binding" : "a connection");
    /* The entry point replaces those that it defines. */
    for (const hd_function_record *each = world->classes.functions; each; each = each->next)
        if (!each->is_registered ||
            !hd_function_named(through->reload->trial, each->function.signature->name))
            search_data(through, each->closure, each->function.signature->name);
    hd_posted post;
    for (hd_ticket each = {0}; (each = hd_next_post(world, each, &post)).world;)
        consider_all(through, post.message, post.selector->signature.message_size,
                     "a queued message");
    consider(through, (uintptr_t)world->tracing.hook, "the trace hook");
    consider(through, (uintptr_t)world->tracing.user, "the trace hook");
    consider_all(through, &world->tracing.monitor, sizeof world->tracing.monitor, "the monitor");
}

/* It meets no component, so it may stay old code with no warning. */
static void pin_release(hd_userdata *data, void *module) {
    for (hd_library *library = ((hd_module *)module)->library; library; library = library->older)
        library->is_pinned |= hd_span_has(library->whole, (uintptr_t)data->release) ||
                              hd_span_has(library->whole, (uintptr_t)data->user);
}

bool hd_check_pointers(hd_reload *reload) {
    if (!reload->module->library) return true;
    search through = {reload, NULL};
    for (hd_library *library = reload->module->library; library; library = library->older)
        library->is_pinned = false;
    for (const hd_renewal *each = reload->renewals; each; each = each->next)
        if (each->is_reshaped) through.reshaped = each->real->desc.name;
    HD_EACH_STORAGE(reload->world, storage) {
        const hd_renewal *renewal = hd_renewal_of(reload, storage->of_class);
        for (hd_cell cell = {storage->first_page, 0}; hd_next_owned(&cell); cell.index++) {
            if (storage->of_class->has_lists && cell.page->cleanups) search_lists(&through, cell);
            /* Only properties survive a new layout, and their strings are copied then. */
            if (!renewal || !renewal->is_reshaped) search_component(&through, cell);
        }
    }
    for (const hd_class *each = reload->world->classes.by_name; each; each = each->hh.next) {
        const hd_renewal *renewal = hd_renewal_of(reload, each);
        if (each->module != reload->module)
            search_class(&through, renewal ? renewal->staged : each);
    }
    search_links(&through);
    hd_each_holding(reload->world, pin_release, reload->module);
    return !reload->status;
}

static void follow_in(const hd_reload *reload, unsigned char *component, size_t size) {
    for (size_t at = 0; at + sizeof(void *) <= size; at += sizeof(void *)) {
        hd_symbol *heir = heir_of(reload, word_at(component, at));
        if (!heir) continue;
        const uintptr_t address = reload->fresh->base + heir->offset;
        memcpy(component + at, &address, sizeof address);
        hd_symbol_at(&reload->fresh->symbols, heir->offset)->is_followed = true;
        reload->fresh->has_followed = true;
    }
}

void hd_renew_followed_pointers(const hd_reload *reload) {
    if (!reload->has_heirs) return;
    HD_EACH_STORAGE(reload->world, storage)
        for (hd_cell cell = {storage->first_page, 0}; hd_next_owned(&cell); cell.index++)
            follow_in(reload, hd_cell_data(cell), storage->of_class->desc.size);
}

typedef struct hd_former_default {
    struct hd_former_default *next;
    const hd_class *of_class; /* which may have gone */
    size_t offset;
    uintptr_t word;
} former_default;

static void replace_default(const hd_storage *storage, const former_default *old,
                            const unsigned char *defaults) {
    for (hd_cell cell = {storage->first_page, 0}; hd_next_owned(&cell); cell.index++)
        if (word_at(hd_cell_data(cell), old->offset) == old->word)
            memcpy((unsigned char *)hd_cell_data(cell) + old->offset, defaults + old->offset,
                   sizeof(void *));
}

void hd_follow_to_newest(hd_module *module) {
    for (const former_default *old = module->former_defaults; old; old = old->next) {
        HD_EACH_STORAGE(module->world, storage) {
            const hd_class_desc *desc = &storage->of_class->desc;
            if (storage->of_class == old->of_class && old->offset + sizeof(void *) <= desc->size)
                replace_default(storage, old, desc->defaults);
        }
    }
    hd_reload reload = {module, module->world, .fresh = module->library};
    for (const hd_library *each = module->library->older; each; each = each->older)
        reload.has_heirs |= each->has_followed;
    hd_renew_followed_pointers(&reload);
}

static void remember_default(hd_module *module, former_default old) {
    former_default *kept = hd_outside_take_listed(module->world, &module->blocks, sizeof old);
    if (kept)
        *kept = old, kept->next = module->former_defaults, module->former_defaults = kept;
    else
        hd_spoil_snapshots(module->world, HD_ERROR_OUT_OF_MEMORY,
                           "a reload has run out of memory for ", old.of_class->desc.name, "");
}

void hd_renew_default_pointers(hd_reload *reload) {
    for (const hd_renewal *each = reload->renewals; each; each = each->next) {
        const hd_class *real = each->real;
        for (size_t at = 0; !each->is_reshaped && at + sizeof(void *) <= real->desc.size;
             at += sizeof(void *)) {
            if (!is_old_default(reload, real, real->desc.defaults, at)) continue;
            const former_default old = {NULL, real, at, word_at(real->desc.defaults, at)};
            if (reload->world->rewind.snapshots) remember_default(reload->module, old);
            HD_EACH_STORAGE(reload->world, storage) {
                if (storage->of_class == real)
                    replace_default(storage, &old, each->staged->desc.defaults);
            }
        }
    }
}
